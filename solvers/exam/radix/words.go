package radix

import (
	"cmp"
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// This file adds the task's words to the shared conditions.

const (
	// expression is a formula that is more than a letter, and letter is an unknown.
	expression grammar.Category[*expr.Expr] = "Expression"
	letter     grammar.Category[*expr.Expr] = "UnknownLetter"
	// sought is one unknown or a ListOf several, with the words round them.
	sought grammar.Category[*expr.Expr] = "Sought"
	// radix is the base of «семеричной системы» or «системе с основанием p», in any case.
	radix grammar.Category[*expr.Expr] = "Radix"
	digit grammar.Category[int64]      = "NamedDigit"
)

// Markers that stand in a tree until its sentence is built.
var (
	// stated is the value, given with its formula in the middle of a question.
	stated = &expr.Op{Name: "stated"}
	// extremes say that a quantity is at its least or greatest.
	extremes = map[*expr.Op]*expr.Op{expr.Min: {Name: "least", Out: expr.BoolType}, expr.Max: {Name: "greatest", Out: expr.BoolType}}
	// theBase is «основание системы», with no letter, and operands is «эти числа».
	theBase, operands = expr.Var("base"), expr.Var("operands")
	holds             = expr.Const(expr.Bool(true))
)

type rule = grammar.Rule[*expr.Expr]

func tree(p grammar.Parts, name string) *expr.Expr { return expression.Of(p, name) }

// things gives a captured list of the value's digits.
func things(p grammar.Parts) (*expr.Expr, error) {
	list := condition.Things.Of(p, "list").Expr
	if list.Find(func(node *expr.Expr) bool { return node.Op == expr.Digits }) == nil {
		return nil, grammar.ErrNoSense
	}
	return list, nil
}

// inRecord gives the value's digits in a tree to the records that are captured as where, each of which may name a base.
func inRecord(p grammar.Parts, e *expr.Expr) (*expr.Expr, error) {
	for _, where := range condition.Record.All(p, "where") {
		if !where.Has(condition.Own) || !e.Has(ownDigits) {
			return nil, grammar.ErrNoSense
		}
		e = e.Replace(condition.Own, where)
	}
	return condition.Settle(e)
}

func digitsOf(n int64) *expr.Expr {
	return condition.Where(ownDigits, expr.Eq.Of(condition.It, expr.Num(n)))
}

var words = grammar.Join(grammar.Synonyms(map[string]string{
	"That": `This | исходн~ | заданн~ | приведенн~ | следующ~ | получивш*`,
	"Expr": `[That] [арифметическ~ | числов~] выражени~`,
	"Value": `([That] значени~ | результат~ [вычисления]) (Expr | That числа) | Expr | [That] результат~ [вычисления]
		| (приведенн~ | заданн~ | получивш*) числ~
		| [That] числ~ ((явля* | равн~) (значени~ | результатом [вычисления]) Expr | [котор~] (задан~ | заданн~ | зада*) Expr)`,
	"NumberSystem": `[позиционн~] (систем~ [счисления | исчисления] | сс)`,
	"Noted":        `[было | были] (записа* | записыва* | записан~ | перевели | переводят | переведен~ | представ* | представлен~)`,
	"TheRecord":    `[That | его] (запис~ | представлени~) | ней | That числе`,
	"Contains":     `[будет | может] (Has | ThereIs | окаж* | оказ* | быть | получ* | равен) | будет`,
	"AnyValue":     `при (любом | каждом | любых | всех) [Possible] [значени~]`,
	"DigitValue":   `[числов~] значени~`,
}), formulas, unknowns, radixes, quantities, digitWords, clauses)

var formulas = grammar.Join(expression.Rules([]rule{{
	Pattern: `f:NumeralFormula`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if f := tree(p, "f"); !f.IsVar() {
			return f.Replace(expr.Var("X"), expr.Var("x")), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"7^20 − x", "1x_9 = 2y_p"}, NearMisses: []string{"x"},
}}), letter.Rules([]rule{{
	Pattern: `f:NumeralFormula`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		f := tree(p, "f").Replace(expr.Var("X"), expr.Var("x"))
		if !f.IsVar() || f.Name < "a" || russian.Among(p.Raw("f"), "а с о") {
			return nil, grammar.ErrNoSense
		}
		return f, nil
	},
	Examples: []string{"x", "р"}, NearMisses: []string{"F", "с"},
}}))

