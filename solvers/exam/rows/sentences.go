package rows

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// facts is what a statement's sentences say.
type facts struct {
	Width int64
	Test  *demand
	Asked *question
	// More has conditions that other sentences add.
	More []*expr.Expr
	// Cell has the tests that mark a cell.
	Cell []*expr.Expr
}

// demand is a list of conditions, and how many of them must hold.
type demand struct {
	Conditions []*expr.Expr
	// Amount is a test of condition.Counted, or nil for all.
	Amount *expr.Expr
}

// question says what is kept of each row that passes, and what is reported of that.
type question struct{ Keep, Report *expr.Expr }

var (
	rowCount = question{search.Place, expr.Count.Of(search.Found)}
	total    = expr.Sum.Of(search.Found)
)

const (
	sentence grammar.Category[facts]    = "Sentence"
	demands  grammar.Category[demand]   = "Demand"
	asked    grammar.Category[question] = "Asked"
	// whichRow is the index among the rows that pass: 0 for the first, −1 for the last.
	whichRow grammar.Category[int64] = "WhichRow"
)

var words = grammar.Synonyms(map[string]string{
	"Sheet":   `[файл~ [с]] [электронн~] (таблиц~ | табличк~) [FileName] | файл~ [FileName] | FileName | экселе | excel`,
	"Numbers": `{цел~ | натуральн~ | неотрицательн~ | положительн~} (чисел | числ~)`,
	"Stands":  `содерж* | записан~ | наход* | дан~ | ThereIs`,
	"EachRow": `в каждой [ее] строке [котор~ | Sheet]`,
	"Rows": `[так~ | тех] (строк~ | строчек | (троек | четверок | пятерок | шестерок | семерок) [чисел])
		[[в | из] [этой | данной] Sheet]`,
	"Hold":    `[одновременно] (выполня* | выполнен~ | верн~ | истинн~ | справедлив~ | соблюда*) [одновременно]`,
	"Listed":  `[следующ~ | приведенн~ | указанн~ | перечисленн~ | нижеперечисленн~] [ниже] (услови~ | требовани~ | свойств~)`,
	"Good":    `подходящ~ | хорош~ | интересн~ | особ~ | особенн~ | красив~ | удачн~ | правильн~ | заметн~`,
	"OfWhich": `[содержащ~ числа] (для | в | у) [чисел | элементов | значений] котор~ | где | [таких] что`,
	"Fit":     `подход* | удовлетворя* [этим | этому | всем | обоим] услови~`,
})

// allOf demands each part of the captured test.
func allOf(p grammar.Parts) demand {
	return demand{Conditions: expr.And.Split(condition.Condition.Of(p, "test"))}
}

// itemsOf gives each part of the captured list.
func itemsOf(p grammar.Parts) []*expr.Expr {
	return expr.And.Split(expr.And.Join(condition.Items.Of(p, "parts")...))
}

