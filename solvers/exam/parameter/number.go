package parameter

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// maxParameter bounds the values of A that are tried.
const maxParameter = 1e12

// maxOffset is how far from the parameter a counterexample that moves with it may be.
const maxOffset = 1000

// numberWorked is a solved problem whose parameter is a number.
type numberWorked struct {
	problem
	answer float64
	// fitting has the least and the greatest value that fit, as far as the question needs them.
	fitting span
	// reach is a coordinate within which every value that was passed over has a counterexample.
	reach float64
	// slides is set if the counterexamples grow with the parameter.
	slides bool
}

func (p problem) solveNumber(ctx context.Context) (*numberWorked, error) {
	search := p.prover(ctx)
	w := &numberWorked{problem: p}
	allowed, width := p.parameter.span, p.bitWidth()
	if width > 0 && allowed.isEndless() { // one more bit stands for all the higher ones
		allowed.high = math.Ldexp(1, width+1) - 1
	}
	var err error
	if !p.greatest {
		w.fitting.low, err = search.extreme(allowed, 1)
	}
	if err == nil && (p.greatest || p.measure == valueCount) {
		w.fitting.high, err = search.extreme(allowed, -1)
	}
	switch {
	case err != nil:
		return nil, err
	case allowed != p.parameter.span && w.fitting.high >= math.Ldexp(1, width):
		return nil, task.Refuse("exam/15-read.endless", nil)
	case p.measure == valueCount:
		w.answer = search.count(w.fitting)
	case p.greatest:
		w.answer = w.fitting.high
	default:
		w.answer = w.fitting.low
	}
	if w.reach, w.slides = search.reach, search.slides; p.breaking {
		return w, w.stepBack(search)
	}
	return w, search.err
}

// stepBack turns the first value that fits into the last that does not. All past it must fit.
func (w *numberWorked) stepBack(search *prover) error {
	step, improving := 1.0, rises
	if w.greatest {
		step, improving = -1, falls
	}
	switch w.answer -= step; {
	case search.whole.trend(search.claim) != improving:
		return task.Refuse("exam/15-read.mixed", nil)
	case w.answer < w.parameter.low || w.answer > w.parameter.high:
		return task.Refuse("exam/15-read.nothing-fits", nil)
	}
	return nil
}

// bitWidth is the length of the longest number in a formula that only compares
// conjunctions of bits with numbers, for letters that start at 0 or 1. For any other it is 0.
func (p problem) bitWidth() int {
	width := 1
	other := p.formula.Find(func(e *expr.Expr) bool {
		switch n, _ := e.Int64(); {
		case e.IsConst():
			width = max(width, bits.Len64(uint64(n)))
			return n < 0
		case expr.Opposite(e.Op) != nil:
			return e.Args[0].Op != expr.BitAnd || !e.Args[1].IsConst()
		}
		return !e.IsVar() && e.Op != expr.BitAnd && (e.Out() != expr.BoolType || e.Args[0].Out() != expr.BoolType)
	})
	isOdd := func(d domain) bool { return d.span != from(0) && d.span != from(1) }
	if other != nil || len(p.variables) > 1 || isOdd(p.variables[0]) || p.parameter.low < 0 || p.parameter.low > 1 {
		return 0
	}
	return width
}

// extreme gives the first value that fits, going up or down by step.
func (p *prover) extreme(allowed span, step float64) (float64, error) {
	start, end := allowed.low, allowed.high
	if step < 0 {
		start, end = end, start
	}
	if math.IsInf(start, 0) {
		var ok bool
		if start, ok = p.bound(-step); !ok {
			return 0, p.failure("exam/15-read.unbounded")
		}
	}
	steps := min((end-start)*step, maxParameter)
	fits := func(n float64) bool { return p.fits(start + n*step) }
	n := 0.0
	switch trend := p.whole.trend(p.claim); {
	case trend == rises|falls:
		for n <= steps && !fits(n) {
			n++
		}
	case (trend == rises) == (step > 0):
		n = firstOf(steps, fits)
	case !fits(0):
		n = math.Inf(1)
	}
	if n > steps {
		return 0, p.failure("exam/15-read.nothing-fits")
	}
	return start + n*step, p.err
}

