package robot

import (
	"slices"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// wanted is what a statement says of the field.
type wanted struct {
	size
	// walls is set if there may be walls.
	walls bool
	// shaded is set if shaded cells are closed. They get the value shadedValue.
	shaded bool
	// marked is set if shaded cells keep their numbers, and have moves of their own.
	marked bool
}

// size is what a statement says of the field's sides, if anything. Authors give
// them in either order, so only their product is kept.
type size struct {
	square bool
	cells  int64
}

func (s size) allows(rows, columns int) bool {
	return (!s.square || rows == columns) && (s.cells == 0 || s.cells == int64(rows*columns))
}

// findGrid finds the field in an input's file, among a student's working.
func findGrid(in task.Input, want wanted) (grid, exam.Source, error) {
	return exam.FindTable(number, in, want.search)
}

// search lists the places on a sheet that may be the field.
func (w wanted) search(table attachment.Table) []exam.Found[grid] {
	s := sheet{table, w.shaded}
	rows, columns, numbers := s.numberedLines()
	if len(rows) < 2 || len(columns) < 2 {
		return []exam.Found[grid]{{Err: exam.BadTable("exam/18-read.no-grid", nil)}}
	}
	blocks := s.blocks()
	if len(blocks) == 0 || numbers == len(rows)*len(columns) && w.allowsGaps(rows, columns) {
		return []exam.Found[grid]{w.readSpaced(s, rows, columns)}
	}
	var all []exam.Found[grid]
	for _, b := range blocks {
		found := exam.Found[grid]{Area: b.area, Size: b.Size(), Trust: b.trust}
		found.WorkedFrom = func(field grid) bool { return s.sumsOf(field.values, b.area) }
		if found.Err = s.checkSides(b, blocks, w.size); found.Err == nil {
			found.Data, found.Err = readGrid(table, span(b.Top, b.Bottom), span(b.Left, b.Right), w)
		}
		all = append(all, found)
	}
	return all
}

// readSpaced takes all of a sheet's numbers for the field, as if it had no blank lines.
func (w wanted) readSpaced(s sheet, rows, columns []int) exam.Found[grid] {
	packed := sheet{make(attachment.Table, len(rows)), s.shaded}
	for i, row := range rows {
		for _, column := range columns {
			packed.Table[i] = append(packed.Table[i], s.At(row, column))
		}
	}
	inner := packed.withoutMargins(packed.Area())
	rows, columns = rows[inner.Top:inner.Bottom], columns[inner.Left:inner.Right]
	found := exam.Found[grid]{
		Area:  area{Top: rows[0], Left: columns[0], Bottom: rows[len(rows)-1] + 1, Right: columns[len(columns)-1] + 1},
		Size:  len(exam.Numbers(packed.Table, inner)),
		Trust: packed.judged(inner, packed.computed(inner.Top, inner.Left)).trust,
	}
	if found.Data, found.Err = readGrid(s.Table, rows, columns, w); found.Err != nil {
		found.Trust = max(found.Trust, exam.Unsure) // any scattered numbers
	}
	return found
}

func span(from, to int) []int {
	lines := make([]int, to-from)
	for i := range lines {
		lines[i] = from + i
	}
	return lines
}

// numberedLines lists the rows and the columns that have numbers, and counts the numbers.
func (s sheet) numberedLines() (rows, columns []int, numbers int) {
	inRow, inColumn := make([]bool, s.Area().Height()), make([]bool, s.Area().Width())
	for row, column := range s.Area().Cells() {
		if _, ok := s.At(row, column).Int(); ok {
			inRow[row], inColumn[column], numbers = true, true, numbers+1
		}
	}
	rows = slices.DeleteFunc(span(0, len(inRow)), func(row int) bool { return !inRow[row] })
	columns = slices.DeleteFunc(span(0, len(inColumn)), func(column int) bool { return !inColumn[column] })
	return rows, columns, numbers
}

// allowsGaps tells a field with blank lines inside it. They pass only in one
// square, or in a field of the stated size. Otherwise they may part the field
// from a student's own table.
func (s size) allowsGaps(rows, columns []int) bool {
	height, width := unbroken(rows), unbroken(columns)
	if height == len(rows) && width == len(columns) {
		return false
	}
	return s.cells == int64(len(rows)*len(columns)) || len(rows) == len(columns) && height != width
}

// unbroken counts the lines before the first gap.
func unbroken(lines []int) int {
	n := 1
	for n < len(lines) && lines[n] == lines[0]+n {
		n++
	}
	return n
}

// checkSides makes sure that a block is not just a piece of the field, cut off
// by a gap or a mistyped cell, and that it has no line of sums for its edge.
func (s sheet) checkSides(b block, blocks []block, stated size) error {
	if s.framed(b.area) || stated.cells == int64(b.Size()) {
		return nil
	}
	for _, d := range ways {
		line := d.next(d.edge(b.area))
		// What looks like working may be the rest of a field that is not square.
		strays := s.strays(line, b, nil)
		if isSquare(b.area) {
			strays = s.strays(line, b, blocks)
		}
		switch {
		case 2*len(strays) >= line.Size():
			return s.brokenLine(line, strays[0])
		case len(strays) > 0 && !isSquare(b.area):
			return exam.UnclearCell(strays[0].Row, strays[0].Column)
		case b.trust == exam.Sure && s.standsOut(b.area, d):
			return exam.UnclearCell(d.edge(b.area).Top, d.edge(b.area).Left)
		case stated.square && isSquare(b.area):
			continue
		}
		for s.Area().Has(line.Top, line.Left) && len(exam.Numbers(s.Table, line)) == 0 {
			line = d.next(line)
		}
		if strays = s.strays(line, b, blocks); len(strays) == line.Size() && !s.isPadding(line, b.area) {
			return exam.UnclearCell(line.Top, line.Left)
		}
	}
	return nil
}

// isPadding tells a line of one number, which the field does not have.
func (s sheet) isPadding(line, field area) bool {
	numbers := slices.Compact(exam.Numbers(s.Table, line))
	return len(numbers) == 1 && line.Size() > shortestMargin && !slices.Contains(exam.Numbers(s.Table, field), numbers[0])
}

// strays lists the numbers of a line beside a block that could belong to it.
func (s sheet) strays(line area, beside block, blocks []block) []task.Spot {
	if numbers := exam.Numbers(s.Table, line); len(numbers) == line.Size() && len(numbers) >= shortestMargin && exam.Counts(numbers) {
		return nil
	}
	for _, d := range ways {
		if d.next(d.edge(beside.area)) == line && s.isMargin(line, beside.area, d) && len(exam.Numbers(s.Table, line)) > 0 {
			return nil
		}
	}
	var strays []task.Spot
	for row, column := range line.Cells() {
		cell := s.At(row, column)
		isWorking := cell.Formula && beside.trust == exam.Sure || slices.ContainsFunc(blocks, func(other block) bool {
			return other.Has(row, column) && (other.trust > beside.trust || other.Size() == beside.Size() && isSquare(other.area))
		})
		if (cell.Numeric() || s.shaded && cell.Filled && cell.Text == "") && !isWorking {
			strays = append(strays, task.Spot{Row: row, Column: column})
		}
	}
	return strays
}

// brokenLine names the cell that keeps a line out of the field.
func (s sheet) brokenLine(line area, stray task.Spot) error {
	for row, column := range line.Cells() {
		if !s.holds(row, column) {
			return exam.BadCell(s.Table, row, column)
		}
	}
	return exam.UnclearCell(stray.Row, stray.Column)
}

// standsOut tells an edge whose numbers are mostly far above those inside, as totals are.
func (s sheet) standsOut(a area, d way) bool {
	const shortest = 5
	if min(a.Height(), a.Width()) < shortest {
		return false
	}
	inside := exam.Numbers(s.Table, area{Top: a.Top + 1, Left: a.Left + 1, Bottom: a.Bottom - 1, Right: a.Right - 1})
	edge := exam.Numbers(s.Table, d.edge(a))
	slices.Sort(edge)
	return len(inside) > 0 && len(edge) > 0 && slices.Max(inside) > 0 && edge[len(edge)/2] > 3*slices.Max(inside)/2
}
