package rewriting

import (
	"slices"
	"strings"

	"egebot/solvers/expr"
)

// take gives the problem its tests, and brings what is unknown of its first string
// to one form: an n with its bounds, or free counts with their total. It fails on a contradiction.
func (p *problem) take(tests []*expr.Expr) bool {
	p.input.Runs = slices.Clone(p.input.Runs)
	isNamed := p.input.hasN()
	if !isNamed {
		p.nameLoneCount()
		tests = append(p.freeCounts(), tests...)
	}
	var lows, highs []int64
	for _, test := range tests {
		q, limit, isBound := boundOf(test)
		base, isN := p.offsetFromN(q)
		switch {
		case test.Op == expr.Eq && peaks[test.Args[1].Name] != theOnly:
			if p.peak.goal != "" {
				return false
			}
			p.peak = question{quantity(test.Args[0].Name), peaks[test.Args[1].Name]}
		case isBound && isN:
			if low, ok := map[*expr.Op]int64{expr.Eq: limit, expr.Ge: limit, expr.Gt: limit + 1}[test.Op]; ok {
				lows = append(lows, max(low-base, 0))
			}
			if high, ok := map[*expr.Op]int64{expr.Eq: limit, expr.Le: limit, expr.Lt: limit - 1}[test.Op]; ok {
				highs = append(highs, high-base)
			}
		case isBound && test.Op == expr.Eq && q == before.of(length) && p.input.isAllFree() && p.input.Length == 0 && limit > 0:
			p.input.Length = limit
		case isBound && q == before.of(length) && !p.input.hasN() && !p.input.hasFreeCounts():
			if !test.Eval(expr.Given{string(q): expr.Int(p.input.lengthAt(0))}).IsTrue() {
				return false
			}
		default:
			p.tests = append(p.tests, test)
		}
	}
	if p.low = 1; lows != nil {
		p.low = slices.Max(lows)
	}
	if highs != nil {
		if p.high = slices.Min(highs); p.high < max(p.low, 1) {
			return false
		}
	}
	if at := slices.IndexFunc(p.input.Runs, func(r run) bool { return r.Count == countN }); at >= 0 && !isNamed && p.low == p.high {
		p.input.Runs[at].Count, p.low, p.high = p.low, 1, 0
	}
	return true
}

// boundOf takes apart a comparison of a quantity with a number.
func boundOf(test *expr.Expr) (q quantity, limit int64, ok bool) {
	if expr.Opposite(test.Op) == nil || test.Op == expr.Ne || len(test.Args) != 2 || !test.Args[0].IsVar() {
		return "", 0, false
	}
	limit, ok = test.Args[1].Int64()
	return quantity(test.Args[0].Name), limit, ok
}

// offsetFromN reports that a quantity of the first string is always n and so much more.
func (p problem) offsetFromN(q quantity) (int64, bool) {
	if q == "" || q.side() != before || !p.input.hasN() || p.input.Binary || !q.isAdditive() {
		return 0, q == theN
	}
	at := func(n int64) int64 { return instance{n: n, in: p.input.text(n)}.count(q) }
	return at(0), at(1) == at(0)+1
}

// nameLoneCount calls the length of a run n, if nothing else is unknown.
func (p *problem) nameLoneCount() {
	isFree := func(r run) bool { return r.Count == anyCount }
	at := slices.IndexFunc(p.input.Runs, isFree)
	_, mixture, _ := p.input.parts()
	if at >= 0 && len(mixture) <= 1 && !slices.ContainsFunc(p.input.Runs[at+1:], isFree) {
		p.input.Runs[at].Count, p.input.Runs[at].Order = countN, inOrder
	}
}

// freeCounts turns a mixture's known counts into tests, if others are unknown or a machine heeds their order.
func (p *problem) freeCounts() (tests []*expr.Expr) {
	head, mixture, tail := p.input.parts()
	known := p.input
	known.Runs = slices.Clone(known.Runs)
	var heedsOrder bool
	if !p.isEditor() && mixture != "" {
		pass, isOne := p.machine.onePass(mixture)
		heedsOrder = isOne && !pass.isMap()
	}
	if !known.hasFreeCounts() && !heedsOrder {
		return nil
	}
	for i, r := range known.Runs {
		if r.Order != mixed || r.Count < 0 {
			continue
		}
		p.input.Runs[i].Count = anyCount
		q, count := before.of(r.Text), r.Count+int64(strings.Count(head+tail, r.Text))
		// Where all are known, the total stands for the last one.
		if !known.hasFreeCounts() && strings.HasSuffix(mixture, r.Text) {
			q, count = before.of(length), known.lengthAt(0)
		}
		tests = append(tests, expr.Eq.Of(q.tree(), expr.Num(count)))
	}
	return tests
}
