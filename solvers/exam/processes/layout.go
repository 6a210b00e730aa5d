package processes

import (
	"slices"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
)

// layout says where a sheet has a list of processes.
type layout struct {
	attachment.Table
	// top is the first process's row, and the rest are columns.
	top, id, duration, needs int
}

// role is what a column's title says of it.
type role int

const (
	untitled role = iota
	ofIDs
	ofDurations
	ofNeeds
	// ofWorking is a student's own column of times.
	ofWorking
)

// titleWords are tried in order, in a title in lower case with a line end after it.
var titleWords = []struct {
	role  role
	words []string
}{
	{ofWorking, []string{
		"начал", "оконч", "конец", "конца", "заверш", "старт", "финиш", "итог", "общее", "сумм", "макс", "ожидан", "независ", "сдвиг",
		"start", "end\n", "finish", "max",
	}},
	{ofDurations, []string{"врем", "длит", "продолж", "time", "duration"}},
	{ofNeeds, []string{"завис", "поставщ", "предшеств", "ов)", " a\n", " а\n", "depend"}},
	{ofIDs, []string{"id", "ид ", "идентиф", "процесс", "номер", "№"}},
}

func roleOf(cell attachment.Cell) role {
	title := strings.ToLower(cell.Text) + "\n"
	for _, each := range titleWords {
		if slices.ContainsFunc(each.words, func(word string) bool { return strings.Contains(title, word) }) {
			return each.role
		}
	}
	return untitled
}

// headed lists the layouts whose header is in a row. Lists may stand side by side.
func headed(table attachment.Table, header int) []layout {
	var layouts []layout
	columns := map[role]int{}
	for column, cell := range table[header] {
		r := roleOf(cell)
		// A column of row numbers, «№», may come before the ids.
		if _, seen := columns[r]; r != untitled && r != ofWorking && (!seen || r == ofIDs && len(columns) == 1) {
			columns[r] = column
		}
		if len(columns) < 3 {
			continue
		}
		l := layout{table, header + 1, columns[ofIDs], columns[ofDurations], columns[ofNeeds]}
		// A blank row, a second line of the header or process 0 may come first.
		const mostSkipped = 4
		for l.top <= header+mostSkipped && !l.isProcess(l.top) {
			l.top++
		}
		if l.isProcess(l.top) {
			l.top = header + 1
			layouts = append(layouts, l)
		}
		clear(columns)
	}
	return layouts
}

// bare takes a row's first three values for a process, in the usual order unless
// the titles above them name another.
func bare(table attachment.Table, top int) (layout, bool) {
	var filled []int
	for column, cell := range table[top] {
		if cell.Text != "" && (!cell.Formula || len(filled) == 0) && len(filled) < 3 {
			filled = append(filled, column)
		}
	}
	if len(filled) < 3 {
		return layout{}, false
	}
	l := layout{table, top, filled[0], filled[1], filled[2]}
	if len(l.numbers(top)) < 2 || l.isRuler(top) || l.isZero(top) {
		return layout{}, false
	}
	take := func(r role) int {
		at := slices.IndexFunc(filled, func(column int) bool { return roleOf(l.title(column)) == r })
		if at < 0 {
			at = 1
		}
		column := filled[at]
		filled = slices.Delete(filled, at, at+1)
		return column
	}
	l.duration, l.needs = take(ofDurations), take(ofNeeds)
	l.id = filled[0]
	// The rows above may be processes with a cell missing.
	for l.top > 0 && len(l.numbers(l.top-1)) > 1 && !l.isRuler(l.top-1) {
		l.top--
	}
	return l, true
}

// title is the header above a column.
func (l layout) title(column int) attachment.Cell {
	for row := l.top - 1; row >= 0; row-- {
		if l.At(row, l.duration).Text != "" && !l.isZero(row) {
			return l.At(row, column)
		}
	}
	return attachment.Cell{}
}

// numbers lists the whole numbers in a row's three cells.
func (l layout) numbers(row int) []int64 {
	var numbers []int64
	for _, column := range []int{l.id, l.duration, l.needs} {
		if number, ok := l.At(row, column).Int(); ok {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (l layout) isProcess(row int) bool {
	id, _ := l.At(row, l.id).Int()
	duration, _ := l.At(row, l.duration).Int()
	return id > 0 && duration > 0 && !l.isRuler(row)
}

// isZero tells the row that a student adds for process 0, so that a look-up finds it.
func (l layout) isZero(row int) bool {
	numbers := l.numbers(row)
	return l.At(row, l.id).Text == "0" && slices.Max(numbers) == 0
}

// isRuler tells the milliseconds that head a timeline.
func (l layout) isRuler(row int) bool {
	const shortest = 7
	from := max(l.id, l.duration, l.needs) - 1
	marks := exam.Numbers(l.Table, attachment.Area{Top: row, Left: from, Bottom: row + 1, Right: from + shortest})
	return len(marks) == shortest && exam.Counts(marks)
}
