package rows

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// unnamed is the list of an extreme whose noun is left out: «наибольшее не повторяется».
var unnamed = expr.Var("unnamed")

// mayBeElided reports that an extreme with no noun may borrow one from another:
// «наибольшее чётное число больше наименьшего».
func mayBeElided(parts []*expr.Expr) bool {
	isOfSome := func(node *expr.Expr) bool {
		isExtreme := node.Op == expr.Max || node.Op == expr.Min || node.Op == expr.Sorted || node.Op == expr.At
		return isExtreme && !slices.ContainsFunc([]*expr.Expr{row, unnamed, condition.Unsaid}, condition.Unsized(node.Args[0]).Equals)
	}
	whole := expr.ListOf.Of(parts...)
	// «Сумма чётных цифр больше суммы нечётных» is not about the row's odd numbers.
	isNounless := func(node *expr.Expr) bool { return node.Op == expr.Filter && node.Args[0].Equals(condition.Unsaid) }
	picksDigits := func(node *expr.Expr) bool {
		return node.Op == expr.Filter && (node.Args[0].Op == expr.Digits || node.Args[0].Op == expr.Flatten)
	}
	if whole.Find(isNounless) != nil && whole.Find(picksDigits) != nil {
		return true
	}
	return whole.Has(unnamed) && whole.Find(isOfSome) != nil
}

func extremeOf(p grammar.Parts, name string) *expr.Expr {
	return condition.Extreme.Of(p, name).Of(unnamed)
}

// shortRules read conditions that leave their nouns out.
var shortRules = grammar.Join(condition.Quantity.Rules([]rule{{
	Pattern: `e:Extreme !Things [InRow]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if forms := russian.AdjectiveForms(p.Tokens("e")[0].Text); forms != 0 && forms&^russian.Plural == 0 {
			return nil, grammar.ErrNoSense
		}
		return extremeOf(p, "e"), nil
	},
	Examples: []string{"наименьшего", "максимум в строке"}, NearMisses: []string{"наибольших"},
}, {
	Pattern: `a:Extreme (+ | плюс | times:'*') b:Extreme`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		both := expr.ListOf.Of(extremeOf(p, "a"), extremeOf(p, "b"))
		if p.Has("times") {
			return condition.Total(expr.Product, both), nil
		}
		return condition.Total(expr.Sum, both), nil
	},
	Examples: []string{"мин + макс"},
}}), condition.Things.Rules([]grammar.Rule[condition.List]{{
	Pattern: `n:Number Unbroken e:Extreme !Things !из`,
	Build: func(p grammar.Parts) (condition.List, error) {
		end := map[*expr.Op]*expr.Op{expr.Max: expr.Tail, expr.Min: expr.Head}[condition.Extreme.Of(p, "e")]
		if p.Number("n") < 2 {
			return condition.List{}, grammar.ErrNoSense
		}
		return condition.List{Expr: end.Of(expr.Sorted.Of(unnamed), expr.Num(p.Number("n"))), Forms: russian.Plural & russian.Genitive}, nil
	},
	Examples: []string{"двух наибольших"},
}}), condition.Aggregate.Rules([]grammar.Rule[*expr.Op]{{
	// «Среднее» alone may be the middle one.
	Pattern:  `средн~ (&(повторяющихся | неповторяющихся | остальных | оставшихся | всех) | арифм [.]) | ср [.] (арифм [.] | арифметическ~)`,
	Build:    grammar.Is(expr.Mean),
	Examples: []string{"ср арифм"}, NearMisses: []string{"среднее"},
}}), condition.Clause.Rules([]rule{{
	Pattern:  `[InRow] (все (различны | различные | разные | уникальны) | нет (одинаковых | равных) [Element] | ничего не повторяется)`,
	Build:    grammar.Is(expr.Different.Of(row)),
	Examples: []string{"все разные", "нет одинаковых чисел"},
}, {
	Pattern:  `[InRow] ThereIs (одинаковые | равные | совпадающие) [Element] !Relation !Number`,
	Build:    grammar.Is(expr.Negation(expr.Different.Of(row))),
	Examples: []string{"есть одинаковые числа"},
}}), condition.Having.Rules([]rule{{
	Pattern: `без (повторов | повторений | (повторяющихся | одинаковых) Element) | [которые] не содерж* (повторов | повторений
		| (повторяющихся | одинаковых) Element)`,
	Build:    grammar.Is(expr.Different.Of(row)),
	Examples: []string{"без повторов"},
}, {
	Pattern:  `с (повторами | повторениями | повторяющимися числами) | содерж* (повторы | повторяющиеся числа)`,
	Build:    grammar.Is(expr.Negation(expr.Different.Of(row))),
	Examples: []string{"с повторами"},
}}))
