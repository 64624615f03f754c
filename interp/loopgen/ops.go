package main

// The plain case of each instruction. $A, $B and $C are its registers, and $[X] is the register at X.
// STALL leaves the instruction undone for the VM, JUMP takes its jump, and LAND goes on from ip.
var ops = []struct{ name, body string }{
	{"Nop", ``},
	{"Move", `$A = $B`},
	{"Add", `v := $B + $C; if OUTSIDE(v) { STALL }; $A = v`},
	{"Subtract", `y := $C; v := $B - y; if OUTSIDE(v) || y > bc.MaxInt { STALL }; $A = v`},
	// The float product is exact for as long as it is in range.
	{"Multiply", `x, y := $B, $C; p := float64(x) * float64(y); if x+y >= bc.NumberBound || p*p >= 1<<106 { STALL }; $A = x * y`},
	{"Divide", `x, y := $B, $C; if x+y >= bc.NumberBound || y == 0 { STALL }; $A = x / y`},
	{"Remainder", `x, y := $B, $C; if x+y >= bc.NumberBound || y == 0 { STALL }; $A = x % y`},
	{"And", bitwise("&")},
	{"Or", bitwise("|")},
	{"Xor", bitwise("^")},
	{"Equal", `$A = truth($B == $C)`},
	{"NotEqual", `$A = truth($B != $C)`},
	{"Less", numbers("$B", "$C") + `$A = truth(x < y)`},
	{"LessEqual", numbers("$B", "$C") + `$A = truth(x <= y)`},
	{"Not", `x := $B; if x > bc.MaxInt { STALL }; $A = truth(x == 0)`},
	{"Get", element + `$A = WORD(int64(h.elements) + i)`},
	{"Set", element + `WORD(int64(h.elements) + i) = $A`},

	{"Abs", `x := $B; if x > bc.MaxInt { STALL }; $A = max(x, -x)`},
	{"Min", numbers("$B", "$C") + `$A = min(x, y)`},
	{"Max", numbers("$B", "$C") + `$A = max(x, y)`},
	{"Square", `x := $B; if uint64(x+bc.MaxRoot) > 2*bc.MaxRoot { STALL }; $A = x * x`},
	{"Sqrt", `x := $B; if uint64(x) > bc.MaxInt { STALL }; $A = squareRoot(x)`},
	{"Gcd", numbers("$B", "$C") + `$A = gcd(x, y)`},
	{"Power", `y := $C; if $B != 2 || uint64(y) > bc.MaxPower { STALL }; $A = 1 << (y & 63)`},
	{"Random", numbers("$B", "$C") + `if x > y { STALL }
		$A = x + int64((*Rand)(unsafe.Add(regs, bc.RandomState)).Next()%uint64(y-x+1))`},
	{"Length", array + `$A = int64(h.length)`},
	{"Push", array + `if int64(h.length) == h.capacity || $[bc.ElementsLeft] == 0 { STALL }
		$[bc.ElementsLeft]--; WORD(int64(h.elements) + int64(h.length)) = $C; h.length++`},
	{"Pop", array + `if h.length == 0 { STALL }; h.length--; $A = WORD(int64(h.elements) + int64(h.length))`},
	{"Fill", `n, v := $B, $C; if uint64(n) > bc.MaxArrayLength || n>>2 > slack { STALL }` + allocate + `
		for i := range n { WORD(first + i) = v }
		slack -= n >> 2; $A = bc.ArrayTag + top`},
	{"Literal", `n := int64(ip.C)` + allocate + `
		list := unsafe.Add(unsafe.Pointer(unsafe.SliceData(vm.program.code.Lists)), 4*int(ip.B))
		for i := range n { WORD(first + i) = $[*(*bc.Reg)(unsafe.Add(list, 4*i))] }
		$A = bc.ArrayTag + top`},

	{"Jump", `JUMP`},
	{"JumpEqual", `if $A == $B { JUMP }`},
	{"JumpNotEqual", `if $A != $B { JUMP }`},
	{"JumpLess", numbers("$A", "$B") + `if x < y { JUMP }`},
	{"JumpLessEqual", numbers("$A", "$B") + `if x <= y { JUMP }`},
	{"JumpZero", `x := $A; if x == 0 { JUMP }; if x > bc.MaxInt { STALL }`},
	{"JumpNotZero", `x := $A; if x > bc.MaxInt { STALL }; if x != 0 { JUMP }`},
	{"Loop", `v := $A + 1; if v <= $B { $A = v; JUMP }; if v > bc.MaxInt { STALL }; $A = v`},
	{"Call", `top := $[bc.CallTop]; if top == bc.MaxCalls*bc.WordSize { STALL }
		$[int64(bc.Returns) + top] = int64(ip.A); $[bc.CallTop] = top + bc.WordSize; JUMP`},
	{"Return", `top := $[bc.CallTop] - bc.WordSize; $[bc.CallTop] = top
		$[bc.Results] = $A; $[bc.ResultCount] = int64(ip.B); slack -= int64(ip.D)
		ip = (*bc.Instr)(unsafe.Add(code, $[int64(bc.Returns) + top]))
		slack -= int64((*bc.Instr)(unsafe.Add(unsafe.Pointer(ip), -bc.InstrSize)).B); LAND`},
	{"Need", `if $[bc.ResultCount] < int64(ip.B) { STALL }`},
	{"Save", `top := $[bc.StackTop]; $[bc.StackTop] = top + int64(ip.B)` + copyFrame("top", "int64(ip.A)")},
	{"Restore", `top := $[bc.StackTop] - int64(ip.B); $[bc.StackTop] = top` + copyFrame("int64(ip.A)", "top")},
	{"Clear", `for reg := ip.A; reg < ip.A+ip.B; reg += bc.WordSize { $[reg] = bc.Unset }`},
	{"Reserve", `v := $[bc.CallVariables] + int64(ip.B); if v > bc.MaxCallVariables { STALL }; $[bc.CallVariables] = v`},

	{"CheckSet", `if $A == bc.Unset { STALL }`},
	{"LoadEither", `v := $B; if v == bc.Unset { v = $C }; if v == bc.Unset { STALL }; $A = v`},
	{"StoreEither", `if $B == bc.Unset { $C = $A } else { $B = $A }`},
}

