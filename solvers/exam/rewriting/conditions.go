package rewriting

import (
	"cmp"
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts] = "Sentence"
	// A setting is a run of places and verbs, any of which may tell which string is meant.
	place   grammar.Category[side] = "Place"
	verb    grammar.Category[side] = "Verb"
	setting grammar.Category[side] = "Setting"
	// unit is «нулей» or «символов», measured is «число нулей» or «длина», and operand is either with its setting.
	unit     grammar.Category[quantity]   = "Unit"
	measured grammar.Category[quantity]   = "Measured"
	operand  grammar.Category[quantity]   = "Operand"
	tallied  grammar.Category[*expr.Expr] = "Tally"
	test     grammar.Category[*expr.Expr] = "Test"
	tests    grammar.Category[*expr.Expr] = "Tests"
)

type (
	rule     = grammar.Rule[facts]
	testRule = grammar.Rule[*expr.Expr]
)

var conditionWords = grammar.Synonyms(map[string]string{
	"TheProgram": `[эт~ | данн~ | указанн~ | следующ~ | описанн~ | (приведенн~ | представленн~ | записанн~) [выше | ниже]]
		(программ~ | алгоритм~) [[для] (Editor | Machine)]`,
	"Performer": `TheProgram | Machine | Editor`,
	"ToIt":      `к (ней | (эт~ | данн~ | так~) String)`,
	"Working":   `выполнения | работы | исполнения | применения`,
	"Afterwards": `(после | в результате | по (окончании | завершении)) 
		([завершения | окончания] [ее | его] Working [ToIt] [Performer] [ToIt] | остановки [Machine])
		| (после | по) (завершени~ | окончани~) TheProgram | в результате | в итоге | на выходе
		| (когда | после того как) Performer (останов* | (закончи* | заверши*) [свою] работу)`,
	"Beforehand": `(до [начала] (Working | запуска) | перед (запуском | выполнением | началом [Working])) [Performer]
		| в начальный момент [времени] | вначале | изначально | первоначально | в начале работы`,
	"Initial": `исходн~ | начальн~ | первоначальн~ | входн~`,
	"Final": `полученн~ | получивш~ | получившейся | получившаяся | получившееся | получившегося | получившуюся
		| преобразованн~ | конечн~ | итогов~ | результирующ~ | выходн~`,
	"Can":      `может | могут | мог | могло | могла | могли | должно | должна`,
	"Inside":   `в | во | на | у`,
	"Tape":     `String [Sign] | лент~ [Machine] | [двоичн~] (записи | запись) [числа] !Number`,
	"Resulted": `Final | котор~ [Can] (получи* | быть получена | (будет | была) получена)`,
	// Authors who name the strings call the first one A, and the result B.
	"NameA": `Unbroken &Capital а`,
	"NameB": `Unbroken &Capital в`,
})

var places = grammar.Join(place.Rules([]grammar.Rule[side]{{
	Pattern:  `[Inside] (Initial Tape [NameA] | String NameA) | [[Inside] Tape] Beforehand [Inside Tape]`,
	Build:    grammar.Is(before),
	Examples: []string{"в исходной строке", "на ленте до начала работы программы", "в строке A"},
}, {
	Pattern: `[Inside] (Final Tape [NameB] [Afterwards] | String NameB)
		| [Inside] Tape (Resulted [на ленте] [Afterwards] | (котор~ (может быть | является) | являющейся) результатом Working Performer)
		| [[записанн~ | оставшихся | оказавшихся] Inside Tape | Tape | во всех (заполненных | непустых) ячейках] Afterwards [на ленте]
		| [Inside] ((результат | результата) [Working Performer] | String (котор~ Verb | записанн~ | оставшейся) на ленте Afterwards)`,
	Build:    grammar.Is(after),
	Examples: []string{"в строке, полученной после работы программы", "итоговой строки", "результат работы этой программы"},
}, {
	Pattern:  `[Inside] [эт~] Tape | в (ней | которой) | которой`,
	Build:    grammar.Is(unsaid),
	Examples: []string{"на ленте", "в ней"},
}}), verb.Rules([]grammar.Rule[side]{{
	Pattern: `[Can | будет | будут] (был~ | быть | будет | будут | содерж* | содержащ~ | стояло | стоять
		| наход* | име* | имеющ~ | [был~ | быть] записан~)`,
	Build:    grammar.Is(unsaid),
	Examples: []string{"было", "могло быть записано"},
}, {
	Pattern: `[Can] (стал~ | стать | станет | станут | остаться | осталось | осталась | остался | остались | останется | останутся
		| (оказ* | оказал~ | окажется | окажутся) [записан~] | получи* | получа* | [был~ | быть | будет] (получен | получена | получено))`,
	Build:    grammar.Is(after),
	Examples: []string{"осталось", "может получиться"},
}}), setting.Rules([]grammar.Rule[side]{{
	Pattern:    `place:(Place | Verb) [[что | котор~] place:Setting]`,
	Build:      placeOf,
	Examples:   []string{"после работы программы оказалось, что на ленте"},
	NearMisses: []string{"в исходной строке осталось"},
}}))

