package turtle

import (
	"context"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

func answerOf(mistaken exam.Problem) string {
	if solved, err := mistaken.Solve(context.Background()); err == nil {
		return solved.Answer()
	}
	return ""
}

// slip solves the problem as changed by a mistake.
func (w *worked) slip(name string, change func(*problem)) exam.Slip {
	return exam.Slip{
		Mistake: "6-" + name,
		Why:     task.Say("exam/6-teach.slip-"+name, w.facts()),
		Answer: func() string {
			mistaken := w.problem
			change(&mistaken)
			return answerOf(mistaken)
		},
	}
}

// swapping makes each of two commands do the other's work while the tail is up.
func swapping(a, b verb) func(*problem) {
	return func(p *problem) {
		tailUp := p.start.tailUp
		p.program = rewritten(p.program, func(c command) command {
			tailUp = c.Verb == lift || tailUp && c.Verb != lower
			if tailUp && (c.Verb == a || c.Verb == b) {
				c.Verb = a + b - c.Verb
			}
			return c
		})
	}
}

func (w *worked) Slips() []exam.Slip {
	var slips []exam.Slip
	add := func(fits bool, name string, change func(*problem)) {
		if fits {
			slips = append(slips, w.slip(name, change))
		}
	}
	isInside := w.measure == pointsInside
	add(isInside && w.border == withEdge, "border", func(p *problem) { p.border = withoutEdge })
	add(isInside && w.border != withEdge, "border", func(p *problem) { p.border = withEdge })
	add(isInside, "measure", func(p *problem) { p.measure = area })
	add(w.measure == area, "measure", func(p *problem) { p.measure, p.border = pointsInside, withEdge })
	add(w.measure == area, "measure", func(p *problem) { p.measure, p.border = pointsInside, withoutEdge })
	add(w.measure == area, "measure", func(p *problem) { p.measure = perimeter })
	add(w.measure == perimeter, "measure", func(p *problem) { p.measure = area })
	add(w.signs != anySigns, "positive", func(p *problem) { p.signs = anySigns })
	add(w.region == union, "region", func(p *problem) { p.region = intersection })
	add(w.region == intersection, "region", func(p *problem) { p.region = union })
	if w.region == union {
		slips = append(slips, exam.Slip{Mistake: "6-overlap", Why: task.Say("exam/6-teach.slip-overlap", nil), Answer: w.sumOfFigures})
	}
	add(len(w.figures) > 1, "way", swapping(right, left))
	add(len(w.figures) > 1, "way", func(p *problem) {
		p.program = rewritten(p.program, func(c command) command {
			if c.Verb == back {
				c.Verb = forward
			}
			return c
		})
	})
	add(len(w.figures) > 1, "way", swapping(forward, back))
	return slips
}

// sumOfFigures measures each figure by itself.
func (w *worked) sumOfFigures() string {
	sum := int64(0)
	for _, f := range w.figures {
		alone := w.problem
		alone.region, alone.start, alone.program = enclosed, f.before, w.program[f.first:f.end]
		solved, err := alone.solve(context.Background())
		if err != nil {
			return ""
		}
		sum += solved.answer
	}
	return strconv.FormatInt(sum, 10)
}
