package rewriting

import (
	"cmp"
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts]      = "Sentence"
	place    grammar.Category[side]       = "Place"
	measured grammar.Category[quantity]   = "Measured"
	tallied  grammar.Category[*expr.Expr] = "Tally"
	test     grammar.Category[*expr.Expr] = "Test"
	tests    grammar.Category[*expr.Expr] = "Tests"
	limits   grammar.Category[facts]      = "Limits"
	wanted   grammar.Category[report]     = "Wanted"
)

type (
	rule     = grammar.Rule[facts]
	testRule = grammar.Rule[*expr.Expr]
)

var questionWords = grammar.Synonyms(map[string]string{
	"TheProgram": `[эт~ | данн~ | указанн~ | следующ~ | приведенн~ [выше | ниже]] (программ~ | алгоритм~)`,
	"Afterwards": `(после | в результате | по (окончании | завершении))
		(([завершения | окончания] (выполнения | работы | исполнения) | применения) (TheProgram | Machine | Editor) | остановки [Machine])
		| (после | по) (завершени~ | окончани~) работы | в результате | в итоге
		| (когда | после того как) (Machine | Editor | TheProgram) (остановится | (закончит | завершит) работу)`,
	"Beforehand": `(до [начала] (работы | выполнения | запуска) | перед (запуском | выполнением | началом работы)) (TheProgram | Machine)
		| в начальный момент [времени] | вначале | изначально | первоначально`,
	"Became": `был~ | будет | будут | стал~ | станет | оказал~ | оказалась | оказалось | оказался | окажется | осталось | осталась
		| остался | останется | получилось | получилась | получится | содерж* | содержалось | содержится | стояло | записан~
		| (будет | будут | было | окажется | оказалось) записан~ | получен~ | (будет | была) получена`,
	"Could":    `(может | могло | могла | могли) (быть [записан~ | получен~] | оказаться | получиться | остаться | содержаться)`,
	"Resulted": `получившейся | получившаяся | полученн~ | котор~ (получится | получилась | Could)`,
	"Inside":   `в | во | на | у`,
	"Tape":     `String [Capital] | лент~`,
	"ToInput":  `(к | для | из) [входн~ | исходн~ | начальн~ | следующ~] String`,
	"Such":     `при котор~ | для котор~ | [так~] (что | чтобы) | если [известно что]`,
	"Ask":      `Find | [Find] (каков~ | какое | какая | какой | какую | чему (равен | равна | равно))`,
	"OnTape":   `[AtFirst] на (ленте | ленту) [Machine] [в соседних ячейках | подряд] (записан~ | записали | находится | расположен~) [подряд]`,
	"Feeding": `на вход [TheProgram [для Editor] | Editor] (поступает | поступила | подается | подали | подают | [была] подана) String
		| TheProgram (была применена | применяется | применили | применяют) к String
		| (TheProgram | Editor) на вход (поступает | подается | подали | подана) String
		| (TheProgram | Editor) (получает | получил~) на вход String
		| OnTape (String | &(Number | сначала)) | (дана | задана) String
		| [известно что] (исходн~ | начальн~ | входн~) String [Capital]`,
})

var places = place.Rules([]grammar.Rule[side]{{
	Pattern:  `[Inside] (исходн~ | начальн~ | первоначальн~ | входн~) Tape | [[Inside] Tape] Beforehand [Inside Tape]`,
	Build:    grammar.Is(before),
	Examples: []string{"в исходной строке", "на ленте до начала работы программы"},
}, {
	Pattern: `[Inside] (полученн~ | получившейся | преобразованн~ | конечн~ | итогов~ | результирующ~) Tape [Afterwards]
		| [Inside] Tape (Resulted [Afterwards] | котор~ может быть результатом (выполнения | работы) TheProgram)
		| [[Inside] Tape | во всех заполненных ячейках] Afterwards [на ленте]
		| [Inside] (результата [(работы | выполнения) TheProgram] | String котор~ (окажется | останется) на ленте Afterwards)`,
	Build:    grammar.Is(after),
	Examples: []string{"в строке, полученной после работы программы", "итоговой строки"},
}, {
	Pattern:  `[Inside] [эт~] (String | лент~) | в (ней | которой) | которой`,
	Build:    grammar.Is(unsaid),
	Examples: []string{"на ленте", "в ней"},
}})

// placeOf gives the one side that a phrase's places name.
func placeOf(p grammar.Parts) (side, error) {
	sides := slices.DeleteFunc(place.All(p, "place"), func(s side) bool { return s == unsaid })
	if len(slices.Compact(sides)) > 1 {
		return "", grammar.ErrNoSense
	}
	return append(sides, unsaid)[0], nil
}

