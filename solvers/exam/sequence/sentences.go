package sequence

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// facts is what a statement's sentences say.
type facts struct {
	// Width is the count of numbers in a window, from every «пара» or «тройка» that names it.
	Width int64
	Test  *expr.Expr
	// Asked has what the question names, and Written what the answer holds, each in its order.
	Asked, Written []part
	Names          []expr.Naming
	Examples       []example
	// Size is the count of the file's numbers, if it is stated.
	Size int64
	// A Formal question about the count always goes on, so by itself it has been cut short.
	// The answer may be said to be one number Alone, or Two.
	Formal, Alone, Two bool
}

const (
	sentence grammar.Category[facts] = "Sentence"
	// window is «пара» as 2.
	window grammar.Category[int64] = "Window"
	// windows is «пар соседних элементов последовательности».
	windows grammar.Category[int64] = "Windows"
	// fitting is the windows that have passed: «таких пар».
	fitting    grammar.Category[int64]      = "Fitting"
	windowTest grammar.Category[*expr.Expr] = "Test"
)

var words = grammar.Synonyms(map[string]string{
	"File":    `[прилагаем~ | текстов~ | входн~] файл~ [FileName] | FileName`,
	"Numbers": `{цел~ | натуральн~ | неотрицательн~ | положительн~ | различн~} (чисел | числ~ | элемент~ | значени~)`,
	"InOrder": `(идущ~ | стоящ~ | расположенн~ | следующ~ | которые (идут | стоят)) (подряд | рядом | друг за другом)
		| (подряд | рядом) (идущ~ | стоящ~) | соседн~ | последовательн~ | смежн~`,
	"Stored":     `содерж* | записан~ | хран* | наход* | дан~ | задан~ | приведен~ | представлен~ | лежит | лежат | стоит | есть`,
	"OnePerLine": `[записанн~] (по 1 [числу] | каждое [число] [записано]) (в | на | с) [каждой | отдельной | новой | своей] строк~`,
	"Limit":      `Integer [^ Number | Super]`,
	"Limited": `[котор~ | кажд~ [из которых] | (значени~ | модул~ | абсолютн~ величин~) которых] [ByModule]
		(InRange | не (превыша* | превосход* | больш~) [ByModule] Limit [ByModule])`,
	"InRange": `[(могут | может) (принимать | быть) | принима* | леж* | наход*] [люб~] [Numbers]
		[в (диапазоне | пределах) | из диапазона] от Limit до Limit [включительно]`,
	"InTask":  `в (данной | этой) задаче | здесь`,
	"Hold":    `[одновременно] (выполня* | выполнен~ | верн~ | истинн~) [одновременно]`,
	"Demands": `[оба | все] [Number] [следующ~ | указанн~ | приведенн~] (услови~ | требовани~) [одновременно]`,
	"Then":    `[а | и] (затем | потом | далее | после этого) | и | а также`,
	"Asks": `[Then | теперь] (Find [в Sequence] | (Find и Write | Write) [2 числа] [сначала] | надо | нужно | каково | чему равно
		| Opening) HowMany
		| Counts [Please]
		| [Then] [Find] сколько [всего] [ThereIs | существует] [в Sequence | среди них | в нем | в ней] [ThereIs]`,
	"AsksFigure": `Find [также | еще] | (также | еще) Find | каков~ | чему (равн~ | равен)`,
	"Counts":     `[[вам] (надо | нужно | необходимо) | требуется] (посчита* | подсчита* | сосчита*)`,
	"Pick":       `!Counts Find | выберите | выбрать | выбираются | отберите | отбираются`,
	"Manner":     `через пробел | (2 | оба) [целых | найденных] числа | разделив их пробелом | в (этом | указанном) порядке`,
	"Also":       `Then [Find | Put | каков~ | какая | какое | чему равн~] [также] [у них | среди них]`,
	"Good":       `подходящ~ | хорош~ | интересн~ | удачн~ | особ~ | особенн~ | красив~ | замечательн~`,
	"Sequence":   `[эт~ | данн~ | исходн~ | заданн~] (последовательност~ | файл~)`,
})

