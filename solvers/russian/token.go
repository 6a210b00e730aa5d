// Package russian turns Russian text, damaged as it may be, into tokens. [Clean]
// cuts off what is not the task, [Scan] finds words, numerals and signs, and
// [Repair] mends slips by a grammar's vocabulary. Everything keeps its place in
// the original text, so that what was not understood can be quoted.
package russian

// Kind is a token's class.
type Kind uint8

// The kinds of token.
const (
	Word Kind = iota
	// Number is a whole number, in digits or in words. It has no sign.
	Number
	// Ordinal is «вторым» or «2-м».
	Ordinal
	// Fraction is «1,5» or «полтора».
	Fraction
	// Huge is a run of more than MaxDigits digits. It has no Value.
	Huge
	// Super and Sub are runs of raised and of lowered digits.
	Super
	Sub
	// Sign is a mark of punctuation or any other symbol.
	Sign
)

// MaxDigits is the length of the longest number that gets a value.
const MaxDigits = 18

// Token is a word, a numeral or a sign.
type Token struct {
	// Text is the normal spelling. Words are in lower case with е for ё, and
	// Latin letters that look Russian are Russian if the whole word can be, so
	// "x" is "х" and "IP" is "ip". Digits lose their spaces. All dashes and
	// bullets are "-", all signs of multiplication "*", and ">=" is "≥".
	Text string
	// Value is that of a numeral. A Fraction is Value/Scale in lowest terms.
	Value, Scale int64
	// Start and End are byte offsets in the original text.
	Start, End int
	Kind       Kind
	// Spaced is set after white space, and Line on the first token of a line.
	Spaced, Line bool
	// Capital and Latin describe a word's first letter as it was written.
	Capital, Latin bool
	// minus marks a dash that touches the digits after it.
	minus bool
}

// Raw returns the token as it was written in text.
func (t Token) Raw(text string) string { return text[t.Start:t.End] }

// Is reports whether the token has this normal spelling.
func (t Token) Is(text string) bool { return t.Text == text }

// Soft reports a mark that a phrase steps over: , ; : ( ) and a dash, but not
// the minus of "-2".
func (t Token) Soft() bool {
	if t.Kind != Sign || len(t.Text) != 1 {
		return false
	}
	switch t.Text[0] {
	case ',', ';', ':', '(', ')':
		return true
	}
	return t.Text[0] == '-' && !t.minus
}

// Stop reports the end of a sentence. A phrase crosses it only by naming it.
func (t Token) Stop() bool {
	return t.Kind == Sign && (t.Text == "." || t.Text == "?" || t.Text == "!")
}

// Punctuation reports a token that need not be covered by any phrase.
func (t Token) Punctuation() bool { return t.Soft() || t.Stop() }
