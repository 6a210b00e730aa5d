// Package truthtable solves task 2: which variable heads each column of a fragment of a truth table.
package truthtable

import (
	"cmp"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 2, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(2, sentence, assemble, formula.Rules, tables, words, letterLists, sentences, examples)}

const maxVariables, maxRows = 6, 64

// facts are what the sentences say.
type facts struct {
	// Formulas may be the Eq of a name and a formula.
	Formulas []*expr.Expr
	// Letters are the variables in alphabetical order, and Columns the functions as the table's head has them.
	Letters, Columns string
	Lines            []line
	// RowCount and LetterCount are the numbers of rows and of variables, where the words give them.
	RowCount, LetterCount int64
	// Value is what the function is said to be in each row, and Complete that no such row is left out.
	Value    string
	Complete bool
	Asks     question
}

type question int

const (
	whichOrder question = iota + 1
	howManyOrders
)

func assemble(f facts) (exam.Problem, error) {
	p, err := f.functions()
	switch {
	case err != nil:
		return nil, err
	case f.Asks == 0:
		return nil, exam.NoQuestion(p.formulaLines())
	case len(f.Lines) > 8*maxRows:
		return nil, tooLarge()
	}
	var ok bool
	if p.rows, ok = settle(f.Lines, len(p.letters), len(p.functions)); !ok || int64(len(p.rows)) < f.RowCount {
		return nil, p.askForRows(f.Lines)
	}
	if len(p.rows) > maxRows {
		return nil, tooLarge()
	}
	if !f.describes(p) {
		return nil, exam.Understood(task.Refuse("exam/2-read.other-table", nil), p.Restate())
	}
	if orders := p.orders(); len(orders) > 1 && !p.counts {
		// The rest of the rows may be on their way.
		reason := task.Say("exam/2-read.several", task.Args{"Count": len(orders), "Orders": orders[:2]})
		return nil, &task.Refusal{Reason: reason, Understood: p.Restate(), Missing: task.MissingEnd}
	}
	return p, nil
}

func tooLarge() error {
	return task.Refuse("exam/2-read.too-large", task.Args{"Variables": maxVariables, "Rows": maxRows})
}

// functions makes a problem that has no table yet.
func (f facts) functions() (problem, error) {
	p := problem{counts: f.Asks == howManyOrders}
	var used []string
	for _, e := range f.Formulas {
		each := function{"F", e}
		if e.Op == expr.Eq && e.Args[0].IsVar() {
			each = function{e.Args[0].Name, e.Args[1]}
		}
		at := slices.IndexFunc(p.functions, func(known function) bool { return known.name == each.name })
		if at >= 0 && !p.functions[at].formula.Equals(each.formula) || !isLogic(each.formula) {
			return p, grammar.ErrNoSense
		}
		if at < 0 {
			p.functions, used = append(p.functions, each), append(used, each.formula.Free()...)
		}
	}
	if p.functions == nil {
		if f.Asks == 0 {
			return p, exam.NoQuestion(nil)
		}
		return p, task.Refuse("exam/2-read.no-formula", nil)
	}
	slices.SortFunc(p.functions, func(a, b function) int { return cmp.Compare(a.name, b.name) })
	if len(p.functions) > 2 || f.Columns != "" && f.Columns != strings.Join(p.names(), " ") {
		return p, grammar.ErrNoSense
	}
	slices.Sort(used)
	p.letters = cmp.Or(f.Letters, strings.Join(slices.Compact(slices.Clone(used)), ""))
	for _, name := range used {
		if len(name) > 1 || !strings.Contains(p.letters, name) {
			return p, task.Refuse("exam/2-read.unknown-letter", task.Args{"Name": name})
		}
	}
	if len(p.letters) > maxVariables {
		return p, tooLarge()
	}
	p.letters = inUsualOrder(p.letters)
	return p.tabulated(), nil
}

// inUsualOrder puts w after x, y and z.
func inUsualOrder(letters string) string {
	if strings.Contains(letters, "wx") {
		return strings.Replace(letters, "w", "", 1) + "w"
	}
	return letters
}

func isLogic(e *expr.Expr) bool {
	return e.Op != nil && e.Find(func(node *expr.Expr) bool {
		return node.Op != nil && node.Op != expr.Not && !formula.IsConnective(node.Op)
	}) == nil
}

// describes reports whether the table is what the words say of it.
func (f facts) describes(p problem) bool {
	if f.RowCount > 0 && f.RowCount != int64(len(p.rows)) || f.LetterCount > 0 && f.LetterCount != int64(len(p.letters)) {
		return false
	}
	if f.Value == "" {
		return true
	}
	isOther := func(row string) bool { return row[len(p.letters):] != f.Value }
	return !slices.ContainsFunc(p.rows, isOther) && (!f.Complete || len(p.setsWith(f.Value)) == len(p.rows))
}

func (p problem) askForRows(lines []line) error {
	args := task.Args{"Variables": len(p.letters), "Names": p.names(), "Sample": spaced("1.0.1."[:len(p.letters)] + "01"[:len(p.functions)])}
	key := "exam/2-read.no-table"
	if len(lines) > 0 {
		var seen []string
		for _, each := range lines[:min(len(lines), 24)] {
			seen = append(seen, spaced(each.Cells))
		}
		key, args["Seen"] = "exam/2-read.lost-cells", seen
	}
	return &task.Refusal{Reason: task.Say(key, args), Understood: p.formulaLines(), Missing: task.MissingEnd}
}

func spaced(cells string) string { return strings.Join(strings.Split(cells, ""), " ") }
