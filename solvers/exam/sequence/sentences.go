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
	// Asked has the figures that the question names, and Written what the answer holds, in order.
	Asked, Written []part
	Names          []expr.Naming
	// Counted says that the question asks how many pass. A Formal one always goes on, so alone it has been cut short.
	Counted, Formal bool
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
	"Limit": `Integer [^ Number | Super]`,
	"Limited": `[котор~ | кажд~ из которых | значения которых] [ByModule]
		(InRange | не (превыша* | превосход* | больш~) [ByModule] Limit [ByModule])`,
	"InRange": `[(могут | может) (принимать | быть) | принима* | леж* | наход*] [Numbers]
		[в (диапазоне | пределах) | из диапазона] от Limit до Limit [включительно]`,
	"InTask":  `в (данной | этой) задаче | здесь`,
	"Hold":    `[одновременно] (выполня* | выполнен~ | верн~ | истинн~) [одновременно]`,
	"Demands": `[оба | все] [Number] [следующ~ | указанн~ | приведенн~] (услови~ | требовани~) [одновременно]`,
	"Then":    `[а | и] (затем | потом | далее | после этого) | и | а также`,
	"Asks": `(Find | надо | нужно | каково | чему равно | Opening) HowMany | [надо | нужно] (посчита* | подсчита*) [Please]
		| [Find] сколько [всего] [ThereIs | существует] [в Sequence | среди них | в нем | в ней]`,
	"Also":     `Then [Find | Put | каков~ | какая | какое | чему равн~] [у них | среди них]`,
	"Good":     `подходящ~ | хорош~ | интересн~`,
	"Sequence": `[эт~ | данн~ | исходн~ | заданн~] (последовательност~ | файл~)`,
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
	Pattern:    `[так~] n:Window [[n:Number] [InOrder] Element [InOrder] | InOrder | [n:Number] подряд | соседей | рядом] [[в | из] Sequence]`,
	Build:      width,
	Examples:   []string{"пар соседних элементов последовательности", "троек (трёх идущих подряд чисел)", "тройки подряд"},
	NearMisses: []string{"пар (трёх соседних чисел)"},
}}), fitting.Rules([]grammar.Rule[int64]{{
	Pattern:  `[всех &This] [This | хорош~ | интересн~] n:Window [Element] [удовлетворяющ~ [This | заданн~] услови~ [задачи]]`,
	Build:    width,
	Examples: []string{"найденных троек чисел", "пар, удовлетворяющих условию"}, NearMisses: []string{"всех троек"},
}}), condition.Source.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern:  `[[входящ~] в | из | среди] [всех &This] [This] Window | которой | которых`,
	Build:    grammar.Is(condition.Group),
	Examples: []string{"из пары", "таких троек", "входящих в эти тройки"},
}}), condition.Quantity.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern:  `[числ~] &Capital name:Letter`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.Var(p.Text("name")), nil },
	Examples: []string{"числу M"},
}}))

var tests = windowTest.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern:  `((в | у | для) которых | среди которых | где | [таких] что | таких где) test:Demanded | test:Having`,
	Build:    condition.Condition.From("test"),
	Examples: []string{"в которых оба числа чётные"},
}, {
	Pattern: `[которые] test:Mutual`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return condition.Settle(condition.Mutual.Of(p, "test").Replace(condition.It, condition.Group))
	},
	Examples: []string{"которые оканчиваются одной и той же цифрой", "разных знаков"},
}, {
	// «…, сумма элементов которых чётна» names the window inside its first clause.
	Pattern:  `, !(в | у | для | среди | где) &(Word {Word} (которых | которой)) test:Condition`,
	Build:    condition.Condition.From("test"),
	Examples: []string{", сумма элементов которых чётна"},
}, {
	Pattern: `((в | у | для) которых [Hold Demands] | (удовлетворяющ~ | отвечающ~) Demands) parts:Items`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.And.Join(condition.Items.Of(p, "parts")...), nil
	},
	Examples: []string{"для которых выполнены оба условия:\n– сумма чётна;\n– есть простое число"},
}})

