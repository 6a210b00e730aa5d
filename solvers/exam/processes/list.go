package processes

import (
	"maps"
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

// Same tells a copy of the list, in whatever order.
func (l list) Same(other list) bool { return maps.EqualFunc(l.byID(), other.byID(), slices.Equal) }

// byID gives each process's duration, and then the ids that it needs.
func (l list) byID() map[int64][]int64 {
	rows := make(map[int64][]int64, len(l))
	for _, p := range l {
		rows[p.id] = []int64{p.duration}
		for _, need := range p.needs {
			rows[p.id] = append(rows[p.id], l[need].id)
		}
		slices.Sort(rows[p.id][1:])
	}
	return rows
}

// entry is a row of the file.
type entry struct {
	id, duration int64
	needs        []int64
	row          int
	address      string
}

func (l layout) positive(row, column int) (int64, error) {
	n, ok := l.At(row, column).Int()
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
	cell := l.At(row, column)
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
		for _, id := range slices.Compact(slices.Sorted(slices.Values(e.needs))) {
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
