package rows

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

type rule = grammar.Rule[*expr.Expr]

const (
	// times is «дважды» or «ровно 3 раза».
	times grammar.Category[int64] = "Times"
	// repeatGroup is «два числа повторяются трижды», as the counts 3 and 3.
	repeatGroup grammar.Category[[]int64] = "RepeatGroup"
)

var repeatWords = grammar.Synonyms(map[string]string{
	"InRow":     `(в | из) [каждой | этой | данной] строк~ | среди [Number] чисел [строки] | в ней`,
	"Alike":     `(равных | одинаковых | совпадающих) [Element]`,
	"Recur":     `повторя* | встреча*`,
	"Exactly":   `ровно | только | лишь`,
	"Remaining": `остальн~ | друг~ | оставш~ | проч~`,
	"Once":      `(различн~ | разные | не повторя* | уникальн~ | без повторений | (Recur | записаны) [ровно | только] [по] 1 [раз~] | по 1 [раз~])`,
})

func onlyValue(p grammar.Parts) (*expr.Expr, error) {
	list := condition.Things.Of(p, "list").Expr
	isSingular := russian.AdjectiveForms(p.Tokens("list")[0].Text)&^russian.Plural != 0
	if !isSingular || list.Op != expr.Filter || !list.Uses(expr.Occurs) {
		return nil, grammar.ErrNoSense
	}
	return expr.Only.Of(list), nil
}

