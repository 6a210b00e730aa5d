package processes

import (
	"cmp"
	"encoding/binary"
	"hash/maphash"
	"math/rand/v2"
	"slices"
)

// pruner is what the keen search adds to the plain one, which a student's
// program repeats. Nothing here rules out a schedule that exists.
type pruner struct {
	// failed holds the digests of the states that led nowhere.
	failed map[uint64]bool
	seed   maphash.Seed
	dice   *rand.Rand
	// These are only room to work in.
	shares []share
	bytes  []byte
}

// share is what a process may bring to a part of the window: so much work,
// between two moments.
type share struct {
	work, from, to int64
	// lane marks the share of a whole lane, which nothing need precede.
	lane bool
	// reach is where the heaviest chain that ends here would end, and link the process before it.
	reach int64
	link  int
}

const (
	// firstPatience is the work after which the search first starts again in another order.
	firstPatience = 200_000
	// maxSplits is how often the range of the window's opening is halved.
	maxSplits = 7
	// parts is how many leading and trailing parts of the window are bounded.
	parts = 4
)

func newPruner(size int) *pruner {
	return &pruner{seed: maphash.MakeSeed(), dice: rand.New(rand.NewPCG(1, 1)), shares: make([]share, size)}
}

// restarting tries other orders with growing patience, since a poor first
// choice can hide an easy schedule. Only a search that ends by itself says no.
func (s *searcher) restarting() bool {
	s.failed = map[uint64]bool{}
	for patience := firstPatience; s.work >= 0; patience += patience / 4 {
		s.reorder()
		s.floor = max(s.work-patience, 0)
		if found := s.place(s.base, 0); found || !s.tired() {
			return found
		}
	}
	return false
}

// reorder puts first, roughly, the processes that hold up the longest chains.
func (s *searcher) reorder() {
	tails, urgency := make([]int64, len(s.list)), make([]float64, len(s.list))
	noise := s.dice.Float64() * 2
	for i, p := range slices.Backward(s.list) {
		tails[i] += p.duration
		for _, need := range p.needs {
			tails[need] = max(tails[need], tails[i])
		}
		urgency[i] = float64(tails[i]) * (1 + noise*s.dice.NormFloat64())
	}
	slices.SortFunc(s.order, func(a, b int) int { return cmp.Compare(urgency[b], urgency[a]) })
}

// place narrows down when the window opens, which sharpens every bound under a deadline.
func (s *searcher) place(l limits, depth int) bool {
	low, high := -l.most(s.opening, s.origin), l.most(s.origin, s.opening)
	if !s.deadline || depth == maxSplits || low == high {
		own, ok := s.between(l, depth, s.origin, s.opening, low, high) // a copy, to be tightened
		return ok && s.open(own, depth+1, 0, nil)
	}
	middle := (low + high) / 2
	halves := [][2]int64{{low, middle}, {middle + 1, high}}
	if s.dice.IntN(2) == 0 {
		slices.Reverse(halves)
	}
	for _, half := range halves {
		if next, ok := s.between(l, depth, s.origin, s.opening, half[0], half[1]); ok && s.bounded(next, nil, false) && s.place(next, depth+1) {
			return true
		}
	}
	return false
}

// exclude tightens the limits by the fact that the unused processes among those
// given either end before the window, or start no sooner than a lane is free.
func (s *searcher) exclude(l limits, places []int, free int64) bool {
	for _, i := range places {
		if !s.exact || s.used[i] {
			continue
		}
		duration := s.list[i].duration
		before, later := l.allows(s.opening, i, -duration), l.allows(i, s.opening, -free)
		switch {
		case !before && !later:
			return false
		case !later && l.most(s.opening, i) > -duration:
			l.add(s.opening, i, -duration)
			s.work -= len(l.cells) / 2
		case !before && l.most(i, s.opening) > -free:
			l.add(i, s.opening, -free)
			s.work -= len(l.cells) / 2
		}
	}
	return true
}

