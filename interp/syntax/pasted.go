package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file names what other languages, word processors and web pages leave in a program.

// readable reports what is wrong with the file as a whole, and whether scanning it is of any use.
func (l *lexer) readable() bool {
	switch {
	case len(l.source) > MaxSource:
		l.Add(Error, Span{}, "This program is larger than the limit of 1 MiB (1,048,576 bytes).", nil)
		return false
	case strings.HasPrefix(l.source, "\xff\xfe"), strings.HasPrefix(l.source, "\xfe\xff"):
		l.Add(Error, Span{}, "This file is saved as UTF-16, not UTF-8. Save it again as UTF-8.", nil)
		return false
	case strings.Count(l.source, "\x00") > max(1, len(l.source)/4):
		plain := strings.ReplaceAll(l.source, "\n\x00\n", "\n") // An editor has read the halves of a CRLF as two breaks.
		plain = strings.ReplaceAll(strings.ReplaceAll(plain, "\x00", ""), "\ufffd", "")
		l.Add(Error, Span{}, "This file is not UTF-8 text; it seems to be UTF-16. Save it again as UTF-8.", l.Replace("Keep its plain characters", Between(0, len(l.source)), plain))
		return false
	case !utf8.ValidString(l.source):
		at := 0
		for {
			c, size := utf8.DecodeRuneInString(l.source[at:])
			if c == utf8.RuneError && size == 1 {
				break
			}
			at += size
		}
		l.Add(Error, Between(at, at+1), fmt.Sprintf("This file is not UTF-8: it has the byte 0x%02X here. Save it again as UTF-8.", l.source[at]), nil)
	}
	return true
}

// respell reports that the next bytes should read differently.
func (l *lexer) respell(size int, problem, right string) {
	l.Add(Error, l.next(size), problem+": write "+Code(right)+".", l.Replace("Change to "+Code(right), l.next(size), right))
}

func (l *lexer) remove(size int, message string) {
	l.Add(Error, l.next(size), message, l.Replace("Remove it", l.next(size), ""))
	l.at += size
}

func (l *lexer) startsLine() bool {
	return len(l.tokens) == 0 || l.tokens[len(l.tokens)-1].Line < l.line
}

func (l *lexer) misspeltOperator(size int, op Operator) {
	l.respell(size, Code(l.source[l.at:l.at+size])+" is not an operator", op.String())
	l.emit(Symbol, op, size)
}

func (l *lexer) misspeltComment(size int, problem string) {
	l.respell(size, problem, "--")
	l.comment()
}

func (l *lexer) foreignMark(rest string) bool {
	starts := func(mark string) bool { return rest[0] == mark[0] && strings.HasPrefix(rest, mark) }
	switch {
	case starts("&&"):
		l.emit(andAnd, Plain, 2)
	case starts("||"):
		l.emit(orOr, Plain, 2)
	case starts("==="):
		l.misspeltOperator(3, Equal)
	case starts("!=="):
		l.misspeltOperator(3, NotEqual)
	case starts("~="), starts("<>"):
		l.misspeltOperator(2, NotEqual)
	case starts("=<"):
		l.misspeltOperator(2, LessEqual)
	case starts("=>"):
		l.misspeltOperator(2, GreaterEqual)
	case starts("<<"), starts(">>"):
		l.reject(2, "There are no shift operators. Multiply or divide by a power of two, which `exp2(n)` gives.")
	case starts("**"):
		l.reject(2, "There is no power operator: write `x = pow(a, b)`.")
	case starts("//") && !l.startsLine() && l.operandFollows(2):
		l.misspeltOperator(2, Divide)
	case starts("//"):
		l.misspeltComment(2, "A comment does not start with `//`")
	case starts("#") && l.startsLine(), starts("# "):
		l.misspeltComment(1, "A comment does not start with `#`")
	case starts("/*"):
		l.blockComment(rest)
	case starts("```"), starts("~~~") && l.startsLine():
		l.remove(l.restOfLine(), "This is a Markdown fence that was pasted with the code. Remove it.")
	default:
		return false
	}
	return true
}

