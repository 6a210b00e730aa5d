package processes

import (
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxDuration keeps every moment far from overflow.
const maxDuration = 1_000_000_000

type process struct {
	id, duration int64
	// needs has places in the list.
	needs []int
}

// list has each process after all that it needs, and otherwise keeps the file's order.
type list []process

// find returns a process's place, or -1.
func (l list) find(id int64) int {
	return slices.IndexFunc(l, func(p process) bool { return p.id == id })
}

// layout says where a table has its data.
type layout struct {
	attachment.Table
	top, id, duration, needs int
}

// entry is a row of the file.
type entry struct {
	id, duration int64
	needs        []int64
	address      string
}

func readList(table attachment.Table) (list, error) {
	l, ok := findLayout(table)
	if !ok {
		return nil, exam.BadTable("exam/22-read.no-list", nil)
	}
	var entries []entry
	for row := l.top; row < len(table); row++ {
		if l.isNote(row) {
			continue
		}
		e, err := l.entry(row)
		if err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return sorted(entries)
}

// findLayout takes the first row with three cells and a number for the first
// process. Its columns come in the usual order unless the header names another.
func findLayout(table attachment.Table) (layout, bool) {
	for top, cells := range table {
		var filled []int
		numbers := 0
		for column, cell := range cells {
			if cell.Text != "" {
				filled = append(filled, column)
			}
			if _, ok := cell.Int(); ok {
				numbers++
			}
		}
		if numbers == 0 || numbers == 1 && len(filled) < 3 || filled[0]+2 >= len(cells) {
			continue
		}
		l := layout{Table: table, top: top, id: filled[0], duration: filled[0] + 1, needs: filled[0] + 2}
		if len(filled) >= 3 {
			l.duration, l.needs = filled[1], filled[2]
		}
		return l.reordered(), true
	}
	return layout{}, false
}

// title is the nearest header above a column, in lower case.
func (l layout) title(column int) string {
	for _, cells := range slices.Backward(l.Table[:l.top]) {
		if slices.ContainsFunc(cells, func(c attachment.Cell) bool { return c.Text != "" }) {
			return strings.ToLower(cells[column].Text)
		}
	}
	return ""
}

func (l layout) reordered() layout {
	columns := []int{l.id, l.duration, l.needs}
	take := func(usual int, words ...string) int {
		titled := slices.DeleteFunc(slices.Clone(columns), func(column int) bool {
			return !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(l.title(column)+"\n", word) })
		})
		at := min(usual, len(columns)-1)
		if len(titled) == 1 {
			at = slices.Index(columns, titled[0])
		}
		column := columns[at]
		columns = slices.Delete(columns, at, at+1)
		return column
	}
	l.duration = take(1, "врем", "длит", "продолж")
	l.needs = take(1, "завис", "поставщ", "предшеств", "ов)", " a\n", " а\n")
	l.id = columns[0]
	return l
}

// isNote tells a row that is blank, or has words and no digits, like a repeated header.
func (l layout) isNote(row int) bool {
	cells := l.Table[row]
	return !strings.ContainsFunc(cells[l.id].Text+cells[l.duration].Text+cells[l.needs].Text, unicode.IsDigit)
}

func (l layout) entry(row int) (entry, error) {
	e := entry{address: attachment.Address(row, l.needs)}
	var err error
	if e.id, err = l.positive(row, l.id); err != nil {
		return e, err
	}
	if e.duration, err = l.positive(row, l.duration); err != nil {
		return e, err
	}
	if e.needs, err = l.ids(row, l.needs); err != nil {
		return e, err
	}
	// A list that was split at its «;» runs on into the next cells. A number with
	// a title of its own may as well be the student's working.
	for column := max(l.id, l.duration, l.needs) + 1; column < len(l.Table[row]); column++ {
		text := l.Table[row][column].Text
		if !strings.ContainsFunc(text, unicode.IsDigit) {
			break
		}
		more, err := l.ids(row, column)
		if err != nil || l.title(column) != "" || len(e.needs) == 0 && len(more) > 0 {
			return e, exam.BadTable("exam/22-read.extra-column", task.Args{"Cell": attachment.Address(row, column)})
		}
		e.needs = append(e.needs, more...)
	}
	return e, nil
}

func (l layout) positive(row, column int) (int64, error) {
	n, ok := l.Table[row][column].Int()
	if !ok {
		return 0, exam.BadCell(l.Table, row, column)
	}
	if n < 1 || n > maxDuration {
		return 0, exam.BadTable("exam/table.range", task.Args{"Cell": attachment.Address(row, column), "Low": 1, "High": maxDuration})
	}
	return n, nil
}

// ids reads a cell of dependencies. A zero or a dash stands for none.
func (l layout) ids(row, column int) ([]int64, error) {
	cell := l.Table[row][column]
	if cell.Date || cell.Text == "" {
		return nil, exam.BadCell(l.Table, row, column)
	}
	var ids []int64
	for _, field := range strings.FieldsFunc(cell.Text, func(r rune) bool { return r == ';' || unicode.IsSpace(r) }) {
		id, ok := attachment.Cell{Text: strings.TrimSuffix(field, ",")}.Int()
		switch {
		case ok && id != 0:
			ids = append(ids, id)
		case ok || strings.Trim(cell.Text, "-–—") == "":
		case strings.Trim(field, "0123456789.,") == "":
			// «1,10» and «1,1» are one number to a spreadsheet.
			return nil, exam.BadTable("exam/22-read.fraction", task.Args{"Cell": attachment.Address(row, column), "Text": exam.Quote(cell.Text)})
		default:
			return nil, exam.BadCell(l.Table, row, column)
		}
	}
	return ids, nil
}

// sorted links the rows, and puts each after those that it needs.
func sorted(entries []entry) (list, error) {
	byID := make(map[int64]entry, len(entries))
	for _, e := range entries {
		if _, twice := byID[e.id]; twice {
			return nil, exam.BadTable("exam/22-read.twice", task.Args{"ID": e.id})
		}
		byID[e.id] = e
	}
	const pending = -1
	var l list
	places := make(map[int64]int, len(entries))
	var add func(entry) error
	add = func(e entry) error {
		if place, seen := places[e.id]; place == pending {
			return exam.BadTable("exam/22-read.cycle", task.Args{"ID": e.id})
		} else if seen {
			return nil
		}
		places[e.id] = pending
		p := process{id: e.id, duration: e.duration}
		slices.Sort(e.needs)
		for _, id := range slices.Compact(e.needs) {
			needed, known := byID[id]
			if !known {
				return exam.BadTable("exam/22-read.unknown-need", task.Args{"Cell": e.address, "ID": id})
			}
			if err := add(needed); err != nil {
				return err
			}
			p.needs = append(p.needs, places[id])
		}
		places[e.id], l = len(l), append(l, p)
		return nil
	}
	for _, e := range entries {
		if err := add(e); err != nil {
			return nil, err
		}
	}
	if len(l) == 0 {
		return nil, exam.BadTable("exam/22-read.no-list", nil)
	}
	return l, nil
}
