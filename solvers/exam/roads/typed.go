package roads

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// typedRoads is a line of the graph. One with the heading takes the place of those before it.
type typedRoads struct {
	Pairs  []string
	Headed bool
}

// typedRow is a row of the table, numbered from 1. It takes the place of an earlier one with that number.
type typedRow struct {
	Number int
	Cells  []typedCell
}

type typedCell struct {
	Column int
	Length int64
}

const (
	letterPattern = `[a-zа-я]`
	pairPattern   = letterPattern + `[-–—]?` + letterPattern
	numberPattern = `[пp]?(\d{1,2})`
	cellPattern   = numberPattern + `(?: ?[-=–—] ?(\d{1,6}|\*)| ?\((\d{1,6})\))?`
)

var (
	// A line of the graph or a row ends with its line or its sentence, or where a row begins.
	lineEnd    = regexp.MustCompile(`(?i)^[\p{Zs}\t,;]*(?:$|[\r\n]|\.(?:\s|$)|таблица|` + numberPattern + ` ?:)`)
	graphStart = regexp.MustCompile(`(?i)^(?:(?:граф|схема|дороги(?: на схеме)?|р[её]бра)\s*:|граф)\s*`)
	graphItem  = regexp.MustCompile(`(?i)^[\p{Zs}\t,;]*(` + pairPattern + `)(?:[^\pL\d]|$)`)
	rowStart   = regexp.MustCompile(`(?i)^` + numberPattern + ` ?:`)
	rowItem    = regexp.MustCompile(`(?i)^[\p{Zs}\t,;]*` + cellPattern)
	// The whole table may also be a list of roads, as the restatement has it: «1–2 (15), 1–4 (7)».
	listStart = regexp.MustCompile(`(?i)^дороги в таблице(?: и их длины)?:`)
	listItem  = regexp.MustCompile(`(?i)^[\s,;]*` + numberPattern + `[-–—]` + numberPattern + `\b(?: ?\((\d{1,6})\))?`)
	// scrap is what a paste leaves of the picture: headings, and cells with no places.
	scrap = regexp.MustCompile(`^(?:[\p{Zs}\t|]*(?:Номер пункта|[ПP]?\d+\b|[*∗★]|[A-ZА-Я](?:[\p{Zs}\t]|$)))+[\p{Zs}\t|\r]*`)
)

// readTyped reads a line of the graph, a row of the table, or the scraps of a pasted table.
func readTyped(text *grammar.Text, at int) []grammar.Match[facts] {
	token := text.Tokens[at]
	rest, opensLine := text.Source[token.Start:], at == 0 || token.Line
	f, length := readRow(rest)
	if length == 0 {
		f, length = readList(rest)
	}
	if length == 0 {
		f, length = readRoads(rest, opensLine)
	}
	if length == 0 {
		f, length = facts{}, scrapsIn(rest, opensLine)
	}
	if length == 0 {
		return nil
	}
	return []grammar.Match[facts]{{Value: f, End: token.Start + length}}
}

func readRow(text string) (facts, int) {
	start := rowStart.FindStringSubmatch(text)
	if start == nil {
		return facts{}, 0
	}
	row, end := typedRow{Number: digits(start[1])}, len(start[0])
	for !lineEnd.MatchString(text[end:]) {
		item := rowItem.FindStringSubmatch(text[end:])
		// A cell that runs into a digit is no cell: «215» is not column 21.
		if item == nil || strings.IndexAny(text[end+len(item[0]):], "0123456789") == 0 || len(row.Cells) == maxTowns {
			return facts{}, 0
		}
		cell := typedCell{Column: digits(item[1]), Length: starred}
		if length := item[2] + item[3]; length != "" && length != "*" {
			cell.Length = int64(digits(length))
		}
		row.Cells, end = append(row.Cells, cell), end+len(item[0])
	}
	return facts{Rows: []typedRow{row}}, end
}