// placeOf gives the one side that a phrase's places name.
func placeOf(p grammar.Parts) (side, error) {
	sides := slices.DeleteFunc(place.All(p, "place"), func(s side) bool { return s == unsaid })
	if len(slices.Compact(sides)) > 1 {
		return "", grammar.ErrNoSense
	}
	return append(sides, unsaid)[0], nil
}

// placedQuantity gives a quantity the side of the phrase's places, unless they name the other one.
func placedQuantity(p grammar.Parts, q quantity) (quantity, error) {
	s, err := placeOf(p)
	if err != nil || s != unsaid && q != theN && q.on(s).side() != s {
		return "", grammar.ErrNoSense
	}
	return q.on(s), nil
}

func placedIt(p grammar.Parts) (quantity, error) { return placedQuantity(p, measured.Of(p, "it")) }

func measuring(q quantity, pattern string, examples ...string) grammar.Rule[quantity] {
	return grammar.Rule[quantity]{
		Pattern: `(` + pattern + `) [place:Place]`, Examples: examples,
		Build: func(p grammar.Parts) (quantity, error) { return placedQuantity(p, q) },
	}
}

var measures = grammar.Join(unit.Rules([]grammar.Rule[quantity]{{
	Pattern:  `it:Symbol`,
	Build:    func(p grammar.Parts) (quantity, error) { return unsaid.of(symbol.Of(p, "it")), nil },
	Examples: []string{"нулей"},
}, {
	Pattern: `[всех] цифр~ !Glyph`, Build: grammar.Is(unsaid.of(digitCount)), Examples: []string{"цифр"},
}, {
	Pattern:  `[всех] ([непуст~] символ~ !Glyph | (непуст~ | заполненн~) (ячеек | ячейк~))`,
	Build:    grammar.Is(unsaid.of(length)),
	Examples: []string{"символов", "непустых ячеек"},
}}), measured.Rules([]grammar.Rule[quantity]{
	measuring(unsaid.of(digitSum), `[значени~] [ее] сумм~ [всех] [ее] ([числовых] значений [[всех] [ее] (цифр | символов)] | цифр | чисел)`,
		"сумма значений цифр строки"),
	measuring(unsaid.of(length), `[значени~] [ее] длин~`, "длина исходной строки"),
	measuring(unsaid.of(binary), `[десятичн~] значени~ [двоичного] числа [записанного | оказавшегося]`, "десятичное значение числа на ленте"),
	measuring(unsaid.of(digitProduct), `[значени~] произведени~ [всех] [ее] ([числовых] значений [цифр] | цифр)`, "произведение цифр"),
	{Pattern: `[натуральн~ | цел~] [значени~ | числ~] N`, Build: grammar.Is(theN), Examples: []string{"значение n"}},
	{Pattern: `(HowMany | числе) it:Unit [place:Place]`, Build: placedIt, Examples: []string{"число нулей в исходной строке"}},
	{
		Pattern: `(first:Initial | Final) it:Measured`,
		Build: func(p grammar.Parts) (quantity, error) {
			if p.Has("first") {
				return measured.Of(p, "it").on(before), nil
			}
			return measured.Of(p, "it").on(after), nil
		},
		Examples: []string{"исходное количество нулей"},
	},
}), operand.Rules([]grammar.Rule[quantity]{{
	Pattern: `it:(Measured | Unit) [place:Setting]`, Build: placedIt, Examples: []string{"нулей стало", "сумма цифр оказалась"},
}}), condition.Quantity.Rules([]testRule{{
	Pattern:  `it:Measured`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return measured.Of(p, "it").tree(), nil },
	Examples: []string{"длины исходной строки"},
}}))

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
		isStranger := func(name string) bool { return !isQuantity(name) && peaks[name] == theOnly }
		if err != nil || !condition.Bound(e, slices.DeleteFunc(e.Free(), isStranger)...) {
			return nil, grammar.ErrNoSense
		}
		return onSide(e, s), nil
	}
}

