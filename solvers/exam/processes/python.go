package processes

import (
	"fmt"
	"strings"

	"egebot/solvers/task"
)

const (
	// maxEmbedded is how much data fits one message beside the program.
	maxEmbedded = 1500
	// maxPythonWork is the search's work that Python repeats in about a second.
	maxPythonWork = 4_000_000
	// maxPythonTime is the longest schedule that Python walks by milliseconds in that time.
	maxPythonTime = 3_000_000
	// maxPythonChain keeps the recursion within Python's limit.
	maxPythonChain = 300
)

// Program holds the table itself where that fits a message.
func (w worked) Program() (task.Note, error) {
	var rows []string
	var total int64
	for _, p := range w.list {
		row := fmt.Sprint(p.id, " ", p.duration, " ", strings.Trim(fmt.Sprint(w.ids(p.needs)), "[]"))
		if total += p.duration; len(p.needs) == 0 {
			row += "0"
		}
		rows = append(rows, row)
	}
	text := strings.Join(rows, "\n")
	walked := w.timing == earliest && (w.goal == peak || w.goal == window)
	if w.effort > maxPythonWork || walked && total > maxPythonTime || len(w.list) > maxPythonChain {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	return task.Say("exam/22-code.program", task.Args{
		"Embedded": len(text) <= maxEmbedded, "Table": text, "Gap": w.gap, "Searched": w.timing != earliest, "Ending": w.ending(),
	}), nil
}

// ending is the part of the program that depends on the question.
func (w worked) ending() task.Note {
	switch {
	case w.timing != earliest:
		return task.Say("exam/22-code.search", task.Args{"Slack": w.timing == withinSlack, "K": w.k, "Exact": w.k > 0 && !w.atLeast, "AtLeast": w.atLeast, "Peak": w.goal == peak})
	case w.goal == finishTime:
		return task.Say("exam/22-code.time", task.Args{"K": w.k})
	case w.goal == last:
		return task.Say("exam/22-code.last", task.Args{"K": w.k})
	case w.goal == count:
		call := func(e edge, id string) string {
			if e == end {
				return "end(" + id + ")"
			}
			return "start(" + id + ")"
		}
		var tests []string
		for _, b := range w.bounds {
			moment := fmt.Sprint(b.time)
			if b.process != 0 {
				moment = call(b.itsEdge, fmt.Sprint(b.process))
			}
			if b.set {
				tests = append(tests, b.relation.Python(call(b.edge, "p"), moment))
			}
		}
		return task.Say("exam/22-code.count", task.Args{"Tests": tests})
	}
	return task.Say("exam/22-code.busiest", task.Args{"Peak": w.goal == peak, "K": w.k, "AtLeast": w.atLeast})
}
