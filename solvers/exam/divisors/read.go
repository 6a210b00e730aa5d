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

// These bound an answer's table.
const mostRows, mostCells = 200, 20

// Solver reads task 25, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(25, sentence, assemble, condition.Rules, condition.OfNumber,
	numberWords, clauses, mentions, words, demands, meanings, sentences, output)}

func assemble(f facts) (exam.Problem, error) {
	if !f.Asks {
		return nil, exam.NoQuestion(nil)
	}
	if f.Column == nil && !f.Lists {
		return nil, &task.Refusal{Reason: task.Say("exam/25-read.no-column", nil), Missing: task.MissingEnd}
	}
	if f.First == 0 && f.Scan != 0 {
		f.First = f.Count
	}
	if f.Count != 0 && f.Count != f.First {
		return nil, grammar.ErrNoSense
	}
	p := problem{
		span:  span{low: 1, high: largest, descending: f.Scan == descending},
		first: int(min(f.First, mostRows+1)), byColumn: f.ByColumn, alone: f.Alone,
		order: cmp.Or(f.Order, f.Scan, ascending),
	}
	for _, definition := range f.Definitions {
		if last := len(p.definitions) - 1; last >= 0 {
			definition.Expr = recalled(definition.Expr, p.definitions[last].Expr)
		}
		letter, err := define(definition, f.ZeroFor)
		if err != nil {
			return nil, err
		}
		p.definitions = append(p.definitions, letter)
	}
	for _, part := range f.Conditions {
		part = recalled(part, p.expand(expr.ListOf.Of(p.conditions...)))
		if !p.narrow(part) && !slices.ContainsFunc(p.conditions, part.Equals) {
			p.conditions = append(p.conditions, part)
		}
	}
	p.boundByMask()
	if !p.setColumn(f) {
		return nil, grammar.ErrNoSense
	}
	if err := p.check(f); err != nil {
		return nil, err
	}
	return p, nil
}

// setColumn reports whether it is clear what goes beside the numbers, or in their place.
func (p *problem) setColumn(f facts) bool {
	if f.Column == nil {
		return true
	}
	all := expr.Divisors.Of(number)
	p.column = recalled(f.Column, p.expand(expr.ListOf.Of(p.conditions...)))
	if !isDivisorList(p.column) {
		// Nobody asks for 1, or for the number again.
		isIdle := slices.ContainsFunc([]*expr.Expr{number, expr.Min.Of(all), expr.Max.Of(all)}, p.column.Equals)
		return !isIdle && !f.Column.Has(theirs) && (!f.Alone || !f.Lists)
	}
	for _, part := range p.conditions {
		if parts, ok := part.Match(expr.Eq.Of(expr.Count.Of(p.column), expr.Any)); ok {
			p.width, _ = parts[0].Int64()
		}
	}
	// The product of a number's two proper divisors is the number.
	isProper := p.column.Equals(condition.Where(all, isProperDivisor))
	return !f.Lists && 0 < p.width && p.width <= mostCells && (f.Width == 0 || f.Width == p.width) && (!f.ByProduct || isProper)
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
	case slices.ContainsFunc(p.conditions, comparesWithItself), whole.Find(isThatMask) != nil,
		whole.Uses(named), !condition.Bound(whole, number.Name), len(names) != len(p.definitions), len(p.conditions) == 0,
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

// comparesWithItself reports «не равные самому числу» that was said of the numbers, and not of their divisors.
func comparesWithItself(e *expr.Expr) bool { return e.Op == expr.Ne && e.Args[0].Equals(e.Args[1]) }

func powerIn(flattened int64) int64 {
	if flattened < 1000 {
		return flattened % 10
	}
	return flattened % 100
}

func at(n int64) expr.Given { return expr.Given{number.Name: expr.Int(n)} }
