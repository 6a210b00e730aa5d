package olympiad

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/task"
)

const (
	edgeSeconds   = 4
	defuseSeconds = 10
	mostPoints    = 100
)

func bombProblem() definition {
	return definition{
		read:      readBomb,
		title:     "bomb has been planted",
		wording:   [][]string{{"бомб"}, {"обезвре"}, {"точк", "точек", "вершин"}},
		resembles: func(o outline) bool { return o.lines > 2 && o.first == 2 && o.second == 2 && o.last == 3 },
		course:    bombCourse(),
		unusual:   bombTest(40, 48),
	}
}

// bombInput is an input of problem B. Points keep their numbers, from 1.
type bombInput struct {
	next        [][]int
	edges       int
	a, b, start int
	// spareLine is the first line with a loop or a repeated edge, or 0. The
	// statement rules them out, but they change no distance.
	spareLine int
}

func readBomb(s *scanner) instance {
	points := s.named("N", 3, mostPoints)
	in := bombInput{next: make([][]int, points+1), edges: s.named("M", 2, points*(points-1)/2)}
	end := task.Say("olympiad/input.edge-end", nil)
	for range in.edges {
		s.newLine()
		from, to := s.integer(end, 1, points), s.integer(end, 1, points)
		switch {
		case s.fault != nil:
			return in
		case from != to && !slices.Contains(in.next[from], to):
			in.next[from], in.next[to] = append(in.next[from], to), append(in.next[to], from)
		case in.spareLine == 0:
			in.spareLine = s.line
		}
	}
	s.newLine()
	in.a, in.b, in.start = s.named("A", 1, points), s.named("B", 1, points), s.named("C", 1, points)
	if in.a == in.b || in.a == in.start || in.b == in.start {
		s.fail("olympiad/input.equal-points", task.Args{"A": in.a, "B": in.b, "C": in.start})
	}
	for _, site := range []int{in.a, in.b} {
		if in.route(in.start, site) == nil {
			s.fail("olympiad/input.unreachable", task.Args{"Site": site, "Start": in.start})
		}
	}
	return in
}

// route is a shortest way with both its ends, or nil if there is none.
func (in bombInput) route(from, to int) []int {
	// Searching from the far end leaves each point knowing its next step.
	onward := make([]int, len(in.next))
	onward[to] = to
	for queue := []int{to}; len(queue) > 0; queue = queue[1:] {
		for _, point := range in.next[queue[0]] {
			if onward[point] == 0 {
				onward[point] = queue[0]
				queue = append(queue, point)
			}
		}
	}
	if onward[from] == 0 {
		return nil
	}
	route := []int{from}
	for point := from; point != to; point = onward[point] {
		route = append(route, onward[point])
	}
	return route
}

func (in bombInput) essence() any {
	next := make([][]int, len(in.next))
	for point, neighbours := range in.next {
		next[point] = slices.Sorted(slices.Values(neighbours))
	}
	return []any{next, min(in.a, in.b), max(in.a, in.b), in.start}
}

func (in bombInput) restate() []task.Note {
	notes := []task.Note{task.Say("olympiad/input.b", task.Args{
		"Points": len(in.next) - 1, "Edges": in.edges, "A": in.a, "B": in.b, "C": in.start,
	})}
	if in.spareLine > 0 {
		notes = append(notes, task.Say("olympiad/input.b-illegal", task.Args{"Line": in.spareLine}))
	}
	return notes
}

type bombResult struct {
	bombInput
	// toA, toB and across are the distances from C to A, C to B and A to B.
	toA, toB, across int
}

func (in bombInput) solve() result {
	return bombResult{in, len(in.route(in.start, in.a)) - 1, len(in.route(in.start, in.b)) - 1, len(in.route(in.a, in.b)) - 1}
}

func secondsFor(edges int) int { return edgeSeconds*edges + defuseSeconds }

func (r bombResult) seconds() int   { return secondsFor(min(r.toA, r.toB) + r.across) }
func (r bombResult) output() string { return strconv.Itoa(r.seconds()) }

