package stones

import (
	"slices"

	"egebot/solvers/stones/game"
)

// evidence shows, by moves that a student can repeat, that a claim about a start
// is true or that it is false. Players are numbered from 0, who moves first.
type evidence struct {
	start game.Position
	// claim is never negated; holds says which way it is shown.
	claim game.Condition
	holds bool
	// opening is the play that all the lines share. For a claim that something
	// may happen it is the whole proof.
	opening []game.Step
	// lines has an entry for each move after the opening, with the reply to it.
	// It is empty where those moves are the claimed winner's last chance.
	lines []line
	// omitted counts the moves, with the same result, that a message has no room for.
	omitted int
}

// line is a move that the prover does not choose, and the prover's reply, if any.
type line struct {
	steps []game.Step
	// left is how many more moves the claimed winner needs, or else may still make.
	left int
}

func (e *evidence) afterOpening() game.Position {
	if len(e.opening) == 0 {
		return e.start
	}
	return e.opening[len(e.opening)-1].To
}

// shorten keeps the first few of too many moves, and the last.
func (e *evidence) shorten(steps []game.Step) []game.Step {
	if e.omitted = max(len(steps)-mostLines, 0); e.omitted == 0 {
		return steps
	}
	return append(steps[:mostLines-1], steps[len(steps)-1])
}

func (l line) end() game.Position { return l.steps[len(l.steps)-1].To }

// prove finds out whether a start meets a condition's claim, and how to show it.
func (c *coach) prove(start game.Position, claim game.Condition) (*evidence, error) {
	claim.Not = false
	holds, err := c.search.Meets(start, claim)
	e := &evidence{start: start, claim: claim, holds: holds}
	switch {
	case err != nil:
	case claim.Claim.Forced():
		err = c.proveForced(e)
	case holds:
		e.opening, err = c.search.Line(start, claim)
	case claim.Plies() == 2:
		for _, step := range e.shorten(distinct(c.Steps(start))) {
			e.lines = append(e.lines, line{steps: []game.Step{step}, left: 1})
		}
	}
	return e, err
}

// proveForced gives the strategy of the winner, or of the one who denies the win.
func (c *coach) proveForced(e *evidence) error {
	prover, left := e.claim.Claim.Player(), e.claim.Moves
	if !e.holds {
		prover = 1 - prover
	}
	without := e.claim.Without
	if prover == 0 {
		step, found, err := c.opening(e)
		if !found || err != nil {
			return err
		}
		e.opening, without = []game.Step{step}, nil
		if e.holds {
			left = oneLess(left)
		}
	}
	if !e.holds {
		if left == 0 || (left == 1 && c.wonByOwnMove()) {
			return nil
		}
		left = oneLess(left)
	}
	for _, step := range e.shorten(distinct(allowed(c.Steps(e.afterOpening()), without))) {
		answered, err := c.answerMove(step, left, e.holds)
		if err != nil {
			return err
		}
		e.lines = append(e.lines, answered)
	}
	return nil
}

// wonByOwnMove reports whether the usual way to win is to end the game. If it is,
// a list of where a player's last move may lead shows well enough that none wins.
func (t *gameTask) wonByOwnMove() bool { return !t.LastLoses && !t.StuckLoses }

func (c *coach) opening(e *evidence) (game.Step, bool, error) {
	if len(e.claim.Without) == 0 {
		return c.choose(e.start, e.claim.Moves, e.holds)
	}
	for _, step := range allowed(c.Steps(e.start), e.claim.Without) {
		if wins, err := c.search.Meets(step.To, game.V(e.claim.Moves-1)); wins || err != nil {
			return step, wins, err
		}
	}
	return game.Step{}, false, nil
}

func (c *coach) answerMove(step game.Step, left int, winning bool) (line, error) {
	answered := line{steps: []game.Step{step}, left: left}
	reply, found, err := c.choose(step.To, left, winning)
	if !found || err != nil {
		return answered, err
	}
	answered.steps = append(answered.steps, reply)
	if winning {
		outcome, err := c.search.Outcome(reply.To, left)
		answered.left = outcome.Moves
		return answered, err
	}
	return answered, nil
}

// mostAlternatives is how many moves are tried in place of one that shows an answer.
const mostAlternatives = 12

// choose gives the prover's move. To win it is the best one. To deny a win in so
// many moves any that does so will serve, and the best tends to land on an answer.
func (c *coach) choose(p game.Position, moves int, winning bool) (game.Step, bool, error) {
	chosen, found, err := c.search.Best(p, moves)
	if winning || !found || err != nil {
		return chosen, found, err
	}
	least := c.answersShown(chosen.To)
	steps := c.Steps(p)
	for _, step := range steps[:min(len(steps), mostAlternatives)] {
		if least == 0 {
			break
		}
		shown := c.answersShown(step.To)
		if _, over := c.Over(step.To); over || shown >= least {
			continue
		}
		loses, err := c.search.Meets(step.To, game.P(moves))
		if err != nil {
			return chosen, true, err
		}
		if !loses {
			chosen, least = step, shown
		}
	}
	return chosen, true, nil
}

// answersShown is 2 if a position shows one of the task's answers, 1 if a list of
// where it leads would, and otherwise 0.
func (c *coach) answersShown(p game.Position) int {
	shows := func(p game.Position) bool {
		return slices.ContainsFunc(c.answers, func(a answer) bool {
			return slices.ContainsFunc(p.Piles[:c.Piles], func(pile int64) bool { return slices.Contains(a.values, pile) })
		})
	}
	switch {
	case shows(p):
		return 2
	case slices.ContainsFunc(c.Steps(p), func(step game.Step) bool { return shows(step.To) }):
		return 1
	}
	return 0
}

func oneLess(moves int) int {
	if moves == game.AnyDepth {
		return moves
	}
	return moves - 1
}

func allowed(steps []game.Step, without []int) []game.Step {
	return slices.DeleteFunc(steps, func(step game.Step) bool { return slices.Contains(without, step.Move) })
}

// distinct keeps the first of the steps that lead to one position.
func distinct(steps []game.Step) []game.Step {
	seen := make(map[game.Position]bool, len(steps))
	return slices.DeleteFunc(steps, func(step game.Step) bool {
		repeated := seen[step.To]
		seen[step.To] = true
		return repeated
	})
}

// objection shows the first of a question's conditions that a start fails. It is
// nil if the start meets them all.
func (c *coach) objection(q game.Question, start game.Position) (*evidence, error) {
	// A win that comes too soon is the plainest fault, and those conditions come last.
	conditions := q.Essential()
	secondWins := func(each game.Condition) bool { return each.Claim == game.SecondWins && !each.Not }
	if slices.ContainsFunc(q.Conditions, secondWins) {
		conditions = append(conditions, game.P(1).Negated())
	}
	for _, condition := range slices.Backward(conditions) {
		met, err := c.search.Meets(start, condition)
		if err != nil {
			return nil, err
		}
		if !met {
			return c.prove(start, condition)
		}
	}
	return nil, nil
}
