package divisors

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
)

// largest bounds the numbers that are tried.
const largest = 99_999_999_999_999

// span is the numbers from low to high, in either direction.
type span struct {
	low, high  int64
	descending bool
}

// source is a way to list numbers among which are all that pass.
type source struct {
	// size is about how many it lists.
	size   float64
	domain search.Domain
	// step is set for the multiples of a number, mask for the numbers that fit it.
	step int64
	mask mask
	// squares is 1 for the squares, and 2 for those and their doubles.
	squares int64
}

// cheapest picks the source that lists the fewest numbers. A search for the
// first few stops early, so there the sizes only compare their densities.
func (s span) cheapest(conditions []*expr.Expr) source {
	sources := []source{s.multiples(1)}
	for _, part := range conditions {
		if parts, ok := part.Match(expr.Divisible.Of(number, expr.Any)); ok {
			if step, isConstant := parts[0].Int64(); isConstant && step > 0 && step <= largest {
				sources = append(sources, s.multiples(step))
			}
		}
		if isMask(part) && part.Args[0].Equals(number) {
			sources = append(sources, s.fitting(maskOf(part)))
		}
		if kinds := squaresFor(part); kinds > 0 {
			sources = append(sources, s.squares(kinds))
		}
	}
	return slices.MinFunc(sources, func(a, b source) int { return cmp.Compare(a.cost(), b.cost()) })
}

// cost allows for a mask's numbers taking longer to list than multiples do.
func (s source) cost() float64 {
	const slower = 4
	if s.mask.text != "" {
		return slower * s.size
	}
	return s.size
}

// squaresFor finds an odd count of divisors. Only a square has that, with or without 1 and itself.
// An odd count of the odd or of the even ones needs a square or a doubled square.
func squaresFor(e *expr.Expr) int64 {
	parts, isOdd := e.Match(expr.Not.Of(expr.Divisible.Of(expr.Count.Of(expr.Any), expr.Num(2))))
	if exact, ok := e.Match(expr.Eq.Of(expr.Count.Of(expr.Any), expr.Any)); ok {
		n, _ := exact[1].Int64()
		parts, isOdd = exact, n%2 == 1
	}
	if !isOdd {
		return 0
	}
	even := expr.Divisible.Of(condition.It, expr.Num(2))
	switch source, test := condition.TestOf(parts[0]); {
	case !source.Equals(expr.Divisors.Of(number)):
	case test == nil, test.Equals(isProperDivisor):
		return 1
	case test.Equals(even), test.Equals(expr.Not.Of(even)):
		return 2
	}
	return 0
}

func (s span) ordered(first, last, step int64) search.Domain {
	if s.descending {
		return search.Range(last, first, -step)
	}
	return search.Range(first, last, step)
}

func (s span) multiples(step int64) source {
	first, last := (s.low+step-1)/step*step, s.high/step*step
	return source{size: float64(last-first)/float64(step) + 1, domain: s.ordered(first, last, step), step: step}
}

func (s span) squares(kinds int64) source {
	root := func(n int64) int64 { return int64(math.Sqrt(float64(n))) }
	return source{size: float64(kinds * (root(s.high) - root(s.low) + 1)), squares: kinds, domain: func(yield func(expr.Value) bool) {
		// The plain and the doubled squares are merged, each from its own root.
		roots, step := []int64{root(s.low), root(s.low / 2)}, int64(1)
		if s.descending {
			roots, step = []int64{root(s.high), root(s.high / 2)}, -1
		}
		for {
			n, kind := roots[0]*roots[0], 0
			if doubled := 2 * roots[1] * roots[1]; kinds == 2 && (doubled-n)*step < 0 {
				n, kind = doubled, 1
			}
			isPast := s.descending && n < s.low || !s.descending && n > s.high
			if isPast || s.low <= n && n <= s.high && !yield(expr.Int(n)) {
				return
			}
			roots[kind] += step
		}
	}}
}

// fitting lists the numbers that fit a mask, each once, digit by digit.
func (s span) fitting(m mask) source {
	type state struct {
		reached places
		left    int
	}
	a := m.automaton()
	power := func(n int) int64 { return int64(math.Round(math.Pow(float64(m.base), float64(n)))) }
	length := func(n int64) int64 { return int64(len(strconv.FormatInt(n, int(m.base)))) }
	known := map[state]float64{}
	var ways func(state) float64
	ways = func(from state) float64 {
		if from.left == 0 {
			return map[bool]float64{true: 1}[from.reached&a.end != 0]
		}
		if _, ok := known[from]; !ok {
			total := 0.0
			for digit := range m.base {
				total += ways(state{a.after(from.reached, digit), from.left - 1})
			}
			known[from] = total
		}
		return known[from]
	}
	made := source{mask: m}
	lengths := span{low: length(s.low), high: length(s.high), descending: s.descending}
	for length := lengths.low; length <= lengths.high; length++ {
		// Only a part of the longest numbers is below the bound.
		share := min(float64(s.high)/float64(power(int(length)))-1/float64(m.base), 1)
		made.size += ways(state{a.start(), int(length)}) * share
	}
	var extend func(prefix int64, from state, yield func(expr.Value) bool) bool
	extend = func(prefix int64, from state, yield func(expr.Value) bool) bool {
		scale := power(from.left)
		if prefix*scale > s.high || (prefix+1)*scale <= s.low || ways(from) == 0 {
			return true
		}
		if from.left == 0 {
			return yield(expr.Int(prefix))
		}
		for i := range m.base {
			digit := i
			if s.descending {
				digit = m.base - 1 - i
			}
			next := state{a.after(from.reached, digit), from.left - 1}
			if next.reached != 0 && prefix+digit > 0 && !extend(prefix*m.base+digit, next, yield) {
				return false
			}
		}
		return true
	}
	made.domain = func(yield func(expr.Value) bool) {
		for length := range lengths.multiples(1).domain {
			if left, _ := length.Int64(); !extend(0, state{a.start(), int(left)}, yield) {
				return
			}
		}
	}
	return made
}
