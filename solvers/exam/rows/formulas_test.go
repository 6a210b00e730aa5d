package rows

import (
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

var inEnglish = strings.NewReplacer(
	"ЕСЛИОШИБКА", "IFERROR", "СЧЁТЕСЛИ", "COUNTIF", "СУММЕСЛИ", "SUMIF", "СРЗНАЧЕСЛИ", "AVERAGEIF", "МАКСЕСЛИ", "MAXIFS", "МИНЕСЛИ", "MINIFS",
	"НАИМЕНЬШИЙ", "SMALL", "СУММКВ", "SUMSQ", "СУММ", "SUM", "СРЗНАЧ", "AVERAGE", "МАКС", "MAX", "МИН", "MIN", "ПРОИЗВЕД", "PRODUCT",
	// The library cannot calculate an IF round deeply nested calls, so its test is made a number instead.
	"ЕСЛИ", "", ";1;0)", ")*1",
	"ОСТАТ", "MOD", "ИЛИ", "OR", "И", "AND", "НЕ", "NOT", ";", ",",
)

// passesInSheet puts one row and its formulas into a workbook, and lets that calculate.
func passesInSheet(t *testing.T, numbers []int64, made layout) bool {
	t.Helper()
	const name = "Sheet1"
	book := excelize.NewFile()
	defer book.Close()
	cells := append(slices.Clone(made.conditions), made.verdict)
	for i := 1; i <= len(numbers) && made.counter.formula != ""; i++ {
		cells = append(cells, cell{columnName(len(numbers) + 1 + i), strings.Replace(made.counter.formula, ";A1", ";"+columnName(i)+"1", 1)})
	}
	err := book.SetSheetRow(name, "A1", &numbers)
	for _, c := range cells {
		if err == nil {
			err = book.SetCellFormula(name, c.column+"1", inEnglish.Replace(c.formula[1:]))
		}
	}
	verdict, failure := book.CalcCellValue(name, made.verdict.column+"1")
	if err != nil || failure != nil {
		t.Fatal(made, err, failure)
	}
	return verdict == "1"
}

func TestFormulasPickTheRowsThatTheSolverDoes(t *testing.T) {
	dice := exam.Dice(task.Order{Seed: 9})
	squares := expr.Sum.Of(condition.Each(expr.Head.Of(expr.Sorted.Of(row), expr.Num(2)), expr.Pow.Of(condition.It, expr.Num(2))))
	problems := []problem{{
		width: 5, keep: rowCount.Keep, report: rowCount.Report, amount: expr.Eq.Of(condition.Counted, expr.Num(1)),
		conditions: []*expr.Expr{expr.Gt.Of(squares, expr.Mul.Of(expr.Num(9), expr.Max.Of(row))), expr.Gt.Of(expr.Occurs.Of(row,
			expr.Min.Of(row)), expr.Num(1))},
	}}
	for i := range 9 {
		problems = append(problems, draft(dice, 1+i%3))
	}
	passed := 0
	for _, p := range problems {
		p.table = draftTable(dice, p.width, 25)
		made, ok := p.layout()
		if !ok {
			t.Fatalf("%v has no formulas", p.conditions)
		}
		for _, numbers := range p.table {
			want := p.query(nil).Where.Eval(expr.Given{row.Name: expr.Ints(numbers...)}).IsTrue()
			if got := passesInSheet(t, numbers, made); got != want {
				t.Fatalf("%v gave %t for %v", made, got, numbers)
			}
			if want {
				passed++
			}
		}
	}
	if passed < 20 {
		t.Errorf("only %d rows passed", passed)
	}
}