func allTests(p grammar.Parts) (*expr.Expr, error) { return expr.And.Join(test.All(p, "test")...), nil }

// exceeds says that one quantity is greater than another by the phrase's amount or factor, or else equal to it.
func exceeds(p grammar.Parts, greater, lesser quantity) *expr.Expr {
	switch {
	case p.Has("times"):
		return expr.Eq.Of(greater.tree(), expr.Mul.Of(expr.Num(p.Number("times")), lesser.tree()))
	case p.Has("by"):
		return expr.Eq.Of(greater.tree(), expr.Add.Of(lesser.tree(), expr.Num(p.Number("by"))))
	}
	return expr.Eq.Of(greater.tree(), lesser.tree())
}

// compared builds a comparison with another quantity of the same string, or with the same one of the other string.
func compared(p grammar.Parts) (*expr.Expr, error) {
	a, op := operand.Of(p, "a"), cmp.Or(condition.Relation.Of(p, "relation"), expr.Eq)
	b := cmp.Or(measured.Of(p, "b"), place.Of(p, "other").of(a.what())).on(a.side())
	switch amounts := len(p.Numbers("times")) + len(p.Numbers("by")); {
	case a == b || place.Of(p, "other") == unsaid || amounts > 1:
	case amounts == 0:
		return op.Of(a.tree(), b.tree()), nil
	case op == expr.Gt:
		return exceeds(p, a, b), nil
	case op == expr.Lt:
		return exceeds(p, b, a), nil
	}
	return nil, grammar.ErrNoSense
}

// changed compares a quantity after the program with the same one before it.
func changed(p grammar.Parts) (*expr.Expr, error) {
	it := operand.Of(p, "it")
	if it.side() == before || place.Of(p, "place") == before {
		return nil, grammar.ErrNoSense
	}
	if p.Has("less") {
		return exceeds(p, before.of(it.what()), after.of(it.what())), nil
	}
	return exceeds(p, after.of(it.what()), before.of(it.what())), nil
}

const byAmount = `[ровно] (в times:Number раз~ | на by:Number)`

