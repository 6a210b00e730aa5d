package rewriting

import (
	"regexp"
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
	MayHoldMore, Closed   bool
	EachOccurs, LengthIsN bool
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
	"Contains": `[котор~] (содерж* | содержащ~ | (включа* | включающ~) [в себя] | (может | могла) (включать | содержать))
		| в которой [Stand]`,
	"MadeOf":   `[котор~] [может] (состоящ~ | состо* | составленн~ | составлена) [из] | из | представля* собой`,
	"Begins":   `[котор~] (начина* | начинающ~ | начинающаяся | начинающейся | начинающуюся)`,
	"Finishes": `[котор~] (заканчива* | оканчива* | заверша* | заканчивающаяся | заканчивающейся | оканчивающаяся | оканчивающейся)`,
	"OfIt":     `которой | из (которых | них) | строки | ее`,
	"Some":     `(некоторое | неизвестное | произвольное | какое то) (количество | число) | несколько`,
	"NoOthers": `не (содерж* | содержащ~) [никаких] других Sign | [никаких] других Sign [в (ней | строке)] (нет | не было)`,
	"AnyWay": `[Placed | Stand] в (произвольном | любом | случайном | неизвестном | некотором | каком то) порядке
		| [NoOthers] [точный] порядок [их] [расположения | следования] [Sign | Symbols] (неизвестен | произвольный | может быть любым)`,
	"ThisWay": `[Placed | Stand] [именно] в (указанном | таком | этом | данном | перечисленном) порядке`,
	"Then": `[а | и] (затем | потом | далее | дальше | после (нее | него | них | котор~ | чего | этого)
		| [следом] за (ней | ним | ними | котор~))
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
		rules = append(rules, grammar.Means(strconv.Itoa(digit), name[0]+" | "+name[1], name[1]))
	}
	return rules
}

// written makes a category of the text that a pattern finds at a token.
func written(category grammar.Category[string], pattern string) grammar.Table {
	read := sync.OnceValue(func() func(*grammar.Text, int) []grammar.Match[string] {
		return grammar.Matching(regexp.MustCompile(`^(?:` + pattern + `)`))
	})
	return category.Custom(func(text *grammar.Text, at int) []grammar.Match[string] { return read()(text, at) })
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
