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
}, {
	Pattern: `n:Number или next:Number`,
	Build: func(p grammar.Parts) (rule, error) {
		is := func(name string) *expr.Expr { return expr.Eq.Of(condition.Counted, expr.Num(p.Number(name))) }
		return countsOf(expr.Or.Of(is("n"), is("next")))
	},
	Examples: []string{"две или три"}, NearMisses: []string{"две или четыре"},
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
}, {
	Pattern: `не реже [чем] n:Number раз~`,
	Build: func(p grammar.Parts) (rule, error) {
		return countsOf(expr.Ge.Of(condition.Counted, expr.Num(p.Number("n"))))
	},
	Examples: []string{"не реже двух раз"},
}, {
	Pattern: `не чаще [чем] n:Number раз~`,
	Build: func(p grammar.Parts) (rule, error) {
		return countsOf(expr.Le.Of(condition.Counted, expr.Num(p.Number("n"))))
	},
	Examples: []string{"не чаще одного раза"},
}, {
	Pattern: `(bounds:Often | bounds:Bounds) (но | и) bounds:Often`,
	Build: func(p grammar.Parts) (rule, error) {
		both := bounds.All(p, "bounds")
		if both[0].High != many || both[1].Low != 0 || both[0].Low > both[1].High {
			return rule{}, grammar.ErrNoSense
		}
		return rule{Kind: counted, Low: both[0].Low, High: both[1].High}, nil
	},
	Examples: []string{"хотя бы один раз, но не более трёх раз"},
}, {
	Pattern: `хотя бы раз`, Build: grammar.Is(some), Examples: []string{"хотя бы раз"},
}})

var placeRules = places.Rules([]grammar.Rule[[]int]{
	grammar.Means([]int{-1}, `последн~`, "последнем"),
	grammar.Means([]int{-2}, `предпоследн~`, "предпоследняя"),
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
