package divisors

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// output reads what is to be written down.
var output = grammar.Join(outputWords, sortings, columns, listings)

var outputWords = grammar.Synonyms(map[string]string{
	"Their":   `соответствующ~ [(им | ему | этим числам | этому числу)] | найденн~ | полученн~`,
	"EachOne": `кажд~ [из (них | [этих | найденных] чисел) | [так~] [найденн~] числ~]`,
	"ForEach": `[для] EachOne | для них`,
	"Cell":    `столбце | колонке | столбец | колонку`,
	"Beside": `(справа от | после | рядом с | напротив) (EachOne | него | них | ним | ними) | [во] %2 [Cell] [таблицы] | в соседнем Cell
		| рядом | справа | затем | далее | через пробел | для EachOne | &Their`,
	"Where": `в (ответе | ответ | качестве ответа | таблицу | таблице) | в %1 Cell [таблицы] | на экран~
		| в отдельной строке | с новой строки | через пробел | в столбик`,
	"List": `Put | перечислите | выведите | вывести | выпишите | занесите | выводится | выводятся | записывается | записываются
		| программа должна (вывести | напечатать)`,
	"Lists": `{Where} List {Where}`,
})

var sortings = sorting.Rules([]grammar.Rule[facts]{{
	Pattern:  `order:Order [[найденных | этих | самих | соответствующих [им]] чисел [n]]`,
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
}})

var columns = column.Rules([]grammar.Rule[facts]{{
	Pattern: `[а [также] | и] Beside [Beside] [List] [ForEach] [n:Number &Their] [Their] of:Quantity [ForEach]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Column: tree(p, "of"), First: p.Number("n")}, nil
	},
	Examples: []string{"а во втором столбце – соответствующие им значения M", "справа от каждого числа укажите сумму его цифр"},
}, {
	// «Соответствующий наименьший делитель» may be one of those that the question is about.
	Pattern: `[а [также] | и] Beside [Beside] [List] [ForEach] Their of:Quantity [ForEach]`,
	Build: func(p grammar.Parts) (facts, error) {
		if list := divisorsIn(tree(p, "of")); list != nil && list.Equals(expr.Divisors.Of(number)) {
			return facts{Column: tree(p, "of").Replace(list, mentioned)}, nil
		}
		return facts{}, grammar.ErrNoSense
	},
	Examples: []string{"а рядом – соответствующий наименьший делитель"}, NearMisses: []string{"а рядом – соответствующее значение M"},
}, {
	Pattern:  `[а | и] Beside [List] [Their] (простые числа основания степеней | основание степени)`,
	Build:    grammar.Is(facts{Column: expr.Min.Of(factors)}),
	Examples: []string{"справа от каждого — основание степени"},
}, {
	Pattern:  `[а | и] Beside [List] [ForEach] [Their] (частн~ [от деления] | результат~ деления) &(End | Order)`,
	Build:    grammar.Is(facts{Column: thatQuotient}),
	Examples: []string{"справа от каждого — частное"},
}, {
	Pattern:  `[а | и] Beside [List] [ForEach] Their сумм~ &(End | Order)`,
	Build:    grammar.Is(facts{Column: thatSum}),
	Examples: []string{"и соответствующие им суммы"},
}})

func listing(p grammar.Parts) (facts, error) {
	return grammar.Merge(append(sentence.All(p, "part"), facts{Lists: true})...)
}

// divisorRows asks for a row of divisors in place of each number.
func divisorRows(p grammar.Parts) (facts, error) {
	list, err := condition.PluralOf(p, "list")
	if err != nil {
		return facts{}, err
	}
	if p.Has("n") && list.Equals(expr.Divisors.Of(number)) {
		list = mentioned // «эти два делителя»
	}
	if p.Has("cells") && p.Number("cells") != p.Number("n") || order.Of(p, "order") == descending ||
		!list.Equals(mentioned) && !isDivisorList(list) {
		return facts{}, grammar.ErrNoSense
	}
	return facts{Column: list, Alone: true, ByProduct: p.Has("product"), Width: p.Number("n")}, nil
}

var listings = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(Lists [part:Sorting] (part:Numbers [Fitting] | их)
		| {Where} (найденные | эти | полученные) числа Lists) {Where} [part:Sorting] [part:Column [part:Sorting]]`,
	Build:    listing,
	Examples: []string{"В ответе запишите в первом столбце таблицы первые пять найденных чисел по возрастанию, а во втором столбце – значения M"},
}, {
	Pattern: `[формат вывода] {Where} для (EachOne | каждого из n:Number {таких | найденных} чисел | &перв~ part:Numbers)
		{Where} [сначала] Lists [сначала] (само | это) число (part:Column | и !Their of:Quantity)
		| Lists [part:Sorting] part:Numbers [part:Sorting] и &(их | его | значени~) of:Quantity [ForEach]`,
	Build: func(p grammar.Parts) (facts, error) {
		own := facts{Lists: true, First: p.Number("n"), Column: tree(p, "of")}
		return grammar.Merge(append(sentence.All(p, "part"), own)...)
	},
	Examples: []string{"Для каждого из трёх найденных чисел выведите само число, затем – значение F", "Запишите эти числа и их суммы цифр"},
}, {
	Pattern:  `Start {Where} part:Column [part:Sorting]`,
	Build:    sentence.Merged("part"),
	Examples: []string{"Рядом с каждым числом запишите наибольший простой делитель"},
}, {
	Pattern: `Lists (для EachOne только | [только] Their &(значения Name)) of:Quantity [order:Order [[соответствующих [им]] numbers:чисел [n]]]`,
	Build: func(p grammar.Parts) (facts, error) {
		byColumn := p.Has("order") && !p.Has("numbers")
		return facts{Column: tree(p, "of"), Alone: true, Order: order.Of(p, "order"), ByColumn: byColumn}, nil
	},
	Examples: []string{"В ответе запишите найденные значения M в порядке возрастания соответствующих им чисел"},
}, {
	Pattern: `{Where} (для EachOne Lists | Lists для EachOne | Lists &(эти Number делител~ для)) [только] [&(эти Number) эти n:Number] list:Things
		[для EachOne] {Where | в [cells:Number] соседних (столбца | столбцах | столбцов)}
		[order:Order [product:произведения этих [2] делителей]]`,
	Build:    divisorRows,
	Examples: []string{"Для каждого найденного числа запишите эти три делителя по возрастанию"},
}, {
	Pattern: `((отсортируйте | упорядочите | упорядочьте | расположите) (числа | строки | их)
		| (строки [таблицы] | числа) (выводятся | записываются | выводите | запишите | должны (идти | следовать | быть упорядочены))) part:Sorting`,
	Build:    sentence.Merged("part"),
	Examples: []string{"Строки выводятся в порядке возрастания найденных чисел"},
}, {
	Pattern: `количество строк в таблице [для ответа] избыточно
		| делители в [каждой] строке [таблицы] [также] должны (следовать | идти) (в порядке возрастания | по возрастанию)`,
	Examples: []string{"Количество строк в таблице для ответа избыточно"},
}})
