package measure

import (
	"math/big"
	"slices"

	"egebot/solvers/task"
)

type op int

const (
	number op = iota
	unknown
	times
	plus
	minus
	over
	// bitsFor is the least i with 2^i at least its operand, and power is 2 to its operand.
	bitsFor
	power
	up
	down
	nearest
	// above and below are the nearest integers strictly beyond the operand.
	above
	below
	// tried is its operand, which was found by trial.
	tried
)

// maxBits bounds the bits of one symbol or pixel.
const maxBits = 256

// Term is a calculation. One with a label is a step of the explanation, or a given.
type Term struct {
	op       op
	operands []*Term
	value    *big.Rat
	// whole marks a number or an unknown that is an integer by its nature.
	whole bool

	label    task.Note
	variable string
	unit     Unit
	// bound is set on a step that is only a limit on its quantity.
	bound Bound
}

// Number makes a constant.
func Number(n int64) *Term { return &Term{value: big.NewRat(n, 1), whole: true} }

// Fraction makes a constant that may not be whole.
func Fraction(num, den int64) *Term { return &Term{value: big.NewRat(num, den), whole: num%den == 0} }

// combine leaves out nil operands, and is nil if all are.
func combine(o op, operands []*Term) *Term {
	operands = slices.DeleteFunc(slices.Clone(operands), func(t *Term) bool { return t == nil })
	switch len(operands) {
	case 0:
		return nil
	case 1:
		return operands[0]
	}
	return &Term{op: o, operands: operands}
}

// Times multiplies the terms that are not nil.
func Times(factors ...*Term) *Term { return combine(times, factors) }

// Plus adds the terms that are not nil.
func Plus(addends ...*Term) *Term { return combine(plus, addends) }

// Minus subtracts b, if it is not nil.
func Minus(a, b *Term) *Term { return combine(minus, []*Term{a, b}) }

// Divide divides by b, if it is not nil.
func Divide(a, b *Term) *Term { return combine(over, []*Term{a, b}) }

func apply(o op, t *Term) *Term { return &Term{op: o, operands: []*Term{t}} }

// BitsFor is the fewest bits that tell so many things apart. It must be made a step.
func BitsFor(t *Term) *Term { return apply(bitsFor, t) }

// Up rounds up. It must be made a step.
func Up(t *Term) *Term { return apply(up, t) }

// Down rounds a known term down.
func Down(t *Term) *Term { return apply(down, t) }

// Known reports a term that does not depend on the unknown.
func (t *Term) Known() bool { return t.op != unknown && t.unknownOperand() < 0 }

func (t *Term) unknownOperand() int {
	return slices.IndexFunc(t.operands, func(operand *Term) bool { return !operand.Known() })
}

// theUnknown finds the unknown in a term that has one.
func (t *Term) theUnknown() *Term {
	for t.op != unknown {
		t = t.operands[t.unknownOperand()]
	}
	return t
}

func (t *Term) countUnknowns() int {
	count := 0
	if t.op == unknown {
		count++
	}
	for _, operand := range t.operands {
		count += operand.countUnknowns()
	}
	return count
}

// falls reports whether a term shrinks as the unknown grows.
func (t *Term) falls() bool {
	i := t.unknownOperand()
	return i >= 0 && t.operands[i].falls() != (i == 1 && (t.op == minus || t.op == over))
}

// isWhole reports a term that is an integer for every value of the unknown.
func (t *Term) isWhole() bool {
	switch t.op {
	case number, unknown:
		return t.whole
	case over:
		return false
	case times, plus, minus:
		return !slices.ContainsFunc(t.operands, func(operand *Term) bool { return !operand.isWhole() })
	}
	return true
}

// at evaluates a term. Division by zero gives zero, which no solution accepts.
func (t *Term) at(x *big.Rat) *big.Rat {
	switch t.op {
	case number:
		return t.value
	case unknown:
		return x
	}
	value := new(big.Rat).Set(t.operands[0].at(x))
	for _, operand := range t.operands[1:] {
		switch next := operand.at(x); {
		case t.op == times:
			value.Mul(value, next)
		case t.op == plus:
			value.Add(value, next)
		case t.op == minus:
			value.Sub(value, next)
		case next.Sign() == 0:
			return next
		default:
			value.Quo(value, next)
		}
	}
	if len(t.operands) > 1 {
		return value
	}
	return value.SetInt(rounded(t.op, value))
}

func rounded(o op, value *big.Rat) *big.Int {
	one := big.NewInt(1)
	floor := new(big.Int).Div(value.Num(), value.Denom())
	switch {
	case o == nearest:
		return rounded(down, new(big.Rat).Add(value, big.NewRat(1, 2)))
	case o == bitsFor:
		return big.NewInt(int64(rounded(below, value).BitLen()))
	case o == power && floor.Sign() >= 0 && floor.BitLen() < 16:
		return one.Lsh(one, uint(floor.Int64()))
	case o == power:
		return new(big.Int)
	case o == above, o == up && !value.IsInt():
		return floor.Add(floor, one)
	case o == below && value.IsInt():
		return floor.Sub(floor, one)
	}
	return floor
}

// named gives a copy of a term the name of another.
func (t *Term) named(as *Term, bound Bound) *Term {
	made := *t
	made.label, made.variable, made.unit, made.bound = as.label, as.variable, as.unit, bound
	return &made
}

func (t *Term) isNamed() bool { return t.variable != "" }

// steps lists the named calculations of some terms, each after those that it uses.
func steps(terms ...*Term) []*Term {
	var all []*Term
	var visit func(*Term)
	visit = func(t *Term) {
		for _, operand := range t.operands {
			visit(operand)
		}
		if t.isNamed() && len(t.operands) > 0 && !slices.Contains(all, t) {
			all = append(all, t)
		}
	}
	for _, t := range terms {
		visit(t)
	}
	return all
}

// spell writes a term's own calculation, and leaves its numbers and named operands to leaf.
func spell[T any](t *Term, leaf func(*Term) T, sign func(string) T, call func(*Term, []T) []T) []T {
	var parts []T
	for i, operand := range t.operands {
		if i > 0 {
			parts = append(parts, sign(map[op]string{times: " · ", plus: " + ", minus: " − ", over: " / "}[t.op]))
		}
		if operand.isNamed() || len(operand.operands) == 0 {
			parts = append(parts, leaf(operand))
			continue
		}
		inner := spell(operand, leaf, sign, call)
		if needsBrackets(t.op, operand.op, i) {
			inner = slices.Concat([]T{sign("(")}, inner, []T{sign(")")})
		}
		parts = append(parts, inner...)
	}
	if len(t.operands) == 1 {
		return call(t, parts)
	}
	return parts
}

func needsBrackets(outer, inner op, place int) bool {
	isSum := inner == plus || inner == minus
	switch outer {
	case minus:
		return isSum && place > 0
	case times:
		return isSum
	case over:
		return isSum || place > 0 && inner <= over
	}
	return outer == power && inner <= over
}
