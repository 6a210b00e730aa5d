package processes

import (
	"cmp"
	"maps"
	"slices"
)

// maxQueued is the most processes that are queued for a few cores.
const maxQueued = 1000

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

// putOff starts each process as late as it can, for all to end by a deadline.
func (p problem) putOff(deadline int64) schedule {
	s := slices.Repeat(schedule{{end: deadline}}, len(p.list))
	for i, process := range slices.Backward(p.list) {
		s[i].start = s[i].end - process.duration
		for _, need := range process.needs {
			s[need].end = min(s[need].end, s[i].start)
		}
	}
	return s
}

// queued gives each free core to the least id that is ready.
func (p problem) queued() schedule {
	s := make(schedule, len(p.list))
	waiting := s.where(func(span) bool { return true })
	slices.SortFunc(waiting, func(a, b int) int { return cmp.Compare(p.list[a].id, p.list[b].id) })
	var busy []int64 // until when
	for now := int64(0); len(waiting) > 0; now = slices.Min(busy) {
		busy = slices.DeleteFunc(busy, func(until int64) bool { return until <= now })
		waiting = slices.DeleteFunc(waiting, func(i int) bool {
			isDone := func(need int) bool { return s[need].end > 0 && s[need].end <= now }
			if int64(len(busy)) == p.cores || slices.ContainsFunc(p.list[i].needs, func(need int) bool { return !isDone(need) }) {
				return false
			}
			s[i], busy = span{now, now + p.list[i].duration}, append(busy, now+p.list[i].duration)
			return true
		})
	}
	return s
}
