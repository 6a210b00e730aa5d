package algorithm

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

const (
	// saying follows «число»: «большее 100», «которое кратно 3», «123».
	saying grammar.Category[*expr.Expr] = "Said"
	// anInput is «наименьшее чётное число N, большее 8», and aResult the same of R.
	anInput grammar.Category[facts] = "AnInput"
	aResult grammar.Category[facts] = "AResult"
	// effect is what a run gives: «получается число R, большее 100», «R не превышает 250».
	effect grammar.Category[facts] = "Effect"
	// inRange is «0 ≤ N ≤ 255».
	inRange grammar.Category[facts] = "Range"
	proviso grammar.Category[facts] = "Proviso"
)

var questionWords = grammar.Synonyms(map[string]string{
	"ByMachine": `(с помощью | при помощи) Machine | (в результате | при | после) (работ~ | выполнени~ | применени~) Machine
		| [по] Machine | (после | в результате) обработки [Machine]`,
	"Obtainable": `[ByMachine] (может | могут | могло | могли | можно) [бы]
		(быть получен~ | получиться | получится | получить | появиться [на экране [Machine]]
		| (быть | являться | стать | оказаться) результат~ [работы | выполнения] [Machine] | (выдать | вывести | построить) Machine)
		[в результате | на выходе] [ByMachine] | (получается | получаются | получится | полученн~ | получаем~) ByMachine
		| (является | являющ~) результатом [работы] Machine`,
	"Gives": `[ByMachine] ([на выходе | в результате] (получается | получился | получится | получилось | [будет | было] получен~ | получим
		| получают | получить)
		| [Machine] (выдаст | выдает | выдал | может выдать | выведет | выводит | вывел | дает | дают | даст | получает | получит | строит
		| построит | вернет) [на экран]
		| результатом [работы Machine] (является | будет [являться] | станет | окажется)
		| на экране [Machine] (появилось | появится | появляется | будет показано) | на экран (выводится | будет выведено)) [ByMachine]`,
	"ForWhich": `(для | при | из) котор~ | (после | в результате | при) (обработк~ | ввод~ | преобразовани~) котор~
		| так~ что | чтобы | котор~ &(дает | Gives) | обработка котор~ &(дает | даст)`,
	"Count": `Find (количество | сколько) | сколько [существует | всего | есть] | (каково | чему равно) количество`,
	"Value": `числ~ | чисел | значени~ [числ~]`,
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
	{
		Pattern: `[числ~] n:Number base:Sub`,
		Build: func(p grammar.Parts) (*expr.Expr, error) {
			if p.Raw("base") != "₁₀" {
				return nil, grammar.ErrNoSense
			}
			return expr.Num(p.Number("n")), nil
		},
		Examples: []string{"516₁₀"}, NearMisses: []string{"101₂"},
	},
	{Pattern: `[значени~] [соответствующ~] Input`, Build: grammar.Is(input), Examples: []string{"исходного числа N"}},
	{
		Pattern: `[значени~] [полученн~] [числ~] r | [полученн~] результат~ [[работы] Machine] [r]`,
		Build:   grammar.Is(result), Examples: []string{"результат работы алгоритма"},
	},
}), condition.Property.Rules([]rule{{
	Pattern:  `(превысит | превысил~ | превзойдет) [число] n:Number`,
	Build:    operating(expr.Gt),
	Examples: []string{"превысит 90"},
}, {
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
	Pattern:  `relation:Relation [числа] n:Number`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return operating(condition.Relation.Of(p, "relation"))(p) },
	Examples: []string{"≥ 100"},
}, {
	Pattern: `от low:Number до high:Number [включительно] | (на | из | в) (отрезк~ | диапазон~) '[' low:Number (; | ,) high:Number ']'`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.And.Of(expr.Ge.Of(condition.It, expr.Num(p.Number("low"))), expr.Le.Of(condition.It, expr.Num(p.Number("high")))), nil
	},
	Examples: []string{"от 10 до 1000"},
}, {
	Pattern:  `n:Integer`,
	Build:    operating(expr.Eq),
	Examples: []string{"123"},
}}), inRange.Rules([]grammar.Rule[facts]{{
	Pattern: `low:Number from:Relation n to:Relation high:Number`,
	Build: func(p grammar.Parts) (facts, error) {
		from, to := expr.Mirrored(condition.Relation.Of(p, "from")), condition.Relation.Of(p, "to")
		if from == nil {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Conditions: []*expr.Expr{from.Of(input, expr.Num(p.Number("low"))), to.Of(input, expr.Num(p.Number("high")))}}, nil
	},
	Examples: []string{"0 ≤ N ≤ 255"},
}}), anInput.Rules([]grammar.Rule[facts]{{
	Pattern: `[так~] [extreme:Extreme [Possible]] [различн~ | разн~ | исходн~ | цел~] {said:Adjective} [исходн~ | входн~ | десятичн~]
		(Value [n] | n) [!Number said:Said]`,
	Build:    chosen(input, func(f *facts, op *expr.Op) { f.Tie = op }),
	Examples: []string{"такое наименьшее число N, большее 8"},
}}), aResult.Rules([]grammar.Rule[facts]{{
	Pattern: `[так~] [extreme:Extreme [Possible]] [различн~ | разн~ | Possible] {said:Adjective} [&принадлежащ~ said:Property]
		[десятичн~ | цел~]
		((Value | результат~ [[работы] Machine]) [r !Number] | r !Number) [said:Said]`,
	Build:    chosen(result, func(f *facts, op *expr.Op) { f.Best = op }),
	Examples: []string{"минимально возможное чётное значение R, большее 300"},
}}), proviso.Rules([]grammar.Rule[facts]{{
	Pattern: `(при | для | из) [исходн~] part:AnInput`,
	Build: func(p grammar.Parts) (facts, error) {
		if made := anInput.Of(p, "part"); made.Tie == nil && len(made.Conditions) > 0 && slices.ContainsFunc(p.Tokens("part"), isN) {
			return made, nil
		}
		return facts{}, grammar.ErrNoSense
	},
	Examples:   []string{"для чётных N, не превышающих 40"},
	NearMisses: []string{"для наименьшего N"},
}, {
	Pattern: `(при [последовательн~] (вводе | обработке) | если (на вход [Machine] (подать | подается | подано | подаются) | ввести))
		[всех | все] !Extreme
		(part:AnInput | [число] &Number said:Said)`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("said") {
			return about(input, p)
		}
		return anInput.Of(p, "part"), nil
	},
	Examples: []string{"при вводе всех чисел от 10 до 1000"},
}, {
	Pattern: `[при условии что | если | при | для] part:Range`, Build: inRange.From("part"), Examples: []string{"при 20 ≤ N ≤ 50"},
}, {
	Pattern:  `[при условии что | если [известно что] | когда | при | для] said:Condition`,
	Build:    stated,
	Examples: []string{"при условии, что N не больше 12"},
}}), effect.Rules([]grammar.Rule[facts]{{
	Pattern: `Gives part:AResult`, Build: aResult.From("part"), Examples: []string{"получается число R, меньшее 35"},
}, {
	Pattern:  `Gives &Integer said:Said`,
	Build:    func(p grammar.Parts) (facts, error) { return about(result, p) },
	Examples: []string{"в результате получилось 133"},
}, {
	Pattern:  `[ByMachine] part:Proviso`,
	Build:    proviso.From("part"),
	Examples: []string{"значение R не превышает 250"},
}, {
	Pattern: `[ByMachine] subject:Quantity (окажется | оказывается | оказалось | оказался | станет | получится | получается | был | было)
		(said:Predicate | said:Adjective [числом])`,
	Build: func(p grammar.Parts) (facts, error) {
		if !condition.Quantity.Of(p, "subject").Equals(result) {
			return facts{}, grammar.ErrNoSense
		}
		return about(result, p)
	},
	Examples: []string{"результат окажется больше 70"},
}, {
	Pattern:  `(число r | r | результат) [является | будет] extreme:Extreme [среди (чисел | результатов) said:Said]`,
	Build:    chosen(result, func(f *facts, op *expr.Op) { f.Best = op }),
	Examples: []string{"число R является наименьшим среди чисел, превышающих 88"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(Find | Write | каково | чему равно) part:AnInput ForWhich part:Effect [&(при | если) part:Proviso]
		| [Find] (для | при | из) как~ part:AnInput part:Effect
		| (какое | Find) part:AnInput [которое] (нужно | надо | необходимо | следует | можно) (ввести [в Machine] | подать на вход [Machine])
		чтобы part:Effect
		| какое part:AnInput &(после обработки | в результате обработки | дает | даст) part:Effect`,
	Build:    asking(input),
	Examples: []string{"Укажите минимальное число N, для которого R больше 68"},
}, {
	Pattern: `(Find | Write | каково) part:AnInput результат обработки которого [ByMachine] said:Predicate`,
	Build: func(p grammar.Parts) (facts, error) {
		said, err := about(result, p)
		if err != nil {
			return facts{}, err
		}
		return grammar.Merge(said, anInput.Of(p, "part"), facts{Goal: &goal{Of: input}})
	},
	Examples: []string{"Найдите наименьшее N, результат обработки которого больше 90"},
}, {
	Pattern:  `Start (Find | каково) &(Extreme [Possible] [исходн~] [Value] n End) part:AnInput`,
	Build:    asking(input),
	Examples: []string{"Найдите наибольшее возможное значение N"},
}, {
	Pattern:  `(для | при) как~ part:AnInput (данная ситуация возможна | это возможно | такое возможно)`,
	Build:    asking(input),
	Examples: []string{"Для какого наименьшего значения N это возможно?"},
}, {
	Pattern:  `Start [известно что] &(в результате | после) Gives !Extreme part:AResult`,
	Build:    aResult.From("part"),
	Examples: []string{"В результате работы автомата на экране появилось число, большее 516"},
}, {
	Pattern: `(Find | Write | каков~ | какое | какой | чему (равно | равен))
		(part:AResult [котор~ | и] Obtainable | &([Extreme [Possible]] {Adjective} ([Value] r | результат~)) part:AResult)
		[&(при | если | для) part:Proviso]
		| (какое | какой) part:AResult (получится | будет получен~ | выдаст Machine | будет выведено) [ByMachine] &(при | если | для)
		part:Proviso`,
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
	Pattern: `(среди | из) [всех] !Extreme part:AResult котор~ Obtainable (Find | выберите) extreme:Extreme End`,
	Build: func(p grammar.Parts) (facts, error) {
		return grammar.Merge(aResult.Of(p, "part"), facts{Goal: &goal{result, condition.Extreme.Of(p, "extreme")}})
	},
	Examples: []string{"Среди чисел R, меньших 90, которые могут получиться, найдите наибольшее"},
}, {
	Pattern:  `Count part:AnInput (ForWhich | &(дают | после обработки)) part:Effect | (для | при) скольких part:AnInput part:Effect`,
	Build:    counting(input),
	Examples: []string{"Сколько существует чисел N, для которых R меньше 680?"},
}, {
	Pattern: `Count part:AResult [котор~] (Obtainable | будет (показано | выведено) на (экране | экран) [Machine] | получится)
		[&(при | если | для) part:Proviso]`,
	Build:    counting(result),
	Examples: []string{"Сколько различных чисел, меньших 100, может быть получено с помощью алгоритма?"},
}, {
	Pattern: `если [так~ | подходящ~] (Value [n] | n) [окажется | будет] несколько [то] (Put | Write | выберите)
		extreme:Extreme [из них | [подходящее] Value]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Tie: condition.Extreme.Of(p, "extreme")}, nil
	},
	Examples: []string{"Если таких значений несколько, укажите наименьшее"},
}, {
	Pattern: `Write [This] (число | значение | результат) InDecimal (End | &основание)
		| основание [системы [счисления]] (указывать | писать) не (нужно | надо | следует)`,
	Examples: []string{"Основание системы указывать не надо"},
}, {
	Pattern:  `[в ответе] [это | найденное | полученное | искомое] (число | значение | результат) [в ответе] Put InDecimal End`,
	Examples: []string{"В ответе это число запишите в десятичной системе счисления"},
}}))

func isN(t russian.Token) bool { return t.Is("n") }

// stated reads a condition that names its own variables.
func stated(p grammar.Parts) (facts, error) {
	if said := condition.Condition.Of(p, "said"); condition.Bound(said, input.Name, result.Name) {
		return facts{Conditions: expr.And.Split(said)}, nil
	}
	return facts{}, grammar.ErrNoSense
}
