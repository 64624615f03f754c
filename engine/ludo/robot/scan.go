package robot

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

// skip gives the offset of the first character from an offset on that is no space, comment or one of also.
func skip(source string, from int, also string) int {
	rest := source[from:]
	for before := -1; len(rest) != before; {
		before = len(rest)
		rest = strings.TrimLeft(strings.TrimLeftFunc(rest, isSpace), also)
		if strings.HasPrefix(rest, "//") {
			rest = strings.TrimLeftFunc(rest, func(r rune) bool { return !strings.ContainsRune("\n\r\u2028\u2029", r) })
		} else if comment, found := strings.CutPrefix(rest, "/*"); found {
			_, rest, _ = strings.Cut(comment, "*/")
		}
	}
	return len(source) - len(rest)
}

// advance gives the offset that lies a number of UTF-16 units after another.
func advance(source string, from, units int) int {
	for units > 0 && from < len(source) {
		_, size := utf8.DecodeRuneInString(source[from:])
		from += size
		units -= 1 + size/utf8.UTFMax
	}
	return from
}

// emptyLoop gives the line of the first endless loop with an empty body from a line on, or 0. QuickJS
// keeps no position for such a loop, and would blame the last expression before it.
func emptyLoop(source string, fromLine int) int {
	line := 1
	for at := 0; at < len(source); at++ {
		next := skip(source, at, "")
		line += strings.Count(source[at:next], "\n")
		at = next
		for _, head := range [...]string{"while(true)", "while(1)", "for(;;)"} {
			if line >= fromLine && (spells(source, at, head+"{}") || spells(source, at, head+";")) {
				return line
			}
		}
	}
	return 0
}

// spells reports whether code stands at an offset, whatever spaces and comments lie within it.
func spells(source string, at int, code string) bool {
	for i := range len(code) {
		if at >= len(source) || source[at] != code[i] {
			return false
		}
		at = skip(source, at+1, "")
	}
	return true
}
