package interp

import (
	"fmt"
	"math"
	"math/bits"
	"strings"

	bc "github.com/hexarena/hexarena/interp/bytecode"
	"github.com/hexarena/hexarena/interp/check"
)

// tooLarge stands for any result that is out of range.
const tooLarge = math.MaxInt64

func mathBuiltins() []Builtin {
	return []Builtin{
		{Signature: Declare(check.Tutorial, "abs(x) n", "The absolute value.", CostGuess), Ticks: 1, fastPath: bc.Abs},
		{Signature: Declare(check.Family, "min(x, y) n", "The smaller of the two."), Ticks: 1, fastPath: bc.Min},
		{Signature: Declare(check.Family, "max(x, y) n", "The larger of the two."), Ticks: 1, fastPath: bc.Max},
		arithmetic("square(x) n", "x times x.", times).fast(bc.Square),
		arithmetic("gcd(x, y) n", "The greatest common divisor; never negative.", gcd).fast(bc.Gcd),
		arithmetic("lcm(x, y) n", "The least common multiple; never negative.", lcm),
		arithmetic("pow(x, y) n", "x to the power y; 0 for a negative y. pow(0, 0) is 1.", power).fast(bc.Power),
		arithmetic("exp2(y) n", "2 to the power y; 0 for a negative y.", func(y, _ int64) int64 { return power(2, y) }).fast(bc.Power, 2, 0),
		arithmetic("sqrt(x) n", "The square root, rounded down; 0 for a negative x.", func(x, _ int64) int64 { return root(x, 2) }).fast(bc.Sqrt),
		arithmetic("root(x, n) r", "The n-th root, rounded down; 0 for a negative x or an n below 1.", root),
		arithmetic("reverse(x) n", "The low 32 bits in reverse order, unsigned.",
			func(x, _ int64) int64 { return int64(bits.Reverse32(uint32(x))) }),
		{
			Signature: Declare(check.Family, "is_prime(x) prime", "1 if x is prime, else 0. An x of 2^32 or more is an error."),
			Ticks:     1,
			Run: func(_ *VM, args, results []int64) error {
				if args[0] > math.MaxUint32 {
					return fmt.Errorf("`is_prime` takes numbers up to %d, but was given %d", int64(math.MaxUint32), args[0])
				}
				results[0] = truth(args[0] > 1 && isPrime(uint64(args[0])))
				return nil
			},
		},
	}
}

// arithmetic makes the row of a function of one or two numbers. One is passed twice.
func arithmetic(signature, doc string, compute func(x, y int64) int64) Builtin {
	declared := Declare(check.Family, signature, doc)
	return Builtin{Signature: declared, Ticks: 1, Run: func(_ *VM, args, results []int64) error {
		result := compute(args[0], args[len(args)-1])
		if result == tooLarge {
			return outOfRange("%s(%s)", declared.Name, strings.ReplaceAll(strings.Trim(fmt.Sprint(args), "[]"), " ", ", "))
		}
		results[0] = result
		return nil
	}}
}

func times(x, y int64) int64 {
	if math.Abs(float64(x)*float64(y)) > bc.MaxInt {
		return tooLarge
	}
	return x * y
}

func gcd(x, y int64) int64 {
	for y != 0 {
		x, y = y, x%y
	}
	return max(x, -x)
}

func lcm(x, y int64) int64 {
	if x == 0 || y == 0 {
		return 0
	}
	return times(max(x, -x)/gcd(x, y), max(y, -y))
}

func power(x, y int64) int64 {
	if y < 0 {
		return 0
	}
	result := int64(1)
	for ; y > 0; x, y = times(x, x), y>>1 {
		if y&1 == 1 {
			result = times(result, x)
		}
	}
	return result
}

func squareRoot(x int64) int64 {
	r := int64(math.Sqrt(float64(x)))
	return r - truth(r*r > x) // the float may have been rounded up
}

func root(x, n int64) int64 {
	switch {
	case x < 0 || n < 1:
		return 0
	case n == 1 || x < 2:
		return x
	case n == 2:
		return squareRoot(x)
	}
	r := int64(0)
	for bit := int64(1) << (int64(bits.Len64(uint64(x))) / n); bit > 0; bit >>= 1 {
		if power(r|bit, n) <= x {
			r |= bit
		}
	}
	return r
}

// isPrime is the Miller-Rabin test, with bases that make no mistake below 4,759,123,141.
func isPrime(n uint64) bool {
	if n%2 == 0 || n%3 == 0 {
		return n <= 3
	}
	twos := bits.TrailingZeros64(n - 1)
	for _, base := range [...]uint64{2, 7, 61} {
		if base == n {
			return true
		}
		x := uint64(1)
		for exponent := (n - 1) >> twos; exponent > 0; base, exponent = base*base%n, exponent>>1 {
			if exponent&1 == 1 {
				x = x * base % n
			}
		}
		passes := x == 1
		for i := 0; i < twos && !passes; i++ {
			passes, x = x == n-1, x*x%n
		}
		if !passes {
			return false
		}
	}
	return true
}
