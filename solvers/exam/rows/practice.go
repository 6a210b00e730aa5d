package rows

import (
	"context"
	"math/rand/v2"

	"egebot/solvers/attachment/xlsx"
	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Generate sets the extremes against the rest at level 1, and adds the exam's patterns
// of repeats at level 2. Level 3 has means and squares, and asks about one row.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		p := draft(dice, order.Level)
		p.table = draftTable(dice, p.width, exam.Between(dice, 300*order.Level, 600*order.Level))
		if !p.query(p.table).EveryConditionCounts(ctx) {
			continue
		}
		data, err := workbook(p.table)
		name := exam.FileName(dice, "9", "xlsx")
		statement := task.Say("exam/9-read.practice", task.Args{"Name": name, "Width": p.width, "Asks": p.Asks()})
		return task.Exercise{Statement: statement, Files: []task.File{{Name: name, Data: data}}}, err
	}
	return task.Exercise{}, ctx.Err()
}

func draft(dice *rand.Rand, level int) problem {
	p := problem{width: exam.Between(dice, 6, 7), keep: rowCount.Keep, report: rowCount.Report}
	compare := exam.Pick(dice, expr.Lt, expr.Le, expr.Gt, expr.Ge)
	recurring, singles := condition.Where(row, repeated), condition.Where(row, single)
	pattern := repeats.Of(row, expr.Const(exam.Pick(dice, expr.Ints(2), expr.Ints(3), expr.Ints(2, 2))))
	extremes, rest := expr.Add.Of(expr.Max.Of(row), expr.Min.Of(row)), middle.Of(row, expr.Num(1), expr.Num(1))
	switch level {
	case 1:
		p.width = exam.Between(dice, 4, 5)
		p.conditions = []*expr.Expr{expr.Different.Of(row), compare.Of(extremes, expr.Sum.Of(rest))}
	case task.ExamLevel:
		total := exam.Pick(dice, expr.Sum, expr.Max)
		p.conditions = []*expr.Expr{pattern, compare.Of(total.Of(recurring), total.Of(singles))}
	default:
		p.conditions = []*expr.Expr{pattern, compare.Of(expr.Mean.Of(recurring), expr.Mean.Of(singles)), expr.Divisible.Of(extremes, expr.Num(2))}
		p.report = exam.Pick(dice, expr.Min, expr.Max).Of(search.Found)
		if dice.IntN(2) == 0 {
			p.keep, p.report = expr.Sum.Of(row), expr.At.Of(search.Found, expr.Num(exam.Pick[int64](dice, 0, -1)))
		}
	}
	return p
}

// draftTable copies some numbers within their rows, as chance alone would seldom do.
func draftTable(dice *rand.Rand, width, height int) [][]int64 {
	table := make([][]int64, height)
	for i := range table {
		for range width {
			table[i] = append(table[i], 1+dice.Int64N(99))
		}
		for range dice.IntN(4) {
			table[i][dice.IntN(width)] = table[i][dice.IntN(width)]
		}
	}
	return table
}

func workbook(table [][]int64) ([]byte, error) {
	sheet := xlsx.Sheet{Name: "9", Rows: make([][]xlsx.Cell, len(table))}
	for i, numbers := range table {
		for _, n := range numbers {
			sheet.Rows[i] = append(sheet.Rows[i], xlsx.Number(int(n)))
		}
	}
	return xlsx.Write(sheet)
}
