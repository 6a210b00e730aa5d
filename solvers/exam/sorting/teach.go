package sorting

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

type worked struct {
	problem
	outcome outcome
}

func (w worked) Answer() string  { return spaced(w.pair(w.outcome)) }
func (w worked) Form() task.Note { return task.Say("exam/26-teach.form", nil) }

func (w worked) dice() *rand.Rand { return rand.New(rand.NewPCG(uint64(w.data.checksum()), 0)) }

// small is the task on a few records, with another answer, on which the slips show.
func (w worked) small(slips []slip) (worked, bool) {
	dice := w.dice()
	for range 3 {
		if small, ok := w.redraft(dice, handSize, slips); ok && small.Answer() != w.Answer() {
			return small, true
		}
	}
	return worked{}, false
}

// changes lists the statement's numbers that a small task replaces.
func (w worked) changes(small worked) []task.Note {
	var notes []task.Note
	for _, name := range slices.Concat(w.family.needs, w.family.optional) {
		if from, to := w.rules[name], small.rules[name]; from != to {
			notes = append(notes, task.Say("exam/26-teach.change", task.Args{"From": from, "To": to}))
		}
	}
	return notes
}

func (w worked) question(small worked) task.Note {
	return task.Say("exam/26-teach.small", task.Args{"Data": small.data.text(), "Changes": w.changes(small)})
}

func (w worked) results() []task.Note {
	var notes []task.Note
	for i, name := range w.named(w.asked) {
		notes = append(notes, task.Say("exam/26-teach.result", task.Args{"Name": name, "Value": w.outcome.values[w.asked[i]]}))
	}
	return notes
}

// solved writes the working out.
func (w worked) solved() task.Note {
	var lines []string
	for _, l := range w.outcome.working {
		if lines = append(lines, spaced(l.cells)); l.chosen {
			lines[len(lines)-1] += " ✓"
		}
	}
	return task.Say("exam/26-teach.solved", task.Args{
		"Heading": w.family.say("working", nil), "Table": strings.Join(lines, "\n"), "Results": w.results(),
	})
}

// timeline draws the working of a family whose records are intervals.
func (w worked) timeline() task.Figure {
	if !w.family.timed {
		return nil
	}
	chosen := task.Cell{Tone: task.Win, Level: 1, Focus: true}
	legend := []task.LegendEntry{{Sample: chosen, Meaning: w.family.say("legend", nil)}}
	figure := task.Schedule{Axis: task.Say("exam/26-teach.axis", nil), Legend: legend}
	for i, l := range w.outcome.working {
		bar := task.Bar{Start: l.cells[0], End: l.cells[1]}
		if l.chosen {
			bar.Cell = chosen
		}
		bar.Cell.Text = strconv.Itoa(i + 1)
		figure.Bars = append(figure.Bars, bar)
	}
	return figure
}

func (w worked) answer() task.Note {
	return task.Say("exam/26-teach.answer", task.Args{"Results": w.results(), "Answer": w.Answer()})
}

func (w worked) plan() task.Note { return w.family.say("plan", w.storyArgs()) }

func (w worked) Hints() []task.Hint {
	hints := []task.Hint{{Note: w.family.say("idea", nil)}}
	if small, ok := w.small(w.family.slips); ok {
		hints = append(hints, task.Hint{Note: w.question(small), Expect: small.pair(small.outcome), Because: small.solved()})
	}
	return append(hints,
		task.Hint{Note: task.Say("exam/26-teach.hint-count", nil), Expect: []int64{int64(len(w.data.records))}, Because: w.count()},
		task.Hint{Note: w.plan()},
		task.Hint{Note: w.answer()},
	)
}

func (w worked) Steps() []task.Step {
	simpler := w.family.say("simpler", nil)
	steps := []task.Step{{Note: w.family.say("idea", nil), Simpler: simpler}, {Note: w.plan(), Simpler: simpler}}
	if small, ok := w.small(w.family.slips); ok {
		note := task.Say("exam/26-teach.by-hand", task.Args{"Data": small.data.text(), "Changes": w.changes(small), "Solved": small.solved()})
		steps = append(steps, task.Step{Note: note, Figure: small.timeline(), Simpler: simpler})
	}
	program, _ := w.Program() // it never fails
	return append(steps, task.Step{Note: program}, task.Step{Note: w.answer()})
}