func width(p grammar.Parts) (int64, error) {
	for _, n := range p.Numbers("n") {
		if n != p.Number("n") {
			return 0, grammar.ErrNoSense
		}
	}
	return p.Number("n"), nil
}

var windowRules = grammar.Join(window.Rules([]grammar.Rule[int64]{
	{Pattern: `пар~`, Build: grammar.Is[int64](2), Examples: []string{"пары"}},
	{Pattern: `тройк~ | троек`, Build: grammar.Is[int64](3), Examples: []string{"троек"}},
	{Pattern: `четверк~ | четверок`, Build: grammar.Is[int64](4), Examples: []string{"четвёрок"}},
	{Pattern: `пятерк~ | пятерок`, Build: grammar.Is[int64](5), Examples: []string{"пятёрке"}},
}), windows.Rules([]grammar.Rule[int64]{{
	Pattern: `[так~ | InOrder] n:Window [[из] [n:Number] [InOrder] Element [InOrder] | InOrder | [n:Number] подряд | соседей | рядом]
		[[в | из] Sequence]`,
	Build:      width,
	Examples:   []string{"пар соседних элементов последовательности", "троек (трёх идущих подряд чисел)", "тройки подряд"},
	NearMisses: []string{"пар (трёх соседних чисел)"},
}}), fitting.Rules([]grammar.Rule[int64]{{
	Pattern:  `[всех &This] [This | Good] n:Window [Element] [удовлетворяющ~ [This | заданн~] услови~ [задачи]]`,
	Build:    width,
	Examples: []string{"найденных троек чисел", "пар, удовлетворяющих условию"}, NearMisses: []string{"всех троек"},
}}), condition.Source.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern:  `[[входящ~ | встречающ~] в | из | среди] [всех &This] [This] Window | которой | которых`,
	Build:    grammar.Is(condition.Group),
	Examples: []string{"из пары", "таких троек", "входящих в эти тройки"},
}}), condition.Quantity.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern:  `[числ~] &Capital name:Letter`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.Var(p.Text("name")), nil },
	Examples: []string{"числу M"},
}, {
	Pattern: `ее &Extreme of:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if of := condition.Quantity.Of(p, "of"); len(of.Args) == 1 && of.Args[0].Equals(condition.Unsaid) {
			return of.With(condition.Group), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"её наибольшего элемента"}, NearMisses: []string{"её наибольшего чётного элемента"},
}, {
	Pattern: `(это | этого | этому | этот | найденн~)
		(число | числа | числу | значени~ | элемент | элемента | элементу | минимум~ | максимум~)`,
	Build:    grammar.Is(justFound),
	Examples: []string{"этому числу"},
}}))

// justFound is the value that an earlier sentence has told the student to find.
var justFound = expr.Var("just-found")

var meeting = grammar.Category[*expr.Expr]("Meets").Rules([]grammar.Rule[*expr.Expr]{{
	Pattern: `(если | когда) [в ней | для нее] (parts:Demanded | Hold Demands items:Items)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.And.Join(append(condition.Demands.All(p, "parts"), condition.Items.Of(p, "items")...)...), nil
	},
	Examples: []string{"если сумма чётна", "если выполнены два условия: 1) сумма чётна; 2) есть простое число"},
}})