var demandRules = demands.Rules([]grammar.Rule[demand]{{
	Pattern:  `OfWhich [одновременно] test:Demanded | удовлетворя* [следующему] условию [что] test:Condition | test:Having`,
	Build:    func(p grammar.Parts) (demand, error) { return allOf(p), nil },
	Examples: []string{"в которых все числа различны"},
}, {
	Pattern: `first:Having (OfWhich | и) test:Demanded | first:Having и test:Having`,
	Build: func(p grammar.Parts) (demand, error) {
		return demand{Conditions: append(expr.And.Split(condition.Having.Of(p, "first")), allOf(p).Conditions...)}, nil
	},
	Examples: []string{"без повторов, где сумма чётная"},
}, {
	Pattern: `([таких] [котор~] &(может | могут) | числа (которых | в которых)) test:Mutual`,
	Build: func(p grammar.Parts) (demand, error) {
		return demand{Conditions: expr.And.Split(condition.Mutual.Of(p, "test").Replace(condition.It, row))}, nil
	},
	Examples: []string{"которые могут быть сторонами треугольника"},
}, {
	Pattern:  `: test:Condition End`,
	Build:    func(p grammar.Parts) (demand, error) { return allOf(p), nil },
	Examples: []string{": сумма чётная"},
}, {
	Pattern: `(OfWhich Hold | [числа (которых | в которых) | котор~] [одновременно] удовлетворя*) [одновременно | сразу] [оба
		| обоим | все | всем] [Number] Listed
		[одновременно] parts:Items`,
	Build: func(p grammar.Parts) (demand, error) {
		return demand{Conditions: itemsOf(p)}, nil
	},
	Examples: []string{"для которых выполнены оба условия:\n– все числа различны;\n– сумма чётна"},
}, {
	Pattern: `(OfWhich Hold | [котор~] удовлетворя*) amount:Amount [из] [count:Number] Listed parts:Items`,
	Build: func(p grammar.Parts) (demand, error) {
		parts := condition.Items.Of(p, "parts")
		if len(parts) < 2 || p.Has("count") && p.Number("count") != int64(len(parts)) {
			return demand{}, grammar.ErrNoSense
		}
		return demand{parts, condition.Amount.Of(p, "amount")}, nil
	},
	Examples: []string{"для которых выполнено ровно одно из двух условий:\n– все числа различны;\n– сумма чётна"},
}, {
	Pattern: `OfWhich не Hold ни 1 из Listed parts:Items`,
	Build: func(p grammar.Parts) (demand, error) {
		return demand{condition.Items.Of(p, "parts"), expr.Eq.Of(condition.Counted, expr.Num(0))}, nil
	},
	Examples: []string{"где не выполнено ни одно из условий:\n– все числа различны;\n– сумма чётна"},
}})

// numberOf asks for the number of the first or the last row that passes.
func numberOf(which int64) question {
	return question{search.Place, map[int64]*expr.Op{0: expr.Min, -1: expr.Max}[which].Of(search.Found)}
}

var questions = grammar.Join(whichRow.Rules([]grammar.Rule[int64]{{
	Pattern:  `Rows с (наименьшим | минимальным) номером | (перв~ | сам~ верхн~) Rows`,
	Build:    grammar.Is[int64](0),
	Examples: []string{"строке таблицы с наименьшим номером"},
}, {
	Pattern:  `Rows с (наибольшим | максимальным) номером | (последн~ | сам~ нижн~) Rows`,
	Build:    grammar.Is[int64](-1),
	Examples: []string{"последней строки"},
}}), asked.Rules([]grammar.Rule[question]{{
	Pattern:  `(HowMany | какое количество | сколько [всего] [в Sheet | в ней | среди (них | заданных | данных) | ThereIs | существует]) Rows`,
	Build:    grammar.Is(rowCount),
	Examples: []string{"количество строк таблицы"},
}, {
	Pattern: `extreme:Extreme [порядковый] номер Rows`,
	Build: func(p grammar.Parts) (question, error) {
		return question{search.Place, condition.Extreme.Of(p, "extreme").Of(search.Found)}, nil
	},
	Examples: []string{"наибольший номер строки таблицы"},
}, {
	Pattern:  `[порядковый] номер which:WhichRow`,
	Build:    func(p grammar.Parts) (question, error) { return numberOf(p.Number("which")), nil },
	Examples: []string{"номер первой строки"},
}, {
	Pattern: `(extreme:Extreme | общую | суммарное) figure:Quantity (среди | по | для | в | во) [всех | всем] Rows`,
	Build: func(p grammar.Parts) (question, error) {
		figure := condition.Quantity.Of(p, "figure")
		if p.Has("extreme") {
			return question{figure, condition.Extreme.Of(p, "extreme").Of(search.Found)}, nil
		}
		if figure.Op != expr.Sum && figure.Op != expr.Count {
			return question{}, grammar.ErrNoSense
		}
		return question{figure, total}, nil
	},
	Examples: []string{"наибольшую сумму чисел среди строк", "общую сумму чисел во всех строках"},
}, {
	Pattern:  `сумму [порядковых] номеров [всех] Rows`,
	Build:    grammar.Is(question{search.Place, total}),
	Examples: []string{"сумму номеров всех строк"},
}, {
	Pattern: `figure:Quantity [в | для] which:WhichRow`,
	Build: func(p grammar.Parts) (question, error) {
		return question{condition.Quantity.Of(p, "figure"), expr.At.Of(search.Found, expr.Num(p.Number("which")))}, nil
	},
	Examples: []string{"сумму чисел в строке таблицы с наименьшим номером"},
}}))

