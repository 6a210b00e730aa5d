package algorithm

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// mostInputs bounds the numbers N that one search tries.
const mostInputs = 4_000_000

// unprovedInputs bounds them once some N fit and nothing tells where to stop.
const unprovedInputs = 200_000

// listCost is how many times slower a run is if it makes lists.
const listCost = 8

// goal is what a question asks for.
type goal struct {
	// Of is input or result.
	Of *expr.Expr
	// Pick is expr.Min, expr.Max or expr.Count. It is nil where N is asked for as if there were only one.
	Pick *expr.Op
}

type problem struct {
	algorithm
	// fromZero is set if N may be 0.
	fromZero bool
	// conditions are on input and result.
	conditions []*expr.Expr
	goal       goal
	// best, if set, keeps only the N whose R is the least or the greatest.
	best *expr.Op
	// near, if set, makes the least R the one that is nearest to it.
	near int64
}

func (p problem) Fingerprint() string {
	var parts []string
	for _, s := range p.steps {
		for _, b := range s {
			parts = append(parts, fmt.Sprint(b.Test, b.Edits))
		}
	}
	var conditions []string
	for _, part := range p.conditions {
		conditions = append(conditions, part.String())
	}
	slices.Sort(conditions)
	return exam.Digest(p.base, p.width, parts, conditions)
}

// isBound reports a comparison of N or R with a number.
func isBound(part *expr.Expr) bool {
	if expr.Opposite(part.Op) == nil || part.Op == expr.Ne {
		return false
	}
	n, isConstant := part.Args[1].Int64()
	return part.Args[0].IsVar() && isConstant && n < tooLarge
}

// limits gives the range that the plain comparisons leave to a variable.
func (p problem) limits(variable *expr.Expr) (low, high int64) {
	high = tooLarge
	if variable == input && !p.fromZero {
		low = 1
	}
	if variable == input && p.width > 0 {
		high = power(p.base, p.width) - 1
	}
	if variable == result && p.mayBeNegative() {
		low = -tooLarge
	}
	for _, part := range p.conditions {
		if !isBound(part) || !part.Args[0].Equals(variable) {
			continue
		}
		n, _ := part.Args[1].Int64()
		switch part.Op {
		case expr.Gt:
			low = max(low, n+1)
		case expr.Ge:
			low = max(low, n)
		case expr.Lt:
			high = min(high, n-1)
		case expr.Le:
			high = min(high, n)
		case expr.Eq:
			low, high = max(low, n), min(high, n)
		}
	}
	return low, high
}

// lastInput gives an N past which every R is above a bound, or tooLarge if none is known.
func (a algorithm) lastInput(bound int64) int64 {
	size := max(len(appendDigits(nil, max(bound, 0), a.base))-a.leastGrowth(), a.reach())
	if past := power(a.base, size); bound < tooLarge && past < tooLarge {
		return past - 1
	}
	return tooLarge
}

// power stops at tooLarge.
func power(base int64, exponent int) int64 {
	made := int64(1)
	for ; exponent > 0 && made < tooLarge; exponent-- {
		made *= base
	}
	return min(made, tooLarge)
}

// pair is an N and its R.
type pair struct{ n, r int64 }

// outcome is what a search has found.
type outcome struct {
	answer int64
	// deciding is the pair that gives the answer. First and last are the first and the last that fit.
	deciding, first, last pair
	// beforeGap ends the first run of neighbouring N that fit.
	beforeGap pair
	// end is the last N that had to be tried, and ties counts those that share the best R.
	end         int64
	count, ties int64
	// isTorn is set if two R are equally near.
	isTorn bool
	// hasAborts is set if some N had no result.
	hasAborts bool
	// shortcut says how the N that were not tried are accounted for.
	shortcut shortcut
}

// extremeOfResult is how R is chosen, or nil if it is not.
func (p problem) extremeOfResult() *expr.Op {
	if p.goal.Of == result && p.goal.Pick != expr.Count {
		return p.goal.Pick
	}
	return p.best
}

// distance is what R is compared by.
func (p problem) distance(r int64) int64 {
	if p.near == 0 {
		return r
	}
	return max(r-p.near, p.near-r)
}

