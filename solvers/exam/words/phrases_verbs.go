package words

import (
	"slices"
	"strings"

	"egebot/solvers/grammar"
)

// row is «две буквы А подряд».
func row(p grammar.Parts) ([]said, error) {
	n, c := int64(2), classOf(p)
	if p.Has("n") {
		n = p.Number("n")
	}
	if n < 2 || n > maxRow || c.Joined {
		return nil, grammar.ErrNoSense
	}
	return about(rule{Kind: inRow}, slices.Repeat([]class{c}, int(n))...), nil
}

// wholeRow is the other sense of «две буквы А, стоящие рядом»: there are no more of them.
func wholeRow(p grammar.Parts) ([]said, error) {
	rules, err := row(p)
	n := int(p.Number("n"))
	return append(rules, about(rule{Kind: counted, Low: n, High: n}, classOf(p))...), err
}

func countOf(p grammar.Parts) ([]said, error) { return about(bounds.Of(p, "bounds"), classOf(p)), nil }

func pairsOf(p grammar.Parts) ([]said, error) {
	r := bounds.Of(p, "bounds")
	if r.Kind = paired; classOf(p).Joined {
		return nil, grammar.ErrNoSense
	}
	return about(r, classOf(p)), nil
}

var holdings = holding.Rules([]saidRule{{
	Pattern:  `bounds:Bounds class:Symbols`,
	Build:    countOf,
	Examples: []string{"не более одной буквы Г", "ровно два нуля"},
}, {
	Pattern: `[ни 1] class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		if c := classOf(p); c.Joined {
			return about(rule{Kind: eachCounted, Low: 1, High: many}, c), nil
		}
		return about(some, classOf(p)), nil
	},
	Examples: []string{"букв А и Б", "ни одной гласной"},
}, {
	Pattern: `по bounds:Bounds class:Symbols | (ровно | только) по bounds:Bounds class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		r := bounds.Of(p, "bounds")
		return about(rule{Kind: eachCounted, Low: r.Low, High: r.High}, classOf(p)), nil
	},
	Examples: []string{"ровно по одной букве А и Б"},
}, {
	Pattern: `[n:Number | [хотя бы 1] пар~] (class:Symbols ([[котор~] Stands] Close | Close Stands) | (Stands Close | Close Stands
		| соседн~) class:Symbols)`,
	Build:    row,
	Examples: []string{"букв Я, стоящих рядом", "двух подряд идущих гласных букв", "соседних цифр 5"},
}, {
	Pattern:  `[ровно | только] n:Number class:Symbols [[котор~] Stands] Close`,
	Build:    wholeRow,
	Examples: []string{"ровно две буквы Ю, стоящие рядом"},
}, {
	Pattern: `bounds:Bounds class:Symbols [котор~] не Stands Close`,
	Build: func(p grammar.Parts) ([]said, error) {
		c := classOf(p)
		return append(about(bounds.Of(p, "bounds"), c), about(rule{Kind: inRow, Not: true}, c, c)...), nil
	},
	Examples: []string{"ровно две буквы Л, не стоящие рядом"},
}, {
	Pattern: `bounds:Bounds пар~ (class:Symbols Stands Close | (Stands Close | Close Stands | соседн~) class:Symbols)`,
	Build:   pairsOf, Examples: []string{"ровно две пары соседних чётных цифр"},
}, {
	Pattern: `class:Symbols &(на | в) spot:Spot`,
	Build: func(p grammar.Parts) ([]said, error) {
		if at := spot.Of(p, "spot"); len(at[0].At) == 1 {
			return withSubject(classOf(p), at), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"букву А на третьем месте"},
}, {
	Pattern:  `(Chunk [Sign] | &(Digits !Sign) !Symbol) text:Digits | [Chunk [Sign]] text:Spelling`,
	Build:    func(p grammar.Parts) ([]said, error) { return about(rule{Kind: inRow}, spelt(p.Raw("text"))...), nil },
	Examples: []string{"сочетания АЕ"},
}, {
	Pattern: `[2 | [хотя бы 1] пар~] (одинаков~ Sign [Stands] Close | ([Stands] Close | Close Stands | соседн~) одинаков~ Sign
		| одинаков~ (соседн~ | Stands Close | Close Stands) Sign)`,
	Build:    grammar.Is(about(rule{Kind: ordered, Sign: "=="})),
	Examples: []string{"двух одинаковых букв подряд"},
}})

func atEdge(place int) builder {
	return func(p grammar.Parts) ([]said, error) {
		if !p.Has("text") {
			return about(rule{Kind: placed, At: []int{place}}, classOf(p)), nil
		}
		var rules []said
		letters := spelt(spelling.Of(p, "text"))
		for i, letter := range letters {
			at := i + 1
			if place < 0 {
				at = i - len(letters)
			}
			rules = append(rules, about(rule{Kind: placed, At: []int{at}}, letter)...)
		}
		return rules, nil
	}
}

func shuffle(p grammar.Parts) ([]said, error) {
	return about(rule{Kind: shuffled, Word: strings.ToUpper(spelling.Of(p, "text"))}), nil
}

