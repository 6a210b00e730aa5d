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
	words, windowRules, placeRules, maskRules, meeting, tests, answerParts, dataRules, definitions, questions, singleRules, exampleRules)}

func assemble(f facts) (exam.Problem, error) {
	if f.Test == nil {
		return nil, exam.NoQuestion(nil)
	}
	isFound := func(naming expr.Naming) bool { return naming.Name == justFound.Name }
	if slices.ContainsFunc(f.Names, isFound) && !f.Test.Has(justFound) { // then it is a part of the question
		return nil, grammar.ErrNoSense
	}
	asked, err := f.answer()
	if err != nil {
		return nil, err
	}
	problems := f.aboutWindows(asked)
	if f.Width == 1 {
		problems = f.aboutSingles(asked)
	}
	if len(problems) == 0 {
		return nil, grammar.ErrNoSense
	}
	var agreeing []exam.Problem
	for _, p := range problems {
		if !slices.ContainsFunc(f.Examples, p.contradicts) {
			agreeing = append(agreeing, p)
		}
	}
	if len(agreeing) == 0 {
		return nil, exam.Understood(task.Refuse("exam/17-read.example-differs", nil), append(problems[0].Restate(), problems[0].Asks()))
	}
	return exam.Either(agreeing...), nil
}

// aboutWindows gives each sense of the test, or none if one of them cannot be settled.
func (f facts) aboutWindows(asked problem) (problems []problem) {
	for _, test := range senses(inEitherOrder(f.named(f.Test))) {
		p := asked
		var testErr, figureErr error
		p.test, testErr = p.settle(test)
		p.figure, figureErr = p.settle(f.named(asked.figure))
		if testErr != nil || figureErr != nil {
			return nil
		}
		if p.figure.Has(condition.Group) && !slices.ContainsFunc(expr.And.Split(p.test), ignoresWindow) {
			problems = append(problems, p)
		}
	}
	return problems
}

// aboutSingles builds a question about the numbers one by one. Any total in it is the file's.
func (f facts) aboutSingles(p problem) []problem {
	test, err := condition.Settle(f.named(f.Test).Replace(condition.Unsaid, condition.Data))
	ignoresNumber := func(e *expr.Expr) bool { return !e.Has(condition.Own) }
	if err != nil || !condition.Bound(test, condition.Own.Name, condition.Data.Name) ||
		slices.ContainsFunc(expr.And.Split(test), ignoresNumber) || p.report != nil && !p.figure.Equals(condition.Own) {
		return nil
	}
	p.test, p.figure = test, condition.Own
	return []problem{p}
}

func ignoresWindow(e *expr.Expr) bool { return !e.Has(condition.Group) }

// answer gives a problem that has all but its test: the figure that is reported, and its place beside the count.
func (f facts) answer() (problem, error) {
	written := f.Written
	if written == nil {
		written = f.Asked
	}
	isOfOthers := func(each part) bool { return each.Of != 0 && (each.Of == ofNumbers) != (f.Width == 1) }
	isCount := func(each part) bool { return each.Figure == nil }
	figures, asked := slices.DeleteFunc(slices.Clone(written), isCount), slices.DeleteFunc(slices.Clone(f.Asked), isCount)
	counts := len(written) - len(figures)
	p := problem{width: int(f.Width), size: f.Size, figure: condition.Group}
	p.countFirst, p.uncounted = counts > 0 && isCount(written[0]), counts == 0
	switch {
	case slices.ContainsFunc(slices.Concat(written, f.Asked), isOfOthers), len(figures) > 1, counts > 1, len(figures) < min(len(asked), 1):
		return p, grammar.ErrNoSense
	case len(written) == 0, len(written) == 1 && (f.Two || counts == 1 && f.Formal && !f.Alone):
		return p, &task.Refusal{Reason: task.Say("exam/17-read.no-report", nil), Missing: task.MissingEnd}
	case len(figures) == 0:
		return p, nil
	}
	figure := figures[0]
	if figure.Report == nil && len(asked) == 1 && asked[0].Figure.Op == figure.Figure.Op {
		figure = asked[0]
	}
	disagrees := func(other part) bool {
		return other.Report == nil || !other.Report.Equals(figure.Report) || !inGroup(other.Figure).Equals(inGroup(figure.Figure))
	}
	if figure.Report == nil || slices.ContainsFunc(asked, disagrees) {
		return p, grammar.ErrNoSense
	}
	p.figure, p.report = figure.Figure, figure.Report
	return p, nil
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
	ofFile := test.Rewrite(func(node *expr.Expr) *expr.Expr {
		if expr.Opposite(node.Op) == nil && node.Op != expr.Divisible || areAlike(node.Args[0], node.Args[1]) {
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
	return []*expr.Expr{ofFile, test}
}

// areAlike reports totals of one sort, which are then of one list: «модуль суммы отрицательных меньше суммы положительных».
func areAlike(a, b *expr.Expr) bool {
	return a.Op == b.Op || a.Op == expr.Abs && b.Op == expr.Sum && a.Args[0].Op == expr.Sum && a.Args[0].Args[0].Op == expr.Filter
}

// settle gives the window all that is still unsaid, and checks that nothing else is.
func (p problem) settle(e *expr.Expr) (*expr.Expr, error) {
	// In «ровно два числа чётные, а их сумма…» the sum may be of those two.
	picksSeveral := func(node *expr.Expr) bool {
		parts, ok := node.Match(expr.Eq.Of(expr.Count.Of(expr.Any), expr.Any))
		return ok && parts[0].Op == expr.Filter && !parts[1].Equals(expr.Num(1)) && !parts[1].Equals(expr.Num(int64(p.width)))
	}
	// «Сумма цифр трёх чисел» of a triple is one total, and not that of each of the three.
	totalsEach := func(node *expr.Expr) bool {
		if p.width < 3 || node.Op != expr.Eq && node.Op != expr.Ge || node.Args[0].Op != expr.Count ||
			!node.Args[1].Equals(expr.Num(int64(p.width))) {
			return false
		}
		list, test := condition.TestOf(node.Args[0].Args[0])
		return test != nil && !list.Has(condition.Data) && test.Uses(expr.Digits) && test.Uses(expr.Sum, expr.Product)
	}
	if e.Has(condition.Their) && e.Find(picksSeveral) != nil || e.Find(totalsEach) != nil {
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
	if err != nil || !condition.Bound(e, condition.Group.Name, condition.Data.Name) || p.width != 2 && needsPair(e) || p.overruns(e) {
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

// overruns reports a place that the window lacks, such as the third of a pair.
func (p problem) overruns(e *expr.Expr) bool {
	return e.Find(func(node *expr.Expr) bool {
		if node.Op != expr.At || !node.Args[0].Equals(condition.Group) {
			return false
		}
		index, _ := node.Args[1].Int64()
		return index >= int64(p.width)
	}) != nil
}
