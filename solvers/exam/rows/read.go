// Package rows solves task 9: it finds the rows of a spreadsheet whose numbers pass a test.
package rows

import (
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// widest bounds the numbers in a row.
const widest = 30

// Solver reads task 9.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(9, sentence, assemble, condition.Rules, condition.OfGroup, exam.Retelling(9, sentence),
	repeatRules, cellRules, shapeRules, shortRules, words, demandRules, questions, sentences)}

func assemble(f facts) (exam.Problem, error) {
	if f.Test == nil || f.Asked == nil {
		return nil, exam.NoQuestion(nil)
	}
	p := problem{width: int(f.Width), amount: f.Test.Amount, report: f.Asked.Report}
	// The rest are those that the same condition leaves, or else the one before.
	var left *expr.Expr
	parts := slices.Concat(f.Test.Conditions, f.More, []*expr.Expr{f.Asked.Keep})
	if mayBeElided(parts) || p.amount == nil && splitsPattern(parts) || p.amount != nil && f.More != nil {
		return nil, grammar.ErrNoSense
	}
	for _, part := range f.Cell {
		part = part.Replace(unnamed, row).Replace(condition.Unsaid, row).Rewrite(denyingRepeats)
		if !part.Has(cellValue, inColumn, inTable) || !condition.Bound(part, row.Name, cellValue.Name, inColumn.Name, inTable.Name) {
			return nil, grammar.ErrNoSense
		}
		p.cell = append(p.cell, part)
	}
	if expr.ListOf.Of(parts...).Has(marked) != (p.cell != nil) {
		return nil, grammar.ErrNoSense
	}
	for _, part := range parts {
		part = part.Replace(unnamed, row).Replace(condition.Unsaid, row).Rewrite(denyingRepeats)
		if low, high := extremesOf(part, singles); low+high > 0 {
			part = part.Replace(restOfSingles, middle.Of(singles, expr.Num(low), expr.Num(high)))
		}
		if own := leftBy(part); own != nil {
			left = own
		}
		settled, err := p.settle(part, left)
		if err != nil {
			return nil, err
		}
		p.conditions = append(p.conditions, settled)
	}
	last := len(p.conditions) - 1
	p.conditions, p.keep = p.conditions[:last], p.conditions[last]
	isPlainAmount := p.amount == nil || slices.Contains([]*expr.Op{expr.Eq, expr.Ge, expr.Le}, p.amount.Op)
	if p.width > widest || p.keep.IsConst() || !isPlainAmount {
		return nil, grammar.ErrNoSense
	}
	return p, nil
}

// splitsPattern reports «одно число повторяется трижды, другое дважды, остальные различны» read as two conditions.
func splitsPattern(parts []*expr.Expr) bool {
	countsRepeats := func(node *expr.Expr) bool {
		return node.Op == expr.Eq && node.Args[0].Op == expr.Occurs && !node.Args[1].Equals(expr.Num(1))
	}
	for i, part := range parts[1:] {
		goesOn := part.Op == repeats || part.Op == expr.Different && (part.Has(rest) || part.Uses(middle))
		if before := parts[i]; goesOn && before.Uses(expr.Count) && before.Find(countsRepeats) != nil {
			return true
		}
	}
	return false
}

// denyingRepeats makes «не повторяется» the same tree as «встречается один раз».
func denyingRepeats(node *expr.Expr) *expr.Expr {
	if parts, ok := node.Match(expr.Le.Of(expr.Occurs.Of(row, expr.Any), expr.Num(1))); ok {
		return single.Replace(condition.It, parts[0])
	}
	return node
}

// extremesOf says how many of the least and of the greatest numbers of a list a condition picks.
func extremesOf(e, of *expr.Expr) (low, high int64) {
	e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if len(node.Args) == 0 {
			return node
		}
		list, count := condition.Unsized(node.Args[0]), int64(1)
		isRanked := list.Op == expr.Sorted && len(node.Args) == 2
		if isRanked {
			list = condition.Unsized(list.Args[0])
			count, _ = node.Args[1].Int64()
		}
		switch {
		case !list.Equals(of):
		case node.Op == expr.Min || isRanked && node.Op == expr.Head:
			low = max(low, count)
		case node.Op == expr.Max || isRanked && node.Op == expr.Tail:
			high = max(high, count)
		}
		return node
	})
	return low, high
}

