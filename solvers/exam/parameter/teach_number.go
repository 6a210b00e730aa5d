package parameter

import (
	"context"
	"math"
	"slices"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// shownCases is how many of the ways to fail an explanation goes through.
const shownCases = 4

// danger is one way for the claim to fail. Where its known tests hold, the parameter must meet one of its demands.
type danger struct {
	known, demands []*expr.Expr
	// first is a point where the known tests hold.
	first box
}

// fresh gives a prover for a text, whose work its own limits bound.
func (w *numberWorked) fresh() *prover { return w.prover(context.Background()) }

func (w *numberWorked) dangers() []danger {
	var all []danger
	search := w.fresh()
	for _, tests := range search.failures {
		var d danger
		for _, test := range tests {
			if test.Has(expr.Var(w.parameter.name)) {
				d.demands = append(d.demands, expr.Negation(test))
			} else {
				d.known = append(d.known, test)
			}
		}
		var found bool
		if d.first, found = search.find(d.known, *search.whole.at(0, only(w.best()))); found {
			all = append(all, d)
		}
	}
	return all
}

// best is a value that fits.
func (w *numberWorked) best() float64 {
	if w.greatest {
		return w.fitting.high
	}
	return w.fitting.low
}

func showAll(tests []*expr.Expr) []string {
	var shown []string
	for _, test := range tests {
		shown = append(shown, show(test))
	}
	return shown
}

// coordinates prints a point: "x = 3, y = 0".
func (b *box) coordinates() string {
	var parts []string
	for i, name := range b.names[1:] {
		parts = append(parts, name+" = "+number(b.spans[i+1].low))
	}
	return strings.Join(parts, ", ")
}

// put writes a point's numbers into a tree, from its letter number first on.
func (b *box) put(e *expr.Expr, first int) *expr.Expr {
	for i := first; i < len(b.names); i++ {
		e = e.Replace(expr.Var(b.names[i]), expr.Num(int64(b.spans[i].low)))
	}
	return e
}

// folded computes the arithmetic that has no letters.
func folded(e *expr.Expr) *expr.Expr {
	return e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op != nil && node.Out() == expr.NumberType && len(node.Free()) == 0 {
			return expr.Const(node.Eval(nil))
		}
		return node
	})
}

