package programs

import (
	"fmt"
	"strings"

	"egebot/solvers/task"
)

// deepestRecursion is safely within Python's default limit.
const deepestRecursion = 200

func (c command) python() string {
	switch c.action {
	case add:
		return fmt.Sprintf("f(x + %d, end)", c.by)
	case subtract:
		return fmt.Sprintf("f(x - %d, end)", c.by)
	case multiply:
		if c.plus < 0 {
			return fmt.Sprintf("f(x * %d - %d, end)", c.by, -c.plus)
		}
		if c.plus > 0 {
			return fmt.Sprintf("f(x * %d + %d, end)", c.by, c.plus)
		}
		return fmt.Sprintf("f(x * %d, end)", c.by)
	case divide:
		return fmt.Sprintf("f(x // %d, end)", c.by)
	case divideExact:
		return fmt.Sprintf("(f(x // %d, end) if x %% %[1]d == 0 else 0)", c.by)
	}
	return fmt.Sprintf("f(x ** %d, end)", c.by)
}

func (w worked) Program() (task.Note, error) {
	calls := make([]string, len(w.commands))
	for i, c := range w.commands {
		calls[i] = c.python()
	}
	var deep []string
	for _, l := range w.legs {
		if len(w.tables[l]) == 0 {
			return task.Note{}, task.Refuse("exam/23-teach.leg-impossible",
				task.Args{"From": l.from, "To": l.to, "Start": w.start, "Target": w.target})
		}
		if len(w.tables[l]) > deepestRecursion {
			deep = append(deep, fmt.Sprintf("(%d, %d)", l.from, l.to))
		}
	}
	return task.Say("exam/23-teach.program", task.Args{
		"Rising": w.rising(), "Avoid": w.avoid, "Calls": strings.Join(calls, " + "), "Deep": deep,
		"Several": len(w.legs) > 1, "Paired": w.pair.pairing != unpaired,
		"Formula": w.formula(" * ", func(l leg) string { return fmt.Sprintf("f(%d, %d)", l.from, l.to) }),
	}), nil
}
