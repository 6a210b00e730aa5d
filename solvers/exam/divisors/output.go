package divisors

import (
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// The words on what to write down are made of these parts.
const (
	sorting grammar.Category[facts] = "Sorting"
	// aside may stand anywhere among them: «в ответе», «запишите», «по возрастанию».
	aside grammar.Category[facts] = "Aside"
	// listed is the numbers that are written, and cell what is written of each.
	listed grammar.Category[facts] = "Listed"
	cell   grammar.Category[facts] = "Cell"
	// column is a cell with its place: «а справа от каждого — частное».
	column grammar.Category[facts] = "Column"
)

var output = grammar.Join(outputWords, sortings, asides, listeds, cells, columns, listings)

var outputWords = grammar.Synonyms(map[string]string{
	"Their": `(соответствующ~ | отвечающ~) [им | ему | [кажд~] (этим числам | этому числу | числу) | каждому [из них]]
		| найденн~ | полученн~`,
	"EachOne":    `кажд~ [из (них | {эт~ | так~ | найденн~} чисел) | {так~ | найденн~ | подходящ~} числ~ [n]]`,
	"ForEach":    `[для] EachOne | для (них | него | этих чисел | этого числа)`,
	"ColumnWord": `(столбце | колонке | столбец | колонку | графе) [таблицы | ответа]`,
	"Beside": `(справа от | после | рядом с | напротив | следом за | вслед за) (EachOne | него | них | ним | ними | числ~)
		| [во] %2 [ColumnWord] | в (соседн~ | прав~) ColumnWord | рядом | справа | затем | потом | далее | через пробел`,
	"Where": `в (ответе | ответ | качестве ответа | таблицу | таблице) [для ответа] | в (%1 | лев~) ColumnWord | на экран~ | слева
		| [кажд~ [число | пару]] (в отдельной строке | на отдельной строке | с новой строки) | через пробел | в столбик | построчно
		| InDecimal | сначала`,
	"List": `Put | [необходимо | нужно | надо | следует | требуется | программа должна]
		(перечислите | перечислить | выведите | выведи | вывести | выводить | выпишите | выписать | занесите | внесите | напечатайте
		| напечатать | привести | записывайте | выводите) | выводится | выводятся | записывается | записываются | указывается
		| программа (выводит | печатает) | формат (вывода | ответа)`,
	"Arrange": `отсортируйте | упорядочите | упорядочьте | расположите | отсортировать | упорядочить | расположить
		| [должны быть] (отсортирован~ | упорядочен~ | расположен~) | должны (идти | следовать) | располагаются | сортируются
		| отсортировав | упорядочив | расположив`,
})

var sortings = sorting.Rules([]grammar.Rule[facts]{{
	Pattern:  `order:Order [[найденных | этих | самих | исходных | соответствующих [им]] чисел [n] | n | первого столбца]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Order: order.Of(p, "order")}, nil },
	Examples: []string{"в порядке возрастания найденных чисел"},
}, {
	Pattern: `order:Order by:Quantity [[а] при (одинаков~ | равн~ | равенстве | совпадении) (by:Quantity | значени~)
		(по возрастанию | в порядке возрастания) [самого числа | [самих] чисел]]`,
	Build: func(p grammar.Parts) (facts, error) {
		keys := condition.Quantity.All(p, "by")
		if keys[0].Equals(number) || !keys[0].Equals(keys[len(keys)-1]) {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Order: order.Of(p, "order"), ByColumn: true, Column: keys[0]}, nil
	},
	Examples: []string{"в порядке возрастания значений M"},
}})

var asides = aside.Rules([]grammar.Rule[facts]{{
	Pattern: `Where | List`, Examples: []string{"в первом столбце таблицы", "нужно вывести"}, NearMisses: []string{"во втором столбце"},
}, {
	Pattern: `[Arrange [их | строки]] part:Sorting`, Build: sorting.From("part"), Examples: []string{"упорядочив их по возрастанию"},
}, {
	Pattern:  `'(' place:Ordinal place:Ordinal {place:Ordinal} [AndSoOn] {. | …} ')'`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Places: p.Numbers("place")}, nil },
	Examples: []string{"(1-е, 11-е, 21-е и т. д.)"},
}})

var listeds = listed.Rules([]grammar.Rule[facts]{{
	Pattern:  `part:Numbers [Fitting] | их | кажд~ {так~ | найденн~} число`,
	Build:    numbers.From("part"),
	Examples: []string{"пять наименьших чисел, удовлетворяющих условию"},
}, {
	Pattern: `для (EachOne | каждого из &(Number | перв~) part:Numbers | &перв~ part:Numbers) {Where | List}
		(само | это | найденное) [найденное] число`,
	Build:    numbers.From("part"),
	Examples: []string{"для каждого из трёх найденных чисел сначала выводится само число"},
}, {
	Pattern:  `каждое every:Ordinal [найденное] (число | из [найденных] чисел) (считая (от | с) | начиная с) %1`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Every: p.Number("every")}, nil },
	Examples: []string{"каждое 10-е число, начиная с первого"}, NearMisses: []string{"каждое 10-е число"},
}})

var cells = cell.Rules([]grammar.Rule[facts]{{
	Pattern:  `[n:Number &Their] [Their] of:Quantity`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Column: tree(p, "of"), Count: p.Number("n")}, nil },
	Examples: []string{"соответствующие им значения M", "сумму его цифр"},
}, {
	// «Соответствующий наименьший делитель» may be one of those that the question is about.
	Pattern: `Their of:Quantity`,
	Build: func(p grammar.Parts) (facts, error) {
		if list := divisorsIn(tree(p, "of")); list != nil && list.Equals(expr.Divisors.Of(number)) {
			return facts{Column: tree(p, "of").Replace(list, mentioned)}, nil
		}
		return facts{}, grammar.ErrNoSense
	},
	Examples: []string{"соответствующий наименьший делитель"}, NearMisses: []string{"соответствующее значение M"},
}, {
	Pattern:  `[Their] ([прост~ числ~] основани~ (степени | степеней))`,
	Build:    grammar.Is(facts{Column: expr.Min.Of(factors)}),
	Examples: []string{"основание степени"},
}, {
	Pattern:  `[Their] (частн~ [от [их | его] деления] | результат~ [их | его] деления) &(End | Order)`,
	Build:    grammar.Is(facts{Column: thatQuotient}),
	Examples: []string{"частное"},
}, {
	Pattern:  `Their сумм~ &(End | Order)`,
	Build:    grammar.Is(facts{Column: thatSum}),
	Examples: []string{"соответствующие им суммы"},
}, {
	Pattern:  `[Their] [значени~] (упомянут~ | указанн~ | эт~ | Their) делител~ &(End | Order)`,
	Build:    grammar.Is(facts{Column: thatDivisor}),
	Examples: []string{"значения упомянутых делителей"},
}})

var columns = column.Rules([]grammar.Rule[facts]{{
	Pattern: `[а [также] | и] ([List] (place:Beside | для EachOne) {place:Beside | List | ForEach | в ответе}
		| [List] &Their) part:Cell [ForEach]
		| (и | а также | вместе с) part:Cell [ForEach]
		| (и | а [также]) [List] part:Cell [ForEach] (справа [от EachOne] | во %2 ColumnWord)`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(cell.Of(p, "part"), facts{NeedsList: !p.Has("place")})
	},
	Examples: []string{
		"а во втором столбце – соответствующие им значения M", "справа от каждого числа укажите сумму его цифр",
		"и их суммы цифр", "а значения M – во втором столбце",
	},
}})

var listing = sentence.With("part", facts{Lists: true})

// divisorRows asks for a row of divisors in place of each number.
func divisorRows(p grammar.Parts) (facts, error) {
	list, err := condition.PluralOf(p, "list")
	if err != nil {
		return facts{}, err
	}
	if (p.Has("n") || p.Has("these")) && list.Equals(expr.Divisors.Of(number)) {
		list = mentioned // «эти два делителя»
	}
	if p.Has("cells") && p.Number("cells") != p.Number("n") || order.Of(p, "order") == descending ||
		!list.Equals(mentioned) && !isDivisorList(list) {
		return facts{}, grammar.ErrNoSense
	}
	return facts{Column: list, Alone: true, ByProduct: p.Has("product"), Width: p.Number("n")}, nil
}

var listings = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(part:Aside {part:Aside} part:Listed | Start !(Number | все | их) part:Listed &(Aside | Column))
		{part:Aside} [part:Column {part:Aside}] End`,
	Build: listing,
	Examples: []string{
		"В ответе запишите в первом столбце таблицы первые пять найденных чисел по возрастанию, а во втором столбце – значения M",
		"Для каждого из трёх найденных чисел выведите само число, затем – значение F", "Запишите эти числа и их суммы цифр",
		"Найденные числа выведите по убыванию",
	},
}, {
	Pattern: `Start {Where} part:Column [part:Sorting] End`,
	Build: func(p grammar.Parts) (facts, error) {
		said, err := grammar.Merge(sentence.All(p, "part")...)
		// «Для каждого числа укажите…» may ask for the numbers too, unless it is all that goes «в ответ».
		if text := p.Text(""); strings.HasPrefix(text, "для кажд") && !strings.Contains(text, "в ответ") {
			said.NeedsList = false
		}
		return said, err
	},
	Examples: []string{"Рядом с каждым числом запишите наибольший простой делитель"},
}, {
	Pattern: `Start {Where | List} (для EachOne {Where | List} [только] | [только] &(Their значения Name)) part:Cell
		[order:Order [[соответствующих [им]] numbers:чисел [n]]] End`,
	Build: func(p grammar.Parts) (facts, error) {
		own := facts{Alone: true, Order: order.Of(p, "order"), ByColumn: p.Has("order") && !p.Has("numbers")}
		return grammar.Merge(cell.Of(p, "part"), own)
	},
	Examples: []string{
		"В ответе запишите найденные значения M в порядке возрастания соответствующих им чисел",
		"Для каждого найденного числа запишите в ответе его наибольший простой делитель",
	},
}, {
	Pattern: `{Where | List} (для EachOne {Where | List} | &(эти [Number] делител~ для)) [только] [these:эти [n:Number]] list:Things
		[для EachOne] {Where | в [cells:Number] соседних (столбца | столбцах | столбцов)}
		[order:Order [product:произведения этих [2] делителей]] End`,
	Build:    divisorRows,
	Examples: []string{"Для каждого найденного числа запишите эти три делителя по возрастанию"},
}, {
	Pattern: `((Arrange | List) строки | Arrange ([найденные] числа | их) | строки [таблицы | в таблице | ответа] (Arrange | List)
		| числа Arrange) part:Sorting`,
	Build:    sentence.Merged("part"),
	Examples: []string{"Строки выводятся в порядке возрастания найденных чисел"},
}, {
	// Where the numbers are not written, «ответы» may go in their order or in their own.
	Pattern:  `(ответы | результаты) (Arrange | List) order:Order`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Order: order.Of(p, "order")}, nil },
	Examples: []string{"Ответы расположите по возрастанию"},
}, {
	Pattern: `(ответы | результаты) (Arrange | List) order:Order`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Order: order.Of(p, "order"), ByColumn: true, Alone: true}, nil
	},
	Examples: []string{"Ответы запишите в порядке убывания"},
}, {
	Pattern: `количество строк [в таблице] [для ответа] (избыточно | может быть избыточным) | Start формат (вывода | ответа) &(: | .)
		| делители в [каждой] строке [таблицы] [также] должны (следовать | идти) (в порядке возрастания | по возрастанию)
		| Start числа (разделяйте | отделяйте | разделите) пробел~ End`,
	Examples: []string{"Количество строк в таблице для ответа избыточно"},
}})
