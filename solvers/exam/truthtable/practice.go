package truthtable

import (
	"context"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Generate makes a full fragment of three variables at level 1, the exam's three
// rows with empty cells at level 2, and a longer formula with both of its values at level 3.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		if p, ok := draft(dice, order); ok {
			return task.Exercise{Statement: task.Say("exam/2-read.statement", task.Args{"Rules": p.Restate(), "Asks": p.Asks()})}, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

func draft(dice *rand.Rand, order task.Order) (problem, bool) {
	const rows = 3
	p := problem{letters: "xyzw"}
	if order.Level <= 1 {
		p.letters = "xyz"
	}
	leaves := p.variables()
	for range order.Level/2 + order.Level/3 {
		leaves = append(leaves, exam.Pick(dice, p.variables()...))
	}
	if order.Unusual {
		leaves = append(leaves, exam.Pick(dice, p.variables()...))
	}
	dice.Shuffle(len(leaves), func(i, j int) { leaves[i], leaves[j] = leaves[j], leaves[i] })
	p.functions = []function{{"F", draftFormula(dice, leaves)}}
	p = p.tabulated()
	rare := exam.Pick(dice, "0", "1")
	sets := p.setsWith(rare)
	if len(sets) < rows || len(sets) > rows+order.Level-1 || hasTwins(p.functions[0].formula) {
		return p, false
	}
	dice.Shuffle(len(sets), func(i, j int) { sets[i], sets[j] = sets[j], sets[i] })
	if order.Level >= task.MaxLevel {
		if sets[0] = exam.Pick(dice, p.table...); sets[0][len(p.letters):] == rare {
			return p, false
		}
	}
	answer := exam.Pick(dice, permutations(p.letters)[1:]...)
	for _, set := range sets[:rows] {
		p.rows = append(p.rows, p.arranged(set, answer))
	}
	if len(p.orders()) != 1 {
		return p, false
	}
	if order.Level > 1 {
		p = p.thinned(dice, exam.Between(dice, 4, 7))
	}
	return p, true
}

// thinned empties up to so many cells, as long as one order fits.
func (p problem) thinned(dice *rand.Rand, blanks int) problem {
	for _, cell := range dice.Perm(len(p.rows) * len(p.letters)) {
		thinner, row, column := p, cell/len(p.letters), cell%len(p.letters)
		thinner.rows = slices.Clone(p.rows)
		thinner.rows[row] = p.rows[row][:column] + string(blank) + p.rows[row][column+1:]
		if blanks > 0 && (line{Cells: thinner.rows[row]}).digits() != p.rows[row][len(p.letters):] && len(thinner.orders()) == 1 {
			p, blanks = thinner, blanks-1
		}
	}
	return p
}

func draftFormula(dice *rand.Rand, leaves []string) *expr.Expr {
	e := expr.Var(leaves[0])
	if len(leaves) > 1 {
		cut := exam.Between(dice, 1, len(leaves)-1)
		op := exam.Pick(dice, expr.And, expr.Or, expr.And, expr.Or, expr.Implies, expr.Implies, expr.Equiv)
		e = op.Of(draftFormula(dice, leaves[:cut]), draftFormula(dice, leaves[cut:]))
	}
	if len(leaves) <= 2 && dice.IntN(4) == 0 {
		return expr.Not.Of(e)
	}
	return e
}

// hasTwins reports a part such as x ∧ ¬x, which no author would write.
func hasTwins(e *expr.Expr) bool {
	return e.Find(func(node *expr.Expr) bool { return len(node.Args) == 2 && len(node.Free()) == 1 }) != nil
}
