package programs

import (
	"context"
	"math/big"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// slipStates bounds the tasks that are solved again to explain a wrong answer.
const slipStates = 20_000

func (w worked) Slips() (slips []exam.Slip) {
	add := func(mistake string, why task.Note, change func(*problem)) {
		slips = append(slips, exam.Slip{Mistake: mistake, Why: why, Answer: func() string {
			mistaken := w.problem
			change(&mistaken)
			if direction, _ := mistaken.horizon(); direction == 0 || w.tried > slipStates {
				return ""
			}
			total, err := mistaken.walker().count(context.Background(), nil)
			if err != nil {
				return ""
			}
			return w.written(total)
		}})
	}
	for _, lost := range eachAndAll(w.avoid) {
		add("23-avoid", task.Say("exam/23-teach.slip-avoid", task.Args{"Numbers": lost}), func(p *problem) { p.avoid = except(p.avoid, lost) })
	}
	for _, lost := range eachAndAll(w.through) {
		why := task.Say("exam/23-teach.slip-through", task.Args{"Numbers": lost})
		add("23-through", why, func(p *problem) { p.through = except(p.through, lost) })
	}
	for i, l := range w.limits {
		why := task.Say("exam/23-teach.slip-limit", task.Args{"Rule": l.note()})
		add("exam-condition", why, func(p *problem) { p.limits = slices.Concat(p.limits[:i], p.limits[i+1:]) })
	}
	if len(w.routes) > 0 {
		slips = append(slips, w.slipsInFormula()...)
	}
	add("23-division", task.Say("exam/23-teach.slip-division", nil), func(p *problem) {
		p.commands = slices.Clone(p.commands)
		for i, c := range p.commands {
			if len(c) == 1 && c[0].Op == expr.Quot {
				p.commands[i] = command{{c[0].operation, expr.Divisible.Of(onScreen, c[0].By)}}
			}
		}
	})
	for i, c := range w.commands {
		add("23-command", task.Say("exam/23-teach.slip-command", task.Args{"Command": c.note()}), func(p *problem) {
			p.commands = slices.Clone(p.commands)
			p.commands[i] = command{{c[0].operation, expr.Const(expr.Bool(false))}}
		})
	}
	return slips
}

// eachAndAll gives each of the first few numbers alone, and then all together.
func eachAndAll(numbers []int64) [][]int64 {
	lists := slices.Collect(slices.Chunk(numbers[:min(len(numbers), maxLimits)], 1))
	if len(numbers) > 1 {
		lists = append(lists, numbers)
	}
	return lists
}

func except(numbers, lost []int64) []int64 {
	return slices.DeleteFunc(slices.Clone(numbers), func(n int64) bool { return slices.Contains(lost, n) })
}

// slipsInFormula adds the legs up, or gets the programs through both numbers of a pair wrong.
func (w worked) slipsInFormula() (slips []exam.Slip) {
	add := func(mistake, key string, count *big.Int) {
		slips = append(slips, exam.Slip{Mistake: mistake, Why: w.say(key), Answer: func() string { return w.written(count) }})
	}
	sum, both := new(big.Int), big.NewInt(1)
	for _, l := range w.routes[len(w.routes)-1].legs {
		sum.Add(sum, w.leg(l).total)
		both.Mul(both, w.leg(l).total)
	}
	if len(w.routes) == 1 {
		add("23-sum", "exam/23-teach.slip-sum", sum)
		return slips
	}
	for _, times := range []int64{1, 2, -1} {
		wrong := new(big.Int).Mul(both, big.NewInt(times))
		add("23-both", "exam/23-teach.slip-both", wrong.Add(wrong, w.total))
	}
	return slips
}

func (w worked) Checkpoints() (notes []task.Note) {
	if small, ok := w.small(); ok {
		notes = append(notes, task.Say("exam/23-teach.small", small))
	}
	for _, l := range w.legs {
		if l.total.Cmp(w.total) != 0 {
			notes = append(notes, task.Say("exam/23-teach.checkpoint", task.Args{"From": l.from, "To": l.to, "Count": short(l.total)}))
		}
	}
	return append(notes, w.say("exam/23-teach.idea"))
}

func (w worked) Sample() *task.Sample {
	if small, ok := w.small(); ok {
		return &task.Sample{Note: task.Say("exam/23-teach.sample", small)}
	}
	return nil
}
