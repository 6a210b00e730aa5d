package clusters

import (
	"context"
	"math"
	"math/rand/v2"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Generate asks for the mean of the centres at level 1, on small files. Level 2 has anomalies,
// and a question for each file. Level 3 has the exam's sizes, and questions about single clusters.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice, level := exam.Dice(order), order.Level
	for ctx.Err() == nil {
		p := draft(dice, level)
		if _, err := p.Solve(ctx); err != nil {
			continue
		}
		var exercise task.Exercise
		for i, each := range p.parts {
			exercise.Files = append(exercise.Files, task.File{Name: []string{"27_A.txt", "27_B.txt"}[i], Data: textOf(each.data.points)})
			p.parts[i].data = cloud{}
		}
		exercise.Statement = task.Say("exam/27-read.practice", task.Args{"Lines": p.Restate(), "Asks": p.Asks()})
		return exercise, nil
	}
	return task.Exercise{}, ctx.Err()
}

func pair(names [2]string, first, second quantity) []item {
	items := []item{{Name: names[0], Is: first}, {Name: names[1], Is: second}}
	for i, it := range items {
		items[i].Whole, items[i].Scale, items[i].Absolute = true, 10_000, it.Is.Of == abscissa || it.Is.Of == ordinate
		if it.Is.isCount() {
			items[i].Scale = 1
		}
	}
	return items
}

func coordinates(over aggregate) []item {
	return pair([2]string{"Px", "Py"}, quantity{Of: abscissa, Over: over}, quantity{Of: ordinate, Over: over})
}

func draft(dice *rand.Rand, level int) problem {
	a, b := part{clusters: 2, items: coordinates(mean)}, part{clusters: 3, items: coordinates(mean)}
	names := [2]string{"Q1", "Q2"}
	if level > 1 {
		b.hasAnomalies, b.anomalies = true, exam.Between(dice, 2, 4)
		a.items = coordinates(exam.Pick(dice, sum, least, greatest))
		of := exam.Pick(dice, between, remoteness)
		b.items = pair(names, quantity{Of: of, Over: least}, quantity{Of: of, Over: greatest})
	}
	if level > 2 {
		a.items, b.clusters = coordinates(exam.Pick(dice, ofSmallest, ofLargest)), exam.Between(dice, 3, 5)
		b.items = exam.Pick(dice,
			pair(names, quantity{Of: between, Over: ofExtremes}, quantity{Of: radius, Over: greatest}),
			pair(names, quantity{Of: spread, Over: ofSmallest}, quantity{Of: within, Over: ofLargest, Reach: exam.Pick(dice, 0.5, 0.8, 1.2)}))
	}
	a.data.points = sky(dice, a, []int{20, 60, 300}[level-1])
	b.data.points = sky(dice, b, []int{40, 250, 1500}[level-1])
	return problem{rules{centre: medoid, metric: euclid}, []part{a, b}}
}

// sky scatters about so many points round each of a part's clusters. Each cluster and anomaly has a cell of a grid to itself.
func sky(dice *rand.Rand, p part, perCluster int) []point {
	const side, cell, width = 4, 7.0, 1.8
	var points []point
	for i, place := range dice.Perm(side * side)[:p.clusters+p.anomalies] {
		middle := point{X: cell*float64(place%side-1) + dice.Float64(), Y: cell*float64(place/side-1) + dice.Float64()}
		count := 1
		if i < p.clusters {
			count = exam.Between(dice, perCluster*3/4, perCluster*5/4)
		}
		for range count {
			sin, cos := math.Sincos(2 * math.Pi * dice.Float64())
			far := width * math.Pow(dice.Float64(), 0.7)
			points = append(points, point{X: math.Round((middle.X+far*cos)*1e7) / 1e7, Y: math.Round((middle.Y+far*sin)*1e7) / 1e7})
		}
	}
	dice.Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	return points
}
