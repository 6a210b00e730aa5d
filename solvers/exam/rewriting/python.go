package rewriting

import (
	"fmt"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// A program makes so many turns of its loops over counts, and has so many commands.
const maxPythonTurns, maxPythonCommands = 3_000_000, 40

func (q quantity) python() string {
	text := "s"
	if q.side() == before {
		text = "start"
	}
	switch q.what() {
	case theN.what():
		return "n"
	case wholeText:
		return text
	case length:
		return "len(" + text + ")"
	case binary:
		return "int(" + text + ", 2)"
	case digitCount:
		return "sum(c.isdigit() for c in " + text + ")"
	case digitProduct:
		return "prod(int(c) for c in " + text + " if c.isdigit())"
	case digitSum:
		return "sum(int(c) for c in " + text + " if c.isdigit())"
	}
	return text + ".count('" + q.what() + "')"
}

func (c check) python() string {
	var groups []string
	for _, group := range c {
		var looks []string
		for _, l := range group {
			looks = append(looks, "'"+l.Text+map[bool]string{false: "' in s", true: "' not in s"}[l.Absent])
		}
		groups = append(groups, strings.Join(looks, " and "))
	}
	return strings.Join(groups, " or ")
}

func (e editor) python(program []step, indent string) []string {
	var code []string
	for _, s := range program {
		switch s.Action {
		case replace:
			once := map[bool]string{false: ", 1"}[e.everywhere]
			code = append(code, fmt.Sprintf("%ss = s.replace('%s', '%s'%s)", indent, s.From, s.To, once))
		case branch:
			code = append(code, indent+"if "+s.If.python()+":")
		case loop:
			code = append(code, indent+"while "+s.If.python()+":")
		}
		if code = append(code, e.python(s.Body, indent+"    ")...); len(s.Otherwise) > 0 {
			code = append(append(code, indent+"else:"), e.python(s.Otherwise, indent+"    ")...)
		}
	}
	return code
}

func (m machine) python() []string {
	var rows []string
	for state, cells := range m.table {
		var entries []string
		for i, o := range cells {
			if o.Move != 0 {
				entries = append(entries, fmt.Sprintf("'%c': ('%c', '%c', %d)", m.columns[i], o.Write, o.Move, o.Next))
			}
		}
		rows = append(rows, fmt.Sprintf("    %d: {%s},", state, strings.Join(entries, ", ")))
	}
	return rows
}

func pythonString(runs []run) string {
	var parts []string
	for _, r := range runs {
		parts = append(parts, "'"+r.Text+"'"+map[int64]string{countN: " * n"}[r.Count])
		if r.Count != 1 && r.Count != countN {
			parts[len(parts)-1] += fmt.Sprint(" * ", r.Count)
		}
	}
	return strings.Join(parts, " + ")
}

// Program runs the executor where the strings are few, and else tries the counts.
func (w *worked) Program() (task.Note, error) {
	if note, ok := w.countsProgram(); ok {
		return note, nil
	}
	runs, isCheck := w.input.Runs, w.input.hasFreeCounts()
	if isCheck {
		runs = stretches(w.best.in)
	}
	if len(runs) > maxStretches || w.commandCount() > maxPythonCommands || isCheck && w.report == howMany {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	var python expr.Python
	for _, q := range w.quantities {
		python.Names = append(python.Names, expr.Naming{Expr: q.tree(), Name: q.python()})
	}
	for _, test := range w.stated {
		if text, ok := resultOf(test); ok {
			python.Names = append(python.Names, expr.Naming{Expr: test, Name: "s == '" + text + "'"})
		}
	}
	start, high := pythonString(runs), w.high
	if w.input.Binary {
		start = "bin(n)[2:]"
	}
	if high == 0 {
		high = max(w.highest(), w.lastTried+100)
	}
	test, goal := "", w.goal.python()
	if len(w.stated) > 0 {
		test = python.Code(allOf(w.stated))
	}
	hasPeak := w.peak.goal != "" && w.isSearch()
	if hasPeak {
		goal = "(" + w.peak.goal.python() + ", " + goal + ")"
	}
	return task.Say("exam/12-teach.program", task.Args{
		"Editor": w.isEditor(), "Code": w.editor.python(w.editor.program, "    "), "Table": w.machine.python(),
		"Head": [...]string{"", "-1", "len(s)", "0", "len(s) - 1", "-1", "len(s)"}[w.machine.start],
		"Gaps": slices.Contains([]byte(w.best.out), blank), "MayStick": w.isSearch() && w.mayStick(),
		"Product":  slices.ContainsFunc(w.quantities, func(q quantity) bool { return q.what() == digitProduct }),
		"Preamble": python.Preamble(), "Start": start, "Test": test, "Goal": goal, "Check": isCheck, "Mixed": w.input.isMixed(),
		"Search": w.isSearch(), "HasN": w.input.hasN(), "Low": w.low, "Top": high + 1, "High": high, "Report": int(w.report),
		"First": w.wantsFirst() && !hasPeak, "Down": w.goal == theN && w.report == greatest && !hasPeak, "Peak": int(w.peak.report),
	}), nil
}

// mayStick reports an empty cell in a working state.
func (w *worked) mayStick() bool {
	return len(w.machine.table) > 1 && slices.Contains(slices.Concat(w.machine.table[1:]...), order{})
}

func (w *worked) countsProgram() (task.Note, bool) {
	if !w.hasTerms() || !w.input.hasFreeCounts() {
		return task.Note{}, false
	}
	var code []string
	indent, rest, turns := "", fmt.Sprint(w.input.Length-int64(len(w.terms.stopper))), 1.0
	for i, kind := range w.terms.kinds {
		letter := letters[i : i+1]
		switch {
		case kind.low == kind.high && w.input.Length == 0:
			continue
		case w.input.Length == 0:
			code = append(code, fmt.Sprintf("%sfor %s in range(%d, %d):", indent, letter, kind.low, kind.high+1))
		case i == len(w.terms.kinds)-1:
			code = append(code, indent+letter+" = "+rest)
			continue
		default:
			code = append(code, fmt.Sprintf("%sfor %s in range(%s + 1):", indent, letter, rest))
			kind.high = w.input.Length
		}
		indent, rest, turns = indent+"    ", rest+" - "+letter, turns*float64(kind.high+1)
	}
	var python expr.Python
	args := task.Args{"Code": code, "Indent": indent, "Test": python.Code(w.terms.inLetters(allOf(w.stated))), "Report": int(w.report)}
	goal := python.Code(w.terms.sum(w.goal))
	if w.peak.goal != "" {
		goal = "(" + python.Code(w.terms.sum(w.peak.goal)) + ", " + goal + ")"
	}
	args["Goal"], args["Preamble"], args["Peak"] = goal, python.Preamble(), int(w.peak.report)
	return task.Say("exam/12-teach.program-counts", exam.With(args, w.equations())), turns <= maxPythonTurns
}
