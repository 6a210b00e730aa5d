package paths

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	// A graph of so many vertices is drawn and labelled in full. A larger one is first shown on the small example.
	drawnVertices = 9
	// shownTerms bounds the edges that one line of an explanation lists.
	shownTerms = 12
	// pythonDepth is the longest path that Python's recursion is sure to follow.
	pythonDepth = 300
	copyName    = "graph.txt"
)

type worked struct {
	problem
	order    []int64
	labelled map[int64]label
}

func (w worked) Answer() string { return wholePart(w.labelled[w.to].value) }
func (worked) Form() task.Note  { return task.Say("exam/check.one-number", nil) }

// smallExample has numbers out of order, and a lightest first edge that leads the wrong way.
const smallExample = "7 2 1.5\n7 9 3.2\n2 4 6.1\n9 4 1.4\n9 2 0.7\n4 5 2.3\n9 5 5.5\n"

// small asks the same of the small example, with no further rules.
func (w worked) small() worked {
	g, _ := graphOf(strings.Lines(smallExample)) // a test reads and solves it
	small, _ := problem{graph: g, ends: ends{7, 5}, aim: w.aim, whole: w.aim.isLength()}.solve(context.Background())
	return small
}

func (w worked) Slips() (slips []exam.Slip) {
	add := func(mistake, key string, value func() *big.Rat) {
		slips = append(slips, exam.Slip{Mistake: mistake, Why: task.Say(key, nil), Answer: func() string { return wholePart(value()) }})
	}
	changed := func(change func(*problem)) func() *big.Rat {
		mistaken := w.problem
		change(&mistaken)
		return func() *big.Rat { return mistaken.labels(w.order, mistaken.allowed(w.order))[w.to].value }
	}
	add("23-graph-rounding", "exam/23-graph-teach.slip-rounding", func() *big.Rat {
		return new(big.Rat).Add(w.labelled[w.to].value, big.NewRat(1, 2))
	})
	add("exam-condition", "exam/23-graph-teach.slip-through", changed(func(p *problem) { p.through = nil }))
	add("exam-condition", "exam/23-graph-teach.slip-avoid", changed(func(p *problem) { p.avoid = nil }))
	add("exam-condition", "exam/23-graph-teach.slip-cap", changed(func(p *problem) { p.caps = nil }))
	opposite := [...]aim{shortest: longest, longest: shortest, fewestEdges: mostEdges, mostEdges: fewestEdges, howMany: howMany}
	add("exam-extreme", "exam/check.extreme", changed(func(p *problem) { p.aim = opposite[p.aim] }))
	add("23-graph-order", "exam/23-graph-teach.slip-order", func() *big.Rat { return w.labels(w.vertices(), w.allowed(w.order))[w.to].value })
	if w.aim.isLength() {
		add("23-graph-greedy", "exam/23-graph-teach.slip-greedy", w.greedy)
		add("23-graph-rounding", "exam/23-graph-teach.slip-whole-weights", changed(func(p *problem) {
			p.edges = slices.Clone(p.edges)
			for i, e := range p.edges {
				p.edges[i].weight, _ = new(big.Rat).SetString(wholePart(e.weight))
			}
		}))
	}
	if w.aim.isLeast() && len(w.through) == 0 {
		add("23-graph-both-ways", "exam/23-graph-teach.slip-both-ways", w.bothWays)
	}
	return slips
}

// greedy takes the best edge at each step. It gives nil at a dead end.
func (w worked) greedy() *big.Rat {
	sum, out := new(big.Rat), leaving(w.allowed(w.order))
	byWeight := func(a, b edge) int { return a.weight.Cmp(b.weight) }
	for at := w.from; at != w.to; {
		if len(out[at]) == 0 {
			return nil
		}
		e := slices.MaxFunc(out[at], byWeight)
		if w.aim == shortest {
			e = slices.MinFunc(out[at], byWeight)
		}
		at = e.to
		sum.Add(sum, e.weight)
	}
	return sum
}

// bothWays finds the least value where an edge may be walked backwards. It gives up on a large graph.
func (w worked) bothWays() *big.Rat {
	const mostSteps = 100_000
	edges := w.allowed(w.order)
	for _, e := range edges {
		edges = append(edges, edge{e.to, e.from, e.weight})
	}
	values, out, steps := map[int64]*big.Rat{w.from: new(big.Rat)}, leaving(edges), 0
	for queue := []int64{w.from}; len(queue) > 0; queue = queue[1:] {
		for _, e := range out[queue[0]] {
			if steps++; steps > mostSteps {
				return nil
			}
			value := new(big.Rat).Add(values[e.from], w.aim.cost(e))
			if !slices.Contains(w.avoid, e.to) && (values[e.to] == nil || value.Cmp(values[e.to]) < 0) {
				values[e.to], queue = value, append(queue, e.to)
			}
		}
	}
	return values[w.to]
}