func (p *prover) failure(key string) error {
	if p.err != nil {
		return p.err
	}
	return task.Refuse(key, nil)
}

// firstOf gives the least n from 0 to last that passes a test, which all later ones pass too. If there is none, it is past last.
func firstOf(last float64, passes func(n float64) bool) float64 {
	failed, n := -1.0, 0.0
	for n <= last && !passes(n) {
		failed, n = n, max(min(2*n, last), n+1)
	}
	for n <= last && n-failed > 1 {
		if middle := math.Floor((failed + n) / 2); passes(middle) {
			n = middle
		} else {
			failed = middle
		}
	}
	return n
}

// bound gives a value of the parameter from which on, in a direction, one and the same point is a counterexample,
// or else one that keeps its distance from the parameter.
func (p *prover) bound(direction float64) (float64, bool) {
	best := math.Inf(1)
	for _, tests := range p.failures {
		point, ok := p.find(tests, *p.whole.at(0, only(direction*maxParameter)))
		if !ok {
			continue
		}
		n := firstOf(maxParameter, func(n float64) bool { return point.at(0, from(n).times(only(direction))).of(p.claim) == isFalse })
		if n < best && n <= maxParameter {
			best, p.reach = n, max(p.reach, point.distance())
		}
		if n > maxParameter {
			follows := func(n float64) bool { return p.follows(tests, point, from(n).times(only(direction))) }
			if n = firstOf(maxParameter, follows); n <= maxParameter {
				best, p.slides = min(best, n), true
			}
		}
	}
	return direction * best, best <= maxParameter
}

// follows reports that a far point passes some tests for all these values of the parameter, if its far coordinates move along with it.
func (p *prover) follows(tests []*expr.Expr, point box, values span) bool {
	b := point.at(0, values)
	tests = slices.Clone(tests)
	for i := 1; i < len(b.names); i++ {
		offset := point.spans[i].low - point.spans[0].low
		if math.Abs(offset) > maxOffset {
			continue
		}
		moved := expr.Add.Of(expr.Var(b.names[0]), expr.Num(int64(offset)))
		if reached := b.of(moved); reached.meet(p.whole.spans[i]) != reached {
			return false
		}
		for j := range tests {
			tests[j] = tests[j].Replace(expr.Var(b.names[i]), moved)
		}
	}
	return !slices.ContainsFunc(tests, func(test *expr.Expr) bool { return !b.passes(test) })
}

func (p *prover) count(within span) float64 {
	if p.whole.trend(p.claim) != rises|falls {
		return within.high - within.low + 1
	}
	count := 0.0
	for a := within.low; a <= within.high && p.err == nil; a++ {
		if p.fits(a) {
			count++
		}
	}
	return count
}

// trend says how a value may change as the parameter grows. A claim that only rises stays true once it is.
type trend uint8

const (
	rises trend = 1 << iota
	falls
)

func (t trend) flipped() trend { return t&rises<<1 | t&falls>>1 }

func (b *box) trend(e *expr.Expr) trend {
	if e.IsVar() && e.Name == b.names[0] {
		return rises
	}
	var trends []trend
	for _, arg := range e.Args {
		trends = append(trends, b.trend(arg))
	}
	if len(trends) == 0 || slices.Max(trends) == 0 {
		return 0
	}
	switch e.Op {
	case expr.Add, expr.And, expr.Or:
		return trends[0] | trends[1]
	case expr.Sub, expr.Gt, expr.Ge:
		return trends[0] | trends[1].flipped()
	case expr.Lt, expr.Le, expr.Implies:
		return trends[0].flipped() | trends[1]
	case expr.Not, expr.Neg:
		return trends[0].flipped()
	case expr.Mul:
		if fixed := slices.Index(trends, 0); fixed >= 0 && b.of(e.Args[fixed]).low >= 0 {
			return trends[1-fixed]
		}
	}
	return rises | falls
}

func (w *numberWorked) Answer() string { return plain(w.answer) }
