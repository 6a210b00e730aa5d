package grammar

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/russian"
)

type nodeKind uint8

const (
	// finish ends a pattern or a lookahead.
	finish nodeKind = iota
	// choice goes on with each of its branches.
	choice
	oneToken
	call
	anchor
	openCapture
	closeCapture
	mustFollow
	mustNotFollow
)

// node is a state of a compiled pattern.
type node struct {
	kind     nodeKind
	terms    []term // of which a oneToken takes any
	category *category
	holds    func(text *Text, at int) bool
	name     string
	// branches are those of a choice, or the one pattern of a lookahead.
	branches []*node
	next     *node
	// opening is set for a choice, and isOpened once that has been seen to.
	opening
	isOpened bool
	// loops marks the choice between a repeated group and what follows it.
	loops bool
}

// piece is a part of a pattern. It makes its nodes once told what follows it.
type piece func(next *node) *node

func single(n node) piece {
	return func(next *node) *node {
		made := n
		made.next = next
		return &made
	}
}

func match(t term) piece { return single(node{kind: oneToken, terms: []term{t}}) }

func (n *node) takesAny(terms []term) bool {
	for _, t := range terms {
		if slices.Contains(n.terms, t) {
			return true
		}
	}
	return false
}

func sequence(pieces ...piece) piece {
	return func(next *node) *node {
		for i := len(pieces) - 1; i >= 0; i-- {
			next = pieces[i](next)
		}
		return next
	}
}

func either(pieces ...piece) piece {
	if len(pieces) == 1 {
		return pieces[0]
	}
	return func(next *node) *node {
		// Branches of one word each become one node.
		made, words := &node{kind: choice}, &node{kind: oneToken, next: next}
		for _, branch := range pieces {
			first := branch(next)
			if first == next || first.kind != oneToken || first.next != next {
				made.branches = append(made.branches, first)
				continue
			}
			if words.terms == nil {
				made.branches = append(made.branches, words)
			}
			words.terms = append(words.terms, first.terms...)
		}
		if len(made.branches) == 1 {
			return words
		}
		return made
	}
}

func repeated(body piece) piece {
	return func(next *node) *node {
		loop := &node{kind: choice, loops: true}
		loop.branches = []*node{body(loop), next}
		return loop
	}
}

// patternItem is a quoted sign, a capture's name, a mark of the syntax, or an atom.
var patternItem = regexp.MustCompile(`'[^'\s]+'|[a-z][A-Za-z0-9]*:|[()\[\]{}|&!]|[^\s()\[\]{}|&!']+|'`)

// patternReader compiles one pattern.
type patternReader struct {
	grammar  *compiled
	items    []string
	captures []string
	err      error
}

func (g *compiled) compilePattern(pattern string) (start *node, captures []string, err error) {
	r := patternReader{grammar: g, items: patternItem.FindAllString(pattern, -1)}
	whole := r.branches("")
	return whole(&node{kind: finish}), r.captures, r.err
}

func (r *patternReader) fail(err error) piece {
	r.err, r.items = errors.Join(r.err, err), nil
	return sequence()
}

func (r *patternReader) peek() string {
	if len(r.items) == 0 {
		return ""
	}
	return r.items[0]
}

func (r *patternReader) take() string {
	item := r.peek()
	r.items = r.items[min(1, len(r.items)):]
	return item
}

// branches reads up to and including a closing bracket, or to the end.
func (r *patternReader) branches(closing string) piece {
	var branches []piece
	for {
		var pieces []piece
		for !slices.Contains([]string{"|", ")", "]", "}", ""}, r.peek()) {
			pieces = append(pieces, r.element())
		}
		if len(pieces) == 0 {
			return r.fail(errors.New("an empty branch"))
		}
		branches = append(branches, sequence(pieces...))
		switch r.take() {
		case "|":
		case closing:
			return either(branches...)
		default:
			return r.fail(errors.New("unbalanced brackets"))
		}
	}
}

func (r *patternReader) element() piece {
	switch item := r.take(); {
	case item == "(":
		return r.branches(")")
	case item == "[":
		return either(r.branches("]"), sequence())
	case item == "{":
		return repeated(r.branches("}"))
	case item == "&":
		return r.lookahead(mustFollow)
	case item == "!":
		return r.lookahead(mustNotFollow)
	case item == "":
		return r.fail(errors.New("it stops short"))
	case len(item) > 1 && strings.HasSuffix(item, ":"):
		name := strings.TrimSuffix(item, ":")
		r.captures = append(r.captures, name)
		return sequence(single(node{kind: openCapture, name: name}), r.element(), single(node{kind: closeCapture, name: name}))
	case 'A' <= item[0] && item[0] <= 'Z':
		return r.named(item)
	default:
		return r.literal(item)
	}
}

func (r *patternReader) lookahead(kind nodeKind) piece {
	return single(node{kind: kind, branches: []*node{r.element()(&node{kind: finish})}})
}

func (r *patternReader) named(name string) piece {
	for i, class := range tokenClasses {
		if class.name == name {
			return match(term(i))
		}
	}
	if holds, ok := anchors[name]; ok {
		return single(node{kind: anchor, holds: holds})
	}
	if category, ok := r.grammar.categories[name]; ok {
		return single(node{kind: call, category: category})
	}
	return r.fail(fmt.Errorf("no category %s", name))
}

func (r *patternReader) literal(item string) piece {
	words := r.grammar.words
	if sign, quoted := strings.CutPrefix(item, "'"); quoted {
		return match(words.addStem(strings.TrimSuffix(sign, "'"), russian.NoEnding))
	}
	digits, isOrdinal := strings.CutPrefix(item, "%")
	if value, err := strconv.ParseUint(digits, 10, 63); err == nil {
		kind := russian.Number
		if isOrdinal {
			kind = russian.Ordinal
		}
		return match(words.addNumeral(numeral{kind, int64(value)}))
	}
	if !strings.ContainsFunc(item, unicode.IsLetter) {
		return match(words.addStem(item, russian.NoEnding))
	}
	endings := russian.NoEnding
	if stem, ok := strings.CutSuffix(item, "~"); ok {
		item, endings = stem, russian.NominalEndings
	} else if root, ok := strings.CutSuffix(item, "*"); ok {
		item, endings = root, russian.VerbalEndings
	}
	// The scanner gives the normal spelling, and parts «из-за» as it will in a statement.
	tokens := russian.Scan(item)
	if len(tokens) == 0 {
		return r.fail(fmt.Errorf("%q is no token", item))
	}
	var pieces []piece
	for _, token := range tokens[:len(tokens)-1] {
		pieces = append(pieces, match(words.addStem(token.Text, russian.NoEnding)))
	}
	return sequence(append(pieces, match(words.addStem(tokens[len(tokens)-1].Text, endings)))...)
}
