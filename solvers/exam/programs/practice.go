package programs

import (
	"context"
	"math/big"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Generate makes a task with one required number at level 1, a forbidden one
// too at level 2, and two required ones at level 3.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		p := draft(dice, order)
		if p.check() != nil || !p.wellPosed(ctx) {
			continue
		}
		commands := make([]task.Note, len(p.commands))
		for i, c := range p.commands {
			commands[i] = task.Say("exam/23-practice.command", task.Args{"Label": string(rune('A' + i)), "Command": c.note()})
		}
		return task.Exercise{Statement: task.Say("exam/23-practice.statement", task.Args{
			"Commands": commands, "Start": p.start, "Target": p.target, "Through": p.through, "Avoid": p.avoid,
		})}, nil
	}
	return task.Exercise{}, ctx.Err()
}

func draft(dice *rand.Rand, order task.Order) problem {
	roll := func(low, high int) int64 { return int64(exam.Between(dice, low, high)) }
	low, length, step := roll(1, 5), roll(12, 20)+8*int64(order.Level), roll(1, 2)
	if order.Unusual {
		low, length, step = roll(2, 19), roll(30, 75), roll(1, 3)
	}
	p := problem{start: low, target: low + length}
	small, large := add, multiply
	if order.Level > 1 && dice.IntN(2) == 0 {
		p.start, p.target, small, large = p.target, p.start, subtract, divide
	}
	p.commands = []command{{action: small, by: step}, {action: large, by: roll(2, 3)}}
	if order.Level > 1 || order.Unusual {
		p.commands = slices.Insert(p.commands, 1, command{action: small, by: step + roll(1, 4)})
	}
	if order.Level > 2 && p.rising() && dice.IntN(3) == 0 {
		p.commands[2] = command{action: raise, by: 2}
	}
	inside := dice.Perm(int(length) - 3)
	mark := func(i int) int64 { return low + 2 + int64(inside[i]) }
	p.through = []int64{mark(0)}
	if order.Level > 1 {
		p.avoid = []int64{mark(1)}
	}
	if order.Level > 2 {
		p.through = []int64{min(mark(0), mark(2)), max(mark(0), mark(2))}
	}
	return p
}

// wellPosed wants an answer of a modest size that every rule has a say in.
func (p problem) wellPosed(ctx context.Context) bool {
	w, err := p.count(ctx)
	if err != nil || w.total.Cmp(big.NewInt(6)) < 0 || w.total.Cmp(big.NewInt(1e9)) > 0 {
		return false
	}
	return !slices.ContainsFunc(w.Slips(), func(slip exam.Slip) bool {
		return slices.Contains([]string{"23-avoid", "23-through", "23-command"}, slip.Mistake) && slip.Answer() == w.Answer()
	})
}
