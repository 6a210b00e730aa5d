package records

import (
	"egebot/solvers/exam/measure"
	"egebot/solvers/grammar"
)

// maxFields bounds the fields of a record.
const maxFields = 9

var ranges = grammar.Category[measure.Facts]("Range").Rules([]grammar.Rule[measure.Facts]{{
	Pattern: `[цел~ | натуральн~] (числ~ | чисел) [в (диапазоне | пределах)] от from:Number до to:Number [включительно]
		| '(' [от] from:Number (- | до) to:Number &')'`,
	Build: func(p grammar.Parts) (measure.Facts, error) {
		size, err := measure.Whole(1, "").Scaled(p.Number("to")-p.Number("from")+1, 1)
		return measure.Facts{List: []measure.Fact{{Role: values, Amount: size}}}, err
	},
	Examples: []string{"целое число от 0 до 99", "(1-31)"}, NearMisses: []string{"число от 9 до 5"},
},
	gives(values, `натуральн~ (числ~ | чисел) [котор~] не (превыша* | превосход* | больш~) v:Count`,
		"натуральное число, не превышающее 1000"),
})

// asParts turns the fields that a list names into parts of its subject.
func asParts(facts []measure.Fact) ([]measure.Fact, error) {
	name := ""
	for i := range facts {
		if facts[i].Role == field {
			name, facts[i].Role = facts[i].Of, part
		}
		facts[i].Of = name
	}
	return facts, nil
}

// asNumberedParts turns a count of parts into the parts.
func asNumberedParts(facts []measure.Fact) ([]measure.Fact, error) {
	n := facts[0].Num
	if n > maxFields {
		return nil, grammar.ErrNoSense
	}
	facts = nil
	for i := range n {
		facts = append(facts, measure.Fact{Role: part, Of: nthPart(i + 1)})
	}
	return facts, nil
}

// asNumbers makes one repeated field of «два числа от 1 до 100».
func asNumbers(facts []measure.Fact) ([]measure.Fact, error) {
	return asParts(append(mention("числ").List, facts...))
}

// structures describe a record of several fields.
var structures = grammar.Join(ranges,
	measure.Table("Item", says(`[описани~] f:Name [[Is] f:Range] [Place] | f:Addition | (их | его | ее) количество`,
		"код детали (число от 1 до 500)")),
	measure.Table("Items",
		measure.Then(says(`f:Item {(',' | и | а также) f:Item} (и | а также) f:Item`, "логин, пароль и дополнительные сведения"), asParts),
		measure.Then(says(`v:Count (частей | полей)`, "двух частей"), asNumberedParts),
		measure.Then(gives(repeats, `v:Count f:Range`, "двух натуральных чисел, не превышающих 100"), asNumbers),
	),
	measure.Table("Inner", measure.Then(says(`f:Name`, "поле 1"), asParts)),
	measure.Table("Everything",
		says(`f:Whole`, "Описание каждого объекта"),
		measure.Rule(measure.Fact{Role: field, Of: whole}, `PerOne | на (котор~ | Card)`, "о каждом клиенте", "на котором"),
	),
	measure.Table(measure.Clause,
		about("", `[из | как] f:Items · Holds | Store | указыва* | Is · [[для] f:Subject | f:Everything]`,
			"Описание объекта включает идентификатор и дополнительную информацию", "состоящий из двух частей"),
		about("", `f:Subject · !'(' f:Range · {Holds | Is | Store | как}`, "Код подразделения – целое число от 1 до 1200"),
		about(serial, `[{Party {Aside}} Assign] f:Name [- это числа] от 1 до [общего] Quantity (Holder | Record) [Place]`,
			"Все изделия в партии получают последовательные номера от 1 до общего числа изделий"),
		about(repeats, `f:Name повторяется v:Count раз~`, "Поле 3 повторяется 45 раз"),
		about("", `f:Inner входит в f:Name`, "Поле 1 входит в поле 3"),
		about(elements, `[всего] (существует | Used | имеется) v:Count Different f:Name`, "Всего существует 2023 различных детали"),
		about(repeats, `(достаточн~ For [кодов] | For Data About Name Allot) v:Count f:Name`,
			"достаточное для описания 50 блоков", "Для хранения данных о деталях каждого изделия выделено 45 блоков"),
		says(`(f:Name | [кажд~] [описание] [кажд~] Holder) (описыва* | Store) String [кодов] [его] (Name | Symbol)`,
			"Состав объекта описывается как последовательность кодов его деталей"),
		about(length, `f:Whole описыва* String из v:Count Symbol`, "Каждое изделие описывается как последовательность из 9 элементов"),
	),
)