// leftBy gives the numbers that a condition has not picked, or nil if it picks none. It is rest if that is unclear.
func leftBy(e *expr.Expr) *expr.Expr {
	low, high := extremesOf(e, row)
	picksRepeats := e.Uses(repeats) || e.Has(condition.Where(row, repeated))
	picksOthers := e.Find(func(node *expr.Expr) bool {
		isPlace := node.Op == expr.At || node.Op == expr.Head || node.Op == expr.Tail
		isExtreme := node.Op == expr.Min || node.Op == expr.Max
		return isPlace && node.Args[0].Op != expr.Sorted && node.Args[0].Op != expr.Digits || isExtreme && node.Args[0].Op == expr.Filter
	}) != nil
	// After «наибольшее число повторяется», the rest may lack one copy of it or all.
	hasCopies := low+high > 0 && e.Find(func(node *expr.Expr) bool {
		return expr.Opposite(node.Op) != nil && node.Args[0].Op == expr.Occurs && (node.Op != expr.Eq || !node.Args[1].Equals(expr.Num(1)))
	}) != nil
	switch {
	case picksOthers, hasCopies, low+high > 0 && picksRepeats:
		return rest
	case low+high > 0:
		return middle.Of(row, expr.Num(low), expr.Num(high))
	case picksRepeats:
		return singles
	}
	return nil
}

func (p *problem) settle(e, left *expr.Expr) (*expr.Expr, error) {
	// That the unrepeated numbers are different is said by the rule for a whole pattern.
	if e.Has(rest) && (left == nil || left.Op == expr.Filter && e.Uses(expr.Different, expr.Occurs) && !e.Uses(expr.Sum, expr.Mean)) {
		return nil, grammar.ErrNoSense
	}
	if e.Has(rest) {
		// «Трёх остальных» tells the width of a row, which the file must then bear out.
		if others := condition.StatedSize(e, rest); p.width == 0 && others > 0 && left.Op == middle {
			p.width = int(others - p.length(left))
		}
		e = e.Replace(rest, left)
	}
	if !e.Uses(expr.Filter) && len(p.conditions) == 0 {
		e = e.Replace(condition.Their, row)
	}
	if stated := condition.StatedSize(e, row); p.width == 0 {
		p.width = int(stated)
	}
	e, err := condition.CheckSizes(e, p.length)
	if err == nil {
		e, err = countingValues(e)
	}
	if err == nil {
		e, err = condition.Settle(e)
	}
	if err != nil || !condition.Bound(e, row.Name, "place") {
		return nil, grammar.ErrNoSense
	}
	return e, nil
}

func (p problem) length(list *expr.Expr) int64 {
	switch {
	case list.Equals(row):
		return int64(p.width)
	case list.Op == middle:
		low, _ := list.Args[1].Int64()
		high, _ := list.Args[2].Int64()
		return p.length(list.Args[0]) - low - high
	}
	for _, earlier := range p.conditions {
		if earlier.Op != repeats {
			continue
		}
		switch taken, _ := expr.Sum.Apply(earlier.Args[1].Value).Int64(); {
		case list.Equals(singles):
			return int64(p.width) - taken
		case list.Equals(condition.Where(row, repeated)):
			return taken
		}
	}
	return 0
}

// countingValues makes «одно число повторяется дважды» count values and not
// cells. «Два повторяющихся числа» may count either, and makes no sense.
func countingValues(e *expr.Expr) (*expr.Expr, error) {
	var err error
	counted := e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if expr.Opposite(node.Op) == nil || node.Args[0].Op != expr.Count || !node.Args[1].IsConst() {
			return node
		}
		source, test := condition.TestOf(node.Args[0].Args[0])
		n, _ := node.Args[1].Int64()
		isPresence := n == 0 || n == 1 && node.Op == expr.Ge
		if test == nil || !source.Equals(row) || !test.Has(occurrences) || test.Has(single) || isPresence {
			return node
		}
		if test.Has(repeated) && n > 1 {
			err = grammar.ErrNoSense
		}
		return node.With(expr.Count.Of(condition.Where(expr.Distinct.Of(row), test)), node.Args[1])
	})
	return counted, err
}
