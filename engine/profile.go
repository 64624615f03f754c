package engine

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Limits on the bots that a game ships. Lengths count characters.
const (
	MaxHouseBots         = 16
	MaxIDLength          = 32
	MaxNameLength        = 40
	MaxDescriptionLength = 280
)

// CheckHouse reports the first thing wrong with the profiles of a game's bots.
func CheckHouse(bots []HouseBot) error {
	if len(bots) > MaxHouseBots {
		return fmt.Errorf("%d bots, but a game ships at most %d", len(bots), MaxHouseBots)
	}
	taken := make(map[string]bool, len(bots))
	for _, bot := range bots {
		if err := bot.check(); err != nil {
			return fmt.Errorf("bot %q: %w", bot.ID, err)
		}
		if taken[bot.ID] {
			return fmt.Errorf("two bots have the id %q", bot.ID)
		}
		taken[bot.ID] = true
	}
	return nil
}

func (p Profile) check() error {
	for _, field := range []struct {
		name, text string
		longest    int
	}{
		{"id", p.ID, MaxIDLength},
		{"name", p.Name, MaxNameLength},
		{"description", p.Description, MaxDescriptionLength},
	} {
		if length := utf8.RuneCountInString(field.text); length < 1 || length > field.longest {
			return fmt.Errorf("its %s has %d characters, but needs 1 to %d", field.name, length, field.longest)
		}
	}
	if strings.Trim(p.ID, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return fmt.Errorf("an id is made of a-z, 0-9 and -")
	}
	switch p.Difficulty {
	case "", Easy, Standard, Hard:
		return nil
	}
	return fmt.Errorf("its difficulty is %q, but must be %s, %s, %s or empty", p.Difficulty, Easy, Standard, Hard)
}
