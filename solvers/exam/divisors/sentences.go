package divisors

import (
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// facts is what a statement's sentences say.
type facts struct {
	// Conditions are on the number, its bounds among them.
	Conditions []*expr.Expr
	// Asks is set by the question, and Lists by the words on what to write down.
	Asks, Lists bool
	// First is how many numbers are wanted, if not all. They are taken from the top if Scan descends.
	First int64
	Scan  direction
	// Column goes beside each number. Rows are ordered by it if ByColumn is set.
	Column      *expr.Expr
	Order       direction
	ByColumn    bool
	Definitions []expr.Naming
	// ZeroFor has the letters that are 0 for a number with too few divisors.
	ZeroFor  []string
	Examples []example
}

type direction int

const (
	ascending direction = iota + 1
	descending
)

// example says that a tree has a value for a number.
type example struct {
	Number, Value int64
	Of            *expr.Expr
}

const (
	sentence grammar.Category[facts] = "Sentence"
	// numbers is «первые пять натуральных чисел, больших 100».
	numbers grammar.Category[facts] = "Numbers"
	// demand is what follows «числа,».
	demand  grammar.Category[facts]     = "Demand"
	order   grammar.Category[direction] = "Order"
	sorting grammar.Category[facts]     = "Sorting"
	column  grammar.Category[facts]     = "Column"
)

var words = grammar.Synonyms(map[string]string{
	"Whole":   `{цел~ | натуральн~ | положительн~} (числа | чисел) [n]`,
	"Their":   `соответствующ~ [(им | ему | этим числам | этому числу)] | найденн~`,
	"ForEach": `для каждого [из (них | чисел) | [найденного] числа] | для них`,
	"Beside": `(справа от | после | рядом с | напротив) кажд~ [из (них | чисел) | [найденного | найденным] числ~] | [во] %2 (столбце | колонке) [таблицы]
		| рядом [с ними] | справа [от них] | затем | через пробел | для каждого [из них | [найденного] числа] | &Their`,
	"InFirst": `в %1 (столбце | колонке) [таблицы]`,
	"Means":   `означает | обозначает | задает | заменяет | Dash [это]`,
	"Any":     `люб~ | произвольн~`,
	"Example": `например | пример [.]`,
	"List":    `Put | перечислите | выведите`,
})

func conditionsOf(e *expr.Expr) facts {
	return facts{Conditions: expr.And.Split(e.Replace(condition.It, number))}
}

var demands = grammar.Join(demand.Rules([]grammar.Rule[facts]{{
	Pattern: `test:Attribute [(причем | а | при этом | и при этом) more:Condition]`,
	Build: func(p grammar.Parts) (facts, error) {
		test := condition.Attribute.Of(p, "test")
		if test.Forms&russian.Plural == 0 {
			return facts{}, grammar.ErrNoSense
		}
		return conditionsOf(expr.And.Join(test.Test, tree(p, "more"))), nil
	},
	Examples: []string{"кратные 7, причём сумма цифр каждого числа равна 20"},
}, {
	Pattern: `для которых [одновременно] (выполня* | выполнен~) [одновременно] [все | оба] [следующие] условия
		[ItemMark] (part:Condition | part:Predicate) {(; | . | Line) [ItemMark] (part:Condition | part:Predicate)}`,
	Build: func(p grammar.Parts) (facts, error) {
		return conditionsOf(expr.And.Join(condition.Condition.All(p, "part")...)), nil
	},
	Examples: []string{"для которых выполняются все условия: 1) являются палиндромами; 2) количество делителей больше 30"},
}, {
	Pattern: `что low:Quantity from:(≤ | <) n to:(≤ | <) high:Quantity [(а | и) more:Condition]`,
	Build: func(p grammar.Parts) (facts, error) {
		from := map[string]*expr.Op{"≤": expr.Ge, "<": expr.Gt}[p.Text("from")].Of(number, tree(p, "low"))
		to := map[string]*expr.Op{"≤": expr.Le, "<": expr.Lt}[p.Text("to")].Of(number, tree(p, "high"))
		return conditionsOf(expr.And.Join(from, to, tree(p, "more"))), nil
	},
	Examples: []string{"что 100 ≤ N ≤ 200, а сумма цифр чётна"},
}}), order.Rules([]grammar.Rule[direction]{
	{Pattern: `в порядке возрастания | по возрастанию`, Build: grammar.Is(ascending), Examples: []string{"по возрастанию"}},
	{Pattern: `в порядке убывания | по убыванию`, Build: grammar.Is(descending), Examples: []string{"в порядке убывания"}},
}), numbers.Rules([]grammar.Rule[facts]{{
	Pattern:  `[все] [такие | эти | найденные] [найденные] Whole | все такие`,
	Examples: []string{"все натуральные числа"},
}, {
	Pattern:  `(перв~ n:Number | n:Number перв~) [таких | найденных] Whole`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{First: p.Number("n")}, nil },
	Examples: []string{"первые пять найденных чисел"},
}, {
	Pattern: `(extreme:Extreme n:Number | n:Number extreme:Extreme) [таких] Whole`,
	Build: func(p grammar.Parts) (facts, error) {
		scan := map[*expr.Op]direction{expr.Min: ascending, expr.Max: descending}[condition.Extreme.Of(p, "extreme")]
		return facts{First: p.Number("n"), Scan: scan}, nil
	},
	Examples: []string{"5 наибольших чисел"},
}}), sorting.Rules([]grammar.Rule[facts]{{
	Pattern:  `order:Order [[найденных | этих | самих] чисел]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Order: order.Of(p, "order")}, nil },
	Examples: []string{"в порядке возрастания найденных чисел"},
}, {
	Pattern: `order:Order by:Quantity [а при (одинаков~ | равн~) (by:Quantity | значениях) по возрастанию [самого числа | чисел]]`,
	Build: func(p grammar.Parts) (facts, error) {
		keys := condition.Quantity.All(p, "by")
		if keys[0].Equals(number) || !keys[0].Equals(keys[len(keys)-1]) {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Order: order.Of(p, "order"), ByColumn: true, Column: keys[0]}, nil
	},
	Examples: []string{"в порядке возрастания значений M"},
}}), column.Rules([]grammar.Rule[facts]{{
	Pattern: `[а [также] | и] Beside [List] [ForEach] [n:Number &Their] [Their] of:Quantity [ForEach]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Column: tree(p, "of"), First: p.Number("n")}, nil
	},
	Examples: []string{"а во втором столбце – соответствующие им значения M", "справа от каждого числа укажите сумму его цифр"},
}, {
	Pattern:  `[а | и] Beside [List] [Their] (простые числа основания степеней | основание степени)`,
	Build:    grammar.Is(facts{Column: expr.Min.Of(factors)}),
	Examples: []string{"справа от каждого — основание степени"},
}}))

