package rewriting

import (
	"cmp"
	"strconv"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// limited builds the bounds of n.
func limited(p grammar.Parts) (facts, error) {
	var f facts
	if p.Has("low") {
		// A Russian «З» may stand for a 3.
		f.Low = new(p.Number("low"))
		if p.Text("low") == "з" {
			*f.Low = 3
		}
		if p.Has("above") {
			*f.Low++
		}
	}
	if f.High = p.Number("high"); p.Has("below") {
		f.High--
	}
	if p.Has("high") && f.High < 1 {
		return f, grammar.ErrNoSense
	}
	return f, nil
}

var limitRules = limits.Rules([]rule{{
	Pattern: `[где | причем | при этом | известно что] (low:(Number | з) (above:< | ≤) N [(below:< | ≤) high:Number]
		| N (below:(< | меньше) | ≤ | не (больше | превышает)) high:Number | N (above:(> | больше) | ≥ | не меньше) low:Number
		| [N] из (интервала | отрезка | диапазона) '[' low:Number ; high:Number ']' | [N] от low:Number до high:Number [включительно])`,
	Build:    limited,
	Examples: []string{"3 < n ≤ 2000", "n > 3", "из отрезка [10; 90]"},
}, {
	Pattern:  `[где] N натуральное [число]`,
	Examples: []string{"n — натуральное число"},
}})

var wantedRules = wanted.Rules([]grammar.Rule[report]{{
	Pattern: `(it:Extreme | max:максимально | min:минимально) [из] [Possible]`,
	Build: func(p grammar.Parts) (report, error) {
		if p.Has("max") || condition.Extreme.Of(p, "it") == expr.Max {
			return greatest, nil
		}
		return least, nil
	},
	Examples: []string{"максимально возможное", "наименьшее"},
}})

// Most questions may end in the string that the program gets, in bounds and in tests.
const questionEnd = ` [ToInput given:Description] [part:Limits] [Such tests:Tests [ToInput given:Description]]`

// asking builds a question with its end. The goal's side comes from its places.
func asking(goal func(grammar.Parts) quantity, how func(grammar.Parts) report) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		s, err := placeOf(p)
		if err != nil {
			return facts{}, err
		}
		f := facts{Goal: goal(p).on(s), Report: how(p)}
		if s != unsaid && f.Goal != theN && f.Goal.side() != s {
			return facts{}, grammar.ErrNoSense
		}
		if p.Has("given") {
			f.Input = new(description.Of(p, "given"))
		}
		if p.Has("tests") {
			f.Tests = []*expr.Expr{tests.Of(p, "tests")}
		}
		return grammar.Merge(append(limits.All(p, "part"), f)...)
	}
}

func theMeasured(p grammar.Parts) quantity { return measured.Of(p, "it") }

func theWanted(p grammar.Parts) report { return wanted.Of(p, "wanted") }

func always[T any](value T) func(grammar.Parts) T { return func(grammar.Parts) T { return value } }

var questions = sentence.Rules([]rule{{
	Pattern:  `Ask [wanted:Wanted] it:Measured [[котор~] (Could | Became) [place:Place]]` + questionEnd,
	Build:    asking(theMeasured, theWanted),
	Examples: []string{"Какое наибольшее число нулей могло быть вначале", "Найдите наименьшее n, при котором длина строки равна 4"},
}, {
	Pattern: `[Find] сколько [wanted:Wanted | всего] (it:Symbol | digits:цифр | символов) [Could | Became | будет содержать]
		place:Place` + questionEnd,
	Build: asking(func(p grammar.Parts) quantity {
		if p.Has("digits") {
			return unsaid.of(digitCount)
		}
		return unsaid.of(cmp.Or(symbol.Of(p, "it"), length))
	}, theWanted),
	Examples: []string{"Сколько единиц останется на ленте", "Сколько цифр было в исходной строке"},
}, {
	Pattern: `([Find] (какая | какое) String (получится | Became) [place:Place] | Find String Resulted place:Place | что получится place:Place
		| какую String (выдаст | получит) Editor [place:Place] | Find (итогов~ | полученн~ | получивш~) String)` + questionEnd,
	Build:    asking(always(after.of(wholeText)), always(theOnly)),
	Examples: []string{"Какая строка получится в результате применения программы к строке из 50 девяток"},
}, {
	Pattern:  `[Find] при каком [wanted:Wanted] it:Measured [part:Limits] [place:Place] tests:Tests [ToInput given:Description]`,
	Build:    asking(theMeasured, theWanted),
	Examples: []string{"При каком наименьшем n сумма цифр станет равна 20"},
}, {
	Pattern: `(Find (количество | число) | сколько существует) [так~ | различных
		| возможных] [различных] [значений] it:Measured [place:Place]` + questionEnd,
	Build:    asking(theMeasured, always(howMany)),
	Examples: []string{"Найдите количество значений n, при которых сумма цифр чётна"},
}, {
	Pattern: `(Ask | Write [InDecimal]) [десятичн~ (значение | запись)] [wanted:Wanted] [десятичн~ | натуральн~] (число | числа)
		[less:(меньш~ [чем] | не (больш~ [чем] | превышающ~ | превосходящ~)) bound:Number]
		[котор~ | двоичн~ (представление | запись) которого]
		(Could | Became [записан~] | записанн~ | получивш~ | полученн~ | оказавш~) place:Place` + questionEnd,
	Build: func(p grammar.Parts) (facts, error) {
		f, err := asking(always(unsaid.of(binary)), theWanted)(p)
		if !p.Has("less") || err != nil {
			return f, err
		}
		op := expr.Le
		if p.Tokens("less")[0].Text != "не" {
			op = expr.Lt
		}
		f.Tests = append(f.Tests, op.Of(f.Goal.tree(), expr.Num(p.Number("bound"))))
		return f, nil
	},
	Examples: []string{"Найдите наибольшее число, меньшее 500, которое могло быть записано на ленте вначале"},
}})

