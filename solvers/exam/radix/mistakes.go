package radix

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// slipBudget bounds the candidates that are tried to explain one wrong answer.
const slipBudget = 300_000

func (w *worked) Slips() []exam.Slip {
	var slips []exam.Slip
	add := func(mistake, key string, change func(p *problem)) {
		wrong := w.problem
		wrong.unknowns, wrong.goals = slices.Clone(w.unknowns), slices.Clone(w.goals)
		change(&wrong)
		slips = append(slips, exam.Slip{Mistake: mistake, Why: w.say(key, nil), Answer: func() string {
			if solved, err := wrong.within(w).solve(context.Background()); err == nil {
				return solved.Answer()
			}
			return ""
		}})
	}
	for i, g := range w.goals {
		add("exam-extreme", "exam/check.extreme", func(p *problem) {
			p.goals[i].op = map[*expr.Op]*expr.Op{expr.Min: expr.Max, expr.Max: expr.Min}[g.op]
		})
	}
	for _, other := range w.confusions() {
		add("exam-form", "exam/14-teach.slip-report", func(p *problem) { p.report, p.gather = other, nil })
	}
	switch {
	case w.isSliding():
		add("14-range", "exam/14-teach.slip-range", func(p *problem) { p.unknowns[0].high -= int64(btoi(p.unknowns[0].high != endless)) })
	case len(w.unknowns) > 0:
		add("14-letters", "exam/14-teach.slip-letters", func(p *problem) { p.capDigits(func(int64) int64 { return 9 }) })
		add("14-range", "exam/14-teach.slip-range", func(p *problem) { p.capDigits(func(high int64) int64 { return high - 1 }) })
	}
	for _, misreading := range search.Misreadings {
		for _, variant := range misreading.Variants(expr.ListOf.Of(expr.And.Join(holds, w.test), w.report)) {
			add(misreading.Mistake, misreading.Why, func(p *problem) { p.test, p.report = variant.Args[0], variant.Args[1] })
		}
	}
	if len(w.unknowns) == 0 {
		add("14-glued", "exam/14-teach.slip-glued", func(p *problem) { p.report = p.report.Replace(ownDigits, expr.Const(w.gluedDigits())) })
		add("14-top-digit", "exam/14-teach.slip-top-digit", func(p *problem) {
			p.report = p.report.Replace(ownDigits, expr.Tail.Of(ownDigits, expr.Num(-1)))
		})
	}
	if w.base != 0 && w.base != 10 {
		add("14-decimal", "exam/14-teach.slip-decimal", func(p *problem) { p.base = 10 })
	}
	const slowerBy = 10 // a search is, than the odometer
	return slips[:min(len(slips), slipBudget/max(w.tried, 1)*(1+slowerBy*btoi(w.step() != 0)))]
}

// gluedDigits gives the digits that come of writing remainders into a string.
func (w *worked) gluedDigits() expr.Value {
	return expr.Flatten.Of(condition.Each(expr.Const(expr.Ints(w.digitsAt(nil)...)), condition.DigitsOf(condition.It))).Eval(nil)
}

// within keeps a mistaken search for an endless x near the right one.
func (p problem) within(right *worked) problem {
	if p.isSliding() && p.unknowns[0].high == endless && p.stopsEarly() {
		p.unknowns[0].high = p.unknowns[0].low + 4*int64(right.tried)
	}
	return p
}

func (p *problem) capDigits(limit func(high int64) int64) {
	for i, u := range p.unknowns {
		if u.role == aDigit && u.high != endless {
			p.unknowns[i].high = min(u.high, limit(u.high))
		}
	}
}

