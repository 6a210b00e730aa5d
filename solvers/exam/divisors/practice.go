package divisors

import (
	"context"
	"fmt"
	"math/rand/v2"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Generate makes a short mask at level 1, the exam's masks and sums of divisors
// at level 2, and at level 3 adds a test of the digits, or prime factors.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		draft := draftMask
		if order.Level > 1 && order.Seed/2%2 == 1 {
			draft = map[int]func(*rand.Rand, int) problem{2: draftDivisors, 3: draftFactors}[order.Level]
		}
		p := draft(dice, order.Level)
		solved, err := p.Solve(ctx)
		if err != nil || len(solved.(worked).rows()) < 3 || len(solved.(worked).rows()) > 7 {
			continue
		}
		args := task.Args{"Masked": p.mask().text != "", "Rules": p.Restate(), "Asks": p.Asks()}
		return task.Exercise{Statement: task.Say("exam/25-read.practice", args)}, nil
	}
	return task.Exercise{}, ctx.Err()
}

func draftMask(dice *rand.Rand, level int) problem {
	bound, step := int64(1e9), exam.RollNumber(dice, 1000, 4999)
	if level == 1 {
		bound, step = 1e7, exam.RollNumber(dice, 101, 499)
	}
	shape := exam.Pick(dice, "%d?%d*%d", "%d*%d?%d")
	middle := exam.Between(dice, 10, 99)
	if level == task.ExamLevel {
		middle = exam.Between(dice, 100, 999)
	}
	m := plainMask(fmt.Sprintf(shape, exam.Between(dice, 1, 9), middle, exam.Between(dice, 0, 9)))
	p := problem{
		span: span{low: 1, high: bound}, statedHigh: bound, order: ascending,
		conditions: []*expr.Expr{m.test(number), expr.Divisible.Of(number, step)}, column: expr.Div.Of(number, step),
	}
	if level == task.MaxLevel {
		p.conditions = append(p.conditions, expr.Prime.Of(expr.Sum.Of(condition.DigitsOf(number))))
	}
	return p
}

func firstFiveAbove(bound int) problem {
	return problem{span: span{low: int64(bound) + 1, high: largest}, first: 5, order: ascending}
}

func draftDivisors(dice *rand.Rand, _ int) problem {
	p := firstFiveAbove(exam.Between(dice, 200_000, 990_000))
	proper := condition.Where(expr.Divisors.Of(number), isProperDivisor)
	value := exam.Pick(dice, expr.Add.Of(expr.Min.Of(proper), expr.Max.Of(proper)), expr.Sum.Of(proper))
	p.definitions = []defined{{expr.Naming{Name: "M", Expr: value}, 1, false}}
	p.column = &expr.Expr{Op: named, Name: "M", Args: []*expr.Expr{number}}
	ending := expr.Const(condition.DigitsOf(exam.RollNumber(dice, 2, 38)).Eval(nil))
	p.conditions = []*expr.Expr{expr.EndsWith.Of(condition.DigitsOf(p.column), ending)}
	return p
}

func draftFactors(dice *rand.Rand, _ int) problem {
	p := firstFiveAbove(exam.Between(dice, 1_000_000, 7_000_000))
	digit := condition.Where(condition.DigitsOf(condition.It), expr.Eq.Of(condition.It, exam.RollNumber(dice, 1, 9)))
	p.conditions = []*expr.Expr{
		expr.Eq.Of(expr.Count.Of(factors), exam.RollNumber(dice, 2, 3)),
		expr.All.Bind(factors, condition.It, expr.Eq.Of(expr.Count.Of(digit), expr.Num(1))),
	}
	p.column = expr.Max.Of(factors)
	return p
}
