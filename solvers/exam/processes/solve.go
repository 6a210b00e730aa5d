package processes

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// problem has an empty list until it is loaded.
type problem struct {
	rules
	list list
}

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
	return exam.Digest(p.gap, p.cores, p.list.byID()) // a map is printed in the order of its keys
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
	for _, id := range []int64{p.id, p.latest, p.bounds[0].process, p.bounds[1].process} {
		if id != 0 && p.list.find(id) < 0 {
			return exam.BadTable("exam/22-read.no-process", task.Args{"ID": id})
		}
	}
	return nil
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) { return p.work(ctx, maxWork) }

// isSearched tells a question that needs a search over delays.
func (r rules) isSearched() bool { return r.timing != earliest && (r.goal == peak || r.goal == window) }

func (p problem) work(ctx context.Context, budget int) (worked, error) {
	soonest := p.scheduled(slices.Max)
	if p.cores > 0 {
		if len(p.list) > maxQueued {
			return worked{}, task.Refuse("exam/22-read.too-many", task.Args{"Limit": maxQueued})
		}
		soonest = p.queued()
	}
	if !p.isSearched() {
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
	case moment:
		place := p.list.find(p.id)
		w.chosen, w.answer = p.longestChain(s, place), s[place].at(p.edge)
	case latestStart, mayStartLast:
		w.plan = p.putOff(s.length())
		// To start last, a process must not hold up another, nor start before the others can.
		byStart := func(a, b span) int { return cmp.Compare(a.start, b.start) }
		from := slices.MaxFunc(pick(p.goal == latestStart, w.plan, s), byStart).start
		w.chosen = slices.DeleteFunc(w.plan.where(func(one span) bool { return one.start >= from }), func(place int) bool {
			return w.plan[place].end < s.length()
		})
		w.answer = p.ids(w.chosen)[0]
	case finishTime:
		w.chosen = order[:cmp.Or(int(p.k), len(order))]
		w.answer = s[w.chosen[len(w.chosen)-1]].end
		if w.stretch = (span{0, w.answer}); p.k == 0 {
			w.chosen, w.stretch = pick(p.cores > 0, order[len(order)-1:], p.longestChain(s, order[len(order)-1])), span{}
		}
	case count:
		w.chosen = slices.DeleteFunc(s.where(p.within(s)), func(place int) bool { return p.list[place].id == p.id })
		w.answer, w.stretch = int64(len(w.chosen)), p.boundedStretch(s)
	case last:
		slices.SortFunc(order, func(a, b int) int { return cmp.Compare(s[a].at(p.edge), s[b].at(p.edge)) })
		at := s[order[len(order)-int(p.k)]].at(p.edge)
		if w.chosen = s.where(func(one span) bool { return one.at(p.edge) == at }); len(w.chosen) > 1 {
			return w, task.Refuse("exam/22-read.tie", task.Args{"IDs": listed(p.ids(w.chosen)), "End": bool(p.edge)})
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

// within tells the spans that keep to the bounds.
func (p problem) within(s schedule) func(span) bool {
	moments := [2]int64{p.moment(s, p.bounds[0]), p.moment(s, p.bounds[1])}
	return func(one span) bool {
		for i, b := range p.bounds {
			if at := one.at(b.edge); b.set && (pick(b.upper, at > moments[i], at < moments[i]) || b.strict && at == moments[i]) {
				return false
			}
		}
		return true
	}
}

// boundedStretch is the time that a count is about.
func (p problem) boundedStretch(s schedule) span {
	if p.aboutMillisecond() {
		return span{p.bounds[0].time - 1, p.bounds[0].time}
	}
	stretch := span{0, s.length()}
	for _, b := range p.bounds {
		if b.set && b.upper {
			stretch.end = min(stretch.end, p.moment(s, b))
		} else if b.set {
			stretch.start = max(stretch.start, p.moment(s, b))
		}
	}
	return stretch
}

func (q question) aboutMillisecond() bool {
	return q == runningAt(q.bounds[0].time)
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
