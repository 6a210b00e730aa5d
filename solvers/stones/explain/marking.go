package explain

import (
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// onLine reports whether a position is no more than the unknown's value.
func (t *tutor) onLine() bool {
	return t.Piles == 1 && t.start.Piles[0] == game.Free(0) && !t.start.Bound && !t.Remember()
}

// numberLine marks the positions of one pile, from the end of the game back.
func (t *tutor) numberLine() []task.Step {
	if !t.onLine() {
		return nil
	}
	if short := *t; t.known {
		if steps := short.nearestFit(); steps != nil && short.err == nil {
			return steps
		}
	}
	return t.marking()
}

// cases does the same for a start whose moves lead off the line.
func (t *tutor) cases() []task.Step {
	switch {
	case t.onLine():
		return nil
	case len(t.start.Unknowns) == 2:
		return t.pairs()
	}
	return t.marking()
}

func (t *tutor) marking() []task.Step {
	if !t.known || len(t.asked.Conditions) == 0 {
		return nil
	}
	steps, worked := t.derive()
	if t.err != nil {
		return nil
	}
	last := &steps[len(steps)-1]
	var shown game.Set
	if essential := t.asked.Essential(); t.asksForLevel() || (len(essential) == 1 && hasMarks(essential[0])) {
		shown = worked
	}
	last.Note = paragraphs(last.Note, t.limits(worked), t.conclusion(shown))
	return slices.Concat([]task.Step{{Note: t.plan()}}, steps, t.check())
}

// limits reminds of the stated range, if it cuts off some of the values found.
func (t *tutor) limits(worked game.Set) task.Note {
	if slices.Equal(worked, t.fit) {
		return task.Note{}
	}
	return task.Say("stones/explain.limits", task.Args{"Limits": wording.Limits(t.asked.Start), "Only": len(t.start.Only) > 0})
}

// goal is the deepest level that the question needs, and whether it needs them all.
func (t *tutor) goal() (deepest game.Outcome, endless bool) { return goalOf(t.asked.Question) }

func goalOf(q game.Question) (deepest game.Outcome, endless bool) {
	deepest = winInOne
	for _, c := range q.Essential() {
		switch {
		case c.Moves == game.AnyDepth:
			return winInTwo, true
		case c.Claim.Forced() && c.Plies() > rank(deepest):
			deepest = levelOf(c)
		}
	}
	return deepest, false
}

// asksForLevel reports whether the question is just a level's definition.
func (t *tutor) asksForLevel() bool {
	deepest, endless := t.goal()
	claim := claimOf(deepest)
	sooner := claim.Negated()
	sooner.Moves--
	same := func(a, b game.Condition) bool {
		return a.Claim == b.Claim && a.Moves == b.Moves && a.Not == b.Not && len(a.Without) == 0
	}
	if essential := t.asked.Essential(); len(essential) == 1 {
		return deepest.Moves == 1 && same(essential[0], claim) && (deepest == winInOne || (t.LastAlwaysWins() && !t.StuckLoses))
	}
	return !endless && slices.EqualFunc(t.asked.Essential(), []game.Condition{claim, sooner}, same)
}

// markGuide says what a position and its marks are, before any is used.
func (t *tutor) markGuide() task.Note {
	deepest, _ := t.goal()
	return task.Say("stones/levels.mark-guide", task.Args{
		"Line": t.onLine(), "OnePile": t.Piles == 1, "Bound": t.start.Bound, "Name": t.name(),
		"Form": wording.StartForm(t.start), "Deep": deepest.Moves > 1,
	})
}

func (t *tutor) plan() task.Note {
	deepest, _ := t.goal()
	var path []string
	for o := winInOne; rank(o) <= rank(deepest) && len(path) < 6; o = following(o) {
		path = append(path, markOf(o))
	}
	return task.Say("stones/levels.plan", task.Args{
		"Marks": t.markGuide(), "Question": t.Question(t.asked.Question), "Form": wording.StartForm(t.start), "First": t.Players[0],
		"Direct": t.asksForLevel(), "Goal": markOf(deepest), "Path": path, "Remembers": t.Remember(),
		"Stepwise": rank(deepest) > 1 && len(path) == rank(deepest) && !t.Remember(),
		"Table":    len(t.otherRows(t.start)) > 0, "Row": t.rowName(t.start), "Narrowed": t.narrowed, "Limits": wording.Limits(t.start),
	})
}

// derive gives the steps that find the values that fit, and those values, of
// which the stated range may allow only some. Play can leave that range, so the
// marks go beyond it wherever they can be worked out.
func (t *tutor) derive() (steps []task.Step, worked game.Set) {
	wide := *t
	if steps, worked = wide.deriveOn(t.widened()); wide.err == nil {
		return steps, worked
	}
	return t.deriveOn(t.start)
}

// widened is the start over all the values that its own pile can reach.
func (t *tutor) widened() game.Start {
	reach := t.start.Unknowns[0].Range
	scaled := slices.ContainsFunc(t.start.Piles, func(p game.Linear) bool { return p.Times > 0 && p != game.Free(0) })
	if t.narrowed || t.start.Bound || scaled {
		return t.start
	}
	for _, move := range t.Moves {
		if move.Op == game.Subtract || (move.Op == game.Scale && move.N < move.Den) {
			reach.Min = 0
		} else {
			reach.Max = game.Infinity
		}
	}
	return ranged(t.start, reach)
}

const (
	// fullLevels is how many levels are worked in full before the last one.
	fullLevels = 4
	mostCases  = 4
)

func (t *tutor) deriveOn(start game.Start) (steps []task.Step, worked game.Set) {
	r := t.newRow(start)
	others := t.otherRows(start)
	deepest, endless := t.goal()
	// With few other rows, each is worked as a case of its own.
	byCases := !endless && len(others) <= mostCases
	add := func(note task.Note, focus game.Set) {
		steps = append(steps, task.Step{Note: note, Figure: t.figure(r, others, focus)})
	}
	first := winInOne
	if known, label := t.workedEarlier(r, deepest); label != "" && !endless {
		note := t.recap(r, known, label)
		for _, other := range others {
			t.markUpTo(other, preceding(known))
		}
		add(note, nil)
		first = following(known)
	}
	for o := first; rank(o) <= rank(deepest) && t.err == nil; o = following(o) {
		switch {
		case o != winInOne && o != deepest && t.Remember():
			// A later position remembers its moves, so the start's own marks are no help.
			continue
		case o != deepest && rank(o) > fullLevels:
			if following(o) == deepest {
				t.markUpTo(r, o)
				add(t.further(r, fullLevels), nil)
			}
			continue
		case byCases && o == deepest:
			steps = append(steps, t.otherCases(r, others, o)...)
		}
		note := t.level(r, o)
		for _, other := range others {
			// A level is found from the one before it in the other rows.
			t.markUpTo(other, preceding(o))
		}
		if o == winInTwo && len(others) > 0 && (!byCases || o != deepest) {
			note = paragraphs(note, task.Say("stones/levels.other-rows", nil))
		}
		if add(note, r.newest()); o == winInOne && len(others) > 0 && t.asked.Form() != game.FormP1 {
			// The other rows have not come up yet.
			steps[0].Figure = nil
		}
	}
	if endless {
		for _, each := range append(others, r) {
			t.markAll(each)
		}
		add(t.further(r, rank(deepest)), nil)
	}
	if t.err != nil {
		return nil, nil
	}
	if worked = r.newest(); !t.asksForLevel() {
		var notes []task.Note
		notes, worked = t.conditions(r)
		for _, note := range notes[:len(notes)-1] {
			steps = append(steps, task.Step{Note: note})
		}
		if len(notes) > 1 {
			t.sketch = sketch{}
		}
		add(notes[len(notes)-1], worked)
	}
	t.agree(worked.Intersect(t.allowed(t.start)), t.fit)
	return steps, worked
}

// further lists, with no working, the levels past a rank.
func (t *tutor) further(r *row, past int) task.Note {
	const mostLines = 8
	t.sketch = sketch{}
	var lines []string
	for _, each := range r.levels {
		if rank(each.Outcome) > past && len(each.values) > 0 {
			lines = append(lines, markOf(each.Outcome)+": "+t.fewValues(each.values))
		}
	}
	return task.Say("stones/levels.further", task.Args{
		"Lines": lines[:min(len(lines), mostLines)], "More": len(lines) > mostLines, "None": len(lines) == 0,
	})
}

// conditions finds the values for each of the question's conditions, from the
// marks or move by move, and then those that meet them all.
func (t *tutor) conditions(r *row) (notes []task.Note, worked game.Set) {
	var lines []task.Note
	worked, t.sketch = r.live, sketch{}
	essential := t.asked.Essential()
	for _, c := range essential {
		values := t.among(r.start, r.live, c)
		worked = worked.Intersect(values)
		args := task.Args{
			"Condition": t.Condition(c), "Not": c.Not, "Marked": hasMarks(c), "Marks": task.Note{},
			"Count": values.Count(), "Values": t.values(values),
		}
		if hasMarks(c) {
			args["Marks"] = marksOf(c)
		} else {
			c.Not = false
			notes = append(notes, t.someFirstMove(r, c))
		}
		lines = append(lines, task.Say("stones/levels.condition", args))
	}
	if len(essential) > 1 || len(notes) == 0 || essential[0].Not {
		notes = append(notes, task.Say("stones/levels.conditions", task.Args{"Lines": lines, "Several": len(lines) > 1}))
	}
	return notes, worked
}

// someFirstMove works a claim that no mark stands for.
func (t *tutor) someFirstMove(r *row, c game.Condition) task.Note {
	found := t.among(r.start, r.live, c)
	return task.Say("stones/levels.some-first-move", task.Args{
		"Condition": t.Condition(c), "Unlucky": c.Claim == game.SecondMayWin && c.Moves == 1, "Marked": t.LastAlwaysWins(),
		"First": t.Players[0], "Second": t.Players[1], "Lines": t.byMove(r.start, r.live, found, c),
	})
}
