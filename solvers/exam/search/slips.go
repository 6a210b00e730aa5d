package search

import (
	"context"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Misreading is a slip as a change to one node of a tree.
type Misreading struct {
	// Mistake is its section in the "mistakes" lesson file, and Why the key of its explanation.
	Mistake, Why string
	// Change returns nil for a node that it does not apply to.
	Change func(node *expr.Expr) *expr.Expr
}

// Misreadings are those that any condition invites.
var Misreadings = []Misreading{
	{"exam-strict", "exam/check.strict", func(node *expr.Expr) *expr.Expr {
		if blurred := expr.Blurred(node.Op); blurred != nil && !countsItems(node) {
			return blurred.Of(node.Args...)
		}
		return nil
	}},
	{"exam-amount", "exam/search.slip-at-least", recount(expr.Eq, expr.Ge)},
	{"exam-amount", "exam/search.slip-exactly", recount(expr.Ge, expr.Eq)},
	{"exam-amount", "exam/search.slip-exactly", recount(expr.Le, expr.Eq)},
	{"exam-extreme", "exam/check.extreme", swap(expr.Min, expr.Max)},
	{"exam-extreme", "exam/check.extreme", swap(expr.Max, expr.Min)},
	{"exam-negation", "exam/search.slip-negation", func(node *expr.Expr) *expr.Expr {
		if node.Op == expr.Not || (node.Op == expr.Le || node.Op == expr.Ge) && !countsItems(node) {
			return expr.Negation(node)
		}
		return nil
	}},
	{"exam-condition", "exam/search.slip-or", swap(expr.And, expr.Or)},
	{"exam-condition", "exam/search.slip-lost", keepSide(0)},
	{"exam-condition", "exam/search.slip-lost", keepSide(1)},
}

func countsItems(comparison *expr.Expr) bool {
	_, ok := comparison.Args[0].Match(expr.Count.Of(expr.Filter.Of(expr.Any, expr.Any)))
	return ok && comparison.Args[1].IsConst()
}

func swap(op, other *expr.Op) func(*expr.Expr) *expr.Expr {
	return func(node *expr.Expr) *expr.Expr {
		if node.Op != op {
			return nil
		}
		return other.Of(node.Args...)
	}
}

func recount(op, other *expr.Op) func(*expr.Expr) *expr.Expr {
	return func(node *expr.Expr) *expr.Expr {
		if node.Op != op || !countsItems(node) {
			return nil
		}
		return other.Of(node.Args...)
	}
}

func keepSide(side int) func(*expr.Expr) *expr.Expr {
	return func(node *expr.Expr) *expr.Expr {
		if node.Op != expr.And {
			return nil
		}
		return node.Args[side]
	}
}

// Variants gives a tree with the slip made at each place in turn, and then everywhere.
func (m Misreading) Variants(e *expr.Expr) []*expr.Expr {
	var variants []*expr.Expr
	add := func(variant *expr.Expr) {
		if !variant.Equals(e) && !slices.ContainsFunc(variants, variant.Equals) {
			variants = append(variants, variant)
		}
	}
	everywhere := e.Rewrite(func(node *expr.Expr) *expr.Expr {
		changed := m.Change(node)
		if changed == nil {
			return node
		}
		add(e.Replace(node, changed))
		return changed
	})
	add(everywhere)
	return variants
}

// slipBudget bounds the candidates that are tried to explain one wrong answer.
const slipBudget = 3_000_000

// Slips solves the query again with each misreading of its test, of what it
// keeps and of its report. The result is the query's own.
func (q Query) Slips(result Result, misreadings ...Misreading) []exam.Slip {
	var slips []exam.Slip
	whole := expr.ListOf.Of(append([]*expr.Expr{q.Where, q.Keep}, q.Report...)...)
	for _, misreading := range misreadings {
		for _, variant := range misreading.Variants(whole) {
			wrong := q
			wrong.Where, wrong.Keep, wrong.Report = variant.Args[0], variant.Args[1], variant.Args[2:]
			slips = append(slips, wrong.AsSlip(misreading.Mistake, task.Say(misreading.Why, nil), result))
		}
	}
	return slips[:min(len(slips), slipBudget/max(result.Tried, 1))]
}

// AsSlip makes a slip of a query that is wrong. It may try a few times as many
// candidates as the right one did.
func (q Query) AsSlip(mistake string, why task.Note, right Result) exam.Slip {
	return exam.Slip{Mistake: mistake, Why: why, Answer: func() string {
		bounded := q
		bounded.limit = 4*right.Tried + 1000
		result, err := bounded.Run(context.Background())
		if err != nil {
			return ""
		}
		return result.Answer()
	}}
}
