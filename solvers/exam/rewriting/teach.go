package rewriting

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// A string is written in so many stretches, of which a repeated unit has so many symbols.
const maxStretches, maxUnit = 12, 6

// stretches parts a string into long repeats and the plain text between them, whose count is 1.
func stretches(text string) []run {
	var all []run
	for text != "" {
		best := run{Text: text[:1], Count: 1}
		for size := 1; size <= min(maxUnit, len(text)); size++ {
			count := 1
			for strings.HasPrefix(text[count*size:], text[:size]) {
				count++
			}
			if count >= 4 && count*size > max(int(best.Count)*len(best.Text), 7) {
				best = run{Text: text[:size], Count: int64(count)}
			}
		}
		text = text[int(best.Count)*len(best.Text):]
		if last := len(all) - 1; best.Count == 1 && last >= 0 && all[last].Count == 1 && len(all[last].Text) < 24 {
			all[last].Text += best.Text
		} else {
			all = append(all, best)
		}
	}
	return all
}

// shortened writes «1» and forty twos as 1 (2×40).
func shortened(text string) string {
	var parts []string
	all := stretches(text)
	for i, r := range all {
		switch {
		case i == maxStretches/2 && len(all) > maxStretches:
			parts = append(parts, "…")
		case i > maxStretches/2 && i <= len(all)-maxStretches/2 && len(all) > maxStretches:
		case r.Count == 1:
			parts = append(parts, r.Text)
		default:
			parts = append(parts, fmt.Sprintf("(%s×%d)", r.Text, r.Count))
		}
	}
	return shown(strings.Join(parts, " "))
}

func (p problem) answersText() bool { return p.goal.what() == wholeText && p.report != howMany }

func (w *worked) Form() task.Note {
	if w.answersText() {
		return task.Say("exam/12-teach.form", nil)
	}
	return task.Say("exam/check.one-number", nil)
}

// ReadAnswer keeps a string's leading zeros.
func (w *worked) ReadAnswer(typed string) (string, bool) {
	if !w.answersText() {
		if numbers := exam.Integers(typed, 1); len(numbers) == 1 {
			return numbers[0].String(), true
		}
		return "", false
	}
	text := strings.TrimPrefix(strings.ToUpper(strings.Join(strings.Fields(typed), "")), "ОТВЕТ")
	text = lookAlikes.Replace(strings.Trim(text, `:.«»"'`))
	return text, text != "" && strings.Trim(text, w.alphabet()+"0123456789") == ""
}

// isSearch reports a task in which n is not known.
func (p problem) isSearch() bool { return p.input.hasN() && p.low != p.high }

// trial runs the program on a short string like the task's own.
func (w *worked) trial() instance {
	for _, size := range []int64{0, 1, 2, 3} {
		tried := instance{in: w.shortInput(size)}
		var err error
		if tried.out, err = w.run(tried.in, smallBudget()); err == nil && tried.in != w.best.in && len(tried.out) < 40 {
			return tried
		}
	}
	return instance{}
}

func (w *worked) shortInput(extra int64) string {
	if w.input.Binary {
		return strconv.FormatInt(20+extra, 2)
	}
	head, symbols, tail := w.input.parts()
	if symbols != "" {
		mixture := []byte((w.passedSymbol(symbols) + strings.Repeat(symbols, 5))[:5-extra])
		if !w.isEditor() && w.machine.start.towards() == 'L' {
			slices.Reverse(mixture)
		}
		return head + string(mixture) + tail
	}
	count := max(5/int64(len(w.input.Runs)), 2) + extra
	if w.isEditor() {
		count = 9 + extra
	}
	short := input{Runs: slices.Clone(w.input.Runs[:min(len(w.input.Runs), 5)])}
	for i, r := range short.Runs {
		short.Runs[i].Count = min(r.countAt(count), count)
	}
	return short.text(0)
}

// passedSymbol is one that a machine goes past, so that a trial does not end at its first cell.
func (w *worked) passedSymbol(symbols string) string {
	for _, symbol := range []byte(symbols) {
		if w.machine.at(1, symbol).Move != 'S' {
			return string(symbol)
		}
	}
	return symbols[:1]
}

func (w *worked) idea() task.Note {
	if w.isEditor() {
		return task.Say("exam/12-teach.idea-editor", task.Args{"Everywhere": w.editor.everywhere})
	}
	return task.Say("exam/12-teach.idea-machine", nil)
}