var sentences = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(в File [содерж* | записан~ | хран* | наход* | дан~ | приведен~] | File содерж* | дан~ | име*)
		(последовательность | набор | список | [Letter]) Numbers [Limited] [по 1 [числу] (в | на) [каждой] строке [Limited]]
		[см [.] File] | Start ((дан | есть) File [(с | со) (Numbers | последовательностью [Numbers])] | File с Numbers
		| (в File [дана | записана | содержится] | дана | есть) последовательность | (Numbers | последовательность [Numbers]) (в | из) File) Closing`,
	Examples: []string{
		"В файле 17-1.txt содержится последовательность целых чисел, по модулю не превышающих 10 000",
		"Файл содержит натуральные числа от 1 до 10^5, по одному в строке", "Дана последовательность целых чисел (см. файл)",
	},
	NearMisses: []string{"В файле записаны числа, кратные 3"},
}, {
	Pattern:    `[все | ее | каждый] (элемент~ | член~ | числа) [Sequence] [различны и] (Limited | [являются] Numbers [Limited]) End`,
	Examples:   []string{"Её элементы могут принимать целые значения от −100 до 100 включительно"},
	NearMisses: []string{"Каждое число не превышает 100"},
}, {
	// The numbers must be called neighbours: any two elements are another task.
	Pattern: `[InTask] (под n:Window [Element] [InTask] (подразумева* | понима* | имеется в виду | будем понимать)
		| (назовем | будем (называть | считать)) n:Window | n:Window (назовем | называ* | счита* | будем (называть | считать) | [это]))
		[люб~] n:Number (InOrder Element [Sequence] | Element [Sequence] InOrder) End
		| (рассматрива* | рассмотрим) [все] n:Window (InOrder Element | Element InOrder) [Sequence] End`,
	Build: defineWindow,
	Examples: []string{
		"В данной задаче под парой подразумевается два идущих подряд элемента последовательности", "Тройка — это три соседних числа",
		"Рассматриваются тройки подряд идущих элементов",
	},
	NearMisses: []string{"Под парой понимаются два различных элемента", "Назовём парой любые два элемента последовательности"},
}, {
	Pattern: `гарантируется что ([в Sequence] Clause
		| [в Sequence] [ThereIs] (так~ | хотя бы 1 [так~]) (Element | Window) [в Sequence] [ThereIs | существу*]
		| [в Sequence] ThereIs хотя бы 1 Things (удовлетворяющ~ | соответствующ~) [этому] условию)`,
	Examples: []string{"Гарантируется, что такой элемент в последовательности есть", "Гарантируется, что в файле есть хотя бы одно число, кратное 3"},
}, {
	Pattern: `(пусть name:Letter [это | равно] | обозначим [через | за] name:Letter) value:Quantity`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Names: []expr.Naming{{Name: p.Text("name"), Expr: condition.Quantity.Of(p, "value")}}}, nil
	},
	Examples: []string{"Пусть M — наибольшее двузначное число в файле"},
}, {
	Pattern: `Asks n:Windows test:Test [Also also:Part] | (Find [все] | Start) n:Windows test:Test Also also:Part`,
	Build:   func(p grammar.Parts) (facts, error) { return asking(p, p.Number("n"), windowTest.Of(p, "test")), nil },
	Examples: []string{
		"Определите количество пар, в которых оба числа чётные, и максимальную сумму таких пар",
		"Подсчитайте пары соседних чисел, в которых оба числа чётные",
	},
}, {
	Pattern: `(назовем | будем (называть | считать)) n:Windows Good если test:Demanded
		| n:Windows ((называется | считается) Good | [нам] подходит) если test:Demanded
		| (рассматрива* | рассмотрим | (нас | нам) (интересуют | нужны) | нужны | Find | Opening) [все] n:Windows test:Test
		| Opening n:Windows (, | :) [условие] test:Condition Closing`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Width: p.Number("n"), Test: condition.Condition.Of(p, "test")}, nil
	},
	Examples: []string{"Назовём пару соседних элементов хорошей, если оба числа чётные"},
}, {
	Pattern: `Asks n:Window (InOrder test:Adjective Element | test:Adjective (InOrder Element | Element InOrder)) [Also also:Part]`,
	Build: func(p grammar.Parts) (facts, error) {
		test, err := condition.Every(condition.Unsaid, condition.Adjective.Of(p, "test"))
		return asking(p, p.Number("n"), test), err
	},
	Examples: []string{"Сколько пар соседних чётных чисел"},
}, {
	Pattern:  `Asks (Good | так~) n:Window [Also also:Part] | сколько их Also also:Part`,
	Build:    func(p grammar.Parts) (facts, error) { return asking(p, p.Number("n"), nil), nil },
	Examples: []string{"Найдите количество хороших троек и максимальную из их сумм"},
}, {
	Pattern:  `(Find [также | еще] | (также | еще) Find | каков~ | чему равн~) &(Extreme | Aggregate | их) also:Part End`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Asked: answerPart.All(p, "also")}, nil },
	Examples: []string{"Найдите также наибольшую из сумм таких пар"},
}, {
	Pattern: `(Write | (в ответе | в ответ) сначала Put | сначала Write | надо | нужно | нужны | вывести
		| Find &(Part Then) | Opening [ответ | в ответе | в ответ])
		[через пробел] [2 [целых] числа]
		[через пробел | разделив их пробелом]
		[сначала | %1] part:Part [.] (Then | , | %2) [Put] part:Part [через пробел] [InDecimal]`,
	Build: func(p grammar.Parts) (facts, error) { return facts{Written: answerPart.All(p, "part")}, nil },
	Examples: []string{
		"В ответе запишите два числа: сначала количество найденных пар, затем минимальную сумму элементов этих пар",
		"надо кол-во и макс сумму",
	},
}})

// asking builds a question about how many pass, with the figure that is captured as also.
func asking(p grammar.Parts, width int64, test *expr.Expr) facts {
	verb := p.Tokens("")[0]
	return facts{Width: width, Test: test, Asked: answerPart.All(p, "also"), Counted: true, Formal: verb.Is("определите") || verb.Is("найдите")}
}

func defineWindow(p grammar.Parts) (facts, error) {
	n, err := width(p)
	return facts{Width: n}, err
}