func (w *numberWorked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

func (w *numberWorked) Steps() []task.Step {
	dangers := w.dangers()
	steps := []task.Step{{Note: w.say("exam/15-teach.idea", nil), Simpler: w.say("exam/15-teach.idea-simpler", nil)}, w.failing()}
	for _, d := range dangers[:min(len(dangers), shownCases)] {
		steps = append(steps, task.Step{
			Note: w.dangerNote(d), Simpler: w.say("exam/15-teach.danger-simpler", nil), Figure: w.region(d), GivesAnswer: len(w.variables) == 1,
		})
	}
	return append(steps, w.deciding(dangers), task.Step{Note: w.conclusion()})
}

// failing says when the formula takes the wrong value.
func (p problem) failing() task.Step {
	var ways []task.Note
	all := cases(p.claim(), false)
	for _, tests := range all[:min(len(all), 2*shownCases)] {
		ways = append(ways, task.Say("exam/15-teach.way", task.Args{"Tests": showAll(tests)}))
	}
	return task.Step{
		Note: p.say("exam/15-teach.failing", task.Args{
			"Ways": ways, "More": len(all) > len(ways),
			"Implies": p.formula.Uses(expr.Implies), "Or": p.formula.Uses(expr.Or), "And": p.formula.Uses(expr.And),
			"Equiv": p.formula.Uses(expr.Equiv),
		}),
		Simpler: p.say("exam/15-teach.failing-simpler", nil),
	}
}

// dangerNote describes the values at which only the parameter can save the formula.
func (w *numberWorked) dangerNote(d danger) task.Note {
	const shownValues = 4
	search := w.fresh()
	within := search.whole.at(0, only(w.best()))
	var values []string
	var bounds, masks []task.Note
	for point, ok := d.first, len(w.variables) == 1 && within.spans[1].low >= 0; ok && len(values) <= shownValues; {
		values = append(values, number(point.spans[1].low))
		point, ok = search.find(d.known, *within.at(1, within.spans[1].meet(from(point.spans[1].low+1))))
	}
	if len(values) > shownValues || search.gaveUp {
		values[len(values)-1] = "…"
	}
	if len(w.variables) > 1 && within.narrow(d.known) {
		for i, v := range w.variables {
			if s := within.spans[i+1]; s != v.span {
				bounds = append(bounds, task.Say("exam/15-teach.bound", domain{name: v.name, span: s}.note().Args))
			}
		}
	}
	for _, test := range d.known {
		if parts, ok := test.Match(test.Op.Of(expr.BitAnd.Of(expr.Var(w.variables[0].name), expr.Any), no)); ok && parts[0].IsConst() {
			mask, _ := parts[0].Int64()
			if mask > 0 && (test.Op == expr.Eq || test.Op == expr.Ne) {
				masks = append(masks, w.say("exam/15-teach.mask", task.Args{"Mask": mask, "Weights": weights(mask), "Zeros": test.Op == expr.Eq}))
			}
		}
	}
	return w.say("exam/15-teach.danger", task.Args{
		"Known": showAll(d.known), "Demands": showAll(d.demands), "Values": values, "Bounds": bounds, "Masks": masks,
	})
}

// weights lists the powers of two that add up to a number, the greatest first.
func weights(n int64) []int64 {
	var all []int64
	for weight := int64(1) << 62; weight > 0; weight >>= 1 {
		if n&weight != 0 {
			all = append(all, weight)
		}
	}
	return all
}

// rejected gives the counterexamples to the values just outside those that fit.
func (w *numberWorked) rejected() []box {
	var values []float64
	if !w.greatest {
		values = append(values, w.fitting.low-1)
	}
	if w.greatest || w.measure == valueCount {
		values = append(values, w.fitting.high+1)
	}
	return w.counterexamples(values)
}

func (w *numberWorked) counterexamples(values []float64) []box {
	var found []box
	for _, a := range values {
		if a < w.parameter.low || a > w.parameter.high {
			continue
		}
		if point, fails := w.fresh().counterexample(a); fails {
			found = append(found, point)
		}
	}
	return found
}

// deciding shows which of the dangerous values settle the parameter.
func (w *numberWorked) deciding(dangers []danger) task.Step {
	step := task.Step{GivesAnswer: true, Simpler: w.say("exam/15-teach.order-simpler", nil)}
	whole, rejected := w.whole(), w.rejected()
	divides := expr.Divisible.Of(expr.Var(w.variables[0].name), expr.Var(w.parameter.name))
	asksMore := func(d danger) bool { return len(d.demands) != 1 || !d.demands[0].Equals(divides) }
	switch {
	case w.bitWidth() > 0 && w.measure == value:
		step.Note, step.Simpler, step.Figure = w.bitsNote(), w.say("exam/15-teach.bits-simpler", nil), w.bitTable()
	case w.greatest && len(dangers) > 0 && !slices.ContainsFunc(dangers, asksMore) && w.parameter.isEndless():
		step.Note, step.Simpler = w.say("exam/15-teach.divisor", task.Args{"Best": number(w.best())}), w.say("exam/15-teach.divisor-simpler", nil)
	case len(rejected) > 0 && whole.trend(w.spelt(w.claim())) != rises|falls, len(rejected) == 2:
		var hardest []task.Note
		for _, point := range rejected {
			hardest = append(hardest, w.hardest(point, dangers))
		}
		step.Note = w.say("exam/15-teach.hardest", task.Args{"Points": hardest})
		step.Simpler = w.say("exam/15-teach.hardest-simpler", nil)
	default:
		step.Note = w.say("exam/15-teach.order", task.Args{"Best": number(w.best()), "First": len(rejected) == 0})
	}
	return step
}

// hardest gives what a counterexample demands of the parameter.
func (w *numberWorked) hardest(point box, dangers []danger) task.Note {
	fails := func(test *expr.Expr) bool { return point.of(test) != isTrue }
	holds := func(test *expr.Expr) bool { return point.of(test) != isFalse }
	var put, computed []*expr.Expr
	for _, d := range dangers {
		if put == nil && !slices.ContainsFunc(d.known, fails) && !slices.ContainsFunc(d.demands, holds) {
			for _, demand := range d.demands {
				put, computed = append(put, point.put(demand, 1)), append(computed, folded(point.put(demand, 1)))
			}
		}
	}
	if slices.EqualFunc(put, computed, (*expr.Expr).Equals) {
		computed = nil
	}
	isLow, edge := point.spans[0].low < w.best(), w.fitting.high
	if isLow {
		edge = w.fitting.low
	}
	return w.say("exam/15-teach.point", task.Args{
		"Point": point.coordinates(), "Demands": showAll(put), "Computed": showAll(computed), "Least": isLow, "Edge": number(edge),
	})
}

// bitsNote shows, for each bit that could have made a better answer, the x that forbids it.
func (w *numberWorked) bitsNote() task.Note {
	best := int64(w.best())
	changed := best
	if w.greatest {
		changed = (1<<w.bitWidth() - 1) &^ best
	}
	var rows []task.Note
	for _, weight := range weights(changed) {
		for _, point := range w.counterexamples([]float64{float64(best ^ weight)}) {
			x := int64(point.spans[1].low)
			rows = append(rows, w.say("exam/15-teach.bit", task.Args{"Weight": weight, "Value": x, "Weights": weights(x)}))
		}
	}
	return w.say("exam/15-teach.bits", task.Args{"Rows": rows, "Best": best, "Weights": weights(best)})
}

// trial puts a counterexample into each simple test of the formula.
func (p problem) trial(point box) task.Note {
	var lines []task.Note
	var seen []*expr.Expr
	p.spelt(p.formula).Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Out() == expr.BoolType && node.Args[0].Out() != expr.BoolType && !slices.ContainsFunc(seen, node.Equals) {
			seen = append(seen, node)
			lines = append(lines, task.Say("exam/15-teach.test", task.Args{
				"Test": show(node), "Put": show(folded(point.put(node, 0))), "Holds": point.of(node) == isTrue,
			}))
		}
		return node
	})
	const shownTests = 10
	return p.say("exam/15-teach.trial", task.Args{
		"Value": number(point.spans[0].low), "Point": point.coordinates(), "Lines": lines[:min(len(lines), shownTests)],
	})
}