var actions = action.Rules([]saidRule{{
	Pattern:  `Begins [только | ни] [с | со | на] (class:Symbols | [Sign | Chunk] text:Spelling)`,
	Build:    atEdge(1),
	Examples: []string{"начинается с буквы У", "начинающегося на ЖЯ"},
}, {
	Pattern:  `Ends [только | ни] [на] (class:Symbols | [Sign | Chunk] text:Spelling)`,
	Build:    atEdge(-1),
	Examples: []string{"оканчивается цифрами 2 и 6"},
}, {
	Pattern: `Begins и Ends [на | с] class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		return about(rule{Kind: placed, At: []int{1, -1}}, classOf(p)), nil
	},
	Examples: []string{"начинаются и заканчиваются согласной"},
}, {
	Pattern: `(содержать | иметь | включать) [Inside] held:Holding`, Build: holding.From("held"), Examples: []string{"содержать сочетание АЕ"},
}})

var spots = spot.Rules([]saidRule{{
	Pattern: `(на | в) at:Places Place [OfThing] | в качестве at:Places Sign | at:Places [Sign] [OfThing]`,
	Build: func(p grammar.Parts) ([]said, error) {
		return about(rule{Kind: placed, At: places.Of(p, "at")}, class{}), nil
	},
	Examples: []string{"на первом месте", "последней"},
},
	grammar.Means(about(rule{Kind: placed, At: []int{1}}, class{}), `в начале [OfThing]`, "в начале слова"),
	grammar.Means(about(rule{Kind: placed, At: []int{-1}}, class{}), `(в | на) конце [OfThing]`, "в конце"),
})

func nextTo(p grammar.Parts) ([]said, error) {
	return about(rule{Kind: beside, Not: true}, class{}, classOf(p)), nil
}

// apart is a place that a symbol is kept from.
const apart grammar.Category[[]said] = "Apart"

var aparts = apart.Rules([]saidRule{{
	Pattern:  `spot:Spot`,
	Build:    func(p grammar.Parts) ([]said, error) { return negated(spot.Of(p, "spot")) },
	Examples: []string{"на последнем месте"},
}, {
	Pattern: `(рядом | по соседству) (с | со) class:Symbols`, Build: nextTo, Examples: []string{"рядом с буквой Е"},
}, {
	Pattern: `[сразу | непосредственно | следом] (после | за) class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		return about(rule{Kind: inRow, Not: true}, classOf(p), class{}), nil
	},
	Examples: []string{"сразу после гласной"},
}, {
	Pattern: `[сразу | непосредственно] перед class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		return about(rule{Kind: inRow, Not: true}, class{}, classOf(p)), nil
	},
	Examples: []string{"непосредственно перед цифрой 0"},
}})

func times(kind kind) builder {
	return func(p grammar.Parts) ([]said, error) {
		r := bounds.Of(p, "bounds")
		r.Kind = kind
		return about(r, class{}), nil
	}
}

var habitRules = grammar.Join(habit.Rules([]saidRule{{
	Pattern:  `(Occurs | повторя* &ровно) [Inside] bounds:Often [Inside]`,
	Build:    times(counted),
	Examples: []string{"используется в каждом слове хотя бы один раз"},
}, {
	Pattern:  `Occurs [Inside] ([ровно | только] по bounds:Bounds раз~ | bounds:Bounds раз~ кажд~)`,
	Build:    times(eachCounted),
	Examples: []string{"встречаются ровно по одному разу"},
}, {
	Pattern: `Occurs [Inside] [AtAll]`, Build: grammar.Is(about(rule{Kind: eachCounted, Low: 1, High: many}, class{Joined: true})),
	Examples: []string{"встречается в слове"},
}, {
	Pattern: `(Stands | Occurs) [Inside] ((только | лишь) spot:Spot [OrNever] | spot:Spot OrNever)`,
	Build: func(p grammar.Parts) ([]said, error) {
		s := spot.Of(p, "spot")[0]
		s.Not, s.Elsewhere = true, true
		return []said{s}, nil
	},
	Examples: []string{"стоять только на первом месте"},
}, {
	Pattern: `Stands spot:Spot`, Build: spot.From("spot"), Examples: []string{"стоит на втором месте"},
}}), habits.Rules([]saidRule{
	{Pattern: `[Inside] [not:не | обязательно] does:Habit`, Build: verbs(habit, false), Examples: []string{"не встречается"}},
	{Pattern: `[Inside] [обязательно] (Must | not:MustNot) [обязательно] does:Habit`, Build: verbs(habit, true),
		Examples: []string{"должна встречаться"}},
	{
		Pattern: `[Inside] May does:Habit`, Build: allowed(habit),
		Examples: []string{"может входить не более двух раз"}, NearMisses: []string{"может входить"},
	},
	grammar.Means(about(rule{Kind: counted}, class{}), `отсутству* [Inside]`, "отсутствует"),
	{
		Pattern: `[May | Must] (соседству* | соседствовать) только (с | со) class:Symbols
			| [May | Must] Stands (только рядом | рядом только) (с | со) class:Symbols`,
		Build: func(p grammar.Parts) ([]said, error) {
			return about(rule{Kind: beside, Not: true}, class{}, classOf(p).others()), nil
		},
		Examples: []string{"может стоять рядом только с нечётными цифрами"},
	},
	{Pattern: `(не | MustNot) (соседству* | соседствовать) (с | со) class:Symbols`, Build: nextTo,
		Examples: []string{"не соседствует с нулём"}},
	{
		Pattern:  `[Inside] [никогда] (не | MustNot) Stands [Inside] [ни] apart:Apart {[и | или | ни | а также] apart:Apart}`,
		Build:    func(p grammar.Parts) ([]said, error) { return slices.Concat(apart.All(p, "apart")...), nil },
		Examples: []string{"не может стоять на первом месте и рядом с буквой Е"},
	},
}))
