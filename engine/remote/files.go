package remote

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Transfer says what became of one file.
type Transfer struct {
	File string `json:"file"`
	Bot  string `json:"bot"`
	// Outcome is "pushed", "pulled", "unchanged", "ahead" (the file has edits to push) or "conflict".
	Outcome string `json:"outcome"`
	// Kept is the bot or file that holds the account's version, when both sides had changed.
	Kept string `json:"kept,omitempty"`
}

func hash(source string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(source))) }

// Push saves a file's bot in the account, whose bots are given. A file that is new here goes to the bot of its name.
func (l *Login) Push(ctx context.Context, file string, bot Bot, saved []Bot) (Transfer, error) {
	path, err := filepath.Abs(file)
	if err != nil {
		return Transfer{}, err
	}
	link, linked := l.Files[path]
	at := slices.IndexFunc(saved, func(b Bot) bool {
		return b.ID == link.ID || !linked && b.Name == bot.Name && b.Game == bot.Game
	})
	done := Transfer{File: file, Bot: bot.Name, Outcome: "pushed"}
	if at < 0 {
		link.ID = strings.ToLower(rand.Text())
	} else {
		link.ID, done.Bot = saved[at].ID, saved[at].Name
	}
	if now := hash(bot.Source); at >= 0 && (now == saved[at].Hash || now == link.Hash) {
		l.Files[path], done.Outcome = Link{link.ID, now}, "unchanged"
		return done, l.Save()
	}
	var answer struct{ Kept *Bot }
	address := "/bots/" + url.PathEscape(link.ID)
	err = l.Call(ctx, http.MethodPut, address,
		map[string]any{"game": bot.Game, "name": done.Bot, "source": bot.Source, "replaces": []string{link.Hash}}, &answer)
	if err != nil {
		return done, err
	}
	if answer.Kept != nil {
		done.Outcome, done.Kept = "conflict", answer.Kept.Name
	}
	l.Files[path] = Link{link.ID, hash(bot.Source)}
	err = l.Call(ctx, http.MethodPut, address+"/versions/"+strings.ToLower(rand.Text()),
		map[string]any{"label": "Pushed", "createdAt": time.Now().UnixMilli(), "source": bot.Source}, nil)
	if refusal := new(Refusal); errors.As(err, &refusal) && refusal.Code == "quota" {
		err = nil // The bot is saved; only its history is full.
	}
	return done, errors.Join(err, l.Save())
}

// Pull writes a bot to its file in a folder. It never writes over edits that the account has not seen.
func (l *Login) Pull(ctx context.Context, bot Bot, folder, extension string) (Transfer, error) {
	path, err := l.fileOf(bot, folder, extension)
	if err != nil {
		return Transfer{}, err
	}
	done := Transfer{File: filepath.Join(folder, filepath.Base(path)), Bot: bot.Name, Outcome: "pulled"}
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return done, err
	}
	target, local, known := path, hash(string(text)), l.Files[path].Hash
	switch {
	case err != nil:
	case local == bot.Hash:
		l.Files[path], done.Outcome = Link{bot.ID, local}, "unchanged"
		return done, l.Save()
	case known == bot.Hash:
		done.Outcome = "ahead"
		return done, nil
	case local != known:
		target = freePath(strings.TrimSuffix(path, extension)+" (account)", extension, func(path string) bool {
			_, err := os.Lstat(path)
			return err == nil
		})
		done.Outcome, done.Kept = "conflict", filepath.Join(folder, filepath.Base(target))
	}
	if err := l.Call(ctx, http.MethodGet, "/bots/"+url.PathEscape(bot.ID), nil, &bot); err != nil {
		return done, err
	}
	if err := replaceFile(target, []byte(bot.Source), 0o644); err != nil {
		return done, err
	}
	l.Files[path] = Link{bot.ID, bot.Hash}
	return done, l.Save()
}

// fileOf gives the bot's file in the folder, or a name for one that no other bot has.
func (l *Login) fileOf(bot Bot, folder, extension string) (string, error) {
	dir, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	taken := map[string]bool{}
	for path, link := range l.Files {
		if link.ID == bot.ID && filepath.Dir(path) == dir {
			return path, nil
		}
		taken[strings.ToLower(path)] = true
	}
	return freePath(filepath.Join(dir, fileName(bot.Name)), extension, func(path string) bool { return taken[strings.ToLower(path)] }), nil
}

func freePath(stem, extension string, taken func(string) bool) string {
	path := stem + extension
	for n := 2; taken(path); n++ {
		path = fmt.Sprintf("%s %d%s", stem, n, extension)
	}
	return path
}

// fileName keeps a bot's name from leaving its folder, hiding there, or reading as a flag.
func fileName(name string) string {
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) || !unicode.IsPrint(r) {
			return '_'
		}
		return r
	}, fmt.Sprintf("%.50s", name))
	if name = strings.Trim(name, ".- "); !filepath.IsLocal(name) {
		return "bot" + name
	}
	return name
}