var sentences = grammar.Join(condition.Source.Rules([]rule{{
	Pattern:  `[в | из] [всей] [эт~ | данн~ | каждой | найденной | такой] (строки | строке) [таблицы] | в ней`,
	Build:    grammar.Is(row),
	Examples: []string{"в этой строке"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `([откройте | в | дан~] Sheet [содержащ~ | Stands] EachRow [Stands] | EachRow Stands | каждая строка Sheet содержит)
		[по] [n:Number] Numbers | [откройте] Sheet (содержащ~ | содержит) [по] n:Number Numbers (EachRow | в строке)
		| (в строках [Sheet] [Stands] по | Opening в строке [по] | [в | дан~ | есть] Sheet [строки | Stands] по) n:Number Numbers
		[в строке | EachRow] Closing
		| [в Sheet] EachRow [Stands] [по] n:Number Numbers | Start [в | дан~ | есть | откройте] Sheet [с числами | [Stands] Numbers] Closing
		| каждая строка [Sheet] (содержит | состоит из) [по] n:Number Numbers | в Sheet n:Number (столбцов | столбца) [[с] Numbers]
		| [дан~ | в файле] Sheet из n:Number столбцов [с Numbers]`,
	Build: func(p grammar.Parts) (facts, error) { return facts{Width: p.Number("n")}, nil },
	Examples: []string{
		"Откройте файл электронной таблицы, содержащей в каждой строке семь натуральных чисел",
		"В каждой строке электронной таблицы записаны 5 целых чисел", "Таблица содержит по пять чисел в строке",
		"В строках таблицы по пять чисел", "Дана таблица из шести столбцов с целыми числами",
	},
}, {
	Pattern: `[Find | нужно | надо] asked:Asked test:Demand`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Asked: new(asked.Of(p, "asked")), Test: new(demands.Of(p, "test"))}, nil
	},
	Examples: []string{"Определите количество строк, в которых наибольшее число меньше суммы остальных"},
}, {
	// A retelling gives its conditions just before the question or just after it.
	Pattern: `Opening !EachRow !([InRow] [Stands] [по] Number Numbers Closing) [Listed] parts:Items [.]
		[Find | нужно | надо] asked:Asked [Fit] Closing
		| [Find | нужно | надо] asked:Asked (: | [Fit] [. | ?] Listed | если) parts:Items End`,
	Build: func(p grammar.Parts) (facts, error) {
		test := demand{Conditions: itemsOf(p)}
		return facts{Asked: new(asked.Of(p, "asked")), Test: &test}, nil
	},
	Examples:   []string{"нет повторов и сумма чётна. сколько таких строк", "нужно кол-во строк: все разные, сумма больше 9"},
	NearMisses: []string{"В каждой строке есть пять натуральных чисел. Сколько строк"},
}, {
	Pattern: `Find [в Sheet] which:WhichRow test:Demand (. (Write | Find) | и (Write | Find))
		(ее номер | номер (этой | найденной) строки | figure:Quantity) End`,
	Build: func(p grammar.Parts) (facts, error) {
		q := numberOf(p.Number("which"))
		if p.Has("figure") {
			q = question{condition.Quantity.Of(p, "figure"), expr.At.Of(search.Found, expr.Num(p.Number("which")))}
		}
		return facts{Asked: &q, Test: new(demands.Of(p, "test"))}, nil
	},
	Examples: []string{"Найдите последнюю строку, в которой нет повторов. В ответе запишите сумму чисел этой строки"},
}, {
	Pattern: `среди [всех] Rows test:Demand Find строку с extreme:Extreme figure:Quantity . Write (эту сумму | это (значение
		| произведение)) End`,
	Build: func(p grammar.Parts) (facts, error) {
		q := question{condition.Quantity.Of(p, "figure"), condition.Extreme.Of(p, "extreme").Of(search.Found)}
		return facts{Asked: &q, Test: new(demands.Of(p, "test"))}, nil
	},
	Examples: []string{"Среди строк, где нет повторов, найдите строку с наименьшей суммой. В ответе запишите эту сумму"},
}, {
	Pattern: `[нужно | надо] (посчита* | подсчита* | сосчита*) [Please] Rows test:Demand
		| (Find | отберите) [все] Rows test:Demand (. (Write | Find) | и [Find | Put]) (их (количество | число) | сколько их)`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Asked: &rowCount, Test: new(demands.Of(p, "test"))}, nil
	},
	Examples: []string{"Подсчитайте строки, в которых все числа различны"},
}, {
	Pattern:  `[Find] в скольких Rows test:Demanded`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Asked: &rowCount, Test: new(allOf(p))}, nil },
	Examples: []string{"В скольких строках все числа различны"},
}, {
	Pattern: `((назовем | будем (называть | считать)) строку [таблицы] Good | строка [таблицы] ((называется | считается) Good
		| [нам] подходит))
		если [для нее | в ней] (test:Demanded | Hold [все | оба] Listed parts:Items)`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Test: &demand{Conditions: append(allOf(p).Conditions, itemsOf(p)...)}}, nil
	},
	Examples: []string{"Назовём строку хорошей, если все числа различны"},
}, {
	Pattern:    `(Find HowMany | [Find] сколько [в Sheet]) (Good | &так~) Rows End | [Find] сколько Rows Fit End`,
	Build:      grammar.Is(facts{Asked: &rowCount}),
	Examples:   []string{"Сколько в таблице подходящих строк"},
	NearMisses: []string{"Сколько в таблице строк"},
}, {
	Pattern: `Write [только] [1] число (искомое количество [строк] | HowMany [таких] строк
		[удовлетворяющих [заданным | этим | всем] условиям | OfWhich Hold [все | оба] (эти | заданные | указанные) условия])`,
	Build: grammar.Is(facts{Asked: &rowCount}),
	Examples: []string{
		"В ответе запишите число – количество строк, удовлетворяющих заданным условиям",
		"В ответе укажите число – количество строк, в которых выполняются оба эти условия",
	},
}, {
	Pattern:  `(строки [таблицы] нумеруются | нумерация строк [таблицы] начинается) [начиная] с (1 | единицы) End`,
	Examples: []string{"Строки нумеруются с единицы"}, NearMisses: []string{"Строки нумеруются с нуля"},
}, {
	Pattern:  `Start Plea девятк~`,
	Examples: []string{"помогите с девяткой"},
}, {
	Pattern: `если test:Clause [то] [такая | эта] строка не (подходит | учитывается | рассматривается) End`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{More: []*expr.Expr{expr.Negation(condition.Clause.Of(p, "test"))}}, nil
	},
	Examples: []string{"Если чётных чисел нет, строка не подходит"},
}, {
	Pattern: `[при (вычислении | подсчете | нахождении) (средн~ [арифметическ~] [значени~] | сумм~ | произведени~) [повторяющихся чисел]]
		(каждое [повторяющееся] число | повторяющиеся числа) (учитыва* | берется | берутся) столько раз
		сколько [раз] (оно | они) встреча* [в строке]`,
	Examples: []string{"При вычислении средних значений каждое число учитывается столько раз, сколько оно встречается в строке"},
}, {
	Pattern:  `если (таких чисел | чисел с определенным признаком четности) нет [то] (считаем | считайте) [их] сумму равной 0`,
	Examples: []string{"Если таких чисел нет, считайте их сумму равной нулю"},
}}))
