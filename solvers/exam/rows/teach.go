package rows

import (
	"fmt"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/exam/search"
	"egebot/solvers/task"
)

type worked struct {
	problem
	lesson *search.Lesson
	result search.Result
}

func (w worked) Answer() string     { return w.result.Answer() }
func (w worked) Form() task.Note    { return task.Say("exam/check.one-number", nil) }
func (w worked) Slips() []exam.Slip { return w.lesson.Slips(w.result, search.Misreadings...) }

func (w worked) trial(place int, fits bool) task.Note {
	return task.Say("exam/9-teach.trial", task.Args{
		"Place": place, "Numbers": w.table[place-1], "Lines": w.lesson.Trial(w.lesson.At(place)), "Fits": fits,
	})
}

func (w worked) answer() task.Note {
	return task.Say("exam/9-teach.answer", task.Args{"Count": len(w.result.Found), "Answer": w.Answer()})
}

func (w worked) loop() task.Note { return task.Say("exam/9-teach.loop", w.lesson.Code().Args()) }

func (w worked) Hints() []task.Hint {
	total := task.Hint{
		Note: task.Say("exam/9-teach.hint-total", nil), Expect: []int64{int64(len(w.table))},
		Because: task.Say("exam/9-teach.total", task.Args{"Rows": len(w.table)}),
	}
	return []task.Hint{{Note: task.Say("exam/9-teach.idea", nil)}, total, {Note: w.loop()}, {Note: w.answer()}}
}

func (w worked) Steps() []task.Step {
	notes := []task.Note{task.Say("exam/9-teach.idea", nil)}
	if miss := w.lesson.NearMiss(); miss.Place > 0 {
		notes = append(notes, w.trial(miss.Place, false))
	}
	if len(w.result.Places) > 0 {
		notes = append(notes, w.trial(w.result.Places[0], true))
	}
	return exam.Steps(append(notes, w.loop(), w.answer())...)
}

const copyName = "9-rows.txt"

func (w worked) Program() (task.Note, error) {
	return task.Say("exam/9-teach.program", exam.With(w.lesson.Code().Args(), task.Args{"Name": copyName})), nil
}

func (w worked) Copies() []task.File {
	var text []byte
	for _, numbers := range w.table {
		text = fmt.Appendln(text, strings.Trim(fmt.Sprint(numbers), "[]"))
	}
	return []task.File{{Name: copyName, Data: text}}
}
