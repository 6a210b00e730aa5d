package words

import (
	"cmp"
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// said is a rule as it was read, before the alphabet and the length are known. Its At counts from the end if negative.
type said struct {
	rule
	Classes []class
	// Elsewhere means all the places but those At.
	Elsewhere bool
	// Versus compares the count of the first class with that of the second, which is all the other symbols.
	Versus *expr.Op
}

const (
	// holding is what a word may contain, action what it does, and clause a whole condition.
	holding grammar.Category[[]said] = "Holding"
	action  grammar.Category[[]said] = "Action"
	clause  grammar.Category[[]said] = "Clause"
	// habit is what a symbol does, and habits all that is said of one. Their first class is left for the subject.
	habit  grammar.Category[[]said] = "Habit"
	habits grammar.Category[[]said] = "Habits"
	spot   grammar.Category[[]said] = "Spot"
	places grammar.Category[[]int]  = "Places"
	bounds grammar.Category[rule]   = "Bounds"
	// often is «не более двух раз» or «дважды».
	often grammar.Category[rule] = "Often"
)

type (
	saidRule = grammar.Rule[[]said]
	builder  = func(grammar.Parts) ([]said, error)
)

var conditionWords = grammar.Synonyms(map[string]string{
	"Sign": `букв~ | цифр~ | символ~ | знак~`,
	"Inside": `в [сво~ | его | их | кажд~ | эт~ | кодов~] (Thing | записи [числа] | составе) | в (нем | них | ней | себе) | в каждом кодовом слове
		| Unbroken [в [записи]] (которых | которого)`,
	"OfThing":  `[эт~] [кодов~] Thing | [в] записи [числа] | Inside`,
	"Contains": `содерж* | име* | включа*`,
	"Begins":   `начина* | начинающ*`,
	"Ends":     `заканчива* | оканчива* | конча* | заверша*`,
	"Occurs": `встреча* | использу* | использова* | появля* | появиться | вход* | содержится | содержаться | присутству*
		| присутствовать | быть использован~`,
	"Stands":  `сто* | стоящ~ | располага* | расположен~ | наход* | идет | идут | идти | идущ~ | следу* | быть | оказыва*`,
	"Close":   `рядом [друг с другом] | подряд | друг за другом | по соседству | на соседних (местах | позициях)`,
	"Must":    `должн~ | должен | обязан~ | нужно | надо | необходимо`,
	"May":     `может | могут | можно`,
	"MustNot": `не (Must | May) | нельзя | запрещено`,
	"Place":   `мест~ | позици~`,
	"Chunk":   `сочетани~ | комбинаци~ | подстрок~ | буквосочетани~ | фрагмент~ | последовательност~ | пар~`,
	"AtAll":   `совсем | вовсе | вообще | ни разу`,
	"Anyhow": `(люб~ | произвольн~ | неограниченн~) (количество | число) раз | несколько раз | много раз | сколько угодно раз
		| неоднократно | многократно | более 1 раза`,
})

func about(r rule, of ...class) []said { return []said{{rule: r, Classes: of}} }

func classOf(p grammar.Parts) class { return symbols.Of(p, "class") }

func spelt(text string) []class {
	var row []class
	for _, letter := range strings.ToUpper(text) {
		row = append(row, class{Listed: string(letter)})
	}
	return row
}

// negated denies one rule. To deny several at once would take an «или».
func negated(rules []said) ([]said, error) {
	if len(rules) != 1 {
		return nil, grammar.ErrNoSense
	}
	s := rules[0]
	switch isCount := s.Kind == counted || s.Kind == eachCounted; {
	case isCount && s.High == many && (s.Low == 1 || s.Low > 1 && s.Kind == counted):
		s.Kind, s.Low, s.High = counted, 0, s.Low-1
	case s.Kind == eachCounted && s.High == many && s.Low > 1:
		s.Low, s.High = 0, s.Low-1
	case s.Kind == ordered && s.Sign == "==":
		s.Sign = "!="
	case isCount, s.Kind == ordered, s.Kind == shuffled, s.Elsewhere:
		return nil, grammar.ErrNoSense
	default:
		s.Not = !s.Not
	}
	return []said{s}, nil
}

// signed joins the captures of a name, and denies each if the phrase has a "not".
func signed(c grammar.Category[[]said], name string) builder {
	return func(p grammar.Parts) ([]said, error) {
		var all []said
		for _, rules := range c.All(p, name) {
			if p.Has("not") {
				var err error
				if rules, err = negated(rules); err != nil {
					return nil, err
				}
			}
			all = append(all, rules...)
		}
		return all, nil
	}
}

func isInfinitive(phrase string) bool {
	verb, _, _ := strings.Cut(strings.ToLower(phrase), " ")
	return strings.HasSuffix(verb, "ть") && verb != "есть" || strings.HasSuffix(verb, "ться") || verb == "идти"
}

// verbs is signed for verbs of one form. The infinitives of «не должно начинаться… и кончаться…» share its «не».
func verbs(c grammar.Category[[]said], infinitives bool) builder {
	return func(p grammar.Parts) ([]said, error) {
		isOther := func(phrase string) bool {
			return isInfinitive(strings.Join(strings.Fields(phrase), " ")) != infinitives
		}
		if slices.ContainsFunc(p.Raws("does"), isOther) {
			return nil, grammar.ErrNoSense
		}
		return signed(c, "does")(p)
	}
}

// allowed reads what follows «может», which is a rule only if it sets a limit.
func allowed(c grammar.Category[[]said]) builder {
	return func(p grammar.Parts) ([]said, error) {
		rules, text := c.Of(p, "does"), p.Text("does")
		isLimit := rules[0].Kind == counted && (rules[0].Low == 0 || strings.Contains(text, "ровно")) ||
			rules[0].Kind != counted && rules[0].Kind != eachCounted && strings.Contains(text, "только")
		if !isLimit {
			return nil, grammar.ErrNoSense
		}
		return rules, nil
	}
}

// countsOf turns a test of a count into the bounds between which it holds.
func countsOf(test *expr.Expr) (rule, error) {
	var passing []int
	for n := range many + 1 {
		if test.Replace(condition.Counted, expr.Num(int64(n))).Eval(nil).IsTrue() {
			passing = append(passing, n)
		}
	}
	if passing == nil || passing[len(passing)-1]-passing[0] >= len(passing) {
		return rule{}, grammar.ErrNoSense
	}
	return rule{Kind: counted, Low: passing[0], High: passing[len(passing)-1]}, nil
}

var (
	some     = rule{Kind: counted, Low: 1, High: many}
	distinct = about(rule{Kind: eachCounted, High: 1}, class{})
)

var boundsRules = bounds.Rules([]grammar.Rule[rule]{{
	Pattern:  `amount:Amount`,
	Build:    func(p grammar.Parts) (rule, error) { return countsOf(condition.Amount.Of(p, "amount")) },
	Examples: []string{"не более двух", "ровно 1"},
}, {
	Pattern: `n:Number`,
	Build: func(p grammar.Parts) (rule, error) {
		return countsOf(expr.Eq.Of(condition.Counted, expr.Num(p.Number("n"))))
	},
	Examples: []string{"две"},
}})

var oftenRules = often.Rules([]grammar.Rule[rule]{{
	Pattern: `bounds:Bounds раз~`, Build: bounds.From("bounds"), Examples: []string{"ровно 2 раза"},
}, {
	Pattern: `[ровно | только | лишь | least:(хотя бы | [как] минимум | не менее чем) | most:(не более чем | максимум)]
		word:(единожды | дважды | трижды | четырежды)`,
	Build: func(p grammar.Parts) (rule, error) {
		n := 1 + slices.Index([]string{"единожды", "дважды", "трижды", "четырежды"}, p.Text("word"))
		switch {
		case p.Has("least"):
			return rule{Kind: counted, Low: n, High: many}, nil
		case p.Has("most"):
			return rule{Kind: counted, High: n}, nil
		}
		return rule{Kind: counted, Low: n, High: n}, nil
	},
	Examples: []string{"хотя бы дважды"},
}})

var placeRules = places.Rules([]grammar.Rule[[]int]{
	{Pattern: `последн~`, Build: grammar.Is([]int{-1}), Examples: []string{"последнем"}},
	{Pattern: `предпоследн~`, Build: grammar.Is([]int{-2}), Examples: []string{"предпоследняя"}},
	{
		Pattern:  `n:Ordinal`,
		Build:    func(p grammar.Parts) ([]int, error) { return []int{int(min(p.Number("n"), many))}, nil },
		Examples: []string{"первом", "3-м"},
	}, {
		Pattern: `n:Ordinal [и | ни] [на] more:Places`,
		Build: func(p grammar.Parts) ([]int, error) {
			return append([]int{int(min(p.Number("n"), many))}, places.Of(p, "more")...), nil
		},
		Examples: []string{"первая и последняя"},
	},
})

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
	Pattern:  `[n:Number] (class:Symbols [[котор~] Stands] Close | (Stands Close | Close Stands | соседн~) class:Symbols)`,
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
	Pattern:  `Chunk [Sign] (text:Spelling | text:Digits) | text:Spelling`,
	Build:    func(p grammar.Parts) ([]said, error) { return about(rule{Kind: inRow}, spelt(p.Raw("text"))...), nil },
	Examples: []string{"сочетания АЕ"},
}, {
	Pattern:  `[2] (одинаков~ Sign [Stands] Close | (Stands Close | Close Stands | соседн~) одинаков~ Sign | одинаков~ соседн~ Sign)`,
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
	Pattern:  `Begins [только] [с | со | на] (class:Symbols | [Sign | Chunk] text:Spelling)`,
	Build:    atEdge(1),
	Examples: []string{"начинается с буквы У", "начинающегося на ЖЯ"},
}, {
	Pattern:  `Ends [только] [на] (class:Symbols | [Sign | Chunk] text:Spelling)`,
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
	Pattern: `(на | в) at:Places Place [OfThing] | at:Places [Sign] [OfThing]`,
	Build: func(p grammar.Parts) ([]said, error) {
		return about(rule{Kind: placed, At: places.Of(p, "at")}, class{}), nil
	},
	Examples: []string{"на первом месте", "последней"},
},
	{Pattern: `в начале [OfThing]`, Build: grammar.Is(about(rule{Kind: placed, At: []int{1}}, class{})), Examples: []string{"в начале слова"}},
	{Pattern: `(в | на) конце [OfThing]`, Build: grammar.Is(about(rule{Kind: placed, At: []int{-1}}, class{})), Examples: []string{"в конце"}},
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
	Pattern: `(сразу | непосредственно) (после | за) class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		return about(rule{Kind: inRow, Not: true}, classOf(p), class{}), nil
	},
	Examples: []string{"сразу после гласной"},
}, {
	Pattern: `(сразу | непосредственно) перед class:Symbols`,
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
	Pattern: `(Stands | Occurs) [Inside] (только | лишь) spot:Spot [OrNever]`,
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
	{Pattern: `[Inside] [обязательно] (Must | not:MustNot) [обязательно] does:Habit`, Build: verbs(habit, true), Examples: []string{"должна встречаться"}},
	{
		Pattern: `[Inside] May does:Habit`, Build: allowed(habit),
		Examples: []string{"может входить не более двух раз"}, NearMisses: []string{"может входить"},
	},
	{Pattern: `отсутству* [Inside]`, Build: grammar.Is(about(rule{Kind: counted}, class{})), Examples: []string{"отсутствует"}},
	{Pattern: `(не | MustNot) (соседству* | соседствовать) (с | со) class:Symbols`, Build: nextTo, Examples: []string{"не соседствует с нулём"}},
	{
		Pattern:  `[Inside] [никогда] (не | MustNot) Stands [Inside] [ни] apart:Apart {[и | или | ни | а также] apart:Apart}`,
		Build:    func(p grammar.Parts) ([]said, error) { return slices.Concat(apart.All(p, "apart")...), nil },
		Examples: []string{"не может стоять на первом месте и рядом с буквой Е"},
	},
}))

// withSubject puts a class where habits have left room for it.
func withSubject(subject class, rules []said) []said {
	rules = slices.Clone(rules)
	for i, s := range rules {
		// «Гласные встречаются» wants some, and «А и Б встречаются» each.
		if s.Classes[0] == (class{Joined: true}) && !subject.Joined {
			rules[i].Kind = counted
		}
		rules[i].Classes = slices.Clone(s.Classes)
		rules[i].Classes[slices.IndexFunc(s.Classes, func(c class) bool { return c == class{Joined: c.Joined} })] = subject
	}
	return rules
}

// ofEach reads «каждая буква встречается…», where «может только раз» allows none.
func ofEach(p grammar.Parts) ([]said, error) {
	r := bounds.Of(p, "bounds")
	if r.Kind = eachCounted; p.Has("may") && !strings.Contains(p.Text("bounds"), "ровно") {
		if r.High == many {
			return nil, grammar.ErrNoSense
		}
		r.Low = 0
	}
	return about(r, classOf(p)), nil
}

func pair(p grammar.Parts) (a, b class, err error) {
	all := symbols.All(p, "class")
	if all[0].Joined || all[1].Joined {
		err = grammar.ErrNoSense
	}
	return all[0], all[1], err
}

func neverTwice(classes ...class) []said {
	var rules []said
	for _, c := range classes {
		rules = append(rules, about(rule{Kind: inRow, Not: true}, c, c)...)
	}
	return rules
}

func inOrder(sign string) builder { return grammar.Is(about(rule{Kind: ordered, Sign: sign})) }

func dividedAs(kind kind) builder {
	return func(p grammar.Parts) ([]said, error) {
		r := multiple.Of(p, "multiple")
		r.Kind = kind
		return about(r), nil
	}
}

// wordClauses have the word for their subject, which the sentence may have named before.
var wordClauses = clause.Rules([]saidRule{
	{Pattern: `[not:не] does:Action`, Build: verbs(action, false), Examples: []string{"не начинается с гласной"}},
	{
		Pattern:  `Must does:Action {[и] does:Action} | not:MustNot does:Action {[и | или] does:Action}`,
		Build:    verbs(action, true),
		Examples: []string{"не должно начинаться с гласной и оканчиваться на Б"},
	},
	{Pattern: `May does:Action`, Build: allowed(action), Examples: []string{"может начинаться только с А"}, NearMisses: []string{"может начинаться с А"}},
	{
		Pattern: `(не Begins и не | MustNot Begins или) Ends [на | с] class:Symbols`,
		Build: func(p grammar.Parts) ([]said, error) {
			return about(rule{Kind: placed, At: []int{1, -1}, Not: true}, classOf(p)), nil
		},
		Examples: []string{"не начинается и не заканчивается буквой У"},
	}, {
		Pattern: `(Contains | есть | был~ | Must (быть | присутствовать) | обязательно есть | Occurs) [Inside] held:Holding {[и
			| а также] held:Holding} [Inside]
			| not:(не (Contains | Occurs | было) | нет | без | MustNot (быть | Occurs | Contains) | отсутству*) [Inside]
			[ни] held:Holding {[и | или | ни] held:Holding} [Inside]`,
		Build: func(p grammar.Parts) ([]said, error) {
			if isInfinitive(p.Text("")) {
				return nil, grammar.ErrNoSense
			}
			return signed(holding, "held")(p)
		},
		Examples:   []string{"содержит только две буквы М и не более одной буквы Г", "не содержащих более одной цифры 3"},
		NearMisses: []string{"содержит букву А или две буквы Б", "содержать букву А"},
	}, {
		Pattern: `с multiple:Multiple [порядков~] номер~ | (с номер~ | [его | их] номер~ [котор~]) multiple:Multiple | Stands (на
			| под) multiple:Multiple (Place | номер~)`,
		Build:    dividedAs(numbered),
		Examples: []string{"с нечётными номерами", "номер кратен 15", "стоят на чётных местах"},
	}, {
		Pattern:  `[явля*] multiple:Multiple`,
		Build:    dividedAs(valued),
		Examples: []string{"делящихся на 5"},
	}, {
		Pattern:  `([May быть] получен~ | получа* | можно получить | явля*) Shuffling text:Spelling`,
		Build:    shuffle,
		Examples: []string{"может быть получено перестановкой букв в слове КОТ"},
	},
})

// symbolClauses have symbols for their subject.
var symbolClauses = clause.Rules([]saidRule{{
	Pattern: `[никак~ | ни 1] class:Symbols does:Habits {[и | но | а] [при этом] does:Habits}`,
	Build: func(p grammar.Parts) ([]said, error) {
		return withSubject(classOf(p), slices.Concat(habits.All(p, "does")...)), nil
	},
	Examples: []string{"буква К появляется ровно 1 раз", "никакая нечётная цифра не стоит рядом с цифрой 6"},
}, {
	Pattern: `(кажд~ Sign | кажд~ из (Sign | них) | кажд~ [допустим~] class:Symbols | все Sign)
		 [Inside] [Must | may:May] Occurs [Inside] [[ровно] по] bounds:Often`,
	Build:    ofEach,
	Examples: []string{"каждую букву нужно использовать ровно 1 раз", "каждая цифра может встречаться только один раз"},
}, {
	Pattern: `количество class:Symbols [Inside] [равно] [Dash] bounds:Bounds | class:Symbols [Inside] [Must быть] &Amount bounds:Bounds
		| class:Symbols [Dash] !(более | больше | менее | меньше) &Amount bounds:Bounds раз~`,
	Build:    countOf,
	Examples: []string{"количество гласных — не больше 2", "букв А ровно две", "буква Й — не более одного раза"},
}, {
	Pattern: `[все] Sign [Inside] ([Must быть | были] [попарно] (различн~ | разн~ | уникальн~) | (не | MustNot) повторя*)
		| (никак~ | ни 1) Sign [Inside] (не | MustNot) повторя* | (нет | без | не содерж*) (повторяющ* | одинаков~) Sign | без повторени~ [Sign]`,
	Build:    grammar.Is(distinct),
	Examples: []string{"все цифры различны", "буквы не повторяются"},
}, {
	Pattern: `spot:Spot [not:(не | MustNot) | Must] [Stands | это | явля*] [только] class:Symbols
		| spot:Spot May (Stands | Occurs) только class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		rules, err := signed(spot, "spot")(p)
		return withSubject(classOf(p), rules), err
	},
	Examples:   []string{"первая и последняя буквы – гласные", "на первом месте не стоит буква А", "последней буквой может быть только согласная"},
	NearMisses: []string{"первой может быть гласная"},
}, {
	Pattern: `spot:Spot [Stands | это] class:Symbols а ([все] остальные [Sign] | на остальных Place [Stands]) rest:Symbols
		| spot:Spot [Stands | это | May быть только] class:Symbols [а] (далее | больше | на остальных Place) [Inside]
		(rest:Symbols | same:(эти Sign | они)) not:не Occurs`,
	Build: func(p grammar.Parts) ([]said, error) {
		own := withSubject(classOf(p), spot.Of(p, "spot"))
		rest := said{rule: rule{Kind: placed, At: own[0].At, Not: p.Has("not")}, Classes: []class{symbols.Of(p, "rest")}, Elsewhere: true}
		if p.Has("same") {
			rest.Classes = own[0].Classes
		}
		return append(own, rest), nil
	},
	Examples: []string{"первая буква гласная, а остальные – согласные", "первая буква – это X или Y, а далее буквы X и Y не встречаются"},
}, {
	Pattern: `[никак~] [n:Number] class:Symbols [Inside] (не | MustNot) (Stands Close | соседству*) | MustNot ставить Close [n:Number] class:Symbols
		| (Close (не | MustNot) Stands | (не | MustNot) Stands Close) [n:Number] class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		rules, _ := row(p)
		return negated(rules)
	},
	Examples: []string{"две буквы А не стоят рядом", "никакие три гласные не идут подряд"}, NearMisses: []string{"буквы А, Б, В не стоят рядом"},
}, {
	Pattern: `n:Number class:Symbols [Must] Stands Close`, Build: row, Examples: []string{"три гласные стоят рядом"},
}, {
	Pattern: `[ровно] n:Number class:Symbols [Must] Stands Close`, Build: wholeRow, Examples: []string{"ровно три гласные стоят рядом"},
}, {
	Pattern: `class:Symbols и class:Symbols [Inside] [Must | not:(не | MustNot)] Stands рядом [друг с другом]`,
	Build: func(p grammar.Parts) ([]said, error) {
		a, b, err := pair(p)
		return about(rule{Kind: beside, Not: p.Has("not")}, a, b), err
	},
	Examples: []string{"буквы А и Б не стоят рядом"},
}, {
	Pattern: `[никак~] 2 class:Symbols (и | или | а также) [никак~] 2 class:Symbols (не | MustNot) Stands Close
		| (MustNot ставить Close | Close (не | MustNot) Stands | (не | MustNot) Stands Close) 2 class:Symbols (и | или) 2 class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		a, b, err := pair(p)
		return neverTwice(a, b), err
	},
	Examples: []string{"никакие две чётные или две нечётные цифры не стоят рядом"},
}, {
	Pattern: `class:Symbols и class:Symbols [Inside] [Must] (череду* | чередова* | чередоваться) 
		| (череду* | Must чередоваться) class:Symbols и class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		a, b, err := pair(p)
		if !areOpposite(a, b) && !areOpposite(b, a) {
			err = grammar.ErrNoSense
		}
		return neverTwice(a, b), err
	},
	Examples: []string{"гласные и согласные буквы чередуются"}, NearMisses: []string{"буквы А и Б чередуются"},
}, {
	Pattern: `рядом (с | со) class:Symbols ([May | Must] Stands only:только | (не | MustNot) Stands | нет) [никак~ | ни 1] other:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		other := symbols.Of(p, "other")
		if p.Has("only") {
			other = other.others()
		}
		return about(rule{Kind: beside, Not: true}, classOf(p), other), nil
	},
	Examples: []string{"рядом с этой цифрой могут стоять только нечётные цифры", "рядом с А не стоит Б"},
}, {
	Pattern: `(сразу | непосредственно) (после | за) class:Symbols [всегда | обязательно] [Must | not:(не | MustNot)] Stands other:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		c, other := classOf(p), symbols.Of(p, "other")
		if p.Has("not") {
			return about(rule{Kind: inRow, Not: true}, c, other), nil
		}
		return append(about(rule{Kind: inRow, Not: true}, c, other.others()), about(rule{Kind: placed, At: []int{-1}, Not: true}, c)...), nil
	},
	Examples: []string{"сразу после цифры 2 идёт чётная цифра"},
}, {
	Pattern: `[количество] class:Symbols [Inside] [Must быть] relation:Relation [чем] [количеств~] class:Symbols
		| relation:Relation class:Symbols чем class:Symbols | class:Symbols и class:Symbols [Inside] [Must быть] поровну`,
	Build:      outnumbering,
	Examples:   []string{"гласных больше, чем согласных", "количество чётных цифр равно количеству нечётных", "гласных и согласных поровну"},
	NearMisses: []string{"букв А больше, чем букв Б"},
}, {
	Pattern:  `DigitSum [Must быть | явля* | была] multiple:Multiple [числ~] | с multiple:Multiple суммой цифр`,
	Build:    dividedAs(summed),
	Examples: []string{"сумма цифр кратна 3", "с чётной суммой цифр"},
}, {
	Pattern: `DigitSum [Must быть | была] relation:Relation n:Number`,
	Build: func(p grammar.Parts) ([]said, error) {
		if p.Number("n") > maxDivisor {
			return nil, grammar.ErrNoSense
		}
		written := map[*expr.Op]string{expr.Eq: "==", expr.Ne: "!=", expr.Lt: "<", expr.Le: "<=", expr.Gt: ">", expr.Ge: ">="}
		return about(rule{Kind: totalled, Sign: written[condition.Relation.Of(p, "relation")], Total: int(p.Number("n"))}), nil
	},
	Examples: []string{"сумма цифр не превышает 12"}, NearMisses: []string{"сумма чётных цифр равна 12"},
}, {
	Pattern: `[никак~] [2] одинаков~ Sign (не | MustNot) Stands Close | [люб~ 2 | все] соседн~ Sign [Must быть] (различн~ | разн~)`,
	Build:   inOrder("!="), Examples: []string{"одинаковые буквы не стоят рядом"},
},
	{
		Pattern: `Sorted (порядке [строгого] возрастания | [строго] возрастающем порядке)`, Build: inOrder("<"),
		Examples: []string{"цифры идут в порядке возрастания"},
	},
	{
		Pattern: `Sorted (порядке [строгого] убывания | [строго] убывающем порядке)`, Build: inOrder(">"),
		Examples: []string{"цифры стоят в убывающем порядке"},
	},
	{Pattern: `Sorted (порядке неубывания | неубывающем порядке)`, Build: inOrder("<="), Examples: []string{"цифры идут в порядке неубывания"}},
	{Pattern: `Sorted (порядке невозрастания | невозрастающем порядке)`, Build: inOrder(">="), Examples: []string{"цифры идут в невозрастающем порядке"}},
	{
		Pattern: `(Rest | &(гласн~ | согласн~) Symbols) [Inside] (Anyhow | May [как] (Occurs [Inside] Anyhow
			| повторяться [Inside] [Anyhow]) [Inside] [OrNever]
			| May не Occurs или Occurs [Inside] Anyhow | Occurs [Inside] Anyhow [OrNever])
			| Rest [Inside] May быть любыми | (допускаются | разрешены) повтор~ Sign | повтор~ Sign (допускаются | разрешены)`,
		Build:    grammar.Is(about(rule{Kind: free})),
		Examples: []string{"каждая из других букв может встречаться любое количество раз или не встречаться совсем", "буквы могут повторяться"},
	},
})

// outnumbering compares how many symbols there are of two opposite sorts.
func outnumbering(p grammar.Parts) ([]said, error) {
	a, b, err := pair(p)
	if !areOpposite(a, b) && !areOpposite(b, a) {
		return nil, grammar.ErrNoSense
	}
	relation := cmp.Or(condition.Relation.Of(p, "relation"), expr.Eq)
	return []said{{rule: rule{Kind: counted}, Classes: []class{a, b}, Versus: relation}}, err
}

// areOpposite reports two sorts that leave no symbol out.
func areOpposite(a, b class) bool {
	return a.Sound == vowels && b.Sound == consonants || a.Test != nil && b.Test != nil && a.Test.Equals(expr.Not.Of(b.Test))
}

var conditions = grammar.Join(conditionWords, grammar.Synonyms(map[string]string{
	"DigitSum":  `[с] сумм~ [всех] [его | их] цифр [Inside | числа]`,
	"Sorted":    `[все] цифры [Inside] [Must] (Stands | записан~ | упорядочен~) [слева направо] в`,
	"Rest":      `[все | кажд~ | люб~] [из] [друг~ | остальн~ | оставш* | эт~] [допустим~] Sign | [все] остальные | кажд~ из них`,
	"OrNever":   `(или | а May [и] | либо | так и) [May] [AtAll] (не Occurs | отсутствовать) [Inside] [AtAll]`,
	"Shuffling": `[путем | с помощью] (перестановк~ | перестановок | переставляя) [всех] (Sign [в] (слов~ | числ~) | Sign)`,
}), boundsRules, oftenRules, placeRules, holdings, actions, spots, aparts, habitRules, wordClauses, symbolClauses)
