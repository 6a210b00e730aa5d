package game

import "slices"

// A move with a long range of amounts, such as "add from 1 to 500", is searched
// in bundles: one branch stands for a run of amounts, and is halved only where
// the result differs within it.

// bundled reports whether a move is searched in bundles.
func (m *Move) bundled() bool { return m.UpTo-m.N >= manyBranches && len(m.Result) == 0 }

// leastAmounts gives the rules with each bundled move cut down to its least
// amount, or nil if no move is bundled.
func (r Rules) leastAmounts() *Rules {
	if !slices.ContainsFunc(r.Moves, func(m Move) bool { return m.bundled() }) {
		return nil
	}
	r.Moves = slices.Clone(r.Moves)
	for i := range r.Moves {
		if r.Moves[i].bundled() {
			r.Moves[i].UpTo = 0
		}
	}
	return &r
}

// pushBundles is push with bundles. The least and the greatest amount have
// branches of their own, since one of them usually settles the matter.
func (s *Search) pushBundles(b *box) []branch {
	if s.leastAmounts == nil {
		return s.push(b)
	}
	first := len(s.stack)
	s.stack = s.leastAmounts.branches(s.stack, b)
	choices := len(s.stack) - first
	for _, least := range s.stack[first:] {
		move := &s.rules.Moves[least.move]
		if !move.bundled() {
			continue
		}
		greatest := move.UpTo
		if move.Op == Subtract {
			greatest = min(greatest, b.piles[least.pile].Max)
		}
		last := int16(greatest - move.N)
		choices += int(last)
		least.guard = least.legal
		s.pushBundle(b, least, max(last, 1), last)
		s.pushBundle(b, least, 1, last-1)
	}
	return s.pushed(first, choices)
}

// pushBundle adds a branch that makes the same move as another, by other amounts.
func (s *Search) pushBundle(b *box, like branch, first, last int16) {
	if first > last {
		return
	}
	move, was := &s.rules.Moves[like.move], b.piles[like.pile]
	amounts := Range{move.N + int64(first), move.N + int64(last)}
	like.first, like.last, like.legal = first, last, like.guard
	like.to.piles[like.pile] = was.plus(amounts)
	if move.Op == Subtract {
		like.legal = min(like.legal, atLeast(was, amounts))
		like.to.piles[like.pile] = Range{max(was.Min-amounts.Max, 0), max(add(was.Max, -amounts.Min), 0)}
	}
	s.stack = append(s.stack, like)
}

// worthHalving reports whether a branch is a bundle whose halves may give a surer
// result. In a box wider than the bundle, the doubt is the box's own.
func (each *branch) worthHalving(b *box) bool {
	if each.first == each.last {
		return false
	}
	widest := max(b.piles[0].size(), b.piles[1].size(), b.piles[2].size(), b.bound.size())
	if widest == Infinity {
		// An endless box cannot be cut down to a sure one, so only the move's own pile counts.
		widest = b.piles[each.pile].size()
	}
	return int64(each.last-each.first) >= widest
}

// halveUntried reports whether a bundle is better halved at once. With more than
// two plies to go it is seldom settled whole, and a short one saves little.
func (each *branch) halveUntried(b *box, plies int) bool {
	return each.worthHalving(b) && (plies > 2 || each.last-each.first < manyBranches)
}

// halve adds the halves of a bundle to the branches on top of the stack.
func (s *Search) halve(b *box, branches []branch, bundle branch) []branch {
	first, middle := len(s.stack)-len(branches), (bundle.first+bundle.last)/2
	s.pushBundle(b, bundle, bundle.first, middle)
	s.pushBundle(b, bundle, middle+1, bundle.last)
	s.spend(2)
	return s.stack[first:]
}
