package programs

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts] = "Sentence"
	// theEnds is the start and the target, and theTarget the target of a start that is told apart.
	theEnds   grammar.Category[facts] = "Ends"
	theTarget grammar.Category[facts] = "Target"
)

var questionWords = grammar.Synonyms(map[string]string{
	"Programs": `{так~ | различн~ | разн~ | существующ~ | возможн~ | всех}
		(программ | прог | последовательностей команд | путей | способов | вариантов)
		[[для | у] Executor]`,
	"Exist": `существует | существуют | есть | имеется | найдется | можно (составить | написать | построить)`,
	"Asks": `[Find] (сколько | скока) [всего] [у Executor] [Exist] [всего] Programs [Exist]
		| (Find | Write | чему равно | каково | нужно | надо | Opening) HowMany Programs
		| [Find] сколькими [различными] (способами | программами)`,
	"From": `[исходн~ | начальн~] [числ~ | значени~] [равн~] [Dash]`,
	"To":   `[конечн~] [числ~ | значени~] [Dash]`,
	"Whereby": `[с помощью | при помощи | (в результате | после | при) (выполнения | выполнении | работы) | для | у] котор~ [Executor]
		| он | Executor`,
	"Able":    `можно | может | могут | позволя* | способн~ | нужно | надо | чтобы`,
	"Initial": `(исходн~ | начальн~ | стартов~) (числ~ | значени~)`,
})

var endRules = grammar.Join(theTarget.Rules([]grammar.Rule[facts]{{
	Pattern: `Whereby (результат~ [работы] ([будет] явля* | будет | станет | равен) | [в результате | на экране] [Able | будет] получ*) To
		target:Integer
		| [можно] получить [из него] To target:Integer !из
		| результатом [работы | выполнения] котор~ (явля* | будет) To target:Integer
		| [котор~] ([Able] Turn его | привод* | вед*) (в | к) To target:Integer`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Targets: p.Numbers("target")}, nil },
	Examples: []string{"в результате выполнения которых получится число 20", "переводящих его в 9"},
}}), theEnds.Rules([]grammar.Rule[facts]{{
	Pattern: `(Whereby при From start:Integer (результат~ [работы] ([будет] явля* | будет | станет | равен)
			| [в результате | на экране] [будет] получ* | дают [в результате])
			| результатом [работы | выполнения] котор~ при From start:Integer (явля* | будет)) To target:Integer
		| [Whereby] [Able] (Turn From start:Integer | From start:Integer [Able] Turn | [вед*] из From start:Integer) в To target:Integer
		| [Whereby] (из From start:Integer [Able | будет] (получ* | дела*) | [Able] (получ* | дела*) из From start:Integer) To target:Integer
		| [Whereby] [Able] To target:Integer [Able] получ* из From start:Integer
		| [Whereby] [Able] получ* To target:Integer из From start:Integer
		| [(у | для) котор~ | если] Initial [равно | Dash] start:Integer [а | и] (результат | конечное [число]) [равен | равно | Dash]
		target:Integer
		| (старт | начало | [начинаем | начиная] с) From start:Integer (финиш | конец | цель | [нужно | надо] получить) To target:Integer
		| [Able] [дойти | добраться | попасть | прийти | перейти] (от From start:Integer до | с From start:Integer до | из From start:Integer в)
		To target:Integer !Steps | start:Integer → target:Integer !→
		| [Able] из From start:Integer [Able] (сделать | (попасть | прийти | перейти) в) To target:Integer`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Starts: p.Numbers("start"), Targets: p.Numbers("target")}, nil
	},
	Examples: []string{
		"для которых при исходном числе 2 результатом является число 9", "переводят 2 в 9", "из 2 в 9",
		"исходное число равно 30, результат — 4", "от 20 до 3", "3 -> 17",
	},
}}))

// asking builds the question, with all that is captured as rule.
func asking(p grammar.Parts) (facts, error) {
	return grammar.Merge(append(aClause.All(p, "rule"), facts{Asked: true})...)
}

