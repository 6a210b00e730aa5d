package grammar

import (
	"errors"
	"fmt"
	"reflect"
	"sync"

	"egebot/solvers/russian"
)

// Grammar is a set of tables, compiled on first use. It is safe for concurrent use.
type Grammar struct {
	compile func() (*compiled, error)
}

// New gathers tables. A table that is given twice counts once.
func New(tables ...Table) *Grammar {
	return &Grammar{sync.OnceValues(func() (*compiled, error) { return compile(Join(builtins, Join(tables...))) })}
}

// Vocabulary gives the words of the patterns. Its errors are faults of the grammar.
func (g *Grammar) Vocabulary() (russian.Vocabulary, error) {
	built, err := g.compile()
	return built.words, err
}

type compiled struct {
	words      *vocabulary
	categories map[string]*category
	// inOrder and rules are in the order of their tables.
	inOrder []*category
	rules   []*rule
	index   index
}

type category struct {
	name    string
	number  int // in the index
	meaning reflect.Type
	rules   []*rule
	readers []customReader
	opening
}

type rule struct {
	*ruleSource
	category *category
	start    *node
	captures []string
	opening
}

// opening says how a rule or a category may begin, so that most are never tried.
type opening struct {
	first      termSet
	mayBeEmpty bool
}

func (o *opening) fits(ahead []term) bool { return o.mayBeEmpty || o.first.hasAny(ahead) }

func compile(table Table) (*compiled, error) {
	g := &compiled{words: newVocabulary(), categories: map[string]*category{}}
	var faults []error
	added := map[*ruleSource]bool{}
	for _, defined := range table {
		c := g.categories[defined.name]
		if c == nil {
			c = &category{name: defined.name, meaning: defined.meaning}
			g.categories[c.name], g.inOrder = c, append(g.inOrder, c)
		}
		if isBuiltIn(c.name) {
			faults = append(faults, fmt.Errorf("category %s has the name of a built-in one", c.name))
		}
		if c.meaning != defined.meaning {
			faults = append(faults, fmt.Errorf("category %s means both %v and %v", c.name, c.meaning, defined.meaning))
		}
		if defined.read != nil {
			c.readers = append(c.readers, defined.read)
		}
		for i := range defined.rules {
			if source := &defined.rules[i]; !added[source] {
				added[source] = true
				made := &rule{ruleSource: source, category: c}
				c.rules, g.rules = append(c.rules, made), append(g.rules, made)
			}
		}
	}
	for _, r := range g.rules {
		var err error
		if r.start, r.captures, err = g.compilePattern(r.pattern); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", r, err))
		}
	}
	g.findOpenings()
	if len(faults) == 0 {
		g.buildIndex()
	}
	return g, errors.Join(faults...)
}

// isBuiltIn reports a name that a pattern never takes for a category's.
func isBuiltIn(name string) bool {
	for _, class := range tokenClasses {
		if class.name == name {
			return true
		}
	}
	return anchors[name] != nil
}

func (r *rule) String() string { return fmt.Sprintf("%s `%s`", r.category.name, r.pattern) }

// findOpenings spreads the first terms from rules to categories until nothing changes.
func (g *compiled) findOpenings() {
	for _, c := range g.categories {
		if c.first = g.words.newSet(); len(c.readers) > 0 {
			c.first.add(anyToken)
		}
	}
	for _, r := range g.rules {
		r.first = g.words.newSet()
	}
	seen := map[*node]bool{}
	for grown := true; grown; {
		grown = false
		for _, r := range g.rules {
			clear(seen)
			r.extend(r.start, seen)
			if c := r.category; !c.first.hasAll(r.first) || r.mayBeEmpty && !c.mayBeEmpty {
				c.first.addAll(r.first)
				c.mayBeEmpty, grown = c.mayBeEmpty || r.mayBeEmpty, true
			}
		}
	}
	for _, r := range g.rules {
		g.openChoices(r.start, seen)
	}
}

// openChoices gives each choice of a pattern its opening, so that most are left at once.
func (g *compiled) openChoices(n *node, seen map[*node]bool) {
	for ; n != nil && !n.isOpened; n = n.next {
		if n.isOpened = true; n.kind == choice {
			n.first = g.words.newSet()
			clear(seen)
			n.extend(n, seen)
		}
		for _, branch := range n.branches {
			g.openChoices(branch, seen)
		}
	}
}

// extend adds the terms that a pattern may take first from a node on.
func (o *opening) extend(n *node, seen map[*node]bool) {
	switch n.kind {
	case finish:
		o.mayBeEmpty = true
	case oneToken:
		for _, t := range n.terms {
			o.first.add(t)
		}
	case call:
		if o.first.addAll(n.category.first); n.category.mayBeEmpty {
			o.extend(n.next, seen)
		}
	case choice:
		if !seen[n] {
			seen[n] = true
			for _, branch := range n.branches {
				o.extend(branch, seen)
			}
		}
	case mustFollow:
		// What must come next is as good a test as what is taken.
		ahead := opening{first: o.first}
		if ahead.extend(n.branches[0], map[*node]bool{}); ahead.mayBeEmpty {
			o.extend(n.next, seen)
		}
	default:
		o.extend(n.next, seen)
	}
}

// findTop finds the category to read a source as.
func findTop[T any](g *Grammar, c Category[T]) (*compiled, *category, error) {
	built, err := g.compile()
	if err != nil {
		return nil, nil, err
	}
	top := built.categories[string(c)]
	if top == nil || top.meaning != reflect.TypeFor[T]() {
		return nil, nil, fmt.Errorf("the grammar has no category %s of %v", c, reflect.TypeFor[T]())
	}
	return built, top, nil
}