var unknowns = sought.Rules([]rule{{
	Pattern:  `[переменн~ | цифр~ | числ~ | букв~ | символ~ | неизвестн~ [цифр~]] name:UnknownLetter`,
	Build:    letter.From("name"),
	Examples: []string{"переменной x"},
}, {
	Pattern: `[переменн~ | [пар~] цифр~ | букв~ | символ~ | пар~ | основани~] name:UnknownLetter (, | и) name:UnknownLetter
		{(, | и) name:UnknownLetter}`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.ListOf.Of(letter.All(p, "name")...), nil },
	Examples: []string{"буквами x, y и z", "пары цифр (x, y)"},
}, {
	Pattern: `(основани~ [name:UnknownLetter] [[That] NumberSystem] | NumberSystem) [name:UnknownLetter]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return append(letter.All(p, "name"), theBase)[0], nil
	},
	Examples: []string{"основание системы счисления", "основания p"},
}})

var radixes = radix.Rules([]rule{{
	Pattern: `n:Base (NumberSystem | виде | End | &(сколько | , | и | ровно | Multiple)) | n:Number ((ной | ную) NumberSystem | сс)
		| NumberSystem ((с основани~ [равн~] | по основанию | основание которой равно) n:Number)`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.Num(p.Number("n")), nil },
	Examples: []string{"семеричную систему", "5-ной системе", "7 сс", "троичной", "системы счисления с основанием 39"},
}, {
	Pattern:  `[некотор~] NumberSystem с [некоторым | неизвестным] основанием name:UnknownLetter`,
	Build:    letter.From("name"),
	Examples: []string{"системе с некоторым основанием p"},
}})

var quantities = condition.Quantity.Rules([]rule{{
	Pattern:  `Value | [That] (разност~ | сумм~) (End | &(на | Multiple)) | она`,
	Build:    grammar.Is(condition.Own),
	Examples: []string{"значение данного арифметического выражения", "числа, являющегося результатом выражения", "полученной разности"},
}, {
	Pattern:  `нулю`,
	Build:    grammar.Is(expr.Num(0)),
	Examples: []string{"нулю"},
}, {
	Pattern: `(Value | [значени~] числ~) f:Expression`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if f := tree(p, "f"); f.Out() == expr.NumberType && !f.IsConst() {
			return stated.Of(condition.Own, f), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"числа 4^40 − 256"}, NearMisses: []string{"числа 256"},
}, {
	Pattern: `(сумм~ | разност~) f:Expression`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if f := tree(p, "f"); (f.Op == expr.Add || f.Op == expr.Sub) && f.Uses(formula.Numeral) {
			return stated.Of(condition.Own, f), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"сумма 1x_9 + 2x_9"}, NearMisses: []string{"сумма p + q"},
}, {
	Pattern: `[Value | [значени~] числ~ | сумм~ | произведени~] f:Expression`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if f := tree(p, "f"); f.Out() == expr.NumberType && (!f.IsConst() || len(p.Tokens("")) == len(p.Tokens("f"))) {
			return f, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"10^9", "значение числа 2x_50", "сумма p + q"},
}, {
	Pattern:  `[сам~ | That] [значение | значения | значению] [переменн~ | цифр~ | числ~ | основани~] name:UnknownLetter`,
	Build:    letter.From("name"),
	Examples: []string{"найденное значение x"},
}, {
	Pattern: `total:Aggregate [значений] (That | двух | этих двух) чисел | их total:Aggregate`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return stated.Of(condition.Own, condition.Aggregate.Of(p, "total").Of(operands)), nil
	},
	Examples: []string{"произведение приведённых чисел"},
}, {
	Pattern: `(частн~ | результат~) [от] [целочисленного] деления of:Quantity на by:Number`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Div.Of(tree(p, "of"), expr.Num(p.Number("by"))), nil
	},
	Examples: []string{"частное от деления выражения на 18"},
}, {
	Pattern: `HowMany (различных | разных) list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list, err := things(p)
		return expr.Count.Of(expr.Distinct.Of(list)), err
	},
	Examples: []string{"количество различных цифр"},
}, {
	Pattern: `сумм~ [числовых] значений list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list, err := things(p)
		return expr.Sum.Of(list), err
	},
	Examples: []string{"сумма числовых значений цифр"},
}})

// ofDigit lets a test of It follow any form of «цифра».
func ofDigit(p grammar.Parts) (condition.Qualifier, error) {
	test := expr.And.Join(condition.Property.All(p, "test")...)
	if p.Has("more") {
		test = expr.And.Join(test, condition.Attribute.Of(p, "more").Test)
	}
	if test == nil {
		return condition.Qualifier{}, grammar.ErrNoSense
	}
	return condition.Qualifier{Test: test, Forms: russian.AnyForm}, nil
}

var digitWords = grammar.Join(condition.Record.Rules([]rule{{
	Pattern:  `That числе | результате | ней | нем | получивш* (запис~ | числе)`,
	Build:    grammar.Is(condition.Own),
	Examples: []string{"полученном числе", "получившейся записи"},
}}), digit.Rules([]grammar.Rule[int64]{{
	Pattern:  `n:Number`,
	Build:    func(p grammar.Parts) (int64, error) { return p.Number("n"), nil },
	Examples: []string{"12"},
}, {
	Pattern: `&Capital f:NumeralFormula`,
	Build: func(p grammar.Parts) (int64, error) {
		if f := tree(p, "f"); f.IsVar() {
			n, _ := formula.NewNumeral(f.Name, nil).Args[0].Args[0].Int64()
			return n, nil
		}
		return 0, grammar.ErrNoSense
	},
	Examples: []string{"F", "А"}, NearMisses: []string{"f"},
}}), condition.DigitKind.Rules([]grammar.Rule[condition.List]{{
	Pattern: `[значащ~] noun:(цифр~ | букв~ | символ~) [с DigitValue [равным]] n:NamedDigit | [значащ~] noun:цифр~ со значением n:Number`,
	Build: func(p grammar.Parts) (condition.List, error) {
		return condition.NounOf(p, digitsOf(p.Number("n")), russian.Feminine), nil
	},
	Examples: []string{"цифр F", "цифр с числовым значением 12"},
}, {
	Pattern: `значащих '(' чисел ')' noun:нулей`,
	Build: func(p grammar.Parts) (condition.List, error) {
		return condition.NounOf(p, digitsOf(0), russian.Masculine), nil
	},
	Examples: []string{"значащих (чисел) нулей"},
}}), condition.Attribute.Rules([]grammar.Rule[condition.Qualifier]{{
	Pattern: `(DigitValue которых | у которых DigitValue) test:Predicate
		| (с | со | [которые] Has) {test:Adjective} DigitValue [more:Attribute | &(больше | меньше | не) test:Predicate]`,
	Build: ofDigit,
	Examples: []string{
		"числовое значение которых не менее 6 и не более 9", "имеющих значение больше 3", "с чётным значением, большим 1",
	},
}, {
	Pattern: `(кроме | не считая | за исключением | без учета) list:Things`,
	Build: func(p grammar.Parts) (condition.Qualifier, error) {
		list, err := things(p)
		if err != nil || list.Op != expr.Filter {
			return condition.Qualifier{}, grammar.ErrNoSense
		}
		_, test := condition.TestOf(list)
		return condition.Qualifier{Test: expr.Negation(test), Forms: russian.AnyForm}, nil
	},
	Examples: []string{"кроме нулей", "не считая цифры 4"},
}}), condition.Property.Rules([]rule{{
	Pattern:  `(оказал* | оказалась | оказалось | получилась | получилось) test:Property`,
	Build:    condition.Property.From("test"),
	Examples: []string{"оказалась равной 61"},
}, {
	Pattern: `[Is | принима* | Has] (op:Extreme | max:максимально | min:минимально) [Possible] [значени~ | из возможных]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		op := condition.Extreme.Of(p, "op")
		if op == nil {
			op = map[bool]*expr.Op{true: expr.Max, false: expr.Min}[p.Has("max")]
		}
		return extremes[op].Of(condition.It), nil
	},
	Examples: []string{"принимает наибольшее возможное значение", "будет наименьшим"},
}, {
	Pattern: `(леж* | наход*) в пределах от low:Number до high:Number включительно`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return between(condition.It, p), nil
	},
	Examples: []string{"лежит в пределах от 3 до 4 включительно"}, NearMisses: []string{"лежит в пределах от 3 до 4"},
}, {
	Pattern:  `Multiple либо [на] n:Number либо [на] n:Number`,
	Build:    eitherMultiple(expr.Or),
	Examples: []string{"кратно либо 5, либо 3"},
}, {
	// The other sense: one of the two, and not both.
	Pattern:  `Multiple либо [на] n:Number либо [на] n:Number`,
	Build:    eitherMultiple(expr.Xor),
	Examples: []string{"делится либо на 5, либо на 3"},
}}))