var testRules = grammar.Join(tallied.Rules([]testRule{{
	Pattern:  `count:Extent it:Unit`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return extentOf(p, unit.Of(p, "it")), nil },
	Examples: []string{"не менее 5 нулей", "12 символов 2"},
}}), test.Rules([]testRule{{
	Pattern: `[place:Setting] &Measured it:Operand said:(Predicate | Property) [&(Afterwards | Beforehand) place:Place]`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		it := operand.Of(p, "it")
		said, err := condition.Apply(condition.Predicate.Of(p, "said"), it.tree())
		if err != nil {
			return nil, err
		}
		return onSide(said, it.side()), nil
	}),
	Examples: []string{"сумма цифр чётна и больше 9", "суммой цифр, превышающей 70", "сумма цифр оказалась простым числом"},
}, {
	Pattern:  `[place:Setting] it:Operand [Dash] count:Extent`,
	Build:    placedTest(func(p grammar.Parts) (*expr.Expr, error) { return extentOf(p, operand.Of(p, "it")), nil }),
	Examples: []string{"сумма цифр стала ровно 90", "нулей осталось 12"},
}, {
	Pattern:  `[place:Setting] test:Tally {[и] test:Tally} [place:Setting]`,
	Build:    placedTest(allTests),
	Examples: []string{"на ленте осталось 5 нулей и 7 единиц"},
}, {
	Pattern: `[place:Setting] ((поровну | (одинаков~ | равн~) HowMany) all:Symbols
		| [HowMany] all:Symbols [place:Setting] (поровну | одинаков~ | совпада* | равны | (одинаковое | равное) количество))`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		equal, err := equalCounts(symbolList.Of(p, "all"), unsaid)
		if err != nil {
			return nil, err
		}
		return expr.And.Join(equal...), nil
	}),
	Examples: []string{"оказалось поровну нулей и единиц"},
}, {
	Pattern: `[place:Setting] (a:Operand ([` + byAmount + `] relation:Relation | столько же сколько [и])
		| [` + byAmount + `] relation:Relation a:Unit чем | столько же a:Unit сколько [и])
		(b:(Measured | Unit) | [было] other:Place) [` + byAmount + `]`,
	Build: placedTest(compared),
	Examples: []string{
		"нулей стало вдвое меньше, чем единиц", "длина исходной строки больше длины итоговой строки на 4",
		"единиц стало на 5 больше, чем было вначале", "осталось столько же нулей, сколько единиц",
	},
	NearMisses: []string{"нулей на 5 не больше, чем единиц"},
}, {
	Pattern: `[place:Setting] (двоичн~ (запись | представление | код) [десятичного] числа n:Number
		| число n:Number InBinary
		| число десятичн~ (значение | запись) которого [равн~] n:Number) [[возможно] с (ведущими | незначащими) нулями]`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(unsaid.of(binary).tree(), expr.Num(p.Number("n"))), nil
	}),
	Examples: []string{"на ленте оказалась двоичная запись числа 19"},
}, {
	Pattern: `place:Setting String it:Literal !Unit`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(unsaid.of(wholeText).tree(), expr.Const(instance{out: literal.Of(p, "it")}.measure(after.of(wholeText)))), nil
	}),
	Examples: []string{"получится строка 225"},
}, {
	Pattern: `[place:Setting] ((нет | не place:Verb | без) [ни 1] it:Symbol | it:Symbol [place:Place] (нет | не place:Verb))`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(unsaid.of(symbol.Of(p, "it")).tree(), expr.Num(0)), nil
	}),
	Examples: []string{"не содержащая пятёрок", "на ленте не осталось ни одного нуля"},
}, {
	Pattern: `[place:Place] it:Operand ((увеличи* | возросл~ | выросл~ | less:(уменьши* | сократи*)) ` + byAmount + `
		| не (изменил~ | изменилась | изменилось | изменится))`,
	Build:      placedTest(changed),
	Examples:   []string{"сумма цифр уменьшилась на 12", "количество нулей не изменилось"},
	NearMisses: []string{"длина исходной строки выросла на 3"},
}, {
	Pattern: `[place:Setting] ([котор~] (состо* | состоящ~) (только из | из одних) | только) it:Symbol`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(unsaid.of(symbol.Of(p, "it")).tree(), unsaid.of(length).tree()), nil
	}),
	Examples: []string{"состоит только из троек"},
}, {
	Pattern: `[place:Setting] (wanted:Wanted &Measured it:Operand | &Measured it:Operand (wanted:Wanted | принима* wanted:Wanted значение))`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(operand.Of(p, "it").tree(), expr.Var(peakNames[wanted.Of(p, "wanted")])), nil
	}),
	Examples: []string{"содержащая максимально возможное количество единиц", "сумма цифр будет наименьшей"},
}}), tests.Rules([]testRule{{
	Pattern: `[place:Setting [что | с | со]] test:Test {(и | а | но | [а | и] при этом | причем | ,) test:Test}`,
	Build: placedTest(func(p grammar.Parts) (*expr.Expr, error) {
		// In «осталось 5 нулей, а единиц было 7» the last clause may be about either string.
		for i, each := range test.All(p, "test") {
			if i > 0 && place.Of(p, "place") == after && strings.Contains(p.Raws("test")[i], "был") && !each.Equals(onSide(each, after)) {
				return nil, grammar.ErrNoSense
			}
		}
		return allTests(p)
	}),
	Examples: []string{"после работы программы получилась строка с суммой цифр, равной 9, причём нулей в ней больше, чем единиц"},
}}))
