package processes

import (
	"slices"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// Students split the dependencies at their «;» into the next columns, and put
// their own times beside them, or between them, often with no titles.

// maxSplit is how far right of the list a column may still hold dependencies.
const maxSplit = 30

// column is what one column right of the list holds for each of its entries.
type column struct {
	ids [][]int64
	// first is the first row that has anything but a zero, or -1.
	first int
	// computed is set for formulas, and odd for anything but lists of numbers.
	computed, odd bool
}

func (l layout) column(entries []entry, at int) column {
	c := column{ids: make([][]int64, len(entries)), first: -1}
	for i, e := range entries {
		cell := l.At(e.row, at)
		if cell.Text == "" {
			continue
		}
		ids, err := l.ids(e.row, at)
		if _, isNumber := cell.Decimal(); err != nil && !isNumber && !cell.Date {
			continue // a note or a mark
		}
		if (err != nil || len(ids) > 0) && c.first < 0 {
			c.first = e.row
		}
		c.ids[i], c.computed, c.odd = ids, c.computed || cell.Formula, c.odd || err != nil
	}
	return c
}

// addSplitNeeds adds the dependencies that stand right of the list, from the
// column end on, and returns where they end.
func (l layout) addSplitNeeds(entries []entry, end int) (int, error) {
	if slices.ContainsFunc(entries, func(e entry) bool { return len(e.needs) > 1 }) {
		return end, l.checkNotSplit(entries, end)
	}
	// filled counts the columns of dependencies so far. Only a row that has them all can have more.
	filled, pastTimes := 1, false
	for at, last := end, end+maxSplit; at < last; at++ {
		c := l.column(entries, at)
		if c.first < 0 || c.computed {
			continue
		}
		if !c.follows(entries, filled) {
			if filled > 1 && c.marksIndependent(entries) {
				break
			}
			pastTimes = true
			continue
		}
		names, timed := c.namesProcesses(entries), c.holdsTimes(entries) || c.looksUp(entries, filled)
		switch {
		case names && !timed && !pastTimes && roleOf(l.title(at)) != ofWorking:
			for i := range entries {
				entries[i].needs = append(entries[i].needs, c.ids[i]...)
			}
			filled, end = filled+1, at+1
		case names && l.isRulerAbove(at):
			return end, nil
		case names, !timed && at == end && roleOf(l.title(at)) != ofWorking:
			return end, unclearColumn(c.first, at)
		}
	}
	return end, nil
}

// checkNotSplit refuses a list of which only some rows seem to have been split.
func (l layout) checkNotSplit(entries []entry, at int) error {
	c := l.column(entries, at)
	if c.first < 0 || c.computed || !c.namesProcesses(entries) || roleOf(l.title(at)) == ofWorking {
		return nil
	}
	for i, e := range entries {
		if len(c.ids[i]) > 0 && len(e.needs) != 1 {
			return nil
		}
	}
	return unclearColumn(c.first, at)
}

func unclearColumn(row, column int) error {
	return exam.BadTable("exam/22-read.extra-column", task.Args{"Cell": attachment.Address(row, column)})
}

// isRulerAbove tells a column of a timeline by the milliseconds in its header.
func (l layout) isRulerAbove(at int) bool {
	const shortest = 7
	var marks []int64
	for column := at - shortest; column <= at; column++ {
		if mark, ok := l.title(column).Int(); ok {
			marks = append(marks, mark)
		}
	}
	return len(marks) > 1 && exam.Counts(marks)
}

// follows tells a column that has values only in the rows that have so many dependencies.
func (c column) follows(entries []entry, needs int) bool {
	for i, e := range entries {
		if len(c.ids[i]) > 0 && len(e.needs) < needs {
			return false
		}
	}
	return true
}

// marksIndependent tells end times or a timeline, which begin with a process that waits for none.
func (c column) marksIndependent(entries []entry) bool { return !c.follows(entries, 1) }

// namesProcesses tells a column whose every number could be one more dependency.
func (c column) namesProcesses(entries []entry) bool {
	known := make(map[int64]bool, len(entries))
	for _, e := range entries {
		known[e.id] = true
	}
	for i, e := range entries {
		if slices.ContainsFunc(c.ids[i], func(id int64) bool { return !known[id] || id == e.id || slices.Contains(e.needs, id) }) {
			return false
		}
	}
	return !c.odd
}

// holdsTimes tells a column whose every number is the end of one of the row's
// dependencies, or the millisecond after it.
func (c column) holdsTimes(entries []entry) bool {
	l, err := sorted(entries)
	if err != nil || c.odd {
		return false
	}
	ends := make(map[int64]int64, len(l))
	for _, p := range l {
		for _, need := range p.needs {
			ends[p.id] = max(ends[p.id], ends[l[need].id])
		}
		ends[p.id] += p.duration
	}
	return slices.ContainsFunc([]int64{0, 1}, func(after int64) bool {
		for i, e := range entries {
			if len(c.ids[i]) > 0 && !slices.ContainsFunc(e.needs, func(id int64) bool { return ends[id]+after == c.ids[i][0] }) {
				return false
			}
		}
		return true
	})
}

// looksUp tells a column that gives the end of each row's latest dependency so
// far. With more of them to come, only the ends of independent processes are known.
func (c column) looksUp(entries []entry, filled int) bool {
	ends := map[int64]int64{}
	for _, e := range entries {
		if len(e.needs) == 0 {
			ends[e.id] = e.duration
		}
	}
	checked := false
	for i, e := range entries {
		if len(e.needs) < filled {
			continue
		}
		end, known := ends[e.needs[len(e.needs)-1]]
		if len(c.ids[i]) != 1 || known && end != c.ids[i][0] {
			return false
		}
		checked = checked || known
	}
	return checked
}
