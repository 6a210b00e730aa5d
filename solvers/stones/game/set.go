package game

import (
	"cmp"
	"math"
	"slices"
)

// Infinity is the upper end of a range that has none.
const Infinity = math.MaxInt64

// Range is the whole numbers from Min to Max, both included. None is negative.
type Range struct{ Min, Max int64 }

// Contains reports whether n is in the range.
func (r Range) Contains(n int64) bool { return r.Min <= n && n <= r.Max }

func (r Range) single() bool { return r.Min == r.Max }

// size is Infinity for a range with no end.
func (r Range) size() int64 {
	if r.Max == Infinity {
		return Infinity
	}
	return r.Max - r.Min + 1
}

// Set is ranges in ascending order that neither overlap nor touch.
type Set []Range

// SetOf gathers numbers, in any order, into a set.
func SetOf(numbers ...int64) Set {
	ranges := make([]Range, len(numbers))
	for i, n := range numbers {
		ranges[i] = Range{n, n}
	}
	return merged(ranges)
}

func merged(ranges []Range) Set {
	slices.SortFunc(ranges, func(a, b Range) int { return cmp.Compare(a.Min, b.Min) })
	var set Set
	for _, r := range ranges {
		if last := len(set) - 1; last >= 0 && r.Min-1 <= set[last].Max {
			set[last].Max = max(set[last].Max, r.Max)
		} else {
			set = append(set, r)
		}
	}
	return set
}

// Contains reports whether n is in the set.
func (s Set) Contains(n int64) bool {
	return slices.ContainsFunc(s, func(r Range) bool { return r.Contains(n) })
}

// Infinite reports whether the set has no greatest member.
func (s Set) Infinite() bool { return len(s) > 0 && s[len(s)-1].Max == Infinity }

// Count is the number of members, or Infinity.
func (s Set) Count() int64 {
	var count int64
	for _, r := range s {
		count = add(count, r.size())
	}
	return count
}

// Least lists up to n of the least members, in ascending order.
func (s Set) Least(n int) []int64 {
	var least []int64
	for _, r := range s {
		for v := r.Min; v <= r.Max && len(least) < n; v++ {
			least = append(least, v)
		}
	}
	return least
}

// Greatest lists up to n of the greatest members, in ascending order. An
// infinite set has none.
func (s Set) Greatest(n int) []int64 {
	if s.Infinite() {
		return nil
	}
	var greatest []int64
	for _, r := range slices.Backward(s) {
		for v := r.Max; v >= r.Min && len(greatest) < n; v-- {
			greatest = append(greatest, v)
		}
	}
	slices.Reverse(greatest)
	return greatest
}

// Block is a range for each unknown. The second is {0, 0} where there is only one.
type Block [2]Range

// Least is the block's first start.
func (b Block) Least() Values { return Values{b[0].Min, b[1].Min} }

func (b Block) single() bool { return b[0].single() && b[1].single() }
