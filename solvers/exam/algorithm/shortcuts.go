package algorithm

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"

	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// shortcut is a proof that lets a search pass over most N.
type shortcut int

const (
	// byCounts tries only the least N with so many ones and zeros.
	byCounts shortcut = iota + 1
	// byClasses tries only the ends of the runs of N along which R grows.
	byClasses
)

const (
	// wide is the size of a bound from which trying every N is too slow.
	wide = 2_000_000
	// longestPeriod bounds the classes of one length.
	longestPeriod = 200
)

// isOrderBlind reports a search for the least N whose R depends only on how many ones and zeros N has.
func (p problem) isOrderBlind() bool {
	seesOrder := func(b branch) bool {
		return !b.doesOnly(note, dropNoted, writeNoted) || b.looksAt(func(e *expr.Expr) bool {
			return recordOf(e).Base != 0 || !slices.Contains([]string{digitCount, digitSum, length}, e.Name)
		})
	}
	return p.base == 2 && p.width == 0 && p.goal == goal{input, expr.Min} && !p.test().Has(input) && !p.has(seesOrder)
}

// nextByCounts goes through the numbers whose ones, but for the first, are all at the end: 100, 101, 111, 1000.
func nextByCounts(n int64) int64 {
	if n&(n+1) == 0 {
		return n + 1
	}
	return n | 1<<bits.TrailingZeros64(^uint64(n))
}

// period gives a step by which R grows with N among records of one length. It is 0
// if there is none, or if the question is not one of wide bounds alone.
func (p problem) period() int64 {
	lowN, highN := p.limits(input)
	lowR, highR := p.limits(result)
	isWide := highN > wide && slices.ContainsFunc([]int64{lowN, highN, lowR, highR}, func(n int64) bool { return n > wide && n < tooLarge })
	isEndless := highN == tooLarge && highR == tooLarge && p.extremeOfResult() != expr.Min &&
		(p.goal != goal{input, expr.Min} || p.best != nil)
	isOther := func(part *expr.Expr) bool { return !isBound(part) }
	changes := func(e edit) bool {
		return e.Kind != splice || e.Count > 0 || e.Side == middle || e.Piece.Skip > 0 || e.Side == left && e.Piece.Copy > 0 ||
			e.Piece.Record.Base > 0
	}
	switch {
	case !isWide, isEndless, p.near > 0, slices.ContainsFunc(p.conditions, isOther),
		p.has(func(b branch) bool { return slices.ContainsFunc(b.Edits, changes) }):
		return 0
	case !slices.ContainsFunc(p.steps, func(s step) bool { return !p.addsEvenly(s) }):
		return 1
	case p.goal == goal{result, expr.Count}:
		return 0 // two classes may share an R
	}
	return p.modulus()
}

// addsEvenly reports a step that adds the same number of digits to every record, and only at the right.
func (a algorithm) addsEvenly(s step) bool {
	var sizes []int
	for _, b := range s {
		size := 0
		for _, e := range b.Edits {
			own := cmp.Or(len(e.Piece.Digits), e.Piece.Width)
			if value := e.Piece.Value; own == 0 && value != nil && value.Op == expr.Mod && value.Args[1].Equals(expr.Num(a.base)) &&
				e.Piece.Base == 0 {
				own = 1
			}
			if size += own; own == 0 || e.Side != right {
				return false
			}
		}
		sizes = append(sizes, size)
	}
	return s[len(s)-1].Test == nil && len(slices.Compact(sizes)) == 1
}

// modulus gives a number by whose remainders alone the steps know N, or 0.
func (a algorithm) modulus() int64 {
	modulus, n := int64(1), record{Of: input}.measure(whole)
	for _, b := range slices.Concat(a.steps...) {
		for _, tree := range b.trees() {
			rest := tree.Rewrite(func(node *expr.Expr) *expr.Expr {
				if node.Op != expr.Mod && node.Op != expr.Divisible || !node.Args[0].Equals(n) {
					return node
				}
				by, _ := node.Args[1].Int64()
				if by < 1 || by > longestPeriod || modulus > longestPeriod {
					return node
				}
				if modulus%by != 0 {
					modulus *= by
				}
				return expr.Num(0)
			})
			if rest.Uses(measured) || modulus > longestPeriod {
				return 0
			}
		}
	}
	return modulus
}

// leap finds by bisection the first and the last N that fit, in each class of each length.
func (p problem) leap(period, end int64) (outcome, error) {
	low, _ := p.limits(input)
	lowR, highR := p.limits(result)
	m := p.machine()
	var edges []int64
	var count int64
	for from := low; from <= end && from < tooLarge/p.base; {
		to := min(end, power(p.base, len(appendDigits(nil, from, p.base)))-1)
		for first := from; first <= min(to, from+period-1); first++ {
			reaching := func(r int64) int64 {
				return int64(sort.Search(int((to-first)/period+1), func(i int) bool { return m.run(first+int64(i)*period) >= r }))
			}
			if i, j := reaching(lowR), reaching(highR+1); i < j {
				edges, count = append(edges, first+i*period, first+(j-1)*period), count+j-i
			}
			if m.failed || m.aborted {
				return outcome{}, task.Refuse("exam/5-read.fails", task.Args{"N": m.n})
			}
		}
		from = to + 1
	}
	slices.Sort(edges)
	o := outcome{end: end, shortcut: byClasses}
	for _, n := range slices.Compact(edges) {
		if p.keep(&o, pair{n, m.run(n)}) {
			o.end = min(o.end, p.narrowed(o.deciding))
		}
	}
	if o.count = count; o.deciding.r == tooLarge || o.end >= tooLarge/p.base {
		return o, task.Refuse("exam/search.too-heavy", nil)
	}
	return o, p.conclude(&o, count)
}
