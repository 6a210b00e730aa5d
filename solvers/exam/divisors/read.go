// Package divisors solves task 25: it finds the numbers that fit a mask, or
// whose divisors pass a test.
package divisors

import (
	"cmp"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// mostRows bounds an answer's table.
const mostRows = 200

// Solver reads task 25, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(25, sentence, assemble, condition.Rules, condition.OfNumber, numberWords, words, demands, sentences)}

func assemble(f facts) (exam.Problem, error) {
	if !f.Asks {
		return nil, exam.NoQuestion(nil)
	}
	if f.Column == nil && !f.Lists {
		return nil, &task.Refusal{Reason: task.Say("exam/25-read.no-column", nil), Missing: task.MissingEnd}
	}
	p := problem{
		span:  span{low: 1, high: largest, descending: f.Scan == descending},
		first: int(min(f.First, mostRows+1)), column: f.Column, byColumn: f.ByColumn,
		order: cmp.Or(f.Order, f.Scan, ascending),
	}
	for _, definition := range f.Definitions {
		p.definitions = append(p.definitions, defined{definition, slices.Contains(f.ZeroFor, definition.Name)})
	}
	for _, part := range f.Conditions {
		if !p.narrow(part) {
			p.conditions = append(p.conditions, part)
		}
	}
	p.boundByMask()
	if err := p.check(f); err != nil {
		return nil, err
	}
	return p, nil
}

// narrow takes a condition as a bound, if it is one.
func (p *problem) narrow(e *expr.Expr) bool {
	if expr.Blurred(e.Op) == nil || !e.Args[0].Equals(number) {
		return false
	}
	n, isConstant := e.Args[1].Int64()
	if !isConstant || n > largest {
		return false
	}
	switch e.Op {
	case expr.Gt:
		p.low = max(p.low, n+1)
	case expr.Ge:
		p.low = max(p.low, n)
	case expr.Lt:
		p.high, p.statedHigh = min(p.high, n-1), n
	default:
		p.high, p.statedHigh = min(p.high, n), n
	}
	return true
}

func (p *problem) boundByMask() {
	for _, part := range p.conditions {
		if part.Op == fitsMask && part.Args[0].Equals(number) && !strings.Contains(part.Name, "*") {
			longest, _ := expr.Pow.Apply(expr.Int(10), expr.Int(int64(min(len(part.Name), 15)))).Int64()
			p.high = min(p.high, longest-1)
		}
	}
}

// mayBeFlattened reports a bound that a paste may have made of a power of ten.
func mayBeFlattened(bound int64) bool {
	return 104 <= bound && bound <= 109 || 1010 <= bound && bound <= 1015
}

func (p problem) check(f facts) error {
	whole := p.expand(expr.ListOf.Of(slices.Concat(p.conditions, p.row())...))
	isAboutNumber := func(e *expr.Expr) bool { return e.Has(number) }
	names := map[string]bool{}
	for _, definition := range p.definitions {
		names[definition.Name] = true
	}
	switch {
	case whole.Uses(named), !condition.Bound(whole, number.Name), len(names) != len(p.definitions), len(p.conditions) == 0,
		len(slices.DeleteFunc(slices.Clone(whole.Args), isAboutNumber)) > 0:
		return grammar.ErrNoSense
	case mayBeFlattened(p.statedHigh):
		return task.Refuse("exam/25-read.flattened", task.Args{"Bound": p.statedHigh, "Power": powerIn(p.statedHigh)})
	case p.high == largest && (p.first == 0 || p.descending):
		return task.Refuse("exam/25-read.unbounded", nil)
	case p.first > mostRows:
		return task.Refuse("exam/25-read.too-many", task.Args{"Limit": mostRows})
	}
	for _, example := range f.Examples {
		if got := p.expand(example.Of).Eval(at(example.Number)); expr.Compare(got, expr.Int(example.Value)) != 0 || !got.IsDefined() {
			return task.Refuse("exam/25-read.example", task.Args{"Number": example.Number})
		}
	}
	return nil
}

func powerIn(flattened int64) int64 {
	if flattened < 1000 {
		return flattened % 10
	}
	return flattened % 100
}

func at(n int64) expr.Given { return expr.Given{number.Name: expr.Int(n)} }
