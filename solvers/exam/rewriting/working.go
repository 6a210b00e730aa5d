package rewriting

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// letters name the numbers of the kinds of cell.
const letters = "abcdefghijklmpqrstuvwxyz"

// sum writes a quantity in those letters.
func (t *terms) sum(q quantity) *expr.Expr {
	var parts []*expr.Expr
	for i, kind := range t.kinds {
		count := expr.Var(letters[i : i+1])
		if kind.low == kind.high {
			count = expr.Num(kind.low)
		}
		if weight := kind.weight(q); weight == 1 {
			parts = append(parts, count)
		} else if weight != 0 {
			parts = append(parts, expr.Mul.Of(expr.Num(weight), count))
		}
	}
	if fixed := t.fixed(q); fixed != 0 || len(parts) == 0 {
		parts = append(parts, expr.Num(fixed))
	}
	return expr.Add.Join(parts...)
}

func (t *terms) inLetters(e *expr.Expr) *expr.Expr {
	return e.Rewrite(func(part *expr.Expr) *expr.Expr {
		if part.IsVar() && isQuantity(part.Name) {
			return t.sum(quantity(part.Name))
		}
		return part
	})
}

func (w *worked) hasTerms() bool { return w.terms != nil && len(w.terms.kinds) <= len(letters) }

// plan says how to get from the short string to the answer, and stops short of it.
func (w *worked) plan() task.Note {
	args := task.Args{"Editor": w.isEditor(), "Report": int(w.report), "Binary": w.input.Binary, "Bounded": w.high != 0}
	args["Repeats"] = w.highest() == 0 && !w.wantsFirst()
	switch {
	case w.hasTerms():
		return task.Say("exam/12-teach.plan-terms", exam.With(args, w.equations()))
	case w.input.isMixed():
		return task.Say("exam/12-teach.plan-pass", args)
	case w.isSearch():
		rows := w.neighbours(w.low, w.low+4, false)
		return task.Say("exam/12-teach.plan-search", exam.With(args, task.Args{"Rows": rows, "Target": w.target()}))
	case w.isEditor():
		return task.Say("exam/12-teach.plan-cycle", w.cycle())
	}
	return task.Say("exam/12-teach.plan-run", exam.With(args, task.Args{"In": shortened(w.best.in), "N": w.low}))
}

// peakNote gives the first half of a question that has two.
func (w *worked) peakNote() task.Note {
	return task.Say("exam/12-teach.peak", task.Args{
		"Goal": w.peak.goal.note(), "Report": int(w.peak.report), "Value": w.best.measure(w.peak.goal).String(),
	})
}

// target is the binary result that is known, if any.
func (w *worked) target() string {
	for _, test := range w.tests {
		if parts, ok := test.Match(expr.Eq.Of(after.of(binary).tree(), expr.Any)); ok && parts[0].IsConst() {
			return fmt.Sprintf("%d = %[1]b₂", number(parts[0].Value))
		}
	}
	return ""
}

func (w *worked) equations() task.Args {
	var kinds, sums []task.Note
	head, _, tail := w.input.parts()
	for i, kind := range w.terms.kinds {
		gives := kind.symbol
		if w.isEditor() {
			gives, _ = w.run(head[:1]+kind.symbol+tail, smallBudget()) // sweeps has run it
			gives = strings.TrimSuffix(gives, head[:1]+tail)
		} else if p, ok := w.machine.onePass(kind.symbol); ok && !kind.unreached {
			gives = string(p.crossing(p.states[0], kind.symbol[0]).Write)
		}
		kinds = append(kinds, task.Say("exam/12-teach.kind", task.Args{
			"Letter": letters[i : i+1], "Symbol": kind.symbol, "Gives": shortened(gives), "Unreached": kind.unreached,
			"Known": kind.low == kind.high, "Count": kind.low,
		}))
	}
	for k, q := range w.quantities {
		if slices.Index(w.quantities, q) == k {
			sums = append(sums, task.Say("exam/12-teach.finding", task.Args{"Name": q.note(), "Value": w.terms.sum(q).Math()}))
		}
	}
	var conditions []string
	if w.input.Length > 0 {
		conditions = append(conditions, expr.Eq.Of(w.terms.sum(before.of(length)), expr.Num(w.input.Length)).Math())
	}
	for _, test := range w.tests {
		if expr.Opposite(test.Op) != nil {
			conditions = append(conditions, w.terms.inLetters(test).Math())
		}
	}
	return task.Args{"Kinds": kinds, "Sums": sums, "Conditions": conditions, "Stopper": w.terms.stopper}
}

