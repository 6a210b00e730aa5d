package rewriting

import (
	"strconv"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	limits grammar.Category[facts]  = "Limits"
	wanted grammar.Category[report] = "Wanted"
	// A question is what is asked, and then its riders: the first string, the bounds of n, and tests.
	asked grammar.Category[facts] = "Asked"
	rider grammar.Category[facts] = "Rider"
)

var questionWords = grammar.Synonyms(map[string]string{
	"Ask":     `Find | [Find] (каков~ | какое | какая | какой | какую | каким | чему [будет | Can быть] (равен | равна | равно))`,
	"Such":    `(при | для) котор~ | [так~] (что | чтобы) | [для того] чтобы | если [известно что] | при условии что`,
	"ToInput": `(к | для | из | на) [Initial | следующ~] String`,
	"Applied": `[была] применена | был применен | применяется | применили | применяют | применить`,
	"Given":   `поступает | поступила | подается | подали | подают | подать | [была] (подана | дана | задана)`,
	"OnTape": `[Beforehand] на (ленте | ленту) [Machine] [Beforehand] [InCells]
		[был~] (записан~ | записали | находится | расположен~) [InCells]`,
	"InCells":  `в (соседних | последовательных | идущих подряд) ячейках | подряд`,
	"InBinary": `[записанное] в двоичн~ (системе [счисления] | записи | виде | коде)`,
	"Feeding": `[на вход] [Performer] [на вход] Given [на вход] [Performer] [Initial | некотор~] String [NameA]
		| Performer (Applied к | (получает | получил~) на вход) String [NameA]
		| OnTape ([некотор~] String | &(Number | сначала)) | [известно что] Initial String [NameA]`,
})

func tested(all ...*expr.Expr) facts { return facts{Tests: all} }

// limited builds the bounds of n.
func limited(p grammar.Parts) (facts, error) {
	var f facts
	bound := func(op *expr.Op, n int64) { f.Tests = append(f.Tests, op.Of(theN.tree(), expr.Num(n))) }
	low := p.Number("low")
	// A Russian «З» may stand for a 3.
	if p.Text("low") == "з" {
		low = 3
	}
	if p.Has("above") {
		low++
	}
	if p.Has("low") {
		bound(expr.Ge, low)
	}
	if p.Has("high") {
		bound(expr.Le, p.Number("high"))
	}
	if p.Has("n") {
		bound(condition.Relation.Of(p, "relation"), p.Number("n"))
	}
	return f, nil
}