func measuring(what, pattern string, examples ...string) grammar.Rule[quantity] {
	return grammar.Rule[quantity]{
		Pattern: `(` + pattern + `) [place:Place]`, Examples: examples,
		Build: func(p grammar.Parts) (quantity, error) { return cmp.Or(place.Of(p, "place"), unsaid).of(what), nil },
	}
}

var measures = grammar.Join(measured.Rules([]grammar.Rule[quantity]{
	measuring(digitSum, `[значени~] [ее] сумм~ ([всех] [числовых] значений [[всех] цифр] | [всех] (цифр | чисел))`,
		"сумма значений цифр строки"),
	measuring(length, `[ее] длин~ | HowMany [всех] (символов | (непустых | заполненных) ячеек) !Glyph`, "длина исходной строки"),
	measuring(digitCount, `HowMany [всех] цифр !Glyph`, "количество цифр в ней"),
	measuring(binary, `[десятичн~] значени~ [двоичного] числа [записанного | полученного | получившегося | оказавшегося]`,
		"десятичное значение числа на ленте"),
	{
		Pattern: `HowMany it:Symbol [place:Place]`,
		Build: func(p grammar.Parts) (quantity, error) {
			return cmp.Or(place.Of(p, "place"), unsaid).of(symbol.Of(p, "it")), nil
		},
		Examples: []string{"число нулей в исходной строке"},
	},
	{Pattern: `[натуральн~ | цел~] [значени~ | числ~] N`, Build: grammar.Is(theN), Examples: []string{"значение n"}},
}), condition.Quantity.Rules([]testRule{{
	Pattern:  `it:Measured`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return measured.Of(p, "it").tree(), nil },
	Examples: []string{"длины исходной строки"},
}}))

func countOf(symbol string) *expr.Expr { return unsaid.of(symbol).tree() }

// placedTest builds a test and gives its quantities the side of the phrase's places.
func placedTest(build func(grammar.Parts) (*expr.Expr, error)) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) {
		s, err := placeOf(p)
		if err != nil {
			return nil, err
		}
		e, err := build(p)
		if err == nil {
			e, err = condition.Settle(e)
		}
		if err != nil || !condition.Bound(e, slices.DeleteFunc(e.Free(), func(name string) bool { return !isQuantity(name) })...) {
			return nil, grammar.ErrNoSense
		}
		return onSide(e, s), nil
	}
}

func allTests(p grammar.Parts) (*expr.Expr, error) { return expr.And.Join(test.All(p, "test")...), nil }

// compared builds «больше на 5» and «в 3 раза больше».
func compared(p grammar.Parts, a, b *expr.Expr) (*expr.Expr, error) {
	op := condition.Relation.Of(p, "relation")
	if !p.Has("times") && !p.Has("by") {
		return op.Of(a, b), nil
	}
	if op == expr.Lt {
		a, b = b, a
	} else if op != expr.Gt {
		return nil, grammar.ErrNoSense
	}
	if p.Has("times") {
		return expr.Eq.Of(a, expr.Mul.Of(expr.Num(p.Number("times")), b)), nil
	}
	return expr.Eq.Of(a, expr.Add.Of(b, expr.Num(p.Number("by")))), nil
}

// changed compares a quantity after the program with the same one before it.
func changed(p grammar.Parts) (*expr.Expr, error) {
	it := measured.Of(p, "it")
	if it.side() == before || place.Of(p, "place") == before {
		return nil, grammar.ErrNoSense
	}
	greater, lesser := after.of(it.what()).tree(), before.of(it.what()).tree()
	if p.Has("less") {
		greater, lesser = lesser, greater
	}
	switch {
	case p.Has("times"):
		lesser = expr.Mul.Of(expr.Num(p.Number("times")), lesser)
	case p.Has("by"):
		lesser = expr.Add.Of(lesser, expr.Num(p.Number("by")))
	}
	return expr.Eq.Of(greater, lesser), nil
}

