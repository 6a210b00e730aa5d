package recursion

import (
	"context"
	"math/bits"
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

type worked struct {
	problem
	value expr.Value
	// cancelled is nil where the values themselves were computed.
	cancelled *cancellation
	usage
	// digits is set where a wide range was counted by its digits.
	digits *byDigits
	// passing are the first arguments that a search has counted.
	passing []int64
}

// maxLines is the most lines of working that a step shows.
const maxLines = 10

func (w *worked) Answer() string  { return w.value.String() }
func (w *worked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

// fresh gives a machine for a little more work.
func (w *worked) fresh() *machine { return w.machine(context.Background(), maxDepth) }

// shown cuts a long number short.
func shown(v expr.Value) string {
	const longest, kept = 40, 12
	if !v.IsDefined() || v.BigRat().Num().BitLen()+v.BigRat().Denom().BitLen() > maxFactorBits {
		return "…"
	}
	text := v.String()
	if len(text) > longest {
		return text[:kept] + "…" + text[len(text)-kept:]
	}
	return text
}

func number(v expr.Value) *expr.Expr {
	if len(shown(v)) > len("1234567890123456789") {
		return expr.Var(shown(v))
	}
	return expr.Const(v)
}

// folded works out the parts of a tree that need no function.
func folded(e *expr.Expr) *expr.Expr {
	return e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == nil || node.Uses(formula.Call) || node.Out() != expr.NumberType {
			return node
		}
		if value := node.Eval(nil); value.IsWhole() && value.BigInt().IsInt64() {
			return expr.Const(value)
		}
		return node
	})
}

func (w *worked) linearTree(l linear, name func(call) *expr.Expr) *expr.Expr {
	var sum *expr.Expr
	add := func(factor expr.Value, of *expr.Expr) {
		op := expr.Add
		if sum != nil && expr.Compare(factor, expr.Int(0)) < 0 {
			op, factor = expr.Sub, expr.Neg.Apply(factor)
		}
		part := number(factor)
		if of != nil && part.Equals(expr.Num(1)) {
			part = of
		} else if of != nil {
			part = expr.Mul.Of(part, of)
		}
		if sum == nil {
			sum = part
		} else {
			sum = op.Of(sum, part)
		}
	}
	for _, t := range l.terms {
		add(t.factor, name(t.call))
	}
	if sum == nil || !isZero(l.constant) {
		add(l.constant, nil)
	}
	return sum
}

// unfolding writes a call through its rule: F(9) = 9·F(8).
func (m *machine) unfolding(c call) string {
	if body := m.substituted(c); body != nil {
		return m.tree(c).Math() + " = " + folded(body).Math()
	}
	return m.tree(c).Math()
}

// substitution shows how one rule is applied.
func (w *worked) substitution(c call) task.Note {
	m, f := w.fresh(), w.functions[c.function]
	r := f.rules[bits.TrailingZeros32(m.applicable(c))]
	raw := r.body
	for i, name := range f.params {
		raw = raw.Replace(expr.Var(name), expr.Num(c.args[i]))
	}
	return task.Say("exam/16-teach.substitution", task.Args{
		"Call": w.tree(c).Math(), "Rule": f.line(r), "Raw": raw.Math(), "Folded": folded(raw).Math(),
	})
}

func (w *worked) idea() task.Note {
	key := "exam/16-teach.idea-table"
	switch {
	case w.cancelled != nil:
		key = "exam/16-teach.idea-cancel"
	case w.digits != nil:
		key = "exam/16-teach.idea-digits"
	case w.search != nil:
		key = "exam/16-teach.idea-search"
	}
	return task.Say(key, task.Args{"Up": w.ascends()})
}

// start is the call that a student would begin with.
func (w *worked) start() call {
	switch {
	case w.cancelled != nil:
		return w.cancelled.unfolded[0]
	case len(w.first) > 0:
		return w.first[0].call
	case w.base != nil:
		return w.base.call
	}
	return call{}
}

// smallQuestion asks for the next argument of a chain, or for an early value.
func (w *worked) smallQuestion() task.Hint {
	start := w.start()
	hint := task.Hint{Because: w.substitution(start)}
	name := task.Args{"Call": w.tree(start).Math()}
	if w.cancelled == nil && len(w.first) > 1 {
		if n, ok := w.first[0].value.Int64(); ok && expr.Compare(w.first[0].value, w.value) != 0 {
			hint.Note, hint.Expect = task.Say("exam/16-teach.hint-value", name), []int64{n}
			hint.Because = task.Say("exam/16-teach.lines", task.Args{"Lines": w.tableLines(w.first[:1])})
			return hint
		}
	}
	if body := w.fresh().substituted(start); body != nil {
		for _, node := range callsIn(body) {
			if c, ok := w.callAt(node); ok && !slices.Contains(hint.Expect, c.args[0]) {
				hint.Note, hint.Expect = task.Say("exam/16-teach.hint-next", name), append(hint.Expect, c.args[0])
			}
		}
	}
	if hint.Expect == nil {
		place := int64(bits.TrailingZeros32(w.fresh().applicable(start))) + 1
		hint.Note, hint.Expect = task.Say("exam/16-teach.hint-rule", name), []int64{place}
	}
	return hint
}