func (l *lexer) blockComment(rest string) {
	l.Add(Error, l.next(2), "There are no `/* … */` comments: start each line of a comment with `--`.", nil)
	body, _, _ := strings.Cut(rest, "*/")
	l.line += int32(strings.Count(body, "\n"))
	l.at += min(len(body)+2, len(rest))
}

// operandFollows tells an operator from the start of a comment, which goes on in words.
func (l *lexer) operandFollows(size int) bool {
	if !l.tokens[len(l.tokens)-1].Kind.EndsOperand() {
		return !l.tokens[len(l.tokens)-1].Kind.Reserved()
	}
	const lookAhead = 60
	rest := l.source[l.at+size : min(l.at+size+lookAhead, len(l.source))]
	if end := strings.IndexAny(rest, "\r\n)"); end >= 0 {
		rest = rest[:end]
	}
	return l.tokens[len(l.tokens)-1].Kind != CloseParen && len(strings.FieldsFunc(rest, IsBlank)) == 1
}

func (l *lexer) reject(size int, message string) {
	l.Add(Error, l.next(size), message, nil)
	l.emit(invalid, Plain, size)
}

func (l *lexer) foreignCharacter() {
	c, size := utf8.DecodeRuneInString(l.source[l.at:])
	switch {
	case IsBlank(c):
		l.at += size
	case c == utf8.RuneError && size == 1:
		l.emit(invalid, Plain, 1)
	case c == utf8.RuneError:
		l.remove(size, "A character was lost here, because the file was not saved as UTF-8. Remove it, or save the file again as UTF-8.")
	case isQuote(c):
		l.foreignText(c, size)
	case c == '−' || c == '‐' || c == '‑' || c == '–' && !l.startsLine() && l.operandFollows(size):
		l.respell(size, "This is a word processor's dash, not a minus sign", "-")
		l.emit(Symbol, Subtract, size)
	case c == '–' || c == '—' || c == '―':
		l.misspeltComment(size, "A word processor has made a dash of the two hyphens that start a comment")
	case c == '×':
		l.misspeltOperator(size, Multiply)
	case c == '÷':
		l.misspeltOperator(size, Divide)
	case c == '≠':
		l.misspeltOperator(size, NotEqual)
	case c == '≤':
		l.misspeltOperator(size, LessEqual)
	case c == '≥':
		l.misspeltOperator(size, GreaterEqual)
	case unicode.IsLetter(c):
		l.word()
	case unicode.IsSpace(c):
		l.Add(Error, l.next(size), fmt.Sprintf("This is a special space (%U). Use a plain one.", c), l.Replace("Use a plain space", l.next(size), " "))
		l.at += size
	case !unicode.IsPrint(c):
		l.remove(l.until(size, func(next rune) bool { return next != c }), fmt.Sprintf("There is an invisible character here (%U). Remove it.", c))
	case c == '.':
		l.reject(l.until(size, func(next rune) bool { return next != c }), "`.` has no meaning here: there are no fields or methods. For an array's length, write `n = arrayLen(a)`.")
	default:
		l.reject(l.until(size, func(next rune) bool { return next != c }), Code(string(c))+" has no meaning in HexiScript.")
	}
}

func isQuote(c rune) bool { return strings.ContainsRune(`"'“”„‘’«»`, c) }

// foreignText reads a text that lacks a plain double quote at one end.
func (l *lexer) foreignText(opener rune, from int) {
	single := strings.ContainsRune("'‘’", opener)
	to := l.until(from, func(c rune) bool { return isQuote(c) && single == strings.ContainsRune("'‘’", c) })
	closer, size := utf8.DecodeRuneInString(l.source[l.at+to:])
	if !isQuote(closer) {
		l.reject(to, "This text has no closing `\"` on its line.")
		return
	}
	problem := "These are a word processor's curly quotes, and text takes straight ones"
	if opener == '\'' {
		problem = "Text goes in double quotes"
	}
	l.respell(to+size, problem, `"`+l.source[l.at+from:l.at+to]+`"`)
	l.emit(Quoted, Plain, to+size)
}
