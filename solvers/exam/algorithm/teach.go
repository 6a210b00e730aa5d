package algorithm

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

type worked struct {
	problem
	outcome
}

func (w worked) Answer() string  { return strconv.FormatInt(w.answer, 10) }
func (w worked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

// trace follows one N through the steps.
func (a algorithm) trace(n int64) task.Note {
	var lines []task.Note
	m := a.machine()
	for m.start(n); len(m.steps) > 0; m.steps = m.steps[1:] {
		lines = append(lines, a.testLines(m)...)
		m.watch = func(e *edit) {
			args := task.Args{"Edit": a.editWords(*e), "Record": m.spelt(), "Piece": ""}
			switch {
			case e.adds() && e.Piece.Digits == "":
				args["Piece"] = spell(m.piece)
			case e.Kind == note:
				args["Record"] = m.noted[len(m.noted)-1]
			case e.Kind == dropNoted:
				args["Record"] = expr.Ints(m.noted...).String()
			case e.Kind == assign && a.base != 10:
				args["Piece"] = strconv.FormatInt(m.value(), 10)
			}
			lines = append(lines, task.Say("exam/5-teach.edit", args))
		}
		m.take(m.steps[0])
	}
	return task.Say("exam/5-teach.trace", task.Args{
		"N": n, "First": spell(m.first), "Lines": lines, "Last": m.spelt(), "R": m.value(), "Base": a.base,
	})
}

// testLines says which branch of its next step a machine will take.
func (a algorithm) testLines(m *machine) []task.Note {
	var lines []task.Note
	for _, b := range m.steps[0] {
		if b.Test == nil {
			break
		}
		holds, said := m.eval(b.Test).IsTrue(), b.Test
		if !holds {
			said = expr.Negation(said)
		}
		var figures []string
		for _, node := range measuresIn(b.Test) {
			if node.Name != whole && !isList(node) {
				figures = append(figures, m.eval(node).String())
			}
		}
		lines = append(lines, task.Say("exam/5-teach.test", task.Args{"Test": a.describer().Condition(said).Note, "Figures": figures}))
		if holds {
			break
		}
	}
	return lines
}

// branchOf is the branch of the first choice that an N takes.
func (a algorithm) branchOf(n int64) int {
	m := a.machine()
	m.start(n)
	for _, s := range a.steps {
		if s[0].Test != nil {
			return slices.IndexFunc(s, func(b branch) bool { return b.Test == nil || m.eval(b.Test).IsTrue() })
		}
		m.take(s)
	}
	return 0
}

// small gives two small N that go different ways, if they can, and that give nothing away.
func (w worked) small() []int64 {
	var picked []int64
	m := w.machine()
	start := max(w.base*w.base+1, 9)
	// A step may need as many digits as the statement gives N.
	if low, _ := w.limits(input); w.base == 10 && low > start {
		start = low + low/4
	}
	for n := start; n < start+probes && len(picked) < 2; n++ {
		isTelling := m.run(n) == w.answer || n == w.answer || n == w.deciding.n || m.aborted || m.failed
		if !isTelling && (len(picked) == 0 || w.branchOf(n) != w.branchOf(picked[0]) || n > start+probes/2) {
			picked = append(picked, n)
		}
	}
	if picked == nil {
		return []int64{w.deciding.n}
	}
	return picked
}

func (w worked) plan() task.Note { return task.Say("exam/5-teach.plan", w.question()) }

func (w worked) holds(found pair) bool {
	low, _ := w.limits(input)
	return found.n >= low && w.test().Eval(expr.Given{input.Name: expr.Int(found.n), result.Name: expr.Int(found.r)}).IsTrue()
}

// table shows the neighbours of the deciding N.
func (w worked) table() task.Note {
	const around = 3
	low, high := w.limits(input)
	m := w.machine()
	cells := [][]string{}
	var marks []bool
	for n := max(low, w.deciding.n-around); n <= min(high, w.deciding.n+around); n++ {
		r := m.run(n)
		if m.aborted || m.failed {
			continue
		}
		cells, marks = append(cells, []string{fmt.Sprint(n), m.spelt(), fmt.Sprint(r)}), append(marks, w.holds(pair{n, r}))
	}
	widths := make([]int, len(cells[0]))
	for _, row := range cells {
		for i, cell := range row {
			widths[i] = max(widths[i], len(cell))
		}
	}
	var rows []string
	for i, row := range cells {
		mark := map[bool]string{true: " ✓"}[marks[i]]
		rows = append(rows, fmt.Sprintf("%*s  %*s  %*s%s", widths[0], row[0], widths[1], row[1], widths[2], row[2], mark))
	}
	return task.Say("exam/5-teach.table", task.Args{"Rows": rows})
}

// estimate tells where to look, from the length of the bound on R.
func (w worked) estimate() task.Note {
	low, high := w.limits(result)
	bound := high
	if high == tooLarge || low > 0 && (w.extremeOfResult() == expr.Min || w.goal == goal{input, expr.Min}) {
		bound = low
	}
	if bound = cmp.Or(w.near, bound); bound <= 0 || w.leastGrowth() < 0 {
		return task.Say("exam/5-teach.no-estimate", nil)
	}
	digits := appendDigits(nil, bound, w.base)
	return task.Say("exam/5-teach.estimate", task.Args{
		"Bound": bound, "Digits": spell(digits), "Base": w.base, "Size": len(digits), "Gain": w.leastGrowth(), "Lower": bound == low,
		"Near": w.near > 0,
	})
}

// conclusion says why no other N does better.
func (w worked) conclusion() task.Note {
	_, high := w.limits(input)
	return task.Say("exam/5-teach.conclusion", exam.With(w.question(), task.Args{
		"N": w.deciding.n, "R": w.deciding.r, "End": w.end, "Stopped": w.end == w.deciding.n, "Stated": w.end == high,
		"Size": len(appendDigits(nil, w.end, w.base)), "Answer": w.answer,
		"ByCounts": w.shortcut == byCounts, "Period": w.period(), "First": w.first.n, "Last": w.last.n,
	}))
}

func (w worked) Hints() []task.Hint {
	// The first small N may have been shown as a checkpoint.
	small := w.small()
	n := small[len(small)-1]
	return []task.Hint{
		{Note: task.Say("exam/5-teach.ask", task.Args{"N": n}), Expect: []int64{w.machine().run(n)}, Because: w.trace(n)},
		{Note: w.plan()},
		{Note: w.estimate()},
		{Note: w.function()},
		{Note: w.conclusion()},
	}
}

func (w worked) Steps() []task.Step {
	var steps []task.Step
	for _, n := range w.small() {
		steps = append(steps, task.Step{Note: w.trace(n), Simpler: w.conversion(n)})
	}
	return append(steps,
		task.Step{Note: w.plan(), Simpler: task.Say("exam/5-teach.plan-simpler", nil)},
		task.Step{Note: w.estimate()},
		task.Step{Note: w.table(), GivesAnswer: true},
		task.Step{Note: w.trace(w.deciding.n)},
		task.Step{Note: w.conclusion()},
	)
}

// conversion shows the divisions that write N in the base.
func (w worked) conversion(n int64) task.Note {
	var divisions []task.Note
	for rest := n; rest > 0; rest /= w.base {
		args := task.Args{"Of": rest, "Base": w.base, "Quotient": rest / w.base, "Rest": rest % w.base}
		divisions = append(divisions, task.Say("exam/5-teach.division", args))
	}
	return task.Say("exam/5-teach.conversion", task.Args{"Base": w.base, "Divisions": divisions,
		"Digits": spell(appendDigits(nil, n, w.base))})
}

func (w worked) function() task.Note {
	return task.Say("exam/5-teach.function-step", task.Args{"Function": task.Say("exam/5-teach.function", w.code()), "Base": w.base})
}

func (w worked) ProgramSteps() []task.Step {
	loop := task.Say("exam/5-teach.loop-step", task.Args{"Loop": task.Say("exam/5-teach.loop", w.code()), "Plan": w.plan()})
	return exam.Steps(w.function(), w.Sample().Note, loop, w.conclusion())
}

func (w worked) Checkpoints() []task.Note {
	var notes []task.Note
	m := w.machine()
	for _, n := range w.small() {
		r := m.run(n)
		notes = append(notes, task.Say("exam/5-teach.checkpoint", task.Args{"N": n, "Digits": m.spelt(), "R": r}))
	}
	return notes
}

func (w worked) Sample() *task.Sample {
	return &task.Sample{Note: task.Say("exam/5-teach.sample", task.Args{"Lines": w.Checkpoints()})}
}