// keep notes a pair that fits, and reports whether its R is the best so far.
func (p problem) keep(o *outcome, found pair) bool {
	if o.count++; o.count == 1 {
		o.first = found
	}
	if o.count == 1 || found.n == o.beforeGap.n+1 {
		o.beforeGap = found
	}
	o.last = found
	extreme := p.extremeOfResult()
	order := cmp.Compare(p.distance(found.r), p.distance(o.deciding.r))
	if o.count == 1 || extreme == expr.Min && order < 0 || extreme == expr.Max && order > 0 {
		o.deciding, o.ties, o.isTorn = found, 1, false
		return true
	}
	o.isTorn = o.isTorn || p.near > 0 && order == 0 && found.r != o.deciding.r
	if extreme == nil || found.r == o.deciding.r {
		o.ties++
		if p.goal == (goal{input, expr.Max}) {
			o.deciding = found
		}
	}
	return false
}

// narrowed gives the last N that could still better a pair.
func (p problem) narrowed(found pair) int64 {
	low, high := p.limits(result)
	extreme := p.extremeOfResult()
	isUnbeatable := extreme == nil || extreme == expr.Min && found.r == cmp.Or(p.near, low) || extreme == expr.Max && found.r == high
	switch {
	case isUnbeatable && (p.goal == goal{input, expr.Min} || p.goal.Of == result && extreme != nil):
		return found.n
	case extreme == expr.Min:
		return max(found.n, p.lastInput(p.near+p.distance(found.r)))
	}
	return tooLarge
}

// search tries N in order, as far as the answer can change, but no more than a limit of them.
func (p problem) search(ctx context.Context, limit int64) (outcome, error) {
	var o outcome
	low, high := p.limits(input)
	_, highestResult := p.limits(result)
	o.end = min(high, p.lastInput(highestResult))
	if period := p.period(); period > 0 {
		return p.leap(period, o.end)
	}
	if p.has(branch.usesNoted) || p.has(func(b branch) bool { return b.looksAt(isList) }) {
		limit /= listCost
	}
	next := func(n int64) int64 { return n + 1 }
	if p.isOrderBlind() {
		next, o.shortcut = nextByCounts, byCounts
	}
	fits, err := expr.Compile(p.test(), nil, input.Name, result.Name)
	if err != nil {
		return o, err
	}
	m, results := p.machine(), map[int64]bool{}
	const betweenChecks = 1 << 12
	for n, tried := low, int64(0); n <= o.end; n, tried = next(n), tried+1 {
		if tried%betweenChecks == 0 && ctx.Err() != nil {
			return o, ctx.Err()
		}
		r := m.run(n)
		switch {
		case m.aborted && tried < limit:
			o.hasAborts = true
			continue
		case m.failed:
			return o, task.Refuse("exam/5-read.fails", task.Args{"N": n})
		case tried >= min(limit, unprovedInputs) && o.end == tooLarge && o.count > 0:
			return o, task.Refuse("exam/5-read.unproved", nil)
		case tried >= limit, r == tooLarge, fits.Exhausted():
			return o, task.Refuse("exam/search.too-heavy", nil)
		case !fits.At(expr.Int(n), expr.Int(r)).IsTrue():
			continue
		case p.goal == goal{result, expr.Count}:
			results[r] = true
		}
		if p.keep(&o, pair{n, r}) {
			o.end = min(o.end, p.narrowed(o.deciding))
		}
	}
	if o.end == tooLarge {
		return o, task.Refuse("exam/search.too-heavy", nil)
	}
	return o, p.conclude(&o, int64(len(results)))
}

func (p problem) test() *expr.Expr {
	if len(p.conditions) == 0 {
		return expr.Const(expr.Bool(true))
	}
	return expr.And.Join(p.conditions...)
}

func (p problem) conclude(o *outcome, distinctResults int64) error {
	switch {
	case o.count == 0:
		return task.Refuse("exam/search.nothing", nil)
	case o.isTorn:
		return task.Refuse("exam/5-read.several", nil)
	case p.goal == goal{result, expr.Count}:
		o.answer = distinctResults
	case p.goal.Pick == expr.Count:
		o.answer = o.count
	case p.goal.Of == result:
		o.answer = o.deciding.r
	case p.goal.Pick == nil && o.ties > 1:
		return task.Refuse("exam/5-read.several", nil)
	default:
		o.answer = o.deciding.n
	}
	return nil
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	o, err := p.search(ctx, mostInputs)
	if err != nil {
		return nil, err
	}
	return worked{p, o}, nil
}
