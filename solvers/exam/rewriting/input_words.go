package rewriting

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	symbol     grammar.Category[string]   = "Symbol"
	glyph      grammar.Category[string]   = "Glyph"
	symbolList grammar.Category[[]string] = "Symbols"
	sketch     grammar.Category[string]   = "Sketch"
	literal    grammar.Category[string]   = "Literal"
	// extent is a test of condition.Counted: «40», «более чем из 300».
	extent grammar.Category[*expr.Expr] = "Extent"
	// A description is a list of traits, of which one lists pieces, which are made of runs.
	oneRun      grammar.Category[portrait] = "Run"
	piece       grammar.Category[portrait] = "Piece"
	trait       grammar.Category[portrait] = "Trait"
	description grammar.Category[facts]    = "Description"
)

// portrait is what some words say of the first string.
type portrait struct {
	Runs []run
	// Lists has an item for each list of runs, which is set if the list is said to leave out the ends.
	Lists       []bool
	First, Last *run
	// Tests speak of the first string. Remarks do so only if its counts are unknown.
	Tests, Remarks []*expr.Expr
	Shape          string
	// MayHoldMore is «содержит», which Closed answers with «других цифр нет».
	MayHoldMore, Closed, LengthIsN bool
}

type traitRule = grammar.Rule[portrait]

var inputWords = grammar.Synonyms(map[string]string{
	"String":     `строк~ | строчк~ | последовательност~ | цепочк~ | слово | слова | слове | слову`,
	"Sign":       `цифр~ | символ~ | букв~ | знак~`,
	"SingleSign": `цифры | цифра | цифру | цифрой | символа | символ | символом | буква | буквы | буквой | знак | знака | знаком`,
	"N":          `n | п`,
	"Placed":     `расположенн~ | записанн~ | идущ~ | стоящ~ | следующ~`,
	"InRow":      `Placed (подряд | друг за другом) | подряд [Placed]`,
	"Stand":      `следу* | идут | идет | шли | стоят | стоит | стоял~ | был~ | есть | записан~ | расположен~ | находятся | находится`,
	"Contains":   `[котор~] (содерж* | содержащ~ | (включа* | включающ~) [в себя] | (может | могла) (включать | содержать)) | в которой [Stand]`,
	"MadeOf":     `[котор~] [может] (состоящ~ | состо* | составленн~ | составлена) [из] | из | представля* собой`,
	"Begins":     `[котор~] (начина* | начинающ~ | начинающаяся | начинающейся | начинающуюся)`,
	"Finishes":   `[котор~] (заканчива* | оканчива* | заверша* | заканчивающаяся | заканчивающейся | оканчивающаяся | оканчивающейся)`,
	"OfIt":       `которой | из (которых | них) | строки | ее`,
	"Some":       `(некоторое | неизвестное | произвольное | какое то) (количество | число) | несколько`,
	"NoOthers":   `не (содерж* | содержащ~) [никаких] других Sign | [никаких] других Sign [в (ней | строке)] (нет | не было)`,
	"AnyWay": `[Placed | Stand] в (произвольном | любом | случайном | неизвестном | некотором | каком то) порядке
		| [NoOthers] [точный] порядок [их] [расположения | следования] [Sign | Symbols] (неизвестен | произвольный | может быть любым)`,
	"ThisWay": `[Placed | Stand] [именно] в (указанном | таком | этом | данном | перечисленном) порядке`,
	"Then": `[а | и] (затем | потом | далее | дальше | после (нее | него | них | котор~ | чего | этого) | [следом] за (ней | ним | ними | котор~))
		[Contains | MadeOf | Stand] | и Placed (за | после | справа от) (ней | нее | ним | него | ними | них) 
		| (а | и) (в конце | наконец | еще) [Stand]`,
	"TheRest": `(между ними | [все] остальные) [Contains | Stand | Dash]`,
})

// lookAlikes turns the Russian capitals that pass for Latin ones into those.
var lookAlikes = strings.NewReplacer("А", "A", "В", "B", "С", "C", "Е", "E", "К", "K", "М", "M", "Н", "H", "Р", "P", "Т", "T", "Х", "X")

var glyphPattern = regexp.MustCompile(`^[0-9A-Z<>*#]$`)

