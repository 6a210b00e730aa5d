package game

import "slices"

// A branch is a move made in a box.
type branch struct {
	to         box
	move, pile int16
	// legal is maybe if some of the box's positions may not allow the move.
	legal truth
	// A bundle stands for the amounts from first to last, counted from the move's
	// least. Its guard is how legal that least amount is.
	guard       truth
	first, last int16
}

// Steps lists the legal moves in the order of Rules.Moves, then of the piles,
// then of the amounts. Two may lead to the same position. There are none once
// the game is over. A move with a choice of amounts gives at most MaxChoices+1.
func (r *Rules) Steps(p Position) []Step {
	b := boxOf(p)
	if over, _ := r.ending(&b); over == yes {
		return nil
	}
	branches := r.branches(nil, &b)
	steps := make([]Step, len(branches))
	for i, each := range branches {
		steps[i] = Step{Move: int(each.move), Pile: int(each.pile), From: p, To: each.to.least()}
	}
	return steps
}

// Over reports whether the game has ended, and if so how, for the player who
// would move next: Loss if the last mover has won.
func (r *Rules) Over(p Position) (Outcome, bool) {
	b := boxOf(p)
	switch over, lastWon := r.ending(&b); {
	case over != yes:
		return Outcome{}, false
	case lastWon == yes:
		return Outcome{Result: Loss}, true
	case r.LosingMoveCounts:
		return Outcome{Result: Win, Moves: 1}, true
	}
	return Outcome{Result: Win}, true
}

// LastAlwaysWins reports whether ending the game always wins it.
func (r *Rules) LastAlwaysWins() bool { return len(r.WinIf) == 0 && !r.LastLoses }

// Uneven reports whether the players have different moves.
func (r *Rules) Uneven() bool {
	for i := range r.Moves {
		if r.Moves[i].By != Both {
			return true
		}
	}
	return false
}

// Remember reports whether the piles alone do not say which moves are allowed.
func (r *Rules) Remember() bool {
	return r.Ban != NoBan || r.Uneven() || slices.ContainsFunc(r.Moves, func(m Move) bool { return m.Op == Pass })
}

// ending says whether the game is over and, where it is, whether the last mover won.
func (r *Rules) ending(b *box) (over, lastWon truth) {
	for i := range r.End {
		over = max(over, r.test(&r.End[i], b, wholePosition))
	}
	if over == no {
		return no, no
	}
	if lastWon = r.all(r.WinIf, b, wholePosition); r.LastLoses {
		lastWon = lastWon.not()
	}
	return over, lastWon
}

// branches appends the moves that some position of the box may allow.
func (r *Rules) branches(out []branch, b *box) []branch {
	uneven := r.Uneven()
	for i := range r.Moves {
		move := &r.Moves[i]
		memory, allowed := r.remember(b.Memory, i)
		if !allowed || move.By != Both && b.SecondToMove != (move.By == Second) {
			continue
		}
		memory.SecondToMove = uneven && !b.SecondToMove
		for pile := range r.Piles {
			legal := r.targets(move, b, pile)
			if legal != no && len(move.If) > 0 {
				legal = min(legal, r.all(move.If, b, move.guarded(pile)))
			}
			if legal == no {
				continue
			}
			first := len(out)
			out = append(out, branch{to: *b, move: int16(i), pile: int16(pile), legal: legal})
			out[first].to.Memory = memory
			out = r.apply(out, move)
			if len(move.Result) > 0 || r.MustChange || out[first].legal == no {
				out = out[:first+r.sift(out[first:], move, b)]
			}
		}
	}
	return out
}

// remember gives the memory after a move, unless the memory forbids the move.
func (r *Rules) remember(m Memory, move int) (Memory, bool) {
	if r.Moves[move].Op == Pass {
		if m.Passed {
			return m, false
		}
		m.Passed = true
	}
	id := uint8(move + 1)
	switch r.Ban {
	case BanOpponents:
		return Memory{Last: id, Passed: m.Passed}, id != m.Last
	case BanOwn, BanBoth:
		return Memory{Last: id, BeforeLast: m.Last, Passed: m.Passed}, id != m.BeforeLast && (r.Ban == BanOwn || id != m.Last)
	}
	return m, true
}

func (r *Rules) targets(move *Move, b *box, pile int) truth {
	switch {
	case move.On == OnAll || move.Op == Pass:
		return truthOf(pile == 0)
	case move.On == OnAny:
		return yes
	case move.On <= OnThird:
		return truthOf(pile == int(move.On-OnFirst))
	}
	result := yes
	for i, other := range b.piles[:r.Piles] {
		switch {
		case i == pile:
		case move.On == OnBigger:
			result = min(result, atLeast(b.piles[pile], other))
		default:
			result = min(result, atLeast(other, b.piles[pile]))
		}
	}
	return result
}

// guarded is the pile that the move's own tests look at.
func (m *Move) guarded(pile int) int {
	if m.On == OnAll || m.Op == Pass {
		return wholePosition
	}
	return pile
}

