package network

import (
	"context"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Generate takes a host's address, a count by bits or an unknown mask. At level 1
// the mask ends in the last byte; level 3 compares the halves or has two hosts.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	family := dice.IntN(3)
	for ctx.Err() == nil {
		net := subnet{
			member: address(exam.Between(dice, 11, 223))<<24 | address(dice.IntN(1<<24)),
			prefix: 32 - 8*min(order.Level, 2) + exam.Between(dice, 1, 5),
		}
		problem := draft(dice, net, family, order.Level)
		worked, err := problem.Solve(ctx)
		if s, ok := worked.(searching); err != nil || ok && len(s.values()) < 2 || net.isEnd(net.member) || net.member.octet(0) == 127 {
			continue
		}
		if !slices.Contains([]string{"0", "1", "255"}, worked.Answer()) {
			return task.Exercise{Statement: task.Say("exam/read.lines", task.Args{"Lines": append(problem.Restate(), problem.Asks())})}, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

func draft(dice *rand.Rand, net subnet, family, level int) exam.Problem {
	extreme, bit := exam.Pick(dice, expr.Min, expr.Max), exam.Pick(dice, allOnes, allOnes, allZeros)
	test := expr.Divisible.Of(bit, expr.Num(int64(exam.Between(dice, 3, 3+level))))
	switch family {
	case 0:
		q := question{Measure: anAddress, Extreme: extreme, Hosts: true, Test: map[int]*expr.Expr{3: test}[level]}
		return picking{subnet: net, question: q, form: exam.Pick(dice, joined, summed)}
	case 1:
		if test = exam.Pick(dice, test, expr.Not.Of(test)); level == 3 {
			test = exam.Pick(dice, expr.Gt, expr.Le).Of(bitsIn(apply(part, ip, 0, 2), 1), bitsIn(apply(part, ip, 2, 4), 1))
		}
		return counting{subnet: subnet{net.first(), net.prefix}, question: question{Measure: addresses, Test: test}}
	}
	s := searching{host: net.member, other: net.first(), clue: itsNetwork, reserved: true, question: question{Extreme: extreme}}
	if s.Measure = exam.Pick(dice, maskByte, maskOnes, maskZeros); s.Measure == maskByte {
		s.Octet = net.prefix / 8
	}
	if level == 3 {
		s.clue, s.other = together, net.first()|address(dice.Uint32())&^net.mask()
		s.Extreme = map[bool]*expr.Op{true: expr.Min, false: expr.Max}[s.Measure == maskZeros]
	}
	return s
}
