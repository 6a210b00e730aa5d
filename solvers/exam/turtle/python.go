package turtle

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// A program that counts tries so many pairs of a point and a line, in a few seconds.
const maxPythonWork = 3_000_000

// maxPythonLines keeps a program within a message.
const maxPythonLines = 60

// The spellings of the commands, for the turtle module and for a program that counts.
var (
	drawingCalls = map[verb]string{
		forward: "forward(%d * k)", back: "back(%d * k)", right: "right(%d)", left: "left(%d)", lift: "up()", lower: "down()",
		shift: "goto(xcor() + %d * k, ycor() + %d * k)",
	}
	countingCalls = map[verb]string{forward: "go(%d)", back: "go(-%d)", right: "a -= %d", left: "a += %d"}
)

// spelt writes commands as Python, with the single ones of a level on one line.
func spelt(program []command, calls map[verb]string, indent string) []string {
	var code []string
	onLine := 0
	for _, c := range program {
		call := calls[c.Verb]
		if c.Verb == repeat {
			code, onLine = append(code, fmt.Sprintf("%sfor _ in range(%d):", indent, c.By)), 0
			code = append(code, spelt(c.Body, calls, indent+"    ")...)
		}
		if call == "" {
			continue
		}
		if call = fmt.Sprintf(call, []any{c.By, c.Up}[:strings.Count(call, "%")]...); onLine%2 == 1 && c.Verb != shift {
			code[len(code)-1] += "; " + call
		} else {
			code = append(code, indent+call)
		}
		onLine++
	}
	return code
}

func (p problem) isShortProgram() bool {
	return len(spelt(p.program, drawingCalls, "")) <= maxPythonLines && moves(p.program) <= maxSteps
}

// Program counts where it can, and else draws.
func (w *worked) Program() (task.Note, error) {
	if !w.isShortProgram() {
		return task.Note{}, task.Refuse("exam/check.slow-program", nil)
	}
	if note, ok := w.countingProgram(); ok {
		return note, nil
	}
	return w.drawingProgram(), nil
}

func (w *worked) ProgramSteps() []task.Step {
	steps := []task.Step{{Note: w.drawingProgram()}, {Note: task.Say("exam/6-teach.read-picture", w.facts()), Figure: w.picture()}}
	if note, ok := w.countingProgram(); ok {
		steps = append(steps, task.Step{Note: note})
	}
	return append(steps, task.Step{Note: task.Say("exam/6-teach.last", task.Args{"Working": w.working(), "Answer": w.answer})})
}

// ranges gives the limits of the loops that cover some lines.
func ranges(l lines) task.Args {
	low, high := l.bounds()
	return task.Args{
		"Left": whole(math.Floor(low.x)), "Right": whole(math.Ceil(high.x)) + 1,
		"Bottom": whole(math.Floor(low.y)), "Top": whole(math.Ceil(high.y)) + 1,
	}
}

func (w *worked) drawingProgram() task.Note {
	shown := w.edge
	if len(shown) == 0 {
		shown = w.drawn
	}
	low, high := shown.bounds()
	reach := max(-low.x, -low.y, high.x, high.y, 10)
	return task.Say("exam/6-teach.drawing", exam.With(ranges(shown), task.Args{
		"Scale": max(int64(300/reach), 2), "Heading": w.start.heading, "TailUp": w.start.tailUp, "Dots": reach <= 2*maxLattice,
		"Moved": w.start.at != point{}, "X": whole(w.start.at.x), "Y": whole(w.start.at.y),
		"Code": spelt(w.program, drawingCalls, ""),
	}))
}

func moves(program []command) float64 {
	total := 0.0
	for _, c := range program {
		total += 1 + float64(c.By)*moves(c.Body)
	}
	return total
}

// countingProgram tests points against convex figures. It finds an area or a
// perimeter by unit squares, so for those the region must be made of them.
func (w *worked) countingProgram() (task.Note, bool) {
	low, high := w.drawn.bounds()
	isSlanted := func(s segment) bool { return !s.from.isLattice() || s.way().x*s.way().y != 0 }
	switch {
	case !slices.Contains([]region{enclosed, intersection, union}, w.region),
		w.measure == sides, w.measure == pointsOnEdge, w.region == union && w.measure == pointsInside && w.border != withEdge,
		w.measure != pointsInside && slices.ContainsFunc(w.edge, isSlanted),
		w.signs > positive, w.byAxis, uses(w.program, shift), (high.x-low.x+2)*(high.y-low.y+2)*moves(w.program)/4 > maxPythonWork:
		return task.Note{}, false
	}
	var code, names []string
	done := 0
	for i, f := range w.figures {
		own := w.program[f.first:f.end]
		if f.first < done || uses(own, lift, lower) || !f.turnsOneWay(w.outlines[i]) {
			return task.Note{}, false
		}
		names = append(names, fmt.Sprint("f", i+1))
		if between := spelt(w.program[done:f.first], countingCalls, ""); len(between) > 0 {
			code = append(append(code, "line = []"), between...)
		}
		code, done = append(append(code, "line = "+names[i]+" = []"), spelt(own, countingCalls, "")...), f.end
	}
	return task.Say("exam/6-teach.counting", exam.With(ranges(w.drawn), exam.With(w.facts(), task.Args{
		"X": whole(w.start.at.x), "Y": whole(w.start.at.y), "Heading": w.start.heading, "Code": code, "Names": names,
		"Perimeter": w.measure == perimeter,
	}))), true
}

// turnsOneWay reports that every move of a figure has the whole of it on the same hand.
func (f figure) turnsOneWay(outline lines) bool {
	var onLeft, onRight bool
	for _, s := range f.drawn {
		for _, piece := range outline {
			onLeft, onRight = onLeft || s.leftOf(piece.from) > doubt, onRight || s.leftOf(piece.from) < -doubt
		}
	}
	return onLeft != onRight && !f.doublesBack
}
