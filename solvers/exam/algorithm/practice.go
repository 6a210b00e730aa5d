package algorithm

import (
	"context"
	"math/rand/v2"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Generate makes a binary choice and asks for the least N at level 1. Level 2 has
// the exam's families and questions. Level 3 adds a second step, and asks for the N of the best R.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		p := draft(dice, order)
		solved, err := p.Solve(ctx)
		if err != nil {
			continue
		}
		n := solved.(worked).small()[0]
		m := p.machine()
		r := m.run(n)
		return task.Exercise{Statement: task.Say("exam/5-read.practice", task.Args{
			"Rules": p.Restate(), "Asks": p.Asks(), "N": n, "R": r, "First": spell(m.first), "Last": spell(m.digits), "Base": p.base,
		})}, nil
	}
	return task.Exercise{}, ctx.Err()
}

func draft(dice *rand.Rand, order task.Order) problem {
	p := problem{algorithm: byParity(dice), goal: goal{input, expr.Min}}
	bound := exam.Between(dice, 40, 250)
	if order.Level > 1 {
		p.algorithm = exam.Pick(dice, byParity, bySum, byRemainder, byRemainder, withCheckDigits)(dice)
		p.goal = goal{exam.Pick(dice, input, result), exam.Pick(dice, expr.Min, expr.Max)}
		bound = exam.Between(dice, 100, 900)
	}
	if order.Unusual {
		bound = exam.Between(dice, bound, 20*bound)
	}
	extreme := p.goal.Pick
	if order.Level == task.MaxLevel {
		p.algorithm = byRemainder(dice)
		p.steps = append(p.steps, checkDigit(current, p.base))
		p.goal, p.best = goal{input, expr.Min}, extreme
	}
	relation := exam.Pick(dice, expr.Gt, expr.Ge)
	if extreme == expr.Max {
		relation = exam.Pick(dice, expr.Lt, expr.Le)
	}
	p.conditions = []*expr.Expr{relation.Of(result, expr.Num(int64(bound)))}
	return p
}

func adding(at side, digits string) edit { return edit{Side: at, Piece: piece{Digits: digits}} }

func choice(tested *expr.Expr, by int64, then, otherwise []edit) []step {
	return []step{{{expr.Divisible.Of(tested, expr.Num(by)), then}, {nil, otherwise}}}
}

func byParity(dice *rand.Rand) algorithm {
	then := []edit{adding(right, exam.Pick(dice, "01", "10", "11", "00"))}
	otherwise := []edit{adding(left, exam.Pick(dice, "1", "11")), adding(right, exam.Pick(dice, "0", "1", "10"))}
	return algorithm{base: 2, steps: choice(record{Of: input}.measure(whole), 2, then, otherwise)}
}

func bySum(dice *rand.Rand) algorithm {
	ends := func(tail string) []edit {
		return []edit{adding(right, tail), {Side: left, Count: 2, Piece: piece{Digits: exam.Pick(dice, "10", "11", "101")}}}
	}
	return algorithm{base: 2, steps: choice(record{Of: input}.measure(digitSum), 2, ends("1"), ends("00"))}
}

func byRemainder(dice *rand.Rand) algorithm {
	n, by := record{Of: input}.measure(whole), int64(exam.Between(dice, 3, 5))
	copied := edit{Piece: piece{Copy: exam.Between(dice, 2, 3), Record: record{Of: input}}}
	scaled := edit{Piece: piece{Value: expr.Mul.Of(expr.Mod.Of(n, expr.Num(by)), expr.Num(int64(exam.Between(dice, 2, 6))))}}
	return algorithm{base: exam.Pick(dice, 2, by), steps: choice(n, by, []edit{copied}, []edit{scaled})}
}

func checkDigit(of *expr.Expr, base int64) step {
	return step{{Edits: []edit{{Piece: piece{Value: expr.Mod.Of(record{Of: of}.measure(digitSum), expr.Num(base))}}}}}
}

func withCheckDigits(dice *rand.Rand) algorithm {
	base := int64(exam.Between(dice, 2, 4))
	return algorithm{base: base, steps: []step{checkDigit(input, base), checkDigit(current, base)}}
}
