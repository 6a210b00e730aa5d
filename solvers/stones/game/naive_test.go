package game_test

import (
	"math/big"
	"slices"

	"egebot/solvers/stones/game"
)

// naive plays a game one position at a time, as a student's program would. It
// shares no code with the search.
type naive struct {
	game.Rules
	bound int64
}

type state struct {
	piles            [game.MaxPiles]int64
	last, beforeLast int
	passed, second   bool
}

func (n naive) holds(t game.Test, piles []int64, pile int) bool {
	total, product := int64(0), int64(1)
	for _, each := range piles {
		total, product = total+each, product*each
	}
	limit := t.N
	if t.Unknown {
		limit += n.bound
	}
	is := func(v int64) bool {
		switch t.Is {
		case game.AtLeast:
			return v >= limit
		case game.AtMost:
			return v <= limit
		case game.Exactly:
			return v == limit
		case game.Multiple:
			return v%t.N == t.Rem
		}
		return big.NewInt(v).ProbablyPrime(0)
	}
	result := is(total)
	switch t.Of {
	case game.Pile:
		if pile >= 0 {
			result = is(piles[pile])
		}
	case game.Product:
		result = is(product)
	case game.SomePile:
		result = slices.ContainsFunc(piles, is)
	case game.EveryPile:
		result = !slices.ContainsFunc(piles, func(v int64) bool { return !is(v) })
	case game.FirstPile, game.SecondPile, game.ThirdPile:
		result = is(piles[t.Of-game.FirstPile])
	case game.Difference:
		result = is(slices.Max(piles) - slices.Min(piles))
	}
	return result != t.Not
}

func (n naive) allHold(tests []game.Test, s state, pile int) bool {
	return !slices.ContainsFunc(tests, func(t game.Test) bool { return !n.holds(t, s.piles[:n.Piles], pile) })
}

func (n naive) over(s state) bool {
	return slices.ContainsFunc(n.End, func(t game.Test) bool { return n.holds(t, s.piles[:n.Piles], -1) })
}

func (n naive) lastWon(s state) bool { return n.allHold(n.WinIf, s, -1) != n.LastLoses }

func sizesAfter(move game.Move, size, other int64) (sizes []int64) {
	switch move.Op {
	case game.Add, game.Subtract:
		for amount := move.N; amount <= max(move.N, move.UpTo); amount++ {
			if move.Op == game.Add {
				sizes = append(sizes, size+amount)
			} else if size >= amount {
				sizes = append(sizes, size-amount)
			}
		}
	case game.Scale:
		if whole := size * move.N / move.Den; size*move.N%move.Den == 0 || move.Round == game.Down {
			sizes = append(sizes, whole)
		} else if move.Round == game.Up {
			sizes = append(sizes, whole+1)
		}
	case game.TimesThen:
		if now := size*move.N + move.Then; now >= 0 {
			sizes = append(sizes, now)
		}
	case game.Square:
		sizes = append(sizes, size*size)
	case game.AddOther:
		sizes = append(sizes, size+other)
	case game.AddUpToOwn:
		for amount := range size {
			sizes = append(sizes, size+amount+1)
		}
	case game.AnyMultiple:
		for times := int64(2); size > 0 && size*times-size <= move.N; times++ {
			sizes = append(sizes, size*times)
		}
	}
	return sizes
}

