package algorithm

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	// saying follows «число»: «большее 100», «которое кратно 3», «123».
	saying grammar.Category[*expr.Expr] = "Said"
	// anInput is «наименьшее чётное число N, большее 8», and aResult the same of R.
	anInput grammar.Category[facts] = "AnInput"
	aResult grammar.Category[facts] = "AResult"
	// effect is what a run gives: «получается число R, большее 100», «R не превышает 250».
	effect  grammar.Category[facts] = "Effect"
	proviso grammar.Category[facts] = "Proviso"
)

var questionWords = grammar.Synonyms(map[string]string{
	"ByMachine": `(с помощью | при помощи) Machine | (в результате | при | после) (работ~ | выполнени~ | применени~) Machine | Machine`,
	"Obtainable": `[ByMachine] (может | могут | могло | могли | можно) [бы] (быть получен~ | получиться | получится | получить | появиться на экране
		| (быть | являться | стать | оказаться) результат~ [работы] [Machine]) [ByMachine] | (получается | получаются) ByMachine`,
	"Gives": `[ByMachine] ([на выходе] (получается | получится | получилось | будет получено | получено | получим) | [Machine] (выдаст | выдает | выведет | дает)
		| результатом [работы Machine] (является | будет | станет) | на экране (появилось | появится | появляется))`,
	"ForWhich": `(для | при | из) котор~ | (после | в результате | при) (обработк~ | ввод~) котор~ | так~ что | котор~ &(дает | Gives)`,
	"Count":    `Find (количество | сколько) | сколько [существует | всего | есть] | каково количество`,
	"Value":    `числ~ | чисел | значени~ [числ~]`,
})

// chosen builds a phrase that may name an extreme.
func chosen(variable *expr.Expr, set func(*facts, *expr.Op)) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		made, err := about(variable, p)
		set(&made, condition.Extreme.Of(p, "extreme"))
		return made, err
	}
}

// asking merges the captured parts. Their extreme of the variable becomes the goal.
func asking(variable *expr.Expr) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		made, err := grammar.Merge(sentence.All(p, "part")...)
		made.Goal = &goal{Of: variable}
		if variable == result {
			made.Goal.Pick, made.Best = made.Best, nil
		}
		return made, err
	}
}

func counting(variable *expr.Expr) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		made, err := grammar.Merge(sentence.All(p, "part")...)
		made.Goal = &goal{variable, expr.Count}
		return made, err
	}
}

