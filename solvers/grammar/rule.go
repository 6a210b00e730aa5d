package grammar

import (
	"errors"
	"maps"
	"reflect"
	"regexp"
	"slices"
)

// Category is the name by which patterns call a kind of phrase that means a T.
// It is a Latin word with a capital letter.
type Category[T any] string

// Rule is one meaning and its wordings.
type Rule[T any] struct {
	Pattern string
	// Build makes the meaning. An error discards this parse only. A rule with
	// no Build means the zero value, as filler does.
	Build func(Parts) (T, error)
	// The rule must read each example whole, and no near miss.
	Examples, NearMisses []string
}

// ErrNoSense is what a Build returns for words that fit the pattern but not the meaning.
var ErrNoSense = errors.New("the phrase makes no sense")

// Is builds a meaning that does not depend on the words.
func Is[T any](value T) func(Parts) (T, error) {
	return func(Parts) (T, error) { return value, nil }
}

// Means is a rule with one fixed meaning.
func Means[T any](value T, pattern string, examples ...string) Rule[T] {
	return Rule[T]{Pattern: pattern, Build: Is(value), Examples: examples}
}

// Table is a part of a grammar. Several tables may add rules to one category.
type Table []definition

// definition is what a table says of one category, with its type erased.
type definition struct {
	name    string
	meaning reflect.Type
	rules   []ruleSource
	read    customReader
}

type ruleSource struct {
	pattern              string
	build                func(Parts) (any, error)
	examples, nearMisses []string
	isSynonyms           bool
	withinItem           bool
}

// Rules makes a table of the category's rules. With none it only declares the
// category, for other tables to fill.
func (c Category[T]) Rules(rules []Rule[T]) Table {
	made := definition{name: string(c), meaning: reflect.TypeFor[T]()}
	for _, rule := range rules {
		build := rule.Build
		if build == nil {
			build = Is(*new(T))
		}
		made.rules = append(made.rules, ruleSource{
			pattern:    rule.Pattern,
			build:      func(p Parts) (any, error) { return build(p) },
			examples:   rule.Examples,
			nearMisses: rule.NearMisses,
		})
	}
	return Table{made}
}

// Synonyms names patterns that have no meaning of their own, most often a few
// words for one thing: {"Find": "найдите | определите | укажите"}.
func Synonyms(patterns map[string]string) Table {
	var table Table
	for _, name := range slices.Sorted(maps.Keys(patterns)) {
		rule := ruleSource{pattern: patterns[name], isSynonyms: true}
		table = append(table, definition{name: name, rules: []ruleSource{rule}})
	}
	return table
}

// Join makes one table of several.
func Join(tables ...Table) Table { return slices.Concat(tables...) }

// WithinItem is Join for phrases that never run from one item of a list into the
// next: they step over no semicolon, and no dash that opens a line.
func WithinItem(tables ...Table) Table {
	table := Join(tables...)
	for i := range table {
		table[i].rules = slices.Clone(table[i].rules)
		for j := range table[i].rules {
			table[i].rules[j].withinItem = true
		}
	}
	return table
}

// Match is a stretch that a custom reader has read. End is a byte offset in
// the source, and must not fall inside a token.
type Match[T any] struct {
	Value T
	End   int
}

// Matching is the reader, for Custom, of what an expression matches as it is written.
// The expression begins with ^.
func Matching(expression *regexp.Regexp) func(text *Text, at int) []Match[string] {
	return func(text *Text, at int) []Match[string] {
		start := text.Tokens[at].Start
		found := expression.FindString(text.Source[start:])
		if found == "" {
			return nil
		}
		return []Match[string]{{Value: found, End: start + len(found)}}
	}
}

type customReader func(text *Text, at int) []Match[any]

// Custom gives the category a reader of its own, for what is not made of words:
// a formula, an address, a table. The reader gets the index of a token, and
// returns each way to read from there.
func (c Category[T]) Custom(read func(text *Text, at int) []Match[T]) Table {
	erased := func(text *Text, at int) []Match[any] {
		var matches []Match[any]
		for _, match := range read(text, at) {
			matches = append(matches, Match[any]{match.Value, match.End})
		}
		return matches
	}
	return Table{{name: string(c), meaning: reflect.TypeFor[T](), read: erased}}
}
