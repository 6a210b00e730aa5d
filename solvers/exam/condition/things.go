package condition

import (
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// NounOf builds a Noun from a list and the word that is captured as noun.
func NounOf(p grammar.Parts, list *expr.Expr, gender russian.Forms) List {
	return List{list, russian.NounForms(p.Tokens("noun")[0].Text, gender)}
}

var nouns = Noun.Rules([]grammar.Rule[List]{{
	Pattern:  `[цел~] noun:(элемент~ | член~)`,
	Build:    func(p grammar.Parts) (List, error) { return NounOf(p, Unsaid, russian.Masculine), nil },
	Examples: []string{"элементов"},
}, {
	Pattern:  `[цел~] noun:(числ~ | чисел | значени~) | noun:значени~ элемент~`,
	Build:    func(p grammar.Parts) (List, error) { return NounOf(p, Unsaid, russian.Neuter), nil },
	Examples: []string{"числа", "значений элементов"},
}})

var sources = Source.Rules([]rule{{
	Pattern: `[(записанн~ | имеющ~ | содержащ~ | встречающ~) &в] [в | во | из] [всей | всего | всем] [эт~ | данн~ | исходн~ | заданн~]
		(последовательност~ | файл~)`,
	Build:    grammar.Is(Data),
	Examples: []string{"всей последовательности", "записанных в файле"},
}, {
	Pattern:  `[в | из] [эт~ | данн~] (набор~ | групп~)`,
	Build:    grammar.Is(Group),
	Examples: []string{"этого набора"},
}})

func isPlural(list List) bool { return list.Forms&russian.Plural != 0 }

// unattached is the forms of a list that no attribute may follow.
const unattached = russian.Plural & (russian.Nominative | russian.Genitive)

func withAdjectives(list *expr.Expr, tests []*expr.Expr) *expr.Expr {
	for _, test := range tests {
		source, _ := TestOf(list)
		isSoAnyway := source.Op == expr.Divisors && test.Equals(expr.Gt.Of(It, zero)) || source.Op == expr.PrimeFactors && test.Op == expr.Prime
		if !isSoAnyway {
			list = Where(list, test)
		}
	}
	return list
}

const (
	// plainThings has no attribute after it.
	plainThings grammar.Category[List] = "PlainThings"
	// operand is what an Aggregate takes.
	operand grammar.Category[*expr.Expr] = "Operands"
)

var things = grammar.Join(plainThings.Rules([]grammar.Rule[List]{{
	Pattern: `{test:Adjective} [before:Attribute] noun:Noun [source:Source]`,
	Build: func(p grammar.Parts) (List, error) {
		noun := Noun.Of(p, "noun")
		list, err := from(noun.Expr, tree(p, "source"))
		if err != nil {
			return List{}, err
		}
		list = withAdjectives(list, Adjective.All(p, "test"))
		if before := Attribute.Of(p, "before"); p.Has("before") {
			if headForms(p.Tokens("before"))&noun.Forms == 0 || len(p.Tokens("before")) < 2 {
				return List{}, grammar.ErrNoSense
			}
			list = Where(list, before.Test)
		}
		return List{list, noun.Forms}, nil
	},
	Examples: []string{"чётных двузначных чисел последовательности", "оканчивающихся на 7 элементов"},
}, {
	Pattern: `[все | всех] n:Number list:PlainThings | list:PlainThings из n:Number`,
	Build: func(p grammar.Parts) (List, error) {
		list := plainThings.Of(p, "list")
		if p.Number("n") < 2 || list.Expr.Op == expr.Filter || list.Expr.Op == sized || list.Expr.Has(Own, Data) {
			return List{}, grammar.ErrNoSense
		}
		return List{sized.Of(list.Expr, expr.Num(p.Number("n"))), list.Forms}, nil
	},
	Examples: []string{"трёх чисел", "элемента из двух"}, NearMisses: []string{"двух чётных чисел"},
}, {
	Pattern: `n:Number extreme:Extreme [из] list:Things`,
	Build: func(p grammar.Parts) (List, error) {
		end := map[*expr.Op]*expr.Op{expr.Max: expr.Tail, expr.Min: expr.Head}[Extreme.Of(p, "extreme")]
		sorted := expr.Sorted.Of(Things.Of(p, "list").Expr)
		return List{end.Of(sorted, expr.Num(p.Number("n"))), unattached}, nil
	},
	Examples: []string{"двух наибольших чисел"},
}}), Things.Rules([]grammar.Rule[List]{{
	Pattern: `[всех | обоих | обеих | только тех | тех] [ее | его | их] list:PlainThings
		[after:Attribute [&(записанн~ | имеющ~ | содержащ~ | встречающ~) source:Source]]`,
	Build: func(p grammar.Parts) (List, error) {
		list, err := qualified(plainThings.Of(p, "list"), p)
		if err != nil {
			return List{}, err
		}
		list.Expr, err = from(list.Expr, tree(p, "source"))
		return list, err
	},
	Examples:   []string{"всех элементов, кратных 3", "числа, у которого сумма цифр нечётна", "чисел, кратных 5, записанных в файле"},
	NearMisses: []string{"элемента, кратное 3"},
}, {
	Pattern:  `них`,
	Build:    grammar.Is(List{Unsaid, unattached}),
	Examples: []string{"них"},
}}))

// qualified applies the attribute that is captured as after, if it agrees with its noun.
func qualified(list List, p grammar.Parts) (List, error) {
	if !p.Has("after") {
		return list, nil
	}
	after := Attribute.Of(p, "after")
	// The attribute of «двух наибольших чисел, кратных 3» is already on the numbers.
	if after.Forms&list.Forms == 0 || list.Expr.Op == expr.Head || list.Expr.Op == expr.Tail {
		return List{}, grammar.ErrNoSense
	}
	// «Три простых делителя, каждый из которых больше 5» speaks of them all, and picks none.
	if list.Expr.Uses(expr.Divisors, expr.PrimeFactors) && strings.Contains(p.Text("after"), " из которых") {
		return List{}, grammar.ErrNoSense
	}
	return List{Where(list.Expr, after.Test), list.Forms}, nil
}

// PluralOf gives a captured Things that is in the plural.
func PluralOf(p grammar.Parts, name string) (*expr.Expr, error) {
	if list := Things.Of(p, name); isPlural(list) {
		return list.Expr, nil
	}
	return nil, grammar.ErrNoSense
}

var operands = operand.Rules([]rule{{
	Pattern:  `list:Things`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return PluralOf(p, "list") },
	Examples: []string{"чётных чисел"}, NearMisses: []string{"элемент"},
}, {
	Pattern: `a:Quantity и b:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if a, b := tree(p, "a"), tree(p, "b"); !a.Uses(some) && !b.Uses(some) && (!a.IsConst() || !b.IsConst()) {
			return expr.ListOf.Of(a, b), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"первой цифры и последней цифры"},
}, {
	Pattern:  `first:Extreme {test:Adjective} и second:Extreme [[Element] (из | среди)] list:Things`,
	Build:    bothExtremes,
	Examples: []string{"максимального и минимального элементов набора", "наименьшего и наибольшего из чисел, кратных 3"},
}, {
	Pattern:  `больш~ и меньш~ (из Element | Element) [Source]`,
	Build:    grammar.Is(expr.ListOf.Of(expr.Max.Of(Group), expr.Min.Of(Group))),
	Examples: []string{"большим и меньшим числом"},
}, {
	Pattern: `measure:Measure (list:Operands | [source:Source])`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if !isInPlural(p.Tokens("measure")) {
			return nil, grammar.ErrNoSense
		}
		return Each(firstOf(tree(p, "list"), tree(p, "source"), Unsaid), tree(p, "measure")), nil
	},
	Examples: []string{"квадратов элементов", "последние цифры чисел", "модулей"}, NearMisses: []string{"квадрат элементов"},
}, {
	Pattern: `(остатки | остатков) (от деления list:Operands на by:Quantity | (от деления | при делении) на by:Quantity [list:Operands])`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return Each(firstOf(tree(p, "list"), Unsaid), expr.Mod.Of(It, tree(p, "by"))), nil
	},
	Examples: []string{"остатков от деления обоих элементов на 18"},
}})

func firstOf(choices ...*expr.Expr) *expr.Expr {
	for _, choice := range choices {
		if choice != nil {
			return choice
		}
	}
	return nil
}

// isInPlural goes by a phrase's first word, an adjective or a masculine noun.
func isInPlural(tokens []russian.Token) bool {
	word := tokens[0].Text
	if forms := russian.AdjectiveForms(word); forms != 0 && word != "модулей" {
		return forms&unattached != 0
	}
	return russian.NounForms(word, russian.Masculine)&^russian.Plural == 0
}

func bothExtremes(p grammar.Parts) (*expr.Expr, error) {
	first, second, list := Extreme.Of(p, "first"), Extreme.Of(p, "second"), Things.Of(p, "list").Expr
	if first == second {
		return nil, grammar.ErrNoSense
	}
	firstList := list
	if tests := Adjective.All(p, "test"); len(tests) > 0 {
		source, _ := TestOf(list)
		firstList = withAdjectives(source, tests)
	}
	return expr.ListOf.Of(first.Of(firstList), second.Of(list)), nil
}
