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
	words, valueWords, editWords, questionWords, exampleWords, values, edits, deeds, sentences, questions, examples)}

func assemble(f facts) (exam.Problem, error) {
	switch {
	case f.Base == 0 || !slices.ContainsFunc(f.Lines, func(l line) bool { return len(l.Edits) > 0 }):
		return nil, &task.Refusal{Reason: task.Say("exam/5-read.no-steps", nil)}
	case f.Base < 2 || f.Base > int64(len(alphabet)):
		return nil, grammar.ErrNoSense
	case f.Goal == nil:
		return nil, exam.NoQuestion(nil)
	}
	p := problem{fromZero: f.FromZero, conditions: f.Conditions, goal: *f.Goal, best: f.Best, near: f.Near}
	if p.goal == (goal{input, nil}) {
		p.goal.Pick, f.Tie = f.Tie, nil
	}
	isNearAndBounded := p.near > 0 && len(p.conditions) > 0 && p.test().Has(result)
	isBestUnused := p.best != nil && (p.goal.Of == result || p.goal.Pick == expr.Count)
	if f.Tie != nil || isNearAndBounded || isBestUnused || p.goal == (goal{result, nil}) {
		return nil, grammar.ErrNoSense
	}
	// «Натуральное число N» says no more than the opening did.
	p.conditions = slices.DeleteFunc(slices.Clone(p.conditions), func(part *expr.Expr) bool {
		return !p.fromZero && part.Equals(expr.Gt.Of(input, expr.Num(0)))
	})
	algorithms, err := algorithmsOf(f)
	if err != nil {
		return nil, err
	}
	var problems []exam.Problem
	for _, p.algorithm = range algorithms {
		problems = append(problems, p)
	}
	return exam.Either(problems...), nil
}

// algorithmsOf gives each sense of the lines that the examples bear out.
func algorithmsOf(f facts) ([]algorithm, error) {
	var algorithms []algorithm
	fault := grammar.ErrNoSense
	for _, way := range senses() {
		a, err := way.build(f.Base, f.Lines)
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
