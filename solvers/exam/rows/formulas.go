package rows

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
)

// sheet writes a row's conditions as the formulas of a Russian spreadsheet, for
// its first row. After the numbers and a gap come helper columns, which count
// each number in its row, and then a column for each condition.
type sheet struct {
	width int
	// counted is set once a formula needs the helper columns, and failed by a tree that has no simple formula.
	counted, failed bool
}

func columnName(number int) string {
	name, _ := excelize.ColumnNumberToName(number) // a row is far narrower than a sheet
	return name
}

func (s *sheet) numbers() string { return "A1:" + columnName(s.width) + "1" }

func (s *sheet) counts() string {
	s.counted = true
	return columnName(s.width+2) + "1:" + columnName(2*s.width+1) + "1"
}

var signs = map[*expr.Op]string{
	expr.Eq: "=", expr.Ne: "<>", expr.Lt: "<", expr.Le: "<=", expr.Gt: ">", expr.Ge: ">=",
	expr.Add: "+", expr.Sub: "-", expr.Mul: "*", expr.Div: "/", expr.Pow: "^",
}

var (
	functions = map[*expr.Op]string{expr.And: "И", expr.Or: "ИЛИ", expr.Not: "НЕ", expr.Abs: "ABS", expr.Mod: "ОСТАТ", expr.Floor: "ЦЕЛОЕ"}
	totals    = map[*expr.Op]string{
		expr.Sum: "СУММ", expr.Mean: "СРЗНАЧ", expr.Min: "МИН", expr.Max: "МАКС", expr.Product: "ПРОИЗВЕД", expr.Count: "СЧЁТ",
	}
	// pickedTotals take the range that is tested, the test, and the numbers.
	pickedTotals = map[*expr.Op]string{
		expr.Sum: "СУММЕСЛИ(%s;%s;%s)", expr.Mean: "СРЗНАЧЕСЛИ(%s;%s;%s)", expr.Only: "СРЗНАЧЕСЛИ(%s;%s;%s)",
		expr.Max: "МАКСЕСЛИ(%[3]s;%[1]s;%[2]s)", expr.Min: "МИНЕСЛИ(%[3]s;%[1]s;%[2]s)", expr.Count: "СЧЁТЕСЛИ(%[1]s;%[2]s)",
	}
)

func call(function string, args ...string) string {
	return function + "(" + strings.Join(args, ";") + ")"
}

func (s *sheet) formula(e *expr.Expr) string {
	switch _, isWhole := e.Int64(); {
	case isWhole:
		return e.Math()
	case signs[e.Op] != "":
		return s.operand(e.Args[0], e.Op) + signs[e.Op] + s.operand(e.Args[1], e.Op)
	case functions[e.Op] != "":
		var args []string
		for _, arg := range e.Args {
			args = append(args, s.formula(arg))
		}
		return call(functions[e.Op], args...)
	case e.Op == expr.Divisible:
		return s.formula(expr.Mod.Of(e.Args...)) + "=0"
	case e.Op == expr.Occurs && e.Args[0].Equals(row):
		return call("СЧЁТЕСЛИ", s.numbers(), s.formula(e.Args[1]))
	case e.Op == expr.Different && e.Args[0].Equals(row):
		return call("МАКС", s.counts()) + "=1"
	case e.Op == repeats && e.Args[0].Equals(row):
		return s.pattern(e.Args[1].Value)
	case totals[e.Op] != "" || e.Op == expr.Only:
		return s.total(e.Op, e.Args[0])
	}
	s.failed = true
	return ""
}

func (s *sheet) operand(e *expr.Expr, of *expr.Op) string {
	if isComparison := expr.Opposite(of) != nil; signs[e.Op] == "" || isComparison {
		return s.formula(e)
	}
	return "(" + s.formula(e) + ")"
}

// pattern counts the cells of each kind: a number that occurs three times fills three cells with 3.
func (s *sheet) pattern(counts expr.Value) string {
	var tests []string
	singles := int64(s.width)
	for _, count := range expr.Distinct.Apply(counts).Items() {
		cells, _ := expr.Mul.Apply(count, expr.Occurs.Apply(counts, count)).Int64()
		tests = append(tests, fmt.Sprintf("СЧЁТЕСЛИ(%s;%s)=%d", s.counts(), count, cells))
		singles -= cells
	}
	return call("И", append(tests, fmt.Sprintf("СЧЁТЕСЛИ(%s;1)=%d", s.counts(), singles))...)
}

