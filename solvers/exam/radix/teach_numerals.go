package radix

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

func (w *worked) numeralsLesson() ([]task.Step, []task.Hint) {
	var ranges []task.Note
	for _, u := range w.unknowns {
		ranges = append(ranges, task.Say("exam/14-read.unknown", u.args()))
	}
	numerals := slices.DeleteFunc(numeralsOf(w.value), func(e *expr.Expr) bool { return e.Op != formula.Numeral })
	args := task.Args{"Ranges": ranges, "Numeral": numerals[0].Math(), "Expanded": expanded(numerals[0]).Math(), "Based": w.unknowns[0].role == aBase}
	steps := []task.Step{{Note: w.say("exam/14-teach.places", args), Simpler: w.say("exam/14-teach.places-simpler", nil)}}

	var questions []task.Hint
	probe := w.probe()
	for _, each := range []*expr.Expr{numerals[0], w.probed()} {
		if n, ok := w.evaluate(each, probe).Int64(); ok && w.every == "" && (len(questions) == 0 || !each.Equals(numerals[0])) {
			because := w.trial(probe)
			if each == numerals[0] {
				because = task.Say("exam/14-teach.converted", task.Args{"Expanded": w.substituted(expanded(each), probe).Math(), "Value": n})
			}
			asked := task.Args{"What": w.describe(each, condition.Nominative).Closed(), "Candidate": w.show(probe)}
			questions = append(questions, task.Hint{Note: w.say("exam/14-teach.hint-probe", asked), Expect: []int64{n}, Because: because})
		}
	}
	if len(questions) == 0 {
		u := w.unknowns[0]
		questions = append(questions, task.Hint{
			Note: w.say("exam/14-teach.hint-least", u.args()), Expect: []int64{u.low}, Because: ranges[0],
		})
	}
	middle := w.remainders(numerals)
	if middle == nil {
		middle = []task.Step{w.trialStep(probe), w.passingStep()}
	}
	return append(steps, append(middle, task.Step{Note: w.conclusion()})...), questions
}

// expanded writes a numeral as the sum of its digits times their places.
func expanded(numeral *expr.Expr) *expr.Expr {
	digits, base := numeral.Args[0].Args, numeral.Args[1]
	var sum *expr.Expr
	for i, digit := range digits {
		if place := int64(len(digits) - 1 - i); place > 1 {
			digit = expr.Mul.Of(digit, expr.Pow.Of(base, expr.Num(place)))
		} else if place == 1 {
			digit = expr.Mul.Of(digit, base)
		}
		sum = expr.Add.Join(sum, digit)
	}
	return sum
}

func (w *worked) substituted(e *expr.Expr, candidate []expr.Value) *expr.Expr {
	given := w.given(candidate)
	return plainNumerals(e).Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.IsVar() {
			return expr.Const(given[node.Name])
		}
		if node.Op == expr.Numeral {
			return expr.Const(node.Eval(nil))
		}
		return node
	})
}

// remainders finds one unknown digit of a sum that must be a multiple, with no
// long numbers. It is nil for any other task.
func (w *worked) remainders(numerals []*expr.Expr) []task.Step {
	terms := termsOf(w.value)
	if w.test == nil || len(w.unknowns) != 1 || w.unknowns[0].role != aDigit || len(terms) != len(numerals) ||
		slices.ContainsFunc(terms, func(t term) bool { return t.Op != formula.Numeral || !t.Args[1].IsConst() }) {
		return nil
	}
	parts, isMultiple := w.test.Match(expr.Divisible.Of(condition.Own, expr.Any))
	if !isMultiple || !parts[0].IsConst() {
		return nil
	}
	x, modulus := w.unknowns[0], parts[0].Value
	// Each numeral is a + b·x.
	line := func(e *expr.Expr) (a, b expr.Value) {
		a = w.evaluate(e, []expr.Value{expr.Int(0)})
		return a, expr.Sub.Apply(w.evaluate(e, []expr.Value{expr.Int(1)}), a)
	}
	linear := func(a, b expr.Value) string {
		op := expr.Add
		if b.BigInt().Sign() < 0 {
			op = expr.Sub
		}
		return op.Of(expr.Const(a), expr.Mul.Of(expr.Const(expr.Abs.Apply(b)), expr.Var(x.name))).Math()
	}
	var rows, rests []string
	for _, numeral := range numerals {
		rows = append(rows, numeral.Math()+" = "+linear(line(numeral)))
	}
	a, b := line(w.value)
	restA, restB := expr.Mod.Apply(a, modulus), expr.Mod.Apply(b, modulus)
	for _, candidate := range w.passing {
		rests = append(rests, w.show(candidate)+": "+expr.Add.Apply(restA, expr.Mul.Apply(restB, candidate[0])).String())
	}
	isOneLess := !slices.ContainsFunc(numerals, func(e *expr.Expr) bool { return expr.Mod.Apply(e.Args[1].Value, modulus) != expr.Int(1) })
	args := task.Args{
		"Name": x.name, "Low": x.low, "High": x.high, "Rows": rows, "Total": linear(a, b), "Modulus": modulus.String(), "OneLess": isOneLess,
		"A": a.String(), "B": b.String(), "RestA": restA.String(), "RestB": restB.String(), "Small": linear(restA, restB),
		"Rests": rests, "More": w.passed > len(rests), "Early": w.stopsEarly(), "Goals": w.goalWords(),
	}
	simpler := w.say("exam/14-teach.rests-simpler", nil)
	return []task.Step{
		{Note: w.say("exam/14-teach.linear", args), Simpler: w.say("exam/14-teach.linear-simpler", nil)},
		{Note: w.say("exam/14-teach.rests", args), Simpler: simpler},
		{Note: w.say("exam/14-teach.rests-found", args), Simpler: simpler, GivesAnswer: true},
	}
}
