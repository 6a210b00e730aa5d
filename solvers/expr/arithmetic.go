package expr

import (
	"math"
	"math/big"
	"math/bits"
)

// MaxBits bounds a product or a power: about 600,000 decimal digits.
const MaxBits = 2_000_000

// Arithmetic is exact. Quot, Mod and Floor round down, as Python does.
var (
	Add = &Op{Name: "add", Compile: OfNumbers(add), Math: Notation{"{0=} + {1=}", SumRank}}
	Sub = &Op{
		Name: "sub", Compile: OfNumbers(subtract),
		Math: Notation{"{0=} − {1>}", SumRank}, Python: Notation{"{0=} - {1>}", SumRank},
	}
	Mul = &Op{
		Name: "mul", Compile: OfNumbers(multiply),
		Math: Notation{"{0=}·{1>}", ProductRank}, Python: Notation{"{0=} * {1>}", ProductRank},
	}
	Div  = &Op{Name: "div", Compile: OfNumbers(divide), Math: Notation{"{0=} / {1>}", ProductRank}}
	Quot = &Op{Name: "quot", Compile: OfNumbers(quotient), Math: Notation{"{0=} // {1>}", ProductRank}}
	Mod  = &Op{Name: "mod", Compile: OfNumbers(remainder), Math: Notation{"{0=} % {1>}", ProductRank}}
	Pow  = &Op{
		Name: "pow", Compile: OfNumbers(power),
		Math: Notation{"{0>}^{1>}", PowerRank}, Python: Notation{"{0>} ** {1>}", PowerRank},
	}
	Neg = &Op{
		Name: "neg", Compile: OfNumber(negative),
		Math: Notation{"−{0>}", SignRank}, Python: Notation{"-{0>}", SignRank},
	}
	Abs   = &Op{Name: "abs", Compile: OfNumber(absolute), Math: Call("|{0}|"), Python: Call("abs({0})")}
	Floor = &Op{
		Name: "floor", Compile: OfNumber(func(a Value) Value { return quotient(a, Int(1)) }),
		Math: Call("⌊{0}⌋"), Python: Call("floor({0})"), Preamble: "from math import floor",
	}
	// Trunc drops the fraction, towards zero.
	Trunc  = &Op{Name: "trunc", Compile: OfNumber(truncate), Math: Call("int({0})")}
	BitAnd = &Op{Name: "bitand", Compile: OfNumbers(bitAnd), Math: Notation{"{0=} & {1>}", BitRank}}
)

// Apply evaluates an operator on values.
func (op *Op) Apply(values ...Value) Value {
	args := make([]Func, len(values))
	for i, value := range values {
		args[i] = constant(value)
	}
	return op.Compile(args)(&Env{})
}

// exactly does in long numbers what would not fit an int64.
func exactly(a, b Value, whole func(z, x, y *big.Int) *big.Int, fraction func(z, x, y *big.Rat) *big.Rat) Value {
	switch {
	case a.IsWhole() && b.IsWhole():
		return Big(whole(new(big.Int), a.BigInt(), b.BigInt()))
	case a.isNumber() && b.isNumber():
		return Rat(fraction(new(big.Rat), a.BigRat(), b.BigRat()))
	}
	return Undefined
}

func add(a, b Value) Value {
	if sum := a.small + b.small; a.more == nil && b.more == nil && (sum > a.small) == (b.small > 0) {
		return Int(sum)
	}
	return exactly(a, b, (*big.Int).Add, (*big.Rat).Add)
}

func subtract(a, b Value) Value {
	if rest := a.small - b.small; a.more == nil && b.more == nil && (rest < a.small) == (b.small > 0) {
		return Int(rest)
	}
	return exactly(a, b, (*big.Int).Sub, (*big.Rat).Sub)
}

func multiply(a, b Value) Value {
	if a.more == nil && b.more == nil && bits.Len64(magnitude(a.small))+bits.Len64(magnitude(b.small)) < 64 {
		return Int(a.small * b.small)
	}
	if !a.isNumber() || !b.isNumber() || (a.weight()+b.weight())*bits.UintSize > MaxBits {
		return Undefined
	}
	return exactly(a, b, (*big.Int).Mul, (*big.Rat).Mul)
}

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

func sign(a Value) int { return Compare(a, Int(0)) }

func divide(a, b Value) Value {
	switch {
	case !a.isNumber() || sign(b) == 0:
		return Undefined
	case a.more == nil && b.more == nil && b.small > 0 && a.small%b.small == 0:
		return Int(a.small / b.small)
	}
	return Rat(new(big.Rat).Quo(a.BigRat(), b.BigRat()))
}

func quotient(a, b Value) Value {
	if a.more == nil && b.more == nil && a.small >= 0 && b.small > 0 {
		return Int(a.small / b.small)
	}
	if a.IsWhole() && b.IsWhole() && sign(b) > 0 {
		return Big(new(big.Int).Div(a.BigInt(), b.BigInt()))
	}
	exact := divide(a, b)
	if !exact.IsDefined() {
		return Undefined
	}
	return Big(new(big.Int).Div(exact.BigRat().Num(), exact.BigRat().Denom()))
}

func remainder(a, b Value) Value {
	if a.more == nil && b.more == nil && b.small > 0 {
		rest := a.small % b.small
		if rest < 0 {
			rest += b.small
		}
		return Int(rest)
	}
	return subtract(a, multiply(quotient(a, b), b))
}

func power(a, b Value) Value {
	exponent, ok := b.Int64()
	switch {
	case !ok || exponent == math.MinInt64:
		return Undefined
	case exponent < 0:
		if inverse := power(a, Int(-exponent)); inverse.IsDefined() {
			return divide(Int(1), inverse)
		}
		return Undefined
	case exponent == 2:
		return multiply(a, a)
	}
	base := a.BigRat()
	if size := max(base.Num().BitLen(), base.Denom().BitLen()) - 1; size > 0 && exponent > MaxBits/int64(size) {
		return Undefined
	}
	top := new(big.Int).Exp(base.Num(), b.BigInt(), nil)
	if a.IsWhole() {
		return Big(top)
	}
	return Rat(new(big.Rat).SetFrac(top, new(big.Int).Exp(base.Denom(), b.BigInt(), nil)))
}

func negative(a Value) Value { return subtract(Int(0), a) }

func absolute(a Value) Value {
	if sign(a) < 0 {
		return negative(a)
	}
	return a
}

func truncate(a Value) Value { return Big(new(big.Int).Quo(a.BigRat().Num(), a.BigRat().Denom())) }

func bitAnd(a, b Value) Value {
	switch {
	case a.more == nil && b.more == nil:
		return Int(a.small & b.small)
	case a.IsWhole() && b.IsWhole():
		return Big(new(big.Int).And(a.BigInt(), b.BigInt()))
	}
	return Undefined
}
