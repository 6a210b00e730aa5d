package words

import (
	"cmp"
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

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
	{
		Pattern: `[not:не !(Begins и Ends)] does:Action`, Build: verbs(action, false),
		Examples: []string{"не начинается с гласной"}, NearMisses: []string{"не начинается и заканчивается гласной"},
	},
	{
		Pattern:  `Must does:Action {[и] does:Action} | not:MustNot does:Action {[и | или] does:Action}`,
		Build:    verbs(action, true),
		Examples: []string{"не должно начинаться с гласной и оканчиваться на Б"},
	},
	{Pattern: `May does:Action`, Build: allowed(action), Examples: []string{"может начинаться только с А"},
		NearMisses: []string{"может начинаться с А"}},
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
		Pattern: `[явля*] палиндром~ [(то есть | т е) [Wording] [котор~] Mirrored] | Mirrored`,
		Build:   grammar.Is(about(rule{Kind: mirrored})), Examples: []string{"являются палиндромами"},
	}, {
		Pattern:  `Begins и Ends [на | с] (1 и (той | ту | тем) же | одинаков~) Sign`,
		Build:    grammar.Is(about(rule{Kind: compared, At: []int{1, -1}, Sign: "=="})),
		Examples: []string{"начинаются и заканчиваются одной и той же цифрой"},
	}, {
		Pattern: `[Must] (состо* | состоять | состоящ~ | составленн~ | составлен~ | записанн~) (только | лишь) из &Sort class:Symbols
			| Contains (только | лишь) &Sort class:Symbols | все Sign [Inside] &Sort class:Symbols`,
		Build:    func(p grammar.Parts) ([]said, error) { return about(rule{Kind: counted}, classOf(p).others()), nil },
		Examples: []string{"состоящих только из чётных цифр", "все цифры нечётные"},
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
	// A ban on each of some symbols is a ban on them all.
	Pattern: `(кажд~ | люб~ | все) class:Symbols does:Habits`,
	Build: func(p grammar.Parts) ([]said, error) {
		if slices.ContainsFunc(habits.Of(p, "does"), func(s said) bool { return !s.Not }) {
			return nil, grammar.ErrNoSense
		}
		return withSubject(classOf(p), habits.Of(p, "does")), nil
	},
	Examples: []string{"каждая согласная может стоять только на первом месте"}, NearMisses: []string{"каждая согласная стоит на первом месте"},
}, {
	Pattern: `bounds:Often (class:Symbols Stands Close | Close Stands class:Symbols) | class:Symbols Stands Close bounds:Often
		| количество пар соседних class:Symbols [равно] [Dash] bounds:Bounds`,
	Build: pairsOf, Examples: []string{"ровно два раза чётные цифры стоят рядом"},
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
		| (никак~ | ни 1) Sign [Inside] (не | MustNot) повторя* | без (повторени~ | повторов) [Sign]
		| (нет | без | не Contains [Inside] | MustNot (быть | Contains)) [2] (повторяющ* | одинаков~) Sign !(Stands | Close)
		| (повторяющ* | одинаков~) Sign [Inside] (нет | быть MustNot | MustNot быть) | кажд~ Sign уникальн~
		| ([Made] из | с) [попарно] (различн~ | разн~ | неповторяющ*) Sign !Symbol | Sign повторять нельзя`,
	Build:    grammar.Is(distinct),
	Examples: []string{"все цифры различны", "буквы не повторяются"},
}, {
	Pattern: `spot:Spot [not:(не | MustNot) | Must] [Stands | это | явля*] [только] class:Symbols
		| spot:Spot May (Stands | Occurs) только class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		rules, err := signed(spot, "spot")(p)
		return withSubject(classOf(p), rules), err
	},
	Examples: []string{"первая и последняя буквы – гласные", "на первом месте не стоит буква А",
		"последней буквой может быть только согласная"},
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
	Pattern: `[никак~] [n:Number] class:Symbols [Inside] (не | MustNot) (Stands Close | соседству*)
		| MustNot ставить Close [n:Number] class:Symbols
		| (Close (не | MustNot) Stands | (не | MustNot) Stands Close) [n:Number] class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		rules, _ := row(p)
		return negated(rules)
	},
	Examples:   []string{"две буквы А не стоят рядом", "никакие три гласные не идут подряд"},
	NearMisses: []string{"буквы А, Б, В не стоят рядом"},
}, {
	Pattern: `n:Number class:Symbols [Must] Stands Close`, Build: row, Examples: []string{"три гласные стоят рядом"},
}, {
	Pattern: `[ровно] n:Number class:Symbols [Must] Stands Close`, Build: wholeRow, Examples: []string{"ровно три гласные стоят рядом"},
}, {
	Pattern: `class:Symbols и class:Symbols [Inside] [Must | not:(не | MustNot)] Stands рядом [друг с другом]
		| (рядом not:(не | MustNot) Stands | not:(не | MustNot) Stands рядом) class:Symbols и class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		a, b, err := pair(p)
		return about(rule{Kind: beside, Not: p.Has("not")}, a, b), err
	},
	Examples: []string{"буквы А и Б не стоят рядом"},
}, {
	Pattern: `[никак~] 2 class:Symbols (и | или | а также) [никак~] 2 class:Symbols (не | MustNot) Stands Close
		| (MustNot ставить Close | Close (не | MustNot) Stands | (не | MustNot) Stands Close) [ни] 2 class:Symbols (и | или | ни) 2 class:Symbols
		| (нет | не Contains) [ни] 2 class:Symbols (и | или | ни) 2 class:Symbols [Stands] Close`,
	Build: func(p grammar.Parts) ([]said, error) {
		a, b, err := pair(p)
		return neverTwice(a, b), err
	},
	Examples: []string{"никакие две чётные или две нечётные цифры не стоят рядом"},
}, {
	Pattern: `class:Symbols и class:Symbols [Inside] [Must] [строго] (череду* | чередова* | чередоваться)
		| (череду* | Must чередоваться) class:Symbols и class:Symbols | class:Symbols череду* с class:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		a, b, err := pair(p)
		if !areOpposite(a, b) && !areOpposite(b, a) {
			err = grammar.ErrNoSense
		}
		return neverTwice(a, b), err
	},
	Examples: []string{"гласные и согласные буквы чередуются"}, NearMisses: []string{"буквы А и Б чередуются"},
}, {
	Pattern: `рядом (с | со) [кажд~] class:Symbols ([May | Must] Stands only:только | (не | MustNot) Stands | нет) [никак~
		| ни 1] other:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		other := symbols.Of(p, "other")
		if p.Has("only") {
			other = other.others()
		}
		return about(rule{Kind: beside, Not: true}, classOf(p), other), nil
	},
	Examples: []string{"рядом с этой цифрой могут стоять только нечётные цифры", "рядом с А не стоит Б"},
}, {
	Pattern: `[сразу | непосредственно | следом] (после | за | before:перед) [кажд~ | люб~] class:Symbols [всегда | обязательно]
		[Must | not:(не | MustNot)] Stands [всегда | обязательно] other:Symbols`,
	Build: func(p grammar.Parts) ([]said, error) {
		c, other := classOf(p), symbols.Of(p, "other")
		var rules []said
		edge := -1
		if p.Has("before") {
			edge = 1
		}
		if !p.Has("not") {
			other, rules = other.others(), about(rule{Kind: placed, At: []int{edge}, Not: true}, c)
		}
		if p.Has("before") {
			c, other = other, c
		}
		return append(about(rule{Kind: inRow, Not: true}, c, other), rules...), nil
	},
	Examples: []string{"сразу после цифры 2 идёт чётная цифра", "перед каждой буквой А стоит согласная"},
}, {
	Pattern: `[количество] class:Symbols [Inside] [Must быть] relation:Relation [чем] [количеств~] class:Symbols
		| relation:Relation class:Symbols чем class:Symbols | class:Symbols и class:Symbols [Inside] [Must быть] поровну
		| количеств~ class:Symbols и class:Symbols [Inside] (одинаков~ | совпада* | равны)
		| [Contains] (поровну | (одинаковое | равное) количество) class:Symbols и class:Symbols`,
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
		return about(rule{Kind: totalled, Sign: signOf(p), Total: int(p.Number("n"))}), nil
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
	{Pattern: `Sorted (порядке неубывания | неубывающем порядке)`, Build: inOrder("<="),
		Examples: []string{"цифры идут в порядке неубывания"}},
	{Pattern: `Sorted (порядке невозрастания | невозрастающем порядке)`, Build: inOrder(">="),
		Examples: []string{"цифры идут в невозрастающем порядке"}},
	{
		Pattern: `(Rest | &(гласн~ | согласн~) Symbols) [Inside] (Anyhow | May [как] (Occurs [Inside] Anyhow
			| повторяться [Inside] [Anyhow]) [Inside] [OrNever]
			| May не Occurs или Occurs [Inside] Anyhow | Occurs [Inside] Anyhow [OrNever])
			| Rest [Inside] May быть любыми | (допускаются | разрешены) повтор~ Sign | повтор~ Sign (допускаются | разрешены)`,
		Build:    grammar.Is(about(rule{Kind: free})),
		Examples: []string{"каждая из других букв может встречаться любое количество раз или не встречаться совсем", "буквы могут повторяться"},
	},
})

