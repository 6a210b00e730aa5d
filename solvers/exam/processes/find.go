package processes

import (
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxLists bounds the lists that are looked at on one sheet.
const maxLists = 8

// findList finds the processes in an input's file, among a student's working.
func findList(in task.Input) (list, exam.Source, error) {
	return exam.FindTable(number, in, searchSheet)
}

// searchSheet lists the places on a sheet that may hold the processes.
func searchSheet(table attachment.Table) []exam.Found[list] {
	var all []exam.Found[list]
	for row := 0; row < len(table) && len(all) < maxLists; {
		layouts := headed(table, row)
		titled := len(layouts) > 0
		if l, ok := bare(table, row); ok && !titled {
			layouts = []layout{l}
		}
		row++
		for _, l := range layouts[:min(len(layouts), maxLists)] {
			found := l.read()
			if !titled && found.Err != nil {
				found.Trust = exam.Unsure // any three numbers in a row
			}
			all, row = append(all, found), max(row, found.Area.Bottom)
		}
		// An untitled list with a fault is still a rival to an untitled one that fits.
		if last := len(all) - 1; last == 0 && all[last].Size > 6 {
			all[last].Trust = exam.Sure
		}
	}
	if len(all) == 0 {
		return []exam.Found[list]{{Err: exam.BadTable("exam/22-read.no-list", nil)}}
	}
	return all
}

func (l layout) read() exam.Found[list] {
	rows, err := l.rows()
	found := exam.Found[list]{Size: 3 * len(rows), Err: err, Area: attachment.Area{
		Top: rows[0], Left: min(l.id, l.duration, l.needs), Bottom: rows[len(rows)-1] + 1, Right: max(l.id, l.duration, l.needs) + 1,
	}}
	if found.Size > exam.MaxCells {
		found.Err = exam.TooBig()
	}
	var entries []entry
	if found.Err == nil {
		entries, found.Err = l.entries(rows)
	}
	if found.Err == nil {
		found.Area.Right, found.Err = l.addSplitNeeds(entries, found.Area.Right)
	}
	if found.Err == nil {
		found.Data, found.Err = sorted(entries)
	}
	return found
}

// rows lists the rows of the processes, at least one, including those with a
// cell that is wrong. The list goes on after blank rows and notes, and ends at a
// timeline or at a table that names the same processes again.
func (l layout) rows() ([]int, error) {
	var rows []int
	seen, greatest := map[int64]bool{}, int64(0)
	for row := l.top; row < len(l.Table) && !l.isRuler(row); row++ {
		id, hasID := l.At(row, l.id).Int()
		touches := len(rows) == 0 || rows[len(rows)-1] == row-1
		switch {
		case l.isZero(row):
			continue
		case !touches && (seen[id] || l.isOtherHeader(row)):
			return rows, nil
		case !l.mayBeProcess(row, touches, hasID && id == greatest+1, seen):
			continue
		case !touches && id > greatest+1 && int64(len(seen)) == greatest && !l.isProcess(row+1) && !l.isProcess(row+2):
			return rows, exam.UnclearCell(row, l.id) // a lone row that breaks the numbering
		}
		if rows = append(rows, row); hasID {
			seen[id], greatest = true, max(greatest, id)
		}
	}
	if len(rows) == 0 {
		return []int{l.top}, exam.BadTable("exam/22-read.no-list", nil)
	}
	return rows, nil
}

// isOtherHeader tells the titles of a student's own table, such as «ID, начало, конец».
func (l layout) isOtherHeader(row int) bool {
	return len(l.numbers(row)) == 0 && roleOf(l.At(row, l.duration)) == ofWorking && roleOf(l.At(row, l.needs)) == ofWorking &&
		len(l.numbers(row+1)) == 3
}

// mayBeProcess tells a process, even a mistyped one, from a note such as «Ответ: 44».
func (l layout) mayBeProcess(row int, touches, isNextID bool, seen map[int64]bool) bool {
	typed := func(column int) bool {
		cell := l.At(row, column)
		return strings.ContainsFunc(cell.Text, unicode.IsDigit) && !cell.Formula
	}
	_, hasID := l.At(row, l.id).Int()
	_, hasDuration := l.At(row, l.duration).Int()
	needs, err := l.ids(row, l.needs)
	hasNeeds := err == nil && !slices.ContainsFunc(needs, func(id int64) bool { return !seen[id] })
	amid := touches && l.isProcess(row+1)
	switch {
	case hasID && hasDuration && err == nil:
		return typed(l.id) || typed(l.duration) || typed(l.needs) || amid || isNextID
	case hasID:
		return amid || isNextID || touches && (typed(l.duration) || typed(l.needs)) && !l.At(row, l.id).Formula && hasNeeds ||
			touches && hasDuration && l.isNear(row)
	}
	return hasDuration && typed(l.duration) && (hasNeeds || amid && typed(l.needs))
}

// isNear tells an id that is close to the one above it.
func (l layout) isNear(row int) bool {
	const near = 10
	id, _ := l.At(row, l.id).Int()
	above, ok := l.At(row-1, l.id).Int()
	return !ok || id > above-near && id < above+near
}

func (l layout) entries(rows []int) ([]entry, error) {
	// Where no process has a zero and some have dependencies, a blank cell means none.
	var zeros, lists int
	for _, row := range rows {
		if needs, err := l.ids(row, l.needs); len(needs) > 0 {
			lists++
		} else if err == nil {
			zeros++
		}
	}
	blankIsNone := zeros == 0 && lists > 0
	entries := make([]entry, len(rows))
	for i, row := range rows {
		e := entry{row: row, address: attachment.Address(row, l.needs)}
		var err error
		if e.id, err = l.positive(row, l.id); err != nil {
			return nil, err
		}
		if e.duration, err = l.positive(row, l.duration); err != nil {
			return nil, err
		}
		if e.needs, err = l.ids(row, l.needs); err != nil && (!blankIsNone || l.At(row, l.needs).Text != "") {
			return nil, err
		}
		entries[i] = e
	}
	return entries, nil
}
