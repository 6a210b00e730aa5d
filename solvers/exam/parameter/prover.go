package parameter

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

const (
	// maxCases bounds the ways in which a formula can fail, and so its length.
	maxCases = 200
	// maxCaseWork bounds the boxes that one search looks at, and maxWork those of a whole task.
	maxCaseWork, maxWork = 150_000, 1_500_000
	// remembered is how many counterexamples are tried again before a new search.
	remembered = 24
)

// cases lists the ways for a formula to take a value, each as simple tests that all hold.
func cases(e *expr.Expr, want bool) [][]*expr.Expr {
	both := func(left, right bool) [][]*expr.Expr {
		var all [][]*expr.Expr
		seconds := cases(e.Args[1], right)
		for _, first := range cases(e.Args[0], left) {
			for _, second := range seconds {
				fresh := slices.DeleteFunc(slices.Clone(second), func(test *expr.Expr) bool { return slices.ContainsFunc(first, test.Equals) })
				all = append(all, slices.Concat(first, fresh))
			}
		}
		return all
	}
	switch {
	case e.Op == expr.Not:
		return cases(e.Args[0], !want)
	case e.Op == expr.And && want, e.Op == expr.Or && !want:
		return both(want, want)
	case e.Op == expr.And, e.Op == expr.Or:
		return append(cases(e.Args[0], want), cases(e.Args[1], want)...)
	case e.Op == expr.Implies:
		return cases(expr.Or.Of(expr.Not.Of(e.Args[0]), e.Args[1]), want)
	case e.Op == expr.Equiv, e.Op == expr.Xor:
		same := want == (e.Op == expr.Equiv)
		return append(both(true, same), both(false, !same)...)
	case want:
		return [][]*expr.Expr{{e}}
	}
	return [][]*expr.Expr{{expr.Negation(e)}}
}

// caseCounts gives how many cases make a formula true, and how many false.
func caseCounts(e *expr.Expr) (t, f float64) {
	if e.Op == expr.Not {
		f, t = caseCounts(e.Args[0])
		return t, f
	}
	if !formula.IsConnective(e.Op) {
		return 1, 1
	}
	t, f = caseCounts(e.Args[0])
	otherT, otherF := caseCounts(e.Args[1])
	switch e.Op {
	case expr.And:
		return t * otherT, f + otherF
	case expr.Or:
		return t + otherT, f * otherF
	case expr.Implies:
		return f + otherT, t * otherF
	}
	most := max(t*otherT+f*otherF, t*otherF+f*otherT)
	return most, most
}

// prover looks for counterexamples among all the integers. It halves boxes, and drops
// one only where the tests surely fail throughout, or repeat what a smaller box holds.
type prover struct {
	ctx   context.Context
	claim *expr.Expr
	// failures are the cases in which the claim is false.
	failures [][]*expr.Expr
	whole    box
	recent   []box
	// reach is the greatest coordinate of the counterexamples found.
	reach                  float64
	slides                 bool
	work, deadline, budget int
	// gaveUp is set by a search that left some box unseen, and err once that has mattered.
	gaveUp bool
	err    error
}

func (p problem) prover(ctx context.Context) *prover {
	claim := p.spelt(p.claim())
	return &prover{ctx: ctx, claim: claim, failures: cases(claim, false), whole: p.whole(), budget: cmp.Or(p.budget, maxWork)}
}

// fits reports that the claim always holds for a value of the parameter.
func (p *prover) fits(a float64) bool {
	_, fails := p.counterexample(a)
	return !fails
}

func (p *prover) counterexample(a float64) (box, bool) {
	for i, point := range p.recent {
		point.spans[0] = only(a)
		if p.work++; p.work < p.budget && point.of(p.claim) == isFalse {
			p.recent[0], p.recent[i] = p.recent[i], p.recent[0]
			return point, true
		}
	}
	p.gaveUp = false
	for _, tests := range p.failures {
		if point, ok := p.find(tests, *p.whole.at(0, only(a))); ok {
			p.recent, p.reach = append([]box{point}, p.recent[:min(len(p.recent), remembered)]...), max(p.reach, point.distance())
			return point, true
		}
	}
	if p.err == nil {
		p.err = p.ctx.Err()
	}
	if p.gaveUp && p.err == nil {
		p.err = task.Refuse("exam/15-read.unproved", nil)
	}
	return box{}, false
}

// distance is the greatest coordinate of a point.
func (b *box) distance() float64 {
	far := 0.0
	for _, s := range b.spans[1:] {
		far = max(far, math.Abs(s.low))
	}
	return far
}

// find gives a point of a box where some tests all hold. Of one variable's values from zero up, it is the least.
func (p *prover) find(tests []*expr.Expr, b box) (box, bool) {
	if p.deadline = min(p.work+maxCaseWork, p.budget); p.ctx.Err() != nil {
		p.deadline = 0
	}
	return p.descend(tests, b, 0)
}

func (p *prover) descend(tests []*expr.Expr, b box, last int) (box, bool) {
	if p.work++; p.work > p.deadline {
		p.gaveUp = true
		return b, false
	}
	if !b.narrow(tests) {
		return b, false
	}
	var open []*expr.Expr
	for _, test := range tests {
		switch b.of(test) {
		case isFalse:
			return b, false
		case undecided:
			open = append(open, test)
		}
	}
	shrunk := b.keepOnePeriod(open)
	if len(open) == 0 {
		return b, true
	}
	for turn := range b.names {
		i := (last + 1 + turn) % len(b.names)
		if b.spans[i].isPoint() || b.spans[i].abs().low >= maxExact/8 {
			continue
		}
		near, far := b.spans[i].halves()
		if point, ok := p.descend(open, *b.at(i, near), i); ok {
			return point, true
		}
		return p.descend(open, *b.at(i, far), i)
	}
	if shrunk {
		return p.descend(open, b, last)
	}
	p.gaveUp = true // the numbers have outgrown exact arithmetic, or something is divided by zero
	return b, false
}

// keepOnePeriod shortens each variable's span to one period of some tests, and reports whether any was longer.
func (b *box) keepOnePeriod(tests []*expr.Expr) (shrunk bool) {
	for i := 1; i < len(b.names); i++ {
		period := int64(1)
		for _, test := range tests {
			period = lcm(period, b.period(test, i))
		}
		if s := b.spans[i]; period > 0 && s.high-s.low >= float64(period) {
			low := max(s.low, min(0, s.high-float64(period-1)))
			b.spans[i], shrunk = span{low, low + float64(period-1)}, true
		}
	}
	return shrunk
}

// halves parts a span at a power of two, so that each half knows one more bit. The first is nearer to zero.
func (s span) halves() (near, far span) {
	switch {
	case s.high < 0:
		near, far = s.negated().halves()
		return near.negated(), far.negated()
	case s.low < 0:
		return span{0, s.high}, span{s.low, -1}
	}
	middle := uint64(4) << bits.Len64(uint64(s.low))
	if !s.isEndless() {
		free := bits.Len64(uint64(s.low)^uint64(s.high)) - 1
		middle = uint64(s.high) >> free << free
	}
	return span{s.low, float64(middle - 1)}, span{float64(middle), s.high}
}
