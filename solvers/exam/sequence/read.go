// Package sequence solves task 17: it counts the pairs or triples of neighbours
// in a file that pass a test, and reports a figure of them.
package sequence

import (
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 17, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(17, sentence, assemble, condition.Rules, condition.OfGroup, exam.Retelling(17, sentence),
	words, windowRules, tests, answerParts, sentences, singleRules)}

func assemble(f facts) (exam.Problem, error) {
	if f.Test == nil {
		return nil, exam.NoQuestion(nil)
	}
	figure, countFirst, err := f.answer()
	if err != nil {
		return nil, err
	}
	if f.Width == 1 {
		return f.aboutSingles(figure, countFirst)
	}
	var problems []exam.Problem
	for _, test := range senses(f.named(f.Test)) {
		p := problem{width: int(f.Width), report: figure.Report, countFirst: countFirst}
		if p.test, err = p.settle(test); err != nil {
			return nil, err
		}
		if p.figure, err = p.settle(f.named(figure.Figure)); err != nil {
			return nil, err
		}
		if !p.figure.Has(condition.Group) || slices.ContainsFunc(expr.And.Split(p.test), ignoresWindow) {
			continue
		}
		problems = append(problems, p)
	}
	if len(problems) == 0 {
		return nil, grammar.ErrNoSense
	}
	return exam.Either(problems...), nil
}

// aboutSingles builds a question about the numbers one by one. Any total in it is the file's.
func (f facts) aboutSingles(figure part, countFirst bool) (exam.Problem, error) {
	test, err := condition.Settle(f.named(f.Test).Replace(condition.Unsaid, condition.Data))
	ignoresNumber := func(e *expr.Expr) bool { return !e.Has(condition.Own) }
	if err != nil || !condition.Bound(test, condition.Own.Name, condition.Data.Name) ||
		slices.ContainsFunc(expr.And.Split(test), ignoresNumber) || figure.Report != nil && !figure.Figure.Equals(condition.Own) {
		return nil, grammar.ErrNoSense
	}
	return problem{width: 1, test: test, figure: condition.Own, report: figure.Report, countFirst: countFirst}, nil
}

func ignoresWindow(e *expr.Expr) bool { return !e.Has(condition.Group) }

// answer finds the figure that goes with the count, and their order. The figure has no Report if only the count is asked.
func (f facts) answer() (figure part, countFirst bool, err error) {
	written := f.Written
	if written == nil && f.Counted {
		written = append([]part{count}, f.Asked...)
	}
	isOfOthers := func(each part) bool { return each.Of != 0 && (each.Of == ofNumbers) != (f.Width == 1) }
	if slices.ContainsFunc(slices.Concat(written, f.Asked), isOfOthers) {
		return part{}, false, grammar.ErrNoSense
	}
	if len(written) == 1 && f.Asked == nil && (f.Written != nil || !f.Formal) {
		return part{Figure: condition.Group}, true, nil
	}
	if len(written) < 2 {
		return part{}, false, &task.Refusal{Reason: task.Say("exam/17-read.no-report", nil), Missing: task.MissingEnd}
	}
	countFirst = written[0].Figure == nil
	figure, other := written[0], written[1]
	if countFirst {
		figure, other = other, figure
	}
	if figure.Report == nil && len(f.Asked) == 1 && f.Asked[0].Figure.Op == figure.Figure.Op {
		figure = f.Asked[0]
	}
	disagrees := slices.ContainsFunc(f.Asked, func(asked part) bool {
		return asked.Report == nil || figure.Report == nil || !asked.Report.Equals(figure.Report) ||
			!inGroup(asked.Figure).Equals(inGroup(figure.Figure))
	})
	if len(written) > 2 || other.Figure != nil || figure.Figure == nil || figure.Report == nil || disagrees {
		return part{}, false, grammar.ErrNoSense
	}
	return figure, countFirst, nil
}

func (f facts) named(e *expr.Expr) *expr.Expr {
	for i, naming := range f.Names {
		// A letter that is defined twice is left, and makes no sense.
		if !slices.ContainsFunc(slices.Delete(slices.Clone(f.Names), i, i+1), func(n expr.Naming) bool { return n.Name == naming.Name }) {
			e = e.Replace(expr.Var(naming.Name), naming.Expr.Replace(condition.Unsaid, condition.Data))
		}
	}
	return e
}

func inGroup(e *expr.Expr) *expr.Expr {
	return e.Replace(condition.Unsaid, condition.Group).Replace(condition.Their, condition.Group)
}

// senses decides whose the numbers of a total are, where the statement is
// silent. The extreme of some kind of number is the file's. Any other total that
// a window is compared with may be the file's or the window's own.
func senses(test *expr.Expr) []*expr.Expr {
	inFile := func(e *expr.Expr) *expr.Expr { return e.Replace(condition.Unsaid, condition.Data) }
	test = test.Rewrite(func(node *expr.Expr) *expr.Expr {
		if (node.Op == expr.Min || node.Op == expr.Max) && node.Args[0].Op == expr.Filter {
			return inFile(node)
		}
		return node
	})
	other := test.Rewrite(func(node *expr.Expr) *expr.Expr {
		if expr.Opposite(node.Op) == nil && node.Op != expr.Divisible || node.Args[0].Op == node.Args[1].Op {
			return node
		}
		return node.With(node.Args[0], node.Args[1].Rewrite(func(part *expr.Expr) *expr.Expr {
			isExtreme := slices.Contains([]*expr.Op{expr.Min, expr.Max, expr.MinBy, expr.MaxBy}, part.Op)
			if isExtreme || (part.Op == expr.Count || part.Op == expr.Sum || part.Op == expr.Mean) && part.Args[0].Op == expr.Filter {
				return inFile(part)
			}
			return part
		}))
	})
	return []*expr.Expr{other, test}
}

// settle gives the window all that is still unsaid, and checks that nothing else is.
func (p problem) settle(e *expr.Expr) (*expr.Expr, error) {
	// In «ровно два числа чётные, а их сумма…» the sum may be of those two.
	picksSeveral := func(node *expr.Expr) bool {
		parts, ok := node.Match(expr.Eq.Of(expr.Count.Of(expr.Any), expr.Any))
		return ok && parts[0].Op == expr.Filter && !parts[1].Equals(expr.Num(1)) && !parts[1].Equals(expr.Num(int64(p.width)))
	}
	if e.Has(condition.Their) && e.Find(picksSeveral) != nil {
		return nil, grammar.ErrNoSense
	}
	e, err := condition.CheckSizes(inGroup(e), func(list *expr.Expr) int64 {
		if list.Equals(condition.Group) {
			return int64(p.width)
		}
		return 0
	})
	if err == nil {
		e, err = condition.Settle(e)
	}
	if err != nil || !condition.Bound(e, condition.Group.Name, condition.Data.Name) || p.width != 2 && needsPair(e) {
		return nil, grammar.ErrNoSense
	}
	return e, nil
}

// needsPair reports a difference of the window's numbers.
func needsPair(e *expr.Expr) bool {
	return e.Find(func(node *expr.Expr) bool {
		isInOrder := node.Op == expr.Sub && node.Args[0].Op == expr.At && node.Args[0].Args[0].Equals(condition.Group)
		return isInOrder || node.Op == expr.Gap && node.Has(condition.Group)
	}) != nil
}
