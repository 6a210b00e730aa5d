package divisors

import (
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	maskText grammar.Category[string] = "Mask"
	// symbol is «символ «?»», as its one character.
	symbol grammar.Category[string] = "Symbol"
	// masks is «маске 1?2 и маске 3*», as a test of It for each.
	masks grammar.Category[[]*expr.Expr] = "Masks"
)

// written is a mask whose wildcards are not known yet. It takes a number's digits, and is named by
// the mask's text, which is empty for «заданная маска».
var written = &expr.Op{Name: "written-mask"}

func writtenTest(text string) *expr.Expr {
	return &expr.Expr{Op: written, Name: text, Args: []*expr.Expr{condition.DigitsOf(condition.It)}}
}

// latin spells capitals that look alike in one way.
var latin = strings.NewReplacer(
	"А", "A", "В", "B", "С", "C", "Е", "E", "Н", "H", "К", "K", "М", "M", "О", "O", "Р", "P", "Т", "T", "Х", "X",
).Replace

var (
	maskPattern   = regexp.MustCompile(`^[0-9?*∗#@$&A-ZА-Я]+`)
	symbolPattern = regexp.MustCompile(`^(?:(?:[Сс]имвол|[Зз]нак|[Бб]уква)\s*)?[«"“„']?\s?([?*∗#@$&A-ZА-Я])\s?[»"”“']?(?:\s|[,–—-])`)
)

func readMask(text *grammar.Text, at int) []grammar.Match[string] {
	// The scanner takes a leading star for emphasis, and leaves no token of it.
	start := len(strings.TrimRight(text.Source[:text.Tokens[at].Start], "*∗#"))
	if at > 0 && text.Tokens[at-1].End > start && text.Tokens[at-1].Start < text.Tokens[at].Start {
		return nil
	}
	found := maskPattern.FindString(text.Source[start:])
	hasDigits, hasOthers := strings.ContainsAny(found, numerals[:10]), strings.Trim(found, numerals[:10]) != ""
	if len([]rune(found)) > longestMask || !hasOthers || !hasDigits && !strings.Contains(found, "?") || strings.Contains(found, "**") {
		return nil
	}
	return []grammar.Match[string]{{Value: strings.ReplaceAll(found, "∗", "*"), End: start + len(found)}}
}

func readSymbol(text *grammar.Text, at int) []grammar.Match[string] {
	start := text.Tokens[at].Start
	found := symbolPattern.FindStringSubmatchIndex(text.Source[start:])
	if found == nil {
		return nil
	}
	char := text.Source[start+found[2] : start+found[3]]
	return []grammar.Match[string]{{Value: strings.ReplaceAll(char, "∗", "*"), End: start + found[3]}}
}

var maskWords = grammar.Synonyms(map[string]string{
	"Any":      `люб~ | произвольн~ | как~ (либо | нибудь | угодно)`,
	"Means":    `означа* | обознача* | зада* | заменя* [собой] | соответству* | Dash [это]`,
	"Fits":     `соответств* | соответствуют | удовлетворя* | отвеча* | (подход* | подходящ~ | попада* | подпада*) [под]`,
	"MaskWord": `[заданн~ | следующ~ | данн~ | указанн~] (маск~ | масок | шаблон~) [числа | вида]`,
	"Even":     `в том числе | возможно | включая | может быть | причем | при этом`,
	"Empty":    `[и] (пуст~ [последовательност~] | нулев~ [длины] | ни 1 | 0)`,
})

