package sequence

import (
	"context"
	"math"
	"math/rand/v2"
	"strconv"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Generate makes pairs of natural numbers at level 1, the exam's pairs and triples
// with negative numbers at level 2, and adds squares, digit sums and remainders at level 3.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		p, numbers := draft(dice, order.Level), draftNumbers(dice, order.Level)
		if !p.query(expr.Ints(numbers...).Items()).EveryConditionCounts(ctx) {
			continue
		}
		name := exam.FileName(dice, "17", "txt")
		statement := task.Say("exam/17-practice.statement", task.Args{
			"Name": name, "Signed": order.Level == 2, "Rules": p.Restate(), "Asks": p.Asks(),
		})
		return task.Exercise{Statement: statement, Files: []task.File{{Name: name, Data: column(numbers)}}}, nil
	}
	return task.Exercise{}, ctx.Err()
}

func column(numbers []int64) []byte {
	var text []byte
	for _, n := range numbers {
		text = append(strconv.AppendInt(text, n, 10), '\n')
	}
	return text
}

// draftNumbers makes short numbers as common as long ones.
func draftNumbers(dice *rand.Rand, level int) []int64 {
	numbers := make([]int64, exam.Between(dice, 1000*level, 2000*level))
	for i := range numbers {
		numbers[i] = 1 + dice.Int64N(int64(math.Pow10(exam.Pick(dice, 2, 3, 4, 4, 5, 5))))
		if level == 2 && dice.IntN(2) == 0 {
			numbers[i] = -numbers[i]
		}
	}
	return numbers
}

// draftProperty rolls a test of condition.It.
func draftProperty(dice *rand.Rand, level int) *expr.Expr {
	digits := condition.DigitsOf(condition.It)
	properties := []*expr.Expr{
		expr.Divisible.Of(condition.It, exam.RollNumber(dice, 3, 19)),
		expr.EndsWith.Of(digits, expr.Const(condition.DigitsOf(exam.RollNumber(dice, 1, 39)).Eval(nil))),
		expr.Eq.Of(expr.Count.Of(digits), exam.RollNumber(dice, 2, 4)),
		expr.Eq.Of(expr.Sum.Of(digits), exam.RollNumber(dice, 9, 20)),
		expr.Eq.Of(expr.Mod.Of(condition.It, exam.RollNumber(dice, 7, 13)), exam.RollNumber(dice, 1, 6)),
	}
	if level < task.MaxLevel {
		properties = properties[:3]
	}
	return exam.Pick(dice, properties...)
}

func draft(dice *rand.Rand, level int) problem {
	p := problem{width: 2, figure: expr.Sum.Of(condition.Group), countFirst: true}
	if level > 1 {
		p.width = exam.Between(dice, 2, 3)
	}
	passing := expr.Count.Of(condition.Where(condition.Group, draftProperty(dice, level)))
	amount := exam.Pick(dice, expr.Eq, expr.Ge).Of(passing, expr.Num(int64(exam.Between(dice, 1, p.width-1))))
	total, bound := p.figure, exam.Pick(dice, expr.Min, expr.Max).Of(condition.Where(condition.Data, draftProperty(dice, 1)))
	if square := expr.Pow.Of(condition.It, expr.Num(2)); level == task.MaxLevel {
		total, bound = expr.Sum.Of(condition.Each(condition.Group, square)), square.Replace(condition.It, bound)
	}
	p.test = expr.And.Of(amount, exam.Pick(dice, expr.Lt, expr.Le, expr.Gt, expr.Ge).Of(total, bound))
	p.report = exam.Pick(dice, expr.Min, expr.Max).Of(search.Found)
	return p
}
