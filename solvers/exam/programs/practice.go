package programs

import (
	"context"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Generate makes a task with a required number at level 1, a forbidden one too
// at level 2, and an either-or or a limit on the commands at level 3.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	for dice := exam.Dice(order); ctx.Err() == nil; {
		if p := draft(dice, order); p.isWellPosed(ctx) {
			return task.Exercise{Statement: task.Say("exam/23-read.practice", task.Args{"Lines": append(p.Restate(), p.Asks())})}, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

func draft(dice *rand.Rand, order task.Order) problem {
	roll := func(low, high int) int64 { return int64(exam.Between(dice, low, high)) }
	do := func(op *expr.Op, by int64) command { return command{{operation: operation{Op: op, By: expr.Num(by)}}} }
	low, length, step := roll(1, 5), roll(6, 14)+8*int64(order.Level), roll(1, 2)
	if order.Unusual {
		low, length, step = roll(2, 19), roll(30, 75), roll(1, 3)
	}
	inside := dice.Perm(int(length) - 3)
	mark := func(i int) int64 { return low + 2 + int64(inside[i]) }
	p := problem{start: low, target: low + length, through: []int64{mark(0)}}
	small, large := expr.Add, expr.Mul
	if order.Level > 1 && dice.IntN(2) == 0 {
		p.start, p.target, small, large = p.target, p.start, expr.Sub, expr.Quot
	}
	p.commands = []command{do(small, step), do(large, roll(2, 3))}
	if order.Level > 1 || order.Unusual {
		p.commands, p.avoid = slices.Insert(p.commands, 1, do(small, step+roll(1, 4))), []int64{mark(1)}
	}
	if pair := exam.SortedSet([]int64{mark(0), mark(2)}); order.Level > 2 {
		p.through, p.limits = nil, []limit{exam.Pick(dice,
			limit{Listed: pair, Low: 1, High: unbounded}, limit{Listed: pair, Low: 1, High: 1},
			limit{Run: []string{"A", "A"}}, limit{Run: []string{"B"}, High: roll(2, 4)})}
	}
	p.labels = "ABC"[:len(p.commands)]
	return p
}

// isWellPosed wants an answer of a modest size that every rule has a say in.
func (p problem) isWellPosed(ctx context.Context) bool {
	w, err := p.Solve(ctx)
	if err != nil || len(w.Answer()) > 9 || len(w.Answer()) == 1 && w.Answer() < "6" {
		return false
	}
	return !slices.ContainsFunc(w.Slips(), func(slip exam.Slip) bool { return slip.Mistake != "23-division" && slip.Answer() == w.Answer() })
}
