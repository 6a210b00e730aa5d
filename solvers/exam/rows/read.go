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
	repeatRules, shortRules, words, demandRules, questions, sentences)}

func assemble(f facts) (exam.Problem, error) {
	if f.Test == nil || f.Asked == nil {
		return nil, exam.NoQuestion(nil)
	}
	p := problem{width: int(f.Width), amount: f.Test.Amount, report: f.Asked.Report}
	// The rest are those that the same condition leaves, or else the one before.
	var left *expr.Expr
	parts := append(slices.Clone(f.Test.Conditions), f.Asked.Keep)
	if mayBeElided(parts) {
		return nil, grammar.ErrNoSense
	}
	for _, part := range parts {
		part = part.Replace(unnamed, row).Replace(condition.Unsaid, row).Rewrite(denyingRepeats)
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

// denyingRepeats makes «не повторяется» the same tree as «встречается один раз».
func denyingRepeats(node *expr.Expr) *expr.Expr {
	if parts, ok := node.Match(expr.Le.Of(expr.Occurs.Of(row, expr.Any), expr.Num(1))); ok {
		return single.Replace(condition.It, parts[0])
	}
	return node
}

// leftBy gives the numbers that a condition has not picked, or nil if it picks none.
func leftBy(e *expr.Expr) *expr.Expr {
	var low, high int64
	picksRepeats := false
	e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if len(node.Args) == 0 {
			return node
		}
		list := condition.Unsized(node.Args[0])
		count := int64(1)
		if list.Op == expr.Sorted && len(node.Args) == 2 {
			list = condition.Unsized(list.Args[0])
			count, _ = node.Args[1].Int64()
		}
		switch {
		case !list.Equals(row):
		case node.Op == expr.Min || node.Op == expr.Head:
			low = max(low, count)
		case node.Op == expr.Max || node.Op == expr.Tail:
			high = max(high, count)
		case node.Op == repeats || node.Op == expr.Filter && node.Body(condition.It).Equals(repeated):
			picksRepeats = true
		}
		return node
	})
	switch {
	case low+high > 0 && !picksRepeats:
		return middle.Of(row, expr.Num(low), expr.Num(high))
	case low+high == 0 && picksRepeats:
		return condition.Where(row, single)
	case picksRepeats:
		return rest // either may be meant, so it stays unknown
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
		return int64(p.width) - low - high
	case list.Equals(condition.Where(row, single)):
		for _, earlier := range p.conditions {
			if earlier.Op == repeats {
				taken, _ := expr.Sum.Apply(earlier.Args[1].Value).Int64()
				return int64(p.width) - taken
			}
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
