package robot

import (
	"embed"
	"strings"
	"sync"

	"github.com/hexarena/hexarena/engine"
)

//go:embed bestiary/*.js
var beasts embed.FS

// ranking lists the Bestiary weakest first, as site/docs/ludo.md measures it.
var ranking = [...]string{
	"whimsy", "laggard", "hermit", "gentle", "sprinter",
	"greedy", "twins", "stargazer", "eager", "bully",
	"careful", "gambler", "council", "envious", "sage",
}

// Bestiary lists Ludo's house robots, weakest first. The comment that opens each one describes it.
var Bestiary = sync.OnceValue(func() []engine.HouseBot {
	difficulties := [...]engine.Difficulty{engine.Easy, engine.Standard, engine.Hard}
	bots := make([]engine.HouseBot, len(ranking))
	for rank, id := range ranking {
		source, err := beasts.ReadFile("bestiary/" + id + ".js")
		if err != nil {
			panic(err)
		}
		// A checkout with CRLF must not change where things lie in a robot's memory.
		text := strings.ReplaceAll(string(source), "\r\n", "\n")
		comment, _, _ := strings.Cut(text, "\nfunction")
		bots[rank] = engine.HouseBot{Source: text, Profile: engine.Profile{
			ID: id, Name: id, Difficulty: difficulties[rank*len(difficulties)/len(ranking)],
			Description: strings.Join(strings.Fields(strings.ReplaceAll(comment, "//", "")), " "),
		}}
	}
	return bots
})