// confusions lists what students write in place of the report.
func (w *worked) confusions() []*expr.Expr {
	var others []*expr.Expr
	for _, name := range w.names() {
		others = append(others, expr.Var(name))
	}
	if w.base == 0 && !w.isEquation() {
		others = append(others, condition.Own)
	}
	others = append(others, w.figures()...)
	if len(w.unknowns) == 0 && isFigure(w.report) {
		others = append(others, expr.Count.Of(w.report.Args...), expr.Sum.Of(w.report.Args...))
	}
	return slices.DeleteFunc(others, w.report.Equals)
}

// Refute tries the student's own x or, from a quotient, the value that it stands for.
func (w *worked) Refute(given []*big.Int) []task.Note {
	if len(w.names()) != 1 || w.gather != nil {
		return nil
	}
	u, answer := w.searched()[0], expr.Big(given[0])
	if w.report.IsVar() {
		return w.analyse(answer, true)
	}
	if u.role != aDigit || w.base != 0 {
		return nil
	}
	for x := range search.Range(u.low, min(u.high, maxBase), 1) {
		if candidate := []expr.Value{x}; expr.Compare(expr.Floor.Apply(w.evaluate(w.report, candidate)), answer) == 0 {
			return append([]task.Note{w.say("exam/14-teach.comes-from", task.Args{"Candidate": w.show(candidate)})}, w.analyse(x, true)...)
		}
	}
	return nil
}

// Analyse says what happens at a value of the one unknown.
func (w *worked) Analyse(value string) []task.Note {
	if given := exam.Integers(strings.TrimLeft(value, "pqyn "), 1); len(given) == 1 && len(w.names()) == 1 {
		return w.analyse(expr.Big(given[0]), false)
	}
	return nil
}

func (w *worked) analyse(x expr.Value, isWrong bool) []task.Note {
	u, candidate := w.searched()[0], []expr.Value{x}
	n, fits := x.Int64()
	if !fits || n < u.low || n > u.high {
		return []task.Note{w.say("exam/14-teach.out-of-range", task.Args{"Range": task.Say("exam/14-read.unknown", u.args())})}
	}
	if value := w.evaluate(w.probed(), candidate); !value.IsDefined() || w.base != 0 && w.sizeAt(candidate) != nil {
		return nil
	}
	notes := []task.Note{w.trial(candidate)}
	if isWrong && w.evaluate(w.where(), candidate).IsTrue() && len(w.goals) > 0 {
		// The first goal on which it falls short.
		for i, g := range w.goals {
			if expr.Compare(w.evaluate(g.of, candidate), w.keys[i]) != 0 {
				args := task.Args{"What": w.describe(g.of, condition.Nominative).Closed(), "Greatest": g.op == expr.Max, "Tested": w.test != nil || i > 0}
				return append(notes, w.say("exam/14-teach.not-best", args))
			}
		}
	}
	return notes
}

func (w *worked) Checkpoints() []task.Note {
	if len(w.unknowns) == 0 {
		return []task.Note{w.length()}
	}
	notes := []task.Note{w.trial(w.probe())}
	if !w.stopsEarly() && w.test != nil && w.gather == nil && w.unknowns[0].high != endless {
		notes = append(notes, w.say("exam/14-teach.passed", task.Args{"Count": w.passed}))
	}
	return notes
}

// Sample is the same question about a number that is short enough to check by hand.
func (w *worked) Sample() *task.Sample {
	if w.base == 0 {
		return nil
	}
	power := func(n int64) *expr.Expr { return expr.Pow.Of(expr.Num(w.base), expr.Num(n)) }
	for last := range w.base + 1 {
		small := expr.Sub.Of(expr.Add.Of(power(6), power(3)), expr.Num(last+2))
		digits := digitsIn(small.Eval(nil), w.base)
		if value := ofDigits(w.figure(), digits); value.String() != w.Answer() {
			return &task.Sample{Note: w.say("exam/14-teach.sample", task.Args{
				"Number": small.Math(), "Digits": digits, "What": w.describe(w.figure(), condition.Nominative).Closed(), "Value": value.String(),
			})}
		}
	}
	return nil
}
