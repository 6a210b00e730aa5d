package grammar

import (
	"errors"
	"math"
	"reflect"
	"slices"

	"egebot/solvers/russian"
)

const (
	// maxSteps bounds the work on one text. A long statement takes under a hundredth of it.
	maxSteps = 20_000_000
	// buildSteps is about what one call of a Build costs, in steps.
	buildSteps = 50
	// maxParses bounds the parses of one category from one place.
	maxParses = 300
	// maxDepth bounds the nesting of phrases.
	maxDepth = 200
)

// ErrTooTangled says that a text has too many parses, or takes too much work.
var ErrTooTangled = errors.New("the text is too tangled to read")

// parse is a phrase's value and its tokens. From is the first that it consumed.
type parse struct {
	value    any
	from, to int
}

// step is something that the pattern being matched has passed: a token, a
// phrase, or an edge of a capture.
type step struct {
	node *node
	parse
}

type memo struct {
	parses []parse
	// depth is its place on the stack while it is being parsed, and then 0.
	depth int
	// next is the memo of another category at the same place.
	category *category
	next     *memo
}

// parser finds every parse of a category from a place, top down, and remembers them.
type parser struct {
	text *Text
	// memos has a list for each place, and spare has room for more.
	memos []*memo
	spare []memo
	// worthTrying has the numbers of the rules and categories that may match at each place.
	worthTrying []bitSet[int]
	// trail has the steps of all the patterns that are being matched.
	trail []step
	steps int
	depth int
	// shallowest is the least depth of an unfinished memo that has been used.
	shallowest int
}

func (g *compiled) parser(source string, tokens []russian.Token) *parser {
	text := newText(g.words, source, tokens)
	return &parser{
		text: text, memos: make([]*memo, len(tokens)+1), trail: make([]step, 0, 16),
		worthTrying: g.index.worthTrying(text), shallowest: math.MaxInt,
	}
}

// rulesAt appends those of a category's rules that are worth trying at a place.
func (p *parser) rulesAt(rules []*rule, c *category, at int) []*rule {
	for i, r := range c.rules {
		if p.worthTrying[at].has(c.ruleNumber(i)) {
			rules = append(rules, r)
		}
	}
	return rules
}

// memoOf finds the link to a category's memo at a place, or else to the end of the list.
func (p *parser) memoOf(c *category, at int) **memo {
	link := &p.memos[at]
	for *link != nil && (*link).category != c {
		link = &(*link).next
	}
	return link
}

func (p *parser) newMemo() *memo {
	if len(p.spare) == 0 {
		p.spare = make([]memo, 16)
	}
	m := &p.spare[0]
	p.spare = p.spare[1:]
	return m
}

func (p *parser) tangled() bool { return p.steps > maxSteps }

func (p *parser) giveUp() { p.steps = maxSteps + 1 }

// parsesOf handles a rule that begins with its own category by running it again
// on what has been found so far, until it finds nothing new.
func (p *parser) parsesOf(c *category, at int) []parse {
	if !p.worthTrying[at].has(c.number) {
		return nil
	}
	link := p.memoOf(c, at)
	if known := *link; known != nil {
		if known.depth > 0 {
			p.shallowest = min(p.shallowest, known.depth)
		}
		return known.parses
	}
	if p.depth++; p.depth > maxDepth {
		p.giveUp()
	}
	m := p.newMemo()
	m.depth, m.category, *link = p.depth, c, m
	p.readCustom(c, at, m)

	outer, shallowest := p.shallowest, math.MaxInt
	var room [16]*rule
	for rules := p.rulesAt(room[:0], c, at); len(rules) > 0; {
		before := len(m.parses)
		var recursive []*rule
		for _, r := range rules {
			p.shallowest = math.MaxInt
			if p.apply(r, at, m); p.shallowest <= m.depth {
				recursive = append(recursive, r)
			}
			shallowest = min(shallowest, p.shallowest)
		}
		if rules = recursive; len(m.parses) == before {
			break
		}
	}
	if p.shallowest = outer; shallowest < m.depth {
		// It rests on a phrase that is still growing, so it may grow too.
		*p.memoOf(c, at) = m.next
		p.shallowest = min(outer, shallowest)
	}
	p.depth, m.depth = p.depth-1, 0
	return m.parses
}