var maskRules = grammar.Join(maskWords, maskText.Custom(readMask), symbol.Custom(readSymbol), masks.Rules([]grammar.Rule[[]*expr.Expr]{{
	Pattern: `[n:Number] MaskWord mask:Mask {[и] [MaskWord] mask:Mask}`,
	Build: func(p grammar.Parts) ([]*expr.Expr, error) {
		var tests []*expr.Expr
		for _, text := range maskText.All(p, "mask") {
			tests = append(tests, writtenTest(text))
		}
		if p.Has("n") && p.Number("n") != int64(len(tests)) {
			return nil, grammar.ErrNoSense
		}
		return tests, nil
	},
	Examples: []string{"маске 1?2*", "двух масок 1*2 и 3?4"}, NearMisses: []string{"маске 125", "трёх масок 1*2 и 3?4"},
}}), condition.Property.Rules([]rule{{
	Pattern: `[одновременно] Fits [одновременно [под]] [обеим | всем | каждой из] tests:Masks [одновременно] | &вида вида mask:Mask`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Has("mask") {
			return writtenTest(maskText.Of(p, "mask")), nil
		}
		return expr.And.Join(masks.Of(p, "tests")...), nil
	},
	Examples: []string{"соответствующие маске 1?2*", "удовлетворяет маске «*7?»", "подходят одновременно под маски 1*2 и *3?"},
}, {
	Pattern:  `Fits хотя бы 1 из tests:Masks`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.Or.Join(masks.Of(p, "tests")...), nil },
	Examples: []string{"соответствуют хотя бы одной из масок 1*2, 3?4"},
}, {
	Pattern: `не Fits ни [под] 1 из tests:Masks`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		var none *expr.Expr
		for _, test := range masks.Of(p, "tests") {
			none = expr.And.Join(none, expr.Not.Of(test))
		}
		return none, nil
	},
	Examples: []string{"не подходят ни под одну из масок 1*2 и 3?4"},
}, {
	Pattern: `Fits [заданн~ | эт~ | указанн~ | данн~] маск~ !Mask`, Build: grammar.Is(writtenTest("")),
	Examples: []string{"соответствующий заданной маске"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(Called маской [числа] | маской [числа] Called | маска [числа] [это | представляет собой] | под маской [числа] Understood)
		(последовательност~ цифр | строк~ из цифр)
		(в которой [также] (могут | может) [также] (встречаться | встретиться | использоваться | быть | присутствовать) [также]
		| [которая может содержать | и]) [[следующ~] [специальн~] (символ~ | знак~) [? и ['*']]]
		| в маске`,
	Examples: []string{"Назовём маской числа последовательность цифр, в которой могут встречаться символы"},
}, {
	Pattern: `[ItemMark] [а | где] char:Symbol Means [ровно] (1 [Any] | Any [1]) [among:из] digit:Things`,
	Build:   func(p grammar.Parts) (facts, error) { return defineWildcard(p, false) },
	Examples: []string{
		"символ «?» означает одну любую цифру", "символ «Ч» означает ровно одну произвольную чётную цифру",
	},
	NearMisses: []string{"символ «?» означает любые цифры"},
}, {
	Pattern: `[ItemMark] [а | где] char:Symbol Means (Any [Even Empty] | [Even Empty]) (последовательност~ | количеств~
		| набор~) [Any] digit:Things
		[Any длины] [[Even] [same:Symbol | она] может (задавать | означать | обозначать | быть) Empty | Even Empty]`,
	Build: func(p grammar.Parts) (facts, error) { return defineWildcard(p, true) },
	Examples: []string{
		"символ «*» означает любую последовательность цифр любой длины, в том числе пустую",
		"символ «B» означает любую последовательность нечётных цифр; в том числе «B» может задавать и пустую последовательность",
	},
	NearMisses: []string{"символ «*» означает любую непустую последовательность цифр"},
}, {
	Pattern: `Example [под] MaskWord mask:Mask [denied:не] Fits [например] [числа | число] n:Number {[и] n:Number} [AndSoOn]`,
	Build: func(p grammar.Parts) (facts, error) {
		test := writtenTest(maskText.Of(p, "mask")).Replace(condition.It, number)
		if p.Has("denied") {
			test = expr.Not.Of(test)
		}
		return examplesOf(test, p.Numbers("n")...), nil
	},
	Examples: []string{"Например, маске 7*1 соответствуют числа 71 и 7001"},
}}))

func defineWildcard(p grammar.Parts, isRun bool) (facts, error) {
	digit, char := condition.Things.Of(p, "digit"), symbol.Of(p, "char")
	source, test := condition.TestOf(digit.Expr)
	_, notPlural := condition.PluralOf(p, "digit")
	isOther := isRun && p.Has("same") && latin(symbol.Of(p, "same")) != latin(char)
	if !source.Equals(condition.DigitsOf(number)) || (isRun || p.Has("among")) != (notPlural == nil) || isOther {
		return facts{}, grammar.ErrNoSense
	}
	switch {
	case test != nil && condition.Bound(test, condition.It.Name):
		return facts{Wildcards: []wildcard{{char, test.Replace(condition.It, number), isRun}}}, nil
	case test != nil:
		return facts{}, grammar.ErrNoSense
	case char == "?" && !isRun, char == "*" && isRun:
		return facts{}, nil
	}
	return facts{Wildcards: []wildcard{{Char: char, Run: isRun}}}, nil
}

// withMasks gives the written masks of a tree their meaning. One that has none stays, and makes no sense.
func withMasks(e *expr.Expr, wildcards []wildcard) *expr.Expr {
	return e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op != written || node.Name == "" {
			return node
		}
		digits := node.Args[0]
		base, _ := digits.Args[1].Int64()
		m, err := newMask(node.Name, base, wildcards)
		if err != nil || slices.ContainsFunc(m.signs, func(s sign) bool { return s&anyDigit == 0 }) {
			return node
		}
		return m.test(digits.Args[0])
	})
}
