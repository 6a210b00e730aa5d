package truthtable

import (
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/grammar"
)

// blank is an empty cell in a row.
const blank = '.'

// line is a row of a table as it was written.
type line struct {
	// Cells has 0, 1 or a blank for each cell that can be told.
	Cells string
	// Marked is set where empty cells are typed as signs.
	Marked bool
}

const (
	tableLines grammar.Category[[]line]   = "Rows"
	heading    grammar.Category[[]string] = "Heading"
)

var tables = grammar.Join(tableLines.Custom(readLines), heading.Custom(readHeading))

// marks are the signs that people type for an empty cell.
const marks = "._-–—?*·•□"

// lineAt gives the whole line that a token begins, and the offset of its end.
func lineAt(text *grammar.Text, at int) (string, int, bool) {
	start := strings.LastIndexByte(text.Source[:text.Tokens[at].Start], '\n') + 1
	whole, _, _ := strings.Cut(text.Source[start:], "\n")
	return whole, start + len(whole), at == 0 || text.Tokens[at-1].End <= start
}

// readLines reads all the rows that follow one another.
func readLines(text *grammar.Text, at int) []grammar.Match[[]line] {
	if !text.Tokens[at].Line && at > 0 {
		return nil
	}
	written, end, _ := lineAt(text, at)
	var found grammar.Match[[]line]
	for each := range strings.Lines(text.Source[end-len(written):]) {
		if row, ok := parseLine(each); ok {
			found.Value, found.End = append(found.Value, row), end
		} else if strings.TrimSpace(each) != "" || found.Value == nil {
			break
		}
		next, _, _ := strings.Cut(text.Source[min(end+1, len(text.Source)):], "\n")
		end += 1 + len(next)
	}
	if found.Value == nil {
		return nil
	}
	return []grammar.Match[[]line]{found}
}

// parseLine reads cells between tabs or bars, where an empty one shows, or else a sign a cell.
func parseLine(text string) (line, bool) {
	text = strings.NewReplacer("\r", "", "\n", "", "\u200b", "", "…", "...").Replace(text)
	var cells []string
	switch trimmed := strings.TrimSpace(text); {
	case strings.Count(trimmed, "|") > 1:
		cells = strings.Split(strings.TrimSuffix(strings.TrimPrefix(trimmed, "|"), "|"), "|")
	case strings.Contains(text, "\t"):
		cells = strings.Split(text, "\t")
	default:
		cells = strings.Split(strings.Join(strings.Fields(strings.ReplaceAll(text, "|", "")), ""), "")
	}
	var row line
	for _, cell := range cells {
		switch cell = strings.TrimSpace(cell); {
		case cell == "0" || cell == "1":
			row.Cells += cell
		case strings.Trim(cell, marks) == "":
			row.Cells, row.Marked = row.Cells+string(blank), row.Marked || cell != ""
		default:
			return line{}, false
		}
	}
	return row, row.digits() != ""
}

func (l line) digits() string { return strings.ReplaceAll(l.Cells, string(blank), "") }

var (
	columnTitle   = regexp.MustCompile(`(?i)^[\s|?:\p{Zs}\x{ad}-]*(?:(?:п[а-я\x{ad}]*\.?|столбец)[\s\p{Zs}]*№?[\s\p{Zs}]*\d|функция)`)
	functionTitle = regexp.MustCompile(`^[\s|?\p{Zs}]*(F[_ ]?[12₁₂]?)`)
	columnNumbers = regexp.MustCompile(`^[\s|]*1[\s|]+2[\s|]+3(?:[\s|]+4(?:[\s|]+5)?)?[\s|]`)
	titleFiller   = regexp.MustCompile(`^[\s|?:\p{Zs}-]*$`)
)

// readHeading reads a line of a table's head, and gives the functions that it names.
func readHeading(text *grammar.Text, at int) []grammar.Match[[]string] {
	rest, end, isFirst := lineAt(text, at)
	if !isFirst {
		return nil
	}
	rest = rest[len(columnNumbers.FindString(rest)):]
	for found := columnTitle.FindString(rest); found != ""; found = columnTitle.FindString(rest) {
		rest = rest[len(found):]
	}
	var names []string
	for found := functionTitle.FindStringSubmatch(rest); found != nil; found = functionTitle.FindStringSubmatch(rest) {
		names = append(names, strings.NewReplacer("_", "", " ", "", "₁", "1", "₂", "2").Replace(found[1]))
		rest = rest[len(found[0]):]
	}
	// The functions' columns come last.
	if !titleFiller.MatchString(rest) || names != nil && strings.Contains(rest, "?") {
		return nil
	}
	return []grammar.Match[[]string]{{Value: names, End: end}}
}

// whole gives a row if it has a cell for each variable and each function.
func (l line) whole(variables, functions int) (string, bool) {
	cells, width := l.Cells, variables+functions
	if len(cells) > width && !l.Marked && strings.Trim(cells[width:], string(blank)) == "" {
		cells = cells[:width] // tabs after the last cell
	}
	return cells, len(cells) == width && strings.Trim(cells[variables:], string(blank)) != ""
}

// settle finds the table among the lines. A paste that has lost its empty cells
// counts only once the student has typed its rows again, with the same digits.
func settle(lines []line, variables, functions int) ([]string, bool) {
	var rows []string
	for _, each := range lines {
		if row, ok := each.whole(variables, functions); ok {
			rows = append(rows, row)
		} else {
			rows = nil
		}
	}
	if len(rows) == len(lines) {
		return rows, rows != nil
	}
	typed := slices.IndexFunc(lines, func(l line) bool { return l.Marked })
	for from := len(lines) - 1; typed > 0 && from >= len(lines)-len(rows); from-- {
		again := lines[from:]
		if slices.ContainsFunc(again, func(l line) bool { return l.Marked }) &&
			holdsInOrder(digitsOf(again), digitsOf(lines[:min(from, typed)])) {
			return rows[len(rows)-len(again):], true
		}
	}
	return nil, false
}

func digitsOf(lines []line) string {
	var digits strings.Builder
	for _, each := range lines {
		digits.WriteString(each.digits())
	}
	return digits.String()
}

// holdsInOrder lets a paste lack some digits: alone on a line they pass for page numbers.
func holdsInOrder(digits, part string) bool {
	for _, digit := range []byte(digits) {
		if part != "" && part[0] == digit {
			part = part[1:]
		}
	}
	return part == ""
}
