package recursion

import (
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

// safeDepth is a depth of recursion that Python allows, even through a cache.
const safeDepth = 300

var fraction = &expr.Op{Name: "fraction", Math: expr.Call("Fraction({0}, {1})"), Preamble: "from fractions import Fraction"}

// exact keeps floats out of a tree. A quotient that is known to be whole is written with //.
func exact(e *expr.Expr, isWhole bool) *expr.Expr {
	if e.IsConst() && !e.Value.IsWhole() && !e.Value.IsList() {
		return fraction.Of(expr.Const(expr.Big(e.Value.BigRat().Num())), expr.Const(expr.Big(e.Value.BigRat().Denom())))
	}
	if e.Op == nil {
		return e
	}
	args := make([]*expr.Expr, len(e.Args))
	for i, arg := range e.Args {
		args[i] = exact(arg, e.Op == formula.Call || e.Op == expr.Digits)
	}
	switch {
	case e.Op != expr.Div:
		return e.With(args...)
	case isWhole:
		return expr.Quot.Of(args...)
	}
	return fraction.Of(args...)
}

// definition writes a function, with its known values first and the remaining cases last.
func (f function) definition(python *expr.Python, cached bool) string {
	rank := func(r rule) int {
		if r.guard == nil {
			return 2
		} else if r.recurs() {
			return 1
		}
		return 0
	}
	var text strings.Builder
	if cached {
		python.Need("from functools import lru_cache")
		text.WriteString("@lru_cache(None)\n")
	}
	fmt.Fprintf(&text, "def %s:\n", f.head().Math())
	for _, r := range slices.SortedStableFunc(slices.Values(f.rules), func(a, b rule) int { return rank(a) - rank(b) }) {
		if r.guard != nil {
			fmt.Fprintf(&text, "    if %s:\n    ", python.Code(r.guard))
		}
		fmt.Fprintf(&text, "    return %s\n", python.Code(exact(r.body, false)))
	}
	return text.String()
}

// warmUp writes the loops that fill the cache from the known values on. It fails
// if they would meet a value that does not exist, or still go deep.
func (w *worked) warmUp() ([]string, bool) {
	var loops []string
	m := w.fresh()
	m.keepsLong = true
	for i := range slices.Backward(w.functions) {
		reach, ok := w.reach[i]
		if !ok {
			continue
		}
		from, to, step := reach[0], reach[1]+1, int64(1)
		loop := fmt.Sprintf("for n in range(%d, %d):", from, to)
		if w.functions[i].ascends() {
			from, to, step = reach[1], reach[0]-1, -1
			loop = fmt.Sprintf("for n in range(%d, %d, -1):", from, to)
		}
		for n := from; n != to; n += step {
			_, err := m.valueOf(call{function: i, args: [maxArity]int64{n}})
			if err != nil || m.depth > safeDepth || len(w.functions[i].params) > 1 {
				return nil, false
			}
		}
		loops = append(loops, loop+"\n    "+w.functions[i].name+"(n)")
	}
	return loops, true
}

// program gives the parts of the program, for the lesson texts to put together.
func (w *worked) program() (task.Args, bool) {
	var python expr.Python
	cached, deep := w.branches() || w.search != nil, w.depth > safeDepth
	var loops, functions []string
	if cached && deep {
		var ok bool
		if loops, ok = w.warmUp(); !ok {
			return nil, false
		}
	} else if deep {
		python.Need("from sys import setrecursionlimit")
	}
	for _, f := range w.functions {
		functions = append(functions, f.definition(&python, cached))
	}
	result := python.Code(exact(w.question, true))
	if w.digits != nil {
		var counting string
		counting, result = w.digits.code(&python, w.functions[0].name, w.search)
		functions = append(functions, counting)
	} else if s := w.search; s != nil {
		high := s.high
		if found, _ := w.value.Int64(); high == endless {
			high = max(10*found, 1000)
		}
		loop := fmt.Sprintf("for n in range(%d, %d)", s.low, high+1)
		result = map[report]string{
			howMany:  fmt.Sprintf("sum(1 %s if %s)", loop, result),
			distinct: fmt.Sprintf("len({%s %s})", result, loop),
			least:    fmt.Sprintf("next(n %s if %s)", loop, result),
			greatest: fmt.Sprintf("next(n for n in range(%d, %d, -1) if %s)", high, s.low-1, result),
		}[s.report]
	}
	return task.Args{
		"Preamble": python.Preamble(), "Functions": functions, "Loops": loops, "Result": result,
		"Cached": cached, "Limit": deep && !cached, "Depth": w.depth, "Answer": w.Answer(),
		"Fractions": strings.Contains(python.Preamble(), "Fraction"),
	}, true
}

func (w *worked) Program() (task.Note, error) {
	args, ok := w.program()
	if !ok {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return task.Say("exam/16-code.program", args), nil
}

func (w *worked) ProgramSteps() []task.Step {
	args, ok := w.program()
	if !ok {
		return w.Steps()
	}
	return []task.Step{
		{Note: task.Say("exam/16-code.functions", args), Simpler: task.Say("exam/16-code.functions-simpler", nil)},
		{Note: task.Say("exam/16-code.depth", args), Simpler: task.Say("exam/16-teach.idea-simpler", nil)},
		{Note: task.Say("exam/16-code.result", args)},
	}
}
