package russian

import (
	"hash/crc32"
	"slices"
)

// Class names a pattern, most often a set of synonyms, for use as @Name.
type Class struct{ Name, Pattern string }

// Phrase is a pattern and what it means to the reader that owns it.
//
// A pattern is a sequence of these, in lower case and with е for ё:
//
//	ход        this word, numeral in words or sign
//	куч~       the stem with any ending of a noun or an adjective, or with none
//	добав*     the root with any ending of a verb: добавить, добавляет, добавив, добавление
//	'(' '*'    a sign that would otherwise mean something here
//	#  #2      any whole number; the number 2, however it is spelt
//	%  %2      any ordinal; «второй», «вторым», «2-м»
//	a b | c    either branch
//	( )        a group
//	[ ]  { }   an optional group; a group repeated any number of times, or none
//	@name      a class
//	n=#        captures the element under the name n
//	:name      captures nothing under the name, to mark the branch taken
//	&x  !x     x must, or must not, come next; it is not consumed
//
// The built-in classes are @word, @capital (a word with a capital letter),
// @fraction, @super, @sub and @token (anything but a stop). Four more match
// no token: @line (a line begins), @start (a sentence or a line begins), @end
// (a sentence or a line ends) and @tight (the next element follows with no gap).
//
// Soft punctuation (see [Token.Soft]) may stand between any two elements, and
// is required only where the pattern names it.
type Phrase[T any] struct {
	Pattern string
	Meaning T
}

// Grammar is a compiled table of phrases. It is safe for concurrent use.
type Grammar[T any] struct {
	automaton
	meanings []T
}

// NewGrammar compiles the phrases and the classes that they use. Call it on
// first use, from a sync.OnceValues, to keep it out of the program's start.
func NewGrammar[T any](classes []Class, tables ...[]Phrase[T]) (*Grammar[T], error) {
	return LoadGrammar(nil, classes, tables...)
}

// LoadGrammar is NewGrammar with a [Grammar.Image] made earlier, which spares
// it the compiling. An image of other patterns is ignored.
func LoadGrammar[T any](image []byte, classes []Class, tables ...[]Phrase[T]) (*Grammar[T], error) {
	g := &Grammar[T]{}
	var patterns []string
	for _, table := range tables {
		patterns, g.meanings = slices.Grow(patterns, len(table)), slices.Grow(g.meanings, len(table))
		for _, phrase := range table {
			patterns, g.meanings = append(patterns, phrase.Pattern), append(g.meanings, phrase.Meaning)
		}
	}
	if sum := checksum(classes, patterns); !packedFrom(image, sum) {
		c := newCompiler(classes)
		roots := make([]ref, len(patterns))
		for i, pattern := range patterns {
			roots[i] = c.pattern(pattern)
		}
		if c.err != nil {
			return nil, c.err
		}
		image = c.pack(sum, roots)
	}
	g.automaton = unpack(image)
	return g, nil
}

// Image returns the compiled form, which is the same on every machine.
func (g *Grammar[T]) Image() []byte { return g.image }

func checksum(classes []Class, patterns []string) (sum uint32) {
	var line []byte
	add := func(text string) {
		line = append(append(line[:0], text...), 0)
		sum = crc32.Update(sum, crc32.IEEETable, line)
	}
	add(imageFormat)
	for _, class := range classes {
		add(class.Name)
		add(class.Pattern)
	}
	for _, pattern := range patterns {
		add(pattern)
	}
	return sum
}

// Match is a phrase found in a text. Its range and those of its captures index
// the tokens that were covered.
type Match[T any] struct {
	Meaning T
	Range
	// Captures are in the order in which they end.
	Captures []Capture
	phrase   int
}

// Capture is a named part of a match.
type Capture struct {
	Name string
	Range
	// Token is the first one captured, if any was.
	Token Token
}

// Get returns the first capture of that name.
func (m Match[T]) Get(name string) (Capture, bool) {
	for _, capture := range m.Captures {
		if capture.Name == name {
			return capture, true
		}
	}
	return Capture{}, false
}

// Has reports whether anything was captured or marked under the name.
func (m Match[T]) Has(name string) bool {
	_, ok := m.Get(name)
	return ok
}

// Value returns the value of the first numeral captured under the name, or 0.
func (m Match[T]) Value(name string) int64 {
	capture, _ := m.Get(name)
	return capture.Token.Value
}

// Values returns the values of all the numerals captured under the name.
func (m Match[T]) Values(name string) []int64 {
	var values []int64
	for _, capture := range m.Captures {
		if capture.Name == name {
			values = append(values, capture.Token.Value)
		}
	}
	return values
}
