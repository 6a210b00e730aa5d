package turtle

import (
	"context"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func (r *root) Answer() string  { return strconv.FormatInt(r.x, 10) }
func (r *root) Form() task.Note { return task.Say("exam/check.one-number", nil) }

func (r *root) Slips() []exam.Slip {
	if r.drawing.measure != pointsInside {
		return nil
	}
	mistaken := r.equation
	if mistaken.drawing.border = withEdge; r.drawing.border == withEdge {
		mistaken.drawing.border = withoutEdge
	}
	why := task.Say("exam/6-teach.slip-border", task.Args{"WithEdge": r.drawing.border == withEdge})
	return []exam.Slip{{Mistake: "6-border", Why: why, Answer: func() string { return answerOf(mistaken) }}}
}

// sample is a small drawing that can be measured, and if possible not the answer's.
func (r *root) sample() (int64, *worked) {
	for _, x := range []int64{3, 4, r.from, r.from + 1, 1} {
		if w, err := r.at(x).solve(context.Background()); err == nil && x > 0 && x != r.x {
			return x, w
		}
	}
	w, _ := r.at(r.x).solve(context.Background())
	return r.x, w
}

// rows lists the measures of some x.
func (r *root) rows(from, to int64) (rows []task.Note) {
	for x := max(from, 1); x <= to; x++ {
		if value, isKnown := r.value(x); isKnown {
			rows = append(rows, task.Say("exam/6-teach.x-row", task.Args{"X": x, "Value": value}))
		}
	}
	return rows
}

func (r *root) plan() task.Note {
	return task.Say("exam/6-teach.x-plan", exam.With(r.demanded(), task.Args{
		"HasFormula": r.from > 0 && r.from <= r.x, "From": r.from, "Formula": r.formula.written(""), "Rows": r.rows(r.from, r.from+2),
	}))
}

func (r *root) last() task.Note {
	return task.Say("exam/6-teach.x-last", exam.With(r.demanded(), task.Args{"Rows": r.rows(r.x-1, r.x+1), "Answer": r.x}))
}

func (r *root) Hints() []task.Hint {
	hints := []task.Hint{{Note: task.Say("exam/6-teach.x-idea", nil)}}
	if x, w := r.sample(); w != nil {
		hints = append(hints, task.Hint{
			Note: task.Say("exam/6-teach.x-ask", exam.With(r.demanded(), task.Args{"X": x})), Expect: []int64{w.answer}, Because: w.working(),
		})
	}
	return append(hints, task.Hint{Note: r.plan()}, task.Hint{Note: r.last()})
}

func (r *root) Steps() []task.Step {
	steps := []task.Step{{Note: task.Say("exam/6-teach.x-idea", nil), Simpler: task.Say("exam/6-teach.simpler-walk", nil)}}
	if x, w := r.sample(); w != nil {
		steps = append(steps, task.Step{
			Note:   task.Say("exam/6-teach.x-sample", task.Args{"X": x, "Text": w.working()}),
			Figure: w.picture(), Simpler: task.Say("exam/6-teach.simpler-count", nil),
		})
	}
	return append(steps, exam.Steps(r.plan(), r.last())...)
}

// Program draws the sample: the rest is done by hand.
func (r *root) Program() (task.Note, error) {
	x, w := r.sample()
	if w == nil || !w.isShortProgram() {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return task.Say("exam/6-teach.x-sample", task.Args{"X": x, "Text": w.drawingProgram()}), nil
}
