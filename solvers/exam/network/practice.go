package network

import (
	"context"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Generate takes the families in turn: a host's address, a count by bits, and
// an unknown mask. At higher levels the mask ends further to the left, and the
// questions have more to them.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	drafts := []func(*rand.Rand, subnet, int) (exam.Problem, task.Note){draftPicking, draftCounting, draftMasking}
	draft := exam.Pick(dice, drafts...)
	for ctx.Err() == nil {
		s := subnet{
			member: address(exam.Between(dice, 11, 223))<<24 | address(dice.IntN(1<<24)),
			prefix: 32 - 8*order.Level + exam.Between(dice, 1, 5),
		}
		if s.isEnd(s.member) || s.member.octet(0) == 127 {
			continue
		}
		problem, statement := draft(dice, s, order.Level)
		if m, ok := problem.(masking); ok && len(m.values()) < 2 {
			continue // there would be no extreme to pick
		}
		if worked, err := problem.Solve(ctx); err == nil && !slices.Contains([]string{"0", "1", "255"}, worked.Answer()) {
			return task.Exercise{Statement: statement}, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

func draftPicking(dice *rand.Rand, s subnet, level int) (exam.Problem, task.Note) {
	p := picking{subnet: s, extreme: exam.Pick(dice, exam.Least, exam.Greatest), hostsOnly: true, summed: level > 1 && dice.IntN(2) == 0}
	return p, task.Say("exam/13-practice.address", p.facts())
}

func draftCounting(dice *rand.Rand, s subnet, level int) (exam.Problem, task.Note) {
	test := bitTest{
		zeros:     level > 2 && dice.IntN(2) == 0,
		Condition: exam.Condition{Relation: exam.Pick(dice, exam.Multiple, exam.NotMultiple), N: int64(exam.Between(dice, 3, 3+level))},
	}
	c := counting{subnet: subnet{s.first(), s.prefix}, tests: bitTests{test}}
	return c, task.Say("exam/13-practice.count", c.facts())
}

func draftMasking(dice *rand.Rand, s subnet, level int) (exam.Problem, task.Note) {
	m := masking{host: s.member, other: s.first(), clue: itsNetwork, hostsOnly: true, maskQuestion: maskQuestion{
		measure: exam.Pick(dice, maskByte, maskOnes, maskZeros), octet: s.prefix / 8,
		extreme: exam.Pick(dice, exam.Least, exam.Greatest),
	}}
	if level > 1 && dice.IntN(2) == 0 {
		m.clue, m.other, m.extreme = together, s.first()|(address(dice.Uint32())&^s.mask()), exam.Greatest
		if m.measure == maskZeros {
			m.extreme = exam.Least
		}
	}
	return m, task.Say("exam/13-practice.mask", m.facts())
}
