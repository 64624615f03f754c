package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// scratch makes a folder of files, and works in it.
func scratch(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func shell(args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	root := rootCommand()
	root.SetArgs(args)
	root.SetOut(&out)
	root.SetErr(&errs)
	status = execute(context.Background(), root)
	return out.String(), errs.String(), status
}

const marcher = "println(\"off we go\")\nwhile (1) do\n\tmine = isMyTurn()\n\tif (mine) then\n\t\tmoveInDirectionRel(0)\n\tend if\nend while\n"

func TestGameCommandsAnswerAndExitAsDocumented(t *testing.T) {
	scratch(t, map[string]string{
		"ok.hexi": "x = rand(9)\nprintln(x)", "fails.hexi": "a = [1]\n\tx = a[1]", "broken.hexi": "x = 1 + 2 + 3", "forever.hexi": "while (1) do\nend while",
		"шаг вперёд.hexi": marcher, "escapes.hexi": "println(\"\x1b[2J\u202e\")", "huge.hexi": strings.Repeat("\n", maxSource+1),
		"future.json": `{"version": 99, "game": "hexidor"}`, "other.json": `{"name": 1}`,
		"swollen.json": `{"faults": [` + strings.Repeat("{},", maxRecordValues) + "{}]}",
		"flipped.json": `{"version": 1, "game": "hexidor", "winner": 0, "reason": "timeout", "ticks": 300000, "clocks": [0, 300000]}`,
		"cheat.json":   `{"version": 1, "game": "hexidor", "actions": ["m1"], "landed": [0]}`,
	})
	for _, c := range []struct {
		args, want string
		status     int
	}{
		{"run,ok.hexi,--json", `{"output":"5\n","ticks":1,"error":null}`, 0},
		{"run,fails.hexi", "    2 | \tx = a[1]\n      | \t^^^^^^^^\n", 1},
		{"run,broken.hexi,--json", "broken.hexi:1:", 2},
		{"run,forever.hexi,--ticks,500", "limit of 500 ticks", 1},
		{"run,escapes.hexi", "␛[2J\uFFFD\n", 0},
		{"run,escapes.hexi,--json", `\u001b[2J\u202e`, 0},
		{"run,forever.hexi,--ticks,010", "limit of 10 ticks", 1},
		{"check,house:racer,--json", `{"diagnostics":[]}`, 0},
		{"check,house:master", "no source", 2},
		{"replay,swollen.json", "more than 1000000 values", 2},
		{"replay,flipped.json", "does not follow from its actions", 2},
		{"run,huge.hexi", "1 MiB", 2},
		{"run,missing.hexi", "missing.hexi", 2},
		{"run", "usage: hexarena run FILE", 2},
		{"run,ok.hexi,--seed,9007199254740992", "a seed is a whole number", 2},
		{"run,ok.hexi,--ticks,-1", "--ticks is a whole number", 2},
		{"play,шаг вперёд.hexi,шаг вперёд.hexi", "Orange (шаг вперёд.hexi) wins. Blue walked off the board in turn 12, line 5.", 0},
		{"play,шаг вперёд.hexi,ok.hexi,--profile", "       0        1        1  (top level)", 0},
		{"play,ok.hexi,ok.hexi,--profile,--json", `"profiles":[{"lines":[{"paid":1,`, 0},
		{"play,ok.hexi,ok.hexi,--opening,m4 m4", `action 2 of the opening, "m4", is illegal`, 2},
		{"play,ok.hexi,broken.hexi", "broken.hexi does not compile", 2},
		{"play,ok.hexi,house:nobody", "no house bot", 2},
		{"play,ok.hexi", "takes 2 bots", 2},
		{"play,ok.hexi,ok.hexi,--game,chess", "the games are hexidor", 2},
		{"play,a.js,b.js", "Ludo takes 4 bots", 2},
		{"perft,0,--json", `{"nodes":1}`, 0},
		{"perft,deep", "the depth is a whole number", 2},
		{"replay,future.json", "version 99", 2},
		{"replay,other.json", "not a game record", 2},
		{"replay,ok.hexi", "not a game record", 2},
		{"replay,cheat.json", "walked off the board", 2},
		{"juggle", "unknown command", 2},
	} {
		stdout, stderr, status := shell(strings.Split(c.args, ",")...)
		if !strings.Contains(stdout+stderr, c.want) || status != c.status || status == 2 && stdout != "" {
			t.Errorf("%s: exit %d with\n%s%s\nwant exit %d and %q", c.args, status, stdout, stderr, c.status, c.want)
		}
	}
}

func TestReplayReadsWhatPlayWritesHoweverAShellSavedIt(t *testing.T) {
	scratch(t, map[string]string{"a.hexi": marcher})
	record, _, _ := shell("play", "a.hexi", "a.hexi", "--opening", "w0,-2,3,1", "--json")
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(record + "\r\n")
	scratch(t, map[string]string{"plain.json": record, "marked.json": "\uFEFF" + record, "wide.json": wide})
	for _, name := range []string{"plain.json", "marked.json", "wide.json"} {
		if again, stderr, _ := shell("replay", name, "--json"); again != record {
			t.Errorf("%s gave %s%s", name, again, stderr)
		}
	}
	shown, _, _ := shell("replay", "plain.json")
	for _, want := range []string{"w0,-1,0,1", "Orange steps up right to (-3, 1)", "###", "off we go"} {
		if !strings.Contains(shown, want) {
			t.Errorf("no %q in\n%s", want, shown)
		}
	}
}

func TestWatchPlaysAgainAfterEachSave(t *testing.T) {
	scratch(t, map[string]string{"a.hexi": "print(1)"})
	reader, writer := io.Pipe()
	ctx, stop := context.WithCancel(t.Context())
	root := rootCommand()
	root.SetArgs([]string{"play", "a.hexi", "a.hexi", "--watch", "--json"})
	root.SetOut(writer)
	root.SetErr(writer)
	done := make(chan int)
	go func() { done <- execute(ctx, root) }()

	lines := bufio.NewScanner(reader)
	await := func(want string) {
		for lines.Scan() && !strings.Contains(lines.Text(), want) {
		}
	}
	await(`"outputs":["1"`)
	// As editors do: write another file, and move it into place.
	for _, save := range [][2]string{{"print(", "does not compile"}, {"print(2)", `"outputs":["2"`}} {
		if err := os.WriteFile("a.tmp", []byte(save[0]), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Rename("a.tmp", "a.hexi"); err != nil {
			t.Fatal(err)
		}
		await(save[1])
	}
	if !json.Valid(lines.Bytes()) {
		t.Errorf("the last game was written as %s", lines.Text())
	}
	stop()
	reader.Close()
	if status := <-done; status != 0 {
		t.Errorf("exit %d", status)
	}
}
