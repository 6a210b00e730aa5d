package rewriting

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"egebot/solvers/grammar"
)

const (
	symbol      grammar.Category[string]   = "Symbol"
	glyph       grammar.Category[string]   = "Glyph"
	symbolList  grammar.Category[[]string] = "Symbols"
	oneRun      grammar.Category[run]      = "Run"
	piece       grammar.Category[[]run]    = "Piece"
	description grammar.Category[input]    = "Description"
	sketch      grammar.Category[string]   = "Sketch"
	literal     grammar.Category[string]   = "Literal"
)

var inputWords = grammar.Synonyms(map[string]string{
	"String":  `строк~ | строчк~ | последовательност~ | цепочк~ | слово | слова | слове | слову`,
	"Sign":    `цифр~ | символ~ | букв~ | знак~`,
	"N":       `n | п`,
	"InRow":   `(идущ~ | стоящ~ | записанн~ | расположенн~) подряд | подряд [идущ~]`,
	"Placed":  `расположенн~ | записанн~ | идущ~ | стоящ~ | следующ~`,
	"AnyWay":  `[Placed] в (произвольном | любом | случайном | неизвестном | некотором) порядке`,
	"ThisWay": `[Placed] [именно] в (указанном | таком | этом | данном) порядке`,
	"MadeOf": `[котор~] (содерж* | содержащ~ | включа* | включающ~ | может (включать | содержать) | (состоящ~ | состо* | составленн~) [из])
		| из | в которой`,
	"Then": `[а | и] (затем | потом | далее | после (нее | него | них | котор~ | чего) | [следом] за (ней | ним | ними | котор~))
		[содерж* | содержащ~ | следу* | идут | идет | стоят | стоит | записан~ | расположен~ | из]
		| и (идущ~ | следующ~ | стоящ~) за (ней | ним | ними)`,
})

// lookAlikes turns the Russian capitals that pass for Latin ones into those.
var lookAlikes = strings.NewReplacer("А", "A", "В", "B", "С", "C", "Е", "E", "К", "K", "М", "M", "Н", "H", "Р", "P", "Т", "T", "Х", "X")

var glyphPattern = regexp.MustCompile(`^[0-9A-Z<>]$`)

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
	written(sketch, `[0-9]+(?: ?(?:…|\.\.\.) ?[0-9]+)+`), written(literal, `[<>]?[0-9]+[<>]?`), symbol.Rules(digitNames()),
	glyph.Rules([]grammar.Rule[string]{{
		Pattern: `it:(Digits | Letter | > | <)`,
		Build: func(p grammar.Parts) (string, error) {
			if it := lookAlikes.Replace(p.Raw("it")); glyphPattern.MatchString(it) {
				return it, nil
			}
			return "", grammar.ErrNoSense
		},
		Examples: []string{"5", "А"}, NearMisses: []string{"55", "и"},
	}}),
	symbolList.Rules([]grammar.Rule[[]string]{{
		Pattern:  `it:Symbol {[и] it:Symbol} | Sign it:Glyph {[и] it:Glyph} | it:Glyph {[и] it:Glyph} (и | или) it:Glyph`,
		Build:    func(p grammar.Parts) ([]string, error) { return symbol.All(p, "it"), nil },
		Examples: []string{"нули, единицы и двойки", "символы 0 и 1"},
	}}),
)

var runs = oneRun.Rules([]grammar.Rule[run]{{
	Pattern: `[ровно] (count:Number | unknown:N) [InRow | стоящих справа от (нее | него | них)] it:Symbol [InRow]`,
	Build: func(p grammar.Parts) (run, error) {
		if p.Has("unknown") {
			return run{Text: symbol.Of(p, "it"), Count: countN}, nil
		}
		return run{Text: symbol.Of(p, "it"), Count: p.Number("count")}, nil
	},
	Examples: []string{"40 идущих подряд цифр 7", "n троек"},
}, {
	Pattern: `count:Number (пар | пары | пара) символов a:Glyph и b:Glyph : shown:Sketch`,
	Build: func(p grammar.Parts) (run, error) {
		pair := glyph.Of(p, "a") + glyph.Of(p, "b")
		if strings.Trim(strings.ReplaceAll(sketch.Of(p, "shown"), pair, ""), "…. ") != "" {
			return run{}, grammar.ErrNoSense
		}
		return run{Text: pair, Count: p.Number("count")}, nil
	},
	Examples: []string{"30 пар символов 1 и 2: 1212…12"}, NearMisses: []string{"30 пар символов 1 и 2: 2121…21"},
}})

func ordered(runs []run, order ordering) []run {
	runs = slices.Clone(runs)
	for i := range runs {
		runs[i].Order = order
	}
	return runs
}

func runsOf(order ordering) func(grammar.Parts) ([]run, error) {
	return func(p grammar.Parts) ([]run, error) { return ordered(oneRun.All(p, "run"), order), nil }
}

func mixture(p grammar.Parts, count int64) []run {
	var all []run
	for _, text := range symbolList.Of(p, "all") {
		all = append(all, run{text, count, mixed})
	}
	return all
}

