package divisors

import (
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// ReadAnswer takes any whole rows: a table of another length is wrong, and not unreadable.
func (w worked) ReadAnswer(typed string) (string, bool) {
	var cells []string
	for _, cell := range exam.Integers(strings.NewReplacer("|", " ", " - ", " ", " — ", " ", " – ", " ").Replace(typed), 0) {
		cells = append(cells, cell.String())
	}
	return strings.Join(cells, " "), len(cells) > 0 && len(cells)%len(w.rows()[0].Items()) == 0
}

// Mark finds the first row that is at fault.
func (w worked) Mark(given string, verdict *task.Verdict) {
	if w.alone || w.every > 0 {
		return // the rows cannot be told apart, or are right only in their places
	}
	cells := exam.Integers(given, 0)
	say := func(key string, args task.Args) { verdict.Why = append(verdict.Why, task.Say(key, args)) }
	right := 0
	for row := range slices.Chunk(cells, len(w.row())) {
		n, last := expr.Big(row[0]), len(row)-1
		at := slices.IndexFunc(w.rows(), func(known expr.Value) bool { return expr.Compare(known.Items()[0], n) == 0 })
		value, isSmall := n.Int64()
		switch args := (task.Args{"N": n.String(), "Column": w.columnWords(condition.Nominative)}); {
		case at >= 0 && expr.Compare(w.rows()[at].Items()[last], expr.Big(row[last])) == 0:
			right++
			continue
		case at >= 0:
			say("exam/25-teach.wrong-column", args)
		case !isSmall || value < w.low || value > w.high:
			say("exam/25-teach.out-of-range", args)
		case w.lesson.Where.Eval(expr.Given{number.Name: n}).IsTrue():
			say("exam/25-teach.not-first", args)
		default:
			verdict.Why = append(verdict.Why, w.trial(n))
		}
		return
	}
	if right == len(w.rows()) {
		verdict.Mistake = "exam-order"
		say("exam/25-teach.wrong-order", nil)
		return
	}
	say("exam/25-teach.rows-missing", nil)
}

var misreadings = append([]search.Misreading{
	{Mistake: "25-trivial", Why: "exam/25-teach.slip-trivial", Change: func(node *expr.Expr) *expr.Expr {
		if source, test := condition.TestOf(node); test != nil && source.Op == expr.Divisors && test.Uses(expr.Ne) {
			return source
		}
		return nil
	}},
	{Mistake: "25-star", Why: "exam/25-teach.slip-star", Change: func(node *expr.Expr) *expr.Expr {
		if node.Op != fitsMask || !strings.Contains(node.Name, "*") || strings.Contains(node.Name, "?*") {
			return nil
		}
		return plainMask(strings.ReplaceAll(node.Name, "*", "?*")).test(node.Args[0])
	}},
}, search.Misreadings...)

func (w worked) Slips() []exam.Slip {
	wider := w.problem
	wider.low, wider.high = max(w.low-1, 1), min(w.high+1, largest)
	bound := wider.query(wider.cheapest(wider.conditions)).AsSlip("exam-strict", task.Say("exam/check.strict", nil), w.result)
	return append(w.lesson.Slips(w.result, misreadings...), bound)
}