// neighbours runs the program for some n, with or without the best one.
func (w *worked) neighbours(from, to int64, withBest bool) []task.Note {
	var rows []task.Note
	for n := from; n <= to; n++ {
		if tried, ok := w.at(n); ok && (withBest || n != w.best.n) {
			var values []string
			for k, q := range w.quantities {
				if q != theN && q.what() != wholeText && slices.Index(w.quantities, q) == k && tried.measure(q).IsDefined() {
					values = append(values, tried.measure(q).String())
				}
			}
			rows = append(rows, task.Say("exam/12-teach.tried", task.Args{
				"N": n, "In": tried.in[:min(len(tried.in), 64)], "Binary": w.input.Binary, "Out": shortened(tried.out), "Values": values,
			}))
		}
	}
	return rows
}

// cycle shows the Editor's first passes, and finds after how many the string looks the same but for one shorter run.
func (w *worked) cycle() task.Args {
	first, _, count := w.passes(w.best.in)
	args := task.Args{"Period": 0, "Loss": 0, "Symbol": ""}
	shownPasses := 5
search:
	for period := 1; period <= 14; period++ {
		for from := 0; from <= 14 && from+2*period < len(first); from++ {
			symbol, loss := shrinkage(first[from], first[from+period])
			if again, more := shrinkage(first[from+period], first[from+2*period]); loss > 0 && again == symbol && more == loss {
				args, shownPasses = task.Args{"Period": period, "Loss": loss, "Symbol": symbol}, from+period+1
				break search
			}
		}
	}
	var lines []string
	for _, text := range first[:min(shownPasses, count)] {
		lines = append(lines, shortened(text))
	}
	return exam.With(args, task.Args{"Lines": lines})
}

// shrinkage finds how many copies of one symbol were cut from a run to make the later string.
func shrinkage(earlier, later string) (symbol string, loss int) {
	same := 0
	for same < len(later) && same < len(earlier) && earlier[same] == later[same] {
		same++
	}
	if loss = len(earlier) - len(later); loss <= 0 {
		return "", 0
	}
	if symbol = earlier[same : same+1]; earlier[same:] != strings.Repeat(symbol, loss)+later[same:] {
		return "", 0
	}
	return symbol, loss
}

// ending is the deciding step, with the answer.
func (w *worked) ending() task.Note {
	args := task.Args{
		"In": shortened(w.best.in), "Out": shortened(w.best.out), "Findings": w.findings(w.best, w.quantities), "Answer": w.Answer(),
		"Working": false, "Many": w.report == howMany,
	}
	switch {
	case w.hasTerms():
		var counts []string
		for i, kind := range w.terms.kinds {
			if kind.low != kind.high {
				counts = append(counts, letters[i:i+1]+" = "+strconv.FormatInt(kind.count, 10))
			}
		}
		args["Working"] = task.Say("exam/12-teach.solved-terms", task.Args{
			"Counts": counts, "Report": int(w.report), "Goal": w.terms.sum(w.goal).Math(), "Stopper": w.terms.stopper,
			"HasOther": w.otherCase.IsDefined(), "Other": w.otherCase.String(),
		})
	case w.isSearch():
		args["Working"] = task.Say("exam/12-teach.solved-search", task.Args{"Rows": w.neighbours(w.best.n-2, w.best.n+2, true)})
	case w.isEditor():
		_, last, count := w.passes(w.best.in)
		for i, text := range last {
			last[i] = shortened(text)
		}
		args["Working"] = task.Say("exam/12-teach.solved-cycle", task.Args{"Lines": last, "Passes": count})
	}
	return task.Say("exam/12-teach.ending", args)
}