var tests = windowTest.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern:  `((в | у | для) (которых | которой) | среди которых | где | [таких] что | таких где) test:Demanded | test:Having`,
	Build:    condition.Condition.From("test"),
	Examples: []string{"в которых оба числа чётные"},
}, {
	Pattern: `[которые] test:Mutual`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return condition.Settle(condition.Mutual.Of(p, "test").Replace(condition.It, condition.Group))
	},
	Examples: []string{"которые оканчиваются одной и той же цифрой", "разных знаков"},
}, {
	Pattern: `(состоящ~ | [которые] состоят | составленн~) [только | лишь] из list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		source, test := condition.TestOf(condition.Things.Of(p, "list").Expr)
		if test == nil || !source.Equals(condition.Unsaid) {
			return nil, grammar.ErrNoSense
		}
		return condition.Every(condition.Unsaid, test)
	},
	Examples: []string{"состоящих только из двузначных чисел"},
}, {
	Pattern: `(состоящ~ | [которые] состоят | составленн~) из [1] first:Adjective [Element] и [1] second:Adjective Element`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		first, second := condition.Adjective.Of(p, "first"), condition.Adjective.Of(p, "second")
		return expr.Or.Of(
			expr.And.Of(first.Replace(condition.It, at(pair, 1)), second.Replace(condition.It, at(pair, 2))),
			expr.And.Of(first.Replace(condition.It, at(pair, 2)), second.Replace(condition.It, at(pair, 1))),
		), nil
	},
	Examples: []string{"состоящих из чётного и нечётного чисел"},
}, {
	Pattern: `(не содержащ~ | [которые] не содержат | без) [ни 1] list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list := condition.Things.Of(p, "list").Expr
		if source, test := condition.TestOf(list); test == nil || !source.Equals(condition.Unsaid) {
			return nil, grammar.ErrNoSense
		}
		return expr.Eq.Of(expr.Count.Of(list), expr.Num(0)), nil
	},
	Examples: []string{"не содержащих отрицательных чисел"},
}, {
	// «…, сумма элементов которых чётна» names the window inside its first clause.
	Pattern:  `, !(в | у | для | среди | где) &(Word {Word} (которых | которой)) test:Condition`,
	Build:    condition.Condition.From("test"),
	Examples: []string{", сумма элементов которых чётна"},
}, {
	Pattern: `((в | у | для) которых [Hold Demands] | [которые] (удовлетворя* | отвеча*) [одновременно] Demands) parts:Items`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.And.Join(condition.Items.Of(p, "parts")...), nil
	},
	Examples: []string{"для которых выполнены оба условия:\n– сумма чётна;\n– есть простое число"},
}})