var testRules = grammar.Join(tallied.Rules([]testRule{{
	Pattern: `(amount:Amount | n:Number) it:Symbol`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if count := countOf(symbol.Of(p, "it")); p.Has("amount") {
			return condition.Amount.Of(p, "amount").Replace(condition.Counted, count), nil
		}
		return expr.Eq.Of(countOf(symbol.Of(p, "it")), expr.Num(p.Number("n"))), nil
	},
	Examples: []string{"не менее 5 нулей", "12 символов 2"},
}}), test.Rules([]testRule{{
	Pattern: `[place:Place] it:Measured [Became] said:Predicate`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return condition.Apply(condition.Predicate.Of(p, "said"), measured.Of(p, "it").tree())
	}),
	Examples: []string{"сумма цифр чётна и больше 9", "в итоговой строке число нулей кратно 7"},
}, {
	Pattern: `[place:Place] it:Measured [Became] said:Property`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return condition.Apply(condition.Property.Of(p, "said"), measured.Of(p, "it").tree())
	}),
	Examples: []string{"суммой цифр, превышающей 70", "сумма цифр оказалась простым числом"},
}, {
	Pattern: `[place:Place] (it:Measured (Became [ровно] | ровно) | &(суммой | длиной) it:Measured) n:Number`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(measured.Of(p, "it").tree(), expr.Num(p.Number("n"))), nil
	}),
	Examples: []string{"сумма цифр стала ровно 90"},
}, {
	Pattern:  `[place:Place] [Became] test:Tally {[и] test:Tally} [place:Place]`,
	Build:    placedTest(allTests),
	Examples: []string{"на ленте осталось 5 нулей и 7 единиц"},
}, {
	Pattern: `[place:Place] ([Became] (поровну | (одинаков~ | равн~) HowMany) all:Symbols
		| [HowMany] all:Symbols [place:Place] [Became] (поровну | одинаков~ | совпада*))`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		all := symbolList.Of(p, "all")
		var equal []*expr.Expr
		for _, other := range all[1:] {
			equal = append(equal, expr.Eq.Of(countOf(all[0]), countOf(other)))
		}
		if len(equal) == 0 {
			return nil, grammar.ErrNoSense
		}
		return expr.And.Join(equal...), nil
	}),
	Examples: []string{"оказалось поровну нулей и единиц"},
}, {
	Pattern: `[place:Place] [HowMany] a:Symbol [place:Place] [Became] [[ровно] (в times:Number раз~ | на by:Number)]
		relation:Relation [HowMany] b:Symbol`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return compared(p, countOf(symbol.Of(p, "a")), countOf(symbol.Of(p, "b")))
	}),
	Examples: []string{"нулей стало вдвое меньше, чем единиц"},
}, {
	Pattern: `[place:Place] a:Measured [Became] relation:Relation b:Measured (в times:Number раз~ | на by:Number)`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return compared(p, measured.Of(p, "a").tree(), measured.Of(p, "b").tree())
	}),
	Examples: []string{"длина исходной строки больше длины итоговой строки на 4"},
}, {
	Pattern: `[place:Place] [Became] [записан~] (двоичн~ (запись | представление | код) [десятичного] числа n:Number
		| число n:Number в двоичной (системе [счисления] | записи)) [[возможно] с (ведущими | незначащими) нулями]`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(countOf(binary), expr.Num(p.Number("n"))), nil
	}),
	Examples: []string{"на ленте оказалась двоичная запись числа 19"},
}, {
	Pattern: `[place:Place] (нет | не (содерж* | содержащ~ | Became)) [ни 1] it:Symbol | [place:Place] it:Symbol [place:Place] (нет | не Became)`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(countOf(symbol.Of(p, "it")), expr.Num(0)), nil
	}),
	Examples: []string{"не содержащая пятёрок", "на ленте не осталось ни одного нуля"},
}, {
	Pattern: `[place:Place] it:Measured ((увеличи* | возросл~ | выросл~ | less:(уменьши* | сократи*))
		[ровно] (на by:Number | в times:Number раз~) | не (изменил~ | изменилась | изменилось | изменится))`,
	Build:      placedTest(changed),
	Examples:   []string{"сумма цифр уменьшилась на 12", "количество нулей не изменилось"},
	NearMisses: []string{"длина исходной строки выросла на 3"},
}, {
	Pattern: `[place:Place] (состо* | состоящ~) только из it:Symbol`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(countOf(symbol.Of(p, "it")), countOf(length)), nil
	}),
	Examples: []string{"состоит только из троек"},
}}), tests.Rules([]testRule{{
	Pattern: `[place:Place] [[на ленте] Became String [Capital] [с | со | содержащ~ | котор~ содерж*]]
		test:Test {(и | а | [а | и] при этом | причем) test:Test}`,
	Build:    placedTest(allTests),
	Examples: []string{"после работы программы получилась строка с суммой цифр, равной 9, причём нулей в ней больше, чем единиц"},
}}))
