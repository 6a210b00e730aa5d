package measure

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// longestLoop bounds the values that a program tries. Past it, the program calculates the answer.
const longestLoop = 200_000

var pythonSigns = strings.NewReplacer("·", "*", "−", "-")

func python(t *Term) string {
	if t.op == unknown {
		return t.variable
	}
	if t.op == number && isUnitSize(t) {
		return fmt.Sprintf("2**%d", t.value.Num().BitLen()-1)
	}
	if t.op == number {
		return strings.Replace(decimal(t.value, 18), ",", ".", 1)
	}
	return strings.Join(spell(t, reference, pythonSigns.Replace, pythonCall), "")
}

func reference(t *Term) string {
	if t.isNamed() && t.op != number {
		return t.variable
	}
	return python(t)
}

func pythonCall(t *Term, parts []string) []string {
	operand, inner := strings.Join(parts, ""), t.operands[0]
	// One division of integers is exact enough to round; a chain of fractions may fall just short.
	if !inner.isWhole() && (inner.op != over || !inner.operands[0].isWhole() || !inner.operands[1].isWhole()) {
		operand = "round(" + operand + ", 9)"
	}
	if t.op == above && inner.isWhole() {
		return []string{operand + " + 1"}
	}
	return []string{fmt.Sprintf(map[op]string{
		bitsFor: "ceil(log2(%s))", power: "2 ** %s", up: "ceil(%s)", down: "floor(%s)", nearest: "floor(%s + 0.5)",
		above: "floor(%s) + 1", below: "ceil(%s) - 1",
	}[t.op], operand)}
}

// loops reports whether the program tries values, as it does where all is in integers.
func (w *worked) loops() bool {
	isFractional := func(step *Term) bool { return !step.isWhole() }
	return w.isSearch() && !w.isExact && w.answer.Cmp(big.NewRat(longestLoop, 1)) < 0 &&
		!slices.ContainsFunc(steps(w.Need, w.Limit), isFractional)
}

// source gives the program's lines: those before the deciding part, and that part.
func (w *worked) source() (known, deciding []string) {
	assign := func(step *Term) string { return step.variable + " = " + python(step) }
	if !w.loops() {
		for _, step := range w.path() {
			known = append(known, assign(step))
		}
		last := len(known) - 1
		return known[:last], []string{known[last], "print(" + w.result.variable + ")"}
	}
	x := w.Need.theUnknown()
	deciding = []string{"good = []", fmt.Sprintf("for %s in range(1, 10**%d):", x.variable, len(w.Answer())+1)}
	for _, step := range steps(w.Need, w.Limit) {
		if step.Known() {
			known = append(known, assign(step))
		} else {
			deciding = append(deciding, "    "+assign(step))
		}
	}
	return known, append(deciding,
		fmt.Sprintf("    if %s %s %s:", reference(w.Need), [...]string{"<", "<=", "==", ">=", ">"}[w.bound-Under], reference(w.Limit)),
		"        good.append("+x.variable+")",
		fmt.Sprintf("print(%s(good))", map[Extreme]string{Greatest: "max", Least: "min"}[w.asked.Extreme]))
}

func (w *worked) Program() (task.Note, error) {
	known, deciding := w.source()
	code := strings.Join(slices.Concat(known, deciding), "\n")
	used := slices.DeleteFunc([]string{"ceil", "floor", "log2"}, func(name string) bool { return !strings.Contains(code, name+"(") })
	if len(used) > 0 {
		code = "from math import " + strings.Join(used, ", ") + "\n\n" + code
	}
	return task.Say("exam/measure.program", task.Args{"Code": code, "Loops": w.loops()}), nil
}

func (w *worked) ProgramSteps() []task.Step {
	known, deciding := w.source()
	program, _ := w.Program() // it never fails
	var names []task.Note
	for _, step := range steps(w.Need, w.Limit, w.result) {
		name := task.Say("exam/measure.variable", task.Args{"Variable": step.variable, "Name": step.label, "In": step.unit.in()})
		if !slices.ContainsFunc(names, func(other task.Note) bool { return other.Args["Variable"] == step.variable }) {
			names = append(names, name)
		}
	}
	return exam.Steps(
		task.Say("exam/measure.program-known", task.Args{"Names": names, "Code": strings.Join(known, "\n")}),
		task.Say("exam/measure.program-deciding", task.Args{"Code": strings.Join(deciding, "\n"), "Loops": w.loops()}),
		program, w.conclusion(),
	)
}
