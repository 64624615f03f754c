// Package catalog puts the games together, so that hosts find them by name.
package catalog

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/hexarena/hexarena/engine"
)

// Default is the game that is meant when none is named.
const Default = "hexidor"

// Games lists every game.
var Games = sync.OnceValue(func() []engine.Game {
	return slices.Concat(hexidorGames(), ludoGames(), ticTacToeGames())
})

// Find returns the game with an id, or the default game for "".
func Find(id string) (engine.Game, error) {
	if id == "" {
		id = Default
	}
	var ids []string
	for _, game := range Games() {
		if game.Info().ID == id {
			return game, nil
		}
		ids = append(ids, game.Info().ID)
	}
	return nil, fmt.Errorf("there is no game %.40q; the games are %s", id, strings.Join(ids, ", "))
}
