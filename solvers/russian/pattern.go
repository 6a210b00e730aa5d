package russian

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// op is what a node of a pattern does.
type op uint8

const (
	opTerm    op = iota // a word, a stem or a sign; arg is its term
	opKind              // any token of the kind arg
	opNumber            // the whole number arg
	opOrdinal           // the ordinal arg
	opCapital
	opToken
	opGroup // child is the first branch; arg is the branches' filter, unless one may be empty
	opOptional
	opRepeat
	opCapture
	opTag
	opAhead
	opNotAhead
	opLine
	opTight
	opStart
	opEnd
)

// ref is the index of a node.
type ref uint16

const none ref = 0

// node is an element of a pattern.
type node struct {
	arg int32
	// first holds the tokens that the sequence from this node on may start with,
	// and empty is set if it may also match nothing.
	first filter
	// needs is the rarest of the filters that the sequence cannot do without, or noToken.
	needs filter
	// next follows in the sequence, and other heads the group's next branch.
	child, next, other ref
	op                 op
	empty              bool
}

// compiler turns patterns into nodes. It keeps its first error.
type compiler struct {
	sources  []Class
	compiled map[string]ref
	rest     string
	err      error

	nodes   []node
	filters filterTable
	names   []string
	// stems and used are those of the vocabulary, and numbers finds a stem.
	stems   []string
	used    []uint8
	numbers map[string]int32
}

func newCompiler(classes []Class) *compiler {
	return &compiler{
		sources: classes, compiled: map[string]ref{}, numbers: map[string]int32{},
		nodes: make([]node, none+1), filters: newFilterTable(),
	}
}

func (c *compiler) fail(err error) ref {
	if c.err == nil {
		c.err = err
	}
	c.rest = ""
	return none
}

func (c *compiler) add(n node) ref {
	if len(c.nodes) > math.MaxUint16 || c.filters.full() {
		return c.fail(errors.New("the grammar is too big"))
	}
	if n.op < opGroup {
		n.needs = n.first
	}
	c.nodes = append(c.nodes, n)
	return ref(len(c.nodes) - 1)
}

// pattern compiles a whole pattern into a group.
func (c *compiler) pattern(source string) ref {
	outer, failed := c.rest, c.err != nil
	c.rest = source
	group := c.group(opGroup, 0)
	if c.err != nil && !failed {
		c.err = fmt.Errorf("in %q: %w", source, c.err)
	}
	c.rest = outer
	return group
}

// peek returns the next byte that is not white space, or 0.
func (c *compiler) peek() byte {
	for i := range len(c.rest) {
		if b := c.rest[i]; b > ' ' {
			c.rest = c.rest[i:]
			return b
		}
	}
	c.rest = ""
	return 0
}

func (c *compiler) group(kind op, closing byte) ref {
	group := node{op: kind}
	var firsts, needs []filter
	for last := none; ; {
		branch := c.sequence()
		if branch == none {
			return c.fail(errors.New("a branch is empty"))
		}
		head := &c.nodes[branch]
		firsts, needs = append(firsts, head.first), append(needs, head.needs)
		group.empty = group.empty || head.empty
		if last == none {
			group.child = branch
		} else {
			c.nodes[last].other = branch
		}
		last = branch
		next := c.peek()
		if next != '|' && next != closing {
			return c.fail(errors.New("brackets do not pair"))
		}
		c.rest = c.rest[min(1, len(c.rest)):]
		if next == closing {
			if group.first = c.filters.union(firsts...); !group.empty {
				group.arg = int32(group.first)
			}
			if kind == opGroup && !slices.Contains(needs, noToken) {
				group.needs = c.filters.union(needs...)
			}
			group.empty = group.empty || kind != opGroup
			return c.add(group)
		}
	}
}

// sequence compiles elements up to the end of a branch, and returns the first.
func (c *compiler) sequence() ref {
	switch c.peek() {
	case 0, '|', ')', ']', '}':
		return none
	}
	head := c.element()
	if rest := c.sequence(); rest != none && head != none {
		n := &c.nodes[head]
		if later := c.nodes[rest].needs; later != noToken && (n.needs == noToken || c.commonness(later) <= c.commonness(n.needs)) {
			n.needs = later
		}
		if n.next = rest; n.empty {
			n.first, n.empty = c.filters.union(n.first, c.nodes[rest].first), c.nodes[rest].empty
		}
	}
	return head
}

// commonness guesses how often a text holds some symbol of a filter: the shorter a word, the oftener.
func (c *compiler) commonness(f filter) (total int) {
	for _, each := range c.filters.symbols[f] {
		length := len("да")
		if each >= kinds {
			length = max(len(c.stems[stemOf(int32(each-kinds))]), 1)
		}
		total += 10_000 / (length * length)
	}
	return total
}