func between(e *expr.Expr, p grammar.Parts) *expr.Expr {
	return expr.And.Of(expr.Ge.Of(e, expr.Num(p.Number("low"))), expr.Le.Of(e, expr.Num(p.Number("high"))))
}

func eitherMultiple(joint *expr.Op) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) {
		n := p.Numbers("n")
		return joint.Of(expr.Divisible.Of(condition.It, expr.Num(n[0])), expr.Divisible.Of(condition.It, expr.Num(n[1]))), nil
	}
}

var clauses = condition.Clause.Rules([]rule{{
	Pattern: `f:Expression`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		// An equality of numerals is the task's expression, and no condition on it.
		if f := tree(p, "f"); f.Out() == expr.BoolType && !f.Uses(formula.Numeral, formula.Bare) {
			return f, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"x > 0"}, NearMisses: []string{"x + 1"},
}, {
	Pattern: `это (возможно | верно | выполняется | так) | [That] равенство [будет] (выполня* | верно | верным | справедливо)
		| (выполняется | верно) [That] равенство`,
	Build:    grammar.Is(holds),
	Examples: []string{"это возможно", "данное равенство будет выполняться"},
}, {
	Pattern: `[Contains | (TheRecord | of:Record) Contains | of:Quantity Has]
		(op:Extreme [Possible] HowMany | most:больше всего | least:меньше всего) list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list, err := things(p)
		if of := tree(p, "of"); err != nil || of != nil && !of.Has(condition.Own) {
			return nil, grammar.ErrNoSense
		} else if of != nil {
			list = list.Replace(condition.Own, of)
		}
		op := condition.Extreme.Of(p, "op")
		if op == nil {
			op = map[bool]*expr.Op{true: expr.Max, false: expr.Min}[p.Has("most")]
		}
		return condition.Settle(extremes[op].Of(expr.Count.Of(list)))
	},
	Examples: []string{"содержится наибольшее количество нулей", "меньше всего четвёрок"},
}, {
	Pattern: `[в (TheRecord | where:Record)] (оказ* | окаж* | получ* | будет | стало) (amount:Amount | n:Number) list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list, err := things(p)
		if err != nil {
			return nil, err
		}
		amount := cmp.Or(tree(p, "amount"), expr.Eq.Of(condition.Counted, expr.Num(p.Number("n"))))
		return inRecord(p, amount.Replace(condition.Counted, expr.Count.Of(list)))
	},
	Examples: []string{"в записи оказалось ровно четыре нуля"},
}, {
	Pattern: `[Contains | (TheRecord | where:Record) Contains] (одинаков~ | равн~) HowMany
		(цифр n:NamedDigit и n:NamedDigit | list:Things и list:Things)
		| (цифр n:NamedDigit и n:NamedDigit | list:Things и list:Things) [будет] поровну`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		var counts []*expr.Expr
		for _, n := range p.Numbers("n") {
			counts = append(counts, expr.Count.Of(digitsOf(n)))
		}
		for _, list := range condition.Things.All(p, "list") {
			counts = append(counts, expr.Count.Of(list.Expr))
		}
		if slices.ContainsFunc(counts, func(count *expr.Expr) bool { return !isFigure(count) }) {
			return nil, grammar.ErrNoSense
		}
		return inRecord(p, expr.Eq.Of(counts...))
	},
	Examples: []string{"запись содержит одинаковое количество цифр «3» и «5»", "нулей и единиц поровну"},
}, {
	Pattern: `list:Things Contains [в (TheRecord | where:Record)] (amount:Amount | n:Number) раз~ [в (TheRecord | where:Record)]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list, err := things(p)
		if err != nil {
			return nil, err
		}
		if p.Has("n") {
			return inRecord(p, expr.Eq.Of(expr.Count.Of(list), expr.Num(p.Number("n"))))
		}
		return inRecord(p, tree(p, "amount").Replace(condition.Counted, expr.Count.Of(list)))
	},
	Examples: []string{"цифра 0 встречается в записи ровно 15 раз"},
}})
