package rows

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

type worked struct {
	problem
	lesson *search.Lesson
	result search.Result
}

func (w worked) Answer() string  { return w.result.Answer() }
func (w worked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

func (w worked) trial(place int) task.Note {
	numbers := w.table[place-1]
	var recurring []int64
	for i, n := range numbers {
		if slices.Contains(numbers[:i], n) && !slices.Contains(recurring, n) {
			recurring = append(recurring, n)
		}
	}
	return task.Say("exam/9-teach.trial", task.Args{
		"Place": place, "Numbers": numbers, "Recurring": recurring, "Lines": w.lesson.Trial(w.lesson.At(place)),
		"Cells": w.cells(place, true), "Fits": slices.Contains(w.result.Places, place),
	})
}

// cells says how often each number of a row occurs, and perhaps whether it is marked.
func (w worked) cells(place int, withVerdicts bool) []task.Note {
	var notes []task.Note
	numbers, test := w.table[place-1], expr.And.Join(w.cell...)
	for i, column := range w.counts.columns {
		n := numbers[i]
		values := expr.Given{row.Name: expr.Ints(numbers...), cellValue.Name: expr.Int(n)}
		values[inColumn.Name], values[inTable.Name] = expr.Int(column[n]), expr.Int(w.counts.table[n])
		notes = append(notes, task.Say("exam/9-teach.cell", task.Args{
			"N": n, "InColumn": column[n], "InTable": w.counts.table[n], "ByColumn": test.Has(inColumn), "ByTable": test.Has(inTable),
			"Judged": withVerdicts, "Marked": test.Eval(values).IsTrue(),
		}))
	}
	return notes
}

// trials shows a near miss and a row that passes. The second may be the very row that is asked for.
func (w worked) trials() []task.Step {
	var steps []task.Step
	if miss := w.lesson.NearMiss(); miss.Place > 0 {
		steps = append(steps, task.Step{Note: w.trial(miss.Place), Simpler: task.Say("exam/9-teach.trial-simpler", nil)})
	}
	if len(w.result.Places) > 0 {
		steps = append(steps, task.Step{Note: w.trial(w.result.Places[0]), GivesAnswer: w.report.Op != expr.Count})
	}
	return steps
}

func (w worked) answer() task.Note {
	args := task.Args{"Count": len(w.result.Found), "Answer": w.Answer(), "Place": 0, "Numbers": "", "Total": w.report.Op == expr.Sum}
	if w.picksOne() {
		at := slices.IndexFunc(w.result.Found, func(kept expr.Value) bool { return expr.Compare(kept, w.result.Report[0]) == 0 })
		if w.report.Op == expr.At && !w.report.Args[1].Equals(expr.Num(0)) {
			at = len(w.result.Found) - 1
		}
		args["Place"], args["Numbers"] = w.result.Places[at], w.table[w.result.Places[at]-1]
	}
	return task.Say("exam/9-teach.answer", args)
}

func (w worked) loop() task.Note {
	return task.Say("exam/9-teach.loop", exam.With(w.lesson.Code().Args(), task.Args{"Marks": w.cell != nil}))
}

// formulas gives the steps of the work in a spreadsheet, or none if it is easier to program.
func (w worked) formulas() []task.Step {
	made, ok := w.layout()
	if !ok {
		return nil
	}
	var steps []task.Step
	if made.counter.formula != "" {
		args := task.Args{"Column": made.counter.column, "Formula": made.counter.formula, "Last": made.lastCounter}
		steps = append(steps, task.Step{Note: task.Say("exam/9-teach.counter", args), Simpler: task.Say("exam/9-teach.counter-simpler", nil)})
	}
	var lines []task.Note
	for i, c := range made.conditions {
		words := describer().Condition(w.conditions[i]).Note
		lines = append(lines, task.Say("exam/9-teach.condition", task.Args{"Column": c.column, "Formula": c.formula, "Words": words}))
	}
	verdict := task.Args{"Column": made.verdict.column, "Formula": made.verdict.formula, "Rows": len(w.table),
		"Count": w.report.Op == expr.Count}
	return append(steps, exam.Steps(task.Say("exam/9-teach.conditions", task.Args{"Lines": lines}), task.Say("exam/9-teach.verdict",
		verdict))...)
}

// question asks about a row that is not the answer.
func (w worked) question() task.Hint {
	place := max(w.lesson.NearMiss().Place, 1)
	values, holding := w.lesson.Values(w.lesson.At(place)), int64(0)
	if list := w.lesson.Where.Find(isMarked); list != nil {
		ask := task.Say("exam/9-teach.ask-cells", task.Args{"Place": place, "Cells": w.cells(place, false)})
		return task.Hint{Note: ask, Expect: []int64{int64(len(list.Eval(values).Items()))}, Because: w.trial(place)}
	}
	for _, part := range w.conditions {
		if part.Eval(values).IsTrue() {
			holding++
		}
	}
	args := task.Args{"Place": place, "Numbers": w.table[place-1], "One": len(w.conditions) == 1}
	return task.Hint{Note: task.Say("exam/9-teach.ask", args), Expect: []int64{holding}, Because: w.trial(place)}
}

func (w worked) Hints() []task.Hint {
	hints := []task.Hint{{Note: task.Say("exam/9-teach.idea", nil)}, w.question()}
	if w.cell != nil {
		hints[0].Note = task.Say("exam/9-teach.idea-cells", nil)
	}
	formulas := w.formulas()
	if formulas == nil {
		formulas = exam.Steps(w.loop())
	}
	for _, step := range formulas {
		hints = append(hints, task.Hint{Note: step.Note})
	}
	return append(hints, task.Hint{Note: w.answer()})
}

func (w worked) Steps() []task.Step {
	formulas := w.formulas()
	if formulas == nil {
		return w.ProgramSteps()
	}
	return slices.Concat(exam.Steps(task.Say("exam/9-teach.idea", nil)), w.trials(), formulas, exam.Steps(w.answer()))
}

func (w worked) ProgramSteps() []task.Step {
	idea := task.Say("exam/9-teach.reading", nil)
	if w.cell != nil {
		idea = task.Say("exam/9-teach.idea-cells", nil)
	}
	return slices.Concat(exam.Steps(idea), w.trials(), exam.Steps(w.loop(), w.answer()))
}

func (w worked) Checkpoints() []task.Note {
	total := task.Say("exam/9-teach.total", task.Args{"Rows": len(w.table)})
	return append(w.lesson.Tally(task.Say("exam/9-teach.of-rows", nil)), total)
}

// Sample is a near miss between two rows that pass, and a row after them.
func (w worked) Sample() *task.Sample {
	const shownHits = 2
	miss := w.lesson.NearMiss().Place
	// With few rows that pass, the sample would give the answer away.
	if miss == 0 || w.cell != nil || len(w.result.Places) <= shownHits+1 {
		return nil
	}
	table := [][]int64{w.table[w.result.Places[1]-1], w.table[miss-1], w.table[w.result.Places[2]-1]}
	result, err := w.query(table).Run(context.Background())
	if err != nil || result.Answer() == w.Answer() {
		return nil
	}
	return &task.Sample{Note: task.Say("exam/9-teach.sample", task.Args{"Table": strings.TrimSpace(string(asText(table))),
		"Answer": result.Answer()})}
}

var misreadings = append([]search.Misreading{
	{Mistake: "9-once", Why: "exam/9-teach.slip-once", Change: func(node *expr.Expr) *expr.Expr {
		if (node.Op == expr.Sum || node.Op == expr.Product || node.Op == expr.Mean) && node.Args[0].Equals(condition.Where(row, repeated)) {
			return node.With(expr.Distinct.Of(node.Args[0]))
		}
		return nil
	}},
	{Mistake: "9-distinct", Why: "exam/9-teach.slip-distinct", Change: func(node *expr.Expr) *expr.Expr {
		if node.Op != repeats {
			return nil
		}
		surplus := expr.Sub.Of(expr.Sum.Of(node.Args[1]), expr.Count.Of(node.Args[1]))
		return expr.Eq.Of(expr.Count.Of(expr.Distinct.Of(row)), expr.Sub.Of(expr.Count.Of(row), surplus))
	}},
	{Mistake: "9-rest", Why: "exam/9-teach.slip-rest", Change: func(node *expr.Expr) *expr.Expr {
		if node.Op != middle || !node.Args[0].Equals(row) {
			return nil
		}
		kept := row
		for i, extreme := range []*expr.Op{expr.Min, expr.Max} {
			if !node.Args[i+1].Equals(expr.Num(0)) {
				kept = condition.Where(kept, expr.Ne.Of(condition.It, extreme.Of(row)))
			}
		}
		return kept
	}},
	{Mistake: "9-place", Why: "exam/9-teach.slip-place", Change: func(node *expr.Expr) *expr.Expr {
		if (node.Op == expr.Min || node.Op == expr.Max) && node.Args[0].Equals(search.Found) {
			return expr.Sub.Of(node, expr.Num(1))
		}
		return nil
	}},
}, search.Misreadings...)

func (w worked) Slips() []exam.Slip { return w.lesson.Slips(w.result, misreadings...) }

const copyName = "9-rows.txt"

func (w worked) Program() (task.Note, error) {
	return task.Say("exam/9-teach.program", exam.With(w.lesson.Code().Args(), task.Args{"Name": copyName})), nil
}

func (w worked) Copies() []task.File { return []task.File{{Name: copyName, Data: asText(w.table)}} }

func asText(table [][]int64) []byte {
	var text []byte
	for _, numbers := range table {
		text = fmt.Appendln(text, strings.Trim(fmt.Sprint(numbers), "[]"))
	}
	return text
}
