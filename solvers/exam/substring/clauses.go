package substring

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/grammar"
)

func limiting(limits ...limit) facts { return facts{Window: windowFacts{{Limits: limits}}} }

func ordered(o order) func(grammar.Parts) (facts, error) {
	return func(grammar.Parts) (facts, error) { return limiting(o.limit()), nil }
}

// sideBySide forbids any two characters of the given pieces to be neighbours.
func sideBySide(left, right listed) (facts, error) {
	if left.Pieces.width() != 1 || right.Pieces.width() != 1 || left.Each || right.Each {
		return facts{}, grammar.ErrNoSense
	}
	a, b := left.Pieces[0][0], right.Pieces[0][0]
	return limiting(limit{Pieces: slices.CompactFunc(pieces{{a, b}, {b, a}}, slices.Equal)}), nil
}

var windowClauses = sentence.Rules([]rule{{
	Pattern: `Lead (what:Counted [Occurs] [total:(в сумме | суммарно | вместе)] [Occurs] n:Amount Times [each:кажд~]
		| Count what:Counted [равно] n:Amount)`,
	Build: func(p grammar.Parts) (facts, error) {
		what := counted.Of(p, "what")
		isEach := what.Each || p.Has("each") || what.And && !p.Has("total")
		if isEach && p.Has("total") || what.Or && !isEach && !p.Has("total") && what.Pieces.width() == 1 {
			return facts{}, grammar.ErrNoSense
		}
		return limiting(limit{Pieces: what.Pieces, Each: isEach, amount: howMany.Of(p, "n")}), nil
	},
	Examples:   []string{"среди которых символ T встречается ровно 100 раз", "буквы X и Y встречаются не более пяти раз"},
	NearMisses: []string{"буква X или Y встречается ровно 2 раза"},
}, {
	Pattern: `Lead [Holds] n:Amount [times:Times [Occurs] | вхождени~] what:Counted`,
	Build: func(p grammar.Parts) (facts, error) {
		what := counted.Of(p, "what")
		isEach := what.Each || what.And && p.Has("times")
		if what.And && !isEach {
			return facts{}, grammar.ErrNoSense // together, or each?
		}
		return limiting(limit{Pieces: what.Pieces, Each: isEach, amount: howMany.Of(p, "n")}), nil
	},
	Examples: []string{"и при этом содержится ровно 80 букв Y"}, NearMisses: []string{"в которой ровно 3 буквы A и B"},
}, {
	Pattern: `Lead ((нет | не Holds | без | отсутству*) [ни [1]] what:Counted
		| [ни] what:Counted [совсем | вообще] (не Occurs | отсутству* | нет) [совсем | вообще | ни разу | вовсе])`,
	Build: func(p grammar.Parts) (facts, error) {
		return limiting(limit{Pieces: counted.Of(p, "what").Pieces}), nil
	},
	Examples: []string{"не содержащей подстроки XZZY", "а буквы X и Y не встречаются совсем"},
}, {
	Pattern: `Lead (состо* [только | лишь] из | Holds (только | лишь) | нет ничего кроме) what:Counted`,
	Build: func(p grammar.Parts) (facts, error) {
		what := counted.Of(p, "what").Pieces
		if what.width() != 1 {
			return facts{Blocks: what}, nil
		}
		if c := what[0][0]; c == vowels || c == consonants {
			return facts{Blocks: what}, nil
		}
		return limiting(only(what.at(0))), nil
	},
	Examples: []string{"состоящей из символов X", "состоящей только из пар AB или CB"},
}, {
	Pattern: `Lead (first:(начина* | начинающ~) [с | со | на] [и last:Ends] | last:Ends) what:Counted`,
	Build: func(p grammar.Parts) (facts, error) {
		var f windowFact
		what := counted.Of(p, "what")
		if what.Each || what.And {
			return facts{}, grammar.ErrNoSense
		}
		if p.Has("first") {
			f.First = what.Pieces
		}
		if p.Has("last") {
			f.Last = what.Pieces
		}
		return facts{Window: windowFacts{f}}, nil
	},
	Examples: []string{"начинающуюся и заканчивающуюся чётной цифрой", "которая оканчивается на AB"},
}, {
	Pattern: `Lead не (first:(начина* | начинающ~) [с | со | на] | Ends) what:Counted`,
	Build: func(p grammar.Parts) (facts, error) {
		what := counted.Of(p, "what")
		if what.Each || what.Pieces.width() != 1 || what.Pieces[0][0] == vowels || what.Pieces[0][0] == consonants {
			return facts{}, grammar.ErrNoSense
		}
		others := pieces{{alphabet.without(what.Pieces.at(0))}}
		if p.Has("first") {
			return facts{Window: windowFacts{{First: others}}}, nil
		}
		return facts{Window: windowFacts{{Last: others}}}, nil
	},
	Examples: []string{"которая не оканчивается буквой Q"}, NearMisses: []string{"которая не оканчивается на AB"},
}, {
	Pattern: `(Lead | [и] искомая Stretch) (first:начина* с | Ends) (этой | этого) единственн~ what:Counted`,
	Build: func(p grammar.Parts) (facts, error) {
		what := counted.Of(p, "what")
		if what.Each || what.And || what.Pieces.width() != 1 {
			return facts{}, grammar.ErrNoSense
		}
		f := windowFact{Rims: []rim{{what.Pieces[0][0], p.Has("first"), !p.Has("first")}}}
		if p.Has("first") {
			f.First = what.Pieces
		} else {
			f.Last = what.Pieces
		}
		return facts{Window: windowFacts{f}}, nil
	},
	Examples: []string{"искомая последовательность начинается с этой единственной нечётной цифры"},
}, {
	Pattern: `Lead (нет | не Holds) ([других] what:Counted кроме (first:перв~ [и last:последн~] | last:последн~) | других what:Counted !кроме)`,
	Build: func(p grammar.Parts) (facts, error) {
		what := counted.Of(p, "what").Pieces
		if what.width() != 1 {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Window: windowFacts{{Rims: []rim{{what[0][0], p.Has("first"), p.Has("last")}}}}}, nil
	},
	Examples: []string{"не содержащую других чётных цифр, кроме первой"},
}, {
	Pattern: `Lead не Holds других букв кроме повторяющихся | Lead все буквы одинаковы
		| asks:Find [InFile] (Stretch из Most Count | Most (Count | длину Stretch [из])) [InRow] одинаковых букв [InRow] [InFile]`,
	Build: func(p grammar.Parts) (facts, error) {
		f := facts{Window: windowFacts{{OneLetter: true}}}
		if p.Has("asks") {
			f.Shortest = no
		}
		return f, nil
	},
	Examples: []string{"Найдите наибольшее количество идущих подряд одинаковых букв"},
}, {
	Pattern: `Find [InFile] (Most Count | (Most длину | длину самой длинной) Stretch [из]) [InRow]
		(символов | букв | цифр) what:Counted [InRow] [InFile]`,
	Build: func(p grammar.Parts) (facts, error) {
		what := counted.Of(p, "what").Pieces
		if what.width() != 1 || len(what[0][0]) != 1 {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Shortest: no, Window: limiting(only(what.at(0))).Window}, nil
	},
	Examples: []string{"Найдите наибольшее количество идущих подряд букв Z"},
}, {
	Pattern: `Lead ((каждые | любые) 2 (соседних | InRow) [Chars] (различны | разные | отличаются) | соседние Chars (различны | не совпадают)
		| (нет | не Holds) [2] (одинаковых (соседних | InRow) Chars | (соседних | InRow) одинаковых Chars | одинаковых Chars [стоящих] Beside)
		| [никакие 2] одинаков~ Chars не (стоят | идут) Beside | никакие 2 соседних Chars не (совпадают | одинаковы | равны)
		| каждый [следующий] символ отличается от предыдущего)`,
	Build:    ordered(differing),
	Examples: []string{"среди которых каждые два соседних различны"},
}, {
	Pattern:  `Lead (все символы | (каждые | любые) 2 соседних Chars) (одинаковы | совпадают) | Lead состо* из одинаковых символов`,
	Build:    ordered(equal),
	Examples: []string{"в которой все символы одинаковы"},
}, {
	Pattern:  `Lead [Chars] (идут | расположен~ | расположенн~ | следуют) в (порядке o:Order | o:Order порядке) [[их] кодов]`,
	Build:    func(p grammar.Parts) (facts, error) { return limiting(direction.Of(p, "o").limit()), nil },
	Examples: []string{"в которой символы идут в порядке неубывания"}, NearMisses: []string{"символы идут в порядке возрастания"},
}, {
	Pattern:  `Lead [Chars] (идут | расположен~ | расположенн~) в алфавитном порядке возможно с (повторением [символов] | повторениями)`,
	Build:    ordered(notFalling),
	Examples: []string{"где буквы идут в алфавитном порядке, возможно, с повторениями"}, NearMisses: []string{"где буквы идут в алфавитном порядке"},
}, {
	Pattern:  `Lead ((нет | не Holds) (повторяющихся | одинаковых) букв | все буквы различны)`,
	Build:    grammar.Is(limiting(limit{Pieces: pieces{{letters}}, Each: true, amount: amount{0, 1}})),
	Examples: []string{"в которой нет повторяющихся букв"},
}, {
	Pattern: `Lead (никакие 2 (what:Counted | Chars из набора what:Counted) [с учетом повторений] не (стоят | записаны | идут) Beside
		| (нет | не Holds) (2 | &InRow) (InRow what:Counted | what:Counted [стоящих | идущих] Beside))`,
	Build:    func(p grammar.Parts) (facts, error) { return sideBySide(counted.Of(p, "what"), counted.Of(p, "what")) },
	Examples: []string{"в которой никакие две буквы из набора букв Q, R и S (с учётом повторений) не стоят рядом"},
}, {
	Pattern: `Lead (NotOne a:Counted не (стоит рядом | соседствует) с b:Counted
		| (нет | не Holds) [Noun] a:Single и [Noun] b:Single стоящих рядом | [Noun] a:Single и [Noun] b:Single не стоят рядом)`,
	Build:    func(p grammar.Parts) (facts, error) { return sideBySide(counted.Of(p, "a"), counted.Of(p, "b")) },
	Examples: []string{"среди которых символы K и L не стоят рядом"}, NearMisses: []string{"буквы K, L и M не стоят рядом"},
}, {
	Pattern:  `Lead (NotOne буква не стоит рядом с буквой (а | и) [NotOne] цифра [не стоит рядом] с цифрой | буквы и цифры чередуются)`,
	Build:    grammar.Is(limiting(limit{Pieces: pieces{{letters, letters}, {digits, digits}}})),
	Examples: []string{"в которой буквы и цифры чередуются"},
}, {
	Pattern: `Lead (a:Class и b:Class чередуются | чередуются a:Class и b:Class)`,
	Build: func(p grammar.Parts) (facts, error) {
		a, b := kind.Of(p, "a"), kind.Of(p, "b")
		if pair := a + b; pair != vowels+consonants && pair != consonants+vowels {
			return facts{}, grammar.ErrNoSense
		}
		return limiting(limit{Pieces: pieces{{vowels, vowels}, {consonants, consonants}}}, only(letters)), nil
	},
	Examples: []string{"в которой чередуются гласные и согласные буквы"}, NearMisses: []string{"в которой гласные и цифры чередуются"},
}})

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
	{Pattern: `натуральн~ | [цел~] положительн~`, Build: grammar.Is(numberFact{Natural: yes}), Examples: []string{"натуральные"}},
	{Pattern: `[цел~] неотрицательн~ [цел~]`, Build: grammar.Is(numberFact{Natural: no}), Examples: []string{"целыми неотрицательными"}},
	{Pattern: `без Zeros`, Build: grammar.Is(numberFact{Padded: no}), Examples: []string{"без незначащих (ведущих) нулей"}},
	{Pattern: `без знака`, Examples: []string{"без знака"}},
	{Pattern: `четн~`, Build: grammar.Is(numberFact{Divisor: 2}), Examples: []string{"чётного"}},
	{Pattern: `нечетн~`, Build: grammar.Is(numberFact{Divisor: 2, Remainder: 1}), Examples: []string{"нечётного"}},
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
	"Index": `(индекс [номер] | номер [индекс] | позицию) [ее | его]`,
	"Digit": `символа | [значащей] цифры`,
	"Forms": `[которая | которые | символы] [могут | может] (явля* | быть | образу* | составля* | представля* [собой])`,
}), sentence.Rules([]rule{{
	Pattern: `Find [InFile] Most Count [InRow] &Group what:Counted [InRow] [InFile]`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Shortest: no, InBlocks: true, Blocks: counted.Of(p, "what").Pieces}, nil
	},
	Examples: []string{"Определите максимальное количество идущих подряд пар символов вида согласная + гласная"},
}, {
	Pattern: `Write Count таких Group End`, Build: grammar.Is(facts{InBlocks: true}), Examples: []string{"В ответе укажите число таких пар"},
}, {
	Pattern: `Start искомая Stretch должна состоять только из a:Counted или только из b:Counted или [только] из both:Counted
		в произвольном порядке [их] следования [этих Group]`,
	Build: func(p grammar.Parts) (facts, error) {
		both := counted.Of(p, "both").Pieces
		if !slices.EqualFunc(slices.Concat(counted.Of(p, "a").Pieces, counted.Of(p, "b").Pieces), both, slices.Equal) {
			return facts{}, grammar.ErrNoSense
		}
		return facts{SameBlocks: &both}, nil
	},
	Examples: []string{"Искомая цепочка должна состоять только из пар AB, или только из пар CB, или из пар AB и CB в произвольном порядке следования"},
}, {
	Pattern: `(вида Literal [… | . . .] (составленн~ | состоящ~) | составленн~ | все составлено) [только] из what:Counted
		[в (произвольном | любом) порядке]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Blocks: counted.Of(p, "what").Pieces}, nil },
	Examples: []string{"составленной из фрагментов XYZ"},
}, {
	Pattern:  `последний фрагмент может быть неполным`,
	Build:    grammar.Is(facts{Ragged: true}),
	Examples: []string{"последний фрагмент может быть неполным"},
}, {
	Pattern: `Forms ((корректн~ | правильн~) [арифметическ~] выражени~ | математически правильную последовательность)
		[(с | из) {q:Qualifier} числ~ {q:Qualifier}]`,
	Build:    qualified(facts{}, numberFact{Expression: true}),
	Examples: []string{"которая является корректным арифметическим выражением с целыми неотрицательными числами"},
}, {
	Pattern: `(в (которую | которое | него) входят | в выражении (допустимы | используются)) [только] s:Signs [и {q:Qualifier} числа {q:Qualifier}]`,
	Build: func(p grammar.Parts) (facts, error) {
		return qualified(facts{}, numberFact{Expression: true, Signs: signList.Of(p, "s")})(p)
	},
	Examples: []string{"в которую входят знаки «-» или «*» и натуральные числа"},
}, {
	Pattern:  `[и] (значение (которого | выражения) равно | равн~) 0`,
	Build:    numbers(numberFact{IsZero: true}),
	Examples: []string{"значение которого равно нулю"},
}, {
	Pattern: `[и] [в [этом] выражении] (никакие 2 знака [арифметических] [операций] не стоят рядом | число 0 не имеет знака
		| порядок действий определяется по правилам математики)`,
	Build:    numbers(numberFact{Expression: true}),
	Examples: []string{"В этом выражении никакие два знака арифметических операций не стоят рядом"},
}, {
	Pattern: `[и] (в записи (чисел | числа) (отсутствуют | нет | не должно быть) Zeros | Zeros (не допускаются | отсутствуют)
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
	Pattern:  `Find [InFile] Stretch [InRow] Chars Forms {q:Qualifier} запись Most {q:Qualifier} числа {q:Qualifier}`,
	Build:    qualified(facts{Shortest: no}, numberFact{Numeral: true, Greatest: true}),
	Examples: []string{"Найдите цепочку символов, представляющих собой запись максимального чётного 14-ричного числа"},
}, {
	Pattern:  `Write Index %1 Digit [%1 Digit] [с котор~ начинается запись этого числа | [записи] этого числа] [InFile] End`,
	Build:    numbers(numberFact{Index: true, AtEnd: no}),
	Examples: []string{"В ответе запишите индекс первого символа этого числа"},
}, {
	Pattern:  `Write Index последн~ Digit [последн~ Digit] [(на котор~ | котор~) Ends запись этого числа | [записи] этого числа] [InFile] End`,
	Build:    numbers(numberFact{Index: true, AtEnd: yes}),
	Examples: []string{"В ответе запишите номер последней цифры этого числа"},
}, {
	Pattern: `если таких [Stretch | чисел] несколько [то] (выберите | выбрать | возьмите) [Stretch | число] [с] (Most | least:Least)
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
