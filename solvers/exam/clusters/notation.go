package clusters

import (
	"regexp"
	"strconv"
	"strings"

	"egebot/solvers/grammar"
)

const (
	// variable is the name of a quantity: «Px», «Q₁», «P_min».
	variable grammar.Category[string] = "Name"
	// twoPoints is «A(x₁, y₁) и B(x₂, y₂)».
	twoPoints grammar.Category[bool]    = "TwoPoints"
	formula   grammar.Category[metric]  = "Formula"
	decimal   grammar.Category[float64] = "Decimal"
)

const (
	gapForm   = `[\s\x{a0}\x{2009}\x{200b}\x{202f}$]*`
	indexForm = gapForm + `_?\{?[12₁₂]\}?` + gapForm
	pointForm = `[AАBВ𝐴𝐵]` + gapForm + `\(` + gapForm + `[xх𝑥]` + indexForm + `[,;]` + gapForm + `[yу𝑦]` + indexForm + `\)`
)

var (
	namePattern   = regexp.MustCompile(`^([A-ZАВРС𝑃𝑄d])(?:[ \x{a0}\x{200b}]?_?\{?(min|max|avg|sum|ср|[xyXYхуₓᵧ𝑥𝑦1-4₁-₄])\}?)?`)
	pointsPattern = regexp.MustCompile(`^` + pointForm + gapForm + `и` + gapForm + pointForm)
	// formulaPattern takes all the signs that a distance is written with.
	formulaPattern = regexp.MustCompile(`^(?:\\?(?:sqrt|max|left|right)|[d𝑑AАBВ𝐴𝐵xyху𝑥𝑦12₁₂²√()|{}_^*,;=+−–\s\x{a0}\x{2009}\x{200b}$-])+`)
	plainSigns     = strings.NewReplacer(
		"А", "A", "В", "B", "Р", "P", "С", "C", "х", "x", "у", "y", "ₓ", "x", "ᵧ", "y", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "²", "2",
		"𝑃", "P", "𝑄", "Q", "𝐴", "A", "𝐵", "B", "𝑑", "d", "𝑥", "x", "𝑦", "y", "−", "-", "–", "-", "sqrt", "√", "left", "", "right", "",
	)
	layoutSigns = regexp.MustCompile(`[(){}_^*,;\\$\s\x{a0}\x{2009}\x{200b}]`)
	differences = strings.NewReplacer("x2-x1", "X", "x1-x2", "X", "y2-y1", "Y", "y1-y2", "Y")
	// A web page draws the root, so a paste has none.
	metrics = map[string]metric{"√X2+Y2": euclid, "X2+Y2": euclid, "|X|+|Y|": manhattan, "max|X||Y|": chebyshev}
)

func readName(text *grammar.Text, at int) []grammar.Match[string] {
	start := text.Tokens[at].Start
	found := namePattern.FindStringSubmatch(text.Source[start:])
	if found == nil {
		return nil
	}
	head := strings.ToUpper(plainSigns.Replace(found[1]))
	matches := []grammar.Match[string]{{Value: head, End: start + len(found[1])}}
	if found[2] != "" {
		matches = append(matches, grammar.Match[string]{Value: head + strings.ToLower(plainSigns.Replace(found[2])), End: start + len(found[0])})
	}
	return matches
}

func readPoints(text *grammar.Text, at int) []grammar.Match[bool] {
	start := text.Tokens[at].Start
	if found := pointsPattern.FindString(text.Source[start:]); found != "" {
		return []grammar.Match[bool]{{Value: true, End: start + len(found)}}
	}
	return nil
}

func readFormula(text *grammar.Text, at int) []grammar.Match[metric] {
	start := text.Tokens[at].Start
	// The run of signs may have taken the first letter of the next sentence.
	found := strings.TrimRight(formulaPattern.FindString(text.Source[start:]), "AАBВ,;$ \t\r\n\u00a0\u200b")
	plain := differences.Replace(layoutSigns.ReplaceAllString(plainSigns.Replace(found), ""))
	if known, ok := metrics[strings.TrimPrefix(strings.TrimPrefix(plain, "dAB="), "d=")]; ok {
		return []grammar.Match[metric]{{Value: known, End: start + len(found)}}
	}
	return nil
}

var notation = grammar.Join(variable.Custom(readName), twoPoints.Custom(readPoints), formula.Custom(readFormula),
	decimal.Rules([]grammar.Rule[float64]{{
		Pattern:  `n:Number`,
		Build:    func(p grammar.Parts) (float64, error) { return float64(p.Number("n")), nil },
		Examples: []string{"одной"},
	}, {
		Pattern: `n:Fraction`,
		Build: func(p grammar.Parts) (float64, error) {
			if value, err := strconv.ParseFloat(strings.ReplaceAll(p.Raw("n"), ",", "."), 64); err == nil {
				return value, nil
			}
			return 0, grammar.ErrNoSense
		},
		Examples: []string{"4,5"},
	}}))
