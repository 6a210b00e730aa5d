package processes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"egebot/solvers/task"
)

// maxDrawn is the most processes that are legible in a picture.
const maxDrawn = 45

// example is the first process that waits for several, or else for one.
func (w worked) example() int {
	for _, least := range []int{2, 1} {
		if place := slices.IndexFunc(w.list, func(p process) bool { return len(p.needs) >= least }); place >= 0 {
			return place
		}
	}
	return 0
}

func (w worked) working(place int) task.Note {
	p, own := w.list[place], w.soonest[place]
	needs := slices.SortedFunc(slices.Values(p.needs), func(a, b int) int { return cmp.Compare(w.list[a].id, w.list[b].id) })
	var ends []int64
	for _, need := range needs {
		ends = append(ends, w.soonest[need].end)
	}
	return task.Say("exam/22-teach.working", task.Args{
		"ID": p.id, "Count": len(needs), "Needs": listed(w.ids(needs)), "Ends": listed(ends), "Gap": w.gap,
		"Start": own.start, "Duration": p.duration, "End": own.end,
	})
}

// spans lists processes with their starts and ends.
func (w worked) spans(s schedule, places []int) []string {
	var lines []string
	for _, place := range places {
		lines = append(lines, fmt.Sprintf("%d: %d → %d", w.list[place].id, s[place].start, s[place].end))
	}
	return listed(lines)
}

func (w worked) soonestNote() task.Note {
	return task.Say("exam/22-teach.schedule", task.Args{"Spans": w.spans(w.soonest, w.soonest.where(func(span) bool { return true }))})
}

// method says how to get from the schedule to the answer.
func (w worked) method() task.Note {
	switch {
	case w.timing != earliest:
		return task.Say("exam/22-teach.method-delays", task.Args{"Slack": w.timing == withinSlack, "Total": w.soonest.length()})
	case w.goal == finishTime:
		return task.Say("exam/22-teach.method-time", task.Args{"K": w.k})
	case w.goal == count:
		return task.Say("exam/22-teach.method-count", task.Args{"Bounds": w.boundNotes()})
	case w.goal == last:
		return task.Say("exam/22-teach.method-last", task.Args{"Second": w.k == 2})
	}
	return task.Say("exam/22-teach.method-busiest", task.Args{"Peak": w.goal == peak})
}

// result reads the answer off the plan.
func (w worked) result() task.Note {
	ids := listed(w.ids(w.chosen))
	switch w.goal {
	case finishTime:
		var values, chain []int64
		for _, place := range w.chosen {
			values, chain = append(values, w.plan[place].end), append(chain, w.list[place].id)
		}
		return task.Say("exam/22-teach.result-time", task.Args{"K": w.k, "Chain": listed(chain), "Ends": listed(values), "Answer": w.answer})
	case count:
		return task.Say("exam/22-teach.result-count", task.Args{"IDs": ids, "Answer": w.answer})
	case last:
		return task.Say("exam/22-teach.result-last", task.Args{"Answer": w.answer, "End": w.plan[w.chosen[0]].end, "Second": w.k == 2})
	}
	return task.Say("exam/22-teach.result-busiest", task.Args{
		"Peak": w.goal == peak, "Searched": w.timing != earliest, "Spans": w.spans(w.plan, w.chosen), "Crowd": w.crowd, "AtLeast": w.atLeast,
		"From": w.stretch.start, "To": w.stretch.end, "Answer": w.answer,
	})
}

func (w worked) answerNote() task.Note {
	return task.Say("exam/22-teach.answer", task.Args{"Answer": w.answer})
}

func (w worked) Hints() []task.Hint {
	example := w.example()
	hints := []task.Hint{
		{Note: task.Say("exam/22-teach.idea", task.Args{"Gap": w.gap})},
		{Note: task.Say("exam/22-teach.ask-end", task.Args{"ID": w.list[example].id}), Expect: []int64{w.soonest[example].end}, Because: w.working(example)},
		{Note: w.method()},
	}
	if w.timing == earliest {
		half := w.soonest.byEnd()[:(len(w.list)+1)/2]
		slices.Sort(half)
		hints = append(hints, task.Hint{Note: task.Say("exam/22-teach.checkpoint", task.Args{"Spans": w.spans(w.soonest, half)})})
	} else {
		opening := span{w.stretch.start, w.stretch.start + 1}
		// For the peak the whole group would be the answer.
		group := w.ids(w.plan.during(opening))
		if w.goal == peak {
			group = group[:(len(group)+1)/2]
		}
		hints = append(hints, task.Hint{Note: task.Say("exam/22-teach.group", task.Args{"IDs": listed(group), "Peak": w.goal == peak})})
	}
	return append(hints, task.Hint{Note: w.answerNote()})
}

func (w worked) Steps() []task.Step {
	steps := []task.Step{
		{Note: task.Say("exam/22-teach.idea", task.Args{"Gap": w.gap})},
		{Note: w.working(w.example())},
		{Note: w.soonestNote()},
		{Note: w.method()},
		{Note: w.result(), Figure: w.figure(w.plan, w.chosen, w.stretch)},
		{Note: w.answerNote()},
	}
	if w.timing != earliest {
		steps[2].Figure = w.figure(w.soonest, nil, span{})
	}
	return steps
}

func (w worked) figure(s schedule, chosen []int, stretch span) task.Figure {
	if len(s) > maxDrawn {
		return nil
	}
	plain, marked := task.Cell{Tone: task.Finished}, task.Cell{Tone: task.Win, Level: 2}
	figure := task.Schedule{From: stretch.start, To: stretch.end, Axis: task.Say("exam/22-teach.axis", nil)}
	for place, one := range s {
		bar := task.Bar{Cell: plain, Start: one.start, End: one.end}
		if slices.Contains(chosen, place) {
			bar.Cell = marked
		}
		bar.Cell.Text = strconv.FormatInt(w.list[place].id, 10)
		figure.Bars = append(figure.Bars, bar)
	}
	if len(chosen) > 0 {
		figure.Legend = append(figure.Legend, task.LegendEntry{Sample: marked, Meaning: task.Say("exam/22-teach.legend-chosen", task.Args{"Chain": w.goal == finishTime && w.k == 0})})
	}
	if stretch.end > stretch.start {
		figure.Legend = append(figure.Legend, task.LegendEntry{
			Sample: task.Cell{Tone: task.Loss, Level: 1}, Meaning: task.Say("exam/22-teach.legend-stretch", task.Args{"From": stretch.start, "To": stretch.end}),
		})
	}
	return figure
}
