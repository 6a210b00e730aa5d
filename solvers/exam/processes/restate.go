package processes

import (
	"fmt"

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

func (p problem) Restate() []task.Note {
	notes := []task.Note{
		task.Say("exam/22-read.rules", task.Args{"Gap": p.gap}),
		task.Say("exam/22-read.timing", task.Args{
			"Earliest": p.timing == earliest, "Slack": p.timing == withinSlack, "Cores": p.cores, "Latest": p.latest,
		}),
	}
	if len(p.list) > 0 {
		notes = append(notes, task.Say("exam/22-read.found", task.Args{"Count": len(p.list)}))
	}
	return notes
}

func (q question) args() task.Args {
	return task.Args{
		"K": q.k, "AtLeast": q.atLeast, "ID": q.id, "End": bool(q.edge), "Second": q.k == 2,
		"Peak": q.goal == peak, "Latest": q.goal == latestStart,
	}
}

func (q question) Asks() task.Note {
	if q.goal != count {
		return task.Say([...]string{
			finishTime: "exam/22-read.asks-time", moment: "exam/22-read.asks-moment", last: "exam/22-read.asks-last",
			peak: "exam/22-read.asks-peak", window: "exam/22-read.asks-window",
			latestStart: "exam/22-read.asks-late", mayStartLast: "exam/22-read.asks-late",
		}[q.goal], q.args())
	}
	return task.Say("exam/22-read.asks-count", task.Args{
		"Running": q.aboutMillisecond(), "At": q.bounds[0].time, "Beside": q.id, "Bounds": q.boundNotes(),
		"Done": q == ending(bound{upper: true, time: q.bounds[0].time}),
	})
}

func (q question) boundNotes() []task.Note {
	var notes []task.Note
	for _, b := range q.bounds {
		if b.set {
			notes = append(notes, task.Say("exam/22-read.bound", task.Args{
				"End": bool(b.edge), "Time": b.time, "Process": b.process, "ItsEnd": bool(b.itsEdge),
				"Earlier": b.upper == b.strict, "Not": !b.strict,
			}))
		}
	}
	return notes
}
