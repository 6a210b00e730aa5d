package explain

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// deepestWorked is the last level that nearestFit works in full.
var deepestWorked = game.Outcome{Result: game.Loss, Moves: 4}

// nearestFit is for a win at any depth with a further condition, where the values
// nearest to the end of the game will do. It marks level by level, tries each new
// position of the winner's against that condition, and stops at the answer.
func (t *tutor) nearestFit() []task.Step {
	essential := t.asked.Essential()
	if len(essential) != 2 || essential[0].Not || essential[0].Moves != game.AnyDepth || t.asked.Report.Fold != game.List {
		return nil
	}
	wanted, further := levelOf(essential[0]).Result, essential[1]
	if pick := t.asked.Report.Pick; pick != game.Some && pick != game.Least && pick != game.Greatest {
		return nil
	}
	r := t.newRow(t.widened())
	steps := []task.Step{{Note: t.nearestPlan(wanted, further)}}
	o, tried := winInOne, game.Set(nil)
	// The levels of earlier questions are recalled, unless the answer is among them.
	if known, label := t.workedEarlier(r, deepestWorked); label != "" && !t.meetsAny(claimOf(known), claimOf(preceding(known))) {
		note := t.recap(r, known, label)
		steps, o = append(steps, task.Step{Note: note, Figure: t.figure(r, nil, nil)}), following(known)
	}
	for ; rank(o) <= rank(deepestWorked) && t.err == nil; o = following(o) {
		note := t.level(r, o)
		focus := r.newest()
		if candidates := focus.Intersect(t.allowed(t.start)); o.Result == wanted && len(candidates) > 0 {
			focus = t.among(r.start, candidates, further)
			note, tried = paragraphs(note, t.tryFurther(r, candidates, focus, further)), tried.Union(focus)
		}
		figure := t.figure(r, nil, focus)
		if t.settles(tried, r.open) {
			done := task.Say("stones/levels.enough", task.Args{
				"Any": t.asked.Report.Pick == game.Some, "Least": t.asked.Report.Pick == game.Least,
			})
			steps = append(steps, task.Step{Note: paragraphs(note, done, t.conclusion(t.fit)), Figure: figure})
			return append(steps, t.check()...)
		}
		steps = append(steps, task.Step{Note: note, Figure: figure})
	}
	return nil
}

// meetsAny reports whether a value of the answer meets one of these claims.
func (t *tutor) meetsAny(claims ...game.Condition) bool {
	return slices.ContainsFunc(claims, func(c game.Condition) bool { return len(t.among(t.start, game.SetOf(t.asked.Answer...), c)) > 0 })
}

// settles reports whether the values found give the answer, whatever the unmarked ones are.
func (t *tutor) settles(found, unmarked game.Set) bool {
	answer := game.SetOf(t.asked.Answer...)
	if len(answer.Except(found)) > 0 {
		return false
	}
	rivals := game.Set{{Max: answer[len(answer)-1].Max}}
	switch t.asked.Report.Pick {
	case game.Some:
		return true
	case game.Greatest:
		rivals = game.Set{{Min: answer[0].Min, Max: game.Infinity}}
	}
	return len(unmarked.Intersect(t.allowed(t.start)).Intersect(rivals)) == 0
}

// neverAtOnce reports the condition that no first move lets the second player win at once.
func neverAtOnce(c game.Condition) bool { return c.Not && c.Claim == game.SecondMayWin && c.Moves == 1 }

func (t *tutor) nearestPlan(wanted game.Result, further game.Condition) task.Note {
	args := task.Args{
		"Question": t.Question(t.asked.Question), "Marks": t.markGuide(), "Loss": wanted == game.Loss,
		"Further": t.Condition(further), "First": t.Players[0], "Second": t.Players[1], "Label": "",
		"NeverAtOnce": wanted == game.Loss && neverAtOnce(further) && t.LastAlwaysWins(),
	}
	for _, q := range t.earlier {
		if q.Form() == game.FormV1 {
			args["Label"] = q.Label
		}
	}
	return task.Say("stones/levels.nearest-plan", args)
}

// tryFurther keeps or strikes out a level's positions by the question's other condition.
func (t *tutor) tryFurther(r *row, candidates, kept game.Set, further game.Condition) task.Note {
	const mostShown = 3
	struck := candidates.Except(kept)
	var lines []task.Note
	if len(struck) > 0 {
		t.sketch = sketch{struck: struck}
	}
	if neverAtOnce(further) && t.LastAlwaysWins() {
		for _, value := range struck.Least(mostShown) {
			if line := t.line(r.start.At(game.Values{value}), game.Unlucky()); len(line) > 0 {
				t.sketch.draw(line[0], true)
				lines = append(lines, task.Say("stones/levels.lets-win", task.Args{
					"Values": t.values(game.SetOf(value)), "Sign": t.Sign(line[0]), "To": t.Position(line[0].To), "Second": t.Players[1],
				}))
			}
		}
	} else if len(struck) > 0 {
		lines = append(lines, t.evidence(game.Values{struck[0].Min}, further))
	}
	rest := struck.Except(game.SetOf(struck.Least(len(lines))...))
	return task.Say("stones/levels.try-further", task.Args{
		"Further": t.Condition(further), "Lines": lines, "HasRest": len(rest) > 0, "Rest": t.fewValues(rest),
		"Count": kept.Count(), "Kept": t.fewValues(kept), "NeverAtOnce": neverAtOnce(further) && t.LastAlwaysWins(),
	})
}