func signOf(p grammar.Parts) string {
	written := map[*expr.Op]string{expr.Eq: "==", expr.Ne: "!=", expr.Lt: "<", expr.Le: "<=", expr.Gt: ">", expr.Ge: ">="}
	return written[condition.Relation.Of(p, "relation")]
}

func comparedAs(sign string, at []int) ([]said, error) {
	if len(at) != 2 {
		return nil, grammar.ErrNoSense
	}
	return about(rule{Kind: compared, At: at, Sign: sign}), nil
}

// comparisons set one symbol of a word against another.
var comparisons = clause.Rules([]saidRule{{
	Pattern: `at:Places Sign [Inside] [Must быть] relation:Relation at:Places [Sign]`,
	Build: func(p grammar.Parts) ([]said, error) {
		return comparedAs(signOf(p), slices.Concat(places.All(p, "at")...))
	},
	Examples: []string{"первая цифра больше последней"},
}, {
	Pattern:  `at:Places Sign [Inside] [Must быть] (одинаков~ | равны | совпадают)`,
	Build:    func(p grammar.Parts) ([]said, error) { return comparedAs("==", places.Of(p, "at")) },
	Examples: []string{"первая и последняя буквы совпадают"},
}, {
	Pattern:  `at:Places Sign [Inside] [Must быть] (различн~ | разн~ | не (равны | совпадают))`,
	Build:    func(p grammar.Parts) ([]said, error) { return comparedAs("!=", places.Of(p, "at")) },
	Examples: []string{"первая и вторая цифры различны"}, NearMisses: []string{"первая, вторая и третья цифры различны"},
}, {
	Pattern: `кажд~ (следующ~ | последующ~) Sign [Inside] relation:Relation предыдущ~`,
	Build: func(p grammar.Parts) ([]said, error) {
		if signOf(p) == "==" {
			return nil, grammar.ErrNoSense
		}
		return about(rule{Kind: ordered, Sign: reversed(signOf(p))}), nil
	},
	Examples: []string{"каждая следующая цифра не меньше предыдущей"},
}, {
	Pattern: `[никак~] [2] соседн~ цифры не (Contains (одинаков~ | 1) четност~ | 1 четности)
		| [люб~ 2 | все] соседн~ цифры [Contains] (разн~ | различн~) четност~ | четность [соседних] цифр череду*
		| [никак~] [2] цифры (1 | одинаковой) четности (не | MustNot) Stands Close`,
	Build:    grammar.Is(neverTwice(class{Test: even.test()}, class{Test: odd.test()})),
	Examples: []string{"соседние цифры имеют разную чётность"},
}, {
	Pattern: `[никак~] 2 (соседн~ | Stands Close | Close Stands) Sign не (равны | совпадают | одинаков~)`,
	Build:   inOrder("!="), Examples: []string{"никакие две соседние цифры не равны"},
}})

// reversed gives the sign that holds with its sides changed over.
var reversed = strings.NewReplacer("<", ">", ">", "<").Replace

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