func (w *numberWorked) conclusion() task.Note {
	var trials []task.Note
	for _, point := range w.rejected() {
		trials = append(trials, w.trial(point))
	}
	return w.say("exam/15-teach.conclusion", task.Args{
		"Trials": trials, "Answer": w.Answer(), "Counting": w.measure == valueCount, "Low": number(w.fitting.low), "High": number(w.fitting.high),
		"Gaps": w.answer != w.fitting.high-w.fitting.low+1,
	})
}

func (w *numberWorked) Hints() []task.Hint {
	dangers := w.dangers()
	method := w.say("exam/15-teach.hint-method", task.Args{"Bits": w.bitWidth() > 0, "Divides": w.formula.Uses(expr.Divisible)})
	return []task.Hint{
		{Note: w.say("exam/15-teach.idea", nil)}, {Note: w.failing().Note}, w.question(dangers), {Note: method}, {Note: w.conclusion()},
	}
}

// question asks for the edge of the dangerous values or, where that would be the answer, for one value of the formula.
func (w *numberWorked) question(dangers []danger) task.Hint {
	search := w.fresh()
	for _, d := range dangers {
		within := search.whole.at(0, only(w.best()))
		if len(d.known) == 0 || !within.narrow(d.known) {
			continue
		}
		xs, step := within.spans[1], 1.0
		start := xs.low
		if len(w.variables) > 1 && !math.IsInf(xs.high, 0) {
			start, step = xs.high, -1
		}
		if math.IsInf(start, 0) {
			continue
		}
		var point box
		edge := start + step*firstOf(maxParameter, func(n float64) bool {
			found, ok := search.find(d.known, *within.at(1, xs.meet(span{start - n, start + n})))
			if ok {
				point = found
			}
			return ok
		})
		if edge != w.answer && !search.gaveUp {
			args := task.Args{"Known": showAll(d.known), "Highest": step < 0, "Point": point.coordinates(), "Demands": showAll(d.demands)}
			return task.Hint{Note: w.say("exam/15-teach.hint-edge", args), Expect: []int64{int64(edge)}, Because: w.say("exam/15-teach.edge", args)}
		}
	}
	point, _ := search.find(nil, *search.whole.at(0, only(w.probe())))
	truth := int64(point.of(w.spelt(w.formula)).low)
	args := task.Args{"Value": number(w.probe()), "Point": point.coordinates(), "Truth": truth}
	return task.Hint{Note: w.say("exam/15-teach.hint-value", args), Expect: []int64{truth}, Because: w.say("exam/15-teach.value", args)}
}

// probe is a round value of the parameter that is not the answer.
func (w *numberWorked) probe() float64 {
	if w.answer == 10 {
		return 20
	}
	return 10
}

func (w *numberWorked) Checkpoints() []task.Note {
	return []task.Note{w.failing().Note}
}

// Sample gives the verdict on one value, on which to try one's own check.
func (w *numberWorked) Sample() *task.Sample {
	search := w.fresh()
	point, fails := search.counterexample(w.probe())
	if search.err != nil {
		return nil
	}
	args := task.Args{"Value": number(w.probe()), "Point": ""}
	if fails {
		args["Point"] = point.coordinates()
	}
	return &task.Sample{Note: w.say("exam/15-teach.sample", args)}
}