// firstFree is the soonest that one of the lanes can take another process.
func (s *searcher) firstFree(l limits, lanes []int) int64 {
	free := s.length
	for _, tail := range lanes {
		free = min(free, s.list[tail].duration-l.most(tail, s.opening))
	}
	return free
}

// bounded tells whether the window and its parts can each get just the work that they need.
// Once all lanes are opened, those not listed are known to cover the window.
func (s *searcher) bounded(l limits, lanes []int, opened bool) bool {
	for part := int64(parts); part > 0; part-- {
		length := (s.length*part + parts - 1) / parts
		if !s.balanced(l, lanes, opened, span{0, length}) || part < parts && !s.balanced(l, lanes, opened, span{s.length - length, s.length}) {
			return false
		}
	}
	return true
}

func (s *searcher) balanced(l limits, lanes []int, opened bool, part span) bool {
	s.work -= 4 * len(s.list)
	length, needed, free := part.end-part.start, int64(s.k), int64(-unbounded)
	if opened {
		needed = int64(len(lanes))
		if s.exact {
			free = s.firstFree(l, lanes)
		}
	}
	var most, least int64
	for i, p := range s.list {
		first, last := -l.most(i, s.opening), l.most(s.opening, i)
		own := share{from: max(first, free, part.start), to: min(last+p.duration, part.end)}
		switch {
		case !opened || !s.used[i]:
			own.work = max(0, min(p.duration, own.to-own.from))
			least += max(0, min(p.duration, length, first+p.duration-part.start, part.end-last))
		case slices.Contains(lanes, i):
			own.from, own.work, own.lane = part.start, max(0, own.to-part.start), true
			least += max(0, min(length, first+p.duration-part.start))
		}
		s.shares[i] = own
		most += own.work
	}
	if s.exact && least > needed*length {
		return false
	}
	for most >= needed*length {
		excess := s.dropChain()
		if excess == 0 {
			return true
		}
		most -= excess
	}
	return false
}

// dropChain finds the chain of dependencies whose work most exceeds the time
// that it has, clears its shares and returns the excess.
func (s *searcher) dropChain() (excess int64) {
	s.work -= 4 * len(s.list)
	last := -1
	for i, p := range s.list {
		own := &s.shares[i]
		own.reach, own.link = -unbounded, -1
		if own.work > 0 {
			own.reach = own.from
		}
		for _, need := range p.needs {
			if !own.lane && s.shares[need].reach > own.reach {
				own.reach, own.link = s.shares[need].reach, need
			}
		}
		if own.reach += own.work; own.work > 0 && own.reach-own.to > excess {
			excess, last = own.reach-own.to, i
		}
	}
	for ; last >= 0; last = s.shares[last].link {
		s.shares[last].work = 0
	}
	return excess
}

// digest sums up all that the rest of a search depends on: the limits among the
// opening, the ends of the lanes, and the unused processes.
func (s *searcher) digest(l limits, lanes []int) uint64 {
	type moment struct {
		place int
		shift int64
	}
	var room [maxSearched + 1]moment
	moments := append(room[:0], moment{s.opening, 0})
	for _, tail := range lanes {
		moments = append(moments, moment{tail, s.list[tail].duration})
	}
	slices.SortFunc(moments[1:], func(a, b moment) int {
		return cmp.Compare(l.most(s.opening, a.place)+a.shift, l.most(s.opening, b.place)+b.shift)
	})
	var unused int64
	for i, used := range s.used {
		if !used {
			moments, unused = append(moments, moment{i, 0}), unused|1<<i
		}
	}
	s.bytes = binary.AppendVarint(s.bytes[:0], unused)
	for _, a := range moments {
		for _, b := range moments {
			s.bytes = binary.AppendVarint(s.bytes, l.most(a.place, b.place)+b.shift-a.shift)
		}
	}
	s.work -= len(moments) * len(moments)
	return maphash.Bytes(s.seed, s.bytes)
}