func digitNames() []grammar.Rule[string] {
	names := [][2]string{
		{"нул~ | нол~", "нулей"}, {"единиц~", "единиц"}, {"двойк~", "двоек"}, {"тройк~", "троек"}, {"четверк~", "четверок"},
		{"пятерк~", "пятерок"}, {"шестерк~", "шестерок"}, {"семерк~", "семерок"}, {"восьмерк~", "восьмерок"}, {"девятк~", "девяток"},
	}
	rules := []grammar.Rule[string]{{Pattern: `Sign it:Glyph`, Build: glyph.From("it"), Examples: []string{"цифр «7»", "символа >"}}}
	for digit, name := range names {
		rules = append(rules, grammar.Rule[string]{
			Pattern: name[0] + " | " + name[1], Build: grammar.Is(strconv.Itoa(digit)), Examples: []string{name[1]},
		})
	}
	return rules
}

// written makes a category of the text that a pattern finds at a token.
func written(category grammar.Category[string], pattern string) grammar.Table {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)`) })
	return category.Custom(func(text *grammar.Text, at int) []grammar.Match[string] {
		start := text.Tokens[at].Start
		if found := compiled().FindString(text.Source[start:]); found != "" {
			return []grammar.Match[string]{{Value: found, End: start + len(found)}}
		}
		return nil
	})
}

var symbols = grammar.Join(
	written(sketch, `>?[0-9]+(?: ?(?:…|\.\.\.) ?[0-9]+)+`), written(literal, `[<>]?[0-9]+[<>]?`), symbol.Rules(digitNames()),
	glyph.Rules([]grammar.Rule[string]{{
		Pattern: `it:(Digits | Letter | > | < | '*' | '#')`,
		Build: func(p grammar.Parts) (string, error) {
			if it := lookAlikes.Replace(p.Raw("it")); glyphPattern.MatchString(it) {
				return it, nil
			}
			return "", grammar.ErrNoSense
		},
		Examples: []string{"5", "А"}, NearMisses: []string{"55", "и"},
	}}),
	symbolList.Rules([]grammar.Rule[[]string]{{
		Pattern:  `it:Symbol {[и | или] it:Symbol} | Sign it:Glyph {[и | или] it:Glyph} | it:Glyph {it:Glyph} (и | или) it:Glyph`,
		Build:    func(p grammar.Parts) ([]string, error) { return symbol.All(p, "it"), nil },
		Examples: []string{"нули, единицы и двойки", "символы 0 и 1"},
	}}),
	extent.Rules([]testRule{{
		Pattern: `[ровно из] n:Number`,
		Build: func(p grammar.Parts) (*expr.Expr, error) {
			return expr.Eq.Of(condition.Counted, expr.Num(p.Number("n"))), nil
		},
		Examples: []string{"40", "ровно из 40"},
	}, {
		Pattern: `it:Amount`, Build: condition.Amount.From("it"), Examples: []string{"не менее 5"},
	}, {
		Pattern: `relation:Relation из n:Number`,
		Build: func(p grammar.Parts) (*expr.Expr, error) {
			return condition.Relation.Of(p, "relation").Of(condition.Counted, expr.Num(p.Number("n"))), nil
		},
		Examples: []string{"более чем из 300"},
	}}),
)

func extentOf(p grammar.Parts, q quantity) *expr.Expr {
	return extent.Of(p, "count").Replace(condition.Counted, q.tree())
}

func ofRun(text string, count int64) portrait {
	return portrait{Runs: []run{{Text: text, Count: count}}}
}

var runs = oneRun.Rules([]traitRule{{
	Pattern: `count:Extent [InRow] it:Symbol [InRow]`,
	Build: func(p grammar.Parts) (portrait, error) {
		text := symbol.Of(p, "it")
		test := extentOf(p, before.of(text))
		if test.Op == expr.Eq && test.Args[0].IsVar() {
			return ofRun(text, number(test.Args[1].Value)), nil
		}
		return portrait{Runs: []run{{Text: text, Count: anyCount}}, Tests: []*expr.Expr{test}}, nil
	},
	Examples: []string{"40 идущих подряд цифр 7", "более 100 единиц"},
}, {
	Pattern:  `[ровно] N [InRow] it:Symbol [InRow]`,
	Build:    func(p grammar.Parts) (portrait, error) { return ofRun(symbol.Of(p, "it"), countN), nil },
	Examples: []string{"n троек"},
}, {
	Pattern:  `Some [InRow] it:Symbol [InRow]`,
	Build:    func(p grammar.Parts) (portrait, error) { return ofRun(symbol.Of(p, "it"), anyCount), nil },
	Examples: []string{"некоторое количество двоек"},
}, {
	Pattern:  `&(SingleSign | нуля | нулем | ноль | нуль | единица | единицы | единицу | единицей) it:Symbol`,
	Build:    func(p grammar.Parts) (portrait, error) { return ofRun(symbol.Of(p, "it"), 1), nil },
	Examples: []string{"цифры «5»"}, NearMisses: []string{"цифр «5»"},
}, {
	Pattern: `(count:Number | N) [InRow] (pairs:пар~ | групп~ | блок~ | повторени~ | комбинаци~ | фрагмент~) [Sign | String]
		(unit:Literal | a:Glyph и b:Glyph) [: shown:Sketch]`,
	Build: func(p grammar.Parts) (portrait, error) {
		unit := literal.Of(p, "unit") + glyph.Of(p, "a") + glyph.Of(p, "b")
		isShown := strings.Trim(strings.ReplaceAll(sketch.Of(p, "shown"), unit, ""), "…. ") == ""
		if !isShown || len(unit) < 2 || p.Has("pairs") && len(unit) > 2 || p.Has("a") && !p.Has("shown") {
			return portrait{}, grammar.ErrNoSense
		}
		if p.Has("count") {
			return ofRun(unit, p.Number("count")), nil
		}
		return ofRun(unit, countN), nil
	},
	Examples:   []string{"30 пар символов 1 и 2: 1212…12", "n повторений цепочки «123»"},
	NearMisses: []string{"30 пар символов 1 и 2: 2121…21", "30 пар цифр 1"},
}})

func runsIn(order ordering) func(grammar.Parts) (portrait, error) {
	return func(p grammar.Parts) (portrait, error) {
		all, err := oneRun.Merged("run")(p)
		all.Runs = ordered(all.Runs, order)
		return all, err
	}
}

func mixture(symbols []string, count int64) portrait {
	var all portrait
	for _, text := range symbols {
		all.Runs = append(all.Runs, run{text, count, mixed})
	}
	return all
}

// equalCounts says that there are as many of each symbol as of the first.
func equalCounts(symbols []string, s side) (tests []*expr.Expr, err error) {
	if len(symbols) < 2 {
		return nil, grammar.ErrNoSense
	}
	for _, other := range symbols[1:] {
		tests = append(tests, expr.Eq.Of(s.of(symbols[0]).tree(), s.of(other).tree()))
	}
	return tests, nil
}

var pieces = piece.Rules([]traitRule{{
	Pattern:  `run:Run | run:Run {[и] run:Run} (ThisWay | и run:Run в конце) | run:Run {[и] &(Extent InRow | N InRow) run:Run}`,
	Build:    runsIn(inOrder),
	Examples: []string{"7 нулей и 5 единиц в указанном порядке", "цифры 1 и 80 идущих подряд цифр 8"},
}, {
	Pattern: `run:Run и count:Number Placed (справа от | за | после) (нее | ней | него | ним | них | ними) it:Symbol`,
	Build: func(p grammar.Parts) (portrait, error) {
		return grammar.Merge(oneRun.Of(p, "run"), ofRun(symbol.Of(p, "it"), p.Number("count")))
	},
	Examples: []string{"одной единицы и 75 стоящих справа от неё нулей"},
}, {
	Pattern:  `run:Run [и] run:Run {[и] run:Run} AnyWay | AnyWay run:Run [и] run:Run {[и] run:Run}`,
	Build:    runsIn(mixed),
	Examples: []string{"7 цифр 1, n цифр 2, идущих в любом порядке"},
}, {
	Pattern:  `run:Run {[и] run:Run} [и] !(Extent InRow | N InRow) run:Run`,
	Build:    runsIn(listed),
	Examples: []string{"7 нулей и 5 единиц"},
}, {
	Pattern: `по count:Number all:Symbols AnyWay`,
	Build: func(p grammar.Parts) (portrait, error) {
		return mixture(symbolList.Of(p, "all"), p.Number("count")), nil
	},
	Examples: []string{"по 20 цифр 4, 6 и 8 в любом порядке"},
}, {
	Pattern: `(only:(только | лишь | исключительно) [из] | &(нул~ [и] Symbol | единиц~ [и] Symbol | Sign Glyph [и] Glyph | !Run Symbol))
		all:Symbols [AnyWay]`,
	Build: func(p grammar.Parts) (portrait, error) {
		said := mixture(symbolList.Of(p, "all"), anyCount)
		said.Closed = p.Has("only")
		return said, nil
	},
	Examples: []string{"только единицы и двойки", "нулей и единиц"}, NearMisses: []string{"цифры 5 в любом порядке"},
}, {
	Pattern: `(поровну | (одинаков~ | равн~) HowMany) all:Symbols [AnyWay]
		| [только [из]] all:Symbols (поровну | в (равн~ | одинаков~) количеств~) [AnyWay]`,
	Build: func(p grammar.Parts) (said portrait, err error) {
		said = mixture(symbolList.Of(p, "all"), anyCount)
		said.Tests, err = equalCounts(symbolList.Of(p, "all"), before)
		return said, err
	},
	Examples: []string{"поровну единиц и двоек", "только нули и единицы в равном количестве"},
}})

// atEnds builds the first run of the string, its last one, or both.
func atEnds(isFirst, isLast bool) func(grammar.Parts) (portrait, error) {
	return func(p grammar.Parts) (portrait, error) {
		end := ofRun(symbol.Of(p, "it"), 1)
		if p.Has("run") {
			end = oneRun.Of(p, "run")
		}
		said := portrait{Tests: end.Tests}
		if isFirst {
			said.First = &end.Runs[0]
		}
		if isLast {
			said.Last = &end.Runs[0]
		}
		return said, nil
	}
}

var traits = trait.Rules([]traitRule{{
	Pattern: `[MadeOf | holds:Contains | rest:(Then | TheRest)] [first:сначала [Stand | MadeOf]] piece:Piece {Then piece:Piece}`,
	Build: func(p grammar.Parts) (portrait, error) {
		said, err := piece.Merged("piece")(p)
		if p.Has("first") {
			said.Runs = settled(said.Runs, inOrder)
		}
		said.Lists, said.MayHoldMore = []bool{p.Has("rest")}, p.Has("holds")
		return said, err
	},
	Examples: []string{"состоящая из цифры 1, за которой следуют n нулей", "между ними были только тройки и двойки"},
}, {
	Pattern: `остальные (count:Number | N) Sign [Dash] it:Symbol`,
	Build: func(p grammar.Parts) (portrait, error) {
		said := ofRun(symbol.Of(p, "it"), countN)
		if said.Lists = []bool{true}; p.Has("count") {
			said.Runs[0].Count = p.Number("count")
		}
		return said, nil
	},
	Examples: []string{"остальные n символов — семёрки"},
}, {
	Pattern: `Begins (с | со | на) (run:Run | !Run it:(Symbol | Glyph))
		| [в которой] (%1 [Sign] [OfIt] | на %1 месте | в начале [которой]) [Stand | Dash] it:(Symbol | Glyph)`,
	Build:    atEnds(true, false),
	Examples: []string{"начинающаяся с двух единиц", "первая из которых – ноль"},
}, {
	Pattern: `Finishes [на] (run:Run | !Run it:(Symbol | Glyph))
		| [в которой] (последн~ [Sign] [OfIt] | на последнем месте) [Stand | Dash] it:(Symbol | Glyph)`,
	Build:    atEnds(false, true),
	Examples: []string{"заканчивается цифрой 2", "последний символ — 5"},
}, {
	Pattern: `Begins и Finishes [на] run:Run | [в которой] %1 и последн~ Sign [OfIt] [Dash] it:(Symbol | Glyph)
		| Contains [ровно] 2 it:Symbol на %1 и [на] последнем (месте | местах)`,
	Build:    atEnds(true, true),
	Examples: []string{"в которой первый и последний символы – тройки", "содержала ровно два нуля – на первом и на последнем месте"},
}, {
	Pattern: `(MadeOf | Contains | [.] при этом [всего] в (ней | строке) Stand) [всего] count:Extent (digits:цифр~ | символ~ | знак~ | букв~)
		[[кажд~ из которых [Dash] [это | равен | равна | может быть]] all:Symbols [AnyWay]]
		| ([имеющ~ | имеет] длин~ | длина которой) [в | равна] count:Extent [Sign] | MadeOf count:Extent all:Symbols AnyWay`,
	Build: func(p grammar.Parts) (portrait, error) {
		said, size := mixture(symbolList.Of(p, "all"), anyCount), before.of(length)
		if p.Has("digits") {
			size = before.of(digitCount)
		}
		if said.Tests = []*expr.Expr{extentOf(p, size)}; len(said.Runs) == 1 {
			return said, grammar.ErrNoSense
		}
		if p.Has("all") {
			said.Lists = []bool{false}
		}
		return said, nil
	},
	Examples:   []string{"из 300 символов — нулей и единиц", "длины 101", "содержала больше 40 цифр"},
	NearMisses: []string{"из 300 цифр 5"},
}, {
	Pattern: `(MadeOf | Contains) N [relation:Relation n:Number] Sign | длин~ N [Sign]`,
	Build: func(p grammar.Parts) (portrait, error) {
		said := portrait{LengthIsN: true}
		if p.Has("n") {
			said.Tests = []*expr.Expr{condition.Relation.Of(p, "relation").Of(theN.tree(), expr.Num(p.Number("n")))}
		}
		return said, nil
	},
	Examples: []string{"из N > 200 символов"},
}, {
	Pattern:  `[[име* | имеющ~] вид~ | символов] shown:Sketch`,
	Build:    func(p grammar.Parts) (portrait, error) { return portrait{Shape: sketch.Of(p, "shown")}, nil },
	Examples: []string{"вида 1…12…2"},
}, {
	Pattern: `NoOthers`, Build: grammar.Is(portrait{Closed: true}), Examples: []string{"не содержала других цифр"},
}, {
	Pattern: `(причем | при этом | в которой | (среди | из) (которых | них)) it:Tests`,
	Build: func(p grammar.Parts) (portrait, error) {
		return portrait{Remarks: []*expr.Expr{onSide(tests.Of(p, "it"), before)}}, nil
	},
	Examples: []string{"причём нулей больше, чем единиц"},
}})

// described puts the traits together.
func described(p grammar.Parts) (facts, error) {
	said, err := trait.Merged("it")(p)
	if err != nil || len(said.Lists) != 1 {
		return facts{}, grammar.ErrNoSense
	}
	// A list with no word of its order is in order only after a sketch.
	middle := input{Runs: settled(said.Runs, mixed)}
	if said.Shape != "" {
		middle.Runs = settled(said.Runs, inOrder)
	}
	// «Начинается с единицы и содержит 10 единиц» may or may not count the first one.
	isInList := func(end *run) bool { return end != nil && middle.has(func(r run) bool { return r.Text == end.Text }) }
	isOpen := said.MayHoldMore && !said.Closed && len(middle.Runs) == 1 && middle.hasFreeCounts()
	if isOpen || !said.Lists[0] && isInList(said.First) || isInList(said.Last) && (!said.Lists[0] || said.First == nil) {
		return facts{}, grammar.ErrNoSense
	}
	in := middle
	if said.First != nil {
		in.Runs = slices.Concat([]run{*said.First}, in.Runs)
	}
	if said.Last != nil {
		in.Runs = append(in.Runs, *said.Last)
	}
	if said.Shape != "" && !in.looksLike(said.Shape) || said.Remarks != nil && !in.hasFreeCounts() || said.LengthIsN && in.hasN() {
		return facts{}, grammar.ErrNoSense
	}
	// The test of a run's length counts all the copies of its symbol.
	for _, r := range in.Runs {
		isTested := slices.ContainsFunc(said.Tests, func(test *expr.Expr) bool { return test.Has(before.of(r.Text).tree()) })
		if isTested && strings.Count(in.symbols(), r.Text) > 1 {
			return facts{}, grammar.ErrNoSense
		}
	}
	return facts{Input: &in, Tests: slices.Concat(said.Tests, said.Remarks), LengthIsN: said.LengthIsN}, nil
}

var descriptions = description.Rules([]rule{{
	Pattern: `it:Trait {[и | а [также] | . (она | эта String)] it:Trait}`,
	Build:   described,
	Examples: []string{
		"из 12 символов, состоящая из 7 нулей и 5 единиц в таком порядке", "которая начинается с цифры 3, а затем содержит n пятёрок",
		"вида 1…12…2, состоящей из 9 единиц и 4 двоек", "первый символ которой — цифра 4, а остальные n символов — семёрки",
		"начиналась с нуля и заканчивалась нулём, а между ними были только тройки и двойки",
	},
	NearMisses: []string{"вида 2…21…1, состоящей из 9 единиц и 4 двоек", "содержала более 9 единиц", "начинается с нуля и содержит 5 нулей"},
}, {
	Pattern: `it:Literal (End | &(, [а] Head))`,
	Build: func(p grammar.Parts) (facts, error) {
		var in input
		for _, c := range literal.Of(p, "it") {
			if last := len(in.Runs) - 1; last >= 0 && in.Runs[last].Text == string(c) {
				in.Runs[last].Count++
			} else {
				in.Runs = append(in.Runs, run{Text: string(c), Count: 1})
			}
		}
		return facts{Input: &in}, nil
	},
	Examples: []string{"0011010"},
}})