func (p *parser) readCustom(c *category, at int, m *memo) {
	for ; len(c.readers) > 0 && at < len(p.text.Tokens); at++ {
		for _, read := range c.readers {
			for _, match := range read(p.text, at) {
				if to, ok := p.text.tokenAfter(match.End); ok && to > at {
					p.keep(m, parse{match.Value, at, to})
				}
			}
		}
		if !p.text.skippable[at] {
			return
		}
	}
}

func (p *parser) keep(m *memo, found parse) {
	p.steps += len(m.parses)
	if slices.ContainsFunc(m.parses, func(known parse) bool {
		return known.to == found.to && known.from == found.from && reflect.DeepEqual(known.value, found.value)
	}) {
		return
	}
	if m.parses = append(m.parses, found); len(m.parses) > maxParses {
		p.giveUp()
	}
}

// apply adds a rule's parses to a memo.
func (p *parser) apply(r *rule, at int, m *memo) {
	base := len(p.trail)
	p.match(r.start, at, func(to int) {
		steps := p.trail[base:]
		found := parse{from: firstToken(steps, to), to: to}
		if r.withinItem && p.leavesItem(steps, found.from) {
			return
		}
		if r.build != nil {
			var err error
			p.steps += buildSteps
			if found.value, err = r.build(Parts{p.text, r, steps, found}); err != nil {
				return
			}
		}
		p.keep(m, found)
	})
}

// leavesItem reports steps that have stepped over the edge of a list's item.
func (p *parser) leavesItem(steps []step, at int) bool {
	for _, s := range steps {
		for ; at < s.from && s.to > s.from; at++ {
			if token := p.text.Tokens[at]; token.Is(";") || token.Is("-") && token.Line {
				return true
			}
		}
		at = max(at, s.to)
	}
	return false
}

// firstToken finds the first token that some steps consumed, or gives their end.
func firstToken(steps []step, end int) int {
	for _, s := range steps {
		if s.to > s.from {
			return s.from
		}
	}
	return end
}

// match calls done with the end of each way through a pattern.
func (p *parser) match(n *node, at int, done func(to int)) {
	if p.steps++; p.tangled() {
		return
	}
	switch n.kind {
	case finish:
		done(at)
	case choice:
		if !n.fits(p.text.ahead[at]) {
			return
		}
		for _, branch := range n.branches {
			p.match(branch, at, done)
		}
	case oneToken:
		for ; at < len(p.text.Tokens); at++ {
			if n.takesAny(p.text.terms[at]) {
				p.pass(n, parse{from: at, to: at + 1}, done)
			}
			if !p.text.skippable[at] {
				return
			}
		}
	case call:
		for _, found := range p.parsesOf(n.category, at) {
			p.pass(n, found, done)
		}
	case openCapture, closeCapture:
		p.pass(n, parse{from: at, to: at}, done)
	case anchor:
		if n.holds(p.text, at) {
			p.match(n.next, at, done)
		}
	case mustFollow, mustNotFollow:
		follows := false
		p.match(n.branches[0], at, func(int) { follows = true })
		if follows == (n.kind == mustFollow) {
			p.match(n.next, at, done)
		}
	}
}

// longestTrail stops a loop whose body has matched nothing.
const longestTrail = 20_000

func (p *parser) pass(n *node, passed parse, done func(to int)) {
	if p.trail = append(p.trail, step{n, passed}); len(p.trail) > longestTrail {
		p.giveUp()
	}
	p.match(n.next, passed.to, done)
	p.trail = p.trail[:len(p.trail)-1]
}
