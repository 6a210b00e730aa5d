package processes

import (
	"fmt"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	// maxPythonWork is the search's work that Python repeats in about a second.
	maxPythonWork = 4_000_000
	// maxPythonTime is the longest schedule that Python walks by milliseconds in that time.
	maxPythonTime = 3_000_000
	// maxPythonChain keeps the recursion within Python's limit.
	maxPythonChain = 300
)

// Copies has the table as text, with no header.
func (w worked) Copies() []task.File {
	return []task.File{{Name: "22.txt", Data: []byte(w.text() + "\n")}}
}

func (p problem) text() string {
	var rows []string
	for _, each := range p.list {
		needs := strings.ReplaceAll(strings.Trim(fmt.Sprint(p.ids(each.needs)), "[]"), " ", ";")
		rows = append(rows, fmt.Sprint(each.id, " ", each.duration, " ", pick(needs == "", "0", needs)))
	}
	return strings.Join(rows, "\n")
}

func (w worked) programArgs() task.Args {
	return task.Args{
		"Read": task.Say("exam/22-code.read", nil), "Ending": w.ending(), "Searched": w.isSearched(), "Cores": w.cores,
		"Times": task.Say("exam/22-code.times", task.Args{"Gap": w.gap, "Cores": w.cores}), "Method": w.method(),
	}
}

func (w worked) Program() (task.Note, error) {
	walked := w.timing == earliest && (w.goal == peak || w.goal == window)
	if w.effort > maxPythonWork || walked && w.soonest.length() > maxPythonTime || len(w.list) > maxPythonChain {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return task.Say("exam/22-code.program", w.programArgs()), nil
}

func (w worked) ProgramSteps() []task.Step {
	args := w.programArgs()
	return exam.Steps(
		task.Say("exam/22-code.step-read", args), task.Say("exam/22-code.step-times", args),
		task.Say("exam/22-code.step-answer", args), w.answerNote(),
	)
}

func (e edge) python(id any) string { return fmt.Sprintf("%s(%v)", pick(e == end, "end", "start"), id) }

func (b bound) sign() string { return pick(b.upper, "<", ">") + pick(b.strict, "", "=") }

// ending is the part of the program that depends on the question.
func (w worked) ending() task.Note {
	args := w.args()
	switch {
	case w.isSearched():
		args["Slack"], args["Exact"], args["Pinned"] = w.timing == withinSlack, w.k > 0 && !w.atLeast, w.latest
		return task.Say("exam/22-code.search", args)
	case w.goal <= moment:
		return task.Say("exam/22-code.time", args)
	case w.goal == last:
		return task.Say("exam/22-code.last", args)
	case w.goal >= latestStart:
		return task.Say("exam/22-code.late", args)
	case w.goal == count:
		var tests []string
		for _, b := range w.bounds {
			if b.set {
				tests = append(tests, b.edge.python("p")+" "+b.sign()+" "+pick(b.process != 0, b.itsEdge.python(b.process), fmt.Sprint(b.time)))
			}
		}
		args["Tests"] = tests
		return task.Say("exam/22-code.count", args)
	}
	return task.Say("exam/22-code.busiest", args)
}
