// Package game is the one model of a stone game. Rules and questions are plain
// data, and everything else is computed from them. It holds no Russian.
package game

// MaxPiles is the most piles that a game may have.
const MaxPiles = 3

// Rules say how a game is played. The start belongs to a Question.
type Rules struct {
	// Piles is how many there are, from 1 to MaxPiles.
	Piles int
	Moves []Move
	Ban   Ban
	// MustChange forbids a move, other than Pass, that leaves the piles as they
	// were, such as halving 1 and rounding up.
	MustChange bool

	// End lists tests, any one of which ends the game.
	End []Test
	// The last mover wins if every test of WinIf holds, and loses otherwise. An
	// overshoot rule is Total AtMost M; a parity rule is Total Multiple 2.
	WinIf []Test
	// LastLoses turns that result round.
	LastLoses bool
	// LosingMoveCounts makes a last move that loses count as a move by the winner.
	LosingMoveCounts bool
	// StuckLoses says that a player with no move loses. Without it such a game
	// has no winner, and an answer that depends on the matter is refused.
	StuckLoses bool
}

// Ban forbids repeating a move: the same entry of Rules.Moves, on any pile.
type Ban int

const (
	NoBan Ban = iota
	// BanOpponents forbids the move that the opponent has just made.
	BanOpponents
	// BanOwn forbids the player's own previous move.
	BanOwn
	// BanBoth forbids both.
	BanBoth
)

// Move is one kind of move. "Divide if it divides, otherwise subtract" is two
// moves with opposite guards. So is a step towards a target.
type Move struct {
	Op Op
	// N is the amount or the multiplier; see Op.
	N int64
	// UpTo, if above N, lets Add and Subtract use any amount from N to UpTo.
	UpTo int64
	// Den and Round are for Scale. Den is at least 1.
	Den   int64
	Round Rounding
	// Then is for TimesThen.
	Then int64

	On Target
	By Player
	// If must all hold before the move, and Result after it.
	If, Result []Test
}

// Op is what a move does to a pile.
type Op int

const (
	// Add adds N.
	Add Op = iota
	// Subtract takes N away, from a pile that has as many.
	Subtract
	// Scale multiplies by N/Den: 2/1 doubles, 1/4 divides by four, 3/2 is
	// "times 1.5", and 1/3 takes two thirds away.
	Scale
	// Square multiplies the pile by itself.
	Square
	// AddOther adds as many as there are in the other of two piles.
	AddOther
	// AddUpToOwn adds any amount from 1 to the pile's own size.
	AddUpToOwn
	// AnyMultiple multiplies by any whole number that adds from 1 to N stones.
	AnyMultiple
	// Pass changes nothing. It can be used once in a game, by either player.
	Pass
	// TimesThen multiplies by N and then adds Then, or takes it away if it is negative.
	TimesThen
)

// Player says who may make a move.
type Player int

const (
	Both Player = iota
	First
	Second
)

// Rounding says what Scale does when the result is not whole.
type Rounding int

const (
	// Exact does not allow the move then, so "if it divides" needs no guard.
	Exact Rounding = iota
	Down
	Up
)

// Target says which pile a move may change.
type Target int

const (
	// OnAny is one pile of the mover's choice.
	OnAny Target = iota
	OnFirst
	OnSecond
	OnThird
	// OnSmaller and OnBigger allow any of the piles that tie. To forbid the move
	// on a tie, guard it with EqualPiles().Negated().
	OnSmaller
	OnBigger
	// OnAll changes every pile at once. It goes with a single amount or Scale.
	OnAll
)

// Plus is the move that adds n to any pile.
func Plus(n int64) Move { return Move{Op: Add, N: n} }

// Minus is the move that takes n from any pile.
func Minus(n int64) Move { return Move{Op: Subtract, N: n} }

// Times is the move that multiplies any pile by n.
func Times(n int64) Move { return Move{Op: Scale, N: n, Den: 1} }

// Divide is the move that divides any pile by n.
func Divide(n int64, round Rounding) Move { return Move{Op: Scale, N: 1, Den: n, Round: round} }

// Shrinks reports whether the move takes away or divides.
func (m Move) Shrinks() bool { return m.Op == Subtract || m.Op == Scale && m.N < m.Den }

// Test is a statement about a position: a guard, an end, a rule on who wins.
type Test struct {
	Of Measure
	Is Relation
	N  int64
	// Rem is the remainder for Multiple.
	Rem int64
	// Unknown adds the unknown bound to N: "at least the bound" has N = 0, and
	// "more than the bound" N = 1. It goes with AtLeast, AtMost and Exactly.
	Unknown bool
	// Not negates the whole test.
	Not bool
}

// Measure is the number that a test looks at.
type Measure int

const (
	// Pile is the pile that a move changes. Outside a move it means Total.
	Pile Measure = iota
	Total
	Product
	// SomePile holds if the relation does for at least one pile, EveryPile if for all.
	SomePile
	EveryPile
	FirstPile
	SecondPile
	ThirdPile
	// Difference is the biggest pile less the smallest.
	Difference
)

// Relation compares a measure with a test's N.
type Relation int

const (
	// AtLeast and AtMost include N: "more than 45" is AtLeast 46.
	AtLeast Relation = iota
	AtMost
	Exactly
	// Multiple leaves Rem when divided by N: even is N = 2, and "ends in 7" is
	// N = 10, Rem = 7.
	Multiple
	Prime
)

// EqualPiles holds when all the piles are the same size.
func EqualPiles() Test { return Test{Of: Difference, Is: Exactly} }

// Negated gives the opposite test.
func (t Test) Negated() Test {
	t.Not = !t.Not
	return t
}

// Position is all that the rest of a game depends on. It can be a map's key.
type Position struct {
	// Piles beyond Rules.Piles are 0.
	Piles [MaxPiles]int64
	// Bound is the value of an unknown bound, or 0.
	Bound int64
	Memory
}

// Memory is what the rules remember of earlier moves. It is zero at the start,
// and stays so unless the rules say that they Remember.
type Memory struct {
	// Last is the opponent's move, and BeforeLast the mover's own before it, each
	// as its index in Rules.Moves plus one.
	Last, BeforeLast uint8
	Passed           bool
	// SecondToMove is kept only where the players have different moves.
	SecondToMove bool
}

// At is the position with these piles and no history.
func At(piles ...int64) Position {
	var p Position
	copy(p.Piles[:], piles)
	return p
}

// Total is the number of stones in all the piles.
func (p Position) Total() int64 { return p.Piles[0] + p.Piles[1] + p.Piles[2] }

// Step is a move as it is made in one position.
type Step struct {
	// Move is an index into Rules.Moves.
	Move int
	// Pile is the one changed, from 0. It is 0 for OnAll and Pass.
	Pile     int
	From, To Position
}

// Result is how a game ends with best play, for the player to move.
type Result int

const (
	// Open means that neither player can force a win in the moves looked at.
	Open Result = iota
	Win
	Loss
)

// Outcome is a position's worth to the player who is to move in it. The winner
// hurries and the loser holds out.
type Outcome struct {
	Result Result
	// Moves counts the winner's own moves: W1 is {Win, 1}, L2 is {Loss, 2}. A game
	// that the opponent has just won is {Loss, 0}.
	Moves int
}
