package rows

import (
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// A statement may mark the cells whose number passes a test, which can count it in its column or in the whole table.
var (
	cellValue = expr.Var("value")
	inColumn  = expr.Var("in_column")
	inTable   = expr.Var("in_table")
	// marked is the marked numbers of a row. It gets its meaning when the table is loaded.
	marked = (&expr.Op{Name: "marked", Out: expr.ListType}).Of(row)
)

func isMarked(e *expr.Expr) bool { return e.Op != nil && e.Op.Name == marked.Op.Name }

// scopes are where a cell's number may be counted.
var scopes = []struct {
	count                 *expr.Expr
	key, pattern, example string
}{
	{inColumn, "exam/9-read.in-column", `в Same столбце [Itself]`, "в данном столбце, включая данную ячейку"},
	{
		expr.Sub.Of(inColumn, expr.Num(1)), "exam/9-read.in-rest-of-column",
		`в (других | остальных) ячейках Same столбца | в Same столбце NotItself`, "в других ячейках того же столбца",
	},
	{inTable, "exam/9-read.in-table", `(в | во) [всей] таблице [Itself]`, "во всей таблице"},
	{
		expr.Sub.Of(inTable, expr.Num(1)), "exam/9-read.in-other-cells",
		`в (других | остальных) ячейках таблицы | (в | во) [всей] таблице NotItself`, "в других ячейках таблицы",
	},
	{
		expr.Sub.Of(inTable, expr.Occurs.Of(row, cellValue)), "exam/9-read.in-other-rows",
		`в (других | остальных) строках [таблицы]`, "в других строках",
	},
}

const scope grammar.Category[*expr.Expr] = "Scope"

func scopeRules() []rule {
	var rules []rule
	for _, each := range scopes {
		rules = append(rules, rule{Pattern: each.pattern, Build: grammar.Is(each.count), Examples: []string{each.example}})
	}
	return rules
}

func someMarked(p grammar.Parts) *expr.Expr {
	if p.Has("amount") {
		return condition.Amount.Of(p, "amount").Replace(condition.Counted, expr.Count.Of(marked))
	}
	return expr.Ge.Of(expr.Count.Of(marked), expr.Num(1))
}

var cellRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Cells":     `ячейк~ | ячеек`,
	"Same":      `данн~ | эт~ | сво~ | (том | той | того) же`,
	"Itself":    `(включая | считая | с учетом) (данн~ | эт~ | сам~) (ячейк~ | числ~)`,
	"NotItself": `не (включая | считая) (данн~ | эт~ | сам~) ячейк~`,
	"CellValue": `(число | значение) в (данной | этой) ячейке | (это | данное) число`,
	"RestOfRow": `в (других | остальных) ячейках Same строки`,
}), scope.Rules(scopeRules()), condition.Quantity.Rules([]rule{
	grammar.Means(cellValue, `CellValue`, "число в данной ячейке"),
}), condition.Source.Rules([]rule{{
	Pattern: `строки в которой оно находится [Itself] | [в] (той же | своей) строк~ [Itself]`, Build: grammar.Is(row),
	Examples: []string{"строки, в которой оно находится (с учётом самого числа)"},
}}), condition.Property.Rules([]rule{{
	Pattern: `(больше не встреча* в Same строке | не Recur RestOfRow)`, Build: grammar.Is(single),
	Examples: []string{"не встречается в других ячейках той же строки"},
}, {
	Pattern: `Recur RestOfRow | повторя* в ячейках Same строки`, Build: grammar.Is(repeated),
	Examples: []string{"повторяется в ячейках этой строки"},
}}), condition.Clause.Rules([]rule{{
	Pattern: `CellValue встреча* (scope:Scope times:HowOften | times:HowOften scope:Scope)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return condition.Amount.Of(p, "times").Replace(condition.Counted, scope.Of(p, "scope")), nil
	},
	Examples: []string{"это число встречается не менее 30 раз в других ячейках того же столбца"},
}, {
	Pattern:  `[InRow] (ThereIs [amount:Amount] | amount:Amount) Good Cells | количество Good ячеек [равно] [Dash] amount:Amount`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return someMarked(p), nil },
	Examples: []string{"ровно одну интересную ячейку"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `((назовем | будем (называть | считать)) ячейку [таблицы] Good | ячейка [таблицы] (называется | считается) Good)
		если [для (нее | числа в ней)] [Hold [все | оба] Listed] parts:Items`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Cell: itemsOf(p)}, nil },
	Examples: []string{"Назовём ячейку хорошей, если выполнены условия:\n– это число чётно;\n– это число встречается в таблице ровно 5 раз"},
}, {
	Pattern: `[Find] asked:Asked содержащ~ amount:Amount Cells (со | с | обладающ~) следующими свойствами parts:Items`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Asked: new(asked.Of(p, "asked")), Test: &demand{Conditions: []*expr.Expr{someMarked(p)}}, Cell: itemsOf(p)}, nil
	},
	Examples: []string{"Найдите количество строк, содержащих хотя бы одну ячейку со следующими свойствами:\n– это число чётно"},
}, {
	Pattern: `(Find [общее] количество | [Find] сколько [всего]) [в Sheet] Good ячеек [[в] Sheet] End`,
	Build: grammar.Is(facts{
		Asked: &question{expr.Count.Of(marked), total},
		Test:  &demand{Conditions: []*expr.Expr{expr.Ge.Of(expr.Count.Of(marked), expr.Num(1))}},
	}),
	Examples: []string{"Определите количество интересных ячеек в таблице"},
}}))

// cellWords describes the tests of a cell, and the count of those that pass.
func cellWords(e *expr.Expr) (task.Note, bool) {
	if e.Equals(cellValue) {
		return task.Say("exam/9-read.cell", nil), true
	}
	if e.Op != expr.Eq && e.Op != expr.Ge && e.Op != expr.Le {
		return task.Note{}, false
	}
	args := task.Args{"Amount": task.Say("exam/condition.amount-"+e.Op.Name, nil), "N": e.Args[1].Math()}
	if count := e.Args[0]; count.Op == expr.Count && isMarked(count.Args[0]) {
		return task.Say("exam/9-read.marked", args), true
	}
	for _, each := range scopes {
		if e.Args[0].Equals(each.count) {
			args["Scope"] = task.Say(each.key, nil)
			return task.Say("exam/9-read.cell-occurs", args), true
		}
	}
	return task.Note{}, false
}

// counts says how often each number occurs in each column, and in the table.
type counts struct {
	columns []map[int64]int64
	table   map[int64]int64
}

func countsOf(table [][]int64) counts {
	c := counts{table: map[int64]int64{}}
	for _, numbers := range table {
		for i, n := range numbers {
			if i == len(c.columns) {
				c.columns = append(c.columns, map[int64]int64{})
			}
			c.columns[i][n]++
			c.table[n]++
		}
	}
	return c
}

// marking gives marked its meaning for a table.
func (c counts) marking(test *expr.Expr) *expr.Expr {
	python := expr.Python{Names: []expr.Naming{
		{Expr: row, Name: "row"}, {Expr: inColumn, Name: "columns[i][value]"}, {Expr: inTable, Name: "everywhere[value]"},
	}}
	code := python.Code(test)
	op := *marked.Op
	op.Math, op.Preamble = expr.Call("marked({0})"), python.Preamble()+strings.Join([]string{
		"from collections import Counter",
		"table = [[int(x) for x in line.split()] for line in open('" + copyName + "')]",
		"columns = [Counter(column) for column in zip(*table)]",
		"everywhere = Counter(x for row in table for x in row)",
		"\ndef marked(row):\n    return [value for i, value in enumerate(row) if " + code + "]",
	}, "\n")
	op.Compile = func(args []expr.Func) expr.Func {
		passes, _ := expr.Compile(test, nil, row.Name, cellValue.Name, inColumn.Name, inTable.Name) // assemble found it bound
		return expr.OfList(func(items []expr.Value) expr.Value {
			var kept []expr.Value
			whole := expr.List(items)
			for i, item := range items {
				n, _ := item.Int64()
				switch verdict := passes.At(whole, item, expr.Int(c.columns[i][n]), expr.Int(c.table[n])); {
				case !verdict.IsDefined():
					return expr.Undefined
				case verdict.IsTrue():
					kept = append(kept, item)
				}
			}
			return expr.List(kept)
		})(args)
	}
	return op.Of(row)
}