func (w worked) count() task.Note {
	all := w.data.records
	return task.Say("exam/26-teach.count", task.Args{"Count": len(all), "First": spaced(all[0]), "Last": spaced(all[len(all)-1])})
}

// Checkpoints give the answers for the file's beginning, which close in on a bug.
func (w worked) Checkpoints() []task.Note {
	notes := []task.Note{w.count()}
	for size := 20; size < len(w.data.records) && size <= 2000; size *= 10 {
		part := w.problem
		part.data.records = part.data.records[:size]
		found, err := part.work()
		if err == nil && !slices.ContainsFunc(part.pair(found.outcome), func(n int64) bool { return slices.Contains(w.pair(w.outcome), n) }) {
			notes = append(notes, task.Say("exam/26-teach.beginning", task.Args{"Size": size, "Answer": found.Answer()}))
		}
	}
	return notes
}

// answerWith is empty if a program with the slip finds nothing.
func (w worked) answerWith(s slip) string {
	r := w.given()
	r[s.rule] = s.change(r[s.rule])
	o, err := w.runUnder(r)
	if err != nil {
		return ""
	}
	return spaced(w.pair(o))
}

func (w worked) Slips() []exam.Slip {
	var slips []exam.Slip
	for _, s := range w.family.slips {
		slips = append(slips, exam.Slip{
			Mistake: "26-" + s.name, Answer: func() string { return w.answerWith(s) }, Why: task.Say("exam/26-teach.slip-"+s.name, nil),
		})
	}
	return slips
}

func (w worked) sample(slips []slip) *task.Sample {
	small, ok := w.small(slips)
	if !ok {
		return nil
	}
	return &task.Sample{
		Note:  task.Say("exam/26-teach.sample", task.Args{"Answer": small.Answer(), "Changes": w.changes(small)}),
		Files: []task.File{{Name: "26-test.txt", Data: []byte(small.data.text() + "\n")}},
	}
}

func (w worked) Sample() *task.Sample { return w.sample(w.family.slips) }

// Mark gives the exam's one point for one right number or for both swapped, and
// adds a file on which the slips that lead to this answer show, or else the common ones.
func (w worked) Mark(given string, verdict *task.Verdict) {
	got, want := strings.Fields(given), strings.Fields(w.Answer())
	swapped := got[0] == want[1] && got[1] == want[0]
	if verdict.Partial = swapped || got[0] == want[0] || got[1] == want[1]; swapped {
		return
	}
	slips := slices.Clone(w.family.slips)
	if verdict.Mistake != "" {
		slips = slices.DeleteFunc(slips, func(s slip) bool { return w.answerWith(s) != given })
	}
	verdict.Sample = w.sample(slips)
}

// copyName is the file that a program reads where Python could not read the student's own.
const copyName = "26-data.txt"

func (w worked) Copies() []task.File {
	if w.data.file != "" {
		return nil
	}
	return []task.File{{Name: copyName, Data: []byte(w.data.text() + "\n")}}
}

func (w worked) Program() (task.Note, error) {
	var header, order []string
	rest := w.header
	for _, count := range w.data.headerLines {
		var variables []string
		for _, name := range slices.Compact(slices.Clone(rest[:count])) {
			variables = append(variables, strings.Replace(string(name), string(cost), "*costs", 1))
		}
		header, rest = append(header, strings.Join(variables, ", ")), rest[count:]
	}
	if columns := w.order(); !slices.IsSorted(columns) {
		for _, column := range columns {
			order = append(order, "r["+strconv.Itoa(column)+"]")
		}
	}
	var reads []task.Note
	for _, variables := range header {
		reads = append(reads, task.Say("exam/26-teach.read-line", task.Args{
			"Variables": strings.TrimPrefix(variables, "*"), "List": variables == "*costs", "Several": strings.Contains(variables, ","),
		}))
	}
	name := w.data.file
	if name == "" {
		name = copyName
	}
	return task.Say("exam/26-teach.program", task.Args{
		"Name": name, "Header": reads, "Order": order, "Print": string(w.asked[0] + ", " + w.asked[1]),
		"Body": w.family.say("code", w.args(func(name term) string { return string(name) })),
	}), nil
}
