package condition

import (
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// predicateOf wants no comma before a full adjective: in «числа, кратные 3» nothing is said yet.
func predicateOf(p grammar.Parts) (*expr.Expr, error) {
	if p.Has("comma") && headForms(p.Tokens("test")) != 0 {
		return nil, grammar.ErrNoSense
	}
	return tree(p, "test"), nil
}

func say(p grammar.Parts, subject *expr.Expr) (*expr.Expr, error) {
	test, err := predicateOf(p)
	if err != nil || subject.IsConst() {
		return nil, grammar.ErrNoSense
	}
	return Apply(test, subject)
}

var clauses = grammar.Join(grammar.Synonyms(map[string]string{
	"NoComma": `Unbroken | Dash | ')' | '('`,
}), Clause.Rules([]rule{{
	Pattern: `subject:Quantity (NoComma | comma:,) test:Predicate`,
	Build:   func(p grammar.Parts) (*expr.Expr, error) { return say(p, tree(p, "subject")) },
	Examples: []string{
		"сумма чисел больше 100", "хотя бы один элемент оканчивается на 3 и является трёхзначным",
		"ни одно из чисел не делится на 3", "остаток от деления ровно одного числа на 5 равен 2",
	},
	NearMisses: []string{"все числа, кратные 3", "ни одно из чисел делится на 3"},
}, {
	Pattern: `amount:Quantifier NoComma test:Predicate`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return Apply(tree(p, "test"), some.Of(Unsaid, tree(p, "amount")))
	},
	Examples: []string{"хотя бы одно кратно 5", "оба чётные"},
}, {
	Pattern: `list:Operands (NoComma | comma:,) test:Predicate`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		// «Чисел больше трёх» counts them.
		// «Две последние цифры равны 15» are one number.
		list := tree(p, "list")
		if inGenitive(p.Tokens("list")) || list.Op == expr.Tail && tree(p, "test").Op == expr.Eq {
			return nil, grammar.ErrNoSense
		}
		if list.Op == expr.Map {
			return say(p, list.Body(some.Of(list.Args[0], every)))
		}
		return say(p, some.Of(list, every))
	},
	Examples:   []string{"числа положительны", "остатки от деления чисел на 3 равны 1"},
	NearMisses: []string{"чётных чисел больше трёх"},
}, {
	Pattern: `list:Operands (равны | Dash) run:DigitRun`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		run := tree(p, "run")
		parts, ok := tree(p, "list").Match(expr.Tail.Of(expr.Any, expr.Num(int64(len(run.Value.Items())))))
		if !ok || parts[0].Op != expr.Digits {
			return nil, grammar.ErrNoSense
		}
		return Settle(expr.EndsWith.Of(parts[0], run))
	},
	Examples: []string{"две последние цифры равны 05"}, NearMisses: []string{"две последние цифры равны 5"},
}, {
	Pattern: `amount:Quantifier из list:Operands NoComma test:Predicate`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if list := tree(p, "list"); list.Op == expr.Map {
			return Apply(tree(p, "test"), list.Body(some.Of(list.Args[0], tree(p, "amount"))))
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"хотя бы один из остатков от деления чисел на 7 равен 3"},
}, {
	Pattern: `digit:Quantity [Dash] n:Number`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if digit := tree(p, "digit"); digit.Op == expr.At && digit.Args[0].Op == expr.Digits {
			return Settle(expr.Eq.Of(digit, expr.Num(p.Number("n"))))
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"последняя цифра которых 7"}, NearMisses: []string{"сумма 7"},
}, {
	Pattern: `((у | для) | &Quantifier) owner:Quantity test:Chain | в owner:Record test:Chain`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		owner, test := tree(p, "owner"), tree(p, "test")
		hasPreposition := slices.ContainsFunc(p.Tokens("")[:min(4, len(p.Tokens("")))], func(t russian.Token) bool {
			return t.Is("у") || t.Is("для") || t.Is("в")
		})
		if !hasPreposition || owner.IsConst() || !eachPartHas(test, Own) {
			return nil, grammar.ErrNoSense
		}
		return Settle(test.Replace(Own, owner))
	},
	Examples: []string{
		"ровно у одного элемента последняя цифра равна 7", "для каждого числа сумма цифр чётна",
		"в троичной записи содержится ровно два нуля",
	},
}, {
	Pattern: `&в source:Source test:Clause`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if !tree(p, "source").Equals(Group) {
			return nil, grammar.ErrNoSense
		}
		return tree(p, "test"), nil
	},
	Examples: []string{"в наборе все числа чётные"},
}, {
	Pattern: `[ровно | только] n:Number [из] list:PlainThings test:Predicate , а Other
		(нет | не Is | не multiple:Multiple | не edge:Edge | same:Predicate)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		test := tree(p, "test")
		isOtherVerb := p.Has("multiple") && test.Op != expr.Divisible || p.Has("edge") && test.Op != edge.Of(p, "edge")
		if isOtherVerb || p.Has("same") && !tree(p, "same").Equals(expr.Negation(test)) {
			return nil, grammar.ErrNoSense
		}
		return Apply(test, some.Of(plainThings.Of(p, "list").Expr, exactly(p.Number("n"))))
	},
	Examples: []string{"одно число делится на 4, а второе не делится", "два числа чётные, а третье — нет"},
}, {
	Pattern: `[хотя бы] 1 ([из] list:PlainThings | [из них]) first:Predicate (, [а] | а) (друг~ | %2) [Element] [при этом] second:Predicate`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		first, second := tree(p, "first"), tree(p, "second")
		list := firstOf(plainThings.Of(p, "list").Expr, Unsaid)
		if second.Equals(expr.Negation(first)) {
			return Apply(first, some.Of(list, exactly(1))) // as the rule above reads it
		}
		return crosswise(list, first, second), nil
	},
	Examples: []string{"одно из чисел кратно 3, а другое оканчивается на 5", "одно чётное а другое нечётное"},
}}), grammar.Synonyms(map[string]string{
	"Other": `(друг~ | %2 | %3 | остальн~ | оставш~) [Element]`,
}))

func inGenitive(tokens []russian.Token) bool {
	word := tokens[0].Text
	forms := russian.AdjectiveForms(word)
	if forms == 0 {
		forms = russian.NounForms(word, russian.Neuter)
	}
	return forms&russian.Nominative == 0 && tokens[0].Kind == russian.Word
}

// crosswise says that one of a pair passes the first test and the other the second.
func crosswise(list, first, second *expr.Expr) *expr.Expr {
	pair := sized.Of(list, expr.Num(2))
	a, b := expr.At.Of(pair, zero), expr.At.Of(pair, expr.Num(1))
	return expr.Or.Of(
		expr.And.Join(first.Replace(It, a), second.Replace(It, b)),
		expr.And.Join(first.Replace(It, b), second.Replace(It, a)),
	)
}

// counting builds a test of how many of the things there are, among those captured as among.
func counting(p grammar.Parts, amount, list *expr.Expr) (*expr.Expr, error) {
	list, err := from(list, Things.Of(p, "among").Expr)
	if err != nil {
		return nil, err
	}
	if list.Op != expr.Filter && !list.Has(Own, which) {
		return nil, grammar.ErrNoSense // «есть два числа» says nothing
	}
	return Settle(amount.Replace(Counted, expr.Count.Of(list)))
}

// Kind is Things, or an adjective whose noun is left out: «нечётных», «кратных 4».
const Kind grammar.Category[*expr.Expr] = "Kind"

var presence = grammar.Join(Kind.Rules([]rule{{
	Pattern:  `list:Things`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return Things.Of(p, "list").Expr, nil },
	Examples: []string{"чисел, кратных 5"},
}, {
	Pattern: `test:Attribute`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if headForms(p.Tokens("test")) == 0 {
			return nil, grammar.ErrNoSense
		}
		return Where(Unsaid, Attribute.Of(p, "test").Test), nil
	},
	Examples: []string{"нечётных"},
}}), Clause.Rules([]rule{{
	Pattern: `[среди among:Things] (ThereIs [amount:Amount | amount:BareCount] | amount:Amount) list:Kind`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return counting(p, firstOf(tree(p, "amount"), atLeast(1)), tree(p, "list"))
	},
	Examples: []string{"есть двузначное число", "не более одного числа, кратного 3", "среди трёх чисел максимум одно нечётное"},
}, {
	Pattern: `[среди among:Things] [ThereIs] n:Number list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if list := Things.Of(p, "list").Expr; list.Has(Own) {
			return counting(p, exactly(p.Number("n")), list)
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"содержится 55 цифр 4", "две цифры"},
}, {
	Pattern:  `[среди among:Things] ((нет | не ThereIs | отсутству*) [ни 1] list:Kind | &Things list:Kind (нет | отсутству*))`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return counting(p, exactly(0), tree(p, "list")) },
	Examples: []string{"нет чисел, кратных трём", "отрицательных чисел нет"},
}, {
	Pattern: `[среди among:Things] ThereIs (как | и) first:Kind (так и | и) second:Kind`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		first, err := counting(p, atLeast(1), tree(p, "first"))
		if err != nil {
			return nil, err
		}
		second, err := counting(p, atLeast(1), tree(p, "second"))
		return expr.And.Join(first, second), err
	},
	Examples: []string{"есть как чётные, так и нечётные числа"},
}, {
	Pattern: `relation:Relation first:Things чем second:Kind | first:Things [будет] relation:Relation чем second:Kind
		| HowMany first:Things relation:Relation HowMany &Attribute !PlainThings second:Kind`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		first, second := Things.Of(p, "first").Expr, tree(p, "second")
		source, test := TestOf(first)
		if other, _ := TestOf(second); other.Equals(Unsaid) {
			second, _ = from(second, source) // it has no source, so this cannot fail
		}
		if test == nil {
			return nil, grammar.ErrNoSense
		}
		return Relation.Of(p, "relation").Of(expr.Count.Of(first), expr.Count.Of(second)), nil
	},
	Examples: []string{
		"больше чисел, кратных 5, чем чисел, кратных 7", "чётных чисел больше, чем нечётных",
		"количество чётных чисел равно количеству нечётных",
	},
}, {
	Pattern: `list:Things amount:Amount`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if list := Things.Of(p, "list").Expr; list.Op == expr.Filter && inGenitive(p.Tokens("list")) {
			return tree(p, "amount").Replace(Counted, expr.Count.Of(list)), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"чётных чисел не больше двух"},
}}))

