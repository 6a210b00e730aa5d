package rows

import (
	"cmp"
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
	"InRow":        `(в | из) [каждой | этой | данной] строк~ | среди [Number] чисел [строки] | в ней`,
	"Alike":        `(равных | одинаковых | совпадающих) [Element]`,
	"Recur":        `повторя* | встреча*`,
	"NounlessWord": `повторяющихся | неповторяющихся | уникальных | четных | нечетных | положительных | отрицательных`,
	"Exactly":      `ровно | только | лишь`,
	"Remaining":    `остальн~ | друг~ | оставш~ | проч~`,
	"Once": `[попарно] (различн~ | разные) [между собой] | не повторя* | уникальн~ | без (повторений | повторов)
		| (Recur | записаны) [InRow] ([ровно | только] [по] 1 [раз~] | единожды) | по 1 [раз~]`,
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
	{Pattern: `[Exactly] (единожды | однократно)`, Build: grammar.Is[int64](1), Examples: []string{"единожды"}},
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
	grammar.Means(repeated, `повторяющ~`, "повторяющихся"),
	grammar.Means(single, `неповторяющ~ | не повторяющ~ | уникальн~`, "неповторяющегося"),
}), condition.Property.Rules([]rule{{
	Pattern:  `повторя* [InRow]`,
	Build:    grammar.Is(repeated),
	Examples: []string{"повторяется в этой строке"},
}, {
	Pattern:  `без (повторений | повторов) | уникально | единственн~ InRow`,
	Build:    grammar.Is(single),
	Examples: []string{"без повторений"},
}, {
	Pattern: `Recur [InRow] n:Times [InRow]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(occurrences, expr.Num(p.Number("n"))), nil
	},
	Examples: []string{"встречается в строке ровно один раз"},
}, {
	Pattern: `Recur [InRow] (n:Number | n:Times) (или | либо) n:Times [InRow]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		n := p.Numbers("n")
		return expr.Or.Of(expr.Eq.Of(occurrences, expr.Num(n[0])), expr.Eq.Of(occurrences, expr.Num(n[1]))), nil
	},
	Examples: []string{"встречается два или три раза"},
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
	Pattern: `list:Things без учета (повторений | повторов) [(то есть | т е) каждое число (входит в сумму | учитывается | берется) 1 раз]`,
	Build: func(p grammar.Parts) (condition.List, error) {
		list := condition.Things.Of(p, "list")
		if !list.Expr.Uses(expr.Occurs) {
			return list, grammar.ErrNoSense // of all the numbers, it may mean that the repeated ones are left out
		}
		return condition.List{Expr: expr.Distinct.Of(list.Expr), Forms: list.Forms}, nil
	},
	Examples: []string{"повторяющихся чисел без учёта повторений"}, NearMisses: []string{"чисел без учёта повторений"},
}, {
	Pattern:  `[всех] [ее] [n:Number] &NounlessWord test:Adjective !Things [InRow | строки]`,
	Build:    withoutNoun,
	Examples: []string{"неповторяющихся", "всех нечётных"},
}, {
	Pattern: `[всех] n:Number [ее] &(повторяющихся | неповторяющихся | уникальных) list:PlainThings`,
	Build: func(p grammar.Parts) (condition.List, error) {
		return counted(p, condition.Things.Of(p, "list").Expr), nil
	},
	Examples: []string{"трёх неповторяющихся чисел строки"},
}, {
	Pattern:  `[всех] Remaining [n:Number] [ее] (неповторяющихся | уникальных) [Element] [InRow | строки]`,
	Build:    func(p grammar.Parts) (condition.List, error) { return counted(p, restOfSingles), nil },
	Examples: []string{"других неповторяющихся"},
}}), condition.Noun.Rules([]grammar.Rule[condition.List]{{
	Pattern:  `[ее] Remaining [ее | из них] [Element] !(неповторяющихся | уникальных)`,
	Build:    grammar.Is(condition.List{Expr: rest, Forms: russian.Plural}),
	Examples: []string{"её оставшихся чисел", "других"},
}, {
	Pattern: `[ее] Remaining n:Number [ее] [Element] !(неповторяющихся | уникальных)`,
	Build: func(p grammar.Parts) (condition.List, error) {
		return condition.List{Expr: condition.Sized(rest, p.Number("n")), Forms: russian.Plural}, nil
	},
	Examples: []string{"остальных четырёх чисел"},
}, {
	Pattern:  `различных Element`,
	Build:    grammar.Is(condition.List{Expr: expr.Distinct.Of(row), Forms: russian.Plural}),
	Examples: []string{"различных чисел"},
}}), repeatGroup.Rules([]grammar.Rule[[]int64]{{
	Pattern: `[ThereIs] ([Exactly] count:Number [различных | разных] | другое) [Element | из (них | чисел)] [строки]
		([[кажд~ из] котор~] [кажд~] [Recur] [InRow] | повторяющ~ | встречающ~) n:Times [каждое] [InRow]`,
	Build: func(p grammar.Parts) ([]int64, error) {
		if p.Number("count") > widest || p.Has("count") && p.Number("count") == 0 || p.Number("n") < 2 {
			return nil, grammar.ErrNoSense
		}
		return slices.Repeat([]int64{p.Number("n")}, int(max(p.Number("count"), 1))), nil
	},
	Examples: []string{"только одно число повторяется трижды", "есть два числа, каждое из которых повторяется дважды"},
}, {
	Pattern:  `[ThereIs] [Exactly] (1 (пара | пару) Alike | 2 (Alike | Element (равны [между собой | друг другу] | совпадают | одинаковы)))`,
	Build:    grammar.Is([]int64{2}),
	Examples: []string{"есть только одна пара равных чисел"},
}, {
	Pattern:  `[ThereIs] [Exactly] 2 пары Alike`,
	Build:    grammar.Is([]int64{2, 2}),
	Examples: []string{"две пары одинаковых чисел"},
}, {
	Pattern:  `[ThereIs] [Exactly] (([1] (тройка | тройку) | 3) Alike | 3 Element (равны [между собой | друг другу] | совпадают | одинаковы))`,
	Build:    grammar.Is([]int64{3}),
	Examples: []string{"три одинаковых числа"},
}}), condition.Clause.Rules([]rule{{
	Pattern: `[InRow] group:RepeatGroup {(, | и) [а] [еще | другие] group:RepeatGroup}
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
	Pattern: `[InRow] extreme:Extreme [Element] [InRow | строки] Recur [InRow] [(n:Number | n:Times) (или | либо)] n:Times [InRow]
		[а | и] [все] Remaining [Element] [строки] Once`,
	Build:    onlyRepeat,
	Examples: []string{"наименьшее число встречается два или три раза, остальные числа без повторений"},
}, {
	Pattern:  `[InRow] &([ThereIs] Exactly 1 (пара | пару) | Exactly 2 Element (равны | совпадают)) group:RepeatGroup !(, Remaining)`,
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
	Pattern: `[InRow] [ThereIs] (amount:Amount | n:Number) (различн~ | разн~) Element`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		amount := cmp.Or(condition.Amount.Of(p, "amount"), expr.Eq.Of(condition.Counted, expr.Num(p.Number("n"))))
		return amount.Replace(condition.Counted, expr.Count.Of(expr.Distinct.Of(row))), nil
	},
	Examples: []string{"встречается ровно четыре различных числа"},
}}))

// counted gives a list in the genitive, with its length if that is captured.
func counted(p grammar.Parts, list *expr.Expr) condition.List {
	if p.Has("n") {
		list = condition.Sized(list, p.Number("n"))
	}
	return condition.List{Expr: list, Forms: russian.Plural & russian.Genitive}
}

func withoutNoun(p grammar.Parts) (condition.List, error) {
	return counted(p, condition.Where(condition.Unsaid, condition.Adjective.Of(p, "test"))), nil
}

// onlyRepeat says that a number occurs one of some numbers of times, and that no other repeats.
func onlyRepeat(p grammar.Parts) (*expr.Expr, error) {
	var occurs, shape *expr.Expr
	extreme := condition.Extreme.Of(p, "extreme").Of(row)
	for _, n := range p.Numbers("n") {
		if n < 2 {
			return nil, grammar.ErrNoSense
		}
		occurs = expr.Or.Join(occurs, expr.Eq.Of(expr.Occurs.Of(row, extreme), expr.Num(n)))
		shape = expr.Or.Join(shape, repeats.Of(row, expr.Const(expr.Ints(n))))
	}
	return expr.And.Of(occurs, shape), nil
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
