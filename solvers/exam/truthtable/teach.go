package truthtable

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// values lists the distinct values of the functions in the fragment, those with fewest sets first.
func (p problem) values() []string {
	var values []string
	for _, row := range p.rows {
		if !slices.Contains(values, row[len(p.letters):]) {
			values = append(values, row[len(p.letters):])
		}
	}
	slices.SortStableFunc(values, func(a, b string) int { return len(p.setsWith(a)) - len(p.setsWith(b)) })
	return values
}

// valueWords gives "F = 0".
func (p problem) valueWords(values string) string {
	var parts []string
	for i, f := range p.functions {
		if values[i] != blank {
			parts = append(parts, f.name+" = "+values[i:i+1])
		}
	}
	return strings.Join(parts, ", ")
}

func (p problem) assignments(set string) []string {
	parts := p.variables()
	for i := range parts {
		parts[i] += " = " + set[i:i+1]
	}
	return parts
}

// forced lists what the parts of a formula must be for it to have a value.
func forced(e *expr.Expr, value bool) []string {
	switch {
	case e.Op == expr.Not:
		return forced(e.Args[0], !value)
	case e.Op == expr.And && value, e.Op == expr.Or && !value:
		return append(forced(e.Args[0], value), forced(e.Args[1], value)...)
	case e.Op == expr.Implies && !value:
		return append(forced(e.Args[0], true), forced(e.Args[1], false)...)
	case e.Op == nil:
		return []string{e.Math() + " = " + expr.Bool(value).String()}
	}
	return []string{"(" + formula.Show(e) + ") = " + expr.Bool(value).String()}
}

func (w worked) analysis() task.Note {
	values := w.values()[0]
	args := task.Args{"Values": w.valueWords(values), "Parts": []string(nil)}
	if parts := forced(w.functions[0].formula, values == "1"); len(w.functions) == 1 && len(parts) > 1 {
		args["Parts"] = parts
	}
	return task.Say("exam/2-teach.analysis", args)
}

// needed lists the sets that the fragment's rows are among.
func (w worked) needed() []string {
	var sets []string
	for _, values := range w.values() {
		for _, set := range w.setsWith(values) {
			if !slices.Contains(sets, set) {
				sets = append(sets, set)
			}
		}
	}
	return sets
}

func (w worked) list() task.Note {
	return task.Say("exam/2-teach.list", task.Args{"Table": w.grid(w.letters, w.needed())})
}

func rowsReason(crowded []int) task.Note {
	numbers := make([]int, len(crowded))
	for i, row := range crowded {
		numbers[i] = row + 1
	}
	switch len(numbers) {
	case 0:
		return task.Say("exam/2-teach.reason-rest", nil)
	case 1:
		return task.Say("exam/2-teach.reason-row", task.Args{"Row": numbers[0]})
	}
	return task.Say("exam/2-teach.reason-rows", task.Args{"Rows": numbers})
}

// deduction names a column's variable, and says why no other will do.
type deduction struct {
	column  int
	reasons []task.Note
	// effort is the greater, the harder the reasons are to see.
	effort int
}

// deductions fixes the columns one by one, the most evident first.
func (w worked) deductions() []deduction {
	answer, orders := w.fitting[0], permutations(w.letters)
	var done []deduction
	for !w.counts && len(orders) > 1 {
		var choices []deduction
		for column := range len(answer) {
			if d := w.deduce(column, orders); d.reasons != nil {
				choices = append(choices, d)
			}
		}
		best := slices.MinFunc(choices, func(a, b deduction) int { return a.effort - b.effort })
		done = append(done, best)
		orders = slices.DeleteFunc(orders, func(order string) bool { return order[best.column] != answer[best.column] })
	}
	return done
}

func (w worked) deduce(column int, orders []string) deduction {
	d := deduction{column: column}
	for _, letter := range []byte(w.letters) {
		with := slices.DeleteFunc(slices.Clone(orders), func(order string) bool { return order[column] != letter })
		if len(with) == 0 || letter == w.fitting[0][column] {
			continue
		}
		reason, effort := w.byColumn(column, letter)
		if effort == 0 {
			_, crowded := match(w.candidates(with...))
			if reason, effort = rowsReason(crowded), 1+len(crowded); crowded == nil {
				effort = 100
			}
		}
		d.reasons = append(d.reasons, task.Say("exam/2-teach.excluded", task.Args{"Letter": string(letter), "Reason": reason}))
		d.effort += effort
	}
	return d
}

// byColumn rules a variable out if a column has more zeros or ones than it ever does.
func (w worked) byColumn(column int, letter byte) (task.Note, int) {
	values := w.values()[0]
	count := func(rows []string, column int, digit byte) int {
		return len(slices.DeleteFunc(slices.Clone(rows), func(row string) bool {
			return row[column] != digit || !agrees(values, row[len(w.letters):])
		}))
	}
	for _, digit := range []byte("01") {
		if seen, has := count(w.rows, column, digit), count(w.table, strings.IndexByte(w.letters, letter), digit); seen > has {
			return task.Say("exam/2-teach.reason-column", task.Args{
				"Ones": digit == '1', "Seen": seen, "Has": has, "Letter": string(letter), "Values": w.valueWords(values),
			}), 1
		}
	}
	return task.Note{}, 0
}

func (w worked) deduced(d deduction) task.Note {
	return task.Say("exam/2-teach.deduction", task.Args{
		"Column": d.column + 1, "Reasons": d.reasons, "Letter": w.fitting[0][d.column : d.column+1],
	})
}