// Chain is clauses that are joined by «и» alone, or by «или» alone.
const Chain grammar.Category[*expr.Expr] = "Chain"

func joined(op *expr.Op) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) { return op.Join(Clause.All(p, "part")...), nil }
}

var chains = Chain.Rules([]rule{{
	Pattern:  `part:Clause [{, part:Clause} и part:Clause {и part:Clause}]`,
	Build:    joined(expr.And),
	Examples: []string{"сумма чётна и произведение больше 5", "сумма чётна, есть простое число и произведение больше 5"},
}, {
	Pattern:  `part:Clause или part:Clause {или part:Clause}`,
	Build:    joined(expr.Or),
	Examples: []string{"оба чётные или сумма больше 5"},
}, {
	Pattern:  `(либо | или) part:Chain , (либо | или) part:Chain {, (либо | или) part:Chain}`,
	Build:    joined(expr.Or),
	Examples: []string{"либо оба чётные и сумма больше 5, либо оба нечётные"},
}})

var conditions = Condition.Rules([]rule{{
	Pattern:    `part:Chain {(, [и | а | но] [также | при этом | причем] | (и | а) при этом | причем | при этом | а | но) part:Chain}`,
	Build:      joined(expr.And),
	Examples:   []string{"оба числа чётные, а сумма больше 5", "есть чётное число, причём сумма больше 5 или произведение меньше 9"},
	NearMisses: []string{"оба чётные и сумма больше 5 или произведение меньше 9"},
}})

var items = grammar.Join(grammar.Synonyms(map[string]string{
	"ItemMark": `(Number | Letter) (')' | .)`,
}), Items.Rules([]grammar.Rule[[]*expr.Expr]{{
	Pattern:  `[ItemMark] part:Condition {(; | . | Line | Dash | &ItemMark) [и] [ItemMark] part:Condition}`,
	Build:    func(p grammar.Parts) ([]*expr.Expr, error) { return Condition.All(p, "part"), nil },
	Examples: []string{"– сумма чётна;\n– есть простое число", "1) сумма чётна\n2) есть простое число"},
}}))
