package parameter

import (
	"math"
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// maxPieces bounds the whole numbers that are looked at one by one.
const maxPieces = 300_000

// stretch is a part of the line.
type stretch struct {
	span
	openLow, openHigh bool
}

// piece is a stretch on which the known part of the formula does not change.
type piece struct {
	stretch
	sample float64
	// needed says that the claim fails there without A, and banned that it fails with A.
	needed, banned bool
}

// lineWorked is a solved problem whose parameter is a segment or a set.
type lineWorked struct {
	problem
	// marks are the points that cut the line.
	marks  []float64
	pieces []piece
	// chosen is the segment A, or the elements of the set.
	chosen []stretch
	answer float64
}

func (p problem) solveLine() (*lineWorked, error) {
	w := &lineWorked{problem: p}
	if err := w.cut(); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(w.pieces, func(each piece) bool { return each.needed && each.banned }) {
		return nil, task.Refuse("exam/15-read.nothing-fits", nil)
	}
	if p.measure.ofSet() {
		return w, w.chooseSet()
	}
	return w, w.chooseSegment()
}

// inA is «x ∈ A».
func (p problem) inA() *expr.Expr {
	return formula.In.Of(expr.Var(p.variables[0].name), expr.Var(p.parameter.name))
}

// cut parts the line into pieces, and tries the claim on each.
func (w *lineWorked) cut() error {
	// The parameter's place in the box holds the truth of «x ∈ A».
	claim, b, x := w.spelt(w.claim()).Replace(w.inA(), expr.Var(w.parameter.name)), w.whole(), w.variables[0]
	period, ok := w.mark(claim, &b)
	if !ok || period == 0 || period > 1 && w.greatest && !w.measure.ofSet() {
		return task.Refuse("exam/15-read.mixed", nil)
	}
	w.marks = slices.DeleteFunc(append(w.marks, x.low, x.high), func(v float64) bool { return math.IsInf(v, 0) })
	if slices.Sort(w.marks); len(w.marks) == 0 {
		w.marks = []float64{0}
	}
	w.marks = slices.Compact(w.marks)
	first, last := w.marks[0], w.marks[len(w.marks)-1]
	add := func(sample float64, s stretch) {
		if sample < x.low || sample > x.high {
			return
		}
		if sample < first {
			s.low, s.openLow = math.Inf(-1), true
		} else if sample > last {
			s.high, s.openHigh = math.Inf(1), true
		}
		at := b.at(1, only(sample))
		without, within := at.at(0, isFalse).of(claim), at.at(0, isTrue).of(claim)
		ok = ok && without.isPoint() && within.isPoint()
		w.pieces = append(w.pieces, piece{s, sample, without == isFalse, within == isFalse})
	}
	switch {
	case x.real:
		add(first-0.5, stretch{only(first), true, true})
		for i, mark := range w.marks {
			add(mark, stretch{span: only(mark)})
			add(mark+0.5, stretch{span{mark, w.marks[min(i+1, len(w.marks)-1)]}, true, true})
		}
	case last-first+2*float64(period) > maxPieces:
		ok = false
	default: // past the marks, one period stands for all the rest
		for n := first - float64(period); n <= last+float64(period); n++ {
			add(n, stretch{span: only(n)})
		}
	}
	if !ok {
		return task.Refuse("exam/15-read.unproved", nil)
	}
	return nil
}

// mark adds the points at which a claim may change, and gives the period with which it repeats elsewhere.
func (w *lineWorked) mark(e *expr.Expr, b *box) (period int64, ok bool) {
	switch period = b.period(e, 1); {
	case e.Op == expr.Not || formula.IsConnective(e.Op):
		period, ok = 1, true
		for _, arg := range e.Args {
			each, isMarked := w.mark(arg, b)
			period, ok = lcm(period, each), ok && isMarked
		}
		return period, ok
	case period != 0:
		return period, true
	case e.Op == formula.In:
		for _, end := range e.Args[1].Args {
			if !w.markRoots(expr.Sub.Of(e.Args[0], end), b) {
				return 1, false
			}
		}
		return 1, true
	}
	return 1, expr.Opposite(e.Op) != nil && w.markRoots(expr.Sub.Of(e.Args...), b)
}

// markRoots takes a polynomial of degree one or two. For a real x its roots must be whole.
func (w *lineWorked) markRoots(e *expr.Expr, b *box) bool {
	if parts, ok := e.Match(expr.Sub.Of(expr.Abs.Of(expr.Any), expr.Any)); ok {
		return w.markRoots(expr.Sub.Of(parts...), b) && w.markRoots(expr.Add.Of(parts...), b)
	}
	if d := degree(e); d < 0 || d > 2 {
		return false
	}
	at := func(x float64) float64 { return b.at(1, only(x)).of(e).low }
	square, linear, free := (at(1)+at(-1))/2-at(0), (at(1)-at(-1))/2, at(0)
	if !(linear*linear+4*math.Abs(square*free)+math.Abs(free) < maxExact) {
		return false
	}
	var roots []float64
	if d := linear*linear - 4*square*free; square != 0 && d >= 0 {
		roots = []float64{(-linear - math.Sqrt(d)) / (2 * square), (-linear + math.Sqrt(d)) / (2 * square)}
	} else if square == 0 && linear != 0 {
		roots = []float64{-free / linear}
	}
	for _, root := range roots {
		if w.variables[0].real && (root != math.Floor(root) || at(root) != 0) {
			return false
		}
		w.marks = append(w.marks, math.Floor(root), math.Ceil(root))
	}
	return true
}

func isNeeded(p piece) bool  { return p.needed }
func isAllowed(p piece) bool { return !p.banned }

// runs joins the neighbouring pieces that pass a test.
func (w *lineWorked) runs(passes func(piece) bool) []stretch {
	var runs []stretch
	for i, each := range w.pieces {
		switch {
		case !passes(each):
		case i > 0 && passes(w.pieces[i-1]):
			runs[len(runs)-1].high, runs[len(runs)-1].openHigh = each.high, each.openHigh
		default:
			runs = append(runs, each.stretch)
		}
	}
	return runs
}

func hull(runs []stretch) stretch {
	first, last := runs[0], runs[len(runs)-1]
	return stretch{span{first.low, last.high}, first.openLow, last.openHigh}
}

func (w *lineWorked) chooseSegment() error {
	needed, candidates := w.runs(isNeeded), w.runs(isAllowed)
	if len(needed) > 0 {
		all := hull(needed)
		candidates = slices.DeleteFunc(candidates, func(s stretch) bool { return all.isEndless() || s.meet(all.span) != all.span })
	}
	switch {
	case len(candidates) == 0:
		return task.Refuse("exam/15-read.nothing-fits", nil)
	case !w.greatest && len(needed) == 0:
		return task.Refuse("exam/15-read.nothing-needed", nil)
	case !w.greatest:
		candidates = []stretch{hull(needed)}
	case slices.ContainsFunc(candidates, stretch.isEndless):
		return task.Refuse("exam/15-read.endless", nil)
	}
	best := slices.MaxFunc(candidates, func(a, b stretch) int { return int(w.measured(a) - w.measured(b)) })
	w.chosen, w.answer = []stretch{best}, w.measured(best)
	if !w.greatest && w.measured(stretch{span: best.span}) != w.answer { // authors differ on whether an open end is a point of A
		return task.Refuse("exam/15-read.open-end", nil)
	}
	return nil
}

// measured gives the length of a stretch, or the count of its points.
func (w *lineWorked) measured(s stretch) float64 {
	if w.measure == length {
		return s.high - s.low
	}
	if s.openLow {
		s.low++
	}
	if s.openHigh {
		s.high--
	}
	all, even := s.high-s.low+1, math.Floor(s.high/2)-math.Floor((s.low-1)/2)
	return map[measure]float64{points: all, evenPoints: even, oddPoints: all - even}[w.measure]
}

func (w *lineWorked) chooseSet() error {
	total := map[measure]float64{product: 1}
	for _, each := range w.pieces {
		switch {
		case w.measure != size && !each.banned && each.sample < 1: // a smaller set need not give less
			return task.Refuse("exam/15-read.mixed", nil)
		case each.banned || !w.greatest && !each.needed:
			continue
		case each.isEndless():
			return task.Refuse("exam/15-read.endless", nil)
		}
		w.chosen = append(w.chosen, each.stretch)
		total[size]++
		total[sum] += each.low
		total[product] *= each.low
	}
	if w.answer = total[w.measure]; len(w.chosen) == 0 && w.measure != size {
		return task.Refuse("exam/15-read.nothing-needed", nil)
	}
	if w.answer > maxExact {
		return task.Refuse("exam/15-read.unproved", nil)
	}
	return nil
}

func (w *lineWorked) Answer() string { return plain(w.answer) }
