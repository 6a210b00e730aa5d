package turtle

import (
	"context"
	"math/rand/v2"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Generate makes a task on one figure at level 1, on two rectangles at level 2,
// and on a rectangle with a slanted figure at level 3.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		p := draft(dice, order)
		if w, err := p.solve(ctx); err == nil && w.answer >= 6 && w.overlapsInPart() {
			return task.Exercise{Statement: task.Say("exam/6-read.practice", task.Args{"Lines": p.Restate(), "Asks": p.Asks()})}, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

func rectangle(rounds, first, second int64) command {
	return command{Verb: repeat, By: rounds, Body: []command{
		{Verb: forward, By: first}, {Verb: right, By: 90}, {Verb: forward, By: second}, {Verb: right, By: 90},
	}}
}

func polygon(rounds, side, turn int64) command {
	return command{Verb: repeat, By: rounds, Body: []command{{Verb: forward, By: side}, {Verb: right, By: turn}}}
}

// twoFigures goes ahead and aside between the figures.
func twoFigures(first command, ahead, aside int64, second command) []command {
	step := func(by int64) command {
		if by < 0 {
			return command{Verb: back, By: -by}
		}
		return command{Verb: forward, By: by}
	}
	return []command{
		first, {Verb: lift}, step(ahead), {Verb: right, By: 90}, step(aside), {Verb: left, By: 90}, {Verb: lower}, second,
	}
}

func draft(dice *rand.Rand, order task.Order) problem {
	roll := func(low, high int) int64 { return int64(exam.Between(dice, low, high)) }
	size := 14
	if order.Unusual {
		size = 31
	}
	p := problem{start: pose{heading: 90}, measure: pointsInside, region: intersection, border: exam.Pick(dice, withEdge, withoutLines)}
	step := func() int64 { return roll(2, size) * exam.Pick[int64](dice, 1, 1, -1) }
	switch order.Level {
	case 1:
		p.region, p.program = enclosed, []command{rectangle(roll(2, 9), roll(4, size), roll(4, size))}
		if dice.IntN(2) == 0 {
			p.program = []command{{Verb: right, By: 90 * roll(1, 3)}, polygon(roll(3, 19), roll(5, size/2+3), 120)}
		}
	case task.ExamLevel:
		first := rectangle(roll(2, 9), roll(8, 2*size), roll(8, 2*size))
		p.program = twoFigures(first, step(), step(), rectangle(roll(2, 9), roll(8, 3*size), roll(8, 3*size)))
		p.measure, p.region = exam.Pick(dice, pointsInside, pointsInside, area, perimeter), exam.Pick(dice, intersection, union)
		if p.measure != pointsInside {
			p.border = 0
		} else if p.region == union {
			p.border = withEdge
		}
	default:
		slanted := polygon(roll(6, 15), roll(6, size), exam.Pick[int64](dice, 60, 120))
		p.program = twoFigures(rectangle(roll(2, 9), roll(8, size+6), roll(8, size+6)), step(), step(), slanted)
	}
	return p
}

// overlapsInPart wants figures that share an area, and of which none holds another.
func (w *worked) overlapsInPart() bool {
	if len(w.outlines) < 2 {
		return true
	}
	common, err := combine(w.outlines, intersection.keeps)
	return err == nil && common.area() >= 4 && common.area() < min(w.outlines[0].area(), w.outlines[1].area())-1
}
