package scripttest

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/hexarena/hexarena/interp"
	"github.com/hexarena/hexarena/interp/syntax"
)

// Outcome is what a run is judged by.
type Outcome struct {
	Output    string
	Ticks     int
	ErrorLine int
}

// OutcomeOf takes the same from a real run.
func OutcomeOf(result interp.Result) Outcome {
	outcome := Outcome{Output: result.Output, Ticks: result.Ticks}
	if result.Error != nil {
		outcome.ErrorLine = result.Error.Line
	}
	return outcome
}

// model walks the tree and follows the manual word for word. It shares nothing with the compiler or the VM.
// A value is an int64 or a *[]any; a failure is a panic, such as that of a type assertion or an index.
type model struct {
	functions       map[string]*syntax.Function
	globals, locals map[string]any
	rng             interp.Rand
	output          strings.Builder
	ticks, limit    int
	line            int
}

// Model runs a program from Program, with seed 0.
func Model(source string, tickLimit int) (outcome Outcome) {
	file, _ := syntax.Parse(source)
	m := &model{functions: map[string]*syntax.Function{}, globals: map[string]any{}, limit: tickLimit}
	for _, function := range file.Functions {
		m.functions[function.Name.Text] = function
	}
	defer func() {
		outcome = Outcome{Output: m.output.String(), Ticks: m.ticks}
		if recover() != nil {
			outcome.ErrorLine = m.line
		}
	}()
	m.block(file.Body)
	return outcome
}

func require(ok bool) {
	if !ok {
		panic("run-time error")
	}
}

func (m *model) pay(ticks int) {
	require(m.ticks+ticks <= m.limit)
	m.ticks += ticks
}

func (m *model) home(name string) map[string]any {
	if _, local := m.locals[name]; m.locals != nil && (local || m.globals[name] == nil) {
		return m.locals
	}
	return m.globals
}

func (m *model) read(o syntax.Operand) any {
	if o.Kind == syntax.Number {
		return o.Value
	}
	value := m.home(o.Name.Text)[o.Name.Text]
	require(value != nil)
	if o.Kind == syntax.Element {
		return (*value.(*[]any))[m.read(*o.Index).(int64)]
	}
	return value
}

func (m *model) readAll(operands []syntax.Operand) (values []any) {
	for _, o := range operands {
		values = append(values, m.read(o))
	}
	return values
}

func (m *model) write(o syntax.Operand, value any) {
	if o.Kind == syntax.Element {
		(*m.home(o.Name.Text)[o.Name.Text].(*[]any))[m.read(*o.Index).(int64)] = value
	} else {
		m.home(o.Name.Text)[o.Name.Text] = value
	}
}

func number(holds bool) int64 { return map[bool]int64{true: 1}[holds] }

func (m *model) evaluate(e syntax.Expr) any {
	left, right := m.read(e.Left), any(int64(0))
	if e.Op.Binary() {
		right = m.read(*e.Right)
	}
	switch e.Op {
	case syntax.Plain:
		return left
	case syntax.Equal, syntax.NotEqual:
		return number((left == right) == (e.Op == syntax.Equal))
	}
	x, y := left.(int64), right.(int64)
	if holds, ok := map[syntax.Operator]bool{
		syntax.Not: x == 0, syntax.Less: x < y, syntax.LessEqual: x <= y, syntax.Greater: x > y, syntax.GreaterEqual: x >= y,
	}[e.Op]; ok {
		return number(holds)
	}
	z := big.NewInt(x)
	if unary, ok := map[syntax.Operator]func(*big.Int) *big.Int{syntax.Negate: z.Neg, syntax.Absolute: z.Abs, syntax.Complement: z.Not}[e.Op]; ok {
		unary(z)
	} else {
		map[syntax.Operator]func(x, y *big.Int) *big.Int{
			syntax.Add: z.Add, syntax.Subtract: z.Sub, syntax.Multiply: z.Mul, syntax.Divide: z.Quo, syntax.Remainder: z.Rem,
			syntax.And: z.And, syntax.Or: z.Or, syntax.Xor: z.Xor,
		}[e.Op](z, big.NewInt(y))
	}
	require(z.BitLen() <= 53)
	return z.Int64()
}

func (m *model) check(place syntax.Place, condition syntax.Expr) bool {
	m.line = place.Line
	holds := m.evaluate(condition).(int64) != 0
	m.pay(1)
	return holds
}