// apply makes the move in the last branch, and adds one for each further amount.
// If the first is illegal, then so are the rest.
func (r *Rules) apply(out []branch, move *Move) []branch {
	made := &out[len(out)-1]
	pile, was := made.pile, made.to.piles[made.pile]
	switch move.Op {
	case Pass:
	case AddOther:
		made.to.piles[pile] = was.plus(made.to.piles[1-pile])
	case Square:
		made.to.piles[pile] = was.times(was)
	case TimesThen:
		made.to.piles[pile] = was.times(exactly(move.N))
		if move.Then > 0 {
			made.change(int(pile), &Move{Op: Add}, move.Then)
		} else {
			made.change(int(pile), &Move{Op: Subtract}, -move.Then)
		}
	case AddUpToOwn:
		return addEach(out, exactly(1), was)
	case AnyMultiple:
		return addEach(out, was, exactly(move.N))
	default:
		if move.On == OnAll {
			for each := range r.Piles {
				made.change(each, move, move.N)
			}
			break
		}
		made.change(int(pile), move, move.N)
		for n, legal := move.N+1, made.legal; n <= move.UpTo; n++ {
			next := out[len(out)-1]
			next.to.piles[pile], next.legal = was, legal
			if next.change(int(pile), move, n); next.legal != no {
				out = append(out, next)
			}
		}
	}
	return out
}

// change adds, subtracts or scales by n.
func (b *branch) change(pile int, move *Move, n int64) {
	size := &b.to.piles[pile]
	switch move.Op {
	case Add:
		*size = size.plus(exactly(n))
	case Subtract:
		b.legal = min(b.legal, atLeast(*size, exactly(n)))
		*size = Range{max(size.Min-n, 0), max(add(size.Max, -n), 0)}
	default:
		if *size = size.times(exactly(n)); move.Den > 1 {
			b.divide(size, move)
		}
	}
}

func (b *branch) divide(size *Range, move *Move) {
	var extra int64
	switch {
	case move.Round == Up:
		extra = move.Den - 1
	case move.Round == Down:
	case size.single():
		b.legal = min(b.legal, truthOf(size.Min%move.Den == 0))
	default:
		b.legal = min(b.legal, maybe)
	}
	size.Min = (size.Min + extra) / move.Den
	if size.Max != Infinity {
		size.Max = (size.Max + extra) / move.Den
	}
}

// addEach turns the last branch into one for each multiple of unit up to most.
// Where those vary over the box, a single doubtful branch covers them all.
func addEach(out []branch, unit, most Range) []branch {
	made := &out[len(out)-1]
	pile, was := made.pile, made.to.piles[made.pile]
	if unit.Max == 0 || unit.Min > most.Max {
		made.legal = no
		return out
	}
	if !unit.single() || !most.single() {
		made.to.piles[pile], made.legal = was.plus(Range{unit.Min, most.Max}), maybe
		return out
	}
	each := *made
	out = out[:len(out)-1]
	for count := range min(most.Min/unit.Min, MaxChoices+1) {
		each.to.piles[pile] = was.plus(exactly((count + 1) * unit.Min))
		out = append(out, each)
	}
	return out
}

// sift moves to the front the branches whose results are allowed, and counts them.
func (r *Rules) sift(made []branch, move *Move, from *box) int {
	kept := 0
	for i := range made {
		each := &made[i]
		each.legal = min(each.legal, r.all(move.Result, &each.to, move.guarded(int(each.pile))))
		if r.MustChange && move.Op != Pass {
			each.legal = min(each.legal, r.changes(move, from, &each.to))
		}
		if each.legal != no {
			made[kept] = *each
			kept++
		}
	}
	return kept
}

func (r *Rules) changes(move *Move, from, to *box) truth {
	if move.Op == Add || move.Op == Subtract {
		return yes
	}
	same := yes
	for i, was := range from.piles[:r.Piles] {
		same = min(same, atLeast(was, to.piles[i]), atLeast(to.piles[i], was))
	}
	return same.not()
}

// maxPeriod bounds the remainders that movableFrom tries.
const maxPeriod = 5040

// movableFrom finds a size from which every pile allows some move, as under «halve it if it is
// even, otherwise take 2», or gives Infinity. It uses only the moves that depend on nothing but
// the pile's remainder, so one period of sizes stands for them all.
func (r *Rules) movableFrom() int64 {
	if r.Ban != NoBan || r.MustChange {
		return Infinity
	}
	periodic := Rules{Piles: 1}
	from, period := int64(1), int64(1)
	for _, m := range r.Moves {
		irregular := slices.ContainsFunc(m.If, func(t Test) bool { return t.Is != Multiple || t.Of != Pile })
		if m.On != OnAny || m.By != Both || m.Op > Scale || len(m.Result) > 0 || irregular {
			continue
		}
		for _, t := range m.If {
			period = commonPeriod(period, t.N)
		}
		m.UpTo = 0
		periodic.Moves, from, period = append(periodic.Moves, m), max(from, m.N), commonPeriod(period, max(m.Den, 1))
	}
	if period > maxPeriod {
		return Infinity
	}
	var branches []branch
	for size := from; size < from+period; size++ {
		b := boxOf(At(size))
		branches = periodic.branches(branches[:0], &b)
		if !slices.ContainsFunc(branches, func(each branch) bool { return each.legal == yes }) {
			return Infinity
		}
	}
	return from
}

// commonPeriod is the least common multiple, or some number above maxPeriod.
func commonPeriod(a, b int64) int64 {
	multiple := b
	for multiple <= maxPeriod && multiple%a != 0 {
		multiple += b
	}
	return multiple
}
