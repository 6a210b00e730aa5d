// Package parameter solves task 15: a formula that must always hold, with an
// unknown A that is a number, a segment or a set.
//
// No answer rests on a guessed range. A segment or a set is found on the pieces
// into which the formula's own numbers cut the line (line.go). A number is found
// by a search for counterexamples that covers all the integers (prover.go), and
// that refuses where it cannot (number.go).
package parameter

import (
	"context"
	"math"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/notation"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// Solver reads task 15, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New makes the solver.
func New() Solver {
	return Solver{exam.NewSolver(15, sentence, assemble, notation.Rules, condition.Comparisons, sentences)}
}

// measure is what the question asks of A.
type measure int

const (
	value measure = iota + 1
	valueCount
	length
	points
	evenPoints
	oddPoints
	size
	sum
	product
)

func (m measure) ofNumber() bool { return m <= valueCount }
func (m measure) ofSet() bool    { return m >= size }

// domain is the values that a letter takes. Its ends may be infinite.
type domain struct {
	name string
	span
	real bool
}

type problem struct {
	formula *expr.Expr
	// sets are the equalities that name segments and sets.
	sets []*expr.Expr
	// never says that the formula must be false.
	never     bool
	parameter domain
	variables []domain
	measure   measure
	greatest  bool
	// breaking asks for the last value of A at which the claim fails somewhere. That is
	// next to the first at which it holds, so never and greatest are those of the opposite question.
	breaking bool
	// budget bounds the work of a solution that is only a side check. It is 0 for the full maxWork.
	budget int
}

// claim is what must be true, with the sets still under their names.
func (p problem) claim() *expr.Expr {
	if p.never {
		return expr.Not.Of(p.formula)
	}
	return p.formula
}

// spelt puts the segments and sets in the place of their names.
func (p problem) spelt(e *expr.Expr) *expr.Expr {
	for _, set := range p.sets {
		e = e.Replace(set.Args[0], set.Args[1])
	}
	return e
}

func (p problem) names() []string {
	var names []string
	for _, v := range p.variables {
		names = append(names, v.name)
	}
	return names
}

// whole is the box of all the values of the parameter and the variables.
func (p problem) whole() box {
	b := box{names: append([]string{p.parameter.name}, p.names()...)}
	for i, d := range append([]domain{p.parameter}, p.variables...) {
		b.spans[i] = d.span
	}
	return b
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	var w exam.Worked
	var err error
	if p.measure.ofNumber() {
		w, err = p.solveNumber(ctx)
	} else {
		w, err = p.solveLine()
	}
	if err != nil {
		return nil, exam.Understood(err, append(p.Restate(), p.Asks()))
	}
	return w, nil
}

// braced writes the sets of a tree in braces, as both a textbook and Python do.
func braced(e *expr.Expr) *expr.Expr {
	return e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op != formula.In && node.Op != expr.Eq || node.Args[1].Op != expr.ListOf {
			return node
		}
		return node.With(node.Args[0], expr.Var("{"+strings.Trim(node.Args[1].Math(), "[]")+"}"))
	})
}

func show(e *expr.Expr) string { return formula.Show(braced(e)) }

func (p problem) Fingerprint() string {
	return exam.Digest(show(p.spelt(p.formula)), p.never, p.breaking, p.parameter, p.variables)
}

func (p problem) Restate() []task.Note {
	var lines []task.Note
	for _, set := range p.sets {
		lines = append(lines, task.Say("exam/15-read.set", task.Args{"Set": show(set), "Segment": set.Args[1].Op == formula.Segment}))
	}
	lines = append(lines, p.say("exam/15-read.formula", nil))
	domains := p.variables
	if p.measure.ofNumber() {
		domains = append(slices.Clip(domains), p.parameter)
	}
	for _, d := range domains {
		lines = append(lines, d.note())
	}
	return lines
}

func (d domain) note() task.Note {
	return task.Say("exam/15-read.domain", task.Args{
		"Name": d.name, "Real": d.real, "Low": number(d.low), "High": number(d.high),
		"HasLow": !math.IsInf(d.low, 0), "HasHigh": !math.IsInf(d.high, 0),
	})
}

func (p problem) Asks() task.Note {
	if p.measure == valueCount {
		return p.say("exam/15-read.asks-count", nil)
	}
	return p.say("exam/15-read.asks", task.Args{"Greatest": p.greatest != p.breaking})
}

// say adds the arguments that any text may use.
func (p problem) say(key string, args task.Args) task.Note {
	what := task.Say("exam/15-read.measure", task.Args{"Measure": int(p.measure - value), "A": p.parameter.name})
	return task.Say(key, exam.With(task.Args{
		"Formula": show(p.formula), "Never": p.never, "Breaking": p.breaking, "Names": p.names(), "A": p.parameter.name, "X": p.variables[0].name,
		"Greatest": p.greatest, "What": what, "Feminine": p.measure == length || p.measure == sum, "Set": p.measure.ofSet(),
	}, args))
}
