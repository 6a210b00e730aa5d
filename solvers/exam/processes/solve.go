package processes

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

type problem struct {
	rules
	list list
	file string
}

// span is when a process runs: it takes the milliseconds from start+1 to end.
type span struct{ start, end int64 }

func (s span) at(e edge) int64 {
	if e == end {
		return s.end
	}
	return s.start
}

// schedule has a span for each process of the list.
type schedule []span

// worked is a problem with a schedule that shows its answer.
type worked struct {
	problem
	answer int64
	// soonest puts nothing off. plan differs from it only where delays help.
	soonest, plan schedule
	// chosen has the places of the processes that the answer is about, and
	// stretch the time.
	chosen  []int
	stretch span
	// crowd is how many processes run in a window.
	crowd int
	// effort is the work that the search took.
	effort int
	// unfinished marks a search that ran out of work.
	unfinished bool
}

func (p problem) Fingerprint() string {
	rows := map[int64][]int64{} // printed in the order of its keys
	for _, process := range p.list {
		rows[process.id] = append(p.ids(process.needs), process.duration)
	}
	return exam.Digest(p.gap, rows)
}

func (p problem) ids(places []int) []int64 {
	ids := make([]int64, len(places))
	for i, place := range places {
		ids[i] = p.list[place].id
	}
	slices.Sort(ids)
	return ids
}

// checkQuestion refuses a question about processes that the file lacks.
func (p problem) checkQuestion() error {
	if p.k > int64(len(p.list)) {
		return exam.BadTable("exam/22-read.too-few", task.Args{"Count": len(p.list), "Asked": p.k})
	}
	for _, b := range p.bounds {
		if b.process != 0 && p.list.find(b.process) < 0 {
			return exam.BadTable("exam/22-read.no-process", task.Args{"ID": b.process})
		}
	}
	return nil
}

// scheduled starts each process at what ready makes of its dependencies' ends.
func (p problem) scheduled(ready func([]int64) int64) schedule {
	s := make(schedule, len(p.list))
	for i, process := range p.list {
		var ends []int64
		for _, need := range process.needs {
			ends = append(ends, s[need].end)
		}
		if len(ends) > 0 {
			s[i].start = ready(ends) + p.gap
		}
		s[i].end = s[i].start + process.duration
	}
	return s
}

func (s schedule) length() int64 {
	return slices.MaxFunc(s, func(a, b span) int { return cmp.Compare(a.end, b.end) }).end
}

// byEnd lists the places in the order in which their processes end.
func (s schedule) byEnd() []int {
	places := s.where(func(span) bool { return true })
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(s[a].end, s[b].end) })
	return places
}

func (s schedule) where(holds func(span) bool) []int {
	var places []int
	for i, one := range s {
		if holds(one) {
			places = append(places, i)
		}
	}
	return places
}

func (s schedule) during(stretch span) []int {
	return s.where(func(one span) bool { return one.start < stretch.end && one.end > stretch.start })
}

// busiest finds the longest stretch in which k processes run, or the most if k is 0.
func (s schedule) busiest(k int, atLeast bool) (longest span, crowd int) {
	changes := map[int64]int{}
	for _, one := range s {
		changes[one.start]++
		changes[one.end]--
	}
	moments := slices.Sorted(maps.Keys(changes))
	running := make([]int, len(moments)+1)
	for i, moment := range moments {
		running[i+1] = running[i] + changes[moment]
	}
	crowd = cmp.Or(k, slices.Max(running))
	from := moments[0]
	for i, moment := range moments {
		if running[i] != crowd && (!atLeast || running[i] < crowd) {
			from = moment
		} else if moment-from > longest.end-longest.start {
			longest = span{from, moment}
		}
	}
	return longest, crowd
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) { return p.work(ctx, maxWork) }

func (p problem) work(ctx context.Context, budget int) (worked, error) {
	soonest := p.scheduled(slices.Max)
	if p.timing == earliest {
		return p.readOff(soonest)
	}
	w := worked{problem: p, soonest: soonest}
	if err := w.search(ctx, budget); err != nil {
		return w, err
	}
	return w, w.settleStretch()
}

// readOff answers from a schedule that is fixed.
func (p problem) readOff(s schedule) (worked, error) {
	w := worked{problem: p, soonest: s, plan: s}
	order := s.byEnd()
	switch p.goal {
	case finishTime:
		w.chosen = order[:cmp.Or(int(p.k), len(order))]
		w.answer = s[w.chosen[len(w.chosen)-1]].end
		if w.stretch = (span{0, w.answer}); p.k == 0 {
			w.chosen, w.stretch = p.longestChain(s, order[len(order)-1]), span{}
		}
	case count:
		w.chosen = s.where(func(one span) bool { return p.within(s, one) })
		w.answer, w.stretch = int64(len(w.chosen)), p.boundedStretch(s)
	case last:
		moment := s[order[len(order)-int(p.k)]].end
		if w.chosen = s.where(func(one span) bool { return one.end == moment }); len(w.chosen) > 1 {
			return w, task.Refuse("exam/22-read.tie", task.Args{"IDs": listed(p.ids(w.chosen))})
		}
		w.answer = p.list[w.chosen[0]].id
	default:
		w.stretch, w.crowd = s.busiest(int(p.k), p.atLeast)
		return w, w.settleStretch()
	}
	return w, nil
}

// settleStretch turns the stretch that was found into the answer.
func (w *worked) settleStretch() error {
	if w.answer = w.stretch.end - w.stretch.start; w.answer == 0 {
		return task.Refuse("exam/22-read.never", task.Args{"K": w.k})
	}
	if w.goal == peak {
		w.answer, w.stretch.end = int64(w.crowd), w.stretch.start+1
	}
	w.chosen = w.plan.during(w.stretch)
	return nil
}

func (p problem) moment(s schedule, b bound) int64 {
	if b.process != 0 {
		return s[p.list.find(b.process)].at(b.itsEdge)
	}
	return b.time
}

func (p problem) within(s schedule, one span) bool {
	return !slices.ContainsFunc(p.bounds[:], func(b bound) bool { return b.set && !b.relation.Holds(one.at(b.edge), p.moment(s, b)) })
}

// boundedStretch is the time that a count is about.
func (p problem) boundedStretch(s schedule) span {
	if p.aboutMillisecond() {
		return span{p.bounds[0].time - 1, p.bounds[0].time}
	}
	stretch := span{0, s.length()}
	for _, b := range p.bounds {
		if b.set && (b.relation == exam.Less || b.relation == exam.AtMost) {
			stretch.end = min(stretch.end, p.moment(s, b))
		} else if b.set {
			stretch.start = max(stretch.start, p.moment(s, b))
		}
	}
	return stretch
}

func (q question) aboutMillisecond() bool {
	return q.bounds[1].set && q.bounds[0].edge != q.bounds[1].edge
}

// longestChain follows back the dependencies that hold a process up.
func (p problem) longestChain(s schedule, place int) []int {
	chain := []int{place}
	for needs := p.list[place].needs; len(needs) > 0; needs = p.list[place].needs {
		place = slices.MaxFunc(needs, func(a, b int) int { return cmp.Compare(s[a].end, s[b].end) })
		chain = append(chain, place)
	}
	slices.Reverse(chain)
	return chain
}

func (w worked) Answer() string { return strconv.FormatInt(w.answer, 10) }
