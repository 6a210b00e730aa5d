// Package algorithm solves task 5: an algorithm edits the digits of N to make R.
package algorithm

import (
	"errors"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// Solver reads task 5, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(5, sentence, assemble, condition.Rules, condition.OfNumber,
	words, valueWords, editWords, questionWords, exampleWords, values, tests, digitFigures, edits, numberEdits,
	deeds, notes, sentences, questions, examples)}

func assemble(f facts) (exam.Problem, error) {
	if f.Base == 0 && isAboutDecimals(f.Lines) {
		f.Base = 10
	}
	switch {
	case f.Base == 0 || !slices.ContainsFunc(f.Lines, func(l line) bool { return len(l.Edits) > 0 }):
		return nil, &task.Refusal{Reason: task.Say("exam/5-read.no-steps", nil)}
	case f.Base < 2 || f.Base > int64(len(alphabet)) || f.Width > mostDigits || f.Width > 0 && f.Base != 2:
		return nil, grammar.ErrNoSense
	case f.Goal == nil:
		return nil, exam.NoQuestion(nil)
	}
	p := problem{fromZero: f.FromZero, conditions: asBounds(f.Conditions, input), goal: *f.Goal, best: f.Best, near: f.Near}
	if p.goal == (goal{input, nil}) {
		p.goal.Pick, f.Tie = f.Tie, nil
	}
	isNearAndBounded := p.near > 0 && len(p.conditions) > 0 && p.test().Has(result)
	isBestUnused := p.best != nil && (p.goal.Of == result || p.goal.Pick == expr.Count)
	low, high := p.limits(input)
	if p.goal == (goal{result, nil}) && low == high {
		p.goal.Pick = expr.Min
	}
	isSigned := f.FromZero && !slices.ContainsFunc(p.conditions, isLowerBound)
	if f.Tie != nil || isNearAndBounded || isBestUnused || isSigned || p.goal == (goal{result, nil}) {
		return nil, grammar.ErrNoSense
	}
	// «Натуральное» and «неотрицательное» say no more than the opening of the restatement does.
	p.conditions = slices.DeleteFunc(slices.Clone(p.conditions), func(part *expr.Expr) bool {
		return !p.fromZero && part.Equals(expr.Gt.Of(input, expr.Num(0))) || part.Equals(expr.Ge.Of(input, expr.Num(0)))
	})
	algorithms, err := algorithmsOf(f)
	if err != nil {
		return nil, err
	}
	var problems []exam.Problem
	for _, p.algorithm = range algorithms {
		if !p.mayBeNegative() {
			p.conditions = asBounds(p.conditions, result)
		}
		problems = append(problems, p)
	}
	return exam.Either(problems...), nil
}

// isAboutDecimals reports a whole list of steps that needs no word of its base.
// One that edits a record has more likely lost that word.
func isAboutDecimals(lines []line) bool {
	first := slices.IndexFunc(lines, func(l line) bool { return l.Kind == numbered })
	editsRecord := func(l line) bool {
		return !l.doesOnly(assign, keep, sortDigits, dropNoted, writeNoted) || l.Kind == readBack && l.Test == nil
	}
	return (first < 0 || lines[first].Number == 1) && !slices.ContainsFunc(lines, editsRecord)
}

func isLowerBound(part *expr.Expr) bool {
	if part.Op != expr.Gt && part.Op != expr.Ge {
		return false
	}
	n, isConstant := part.Args[1].Int64()
	return part.Args[0].Equals(input) && isConstant && n >= 0
}

// asBounds turns «трёхзначное N» into a range.
func asBounds(conditions []*expr.Expr, variable *expr.Expr) []*expr.Expr {
	var all []*expr.Expr
	for _, part := range conditions {
		found, ok := part.Match(expr.Eq.Of(expr.Count.Of(condition.DigitsOf(variable)), expr.Any))
		if ok {
			if size, _ := found[0].Int64(); size > 1 && size <= mostDigits {
				least := power(10, int(size)-1)
				all = append(all, expr.Ge.Of(variable, expr.Num(least)), expr.Le.Of(variable, expr.Num(10*least-1)))
				continue
			}
		}
		all = append(all, part)
	}
	return all
}

// algorithmsOf gives each sense of the lines that the examples bear out.
func algorithmsOf(f facts) ([]algorithm, error) {
	var algorithms []algorithm
	fault := grammar.ErrNoSense
	for _, way := range senses() {
		a, err := way.build(f)
		switch {
		case errors.Is(err, grammar.ErrNoSense):
		case err != nil:
			fault = err
		case slices.ContainsFunc(f.Examples, func(e example) bool { return !a.bears(e) }):
			fault = task.Refuse("exam/5-read.example", nil)
		case len(f.Examples) == 0 && slices.ContainsFunc(f.Gains, func(g gain) bool { return !a.gains(g) }):
			fault = task.Refuse("exam/5-read.gain", nil)
		default:
			algorithms = append(algorithms, a)
		}
	}
	if len(algorithms) == 0 {
		return nil, fault
	}
	return algorithms, nil
}