func (c *compiler) element() ref {
	lead := c.peek()
	if lead == 0 {
		return c.fail(errors.New("an element is missing"))
	}
	source := c.rest
	c.rest = source[1:]
	switch lead {
	case '(':
		return c.group(opGroup, ')')
	case '[':
		return c.group(opOptional, ']')
	case '{':
		return c.group(opRepeat, '}')
	case '&':
		return c.around(node{op: opAhead})
	case '!':
		return c.add(node{op: opNotAhead, child: c.element(), empty: true})
	case '\'':
		sign, rest, ok := strings.Cut(c.rest, "'")
		if !ok {
			return c.fail(errors.New("a quote is not closed"))
		}
		c.rest = rest
		return c.term(sign, exact)
	}
	c.rest = source
	return c.atom()
}

// around compiles the next element as the child of a node that starts as it does.
func (c *compiler) around(n node) ref {
	n.child = c.element()
	n.first, n.needs, n.empty = c.nodes[n.child].first, c.nodes[n.child].needs, c.nodes[n.child].empty
	return c.add(n)
}

func (c *compiler) atom() ref {
	end := atomEnd(c.rest)
	if end > 0 && end < len(c.rest) && c.rest[end] == '=' {
		name := c.name(c.rest[:end])
		c.rest = c.rest[end+1:]
		return c.around(node{op: opCapture, arg: name})
	}
	if end == 0 {
		return c.fail(errors.New("an element is missing"))
	}
	atom := c.rest[:end]
	c.rest = c.rest[end:]
	switch {
	case atom[0] == '@':
		return c.class(atom[1:])
	case atom[0] == ':' && end > 1:
		return c.add(node{op: opTag, arg: c.name(atom[1:]), empty: true})
	case atom[0] == '#':
		return c.numeral(atom[1:], Number, opNumber)
	case atom[0] == '%':
		return c.numeral(atom[1:], Ordinal, opOrdinal)
	case end > 1 && atom[end-1] == '~':
		return c.term(atom[:end-1], nominal)
	case end > 1 && atom[end-1] == '*':
		return c.term(atom[:end-1], verbal)
	}
	return c.term(atom, exact)
}

func atomEnd(source string) int {
	for i := 0; i < len(source); i++ {
		switch b := source[i]; {
		case b >= 0xC0:
			i++ // a letter has a second byte
		case b <= ' ', b == '|', b == ')', b == ']', b == '}', b == '(', b == '[', b == '{', b == '=' && i > 0:
			return i
		}
	}
	return len(source)
}

func (c *compiler) name(name string) int32 {
	if !slices.Contains(c.names, name) {
		c.names = append(c.names, name)
	}
	return int32(slices.Index(c.names, name))
}

func (c *compiler) kind(kind Kind) ref {
	return c.add(node{op: opKind, arg: int32(kind), first: c.filters.of(symbol(kind))})
}

func (c *compiler) numeral(digits string, kind Kind, exactly op) ref {
	if digits == "" {
		return c.kind(kind)
	}
	value, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return c.fail(err)
	}
	return c.add(node{op: exactly, arg: int32(value), first: c.filters.of(symbol(kind))})
}

func (c *compiler) term(text string, how inflection) ref {
	if text != "" && isLatin(rune(text[0])) && !strings.ContainsFunc(text, func(r rune) bool { return twin(r) == 0 }) {
		text = strings.Map(twin, text)
	}
	stem, known := c.numbers[text]
	if !known {
		stem = int32(len(c.stems))
		c.numbers[text], c.stems, c.used = stem, append(c.stems, text), append(c.used, 0)
	}
	c.used[stem] |= 1 << how
	term := termOf(stem, how)
	return c.add(node{op: opTerm, arg: term, first: c.filters.of(termSymbol(term))})
}

func (c *compiler) class(name string) ref {
	switch name {
	case "word":
		return c.kind(Word)
	case "fraction":
		return c.kind(Fraction)
	case "super":
		return c.kind(Super)
	case "sub":
		return c.kind(Sub)
	case "capital":
		return c.add(node{op: opCapital, first: c.filters.of(symbol(Word))})
	case "token":
		var all []symbol
		for kind := range kinds {
			all = append(all, kind)
		}
		return c.add(node{op: opToken, first: c.filters.of(all...)})
	case "line":
		return c.add(node{op: opLine, empty: true})
	case "tight":
		return c.add(node{op: opTight, empty: true})
	case "start":
		return c.add(node{op: opStart, empty: true})
	case "end":
		return c.add(node{op: opEnd, empty: true})
	}
	group, known := c.compiled[name]
	if !known {
		c.compiled[name] = none // a class may not use itself
		for _, class := range c.sources {
			if class.Name == name {
				group = c.pattern(class.Pattern)
				break
			}
		}
		c.compiled[name] = group
	}
	if group == none {
		return c.fail(fmt.Errorf("class %q is unknown or uses itself", name))
	}
	return c.add(c.nodes[group]) // the copy shares its branches
}
