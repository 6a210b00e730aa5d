package exam

import (
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/russian"
)

// Match is a phrase found in a statement, or a capture inside one. Captures
// nest as they do in the pattern, provided that a mark (":name") comes after a
// word of its capture. A part that is absent is the zero Match, with no Name.
type Match struct {
	Name  string
	Parts []Match

	place   russian.Range
	reading *reading
}

// tree nests captures, which come in the order in which they end.
func (r *reading) tree(whole russian.Range, captures []russian.Capture) Match {
	var open []Match
	for _, capture := range captures {
		inside := len(open)
		for inside > 0 && open[inside-1].place.To > capture.From {
			inside--
		}
		part := Match{Name: capture.Name, Parts: slices.Clone(open[inside:]), place: capture.Range, reading: r}
		open = append(open[:inside], part)
	}
	return Match{Parts: open, place: whole, reading: r}
}

// Get returns the first part of that name.
func (m Match) Get(name string) Match {
	for _, part := range m.Parts {
		if part.Name == name {
			return part
		}
	}
	return Match{}
}

// Has reports a part or a mark of that name.
func (m Match) Has(name string) bool { return m.Get(name).Name != "" }

// All returns the parts of that name.
func (m Match) All(name string) []Match {
	return slices.DeleteFunc(slices.Clone(m.Parts), func(part Match) bool { return part.Name != name })
}

// Tokens returns the tokens that were matched.
func (m Match) Tokens() []russian.Token {
	if m.reading == nil {
		return nil
	}
	return m.reading.tokens[m.place.From:m.place.To]
}

// Word returns the normal spelling of the first token, or "".
func (m Match) Word() string {
	if tokens := m.Tokens(); len(tokens) > 0 {
		return tokens[0].Text
	}
	return ""
}

// Says reports whether one of the words is among the match's.
func (m Match) Says(words ...string) bool {
	return slices.ContainsFunc(m.Tokens(), func(token russian.Token) bool { return slices.Contains(words, token.Text) })
}

// Until returns what stands between the match and a later one.
func (m Match) Until(later Match) Match {
	return Match{place: russian.Range{From: m.place.To, To: max(m.place.To, later.place.From)}, reading: m.reading}
}

// Follows reports that only punctuation and conjunctions part the match from an earlier one.
func (m Match) Follows(earlier Match) bool {
	return earlier.reading != nil && !slices.ContainsFunc(earlier.Until(m).Tokens(), func(token russian.Token) bool {
		return !token.Punctuation() && !russian.Among(token.Text, "и а при этом причем")
	})
}

// AfterDash reports a spaced dash before a number, which may be its minus.
func (m Match) AfterDash() bool {
	return m.place.From > 0 && m.reading.tokens[m.place.From-1].Is("-")
}

// Raw returns the match as it was written.
func (m Match) Raw() string {
	if len(m.Tokens()) == 0 {
		return ""
	}
	start, end := m.place.Bytes(m.reading.tokens)
	return m.reading.text[start:end]
}

// Int returns the value of a captured numeral or @integer, or 0.
func (m Match) Int() int64 {
	tokens := m.Tokens()
	if len(tokens) == 0 {
		return 0
	}
	if len(tokens) > 1 && tokens[0].Is("-") {
		return -tokens[1].Value
	}
	return tokens[0].Value
}

// Ints returns the values of the parts of that name.
func (m Match) Ints(name string) []int64 {
	var values []int64
	for _, part := range m.All(name) {
		values = append(values, part.Int())
	}
	return values
}

// Extreme returns what an @extreme among the parts says, or 0.
func (m Match) Extreme() Extreme {
	switch {
	case m.Has("least"):
		return Least
	case m.Has("greatest"):
		return Greatest
	}
	return 0
}

// Relation returns what a @compare or a @divisible among the parts says. With
// neither it is Equal, as in «содержит 5 нулей».
func (m Match) Relation() Relation {
	relation := Equal
	for i, name := range [...]string{Less: "less", AtLeast: "atleast", Greater: "greater", AtMost: "atmost", Multiple: "multiple"} {
		if name != "" && m.Has(name) {
			relation = Relation(i)
		}
	}
	if m.Has("not") {
		return relation.Not()
	}
	return relation
}

// Condition returns what a @condition or an @amount among the parts says.
func (m Match) Condition() Condition {
	if !m.Has("even") && !m.Has("odd") {
		return Condition{m.Relation(), m.Get("n").Int()}
	}
	if m.Has("odd") != m.Has("not") {
		return Condition{NotMultiple, 2}
	}
	return Condition{Multiple, 2}
}

// Reject leaves the words of a match unread after all.
func (m Match) Reject() { m.reading.unread = append(m.reading.unread, m.place) }

// Unread is the refusal for a match that proves unreadable once all has been read.
func (m Match) Unread() error { return m.reading.refuse("exam/read.unread", []russian.Range{m.place}) }

// Fail refuses the statement for a reason of the task's own. The first one stays.
func (m Match) Fail(err error) {
	if m.reading.fault == nil {
		m.reading.fault = err
	}
}

// Slot is a fact that a statement may repeat, but not change.
type Slot[V comparable] struct {
	Value  V
	Filled bool
	place  russian.Range
}

// Fill sets the fact that a match states. Another value than before is a conflict.
func (s *Slot[V]) Fill(m Match, value V) {
	switch {
	case !s.Filled:
		s.Value, s.Filled, s.place = value, true, m.place
	case s.Value != value && m.reading.conflict == nil:
		m.reading.conflict = []russian.Range{s.place, m.place}
	}
}

// Stem tells which bracket of a pattern such as "(нул~ | нол~) | (единиц~)" holds
// the stem of the match's first word, counting from 0. It returns -1 for none.
func (m Match) Stem(pattern string) int64 {
	for i, bracket := range strings.Split(pattern, ")") {
		for _, stem := range strings.FieldsFunc(bracket, func(r rune) bool { return !unicode.IsLetter(r) }) {
			if strings.HasPrefix(m.Word(), stem) {
				return int64(i)
			}
		}
	}
	return -1
}
