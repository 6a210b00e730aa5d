package radix

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Generate makes a count of digits at level 1, adds the unknown digit at level
// 2, and the search for x at level 3. The numbers grow with the level.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	scale := 10 * order.Level * order.Level
	if order.Unusual {
		scale += 90
	}
	drafts := []func(*rand.Rand, int, int) (exam.Problem, task.Note){draftCounting, draftGuessing, draftSearching, draftSearching}
	draft := exam.Pick(dice, drafts[:[...]int{1, 3, 4}[min(max(order.Level, 1), task.MaxLevel)-1]]...)
	for ctx.Err() == nil {
		problem, statement := draft(dice, order.Level, scale)
		if worked, err := problem.Solve(ctx); err == nil && worked.Answer() != "0" && worked.Answer() != "1" {
			return task.Exercise{Statement: statement}, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

// powers writes a sum of powers of a root and its square, largest first.
func powers(dice *rand.Rand, root, count, scale int, signs ...string) string {
	var text strings.Builder
	exponent := count*scale + dice.IntN(scale)
	for i := range count {
		if i > 0 {
			text.WriteString(exam.Pick(dice, signs...))
		}
		if factor := exam.Between(dice, 1, 6); factor > 1 {
			fmt.Fprintf(&text, "%d*", factor)
		}
		if dice.IntN(2) == 0 {
			fmt.Fprintf(&text, "%d^%d", root*root, exponent/2)
		} else {
			fmt.Fprintf(&text, "%d^%d", root, exponent)
		}
		exponent -= exam.Between(dice, scale/2, scale)
	}
	return text.String()
}

func draftCounting(dice *rand.Rand, level, scale int) (exam.Problem, task.Note) {
	root := exam.Between(dice, 3, 9)
	text := fmt.Sprintf("%s - %d", powers(dice, root, level+1, scale, "+", "-"), exam.Between(dice, 5, min(10*scale, 999)))
	base, condition := int64(root), exam.Condition{N: int64(exam.Pick(dice, 0, root-1))}
	if level > 1 && root < 7 && dice.IntN(2) == 0 {
		base, condition = base*base, exam.Condition{Relation: exam.Greater, N: int64(exam.Between(dice, root, root*root-3))}
	}
	c := counting{written: written{parseFormula(text), base, tally{conditions: []exam.Condition{condition}}}}
	return c, task.Say("exam/14-practice.tally", c.facts())
}

func draftSearching(dice *rand.Rand, level, scale int) (exam.Problem, task.Note) {
	root := exam.Between(dice, 3, 9)
	e := parseFormula(powers(dice, root, 2, scale, "+") + " - x")
	s := searching{
		written: written{e, int64(root), tally{conditions: []exam.Condition{{N: 0}}}},
		step:    -1, low: 1, high: int64(exam.Between(dice, 1500, 4000)), pick: exam.Pick(dice, exam.Least, exam.Greatest),
	}
	if level > 2 && dice.IntN(2) == 0 {
		s.best = exam.Greatest
	} else if value, err := e.value(int64(exam.Between(dice, 1, int(s.high)))); err == nil {
		s.goal.N = s.tally.of(notate(value, s.base))
	}
	return s, task.Say("exam/14-practice.search", s.facts())
}

func draftGuessing(dice *rand.Rand, level, _ int) (exam.Problem, task.Note) {
	base := exam.Between(dice, 11, 12*level)
	numerals := make([]string, max(level, 2))
	for i := range numerals {
		digits := make([]byte, exam.Between(dice, 4, 4+level))
		for j := range digits {
			digits[j] = alphabet[exam.Between(dice, 1, min(base-1, 15))]
		}
		digits[exam.Between(dice, 1, len(digits)-1)] = unknown[0]
		numerals[i] = fmt.Sprintf("%s_%d", digits, base)
	}
	e := parseFormula(strings.Join(numerals, "+"))
	modulus := int64(base - exam.Between(dice, 1, level))
	g := guessing{expression: e, modulus: modulus, pick: exam.Pick(dice, exam.Least, exam.Greatest), reported: e, divisor: modulus}
	return g, task.Say("exam/14-practice.digit", g.facts())
}

// parseFormula reads a formula of our own making.
func parseFormula(text string) *expression {
	p := parser{text: text}
	return p.sum()
}