var sentences = grammar.Join(sentence.Rules([]grammar.Rule[facts]{{
	// «Если» may only tie the rules to the question: between two rules it would make one depend on the other.
	Pattern: `Asks [rule:Rule [и]] (rule:Ends | rule:Target) ({[And] [так (что | чтобы) | таких что | чтобы | известно что] rule:Rule}
		| [и] (если [известно что] | при условии что) rule:Rule {And rule:Rule} End)`,
	Build:      asking,
	Examples:   []string{"Сколько программ переводят 1 в 12, если траектория содержит 5 и не содержит 8"},
	NearMisses: []string{"Сколько программ переводят 1 в 12, если траектория содержит 5, она не содержит 8"},
}, {
	// The ends may be given before the question, which the next rule reads.
	Pattern: `([требуется | нужно | надо | необходимо | Executor должен] | (рассматрива* | рассмотрим) [все] программы) rule:Ends
		{[And] [так (что | чтобы)] rule:Rule} (End | &Asks | &(Offered | Actions | , Signed))`,
	Build:    aClause.Merged("rule"),
	Examples: []string{"Требуется получить из числа 1 число 28", "из 1 в 18 через 7"},
}, {
	Pattern: `Start (Initial [равно | Dash] | [изначально | сначала | вначале | в начальный момент] (на экране | дано)
		[записано | находится] число)
		start:Integer Closing`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Starts: p.Numbers("start")}, nil },
	Examples: []string{"Исходное число равно 3", "Вначале на экране записано число 2"},
}, {
	Pattern:  `(нужно | надо | требуется | необходимо) получить [из него] To target:Integer Closing`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Targets: p.Numbers("target")}, nil },
	Examples: []string{"Нужно получить число 30"},
}, {
	Pattern: `Asks [реша* эту задачу | [можно] это [можно] сделать] [rule:Rule {[And] rule:Rule} | если rule:Rule {And rule:Rule} End]
		(End | &(Offered | Actions))`,
	Build:    asking,
	Examples: []string{"Сколько различных программ решают эту задачу", "Сколько есть программ, траектории которых не содержат 12"},
}, {
	Pattern: `Start [And | кроме того] [известно что | (учитыва* | счита* | рассматрива*) только [те] программы] rule:Rule
		{[And] rule:Rule} End`,
	Build: aClause.Merged("rule"), Examples: []string{"При этом траектория должна содержать число 5"},
}, {
	Pattern: `Executor работает только с (натуральными | [целыми] положительными) числами`,
	Build:   grammar.Is(facts{Natural: true}), Examples: []string{"Исполнитель работает только с натуральными числами"},
}, {
	Pattern: `[у Executor есть] запас энергии [который] [в начальный момент | вначале] равен n:Number`,
	Build:   func(p grammar.Parts) (facts, error) { return facts{Energy: p.Number("n")}, nil }, Examples: []string{"Запас энергии равен 90"},
}, {
	Pattern: `(при выполнении каждой команды [над текущим числом на экране] | на каждую команду) [Executor] (расходу* | трат*)
		энерги~ равн~ cost:Operand [единиц~]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Cost: anOperand.Of(p, "cost")}, nil },
	Examples: []string{"На каждую команду тратится энергия, равная сумме цифр числа"},
}, {
	Pattern: `Write [только] (сумму цифр | (последние n:Number | n:Number последн~) цифр~) This (числа | количества | результата)`,
	Build: func(p grammar.Parts) (facts, error) {
		if !p.Has("n") {
			return facts{Form: expr.Sum.Of(condition.DigitsOf(onScreen))}, nil
		}
		if p.Number("n") < 1 || p.Number("n") > maxDigits {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Form: expr.Mod.Of(onScreen, expr.Const(expr.Pow.Apply(expr.Int(10), expr.Int(p.Number("n")))))}, nil
	},
	Examples: []string{"В ответе запишите последние 4 цифры этого числа"},
}, {
	Pattern: `например (для программы code:Code при From start:Integer Track
		([будет] состо* из | содержит | будет [следующей | такой] | имеет вид)
		| [если [в начальный момент] на экране [находится | записано] число start:Integer то] программа code:Code
		[последовательно] Turn (его | From start:Integer) в)
		[Numbers] n:Integer {[и] n:Integer}`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Examples: []example{{p.Raw("code"), p.Number("start"), p.Numbers("n")}}}, nil
	},
	Examples: []string{"Например, для программы 212 при исходном числе 3 траектория состоит из чисел 6, 7, 14"},
}, {
	Pattern: `программы (считаются | считать) (различными | разными) если [они] (отлича* | различа*)
		(последовательностью | порядком | хотя бы 1) команд~
		| порядок команд (важен | имеет значение)`,
	Examples: []string{"Порядок команд важен"}, NearMisses: []string{"Порядок команд не важен"},
}, {
	Pattern: `Initial (в Track не (вход* | включ* | учитыва*) | не (вход* | включ* | учитыва*) в Track) End`,
	Build:   grammar.Is(facts{StartOutside: true}), Examples: []string{"Исходное число в траекторию не входит"},
}, {
	Pattern: `траектория должна содержать (оба | все) [This] числа`,
	Build:   grammar.Is(facts{AllRequired: true}), Examples: []string{"Траектория должна содержать оба указанных числа"},
}, {
	Pattern: `Executor (Turn | работает с | изменяет | уменьшает | увеличивает) [цел~] числ~ [OnScreen] (End | и &Heading)
		| Write [[только] [1] [целое] число] HowMany [This] программ End | Start ответ обоснуйте End
		| программ~ [для (Executor | Name) | Executor] [это | называ*] [люб~] последовательность [его | этих | таких] команд
		[каждая из которых изменяет число]
		| [под] Track [это | называ* | понима*] (последовательност~ результатов выполнения [всех] [ее] команд [программы]
			| (числа | последовательност~ чисел) [котор~] получ* после [выполнения] каждой команды [программы])`,
	Examples: []string{
		"Исполнитель преобразует число на экране", "Программа — это последовательность команд", "Исполнитель уменьшает число на экране",
	},
}}), grammar.Synonyms(map[string]string{"Code": `(Digits | Word) {Tight (Digits | Word)}`}),
	condition.Quantity.Rules([]grammar.Rule[*expr.Expr]{{
		Pattern: `[текущ~] числ~ OnScreen | текущ~ числ~`, Build: grammar.Is(onScreen), Examples: []string{"число на экране"},
	}}))
