package recursion

import (
	"context"
	"fmt"
	"math/rand/v2"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// Generate asks for a small value at level 1, for a difference or a quotient that
// cancels at level 2, and adds a second function or rules by parity at level 3.
func (Solver) Generate(ctx context.Context, order task.Order) (task.Exercise, error) {
	dice := exam.Dice(order)
	for ctx.Err() == nil {
		p, err := exam.Pick(dice, drafts[order.Level-1]...)(roller{dice, order.Unusual}).problem()
		if err != nil {
			return task.Exercise{}, err
		}
		if solved, err := p.Solve(ctx); err == nil && len(solved.Answer()) > 1 && len(solved.Answer()) < 14 {
			return task.Exercise{Statement: task.Say("exam/16-read.statement", task.Args{"Rules": p.Restate(), "Asks": p.Asks()})}, nil
		}
	}
	return task.Exercise{}, ctx.Err()
}

// draft has a question, and then rules and their guards in turn.
type draft []string

func (d draft) problem() (exam.Problem, error) {
	trees := make([]*expr.Expr, len(d))
	for i, text := range d {
		var err error
		if trees[i], err = formula.OfNumbers.Parse(text); err != nil {
			return nil, fmt.Errorf("draft %q: %w", text, err)
		}
	}
	f := facts{Value: trees[0]}
	for i := 1; i < len(trees); i += 2 {
		f.Equations = append(f.Equations, equation{Head: trees[i].Args[0], Body: trees[i].Args[1], Guard: trees[i+1]})
	}
	return assemble(f)
}

type roller struct {
	dice    *rand.Rand
	unusual bool
}

func (r roller) roll(low, high int) int { return exam.Between(r.dice, low, high) }

// far rolls an argument in the thousands.
func (r roller) far() int {
	if r.unusual {
		return r.roll(4000, 12_000)
	}
	return r.roll(2000, 3500)
}

// seed rolls a known value.
func (r roller) seed() int {
	if r.unusual {
		return r.roll(10, 999)
	}
	return r.roll(1, 9)
}

var text = fmt.Sprintf

var drafts = [task.MaxLevel][]func(roller) draft{{
	func(r roller) draft {
		return draft{
			text("F(%d)", r.roll(5, 8)), text("F(n) = %d", r.seed()), "n = 1",
			text("F(n) = %d*F(n-1) + %d*n", r.roll(2, 4), r.roll(2, 9)), "n > 1",
		}
	},
	func(r roller) draft {
		return draft{
			text("F(%d)", r.roll(6, 9)), text("F(n) = n + %d", r.seed()), "n ≤ 2",
			text("F(n) = F(n-1) + %d*F(n-2)", r.roll(2, 5)), "n > 2",
		}
	},
}, {
	func(r roller) draft {
		top, step, edge := r.far(), r.roll(1, 4), r.roll(3, 20)
		return draft{
			text("F(%d) - F(%d)", top, top-step*r.roll(2, 4)), text("F(n) = %d", r.seed()), text("n < %d", edge),
			text("F(n) = %d*n + %d + F(n-%d)", r.roll(2, 5), r.roll(1, 9), step), text("n ≥ %d", edge),
		}
	},
	func(r roller) draft {
		top, step, edge := r.far(), r.roll(1, 5), r.roll(8, 20)
		return draft{
			text("(F(%d) - %d*F(%d)) / F(%d)", top, r.roll(2, 90), top-step, top-2*step), "F(n) = n", text("n < %d", edge),
			text("F(n) = (n - %d)*F(n-%d)", r.roll(1, 6), step), text("n ≥ %d", edge),
		}
	},
	func(r roller) draft {
		edge, step, low := r.far(), r.roll(1, 4), r.roll(10, 90)
		return draft{
			text("F(%d) - F(%d)", low, low+step*r.roll(2, 4)), "F(n) = n", text("n ≥ %d", edge),
			text("F(n) = %d*n + F(n+%d)", r.roll(2, 9), step), text("n < %d", edge),
		}
	},
}, {
	func(r roller) draft {
		edge := r.roll(8, 30)
		return draft{
			text("F(%d)", 5*r.far()+r.roll(0, 4)), text("F(n) = %d*(G(n-%d) + %d)", r.roll(2, 5), r.roll(1, 4), r.seed()), "n > 0",
			text("G(n) = %d*n", r.roll(2, 4)), text("n < %d", edge),
			text("G(n) = G(n-%d) + %d", r.roll(2, 7), r.roll(1, 5)), text("n ≥ %d", edge),
		}
	},
	func(r roller) draft {
		top := r.far()
		return draft{
			text("F(%d) - F(%d)", top, top-r.roll(5, 9)), text("F(n) = %d", r.seed()), "n < 3",
			text("F(n) = F(n-1) + %d*n", r.roll(2, 5)), "n ≥ 3 ∧ ДЕЛ(n, 2)",
			text("F(n) = F(n-2) + n + %d", r.roll(1, 9)), "n ≥ 3 ∧ ¬ДЕЛ(n, 2)",
		}
	},
	func(r roller) draft {
		top, step := 2*r.far(), r.roll(2, 5)
		return draft{
			text("(F(%d) / %d + F(%d)) / F(%d)", top, exam.Pick(r.dice, 2, 4, 8), top-step, top-2*step), text("F(n) = %d", r.seed()), "n < 10",
			text("F(n) = (n + %d)*F(n-%d)", r.roll(1, 9), step), "n ≥ 10",
		}
	},
}}
