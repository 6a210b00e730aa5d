package substring

import (
	"slices"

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

// noRun forbids so many characters of a class in a row.
func noRun(what listed, n int64) (facts, error) {
	if what.Pieces.width() != 1 || len(what.Pieces[0][0]) > 1 && classNames[what.Pieces[0][0]] == "" || what.Each || n < 2 || n > maxWidth {
		return facts{}, grammar.ErrNoSense
	}
	return limiting(limit{Pieces: pieces{slices.Repeat(what.Pieces[0], int(n))}}), nil
}

var windowClauses = sentence.Rules([]rule{{
	Pattern: `Lead (what:Counted [Must] [Occurs] [total:(в сумме | суммарно | вместе | в совокупности)] [Occurs] [в (ней | нем)]
		n:Amount Times [each:кажд~]
		| [total:(общ~ | суммарн~)] count:Count [вхождений] what:Counted [total:(в сумме | вместе)] [Must быть] [равно | составляет]
			n:Amount) !подряд`,
	Build: func(p grammar.Parts) (facts, error) {
		what := counted.Of(p, "what")
		isEach := what.Each || p.Has("each") || what.And && !p.Has("total")
		if isEach && p.Has("count") && !what.Each {
			return facts{}, grammar.ErrNoSense // together, or each?
		}
		if isEach && p.Has("total") || what.Or && !isEach && !p.Has("total") && what.Pieces.width() == 1 {
			return facts{}, grammar.ErrNoSense
		}
		return limiting(limit{Pieces: what.Pieces, Each: isEach, amount: howMany.Of(p, "n")}), nil
	},
	Examples:   []string{"среди которых символ T встречается ровно 100 раз", "буквы X и Y встречаются не более пяти раз"},
	NearMisses: []string{"буква X или Y встречается ровно 2 раза", "количество букв A и B не превышает 6"},
}, {
	Pattern: `Lead [Holds [Inside] | с] n:Amount [times:Times [Occurs] | вхождени~] what:Counted !Beside`,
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
	Pattern: `Lead (Holds все what:Counted | Holds &кажд~ what:Counted | все what:Counted Occurs | Holds все 26 &Letters what:Counted)
		[хотя бы [по] 1 Times] &(End | , | и)`,
	Build: func(p grammar.Parts) (facts, error) {
		what := counted.Of(p, "what")
		if what.Or {
			return facts{}, grammar.ErrNoSense
		}
		return limiting(limit{Pieces: what.Pieces, Each: true, amount: amount{1, unbounded}}), nil
	},
	Examples: []string{"содержащей все десятичные цифры"}, NearMisses: []string{"содержащей все буквы A или B"},
}, {
	Pattern: `Lead (Lacks [ни [1]] what:Counted {(и | или | ни) also:Class !Literal}
		[(и | или | ни) &Literal other:Counted &(End | и | , (а | но | причем | при))]
		| [ни [1 [из]]] what:Counted [совсем | вообще | ни разу] (не [Must] Occurs | отсутству* | нет) [совсем | вообще | ни разу | вовсе])`,
	Build: func(p grammar.Parts) (facts, error) {
		bans := []limit{{Pieces: counted.Of(p, "what").Pieces}}
		if other := counted.Of(p, "other").Pieces; other.width() == bans[0].Pieces.width() {
			return facts{}, grammar.ErrNoSense // it is one list
		} else if other != nil {
			bans = append(bans, limit{Pieces: other})
		}
		for _, c := range kind.All(p, "also") {
			bans = append(bans, limit{Pieces: pieces{{c}}})
		}
		return limiting(bans...), nil
	},
	Examples: []string{"не содержащей подстроки XZZY", "а буквы X и Y не встречаются совсем"},
}, {
	Pattern: `Lead ([целиком] состо* [только | лишь | исключительно | целиком] из | (Holds | Occurs) (только | лишь) | нет ничего кроме)
		[InRow] what:Counted [InRow] [[взятых | идущих | следующих] AnyOrder]`,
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
	Pattern: `Lead (first:Begins [и last:Ends] | last:Ends
		| (first:%1 [и last:последн~] | last:последн~) символ~ [котор~] [это | является | являются]) what:Counted`,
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
	Pattern: `Lead не [Must] (first:Begins | Ends) what:Counted`,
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
	Pattern: `Lead (Lacks [других] what:Counted кроме (first:перв~ [и last:последн~] | last:последн~)
		| (Lacks (других | больше) | больше Lacks) what:Counted !кроме | других what:Counted [в (ней | нем)] (нет | не Holds))`,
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
		| asks:Seek (Stretch из Most Count | Most (Count | длину Stretch [из])) [InRow] одинаковых букв [InRow] [InFile]`,
	Build: func(p grammar.Parts) (facts, error) {
		f := facts{Window: windowFacts{{OneLetter: true}}}
		if p.Has("asks") {
			f.Shortest = no
		}
		return f, nil
	},
	Examples: []string{"Найдите наибольшее количество идущих подряд одинаковых букв"},
}, {
	Pattern: `Seek (Most Count | (Most длину | длину самой длинной) Stretch [из]) [InRow]
		(символов | букв | цифр) &Literal what:Counted [InRow] [InFile]`,
	Build: func(p grammar.Parts) (facts, error) {
		what := counted.Of(p, "what").Pieces
		if what.width() != 1 || len(what[0][0]) != 1 {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Shortest: no, Window: limiting(only(what.at(0))).Window}, nil
	},
	Examples: []string{"Найдите наибольшее количество идущих подряд букв Z"},
}, {
	Pattern: `Lead ((каждые | любые) 2 (соседних | InRow) [Chars] (различны | разные | отличаются)
		| [все] соседние Chars (различны | разные | не совпадают)
		| Lacks [2] (одинаковых (соседних | InRow) Chars | (соседних | InRow) одинаковых Chars | одинаковых Chars [стоящих] Beside)
		| [никакие 2] одинаков~ Chars не Stand Beside | никакие 2 соседних Chars не (совпадают | одинаковы | равны)
		| каждый [следующий] символ отличается от предыдущего)`,
	Build:    ordered(differing),
	Examples: []string{"среди которых каждые два соседних различны"},
}, {
	Pattern: `Lead (Lacks !2 n:Number (одинаковых (символов InRow | InRow символов) | InRow одинаковых символов)
		| никакие !2 n:Number одинаковых символа не Stand подряд)`,
	Build: func(p grammar.Parts) (facts, error) {
		n := int(p.Number("n"))
		if n < 2 || n > maxWidth {
			return facts{}, grammar.ErrNoSense
		}
		l := limit{Order: unrepeated}
		for _, each := range (pieces{{alphabet}}).singly() {
			l.Pieces = append(l.Pieces, slices.Repeat(each, n))
		}
		return limiting(l), nil
	},
	Examples: []string{"в которой нет трёх одинаковых символов подряд"},
}, {
	Pattern:  `Lead (Lacks !2 n:Number (InRow what:Counted | what:Counted InRow) | никакие !2 n:Number what:Counted не Stand подряд)`,
	Build:    func(p grammar.Parts) (facts, error) { return noRun(counted.Of(p, "what"), p.Number("n")) },
	Examples: []string{"в которой нет трёх гласных подряд"},
}, {
	Pattern: `Lead (what:Counted (Occurs | Stand) не (более | больше) n:Number Times подряд
		| [Holds] не (более | больше) n:Number (what:Counted подряд | InRow what:Counted))`,
	Build:    func(p grammar.Parts) (facts, error) { return noRun(counted.Of(p, "what"), p.Number("n")+1) },
	Examples: []string{"где буква A встречается не более 3 раз подряд"},
}, {
	Pattern: `Lead ([сразу] (за | после) a:Counted [никогда] не (следует | идет | стоит) b:Counted
		| b:Counted не (следует | идет | стоит) сразу (за | после) a:Counted | a:Counted не стоит (сразу | непосредственно) перед b:Counted)`,
	Build: func(p grammar.Parts) (facts, error) {
		a, b := counted.Of(p, "a").Pieces, counted.Of(p, "b").Pieces
		if len(a) > 1 || len(b) > 1 || a[0].word() == "" || b[0].word() == "" {
			return facts{}, grammar.ErrNoSense
		}
		return limiting(limit{Pieces: pieces{slices.Concat(a[0], b[0])}}), nil
	},
	Examples: []string{"в которой за буквой A не следует буква B"},
}, {
	Pattern:  `Lead (все символы | (каждые | любые) 2 соседних Chars) (одинаковы | совпадают) | Lead состо* из одинаковых символов`,
	Build:    ordered(equal),
	Examples: []string{"в которой все символы одинаковы"},
}, {
	Pattern: `[Chars] Lead [Chars] (идут | идущ~ | расположен~ | расположенн~ | следуют | стоят) в (порядке o:Order
		| o:Order порядке) [[их] кодов]`,
	Build:    func(p grammar.Parts) (facts, error) { return limiting(direction.Of(p, "o").limit()), nil },
	Examples: []string{"в которой символы идут в порядке неубывания"}, NearMisses: []string{"символы идут в порядке возрастания"},
}, {
	Pattern: `[Chars] Lead [Chars] (идут | расположен~ | расположенн~) в алфавитном порядке
		(возможно с (повторением [символов] | повторениями) | [соседние] Chars могут (совпадать | повторяться))`,
	Build:      ordered(notFalling),
	Examples:   []string{"где буквы идут в алфавитном порядке, возможно, с повторениями"},
	NearMisses: []string{"где буквы идут в алфавитном порядке"},
}, {
	Pattern:  `Lead (Lacks (повторяющихся | одинаковых) букв !Beside | все буквы (различны | разные) | (буквы | ни 1 буква) не повторя*)`,
	Build:    grammar.Is(limiting(limit{Pieces: pieces{{letters}}, Each: true, amount: amount{0, 1}})),
	Examples: []string{"в которой нет повторяющихся букв"},
}, {
	Pattern: `Lead (никакие 2 (what:Counted | Chars из набора what:Counted) [с учетом повторений] не Stand Beside
		| Lacks ((2 | &InRow) InRow what:Counted | 2 (соседних what:Counted | what:Counted [стоящих | идущих] Beside))
		| NotOne what:Counted не (стоит рядом | соседствует) с (другой | другим) End)`,
	Build:    func(p grammar.Parts) (facts, error) { return sideBySide(counted.Of(p, "what"), counted.Of(p, "what")) },
	Examples: []string{"в которой никакие две буквы из набора букв Q, R и S (с учётом повторений) не стоят рядом"},
}, {
	Pattern: `Lead ([NotOne] a:Counted не (стоит рядом | соседствует) с b:Counted
		| Lacks [Noun] a:Single и [Noun] b:Single стоящих рядом [AnyOrder] | Lacks [сочетани~] стоящих рядом Noun a:Single и b:Single AnyOrder
		| [Noun] a:Single и [Noun] b:Single не (стоят рядом | соседствуют | являются соседними) [AnyOrder])`,
	Build:    func(p grammar.Parts) (facts, error) { return sideBySide(counted.Of(p, "a"), counted.Of(p, "b")) },
	Examples: []string{"среди которых символы K и L не стоят рядом"}, NearMisses: []string{"буквы K, L и M не стоят рядом"},
}, {
	Pattern: `Lead (NotOne буква не стоит рядом с буквой (а | и) [NotOne] цифра [не стоит рядом] с цифрой
		| (буквы и цифры | цифры и буквы) чередуются | чередуются (буквы и цифры | цифры и буквы))`,
	Build:    grammar.Is(limiting(limit{Pieces: pieces{{letters, letters}, {digits, digits}}})),
	Examples: []string{"в которой буквы и цифры чередуются"},
}, {
	Pattern:  `Lead (Parities цифры чередуются | чередуются Parities цифры)`,
	Build:    grammar.Is(limiting(limit{Pieces: pieces{{evenDigits, evenDigits}, {oddDigits, oddDigits}}}, only(digits))),
	Examples: []string{"в которой чётные и нечётные цифры чередуются"},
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
