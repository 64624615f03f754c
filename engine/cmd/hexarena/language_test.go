package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hexarena/hexarena/interp/check"
)

// onSource runs a command on a new file, and gives its status, all that it wrote, and the file afterwards.
func onSource(t *testing.T, source string, args ...string) (status int, written, after string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "мой бот 1.hexi")
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	status, written = withInput(t, "", append(args, path)...)
	kept, _ := os.ReadFile(path)
	return status, strings.ReplaceAll(written, path, "FILE"), string(kept)
}

func withInput(t *testing.T, input string, args ...string) (status int, written string) {
	var out strings.Builder
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&out)
	status = execute(t.Context(), root)
	return status, out.String()
}

const cleanBot = "-- café 🎲\nspare = 1\nwhile (1) do\n    println(\"a b\")\nend while\n"

func TestCheckStatusAndText(t *testing.T) {
	for _, c := range []struct {
		source, flag string
		status       int
		says         string
	}{
		{"while (1) do\nend while", "--json", 0, `{"diagnostics":[]}`},
		{cleanBot, "--game=hexidor", 0, "FILE: no errors, 1 warning"},
		{"x = 1 + 2 + 3", "--game=hexidor", 1, "FILE:1:11: error: An expression has two operands"},
		{"x = 1 + 2 + 3", "--json", 1, `"text":"t1 = 1 + 2\nx = t1 + 3"`},
		{"x = y -- \x1b[2J", "--game=hexidor", 1, "x = y -- ␛[2J"},
		{"placeWall(0, 0, 0, 0x1)", "--portable", 0, "a wall is a zigzag"},
		{"", "--game=chess", 2, "no game"},
	} {
		if status, written, _ := onSource(t, c.source, "check", c.flag); status != c.status || !strings.Contains(written, c.says) {
			t.Errorf("%q: got %d and %q, want %d and %q", c.source, status, written, c.status, c.says)
		}
	}
}

func TestFilesAsPeopleBringThem(t *testing.T) {
	for name, source := range map[string]string{
		"clean":           cleanBot,
		"CRLF":            strings.ReplaceAll(cleanBot, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(cleanBot, "\n", "\r"),
		"byte-order mark": "\ufeff" + cleanBot,
		"tabs":            strings.ReplaceAll(cleanBot, "    ", "\t"),
		"no last newline": strings.TrimSpace(cleanBot),
		"no-break spaces": strings.ReplaceAll(cleanBot, " ", "\u00a0"),
	} {
		var result check.Result
		_, written, _ := onSource(t, source, "check", "--json")
		if err := json.Unmarshal([]byte(written), &result); err != nil || len(result.Diagnostics) != 1 || result.Diagnostics[0].Line != 2 || result.Diagnostics[0].EndColumn != 6 {
			t.Errorf("%s: check gives %s", name, written)
		}
		if _, written, _ := onSource(t, source, "run", "--ticks=3"); !strings.HasPrefix(written, "a b\n") {
			t.Errorf("%s: run gives %q", name, written)
		}
		if status, _, after := onSource(t, source, "fmt"); status != 0 || after != cleanBot {
			t.Errorf("%s: fmt gives %d and %q", name, status, after)
		}
	}
}

func TestFmtLeavesWhatItMustNotChange(t *testing.T) {
	for _, c := range []struct {
		source, flag string
		status       int
		says         string
	}{
		{"x=1", "--check", 1, "FILE\n"},
		{"x = 1\n", "--check", 0, ""},
		{"x=1\nif(x)then", "--check=false", 1, "missing its `end if`"},
		{"x=1 -- caf\xe9", "--json", 1, `"broken":["FILE"]`},
		{"x=1\n" + strings.Repeat("-", 1<<20), "--check=false", 1, "1 MiB"},
	} {
		if status, written, after := onSource(t, c.source, "fmt", c.flag); status != c.status || after != c.source || !strings.Contains(written, c.says) {
			t.Errorf("%.20q: got %d, %.200q and %.20q", c.source, status, written, after)
		}
	}
}

func TestFmtFiltersAndFollowsLinks(t *testing.T) {
	if status, written := withInput(t, "x=1", "fmt", "-"); status != 0 || written != "x = 1\n" {
		t.Errorf("got %d and %q", status, written)
	}
	if status, written := withInput(t, "", "fmt", "robot.js"); status != 2 || !strings.Contains(written, "not JavaScript") {
		t.Errorf("got %d and %q", status, written)
	}
	dir := t.TempDir()
	file, link := filepath.Join(dir, "bot.hexi"), filepath.Join(dir, "link.hexi")
	if os.WriteFile(file, []byte("x=1"), 0o640) != nil || os.Symlink(file, link) != nil {
		t.Skip("links cannot be made here")
	}
	status, _ := withInput(t, "", "fmt", filepath.Join(dir, "missing.hexi"), link)
	text, _ := os.ReadFile(file)
	info, _ := os.Stat(file)
	if left, _ := os.ReadDir(dir); status != 2 || string(text) != "x = 1\n" || info.Mode().Perm() != 0o640 || len(left) != 2 {
		t.Errorf("got %d, %q, %v and %v", status, text, info.Mode(), left)
	}
}

func TestTheManualsCommandsExist(t *testing.T) {
	pages, _ := filepath.Glob("../../../site/docs/*.md")
	commandLine := regexp.MustCompile(`(?m)^(?:\$ )?(?:dist/)?hexarena ([a-z]+(?: [^#|<>\n]*)?)`)
	shellFence, word := regexp.MustCompile("(?s)```(?:sh|console)\n.*?```"), regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)
	found := 0
	for _, page := range append(pages, "../../../README.md") {
		text, _ := os.ReadFile(page)
		for _, match := range commandLine.FindAllStringSubmatch(strings.Join(shellFence.FindAllString(string(text), -1), "\n"), -1) {
			found++
			command, args, err := rootCommand().Find(word.FindAllString(match[1], -1))
			if err == nil {
				command.InitDefaultHelpFlag()
				err = command.ParseFlags(args)
			}
			if err == nil {
				err = command.ValidateArgs(command.Flags().Args())
			}
			if err != nil {
				t.Errorf("%s: %s: %v", filepath.Base(page), match[0], err)
			}
		}
	}
	if found == 0 {
		t.Error("the manual shows no command")
	}
}
