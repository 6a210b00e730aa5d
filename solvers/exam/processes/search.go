package processes

import (
	"cmp"
	"context"
	"slices"

	"egebot/solvers/task"
)

const (
	// maxSearched is the most processes for which delays are searched.
	maxSearched = 40
	// maxWork bounds a search, in limits looked at.
	maxWork = 600_000_000
)

// searcher looks for a window: a stretch of a given length in which k processes run.
//
// Such a stretch is k lanes, each a run of processes that follow each other with
// no break. The search opens the lanes, lengthens each until it covers the
// window, and then puts every other process before the window or after it.
//
// The moments are the processes' starts, by their places, then the window's
// opening and the start of all work.
type searcher struct {
	ctx             context.Context
	list            list
	opening, origin int
	base            limits
	// deadline is set if the whole set must end as soon as it can.
	deadline bool
	// work counts down, and the search gives up below the floor.
	work, floor int
	// order has the places in the order in which they are tried.
	order []int
	// A plain search has no pruner.
	*pruner
	// spare has room for the limits at each depth.
	spare [][]int64

	k      int
	length int64
	// exact forbids further processes in the window.
	exact bool
	used  []bool
	found limits
}

// search finds the best window, or the peak, where processes may be put off.
func (w *worked) search(ctx context.Context, budget int) error {
	if len(w.list) > maxSearched {
		return task.Refuse("exam/22-read.too-many", task.Args{"Limit": maxSearched})
	}
	// The plain search comes first, since its effort tells whether Python can repeat it.
	if w.searchWith(ctx, nil, min(budget, maxPythonWork)); w.effort > maxPythonWork && w.effort < budget {
		w.searchWith(ctx, newPruner(len(w.list)), budget-w.effort)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if w.unfinished {
		return task.Refuse("exam/22-read.too-hard", task.Args{"Millions": maxWork / 1_000_000})
	}
	return nil
}

func (w *worked) searchWith(ctx context.Context, keen *pruner, budget int) {
	horizon := w.soonest.length()
	if w.timing == anyTime { // time enough to run them one by one
		horizon = 0
		for _, p := range w.list {
			horizon += p.duration
		}
	}
	s := newSearcher(ctx, w.list, horizon, budget)
	if place := w.list.find(w.latest); place >= 0 {
		s.base.add(place, s.origin, -w.putOff(horizon)[place].start)
	}
	s.pruner, s.deadline, w.stretch = keen, w.timing == withinSlack, span{}
	if w.crowd = int(w.k); w.k == 0 {
		for s.fits(w.crowd+1, 1, false) {
			w.crowd++
		}
		w.plan, w.stretch = s.schedule(1)
	}
	// A part of a window is a window, so its length can be found by halving.
	for low, high := w.stretch.end-w.stretch.start, horizon; w.goal == window && low < high && s.work >= 0; {
		if length := (low + high + 1) / 2; s.fits(w.crowd, length, !w.atLeast) {
			low = length
			w.plan, w.stretch = s.schedule(length)
		} else {
			high = length - 1
		}
	}
	w.effort, w.unfinished = w.effort+budget-s.work, s.work < 0
}

func newSearcher(ctx context.Context, l list, horizon int64, budget int) *searcher {
	n := len(l)
	s := &searcher{ctx: ctx, list: l, opening: n, origin: n + 1, work: budget, used: make([]bool, n)}
	s.base = limits{n + 2, slices.Repeat([]int64{horizon}, (n+2)*(n+2))}
	for i := range n + 2 {
		s.base.cells[i*(n+2)+i] = 0
	}
	for i, p := range l {
		s.order = append(s.order, i)
		s.base.add(i, s.origin, 0)
		s.base.add(s.origin, i, horizon-p.duration)
		for _, need := range p.needs {
			s.base.add(i, need, -l[need].duration)
		}
	}
	return s
}

// between gives a copy of the limits in which b − a is from low to high.
func (s *searcher) between(l limits, depth, a, b int, low, high int64) (limits, bool) {
	if s.work--; s.tired() || low > high || !l.allows(a, b, high) || !l.allows(b, a, -low) {
		return l, false
	}
	if s.work -= len(l.cells); s.ctx.Err() != nil {
		s.work = -1
	}
	for len(s.spare) <= depth {
		s.spare = append(s.spare, make([]int64, len(l.cells)))
	}
	next := limits{l.size, s.spare[depth]}
	copy(next.cells, l.cells)
	return next, next.add(a, b, high) && next.add(b, a, -low)
}

func (s *searcher) tired() bool { return s.work < s.floor }

// unbounded is further than any two moments are apart.
const unbounded = 1 << 60

func (s *searcher) fits(k int, length int64, exact bool) bool {
	s.k, s.length, s.exact = k, length, exact
	if s.pruner != nil {
		return s.restarting()
	}
	return s.open(s.base, 0, 0, nil)
}

// open picks the processes that run as the window opens.
func (s *searcher) open(l limits, depth, from int, lanes []int) bool {
	if len(lanes) == s.k {
		return s.lengthen(l, depth, lanes)
	}
	if s.pruner != nil && (!s.exclude(l, s.order[:from], 1) || !s.bounded(l, nil, false)) {
		return false
	}
	for at := from; at+s.k-len(lanes) <= len(s.list); at++ {
		i := s.order[at]
		next, ok := s.between(l, depth, s.opening, i, 1-s.list[i].duration, 0)
		if ok && s.using(i, func() bool { return s.enough(next) && s.open(next, depth+1, at+1, append(lanes, i)) }) {
			return true
		}
	}
	return false
}

func (s *searcher) using(i int, try func() bool) bool {
	s.used[i] = true
	defer func() { s.used[i] = false }()
	return try()
}

// enough tells whether the processes can still bring the window all the work that it needs.
func (s *searcher) enough(l limits) bool {
	var work int64
	for i, p := range s.list {
		work += max(0, min(p.duration, s.length, l.most(s.opening, i)+p.duration, s.length+l.most(i, s.opening)))
	}
	return work >= int64(s.k)*s.length
}

// lengthen takes the last process of each lane that may still fall short.
func (s *searcher) lengthen(l limits, depth int, lanes []int) bool {
	if len(lanes) == 0 {
		return s.clear(l, depth)
	}
	if s.pruner == nil {
		return s.branch(l, depth, lanes)
	}
	if !s.exclude(l, s.order, s.firstFree(l, lanes)) || !s.bounded(l, lanes, true) {
		return false
	}
	state := s.digest(l, lanes)
	found := !s.failed[state] && s.branch(l, depth, lanes)
	if !found && !s.tired() {
		s.failed[state] = true
	}
	return found
}

// branch ends a lane, or gives it one more process.
func (s *searcher) branch(l limits, depth int, lanes []int) bool {
	// The lane that must end soonest is the likeliest to fail.
	reach := func(i int) int64 { return l.most(s.opening, i) + s.list[i].duration }
	tail := slices.MinFunc(lanes, func(a, b int) int { return cmp.Compare(reach(a), reach(b)) })
	others := slices.DeleteFunc(slices.Clone(lanes), func(i int) bool { return i == tail })
	duration := s.list[tail].duration
	if next, ok := s.between(l, depth, s.opening, tail, s.length-duration, unbounded); ok && s.enough(next) && s.lengthen(next, depth+1, others) {
		return true
	}
	short, ok := s.between(l, depth, s.opening, tail, -unbounded, s.length-duration-1)
	for _, i := range s.order {
		if !ok || s.used[i] {
			continue
		}
		// Where further processes may run, one that is under way can take a lane over.
		lead := int64(0)
		if !s.exact {
			lead = s.list[i].duration - 1
		}
		next, ok := s.between(short, depth+1, tail, i, duration-lead, duration)
		if ok && s.using(i, func() bool { return s.enough(next) && s.lengthen(next, depth+2, append(others, i)) }) {
			return true
		}
	}
	return false
}

// clear moves the unused processes out of the window.
func (s *searcher) clear(l limits, depth int) bool {
	undecided := -1
	for i, p := range s.list {
		if !s.exact || s.used[i] || l.most(s.opening, i) <= -p.duration || l.most(i, s.opening) <= -s.length {
			continue
		}
		if !l.allows(s.opening, i, -p.duration) && !l.allows(i, s.opening, -s.length) {
			return false
		}
		undecided = i
	}
	if undecided < 0 {
		s.found = limits{l.size, slices.Clone(l.cells)}
		return true
	}
	for _, side := range [][2]int64{{s.length, unbounded}, {-unbounded, -s.list[undecided].duration}} {
		if next, ok := s.between(l, depth, s.opening, undecided, side[0], side[1]); ok && s.clear(next, depth+1) {
			return true
		}
	}
	return false
}

// schedule starts everything as soon as the limits that were found allow.
func (s *searcher) schedule(length int64) (schedule, span) {
	plan := make(schedule, len(s.list))
	if s.found.cells == nil {
		return plan, span{}
	}
	for i, p := range s.list {
		from := -s.found.most(i, s.origin)
		plan[i] = span{from, from + p.duration}
	}
	opening := -s.found.most(s.opening, s.origin)
	return plan, span{opening, opening + length}
}