// filled gives the fragment with no blanks, for the first order that fits.
func (w worked) filled() []string {
	sets, _ := match(w.candidates(w.fitting[0]))
	rows := make([]string, len(sets))
	for i, set := range sets {
		rows[i] = w.arranged(w.table[set], w.fitting[0])
	}
	return rows
}

func (w worked) answer() task.Note {
	if w.counts {
		return task.Say("exam/2-teach.count", task.Args{"Orders": w.fitting[:min(len(w.fitting), 24)], "Answer": w.Answer()})
	}
	return task.Say("exam/2-teach.answer", task.Args{"Table": w.grid(w.fitting[0], w.filled()), "Answer": w.Answer()})
}

func (w worked) figure() task.Figure {
	const tallest = 16
	if w.counts || len(w.rows) > tallest {
		return nil
	}
	table := task.PositionTable{
		RowTitle: task.Say("exam/2-teach.rows", nil), ColumnTitle: task.Say("exam/2-teach.columns", nil),
		Columns: append(strings.Split(w.fitting[0], ""), w.names()...),
		Legend: []task.LegendEntry{
			{Sample: task.Cell{Tone: task.Win}, Meaning: task.Say("exam/2-teach.legend-given", nil)},
			{Meaning: task.Say("exam/2-teach.legend-filled", nil)},
		},
	}
	for i, row := range w.filled() {
		cells := make([]task.Cell, len(row))
		for j := range cells {
			if cells[j].Text = row[j : j+1]; w.rows[i][j] != blank {
				cells[j].Tone = task.Win
			}
		}
		table.Rows, table.Cells = append(table.Rows, strconv.Itoa(i+1)), append(table.Cells, cells)
	}
	return table
}

func (w worked) Hints() []task.Hint {
	values := w.values()[0]
	hints := []task.Hint{{Note: w.analysis()}, {
		Note:   task.Say("exam/2-teach.hint-count", task.Args{"Values": w.valueWords(values)}),
		Expect: []int64{int64(len(w.setsWith(values)))}, Because: w.list(),
	}, {Note: task.Say("exam/2-teach.compare", nil)}}
	if found := w.deductions(); len(found) > 1 {
		hints = append(hints, task.Hint{
			Note:   task.Say("exam/2-teach.hint-column", task.Args{"Letter": w.fitting[0][found[0].column:][:1]}),
			Expect: []int64{int64(found[0].column) + 1}, Because: w.deduced(found[0]),
		})
	}
	return append(hints, task.Hint{Note: w.answer()})
}

func (w worked) Steps() []task.Step {
	set := w.needed()[0]
	substituted := w.functions[0].formula
	for name, value := range w.given(set) {
		substituted = substituted.Replace(expr.Var(name), expr.Const(value))
	}
	steps := []task.Step{
		{Note: w.analysis(), Simpler: task.Say("exam/2-teach.operations", nil)},
		{Note: w.list(), Simpler: task.Say("exam/2-teach.list-simpler", task.Args{
			"Set": w.assignments(set), "Formula": formula.Show(substituted), "Value": set[len(w.letters):][:1],
		})},
	}
	for _, d := range w.deductions() {
		steps = append(steps, task.Step{Note: w.deduced(d), Simpler: task.Say("exam/2-teach.compare", nil)})
	}
	return append(steps, task.Step{Note: w.answer(), Figure: w.figure()})
}

// program gives the parts of the Python program.
func (w worked) program() task.Args {
	var python expr.Python
	var formulas, rows, wanted []string
	for _, f := range w.functions {
		formulas = append(formulas, python.Code(formula.Bracketed(f.formula)))
	}
	blanks := 0
	tuple := func(row string) string {
		cells := strings.Split(row, "")
		for i := range cells {
			if row[i] == blank {
				cells[i], blanks = fmt.Sprintf("e[%d]", blanks), blanks+1
			}
		}
		if len(cells) == 1 {
			return cells[0]
		}
		return "(" + strings.Join(cells, ", ") + ")"
	}
	for _, row := range w.rows {
		rows, wanted = append(rows, tuple(row[:len(w.letters)])), append(wanted, tuple(row[len(w.letters):]))
	}
	return task.Args{
		"Letters": w.letters, "Variables": w.variables(), "Formulas": formulas, "Rows": rows, "Wanted": wanted,
		"Blanks": blanks, "Counts": w.counts, "Answer": w.Answer(),
	}
}

func (w worked) Program() (task.Note, error) {
	const maxTries = 1_000_000
	if blanks := strings.Count(strings.Join(w.rows, ""), string(blank)); blanks > 20 || len(permutations(w.letters))<<blanks > maxTries {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	args := w.program()
	return task.Say("exam/2-code.program", task.Args{
		"Function": task.Say("exam/2-code.function", args), "Search": task.Say("exam/2-code.search", args),
	}), nil
}

func (w worked) ProgramSteps() []task.Step {
	args := w.program()
	return []task.Step{
		{
			Note:    task.Say("exam/2-code.step-function", task.Args{"Code": task.Say("exam/2-code.function", args)}),
			Simpler: task.Say("exam/2-teach.operations", nil),
		},
		{
			Note:    task.Say("exam/2-code.step-search", task.Args{"Code": task.Say("exam/2-code.search", args)}),
			Simpler: task.Say("exam/2-code.search-simpler", nil),
		},
		{Note: w.answer(), Figure: w.figure()},
	}
}
