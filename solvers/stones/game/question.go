package game

import "slices"

// Question picks the starts that meet all its conditions, and reports on them.
// A position in which the game is already over is never a start.
type Question struct {
	Start      Start
	Conditions []Condition
	Report     Report
}

// Start is a starting position with one or two unknowns in it.
type Start struct {
	// Piles has an entry for each of the game's piles.
	Piles []Linear
	// Unknowns has one entry or two. With two, each is a pile by itself; the
	// report then counts pairs, or else is about the total of the piles.
	Unknowns []Unknown
	// Bound says that the one unknown is the game's bound (see Test.Unknown).
	Bound bool
	// Only narrows the starts further: an even S, or K + S ≤ 29.
	Only []Test
}

// Linear is a pile's size at the start: Plus + Times × the unknown number Of.
// Times is never negative.
type Linear struct {
	Plus, Times int64
	Of          int
}

// Fixed is a pile of n stones.
func Fixed(n int64) Linear { return Linear{Plus: n} }

// Free is a pile whose size is the unknown with this index.
func Free(unknown int) Linear { return Linear{Times: 1, Of: unknown} }

// Unknown is a number to be found, with its stated range. Where the statement
// gives no bounds the range is from 1 to Infinity.
type Unknown struct {
	// Name is its letter, such as "S".
	Name string
	Range
}

// Values give each unknown a value. The second is 0 where there is only one.
type Values [2]int64

// At is the starting position for these values of the unknowns.
func (s Start) At(values Values) Position {
	return s.box(Block{{values[0], values[0]}, {values[1], values[1]}}).least()
}

// AnyDepth, in place of a number of moves, sets no limit on them.
const AnyDepth = -1

// Condition is a claim about a start.
type Condition struct {
	Claim Claim
	// Moves counts the winner's own moves. FirstWins and SecondWins take AnyDepth too.
	Moves int
	// Without lists, by index in Rules.Moves, moves that the first player is not
	// to open with. It is for FirstWins with a number of moves.
	Without []int
	Not     bool
}

// Claim says who wins, and whether against any play.
type Claim int

const (
	// FirstWins is P(k): the first player can force a win in at most k moves.
	FirstWins Claim = iota
	// SecondWins is V(k), the same for the second player.
	SecondWins
	// FirstMayWin says that in some line of play, however poor, the first player
	// ends the game and wins with exactly their k-th move.
	FirstMayWin
	// SecondMayWin is the same for the second player.
	SecondMayWin
)

// P is the condition that the first player can force a win in at most k moves.
func P(k int) Condition { return Condition{Claim: FirstWins, Moves: k} }

// V is the condition that the second player can force a win in at most k moves.
func V(k int) Condition { return Condition{Claim: SecondWins, Moves: k} }

// Unlucky is the condition that after some first move the second player wins at once.
func Unlucky() Condition { return Condition{Claim: SecondMayWin, Moves: 1} }

// Negated gives the opposite condition.
func (c Condition) Negated() Condition {
	c.Not = !c.Not
	return c
}

// Report says what to write down about the values that fit.
type Report struct {
	Pick Pick
	// N is how many values Sole, Least, Greatest and Some take; 0 means 1.
	N    int
	Fold Fold
	// Descending reverses the usual, ascending order.
	Descending bool
	// Unspaced asks for the values with nothing between them.
	Unspaced bool
}

// Pick chooses among the values that fit.
type Pick int

const (
	// All takes every value. A count is All with the fold Count.
	All Pick = iota
	// Sole is "the value" or "two values": exactly N must fit.
	Sole
	Least
	Greatest
	// Extremes takes the least and the greatest.
	Extremes
	// Some is "at least one value": it takes the greatest, but any will do.
	Some
)

// Fold turns the chosen values into the answer.
type Fold int

const (
	List Fold = iota
	Count
	Sum
	Multiply
)

// Wanted is how many values the report picks, or 0 if it takes all there are.
func (r Report) Wanted() int {
	switch r.Pick {
	case All:
		return 0
	case Extremes:
		return 2
	}
	return max(r.N, 1)
}

// Form is one of the usual shapes of a question's conditions.
type Form int

const (
	OtherForm Form = iota
	// FormUnlucky is a win by the second player after a poor first move.
	FormUnlucky
	FormP1
	FormV1
	// FormP2 is P(2) and not P(1); FormV2 is V(2) and not V(1).
	FormP2
	FormV2
)

// Conditions gives a usual form's conditions.
func (f Form) Conditions() []Condition {
	switch f {
	case FormUnlucky:
		return []Condition{Unlucky()}
	case FormP1:
		return []Condition{P(1)}
	case FormV1:
		return []Condition{V(1)}
	case FormP2:
		return []Condition{P(2), P(1).Negated()}
	case FormV2:
		return []Condition{V(2), V(1).Negated()}
	}
	return nil
}

// Form tells the question's shape, whatever the order of its conditions.
func (q Question) Form() Form {
	essential := q.Essential()
	for form := FormUnlucky; form <= FormV2; form++ {
		if slices.EqualFunc(essential, form.Conditions(), Condition.equal) {
			return form
		}
	}
	return OtherForm
}

// Essential gives the conditions without those that follow from another, as
// "not P(1)" does from V(1). The negated ones come last.
func (q Question) Essential() []Condition {
	var kept []Condition
	for _, negated := range []bool{false, true} {
		for _, c := range q.Conditions {
			follows := func(other Condition) bool { return other.implies(c) }
			if c.Not == negated && !slices.ContainsFunc(kept, c.equal) && !slices.ContainsFunc(q.Conditions, follows) {
				kept = append(kept, c)
			}
		}
	}
	return kept
}

func (c Condition) equal(other Condition) bool {
	return c.Claim == other.Claim && c.Moves == other.Moves && c.Not == other.Not && slices.Equal(c.Without, other.Without)
}

// Forced reports whether the claim is of a win against any play.
func (c Claim) Forced() bool { return c == FirstWins || c == SecondWins }

// Player is the winner that the claim is about: 0 moves first, and 1 second.
func (c Claim) Player() int {
	if c == FirstWins || c == FirstMayWin {
		return 0
	}
	return 1
}

// implies reports whether a different condition follows from this one.
func (c Condition) implies(other Condition) bool {
	if !c.Claim.Forced() || !other.Claim.Forced() || len(c.Without)+len(other.Without) > 0 {
		return false
	}
	if c.Claim != other.Claim {
		return !c.Not && other.Not
	}
	if c.Not != other.Not || c.Moves == other.Moves {
		return false
	}
	sooner := other.Moves == AnyDepth || (c.Moves != AnyDepth && c.Moves < other.Moves)
	return sooner != c.Not
}
