package sequence

import (
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
)

var (
	decimal = condition.DigitsOf(expr.Any)
	// signSlips forget that a negative number has the digits of its modulus.
	signSlips = []search.Misreading{
		{Mistake: "17-sign", Why: "exam/17-teach.slip-ending", Change: endingWithSign},
		{Mistake: "17-sign", Why: "exam/17-teach.slip-minus", Change: lengthOfNegative(func(length *expr.Expr) *expr.Expr {
			return expr.Add.Of(length, expr.Num(1))
		})},
		{Mistake: "17-sign", Why: "exam/17-teach.slip-positive", Change: lengthOfNegative(func(*expr.Expr) *expr.Expr {
			return expr.Num(0)
		})},
	}
)

func endingWithSign(node *expr.Expr) *expr.Expr {
	parts, ok := node.Match(expr.EndsWith.Of(decimal, expr.Any))
	if !ok {
		return nil
	}
	modulus := expr.Pow.Of(expr.Num(10), expr.Count.Of(parts[1]))
	return expr.Eq.Of(expr.Mod.Of(parts[0], modulus), expr.Numeral.Of(parts[1], expr.Num(10)))
}

func lengthOfNegative(wrong func(length *expr.Expr) *expr.Expr) func(*expr.Expr) *expr.Expr {
	return func(node *expr.Expr) *expr.Expr {
		parts, ok := node.Match(expr.Count.Of(decimal))
		if !ok {
			return nil
		}
		return expr.If.Of(expr.Lt.Of(parts[0], expr.Num(0)), wrong(node), node)
	}
}

func (w worked) Slips() []exam.Slip {
	misreadings := search.Misreadings
	if !w.lesson.Python.Unsigned {
		misreadings = slices.Concat(signSlips, misreadings)
	}
	over := func(windows search.Var, mistake, key string) exam.Slip {
		query := w.lesson.Query
		query.Vars = []search.Var{windows}
		return query.AsSlip(mistake, w.say(key, nil), w.result)
	}
	return append(w.lesson.Slips(w.result, misreadings...),
		over(w.variable(w.numbers, w.width), "17-overlap", "exam/17-teach.slip-overlap"),
		over(w.variable(w.numbers[:len(w.numbers)-1], 1), "17-edge", "exam/17-teach.slip-last"),
		over(w.variable(w.numbers[1:], 1), "17-edge", "exam/17-teach.slip-first"),
	)
}
