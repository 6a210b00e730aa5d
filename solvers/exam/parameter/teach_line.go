package parameter

import (
	"math"
	"slices"

	"egebot/solvers/task"
)

// shownRuns is how many stretches or elements a text lists.
const shownRuns = 24

func (s stretch) String() string {
	if s.isPoint() {
		return number(s.low)
	}
	opening, closing := "[", "]"
	if s.openLow {
		opening = "("
	}
	if s.openHigh {
		closing = ")"
	}
	return opening + number(s.low) + "; " + number(s.high) + closing
}

func listed(stretches []stretch) []string {
	var shown []string
	for _, s := range stretches[:min(len(stretches), shownRuns)] {
		shown = append(shown, s.String())
	}
	if len(stretches) > shownRuns {
		shown[shownRuns-1] = "… " + stretches[len(stretches)-1].String()
	}
	return shown
}

func (w *lineWorked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

// decisive gives the stretches that settle the answer: those that A must cover, or those that it may.
func (w *lineWorked) decisive() []stretch {
	switch {
	case w.measure.ofSet():
		return w.chosen
	case w.greatest:
		return w.runs(isAllowed)
	}
	return w.runs(isNeeded)
}

func (w *lineWorked) Steps() []task.Step {
	steps := []task.Step{{Note: w.say("exam/15-teach.line-idea", nil), Simpler: w.say("exam/15-teach.line-idea-simpler", nil)}, w.failing()}
	args := task.Args{"Runs": listed(w.decisive()), "Needed": "", "Whole": !w.variables[0].real, "Marks": ""}
	if w.greatest && !w.measure.ofSet() {
		args["Needed"] = listed(w.runs(isNeeded))
	}
	return append(steps,
		task.Step{Note: w.table(), Simpler: w.say("exam/15-teach.pieces-simpler", nil), GivesAnswer: w.measure.ofSet()},
		task.Step{Note: w.say("exam/15-teach.runs", args), Simpler: w.say("exam/15-teach.runs-simpler", nil), Figure: w.bars()},
		task.Step{Note: w.conclusion()})
}

// table gives each stretch on which the formula asks one thing of A, with a point to try.
func (w *lineWorked) table() task.Note {
	const shownRows = 12
	var rows []task.Note
	for rest := w.pieces; len(rest) > 0 && len(rows) <= shownRows; {
		first := rest[0]
		count := slices.IndexFunc(rest, func(p piece) bool { return p.needed != first.needed || p.banned != first.banned })
		if count < 0 {
			count = len(rest)
		}
		rows = append(rows, w.say("exam/15-teach.piece", task.Args{
			"Stretch": hull([]stretch{first.stretch, rest[count-1].stretch}).String(), "Needed": first.needed, "Banned": first.banned,
		}))
		rest = rest[count:]
	}
	return w.say("exam/15-teach.pieces", task.Args{"Rows": rows[:min(len(rows), shownRows)], "More": len(rows) > shownRows})
}

func (w *lineWorked) conclusion() task.Note {
	if w.measure.ofSet() {
		return w.say("exam/15-teach.set-conclusion", task.Args{"Elements": listed(w.chosen), "Answer": w.Answer()})
	}
	a := w.chosen[0]
	return w.say("exam/15-teach.line-conclusion", task.Args{
		"Low": number(a.low), "High": number(a.high), "Open": a.openLow || a.openHigh, "Length": w.measure == length,
		"Negative": a.low < 0, "Answer": w.Answer(),
	})
}

func (w *lineWorked) Hints() []task.Hint {
	return []task.Hint{
		{Note: w.say("exam/15-teach.line-idea", nil)}, {Note: w.failing().Note}, w.question(),
		{Note: w.say("exam/15-teach.hint-line", nil)}, {Note: w.conclusion()},
	}
}

// question asks where A begins or, where that would be the answer, about one point.
func (w *lineWorked) question() task.Hint {
	if runs := w.decisive(); len(runs) > 0 && runs[0].low != w.answer && !math.IsInf(runs[0].low, 0) {
		args := task.Args{"Low": number(runs[0].low)}
		return task.Hint{
			Note: w.say("exam/15-teach.hint-start", args), Expect: []int64{int64(runs[0].low)}, Because: w.say("exam/15-teach.start", args),
		}
	}
	p := w.probe()
	truth := int64(0)
	if p.needed == w.never {
		truth = 1
	}
	return task.Hint{Note: w.say("exam/15-teach.hint-outside", task.Args{"Point": number(p.sample)}), Expect: []int64{truth},
		Because: w.verdict(p)}
}

// probe is a piece on which A matters, if there is one.
func (w *lineWorked) probe() piece {
	return w.pieces[max(0, slices.IndexFunc(w.pieces, func(p piece) bool { return p.needed || p.banned }))]
}

func (w *lineWorked) verdict(p piece) task.Note {
	return w.say("exam/15-teach.at-point", task.Args{"Point": number(p.sample), "Needed": p.needed, "Banned": p.banned})
}

func (w *lineWorked) Checkpoints() []task.Note { return []task.Note{w.failing().Note} }
func (w *lineWorked) Sample() *task.Sample     { return &task.Sample{Note: w.verdict(w.probe())} }
