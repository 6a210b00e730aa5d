package game

import (
	"context"
	"slices"
)

// Search solves one game. Each call may try Budget moves. It is used by one
// goroutine at a time.
type Search struct {
	// Budget is MaxWork unless it is changed.
	Budget int64

	ctx   context.Context
	rules Rules
	// leastAmounts is nil unless some move is searched in bundles.
	leastAmounts *Rules
	// allowance, if there is one, limits the work of all calls together.
	allowance *Allowance
	// invalid is the rules' own fault, and err the first one of the current call.
	invalid, err error
	work         int64
	// stack holds the branches of every box on the line being searched.
	stack []branch
	// costly keeps the results that took long to find.
	costly map[goal]truth
	// wide is set once a box has had so many branches that every result is costly.
	wide bool
	// solved keeps the positions that are solved to the end.
	solved map[Position]verdict
	// movableFrom is a size from which a pile is sure to allow some move, or Infinity.
	movableFrom int64
}

// goal is a box in which the player to move is to win within so many moves.
type goal struct {
	box
	moves int
}

const (
	// worthKeeping is the work above which a result is worth a place in a map.
	worthKeeping = 256
	manyBranches = 16
	// pollEvery is how much work is done between looks at the context.
	pollEvery = 1 << 14
)

// NewSearch begins a search, which stops when the context is done.
func NewSearch(ctx context.Context, rules Rules) *Search {
	s := &Search{Budget: MaxWork, ctx: ctx, rules: rules, invalid: rules.Validate(), movableFrom: Infinity}
	s.stack = make([]branch, 0, 32)
	if s.invalid == nil {
		s.movableFrom, s.leastAmounts = rules.movableFrom(), rules.leastAmounts()
	}
	return s
}

// movable is yes if a box has a move everywhere, though no single move need suit all of it.
func (s *Search) movable(b *box) truth {
	return truthOf(max(b.piles[0].Min, b.piles[1].Min, b.piles[2].Min) >= s.movableFrom)
}

// begin starts a call, and reports whether it may go on.
func (s *Search) begin() bool {
	s.work, s.err = 0, s.invalid
	s.fail(s.ctx.Err())
	s.spend(1)
	return s.err == nil
}

func (s *Search) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *Search) spend(work int) {
	before := s.work
	s.work += int64(work)
	if (s.allowance != nil && !s.allowance.Spend(int64(work))) || s.work > s.Budget {
		s.fail(&Error{Reason: TooMuchWork, Want: s.Budget})
	} else if before/pollEvery != s.work/pollEvery {
		s.fail(s.ctx.Err())
	}
}

// push puts a box's branches on the stack, and pop takes them off.
func (s *Search) push(b *box) []branch {
	first := len(s.stack)
	s.stack = s.rules.branches(s.stack, b)
	return s.pushed(first, len(s.stack)-first)
}

// pushed accounts for the branches from first on, which stand for so many choices.
func (s *Search) pushed(first, choices int) []branch {
	branches := s.stack[first:]
	s.spend(len(branches) + 1)
	s.wide = s.wide || len(branches) > manyBranches
	if choices > MaxChoices {
		s.fail(&Error{Reason: TooManyMoves, Want: MaxChoices})
	}
	return branches
}

func (s *Search) pop(branches []branch) { s.stack = s.stack[:len(s.stack)-len(branches)] }

// either joins what holds where the game is over with what holds where it goes on.
func either(over, ended, going truth) truth {
	if over == no || ended == going {
		return going
	}
	return maybe
}

