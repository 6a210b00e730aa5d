// Package paths solves the task that the 2027 draft of the exam put at number
// 23: the best path, or the number of paths, in a weighted graph with no cycles.
package paths

import (
	"context"
	"math/big"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const (
	number exam.Number = 23
	// topic keeps the task apart from the count of programs, which has the same number.
	topic = "23-graph"
)

// Solver reads the task, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver {
	return Solver{exam.NewSolver(number, sentence, assemble, condition.Comparisons, words, parts, sentences,
		sentence.Custom(readExampleRows))}
}

// ID is "task23-graph".
func (Solver) ID() string { return "task" + topic }

// Topic is also the id of the task's kind.
func (Solver) Topic() string { return topic }

// Kinds has one kind. It has no exam number, so that practice of task 23 stays with counting programs.
func (Solver) Kinds() []task.Kind { return []task.Kind{{ID: topic}} }

// Read gives the question this task's own kind.
func (s Solver) Read(in task.Input) (task.Task, error) {
	read, err := s.Reader.Read(in)
	if err != nil {
		return nil, err
	}
	return ownKind{read}, nil
}

type ownKind struct{ task.Task }

func (t ownKind) Questions() []task.Question {
	questions := t.Task.Questions()
	questions[0].Kind = topic
	return questions
}

type facts struct {
	Aim  aim
	Ends []ends
	// OfPath asks for a path, and not for its length.
	Whole, OfPath  bool
	Through, Avoid []int64
	Caps           []weightCap
	// Example has the rows of the statement's example, and Answers what it says they give.
	Example []string
	Answers []int64
}

type ends struct{ from, to int64 }

// weightCap allows only the edges whose weight stands in a Relation to a Bound.
type weightCap struct {
	Relation *expr.Op
	Bound    *big.Rat
}

func assemble(f facts) (exam.Problem, error) {
	if f.Aim == 0 || len(f.Ends) == 0 {
		return nil, exam.NoQuestion(nil)
	}
	p := problem{aim: f.Aim, ends: f.Ends[0], whole: f.Whole, through: exam.SortedSet(f.Through), avoid: exam.SortedSet(f.Avoid),
		caps: f.Caps}
	isNamed := func(vertex int64) bool {
		return vertex == p.from || vertex == p.to || slices.Contains(p.through, vertex)
	}
	switch {
	case len(f.Ends) > 1:
		return nil, task.Refuse("exam/23-graph-read.two-questions", nil)
	case f.OfPath && !f.Whole:
		return nil, grammar.ErrNoSense
	case p.from == p.to, p.whole && !p.aim.isLength(), slices.ContainsFunc(p.avoid, isNamed), len(f.Answers) > 1:
		return nil, grammar.ErrNoSense
	}
	if err := p.checkExample(f); err != nil {
		return nil, exam.Understood(err, append(p.Restate(), p.Asks()))
	}
	return p, nil
}

// checkExample asks the statement's own question of its example.
func (p problem) checkExample(f facts) (err error) {
	if len(f.Answers) == 0 {
		return nil
	}
	if p.graph, err = graphOf(slices.Values(f.Example)); err == nil {
		var w worked
		if w, err = p.solve(context.Background()); err == nil && w.Answer() == big.NewInt(f.Answers[0]).String() {
			return nil
		}
	}
	return task.Refuse("exam/23-graph-read.example-differs", task.Args{"Stated": f.Answers[0], "Lost": len(f.Example) == 0})
}
