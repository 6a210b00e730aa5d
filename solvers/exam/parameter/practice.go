package parameter

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// draft is a family of tasks: a formula with a %d for each number, and the ranges that those are rolled from.
type draft struct {
	formula  string
	numbers  [][2]int
	greatest bool
	// segments is how many of P, Q and R the formula uses.
	segments int
}

var small, middling, large, mask = [2]int{2, 7}, [2]int{8, 40}, [2]int{50, 250}, [2]int{17, 126}

// drafts has the families of each level: one step by hand, the exam's own, and those that need something new.
var drafts = [task.MaxLevel][]draft{{
	{formula: "((x ∈ P) ∧ (x ∈ Q)) → (x ∈ A)", segments: 2},
	{formula: "(x ∈ A) → ((x ∈ P) ∧ ¬(x ∈ Q))", segments: 2, greatest: true},
	{formula: "(ДЕЛ(x, %d) ∧ ДЕЛ(x, %d)) → ДЕЛ(x, A)", numbers: [][2]int{middling, middling}, greatest: true},
	{formula: "(x > %d) ∨ (y > %d) ∨ (%d·x + y < A)", numbers: [][2]int{middling, middling, small}},
}, {
	{formula: "(x ∈ P) → (((x ∈ Q) ∧ ¬(x ∈ A)) → ¬(x ∈ P))", segments: 2},
	{formula: "¬(x ∈ A) → ((x ∈ P) ≡ (x ∈ Q))", segments: 2},
	{formula: "(ДЕЛ(x, %d) → ¬ДЕЛ(x, %d)) ∨ (x + A ≥ %d)", numbers: [][2]int{small, middling, {300, 900}}},
	{formula: "((x & %d ≠ 0) ∧ (x & %d = 0)) → (x & A ≠ 0)", numbers: [][2]int{mask, mask}},
	{formula: "(x + %d·y > A) ∨ (y < x) ∨ (x < %d)", numbers: [][2]int{small, large}, greatest: true},
	{formula: "(x ≥ %d) ∨ (%d·x < y) ∨ (x·y < A)", numbers: [][2]int{middling, small}},
}, {
	{formula: "((x ∈ A) ∧ ¬(x ∈ P)) → ((x ∈ Q) ∧ ¬(x ∈ R))", segments: 3, greatest: true},
	{formula: "(x & A ≠ 0) → ((x & %d = 0) → (x & %d ≠ 0))", numbers: [][2]int{mask, mask}, greatest: true},
	{formula: "ДЕЛ(x, A) ∨ ((x ∈ [%d; %d]) → ¬ДЕЛ(x, %d))", numbers: [][2]int{{100, 130}, {140, 170}, middling}, greatest: true},
	{formula: "(%d·x + %d·y ≠ %d) ∨ (A < x) ∨ (A < y)", numbers: [][2]int{small, small, large}, greatest: true},
	{formula: "ДЕЛ(A, %d) ∧ (ДЕЛ(x, A) → (ДЕЛ(x, %d) ∨ ¬ДЕЛ(x, %d)))", numbers: [][2]int{middling, middling, small}},
}}

// Generate rolls a family's numbers until the answer cannot be guessed.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	family := exam.Pick(dice, drafts[order.Level-1]...)
	for ctx.Err() == nil {
		p, err := family.roll(dice, order.Unusual)
		if err != nil {
			return task.Exercise{}, err
		}
		if w, err := p.Solve(ctx); err == nil && len(w.Answer()) > 1 && !p.spelt(p.formula).Has(numberOf(w.Answer())) {
			return task.Exercise{Statement: task.Say("exam/15-read.practice", task.Args{"Lines": p.Restate(), "Asks": p.Asks()})}, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

func numberOf(answer string) *expr.Expr {
	n, _ := formula.OfNumbers.Parse(answer)
	return n
}

// roll makes a task up. An unusual one has wider ranges, so that it seldom repeats.
func (d draft) roll(dice *rand.Rand, unusual bool) (problem, error) {
	widening := 1
	if unusual {
		widening = 3
	}
	var numbers []any
	for _, limits := range d.numbers {
		numbers = append(numbers, exam.Between(dice, limits[0], limits[1]*widening))
	}
	tree, err := formula.OfNumbers.Parse(fmt.Sprintf(d.formula, numbers...))
	if err != nil {
		return problem{}, fmt.Errorf("parse the draft %q: %w", d.formula, err)
	}
	p := problem{formula: tree, greatest: d.greatest, measure: value, parameter: domain{name: "A", span: from(1)}}
	switch {
	case d.segments > 0:
		p.measure, p.parameter, p.variables = length, domain{name: "A"}, []domain{{"x", anything, true}}
	case tree.Has(expr.Var("y")):
		p.variables = []domain{{name: "x", span: from(0)}, {name: "y", span: from(0)}}
	default:
		p.variables = []domain{{name: "x", span: from(1)}}
	}
	// Every segment begins before any ends, so that they overlap.
	ends := dice.Perm(90 * widening)[:2*d.segments]
	slices.Sort(ends)
	for i, name := range []string{"P", "Q", "R"}[:d.segments] {
		p.sets = append(p.sets, expr.Eq.Of(expr.Var(name), formula.Segment.Of(expr.Num(int64(ends[i]+1)), expr.Num(int64(ends[d.segments+i]+1)))))
	}
	return p, nil
}
