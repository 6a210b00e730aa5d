// Package sequence solves exam task 17: pairs or triples of neighbours in a file
// of numbers. A statement is read into a tree of nodes, from which the answer,
// the restatement and the Python program all follow.
package sequence

import (
	"slices"

	"egebot/solvers/exam"
)

type operation int

const (
	// Numbers.
	constant  operation = iota // n
	element                    // the element that a gathering is looking at
	reference                  // the rules' n-th figure of the whole file
	absolute
	square
	digitSum
	lastDigit
	firstDigit
	remainder // by n
	plus
	minus
	times

	// Gatherings take a of each element that passes b, if there is a b. They go
	// over the window, or over the file if they are a reference's root.
	count
	sum
	product
	least
	greatest
	mean // only ever compared with, as a reference

	// Tests, which are 1 or 0.
	related   // a to b
	endsIn    // a, in the digits n
	hasWidth  // a has n digits
	hasDigit  // a has the digit n
	oneSign   // the whole window
	crosswise // a of one element of a pair, and b of the other
	not
	and
	or
)

type node struct {
	operation operation
	a, b      *node
	n         int64
	// modulus is 10 to the number of digits that endsIn compares, or that of
	// hasWidth; 01 and 1 are different endings.
	modulus  int64
	relation exam.Relation
	// signed makes a reference the element whose a is extreme, and not that a.
	signed bool
	// bare marks a count that may be meant as exact or as the least.
	bare bool
}

func number(n int64) *node                 { return &node{operation: constant, n: n} }
func apply(o operation, a *node) *node     { return &node{operation: o, a: a} }
func join(o operation, a, b *node) *node   { return &node{operation: o, a: a, b: b} }
func each() *node                          { return &node{operation: element} }
func gather(o operation, test *node) *node { return join(o, each(), test) }

func relate(a *node, relation exam.Relation, b *node) *node {
	return &node{operation: related, a: a, b: b, relation: relation}
}

// both joins two tests, of which the first may be absent.
func both(a, b *node) *node {
	if a == nil {
		return b
	}
	return join(and, a, b)
}

func (n *node) size() int {
	if n == nil {
		return 0
	}
	return 1 + n.a.size() + n.b.size()
}

// rules are a statement without its data.
type rules struct {
	// width is the number of neighbours in a window.
	width int
	// references use no other references.
	references []*node
	conditions []*node
	report     report
}

// report is the second half of the answer: the least, the greatest or the sum
// of a figure over the windows that meet the conditions.
type report struct {
	gathering operation
	figure    *node
	absolute  bool
	// first is set if it comes before the count.
	first bool
}

func (r rules) size() int {
	total := r.report.figure.size()
	for _, n := range slices.Concat(r.references, r.conditions) {
		total += n.size()
	}
	return total
}