func (s *sheet) total(op *expr.Op, list *expr.Expr) string {
	function := totals[op]
	if list.Op == expr.Map && op == expr.Sum && list.Body(condition.It).Equals(expr.Pow.Of(condition.It, expr.Num(2))) {
		function, list = "СУММКВ", list.Args[0]
	}
	if cells := s.cells(list); function != "" && cells != nil {
		return call(function, cells...)
	}
	source, test := condition.TestOf(list)
	if test == nil || expr.Opposite(test.Op) == nil || !test.Args[1].IsConst() || function == "СУММКВ" || pickedTotals[op] == "" {
		s.failed = true
		return ""
	}
	criterion := `"` + signs[test.Op] + test.Args[1].Math() + `"`
	switch {
	case source.Equals(row) && test.Args[0].Equals(occurrences):
		return fmt.Sprintf(pickedTotals[op], s.counts(), criterion, s.numbers())
	case source.Equals(row) && test.Args[0].Equals(condition.It):
		return fmt.Sprintf(pickedTotals[op], s.numbers(), criterion, s.numbers())
	case source.Equals(expr.Distinct.Of(row)) && op == expr.Count && test.Op == expr.Eq && test.Args[0].Equals(occurrences):
		return fmt.Sprintf(pickedTotals[op], s.counts(), criterion) + "/" + test.Args[1].Math()
	}
	s.failed = true
	return ""
}

// cells lists what a function takes for the whole row, or for some of its numbers by size. It is nil for any other list.
func (s *sheet) cells(list *expr.Expr) []string {
	if list.Equals(row) {
		return []string{s.numbers()}
	}
	size := func(arg int) int {
		n, _ := list.Args[arg].Int64()
		return int(n)
	}
	from, to := 0, s.width
	switch {
	case list.Op == middle && list.Args[0].Equals(row):
		from, to = size(1), s.width-size(2)
	case list.Op == expr.Head && list.Args[0].Equals(expr.Sorted.Of(row)):
		to = size(1)
	case list.Op == expr.Tail && list.Args[0].Equals(expr.Sorted.Of(row)):
		from = s.width - size(1)
	default:
		return nil
	}
	var cells []string
	for place := from; place < to; place++ {
		cells = append(cells, fmt.Sprintf("НАИМЕНЬШИЙ(%s;%d)", s.numbers(), place+1))
	}
	return cells
}

// cell is a formula and the column whose first row holds it.
type cell struct{ column, formula string }

// layout is the formulas of the first row, to be copied down.
type layout struct {
	// counter is copied across to the column lastCounter. It is empty if no condition needs it.
	counter     cell
	lastCounter string
	conditions  []cell
	// verdict is 1 for a row that passes.
	verdict cell
}

// layout fails if some condition is easier to program.
func (p problem) layout() (layout, bool) {
	s := &sheet{width: len(p.table[0])}
	var made layout
	for _, part := range p.conditions {
		formula := call("ЕСЛИ", s.formula(part), "1", "0")
		if part.Uses(expr.Mean, expr.Only) && part.Uses(expr.Filter) {
			formula = call("ЕСЛИОШИБКА", formula, "0")
		}
		made.conditions = append(made.conditions, cell{formula: "=" + formula})
	}
	next := s.width + 2
	if s.counted {
		made.counter = cell{columnName(next), fmt.Sprintf("=СЧЁТЕСЛИ($A1:$%s1;A1)", columnName(s.width))}
		made.lastCounter = columnName(2*s.width + 1)
		next += s.width + 1
	}
	var flags []string
	for i := range made.conditions {
		made.conditions[i].column = columnName(next + i)
		flags = append(flags, made.conditions[i].column+"1")
	}
	made.verdict = cell{columnName(next + len(flags)), "=" + strings.Join(flags, "*")}
	if p.amount != nil {
		made.verdict.formula = "=" + call("ЕСЛИ", strings.Join(flags, "+")+signs[p.amount.Op]+p.amount.Args[1].Math(), "1", "0")
	}
	// The steps by formulas end at the rows that pass, and not at a figure over them all.
	isOverRows := !p.keep.Equals(search.Place) && p.report.Op != expr.At
	return made, !s.failed && !isOverRows && !slices.ContainsFunc(made.conditions,
		func(c cell) bool { return len(c.formula) > longestFormula })
}

// longestFormula is as much as a pupil would type.
const longestFormula = 400
