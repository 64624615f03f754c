package syntax

import "strings"

// Kind tells tokens apart.
type Kind uint8

// The kinds of token. `end` and `to` are words, as they may name variables.
const (
	lineEnd Kind = iota
	invalid      // the lexer has reported it
	Word
	Integer
	Quoted
	Symbol   // an operator, in Token.Op
	Equals   // =
	OpEquals // += and its like, with the operator in Token.Op
	Comma
	OpenParen
	CloseParen
	OpenBracket
	CloseBracket
	KeyFunction
	KeyDo
	KeyIf
	KeyThen
	KeyElse
	KeyWhile
	KeyFor
	KeyReturn
	// These belong to other languages. The parser knows them so that it can say what to write.
	andAnd
	orOr
	semicolon
	colon
	openBrace
	closeBrace
)

// Reserved reports whether the kind is a word that cannot be a name.
func (k Kind) Reserved() bool { return k >= KeyFunction && k <= KeyReturn }

// Opens reports whether the kind is ( or [.
func (k Kind) Opens() bool { return k == OpenParen || k == OpenBracket }

// Closes reports whether the kind is ) or ].
func (k Kind) Closes() bool { return k == CloseParen || k == CloseBracket }

// EndsOperand reports whether an operand can end with the kind.
func (k Kind) EndsOperand() bool { return k >= invalid && k <= Quoted || k.Closes() }

// Token is a word, a literal or a mark. Line breaks and comments are not tokens.
type Token struct {
	Kind       Kind
	Op         Operator
	paired     bool // an opening bracket that something closes
	Line       int32
	start, end int32
}

// Span gives the token's place in the source.
func (t Token) Span() Span { return Span{t.start, t.end} }

// In gives the token's text.
func (t Token) In(source string) string { return source[t.start:t.end] }

func wordKind(word string) Kind {
	switch word {
	case "function":
		return KeyFunction
	case "do":
		return KeyDo
	case "if":
		return KeyIf
	case "then":
		return KeyThen
	case "else":
		return KeyElse
	case "while":
		return KeyWhile
	case "for":
		return KeyFor
	case "return":
		return KeyReturn
	}
	return Word
}

// IsName reports whether text may name a variable or a function.
func IsName(text string) bool {
	for i := range len(text) {
		if !isWordByte(text[i]) {
			return false
		}
	}
	return text != "" && !isDigit(text[0]) && wordKind(text) == Word
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isWordByte(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_' || isDigit(c) }

func isNoBreakSpace(r rune) bool { return r == '\u00a0' || r == '\u2007' || r == '\u202f' }

const byteOrderMark = '\ufeff'

// IsBlank reports whether a character only separates the tokens of a line.
func IsBlank(r rune) bool { return r == ' ' || r == '\t' || r == byteOrderMark || isNoBreakSpace(r) }

// PlainSpaces undoes the no-break spaces that a web page puts into text.
func PlainSpaces(text string) string {
	return strings.Map(func(c rune) rune {
		if isNoBreakSpace(c) {
			return ' '
		}
		return c
	}, text)
}
