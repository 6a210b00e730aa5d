package roads

import (
	"fmt"
	"slices"

	"egebot/solvers/task"
)

// reason is what singles out a town's row. Each adds to the one before it.
type reason int

const (
	byDegree reason = iota
	byKnownNeighbours
	byDegreesAround
)

// finding is a town whose row follows from the findings before it.
type finding struct {
	town, row int
	reason    reason
}

// deduce numbers the towns as a pupil would, by the simplest reason each time, until only look-alikes are left.
func (a *atlas) deduce() (found []finding) {
	for why := byDegree; why <= byDegreesAround; why++ {
		for town := range a.letters {
			if rows := a.candidates(town, why, found); len(rows) == 1 {
				found, why = append(found, finding{town, rows[0], why}), byDegree-1
				break
			}
		}
	}
	return found
}

// candidates lists the free rows that a reason leaves for a town. It gives none for a town that has been found.
func (a *atlas) candidates(town int, why reason, found []finding) (rows []int) {
	for row := range a.letters {
		rulesOut := func(f finding) bool {
			differs := (a.graph[town][f.town] != 0) != (a.table[row][f.row] != 0)
			return f.town == town || f.row == row || why >= byKnownNeighbours && differs
		}
		isAlike := why < byDegreesAround || slices.Equal(a.graph.degreesAround(town), a.table.degreesAround(row))
		if isAlike && a.graph.degree(town) == a.table.degree(row) && !slices.ContainsFunc(found, rulesOut) {
			rows = append(rows, row)
		}
	}
	return rows
}

// explain puts the last of some findings into words.
func (a *atlas) explain(found []finding) task.Note {
	f, earlier := found[len(found)-1], found[:len(found)-1]
	var linked []string
	hasTwin := false
	for _, known := range earlier {
		hasTwin = hasTwin || a.graph.degree(known.town) == a.graph.degree(f.town)
		if a.graph[f.town][known.town] != 0 {
			linked = append(linked, fmt.Sprintf("%s (%d)", a.letters[known.town], known.row+1))
		}
	}
	return task.Say("exam/1-teach.finding", task.Args{
		"Town": a.letters[f.town], "Row": f.row + 1, "Reason": int(f.reason), "Degree": a.graph.degree(f.town), "First": len(earlier) == 0,
		"HasTwin": hasTwin, "Linked": linked, "Around": a.graph.degreesAround(f.town),
	})
}

// degrees sets the towns of each degree against the rows of that degree.
func (a *atlas) degrees() task.Args {
	var groups []task.Note
	for degree := range maxTowns {
		var towns []string
		var rows []int
		for i, letter := range a.letters {
			if a.graph.degree(i) == degree {
				towns = append(towns, letter)
			}
			if a.table.degree(i) == degree {
				rows = append(rows, i+1)
			}
		}
		if len(towns)+len(rows) > 0 {
			groups = append(groups, task.Say("exam/1-read.degree", task.Args{"Degree": degree, "Towns": towns, "Rows": rows}))
		}
	}
	return task.Args{"Degrees": groups}
}