func asking(p grammar.Parts) (facts, error) {
	return grammar.Merge(append(sentence.All(p, "part"), facts{Asks: true})...)
}

var sentences = sentence.Rules([]grammar.Rule[facts]{{
	Pattern:  `[среди [всех] Whole part:Demand] Find part:Numbers part:Demand [и part:Demand]`,
	Build:    asking,
	Examples: []string{"Среди натуральных чисел, меньших 10^7, найдите все числа, кратные 91 и соответствующие маске 7*3?"},
}, {
	Pattern: `(напишите | составьте) программу которая
		(перебирает Whole part:Demand [order:Order] и (ищет | находит | отбирает) (среди | из) них | (ищет | находит) [среди Whole part:Demand])
		(такие | те | [все] Whole | (такие | те) числа) part:Demand`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(append(sentence.All(p, "part"), facts{Asks: true, Scan: order.Of(p, "order")})...)
	},
	Examples: []string{"Напишите программу, которая перебирает целые числа, большие 500, в порядке возрастания и ищет среди них такие, у которых 6 делителей"},
}, {
	Pattern: `Start при этом subject:Quantity должн~ быть test:Predicate | Start при этом whole:Condition`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("whole") {
			return conditionsOf(tree(p, "whole")), nil
		}
		e, err := condition.Apply(tree(p, "test"), tree(p, "subject"))
		if err != nil {
			return facts{}, err
		}
		return conditionsOf(e), nil
	},
	Examples: []string{"При этом количество делителей числа должно быть кратно 9"},
}, {
	Pattern: `([в (ответе | ответ | качестве ответа)] [InFirst] List [в (ответе | ответ | таблицу)] [InFirst] [part:Sorting] part:Numbers
		| (найденные | эти) числа List [в (ответе | ответ)]) [part:Sorting] [part:Column [part:Sorting]]`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(append(sentence.All(p, "part"), facts{Lists: true})...)
	},
	Examples: []string{"В ответе запишите в первом столбце таблицы первые пять найденных чисел по возрастанию, а во втором столбце – значения M"},
}, {
	Pattern:  `Start part:Column`,
	Build:    sentence.From("part"),
	Examples: []string{"Рядом с каждым числом запишите наибольший простой делитель"},
}, {
	Pattern:  `((отсортируйте | упорядочите | расположите) (числа | строки) | строки (выводятся | записываются | выводите | запишите)) part:Sorting`,
	Build:    sentence.Merged("part"),
	Examples: []string{"Строки выводятся в порядке возрастания найденных чисел"},
}, {
	Pattern:  `количество строк в таблице [для ответа] избыточно`,
	Examples: []string{"Количество строк в таблице для ответа избыточно"},
}, {
	Pattern: `((пусть | назовем) name:Name [это | равн~] | обозначим [через | за] name:Name | Start name:Name (Dash [это] | это)) value:Quantity`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Definitions: []expr.Naming{{Name: letter.Of(p, "name"), Expr: tree(p, "value")}}}, nil
	},
	Examples: []string{"Пусть M – сумма наименьшего и наибольшего делителей числа, не считая единицы и самого числа"},
}, {
	Pattern: `если ((таких делителей | такого делителя) [у числа [n]] нет | у числа [n] (нет (таких делителей | такого делителя) | меньше 2 таких делителей))
		[то] [считаем | считайте | будем считать] [что] [значение] name:Name [считается | принимается | считают] (равн~ | =) 0`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{ZeroFor: []string{letter.Of(p, "name")}}, nil },
	Examples: []string{"Если таких делителей у числа нет, то считаем значение M равным нулю"},
}, {
	Pattern: `Example для (числа | n =) n:Number [имеем | получаем | получим] [значение] of:Quantity (= | равно)
		terms:Number {+ terms:Number | (- | Dash) less:Number} [= total:Number]`,
	Build:      valueExample,
	Examples:   []string{"Например, для числа 15 имеем M = 3 + 5 = 8", "Пример. Для числа 15: F = 5 – 3 = 2"},
	NearMisses: []string{"Например, для числа 15 M = 3 + 5 = 9"},
}, {
	Pattern: `Example (маске | под маску) mask:Mask (соответству* | удовлетворя* | подход*) (числа | число) n:Number {[и] n:Number}`,
	Build: func(p grammar.Parts) (facts, error) {
		var made facts
		for _, n := range p.Numbers("n") {
			made.Examples = append(made.Examples, example{n, 1, writtenMask.Of(p, "mask").test(number)})
		}
		return made, nil
	},
	Examples: []string{"Например, маске 7*1 соответствуют числа 71 и 7001"},
}, {
	Pattern: `(назовем маской числа | маской числа (называется | назовем | называют) | маска числа [Dash] [это]) последовательность цифр
		в которой [также] могут [также] (встречаться | встретиться) [следующие | специальные] символы [? и ['*']]`,
	Examples: []string{"Назовём маской числа последовательность цифр, в которой могут встречаться символы"},
}, {
	Pattern:  `[ItemMark] [символ | знак] ? Means [ровно] (1 [Any] | Any 1) цифр~`,
	Examples: []string{"символ «?» означает одну любую цифру"},
}, {
	Pattern: `[ItemMark] [а] ((символ | знак) ['*'] | '*') Means Any [в том числе [и] пуст~] последовательность цифр [Any длины]
		[(в том числе | возможно) (['*'] может задавать и пустую последовательность | [и] пуст~)]`,
	Build: func(p grammar.Parts) (facts, error) {
		if !strings.ContainsAny(p.Raw(""), "*∗") {
			return facts{}, grammar.ErrNoSense
		}
		return facts{}, nil
	},
	Examples: []string{"символ «*» означает любую последовательность цифр любой длины, в том числе пустую"},
}})

func valueExample(p grammar.Parts) (facts, error) {
	var sum int64
	for _, term := range p.Numbers("terms") {
		sum += term
	}
	for _, term := range p.Numbers("less") {
		sum -= term
	}
	if p.Has("total") && p.Number("total") != sum {
		return facts{}, grammar.ErrNoSense
	}
	return facts{Examples: []example{{p.Number("n"), sum, tree(p, "of")}}}, nil
}
