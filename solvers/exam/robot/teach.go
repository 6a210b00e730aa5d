package robot

import (
	"slices"
	"strconv"

	"egebot/solvers/attachment"
	"egebot/solvers/attachment/xlsx"
	"egebot/solvers/exam"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

const (
	// maxDrawn is the side of the largest field that is legible in a picture.
	maxDrawn = 32
	// maxListed is how many finishes, and maxTerms how many steps of a route, are printed.
	maxListed, maxTerms = 20, 64
)

// say adds what every text about a table of sums needs.
func (s sums) say(key string, args task.Args) task.Note {
	return task.Say(key, exam.With(args, s.args()))
}

// fork is the first cell with the widest choice of ways in.
func (w worked) fork() task.Spot {
	return slices.MaxFunc(w.order, func(a, b task.Spot) int { return len(w.ways[a]) - len(w.ways[b]) })
}

// working shows how a cell's total comes from those before it.
func (w worked) working(s sums, cell task.Spot) task.Note {
	var ways []task.Note
	for _, way := range w.ways[cell] {
		ways = append(ways, s.say("exam/18-teach.way", task.Args{
			"From": w.address(way.from), "Before": s.total[way.from], "Gain": term(way.gain), "After": s.after(way),
		}))
	}
	return s.say("exam/18-teach.working", task.Args{"Cell": w.address(cell), "Ways": ways, "Total": s.total[cell]})
}

func term(n int64) string { return pick(n < 0, "− ", "+ ") + strconv.FormatInt(max(n, -n), 10) }

// copied is a cell's address in the table of sums, which stands two rows below the field.
func (g grid) copied(s task.Spot) string {
	return attachment.Address(g.rows[s.Row]+g.rows[len(g.rows)-1]-g.rows[0]+3, g.columns[s.Column])
}

// inSheet writes a tree about a step as a part of a spreadsheet's formula.
func (g grid) inSheet(e *expr.Expr, from, to task.Spot) task.Note {
	args := task.Args{"Op": "", "Text": e.Value.String()}
	if e.IsVar() {
		args["Text"] = g.address(pick(e.Equals(here), to, from))
	} else if e.Op != nil {
		args["Op"] = e.Op.Name
		for i, arg := range e.Args {
			args[string(rune('A'+i))] = g.inSheet(arg, from, to)
		}
	}
	return task.Say("exam/18-teach.in-sheet", args)
}

// formula is what a pupil types into a cell of the table of sums.
func (w worked) formula(s sums, cell task.Spot) task.Note {
	var ways []task.Note
	for _, way := range w.ways[cell] {
		ways = append(ways, task.Say("exam/18-teach.formula-way", task.Args{
			"From": w.copied(way.from), "Gain": w.inSheet(w.gain, way.from, cell), "Own": w.gain.Has(before) && s.kind == total,
		}))
	}
	gain := pick(len(ways) == 0 && w.firstWhole, here, w.gain)
	return s.say("exam/18-teach.formula", task.Args{
		"Cell": w.copied(cell), "Ways": ways, "Gain": w.inSheet(gain, cell, cell), "Own": gain.Has(before),
	})
}

func (w worked) formulas(s sums) task.Note {
	lines := []task.Note{w.formula(s, w.starts[0])}
	for _, m := range w.moves { // the cells along the edges, which have fewer neighbours
		if edge := plus(w.starts[0], m.by); len(w.ways[edge]) > 0 && edge != w.fork() {
			lines = append(lines, w.formula(s, edge))
		}
	}
	return s.say("exam/18-teach.formulas", task.Args{
		"Corner": w.copied(task.Spot{}), "Edges": lines, "Usual": w.formula(s, w.fork()), "Walls": len(w.grid.walls) > 0,
	})
}

// hindrance works out the first cell within reach to which a wall or a ban closes one of the ways.
func (w worked) hindrance(s sums) (task.Note, bool) {
	for _, cell := range w.order {
		for _, m := range w.moves {
			behind := plus(cell, opposite(m.by))
			isOpen := slices.ContainsFunc(w.ways[cell], func(way stride) bool { return way.from == behind })
			if w.inside(behind) && !isOpen && len(w.ways[cell]) > 0 {
				return s.say("exam/18-teach.hindrance", task.Args{
					"Cell": w.address(cell), "Behind": w.address(behind), "Wall": w.parted(behind, cell),
					"Working": w.working(s, cell), "Formula": w.formula(s, cell), "CutOff": len(w.order) < len(w.cells()),
				}), true
			}
		}
	}
	return task.Note{}, false
}

func (w worked) idea() task.Note {
	s := w.tables[0]
	return s.say("exam/18-teach.idea", task.Args{
		"Start": w.address(w.starts[0]), "Total": s.total[w.starts[0]], "Starts": len(w.starts),
	})
}

func (w worked) finishesNote(withTotals bool) task.Note {
	var lines []task.Note
	for _, cell := range w.finishes[:min(len(w.finishes), maxListed)] {
		var totals []task.Note
		for i, s := range w.tables {
			if withTotals && (i == 0 || s.route != w.tables[0].route) {
				totals = append(totals, s.say("exam/18-teach.total", task.Args{"Total": s.total[cell]}))
			}
		}
		lines = append(lines, task.Say("exam/18-teach.finish", task.Args{"Cell": w.address(cell), "Totals": totals}))
	}
	return task.Say("exam/18-teach.finishes", task.Args{"Count": len(w.finishes), "Lines": lines, "More": len(w.finishes) > maxListed})
}

func (w worked) answerNote() task.Note {
	return task.Say("exam/18-teach.answer", exam.With(w.askedArgs(), task.Args{"Answer": w.Answer(), "Values": w.numbers}))
}

// Checkpoints gives a cell halfway along each table's route.
func (w worked) Checkpoints() []task.Note {
	var notes []task.Note
	for _, s := range w.tables {
		if path := w.path(s); len(path) > 1 {
			middle := path[(len(path)-1)/2]
			notes = append(notes, s.say("exam/18-teach.checkpoint", task.Args{"Cell": w.address(middle), "Total": s.total[middle]}))
		}
	}
	return notes
}

func (w worked) Hints() []task.Hint {
	s, fork := w.tables[0], w.fork()
	hints := []task.Hint{
		{Note: w.idea()},
		{
			Note:   s.say("exam/18-teach.ask-cell", task.Args{"Cell": w.address(fork)}),
			Expect: []int64{s.total[fork]}, Because: w.working(s, fork),
		},
		{Note: w.formulas(s)},
	}
	if note, ok := w.hindrance(s); ok {
		hints = append(hints, task.Hint{Note: note})
	}
	if w.finish.walled {
		hints = append(hints, task.Hint{
			Note: task.Say("exam/18-teach.ask-finishes", nil), Expect: []int64{int64(len(w.finishes))}, Because: w.finishesNote(false),
		})
	}
	return append(hints, task.Hint{Note: task.Say("exam/18-teach.last-hint", task.Args{
		"Checkpoints": w.Checkpoints(), "Numbers": w.askedArgs()["Numbers"],
	})}, task.Hint{Note: w.answerNote()})
}

func (w worked) Steps() []task.Step {
	first := w.tables[0]
	simpler := first.say("exam/18-teach.simpler", task.Args{})
	steps := []task.Step{
		{Note: w.idea(), Simpler: simpler},
		{Note: task.Say("exam/18-teach.fork", task.Args{"Working": w.working(first, w.fork())}), Simpler: simpler},
		{Note: w.formulas(first), Simpler: first.say("exam/18-teach.formula-simpler", task.Args{
			"Cell": w.address(w.fork()), "Copy": w.copied(w.fork()),
		})},
	}
	if note, ok := w.hindrance(first); ok {
		steps = append(steps, task.Step{Note: note})
	}
	if len(w.finishes) > 1 {
		steps = append(steps, task.Step{Note: w.finishesNote(true), GivesAnswer: true})
	}
	for i, s := range w.tables {
		steps = append(steps, w.routeStep(s, i > 0 && s.route != first.route))
		if w.runs > 0 {
			var lines []string
			for j, start := range w.starts[:min(len(w.starts), maxListed)] {
				lines = append(lines, w.address(start)+": "+strconv.FormatInt(s.runs[j], 10))
			}
			best := w.bestRuns(s)
			steps = append(steps, task.Step{GivesAnswer: true, Note: s.say("exam/18-teach.runs", task.Args{
				"Lines": lines, "More": len(w.starts) > maxListed, "Runs": w.runs, "Best": best[:min(len(best), maxListed)], "Total": w.numbers[i],
			})})
		}
	}
	return append(steps, task.Step{Note: w.answerNote()})
}

func (w worked) routeStep(s sums, replaced bool) task.Step {
	path, f := w.path(s), w.field()
	var terms, counted []string
	for i, cell := range path[:min(len(path), maxTerms+1)] {
		if i > 0 {
			terms = append(terms, term(f.value(w.gain, path[i-1], cell)))
		}
		if last := w.asked[len(w.asked)-1]; last.kind == tally && f.value(last.test, cell, cell) != 0 {
			counted = append(counted, strconv.FormatInt(w.at(cell), 10))
		}
	}
	return task.Step{GivesAnswer: true, Figure: w.figure(s, path), Note: s.say("exam/18-teach.route", task.Args{
		"Name": s.note(), "Replaced": replaced, "Working": w.working(s, s.end), "Several": len(w.finishes) > 1, "Total": s.answer,
		"First": f.first(path[0]), "Terms": terms, "Listed": len(terms) > 0 && len(path) <= maxTerms, "Counted": counted,
		"CutOff": w.asked[len(w.asked)-1].kind == cutOff,
	})}
}

func (w worked) figure(s sums, path []task.Spot) task.Figure {
	if len(w.rows) > maxDrawn || len(w.columns) > maxDrawn {
		return nil
	}
	onPath, finish, cutOff := task.Cell{Tone: task.Win, Level: 1}, task.Cell{Tone: task.Loss, Level: 2}, task.Cell{Tone: task.Finished}
	figure := task.Route{Walls: w.wallList(), Path: path, Legend: []task.LegendEntry{
		{Sample: onPath, Meaning: s.say("exam/18-teach.legend-route", task.Args{"Start": w.address(path[0]), "End": w.address(s.end)})},
		{Sample: finish, Meaning: task.Say("exam/18-teach.legend-finish", nil)},
	}}
	if len(w.order) < len(w.rows)*len(w.columns) {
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
			case slices.Contains(w.finishes, spot):
				cells[column] = finish
			case slices.Contains(path, spot):
				cells[column] = onPath
			}
			cells[column].Text = pick(w.shaded && value == shadedValue, "×", strconv.FormatInt(value, 10))
			cells[column].Focus = w.marks[spot]
		}
		figure.Rows, figure.Cells = append(figure.Rows, strconv.Itoa(w.rows[row]+1)), append(figure.Cells, cells)
	}
	return figure
}
