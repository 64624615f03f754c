package interp

import (
	"slices"
	"strconv"
	"strings"

	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/check"
)

// Builtin is one row of a library. The checker, the editor and the manual all read its Signature.
type Builtin struct {
	check.Signature
	// Ticks is the cost of the whole statement, unless Price works it out just before Run.
	Ticks int
	Price func(vm *VM, args []int64) int
	// Run gets arguments of the right types, and must leave results that are in range.
	Run func(vm *VM, args, results []int64) error

	arrays, anything uint8 // by bit, the parameters that are not numbers
	// fastPath is an instruction that does the plain case. Run, if there is one, gets only the rest.
	fastPath bc.Op
	defaults []int64 // for the operands of fastPath that a call leaves out
}

// Declare reads a signature such as "getPlayerInfo(id) alive, q, r, facing".
func Declare(source check.Source, signature, doc string, guesses ...string) check.Signature {
	name, rest, _ := strings.Cut(signature, "(")
	params, results, _ := strings.Cut(rest, ")")
	names := func(list string) []string { return strings.Fields(strings.ReplaceAll(list, ",", "")) }
	s := check.Signature{Name: name, Params: names(params), Results: names(results), Source: source, Doc: doc, Guesses: guesses}
	for i, param := range s.Params {
		s.Params[i] = strings.TrimRight(param, "?.")
		s.Optional += strings.Count(param, "?")
		s.Variadic = strings.HasSuffix(param, "...")
	}
	return s
}

// Costing gives a row whose cost varies, with the formula that users are shown.
func (b Builtin) Costing(formula string, price func(vm *VM, args []int64) int) Builtin {
	b.Cost, b.Price = formula, price
	return b
}

func (b Builtin) fast(op bc.Op, defaults ...int64) Builtin {
	b.fastPath, b.defaults = op, defaults
	return b
}

func (b *Builtin) takes(param int, value int64) bool {
	return (value > bc.MaxInt) == (b.arrays>>param&1 == 1) || b.Variadic || b.anything>>param&1 == 1
}

func (b *Builtin) wants(param int) string {
	if b.arrays>>param&1 == 1 {
		return "an array"
	}
	return "a number"
}

// param names an argument of a call with that many. It is the first parameters that may be left out.
func (b *Builtin) param(i, count int) string { return b.Params[i+len(b.Params)-count] }

// Library is the built-ins that a program may call.
type Library struct {
	rows       []Builtin
	signatures []*check.Signature
	indexes    map[string]int
}

// NewLibrary gives the language's own built-ins, and those of a game.
func NewLibrary(game ...Builtin) *Library {
	l := &Library{rows: slices.Concat(game, generalBuiltins(), arrayBuiltins(), mathBuiltins()), indexes: map[string]int{}}
	for i := range l.rows {
		row := &l.rows[i]
		if row.Price == nil {
			row.Cost = strconv.Itoa(row.Ticks)
		}
		l.signatures, l.indexes[row.Name] = append(l.signatures, &row.Signature), i
	}
	return l
}

// Signature returns nil for an unknown name.
func (l *Library) Signature(name string) *check.Signature {
	if i, ok := l.indexes[name]; ok {
		return l.signatures[i]
	}
	return nil
}

// Signatures lists the game's built-ins, then the language's.
func (l *Library) Signatures() []*check.Signature { return l.signatures }
