package exam

import (
	"cmp"
	"slices"
)

// SortedSet gives the different items, ascending.
func SortedSet[T cmp.Ordered](items []T) []T {
	return slices.Compact(slices.Sorted(slices.Values(items)))
}

// Distinct keeps the first of equal items, in their order.
func Distinct[T comparable](items []T) []T {
	var kept []T
	for _, item := range items {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}