var repeatRules = grammar.Join(repeatWords, times.Rules([]grammar.Rule[int64]{
	{Pattern: `[Exactly] дважды`, Build: grammar.Is[int64](2), Examples: []string{"дважды"}},
	{Pattern: `[Exactly] трижды`, Build: grammar.Is[int64](3), Examples: []string{"ровно трижды"}},
	{Pattern: `[Exactly] четырежды`, Build: grammar.Is[int64](4), Examples: []string{"четырежды"}},
	{
		Pattern:  `[Exactly] [по] n:Number раз~`,
		Build:    func(p grammar.Parts) (int64, error) { return p.Number("n"), nil },
		Examples: []string{"по два раза"},
	},
	{
		Pattern: `n:Times '(' again:Times ')'`,
		Build: func(p grammar.Parts) (int64, error) {
			if p.Number("n") != p.Number("again") {
				return 0, grammar.ErrNoSense
			}
			return p.Number("n"), nil
		},
		Examples: []string{"дважды (ровно 2 раза)"}, NearMisses: []string{"дважды (ровно 3 раза)"},
	},
}), condition.Adjective.Rules([]rule{
	{Pattern: `повторяющ~`, Build: grammar.Is(repeated), Examples: []string{"повторяющихся"}},
	{Pattern: `неповторяющ~ | не повторяющ~ | уникальн~`, Build: grammar.Is(single), Examples: []string{"неповторяющегося"}},
}), condition.Property.Rules([]rule{{
	Pattern:  `повторя* [InRow]`,
	Build:    grammar.Is(repeated),
	Examples: []string{"повторяется в этой строке"},
}, {
	Pattern:  `без повторений`,
	Build:    grammar.Is(single),
	Examples: []string{"без повторений"},
}, {
	Pattern: `Recur [InRow] n:Times [InRow]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(occurrences, expr.Num(p.Number("n"))), nil
	},
	Examples: []string{"встречается в строке ровно один раз"},
}, {
	Pattern: `Recur [InRow] amount:Amount раз~ [InRow]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return condition.Amount.Of(p, "amount").Replace(condition.Counted, occurrences), nil
	},
	Examples: []string{"повторяющееся не меньше трёх раз"},
}}), condition.Quantity.Rules([]rule{{
	Pattern:  `list:Things`,
	Build:    onlyValue,
	Examples: []string{"повторяющегося числа"}, NearMisses: []string{"повторяющихся чисел"},
}, {
	Pattern: `&(повторяющееся | повторяющегося | повторяющемуся | неповторяющееся | неповторяющегося | неповторяющемуся)
		test:Adjective !Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Only.Of(condition.Where(condition.Unsaid, condition.Adjective.Of(p, "test"))), nil
	},
	Examples: []string{"неповторяющегося"},
}}), condition.Things.Rules([]grammar.Rule[condition.List]{{
	Pattern:  `list:Things с учетом (повторений | количества повторений | повторов)`,
	Build:    condition.Things.From("list"),
	Examples: []string{"повторяющихся чисел (с учётом повторений)"},
}, {
	Pattern:  `[всех] test:(повторяющихся | неповторяющихся | уникальных) [InRow]`,
	Build:    withoutNoun,
	Examples: []string{"неповторяющихся"},
}}), condition.Noun.Rules([]grammar.Rule[condition.List]{{
	Pattern:  `[ее] Remaining [Element] | [ее] Remaining (ее | из них) [Element]`,
	Build:    grammar.Is(condition.List{Expr: rest, Forms: russian.Plural}),
	Examples: []string{"её оставшихся чисел", "других"},
}, {
	Pattern: `[ее] Remaining n:Number [Element]`,
	Build: func(p grammar.Parts) (condition.List, error) {
		return condition.List{Expr: condition.Sized(rest, p.Number("n")), Forms: russian.Plural}, nil
	},
	Examples: []string{"остальных четырёх чисел"},
}, {
	Pattern:  `различных Element`,
	Build:    grammar.Is(condition.List{Expr: expr.Distinct.Of(row), Forms: russian.Plural}),
	Examples: []string{"различных чисел"},
}}), repeatGroup.Rules([]grammar.Rule[[]int64]{{
	Pattern: `[ThereIs] [Exactly] count:Number [различных] [Element | из них] [[кажд~ из] котор~] (Recur [InRow] n:Times | n:Times)
		| [ThereIs] [Exactly] count:Number [различных] Element повторяющ~ n:Times`,
	Build: func(p grammar.Parts) ([]int64, error) {
		if p.Number("count") > widest || p.Number("n") < 2 {
			return nil, grammar.ErrNoSense
		}
		return slices.Repeat([]int64{p.Number("n")}, int(p.Number("count"))), nil
	},
	Examples: []string{"только одно число повторяется трижды", "есть два числа, каждое из которых повторяется дважды"},
}, {
	Pattern:  `[ThereIs] [Exactly] 1 (пара | пару) Alike`,
	Build:    grammar.Is([]int64{2}),
	Examples: []string{"есть только одна пара равных чисел"},
}, {
	Pattern:  `[ThereIs] [Exactly] 2 пары Alike`,
	Build:    grammar.Is([]int64{2, 2}),
	Examples: []string{"две пары одинаковых чисел"},
}, {
	Pattern:  `[ThereIs] [Exactly] ([1] (тройка | тройку) | 3) Alike`,
	Build:    grammar.Is([]int64{3}),
	Examples: []string{"три одинаковых числа"},
}}), condition.Clause.Rules([]rule{{
	Pattern: `[InRow] group:RepeatGroup {(, | и) [а] [еще | другое] group:RepeatGroup}
		[а | и] ([все] Remaining [singles:Number] [Element] [строки] | [Exactly] singles:Number [Element | Remaining [Element]]) Once
		| [InRow] group:RepeatGroup {(, | и) group:RepeatGroup}
		(и [Exactly] singles:Number (неповторяющ~ | уникальн~) [Element] | [а | и] last:Ordinal [Element] Once)`,
	Build: pattern,
	Examples: []string{
		"одно число повторяется трижды, остальные четыре числа различны", "два числа повторяются трижды, и одно число без повторений",
		"одно число повторяется трижды, а два других различны", "две пары равных чисел и одно неповторяющееся",
		"два числа повторяются дважды, а пятое не повторяется",
	},
}, {
	Pattern:  `[InRow] &([ThereIs] Exactly 1 (пара | пару)) group:RepeatGroup !(, Remaining)`,
	Build:    func(grammar.Parts) (*expr.Expr, error) { return repeats.Of(row, expr.Const(expr.Ints(2))), nil },
	Examples: []string{"среди четырёх чисел есть только одна пара равных чисел"},
}, {
	Pattern:  `[InRow] (нет (повторов | повторений) | (повторов | повторений) нет)`,
	Build:    grammar.Is(expr.Different.Of(row)),
	Examples: []string{"в строке нет повторов"},
}, {
	Pattern:  `[InRow] ThereIs (повторы | повторения)`,
	Build:    grammar.Is(expr.Negation(expr.Different.Of(row))),
	Examples: []string{"есть повторы"},
}, {
	Pattern: `[InRow] [ThereIs] [Exactly] n:Number различн~ Element`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(expr.Count.Of(expr.Distinct.Of(row)), expr.Num(p.Number("n"))), nil
	},
	Examples: []string{"встречается ровно четыре различных числа"},
}, {
	Pattern: `[InRow] [эти | все] [4] [числа] можно разбить на 2 пары [чисел] (с (равными | одинаковыми) (суммами | разностями)
		| так чтобы (разность | сумма) (значений | чисел) в парах была одинаковой)`,
	Build: func(grammar.Parts) (*expr.Expr, error) {
		return splitsEvenly.Replace(expr.Sum.Of(row), expr.Sum.Of(condition.Sized(row, 4))), nil
	},
	Examples: []string{"четыре числа можно разбить на две пары чисел с равными суммами"},
}}), condition.Mutual.Rules([]rule{{
	Pattern:  `[в исходном порядке] образу* арифметическую прогрессию`,
	Build:    grammar.Is(progression.Of(condition.It)),
	Examples: []string{"образуют арифметическую прогрессию"},
}, {
	Pattern:  `после перестановки (могут образовать | образуют) арифметическую прогрессию`,
	Build:    grammar.Is(progression.Of(expr.Sorted.Of(condition.It))),
	Examples: []string{"после перестановки могут образовать арифметическую прогрессию"},
}}))

func withoutNoun(p grammar.Parts) (condition.List, error) {
	test := repeated
	if p.Text("test") != "повторяющихся" {
		test = single
	}
	return condition.List{Expr: condition.Where(condition.Unsaid, test), Forms: russian.Plural & russian.Genitive}, nil
}

// pattern reads how the whole row repeats. A stated count of the other numbers must fill the row.
func pattern(p grammar.Parts) (*expr.Expr, error) {
	counts := slices.Concat(repeatGroup.All(p, "group")...)
	slices.Sort(counts)
	whole := row
	if p.Has("singles") || p.Has("last") {
		width := p.Number("singles")
		if p.Has("last") {
			width = 1
		}
		for _, count := range counts {
			width += count
		}
		if p.Has("last") && p.Number("last") != width {
			return nil, grammar.ErrNoSense
		}
		whole = condition.Sized(row, width)
	}
	return repeats.Of(whole, expr.Const(expr.Ints(counts...))), nil
}
