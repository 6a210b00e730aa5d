package processes

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"egebot/solvers/attachment/xlsx"
	"egebot/solvers/exam"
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
		"Queued": own.start > slices.Max(append(ends, 0))+w.gap, "Start": own.start, "Duration": p.duration, "End": own.end,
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
	everyone := w.soonest.where(func(span) bool { return true })
	return task.Say("exam/22-teach.schedule", task.Args{"Spans": w.spans(w.soonest, everyone)})
}

// formulas fills in a sheet that has the exam's three columns under a header.
func (w worked) formulas() task.Note {
	width := 1
	for _, p := range w.list {
		width = max(width, len(p.needs))
	}
	name, lastRow := xlsx.ColumnName, len(w.list)+1
	endColumn := 2 + 2*width
	column := func(e edge) string {
		at := name(endColumn + pick(e == end, 0, 1))
		return fmt.Sprintf("%s2:%s%d", at, at, lastRow)
	}
	var tests []string
	for _, b := range w.bounds {
		if b.set {
			tests = append(tests, fmt.Sprintf(`%s;"%s%d"`, column(b.edge), b.sign(), w.moment(w.soonest, b)))
		}
	}
	return task.Say("exam/22-teach.formulas", exam.With(w.args(), task.Args{
		"Wide": width > 1, "LastNeed": name(1 + width), "FirstEnd": name(2 + width), "LastEnd": name(1 + 2*width), "Gap": w.gap,
		"EndColumn": name(endColumn), "Index": endColumn + 1, "StartColumn": name(endColumn + 1), "LastRow": lastRow, "ZeroRow": lastRow + 1,
		"Ends": column(end), "Edges": column(w.edge), "Tests": tests, "Time": w.goal == finishTime, "Last": w.goal == last,
	}))
}

// method says how to get from the schedule to the answer.
func (w worked) method() task.Note {
	args := exam.With(w.args(), task.Args{
		"Slack": w.timing == withinSlack, "Total": w.soonest.length(), "Bounds": w.boundNotes(), "Pinned": w.latest, "Cores": w.cores,
	})
	if w.isSearched() {
		return task.Say("exam/22-teach.method-delays", args)
	}
	return task.Say([...]string{
		finishTime: "exam/22-teach.method-time", moment: "exam/22-teach.method-moment", count: "exam/22-teach.method-count",
		last: "exam/22-teach.method-last", peak: "exam/22-teach.method-busiest", window: "exam/22-teach.method-busiest",
		latestStart: "exam/22-teach.method-late", mayStartLast: "exam/22-teach.method-late",
	}[w.goal], args)
}

// result reads the answer off the plan.
func (w worked) result() task.Note {
	var ends, chain []int64
	edge := pick(w.goal == last, w.edge, end)
	for _, place := range w.chosen {
		ends, chain = append(ends, w.plan[place].at(edge)), append(chain, w.list[place].id)
	}
	return task.Say([...]string{
		finishTime: "exam/22-teach.result-time", moment: "exam/22-teach.result-time", count: "exam/22-teach.result-count",
		last: "exam/22-teach.result-last", peak: "exam/22-teach.result-busiest", window: "exam/22-teach.result-busiest",
		latestStart: "exam/22-teach.result-late", mayStartLast: "exam/22-teach.result-late",
	}[w.goal], exam.With(w.args(), task.Args{
		"Answer": w.answer, "IDs": listed(w.ids(w.chosen)), "Chain": listed(chain), "Ends": listed(ends), "Spans": w.spans(w.plan, w.chosen),
		"Searched": w.isSearched(), "Crowd": w.crowd, "From": w.stretch.start, "To": w.stretch.end, "Cores": w.cores,
	}))
}

func (w worked) answerNote() task.Note {
	return task.Say("exam/22-teach.answer", task.Args{"Answer": w.answer})
}

func (w worked) idea() task.Note {
	return task.Say("exam/22-teach.idea", task.Args{"Gap": w.gap, "Cores": w.cores})
}

func (w worked) Hints() []task.Hint {
	example := w.example()
	hints := []task.Hint{{Note: w.idea()}, {
		Note:   task.Say("exam/22-teach.ask-end", task.Args{"ID": w.list[example].id}),
		Expect: []int64{w.soonest[example].end}, Because: w.working(example),
	}}
	if w.cores == 0 {
		hints = append(hints, task.Hint{Note: w.formulas()})
	}
	hints = append(hints, task.Hint{Note: w.method()})
	if w.isSearched() {
		group := w.ids(w.plan.during(span{w.stretch.start, w.stretch.start + 1}))
		if w.goal == peak { // the whole group would be the answer
			group = group[:(len(group)+1)/2]
		}
		hints = append(hints, task.Hint{Note: task.Say("exam/22-teach.group", task.Args{"IDs": listed(group), "Peak": w.goal == peak})})
	} else if checkpoints := w.Checkpoints(); len(checkpoints) > 0 {
		hints = append(hints, task.Hint{Note: checkpoints[0]})
	}
	return append(hints, task.Hint{Note: w.answerNote()})
}

func (w worked) Steps() []task.Step {
	simpler := task.Say("exam/22-teach.simpler", nil)
	steps := []task.Step{{Note: w.idea(), Simpler: simpler}, {Note: w.working(w.example()), Simpler: simpler}}
	if w.cores == 0 {
		steps = append(steps, task.Step{Note: w.formulas(), Simpler: task.Say("exam/22-teach.formulas-simpler", nil)})
	}
	table := task.Step{Note: w.soonestNote(), GivesAnswer: w.goal <= moment}
	if w.timing != earliest {
		table.Figure = w.figure(w.soonest, nil, span{})
	}
	return append(steps, table,
		task.Step{Note: w.method(), Simpler: task.Say("exam/22-teach.method-simpler", task.Args{"Delays": w.timing != earliest})},
		task.Step{Note: w.result(), Figure: w.figure(w.plan, w.chosen, w.stretch)},
		task.Step{Note: w.answerNote()})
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
		figure.Legend = append(figure.Legend, task.LegendEntry{
			Sample: marked, Meaning: task.Say("exam/22-teach.legend-chosen", task.Args{"Chain": w.goal <= moment && w.k == 0 && w.cores == 0}),
		})
	}
	if stretch.end > stretch.start {
		figure.Legend = append(figure.Legend, task.LegendEntry{
			Sample:  task.Cell{Tone: task.Loss, Level: 1},
			Meaning: task.Say("exam/22-teach.legend-stretch", task.Args{"From": stretch.start, "To": stretch.end}),
		})
	}
	return figure
}