// traced shows the trial step by step.
func (w *worked) traced(trial instance) task.Note {
	if w.isEditor() {
		first, _, _ := w.passes(trial.in)
		lines := append(slices.Clone(first[:min(len(first), 10)]), trial.out)
		return task.Say("exam/12-teach.trace-editor", task.Args{"Lines": lines, "Cut": len(first) > 10})
	}
	var lines []task.Note
	_, _ = w.machine.watch(trial.in, smallBudget(), func(now moment) { // the trial is known to stop
		if len(lines) < 12 {
			cell := now.tape[now.head]
			lines = append(lines, task.Say("exam/12-teach.moment", task.Args{
				"Left": shown(string(now.tape[:now.head])), "Cell": shown(string(cell)), "Right": shown(string(now.tape[now.head+1:])),
				"State": now.state, "Order": w.machine.at(now.state, cell).String(),
			}))
		}
	})
	return task.Say("exam/12-teach.trace-machine", task.Args{"Lines": lines, "Result": shown(trial.out)})
}

// passes gives the strings before the Editor's first and last passes, and the number of all.
func (w *worked) passes(text string) (first, last []string, count int) {
	run := editing{editor: w.editor, budget: newBudget(context.Background()), text: []byte(text)}
	run.onPass = func() bool {
		if count++; count <= 60 {
			first = append(first, string(run.text))
		}
		last = append(last[max(len(last)-4, 0):], string(run.text))
		return false
	}
	_ = run.perform(w.editor.program, true) // the string has been run before
	return first, last, count
}

// states says in words what each state does.
func (w *worked) states() task.Note {
	var lines []task.Note
	for state, cells := range w.machine.table[:min(len(w.machine.table), 6)] {
		var deeds []task.Note
		for i, o := range cells[:min(len(cells), 6)] {
			if read := w.machine.columns[i]; o.Move != 0 {
				deeds = append(deeds, task.Say("exam/12-teach.deed", task.Args{
					"Read": shown(string(read)), "Write": shown(string(o.Write)), "Keeps": read == o.Write,
					"Move": strings.IndexByte("LRNS", o.Move), "Next": o.Next, "Switches": o.Next != state && o.Move != 'S',
				}))
			}
		}
		lines = append(lines, task.Say("exam/12-teach.state", task.Args{"State": state, "Deeds": deeds}))
	}
	return task.Say("exam/12-teach.states", task.Args{"Lines": lines})
}

func (w *worked) Hints() []task.Hint {
	hints := []task.Hint{{Note: w.idea()}}
	if trial := w.trial(); trial.in != "" {
		hints = append(hints, task.Hint{
			Note:    task.Say("exam/12-teach.ask-trial", task.Args{"Text": trial.in}),
			Expect:  []int64{trial.count(after.of(digitSum))},
			Because: w.traced(trial),
		})
	} else {
		hints = append(hints, task.Hint{
			Note: task.Say("exam/12-teach.ask-size", task.Args{"Editor": w.isEditor()}), Expect: []int64{w.commandCount()},
			Because: w.programNotes()[0],
		})
	}
	if !w.isEditor() {
		hints = append(hints, task.Hint{Note: w.states()})
	}
	if w.peak.goal != "" {
		hints = append(hints, task.Hint{Note: w.peakNote()})
	}
	return append(hints, task.Hint{Note: w.plan()}, task.Hint{Note: w.ending()})
}

func (w *worked) commandCount() int64 {
	replacements := slices.DeleteFunc(allSteps(w.editor.program), func(s step) bool { return s.Action != replace })
	orders := slices.DeleteFunc(slices.Concat(w.machine.table...), func(o order) bool { return o.Move == 0 })
	return int64(len(replacements) + len(orders))
}

func (w *worked) Steps() []task.Step {
	simpler := task.Say("exam/12-teach.simpler", task.Args{"Editor": w.isEditor()})
	steps := []task.Step{{Note: w.idea(), Simpler: simpler}}
	if trial := w.trial(); trial.in != "" {
		steps = append(steps, task.Step{Note: w.traced(trial), Figure: w.picture(trial), Simpler: simpler})
	}
	if !w.isEditor() {
		steps = append(steps, task.Step{Note: w.states(), Simpler: simpler})
	}
	if w.peak.goal != "" {
		steps = append(steps, task.Step{Note: w.peakNote()})
	}
	return append(steps, task.Step{Note: w.plan()}, task.Step{Note: w.ending(), Figure: w.picture(w.best)})
}

func (w *worked) ProgramSteps() []task.Step {
	program, _ := w.Program() // the method is offered only where there is one
	return exam.Steps(task.Say("exam/12-teach.translate", task.Args{"Editor": w.isEditor()}), program, w.ending())
}

