package exam

import (
	"slices"

	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

// Rows is a table of whole numbers with no header, as task 9 has.
type Rows struct {
	// Values has at least one row, and all are equally long.
	Values [][]int64
}

// Same tells a copy.
func (r Rows) Same(other Rows) bool { return slices.EqualFunc(r.Values, other.Values, slices.Equal) }

const (
	// maxRowValue keeps sums and squares of a row's numbers within 64 bits.
	maxRowValue = 1_000_000_000
	// Over fewer rows than these, a column may follow a pattern by chance.
	fewRows = 8
)

// NumberRows finds task 9's numbers among a title, a header, row numbers and a
// student's helper columns. The width is the statement's, or 0 if it gives none.
func NumberRows(in task.Input, width int) (Rows, Source, error) {
	const number Number = 9
	return FindTable(number, in, func(table attachment.Table) []Found[Rows] { return []Found[Rows]{findRows(table, width)} })
}

func findRows(table attachment.Table, width int) Found[Rows] {
	s := rowSearch{Table: table}
	found := Found[Rows]{}
	columns := s.tallColumns()
	if len(columns) == 0 {
		// Numbers that are all computed may be random ones, or working.
		s.formulas, found.Trust = true, Unsure
		columns = s.tallColumns()
	}
	if len(columns) < 2 {
		return Found[Rows]{Err: BadTable("exam/table.no-rows", nil)}
	}
	columns = s.dataColumns(columns, width)
	found.Data, found.Area, found.Err = s.read(columns)
	found.Size = found.Area.Size()
	if width > 0 && len(columns) != width {
		found.Err = BadTable("exam/table.other-width", task.Args{"Stated": width, "Width": len(columns), "Cells": found.Area.String()})
	}
	return found
}

type rowSearch struct {
	attachment.Table
	// formulas is set if computed numbers count as data.
	formulas bool
}

func (s rowSearch) typed(row, column int) bool {
	return s.Table[row][column].Numeric() && (s.formulas || !s.Table[row][column].Formula)
}

// tallColumns is the first run of columns that have numbers in most of the data's rows.
func (s rowSearch) tallColumns() []int {
	heights, computed := make([]int, s.Area().Width()), make([]int, s.Area().Width())
	for row, column := range s.Area().Cells() {
		if s.typed(row, column) {
			heights[column]++
		} else if s.Table[row][column].Formula {
			computed[column]++
		}
	}
	// Formulas may be dragged past the data, but a few typed notes beside them are not data.
	const timesLonger = 10
	tallest := max(slices.Max(heights), slices.Max(computed)/timesLonger)
	var run []int
	for column, height := range heights {
		switch {
		case 2*height > tallest:
			run = append(run, column)
		case 2*computed[column] > tallest: // a helper column may be put in anywhere
		case len(run) > 1:
			return run
		default:
			run = nil
		}
	}
	return run
}

// dataColumns drops a column of row numbers, and all from the first helper column on.
func (s rowSearch) dataColumns(columns []int, width int) []int {
	var rows [][]int64
	header := -1
	for row := range s.Table {
		if values := s.values(row, columns); len(values) == len(columns) {
			rows = append(rows, values)
		} else if len(rows) == 0 {
			header = row
		}
	}
	first := columnOf(rows, 0)
	if Counts(first) && first[0] <= 2 && (len(rows) >= fewRows || len(columns) == width+1) && len(columns) > 2 {
		columns = columns[1:]
		for i := range rows {
			rows[i] = rows[i][1:]
		}
	}
	titled := func(i int) bool { return s.At(header, columns[i]).Text != "" }
	for i := 2; i < len(columns); i++ {
		if i == width && titled(i) && !titled(i-1) || len(rows) >= fewRows && isHelper(rows, i) {
			return columns[:i]
		}
	}
	return columns
}

func columnOf(rows [][]int64, column int) []int64 {
	values := make([]int64, len(rows))
	for i, row := range rows {
		values[i] = row[column]
	}
	return values
}

// isHelper tells a column that was worked out from those before it and pasted
// as values: a count or a flag, one of the row's numbers, or their sum.
func isHelper(rows [][]int64, column int) bool {
	every := func(holds func(before []int64, value int64) bool) bool {
		return !slices.ContainsFunc(rows, func(row []int64) bool { return !holds(row[:column], row[column]) })
	}
	large := 0
	for _, row := range rows {
		if row[column-1] > int64(column) || row[column-1] < 0 {
			large++
		}
	}
	return 2*large > len(rows) && every(func(_ []int64, value int64) bool { return value >= 0 && value <= int64(column) }) ||
		every(slices.Contains[[]int64]) ||
		every(func(before []int64, value int64) bool { return value == total(before) }) ||
		every(func(before []int64, value int64) bool { return value == slices.Min(before)+slices.Max(before) })
}

func total(numbers []int64) (sum int64) {
	for _, number := range numbers {
		sum += number
	}
	return sum
}

// values lists the whole numbers that a row has in some columns.
func (s rowSearch) values(row int, columns []int) []int64 {
	values := make([]int64, 0, len(columns))
	for _, column := range columns {
		if value, ok := s.At(row, column).Int(); ok {
			values = append(values, value)
		}
	}
	return values
}

// read takes the rows from the first full one to the last. Blank rows and
// words between them are passed over, and a row with a gap is a fault.
func (s rowSearch) read(columns []int) (Rows, attachment.Area, error) {
	var lines []int
	for row := range s.Table {
		typed := keep(columns, func(column int) bool { return s.typed(row, column) })
		if 2*len(typed) > len(columns) {
			lines = append(lines, row)
		}
	}
	lines = s.withoutMargins(lines, columns)
	if len(lines) == 0 {
		return Rows{}, attachment.Area{}, BadTable("exam/table.no-rows", nil)
	}
	area := attachment.Area{Top: lines[0], Left: columns[0], Bottom: lines[len(lines)-1] + 1, Right: columns[len(columns)-1] + 1}
	var rows Rows
	for row := area.Top; row < area.Bottom; row++ {
		values := s.values(row, columns)
		if len(values) == 0 && !slices.ContainsFunc(columns, func(column int) bool { return s.Table[row][column].Numeric() }) {
			continue
		}
		for _, column := range columns {
			if value, ok := s.Table[row][column].Int(); !ok {
				return Rows{}, area, BadCell(s.Table, row, column)
			} else if value < -maxRowValue || value > maxRowValue {
				args := task.Args{"Cell": attachment.Address(row, column), "Low": -maxRowValue, "High": maxRowValue}
				return Rows{}, area, BadTable("exam/table.range", args)
			}
		}
		rows.Values = append(rows.Values, values)
	}
	if at := copiedFrom(rows.Values, lines); at >= 0 {
		return Rows{}, area, UnclearCell(lines[at], area.Left)
	}
	return rows, area, nil
}

// withoutMargins drops a header that numbers the columns, and a last row of their sums.
func (s rowSearch) withoutMargins(lines, columns []int) []int {
	if len(lines) < fewRows {
		return lines
	}
	// In a small table, which somebody has made up, 1 2 3 4 is a likely row.
	const madeUp = 50
	if top := s.values(lines[0], columns); len(lines) > madeUp && len(top) > 3 && top[0] == 1 && Counts(top) {
		lines = lines[1:]
	}
	last := len(lines) - 1
	sums := make([]int64, len(columns))
	for _, row := range lines[:last] {
		for i, value := range s.values(row, columns) {
			sums[i] += value
		}
	}
	if slices.Equal(sums, s.values(lines[last], columns)) {
		return lines[:last]
	}
	return lines
}

// copiedFrom finds a gap after which every row repeats one above it, as when
// filtered rows are pasted below the table. It returns -1 if there is none.
func copiedFrom(rows [][]int64, lines []int) int {
	at := len(lines) - 1
	for at > 0 && lines[at-1] == lines[at]-1 {
		at--
	}
	if at == 0 || len(rows) != len(lines) {
		return -1
	}
	above := slices.SortedFunc(slices.Values(rows[:at]), slices.Compare)
	for _, row := range rows[at:] {
		if _, seen := slices.BinarySearchFunc(above, row, slices.Compare); !seen {
			return -1
		}
	}
	return at
}
