package explain

import (
	"fmt"
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// row is a start with its unknown running over a range, marked level by level.
// For one pile it is the number line, and for more a row of the table.
type row struct {
	start game.Start
	// live is where the game is not over, and open the part with no mark yet.
	live, open game.Set
	levels     []level
}

// level is the values that have one mark.
type level struct {
	game.Outcome
	values game.Set
}

var (
	lostAlready = game.Outcome{Result: game.Loss}
	winInOne    = game.Outcome{Result: game.Win, Moves: 1}
	winInTwo    = game.Outcome{Result: game.Win, Moves: 2}
	lossInTwo   = game.Outcome{Result: game.Loss, Moves: 2}
)

func markOf(o game.Outcome) string {
	return fmt.Sprint([...]string{game.Win: "W", game.Loss: "L"}[o.Result], o.Moves)
}

// following gives the levels in the order that they are found: L0, W1, L1, W2…
func following(o game.Outcome) game.Outcome {
	if o.Result == game.Win {
		return game.Outcome{Result: game.Loss, Moves: o.Moves}
	}
	return game.Outcome{Result: game.Win, Moves: o.Moves + 1}
}

// preceding is the level before another, but never less than W1.
func preceding(o game.Outcome) game.Outcome {
	if o.Result == game.Loss || o == winInOne {
		return game.Outcome{Result: game.Win, Moves: o.Moves}
	}
	return game.Outcome{Result: game.Loss, Moves: o.Moves - 1}
}

func rank(o game.Outcome) int { return claimOf(o).Plies() }

// claimOf holds at a level, and at the earlier ones with the same winner.
func claimOf(o game.Outcome) game.Condition {
	if o.Result == game.Win {
		return game.P(o.Moves)
	}
	return game.V(o.Moves)
}

func levelOf(c game.Condition) game.Outcome {
	return game.Outcome{Result: [...]game.Result{game.Win, game.Loss}[c.Claim.Player()], Moves: c.Moves}
}

// hasMarks reports whether the marks alone say where a condition holds.
func hasMarks(c game.Condition) bool { return c.Claim.Forced() && len(c.Without) == 0 }

// marksOf writes the marks of the positions that meet a claim of a forced win.
func marksOf(c game.Condition) task.Note {
	letter := markOf(levelOf(c))[:1]
	return task.Say("stones/levels.marks", task.Args{"Letter": letter, "Moves": c.Moves, "Any": c.Moves == game.AnyDepth})
}

func (t *tutor) newRow(start game.Start) *row {
	start.Only = nil
	live := t.allowed(start)
	return &row{start: start, live: live, open: live}
}

// markUpTo marks every level as far as this one.
func (t *tutor) markUpTo(r *row, last game.Outcome) {
	next := lostAlready
	if len(r.levels) > 0 {
		next = following(r.levels[len(r.levels)-1].Outcome)
	}
	for ; rank(next) <= rank(last); next = following(next) {
		r.mark(next, t.among(r.start, r.open, claimOf(next)))
	}
}

func (r *row) mark(o game.Outcome, values game.Set) {
	r.levels, r.open = append(r.levels, level{o, values}), r.open.Except(values)
}

// newest is the values of the last level marked.
func (r *row) newest() game.Set { return r.levels[len(r.levels)-1].values }

// markAll solves each unmarked position to the end of the game.
func (t *tutor) markAll(r *row) {
	const mostValues = 3000
	if r.open.Count() > mostValues {
		t.fail(errUnfit)
		return
	}
	for _, value := range r.open.Least(mostValues) {
		outcome := t.outcome(r.start.At(game.Values{value}), game.AnyDepth)
		if t.err != nil {
			return
		}
		i := slices.IndexFunc(r.levels, func(l level) bool { return l.Outcome == outcome })
		switch {
		case outcome.Result == game.Open:
		case i < 0:
			r.mark(outcome, game.SetOf(value))
		default:
			r.levels[i].values, r.open = r.levels[i].values.Union(game.SetOf(value)), r.open.Except(game.SetOf(value))
		}
	}
	slices.SortFunc(r.levels, func(a, b level) int { return rank(a.Outcome) - rank(b.Outcome) })
}

// level marks one more level of a row, and shows how it is found.
func (t *tutor) level(r *row, o game.Outcome) task.Note {
	open := r.open
	t.sketch = sketch{}
	t.markUpTo(r, o)
	found := r.newest()
	open = open.Intersect(r.open.Union(found))
	args := task.Args{
		"Mark": markOf(o), "Moves": o.Moves, "Targets": marksOf(afterMove(claimOf(o))), "Count": found.Count(), "Values": t.values(found),
		"Row": t.rowName(r.start),
	}
	if o.Result == game.Loss {
		args["Sieve"] = t.sieve(r.start, open, found, game.P(o.Moves))
		return task.Say("stones/levels.losses", args)
	}
	args["Lines"] = t.byMove(r.start, open, found, claimOf(o))
	if o.Moves > 1 {
		return task.Say("stones/levels.wins", args)
	}
	args["Ending"], args["Conditional"] = t.Ending(), slices.ContainsFunc(t.Moves, conditional)
	args["Plain"], args["Winner"], args["Rounding"] = t.LastAlwaysWins() || len(t.End) == 0, t.Winner(), t.rounding()
	args["Idle"], args["Lost"] = len(r.levels[0].values) > 0, t.fewValues(r.levels[0].values)
	return task.Say("stones/levels.wins-at-once", args)
}

// rowName is the start's form where marks are made row by row, and else empty.
func (t *tutor) rowName(start game.Start) string {
	if t.Piles == 1 && !t.start.Bound {
		return ""
	}
	return wording.StartForm(start)
}

// byMove goes through the first moves, any one of which is enough for a claim,
// and gives for each the values at which it works.
func (t *tutor) byMove(start game.Start, values, found game.Set, claim game.Condition) (lines []task.Note) {
	var union game.Set
	var useless []task.Note
	for _, o := range t.options() {
		if slices.Contains(claim.Without, o.move) {
			continue
		}
		works := t.leading(start, values, o, afterMove(claim))
		name, shown := t.optionName(start, o)
		if union = union.Union(works); len(works) == 0 {
			useless = append(useless, name)
			continue
		}
		args := task.Args{
			"Move": name, "Values": t.fewValues(works), "Inequality": "", "Limited": false, "Example": "", "Several": works.Count() > 1,
		}
		step := t.example(start, t.bestExample(works, claim), o, afterMove(claim))
		t.sketch.draw(step, false)
		ends, written := t.ending(formOf(start), o)
		if written && claim.Plies() == 1 && slices.Equal(t.leading(start, ends.solution.Intersect(values), o), works) {
			args["Inequality"], args["Limited"] = ends.text, !slices.Equal(ends.solution.Intersect(values), works)
		} else if !shown {
			args["Example"] = t.Position(step.From) + " → " + t.Position(step.To)
		}
		lines = append(lines, task.Say("stones/levels.move-works", args))
	}
	t.agree(union, found)
	if len(useless) > 0 {
		lines = append(lines, task.Say("stones/levels.moves-fail", task.Args{
			"All": len(lines) == 0, "Count": len(useless), "Move": useless[0],
		}))
	}
	return lines
}

// bestExample picks the value that shows a move best. For a win at once it is the
// farthest from the end of the game.
func (t *tutor) bestExample(works game.Set, claim game.Condition) int64 {
	if end, found := t.bound(); found && end.Is == game.AtMost && claim.Plies() == 1 && !works.Infinite() {
		return works[len(works)-1].Max
	}
	return works[0].Min
}

// example is a way to make a move so that it leads to such a position.
func (t *tutor) example(start game.Start, value int64, o option, after game.Condition) game.Step {
	for _, step := range t.Steps(start.At(game.Values{value})) {
		if (option{step.Move, step.Pile}) == o && t.meets(step.To, after) {
			return step
		}
	}
	t.fail(errUnfit)
	return game.Step{}
}

// sieve finds the open values from which every move leads to a target: one move
// gives the candidates, and each of those is kept or struck out by a named move.
func (t *tutor) sieve(start game.Start, open, found game.Set, target game.Condition) task.Note {
	candidates, source := t.candidates(start, open, target)
	args := task.Args{
		"Named": source.Key != "", "Move": source, "Count": candidates.Count(), "Candidates": t.fewValues(candidates),
		"Targets": marksOf(target),
	}
	t.sketch = sketch{struck: candidates.Except(found)}
	var lines []task.Note
	for _, o := range t.options() {
		spoilt := t.leading(start, candidates, o, target.Negated())
		if len(spoilt) == 0 {
			continue
		}
		candidates = candidates.Except(spoilt)
		name, _ := t.optionName(start, o)
		step := t.example(start, spoilt[0].Min, o, target.Negated())
		t.sketch.draw(step, true)
		lines = append(lines, task.Say("stones/levels.struck", task.Args{
			"Values": t.fewValues(spoilt), "Several": spoilt.Count() > 1, "Move": name,
			"From": t.Position(step.From), "To": t.Position(step.To), "Moves": target.Moves,
		}))
	}
	t.agree(candidates, found)
	// The one that is worked through is the answer, if that is among them.
	for _, value := range slices.Concat(found.Intersect(game.SetOf(t.asked.Answer...)), found).Least(1) {
		for _, step := range firstAndLast(t.choices(start.At(game.Values{value}))) {
			t.sketch.draw(step, false)
		}
		lines = append(lines, task.Say("stones/levels.kept", task.Args{
			"Values": t.values(game.SetOf(value)), "Others": found.Count() - 1, "Rest": t.fewValues(found.Except(game.SetOf(value))),
			"To": t.destinations(start.At(game.Values{value}), target.Moves),
		}))
	}
	args["Lines"] = lines
	return task.Say("stones/levels.sieve", args)
}

// destinations lists where the moves from a lost position lead, mark by mark.
func (t *tutor) destinations(p game.Position, depth int) (groups []task.Note) {
	const mostShown, mostListed = 4, 40
	var marks []string
	positions := map[string][]string{}
	steps := t.choices(p)
	if len(steps) > mostListed {
		return []task.Note{task.Say("stones/levels.many-destinations", task.Args{
			"From": t.Position(steps[0].To), "To": t.Position(steps[len(steps)-1].To), "Targets": marksOf(game.P(depth)),
		})}
	}
	for _, step := range steps {
		mark := t.cell(step.To, depth).Mark
		if positions[mark] = append(positions[mark], t.Position(step.To)); len(positions[mark]) == 1 {
			marks = append(marks, mark)
		}
	}
	for _, mark := range marks {
		all := positions[mark]
		groups = append(groups, task.Say("stones/levels.destinations", task.Args{
			"Mark": mark, "Ends": mark == markLost, "Positions": all[:min(len(all), mostShown)], "More": len(all) > mostShown,
		}))
	}
	return groups
}

// candidates come from a move that is always allowed: if possible one that stays
// in the row, whose marks the student has, and then the one that leaves fewest.
// With no such move they are the values from which any move leads to a target.
func (t *tutor) candidates(start game.Start, open game.Set, target game.Condition) (best game.Set, source task.Note) {
	// A move with no conditions can fail only on a small pile.
	small, stays := game.SetOf(open.Least(100)...), false
	for _, o := range t.options() {
		if conditional(t.Moves[o.move]) || !slices.Equal(t.leading(start, small, o), small) {
			continue
		}
		leads, inRow := t.leading(start, open, o, target), start.Piles[o.pile].Times > 0
		if source.Key == "" || (inRow && !stays) || (inRow == stays && leads.Count() < best.Count()) {
			best, stays = leads, inRow
			source, _ = t.optionName(start, o)
		}
	}
	if source.Key == "" {
		for _, o := range t.options() {
			best = best.Union(t.leading(start, open, o, target))
		}
	}
	return best, source
}