var statements = sentence.Rules([]rule{{
	Pattern:  `ToInput given:Description (применили | применяется | применена | применяют) TheProgram`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Input: new(description.Of(p, "given"))}, nil },
	Examples: []string{"К строке из 30 единиц применили программу"},
}, {
	Pattern:  `(Find | каков) результат (выполнения | работы) (TheProgram | Machine | Editor) End`,
	Build:    grammar.Is(facts{AsksResult: true}),
	Examples: []string{"Определите результат работы машины"},
}, {
	Pattern: `(Write [[This | получивш~] [на ленте] (число | результат | его) [[записанное | получивш~] на ленте] [Afterwards]]
		| (ответ | результат) Put) InDecimal End`,
	Build:    grammar.Is(facts{Decimal: true}),
	Examples: []string{"В ответе укажите получившееся на ленте число в десятичной записи"},
}, {
	Pattern:  `Write [только] [This] (значение | число) N End`,
	Build:    grammar.Is(facts{Goal: theN}),
	Examples: []string{"В ответе укажите найденное значение n"},
}, {
	Pattern: `[Find] двоичн~ (запись | представление | код) какого числа Became (&Afterwards | &(на ленте Afterwards)) Place
		| Afterwards на ленте Became двоичн~ (запись | представление | код) некоторого числа [.] Find это число
		[и Put его [в ответе] InDecimal]
		| переведите (полученн~ | получивш~) [Afterwards] [на ленте] (String | число | запись) [из двоичной [системы [счисления]]]
		в десятичную [систему [счисления]] [и Put результат в (ответ | ответе)]`,
	Build: grammar.Is(facts{Goal: after.of(binary)}),
	Examples: []string{
		"Двоичная запись какого числа окажется на ленте после остановки",
		"Переведите полученное число в десятичную систему",
	},
}, {
	Pattern:  `Feeding given:Description`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Input: new(description.Of(p, "given"))}, nil },
	Examples: []string{"На вход подаётся строка из 30 единиц"},
}, {
	Pattern: `OnTape
		(двоичн~ (представление | запись | код) [некоторого] [целого] [положительного | натурального | десятичного] числа [n:Number | N]
		| [натуральное | целое положительное] число [n:Number | N] в двоичн~ (системе [счисления] | записи | виде | коде))
		[без (ведущих | незначащих) нулей]`,
	Build: func(p grammar.Parts) (facts, error) {
		f := facts{Input: &input{Binary: true}}
		if f.High = p.Number("n"); p.Has("n") {
			if f.Low = new(f.High); f.High == 0 {
				return f, grammar.ErrNoSense
			}
		}
		return f, nil
	},
	Examples: []string{"На ленте записано число 77 в двоичной системе", "На ленте записана двоичная запись натурального числа"},
}, {
	Pattern:  `it:Limits`,
	Build:    limits.From("it"),
	Examples: []string{"(5 < n < 900)"},
}, {
	Pattern:  `Start [известно что | при этом] it:Tests End`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Tests: []*expr.Expr{tests.Of(p, "it")}}, nil },
	Examples: []string{"После остановки машины на ленте оказалось 17 единиц"},
}, {
	Pattern:  `Write [только] (полученн~ | получивш~ | эт~ | итогов~) String End`,
	Examples: []string{"В ответ запишите эту строку"},
}, {
	Pattern: `[так] например если результат работы программы представлял бы собой строку состоящую из run:Run
		то верным ответом было бы число sum:Number`,
	Build: func(p grammar.Parts) (facts, error) {
		r := oneRun.Of(p, "run")
		if digit, err := strconv.ParseInt(r.Text, 10, 8); err != nil || digit*r.Count != p.Number("sum") {
			return facts{}, grammar.ErrNoSense
		}
		return facts{ShowsSum: true}, nil
	},
	Examples: []string{"Например, если результат работы программы представлял бы собой строку, состоящую из 9 цифр 2, " +
		"то верным ответом было бы число 18"},
}})
