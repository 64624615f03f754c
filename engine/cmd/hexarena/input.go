package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hexarena/hexarena/engine"
	"github.com/hexarena/hexarena/engine/catalog"
)

const (
	housePrefix = "house:"
	maxSource   = 1 << 20
)

// readAtMost reads a file, but stops one byte past a limit, so that a huge one is refused quickly.
func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit+1))
}

// readSource reads a bot's file. The compiler refuses one that is too long.
func readSource(path string) (string, error) {
	text, err := readAtMost(path, maxSource)
	return string(text), err
}

// readEntry reads a bot that is given as a file or as house:ID.
func readEntry(name string) (engine.Entry, error) {
	if id, ok := strings.CutPrefix(name, housePrefix); ok && id != "" {
		return engine.Entry{House: id}, nil
	}
	source, err := readSource(name)
	return engine.Entry{Source: source}, err
}

// prepare compiles a bot, and shows its compile errors on standard error.
func prepare(cmd *cobra.Command, game engine.Game, name string, entry engine.Entry) (engine.Player, error) {
	player, err := game.Prepare(entry)
	var broken *engine.CompileError
	if errors.As(err, &broken) {
		writeDiagnostics(cmd.ErrOrStderr(), name, entry.Source, broken.Diagnostics)
		return nil, fmt.Errorf("%s does not compile", name)
	}
	return player, err
}

// gameFlag adds --game, and returns what finds that game, or else the one whose files were given.
func gameFlag(cmd *cobra.Command) func() (engine.Game, error) {
	id := cmd.Flags().String("game", "", "hexidor, ludo or tictactoe; by default ludo for .js files, else hexidor")
	return func() (engine.Game, error) {
		if *id == "" {
			for _, name := range cmd.Flags().Args() {
				for _, game := range catalog.Games() {
					if extension := game.Info().Extension; extension != "" && strings.EqualFold(filepath.Ext(name), extension) {
						return game, nil
					}
				}
			}
		}
		return catalog.Find(*id)
	}
}

// seedFlag adds --seed.
func seedFlag(cmd *cobra.Command) *uint64 {
	seed := new(seedValue)
	cmd.Flags().Var(seed, "seed", "the seed of everything random, from 0 to 2^53 - 1")
	return (*uint64)(seed)
}

type seedValue uint64

func (s *seedValue) String() string { return strconv.FormatUint(uint64(*s), 10) }
func (s *seedValue) Type() string   { return "N" }

func (s *seedValue) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil || n > engine.MaxSeed {
		return fmt.Errorf("a seed is a whole number from 0 to %d", engine.MaxSeed)
	}
	*s = seedValue(n)
	return nil
}

// decimal is an int flag that reads 010 as ten, where pflag reads it as eight.
type decimal struct{ pflag.Value }

func (d decimal) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil {
		return errors.New("it must be a whole number")
	}
	return d.Value.Set(strconv.Itoa(n))
}

// arguments accepts exactly n arguments, and shows the usage line otherwise.
func arguments(n int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != n {
			return fmt.Errorf("usage: %s", cmd.UseLine())
		}
		return nil
	}
}
