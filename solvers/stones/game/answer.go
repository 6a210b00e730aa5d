package game

import (
	"errors"
	"slices"
)

// Answer gives the numbers that go on the exam's form, in order.
func (s *Search) Answer(q Question) ([]int64, error) {
	answer, err := s.Literal(q)
	if err != nil || s.rules.StuckLoses || s.rules.neverSticks(q.Start) {
		return answer, err
	}
	// The rules do not say who wins when a player cannot move: try it both ways.
	rules := s.rules
	rules.StuckLoses = true
	other := NewSearch(s.ctx, rules)
	other.Budget, other.allowance = s.Budget, s.allowance
	otherAnswer, err := other.Literal(q)
	if refusal, ok := errors.AsType[*Error](err); err != nil && (!ok || refusal.Reason < NoValues) {
		return nil, err
	}
	if !slices.Equal(answer, otherAnswer) {
		return nil, &Error{Reason: Stuck}
	}
	return answer, nil
}

// neverSticks reports whether it is plain that a player always has a move.
func (r *Rules) neverSticks(start Start) bool {
	var least Values
	for i, unknown := range start.Unknowns {
		least[i] = unknown.Min
	}
	first := start.At(least)
	shrinks := slices.ContainsFunc(r.Moves, func(m Move) bool { return m.Shrinks() || m.Then < 0 })
	neverEmpty := !shrinks && slices.Min(first.Piles[:r.Piles]) > 0
	always := 0
	for _, move := range r.Moves {
		if len(move.If)+len(move.Result) == 0 && move.By == Both && r.alwaysPossible(move, neverEmpty) {
			always++
		}
	}
	return always > [...]int{NoBan: 0, BanOpponents: 1, BanOwn: 1, BanBoth: 2}[r.Ban]
}

func (r *Rules) alwaysPossible(move Move, neverEmpty bool) bool {
	switch move.Op {
	case Add:
		return true
	case AddUpToOwn, AddOther:
		return neverEmpty
	case Scale:
		return (move.Den == 1 || move.Round != Exact) && !r.MustChange
	case Subtract:
		// While the game goes on, the biggest pile has enough to take from.
		return move.On == OnAny && slices.ContainsFunc(r.End, func(t Test) bool {
			return t.Is == AtMost && !t.Not && !t.Unknown && t.Of != Product && t.Of != Difference && t.N/int64(r.Piles) >= move.N-1
		})
	}
	return false
}

// Literal is Answer without the check that it does not matter who wins when a
// player has no move.
func (s *Search) Literal(q Question) ([]int64, error) {
	if !s.beginQuestion(q) {
		return nil, s.err
	}
	blocks := s.needed(q)
	if s.err != nil {
		return nil, s.err
	}
	if q.Report.Fold == Count && q.Report.Pick == All {
		return countStarts(blocks)
	}
	return q.Report.Of(q.Start.values(blocks))
}

// needed finds only as many starts as the report looks at.
func (s *Search) needed(q Question) []Block {
	wanted := int64(q.Report.Wanted())
	find := func(enough int64, backward bool) []Block { return s.find(q.Start, q.Conditions, enough, backward) }
	switch pick := q.Report.Pick; {
	case len(q.Start.Unknowns) == 2 || pick == All || pick == Sole:
		return find(0, false)
	case pick == Least:
		return find(wanted, false)
	case pick == Extremes:
		if greatest := find(1, true); s.err == nil {
			return append(find(1, false), greatest...)
		}
		return nil
	}
	blocks := find(wanted, true)
	if refusal, ok := errors.AsType[*Error](s.err); ok && refusal.Reason == Unbounded && q.Report.Pick == Some {
		s.err = nil
		return find(wanted, false)
	}
	return blocks
}

func countStarts(blocks []Block) ([]int64, error) {
	var count int64
	for _, block := range blocks {
		if block[0].Max == Infinity || block[1].Max == Infinity {
			return nil, &Error{Reason: InfinitelyMany}
		}
		count = add(count, multiply(block[0].size(), block[1].size()))
	}
	return exact(count)
}

func exact(n int64) ([]int64, error) {
	if n == Infinity {
		return nil, &Error{Reason: Overflow}
	}
	return []int64{n}, nil
}

// Of gives the answer for a set of values that fit.
func (r Report) Of(fit Set) ([]int64, error) {
	picked, err := r.Picked(fit)
	if err != nil {
		return nil, err
	}
	switch r.Fold {
	case Count:
		return exact(picked.Count())
	case Sum:
		return exact(picked.sum())
	case Multiply:
		// A product of more numbers than this overflows, unless one is 0.
		product := int64(1)
		for _, n := range picked.Least(64) {
			product = multiply(product, n)
		}
		return exact(product)
	}
	if picked.Count() > MaxListed {
		return nil, &Error{Reason: TooManyValues, Want: MaxListed}
	}
	values := picked.Least(MaxListed)
	if r.Descending {
		slices.Reverse(values)
	}
	return values, nil
}

// Picked gives the values that the report chooses, before it folds them.
func (r Report) Picked(fit Set) (Set, error) {
	wanted, count := r.Wanted(), fit.Count()
	switch {
	case count == 0 && r.Fold != Count:
		return nil, &Error{Reason: NoValues}
	case fit.Infinite() && r.Pick != Least && r.Pick != Some:
		return nil, &Error{Reason: InfinitelyMany}
	case count < int64(wanted) || (r.Pick == Sole && count > int64(wanted)):
		return nil, &Error{Reason: Mismatch, Want: int64(wanted), Got: count}
	case r.Pick == Least || fit.Infinite():
		return SetOf(fit.Least(wanted)...), nil
	case r.Pick == Greatest || r.Pick == Some:
		return SetOf(fit.Greatest(wanted)...), nil
	case r.Pick == Extremes:
		return SetOf(fit[0].Min, fit[len(fit)-1].Max), nil
	}
	return fit, nil
}

func (s Set) sum() int64 {
	var sum int64
	for _, r := range s {
		ends, size := r.Min+r.Max, r.size()
		if size%2 == 0 {
			size /= 2
		} else {
			ends /= 2
		}
		sum = add(sum, multiply(ends, size))
	}
	return sum
}