func (w *worked) Hints() []task.Hint {
	steps := w.Steps()
	return []task.Hint{{Note: w.idea()}, w.smallQuestion(), {Note: w.advice()}, {Note: steps[len(steps)-1].Note}}
}

func (w *worked) advice() task.Note {
	if w.cancelled != nil {
		return w.unfoldings()
	}
	if d := w.digits; d != nil {
		return task.Say("exam/16-teach.digits", task.Args{"Base": d.base, "Cut": d.cut, "Lines": d.lines(w.functions[0].name)})
	}
	return task.Say("exam/16-teach.advice", task.Args{"Deep": w.depth > safeDepth, "Branches": w.branches()})
}

func (w *worked) Steps() []task.Step {
	steps := []task.Step{{Note: w.idea(), Simpler: task.Say("exam/16-teach.idea-simpler", nil)}}
	simpler := w.substitution(w.start())
	if c := w.cancelled; c != nil {
		return append(steps,
			task.Step{Note: w.unfoldings(), Simpler: simpler, Figure: w.chain()},
			task.Step{Note: w.throughUnknowns(), Simpler: task.Say("exam/16-teach.through-simpler", nil)},
			task.Step{Note: w.cancelledAnswer()})
	}
	if w.digits != nil {
		answer := task.Say("exam/16-teach.answer-digits", task.Args{"Range": w.search.words(), "Answer": w.Answer()})
		return append(steps, task.Step{Note: w.advice(), Simpler: simpler}, task.Step{Note: answer})
	}
	if lines := w.runs(); lines != nil {
		return append(steps,
			task.Step{Note: task.Say("exam/16-teach.runs", task.Args{"Lines": lines}), Simpler: simpler}, task.Step{Note: w.answer()})
	}
	table := task.Say("exam/16-teach.table", task.Args{
		"Lines": w.tableLines(w.first), "Last": w.tableLines(w.last), "Base": w.baseLine(), "Search": w.search != nil,
	})
	return append(steps, task.Step{Note: table, Simpler: simpler}, task.Step{Note: w.answer()})
}

func (w *worked) baseLine() string {
	if w.base == nil {
		return ""
	}
	return w.tree(w.base.call).Math() + " = " + shown(w.base.value)
}

func (w *worked) tableLines(entries []entry) []string {
	m := w.fresh()
	lines := make([]string, len(entries))
	for i, each := range entries {
		lines[i] = m.unfolding(each.call) + " = " + shown(each.value)
	}
	return lines
}

// valued gives the question with the values of its calls put in, or "" if they take long.
func (w *worked) valued() string {
	m := w.fresh()
	tree := w.question.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op != formula.Call {
			return node
		}
		if value, err := m.evaluate(m.compile(node, nil)); err == nil {
			return number(value)
		}
		return node
	})
	if w.search != nil || tree.Op == nil || tree.Uses(formula.Call, expr.Digits) {
		return ""
	}
	const longest = 300 // factorials run to thousands of digits
	if working := tree.Math(); len(working) <= longest {
		return working
	}
	return ""
}

func (w *worked) answer() task.Note {
	if w.search != nil {
		args := task.Args{"Range": w.search.words(), "Passing": w.passing, "Answer": w.Answer()}
		return task.Say("exam/16-teach.answer-"+string(w.search.report), args)
	}
	return task.Say("exam/16-teach.answer", task.Args{"Question": quantityWords(w.question), "Working": w.valued(), "Answer": w.Answer()})
}

func (w *worked) Checkpoints() []task.Note {
	var lines []string
	if w.cancelled != nil {
		m := w.fresh()
		for _, c := range w.cancelled.unfolded[:min(len(w.cancelled.unfolded), 3)] {
			lines = append(lines, m.unfolding(c))
		}
	}
	for _, each := range w.early() {
		lines = append(lines, w.tree(each.call).Math()+" = "+shown(each.value))
	}
	if len(lines) == 0 {
		return []task.Note{task.Say("exam/16-teach.reread", nil)}
	}
	return []task.Note{task.Say("exam/16-teach.checkpoint", task.Args{"Lines": lines})}
}

// early lists the first values, but not one that is the answer. Those of a cancellation are only remainders.
func (w *worked) early() []entry {
	if w.cancelled != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(w.first), func(e entry) bool { return expr.Compare(e.value, w.value) == 0 })
}

func (w *worked) Sample() *task.Sample {
	if len(w.first) == 0 {
		return nil
	}
	c := w.first[len(w.first)-1].call
	value, err := w.fresh().valueOf(c)
	if err != nil || shown(value) != value.String() || expr.Compare(value, w.value) == 0 {
		return nil
	}
	return &task.Sample{Note: task.Say("exam/16-teach.sample", task.Args{"Call": w.tree(c).Math(), "Value": value.String()})}
}
