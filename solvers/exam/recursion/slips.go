package recursion

import (
	"context"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// slipSteps bounds the work on one wrong reading.
const slipSteps = 350_000

func (w *worked) Slips() []exam.Slip {
	var slips []exam.Slip
	add := func(mistake, why string, wrong problem) {
		if wrong.Fingerprint() == w.Fingerprint() {
			return
		}
		slips = append(slips, exam.Slip{Mistake: mistake, Why: task.Say(why, nil), Answer: func() string {
			solved, err := wrong.work(context.Background(), slipSteps)
			if err != nil || !solved.value.IsWhole() || solved.value.BigInt().BitLen() > maxAnswerBits {
				return ""
			}
			return solved.Answer()
		}})
	}
	for _, question := range w.shifted() {
		wrong := w.problem
		wrong.question = question
		add("16-term", "exam/16-teach.slip-term", wrong)
	}
	add("16-factor", "exam/16-teach.slip-factor", w.withRules(func(r rule) rule { return rule{r.guard, unshifted(r.body)} }))
	add("exam-strict", "exam/16-teach.slip-strict", w.withGuards(func(e *expr.Expr) *expr.Expr {
		if op := expr.Blurred(e.Op); op != nil {
			return op.Of(e.Args...)
		}
		return e
	}))
	add("16-parity", "exam/16-teach.slip-parity", w.withGuards(func(e *expr.Expr) *expr.Expr {
		if e.Op == expr.Divisible && e.Args[1].Equals(expr.Num(2)) {
			return expr.Not.Of(e)
		}
		return e
	}))
	add("16-floor", "exam/16-teach.slip-floor", w.rewritten(floorDivision))
	return slips
}

func (p problem) withGuards(change func(*expr.Expr) *expr.Expr) problem {
	return p.withRules(func(r rule) rule {
		if r.guard != nil {
			r.guard = r.guard.Rewrite(change)
		}
		return r
	})
}

// shifted gives the question with the value that cancels taken a step too far, or a step too soon.
func (w *worked) shifted() []*expr.Expr {
	if w.cancelled == nil || len(w.cancelled.left) != 1 {
		return nil
	}
	left, unfolded := w.cancelled.left[0], w.cancelled.unfolded
	others := []*expr.Expr{w.tree(unfolded[len(unfolded)-1])}
	if body := w.fresh().substituted(left); body != nil {
		others = append(others, callsIn(folded(body))...)
	}
	var questions []*expr.Expr
	for _, other := range others {
		questions = append(questions, w.question.Replace(w.tree(left), other))
	}
	return questions
}

// unshifted writes n for each n − 1 that is not an argument.
func unshifted(e *expr.Expr) *expr.Expr {
	if e.Op == nil || e.Op == formula.Call {
		return e
	}
	if (e.Op == expr.Sub || e.Op == expr.Add) && e.Args[0].IsVar() && e.Args[1].IsConst() {
		return e.Args[0]
	}
	args := make([]*expr.Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = unshifted(arg)
	}
	return e.With(args...)
}
