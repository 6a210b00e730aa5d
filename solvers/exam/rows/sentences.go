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
}

// demand is a list of conditions, and how many of them must hold.
type demand struct {
	Conditions []*expr.Expr
	// Amount is a test of condition.Counted, or nil for all.
	Amount *expr.Expr
}

// question says what is kept of each row that passes, and what is reported of that.
type question struct{ Keep, Report *expr.Expr }

var rowCount = question{search.Place, expr.Count.Of(search.Found)}

const (
	sentence grammar.Category[facts]    = "Sentence"
	demands  grammar.Category[demand]   = "Demand"
	asked    grammar.Category[question] = "Asked"
	// whichRow is the index among the rows that pass: 0 for the first, −1 for the last.
	whichRow grammar.Category[int64] = "WhichRow"
)

var words = grammar.Synonyms(map[string]string{
	"Sheet":   `[файл~] [электронн~] таблиц~ [FileName] | файл~ [FileName]`,
	"Numbers": `{цел~ | натуральн~ | неотрицательн~ | положительн~} (чисел | числ~)`,
	"Stands":  `содерж* | записан~ | наход* | дан~ | ThereIs`,
	"EachRow": `в каждой [ее] строке [котор~ | Sheet]`,
	"Rows":    `(строк~ | четверок | пятерок | шестерок) [[в] [этой | данной] Sheet]`,
	"Hold":    `[одновременно] (выполня* | выполнен~ | верн~) [одновременно]`,
	"Listed":  `[следующ~ | приведенн~ | указанн~ | перечисленн~] [ниже] (услови~ | требовани~)`,
	"Good":    `подходящ~ | хорош~ | интересн~`,
	"OfWhich": `[содержащ~ числа] (для | в | у) [чисел] котор~ | где`,
})

// allOf demands each part of the captured test.
func allOf(p grammar.Parts) demand {
	return demand{Conditions: expr.And.Split(condition.Condition.Of(p, "test"))}
}

var demandRules = demands.Rules([]grammar.Rule[demand]{{
	Pattern:  `OfWhich test:Condition | удовлетворя* условию что test:Condition`,
	Build:    func(p grammar.Parts) (demand, error) { return allOf(p), nil },
	Examples: []string{"в которых все числа различны"},
}, {
	Pattern: `(OfWhich Hold | [числа которых] удовлетворя*) [одновременно | сразу] [оба | обоим | все | всем] [Number] Listed
		[одновременно] parts:Items`,
	Build: func(p grammar.Parts) (demand, error) {
		return demand{Conditions: expr.And.Split(expr.And.Join(condition.Items.Of(p, "parts")...))}, nil
	},
	Examples: []string{"для которых выполнены оба условия:\n– все числа различны;\n– сумма чётна"},
}, {
	Pattern: `OfWhich Hold amount:Amount [из] [count:Number] Listed parts:Items`,
	Build: func(p grammar.Parts) (demand, error) {
		parts := condition.Items.Of(p, "parts")
		if len(parts) < 2 || p.Has("count") && p.Number("count") != int64(len(parts)) {
			return demand{}, grammar.ErrNoSense
		}
		return demand{parts, condition.Amount.Of(p, "amount")}, nil
	},
	Examples: []string{"для которых выполнено ровно одно из двух условий:\n– все числа различны;\n– сумма чётна"},
}})

