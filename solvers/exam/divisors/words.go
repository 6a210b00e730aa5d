package divisors

import (
	"cmp"
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

type rule = grammar.Rule[*expr.Expr]

var (
	number  = condition.Own
	factors = expr.PrimeFactors.Of(number)
	// isProperDivisor is a test of a divisor: it is neither 1 nor the number.
	isProperDivisor = expr.And.Of(expr.Ne.Of(condition.It, expr.Num(1)), expr.Ne.Of(condition.It, number))
	// named is a letter that the statement defines, such as M, for a number.
	named = &expr.Op{Name: "named", Math: expr.Call("{x}")}
)

func tree(p grammar.Parts, name string) *expr.Expr { return condition.Quantity.Of(p, name) }

const (
	// letter is «M» or «D(N)».
	letter grammar.Category[string] = "Name"
	// exception is a test of a divisor that is not the one named: «единицы», «самого числа».
	exception grammar.Category[*expr.Expr] = "Exception"
)

func latinName(p grammar.Parts) (string, error) { return latin(p.Raw("name")), nil }

var factorWords = grammar.Synonyms(map[string]string{
	"Splits":  `можно разложить | раскладыва* | разлага* | разложим~`,
	"Unequal": `[попарно] (различн~ | разн~) | неповторяющ~`,
	"Repeating": `(не обязательно | необязательно) (различн~ | разн~) | возможно (одинаков~ | равн~ | совпадающ~ | повторяющ~)
		| с учетом (кратности | повторений) | (которые | множители) могут (повторяться | совпадать)`,
})

var numberWords = grammar.Join(factorWords, letter.Rules([]grammar.Rule[string]{{
	Pattern: `&Capital !n name:Letter ['(' n ')']`, Build: latinName, Examples: []string{"М", "D(N)"}, NearMisses: []string{"N"},
}}), condition.Quantity.Rules([]rule{{
	Pattern: `[кажд~] [так~ | найденн~ | эт~ | данн~ | исходн~ | иском~ | соответствующего] [цел~ | натуральн~] (число | числа
		| числу) [n] | n | (этих | найденных) чисел
		| (каждого | каждому) из (них | [этих | найденных] чисел)`,
	Build:    grammar.Is(number),
	Examples: []string{"целого числа N", "каждого такого числа"},
}, {
	Pattern: `(его | их) &(Extreme | Aggregate Things | HowMany) of:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if !tree(p, "of").Has(number) {
			return nil, grammar.ErrNoSense
		}
		return tree(p, "of"), nil
	},
	Examples: []string{"его наибольший простой делитель"},
}, {
	Pattern: `сумм~ [значений] [его] разрядов`, Build: grammar.Is(expr.Sum.Of(condition.DigitsOf(number))),
	Examples: []string{"сумму разрядов"},
}, {
	Pattern: `[числ~] name:Name`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return &expr.Expr{Op: named, Name: letter.Of(p, "name"), Args: []*expr.Expr{number}}, nil
	},
	Examples: []string{"числа M(N)"},
}, {
	Pattern: `([его | их] (результат~ [от] | частн~ (от | при)) [его | их] [целочисленн~] (деления | делении) [of:Quantity | его | их]
		| of:Quantity (деленн~ | разделенн~ | поделенн~)) на [число] by:Number`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Has("of") && !tree(p, "of").Equals(number) {
			return nil, grammar.ErrNoSense
		}
		return expr.Div.Of(number, expr.Num(p.Number("by"))), nil
	},
	Examples: []string{"частное от его деления на 7", "результаты деления этих чисел на 161"},
}, {
	Pattern: `of:Quantity округленн~ (вниз | в меньшую сторону) [до целого [числа]] | округленн~ вниз [до целого] of:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if tree(p, "of").Op != expr.Mean {
			return nil, grammar.ErrNoSense
		}
		return expr.Floor.Of(tree(p, "of")), nil
	},
	Examples: []string{"среднее арифметическое делителей, округлённое вниз до целого"},
}, {
	Pattern: `[его] place:Ordinal по величине [из] list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.At.Of(condition.Things.Of(p, "list").Expr, expr.Num(-p.Number("place"))), nil
	},
	Examples: []string{"второй по величине делитель"},
}}), condition.Noun.Rules([]grammar.Rule[condition.List]{{
	Pattern: `[соответствующ~ [им | ему]] [найденн~] [прост~] noun:(множител~ | сомножител~) [[этого] числа]
		[(из разложения | в разложении) [числа] [на простые множители]]`,
	Build: func(p grammar.Parts) (condition.List, error) {
		return condition.NounOf(p, factors, russian.Masculine), nil
	},
	Examples: []string{"найденных множителей", "множитель из разложения на простые множители"},
}}), exception.Rules([]rule{
	grammar.Means(expr.Ne.Of(condition.It, expr.Num(1)), `единиц~ | [числа] 1`, "единицы"),
	grammar.Means(expr.Ne.Of(condition.It, number), `сам~ ([эт~] числ~ [n] | себя | n) | него самого | числа n | n`, "самого числа"),
}), condition.Things.Rules([]grammar.Rule[condition.List]{{
	Pattern: `list:Things (не считая | кроме | за исключением | исключая | не включая | не учитывая | отличн~ от | без [учета] | помимо)
		but:Exception [и [от] but:Exception]`,
	Build:    withExceptions,
	Examples: []string{"делителей, не считая единицы и самого числа"},
}, {
	Pattern: `list:Things (включая | считая | с учетом | в том числе) Exception [и Exception]`,
	Build: func(p grammar.Parts) (condition.List, error) {
		list := condition.Things.Of(p, "list")
		if source, test := condition.TestOf(list.Expr); source.Op != expr.Divisors || test != nil {
			return list, grammar.ErrNoSense
		}
		return list, nil
	},
	Examples: []string{"делителей, включая 1 и само число"}, NearMisses: []string{"простых делителей, включая 1"},
}, {
	// It only says again what «нетривиальные» are.
	Pattern: `list:Things (то есть | т е) делител~ (отличн~ от | не равн~ | кроме) (Trivial | 1 и n)`,
	Build: func(p grammar.Parts) (condition.List, error) {
		list := condition.Things.Of(p, "list")
		if _, test := condition.TestOf(list.Expr); test == nil || !test.Equals(isProperDivisor) {
			return list, grammar.ErrNoSense
		}
		return list, nil
	},
	Examples: []string{"нетривиальных делителей, то есть делителей, отличных от 1 и N"},
}, {
	Pattern: `list:Things с учетом (кратности | повторений | повторов)`,
	Build: func(p grammar.Parts) (condition.List, error) {
		if list := condition.Things.Of(p, "list"); list.Expr.Equals(factors) {
			return list, nil
		}
		return condition.List{}, grammar.ErrNoSense
	},
	Examples: []string{"простых множителей с учётом кратности"}, NearMisses: []string{"делителей с учётом кратности"},
}, {
	Pattern: `list:Things для каждого (числа | из них) after:Attribute`,
	Build: func(p grammar.Parts) (condition.List, error) {
		list := condition.Things.Of(p, "list")
		return condition.List{Expr: condition.Where(list.Expr, condition.Attribute.Of(p, "after").Test), Forms: list.Forms}, nil
	},
	Examples: []string{"делитель для каждого числа, оканчивающийся цифрой 9"},
}, {
	Pattern: `[всех] [его | их] (различн~ | разн~ | уникальн~) &(Adjective | множител~) list:Things`,
	Build: func(p grammar.Parts) (condition.List, error) {
		list := condition.Things.Of(p, "list")
		if source, _ := condition.TestOf(list.Expr); source.Op != expr.Divisors {
			list.Expr = expr.Distinct.Of(list.Expr)
		}
		return list, nil
	},
	Examples: []string{"различных натуральных делителей"},
}}), condition.Adjective.Rules([]rule{{
	Pattern:  `нетривиальн~`,
	Build:    grammar.Is(isProperDivisor),
	Examples: []string{"нетривиальных"},
}, {
	// Authors differ on whether 1 is «собственный».
	Pattern: `собственн~`, Build: grammar.Is(isProperDivisor), Examples: []string{"собственных"},
}, {
	Pattern: `собственн~`, Build: grammar.Is(expr.Ne.Of(condition.It, number)), Examples: []string{"собственный"},
}}), condition.Property.Rules([]rule{{
	Pattern: `(((представленн~ | представим~ | представля* | можно (представить | записать) | (может | могут) быть представлен~)
		(в виде | как) | Splits (на | в) | явля* | равн~ | представля* собой | состо* из | состоят из) произведени~ | Splits (на | &(ровно на)))
		[amount:Amount | [ровно на] n:Number] [Repeating] [distinct:Unequal] прост~ [distinct:Unequal]
		(множител~ | чисел | числа | сомножител~ | делител~) [Repeating] [more:Attribute | among:(среди которых (ThereIs Element)) more:Attribute
		| (total:Aggregate которых | таких что их total:Aggregate) test:Predicate]`,
	Build:    product,
	Examples: []string{"представленные в виде произведения ровно двух простых множителей, каждый из которых больше 7"},
}, {
	Pattern: `(повторя* | встреча* в разложении | вход* в разложение) amount:Amount раз~`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return tree(p, "amount").Replace(condition.Counted, expr.Occurs.Of(factors, condition.It)), nil
	},
	Examples: []string{"повторяется не менее 5 раз"},
}, {
	Pattern: `Is степенью простого числа с [натуральным] показателем [степени] большим 1`,
	Build: grammar.Is(expr.And.Of(expr.Same.Of(factors), expr.Ge.Of(expr.Count.Of(factors), expr.Num(2))).
		Replace(number, condition.It)),
	Examples: []string{"является степенью простого числа с показателем, большим 1"},
}, {
	Pattern: `Is (квадрат~ | cube:куб~ | power:Ordinal степенью) простого числа`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		power := cmp.Or(p.Number("power"), 2)
		if p.Has("cube") {
			power = 3
		}
		return expr.And.Of(expr.Same.Of(factors), expr.Eq.Of(expr.Count.Of(factors), expr.Num(power))).Replace(number, condition.It), nil
	},
	Examples: []string{"является квадратом простого числа", "являются четвёртой степенью простого числа"},
}}))

func withExceptions(p grammar.Parts) (condition.List, error) {
	list := condition.Things.Of(p, "list")
	if source, _ := condition.TestOf(list.Expr); source.Op != expr.Divisors {
		return list, grammar.ErrNoSense
	}
	tests := exception.All(p, "but")
	if len(tests) == 2 && tests[0].Has(number) {
		slices.Reverse(tests) // either order names the same list
	}
	list.Expr = condition.Where(list.Expr, expr.And.Join(tests...))
	return list, nil
}

func product(p grammar.Parts) (*expr.Expr, error) {
	var parts []*expr.Expr
	switch {
	case p.Has("n"):
		parts = append(parts, expr.Eq.Of(expr.Count.Of(factors), expr.Num(p.Number("n"))))
	case p.Has("amount"):
		parts = append(parts, tree(p, "amount").Replace(condition.Counted, expr.Count.Of(factors)))
	default:
		parts = append(parts, expr.Ge.Of(expr.Count.Of(factors), expr.Num(2)))
	}
	if p.Has("distinct") {
		parts = append(parts, expr.Different.Of(factors))
	}
	switch more := condition.Attribute.Of(p, "more"); {
	case p.Has("total"):
		test, err := condition.Apply(tree(p, "test"), condition.Total(condition.Aggregate.Of(p, "total"), factors))
		if err != nil {
			return nil, err
		}
		parts = append(parts, test)
	case p.Has("among"):
		parts = append(parts, expr.Ge.Of(expr.Count.Of(condition.Where(factors, more.Test)), expr.Num(1)))
	case more.Forms == russian.Plural&russian.Genitive || more.Forms == russian.Plural&(russian.Genitive|russian.Prepositional):
		parts = append(parts, expr.All.Bind(factors, condition.It, more.Test))
	case p.Has("more"):
		return nil, grammar.ErrNoSense
	}
	return expr.And.Join(parts...).Replace(number, condition.It), nil
}
