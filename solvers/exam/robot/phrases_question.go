package robot

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"strings"
)

const (
	// result is what is greatest or least, and wanted one number of the answer.
	result   grammar.Category[facts] = "Result"
	asked    grammar.Category[facts] = "Wanted"
	manner   grammar.Category[facts] = "Manner"
	overRuns grammar.Category[facts] = "Runs"
	retold   grammar.Category[facts] = "Retold"
)

// asks builds a phrase that asks for a number, and says what its parts say.
func asks(number func(p grammar.Parts) figure) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) { return also(facts{Asked: []figure{number(p)}})(p) }
}

// extremeOf is nil where no extreme was captured.
func extremeOf(p grammar.Parts, name string) *expr.Op { return condition.Extreme.Of(p, name) }

var questionRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Units": `монет | бонусов | денег | чисел | очков | баллов | значений | (достоинств | номиналов) [собранных] монет`,
	"Total": `{денежн~ | итогов~ | Possible | накопленн~ | собранн~ | набранн~ | общ~}
		(сумм~ [собранных] [Units] | суммарн~ Worth [собранных] монет | итог~ | (количеств~ | числ~) [собранных] (очков | баллов))
		[[записанных] (в | из) Visited | на Journey] [Including]`,
	"Collects": `[Robot] [может | сможет | мог бы | можно | удастся] [Robot] [при этом]
		(собрать | соберет | набрать | наберет | получить | получит | накопить | накопит | заплатить | заплатит
		| принести | принесет | донести | донесет) [Robot]
		[к моменту остановки | после окончания работы [в Field]]`,
	"Gets": `котор~ (Collects | может быть у Robot | Can получиться | Can быть (собран~ | получен~ | набран~) [Robot])
		| (собранн~ | набранн~) Robot
		| с котор~ Robot (Finishes | Can Arrive)`,
	"Lead":    `(необходимо | нужно | надо | требуется) (переместить | провести | перевести) Robot`,
	"Then":    `[а | и] (затем | потом | после этого | далее | после нее)`,
	"Pair":    `(2 | оба | пару) [целых | найденных] (числа | чисел | значения)`,
	"Both":    `(этих | этими | найденных | найденными | полученных) [2] (чисел | числами | сумм | суммами | значений | значениями) | ними`,
	"Gap":     `разност~ | разниц~`,
	"Reserve": `минимальный начальный запас энергии который позволит Robot`,
}), result.Rules([]rule{
	{Pattern: `Total | [Possible] значени~ [Total] | результат~ | [значени~] счет~ [Robot]`, Examples: []string{"денежную сумму"}},
	{Pattern: `[Possible] (количеств~ | числ~) [собранных] монет`,
		Build: grammar.Is(facts{CountsCoins: true}), Examples: []string{"число монет"}},
	{Pattern: `запас~ энергии`, Build: grammar.Is(facts{Stock: true}), Examples: []string{"запас энергии"}},
	{Pattern: `расход~ [энергии]`, Build: grammar.Is(facts{Spent: true}), Examples: []string{"расход энергии"}},
}), overRuns.Rules([]rule{{
	Pattern: `[суммарно | в сумме] за ((все | эти) запуски
		| [все | эти] n:Number запуск~ [Robot] [apart:из (разных | различных) First Cell])`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{RunsAdded: true, Runs: pick(p.Has("apart"), p.Number("n"), 0), RunsAsked: p.Number("n")}, nil
	},
	Examples: []string{"за три запуска из разных стартовых клеток"},
}}), asked.Rules([]rule{{
	Pattern: `[значени~] e:Extreme [f:Result] [(среди | из | по) [всех | всем] (Total | [Possible] Route)] [Gets]
		[f:Runs] [f:Trip] [Including]`,
	Build: asks(func(p grammar.Parts) figure { return best(extremeOf(p, "e")) }),
	Examples: []string{
		"минимальную сумму, которую может собрать Робот",
		"наибольшую сумму среди всех возможных маршрутов"}, NearMisses: []string{"наименьшую из чётных сумм"},
}, {
	Pattern:  `outer:Extreme (из | среди) e:Extreme f:Result (в | по | для) Stop Cell`,
	Build:    asks(func(p grammar.Parts) figure { return figure{route: extremeOf(p, "e"), finish: extremeOf(p, "outer")} }),
	Examples: []string{"наибольший из наименьших итогов в конечных клетках"},
}, {
	// The robot picks its route unless it must be sure to arrive, and its finish unless that may be any.
	Pattern: `Reserve ([sure:гарантированно] Arrive (в | до) (some:Some | люб~ [заданн~]) Stop Cell
		| sure:(пройти любым [допустимым] маршрутом) [до любой Stop Cell])`,
	Build: func(p grammar.Parts) (facts, error) {
		number := figure{route: pick(p.Has("sure"), expr.Max, expr.Min), finish: pick(p.Has("some"), expr.Min, expr.Max)}
		return facts{Asked: []figure{number}, Spent: true, Reserve: true, Finish: place{walled: true}}, nil
	},
	Examples: []string{"минимальный начальный запас энергии, который позволит Роботу дойти до какой-нибудь финальной клетки"},
}, {
	Pattern:  `HowMany [различных] (способов | маршрутов | путей) [которыми] [Robot может Arrive] [f:Trip]`,
	Build:    asks(func(grammar.Parts) figure { return figure{kind: routes} }),
	Examples: []string{"количество различных маршрутов из исходной точки в правый нижний угол"},
}, {
	Pattern: `HowMany Cell недоступных [для] Robot [из за (ограничения на допустимый перепад высот | ограничений)]`,
	Build:   grammar.Is(facts{Asked: []figure{{kind: cutOff}}}), Examples: []string{"количество клеток, недоступных Роботу"},
}, {
	Pattern: `HowMany ([on:пройденных] Cell | on:собранных при этом монет) (test:CellTest | где test:Condition)
		[[через которые Robot проходит] on:на (этом Route | Route с e:Extreme Result)]`,
	Build: func(p grammar.Parts) (facts, error) {
		test, ok := onStep(p)
		return facts{Asked: []figure{{kind: tally, test: test}}, Along: extremeOf(p, "e")}, need(ok && p.Has("on") && !test.Has(before))
	},
	Examples: []string{"количество пройденных клеток с чётными числами"}, NearMisses: []string{"количество клеток с чётными числами"},
}}), manner.Rules([]rule{
	{
		Pattern: `[друг за другом] (через пробел | (разделив | разделяя) их пробелом)`,
		Build:   grammar.Is(facts{Joined: spaced}), Examples: []string{"через пробел"},
	},
	{Pattern: `Unspaced`, Build: grammar.Is(facts{Joined: unspaced}), Examples: []string{"друг за другом без разделительных знаков"}},
	{Pattern: `[именно] в (таком | этом | указанном) порядке`, Examples: []string{"в этом порядке"}},
	{Pattern: `Pair`, Build: grammar.Is(facts{Pair: true}), Examples: []string{"два числа"}},
}), sentence.Rules([]rule{{
	Pattern: `[среди всех [Possible] (Route | Total)] (Find | каков~ | чему равн~ | нужны | нужна | нужен | нужно | надо | вывести | выведите)
		[только | Pair] ([сначала] f:Wanted [(и | а также | Then | /) f:Wanted] | 1 ')' f:Wanted [и] 2 ')' f:Wanted)
		| [выполните 2 задания [.]] задание 1 [.] Find f:Wanted [.] задание 2 [.] Find f:Wanted`,
	Build: all, Examples: []string{"Найдите наибольшую и наименьшую суммы", "Определите: 1) минимальную сумму; 2) максимальную сумму",
		"нужны макс и мин сумма"},
}, {
	Pattern: `[Find] (какую | какие | какое) f:Wanted [и [какую | какое] f:Wanted] Collects [f:Runs] [f:Trip]
		| Find Route [Robot] при котором Collects f:Wanted | Lead f:Trip так чтобы Total была f:Wanted`,
	Build: all, Examples: []string{"Какую наименьшую сумму может набрать Робот", "Какую наибольшую сумму он донесёт до правой нижней клетки"},
}, {
	Pattern: `[Find] сколькими способами Robot может Arrive f:Trip`, Build: also(facts{Asked: []figure{{kind: routes}}}),
	Examples: []string{"Сколькими способами Робот может дойти до правой нижней клетки"},
}, {
	Pattern: `Write {f:Manner} (сначала | сперва) (least:меньш~ [число | из них] Then больш~ | больш~ [число | из них] Then меньш~)
		[число] End`,
	Build: func(p grammar.Parts) (facts, error) {
		return also(facts{Leading: new(best(pick(p.Has("least"), expr.Min, expr.Max)))})(p)
	},
	Examples: []string{"В ответе укажите сначала меньшее число, затем большее"},
}, {
	Pattern: `(Write | Put) {f:Manner} ([сначала | сперва | вначале] f:Wanted (Then | и) f:Wanted | [1 [целое] число] f:Wanted) {f:Manner} End
		| в (ответе | ответ) {f:Manner} (сначала | сперва) Put f:Wanted Then [Put] f:Wanted {f:Manner} End
		| (Start | , | :) (сначала | сперва | %1) [Write | Put] f:Wanted (Then | [а] %2) f:Wanted {f:Manner}`,
	Build: func(p grammar.Parts) (facts, error) {
		said, err := all(p)
		said.Order, said.Asked = new(said.Asked), nil
		return said, err
	},
	Examples:   []string{"В ответе укажите два числа — сначала максимальную сумму, затем минимальную", "сначала мин, потом макс"},
	NearMisses: []string{"Запишите сначала минимум, потом их разность"},
}, {
	Pattern: `([числа | ответы | ответ] Put | Write) f:Manner {f:Manner}
		[сначала ответ на (вопрос | задание) 1 Then ответ на (вопрос | задание) 2]
		| Write искомое число`,
	Build: all, Examples: []string{"Запишите оба числа через пробел"},
}, {
	Pattern: `[и] Write [1 число] ((их | модуль их) Gap | (Gap | модуль разности) [между] Both) End`,
	Build:   grammar.Is(facts{Joined: subtracted}), Examples: []string{"В ответе запишите их разность"},
}, {
	Pattern: `(Find | Write | чему равна | какова) [1 число] Gap [между] f:Wanted и f:Wanted
		| [Find] на сколько f:Wanted (больше | превышает) [чем] f:Wanted`,
	Build: func(p grammar.Parts) (facts, error) {
		said, err := also(facts{Joined: subtracted})(p)
		if strings.Contains(p.Text(""), "ответ") {
			said.Order, said.Asked = new(said.Asked), nil
		}
		return said, err
	},
	Examples: []string{"Найдите разность между наибольшей и наименьшей суммами", "На сколько максимальная сумма больше минимальной"},
}, {
	Pattern: `[и] Write [1 число] (их сумму | сумму Both) End`,
	Build:   grammar.Is(facts{Joined: added}), Examples: []string{"В ответе запишите их сумму"},
}, {
	Pattern: `Robot получает задание перейти из First положения в Some Stop Cell причем во время перехода
		Robot выбирает путь случайным образом но так чтобы прийти в нужную клетку`,
	Examples: []string{"Исполнитель получает задание перейти из стартового положения в какую-нибудь конечную клетку, " +
		"причём во время перехода он выбирает путь случайным образом (но так, чтобы прийти в нужную клетку)"},
}}))

