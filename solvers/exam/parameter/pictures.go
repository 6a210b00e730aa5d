package parameter

import (
	"math"
	"slices"
	"strconv"

	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

var knownCell, soughtCell = task.Cell{Tone: task.Win, Level: 1}, task.Cell{Tone: task.Loss, Level: 2}

// bars draws the given segments one under another, and A below them. The axis starts at zero.
func (w *lineWorked) bars() task.Figure {
	if w.measure.ofSet() {
		return nil
	}
	bar := func(cell task.Cell, name string, s span) task.Bar {
		cell.Text = name
		return task.Bar{Cell: cell, Start: int64(s.low), End: int64(s.high)}
	}
	var bars []task.Bar
	b, a := w.whole(), w.chosen[0].span
	for _, set := range w.sets {
		if ends := set.Args[1]; ends.Op == formula.Segment && w.formula.Has(set.Args[0]) {
			bars = append(bars, bar(knownCell, set.Args[0].Name, span{b.of(ends.Args[0]).low, b.of(ends.Args[1]).low}))
		}
	}
	bars = append(bars, bar(soughtCell, w.parameter.name, a))
	const mostBars = 12
	if len(bars) == 1 || len(bars) > mostBars || slices.ContainsFunc(bars, func(b task.Bar) bool { return b.Start < 0 || b.End == 0 }) {
		return nil
	}
	return task.Schedule{Bars: bars, From: int64(a.low), To: int64(a.high), Axis: w.say("exam/15-teach.axis", nil)}
}

// bitTable writes the formula's numbers in binary, with A below them.
func (w *numberWorked) bitTable() task.Figure {
	const widest, mostRows = 12, 8
	var masks []int64
	w.formula.Rewrite(func(node *expr.Expr) *expr.Expr {
		if n, ok := node.Int64(); ok && n > 0 && !slices.Contains(masks, n) {
			masks = append(masks, n)
		}
		return node
	})
	width := w.bitWidth()
	if int64(w.best())>>width > 0 {
		width++
	}
	if width > widest || len(masks) > mostRows {
		return nil
	}
	tape := func(name string, n int64, one task.Cell) task.Tape {
		row := task.Tape{Title: task.Say("exam/15-teach.bit-row", task.Args{"Name": name, "Value": n})}
		for weight := int64(1) << (width - 1); weight > 0; weight >>= 1 {
			cell := task.Cell{Text: "0"}
			if n&weight != 0 {
				cell = one
				cell.Text, cell.Mark = "1", strconv.FormatInt(weight, 10)
			}
			row.Cells = append(row.Cells, cell)
		}
		return row
	}
	var figure task.Tapes
	for _, mask := range masks {
		figure.Rows = append(figure.Rows, tape("", mask, knownCell))
	}
	figure.Rows = append(figure.Rows, tape(w.parameter.name, int64(w.best()), soughtCell))
	return figure
}

// region shades the dangerous points of the plane, where straight lines bound them.
func (w *numberWorked) region(d danger) task.Figure {
	if len(w.variables) != 2 || len(d.known) == 0 || w.variables[0].low < 0 || w.variables[1].low < 0 {
		return nil
	}
	whole := w.whole()
	var rows []row
	for _, test := range d.known {
		each := whole.inequalities(test)
		if each == nil {
			return nil
		}
		if test.Op == expr.Lt || test.Op == expr.Gt { // the line is drawn where the statement has it
			each[0][constant]--
		}
		rows = append(rows, each...)
	}
	// An endless region is shown as far again as its first point and its hardest.
	const leastView, densestLattice, mostOblong = 10, 40, 3
	far, narrowed := max(d.first.distance(), leastView), whole
	for _, point := range w.rejected() {
		far = max(far, point.distance())
	}
	narrowed.narrow(d.known)
	extent := func(s span) float64 {
		if math.IsInf(s.high, 0) {
			return 2 * far
		}
		return max(s.high+1, leastView)
	}
	width, height := extent(narrowed.spans[1]), extent(narrowed.spans[2])
	high := task.Place{X: max(width, height/mostOblong), Y: max(height, width/mostOblong)}
	corners := []task.Place{{X: 0, Y: 0}, {X: high.X, Y: 0}, high, {X: 0, Y: high.Y}}
	figure := task.Plane{High: high, Figures: make([][]task.Stroke, 1), Lattice: max(high.X, high.Y) <= densestLattice}
	shaded := corners
	for _, r := range rows {
		if _, crossings := clip(corners, r); len(crossings) > 1 {
			figure.Figures[0] = append(figure.Figures[0], task.Stroke{From: crossings[0], To: crossings[len(crossings)-1]})
		}
		shaded, _ = clip(shaded, r)
	}
	for i, corner := range shaded {
		figure.Region = append(figure.Region, task.Stroke{From: corner, To: shaded[(i+1)%len(shaded)]})
	}
	figure.Legend = []task.LegendEntry{{Sample: knownCell, Meaning: w.say("exam/15-teach.region", task.Args{"Y": w.variables[1].name})}}
	return figure
}

// clip keeps the part of a convex polygon where an inequality holds, and gives the points where its line meets the edge.
func clip(polygon []task.Place, r row) (kept, crossings []task.Place) {
	excess := func(p task.Place) float64 { return r[1]*p.X + r[2]*p.Y + r[constant] }
	for i, p := range polygon {
		next := polygon[(i+1)%len(polygon)]
		if excess(p) <= 0 {
			kept = append(kept, p)
		}
		if excess(p) == 0 {
			crossings = append(crossings, p)
		} else if excess(p)*excess(next) < 0 {
			t := excess(p) / (excess(p) - excess(next))
			crossing := task.Place{X: p.X + t*(next.X-p.X), Y: p.Y + t*(next.Y-p.Y)}
			kept, crossings = append(kept, crossing), append(crossings, crossing)
		}
	}
	return kept, crossings
}
