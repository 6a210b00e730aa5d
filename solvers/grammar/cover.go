package grammar

import (
	"reflect"
	"slices"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

const (
	// maxReadings bounds the distinct readings of a text.
	maxReadings = 64
	// gapCost is added for each unread stretch, so that a stray short phrase does not split one.
	gapCost = 3
)

// Phrase is a stretch of a text and its meaning.
type Phrase[T any] struct {
	Value T
	task.Span
}

// Coverage is all that a grammar makes of a text.
type Coverage[T any] struct {
	// Readings has each distinct run of phrases, and at least one. Phrases that
	// mean the zero value are left out.
	Readings [][]Phrase[T]
	// Unread has the fewest words that no reading can account for, in order.
	Unread []task.Span
}

// Cover reads a whole text as phrases of a category, with only punctuation
// between them. Its errors are ErrTooTangled and faults of the grammar.
func Cover[T any](g *Grammar, c Category[T], source string) (Coverage[T], error) {
	words, err := g.Vocabulary()
	if err != nil {
		return Coverage[T]{}, err
	}
	return CoverTokens(g, c, source, scan(source, words))
}

// CoverTokens is Cover for a reader that scans and repairs the source itself,
// to rename some tokens or to read a sentence at a time.
func CoverTokens[T any](g *Grammar, c Category[T], source string, tokens []russian.Token) (Coverage[T], error) {
	built, top, err := findTop(g, c)
	if err != nil {
		return Coverage[T]{}, err
	}
	p := built.parser(source, tokens)
	cover := coverer[T]{parser: p, top: top, unread: make([]bool, len(p.text.Tokens)), tails: map[int][]*tail[T]{}}
	var result Coverage[T]
	if len(cover.tailsFrom(0)) == 0 {
		result.Unread = cover.leaveFewestUnread()
		clear(cover.tails)
	}
	for _, first := range cover.tailsFrom(0) {
		var reading []Phrase[T]
		for rest := first; rest != nil; rest = rest.next {
			reading = append(reading, rest.Phrase)
		}
		result.Readings = append(result.Readings, reading)
	}
	if p.tangled() {
		return Coverage[T]{}, ErrTooTangled
	}
	return result, nil
}

// Parse reads a whole text as one phrase, and gives each distinct meaning.
func Parse[T any](g *Grammar, c Category[T], source string) ([]T, error) {
	built, top, err := findTop(g, c)
	if err != nil {
		return nil, err
	}
	p := built.parser(source, scan(source, built.words))
	var values []T
	for _, found := range p.parsesOf(top, 0) {
		value, _ := found.value.(T)
		isKnown := slices.ContainsFunc(values, func(known T) bool { return reflect.DeepEqual(known, value) })
		if p.reachesEnd(found) && !isKnown {
			values = append(values, value)
		}
	}
	if p.tangled() {
		return nil, ErrTooTangled
	}
	return values, nil
}

func (p *parser) reachesEnd(found parse) bool {
	for at := found.to; at < len(p.text.Tokens); at++ {
		if !p.text.isPunctuation(at) {
			return false
		}
	}
	return true
}

// tail is a reading of the text from some place to its end. Nil is the empty one.
type tail[T any] struct {
	Phrase[T]
	next *tail[T]
}

func (t *tail[T]) equals(other *tail[T]) bool {
	for ; t != other; t, other = t.next, other.next {
		if t == nil || other == nil || !reflect.DeepEqual(t.Value, other.Value) {
			return false
		}
	}
	return true
}

type coverer[T any] struct {
	*parser
	top    *category
	unread []bool
	tails  map[int][]*tail[T]
}

// phrasesAt lists the phrases that begin with a token and hold no unread one.
func (c *coverer[T]) phrasesAt(at int) []parse {
	return slices.DeleteFunc(slices.Clone(c.parsesOf(c.top, at)), func(found parse) bool {
		return found.from != at || found.to == at || slices.Contains(c.unread[at:found.to], true)
	})
}

func (c *coverer[T]) tailsFrom(at int) []*tail[T] {
	if at == len(c.text.Tokens) {
		return []*tail[T]{nil}
	}
	if known, ok := c.tails[at]; ok || c.tangled() {
		return known
	}
	var tails []*tail[T]
	if c.unread[at] || c.text.isPunctuation(at) {
		tails = slices.Clone(c.tailsFrom(at + 1))
	}
	for _, found := range c.phrasesAt(at) {
		value, _ := found.value.(T)
		isFiller := reflect.ValueOf(&value).Elem().IsZero()
		for _, rest := range c.tailsFrom(found.to) {
			if !isFiller {
				rest = &tail[T]{Phrase[T]{value, c.text.span(at, found.to)}, rest}
			}
			if !slices.ContainsFunc(tails, rest.equals) {
				tails = append(tails, rest)
			}
			if len(tails) > maxReadings {
				c.giveUp()
				return nil
			}
		}
	}
	c.tails[at] = tails
	return tails
}

// way is the cheapest way on from a token: what it costs, and where it goes first.
type way struct {
	cost, to int
	isGap    bool
}

// leaveFewestUnread marks the tokens to pass over, and gives their places.
func (c *coverer[T]) leaveFewestUnread() []task.Span {
	count := len(c.text.Tokens)
	ways := make([]way, count+1)
	// gap is the cheapest way on if the token is unread, before gapCost.
	gap := way{to: count}
	for at := count - 1; at >= 0; at-- {
		if ways[at+1].cost <= gap.cost {
			gap = way{cost: ways[at+1].cost, to: at + 1}
		}
		if c.text.isPunctuation(at) {
			ways[at] = way{cost: ways[at+1].cost, to: at + 1}
		} else {
			gap.cost++
			ways[at] = way{cost: gap.cost + gapCost, to: gap.to, isGap: true}
		}
		for _, found := range c.phrasesAt(at) {
			if cost := ways[found.to].cost; cost < ways[at].cost || cost == ways[at].cost && found.to > ways[at].to {
				ways[at] = way{cost: cost, to: found.to}
			}
		}
	}
	var spans []task.Span
	for at := 0; at < count; at = ways[at].to {
		if ways[at].isGap {
			spans = append(spans, c.markUnread(at, ways[at].to))
		}
	}
	return spans
}

func (c *coverer[T]) markUnread(from, to int) task.Span {
	for c.text.isPunctuation(to - 1) {
		to--
	}
	for at := from; at < to; at++ {
		c.unread[at] = true
	}
	return c.text.span(from, to)
}
