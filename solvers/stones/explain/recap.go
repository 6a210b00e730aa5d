package explain

import (
	"reflect"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// workedEarlier finds the deepest level short of the goal that the explanation
// of an earlier question works in full, and that question's label. There is none
// where a recap would be no shorter, or the marks need more than a line each.
func (t *tutor) workedEarlier(r *row, goal game.Outcome) (known game.Outcome, label string) {
	if len(t.asked.Start.Unknowns) > 1 || t.Remember() || len(t.among(r.start, r.live, claimOf(lostAlready))) > 0 {
		return known, ""
	}
	known = winInOne
	for _, q := range t.earlier {
		deepest, endless := goalOf(q.Question)
		deeper := rank(known) < rank(deepest) && rank(deepest) < min(rank(goal), fullLevels)
		if !endless && deeper && reflect.DeepEqual(q.Start, t.asked.Start) {
			known, label = deepest, q.Label
		}
	}
	return known, label
}

// recap marks the levels up to a known one, and gives each its rule and an example.
func (t *tutor) recap(r *row, known game.Outcome, label string) task.Note {
	var lines []task.Note
	t.sketch = sketch{}
	for o := winInOne; rank(o) <= rank(known) && t.err == nil; o = following(o) {
		t.markUpTo(r, o)
		found := r.newest()
		args := task.Args{
			"Mark": markOf(o), "Count": found.Count(), "Values": t.values(found), "Example": "", "Row": t.rowName(r.start),
			"Loss": o.Result == game.Loss, "AtOnce": o == winInOne, "Targets": marksOf(afterMove(claimOf(o))),
		}
		if len(found) > 0 && o.Result == game.Win {
			step, _, err := t.search.Best(r.start.At(game.Values{t.bestExample(found, claimOf(o))}), o.Moves)
			t.fail(err)
			t.sketch.draw(step, false)
			args["Example"] = t.Position(step.From) + " → " + t.Position(step.To)
		}
		lines = append(lines, task.Say("stones/levels.recap-line", args))
	}
	return task.Say("stones/levels.recap", task.Args{"Lines": lines, "Label": label, "Row": t.rowName(r.start)})
}
