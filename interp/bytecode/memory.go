package bytecode

import "github.com/hexarena/hexarena/interp/syntax"

// A value is an int64. A number is itself, and everything else lies far above the numbers, so that
// one range check on a sum catches an overflow and an operand of the wrong type alike.
const (
	MaxInt      = syntax.MaxInt
	NumberBound = 1 << 57 // a sum of two values is below this only when both are numbers
	TextTag     = 1 << 58 // plus an index into Code.Texts
	Unset       = 1 << 59
	ArrayTag    = 1 << 60 // plus the heap index of the array's header
)

// An array's header is two heap words. The first holds the heap index of the elements in its low half
// and the length in its high half; the second holds the capacity.
const HeaderWords = 2

// The limits that hold while a program runs.
const (
	MaxCalls         = 1000
	MaxCallVariables = 262_144
	MaxArrayLength   = 1_000_000
	MaxOperands      = 250
)

// WordSize is the size of a register in bytes.
const WordSize = 8

// Memory starts with these registers. Variables, constants and temporaries follow, each at a fixed
// address, so an instruction reaches any of them the same way. Last comes the stack on which a
// function saves its variables before a call that may come back to it.
const (
	CallTop       Reg = iota * WordSize // bytes of Returns in use
	StackTop                            // the first free byte of the stack
	HeapTop                             // the first free heap word
	HeapEnd                             // the heap's size in words
	ElementsLeft                        // how many more array elements may be made
	CallVariables                       // counted only in a program that could pass the limit
	ResultCount
	RandomState
	// The VM and the WASM tier hand these to each other.
	Slack
	Position
	CallCeiling
	HeapAddress

	Results
	Args      = Results + MaxOperands*WordSize
	Returns   = Args + MaxOperands*WordSize // where each call in progress comes back to
	FirstFree = Returns + MaxCalls*WordSize
)

// SaveUnit is how many bytes Save and Restore copy at a time.
const SaveUnit = 4 * WordSize

// The constants of SplitMix64, which RandomState follows.
const (
	RandomStep = 0x9E3779B97F4A7C15
	RandomMix1 = 0xBF58476D1CE4E5B9
	RandomMix2 = 0x94D049BB133111EB
)

// MaxRoot is the largest number whose square is in range, and MaxPower the largest power of 2 that is.
const (
	MaxRoot  = 94_906_265
	MaxPower = 52
)

// A full array grows to FirstCapacity, then doubles, and past DoublesUpTo grows more slowly.
const (
	FirstCapacity = 4
	DoublesUpTo   = 4096
)