var limitRules = limits.Rules([]rule{{
	Pattern: `[где | причем | при этом | известно что] (low:(Number | з) (above:< | ≤) N [&(< | ≤) relation:Relation n:Number]
		| N [Dash] [натуральное [число]] relation:Relation n:Number
		| [N] (из | в | на | принадлежащ~ | принадлежит) (интервал~ | отрезк~ | диапазон~ | промежутк~) '[' low:Number (; | ,) high:Number ']'
		| [N] [(из | в) (диапазон~ | промежутк~)] от low:Number до high:Number [включительно])`,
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

func askingFor(p grammar.Parts, goal quantity, how report) (facts, error) {
	goal, err := placedQuantity(p, goal)
	return facts{Goal: goal, Report: how}, err
}

func askingIt(p grammar.Parts) (facts, error) {
	return askingFor(p, measured.Of(p, "it"), wanted.Of(p, "wanted"))
}

var questions = grammar.Join(asked.Rules([]rule{{
	Pattern: `Ask [place:Setting] [wanted:Wanted] it:Measured [[котор~] place:Setting]
		| [Find] сколько [wanted:Wanted | всего] [place:Setting] it:Unit [всего] [place:Setting]`,
	Build:    askingIt,
	Examples: []string{"Какое наибольшее число нулей могло быть вначале", "Сколько в исходной строке было цифр"},
}, {
	Pattern: `Ask wanted:Wanted !(натуральное | целое) said:Adjective [натуральное] [значение | число] N`,
	Build: func(p grammar.Parts) (facts, error) {
		test, err := condition.Apply(condition.Adjective.Of(p, "said"), theN.tree())
		return facts{Goal: theN, Report: wanted.Of(p, "wanted"), Tests: []*expr.Expr{test}}, err
	},
	Examples: []string{"Найдите наименьшее чётное значение n"},
}, {
	Pattern: `[Find] (при (каком | какой) [wanted:Wanted] | many:((при | для) скольких) [различных] [значений | значениях])
		it:Measured [bounds:Limits] !(исходной | начальной | входной | строки) tests:Tests`,
	Build: func(p grammar.Parts) (facts, error) {
		f := facts{Goal: measured.Of(p, "it"), Report: wanted.Of(p, "wanted")}
		if p.Has("many") {
			f.Report = howMany
		}
		return grammar.Merge(f, limits.Of(p, "bounds"), tested(tests.Of(p, "tests")))
	},
	Examples: []string{"При каком наименьшем n сумма цифр станет равна 20", "Для скольких n сумма цифр чётна"},
}, {
	Pattern: `(Find (количество | число) | [Find] сколько [существует]) {так~ | различных | разных | возможных}
		(значений [может принимать] | &(натуральных | целых | N | значений | сумм | длин)) it:Measured [[котор~] place:Setting]`,
	Build:    func(p grammar.Parts) (facts, error) { return askingFor(p, measured.Of(p, "it"), howMany) },
	Examples: []string{"Найдите количество значений n", "Сколько разных значений может принимать сумма цифр итоговой строки"},
}, {
	Pattern:  `(Find (количество | число) | [Find] сколько) (различных | разных) строк [которые] place:Setting`,
	Build:    func(p grammar.Parts) (facts, error) { return askingFor(p, after.of(wholeText), howMany) },
	Examples: []string{"Сколько различных строк может получиться"},
}, {
	Pattern: `[Find] (какая | какое) String place:Setting | что получится [place:Place] | Find (String Resulted | Final String) [place:Place]
		| какую String (выдаст | выведет | получит) Performer [place:Place] | (Find | каков [будет]) результат Working Performer`,
	Build: func(p grammar.Parts) (facts, error) {
		_, err := placedQuantity(p, after.of(wholeText))
		return facts{AsksResult: true}, err
	},
	Examples:   []string{"Какая строка получится в результате применения программы", "Определите результат работы машины"},
	NearMisses: []string{"Какая строка была вначале"},
}, {
	Pattern: `(Ask | Write [InDecimal]) [десятичн~ (значение | запись | представление)] [wanted:Wanted]
		[first:Initial | last:Final [на ленте]] [десятичн~ | натуральн~ | двоичного] (число | числа) [relation:Relation bound:Number]
		[[котор~ | двоичн~ (представление | запись) которого | записанн~ | оказавш~ | оказавшегося | last:Final] place:Setting]`,
	Build: func(p grammar.Parts) (facts, error) {
		goal := unsaid.of(binary)
		if p.Has("first") {
			goal = goal.on(before)
		}
		if p.Has("last") {
			goal = goal.on(after)
		}
		f, err := askingFor(p, goal, wanted.Of(p, "wanted"))
		if err != nil || !p.Has("place") && goal.side() == unsaid {
			return facts{}, grammar.ErrNoSense
		}
		if p.Has("bound") {
			f.Tests = []*expr.Expr{condition.Relation.Of(p, "relation").Of(f.Goal.tree(), expr.Num(p.Number("bound")))}
		}
		return f, nil
	},
	Examples: []string{"Найдите наибольшее число, меньшее 500, которое могло быть записано на ленте вначале", "Определите исходное число"},
}, {
	Pattern:  `[Find] двоичн~ (запись | представление | код) какого [wanted:Wanted] числа place:Setting`,
	Build:    func(p grammar.Parts) (facts, error) { return askingFor(p, unsaid.of(binary), wanted.Of(p, "wanted")) },
	Examples: []string{"Двоичная запись какого числа окажется на ленте после остановки"},
}}), rider.Rules([]rule{{
	Pattern:  `(ToInput | если (Feeding | Applied TheProgram ToInput)) it:Description [Afterwards]`,
	Build:    description.From("it"),
	Examples: []string{"к строке из 50 девяток", "если на вход подать строку из 5 единиц"},
}, {
	Pattern: `[при | если | для] it:Limits`, Build: limits.From("it"), Examples: []string{"если n < 100"},
}, {
	Pattern:  `(Such | при &Wanted) it:Tests`,
	Build:    func(p grammar.Parts) (facts, error) { return tested(tests.Of(p, "it")), nil },
	Examples: []string{"при котором длина строки равна 4", "при наибольшем числе единиц в исходной строке"},
}, {
	Pattern: `Such Afterwards ToInput given:Description it:Tests`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(description.Of(p, "given"), tested(onSide(tests.Of(p, "it"), after)))
	},
	Examples: []string{"для которых в результате применения программы к строке из n единиц получится строка без двоек"},
}}), sentence.Rules([]rule{{
	Pattern:  `part:Asked {part:Rider}`,
	Build:    asked.Merged("part"),
	Examples: []string{"Найдите наименьшее n, при котором длина строки равна 4"},
}, {
	Pattern: `Write [только] [1 число Dash] ([This] [wanted:Wanted] it:Measured | сколько it:Unit place:Setting) End`,
	Build: func(p grammar.Parts) (facts, error) {
		f, err := askingIt(p)
		f.Narrows = true
		return f, err
	},
	Examples: []string{"В ответе укажите найденное значение n", "В ответе запишите, сколько нулей будет в конечной строке"},
}}))

var statements = sentence.Rules([]rule{{
	Pattern:  `Feeding it:Description | ToInput it:Description Applied TheProgram`,
	Build:    description.From("it"),
	Examples: []string{"На вход подаётся строка из 30 единиц", "К строке из 30 единиц применили программу"},
}, {
	Pattern: `OnTape (двоичн~ (представление | запись | код) [некоторого] [целого] [положительного | натурального | десятичного] числа
		[n:Number | N] | [некоторое] [натуральное | целое положительное | десятичное] число [n:Number | N] InBinary)
		[без (ведущих | незначащих) нулей]`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("n") && p.Number("n") == 0 {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Input: &input{Binary: true}, Number: p.Number("n")}, nil
	},
	Examples: []string{"На ленте записано число 77 в двоичной системе", "На ленте записана двоичная запись натурального числа"},
}, {
	Pattern: `(Write [[This | Final] [на ленте] (число | результат | его) [[записанное | Final] на ленте] [Afterwards]]
		| (ответ | результат) Put) InDecimal End`,
	Build:    grammar.Is(facts{Decimal: true}),
	Examples: []string{"В ответе укажите получившееся на ленте число в десятичной записи"},
}, {
	Pattern: `Afterwards на ленте Verb двоичн~ (запись | представление | код) некоторого числа [.] Find это число
		[и Put его [в ответе] InDecimal]
		| переведите Final [Afterwards] [на ленте] [двоичн~] (String | число | запись) [из двоичной [системы [счисления]]]
		в десятичную [систему [счисления]] [и Put результат в (ответ | ответе)]`,
	Build:    grammar.Is(facts{Goal: after.of(binary), Narrows: true}),
	Examples: []string{"Переведите полученное число в десятичную систему"},
}, {
	Pattern: `it:Limits`, Build: limits.From("it"), Examples: []string{"(5 < n < 900)"},
}, {
	Pattern:  `Start [[также] известно [также] что | при этом | оказалось что] it:Tests End`,
	Build:    func(p grammar.Parts) (facts, error) { return tested(tests.Of(p, "it")), nil },
	Examples: []string{"После остановки машины на ленте оказалось 17 единиц"},
}, {
	Pattern:  `Write [только] (Final | эт~) String [Unspaced] End`,
	Build:    grammar.Is(facts{WantsText: true}),
	Examples: []string{"В ответ запишите эту строку"},
}, {
	Pattern: `[так] например если результат работы программы представлял бы собой строку состоящую из count:Number it:Symbol
		то верным ответом было бы число sum:Number`,
	Build: func(p grammar.Parts) (facts, error) {
		if digit, err := strconv.ParseInt(symbol.Of(p, "it"), 10, 8); err != nil || digit*p.Number("count") != p.Number("sum") {
			return facts{}, grammar.ErrNoSense
		}
		return facts{ShowsSum: true}, nil
	},
	Examples: []string{"Например, если результат работы программы представлял бы собой строку, состоящую из 9 цифр 2, " +
		"то верным ответом было бы число 18"},
}})
