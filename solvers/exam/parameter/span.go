package parameter

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
)

// span holds every value that a quantity may take. Its ends are floats for the
// sake of their infinities, and are exact: one past maxExact is widened.
type span struct{ low, high float64 }

const maxExact = 1 << 50

// A truth value is a span too.
var (
	anything                   = span{math.Inf(-1), math.Inf(1)}
	isFalse, isTrue, undecided = span{0, 0}, span{1, 1}, span{0, 1}
)

func from(low float64) span { return span{low, math.Inf(1)} }
func only(v float64) span   { return span{v, v} }

func (s span) isPoint() bool    { return s.low == s.high }
func (s span) isEmpty() bool    { return s.low > s.high }
func (s span) isEndless() bool  { return math.IsInf(s.low, 0) || math.IsInf(s.high, 0) }
func (s span) meet(t span) span { return span{max(s.low, t.low), min(s.high, t.high)} }
func (s span) negated() span    { return span{-s.high, -s.low} }
func (s span) plus(t span) span { return span{s.low + t.low, s.high + t.high} }
func (s span) not() span        { return span{1 - s.high, 1 - s.low} }
func (s span) abs() span        { return span{max(s.low, -s.high, 0), max(-s.low, s.high)} }

func least(s, t span) span    { return span{min(s.low, t.low), min(s.high, t.high)} }
func greatest(s, t span) span { return span{max(s.low, t.low), max(s.high, t.high)} }

func (s span) widened() span {
	if s.low < -maxExact {
		s.low = math.Inf(-1)
	}
	if s.high > maxExact {
		s.high = math.Inf(1)
	}
	return span{min(s.low, maxExact), max(s.high, -maxExact)}
}

// scale takes zero times infinity for zero.
func scale(a, b float64) float64 {
	if a == 0 || b == 0 {
		return 0
	}
	return a * b
}

func (s span) times(t span) span {
	a, b, c, d := scale(s.low, t.low), scale(s.low, t.high), scale(s.high, t.low), scale(s.high, t.high)
	return span{min(a, b, c, d), max(a, b, c, d)}
}

func (s span) power(t span) span {
	if int(t.low)%2 == 0 {
		s = s.abs()
	}
	result := only(1)
	for range int(t.low) {
		result = span{scale(result.low, s.low), scale(result.high, s.high)}
	}
	return result
}

func (s span) quotient(t span) span {
	if t.low < 1 || s.low < 0 && !t.isPoint() {
		return anything
	}
	return span{math.Floor(s.low / t.high), math.Floor(s.high / t.low)}
}

func (s span) remainder(t span) span {
	switch q := s.quotient(t); {
	case t.low < 1:
		return anything
	case q.isPoint():
		return s.plus(q.times(t).negated())
	}
	return span{0, t.high - 1}
}

// knownBits gives the bits that all the span's numbers have, and those that some may have.
func (s span) knownBits() (all, some int64) {
	if s.low < 0 || s.isEndless() {
		return 0, -1
	}
	free := int64(1)<<bits.Len64(uint64(s.low)^uint64(s.high)) - 1
	return int64(s.low) &^ free, int64(s.low) | free
}

func (s span) bitAnd(t span) span {
	allS, someS := s.knownBits()
	allT, someT := t.knownBits()
	if someS&someT < 0 {
		return anything
	}
	return span{float64(allS & allT), float64(someS & someT)}
}

func truth(surely, surelyNot bool) span {
	switch {
	case surely:
		return isTrue
	case surelyNot:
		return isFalse
	}
	return undecided
}

func (s span) less(t span) span  { return truth(s.high < t.low, s.low >= t.high) }
func (s span) equal(t span) span { return truth(s.isPoint() && s == t, s.meet(t).isEmpty()) }

// operations has what the solver computes. One of a single argument ignores the second.
var operations = map[*expr.Op]func(s, t span) span{
	expr.Add: span.plus, expr.Mul: span.times, expr.Pow: span.power, expr.Quot: span.quotient, expr.Mod: span.remainder,
	expr.BitAnd: span.bitAnd, expr.Lt: span.less, expr.Eq: span.equal, expr.Equiv: span.equal, expr.And: least, expr.Or: greatest,
	expr.Sub:       func(s, t span) span { return s.plus(t.negated()) },
	expr.Neg:       func(s, _ span) span { return s.negated() },
	expr.Abs:       func(s, _ span) span { return s.abs() },
	expr.Divisible: func(s, t span) span { return s.remainder(t).equal(only(0)) },
	expr.Gt:        func(s, t span) span { return t.less(s) },
	expr.Le:        func(s, t span) span { return t.less(s).not() },
	expr.Ge:        func(s, t span) span { return s.less(t).not() },
	expr.Ne:        func(s, t span) span { return s.equal(t).not() },
	expr.Xor:       func(s, t span) span { return s.equal(t).not() },
	expr.Not:       func(s, _ span) span { return s.not() },
	expr.Implies:   func(s, t span) span { return greatest(s.not(), t) },
}

