package game

import (
	"fmt"
	"slices"
)

// The limits of the model and of its search.
const (
	// MaxNumber bounds every number in the rules, and every start.
	MaxNumber = 1_000_000_000_000_000
	// MaxMoves bounds Rules.Moves.
	MaxMoves = 50
	// MaxChoices bounds the moves that one position may offer.
	MaxChoices = 2000
	// MaxDepth bounds the number of moves that a question names.
	MaxDepth = 20
	// MaxWork bounds the moves tried for one question.
	MaxWork = 30_000_000
	// HelpWork bounds the moves tried for one piece of help: a ladder of hints, a
	// verdict, one method of explaining, a program or a move in a match.
	HelpWork = 8_000_000
	// MaxPositions bounds the positions, or runs of starts, kept in memory.
	MaxPositions = 200_000
	// MaxListed bounds the values in one answer.
	MaxListed = 200
)

// Reason is why a question has no answer.
type Reason int

const (
	// Malformed rules or questions break what their types' comments ask for.
	Malformed Reason = iota
	// These name a limit, which is in Error.Want.
	NumberTooBig
	TooManyMoves
	TooDeep
	TooMuchWork
	TooManyPositions
	TooManyValues
	// Overflow is a pile or an answer too great to compute exactly.
	Overflow
	// Unbounded means that nothing can be proved of all the great values of an unknown.
	Unbounded
	// NoValues fit, or InfinitelyMany do.
	NoValues
	InfinitelyMany
	// Mismatch means that Error.Want values are asked for and Error.Got fit.
	Mismatch
	// Stuck means that the answer depends on who wins when a player has no move.
	Stuck
)

// Error is the search's refusal. Its only other errors are its context's.
type Error struct {
	Reason    Reason
	Want, Got int64
}

func (e *Error) Error() string {
	return fmt.Sprintf("game: no answer for reason %d (want %d, got %d)", e.Reason, e.Want, e.Got)
}

// Validate checks the rules. Their other methods are only for valid rules.
func (r *Rules) Validate() error {
	if len(r.Moves) > MaxMoves {
		return &Error{Reason: TooManyMoves, Want: MaxMoves}
	}
	if r.Piles < 1 || r.Piles > MaxPiles || len(r.Moves) == 0 || (len(r.End) == 0 && (!r.StuckLoses || !r.LastAlwaysWins())) {
		return &Error{Reason: Malformed}
	}
	tests := slices.Concat(r.End, r.WinIf)
	for _, move := range r.Moves {
		switch {
		case max(move.N, move.UpTo, move.Den, move.Then, -move.Then) > MaxNumber:
			return &Error{Reason: NumberTooBig, Want: MaxNumber}
		case !move.sound(r.Piles):
			return &Error{Reason: Malformed}
		case move.UpTo-move.N >= MaxChoices:
			return &Error{Reason: TooManyMoves, Want: MaxChoices}
		}
		tests = append(append(tests, move.If...), move.Result...)
	}
	return r.validateTests(tests)
}

func (m Move) sound(piles int) bool {
	ranged := m.UpTo > m.N
	switch {
	case m.On >= OnFirst && m.On <= OnThird && int(m.On-OnFirst) >= piles:
		return false
	case m.On == OnAll && (ranged || m.Op > Scale):
		return false
	case m.Op == Scale:
		return m.N >= 1 && m.Den >= 1 && !ranged
	case m.Op == TimesThen:
		return m.N >= 2 && m.Then != 0 && !ranged
	case m.Op == AddOther:
		return piles == 2
	case m.Op == Add || m.Op == Subtract || m.Op == AnyMultiple:
		return m.N >= 1
	}
	return true
}

func (r *Rules) validateTests(tests []Test) error {
	for _, t := range tests {
		switch {
		case max(t.N, -t.N) > MaxNumber:
			return &Error{Reason: NumberTooBig, Want: MaxNumber}
		case t.Of >= FirstPile && t.Of <= ThirdPile && int(t.Of-FirstPile) >= r.Piles,
			t.Of == Difference && r.Piles == 1,
			t.Is == Multiple && (t.Rem < 0 || t.Rem >= t.N),
			t.Unknown && t.Is > Exactly:
			return &Error{Reason: Malformed}
		}
	}
	return nil
}

// ValidateQuestion checks a question against valid rules.
func (r *Rules) ValidateQuestion(q Question) error {
	for _, c := range q.Conditions {
		switch {
		case c.Moves > MaxDepth:
			return &Error{Reason: TooDeep, Want: MaxDepth}
		case c.Moves < AnyDepth, c.Moves < 1 && !c.Claim.Forced(),
			len(c.Without) > 0 && (c.Claim != FirstWins || c.Moves == AnyDepth):
			return &Error{Reason: Malformed}
		}
	}
	if q.Report.N > MaxListed {
		return &Error{Reason: TooManyValues, Want: MaxListed}
	}
	return r.validateStart(q.Start)
}

func (r *Rules) validateStart(s Start) error {
	unknownBound := slices.ContainsFunc(r.End, func(t Test) bool { return t.Unknown })
	if len(s.Piles) != r.Piles || len(s.Unknowns) < 1 || len(s.Unknowns) > 2 || s.Bound != unknownBound {
		return &Error{Reason: Malformed}
	}
	var uses [2]int64
	for _, pile := range s.Piles {
		switch {
		case max(pile.Plus, pile.Times) > MaxNumber:
			return &Error{Reason: NumberTooBig, Want: MaxNumber}
		case pile.Times < 0 || pile.Plus < -MaxNumber || pile.Of < 0 || pile.Of >= len(s.Unknowns),
			add(multiply(s.Unknowns[pile.Of].Min, pile.Times), pile.Plus) < 0:
			return &Error{Reason: Malformed}
		}
		uses[pile.Of] += pile.Times
	}
	for _, unknown := range s.Unknowns {
		switch {
		case unknown.Min > MaxNumber || (unknown.Max > MaxNumber && unknown.Max != Infinity):
			return &Error{Reason: NumberTooBig, Want: MaxNumber}
		case unknown.Min < 0 || unknown.Min > unknown.Max:
			return &Error{Reason: Malformed}
		}
	}
	if (len(s.Unknowns) == 2 && (uses != [2]int64{1, 1} || s.Bound)) || (uses[0] == 0 && !s.Bound) {
		return &Error{Reason: Malformed}
	}
	return r.validateTests(s.Only)
}