// wins says whether the player to move can force a win in at most k moves,
// opening with none of the moves in without.
func (s *Search) wins(b *box, k int, without []int) truth {
	over, lastWon := s.rules.ending(b)
	ended := min(lastWon.not(), truthOf(k > 0 || !s.rules.LosingMoveCounts))
	switch {
	case over == yes:
		return ended
	case k == 0:
		return either(over, ended, no)
	case s.err != nil:
		return maybe
	}
	keep := (k > 1 || s.wide) && without == nil
	if keep && s.costly != nil {
		if known, ok := s.costly[goal{*b, k}]; ok {
			s.spend(1)
			return known
		}
	}
	began, going := s.work, no
	branches := s.pushBundles(b)
	for i := 0; i < len(branches) && going != yes; i++ {
		each := &branches[i]
		if slices.Contains(without, int(each.move)) {
			continue
		}
		works := maybe
		if !each.halveUntried(b, 2*k-2) {
			works = min(each.legal, s.loses(&each.to, k-1))
		}
		if works == maybe && each.worthHalving(b) {
			branches = s.halve(b, branches, *each)
		} else {
			going = max(going, works)
		}
	}
	s.pop(branches)
	result := either(over, ended, going)
	if keep && (s.wide || s.work-began > worthKeeping) && s.err == nil {
		if s.costly == nil || len(s.costly) >= MaxPositions/4 {
			s.costly = map[goal]truth{}
		}
		s.costly[goal{*b, k}] = result
	}
	return result
}

// loses says whether the opponent of the player to move can force a win in at most k moves.
func (s *Search) loses(b *box, k int) truth {
	over, lastWon := s.rules.ending(b)
	switch {
	case over == yes:
		return lastWon
	case k == 0 && s.rules.LastAlwaysWins() && !s.rules.StuckLoses:
		return either(over, lastWon, no)
	case s.err != nil:
		return maybe
	}
	every, some, movable := yes, no, s.movable(b)
	branches := s.pushBundles(b)
	for i := 0; i < len(branches) && every != no; i++ {
		each := &branches[i]
		answered := maybe
		if !each.halveUntried(b, 2*k-1) {
			answered = s.wins(&each.to, k, nil)
		}
		if (answered == maybe || each.legal == maybe) && each.worthHalving(b) {
			branches = s.halve(b, branches, *each)
			continue
		}
		every = min(every, max(each.legal.not(), answered))
		some = max(some, min(each.legal, answered))
		movable = max(movable, each.legal)
	}
	s.pop(branches)
	if s.rules.StuckLoses {
		some = max(some, movable.not())
	}
	return either(over, lastWon, min(every, some))
}

// mayWin says whether some line of exactly so many moves, by both players, ends
// in a win for the one who makes the last of them.
func (s *Search) mayWin(b *box, plies int) truth {
	over, lastWon := s.rules.ending(b)
	ended := lastWon
	if plies > 0 {
		ended = min(lastWon.not(), truthOf(plies == 1 && s.rules.LosingMoveCounts))
	}
	switch {
	case over == yes:
		return ended
	case plies == 0 && !s.rules.StuckLoses:
		return either(over, ended, no)
	case s.err != nil:
		return maybe
	}
	going, movable := no, s.movable(b)
	branches := s.pushBundles(b)
	for i := 0; i < len(branches) && going != yes; i++ {
		each := &branches[i]
		if movable = max(movable, each.legal); plies == 0 {
			continue
		}
		if works := min(each.legal, s.mayWin(&each.to, plies-1)); works == maybe && each.worthHalving(b) {
			branches = s.halve(b, branches, *each)
		} else {
			going = max(going, works)
		}
	}
	s.pop(branches)
	if plies == 0 {
		going = movable.not()
	}
	return either(over, ended, going)
}

func (s *Search) claim(c Condition, b *box) truth {
	var result truth
	switch {
	case c.Moves == AnyDepth:
		result = maybe
		if p := b.least(); boxOf(p) == *b {
			result = truthOf(s.solve(p).result == [...]Result{Win, Loss}[c.Claim.Player()])
		}
	case c.Claim == FirstWins:
		result = s.wins(b, c.Moves, c.Without)
	case c.Claim == SecondWins:
		result = s.loses(b, c.Moves)
	default:
		result = s.mayWin(b, c.Plies())
	}
	if c.Not {
		return result.not()
	}
	return result
}

