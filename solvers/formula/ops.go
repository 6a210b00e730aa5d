package formula

import (
	"math/big"

	"egebot/solvers/expr"
)

// Operators that only a written formula has. Those with no Compile are for a task to rewrite.
var (
	// Call applies the function that the node's Name names: F(n − 1).
	Call = &expr.Op{Name: "call", Math: expr.Call("{x}({*})")}
	// In takes a number and a set: a variable, a [Segment] or an expr.ListOf. ∉ is its Not.
	In = &expr.Op{
		Name: "in", Out: expr.BoolType,
		Math:   expr.Notation{Template: "{0>} ∈ {1}", Rank: expr.CompareRank},
		Python: expr.Notation{Template: "{0>} in {1}", Rank: expr.CompareRank},
	}
	// Segment has the two ends of [10; 20].
	Segment = &expr.Op{Name: "segment", Out: expr.ListType, Math: expr.Call("[{0}; {1}]")}
	// Factorial is Undefined past maxFactorial.
	Factorial = &expr.Op{
		Name: "factorial", Compile: expr.OfNumber(factorial),
		Math: expr.Call("{0.}!"), Python: expr.Call("factorial({0})"), Preamble: "from math import factorial",
	}
	// Numeral takes a list of digits and a base, and its Name has the digits as they were written.
	// A capital letter is a digit from 10 up, and a small one a variable. It is Undefined if a
	// digit does not fit the base.
	Numeral = &expr.Op{
		Name: "written", Compile: expr.OfListAnd(numeral),
		Math: expr.Call("{x}_{1.}"), Python: expr.Numeral.Math, Preamble: expr.Numeral.Preamble,
	}
	// Bare is a Numeral with letters and no base, which the prose must give.
	Bare = &expr.Op{Name: "bare", Math: expr.Call("{x}")}
)

const maxFactorial = 20_000

func factorial(a expr.Value) expr.Value {
	n, ok := a.Int64()
	if !ok || n < 0 || n > maxFactorial {
		return expr.Undefined
	}
	return expr.Big(new(big.Int).MulRange(1, n))
}

func numeral(digits []expr.Value, base expr.Value) expr.Value {
	radix, ok := base.Int64()
	if !ok || radix < 2 {
		return expr.Undefined
	}
	total, next := new(big.Int), new(big.Int)
	for _, each := range digits {
		digit, ok := each.Int64()
		if !ok || digit < 0 || digit >= radix {
			return expr.Undefined
		}
		total.Add(total.Mul(total, next.SetInt64(radix)), next.SetInt64(digit))
	}
	return expr.Big(total)
}

// NewNumeral makes a Numeral of ASCII digits and letters, or a Bare one if the base is nil.
func NewNumeral(written string, base *expr.Expr) *expr.Expr {
	digits := make([]*expr.Expr, len(written))
	for i, c := range []byte(written) {
		switch {
		case c <= '9':
			digits[i] = expr.Num(int64(c - '0'))
		case c <= 'Z':
			digits[i] = expr.Num(int64(c-'A') + 10)
		default:
			digits[i] = expr.Var(string(c))
		}
	}
	if base == nil {
		return &expr.Expr{Op: Bare, Name: written, Args: []*expr.Expr{expr.ListOf.Of(digits...)}}
	}
	return &expr.Expr{Op: Numeral, Name: written, Args: []*expr.Expr{expr.ListOf.Of(digits...), base}}
}

// infix is a sign between two operands.
type infix struct {
	op   *expr.Op
	rank expr.Rank
}

// infixes has the signs in their normal spelling. Those of one rank group from the left.
var infixes = map[string]infix{
	"≡": {expr.Equiv, expr.EquivRank}, "⊕": {expr.Xor, expr.EquivRank},
	"→": {expr.Implies, expr.ImpliesRank}, "∨": {expr.Or, expr.OrRank}, "∧": {expr.And, expr.AndRank},
	"=": {expr.Eq, expr.CompareRank}, "≠": {expr.Ne, expr.CompareRank},
	"<": {expr.Lt, expr.CompareRank}, "≤": {expr.Le, expr.CompareRank},
	">": {expr.Gt, expr.CompareRank}, "≥": {expr.Ge, expr.CompareRank},
	"∈": {In, expr.CompareRank}, "∉": {In, expr.CompareRank},
	"&": {expr.BitAnd, expr.BitRank},
	"+": {expr.Add, expr.SumRank}, "-": {expr.Sub, expr.SumRank},
	"*": {expr.Mul, expr.ProductRank}, "/": {expr.Div, expr.ProductRank},
	"//": {expr.Quot, expr.ProductRank}, "div": {expr.Quot, expr.ProductRank},
	"%": {expr.Mod, expr.ProductRank}, "mod": {expr.Mod, expr.ProductRank},
}

// afterTruth says what a sign means after something true or false.
var afterTruth = map[string]string{"=": "≡", "≠": "⊕", "&": "∧"}

// function is a function that needs no definition.
type function struct {
	op *expr.Op
	// arity is 0 for a function of a list.
	arity int
}

// functions is by name in lower case.
var functions = map[string]function{
	"дел": {expr.Divisible, 2}, "del": {expr.Divisible, 2},
	"mod": {expr.Mod, 2}, "мод": {expr.Mod, 2}, "ост": {expr.Mod, 2}, "div": {expr.Quot, 2},
	"abs": {expr.Abs, 1}, "int": {expr.Trunc, 1}, "floor": {expr.Floor, 1},
	"max": {expr.Max, 0}, "макс": {expr.Max, 0}, "min": {expr.Min, 0}, "мин": {expr.Min, 0},
	"gcd": {expr.GCD, 0}, "нод": {expr.GCD, 0},
}
