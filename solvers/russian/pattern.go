package russian

import (
	"errors"
	"fmt"
	"math"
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
	// first holds the tokens that the sequence from this node on may start with,
	// and empty is set if it may also match nothing.
	first filter
	arg   int32
	// next follows in the sequence, and other heads the group's next branch.
	child, next, other ref
	op                 op
	empty              bool
}

// filter is a Bloom filter of terms and of kinds of token.
type filter [4]uint64

// kindBits is how many of a filter's bits stand for kinds.
const kindBits = 8

func kindFilter(kind Kind) filter { return filter{1 << kind} }

func termFilter(term int32) (f filter) {
	bit := kindBits + uint32(term)/uint32(inflections)%(256-kindBits)
	f[bit/64] = 1 << (bit % 64)
	return f
}

func (f filter) with(g filter) filter {
	return filter{f[0] | g[0], f[1] | g[1], f[2] | g[2], f[3] | g[3]}
}
func (f *filter) meets(g *filter) bool { return f[0]&g[0]|f[1]&g[1]|f[2]&g[2]|f[3]&g[3] != 0 }

// compiler turns patterns into nodes. It keeps its first error.
type compiler struct {
	*automaton
	sources  []Class
	compiled map[string]ref
	rest     string
	err      error
}

func (c *compiler) fail(err error) ref {
	if c.err == nil {
		c.err = err
	}
	c.rest = ""
	return none
}

func (c *compiler) add(n node) ref {
	if len(c.nodes) > math.MaxUint16 {
		return c.fail(errors.New("the grammar is too big"))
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
	group := node{op: kind, empty: kind != opGroup}
	for last := none; ; {
		branch := c.sequence()
		if branch == none {
			return c.fail(errors.New("a branch is empty"))
		}
		head := &c.nodes[branch]
		group.first, group.empty = group.first.with(head.first), group.empty || head.empty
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
			n.first, n.empty = n.first.with(c.nodes[rest].first), c.nodes[rest].empty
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
	c.names = append(c.names, name)
	return int32(len(c.names) - 1)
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
	term := c.vocabulary.add(text, how)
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
		return c.add(node{op: opToken, first: filter{1<<kindBits - 1}})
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
