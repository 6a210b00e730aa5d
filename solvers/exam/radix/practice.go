package radix

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// draft makes up a task. Its exponents grow with scale.
type draft func(dice *rand.Rand, scale int) problem

// drafts has the families of each level: short ones to do by hand, the exam's own, and those that need something new.
var drafts = [task.MaxLevel][]draft{
	{counting(2, oneDigit), counting(2, oneDigit), unknownDigit(2, 3)},
	{counting(4, oneDigit), counting(4, digitsByValue), sliding(exactly), unknownDigit(3, 6)},
	{sliding(most), sliding(moreOfOne), twoDigits, unknownBase},
}

// Generate tries drafts until one has an answer that cannot be guessed.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	level := order.Level
	scale := []int{6, 60, 80}[level-1] + 90*btoi(order.Unusual)
	family := exam.Pick(dice, drafts[level-1]...)
	for ctx.Err() == nil {
		p := family(dice, scale)
		if p.checkFlattened(nil) != nil || len(p.plain) > 0 || p.check() != nil {
			continue
		}
		if w, err := p.solve(ctx); err == nil && expr.Compare(w.answer, expr.Int(2)) > 0 && !w.isAtAnEnd() {
			return task.Exercise{Statement: task.Say("exam/14-practice.statement", task.Args{"Lines": p.Restate(), "Asks": p.Asks()})}, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

func (w *worked) isAtAnEnd() bool {
	return len(w.unknowns) > 0 && (w.chosen[0][0] == expr.Int(w.unknowns[0].low) || w.chosen[0][0] == expr.Int(w.unknowns[0].high))
}

// powers is a sum of powers of a root and its square, the greatest first.
func powers(dice *rand.Rand, root, count, scale int, signs ...*expr.Op) *expr.Expr {
	var sum *expr.Expr
	exponent := count*scale + dice.IntN(scale)
	for range count {
		term := expr.Pow.Of(expr.Num(int64(root)), expr.Num(int64(exponent)))
		if dice.IntN(2) == 0 {
			term = expr.Pow.Of(expr.Num(int64(root*root)), expr.Num(int64(exponent/2)))
		}
		if dice.IntN(3) > 0 {
			term = expr.Mul.Of(exam.RollNumber(dice, 2, 6), term)
		}
		if exponent -= exam.Between(dice, scale/2, scale); sum != nil {
			term = exam.Pick(dice, signs...).Of(sum, term)
		}
		sum = term
	}
	return sum
}

func countOf(digit int) *expr.Expr { return expr.Count.Of(digitsOf(int64(digit))) }

func oneDigit(dice *rand.Rand, root int) (base int, figure *expr.Expr) {
	return root, countOf(exam.Pick(dice, 0, root-1))
}

func digitsByValue(dice *rand.Rand, root int) (base int, figure *expr.Expr) {
	test := exam.Pick(dice, expr.Gt, expr.Le).Of(condition.It, exam.RollNumber(dice, root, root*root-3))
	return root * root, exam.Pick(dice, expr.Count, expr.Count, expr.Sum).Of(condition.Where(ownDigits, test))
}

func counting(terms int, ask func(dice *rand.Rand, root int) (int, *expr.Expr)) draft {
	return func(dice *rand.Rand, scale int) problem {
		root := exam.Between(dice, 3, 8)
		base, figure := ask(dice, root)
		value := expr.Sub.Of(powers(dice, root, terms, scale, expr.Add, expr.Sub), exam.RollNumber(dice, 5, min(10*scale, 999)))
		return problem{value: value, base: int64(base), report: figure}
	}
}

var x, y = expr.Var("x"), expr.Var("y")

func pick(dice *rand.Rand, of *expr.Expr) goal { return goal{exam.Pick(dice, expr.Min, expr.Max), of} }

func sliding(ask func(dice *rand.Rand, p *problem)) draft {
	return func(dice *rand.Rand, scale int) problem {
		root := exam.Between(dice, 3, 9)
		p := problem{
			value: expr.Sub.Of(powers(dice, root, 2, scale, expr.Add), x), base: int64(root), report: x,
			unknowns: []unknown{{name: "x", low: 1, high: int64(exam.Between(dice, 1500, 4000))}},
		}
		ask(dice, &p)
		p.goals = append(p.goals, pick(dice, x))
		return p
	}
}

// exactly asks for the zeros that some round x gives.
func exactly(dice *rand.Rand, p *problem) {
	some := expr.Int(p.base * p.base * int64(exam.Between(dice, 1, 15)))
	p.test = expr.Eq.Of(countOf(0), expr.Const(p.evaluate(countOf(0), []expr.Value{some})))
}

func most(dice *rand.Rand, p *problem) {
	p.goals = []goal{{expr.Max, countOf(dice.IntN(int(p.base) - 1))}}
}

func moreOfOne(dice *rand.Rand, p *problem) {
	digits := dice.Perm(int(p.base))
	p.test = expr.Gt.Of(countOf(digits[0]), countOf(digits[1]))
}

// numeral has random digits, with the unknowns at random places but the first.
func numeral(dice *rand.Rand, length, top int, base *expr.Expr, unknowns string) *expr.Expr {
	digits := make([]string, length)
	for i := range digits {
		digits[i] = fmt.Sprintf("%X", exam.Between(dice, 1, min(top, 15)))
	}
	for i, place := range dice.Perm(length - 1)[:len(unknowns)] {
		digits[place+1] = unknowns[i : i+1]
	}
	return formula.NewNumeral(strings.Join(digits, ""), base)
}

// quotientOf asks for the quotient of a sum that is a multiple.
func quotientOf(dice *rand.Rand, modulus int, unknowns []unknown, numerals ...*expr.Expr) problem {
	by := expr.Num(int64(modulus))
	return problem{
		value: expr.Add.Join(numerals...), unknowns: unknowns, goals: []goal{pick(dice, expr.Var(unknowns[0].name))},
		test: expr.Divisible.Of(condition.Own, by), report: expr.Div.Of(condition.Own, by),
	}
}

func unknownDigit(terms, length int) draft {
	return func(dice *rand.Rand, scale int) problem {
		base := exam.Between(dice, 11, 10+min(scale, 25))
		numerals := make([]*expr.Expr, terms)
		for i := range numerals {
			numerals[i] = numeral(dice, length+dice.IntN(2+scale/90), base-1, expr.Num(int64(base)), "x")
		}
		return quotientOf(dice, base-1, []unknown{{name: "x", role: aDigit, high: int64(base - 1)}}, numerals...)
	}
}

func twoDigits(dice *rand.Rand, _ int) problem {
	base := exam.Between(dice, 13, 30)
	digits := []unknown{{name: "x", role: aDigit, high: int64(base - 1)}, {name: "y", role: aDigit, high: int64(base - 1)}}
	p := quotientOf(dice, exam.Between(dice, 2*base, 4*base), digits,
		numeral(dice, 6, base-1, expr.Num(int64(base)), "xy"), numeral(dice, 5, base-1, expr.Num(int64(base)), "y"))
	p.goals = []goal{pick(dice, expr.Add.Of(x, y))}
	return p
}

func unknownBase(dice *rand.Rand, _ int) problem {
	base := expr.Var("p")
	first, second := numeral(dice, 5, 15, base, ""), numeral(dice, 5, 15, base, "")
	top, _ := expr.Max.Of(expr.Flatten.Of(expr.ListOf.Of(first.Args[0], second.Args[0]))).Eval(nil).Int64()
	p := quotientOf(dice, exam.Between(dice, 17, 60), []unknown{{name: "p", role: aBase, low: top + 1, high: endless}}, first, second)
	p.goals[0].op = expr.Min
	return p
}