var questions = grammar.Join(whichRow.Rules([]grammar.Rule[int64]{{
	Pattern:  `Rows с (наименьшим | минимальным) номером | (перв~ | сам~ верхн~) Rows`,
	Build:    grammar.Is[int64](0),
	Examples: []string{"строке таблицы с наименьшим номером"},
}, {
	Pattern:  `Rows с (наибольшим | максимальным) номером | (последн~ | сам~ нижн~) Rows`,
	Build:    grammar.Is[int64](-1),
	Examples: []string{"последней строки"},
}}), asked.Rules([]grammar.Rule[question]{{
	Pattern:  `(HowMany | какое количество | сколько [в таблице | ThereIs | существует]) Rows`,
	Build:    grammar.Is(rowCount),
	Examples: []string{"количество строк таблицы"},
}, {
	Pattern: `extreme:Extreme номер Rows`,
	Build: func(p grammar.Parts) (question, error) {
		return question{search.Place, condition.Extreme.Of(p, "extreme").Of(search.Found)}, nil
	},
	Examples: []string{"наибольший номер строки таблицы"},
}, {
	Pattern: `номер which:WhichRow`,
	Build: func(p grammar.Parts) (question, error) {
		return question{search.Place, map[int64]*expr.Op{0: expr.Min, -1: expr.Max}[p.Number("which")].Of(search.Found)}, nil
	},
	Examples: []string{"номер первой строки"},
}, {
	Pattern:  `сумму номеров [всех] Rows`,
	Build:    grammar.Is(question{search.Place, expr.Sum.Of(search.Found)}),
	Examples: []string{"сумму номеров всех строк"},
}, {
	Pattern: `figure:Quantity [в | для] which:WhichRow`,
	Build: func(p grammar.Parts) (question, error) {
		return question{condition.Quantity.Of(p, "figure"), expr.At.Of(search.Found, expr.Num(p.Number("which")))}, nil
	},
	Examples: []string{"сумму чисел в строке таблицы с наименьшим номером"},
}}))

var sentences = grammar.Join(condition.Source.Rules([]rule{{
	Pattern:  `[в | из] [эт~ | данн~ | каждой] строк~ | в ней`,
	Build:    grammar.Is(row),
	Examples: []string{"в этой строке"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `([откройте | в | дан~] Sheet [содержащ~ | Stands] EachRow [Stands] | EachRow Stands | каждая строка Sheet содержит)
		[по] [n:Number] Numbers | [откройте] Sheet (содержащ~ | содержит) [по] n:Number Numbers (EachRow | в строке)
		| (в строках Sheet [Stands] по | Start в строке | Sheet по) n:Number Numbers (End | &,)
		| [дан~] Sheet из n:Number столбцов [с Numbers]`,
	Build: func(p grammar.Parts) (facts, error) { return facts{Width: p.Number("n")}, nil },
	Examples: []string{
		"Откройте файл электронной таблицы, содержащей в каждой строке семь натуральных чисел",
		"В каждой строке электронной таблицы записаны 5 целых чисел", "Таблица содержит по пять чисел в строке",
		"В строках таблицы по пять чисел", "Дана таблица из шести столбцов с целыми числами",
	},
}, {
	Pattern: `[Find] asked:Asked test:Demand`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Asked: new(asked.Of(p, "asked")), Test: new(demands.Of(p, "test"))}, nil
	},
	Examples: []string{"Определите количество строк, в которых наибольшее число меньше суммы остальных"},
}, {
	Pattern: `(посчита* | подсчита* | сосчита*) Rows test:Demand`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Asked: &rowCount, Test: new(demands.Of(p, "test"))}, nil
	},
	Examples: []string{"Подсчитайте строки, в которых все числа различны"},
}, {
	Pattern:  `[Find] в скольких Rows test:Condition`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Asked: &rowCount, Test: new(allOf(p))}, nil },
	Examples: []string{"В скольких строках все числа различны"},
}, {
	Pattern:  `((назовем | будем (называть | считать)) строку Good | строка (называется | считается) Good) если test:Condition`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Test: new(allOf(p))}, nil },
	Examples: []string{"Назовём строку хорошей, если все числа различны"},
}, {
	Pattern:    `(Find HowMany | [Find] сколько [в таблице]) Good Rows End`,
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
	Pattern: `при вычислении (средн~ [арифметическ~] [значени~] | сумм~) каждое число (учитывается | берется) столько раз
		сколько [раз] оно встречается в строке`,
	Examples: []string{"При вычислении средних значений каждое число учитывается столько раз, сколько оно встречается в строке"},
}, {
	Pattern:  `если (таких чисел | чисел с определенным признаком четности) нет [то] (считаем | считайте) [их] сумму равной 0`,
	Examples: []string{"Если таких чисел нет, считайте их сумму равной нулю"},
}}))
