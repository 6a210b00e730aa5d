package prefix

import (
	"cmp"
	"slices"
	"strings"
)

func byLength(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }

func children(nodes []string) []string {
	var below []string
	for _, node := range nodes {
		below = append(below, node+"0", node+"1")
	}
	return below
}

func ofLength(nodes []string, length int) []string {
	return filter(nodes, func(node string) bool { return len(node) == length })
}

// freeBranches lists the highest nodes with no code on, above or below them, the shortest first.
func freeBranches(paths []string) []string {
	var free []string
	for row := children([]string{""}); len(row) > 0; {
		var inner []string
		for _, node := range row {
			switch {
			case slices.Contains(paths, node):
			case slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(path, node) }):
				inner = append(inner, node)
			default:
				free = append(free, node)
			}
		}
		row = children(inner)
	}
	return free
}

// cheapest gives a path to each weight, with the least sum of weight times length.
// The weights descend, so each takes a node no higher than the one before: at each
// depth the next one either takes a node, or all the nodes left are split.
func cheapest(free []string, weights []int) []string {
	if len(weights) == 0 {
		return nil
	}
	const never = 1 << 30
	type state struct{ depth, placed, nodes int }
	deepest, known := len(free[len(free)-1])+len(weights), map[state]int{}
	var cost func(state) int
	take := func(s state) int {
		if s.nodes == 0 {
			return never
		}
		return weights[s.placed]*s.depth + cost(state{s.depth, s.placed + 1, s.nodes - 1})
	}
	descend := func(s state) state {
		return state{s.depth + 1, s.placed, min(2*s.nodes+len(ofLength(free, s.depth+1)), len(weights)-s.placed)}
	}
	cost = func(s state) int {
		switch _, isKnown := known[s]; {
		case s.placed == len(weights):
			return 0
		case s.depth > deepest:
			return never
		case !isKnown:
			known[s] = min(take(s), cost(descend(s)))
		}
		return known[s]
	}
	var paths, nodes []string
	for s := (state{}); s.placed < len(weights); {
		if take(s) == cost(s) {
			paths, nodes = append(paths, nodes[0]), nodes[1:]
			s.placed, s.nodes = s.placed+1, s.nodes-1
			continue
		}
		s = descend(s)
		nodes = append(ofLength(free, s.depth), children(nodes)...)[:s.nodes]
	}
	return paths
}

// level gives the highest nodes of one length that are enough for n letters.
func level(free []string, n int) []string {
	var nodes []string
	for length := 1; len(nodes) < n; length++ {
		nodes = append(children(nodes), ofLength(free, length)...)
	}
	return nodes
}

// greedy gives each of n letters in turn the shortest path that leaves room for the next.
func greedy(free []string, n int) []string {
	var paths []string
	for ; n > 0; n-- {
		if len(free) == 1 && n > 1 {
			free = children(free)
		}
		paths, free = append(paths, free[0]), free[1:]
	}
	return paths
}

// even splits the shortest branch until there are enough for n letters.
func even(free []string, n int) []string {
	for len(free) < n {
		free = append(children(free[:1]), free[1:]...)
		slices.SortFunc(free, byLength)
	}
	return free[:n]
}
