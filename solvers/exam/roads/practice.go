package roads

import (
	"context"
	"math/rand/v2"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Generate asks for one road among six towns at level 1, and for two roads or two numbers
// among seven at level 2. Level 3 has eight, with a shortest path or a clue that is needed.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	isSecondFamily := dice.IntN(2) == 0
	for ctx.Err() == nil {
		p := draft(dice, order.Level, isSecondFamily)
		if p.checkGraph() != nil || !p.isInstructive(ctx) {
			continue
		}
		drawn := p.lines()
		statement := task.Say("exam/1-read.practice", task.Args{
			"Starred": !p.hasLengths(), "Drawn": drawn, "Clues": p.Restate()[len(drawn):], "Asks": p.Asks(),
		})
		return task.Exercise{Statement: statement, Figure: p.picture()}, nil
	}
	return task.Exercise{}, ctx.Err()
}

// isInstructive wants one answer, a town to start from, a clue that matters, and a shortest path that is not the obvious one.
func (p problem) isInstructive(ctx context.Context) bool {
	solved, err := p.Solve(ctx)
	w, ok := solved.(worked)
	if err != nil || !ok || len(w.found) < 2 || len(w.all) > 2 {
		return false
	}
	if p.Measure.Kind == shortest {
		fewest, _ := p.graph.shortest(p.ends(p.Measure.Roads[0]))
		return len(w.route(p.Measure, w.rows).Roads) >= len(fewest)
	}
	return p.clues == nil || p.answerUnder(w.all[0]) != p.answerUnder(w.all[len(w.all)-1])
}

func draft(dice *rand.Rand, level int, isSecondFamily bool) problem {
	p := problem{atlas: draftAtlas(dice, 5+level, level == 2 && isSecondFamily)}
	roads, towns := strings.Fields(fold(strings.Join(p.roadNames(), " "))), dice.Perm(len(p.letters))
	dice.Shuffle(len(roads), func(i, j int) { roads[i], roads[j] = roads[j], roads[i] })
	pair := []string{fold(p.letters[min(towns[0], towns[1])]), fold(p.letters[max(towns[0], towns[1])])}
	switch {
	case level == 1:
		p.Measure = measure{total, roads[:1]}
	case level == 2 && isSecondFamily:
		p.Towns, p.order = pair, ascending
	case level == 2:
		p.Measure = measure{total, roads[:2]}
	case isSecondFamily:
		p.Measure = measure{shortest, []string{pair[0] + pair[1]}}
	default:
		p.Measure = measure{total, roads[:2]}
		p.clues = []clue{{Left: measure{total, roads[2:3]}, Relation: exam.Pick(dice, expr.Lt, expr.Gt), Right: measure{total, roads[3:4]}}}
	}
	return p
}

// draftAtlas makes a ring of towns with a few roads across it.
func draftAtlas(dice *rand.Rand, towns int, isStarred bool) *atlas {
	a := &atlas{letters: strings.Split(exam.Pick(dice, "АБВГДЕЖК", "ABCDEFGH"), "")[:towns]}
	ring, rows, lengths := dice.Perm(towns), dice.Perm(towns), dice.Perm(45)
	for i, town := range ring {
		a.graph.join(town, ring[(i+1)%towns], 1)
	}
	for roads := towns + exam.Between(dice, 2, towns/2); len(a.graph.roads()) < roads; {
		ends := dice.Perm(towns)
		a.graph.join(ends[0], ends[1], 1)
	}
	for i, r := range a.graph.roads() {
		length := int64(lengths[i] + 3)
		if isStarred {
			length = starred
		}
		a.table.join(rows[r[0]], rows[r[1]], length)
	}
	return a
}