// box gives a span to each letter. The parameter comes first.
type box struct {
	names []string
	spans [1 + maxVariables]span
}

// at gives the box with another span for its i-th letter.
func (b box) at(i int, s span) *box {
	b.spans[i] = s
	return &b
}

// of gives a span that holds every value of a tree in the box.
func (b *box) of(e *expr.Expr) span {
	switch {
	case e.IsConst():
		n, _ := e.Int64()
		return only(float64(n))
	case e.IsVar():
		return b.spans[slices.Index(b.names, e.Name)]
	case e.Op == formula.In:
		return b.member(b.of(e.Args[0]), e.Args[1])
	case e.Op == expr.Min, e.Op == expr.Max:
		result := b.of(e.Args[0].Args[0])
		for _, item := range e.Args[0].Args[1:] {
			if e.Op == expr.Min {
				result = least(result, b.of(item))
			} else {
				result = greatest(result, b.of(item))
			}
		}
		return result
	case len(e.Args) == 1:
		return operations[e.Op](b.of(e.Args[0]), span{})
	}
	return operations[e.Op](b.of(e.Args[0]), b.of(e.Args[1])).widened()
}

func (b *box) member(s span, set *expr.Expr) span {
	if set.Op == formula.Segment {
		return greatest(s.less(b.of(set.Args[0])), b.of(set.Args[1]).less(s)).not()
	}
	result := isFalse
	for _, item := range set.Args {
		result = greatest(result, s.equal(b.of(item)))
	}
	return result
}

// period gives a step of the i-th letter after which a tree repeats its value, or 0 if it knows none.
func (b *box) period(e *expr.Expr, i int) int64 {
	if e.IsVar() && e.Name == b.names[i] {
		return 0
	}
	period := int64(1)
	for _, arg := range e.Args {
		period = lcm(period, b.period(arg, i))
	}
	if period != 0 || e.Op != expr.Divisible && e.Op != expr.Mod && e.Op != expr.BitAnd {
		return period
	}
	operand, by := e.Args[0], b.of(e.Args[1])
	if e.Op == expr.BitAnd && !by.isPoint() {
		operand, by = e.Args[1], b.of(e.Args[0])
	}
	switch {
	case !by.isPoint() || by.low < 0 || degree(operand) < 0:
		return 0
	case e.Op == expr.BitAnd:
		return 1 << bits.Len64(uint64(by.low))
	}
	return int64(by.low)
}

// lcm is 0 if either number is, or if it is too great to use.
func lcm(a, b int64) int64 {
	if a == 0 || b == 0 {
		return 0
	}
	gcd := a
	for rest := b; rest != 0; {
		gcd, rest = rest, gcd%rest
	}
	if a/gcd > maxExact/b {
		return 0
	}
	return a / gcd * b
}

// degree bounds that of a polynomial, and is negative for any other tree.
func degree(e *expr.Expr) int {
	switch e.Op {
	case nil:
		if e.IsVar() {
			return 1
		}
		return 0
	case expr.Neg:
		return degree(e.Args[0])
	case expr.Pow:
		n, _ := e.Args[1].Int64()
		return min(degree(e.Args[0])*int(n), math.MaxInt16)
	case expr.Add, expr.Sub, expr.Mul:
		left, right := degree(e.Args[0]), degree(e.Args[1])
		switch {
		case left < 0 || right < 0:
		case e.Op == expr.Mul:
			return left + right
		default:
			return max(left, right)
		}
	}
	return -1
}

// plain writes a number as an answer or in a program, and number as a text does.
func plain(v float64) string { return strconv.FormatFloat(v+0, 'f', -1, 64) }

func number(v float64) string {
	return strings.NewReplacer("+Inf", "+∞", "Inf", "∞", "-", "−", ".", ",").Replace(plain(v))
}
