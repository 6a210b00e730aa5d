package robot

import (
	"fmt"
	"slices"
	"strconv"

	"egebot/solvers/attachment/xlsx"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	// maxDrawn is the side of the largest field that is legible in a picture.
	maxDrawn = 32
	// maxListed is how many finishes, and maxTerms how many steps of a route, are printed.
	maxListed, maxTerms = 12, 64
)

// say adds what every text about a table of sums needs.
func (s sums) say(key string, args task.Args) task.Note {
	args["Counting"], args["Greatest"] = s.extreme == 0, s.extreme == exam.Greatest
	return task.Say(key, args)
}

// sources lists the reached cells that lead to a cell.
func (w worked) sources(cell task.Spot) []task.Spot {
	var cells []task.Spot
	for _, move := range w.moves() {
		from := plus(cell, opposite(move))
		if _, reached := w.tables[0].total[from]; reached && !w.parted(from, cell) {
			cells = append(cells, from)
		}
	}
	return cells
}

// fork is the first cell with a choice of ways in, or else the first after the start.
func (w worked) fork() task.Spot {
	order := w.tables[0].order
	if i := slices.IndexFunc(order, func(cell task.Spot) bool { return len(w.sources(cell)) > 1 }); i >= 0 {
		return order[i]
	}
	return order[min(1, len(order)-1)]
}

// working shows how a cell's total comes from those before it.
func (w worked) working(s sums, cell task.Spot) task.Note {
	var ways []task.Note
	for _, from := range w.sources(cell) {
		ways = append(ways, s.say("exam/18-teach.way", task.Args{
			"From": w.address(from), "Before": s.total[from], "Gain": term(w.gain(from, cell)), "After": s.total[from] + w.gain(from, cell),
		}))
	}
	return s.say("exam/18-teach.working", task.Args{"Cell": w.address(cell), "Ways": ways, "Choice": len(ways) > 1, "Total": s.total[cell]})
}

func term(n int64) string {
	if n < 0 {
		return fmt.Sprint("− ", -n)
	}
	return fmt.Sprint("+ ", n)
}

// wallNote works out the first reached cell that has a wall on a way in.
func (w worked) wallNote(s sums) (task.Note, bool) {
	for _, cell := range s.order {
		for _, move := range w.moves() {
			if behind := plus(cell, opposite(move)); w.parted(behind, cell) {
				return task.Say("exam/18-teach.wall", task.Args{"Cell": w.address(cell), "Behind": w.address(behind), "Working": w.working(s, cell)}), true
			}
		}
	}
	return task.Note{}, false
}

func (w worked) idea() task.Note {
	s := w.tables[0]
	return s.say("exam/18-teach.idea", task.Args{"Start": w.address(w.start()), "Total": s.total[w.start()]})
}

func (w worked) finishesNote(withTotals bool) task.Note {
	var lines []task.Note
	finishes := w.tables[0].finishes
	for _, cell := range finishes[:min(len(finishes), maxListed)] {
		var totals []task.Note
		for _, s := range w.tables {
			totals = append(totals, s.say("exam/18-teach.total", task.Args{"Total": s.total[cell]}))
		}
		lines = append(lines, task.Say("exam/18-teach.finish", task.Args{"Cell": w.address(cell), "Totals": totals, "Shown": withTotals}))
	}
	return task.Say("exam/18-teach.finishes", task.Args{"Count": len(finishes), "Lines": lines, "More": len(finishes) > maxListed})
}

func (w worked) answerNote() task.Note {
	return task.Say("exam/18-teach.answer", task.Args{"Answer": w.Answer()})
}

func (w worked) Hints() []task.Hint {
	s, fork := w.tables[0], w.fork()
	hints := []task.Hint{
		{Note: w.idea()},
		{Note: s.say("exam/18-teach.ask-cell", task.Args{"Cell": w.address(fork)}), Expect: []int64{s.total[fork]}, Because: w.working(s, fork)},
	}
	if wall, ok := w.wallNote(s); ok {
		hints = append(hints, task.Hint{Note: wall})
	}
	if w.deadEnds {
		hints = append(hints, task.Hint{
			Note: task.Say("exam/18-teach.ask-finishes", nil), Expect: []int64{int64(len(s.finishes))}, Because: w.finishesNote(false),
		})
	}
	path := w.path(s)
	middle := path[(len(path)-1)/2]
	return append(hints,
		task.Hint{Note: s.say("exam/18-teach.checkpoint", task.Args{"Cell": w.address(middle), "Total": s.total[middle], "Both": len(w.tables) > 1})},
		task.Hint{Note: w.answerNote()})
}

func (w worked) Steps() []task.Step {
	first := w.tables[0]
	steps := exam.Steps(w.idea(), first.say("exam/18-teach.rule", task.Args{"Working": w.working(first, w.fork()), "Both": len(w.tables) > 1}))
	if wall, ok := w.wallNote(first); ok {
		steps = append(steps, task.Step{Note: wall})
	}
	if w.deadEnds {
		steps = append(steps, task.Step{Note: w.finishesNote(true)})
	}
	for _, s := range w.tables {
		path := w.path(s)
		var terms []string
		for i := 1; i < len(path) && len(path) <= maxTerms; i++ {
			terms = append(terms, term(w.gain(path[i-1], path[i])))
		}
		steps = append(steps, task.Step{Figure: w.figure(s, path), Note: s.say("exam/18-teach.route", task.Args{
			"Working": w.working(s, s.best), "First": w.at(path[0]), "Terms": terms, "Listed": len(terms) > 0, "Total": s.answer,
		})})
	}
	return append(steps, task.Step{Note: w.answerNote()})
}

// path goes from the start to the best finish.
func (w worked) path(s sums) []task.Spot {
	path := []task.Spot{s.best}
	for cell, ok := s.from[s.best]; ok; cell, ok = s.from[cell] {
		path = append(path, cell)
	}
	slices.Reverse(path)
	return path
}

func (w worked) figure(s sums, path []task.Spot) task.Figure {
	if len(w.rows) > maxDrawn || len(w.columns) > maxDrawn {
		return nil
	}
	onPath, finish, cutOff := task.Cell{Tone: task.Win, Level: 1}, task.Cell{Tone: task.Loss, Level: 2}, task.Cell{Tone: task.Finished}
	figure := task.Route{Walls: w.wallList(), Path: path, Legend: []task.LegendEntry{
		{Sample: onPath, Meaning: s.say("exam/18-teach.legend-route", task.Args{"Start": w.address(path[0]), "End": w.address(s.best)})},
		{Sample: finish, Meaning: task.Say("exam/18-teach.legend-finish", nil)},
	}}
	if len(s.order) < len(w.rows)*len(w.columns) {
		figure.Legend = append(figure.Legend, task.LegendEntry{Sample: cutOff, Meaning: task.Say("exam/18-teach.legend-cut-off", nil)})
	}
	for _, column := range w.columns {
		figure.Columns = append(figure.Columns, xlsx.ColumnName(column))
	}
	for row, values := range w.values {
		cells := make([]task.Cell, len(values))
		for column, value := range values {
			spot := task.Spot{Row: row, Column: column}
			switch _, reached := s.total[spot]; {
			case !reached:
				cells[column] = cutOff
			case slices.Contains(s.finishes, spot):
				cells[column] = finish
			case slices.Contains(path, spot):
				cells[column] = onPath
			}
			cells[column].Text = strconv.FormatInt(value, 10)
		}
		figure.Rows, figure.Cells = append(figure.Rows, strconv.Itoa(w.rows[row]+1)), append(figure.Cells, cells)
	}
	return figure
}
