package catalog

import (
	"testing"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/bot"
	"github.com/hexarena/hexarena/engine/hexidor/house"
	"github.com/hexarena/hexarena/engine/ludo"
	"github.com/hexarena/hexarena/engine/tictactoe"
)

func TestEveryGameKeepsTheContractUnderRandomPlay(t *testing.T) {
	byID := map[string]bot.Rules{}
	for _, rules := range []bot.Rules{house.Rules(), ludo.Rules(), tictactoe.Rules()} {
		byID[rules.Info.ID] = rules
	}
	for _, game := range Games() {
		t.Run(game.Info().ID, func(t *testing.T) {
			rules, ok := byID[game.Info().ID]
			if !ok {
				t.Fatal("add the game's rules to this test")
			}
			if err := engine.CheckHouse(game.House()); err != nil {
				t.Error(err)
			}
			for seed := range uint64(40) {
				if err := bot.PlayRandom(rules, seed, 100_000); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}
