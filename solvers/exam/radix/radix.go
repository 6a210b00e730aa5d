// Package radix solves task 14: the digits of a long number in some base, an x
// that is taken from such a number, and numerals with unknown digits or bases.
package radix

import (
	"math"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// Solver reads task 14, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New makes the solver.
func New() Solver {
	return Solver{exam.NewSolver(14, sentence, assemble, condition.Rules, condition.OfNumber, formula.Rules, words, sentences)}
}

// problem is every kind of the task. In its trees condition.Own is the value,
// and ownDigits are that value's digits in the problem's base.
type problem struct {
	// value is the expression, or an equality that must hold.
	value *expr.Expr
	// base is 0 if the value is not written out in any.
	base     int64
	unknowns []unknown
	// test may be nil. It must hold for every value of the unknown that every names, if any.
	test  *expr.Expr
	every string
	// goals choose among the candidates that pass, each among those that the one before leaves.
	goals []goal
	// report is the answer. Gather, if set, is the Sum, Product or Count of it over the chosen candidates.
	report *expr.Expr
	gather *expr.Op
	// at is «y = 3», for an unknown that the report needs and the search leaves open.
	at *expr.Expr
	// plain has the numbers that look like flattened powers, and are taken as they stand.
	plain []int64
}

// goal is expr.Min or expr.Max, and what it is of.
type goal struct {
	op *expr.Op
	of *expr.Expr
}

type role int

const (
	aNumber role = iota
	aBase
	aDigit
)

// unknown is a letter of the expression.
type unknown struct {
	name      string
	role      role
	low, high int64
	// below names the unknown base that a digit must be less than.
	below string
}

// endless is the high of an unknown that nothing bounds.
const endless = math.MaxInt64

var ownDigits = condition.DigitsOf(condition.Own)

func (p problem) isEquation() bool { return p.value.Op == expr.Eq }

// isSliding reports an x that is added to or taken from a number, as opposed to an unknown digit or base.
func (p problem) isSliding() bool { return len(p.unknowns) == 1 && p.unknowns[0].role == aNumber }

func (p problem) unknown(name string) *unknown {
	if i := slices.IndexFunc(p.unknowns, func(u unknown) bool { return u.name == name }); i >= 0 {
		return &p.unknowns[i]
	}
	return nil
}

// searched gives the unknowns whose values are sought.
func (p problem) searched() []unknown {
	return slices.DeleteFunc(slices.Clone(p.unknowns), func(u unknown) bool { return u.name == p.every })
}

// trees gives all that the question says, as one list.
func (p problem) trees() *expr.Expr {
	all := append(expr.And.Split(p.test), p.report)
	for _, g := range p.goals {
		all = append(all, g.of)
	}
	return expr.ListOf.Of(all...)
}

// figures lists the counts and sums of digits that the question uses.
func (p problem) figures() []*expr.Expr {
	var figures []*expr.Expr
	p.trees().Rewrite(func(node *expr.Expr) *expr.Expr {
		if isFigure(node) && !slices.ContainsFunc(figures, node.Equals) {
			figures = append(figures, node)
		}
		return node
	})
	return figures
}

func isFigure(e *expr.Expr) bool {
	return (e.Op == expr.Count || e.Op == expr.Sum) && e.Args[0].Has(ownDigits)
}

func (p problem) Fingerprint() string { return exam.Digest(p.value, p.base, p.unknowns) }

func (p problem) Restate() []task.Note {
	lines := []task.Note{task.Say("exam/14-read.value", task.Args{"Value": p.value.Math(), "Base": p.base, "Equation": p.isEquation()})}
	for _, n := range p.plain {
		lines = append(lines, plainNote(n))
	}
	for _, u := range p.unknowns {
		lines = append(lines, task.Say("exam/14-read.unknown", u.args()))
	}
	return lines
}

func (u unknown) args() task.Args {
	return task.Args{"Name": u.name, "Role": int(u.role), "Low": u.low, "High": u.high, "Endless": u.high == endless}
}

func (p problem) Asks() task.Note {
	report := p.describe(p.report, condition.Nominative)
	if len(p.unknowns) == 0 {
		return task.Say("exam/14-read.asks-figure", task.Args{"Figure": report.Note, "Gender": int(report.Gender)})
	}
	args := task.Args{"Picks": false, "Greatest": false, "Target": "", "Names": p.names(), "Every": p.every, "Report": p.reportWords()}
	goals := p.goals
	if last := len(goals) - 1; last >= 0 {
		target := p.describe(goals[last].of, condition.Genitive)
		args["Picks"], args["Greatest"], args["Target"] = true, goals[last].op == expr.Max, target.Note
		if goals[last].of.Equals(p.report) && p.gather == nil && p.base != 0 {
			args["Report"] = ""
		}
		goals = goals[:last]
	}
	args["Demands"] = p.demands(goals)
	return task.Say("exam/14-read.asks", args)
}

func (p problem) names() []string {
	var names []string
	for _, u := range p.searched() {
		names = append(names, u.name)
	}
	return names
}

// demands puts the test and some goals into words.
func (p problem) demands(goals []goal) []task.Note {
	var demands []task.Note
	if p.isEquation() {
		demands = append(demands, task.Say("exam/14-read.equal", nil))
	}
	for _, part := range expr.And.Split(p.test) {
		demands = append(demands, p.describer(part).Condition(part).Note)
	}
	for _, g := range goals {
		args := task.Args{"What": p.describe(g.of, condition.Nominative).Closed(), "Greatest": g.op == expr.Max}
		demands = append(demands, task.Say("exam/14-read.extreme", args))
	}
	return demands
}

func (p problem) reportWords() task.Note {
	args := task.Args{"What": p.describe(p.report, condition.Nominative).Note, "Gather": "", "Names": p.report.Free(), "At": ""}
	if p.gather != nil {
		args["Gather"], args["What"] = p.gather.Name, p.describe(p.report, condition.Genitive).Note
	}
	if p.at != nil {
		args["At"] = p.at.Math()
	}
	return task.Say("exam/14-read.report", args)
}

func (p problem) describe(e *expr.Expr, c condition.Case) condition.Words {
	return p.describer(e).Quantity(e, c)
}

// describer names the value only in a tree that is not about its digits, which need no owner.
func (problem) describer(whole *expr.Expr) condition.Describer {
	zeros := condition.Where(ownDigits, expr.Eq.Of(condition.It, expr.Num(0)))
	return condition.Describer{Special: func(d condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
		words, args := condition.Words{Gender: condition.Neuter}, task.Args{"Case": int(c)}
		switch {
		case e.Equals(condition.Own) && !whole.Has(ownDigits):
			words.Note = task.Say("exam/14-read.own", args)
		case e.Op == expr.Div && e.Args[0].Equals(condition.Own):
			words.Note = task.Say("exam/14-read.quotient", exam.With(args, task.Args{"By": e.Args[1].Math()}))
		case e.Op == formula.Numeral:
			words.Note = task.Say("exam/14-read.numeral", exam.With(args, task.Args{"Numeral": e.Math()}))
		case e.Equals(zeros):
			words.Note, words.Gender = task.Say("exam/14-read.zeros", args), condition.Plural
		case e.Op == expr.Distinct:
			words = d.Things(e.Args[0], c)
			words.Note = task.Say("exam/14-read.distinct", task.Args{"Digits": words.Note})
		default:
			return words, false
		}
		return words, true
	}}
}