func (w worked) say(key string, more task.Args) task.Note {
	return task.Say(key, exam.With(w.args(), more))
}

// reached lists the labelled vertices between the start and the finish, in the order of labelling.
func (w worked) reached() []int64 {
	return slices.DeleteFunc(slices.Clone(w.order[:slices.Index(w.order, w.to)]), func(vertex int64) bool {
		return vertex == w.from || w.labelled[vertex].value == nil
	})
}

// line shows how a vertex gets its label.
func (w worked) line(vertex int64) task.Note {
	l := w.labelled[vertex]
	var terms []task.Note
	for _, e := range l.entering[:min(len(l.entering), shownTerms)] {
		before, cost := w.labelled[e.from].value, w.aim.cost(e)
		terms = append(terms, w.say("exam/23-graph-teach.term", task.Args{
			"Source": e.from, "Before": decimal(before), "Cost": decimal(cost), "Sum": decimal(new(big.Rat).Add(before, cost)),
		}))
	}
	return w.say("exam/23-graph-teach.line", task.Args{"Vertex": vertex, "Terms": terms, "Cut": len(terms) < len(l.entering),
		"Value": decimal(l.value)})
}

// path is a best one, or nil where paths are counted.
func (w worked) path() []int64 {
	if w.aim == howMany {
		return nil
	}
	path := []int64{w.to}
	for at := w.to; at != w.from; path = append(path, at) {
		at = w.labelled[at].best.from
	}
	slices.Reverse(path)
	return path
}

// picture has the labels of some vertices, and the best path once the finish is among them.
func (w worked) picture(known []int64) task.Figure {
	if len(w.order) > drawnVertices {
		return nil
	}
	g := task.Graph{Directed: true}
	for _, vertex := range w.order {
		cell := task.Cell{Text: strconv.FormatInt(vertex, 10)}
		if vertex == w.from || slices.Contains(known, vertex) {
			cell.Mark, cell.Tone = decimal(w.labelled[vertex].value), task.Win
		}
		g.Vertices = append(g.Vertices, cell)
	}
	path := w.path()
	for _, e := range w.edges {
		drawn := task.Edge{From: slices.Index(w.order, e.from), To: slices.Index(w.order, e.to)}
		if w.aim.isLength() {
			drawn.Label = decimal(e.weight)
		}
		drawn.Focus = slices.Contains(known, w.to) && slices.Contains(path, e.to) && e.to != w.from && w.labelled[e.to].best.from == e.from
		g.Edges = append(g.Edges, drawn)
	}
	return g
}

// labelling goes through the first vertices, a few to a step.
func (w worked) labelling(key string, vertices []int64) (steps []task.Step) {
	const inStep = 4
	for from := 0; from < len(vertices); from += inStep {
		known := vertices[:min(from+inStep, len(vertices))]
		var lines []task.Note
		for _, vertex := range known[from:] {
			lines = append(lines, w.line(vertex))
		}
		steps = append(steps, task.Step{
			Note: w.say(key, task.Args{"Lines": lines, "Opens": from == 0}), Figure: w.picture(known),
			Simpler: w.say("exam/23-graph-teach.simpler", nil),
		})
	}
	return steps
}

func (w worked) Steps() []task.Step {
	steps := []task.Step{{Note: w.say("exam/23-graph-teach.idea", nil), Figure: w.picture(nil),
		Simpler: w.say("exam/23-graph-teach.simpler", nil)}}
	if len(w.order) <= drawnVertices {
		steps = append(steps, w.labelling("exam/23-graph-teach.labels", w.reached())...)
		return append(steps, w.conclusion())
	}
	small := w.small()
	steps = append(steps, small.labelling("exam/23-graph-teach.small", append(small.reached(), small.to))...)
	if program, err := w.Program(); err == nil {
		steps = append(steps, exam.Steps(w.say("exam/23-graph-teach.program-idea", nil), program)...)
	}
	return append(steps, w.conclusion())
}

