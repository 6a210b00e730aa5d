package processes

import (
	"fmt"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxListed is how many numbers or lines a message lists.
const maxListed = 30

func listed[T any](items []T) []string {
	var texts []string
	for _, item := range items[:min(len(items), maxListed)] {
		texts = append(texts, fmt.Sprint(item))
	}
	if len(items) > maxListed {
		texts = append(texts, "…")
	}
	return texts
}

func (r rules) restate() []task.Note {
	return []task.Note{
		task.Say("exam/22-read.rules", task.Args{"Gap": r.gap}),
		task.Say("exam/22-read.timing", task.Args{"Earliest": r.timing == earliest, "Slack": r.timing == withinSlack}),
	}
}

func (p problem) Restate() []task.Note {
	independent := 0
	for _, process := range p.list {
		if len(process.needs) == 0 {
			independent++
		}
	}
	return append(p.restate(), task.Say("exam/22-read.found", task.Args{"File": p.file, "Count": len(p.list), "Independent": independent}))
}

func (r rules) Asks() task.Note {
	switch r.goal {
	case finishTime:
		return task.Say("exam/22-read.asks-time", task.Args{"K": r.k})
	case peak:
		return task.Say("exam/22-read.asks-peak", nil)
	case window:
		return task.Say("exam/22-read.asks-window", task.Args{"K": r.k, "AtLeast": r.atLeast})
	case last:
		return task.Say("exam/22-read.asks-last", task.Args{"Second": r.k == 2})
	}
	if r.aboutMillisecond() {
		return task.Say("exam/22-read.asks-running", task.Args{"At": r.bounds[0].time})
	}
	return task.Say("exam/22-read.asks-count", task.Args{"Bounds": r.boundNotes()})
}

func (q question) boundNotes() []task.Note {
	var notes []task.Note
	for _, b := range q.bounds {
		if b.set {
			notes = append(notes, task.Say("exam/22-read.bound", task.Args{
				"End": bool(b.edge), "Time": b.time, "Process": b.process, "ItsEnd": bool(b.itsEdge),
				"Earlier": b.relation == exam.Less || b.relation == exam.AtLeast, "Not": b.relation == exam.AtLeast || b.relation == exam.AtMost,
			}))
		}
	}
	return notes
}
