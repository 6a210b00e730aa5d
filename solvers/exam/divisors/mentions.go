package divisors

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// These stand for what a statement has spoken of before: «эти делители», «эта сумма», a bare «частное».
var (
	mentioned    = expr.Var("mentioned")
	thatSum      = expr.Var("that_sum")
	thatQuotient = expr.Var("that_quotient")
	thatDivisor  = expr.Var("that_divisor")
	// theirs is the «их» of «их сумма». In the words on what to write down, it may be the numbers.
	theirs = expr.Var("theirs")
)

var mentions = grammar.Join(condition.Things.Rules([]grammar.Rule[condition.List]{{
	Pattern: `(эт~ | так~ | подходящ~ | найденн~ | указанн~ | данн~) noun:делител~ | (эт~ | так~) noun:множител~`,
	Build: func(p grammar.Parts) (condition.List, error) {
		return condition.NounOf(p, mentioned, russian.Masculine), nil
	},
	Examples: []string{"таких делителей"},
}}), condition.Quantity.Rules([]rule{
	grammar.Means(expr.Sum.Of(theirs), `их сумм~ !Things`, "их сумма"),
	grammar.Means(expr.Product.Of(theirs), `их произведени~ !Things`, "их произведение"),
	grammar.Means(expr.Count.Of(theirs), `их количеств~ !Things`, "их количество"),
	{Pattern: `больший из list:Things`, Build: extremeOf(expr.Max), Examples: []string{"больший из его множителей"}},
	{Pattern: `меньший из list:Things`, Build: extremeOf(expr.Min), Examples: []string{"меньший из этих делителей"}},
	grammar.Means(thatSum, `эт~ сумм~ !Things`, "этой суммы"),
	{
		Pattern: `!(наибольшее | наименьшее | максимальное | минимальное) extreme:Extreme из них`,
		Build: func(p grammar.Parts) (*expr.Expr, error) {
			return condition.Extreme.Of(p, "extreme").Of(mentioned), nil
		},
		Examples: []string{"наибольший из них"}, NearMisses: []string{"наибольшее из них"},
	},
}))

func extremeOf(extreme *expr.Op) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) { return extreme.Of(condition.Things.Of(p, "list").Expr), nil }
}

// sole gives the one outermost part of a tree that fits, or nil if there are none or several.
func sole(e *expr.Expr, fits func(*expr.Expr) bool) *expr.Expr {
	var found []*expr.Expr
	var walk func(*expr.Expr)
	walk = func(node *expr.Expr) {
		if !fits(node) {
			for _, arg := range node.Args {
				walk(arg)
			}
		} else if !slices.ContainsFunc(found, node.Equals) {
			found = append(found, node)
		}
	}
	if walk(e); len(found) != 1 {
		return nil
	}
	return found[0]
}

func isDivisorList(e *expr.Expr) bool {
	source, _ := condition.TestOf(e)
	return source.Op == expr.Divisors || source.Op == expr.PrimeFactors || source.Op == expr.Distinct && isDivisorList(source.Args[0])
}

// recalled puts what was said before in place of the mentions in a tree. One that is unclear stays, and makes no sense.
func recalled(e, before *expr.Expr) *expr.Expr {
	// After «наибольший и наименьший делители», «эти делители» may be just those two.
	if list := sole(before, isDivisorList); list != nil && !before.Uses(expr.Min, expr.Max, expr.Head, expr.Tail) {
		e = e.Replace(mentioned, list).Replace(theirs, list)
	}
	if sum := sole(before, func(node *expr.Expr) bool { return node.Op == expr.Sum || node.Op == expr.Add }); sum != nil {
		e = e.Replace(thatSum, sum)
	}
	isPicked := func(node *expr.Expr) bool {
		return (node.Op == expr.Min || node.Op == expr.Max || node.Op == expr.At) && isDivisorList(node.Args[0])
	}
	if divisor := sole(before, isPicked); divisor != nil {
		e = e.Replace(thatDivisor, divisor)
	}
	if known := sole(before, isMask); known != nil {
		e = e.Rewrite(func(node *expr.Expr) *expr.Expr {
			if node.Op == written && node.Name == "" {
				return maskOf(known).test(node.Args[0].Args[0])
			}
			return node
		})
	}
	isStep := func(node *expr.Expr) bool { return node.Op == expr.Divisible && node.Args[0].Equals(number) }
	if step := sole(before, isStep); step != nil {
		e = e.Replace(thatQuotient, expr.Div.Of(step.Args...))
	}
	return e
}
