package stones

import (
	"cmp"
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// mostLines is how many lines of play, or positions in a list, fit a message.
const mostLines = 6

// narrate puts evidence into words: what is so, and then the moves that show it.
func (c *coach) narrate(e *evidence, where string) task.Note {
	winner := e.claim.Claim.Player()
	stated := e.claim
	stated.Not = !e.holds
	parts := []task.Note{task.Say("stones/proof.fact", task.Args{"Where": where, "Fact": c.Condition(stated)})}
	at, mover := e.afterOpening(), len(e.opening)%2
	_, over := c.Over(at)
	// A claim about the very first move has just named the one who makes it.
	named := e.claim.Plies() == 1
	for i, step := range e.opening {
		parts = append(parts, task.Say("stones/proof.opening", task.Args{
			"Player": c.Players[i%2], "Replies": i > 0, "Sign": c.Sign(step), "From": c.Position(step.From), "To": c.Position(step.To),
			"Named": named, "Wins": c.wins(step),
		}))
	}
	switch {
	case len(e.lines) > 0:
		parts = append(parts, c.narrateLines(e, mover))
	case len(e.opening) > 0 && c.wins(e.opening[len(e.opening)-1]):
	case over || len(c.Steps(at)) == 0:
		parts = append(parts, sentence(c.result(at, mover)))
	case !e.claim.Claim.Forced():
		parts = append(parts, task.Say("stones/proof.no-line", task.Args{"Plies": e.claim.Plies(), "Winner": c.Players[winner]}))
	case e.claim.Moves == 0:
		parts = append(parts, sentence(task.Say("stones/proof.goes-on", nil)))
	default:
		parts = append(parts, sentence(c.fallsShort(allowed(c.Steps(at), e.claim.Without), winner, named)))
	}
	return task.Say("stones/proof.parts", task.Args{"Parts": parts})
}

// wins reports whether a step ends the game in favour of the one who makes it.
func (t *gameTask) wins(step game.Step) bool {
	outcome, over := t.Over(step.To)
	return over && outcome.Result == game.Loss
}

func sentence(clause task.Note) task.Note {
	return task.Say("stones/proof.sentence", task.Args{"Clause": clause})
}

func (c *coach) narrateLines(e *evidence, mover int) task.Note {
	lines := make([]task.Note, len(e.lines))
	for i, each := range e.lines {
		last, answered := each.steps[len(each.steps)-1], len(each.steps) > 1
		args := task.Args{"Move": c.Arrow(each.steps[0]), "Answered": answered, "Player": c.Players[1-mover], "Reply": c.Arrow(last)}
		if answered && c.wins(last) {
			lines[i] = task.Say("stones/proof.line-won", args)
			continue
		}
		args["Then"] = c.lineOutcome(e, each, (mover+len(each.steps))%2)
		lines[i] = task.Say("stones/proof.line", args)
	}
	return task.Say("stones/proof.lines", task.Args{
		"Mover": c.Players[mover], "From": c.Position(e.afterOpening()), "Lines": lines, "More": e.omitted,
		"Banned": e.afterOpening().Last != 0,
	})
}

// lineOutcome is a clause on how things stand at the end of a line.
func (c *coach) lineOutcome(e *evidence, l line, mover int) task.Note {
	winner, steps := e.claim.Claim.Player(), c.Steps(l.end())
	args := task.Args{"Winner": c.Players[winner], "Loser": c.Players[1-winner], "Moves": l.left}
	switch {
	case len(steps) == 0:
		return c.result(l.end(), mover)
	case e.holds && l.left == 0:
		return task.Say("stones/proof.only-losing-moves", args)
	case e.holds:
		return task.Say("stones/proof.wins-later", args)
	case l.left == game.AnyDepth:
		return task.Say("stones/proof.never-wins", args)
	case l.left == 0:
		return task.Say("stones/proof.goes-on", nil)
	case l.left == 1 && (!e.claim.Claim.Forced() || c.wonByOwnMove()):
		return c.fallsShort(steps, winner, false)
	}
	return task.Say("stones/proof.too-slow", args)
}

// result is a clause for a position with no moves, in which mover would be next.
func (t *gameTask) result(p game.Position, mover int) task.Note {
	outcome, over := t.Over(p)
	args := task.Args{"Last": t.Players[1-mover], "Next": t.Players[mover], "Loses": t.StuckLoses}
	switch {
	case !over:
		return task.Say("stones/proof.stuck", args)
	case outcome.Result == game.Loss:
		return task.Say("stones/proof.last-won", args)
	}
	return task.Say("stones/proof.last-lost", args)
}

// goal gives the one number that a plain game's players race to, if there is one.
func (t *gameTask) goal() (game.Test, bool) {
	if len(t.End) != 1 || !t.LastAlwaysWins() {
		return game.Test{}, false
	}
	end := t.End[0]
	if t.Piles == 1 || end.Of == game.Pile {
		end.Of = game.Total
	}
	return end, end.Is <= game.AtMost && !end.Not && (end.Of == game.Total || end.Of == game.Product)
}

// nearest gives the step that comes nearest to the goal, and the number it reaches.
func (t *gameTask) nearest(steps []game.Step, goal game.Test) (game.Step, int64) {
	reached := func(step game.Step) int64 { return t.Measure(goal.Of, step.To) }
	compare := func(a, b game.Step) int { return cmp.Compare(reached(a), reached(b)) }
	best := slices.MaxFunc(steps, compare)
	if goal.Is == game.AtMost {
		best = slices.MinFunc(steps, compare)
	}
	return best, reached(best)
}

// fallsShort is a clause that shows that none of a player's steps wins.
func (t *gameTask) fallsShort(steps []game.Step, player int, named bool) task.Note {
	steps = distinct(steps)
	goal, plain := t.goal()
	args := task.Args{"Player": t.Players[player], "Named": named, "Options": t.destinations(steps), "More": len(steps) > mostLines}
	switch {
	case len(steps) == 0:
		return task.Say("stones/proof.no-other-move", args)
	case !plain:
		return task.Say("stones/proof.none-wins", args)
	}
	if args["Goal"], args["Grows"] = goal.N, goal.Is == game.AtLeast; goal.Unknown {
		args["Goal"] = goal.N + steps[0].From.Bound
	}
	if t.Piles == 1 && len(steps) <= mostLines {
		return task.Say("stones/proof.all-short", args)
	}
	delete(args, "Options") // or they would count towards the length of a step
	best, reached := t.nearest(steps, goal)
	args["Best"], args["Reached"], args["Piles"], args["Product"] = t.Position(best.To), reached, t.Piles, goal.Of == game.Product
	return task.Say("stones/proof.best-short", args)
}

// destinations writes where the first few steps lead, without repeats. It marks
// those that end the game and yet lose, which look like wins.
func (t *gameTask) destinations(steps []game.Step) (written []task.Note) {
	var seen []string
	for _, step := range steps {
		if to := t.Position(step.To); len(seen) < mostLines && !slices.Contains(seen, to) {
			outcome, over := t.Over(step.To)
			seen = append(seen, to)
			written = append(written, task.Say("stones/proof.option", task.Args{
				"Position": to, "Loses": over && outcome.Result == game.Win,
			}))
		}
	}
	return written
}
