package sequence

import (
	"context"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

type worked struct {
	problem
	numbers   []expr.Value
	lesson    *search.Lesson
	constants []search.Constant
	result    search.Result
}

func (w worked) say(key string, args task.Args) task.Note {
	return task.Say(key, exam.With(w.words(), args))
}

func (w worked) Answer() string { return w.result.Answer() }

func (w worked) Form() task.Note {
	return w.say("exam/17-teach.form", task.Args{"Report": w.reportWords(), "CountFirst": w.countFirst})
}

func (w worked) idea() task.Note {
	return w.say("exam/17-teach.idea", task.Args{"Constants": len(w.constants), "Signed": !w.lesson.Python.Unsigned})
}

func (w worked) window(place int) []int64 { return w.data.numbers[place-1 : place-1+w.width] }

func (w worked) constant(c search.Constant) task.Note {
	return task.Say("exam/17-teach.constant", task.Args{"Words": c.Words, "Code": c.Code, "Name": c.Name, "Value": search.Show(c.Value)})
}

func (w worked) trial(candidate search.Candidate, fits bool) task.Note {
	return w.say("exam/17-teach.trial", task.Args{
		"From": candidate.Place, "To": candidate.Place + w.width - 1, "Numbers": w.window(candidate.Place),
		"Lines": w.lesson.Trial(candidate), "Fits": fits,
	})
}

func (w worked) loop() task.Note {
	return w.say("exam/17-teach.loop", exam.With(w.lesson.Code().Args(), task.Args{"Last": w.width - 1}))
}

func (w worked) answer() task.Note {
	if w.report == nil {
		return w.say("exam/17-teach.count", task.Args{"Answer": w.Answer()})
	}
	value := w.result.Report[0]
	if w.countFirst {
		value = w.result.Report[1]
	}
	args := task.Args{"Count": len(w.result.Found), "Report": w.reportWords(), "Value": value.String(), "Answer": w.Answer()}
	args["From"], args["Numbers"] = 0, ""
	isValue := func(found expr.Value) bool { return expr.Compare(found, value) == 0 }
	if at := slices.IndexFunc(w.result.Found, isValue); at >= 0 && (w.report.Op == expr.Min || w.report.Op == expr.Max) {
		args["From"], args["Numbers"] = w.result.Places[at], w.window(w.result.Places[at])
	}
	return w.say("exam/17-teach.answer", args)
}

func (w worked) Hints() []task.Hint {
	hints := []task.Hint{{Note: w.idea()}}
	for _, c := range w.constants {
		if n, isWhole := c.Value.Int64(); isWhole {
			question := task.Say("exam/17-teach.hint-constant", task.Args{"Words": c.Words})
			hints = append(hints, task.Hint{Note: question, Expect: []int64{n}, Because: w.constant(c)})
		}
	}
	if len(w.result.Places) > 0 {
		first := w.result.Places[0]
		hints = append(hints, task.Hint{
			Note: w.say("exam/17-teach.hint-first", nil), Expect: w.window(first), Because: w.trial(w.lesson.At(first), true),
		})
	}
	return append(hints, task.Hint{Note: w.loop()}, task.Hint{Note: w.answer()})
}

func (w worked) Steps() []task.Step {
	overlap := w.say("exam/17-teach.overlap", task.Args{"First": w.smallWindows()})
	steps := []task.Step{{Note: w.idea(), Simpler: overlap}}
	for _, c := range w.constants {
		steps = append(steps, task.Step{Note: w.constant(c), Simpler: task.Say("exam/17-teach.constant-simpler", nil)})
	}
	oneByOne := w.say("exam/17-teach.trial-simpler", nil)
	if miss := w.lesson.NearMiss(); miss.Place > 0 {
		steps = append(steps, task.Step{Note: w.trial(miss, false), Simpler: oneByOne})
	}
	if len(w.result.Places) > 0 {
		steps = append(steps, task.Step{Note: w.trial(w.lesson.At(w.result.Places[0]), true), Simpler: oneByOne})
	}
	return append(steps, task.Step{Note: w.loop(), Simpler: overlap}, task.Step{Note: w.answer()})
}

func (w worked) smallWindows() []string {
	var shown []string
	for window := range search.Windows(w.numbers[:min(len(w.numbers), w.width+2)], w.width, 1) {
		shown = append(shown, "("+search.Show(window)+")")
	}
	return shown
}

func (w worked) Checkpoints() []task.Note {
	var notes []task.Note
	for _, c := range w.constants {
		notes = append(notes, c.Note())
	}
	notes = append(notes, w.lesson.Tally(task.Say("exam/17-read.of-windows", task.Args{"Width": w.width}))...)
	return append(notes, w.say("exam/17-teach.total", task.Args{"Count": len(w.numbers), "Tried": w.result.Tried}))
}

// Sample puts together a window that passes, one that nearly does, and the numbers that the test refers to.
func (w worked) Sample() *task.Sample {
	if len(w.result.Places) == 0 {
		return nil
	}
	numbers := slices.Clone(w.window(w.result.Places[0]))
	if miss := w.lesson.NearMiss(); miss.Place > 0 {
		numbers = append(numbers, w.window(miss.Place)...)
	}
	for _, c := range w.constants {
		if n, isWhole := c.Value.Int64(); isWhole && slices.Contains(w.data.numbers, n) {
			numbers = append(numbers, n)
		}
	}
	result, err := w.query(expr.Ints(numbers...).Items()).Run(context.Background())
	if err != nil || result.Answer() == w.Answer() {
		return nil
	}
	return &task.Sample{Note: task.Say("exam/17-teach.sample", task.Args{"Numbers": numbers, "Answer": result.Answer()})}
}

func (w worked) Program() (task.Note, error) {
	name := exam.ProgramName(w.data.name, "17.txt")
	if !w.data.plain {
		name = copyName
	}
	return w.say("exam/17-code.program", exam.With(w.lesson.Code().Args(), task.Args{
		"Name": name, "Plain": w.data.plain, "Encoding": w.data.encoding, "Titles": w.data.titles, "Last": w.width - 1,
	})), nil
}

const copyName = "17-numbers.txt"

func (w worked) Copies() []task.File {
	if w.data.plain {
		return nil
	}
	return []task.File{{Name: copyName, Data: column(w.data.numbers)}}
}