const (
	array    = `a := $B - bc.ArrayTag; if a < 0 { STALL }; h := (*header)(unsafe.Add(heap, a*bc.WordSize)); `
	element  = array + `i := $C; if uint64(i) >= uint64(h.length) { STALL }; `
	allocate = `
		top := $[bc.HeapTop]; first := top + bc.HeaderWords
		if first+n > $[bc.HeapEnd] || n > $[bc.ElementsLeft] { STALL }
		$[bc.HeapTop] = first + n; $[bc.ElementsLeft] -= n; WORD(top) = first | n<<32; WORD(top+1) = n`
)

func numbers(x, y string) string {
	return `x, y := ` + x + `, ` + y + `; if x+y >= bc.NumberBound { STALL }; `
}

// The one result of a bit operator that is out of range is -2^53.
func bitwise(operator string) string {
	return numbers("$B", "$C") + `v := x ` + operator + ` y; if v < -bc.MaxInt { STALL }; $A = v`
}

// Word by word, because a wide load of words that were just stored one by one is slow.
func copyFrame(to, from string) string {
	return `
		to, from, left := unsafe.Add(regs, ` + to + `), unsafe.Add(regs, ` + from + `), ip.B
		for {
			t, f := (*[4]int64)(to), (*[4]int64)(from)
			t[0], t[1], t[2], t[3] = f[0], f[1], f[2], f[3]
			if left -= bc.SaveUnit; left == 0 { break }
			to, from = unsafe.Add(to, bc.SaveUnit), unsafe.Add(from, bc.SaveUnit)
		}`
}