// claims builds a sentence that gives some numbers of an example's answer.
func claims(p grammar.Parts) (facts, error) { return facts{Claims: p.Numbers("n")}, nil }

var exampleRules = grammar.Join(grammar.Synonyms(map[string]string{
	"ForIt": `[для | при | в] (This | приведенн~) [выше] [в примере] ([входн~ | исходн~] данн~ | пример~ | Field | случае)
		[без [внутренних] стен]`,
	// Working is an example's route, or a sum along it.
	"Working": `Integer {[и | + | - | → | =] Integer}`,
}), retold.Rules([]rule{{
	Pattern: `(ForIt (ответом (должн~ быть | будет | будут | явля*) | ответ [будет]) | в ответе ForIt Put | ответ)
		[пара чисел | числ~] [.] n:Integer [[и] n:Integer] [Robot (проходит | пройдет) (через клетки | по клеткам) с числами Working]`,
	Build: claims, Examples: []string{"Для указанных входных данных ответом должна быть пара чисел 41 и 22"},
}, {
	Pattern: `ForIt Wanted [равн~ | Dash] n:Integer [(а | и) Wanted [равн~ | Dash] n:Integer]`,
	Build:   claims, Examples: []string{"Для этого поля наибольшая сумма равна 9, а наименьшая — 4"},
}, {
	Pattern: `[ForIt] Wanted (получится | получается) при движении по маршруту Working
		(= n:Integer | [.] расход энергии (на этом пути | в этом случае) равен [Working =] n:Integer)`,
	Build: claims, Examples: []string{"Максимальный расход получится при движении по маршруту 4 + 9 + 2 = 15"},
}, {
	Pattern: `при этом Robot проходит через n:Number Cell CellTest Working
		| оптимальный маршрут проходит через клетки с монетами Worth Working сумма n:Integer`,
	Build: claims, Examples: []string{"При этом робот проходит через 2 клетки с чётными числами (4, 2)"},
}, {
	Pattern:  `Cell с монетами Worth n:Number {[и] n:Number} недоступны для Robot [из за ограничений]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Claims: []int64{int64(len(p.Numbers("n")))}}, nil },
	Examples: []string{"Клетки с монетами достоинством 3 и 8 недоступны для Робота"},
}}), sentence.Rules([]rule{{
	Pattern: `пример [(входных | исходных) данных] [для (таблицы | поля) Size] [(привед* | показ*) (на рисунке | ниже)] [.]
		[а в с d {Letter}] {n:Integer}`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Example: p.Numbers("n")}, nil },
	Examples: []string{"Пример входных данных:\n3 4\n1 9"},
}, {
	Pattern: `f:Retold End`, Build: all, Examples: []string{"Для этого примера ответом будет число 12"},
}}))