func (w worked) conclusion() task.Step {
	const shownPath = 40
	path := w.path()
	if len(path) > shownPath {
		path = nil
	}
	return task.Step{Figure: w.picture(append(w.reached(), w.to)), Note: w.say("exam/23-graph-teach.answer", task.Args{
		"Line": w.line(w.to), "Path": path, "Value": decimal(w.labelled[w.to].value), "Answer": w.Answer(),
	})}
}

func (w worked) ProgramSteps() []task.Step {
	program, _ := w.Program() // the method is offered only if there is one
	return append(exam.Steps(w.say("exam/23-graph-teach.program-idea", nil), program), w.conclusion())
}

func (w worked) Hints() []task.Hint {
	small, ends := w.small(), []int64{}
	for _, e := range leaving(w.edges)[w.from] {
		ends = append(ends, e.to)
	}
	reached := small.reached()
	last := reached[len(reached)-1]
	value, _ := strconv.ParseInt(wholePart(small.labelled[last].value), 10, 64)
	return []task.Hint{
		{Note: w.say("exam/23-graph-teach.idea", nil)},
		{
			Note: w.say("exam/23-graph-teach.hint-leaving", nil), Expect: []int64{int64(len(ends))},
			Because: w.say("exam/23-graph-teach.leaving", task.Args{"Ends": ends[:min(len(ends), shownTerms)], "All": len(ends)}),
		},
		{
			Note:   small.say("exam/23-graph-teach.hint-small", task.Args{"Rows": strings.TrimSpace(smallExample), "Vertex": last}),
			Expect: []int64{value}, Because: small.line(last),
		},
		{Note: w.say("exam/23-graph-teach.program-idea", nil)},
		{Note: w.conclusion().Note},
	}
}

// Checkpoints has the label of a vertex half way, which a student's program gives if told to finish there.
func (w worked) Checkpoints() []task.Note {
	notes := []task.Note{task.Say("exam/23-graph-teach.checkpoint-size", task.Args{"Edges": len(w.edges), "Vertices": len(w.order)})}
	plain := w.problem
	plain.through = nil
	labels := plain.labels(w.order, plain.allowed(w.order))
	halfway := slices.DeleteFunc(w.reached(), func(vertex int64) bool { return wholePart(labels[vertex].value) == w.Answer() })
	if len(halfway) == 0 {
		return notes
	}
	vertex := halfway[len(halfway)/2]
	return slices.Insert(notes, 0, w.say("exam/23-graph-teach.checkpoint",
		task.Args{"Vertex": vertex, "Value": decimal(labels[vertex].value)}))
}

func (w worked) Sample() *task.Sample {
	small := w.small()
	if small.Answer() == w.Answer() {
		return nil
	}
	return &task.Sample{
		Note:  small.say("exam/23-graph-teach.sample", task.Args{"Answer": small.Answer(), "HasRules": len(w.Restate()) > 1}),
		Files: []task.File{{Name: "sample.txt", Data: []byte(smallExample)}},
	}
}

// Copies has a clean copy of a file that needs more than split().
func (w worked) Copies() []task.File {
	if w.name != "" {
		return nil
	}
	return []task.File{{Name: copyName, Data: []byte(w.text())}}
}

func (w worked) Program() (task.Note, error) {
	deepest := problem{ends: w.ends, aim: mostEdges}
	for _, l := range deepest.labels(w.order, w.edges) {
		if l.value.Num().Int64() > pythonDepth {
			return task.Note{}, task.Refuse("exam/23-graph-teach.too-deep", nil)
		}
	}
	var tests []string
	if len(w.avoid) > 0 {
		tests = append(tests, "b not in "+strings.ReplaceAll(fmt.Sprint(w.avoid), " ", ", "))
	}
	for _, c := range w.caps {
		tests = append(tests, fmt.Sprintf("w %s Decimal('%s')", strings.Fields("< <= == != >= >")[slices.Index(relations, c.Relation)],
			decimal(c.Bound)))
	}
	// A path meets the required vertices in the graph's own order.
	stops := slices.DeleteFunc(slices.Clone(w.order), func(vertex int64) bool {
		return vertex != w.from && vertex != w.to && !slices.Contains(w.through, vertex)
	})
	var legs []string
	for i := 1; i < len(stops); i++ {
		legs = append(legs, fmt.Sprintf("f(%d, %d)", stops[i-1], stops[i]))
	}
	name := w.name
	if name == "" {
		name = copyName
	}
	return w.say("exam/23-graph-teach.program", task.Args{"File": name, "Tests": tests, "Legs": legs}), nil
}