var pieces = piece.Rules([]grammar.Rule[[]run]{{
	Pattern:  `run:Run | run:Run {[и] run:Run} ThisWay | run:Run и run:Run в конце`,
	Build:    runsOf(inOrder),
	Examples: []string{"7 нулей и 5 единиц в указанном порядке"},
}, {
	Pattern:  `run:Run [и] run:Run {[и] run:Run} AnyWay | AnyWay run:Run [и] run:Run {[и] run:Run}`,
	Build:    runsOf(mixed),
	Examples: []string{"7 цифр 1, n цифр 2, идущих в любом порядке"},
}, {
	Pattern:  `run:Run [и] run:Run {[и] run:Run}`,
	Build:    runsOf(listed),
	Examples: []string{"7 нулей и 5 единиц"},
}, {
	Pattern:  `&(цифры | цифра | цифрой | символа | символ | символом | нуля | нулем | единицы | единицей) it:Symbol`,
	Build:    func(p grammar.Parts) ([]run, error) { return []run{{Text: symbol.Of(p, "it"), Count: 1}}, nil },
	Examples: []string{"цифры «5»"}, NearMisses: []string{"цифр «5»"},
}, {
	Pattern:  `по count:Number all:Symbols AnyWay`,
	Build:    func(p grammar.Parts) ([]run, error) { return mixture(p, p.Number("count")), nil },
	Examples: []string{"по 20 цифр 4, 6 и 8 в любом порядке"},
}, {
	Pattern:  `(только | лишь) [из] all:Symbols [AnyWay]`,
	Build:    func(p grammar.Parts) ([]run, error) { return mixture(p, anyCount), nil },
	Examples: []string{"только единицы и двойки"},
}})

// described joins the pieces. A list with no word of its order is in order only after «сначала» or a sketch.
func described(p grammar.Parts) (input, error) {
	in := input{Runs: slices.Concat(piece.All(p, "piece")...)}
	shape := ""
	for i, r := range in.Runs {
		if shape += r.Text; r.Order == listed {
			if in.Runs[i].Order = mixed; p.Has("first") || p.Has("shown") {
				in.Runs[i].Order = inOrder
			}
		}
	}
	shown := slices.Compact([]byte(strings.NewReplacer("…", "", ".", "", " ", "").Replace(sketch.Of(p, "shown"))))
	if p.Has("shown") && string(shown) != shape {
		return input{}, grammar.ErrNoSense
	}
	if !p.Has("length") {
		return in, nil
	}
	switch total := p.Number("length"); {
	case in.hasFreeCounts() && total > 0 && !in.has(func(r run) bool { return r.Count != anyCount }):
		in.Length = total
	case in.hasFreeCounts() || in.hasN() || in.lengthAt(0) != total:
		return input{}, grammar.ErrNoSense
	}
	return in, nil
}

var descriptions = description.Rules([]grammar.Rule[input]{{
	Pattern: `[(MadeOf | длиной) length:Number Sign] [[вида | символов] shown:Sketch]
		[MadeOf | [котор~] (начина* | начинающаяся | начинающейся) (с | со)] [first:сначала [идут | идет | стоят | стоит | записан~]]
		piece:Piece {Then piece:Piece}`,
	Build: described,
	Examples: []string{
		"из 12 символов, состоящая из 7 нулей и 5 единиц в таком порядке", "которая начинается с цифры 3, а затем содержит n пятёрок",
		"вида 1…12…2, состоящей из 9 единиц и 4 двоек",
	},
	NearMisses: []string{"из 13 символов, состоящая из 7 нулей и 5 единиц", "вида 2…21…1, состоящей из 9 единиц и 4 двоек"},
}, {
	Pattern: `(MadeOf | длиной) length:Number (Sign [MadeOf] | Sign кажд~ из которых [Dash] [это | равен | равна]) all:Symbols
		| MadeOf length:Number all:Symbols AnyWay`,
	Build: func(p grammar.Parts) (input, error) {
		in := input{Runs: mixture(p, anyCount), Length: p.Number("length")}
		if len(in.Runs) < 2 || in.Length == 0 {
			return input{}, grammar.ErrNoSense
		}
		return in, nil
	},
	Examples: []string{"из 300 символов — нулей и единиц"},
}, {
	Pattern: `начина* (с | со) first:Symbol (и заканчива* last:Symbol а между ними | а далее) (содерж* | были | стояли) middle:Piece`,
	Build: func(p grammar.Parts) (input, error) {
		in := input{Runs: append([]run{{Text: symbol.Of(p, "first"), Count: 1}}, ordered(piece.Of(p, "middle"), mixed)...)}
		if p.Has("last") {
			in.Runs = append(in.Runs, run{Text: symbol.Of(p, "last"), Count: 1})
		}
		if middle := piece.Of(p, "middle"); middle[0].Order == inOrder {
			return input{}, grammar.ErrNoSense
		}
		return in, nil
	},
	Examples: []string{"начиналась с нуля и заканчивалась нулём, а между ними были только тройки и двойки"},
}, {
	Pattern: `%1 символ которой [Dash] first:Symbol а остальные N символов [Dash] rest:Symbol`,
	Build: func(p grammar.Parts) (input, error) {
		return input{Runs: []run{{Text: symbol.Of(p, "first"), Count: 1}, {Text: symbol.Of(p, "rest"), Count: countN}}}, nil
	},
	Examples: []string{"первый символ которой — цифра 4, а остальные n символов — семёрки"},
}, {
	Pattern: `it:Literal (End | &(, [а] Head))`,
	Build: func(p grammar.Parts) (input, error) {
		var in input
		for _, c := range literal.Of(p, "it") {
			if last := len(in.Runs) - 1; last >= 0 && in.Runs[last].Text == string(c) {
				in.Runs[last].Count++
			} else {
				in.Runs = append(in.Runs, run{Text: string(c), Count: 1})
			}
		}
		return in, nil
	},
	Examples: []string{"0011010"},
}})