var questions = grammar.Join(condition.Quantity.Rules([]rule{
	{Pattern: `[значени~] [соответствующ~] Input`, Build: grammar.Is(input), Examples: []string{"исходного числа N"}},
	{
		Pattern: `[значени~] [полученн~] [числ~] r | [полученн~] результат~ [[работы] Machine] [r]`,
		Build:   grammar.Is(result), Examples: []string{"результат работы алгоритма"},
	},
}), condition.Property.Rules([]rule{{
	Pattern: `(должн~ | not:не (может | должн~)) быть test:Property`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return negatedIf(p, condition.Property.Of(p, "test")), nil
	},
	Examples: []string{"не может быть нечётным"},
}}), saying.Rules([]rule{{
	Pattern:  `test:Attribute`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return condition.Attribute.Of(p, "test").Test, nil },
	Examples: []string{"большее 100"},
}, {
	Pattern:  `n:Number`,
	Build:    operating(expr.Eq),
	Examples: []string{"123"},
}}), anInput.Rules([]grammar.Rule[facts]{{
	Pattern:  `[так~] [extreme:Extreme [Possible]] [различн~ | исходн~ | цел~] {said:Adjective} (Value [n] | n) [!Number said:Said]`,
	Build:    chosen(input, func(f *facts, op *expr.Op) { f.Tie = op }),
	Examples: []string{"такое наименьшее число N, большее 8"},
}}), aResult.Rules([]grammar.Rule[facts]{{
	Pattern:  `[так~] [extreme:Extreme [Possible]] [различн~] {said:Adjective} ((Value | результат~) [r !Number] | r !Number) [said:Said]`,
	Build:    chosen(result, func(f *facts, op *expr.Op) { f.Best = op }),
	Examples: []string{"минимально возможное чётное значение R, большее 300"},
}}), proviso.Rules([]grammar.Rule[facts]{{
	Pattern:  `[при условии что | если | когда | при | для] said:Condition`,
	Build:    stated,
	Examples: []string{"при условии, что N не больше 12"},
}}), effect.Rules([]grammar.Rule[facts]{{
	Pattern: `Gives part:AResult`, Build: aResult.From("part"), Examples: []string{"получается число R, меньшее 35"},
}, {
	Pattern:  `[ByMachine] part:Proviso`,
	Build:    proviso.From("part"),
	Examples: []string{"значение R не превышает 250"},
}, {
	Pattern:  `(число r | r | результат) [является | будет] extreme:Extreme [среди (чисел | результатов) said:Said]`,
	Build:    chosen(result, func(f *facts, op *expr.Op) { f.Best = op }),
	Examples: []string{"число R является наименьшим среди чисел, превышающих 88"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(Find | каково | чему равно) part:AnInput ForWhich part:Effect [&(при | если) part:Proviso]
		| (для | при) как~ part:AnInput part:Effect`,
	Build:    asking(input),
	Examples: []string{"Укажите минимальное число N, для которого R больше 68"},
}, {
	Pattern:  `(для | при) как~ part:AnInput (данная ситуация возможна | это возможно | такое возможно)`,
	Build:    asking(input),
	Examples: []string{"Для какого наименьшего значения N это возможно?"},
}, {
	Pattern:  `Start &(в результате) Gives !Extreme part:AResult`,
	Build:    aResult.From("part"),
	Examples: []string{"В результате работы автомата на экране появилось число, большее 516"},
}, {
	Pattern: `(Find | каково | какое) (part:AResult [котор~ | и] Obtainable | &([Extreme] {Adjective} ([Value] r | результат~)) part:AResult)
		[&(при | если | для) part:Proviso]`,
	Build:    asking(result),
	Examples: []string{"Укажите минимальное число R, которое превышает 75 и может являться результатом работы алгоритма"},
}, {
	Pattern: `Find ([Value] r (ближайш~ | наиболее близк~) к [числу] n:Number | (ближайш~ | наиболее близк~) к [числу] n:Number [Value] r)
		[котор~ Obtainable] [&(при | если) part:Proviso]`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(proviso.Of(p, "part"), facts{Goal: &goal{result, expr.Min}, Near: p.Number("n")})
	},
	Examples: []string{"Укажите число R, ближайшее к 500, которое может быть получено"},
}, {
	Pattern:  `Count part:AnInput ForWhich part:Effect`,
	Build:    counting(input),
	Examples: []string{"Сколько существует чисел N, для которых R меньше 680?"},
}, {
	Pattern:  `Count part:AResult [котор~] Obtainable [&(при | если | для) part:Proviso]`,
	Build:    counting(result),
	Examples: []string{"Сколько различных чисел, меньших 100, может быть получено с помощью алгоритма?"},
}, {
	Pattern: `если [так~ | подходящ~] (Value [n] | n) несколько [то] (Put | Write) extreme:Extreme [из них | [подходящее] Value]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Tie: condition.Extreme.Of(p, "extreme")}, nil
	},
	Examples: []string{"Если таких значений несколько, укажите наименьшее"},
}, {
	Pattern:  `[в ответе] (это | найденное | полученное) число Put InDecimal End`,
	Examples: []string{"В ответе это число запишите в десятичной системе счисления"},
}}))

// stated reads a condition that names its own variables.
func stated(p grammar.Parts) (facts, error) {
	if said := condition.Condition.Of(p, "said"); condition.Bound(said, input.Name, result.Name) {
		return facts{Conditions: expr.And.Split(said)}, nil
	}
	return facts{}, grammar.ErrNoSense
}
