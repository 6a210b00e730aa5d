package parameter

import (
	"fmt"
	"math"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// maxPythonTurns is about how many times Python computes a formula in half a minute.
const maxPythonTurns = 100_000_000

var between = &expr.Op{Name: "between", Out: expr.BoolType, Math: expr.Notation{Template: "{1} <= {0} <= {2}", Rank: expr.CompareRank}}

// python writes a claim as a pupil would.
func (p problem) python(claim *expr.Expr) string {
	claim = braced(p.spelt(claim)).Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == formula.In && node.Args[1].Op == formula.Segment {
			return between.Of(node.Args[0], node.Args[1].Args[0], node.Args[1].Args[1])
		}
		return node
	})
	return strings.ReplaceAll(new(expr.Python).Code(formula.Bracketed(claim)), "−", "-")
}

// roundAbove gives a round number past another, which gives little away.
func roundAbove(v float64) float64 {
	for power := 100.0; ; power *= 10 {
		for _, factor := range []float64{1, 2, 3, 5} {
			if power*factor > v {
				return power * factor
			}
		}
	}
}

// within gives the part of a span that is nearer to zero than a limit, as a Python range, and its length.
func (s span) within(limit float64) (code string, count float64) {
	if s.isEndless() {
		s = s.meet(span{-limit, max(limit, s.low+limit/2) - 1})
	}
	return fmt.Sprintf("range(%s, %s)", plain(s.low), plain(s.high+1)), s.high - s.low + 1
}

// code loops far enough to meet a counterexample to every value that the solver passed over.
func (w *numberWorked) code() (args task.Args, turns float64) {
	limit, reach := roundAbove(1.2*max(math.Abs(w.fitting.low), math.Abs(w.fitting.high))), w.reach
	if w.slides {
		reach = max(reach, limit+maxOffset)
	}
	values, turns := w.parameter.within(limit)
	var loops []string
	for _, v := range w.variables {
		each, count := v.within(roundAbove(reach))
		loops, turns = append(loops, "for "+v.name+" in "+each), turns*count
	}
	if w.greatest {
		values = "reversed(" + values + ")"
	}
	return task.Args{
		"Claim": w.python(w.claim()), "Values": values, "Loops": strings.Join(loops, " "), "Letters": strings.Join(w.names(), ", "),
		"Counting": w.measure == valueCount, "Implies": w.formula.Uses(expr.Implies),
	}, turns
}

func (w *numberWorked) Program() (task.Note, error) {
	args, turns := w.code()
	// A value that does not fit is mostly dropped early in the loop over one variable.
	const savings = 100
	if turns > maxPythonTurns && (len(w.variables) > 1 || turns > savings*maxPythonTurns) {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return w.say("exam/15-code.number", args), nil
}

func (w *numberWorked) ProgramSteps() []task.Step {
	args, _ := w.code()
	return []task.Step{
		{Note: w.say("exam/15-code.function", args), Simpler: w.say("exam/15-code.function-simpler", nil)},
		{Note: w.say("exam/15-code.loop", args), Simpler: w.say("exam/15-code.loop-simpler", nil)},
		{Note: w.say("exam/15-code.number", args)},
		{Note: w.conclusion()},
	}
}

func (w *lineWorked) code() task.Args {
	first, last, x := w.pieces[0].sample, w.pieces[len(w.pieces)-1].sample, w.variables[0]
	points := fmt.Sprintf("range(%s, %s)", plain(first), plain(last+1))
	if x.real {
		points = fmt.Sprintf("[k / 2 for k in range(%s, %s)]", plain(2*first), plain(2*last+1))
	}
	var ends []string
	for _, mark := range w.marks {
		ends = append(ends, plain(mark))
	}
	return task.Args{
		"Claim": w.python(w.claim().Replace(w.inA(), expr.Var("inside"))), "Points": points, "Ends": strings.Join(ends, ", "), "Real": x.real,
		"Total": map[measure]string{size: "len", sum: "sum", product: "prod"}[w.measure], "Implies": w.formula.Uses(expr.Implies),
	}
}

func (w *lineWorked) Program() (task.Note, error) {
	extent, marks := w.marks[len(w.marks)-1]-w.marks[0], float64(len(w.marks))
	switch {
	case extent*marks*marks > maxPythonTurns:
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	case w.measure.ofSet():
		return w.say("exam/15-code.set", w.code()), nil
	case w.measure != length, w.greatest && !w.variables[0].real:
		return task.Note{}, task.Refuse("exam/15-code.none", nil)
	}
	return w.say("exam/15-code.segment", w.code()), nil
}

func (w *lineWorked) ProgramSteps() []task.Step {
	args := w.code()
	program, _ := w.Program()
	return []task.Step{
		{Note: w.say("exam/15-code.function", args), Simpler: w.say("exam/15-code.function-simpler", nil)},
		{Note: w.say("exam/15-code.points", args), Simpler: w.say("exam/15-teach.pieces-simpler", nil)},
		{Note: program},
		{Note: w.conclusion()},
	}
}
