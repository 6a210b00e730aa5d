package recursion

import (
	"math/bits"
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

func (w *worked) unfoldings() task.Note {
	m, calls := w.fresh(), w.cancelled.unfolded
	var lines []string
	for i, c := range calls {
		if len(calls) <= maxLines || i < 3 || i >= len(calls)-2 {
			lines = append(lines, m.unfolding(c))
		} else if i == 3 {
			lines = append(lines, "…")
		}
	}
	return task.Say("exam/16-teach.unfoldings", task.Args{"Lines": lines, "Left": w.leftNames(), "Count": len(calls),
		"Long": len(calls) > maxLines})
}

func (w *worked) leftNames() []string {
	var names []string
	for _, c := range w.cancelled.left {
		names = append(names, w.tree(c).Math())
	}
	return names
}

func (w *worked) formLines() []string {
	var lines []string
	for i, asked := range w.cancelled.asked {
		if !slices.Contains(w.cancelled.left, asked) {
			lines = append(lines, w.tree(asked).Math()+" = "+w.linearTree(w.cancelled.forms[i], w.tree).Math())
		}
	}
	return lines
}

func (w *worked) throughUnknowns() task.Note {
	return task.Say("exam/16-teach.through", task.Args{"Lines": w.formLines(), "Left": w.leftNames()})
}

func (w *worked) cancelledAnswer() task.Note {
	c := w.cancelled
	working := w.question.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op != formula.Call {
			return node
		}
		asked, _ := w.callAt(node)
		return w.linearTree(c.forms[slices.Index(c.asked, asked)], w.tree)
	})
	return task.Say("exam/16-teach.cancelled", task.Args{"Working": working.Math(), "Left": w.leftNames(), "Answer": w.Answer()})
}

// chain draws the unfolded calls in a row, down to those that cancel.
func (w *worked) chain() task.Figure {
	calls := slices.Concat(w.cancelled.unfolded, w.cancelled.left)
	if len(calls) > 6 || len(w.functions) > 1 || len(w.functions[0].params) > 1 {
		return nil
	}
	line := task.NumberLine{Legend: []task.LegendEntry{
		{Sample: task.Cell{Tone: task.Win}, Meaning: task.Say("exam/16-teach.legend-asked", nil)},
		{Sample: task.Cell{Focus: true}, Meaning: task.Say("exam/16-teach.legend-left", nil)},
	}}
	m := w.fresh()
	for i, c := range calls {
		cell := task.Cell{Text: w.tree(c).Math(), Focus: i >= len(w.cancelled.unfolded)}
		if slices.Contains(w.cancelled.asked, c) {
			cell.Tone = task.Win
		}
		if line.Cells = append(line.Cells, cell); cell.Focus {
			continue
		}
		for _, node := range callsIn(m.substituted(c)) {
			if next, _ := w.callAt(node); slices.Contains(calls, next) {
				line.Arrows = append(line.Arrows, task.Arrow{From: i, To: slices.Index(calls, next)})
			}
		}
	}
	return line
}

// runs explains a long chain whose steps add the same number, a line for each
// run of steps. It is nil for any other recursion.
func (w *worked) runs() []task.Note {
	if w.search != nil || w.branches() || w.depth <= maxLines {
		return nil
	}
	m := w.fresh()
	var lines, back []task.Note
	for _, node := range callsIn(w.question) {
		at, ok := w.callAt(node)
		for ok && len(lines) < maxLines {
			body := m.substituted(at)
			if body == nil || len(callsIn(body)) == 0 {
				lines, ok = append(lines, task.Say("exam/16-read.formula", task.Args{"Text": m.unfolding(at)})), body != nil
				break
			}
			var line task.Note
			value, err := m.valueOf(at)
			back = append(back, task.Say("exam/16-read.formula", task.Args{"Text": w.tree(at).Math() + " = " + shown(value)}))
			line, at, ok = w.run(m, at, body)
			lines, ok = append(lines, line), ok && err == nil
		}
		if !ok || len(lines) >= maxLines {
			return nil
		}
		slices.Reverse(back)
		lines, back = append(lines, back...), nil
	}
	return lines
}

// run follows a call for as long as its rule repeats with the same step and the same addend.
func (w *worked) run(m *machine, from call, body *expr.Expr) (task.Note, call, bool) {
	next, ok := w.callAt(callsIn(body)[0])
	rules, f := m.applicable(from), w.functions[from.function]
	general := f.rules[bits.TrailingZeros32(rules)].body
	inner := callsIn(general)[0]
	form, isLinear := w.linear(body, unknown)
	isShift := len(f.params) == 1 && (inner.Args[0].Op == expr.Add || inner.Args[0].Op == expr.Sub) &&
		inner.Args[0].Args[0].IsVar() && inner.Args[0].Args[1].IsConst()
	isSteady := isLinear && len(general.Replace(inner, expr.Num(0)).Free()) == 0 && expr.Compare(form.factorOf(next), expr.Int(1)) == 0
	if !ok || !isShift || !isSteady || next.function != from.function {
		return task.Say("exam/16-read.formula", task.Args{"Text": m.unfolding(from)}), next, ok
	}
	step, count := next.args[0]-from.args[0], int64(1)
	for ; m.applicable(next) == rules; count++ {
		next.args[0] += step
	}
	total := linear{constant: expr.Mul.Apply(expr.Int(count), form.constant), terms: unknown(next).terms}
	return task.Say("exam/16-teach.run", task.Args{
		"First": m.unfolding(from), "From": w.tree(from).Math(), "To": w.tree(next).Math(), "Count": count, "Step": max(step, -step),
		"High": max(from.args[0], next.args[0]), "Low": min(from.args[0], next.args[0]), "Total": w.linearTree(total, w.tree).Math(),
	}), next, true
}
