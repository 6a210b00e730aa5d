package paths

import (
	"context"
	"math/big"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Generate gives a graph to be worked by hand at level 1, and the shortest or longest path in
// a file like the exam's at level 2. Level 3 adds a rule, and may count the paths.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		p := draft(dice, order.Level)
		w, err := p.solve(ctx)
		if err != nil || !w.isInstructive() {
			continue
		}
		name := exam.FileName(dice, "graph", "txt")
		return task.Exercise{
			Statement: task.Say("exam/23-graph-read.practice", task.Args{"Lines": p.Restate(), "Asks": p.Asks(), "Name": name}),
			Files:     []task.File{{Name: name, Data: []byte(p.text())}},
			Figure:    w.picture(nil),
		}, nil
	}
	return task.Exercise{}, ctx.Err()
}

// isInstructive wants the greedy path to be wrong, and each rule to matter.
func (w worked) isInstructive() bool {
	free := problem{graph: w.graph, ends: w.ends, aim: w.aim}
	if len(w.Restate()) > 1 {
		return wholePart(free.labels(w.order, w.edges)[w.to].value) != w.Answer()
	}
	return wholePart(w.greedy()) != w.Answer() && len(w.path()) > 3
}

func draft(dice *rand.Rand, level int) problem {
	vertices, edges, highest, heaviest, reach := exam.Between(dice, 50, 70), exam.Between(dice, 170, 200), 1000, 9999, 12
	if level == 1 {
		vertices, edges, highest, heaviest, reach = 6, 9, 20, 99, 3
	}
	names := dice.Perm(highest)[:vertices]
	name := func(place int) int64 { return int64(names[place] + 1) }
	p := problem{ends: ends{name(0), name(vertices - 1)}, aim: shortest}
	join := func(from, to int) {
		if !slices.ContainsFunc(p.edges, func(e edge) bool { return e.from == name(from) && e.to == name(to) }) {
			p.edges = append(p.edges, edge{name(from), name(to), big.NewRat(int64(exam.Between(dice, 11, heaviest)), 10)})
		}
	}
	for to := 1; to < vertices; to++ {
		join(exam.Between(dice, max(to-reach, 0), to-1), to)
	}
	for len(p.edges) < edges {
		from := dice.IntN(vertices - 1)
		join(from, exam.Between(dice, from+1, min(from+reach, vertices-1)))
	}
	dice.Shuffle(edges, func(i, j int) { p.edges[i], p.edges[j] = p.edges[j], p.edges[i] })
	if level > 1 {
		p.aim = exam.Pick(dice, shortest, shortest, longest)
	}
	if level == task.MaxLevel {
		p.aim = exam.Pick(dice, shortest, longest, howMany)
		switch middle := []int64{name(exam.Between(dice, vertices/4, 3*vertices/4))}; dice.IntN(4) {
		case 0:
			p.caps = []weightCap{{expr.Le, big.NewRat(int64(50*exam.Between(dice, 12, 18)), 1)}}
		case 1:
			p.through = middle
		default:
			p.avoid = middle
		}
	}
	p.whole = p.aim.isLength()
	return p
}
