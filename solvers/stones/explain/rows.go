package explain

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// otherRows are the starts that a first move makes by changing a known pile.
func (t *tutor) otherRows(start game.Start) (rows []*row) {
	for _, o := range t.options() {
		next := t.after(formOf(start), o)
		if next == nil || start.Piles[o.pile].Times > 0 || t.Remember() {
			continue
		}
		other := start
		other.Piles = slices.Clone(start.Piles)
		other.Piles[o.pile] = next[o.pile].Linear
		same := func(r *row) bool { return slices.Equal(r.start.Piles, other.Piles) }
		seen := slices.Equal(other.Piles, start.Piles) || slices.ContainsFunc(rows, same)
		if !seen && len(t.leading(start, t.allowed(start), o)) > 0 {
			rows = append(rows, t.newRow(other))
		}
	}
	return rows
}

// otherCases works, in the other rows, the level from which this one is found.
func (t *tutor) otherCases(own *row, others []*row, o game.Outcome) (steps []task.Step) {
	if len(others) == 0 || (o != winInTwo && o != lossInTwo) {
		return nil
	}
	if o == lossInTwo {
		steps = append(steps, task.Step{Note: t.furtherRow(others)})
	}
	for _, other := range others {
		var step task.Step
		if o == winInTwo {
			step.Note = task.Say("stones/levels.other-case", t.lossesInOne(other.start))
		} else {
			step.Note = t.winsInTwo(other.start)
			t.sketch = sketch{}
		}
		if t.markUpTo(other, preceding(o)); t.err == nil {
			step.Figure = t.table(append([]*row{own}, others...), other, other.newest())
		}
		steps = append(steps, step)
	}
	return steps
}

// furtherRow shows how the losses in one are found in a row that only a second
// move reaches, if possible in one that has some.
func (t *tutor) furtherRow(others []*row) task.Note {
	example := others[0].start
	for _, other := range slices.Backward(others) {
		for _, further := range t.otherRows(other.start) {
			if len(t.among(further.start, further.live, game.V(1))) > 0 {
				example = further.start
			}
		}
	}
	args := t.lossesInOne(example)
	args["Second"] = t.Players[1]
	return task.Say("stones/levels.further-row", args)
}

// winsInTwo finds them in another row, move by move.
func (t *tutor) winsInTwo(start game.Start) task.Note {
	r := t.newRow(start)
	t.markUpTo(r, winInOne)
	wins := r.newest()
	t.markUpTo(r, preceding(winInTwo))
	open := r.open
	t.markUpTo(r, winInTwo)
	return task.Say("stones/levels.other-wins", task.Args{
		"First": t.Players[0], "Second": t.Players[1], "Form": wording.StartForm(start), "HasWins": len(wins) > 0,
		"Wins":  t.fewValues(wins),
		"Lines": t.byMove(start, open, r.newest(), claimOf(winInTwo)), "Count": r.newest().Count(), "Values": t.values(r.newest()),
	})
}

// lossesInOne gives the working that finds them in another row.
func (t *tutor) lossesInOne(start game.Start) task.Args {
	r := t.newRow(start)
	t.markUpTo(r, winInOne)
	wins, open := r.newest(), r.open
	t.markUpTo(r, following(winInOne))
	args := task.Args{
		"First": t.Players[0], "Form": wording.StartForm(r.start), "Inequality": "", "HasWins": len(wins) > 0, "Wins": t.fewValues(wins),
		"Sieve": t.sieve(r.start, open, r.newest(), game.P(1)), "Count": r.newest().Count(), "Values": t.values(r.newest()),
	}
	if best, found := t.strongest(formOf(r.start)); found && slices.Equal(best.solution.Intersect(r.live), wins) {
		args["Inequality"] = best.text
	}
	return args
}