// Plies is the number, among both players' moves, of the winner's last.
func (c Condition) Plies() int { return 2*c.Moves - 1 + c.Claim.Player() }

// sure takes a result for a single position, where only overflow leaves doubt.
func (s *Search) sure(t truth) bool {
	if t == maybe {
		s.fail(&Error{Reason: Overflow})
	}
	return t == yes
}

// Meets reports whether a condition holds with the first player to move in a position.
func (s *Search) Meets(p Position, c Condition) (bool, error) {
	b := boxOf(p)
	met := s.begin() && s.sure(s.claim(c, &b))
	return met, s.err
}

// Outcome solves a position, looking at wins in at most depth of the winner's
// moves. With AnyDepth, Open means a draw: an endless game, or one that sticks.
func (s *Search) Outcome(p Position, depth int) (Outcome, error) {
	if !s.begin() {
		return Outcome{}, s.err
	}
	outcome := s.outcome(p, depth)
	return outcome, s.err
}

func (s *Search) outcome(p Position, depth int) Outcome {
	if depth == AnyDepth {
		return s.solve(p).outcome()
	}
	if outcome, over := s.rules.Over(p); over {
		return outcome
	}
	b := boxOf(p)
	for k := 0; k <= depth && s.err == nil; k++ {
		if s.sure(s.wins(&b, k, nil)) {
			return Outcome{Win, k}
		}
		if s.sure(s.loses(&b, k)) {
			return Outcome{Loss, k}
		}
	}
	return Outcome{}
}

// Best gives the move that wins soonest, or else avoids a loss, or else holds
// out longest, as far as depth shows. There is none if the player has no move.
func (s *Search) Best(p Position, depth int) (best Step, found bool, err error) {
	if !s.begin() {
		return Step{}, false, s.err
	}
	steps := s.rules.Steps(p)
	s.spend(stepWork * len(steps))
	enough := far
	if len(steps) > manyBranches && depth != AnyDepth {
		depth, enough = s.bestPossible(p, depth)
	}
	bestScore := 0
	for _, step := range steps {
		if score := s.score(step, depth); !found || score > bestScore {
			best, bestScore, found = step, score, true
		}
		if bestScore >= enough || s.err != nil {
			break
		}
	}
	return best, found, s.err
}

// bestPossible gives the depth that shows a position's best move, and its score,
// so that the rest of a long list of moves need not be looked at.
func (s *Search) bestPossible(p Position, depth int) (needed, score int) {
	switch outcome := s.outcome(p, depth); {
	case outcome.Result == Open:
		return depth, 0
	case outcome.Result == Loss:
		return outcome.Moves, 2*outcome.Moves + 1 - far
	case outcome.Moves <= 1:
		return 0, far
	default:
		return outcome.Moves - 1, far - (2*outcome.Moves - 1)
	}
}

// far is the score of a move that wins at once.
const far = 1 << 30

// score ranks a step for the player who makes it. Ending the game comes before
// leaving the opponent only losing moves, and suicide after everything.
func (s *Search) score(step Step, depth int) int {
	s.spend(1)
	after := s.outcome(step.To, depth)
	length := 2*after.Moves + 1
	if _, over := s.rules.Over(step.To); over {
		length = 0
	}
	switch after.Result {
	case Loss:
		return far - length
	case Win:
		return length - far
	}
	return 0
}

// Line gives a line of play that shows a FirstMayWin or SecondMayWin claim to be
// true of a position, or nil if it is false.
func (s *Search) Line(p Position, c Condition) ([]Step, error) {
	var line []Step
	for left, ok := c.Plies(), s.begin(); ok && left > 0; left-- {
		steps := s.rules.Steps(p)
		s.spend(stepWork * len(steps))
		i := slices.IndexFunc(steps, func(step Step) bool {
			b := boxOf(step.To)
			return s.sure(s.mayWin(&b, left-1))
		})
		if i < 0 {
			break
		}
		line, p = append(line, steps[i]), steps[i].To
	}
	return line, s.err
}
