package parameter

import (
	"math"
	"slices"

	"egebot/solvers/expr"
)

// row is a linear form: a factor for each letter of a box, and then a constant. As an inequality, it is at most zero.
type row [2 + maxVariables]float64

const constant = 1 + maxVariables

// combined gives k·r + m·s, and reports whether that is exact.
func combined(k float64, r row, m float64, s row) (row, bool) {
	for i := range r {
		if math.Abs(k*r[i])+math.Abs(m*s[i]) > maxExact {
			return r, false
		}
		r[i] = k*r[i] + m*s[i]
	}
	return r, true
}

// linear reads a tree as a linear form. A letter that has one value in the box counts as a number.
func (b *box) linear(e *expr.Expr) (r row, ok bool) {
	if s := b.of(e); s.isPoint() {
		return row{constant: s.low}, true
	}
	if e.IsVar() {
		r[slices.Index(b.names, e.Name)] = 1
		return r, true
	}
	if e.Op != expr.Add && e.Op != expr.Sub && e.Op != expr.Mul && e.Op != expr.Neg {
		return r, false
	}
	left, isLeft := b.linear(e.Args[0])
	right, isRight := b.linear(e.Args[len(e.Args)-1])
	switch {
	case !isLeft || !isRight:
	case e.Op == expr.Add:
		return combined(1, left, 1, right)
	case e.Op == expr.Sub:
		return combined(1, left, -1, right)
	case e.Op == expr.Neg:
		return combined(-1, left, 0, right)
	case left == row{constant: left[constant]}:
		return combined(0, left, left[constant], right)
	case right == row{constant: right[constant]}:
		return combined(right[constant], left, 0, right)
	}
	return r, false
}

// inequalities gives the rows that a test of whole numbers amounts to, or none if it is not a linear comparison.
func (b *box) inequalities(test *expr.Expr) []row {
	if expr.Opposite(test.Op) == nil || test.Op == expr.Ne {
		return nil
	}
	below, ok := b.linear(expr.Sub.Of(test.Args...))
	if !ok {
		return nil
	}
	above, _ := combined(-1, below, 0, below)
	if test.Op == expr.Lt || test.Op == expr.Gt {
		below[constant]++
		above[constant]++
	}
	switch test.Op {
	case expr.Lt, expr.Le:
		return []row{below}
	case expr.Gt, expr.Ge:
		return []row{above}
	}
	return []row{below, above}
}

// passes reports that a test surely holds throughout the box. Unlike of, it sees that A + 5 > A.
func (b *box) passes(test *expr.Expr) bool {
	rows := b.inequalities(test)
	varies := func(r row) bool { return r != row{constant: r[constant]} || r[constant] > 0 }
	return b.of(test) == isTrue || rows != nil && !slices.ContainsFunc(rows, varies)
}

// narrow cuts off parts of the box where some tests cannot all hold, and reports whether anything is left.
// It also adds the inequalities up in pairs so that a letter drops out, which is what closes an endless wedge.
func (b *box) narrow(tests []*expr.Expr) bool {
	var rows []row
	for _, test := range tests {
		rows = append(rows, b.inequalities(test)...)
	}
	for _, r := range rows {
		if !b.cut(r) {
			return false
		}
		for _, s := range rows {
			for i := range b.names {
				if r[i] <= 0 || s[i] >= 0 {
					continue
				}
				if sum, ok := combined(-s[i], r, r[i], s); ok && !b.cut(sum) {
					return false
				}
			}
		}
	}
	return true
}

// cut bounds each letter by one inequality, with the others at their most helpful.
func (b *box) cut(r row) bool {
	for i := range b.names {
		rest := only(r[constant])
		for j := range b.names {
			if j != i {
				rest = rest.plus(b.spans[j].times(only(r[j])).widened()).widened()
			}
		}
		switch s := &b.spans[i]; {
		case r[i] > 0:
			s.high = min(s.high, math.Floor(-rest.low/r[i]))
		case r[i] < 0:
			s.low = max(s.low, math.Ceil(-rest.low/r[i]))
		case rest.low > 0:
			return false
		}
		if b.spans[i].isEmpty() {
			return false
		}
	}
	return true
}