func (m *model) block(body []syntax.Stmt) (results []any, returned bool) {
	for i := 0; i < len(body) && !returned; i++ {
		m.line = body[i].At().Line
		switch s := body[i].(type) {
		case *syntax.Assign:
			m.write(s.Target, m.evaluate(s.Value))
			m.pay(1)
		case *syntax.MakeArray:
			m.write(s.Target, new(m.readAll(s.Elements)))
			m.pay(1 + len(s.Elements)/4)
		case *syntax.Call:
			m.call(s)
		case *syntax.If:
			chosen := s.Else
			if i := slices.IndexFunc(s.Branches, func(b syntax.Branch) bool { return m.check(b.Place, b.Condition) }); i >= 0 {
				chosen = s.Branches[i].Body
			}
			results, returned = m.block(chosen)
		case *syntax.While:
			for !returned && m.check(s.Place, s.Condition) {
				results, returned = m.block(s.Body)
			}
		case *syntax.For:
			results, returned = m.forLoop(s)
		case *syntax.Return:
			results, returned = m.readAll(s.Values), true
			m.pay(1)
		}
	}
	return results, returned
}

func (m *model) forLoop(s *syntax.For) (results []any, returned bool) {
	counter := syntax.Operand{Kind: syntax.Variable, Name: s.Variable}
	last := syntax.Operand{Value: m.read(s.Last).(int64)}
	m.write(counter, m.read(s.First))
	for m.check(s.Place, syntax.Expr{Op: syntax.LessEqual, Left: counter, Right: &last}) {
		if results, returned = m.block(s.Body); returned {
			break
		}
		m.line = s.Line
		m.write(counter, m.evaluate(syntax.Expr{Op: syntax.Add, Left: counter, Right: &syntax.Operand{Value: 1}}))
	}
	return results, returned
}

func (m *model) call(s *syntax.Call) {
	args, cost := m.readAll(s.Args), 0
	var results []any
	if function := m.functions[s.Name.Text]; function != nil {
		m.pay(1)
		callers := m.locals
		m.locals = map[string]any{}
		for i, param := range function.Params {
			m.locals[param.Text] = args[i]
		}
		results, _ = m.block(function.Body)
		m.locals, m.line = callers, s.Line
	} else {
		var result any
		result, cost = m.builtin(s.Name.Text, args)
		results = []any{result}
	}
	for i, target := range s.Targets {
		m.write(target, results[i])
	}
	m.pay(cost)
}

func (m *model) builtin(name string, args []any) (result any, cost int) {
	n := func(i int) int64 { return args[i].(int64) }
	array := func() *[]any { return args[0].(*[]any) }
	switch name {
	case "print", "println":
		var parts []string
		for _, arg := range args {
			parts = append(parts, show(arg, true))
		}
		m.output.WriteString(strings.Join(parts, " ") + strings.Repeat("\n", strings.Count(name, "ln")))
		return nil, 0
	case "wait":
		return nil, int(max(1, n(0)))
	case "newArray":
		return new(slices.Repeat(args[1:], int(n(0)))), 1 + int(n(0)/4)
	case "arrayCopy":
		return new(slices.Clone(*array())), 1 + len(*array())/4
	case "push":
		*array() = append(*array(), args[1])
	case "pop":
		last := len(*array()) - 1
		result, *array() = (*array())[last], (*array())[:last]
	case "arrayLen":
		result = int64(len(*array()))
	case "min":
		result = min(n(0), n(1))
	case "max":
		result = max(n(0), n(1))
	case "abs":
		result = max(n(0), -n(0))
	case "rand":
		args = append([]any{int64(0)}, args...)[len(args)-1:]
		require(n(0) <= n(1))
		result = n(0) + int64(m.rng.Intn(int(n(1)-n(0)+1)))
	case "square", "pow":
		result = m.evaluate(syntax.Expr{Op: syntax.Multiply, Left: syntax.Operand{Value: n(0)}, Right: &syntax.Operand{Value: n(0)}})
	case "sqrt":
		result = new(big.Int).Sqrt(big.NewInt(max(0, n(0)))).Int64()
	case "exp2":
		require(n(0) < 53)
		result = number(n(0) >= 0) << max(0, n(0))
	case "gcd":
		result = new(big.Int).GCD(nil, nil, big.NewInt(n(0)), big.NewInt(n(1))).Int64()
	}
	return result, 1
}

func show(value any, outermost bool) string {
	array, ok := value.(*[]any)
	if !ok {
		return fmt.Sprint(value)
	} else if !outermost {
		return "[...]"
	}
	var parts []string
	for _, element := range *array {
		parts = append(parts, show(element, false))
	}
	if len(parts) > 64 {
		parts = append(parts[:64], "...")
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
