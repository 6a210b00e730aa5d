package sequence

import (
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
)

// searchSheet reads a sheet as it would a text file, once a student's working is left out.
func searchSheet(table attachment.Table) []exam.Found[data] {
	var found exam.Found[data]
	isData := dataCells(table)
	var text strings.Builder
	for row, cells := range table {
		for column, cell := range cells {
			if cell.Text == "" || !isData(row, column) {
				continue
			}
			if _, ok := cell.Int(); ok {
				if found.Size++; found.Size == 1 {
					found.Area = attachment.Area{Top: row, Left: column}
				}
				found.Area.Bottom, found.Area.Right = row+1, max(found.Area.Right, column+1)
				found.Area.Left = min(found.Area.Left, column)
			}
			if cell.Date && found.Err == nil {
				found.Err = exam.BadCell(table, row, column)
			}
			text.WriteString(strings.ReplaceAll(cell.Text, "\n", " ") + "\t")
		}
		text.WriteByte('\n')
	}
	if found.Err == nil {
		found.Err = found.Data.readLines(text.String())
	}
	found.Data.plain = false
	return []exam.Found[data]{found}
}

// dataCells tells a column of typed numbers from the formulas and the few notes
// round it. If no column stands out so, every cell counts.
func dataCells(table attachment.Table) func(row, column int) bool {
	counts, last := make([]int, table.Area().Width()), make([]int, table.Area().Width())
	all := 0
	for row, column := range table.Area().Cells() {
		if cell := table[row][column]; cell.Numeric() && !cell.Formula {
			counts[column]++
			last[column], all = row, all+1
		}
	}
	const numbersPerNote = 5
	main := slices.Index(counts, slices.Max(counts))
	if counts[main] < 2 || counts[main] < numbersPerNote*(all-counts[main]) {
		return func(int, int) bool { return true }
	}
	return func(row, column int) bool {
		cell := table[row][column]
		if column == main {
			return row <= last[main] || !cell.Formula && strings.ContainsFunc(cell.Text, unicode.IsDigit)
		}
		// A number beside a gap in the column may have slipped out of it.
		inGap := row < last[main] && table[row][main].Text == "" && table.At(row-1, main).Text != ""
		return inGap && !cell.Formula
	}
}
