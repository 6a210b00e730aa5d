package game

import (
	"math/big"
	"math/bits"
)

// A box is many positions at once: a range for each pile. The search plays the
// game on boxes, so that it settles a long run of starts, or an endless one, in
// one go. A single position is a box too.
type box struct {
	piles [MaxPiles]Range
	bound Range
	Memory
}

// truth is what holds in a box: for all its positions, for none, or who knows.
// "And" is min and "or" is max.
type truth int8

const (
	no truth = iota
	maybe
	yes
)

func (t truth) not() truth { return yes - t }

func truthOf(holds bool) truth {
	if holds {
		return yes
	}
	return no
}

// huge is where exact arithmetic stops. A greater number is only known to be in
// the range from huge to Infinity, so it can never pass for a small one.
const huge = 1 << 61

func add(a, b int64) int64 {
	if a >= huge || b >= huge || a+b >= huge {
		return Infinity
	}
	return a + b
}

func multiply(a, b int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high != 0 || low >= huge {
		return Infinity
	}
	return int64(low)
}

func (r Range) plus(other Range) Range {
	return Range{min(add(r.Min, other.Min), huge), add(r.Max, other.Max)}
}

func (r Range) times(other Range) Range {
	return Range{min(multiply(r.Min, other.Min), huge), multiply(r.Max, other.Max)}
}

func exactly(n int64) Range { return Range{n, n} }

func boxOf(p Position) box {
	b := box{bound: exactly(p.Bound), Memory: p.Memory}
	for i, n := range p.Piles {
		if b.piles[i] = exactly(n); n >= huge {
			b.piles[i].Max = Infinity
		}
	}
	return b
}

func (b box) least() Position {
	return Position{Piles: [MaxPiles]int64{b.piles[0].Min, b.piles[1].Min, b.piles[2].Min}, Bound: b.bound.Min, Memory: b.Memory}
}

func (s Start) box(block Block) box {
	var b box
	for i, pile := range s.Piles {
		b.piles[i] = block[pile.Of].times(exactly(pile.Times)).plus(exactly(pile.Plus))
	}
	if s.Bound {
		b.bound = block[0]
	}
	return b
}

// wholePosition stands for a pile's index in a test that is not a move's guard.
const wholePosition = -1

// Holds reports whether a test that is not a move's guard holds in a position.
func (r *Rules) Holds(t Test, p Position) bool {
	b := boxOf(p)
	return r.test(&t, &b, wholePosition) == yes
}

// Measure gives a number of a position. It is not for SomePile and EveryPile.
func (r *Rules) Measure(of Measure, p Position) int64 {
	b := boxOf(p)
	return measure(of, b.piles[:r.Piles], wholePosition).Min
}

func (r *Rules) all(tests []Test, b *box, pile int) truth {
	result := yes
	for i := range tests {
		result = min(result, r.test(&tests[i], b, pile))
	}
	return result
}

func (r *Rules) test(t *Test, b *box, pile int) truth {
	var result truth
	switch t.Of {
	case SomePile:
		for _, each := range b.piles[:r.Piles] {
			result = max(result, t.compare(each, b))
		}
	case EveryPile:
		result = yes
		for _, each := range b.piles[:r.Piles] {
			result = min(result, t.compare(each, b))
		}
	default:
		result = t.compare(measure(t.Of, b.piles[:r.Piles], pile), b)
	}
	if t.Not {
		return result.not()
	}
	return result
}

func measure(of Measure, piles []Range, pile int) Range {
	switch {
	case of == Pile && pile != wholePosition:
		return piles[pile]
	case of >= FirstPile && of <= ThirdPile:
		return piles[of-FirstPile]
	case of == Difference:
		return difference(piles)
	}
	result := piles[0]
	for _, each := range piles[1:] {
		if of == Product {
			result = result.times(each)
		} else {
			result = result.plus(each)
		}
	}
	return result
}

func difference(piles []Range) Range {
	biggest, smallest := piles[0], piles[0]
	for _, each := range piles[1:] {
		biggest = Range{max(biggest.Min, each.Min), max(biggest.Max, each.Max)}
		smallest = Range{min(smallest.Min, each.Min), min(smallest.Max, each.Max)}
	}
	result := Range{max(biggest.Min-smallest.Max, 0), Infinity}
	if biggest.Max != Infinity {
		result.Max = biggest.Max - smallest.Min
	}
	return result
}

func (t *Test) compare(value Range, b *box) truth {
	n := exactly(t.N)
	if t.Unknown {
		n = Range{b.bound.Min + t.N, add(b.bound.Max, t.N)}
	}
	switch {
	case t.Is == AtLeast:
		return atLeast(value, n)
	case t.Is == AtMost:
		return atLeast(n, value)
	case t.Is == Exactly:
		return min(atLeast(value, n), atLeast(n, value))
	case !value.single():
		return maybe
	case t.Is == Multiple:
		return truthOf(value.Min%t.N == t.Rem)
	}
	return truthOf(isPrime(value.Min))
}

func atLeast(a, b Range) truth {
	switch {
	case a.Min >= b.Max:
		return yes
	case a.Max < b.Min:
		return no
	}
	return maybe
}

func isPrime(n int64) bool {
	if n > 1<<24 {
		return big.NewInt(n).ProbablyPrime(0) // exact below 2⁶⁴
	}
	for d := int64(2); d*d <= n; d++ {
		if n%d == 0 {
			return false
		}
	}
	return n > 1
}
