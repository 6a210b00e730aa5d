package substring

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/grammar"
)

// The wordings of blocks, expressions and numerals.

func numbers(f numberFact) func(grammar.Parts) (facts, error) {
	return grammar.Is(facts{Numbers: numberFacts{f}})
}

const (
	single    grammar.Category[listed]     = "Single"
	qualifier grammar.Category[numberFact] = "Qualifier"
)

// qualified adds what a phrase's qualifiers say of its numbers.
func qualified(f facts, own numberFact) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		all := f
		all.Numbers = append(qualifier.All(p, "q"), own)
		return all, nil
	}
}

var patternClauses = grammar.Join(single.Rules([]grammar.Rule[listed]{{
	Pattern:  `p:Piece`,
	Build:    func(p grammar.Parts) (listed, error) { return listed{Pieces: pieces{onePiece.Of(p, "p")}}, nil },
	Examples: []string{"K"},
}}), qualifier.Rules([]grammar.Rule[numberFact]{
	grammar.Means(numberFact{Natural: yes}, `натуральн~ | [цел~] положительн~`, "натуральные"),
	grammar.Means(numberFact{Natural: no}, `[цел~] неотрицательн~ [цел~]`, "целыми неотрицательными"),
	grammar.Means(numberFact{Padded: no}, `без Zeros`, "без незначащих (ведущих) нулей"),
	{Pattern: `без знака`, Examples: []string{"без знака"}},
	grammar.Means(numberFact{Divisor: 2}, `четн~`, "чётного"),
	grammar.Means(numberFact{Divisor: 2, Remainder: 1}, `нечетн~`, "нечётного"),
	{
		Pattern:  `[и] [которое] (кратн~ | делится [без остатка | нацело] на | делящ~ [без остатка | нацело] на) !0 n:Number [без остатка]`,
		Build:    func(p grammar.Parts) (numberFact, error) { return numberFact{Divisor: int(p.Number("n"))}, nil },
		Examples: []string{"которое кратно 8"},
	}, {
		Pattern: `[и] [которое] начина* (с | со | на) [цифр~] digit:Literal`,
		Build: func(p grammar.Parts) (numberFact, error) {
			if digit := literal.Of(p, "digit"); len(digit) == 1 {
				return numberFact{First: class(digit)}, nil
			}
			return numberFact{}, grammar.ErrNoSense
		},
		Examples: []string{"которое начинается с цифры 7"}, NearMisses: []string{"которое начинается с 75"},
	}, {
		Pattern: `[записанн~] b:System | b:Base`,
		Build: func(p grammar.Parts) (numberFact, error) {
			return numberFact{Base: int(condition.Base.Of(p, "b"))}, nil
		},
		Examples: []string{"14-ричного", "записанными в троичной системе счисления"},
	},
}), grammar.Synonyms(map[string]string{
	"Index":     `(индекс [номер] | номер [индекс] | позицию) [ее | его]`,
	"AnyOrder":  `в (любом | произвольном) порядке`,
	"Parities":  `четные и нечетные | нечетные и четные`,
	"Valid":     `(корректн~ | правильн~) [записанн~] [арифметическ~ | математическ~] выражени~ | арифметическ~ выражени~`,
	"Operators": `знак~ [арифметических] [операций | действий]`,
	"Digit":     `символа | [значащей] цифры`,
	"Forms":     `[которая | который | которые | символы] [могут | может] (явля* | быть | образу* | составля* | представля* [собой])`,
}), sentence.Rules([]rule{{
	Pattern: `Seek Most Count [InRow] &Group what:Counted [InRow] [AnyOrder] [InFile]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Shortest: no, InBlocks: true, Blocks: counted.Of(p, "what").Pieces}, nil
	},
	Examples: []string{"Определите максимальное количество идущих подряд пар символов вида согласная + гласная"},
}, {
	Pattern: `Write [число] Count [таких | этих | найденных] (пар | троек | сочетаний | групп | блоков) End`,
	Build:   grammar.Is(facts{InBlocks: true}), Examples: []string{"В ответе укажите число таких пар"},
}, {
	Pattern: `Start искомая Stretch (должна | может) (состоять | включать) только [из] a:Counted [или] только [из] b:Counted
		или ([только] из both:Counted AnyOrder [[их] следования [этих Group]] | содержать одновременно как both:Counted так и both:Counted)`,
	Build: func(p grammar.Parts) (facts, error) {
		var both pieces
		for _, each := range counted.All(p, "both") {
			both = append(both, each.Pieces...)
		}
		if !slices.EqualFunc(slices.Concat(counted.Of(p, "a").Pieces, counted.Of(p, "b").Pieces), both, slices.Equal) {
			return facts{}, grammar.ErrNoSense
		}
		return facts{SameBlocks: &both}, nil
	},
	Examples: []string{"Искомая цепочка должна состоять только из пар AB, или только из пар CB, " +
		"или из пар AB и CB в произвольном порядке следования"},
}, {
	Pattern: `(вида Literal [… | . . .] (составленн~ | состоящ~) | составленн~ | все составлено) [только] из what:Counted
		[AnyOrder]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Blocks: counted.Of(p, "what").Pieces}, nil },
	Examples: []string{"составленной из фрагментов XYZ"},
}, {
	Pattern:  `Lead последн~ Group может быть неполн~`,
	Build:    grammar.Is(facts{Ragged: true}),
	Examples: []string{"последний фрагмент может быть неполным"},
}, {
	Pattern: `Lead (в начале и в конце [искомой] Stretch | перв~ и последн~) Group [a:Single] (может | могут) быть неполн~
		[. искомая Stretch должна содержать (не менее | хотя бы) 1 полн~ Group [a:Single]]`,
	Build: func(p grammar.Parts) (facts, error) {
		f := facts{Ragged: true, RaggedStart: true}
		for _, named := range single.All(p, "a") {
			if f.SameBlocks != nil && !slices.Equal((*f.SameBlocks)[0], named.Pieces[0]) {
				return f, grammar.ErrNoSense
			}
			f.SameBlocks = &named.Pieces
		}
		return f, nil
	},
	Examples: []string{"первая и последняя группы могут быть неполными"},
}, {
	Pattern: `(Forms | Lead Begins [Noun] prefix:Literal ((за | после) (котор~ | ним~ | ней | нее | них) | а (дальше | далее | затем))
		(следует | идет))
		([записью] Valid | математически правильную последовательность) [(с | из) {q:Qualifier} (числ~ | чисел) {q:Qualifier}]`,
	Build: func(p grammar.Parts) (facts, error) {
		prefix := literal.Of(p, "prefix")
		if len(prefix) > maxWidth {
			return facts{}, grammar.ErrNoSense
		}
		return qualified(facts{}, numberFact{Expression: true, Prefix: prefix})(p)
	},
	Examples: []string{"которая является корректным выражением с целыми неотрицательными числами",
		"начинается с AB, а дальше идёт правильное выражение"},
}, {
	Pattern:  `[и | а] [все] числа [в (нем | выражении)] [Must быть | являются | записаны] q:Qualifier {q:Qualifier}`,
	Build:    qualified(facts{}, numberFact{Expression: true}),
	Examples: []string{"Все числа в выражении натуральные"},
}, {
	Pattern: `(в (которую | которое | него) входят | в выражении (допустимы | используются)) [только] s:Signs
		[и {q:Qualifier} числа {q:Qualifier}]`,
	Build: func(p grammar.Parts) (facts, error) {
		return qualified(facts{}, numberFact{Expression: true, Signs: signList.Of(p, "s")})(p)
	},
	Examples: []string{"в которую входят знаки «-» или «*» и натуральные числа"},
}, {
	Pattern:  `[и] (значение (которого | [этого] выражения) [Must быть] равно | равн~) 0`,
	Build:    numbers(numberFact{IsZero: true}),
	Examples: []string{"значение которого равно нулю"},
}, {
	Pattern: `[и | а] [в ([этом | таком] выражении | нем | котором) | [корректное | правильное] выражение | оно | он | она]
		((никакие 2 Operators не | [2] Operators не [могут | Must]) Stand Beside | Lacks 2 (Operators Beside | InRow Operators)
		| число 0 не имеет знака | порядок действий определяется по правилам математики | унарн~ (минус~ | Operators) не (допуска* | использу*)
		| [Must] (начина* и Ends (цифрой | числом)) | не [может | Must] начина* (и | или) [не] Ends Operators)`,
	Build:    numbers(numberFact{Expression: true}),
	Examples: []string{"В этом выражении никакие два знака арифметических операций не стоят рядом"},
}, {
	Pattern: `[и | а] ((в [этой] записи [чисел | числа] | в числах | [запись] (чисел | числа) | число) Lacks Zeros
		| Zeros [в (записи [чисел | числа] | числах)] (не допускаются | отсутствуют | запрещены | недопустимы | нет)
		| (числа | NotOne (число | из чисел) | никакое число) [в (нем | ней | выражении)] не [может | могут | Must]
			(начина* с [цифры] 0 [кроме [самого] [числа] 0] | (содерж* | име*) Zeros)
		| числа с Zeros (в ответ брать не следует | не рассматриваются | не учитываются)
		| (число | запись числа) не (может | должно | должна) начинаться с 0)`,
	Build:    numbers(numberFact{Padded: no}),
	Examples: []string{"в записи чисел отсутствуют незначащие (ведущие) нули"},
}, {
	Pattern: `Zeros допускаются`, Build: numbers(numberFact{Padded: yes}), Examples: []string{"Ведущие нули допускаются"},
}, {
	Pattern:  `Forms [{q:Qualifier} запись~] {q:Qualifier} числ~ {q:Qualifier}`,
	Build:    qualified(facts{}, numberFact{Numeral: true}),
	Examples: []string{"которые могут представлять запись натурального числа в шестнадцатеричной системе счисления"},
}, {
	Pattern:  `Seek Stretch [InRow] Chars Forms ({q:Qualifier} запись~ Most {q:Qualifier} числа | Most {q:Qualifier} число) {q:Qualifier}`,
	Build:    qualified(facts{Shortest: no}, numberFact{Numeral: true, Greatest: true}),
	Examples: []string{"Найдите цепочку символов, представляющих собой запись максимального чётного 14-ричного числа"},
}, {
	Pattern:  `Write Index %1 Digit [%1 Digit] [с котор~ начинается запись этого числа | [записи] этого числа] [InFile] End`,
	Build:    numbers(numberFact{Index: true, AtEnd: no}),
	Examples: []string{"В ответе запишите индекс первого символа этого числа"},
}, {
	Pattern: `Write Index последн~ Digit [последн~ Digit] [(на котор~ | котор~) Ends запись этого числа | [записи] этого числа]
		[InFile] End`,
	Build:    numbers(numberFact{Index: true, AtEnd: yes}),
	Examples: []string{"В ответе запишите номер последней цифры этого числа"},
}, {
	Pattern: `если таких [Stretch | чисел] несколько [то] (выберите | выбрать | возьмите) [Stretch | число | ту]
		[с | которой соответствует] (Most | least:Least)
		[[числовым] значением | число | из них] End`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("least") {
			return facts{Numbers: numberFacts{{Least: yes}}}, nil
		}
		return facts{Numbers: numberFacts{{Least: no}}}, nil
	},
	Examples: []string{"Если таких чисел несколько, выберите наименьшее из них"},
}, {
	Pattern: `(нумерация символов [InFile] начинается | символы [InFile] нумеруются) с (0 | one:(1 | единицы)) End`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("one") {
			return facts{Numbers: numberFacts{{FromOne: yes}}}, nil
		}
		return facts{Numbers: numberFacts{{FromOne: no}}}, nil
	},
	Examples: []string{"Нумерация символов в файле начинается с нуля"},
}, {
	Pattern: `Start [примечание] (цифры числовое значение которых превышает 9 | для обозначения цифр (больших | превышающих) 9)
		(обозначены | обозначаются | используются) Letters начиная с [буквы] а End`,
	Examples: []string{"Цифры, числовое значение которых превышает 9, обозначены латинскими буквами, начиная с буквы A"},
}}))
