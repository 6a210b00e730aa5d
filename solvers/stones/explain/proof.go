package explain

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// mostReplies is how many of a player's moves a message lists.
const mostReplies = 6

// check is the last step of a method: play from a start behind the answer.
func (t *tutor) check() []task.Step {
	witnesses := t.witnesses()
	if len(witnesses) == 0 {
		return t.miss(nil)
	}
	var homework task.Note
	if len(witnesses) > 1 {
		homework = task.Say("stones/tree.check-other", task.Args{"Start": wording.Assignment(t.asked.Start, witnesses[1])})
	}
	return t.proof(witnesses[0], homework)
}

// tree tries single starts: one that just fails, and those of the answer.
func (t *tutor) tree() []task.Step {
	witnesses := t.witnesses()
	forced := slices.ContainsFunc(t.asked.Essential(), func(c game.Condition) bool { return c.Claim.Forced() })
	args := task.Args{"Question": t.Question(t.asked.Question), "Forced": forced, "First": t.Players[0], "Start": ""}
	var figure task.Figure
	if values, _, found := t.nearMiss(witnesses); found {
		args["Start"], figure = wording.Assignment(t.asked.Start, values), t.firstMoves(t.asked.Start.At(values))
	}
	steps := append([]task.Step{{Note: task.Say("stones/tree.tree", args), Figure: figure}}, t.miss(witnesses)...)
	steps = append(steps, task.Step{Note: paragraphs(task.Say("stones/tree.tree-result", nil), t.conclusion(nil))})
	if len(witnesses) == 0 {
		return steps
	}
	return append(steps, t.check()...)
}

// miss shows why a start next to the answer does not fit, if there is one.
func (t *tutor) miss(witnesses []game.Values) []task.Step {
	values, broken, found := t.nearMiss(witnesses)
	if !found {
		return nil
	}
	broken.Not = !broken.Not
	args := task.Args{"Start": wording.Assignment(t.asked.Start, values), "Evidence": t.evidence(values, broken)}
	return []task.Step{{Note: task.Say("stones/tree.miss", args), Figure: t.strategy(t.asked.Start.At(values), broken)}}
}

// proof shows that a start meets every condition, in as few messages as will do.
func (t *tutor) proof(values game.Values, afterword task.Note) []task.Step {
	p := t.asked.Start.At(values)
	conditions := t.asked.Essential()
	// "Cannot win at once" comes before how the player does win.
	if i := slices.IndexFunc(conditions, func(c game.Condition) bool { return c.Not && c.Plies() == 1 }); i > 0 {
		conditions[0], conditions[i] = conditions[i], conditions[0]
	}
	heading := task.Say("stones/tree.check", task.Args{"Alone": len(conditions) == 0, "Ending": t.Ending(), "Position": t.Position(p)})
	steps := []task.Step{{Note: heading}}
	for i, c := range conditions {
		if !t.meets(p, c) {
			t.fail(errUnfit)
		}
		part, last := t.evidence(values, c), &steps[len(steps)-1]
		var figure task.Figure
		if !c.Not || t.asked.Essential()[0].Not {
			// Beside the tree of a win, that of a defence would only distract.
			figure = t.strategy(p, c)
		}
		if joined := paragraphs(last.Note, part); i > 0 && (roughLength(joined) > longMessage || (figure != nil && last.Figure != nil)) {
			steps = append(steps, task.Step{Note: paragraphs(task.Say("stones/tree.check-more", nil), part), Figure: figure})
		} else if last.Note = joined; figure != nil {
			last.Figure = figure
		}
	}
	steps[len(steps)-1].Note = paragraphs(steps[len(steps)-1].Note, afterword)
	return steps
}

// evidence shows by play whether a start meets a condition's claim.
func (t *tutor) evidence(values game.Values, c game.Condition) task.Note {
	where := wording.Assignment(t.asked.Start, values)
	note, err := t.prove(t.asked.Start.At(values), c, where)
	t.fail(err)
	return note
}

// choices are the moves to different positions, other than those that are ruled out.
func (t *tutor) choices(p game.Position, without ...int) (steps []game.Step) {
	seen := map[game.Position]bool{}
	for _, step := range t.Steps(p) {
		if !seen[step.To] && !slices.Contains(without, step.Move) {
			seen[step.To], steps = true, append(steps, step)
		}
	}
	return steps
}

// firstAndLast keeps the first few and the last of too many moves.
func firstAndLast(steps []game.Step) []game.Step {
	if len(steps) <= mostReplies {
		return steps
	}
	return slices.Concat(steps[:mostReplies-2], steps[len(steps)-1:])
}

// rightMove is the move that makes a condition true: the quickest way to a win of
// the mover's, or a defence against one of the opponent's.
func (t *tutor) rightMove(p game.Position, c game.Condition) game.Step {
	if len(c.Without) == 0 {
		best, _, err := t.choose(p, c.Moves, !c.Not)
		t.fail(err)
		return best
	}
	for _, step := range t.Steps(p) {
		if !slices.Contains(c.Without, step.Move) && t.meets(step.To, afterMove(c)) {
			return step
		}
	}
	t.fail(errUnfit)
	return game.Step{}
}

func (t *tutor) line(p game.Position, c game.Condition) []game.Step {
	line, err := t.search.Line(p, c)
	t.fail(err)
	return line
}
