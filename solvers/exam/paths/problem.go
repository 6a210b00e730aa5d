package paths

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// aim is what is asked. The lesson texts pick by its number.
type aim int

const (
	shortest aim = iota + 1
	longest
	fewestEdges
	mostEdges
	howMany
)

func (a aim) isLength() bool { return a == shortest || a == longest }
func (a aim) isLeast() bool  { return a == shortest || a == fewestEdges }

// relations are in the order in which the lesson texts pick their words.
var relations = []*expr.Op{expr.Lt, expr.Le, expr.Eq, expr.Ne, expr.Ge, expr.Gt}

type problem struct {
	graph
	ends
	aim            aim
	whole          bool
	through, avoid []int64
	caps           []weightCap
}

func (p problem) args() task.Args {
	return task.Args{
		"From": p.from, "To": p.to, "Aim": int(p.aim), "Whole": p.whole, "Length": p.aim.isLength(), "Least": p.aim.isLeast(),
		"Count": p.aim == howMany, "Through": p.through, "Avoid": p.avoid, "Capped": len(p.caps) > 0,
	}
}

func (p problem) Restate() []task.Note {
	notes := []task.Note{task.Say("exam/23-graph-read.graph", nil)}
	if len(p.through)+len(p.avoid) > 0 {
		notes = append(notes, task.Say("exam/23-graph-read.vertices", p.args()))
	}
	for _, c := range p.caps {
		notes = append(notes, task.Say("exam/23-graph-read.cap", task.Args{
			"Relation": slices.Index(relations, c.Relation), "Bound": strings.Replace(decimal(c.Bound), ".", ",", 1),
		}))
	}
	return notes
}

func (p problem) Asks() task.Note { return task.Say("exam/23-graph-read.asks", p.args()) }

func (p problem) Fingerprint() string {
	var caps []string
	for _, c := range p.caps {
		caps = append(caps, c.Relation.Name+c.Bound.String())
	}
	return exam.Digest(p.text(), p.through, p.avoid, caps, p.ends)
}

func (p problem) Load(in task.Input) (exam.Problem, error) {
	if len(in.Files) == 0 {
		return nil, exam.BadTable("exam/23-graph-read.no-file", nil)
	}
	g, source, err := exam.FindData(number, in, searchFile)
	if err != nil {
		return nil, err
	}
	if _, ok := g.ordered(); !ok {
		return nil, exam.BadTable("exam/23-graph-read.cycle", nil)
	}
	vertices := g.vertices()
	for _, vertex := range slices.Concat([]int64{p.from, p.to}, p.through) {
		if !slices.Contains(vertices, vertex) {
			return nil, exam.BadTable("exam/23-graph-read.no-vertex", task.Args{"Vertex": vertex})
		}
	}
	p.graph = g
	summary := task.Say("exam/23-graph-read.data", task.Args{"Edges": len(g.edges), "Vertices": len(vertices), "First": g.edges[0].String()})
	return exam.Remarked(p, append(source.Remarks(in), summary)), nil
}

// allowed keeps the edges that the rules leave. In an order in which all edges lead
// forward, a path meets a required vertex unless one of its edges steps over it.
func (p problem) allowed(order []int64) []edge {
	place := map[int64]int{}
	for i, vertex := range order {
		place[vertex] = i + 1
	}
	isOffRoute := func(vertex int64) bool { return place[vertex] < place[p.from] || place[vertex] > place[p.to] }
	if slices.ContainsFunc(p.through, isOffRoute) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.edges), func(e edge) bool {
		skips := func(vertex int64) bool { return place[e.from] < place[vertex] && place[vertex] < place[e.to] }
		breaks := func(c weightCap) bool {
			return !c.Relation.Apply(expr.Int(int64(e.weight.Cmp(c.Bound))), expr.Int(0)).IsTrue()
		}
		return slices.Contains(p.avoid, e.to) || slices.ContainsFunc(p.through, skips) || slices.ContainsFunc(p.caps, breaks)
	})
}

// label is a vertex's value: the best path's length, or the number of paths.
type label struct {
	value *big.Rat
	// entering has the edges from labelled vertices, and best is the one that gave the value.
	entering []edge
	best     edge
}

func (a aim) start() *big.Rat {
	if a == howMany {
		return big.NewRat(1, 1)
	}
	return new(big.Rat)
}

// cost is what an edge adds to a label.
func (a aim) cost(e edge) *big.Rat {
	switch {
	case a.isLength():
		return e.weight
	case a == howMany:
		return new(big.Rat)
	}
	return big.NewRat(1, 1)
}

// labels takes the vertices in an order, and passes each one's value along its edges.
func (p problem) labels(order []int64, edges []edge) map[int64]label {
	labels, out := map[int64]label{p.from: {value: p.aim.start()}}, leaving(edges)
	for _, vertex := range order {
		for _, e := range out[vertex] {
			if labels[vertex].value == nil {
				break
			}
			value, next := new(big.Rat).Add(labels[vertex].value, p.aim.cost(e)), labels[e.to]
			switch {
			case next.value != nil && p.aim == howMany:
				next.value = value.Add(value, next.value)
			case next.value == nil, p.aim.isLeast() == (value.Cmp(next.value) < 0):
				next.value, next.best = value, e
			}
			next.entering = append(next.entering, e)
			labels[e.to] = next
		}
	}
	return labels
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) { return p.solve(ctx) }

func (p problem) solve(ctx context.Context) (worked, error) {
	order, ok := p.ordered()
	if !ok {
		return worked{}, task.Refuse("exam/23-graph-read.cycle", nil)
	}
	w := worked{problem: p, order: order, labelled: p.labels(order, p.allowed(order))}
	switch value := w.labelled[p.to].value; {
	case value == nil:
		return w, task.Refuse("exam/23-graph-read.no-path", p.args())
	case !p.whole && !value.IsInt():
		return w, &task.Refusal{Reason: task.Say("exam/23-graph-read.fraction", nil), Missing: task.MissingEnd, Offers: []task.Offer{
			{Label: task.Say("exam/23-graph-read.offer-whole", nil), Text: task.Say("exam/23-graph-read.whole", nil)},
		}}
	}
	return w, ctx.Err()
}

// wholePart is empty for no value.
func wholePart(value *big.Rat) string {
	if value == nil {
		return ""
	}
	return new(big.Int).Quo(value.Num(), value.Denom()).String()
}
