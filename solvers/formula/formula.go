// Package formula reads written formulas into trees: arithmetic, comparisons,
// logic, calls and numerals with a base, whether typed, set in TeX or spelt out
// in words as sites describe their pictures.
//
// A formula is taken whole or not at all. Nothing is guessed: x2 is a variable
// called "x2", not a square, and a task must refuse the variables it does not
// know. Cyrillic letters that look Latin become Latin, and letter case is kept.
// A chain such as 1 ≤ n < 9 or F(1) = G(1) = 1 is the And of its links.
package formula

import (
	"errors"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// The categories that [Rules] defines.
const (
	// Any is a formula of any type. A lone number or letter is one too.
	Any grammar.Category[*expr.Expr] = "Formula"
	// Arithmetic gives a number: 2n + F(n − 1).
	Arithmetic grammar.Category[*expr.Expr] = "Arithmetic"
	// Claim is true or false: (x ∈ A) → ДЕЛ(x, 7), or F(n) = 2.
	Claim grammar.Category[*expr.Expr] = "ClaimFormula"
	// Logic is read as [OfTruths].
	Logic grammar.Category[*expr.Expr] = "LogicFormula"
	// Numerals is read as [OfNumerals].
	Numerals grammar.Category[*expr.Expr] = "NumeralFormula"
)

// Rules is the table for a grammar that has formulas.
var Rules = grammar.Join(
	Any.Custom(OfNumbers.reader(func(*expr.Expr) bool { return true })),
	Arithmetic.Custom(OfNumbers.reader(func(e *expr.Expr) bool { return e.Out() == expr.NumberType })),
	Claim.Custom(OfNumbers.reader(func(e *expr.Expr) bool { return e.Out() == expr.BoolType })),
	Logic.Custom(OfTruths.reader(func(*expr.Expr) bool { return true })),
	Numerals.Custom(OfNumerals.reader(func(*expr.Expr) bool { return true })),
)

// Dialect says what the letters of a formula stand for.
type Dialect uint8

const (
	// OfNumbers has letters for numbers: 2xy is a product.
	OfNumbers Dialect = iota
	// OfTruths has letters for truth values, so ≠ and = bind as loosely as ≡, and
	// & is ∧. A leading «F =» makes the Eq of the variable F and the rest.
	OfTruths
	// OfNumerals has letters for digits: 2xA_16 is a [Numeral], and 2xA is [Bare].
	OfNumerals
)

// The limits of a formula: its signs and operands, its nesting, the length of a number, and the parser's work.
const maxLexemes, maxDepth, maxDigits, maxSteps = 600, 40, 400, 3000

// ErrNotFormula is for a text that is not one whole formula within the limits.
var ErrNotFormula = errors.New("not a formula")

// Parse reads a whole text as one formula.
func (d Dialect) Parse(text string) (*expr.Expr, error) {
	for _, found := range d.read(text, 0) {
		if strings.Trim(text[found.End:], " \n$") == "" {
			return found.Value, nil
		}
	}
	return nil, ErrNotFormula
}

// read gives the formula that begins at an offset. If it has a comparison in
// words, the part before that is a formula too, since the words may be prose.
func (d Dialect) read(source string, from int) []grammar.Match[*expr.Expr] {
	lexemes := lex(source, from, d)
	var matches []grammar.Match[*expr.Expr]
	for _, part := range [][]lexeme{lexemes, beforeComparingWords(lexemes)} {
		if tree, end := parse(part, d); tree != nil && (matches == nil || matches[0].End != end) {
			matches = append(matches, grammar.Match[*expr.Expr]{Value: tree, End: end})
		}
	}
	return matches
}

func beforeComparingWords(lexemes []lexeme) []lexeme {
	for i, l := range lexemes {
		if l.spelt && infixes[l.text].rank == expr.CompareRank {
			return append(lexemes[:i:i], lexeme{kind: prose})
		}
	}
	return nil
}

func (d Dialect) reader(fits func(*expr.Expr) bool) func(*grammar.Text, int) []grammar.Match[*expr.Expr] {
	return func(text *grammar.Text, at int) []grammar.Match[*expr.Expr] {
		if continuesFormula(text.Tokens, at) {
			return nil
		}
		// Braces are no tokens, but may open a formula.
		start := len(strings.TrimRight(text.Source[:text.Tokens[at].Start], "{"))
		var matches []grammar.Match[*expr.Expr]
		for _, match := range d.read(text.Source, start) {
			if fits(match.Value) && inBalance(text.Source, start, match.End) {
				matches = append(matches, match)
			}
		}
		return matches
	}
}

// continuesFormula reports a token in the middle of a formula, or a list's bullet.
func continuesFormula(tokens []russian.Token, at int) bool {
	token := tokens[at]
	if token.Is("-") && token.Line && at+1 < len(tokens) && tokens[at+1].Spaced {
		return true
	}
	for at > 0 && tokens[at-1].Is("(") {
		at--
	}
	if at == 0 {
		return false
	}
	before := tokens[at-1]
	if before.Kind != russian.Sign {
		return !tokens[at].Spaced && isOperand(before) && token.Kind != russian.Sign
	}
	return at > 1 && russian.Among(before.Text, "+ - * / ^ _") && !before.Line && isOperand(tokens[at-2])
}

func isOperand(t russian.Token) bool {
	if t.Kind == russian.Word {
		return t.Latin || t.Is("х")
	}
	return t.Kind != russian.Sign && t.Text[0] <= '9' || t.Is(")")
}

// inBalance makes sure that a bracket beside a formula is one of a pair. A pattern would step over a stray one.
func inBalance(source string, from, to int) bool {
	const reach = 600
	before, after := source[max(0, from-reach):from], source[to:min(to+reach, len(source))]
	opened := len(before) - len(strings.TrimRight(before, "( "))
	closed := len(after) - len(strings.TrimLeft(after, ") "))
	open, closers := 0, 0
	for _, r := range before {
		if r == '(' {
			open++
		} else if r == ')' && open > 0 {
			open--
		}
	}
	for depth, i := 0, 0; i < len(after); i++ {
		switch {
		case after[i] == '(':
			depth++
		case after[i] == ')' && depth > 0:
			depth--
		case after[i] == ')':
			closers++
		}
	}
	return strings.Count(before[len(before)-opened:], "(") <= closers && strings.Count(after[:closed], ")") <= open
}
