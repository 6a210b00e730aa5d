package parameter

import (
	"context"
	"math/big"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// slipWork keeps a verdict quick: a changed task often has no answer to find.
const slipWork = 30_000

// slip solves the task as someone who changed it so would.
func (p problem) slip(mistake string, why task.Note, change func(*problem)) exam.Slip {
	return exam.Slip{Mistake: mistake, Why: why, Answer: func() string {
		p.variables, p.budget = slices.Clone(p.variables), slipWork
		change(&p)
		if w, err := p.Solve(context.Background()); err == nil {
			return w.Answer()
		}
		return ""
	}}
}

// rewriting changes the nodes of the formula that are picked.
func rewriting(picks func(*expr.Expr) bool, change func(*expr.Expr) *expr.Expr) func(*problem) {
	return func(p *problem) {
		p.formula = p.formula.Rewrite(func(node *expr.Expr) *expr.Expr {
			if picks(node) {
				return change(node)
			}
			return node
		})
	}
}

func reversing(op *expr.Op) func(*problem) {
	return rewriting(func(e *expr.Expr) bool { return e.Op == op }, func(e *expr.Expr) *expr.Expr { return op.Of(e.Args[1], e.Args[0]) })
}

// commonSlips are made whatever A is.
func (p problem) commonSlips() []exam.Slip {
	var slips []exam.Slip
	if p.measure != valueCount {
		slips = append(slips, p.slip("exam-extreme", task.Say("exam/check.extreme", nil), func(p *problem) { p.greatest = !p.greatest }))
	}
	if p.formula.Uses(expr.Implies) {
		slips = append(slips, p.slip("15-implication", p.say("exam/15-teach.slip-implication", nil), reversing(expr.Implies)))
	}
	const triedNegations = 4
	var negations []*expr.Expr
	p.formula.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == expr.Not && len(negations) < triedNegations {
			negations = append(negations, node)
		}
		return node
	})
	for _, lost := range negations {
		why := p.say("exam/15-teach.slip-negation", task.Args{"Part": show(lost)})
		slips = append(slips, p.slip("exam-negation", why, rewriting(lost.Equals, expr.Negation)))
	}
	return slips
}

func (w *numberWorked) Slips() []exam.Slip {
	var slips []exam.Slip
	blurred := func(e *expr.Expr) *expr.Expr { return expr.Blurred(e.Op).Of(e.Args...) }
	for _, withParameter := range []bool{true, false} {
		picks := func(e *expr.Expr) bool {
			return expr.Blurred(e.Op) != nil && e.Has(expr.Var(w.parameter.name)) == withParameter
		}
		if w.formula.Find(picks) != nil {
			slips = append(slips, w.slip("exam-strict", task.Say("exam/check.strict", nil), rewriting(picks, blurred)))
		}
	}
	if low := w.variables[0].low; low == 0 || low == 1 {
		slips = append(slips, w.slip("15-zero", w.say("exam/15-teach.slip-zero", task.Args{"Natural": low == 1}), func(p *problem) {
			for i := range p.variables {
				p.variables[i].low = 1 - low
			}
		}))
	}
	if w.formula.Uses(expr.Divisible) {
		slips = append(slips, w.slip("15-divisor", w.say("exam/15-teach.slip-divisor", nil), reversing(expr.Divisible)))
	}
	return append(slips, w.commonSlips()...)
}

// Refute gives a counterexample to a student's own value.
func (w *numberWorked) Refute(given []*big.Int) []task.Note {
	a, _ := given[0].Float64()
	switch {
	case w.measure != value || a > maxParameter || a < -maxParameter:
		return nil
	case a < w.parameter.low || a > w.parameter.high:
		return []task.Note{w.say("exam/15-teach.out-of-range", task.Args{"Range": w.parameter.note()})}
	}
	search := w.fresh()
	switch point, fails := search.counterexample(a); {
	case search.err != nil:
		return nil
	case w.breaking:
		return []task.Note{w.say("exam/15-teach.not-breaking", task.Args{"Value": number(a), "Fails": fails})}
	case fails:
		return []task.Note{w.trial(point)}
	}
	return []task.Note{w.say("exam/15-teach.not-best", task.Args{"Value": number(a)})}
}

func (w *lineWorked) Slips() []exam.Slip {
	if w.measure != length {
		return w.commonSlips()
	}
	giving := func(mistake, key string, answer float64) exam.Slip {
		return exam.Slip{Mistake: mistake, Why: w.say(key, nil), Answer: func() string { return plain(answer) }}
	}
	total := 0.0
	for _, run := range w.decisive() {
		total += run.high - run.low
	}
	slips := []exam.Slip{
		giving("15-pieces", "exam/15-teach.slip-pieces", total), giving("15-points", "exam/15-teach.slip-points", w.answer+1),
	}
	if w.variables[0].real {
		slips = append(slips, w.slip("15-whole", w.say("exam/15-teach.slip-whole", nil), func(p *problem) { p.variables[0].real = false }))
	}
	return append(slips, w.commonSlips()...)
}