func (w *worked) Checkpoints() []task.Note {
	if sample := w.Sample(); sample != nil {
		return []task.Note{sample.Note}
	}
	return []task.Note{w.idea()}
}

func (w *worked) Sample() *task.Sample {
	trial := w.trial()
	if trial.in == "" {
		return nil
	}
	return &task.Sample{Note: task.Say("exam/12-teach.sample", task.Args{"In": trial.in, "Out": shown(trial.out)})}
}

// findings lists the quantities of a run that the task speaks of.
func (w *worked) findings(i instance, quantities []quantity) []task.Note {
	var notes []task.Note
	for k, q := range quantities {
		if value := i.measure(q); q.what() != wholeText && value.IsDefined() && slices.Index(quantities, q) == k {
			notes = append(notes, task.Say("exam/12-teach.finding", task.Args{"Name": q.note(), "Value": value.String()}))
		}
	}
	return notes
}

// at runs the program for one n.
func (w *worked) at(n int64) (instance, bool) {
	if n < w.low || w.high != 0 && n > w.high || w.input.lengthAt(n) > maxLength {
		return instance{}, false
	}
	tried, b := instance{n: n, in: w.input.text(n)}, newBudget(context.Background())
	var err error
	b.left /= 10
	tried.out, err = w.run(tried.in, b)
	return tried, err == nil
}

// Refute runs the program on the student's own n.
func (w *worked) Refute(given []*big.Int) []task.Note {
	if w.goal != theN || w.report == howMany || w.input.hasFreeCounts() || !given[0].IsInt64() {
		return nil
	}
	n := given[0].Int64()
	if n < w.low || w.high != 0 && n > w.high {
		return []task.Note{task.Say("exam/12-teach.out-of-limits", task.Args{"N": n})}
	}
	tried, ok := w.at(n)
	if !ok {
		return nil
	}
	values := w.measures(tried)
	return []task.Note{task.Say("exam/12-teach.refute", task.Args{
		"N": n, "Out": shortened(tried.out), "Findings": w.findings(tried, w.quantities[:len(values)-1]),
		"Fits": w.fits.At(values[:len(values)-1]...).IsTrue(), "Least": w.report == least,
	})}
}

// picture draws a string before and after, with the head and the cell where it stopped.
func (w *worked) picture(i instance) task.Figure {
	rows := []task.Tape{{Title: task.Say("exam/12-teach.tape-before", nil)}, {Title: task.Say("exam/12-teach.tape-after", nil)}}
	if w.isEditor() {
		rows[0].Cells, rows[1].Cells = tapeCells(i.in, -1, ""), tapeCells(i.out, -1, "")
		return task.Tapes{Rows: rows}
	}
	var first moment
	last, _ := w.machine.watch(i.in, newBudget(context.Background()), func(now moment) { // the string has been run before
		if first.tape == nil {
			first = moment{tape: slices.Clone(now.tape), head: now.head}
		}
	})
	unused := max(min(last.origin-1, last.head, len(last.tape)-len(strings.TrimLeft(string(last.tape), "_"))-1), 0)
	rows[0].Cells = tapeCells(string(first.tape), first.head, "q0")
	rows[1].Cells = tapeCells(string(last.tape[unused:]), last.head-unused, "S")
	return task.Tapes{Rows: rows, Legend: []task.LegendEntry{
		{Sample: task.Cell{Tone: task.Loss, Focus: true}, Meaning: task.Say("exam/12-teach.legend-head", nil)},
	}}
}

// tapeCells gives a long repeat one cell, and the head's place a cell of its own.
func tapeCells(text string, head int, mark string) []task.Cell {
	if head >= 0 {
		own := task.Cell{Text: shown(text[head : head+1]), Mark: mark, Tone: task.Loss, Focus: true}
		return slices.Concat(tapeCells(text[:head], -1, ""), []task.Cell{own}, tapeCells(text[head+1:], -1, ""))
	}
	var cells []task.Cell
	for _, r := range stretches(text) {
		if r.Count > 1 {
			cells = append(cells, task.Cell{Text: shown(r.Text + "…" + r.Text), Mark: fmt.Sprint("×", r.Count), Tone: task.Win})
			continue
		}
		for _, name := range symbolNames(r.Text) {
			cells = append(cells, task.Cell{Text: name})
		}
	}
	if len(cells) > 16 {
		return slices.Concat(cells[:6], []task.Cell{{Text: "…"}}, cells[len(cells)-6:])
	}
	return cells
}