func (r bombResult) check(given string) task.Verdict {
	slips := []slip{
		{"olymp-defusing", "olympiad/b.slip-defusing", r.seconds() + defuseSeconds},
		{"olymp-defusing", "olympiad/b.slip-defusing", r.seconds() - defuseSeconds},
		{"olymp-far-first", "olympiad/b.slip-far-first", secondsFor(max(r.toA, r.toB) + r.across)},
		{"olymp-one-site", "olympiad/b.slip-one-site", secondsFor(max(r.toA, r.toB))},
		{"olymp-one-site", "olympiad/b.slip-one-site", secondsFor(min(r.toA, r.toB))},
		{"olymp-start", "olympiad/b.slip-start", secondsFor(min(r.across, r.toA) + r.toB)},
		{"olymp-via-start", "olympiad/b.slip-via-start", secondsFor(min(r.toA, r.toB) + r.toA + r.toB)},
	}
	return checkInteger(given, r.seconds(), slips, func(value int64) task.Verdict {
		if value < defuseSeconds || (value-defuseSeconds)%edgeSeconds != 0 {
			return verdict(task.Wrong, "olympiad/b.wrong-form", nil)
		}
		return verdict(task.Wrong, "olympiad/b.wrong", task.Args{"TooLong": value > int64(r.seconds())})
	})
}

func (r bombResult) facts() task.Args {
	near, far := r.a, r.b
	if r.toB < r.toA {
		near, far = far, near
	}
	return task.Args{
		"A": r.a, "B": r.b, "C": r.start, "ToA": r.toA, "ToB": r.toB, "Across": r.across,
		"RouteA": r.route(r.start, r.a), "RouteB": r.route(r.start, r.b), "RouteAcross": r.route(near, far),
		"Near": near, "Far": far, "ToNear": min(r.toA, r.toB), "Tie": r.toA == r.toB,
		"Lucky": secondsFor(min(r.toA, r.toB)), "Seconds": r.seconds(), "OtherWay": secondsFor(max(r.toA, r.toB) + r.across),
	}
}

func (r bombResult) hints() []task.Hint {
	facts := r.facts()
	return []task.Hint{
		hint("olympiad/b.hint-idea", nil),
		question("olympiad/b.hint-near", "olympiad/b.hint-near-why", facts, int64(min(r.toA, r.toB))),
		question("olympiad/b.hint-across", "olympiad/b.hint-across-why", facts, int64(r.across)),
		hint("olympiad/b.hint-algorithm", nil),
		hint("olympiad/b.hint-answer", facts),
	}
}

func (r bombResult) explain() []task.Step {
	facts := r.facts()
	return []task.Step{
		step("olympiad/b.step-plan", facts),
		step("olympiad/b.step-first", facts),
		step("olympiad/b.step-second", facts),
		step("olympiad/b.step-total", facts),
	}
}

func bombCourse() []testMaker {
	trap := func(points, edges int, sprung func(bombResult) bool) testMaker {
		return sift(readBomb, bombTest(points, edges), sprung)
	}
	return []testMaker{
		bombTest(4, 3),
		trap(6, 6, func(r bombResult) bool { return r.toB < r.toA }),
		trap(6, 5, func(r bombResult) bool { return r.across == r.toA+r.toB && r.across > 2 }),
		trap(6, 6, func(r bombResult) bool { return r.across < r.toA+r.toB && r.across > max(r.toA-r.toB, r.toB-r.toA) }),
		trap(7, 6, func(r bombResult) bool { return r.toA == r.toB+r.across && r.across > 1 }),
		trap(mostPoints, mostPoints-1, func(r bombResult) bool { return r.across > mostPoints/3 }),
		bombTest(mostPoints, mostPoints*(mostPoints-1)/2),
	}
}

// bombTest makes a long, thin tree and adds edges to it at random.
func bombTest(points, edges int) testMaker {
	return func(random *rand.Rand) string {
		var tree, others [][2]int
		for to := 1; to < points; to++ {
			parent := between(random, max(to-2, 0), to-1)
			for from := range to {
				if from == parent {
					tree = append(tree, [2]int{from, to})
				} else {
					others = append(others, [2]int{from, to})
				}
			}
		}
		random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
		all := slices.Concat(tree, others)[:edges]
		names, chosen := random.Perm(points), random.Perm(points)
		var text strings.Builder
		text.WriteString(line(points, edges))
		for _, i := range random.Perm(edges) {
			text.WriteString(line(names[all[i][0]]+1, names[all[i][1]]+1))
		}
		return text.String() + line(chosen[0]+1, chosen[1]+1, chosen[2]+1)
	}
}
