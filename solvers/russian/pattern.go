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
	opGroup // child is the first of the branches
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
	first filterRef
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

	nodes  []node
	firsts []filter
	names  []string
	// stems and used are those of the vocabulary, and numbers finds a stem.
	stems   []string
	used    []uint8
	numbers map[string]int32
}

func newCompiler(classes []Class) *compiler {
	return &compiler{
		sources: classes, compiled: map[string]ref{}, numbers: map[string]int32{},
		nodes: make([]node, none+1), firsts: basicFilters(),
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
	if max(len(c.nodes), len(c.firsts)) > math.MaxUint16 {
		return c.fail(errors.New("the grammar is too big"))
	}
	c.nodes = append(c.nodes, n)
	return ref(len(c.nodes) - 1)
}

// keep stores a filter, unless it equals the likely one.
func (c *compiler) keep(f *filter, likely filterRef) filterRef {
	if *f == c.firsts[likely] {
		return likely
	}
	c.firsts = append(c.firsts, *f)
	return filterRef(len(c.firsts) - 1)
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
	group := node{op: kind, empty: kind != opGroup}
	var first filter
	for last := none; ; {
		branch := c.sequence()
		if branch == none {
			return c.fail(errors.New("a branch is empty"))
		}
		head := &c.nodes[branch]
		first.add(&c.firsts[head.first])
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
			group.first = c.keep(&first, head.first)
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
		if n.next = rest; n.empty {
			first := c.firsts[n.first]
			first.add(&c.firsts[c.nodes[rest].first])
			n.first, n.empty = c.keep(&first, c.nodes[rest].first), c.nodes[rest].empty
		}
	}
	return head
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
		return c.add(node{op: opAhead, child: c.element(), empty: true})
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

func (c *compiler) atom() ref {
	end := atomEnd(c.rest)
	if end > 0 && end < len(c.rest) && c.rest[end] == '=' {
		name := c.name(c.rest[:end])
		c.rest = c.rest[end+1:]
		child := c.element()
		return c.add(node{op: opCapture, arg: name, child: child, first: c.nodes[child].first, empty: c.nodes[child].empty})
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
	return c.add(node{op: opKind, arg: int32(kind), first: kindFilter(kind)})
}

func (c *compiler) numeral(digits string, kind Kind, exactly op) ref {
	if digits == "" {
		return c.kind(kind)
	}
	value, err := strconv.ParseInt(digits, 10, 32)
	if err != nil {
		return c.fail(err)
	}
	return c.add(node{op: exactly, arg: int32(value), first: kindFilter(kind)})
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
	return c.add(node{op: opTerm, arg: term, first: termFilter(term)})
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
		return c.add(node{op: opCapital, first: kindFilter(Word)})
	case "token":
		return c.add(node{op: opToken, first: anyToken})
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
