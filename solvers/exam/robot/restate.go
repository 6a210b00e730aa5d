package robot

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// ownWords has the words for what conditions on a step are made of.
var ownWords = []struct {
	tree   *expr.Expr
	key    string
	gender condition.Gender
}{
	{here, "exam/18-read.here", condition.Neuter},
	{before, "exam/18-read.before", condition.Neuter},
	{drop, "exam/18-read.drop", condition.Masculine},
	{sameParity, "exam/18-read.same-parity", condition.Feminine},
	{otherParity, "exam/18-read.other-parity", condition.Feminine},
}

var describer = condition.Describer{Special: func(_ condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
	for _, own := range ownWords {
		if e.Equals(own.tree) {
			return condition.Words{Note: task.Say(own.key, task.Args{"Case": int(c)}), Gender: own.gender}, true
		}
	}
	return condition.Words{}, false
}}

func describe(test *expr.Expr) task.Note { return describer.Condition(test).Note }

func directionArgs(s task.Spot) task.Args {
	return task.Args{"Right": s.Column > 0, "Left": s.Column < 0, "Down": s.Row > 0, "Up": s.Row < 0, "Both": isDiagonal(s)}
}

func wayNote(s task.Spot) task.Note { return task.Say("exam/18-read.way", directionArgs(s)) }

func (r rules) movesNotes() []task.Note {
	var ways, notes, barred, free []task.Note
	for _, m := range r.moves {
		ways = append(ways, wayNote(m.by))
		if m.when != nil {
			notes = append(notes, task.Say("exam/18-read.guard", task.Args{"Way": wayNote(m.by), "Test": describe(m.when)}))
		}
		if m.notFromShaded {
			barred = append(barred, wayNote(m.by))
		} else {
			free = append(free, wayNote(m.by))
		}
	}
	if only := len(barred) > 1; r.marked() {
		notes = append(notes, task.Say("exam/18-read.from-shaded", task.Args{"Only": only, "Way": pick(only, free, barred)[0]}))
	}
	return append([]task.Note{task.Say("exam/18-read.moves", task.Args{"Ways": ways})}, notes...)
}

func (r rules) placeNote(at place) task.Note {
	if at.walled {
		return task.Say("exam/18-read.walled-start", directionArgs(opposite(plus(r.moves[0].by, r.moves[1].by))))
	}
	return task.Say("exam/18-read.place", directionArgs(at.side))
}

func (p problem) Restate() []task.Note {
	notes := append(p.movesNotes(), task.Say("exam/18-read.ends", task.Args{
		"Start": p.placeNote(p.start), "Finish": p.placeNote(p.finish), "DeadEnds": p.finish.walled,
	}))
	if p.runs > 0 {
		notes = append(notes, task.Say("exam/18-read.runs-rule", task.Args{"Runs": p.runs}))
	}
	if p.rules.walls {
		notes = append(notes, task.Say("exam/18-read.walls", nil))
	}
	if p.shaded {
		notes = append(notes, task.Say("exam/18-read.shaded", nil))
	}
	if p.closed != nil {
		notes = append(notes, task.Say("exam/18-read.closed", task.Args{"Test": describe(p.closed)}))
	}
	if p.asked[0].kind != routes {
		notes = append(notes, p.gainNotes()...)
	}
	if len(p.rows) > 0 {
		notes = append(notes, task.Say("exam/18-read.found", task.Args{"Rows": len(p.rows), "Columns": len(p.columns)}))
	}
	return notes
}

func (r rules) gainNotes() []task.Note {
	var notes []task.Note
	if r.firstWhole {
		notes = append(notes, task.Say("exam/18-read.first", nil))
	}
	switch {
	case r.gain.Equals(here):
		return append(notes, task.Say("exam/18-read.coins", nil))
	case r.gain.Equals(drop):
		return append(notes, task.Say("exam/18-read.differences", nil))
	}
	test, otherwise := describer.Condition(r.gain.Args[0]), r.gain.Args[2]
	key := pick(otherwise.Op == expr.Neg, "exam/18-read.rises", "exam/18-read.taken-if")
	return append(notes, task.Say(key, task.Args{"Test": test.Note, "Half": otherwise.Equals(half)}))
}

func (n figure) args() task.Args {
	return task.Args{"Counting": n.kind == routes, "Greatest": n.route == expr.Max, "Mixed": n.route != n.finish}
}

// note names a number of the answer.
func (n figure) note() task.Note {
	switch n.kind {
	case cutOff:
		return task.Say("exam/18-read.cut-off", nil)
	case tally:
		return task.Say("exam/18-read.tally", task.Args{"Test": describe(n.test)})
	}
	return task.Say("exam/18-read.total", n.args())
}

func (r rules) askedArgs() task.Args {
	var numbers []task.Note
	for _, n := range r.asked {
		numbers = append(numbers, n.note())
	}
	return task.Args{"Numbers": numbers, "Unspaced": r.joined == unspaced, "Subtracted": r.joined == subtracted, "Added": r.joined == added}
}

func (r rules) Asks() task.Note { return task.Say("exam/18-read.asks", r.askedArgs()) }
