package substring

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"egebot/solvers/task"
)

type worked struct {
	problem
	best record
}

func (w worked) Answer() string  { return strconv.Itoa(w.value(w.best)) }
func (w worked) Form() task.Note { return task.Say("exam/check.one-number", nil) }

func (w worked) idea() task.Note {
	return task.Say("exam/24-teach.idea-"+w.shape.name(), w.shape.code())
}

func (w worked) simpler() task.Note { return task.Say("exam/24-teach.simpler-"+w.shape.name(), nil) }

// scaledDown has counts that are small enough to work by hand.
func (w window) scaledDown() window {
	const most = 2
	w.limits = slices.Clone(w.limits)
	for i, l := range w.limits {
		if w.limits[i].Min = min(l.Min, most); l.Max != unbounded {
			w.limits[i].Max = min(l.Max, most)
		}
	}
	return w
}

// byHand is the problem with small counts, solved on a line that fits a picture.
func (w worked) byHand() (worked, bool) {
	small := w.problem
	if s, ok := w.shape.(window); ok {
		small.shape = s.scaledDown()
	}
	const size, longest = 16, 24
	dice := rand.New(rand.NewPCG(uint64(w.line.checksum), 0))
	for range maxDraws {
		best, err := small.search(context.Background(), draftText(dice, small.shape, size))
		isClear := err == nil && !best.tied && best.length() > 3 && best.start > 0 && best.end < len(best.text)
		if isClear && len(best.text) <= longest && small.value(best) != w.value(w.best) {
			return worked{small, best}, true
		}
	}
	return worked{}, false
}

func (w worked) question() task.Note {
	return task.Say("exam/24-teach.small", task.Args{"Text": w.best.text, "Rules": w.Restate(), "Asks": w.Asks()})
}

// found shows the best stretch among its neighbours.
func (w worked) found() task.Args {
	const context, shown = 4, 12
	b, stretch := w.best, w.best.stretch()
	if len(stretch) > 2*shown+1 {
		stretch = stretch[:shown] + "…" + stretch[len(stretch)-shown:]
	}
	return task.Args{
		"Before": b.text[max(b.start-context, 0):b.start], "Stretch": stretch, "After": b.text[b.end:min(b.end+context, len(b.text))],
		"Start": b.start, "End": b.end, "Last": b.end - 1, "Length": b.length(), "Answer": w.Answer(),
		"Shortest": w.isShortest(), "InBlocks": w.report == blockCount,
	}
}

func (w worked) strip() task.Figure {
	inside := task.Cell{Tone: task.Win, Level: 1, Focus: true}
	figure := task.NumberLine{Legend: []task.LegendEntry{{Sample: inside, Meaning: task.Say("exam/24-teach.legend", nil)}}}
	for at, symbol := range w.best.text {
		var cell task.Cell
		if w.best.start <= at && at < w.best.end {
			cell = inside
		}
		cell.Text, cell.Mark = string(symbol), strconv.Itoa(at)
		figure.Cells = append(figure.Cells, cell)
	}
	return figure
}

func (w worked) answer() task.Note { return task.Say("exam/24-teach.answer", w.found()) }

func (w worked) Hints() []task.Hint {
	hints := []task.Hint{{Note: w.idea()}}
	if small, ok := w.byHand(); ok {
		hints = append(hints, task.Hint{
			Note: small.question(), Expect: []int64{int64(small.value(small.best))}, Because: task.Say("exam/24-teach.solved", small.found()),
		})
	}
	return append(hints,
		task.Hint{Note: task.Say("exam/24-teach.hint-length", nil), Expect: []int64{int64(len(w.line.text))}, Because: w.total()},
		task.Hint{Note: w.plan()},
		task.Hint{Note: w.answer()},
	)
}

func (w worked) plan() task.Note {
	return task.Say("exam/24-teach.plan-"+w.shape.name(), w.shape.code())
}

func (w worked) Steps() []task.Step {
	steps := []task.Step{{Note: w.idea(), Simpler: w.simpler()}}
	if small, ok := w.byHand(); ok {
		both := task.Args{"Question": small.question(), "Solved": task.Say("exam/24-teach.solved", small.found())}
		steps = append(steps, task.Step{Note: task.Say("exam/24-teach.by-hand", both), Figure: small.strip(), Simpler: w.simpler()})
	}
	program, _ := w.Program() // it never fails
	return append(steps, task.Step{Note: w.plan(), Simpler: w.simpler()}, task.Step{Note: program}, task.Step{Note: w.answer()})
}

func (w worked) total() task.Note {
	return task.Say("exam/24-teach.total", task.Args{"Count": len(w.line.text)})
}

// Checkpoints give the answers for the file's beginning, which close in on a bug.
func (w worked) Checkpoints() []task.Note {
	var notes []task.Note
	for size := 100; size < len(w.line.text) && size <= 100_000; size *= 10 {
		if answer := w.answerFor(w.line.text[:size]); answer != "" && answer != w.Answer() {
			notes = append(notes, task.Say("exam/24-teach.beginning", task.Args{"Size": size, "Answer": answer}))
		}
	}
	return append(notes, w.total())
}
