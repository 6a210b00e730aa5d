// Package divisors solves task 25: it finds the numbers that fit a mask, or
// whose divisors pass a test.
package divisors

import (
	"cmp"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// These bound an answer's table.
const mostRows, mostCells, longestStride = 200, 20, 10_000

// Solver reads task 25, and makes it up.
type Solver struct{ exam.Reader[facts] }

// New gives the solver.
func New() Solver { return solver }

var solver = Solver{exam.NewSolver(25, sentence, assemble, condition.Rules, condition.OfNumber,
	numberWords, clauses, mentions, maskRules, words, demands, meanings, sentences, examples, output)}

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
	if !f.isConsistent() {
		return nil, grammar.ErrNoSense
	}
	p := problem{
		span:  span{low: 1, high: largest, descending: f.Scan == descending},
		first: int(min(f.First, mostRows+1)), every: int(f.Every), byColumn: f.ByColumn, alone: f.Alone,
		order: cmp.Or(f.Order, f.Scan, ascending), wildcards: f.Wildcards,
	}
	if err := p.setRules(f); err != nil {
		return nil, err
	}
	if !p.setColumn(f) {
		return nil, grammar.ErrNoSense
	}
	if err := p.check(); err != nil {
		return nil, err
	}
	if err := p.checkExamples(f); err != nil {
		return nil, err
	}
	// With no order of search, «первые» below a bound may be the nearest to it.
	if p.first > 0 && f.Scan == 0 && p.statedHigh > 0 && (f.Order == descending || p.low == 1 && p.mask().text == "") {
		fromTop := p
		fromTop.descending = true
		return exam.Either(p, fromTop), nil
	}
	return p, nil
}

func (f facts) isConsistent() bool {
	for i, place := range f.Places {
		if place != 1+int64(i)*f.Every {
			return false
		}
	}
	for i, w := range f.Wildcards {
		if slices.ContainsFunc(f.Wildcards[:i], func(other wildcard) bool { return latin(other.Char) == latin(w.Char) }) {
			return false
		}
	}
	picksClearly := f.Every == 0 || f.Every <= longestStride && f.First == 0 && !f.ByColumn && f.Order != descending
	return picksClearly && (f.Count == 0 || f.Count == f.First) && (f.Lists || !f.NeedsList) && (f.Column != nil || !f.Alone)
}

// setRules takes the letters, the bounds and the conditions.
func (p *problem) setRules(f facts) error {
	for _, definition := range f.Definitions {
		definition.Expr = withMasks(definition.Expr, f.Wildcards)
		if last := len(p.definitions) - 1; last >= 0 {
			definition.Expr = p.expand(recalled(definition.Expr, p.definitions[last].Expr))
		}
		letter, err := define(definition, f.ZeroFor)
		if err != nil {
			return err
		}
		p.definitions = append(p.definitions, letter)
	}
	conditions := f.Conditions
	for _, used := range f.Used {
		at := slices.IndexFunc(f.Terms, func(term expr.Naming) bool { return term.Name == used })
		if at < 0 {
			return grammar.ErrNoSense
		}
		conditions = slices.Concat(conditions, conditionsOf(f.Terms[at].Expr).Conditions)
	}
	if slices.ContainsFunc(f.Terms, func(term expr.Naming) bool { return !slices.Contains(f.Used, term.Name) }) {
		return grammar.ErrNoSense
	}
	for _, part := range conditions {
		part = recalled(withMasks(part, f.Wildcards), p.expand(expr.ListOf.Of(p.conditions...)))
		isKnown := func(known *expr.Expr) bool { return known.String() == part.String() }
		if !p.narrow(part) && !slices.ContainsFunc(p.conditions, isKnown) {
			p.conditions = append(p.conditions, part)
		}
	}
	for _, part := range p.conditions {
		p.high = min(p.high, greatestFor(part))
	}
	return nil
}

// greatestFor gives the bound that a condition itself puts on the number.
func greatestFor(e *expr.Expr) int64 {
	digits := condition.DigitsOf(number)
	switch {
	case e.Equals(expr.Increasing.Of(digits)):
		return 123456789
	case e.Equals(expr.Decreasing.Of(digits)), e.Equals(expr.Different.Of(digits)):
		return 9876543210
	case isMask(e) && e.Args[0].Equals(number) && !maskOf(e).hasRuns():
		m := maskOf(e)
		if end, ok := expr.Pow.Apply(expr.Int(m.base), expr.Int(int64(len(m.signs)))).Int64(); ok {
			return end - 1
		}
	}
	return largest
}

// setColumn reports whether it is clear what goes beside the numbers, or in their place.
func (p *problem) setColumn(f facts) bool {
	if f.Column == nil {
		return true
	}
	all := expr.Divisors.Of(number)
	p.column = recalled(withMasks(f.Column, f.Wildcards), p.expand(expr.ListOf.Of(p.conditions...)))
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

// mayBeFlattened reports a bound that a paste may have made of a power of ten.
func mayBeFlattened(bound int64) bool {
	return 104 <= bound && bound <= 109 || 1010 <= bound && bound <= 1015
}

func (p problem) check() error {
	whole := p.expand(expr.ListOf.Of(slices.Concat(p.conditions, p.row())...))
	isAboutNumber := func(e *expr.Expr) bool { return e.Has(number) }
	names := map[string]bool{}
	for _, definition := range p.definitions {
		names[definition.Name] = true
	}
	switch {
	case slices.ContainsFunc(p.conditions, comparesWithItself), whole.Uses(named, written),
		!condition.Bound(whole, number.Name), len(names) != len(p.definitions), len(p.conditions) == 0,
		len(slices.DeleteFunc(slices.Clone(whole.Args), isAboutNumber)) > 0:
		return grammar.ErrNoSense
	case mayBeFlattened(p.statedHigh):
		return task.Refuse("exam/25-read.flattened", task.Args{"Bound": p.statedHigh, "Power": powerIn(p.statedHigh)})
	case p.high == largest && (p.first == 0 || p.descending):
		return task.Refuse("exam/25-read.unbounded", nil)
	case p.first > mostRows:
		return task.Refuse("exam/25-read.too-many", task.Args{"Limit": mostRows})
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
