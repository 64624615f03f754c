package syntax

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type lexer struct {
	*Report
	at       int
	line     int32
	tokens   []Token
	comments []Span
}

// Scan splits source into tokens and comments, whatever is wrong with it.
func Scan(source string) (tokens []Token, comments []Span) {
	l := scan(NewReport(source))
	return l.tokens, l.comments
}

func scan(report *Report) *lexer {
	l := &lexer{Report: report, line: 1, tokens: make([]Token, 0, len(report.source)/4)}
	if !l.readable() {
		return l
	}
	for l.at < len(l.source) {
		switch c, rest := l.source[l.at], l.source[l.at:]; {
		case c == ' ' || c == '\t' || strings.HasPrefix(rest, "\r\n"):
			l.at++
		case c == '\n' || c == '\r':
			l.at++
			l.line++
		case isDigit(c):
			l.integer()
		case isWordByte(c):
			l.word()
		case strings.HasPrefix(rest, "--"):
			l.comment()
		case c == '"':
			l.text()
		default:
			l.mark(rest)
		}
	}
	return l
}

func (l *lexer) emit(kind Kind, op Operator, size int) {
	if len(l.tokens) == cap(l.tokens) {
		l.tokens = slices.Grow(l.tokens, len(l.source)-l.at) // Once, where append would copy a dense file many times.
	}
	l.tokens = append(l.tokens, Token{Kind: kind, Op: op, Line: l.line, start: int32(l.at), end: int32(l.at + size)})
	l.at += size
}

func (l *lexer) next(size int) Span { return Between(l.at, l.at+size) }

// until gives the distance to the first character that stops accepts, or to the end of the line.
func (l *lexer) until(from int, stops func(rune) bool) int {
	for i, c := range l.source[l.at+from:] {
		if c == '\n' || c == '\r' || stops(c) {
			return from + i
		}
	}
	return len(l.source) - l.at
}

func (l *lexer) restOfLine() int { return l.until(0, func(rune) bool { return false }) }

func (l *lexer) comment() {
	size := l.restOfLine()
	l.comments = append(l.comments, l.next(size))
	l.at += size
}

func (l *lexer) word() {
	size := 0
	for l.at+size < len(l.source) && isWordByte(l.source[l.at+size]) {
		size++
	}
	if c, _ := utf8.DecodeRuneInString(l.source[l.at+size:]); unicode.IsLetter(c) {
		size = l.until(size, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) && c != '_' })
		l.Add(Error, l.next(size), "A name holds only the letters A to Z, digits and `_`, so "+Code(l.source[l.at:l.at+size])+" cannot be one.", nil)
	}
	l.emit(wordKind(l.source[l.at:l.at+size]), Plain, size)
}

func (l *lexer) integer() {
	size := 0
	for l.at+size < len(l.source) && (isWordByte(l.source[l.at+size]) || l.source[l.at+size] == '.') {
		size++
	}
	text, at := l.source[l.at:l.at+size], l.next(size)
	if _, err := parseInteger(text); err != nil {
		plain := strings.ToLower(strings.ReplaceAll(text, "_", ""))
		switch _, plainErr := parseInteger(plain); {
		case errors.Is(err, strconv.ErrRange):
			l.Add(Error, at, Code(text)+" is too large: numbers run from -9007199254740991 to 9007199254740991.", nil)
		case plainErr == nil && strings.Contains(text, "_"):
			l.respell(size, "A number has no digit separators", plain)
		case plainErr == nil:
			l.respell(size, "A number's prefix is in lower case", plain)
		case strings.Contains(text, "."):
			l.Add(Error, at, "Numbers are whole, so "+Code(text)+" is not one. Count in a smaller unit, such as 150 hundredths for 1.5.", nil)
		default:
			l.Add(Error, at, Code(text)+" is not a number, and a name cannot start with a digit. Numbers look like 26, 0x1A or 0b11010.", nil)
		}
	}
	l.emit(Integer, Plain, size)
}

func parseInteger(text string) (int64, error) {
	base := 10
	if digits, found := strings.CutPrefix(text, "0x"); found {
		text, base = digits, 16
	} else if digits, found := strings.CutPrefix(text, "0b"); found {
		text, base = digits, 2
	}
	value, err := strconv.ParseUint(text, base, 53)
	return int64(value), err
}

func (l *lexer) text() {
	size := l.until(1, func(c rune) bool { return c == '"' })
	if strings.HasPrefix(l.source[l.at+size:], `"`) {
		l.emit(Quoted, Plain, size+1)
		return
	}
	l.foreignText('"', 1)
}

func (l *lexer) mark(rest string) {
	if l.foreignMark(rest) {
		return
	}
	op, size := operatorAt(rest)
	switch {
	case op >= Add && !op.Compares() && strings.HasPrefix(rest[size:], "="):
		l.emit(OpEquals, op, size+1)
	case op != Plain:
		l.emit(Symbol, op, size)
	default:
		if i := strings.IndexByte("=,()[];:{}", rest[0]); i >= 0 {
			l.emit([...]Kind{Equals, Comma, OpenParen, CloseParen, OpenBracket, CloseBracket, semicolon, colon, openBrace, closeBrace}[i], Plain, 1)
		} else {
			l.foreignCharacter()
		}
	}
}

// operatorAt reads + and - as binary. Counting down finds <= before <, and != before !.
func operatorAt(text string) (Operator, int) {
	for op := GreaterEqual; op >= Complement; op-- {
		if mark := operatorText[op]; mark[0] == text[0] && strings.HasPrefix(text, mark) {
			return op, len(mark)
		}
	}
	return Plain, 0
}
