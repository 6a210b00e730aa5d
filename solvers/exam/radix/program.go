package radix

import (
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// maxPythonTurns is about how many turns of a short loop Python makes in half a minute.
const maxPythonTurns = 100_000_000

// exactDiv keeps Python from making a float of a long number.
func exactDiv(e *expr.Expr) *expr.Expr {
	return plainNumerals(e).Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == expr.Div {
			return expr.Quot.Of(node.Args...)
		}
		return node
	})
}

// code gives the parts of a pupil's program, and about how many turns its loops make.
func (w *worked) code() (task.Args, int64) {
	python := expr.Python{Unsigned: true, Names: []expr.Naming{{Expr: ownDigits, Name: "d"}, {Expr: condition.Own, Name: "value"}}}
	if w.base != 0 {
		python.Names[1].Name = "n"
	}
	var lines []string
	indent, turns := "", int64(1)
	add := func(format string, args ...any) { lines = append(lines, indent+fmt.Sprintf(format, args...)) }
	for i, u := range w.searched() {
		high, found := u.high, w.chosen[0][i].BigInt().Int64()
		if high == endless {
			// A round bound, which gives little away.
			for high = 20; high <= found*int64(2-btoi(w.stopsEarly() || w.isEquation())); {
				high *= 10 / int64(1+4*btoi(u.role == aBase))
			}
		}
		if at := slices.Index(w.names(), u.below); u.role == aDigit && at >= 0 && u.high == endless {
			add("for %s in range(%d, %s):", u.name, u.low, u.below)
			high = w.chosen[0][at].BigInt().Int64()
		} else if u.role == aDigit && at >= 0 {
			add("for %s in range(%d, min(%d, %s)):", u.name, u.low, high+1, u.below)
		} else {
			add("for %s in range(%d, %d + 1):", u.name, u.low, high)
		}
		indent, turns = indent+"    ", turns*(high-u.low+1)
	}
	if w.stopsEarly() {
		turns = int64(w.tried)
	}
	if w.at != nil {
		add("%s = %s", w.every, w.at.Args[1].Math())
	}
	if !w.isEquation() && (w.every == "" || w.at != nil) {
		add("%s = %s", python.Names[1].Name, python.Code(exactDiv(w.value)))
	}
	if w.base != 0 {
		add("d = to_base(n)")
		const wordsPerTurn = 30
		digits := w.digitsAt(w.chosen[0])
		turns *= int64(len(digits) * (1 + w.evaluate(condition.Own, w.chosen[0]).BigInt().BitLen()/(30*wordsPerTurn)))
	}
	args := task.Args{"Base": w.base, "Searching": len(w.unknowns) > 0}
	if len(w.unknowns) > 0 {
		if where := w.where(); where != holds {
			add("if %s:", python.Code(exactDiv(where)))
			indent += "    "
		}
		kept, printed := w.kept(&python)
		if w.stopsEarly() {
			add("print(%s)", python.Code(exactDiv(w.report)))
			add("break")
		} else {
			add("found.append(%s)", kept)
			lines = slices.Concat([]string{"found = []"}, lines, []string{"print(" + printed + ")"})
		}
	} else {
		add("print(%s)", python.Code(exactDiv(w.report)))
	}
	return exam.With(args, task.Args{"Preamble": python.Preamble(), "Lines": strings.Join(lines, "\n")}), turns
}

// kept gives what the loop keeps of a candidate, and what is printed of the list. Tuples compare goal by goal.
func (w *worked) kept(python *expr.Python) (kept, printed string) {
	report := python.Code(exactDiv(w.report))
	switch {
	case w.gather == expr.Count:
		return report, "len(set(found))"
	case w.gather != nil && w.report.Op == expr.ListOf:
		return python.Code(condition.Total(w.gather, w.report)), python.Code(w.gather.Of(expr.Var("found")))
	case w.gather != nil:
		return report, python.Code(w.gather.Of(expr.Var("found")))
	case len(w.goals) == 0:
		return report, "found[0]"
	}
	var keys []string
	for _, g := range w.goals {
		if g.op != w.goals[0].op {
			g.of = expr.Neg.Of(g.of)
		}
		keys = append(keys, python.Code(exactDiv(g.of)))
	}
	if keys[len(keys)-1] != report {
		keys = append(keys, report)
	}
	if len(keys) == 1 {
		return report, w.goals[0].op.Name + "(found)"
	}
	return "(" + strings.Join(keys, ", ") + ")", w.goals[0].op.Name + "(found)[-1]"
}

func (w *worked) Program() (task.Note, error) {
	args, turns := w.code()
	if turns > maxPythonTurns || w.base == 0 && turns > maxPythonTurns/20 {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return task.Say("exam/14-code.program", args), nil
}

func (w *worked) ProgramSteps() []task.Step {
	args, _ := w.code()
	first := task.Step{Note: w.say("exam/14-code.numeral", nil), Simpler: w.say("exam/14-teach.places-simpler", nil)}
	if w.base != 0 {
		small := w.base*w.base + 2*w.base - 1
		first = task.Step{
			Note:    w.say("exam/14-code.digits", nil),
			Simpler: w.say("exam/14-code.digits-simpler", task.Args{"Small": small, "Quotient": small / w.base}),
		}
	}
	args = exam.With(args, task.Args{"Goals": w.goalWords(), "Early": w.stopsEarly(), "Tuples": strings.Contains(args["Lines"].(string), "[-1])")})
	return []task.Step{
		first,
		{Note: w.say("exam/14-code.loop", args), Simpler: w.say("exam/14-code.loop-simpler", args)},
		{Note: task.Say("exam/14-code.program", args)},
		{Note: w.conclusion()},
	}
}