// dataRules describe the file, and change no task.
var dataRules = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(в File [Stored] | File (содерж* | состоит из) | дан~ | задан~ | име*)
		(последовательность [из] | набор | список | ряд | [Letter])
		[из Letter | size:Number] Numbers {Limited | OnePerLine} [см [.] File | [записанн~] в File]`,
	Build: func(p grammar.Parts) (facts, error) { return facts{Size: p.Number("size")}, nil },
	Examples: []string{
		"В файле 17-1.txt содержится последовательность целых чисел, по модулю не превышающих 10 000",
		"Файл содержит натуральные числа от 1 до 10^5, по одному в строке", "Дана последовательность целых чисел (см. файл)",
	},
	NearMisses: []string{"В файле записаны числа, кратные 3"},
}, {
	Pattern: `Start ([дан | есть | имеется] File (с | со) (Numbers | последовательностью [Numbers]) | (дан | есть | имеется | откройте) File
		| (в File [Stored] | дана | есть) последовательность | (Numbers | последовательность [Numbers]) [Stored] (в | из) File)
		{Limited | OnePerLine} Closing`,
	Examples: []string{"Дан файл с целыми числами, по одному в строке"},
}, {
	Pattern: `([все | ее | его | каждый] (элемент~ | член~ | числа) [[в] Sequence] [различны и] (Limited | [являются | это] Numbers [Limited])
		| [[все] числа | они] [Stored] OnePerLine | [в] кажд~ строк~ [файла] [Stored] [ровно] 1 [целое | натуральное] число [Limited]) End`,
	Examples:   []string{"Её элементы могут принимать целые значения от −100 до 100 включительно", "В каждой строке записано одно число"},
	NearMisses: []string{"Каждое число не превышает 100"},
}, {
	Pattern: `гарантируется что ([в Sequence] Clause
		| [в Sequence] [ThereIs] (так~ | хотя бы 1 [так~ | Good]) (Element | Window) [в Sequence] [ThereIs | существу*]
		| [в Sequence] ThereIs хотя бы 1 Things (удовлетворяющ~ | соответствующ~) [этому] условию
		| Things [в Sequence] (ThereIs | существу*))`,
	Examples: []string{
		"Гарантируется, что такой элемент в последовательности есть", "Гарантируется, что в файле есть хотя бы одно число, кратное 3",
	},
}})

var definitions = sentence.Rules([]grammar.Rule[facts]{{
	// The numbers must be called neighbours: any two elements are another task.
	Pattern: `[InTask] (под n:Window [Element [Sequence]] [InTask] (подразумева* | понима* | (имеется | имеются) в виду | будем понимать)
		| (назовем | будем (называть | считать)) n:Window
		| n:Window [Element] [InTask] (назовем | называ* | счита* | явля* | образуют | будем (называть | считать) | [это]))
		[люб~] (n:Number (InOrder Element [Sequence] | Element [Sequence] InOrder) | InOrder Element [Sequence]) End
		| (рассматрива* | рассмотрим | перебер* | перебира*) [все | только] n:Window (InOrder Element | Element InOrder) [Sequence] End`,
	Build: defineWindow,
	Examples: []string{
		"В данной задаче под парой подразумевается два идущих подряд элемента последовательности", "Тройка — это три соседних числа",
		"Рассматриваются тройки подряд идущих элементов", "Пара — соседние элементы",
	},
	NearMisses: []string{"Под парой понимаются два различных элемента", "Назовём парой любые два элемента последовательности"},
}, {
	Pattern: `(пусть | где | здесь) name:Letter [это | равно | =] value:Quantity | обозначим [через | за | буквой] name:Letter value:Quantity
		| [сначала] Find [в Sequence] value:Quantity [.] [и] (обознач* | назов*) (его | ее) [через | за | буквой] name:Letter`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Names: []expr.Naming{{Name: p.Text("name"), Expr: condition.Quantity.Of(p, "value")}}}, nil
	},
	Examples: []string{"Пусть M — наибольшее двузначное число в файле", "Найдите наименьший чётный элемент и обозначьте его K"},
}, {
	Pattern: `Start [сначала] Find [в Sequence] &(Extreme | Aggregate) value:Quantity (End | &Then)`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Names: []expr.Naming{{Name: justFound.Name, Expr: condition.Quantity.Of(p, "value")}}}, nil
	},
	Examples: []string{"Сначала найдите наименьшее двузначное число файла"},
}, {
	Pattern: `(назовем | будем (называть | считать)) n:Windows Good test:Meets
		| n:Windows ((называется | считается) Good | [нам] подходит | (назовем | будем (называть | считать)) Good) test:Meets
		| (рассматрива* | рассмотрим | (нас | нам) (интересуют | нужны) | нужны | Pick | Opening) [все | только] n:Windows test:Test
		| (среди | из) [всех] n:Windows (Pick | нас интересуют) [только] (те | такие) test:Test
		| Opening n:Windows (, | :) [условие] test:Condition Closing`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Width: p.Number("n"), Test: condition.Condition.Of(p, "test")}, nil
	},
	Examples: []string{
		"Назовём пару соседних элементов хорошей, если оба числа чётные", "Среди пар соседних чисел выберите те, в которых сумма чётна",
	},
}})

var questions = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(Asks n:Windows [ThereIs] test:Test | [Find] (в | у | для) скольких n:Windows test:Demanded)
		[Also also:Part | closed:(. &([InTask] под Window))]
		| (Pick [все] | Start) n:Windows test:Test Also also:Part
		| (среди | из) [всех] n:Windows Asks (тех | таких) test:Test [Also also:Part]`,
	Build: func(p grammar.Parts) (facts, error) {
		f := asking(p, p.Number("n"), windowTest.Of(p, "test"))
		f.Formal = f.Formal && !p.Has("closed") // the definition of a pair comes last, so nothing is lost
		return f, nil
	},
	Examples: []string{
		"Определите количество пар, в которых оба числа чётные, и максимальную сумму таких пар",
		"Подсчитайте пары соседних чисел, в которых оба числа чётные", "В скольких тройках все числа чётные",
	},
}, {
	Pattern: `Asks n:Window (InOrder test:Adjective Element | test:Adjective (InOrder Element | Element InOrder)) [Also also:Part]`,
	Build: func(p grammar.Parts) (facts, error) {
		test, err := condition.Every(condition.Unsaid, condition.Adjective.Of(p, "test"))
		return asking(p, p.Number("n"), test), err
	},
	Examples: []string{"Сколько пар соседних чётных чисел"},
}, {
	Pattern: `[Find] сколько раз [в Sequence] встреча* [в Sequence] [подряд] n:Number
		(test:Adjective Element подряд | InOrder test:Adjective Element)
		[Also also:Part]`,
	Build: func(p grammar.Parts) (facts, error) {
		test, err := condition.Every(condition.Unsaid, condition.Adjective.Of(p, "test"))
		if p.Number("n") < 2 || p.Number("n") > 5 {
			err = grammar.ErrNoSense
		}
		return asking(p, p.Number("n"), test), err
	},
	Examples: []string{"Сколько раз встречаются три чётных числа подряд"},
}, {
	Pattern:  `Asks (Good | так~) n:Window [Also also:Part] | (сколько их | Find их (количество | число)) [Also also:Part]`,
	Build:    func(p grammar.Parts) (facts, error) { return asking(p, p.Number("n"), nil), nil },
	Examples: []string{"Найдите количество хороших троек и максимальную из их сумм"},
}, {
	Pattern: `AsksFigure &Extreme figure:Part [среди | для | в | у | по] [всех | всем] n:Windows test:Test [Also counted:Part]`,
	Build: func(p grammar.Parts) (facts, error) {
		asked := append(answerPart.All(p, "figure"), answerPart.All(p, "counted")...)
		return facts{Width: p.Number("n"), Test: windowTest.Of(p, "test"), Asked: asked}, nil
	},
	Examples: []string{"Найдите наибольшую сумму среди пар, в которых оба числа чётные, и количество таких пар"},
}, {
	Pattern:  `[Then] AsksFigure &(Extreme | Aggregate | их) also:Part [Also also:Part] End`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Asked: answerPart.All(p, "also")}, nil },
	Examples: []string{"Найдите также наибольшую из сумм таких пар"},
}, {
	Pattern: `(Write | (в ответе | в ответ) [через пробел] [сначала] Put | сначала Write | надо | нужно | нужны | вывести
		| Find &(Part Then) | Opening [ответ | в ответе | в ответ]) {Manner}
		[сначала | сперва | %1 [число]] part:Part [.] (Then | , | [а] %2 [число]) [Put] part:Part {Manner} [InDecimal]`,
	Build: func(p grammar.Parts) (facts, error) { return facts{Written: answerPart.All(p, "part")}, nil },
	Examples: []string{
		"В ответе запишите два числа: сначала количество найденных пар, затем минимальную сумму элементов этих пар",
		"надо кол-во и макс сумму",
	},
}, {
	Pattern: `Write (только | 1 число) part:Part End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Written: answerPart.All(p, "part"), Alone: true}, nil
	},
	Examples: []string{"В ответ записать только количество таких пар"},
}, {
	Pattern:  `(Write [их] | [числа | ответы] Put) Manner {Manner} End`,
	Build:    grammar.Is(facts{Two: true}),
	Examples: []string{"Запишите оба числа через пробел"},
}})

// asking builds a question about how many pass, with the figure that is captured as also.
func asking(p grammar.Parts, width int64, test *expr.Expr) facts {
	verb := p.Tokens("")[0]
	asked := append([]part{count}, answerPart.All(p, "also")...)
	return facts{Width: width, Test: test, Asked: asked, Formal: verb.Is("определите") || verb.Is("найдите")}
}

func defineWindow(p grammar.Parts) (facts, error) {
	n, err := width(p)
	return facts{Width: n}, err
}