func readList(text string) (facts, int) {
	end := len(listStart.FindString(text))
	if end == 0 {
		return facts{}, 0
	}
	cells := map[int][]typedCell{}
	for !lineEnd.MatchString(text[end:]) {
		item := listItem.FindStringSubmatch(text[end:])
		if item == nil {
			return facts{}, 0
		}
		row, cell := digits(item[1]), typedCell{Column: digits(item[2]), Length: starred}
		if item[3] != "" {
			cell.Length = int64(digits(item[3]))
		}
		cells[row], end = append(cells[row], cell), end+len(item[0])
	}
	var f facts
	for _, row := range slices.Sorted(maps.Keys(cells)) {
		f.Rows = append(f.Rows, typedRow{row, cells[row]})
	}
	return f, end
}

func readRoads(text string, opensLine bool) (facts, int) {
	end := len(graphStart.FindString(text))
	roads := typedRoads{Headed: end > 0}
	for !lineEnd.MatchString(text[end:]) {
		item := graphItem.FindStringSubmatchIndex(text[end:])
		if item == nil || !roads.Headed && !opensLine {
			return facts{}, 0
		}
		pair := strings.NewReplacer("-", "", "–", "", "—", "").Replace(text[end+item[2] : end+item[3]])
		roads.Pairs, end = append(roads.Pairs, fold(pair)), end+item[3]
	}
	// A lone «не» is no road.
	if len(roads.Pairs) == 0 || len(roads.Pairs) == 1 && !roads.Headed && text[:end] != strings.ToUpper(text[:end]) {
		return facts{}, 0
	}
	return facts{Roads: []typedRoads{roads}}, end
}

// scrapsIn takes a whole line, or a long run that starts with a heading. Nothing is lost with it, since the table is typed anew.
func scrapsIn(text string, opensLine bool) int {
	hasHeading := strings.HasPrefix(text, "П1 ") || strings.HasPrefix(text, "Номер пункта")
	if !opensLine && !hasHeading {
		return 0
	}
	line, _, _ := strings.Cut(text, "\n")
	found := scrap.FindString(line)
	if found != line && (!hasHeading || strings.ContainsAny(line[len(found):min(len(found)+1, len(line))], ":=")) {
		return 0
	}
	// «В» may open the next sentence.
	if found != line {
		found = strings.TrimSuffix(strings.TrimSpace(found), " В")
	}
	return len(strings.TrimSpace(found))
}

// digits reads what a pattern has matched as a few digits.
func digits(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// amend refuses what was typed, and waits for the line that mends it.
func amend(key string, args task.Args) error {
	return &task.Refusal{Reason: task.Say(key, args), Missing: task.MissingEnd}
}

func (a *atlas) setGraph(lines []typedRoads) error {
	var pairs []string
	for _, line := range lines {
		if line.Headed {
			pairs = nil
		}
		pairs = append(pairs, line.Pairs...)
	}
	spelt, ok := spell(strings.Join(pairs, ""))
	letters := exam.SortedSet(strings.Split(spelt, ""))
	switch {
	case !ok:
		return amend("exam/1-read.two-alphabets", task.Args{"Letters": letters})
	case len(letters) > maxTowns:
		return amend("exam/1-read.too-many", task.Args{"Most": maxTowns})
	}
	a.letters = letters
	for _, pair := range pairs {
		ends := strings.Split(pair, "")
		if ends[0] == ends[1] {
			return amend("exam/1-read.loop", task.Args{"Road": pair})
		}
		a.graph.join(a.town(ends[0]), a.town(ends[1]), 1)
	}
	return nil
}

func (a *atlas) setTable(rows []typedRow) error {
	latest := map[int]typedRow{}
	for _, row := range rows {
		latest[row.Number] = row
	}
	kinds := map[bool]bool{}
	for _, number := range slices.Sorted(maps.Keys(latest)) {
		for _, cell := range latest[number].Cells {
			args := task.Args{"Row": number, "Column": cell.Column, "Most": maxTowns}
			if min(number, cell.Column) < 1 || max(number, cell.Column) > maxTowns || number == cell.Column || cell.Length == 0 {
				return amend("exam/1-read.bad-cell", args)
			}
			if kinds[cell.Length == starred] = true; len(kinds) > 1 {
				return amend("exam/1-read.mixed-cells", args)
			}
			if known := a.table[number-1][cell.Column-1]; known != 0 && known != cell.Length {
				return amend("exam/1-read.two-lengths", args)
			}
			a.table.join(number-1, cell.Column-1, cell.Length)
		}
	}
	return nil
}
