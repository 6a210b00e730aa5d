package sequence

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// singleRules read a question about the numbers one by one. Its width is 1, and its trees are over condition.Own.
var singleRules = grammar.Join(grammar.Synonyms(map[string]string{
	"Those": `них | [всех] This Element`,
}), condition.Quantity.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern:  `число | числа | числе | оно`,
	Build:    grammar.Is(condition.Own),
	Examples: []string{"число"},
}}), answerPart.Rules([]grammar.Rule[part]{{
	Pattern:  `HowMany This Element`,
	Build:    grammar.Is(part{Report: count.Report, Of: ofNumbers}),
	Examples: []string{"количество таких чисел"},
}, {
	Pattern: `gather:Extreme ([Element] (из | среди) Those | This Element) | их gather:Extreme
		| gather:Aggregate [всех значений среди] !них Those | их gather:Aggregate`,
	Build: func(p grammar.Parts) (part, error) {
		return part{condition.Own, condition.Extreme.Of(p, "gather").Of(search.Found), ofNumbers}, nil
	},
	Examples: []string{"наибольший из них", "их сумму"}, NearMisses: []string{"наибольшее из всех чисел"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `Asks list:Things [Unbroken test:Predicate] [Also also:Part]`,
	Build: func(p grammar.Parts) (facts, error) {
		source, test := condition.TestOf(condition.Things.Of(p, "list").Expr)
		test = expr.And.Join(test, condition.Predicate.Of(p, "test"))
		if test == nil || !source.Equals(condition.Unsaid) && !source.Equals(condition.Data) {
			return facts{}, grammar.ErrNoSense
		}
		test, err := condition.Apply(test, condition.Own)
		return asking(p, 1, test), err
	},
	Examples: []string{"Найдите количество элементов, кратных 7, и наибольший из них", "Сколько чисел в файле делится на 3"},
}, {
	Pattern: `Asks Element [[в] Sequence] для которых : parts:Items`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Width: 1, Test: expr.And.Join(condition.Items.Of(p, "parts")...), Asked: []part{count}}, nil
	},
	Examples: []string{"Найти количество чисел последовательности, для которых:\nчисло чётное;\nчисло больше 5"},
}}))
