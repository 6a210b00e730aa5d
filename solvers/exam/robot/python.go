package robot

import (
	"fmt"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// Copies has the field as text, and apart from it what a text loses: the walls and the shading.
func (w worked) Copies() []task.File {
	var walls, marks []byte
	for _, pair := range w.wallList() {
		walls = fmt.Appendln(walls, pair[0].Row, pair[0].Column, pair[1].Row, pair[1].Column)
	}
	for _, cell := range w.cells() {
		if w.marks[cell] {
			marks = fmt.Appendln(marks, cell.Row, cell.Column)
		}
	}
	files := []task.File{{Name: "18.txt", Data: []byte(w.text() + "\n")}}
	if walls != nil {
		files = append(files, task.File{Name: "18-walls.txt", Data: walls})
	}
	if marks != nil {
		files = append(files, task.File{Name: "18-shaded.txt", Data: marks})
	}
	return files
}

func (g grid) text() string {
	var lines []string
	for _, values := range g.values {
		lines = append(lines, strings.Trim(fmt.Sprint(values), "[]"))
	}
	return strings.Join(lines, "\n")
}

// shifted writes i + 1, i or i - 1.
func shifted(name string, by int) string { return name + []string{" - 1", "", " + 1"}[by+1] }

// python writes the cells of a corner or a side.
func (at place) python() string {
	row, column := []string{"0", "i", "n - 1"}[at.side.Row+1], []string{"0", "j", "m - 1"}[at.side.Column+1]
	loop := pick(at.side.Row == 0, " for i in range(n)", pick(at.side.Column == 0, " for j in range(m)", ""))
	return fmt.Sprintf("[(%s, %s)%s]", row, column, loop)
}

func (w worked) programArgs() task.Args {
	code := expr.Python{Names: []expr.Naming{{Expr: here, Name: "a[y][x]"}, {Expr: before, Name: "a[i][j]"}}}
	var moves, guards []string
	for _, m := range w.moves {
		to := fmt.Sprintf("(%s, %s)", shifted("i", m.by.Row), shifted("j", m.by.Column))
		if moves = append(moves, to); m.when != nil {
			guards = append(guards, fmt.Sprintf("(y, x) == %s and %s", to, code.Code(expr.Not.Of(m.when))))
		}
		if m.notFromShaded {
			guards = append(guards, fmt.Sprintf("(y, x) == %s and [i, j] in shaded", to))
		}
	}
	closed := pick(w.shaded, expr.Eq.Of(here, expr.Num(shadedValue)), w.closed)
	starts := w.start.python()
	if closed != nil {
		guards = append(guards, code.Code(closed))
		starts = pick(isDiagonal(w.start.side), starts, fmt.Sprintf("[(y, x) for y, x in %s if %s]", starts, code.Code(expr.Not.Of(closed))))
	}
	if len(w.grid.walls) > 0 {
		guards = append(guards, "[i, j, y, x] in walls or [y, x, i, j] in walls")
	}
	var numbers []task.Note
	for _, n := range w.asked {
		args := task.Args{"CutOff": n.kind == cutOff, "Tally": n.kind == tally, "Route": pythonName(n.route), "Finish": pythonName(n.finish)}
		args["Runs"] = w.runs
		switch n.kind {
		case tally:
			args["Test"], args["Route"] = code.Code(n.test), pythonName(w.asked[0].route)
		case cutOff:
			args["Route"] = pythonName(w.asked[0].route)
		}
		numbers = append(numbers, task.Say("exam/18-code.number", args))
	}
	order, _ := w.sweep()
	args := exam.With(w.askedArgs(), task.Args{
		"Walls": len(w.grid.walls) > 0, "Marks": w.marked(), "Shaded": w.shaded, "Moves": moves, "Guards": guards,
		"Starts": starts, "WalledStart": w.start.walled, "Ends": w.finish.python(), "DeadEnds": w.finish.walled,
		"First": code.Code(pick(w.firstWhole, here, w.gain)), "Gain": addend(code.Code(w.gain), w.gain), "Counting": w.asked[0].kind == routes,
		"ByColumns": order.byColumns, "Down": order.heading.Row > 0, "Right": order.heading.Column > 0,
		"Numbers": numbers, "Tally": w.asked[len(w.asked)-1].kind == tally,
	})
	args["Preamble"], args["Runs"] = code.Preamble(), w.runs
	return exam.With(task.Args{
		"Files": task.Say("exam/18-code.files", args), "Read": task.Say("exam/18-code.read", args),
		"Steps": task.Say("exam/18-code.steps", args), "Table": task.Say("exam/18-code.table", args),
		"Print": task.Say("exam/18-code.print", args),
	}, args)
}

func pythonName(extreme *expr.Op) string {
	return pick(extreme == nil, "sum", pick(extreme == expr.Max, "max", "min"))
}

func (w worked) Program() (task.Note, error) {
	return task.Say("exam/18-code.program", w.programArgs()), nil
}

func (w worked) ProgramSteps() []task.Step {
	args := w.programArgs()
	return exam.Steps(
		task.Say("exam/18-code.step-read", args), task.Say("exam/18-code.step-moves", args),
		task.Say("exam/18-code.step-table", args), task.Say("exam/18-code.step-answer", args), w.answerNote(),
	)
}

// addend brackets the code of a gain that would otherwise swallow the sum it is added to.
func addend(code string, gain *expr.Expr) string {
	return pick(gain.Op == expr.If, "("+code+")", code)
}
