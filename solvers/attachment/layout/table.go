package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/attachment/ink"
)

// Row writes a table's row on one line. If the table only lays the page out,
// its cells go one under another, and a number in the first stays in the margin.
func Row(cells [][]Line) []Line {
	if !slices.ContainsFunc(cells, isBodyText) {
		texts := make([]string, len(cells))
		for i, cell := range cells {
			texts[i] = strings.Join(strings.Fields(Page{Lines: cell}.Text()), " ")
		}
		return []Line{{Text: strings.Join(texts, "\t"), Bold: len(cells) > 0 && len(cells[0]) > 0 && cells[0][0].Bold}}
	}
	lines := slices.Concat(cells...)
	if len(cells[0]) == 1 && len(lines) > 1 && !isBodyText(cells[0]) && strings.ContainsFunc(lines[0].Text, unicode.IsDigit) {
		lines[1] = Line{Text: strings.TrimSpace(lines[0].Text) + " " + lines[1].Text, Bold: lines[0].Bold, Margin: true}
		return lines[1:]
	}
	return lines
}

// isBodyText tells a cell that holds a task's text, or a table of its own.
func isBodyText(cell []Line) bool {
	const mostLines, longestValue = 6, 90
	text := Page{Lines: cell}.Text()
	return len(cell) > mostLines || utf8.RuneCountInString(text) > longestValue || strings.Contains(strings.TrimSpace(text), "\t")
}

// ruledTable puts words into a grid's cells. The empty boxes for an answer give no rows.
func ruledTable(grid ink.Grid, words []Word) []Line {
	if !slices.ContainsFunc(words, func(w Word) bool { return strings.Trim(w.Text, ".…") != "" }) {
		return nil
	}
	inCells := map[[2]int][]Word{}
	for _, word := range words {
		_, row, column := grid.Cell(ink.Middle(word.Box()))
		inCells[[2]int{row, column}] = append(inCells[[2]int{row, column}], word)
	}
	var rows []Line
	for row := range len(grid.Rows) - 1 {
		cells := make([][]Line, len(grid.Columns)-1)
		for column := range cells {
			if inCell := inCells[[2]int{row, column}]; inCell != nil {
				cells[column] = mend(written(gather(inCell)))
			}
		}
		rows = append(rows, Row(cells)...)
	}
	return rows
}

// exampleTitle heads a sample of the task's data file.
var exampleTitle = regexp.MustCompile(`(?i)пример (входных|организации|исходных) данных`)

// written gives the text of lines. Neighbours that are cut by wide gaps are an unruled table.
func written(printed []printedLine) []Line {
	var lines []Line
	for len(printed) > 0 {
		count := 0
		for count < len(printed) && printed[count].mayBeRow(count > 0) {
			count++
		}
		switch first := printed[0]; {
		case count > 1:
			lines = append(lines, unruledTable(printed[:count])...)
		case first.rows == nil:
			lines = append(lines, first.line())
		// A scanned sample of the data adds nothing to the task but doubts.
		case !first.words[0].Scanned || len(lines) == 0 || !exampleTitle.MatchString(lines[len(lines)-1].Text):
			lines = append(lines, first.rows...)
		}
		printed = printed[max(count, 1):]
	}
	return lines
}

// cells cuts a line at its wide gaps.
func (l printedLine) cells() [][]Word {
	var cells [][]Word
	start := 0
	for i := 1; i <= len(l.words); i++ {
		if i == len(l.words) || l.words[i].Left-l.words[i-1].Right > l.size*11/10 {
			cells, start = append(cells, l.words[start:i]), i
		}
	}
	return cells
}

var listMark = regexp.MustCompile(`^([\p{L}\d]{1,2}[.)]|[-–—−•]|Ответ:.*)$`)

// mayBeRow allows a row with one value only under another row.
func (l printedLine) mayBeRow(underRow bool) bool {
	if l.rows != nil || l.margin || listMark.MatchString(l.words[0].Text) {
		return false
	}
	cells := l.cells()
	if len(cells) == 1 {
		return underRow && len(l.words) == 1 && strings.TrimFunc(l.words[0].Text, unicode.IsDigit) == ""
	}
	// Justified prose has wide gaps too, but its words are small letters.
	lower := 0
	for _, cell := range cells {
		if first, _ := utf8.DecodeRuneInString(cell[0].Text); unicode.IsLower(first) && isRussianWord(cell[0].Text) {
			lower++
		}
	}
	return lower == 0 || !l.isProse() && 2*lower < len(cells)
}

// unruledTable takes cells that overlap across the rows for one column.
func unruledTable(printed []printedLine) []Line {
	var all [][]Word
	for _, line := range printed {
		all = append(all, line.cells()...)
	}
	slices.SortFunc(all, func(a, b []Word) int { return cmp.Compare(a[0].Left, b[0].Left) })
	var ends []int
	for _, cell := range all {
		if right := cell[len(cell)-1].Right; len(ends) == 0 || cell[0].Left > ends[len(ends)-1] {
			ends = append(ends, right)
		} else {
			ends[len(ends)-1] = max(ends[len(ends)-1], right)
		}
	}
	lines := make([]Line, len(printed))
	for i, line := range printed {
		texts := make([]string, len(ends))
		for _, cell := range line.cells() {
			column, _ := slices.BinarySearch(ends, cell[0].Left)
			texts[column] = strings.TrimSpace(texts[column] + " " + text(cell, maxTower))
		}
		lines[i] = Line{Text: strings.Join(texts, "\t"), Bold: line.words[0].Bold}
	}
	return lines
}
