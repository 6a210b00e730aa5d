package grammar

import (
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/russian"
)

// Parts is what a pattern has matched. It is valid only during the call of Build.
// The name "" stands for the whole phrase, except as a category's value.
// Asking for a name that the pattern lacks is a bug, and panics.
type Parts struct {
	text  *Text
	rule  *rule
	steps []step
	whole parse
}

// captures lists what was captured under a name, leaving out what took no token.
// A capture's value is that of the last phrase in it that has one.
func (p Parts) captures(name string) []parse { return p.appendCaptures(nil, name) }

func (p Parts) appendCaptures(all []parse, name string) []parse {
	if name == "" {
		return append(all, parse{from: p.whole.from, to: p.whole.to})
	}
	if !slices.Contains(p.rule.captures, name) {
		panic(fmt.Sprintf("%s captures no %q", p.rule, name))
	}
	var value any
	opened := 0
	for i, s := range p.steps {
		switch {
		case s.value != nil:
			value = s.value
		case s.node.name != name:
		case s.node.kind == openCapture:
			opened, value = i, nil
		default:
			if from := firstToken(p.steps[opened:i], s.to); from < s.to || value != nil {
				all = append(all, parse{value, from, s.to})
			}
		}
	}
	return all
}

func (p Parts) capture(name string) parse {
	var room [2]parse
	if all := p.appendCaptures(room[:0], name); len(all) > 0 {
		return all[0]
	}
	return parse{}
}

// Has reports whether the parse went through a capture.
func (p Parts) Has(name string) bool {
	var room [2]parse
	return len(p.appendCaptures(room[:0], name)) > 0
}

// Number gives the value of a captured Number, Integer, Ordinal or any
// category of int64, or 0 if there is none.
func (p Parts) Number(name string) int64 { return p.number(p.capture(name)) }

// Numbers is Number for a name that is captured several times.
func (p Parts) Numbers(name string) []int64 {
	var numbers []int64
	for _, captured := range p.captures(name) {
		numbers = append(numbers, p.number(captured))
	}
	return numbers
}

func (p Parts) number(captured parse) int64 {
	if number, ok := captured.value.(int64); ok {
		return number
	}
	for _, token := range p.text.Tokens[captured.from:captured.to] {
		if token.Kind != russian.Word && token.Kind != russian.Sign {
			return token.Value
		}
	}
	return 0
}

// Tokens gives a capture's tokens, with the punctuation between them.
func (p Parts) Tokens(name string) []russian.Token {
	captured := p.capture(name)
	return p.text.Tokens[captured.from:captured.to]
}

// Text gives a capture in its normal spelling, with a space between tokens.
func (p Parts) Text(name string) string {
	var words []string
	for _, token := range p.Tokens(name) {
		words = append(words, token.Text)
	}
	return strings.Join(words, " ")
}

// Raw gives a capture as it was written.
func (p Parts) Raw(name string) string { return p.raw(p.capture(name)) }

// Raws is Raw for a name that is captured several times.
func (p Parts) Raws(name string) []string {
	var texts []string
	for _, captured := range p.captures(name) {
		texts = append(texts, p.raw(captured))
	}
	return texts
}

func (p Parts) raw(captured parse) string {
	span := p.text.span(captured.from, captured.to)
	return p.text.Source[span.Start:span.End]
}

// Of gives the meaning of a captured phrase, or the zero value if there is none.
func (c Category[T]) Of(p Parts, name string) T { return c.meaning(p, name, p.capture(name)) }

// All is Of for a name that is captured several times.
func (c Category[T]) All(p Parts, name string) []T {
	var values []T
	for _, captured := range p.captures(name) {
		values = append(values, c.meaning(p, name, captured))
	}
	return values
}

func (c Category[T]) meaning(p Parts, name string, captured parse) T {
	value, ok := captured.value.(T)
	if !ok && captured.value != nil {
		panic(fmt.Sprintf("%s: %q is no %s", p.rule, name, c))
	}
	return value
}

// From builds a rule that means whatever its captured phrase means.
func (c Category[T]) From(name string) func(Parts) (T, error) {
	return func(p Parts) (T, error) { return c.Of(p, name), nil }
}

// Merged builds a rule that means all its captured phrases together. See [Merge].
func (c Category[T]) Merged(name string) func(Parts) (T, error) {
	return func(p Parts) (T, error) { return Merge(c.All(p, name)...) }
}

// With is Merged for a rule whose own words mean something too.
func (c Category[T]) With(name string, own T) func(Parts) (T, error) {
	return c.WithMade(name, func(Parts) T { return own })
}

// WithMade is With for a meaning that depends on the words.
func (c Category[T]) WithMade(name string, own func(Parts) T) func(Parts) (T, error) {
	return func(p Parts) (T, error) { return Merge(append(c.All(p, name), own(p))...) }
}