func (n naive) next(s state, without []int) (states []state) {
	for i, move := range n.Moves {
		opponents, own := n.Ban == game.BanOpponents || n.Ban == game.BanBoth, n.Ban == game.BanOwn || n.Ban == game.BanBoth
		if slices.Contains(without, i) || (opponents && s.last == i+1) || (own && s.beforeLast == i+1) {
			continue
		}
		if move.By == game.First && s.second || move.By == game.Second && !s.second {
			continue
		}
		after := s
		after.second = !s.second
		if n.Ban != game.NoBan {
			after.last, after.beforeLast = i+1, s.last
		}
		offer := func(to state, pile int) {
			if n.allHold(move.If, s, pile) && n.allHold(move.Result, to, pile) &&
				(!n.MustChange || to.piles != s.piles || move.Op == game.Pass) {
				states = append(states, to)
			}
		}
		piles := s.piles[:n.Piles]
		switch {
		case move.Op == game.Pass:
			if after.passed = true; !s.passed {
				offer(after, -1)
			}
		case move.On == game.OnAll:
			var sizes []int64
			for _, size := range piles {
				sizes = append(sizes, sizesAfter(move, size, 0)...)
			}
			if copy(after.piles[:], sizes) == n.Piles {
				offer(after, -1)
			}
		default:
			for pile, size := range piles {
				if move.On == game.OnAny || move.On == game.OnFirst+game.Target(pile) ||
					(move.On == game.OnSmaller && size == slices.Min(piles)) || (move.On == game.OnBigger && size == slices.Max(piles)) {
					for _, now := range sizesAfter(move, size, piles[0]+s.piles[1]-size) {
						to := after
						to.piles[pile] = now
						offer(to, pile)
					}
				}
			}
		}
	}
	return states
}

// minimax says whether the winner can force a win with at most so many moves.
type minimax struct {
	naive
	known map[turn]bool
}

type turn struct {
	state
	winnerMoves bool
	left        int
}

func (m minimax) forces(t turn, without []int) bool {
	if m.over(t.state) {
		if t.winnerMoves {
			return !m.lastWon(t.state) && (t.left > 0 || !m.LosingMoveCounts)
		}
		return m.lastWon(t.state)
	}
	if result, ok := m.known[t]; ok && without == nil {
		return result
	}
	next := m.next(t.state, without)
	var result bool
	if t.winnerMoves {
		result = t.left > 0 && slices.ContainsFunc(next, func(s state) bool { return m.forces(turn{s, false, t.left - 1}, nil) })
	} else {
		result = (len(next) > 0 || m.StuckLoses) &&
			!slices.ContainsFunc(next, func(s state) bool { return !m.forces(turn{s, true, t.left}, nil) })
	}
	if without == nil {
		m.known[t] = result
	}
	return result
}

func (n naive) happens(s state, plies int) bool {
	switch {
	case n.over(s) && n.lastWon(s):
		return plies == 0
	case n.over(s):
		return plies == 1 && n.LosingMoveCounts
	case plies == 0:
		return n.StuckLoses && len(n.next(s, nil)) == 0
	}
	return slices.ContainsFunc(n.next(s, nil), func(s state) bool { return n.happens(s, plies-1) })
}

// longestGame is more moves than any of the small games needs for a forced win.
const longestGame = 80

func (m minimax) meets(s state, c game.Condition) bool {
	left := c.Moves
	if left == game.AnyDepth {
		left = longestGame
	}
	switch c.Claim {
	case game.FirstWins, game.SecondWins:
		return m.forces(turn{s, c.Claim == game.FirstWins, left}, c.Without) != c.Not
	case game.FirstMayWin:
		return m.happens(s, 2*left-1) != c.Not
	}
	return m.happens(s, 2*left) != c.Not
}

// naiveStarts tries every start in the stated ranges.
func naiveStarts(rules game.Rules, q game.Question) (fit []game.Values) {
	var second game.Range
	if len(q.Start.Unknowns) == 2 {
		second = q.Start.Unknowns[1].Range
	}
	m := minimax{naive{Rules: rules}, map[turn]bool{}}
	for x := q.Start.Unknowns[0].Min; x <= q.Start.Unknowns[0].Max; x++ {
		if q.Start.Bound {
			m.bound, m.known = x, map[turn]bool{}
		}
		for y := second.Min; y <= second.Max; y++ {
			var s state
			for i, pile := range q.Start.Piles {
				s.piles[i] = pile.Plus + pile.Times*[]int64{x, y}[pile.Of]
			}
			fails := func(c game.Condition) bool { return !m.meets(s, c) }
			if !m.over(s) && m.allHold(q.Start.Only, s, -1) && !slices.ContainsFunc(q.Conditions, fails) {
				fit = append(fit, game.Values{x, y})
			}
		}
	}
	return fit
}
