package robot

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"
)

var sameRobot = []string{
	"// é😀\n/* ) */ function(moves) {\n  return 0; // 😀\n}; // done",
	"\ufefffunction(moves) {\r\n\treturn 0;\r\n}\r\n",
	"function\u00a0(moves)\u00a0{\u00a0return\u00a00\u00a0}\u00a0",
	"(function named(moves) { 'use strict'; return 0; });",
	"(moves) => 0",
}

var broken = map[string]string{
	"":                                 "1:1 the file holds no code",
	"// soon":                          "1:1 the file holds no code",
	"42":                               "1:1 a robot is one function",
	"var n = 0;\nfunction(m) {}":       "1:1 a robot is one function",
	"// a\nexport default () => 0":     "2:1 a robot is one function",
	"function a() {}\nfunction b() {}": "2:1 a robot is one function",
	"function a() {}\nfunction() {}":   "2:9 a robot is one function",
	"(() => () => 0)()":                "1:11 a robot is one function",
	"(() => { for (;;) new Map; })()":  "1:3 the file does not load: out of fuel",
	"missing":                          "1:1 ReferenceError: 'missing' is not defined",
	"\ufefffunction(m) { return 0 0 }": "1:24 expecting ';'",
	"function(m) { return 0 0 }":       "1:24 expecting ';'",
	"function(m) {\n '😀é' + * 2 }":     "2:9 unexpected token",
	"function(m) {\n  return 0;\n":     "3:1 the file ends too soon",
	"function(m) {\n  f(“a”) }":        "2:5 “ is a curly quote",
	"function(m) {\n  i—; }":           "2:4 — is a long dash",
	"```js\nfunction(m) {}\n```\n":     "1:1 ``` is a Markdown fence",
	"// caf\xe9\nfunction(m) {}":       "1:7 the file is not UTF-8",
	"f\x00u\x00":                       "1:2 the file is not UTF-8",
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := play(t, firstMove, "go-greedy")
	for _, source := range sameRobot {
		if got := play(t, source, "go-greedy"); !reflect.DeepEqual(got, want) {
			t.Errorf("%q plays another game: %.1v", source, got.Faults)
		}
	}
}

func TestProblems(t *testing.T) {
	needEngine(t)
	for source, want := range broken {
		got := "nothing"
		for _, d := range game.Check(source) {
			got = fmt.Sprintf("%d:%d %s", d.Line, d.Column, d.Message)
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %s, want %s", source, got, want)
		}
	}
}

func TestFixesMend(t *testing.T) {
	needEngine(t)
	for source, want := range map[string]string{
		"```js\r\n(m) => 0 // 😀\r\n```\r\n":     "(m) => 0 // 😀\r\n\r\n",
		"\ufeff/* 😀 */ (m) => m.length – 1":     "\ufeff/* 😀 */ (m) => m.length - 1",
		"(m) => { log(“it’s”, ‘b’); return 0 }": `(m) => { log("it’s", 'b'); return 0 }`,
	} {
		for range 3 {
			for _, diagnostic := range game.Check(source) {
				if diagnostic.Fix == nil {
					t.Fatalf("%q has no fix for: %s", source, diagnostic.Message)
				}
				units := utf16.Encode([]rune(source))
				for _, edit := range slices.Backward(diagnostic.Fix.Edits) {
					units = slices.Replace(units, edit.From, edit.To, utf16.Encode([]rune(edit.Text))...)
				}
				source = string(utf16.Decode(units))
			}
		}
		if source != want {
			t.Errorf("the fixes give %q, want %q", source, want)
		}
	}
}

func FuzzCheck(f *testing.F) {
	needEngine(f)
	for _, source := range sameRobot {
		f.Add(source)
	}
	for source := range broken {
		f.Add(source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		emptyLoop(source, 1)
		for _, d := range game.Check(source) {
			if d.Line < 1 || d.From < 0 || d.To < d.From || d.To > len(utf16.Encode([]rune(source))) || d.Message == "" {
				t.Errorf("%+v", d)
			}
		}
	})
}
