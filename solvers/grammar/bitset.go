package grammar

import (
	"iter"
	"math/bits"
	"slices"
)

// bitSet is a set of small numbers, a bit each.
type bitSet[N ~int | ~int32] []uint64

func newBitSet[N ~int | ~int32](room int) bitSet[N] { return make(bitSet[N], (room+63)/64) }

// newBitSets makes many sets in one allocation.
func newBitSets[N ~int | ~int32](count, room int) []bitSet[N] {
	size := (room + 63) / 64
	return slices.AppendSeq(make([]bitSet[N], 0, count), slices.Chunk(make(bitSet[N], count*size), size))
}

func (s bitSet[N]) room() int    { return 64 * len(s) }
func (s bitSet[N]) add(n N)      { s[uint(n)/64] |= 1 << (uint(n) % 64) }
func (s bitSet[N]) has(n N) bool { return s[uint(n)/64]&(1<<(uint(n)%64)) != 0 }

func (s bitSet[N]) hasAny(numbers []N) bool {
	for _, n := range numbers {
		if s.has(n) {
			return true
		}
	}
	return false
}

func (s bitSet[N]) hasAll(other bitSet[N]) bool {
	for i, word := range other {
		if word&^s[i] != 0 {
			return false
		}
	}
	return true
}

func (s bitSet[N]) addAll(other bitSet[N]) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s bitSet[N]) keepOnly(other bitSet[N]) {
	for i, word := range other {
		s[i] &= word
	}
}

func (s bitSet[N]) all() iter.Seq[N] {
	return func(yield func(N) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(N(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
