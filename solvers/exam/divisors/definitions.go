package divisors

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// lack is «таких делителей нет», with no name.
const lack grammar.Category[zeroRule] = "Lack"

var meanings = grammar.Join(grammar.Synonyms(map[string]string{
	"IsZero":       `(равн~ | равен | = | за) 0`,
	"SuchDivisors": `(так~ | подходящ~ | указанн~) [прост~] делител~`,
}), lack.Rules([]grammar.Rule[zeroRule]{{
	Pattern: `[же] [Owned] ((нет | не существует) (SuchDivisors | !SuchDivisors list:Things)
		| (SuchDivisors | !SuchDivisors list:Things | их) [Owned] (нет | не существует | не найдено | отсутствуют))
		| число не имеет (SuchDivisors | !SuchDivisors list:Things)`,
	Build:    func(p grammar.Parts) (zeroRule, error) { return zeroRule{Of: condition.Things.Of(p, "list").Expr}, nil },
	Examples: []string{"таких делителей у числа нет", "у числа нет нетривиальных делителей"},
}, {
	Pattern: `(Owned | число имеет) (меньше | менее) [чем] n:Number (SuchDivisors | !SuchDivisors list:Things)
		| [Owned] [количество] SuchDivisors [Owned] (меньше | менее) [чем] n:Number`,
	Build: func(p grammar.Parts) (zeroRule, error) {
		return zeroRule{Fewer: p.Number("n"), Of: condition.Things.Of(p, "list").Expr}, nil
	},
	Examples: []string{"у числа меньше 3 таких делителей"},
}}), meaning.Rules([]grammar.Rule[facts]{{
	Pattern: `[величин~ | функци~ | значение | число] name:Name
		(Dash [это] | это | [будет] (равн~ | равен) | = | как | есть | обознача* | обозначим | означает | Unbroken !(Relation
		| Is)) value:Quantity`,
	Build:    defining,
	Examples: []string{"M – сумма наименьшего и наибольшего делителей числа, не считая единицы и самого числа"},
}}))

func defining(p grammar.Parts) (facts, error) {
	if tree(p, "value").IsConst() {
		return facts{}, grammar.ErrNoSense
	}
	return facts{Definitions: []expr.Naming{{Name: letter.Of(p, "name"), Expr: tree(p, "value")}}}, nil
}
