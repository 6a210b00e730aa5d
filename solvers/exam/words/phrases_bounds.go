package words

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

var (
	some     = rule{Kind: counted, Low: 1, High: many}
	distinct = about(rule{Kind: eachCounted, High: 1}, class{})
)

var boundsRules = bounds.Rules([]grammar.Rule[rule]{{
	Pattern:  `amount:Amount`,
	Build:    func(p grammar.Parts) (rule, error) { return countsOf(condition.Amount.Of(p, "amount")) },
	Examples: []string{"не более двух", "ровно 1"},
}, {
	Pattern: `n:Number`,
	Build: func(p grammar.Parts) (rule, error) {
		return countsOf(expr.Eq.Of(condition.Counted, expr.Num(p.Number("n"))))
	},
	Examples: []string{"две"},
}})

var oftenRules = often.Rules([]grammar.Rule[rule]{{
	Pattern: `bounds:Bounds раз~`, Build: bounds.From("bounds"), Examples: []string{"ровно 2 раза"},
}, {
	Pattern: `[ровно | только | лишь | least:(хотя бы | [как] минимум | не менее чем) | most:(не более чем | максимум)]
		word:(единожды | дважды | трижды | четырежды)`,
	Build: func(p grammar.Parts) (rule, error) {
		n := 1 + slices.Index([]string{"единожды", "дважды", "трижды", "четырежды"}, p.Text("word"))
		switch {
		case p.Has("least"):
			return rule{Kind: counted, Low: n, High: many}, nil
		case p.Has("most"):
			return rule{Kind: counted, High: n}, nil
		}
		return rule{Kind: counted, Low: n, High: n}, nil
	},
	Examples: []string{"хотя бы дважды"},
}})

var placeRules = places.Rules([]grammar.Rule[[]int]{
	{Pattern: `последн~`, Build: grammar.Is([]int{-1}), Examples: []string{"последнем"}},
	{Pattern: `предпоследн~`, Build: grammar.Is([]int{-2}), Examples: []string{"предпоследняя"}},
	{
		Pattern:  `n:Ordinal`,
		Build:    func(p grammar.Parts) ([]int, error) { return []int{int(min(p.Number("n"), many))}, nil },
		Examples: []string{"первом", "3-м"},
	}, {
		Pattern: `n:Ordinal [и | ни] [на] more:Places`,
		Build: func(p grammar.Parts) ([]int, error) {
			return append([]int{int(min(p.Number("n"), many))}, places.Of(p, "more")...), nil
		},
		Examples: []string{"первая и последняя"},
	},
})
