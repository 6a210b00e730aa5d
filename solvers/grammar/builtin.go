package grammar

import (
	"regexp"
	"unicode/utf8"

	"egebot/solvers/russian"
)

// tokenClasses are the built-in categories of one token.
var tokenClasses = []struct {
	name string
	fits func(russian.Token) bool
}{
	{"Number", ofKind(russian.Number)},
	{"Digits", inDigits},
	{"Ordinal", ofKind(russian.Ordinal)},
	{"Fraction", ofKind(russian.Fraction)},
	{"Super", ofKind(russian.Super)},
	{"Sub", ofKind(russian.Sub)},
	{"Word", ofKind(russian.Word)},
	{"Capital", func(t russian.Token) bool { return t.Kind == russian.Word && t.Capital }},
	{"Letter", isLetter},
	{"Dash", func(t russian.Token) bool { return t.Is("-") && t.Soft() }},
}

func ofKind(kind russian.Kind) func(russian.Token) bool {
	return func(t russian.Token) bool { return t.Kind == kind }
}

func inDigits(t russian.Token) bool {
	return t.Kind == russian.Huge || t.Kind == russian.Number && t.Text[0] <= '9'
}

func isLetter(t russian.Token) bool {
	return t.Kind == russian.Word && utf8.RuneCountInString(t.Text) == 1
}

// anchors are the built-in categories that test a place between two tokens.
var anchors = map[string]func(text *Text, at int) bool{
	"Start":    (*Text).startsSentence,
	"End":      (*Text).endsSentence,
	"Line":     (*Text).startsLine,
	"Tight":    func(text *Text, at int) bool { return at < len(text.Tokens) && !text.Tokens[at].Spaced },
	"Unbroken": func(text *Text, at int) bool { return at < len(text.Tokens) && !text.isPunctuation(at) },
}

const (
	integer  Category[int64]  = "Integer"
	fileName Category[string] = "FileName"
)

var builtins = Join(
	integer.Rules([]Rule[int64]{{
		Pattern:  `n:Number`,
		Build:    func(p Parts) (int64, error) { return p.Number("n"), nil },
		Examples: []string{"12", "сорок два"},
	}, {
		Pattern: `minus:(- | минус) n:Number`,
		Build: func(p Parts) (int64, error) {
			if p.text.skippable[p.capture("minus").from] {
				return 0, ErrNoSense // a bullet, or a dash before a word
			}
			return -p.Number("n"), nil
		},
		Examples:   []string{"−12", "минус три"},
		NearMisses: []string{"– три"},
	}}),
	fileName.Custom(Matching(fileNamePattern)),
)

var fileNamePattern = regexp.MustCompile(`^(?i)[\pL\d][\pL\d_-]{0,40}\.(?:txt|xlsx?|ods|csv|docx?|odt)\b`)
