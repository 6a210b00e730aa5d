package divisors

import (
	"cmp"
	"math"
	"slices"
	"strconv"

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
	step    int64
	mask    mask
	squares bool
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
		if part.Op == fitsMask && part.Args[0].Equals(number) {
			sources = append(sources, s.fitting(mask(part.Name)))
		}
		if needsSquare(part) {
			sources = append(sources, s.squares())
		}
	}
	return slices.MinFunc(sources, func(a, b source) int { return cmp.Compare(a.cost(), b.cost()) })
}

// cost allows for a mask's numbers taking longer to list than multiples do.
func (s source) cost() float64 {
	const slower = 4
	if s.mask != "" {
		return slower * s.size
	}
	return s.size
}

// needsSquare reports an odd count of divisors, which only a square has.
func needsSquare(e *expr.Expr) bool {
	count := expr.Count.Of(expr.Divisors.Of(number))
	if parts, ok := e.Match(expr.Eq.Of(count, expr.Any)); ok {
		n, _ := parts[0].Int64()
		return n%2 == 1
	}
	return e.Equals(expr.Not.Of(expr.Divisible.Of(count, expr.Num(2))))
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

func (s span) squares() source {
	first, last := int64(math.Ceil(math.Sqrt(float64(s.low)))), int64(math.Sqrt(float64(s.high)))
	return source{size: float64(last - first + 1), squares: true, domain: func(yield func(expr.Value) bool) {
		for root := range s.ordered(first, last, 1) {
			if n, _ := root.Int64(); !yield(expr.Int(n * n)) {
				return
			}
		}
	}}
}

// fitting lists the numbers that fit a mask, each once, digit by digit.
func (s span) fitting(m mask) source {
	type state struct {
		reached places
		left    int
	}
	known := map[state]float64{}
	var ways func(state) float64
	ways = func(from state) float64 {
		if from.left == 0 {
			return map[bool]float64{true: 1}[m.accepts(from.reached)]
		}
		if _, ok := known[from]; !ok {
			total := 0.0
			for digit := byte('0'); digit <= '9'; digit++ {
				total += ways(state{m.after(from.reached, digit), from.left - 1})
			}
			known[from] = total
		}
		return known[from]
	}
	made := source{mask: m}
	lengths := span{low: int64(len(strconv.FormatInt(s.low, 10))), high: int64(len(strconv.FormatInt(s.high, 10))), descending: s.descending}
	for length := lengths.low; length <= lengths.high; length++ {
		// Only a part of the longest numbers is below the bound.
		share := min(float64(s.high)/math.Pow10(int(length))-0.1, 1)
		made.size += ways(state{m.start(), int(length)}) * share
	}
	var extend func(prefix int64, from state, yield func(expr.Value) bool) bool
	extend = func(prefix int64, from state, yield func(expr.Value) bool) bool {
		scale := int64(math.Pow10(from.left))
		if prefix*scale > s.high || (prefix+1)*scale <= s.low || ways(from) == 0 {
			return true
		}
		if from.left == 0 {
			return yield(expr.Int(prefix))
		}
		for i := range int64(10) {
			digit := i
			if s.descending {
				digit = 9 - i
			}
			next := state{m.after(from.reached, '0'+byte(digit)), from.left - 1}
			if prefix+digit > 0 && !extend(prefix*10+digit, next, yield) {
				return false
			}
		}
		return true
	}
	made.domain = func(yield func(expr.Value) bool) {
		for length := range lengths.multiples(1).domain {
			if left, _ := length.Int64(); !extend(0, state{m.start(), int(left)}, yield) {
				return
			}
		}
	}
	return made
}
