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
	steps := []task.Step{{Note: task.Say("stones/tree.tree", task.Args{"Question": t.Question(t.asked.Question), "Forced": forced})}}
	steps = append(steps, t.miss(witnesses)...)
	steps = append(steps, task.Step{Note: paragraphs(task.Say("stones/tree.tree-result", nil), t.conclusion(nil))})
	for _, each := range witnesses {
		steps = append(steps, t.proof(each, task.Note{})...)
	}
	return steps
}

// miss shows why a start next to the answer does not fit, if there is one.
func (t *tutor) miss(witnesses []game.Values) []task.Step {
	values, broken, found := t.nearMiss(witnesses)
	if !found {
		return nil
	}
	broken.Not = !broken.Not
	note := task.Say("stones/tree.miss", task.Args{"Start": wording.Assignment(t.asked.Start, values), "Evidence": t.evidence(values, broken)})
	return []task.Step{{Note: note, Figure: t.strategy(t.asked.Start.At(values), broken)}}
}

// proof shows that a start meets every condition, in as few messages as will do.
func (t *tutor) proof(values game.Values, afterword task.Note) []task.Step {
	p := t.asked.Start.At(values)
	conditions := t.asked.Essential()
	// "Cannot win at once" comes before how the player does win.
	if i := slices.IndexFunc(conditions, func(c game.Condition) bool { return c.Not && c.Plies() == 1 }); i > 0 {
		conditions[0], conditions[i] = conditions[i], conditions[0]
	}
	steps := []task.Step{{Note: task.Say("stones/tree.check", task.Args{"Alone": len(conditions) == 0, "Ending": t.Ending(), "Position": t.Position(p)})}}
	for i, c := range conditions {
		if !t.meets(p, c) {
			t.fail(errUnfit)
		}
		part, figure, last := t.evidence(values, c), t.strategy(p, c), &steps[len(steps)-1]
		if joined := paragraphs(last.Note, part); i > 0 && (bulk(joined) > messageBulk || (figure != nil && last.Figure != nil)) {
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

// choices are the moves to different positions.
func (t *tutor) choices(p game.Position) (steps []game.Step) {
	seen := map[game.Position]bool{}
	for _, step := range t.Steps(p) {
		if !seen[step.To] {
			seen[step.To], steps = true, append(steps, step)
		}
	}
	return steps
}

// sample keeps the first and the last of too many moves.
func sample(steps []game.Step) []game.Step {
	if len(steps) <= mostReplies {
		return steps
	}
	return slices.Concat(steps[:mostReplies/2], steps[len(steps)-mostReplies/2+1:])
}

// winning is the quickest first move that makes a claim of the first player's true.
func (t *tutor) winning(p game.Position, c game.Condition) game.Step {
	if len(c.Without) == 0 {
		best, _, err := t.search.Best(p, c.Moves)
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
