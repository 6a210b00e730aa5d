package rows

import (
	"context"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

type problem struct {
	// width is 0 if the statement does not give it.
	width      int
	conditions []*expr.Expr
	// amount says how many of the conditions must hold, or is nil for all.
	amount       *expr.Expr
	keep, report *expr.Expr
	// cell has the tests that mark a cell, if any.
	cell []*expr.Expr
	// table is empty until the file is loaded.
	table  [][]int64
	counts counts
}

func (p problem) Load(in task.Input) (exam.Problem, error) {
	rows, source, err := exam.NumberRows(in, p.width)
	if err != nil {
		return nil, err
	}
	if p.table = rows.Values; p.cell != nil {
		p.counts = countsOf(p.table)
		whole := expr.ListOf.Of(append([]*expr.Expr{p.keep}, p.conditions...)...).Replace(marked, p.counts.marking(expr.And.Join(p.cell...)))
		p.keep, p.conditions = whole.Args[0], whole.Args[1:]
	}
	summary := task.Say("exam/9-read.data", task.Args{"Rows": len(p.table), "First": p.table[0]})
	return exam.Remarked(p, append(source.Remarks(in), summary)), nil
}

func (p problem) Fingerprint() string {
	var conditions []string
	for _, part := range slices.Concat(p.conditions, p.cell) {
		conditions = append(conditions, part.String())
	}
	slices.Sort(conditions)
	return exam.Digest(conditions, p.amount, p.table)
}

func (p problem) query(table [][]int64) search.Query {
	where := expr.And.Join(p.conditions...)
	if p.amount != nil {
		where = p.amount.Replace(condition.Counted, expr.Sum.Of(expr.ListOf.Of(p.conditions...)))
	}
	rows := func(yield func(expr.Value) bool) {
		for _, numbers := range table {
			if !yield(expr.Ints(numbers...)) {
				return
			}
		}
	}
	return search.Query{Vars: []search.Var{{Name: row.Name, Domain: rows}}, Where: where, Keep: p.keep, Report: []*expr.Expr{p.report}}
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	isSigned := slices.ContainsFunc(p.table, func(numbers []int64) bool { return slices.Min(numbers) < 0 })
	lesson := &search.Lesson{Query: p.query(p.table), Describer: describer(), Python: expr.Python{
		Names: []expr.Naming{{Expr: row, Name: "row"}}, Unsigned: !isSigned,
	}}
	result, err := lesson.Run(ctx)
	return worked{p, lesson, result}, err
}
