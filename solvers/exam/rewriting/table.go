package rewriting

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// maxStates bounds the number of a state.
const maxStates = 30

const (
	header   grammar.Category[string] = "Header"
	tableRow grammar.Category[row]    = "Row"
)

// row is a state's commands as they were written.
type row struct {
	State int
	Cells []order
	// Tabbed has the cells as tabs or bars place them, the empty ones too.
	Tabbed []order
}

const (
	symbolForm = `([λΛ𝜆0-9A-ZАВСЕХ])`
	stateForm  = `[qQ𝑞] ?_?\{?([0-9₀-₉]{1,2})\}?`
	gapForm    = `[\s\x{a0}\x{2009}\x{200b}\x{202f}|;:$]*`
	commaForm  = `[\s\x{a0}\x{2009}\x{200b}\x{202f},]*`
)

var (
	headerPattern = regexp.MustCompile(`^((?:` + symbolForm + `[\s\x{a0}|;,$]+){2,12})` + stateForm)
	statePattern  = regexp.MustCompile(`^` + stateForm)
	cellPattern   = regexp.MustCompile(`^(` + gapForm + `)(?:` + symbolForm + commaForm + `([LRNS])` + commaForm + stateForm + `|[-–—])`)
	rowEndPattern = regexp.MustCompile(`^[ \t|]*`)
	symbolPattern = regexp.MustCompile(symbolForm)
	plainDigits   = strings.NewReplacer("₀", "0", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "₅", "5", "₆", "6", "₇", "7", "₈", "8", "₉", "9")
)

func symbolOf(written string) byte {
	if strings.Trim(written, "λΛ𝜆") == "" {
		return blank
	}
	return lookAlikes.Replace(written)[0]
}

func stateOf(written string) int {
	state, _ := strconv.Atoi(plainDigits.Replace(written)) // one or two digits
	return state
}

// readHeader reads the symbols that stand before the first row.
func readHeader(text *grammar.Text, at int) []grammar.Match[string] {
	start := text.Tokens[at].Start
	found := headerPattern.FindStringSubmatch(text.Source[start:])
	if found == nil {
		return nil
	}
	var columns []byte
	for _, written := range symbolPattern.FindAllString(found[1], -1) {
		if slices.Contains(columns, symbolOf(written)) {
			return nil
		}
		columns = append(columns, symbolOf(written))
	}
	if !slices.Contains(columns, blank) {
		return nil
	}
	return []grammar.Match[string]{{Value: string(columns), End: start + len(found[1])}}
}

// readRow reads a state and all its cells. A dash is an empty one.
func readRow(text *grammar.Text, at int) []grammar.Match[row] {
	end := text.Tokens[at].Start
	label := statePattern.FindStringSubmatch(text.Source[end:])
	if label == nil {
		return nil
	}
	r := row{State: stateOf(label[1])}
	skip := func(gap string, borders int) {
		r.Tabbed = append(r.Tabbed, make([]order, max(strings.Count(gap, "\t")+strings.Count(gap, "|")-borders, 0))...)
	}
	for end += len(label[0]); ; {
		cell := cellPattern.FindStringSubmatch(text.Source[end:])
		if cell == nil {
			break
		}
		var o order
		if cell[2] != "" {
			o = order{symbolOf(cell[2]), cell[3][0], stateOf(cell[4])}
		}
		skip(cell[1], 1)
		r.Cells, r.Tabbed, end = append(r.Cells, o), append(r.Tabbed, o), end+len(cell[0])
	}
	rest := rowEndPattern.FindString(text.Source[end:])
	if skip(rest, min(strings.Count(rest, "|"), 1)); len(r.Cells) == 0 {
		return nil
	}
	return []grammar.Match[row]{{Value: r, End: end + len(rest)}}
}

// placed gives a row's cells by columns, unless its empty ones were lost.
func (r row) placed(m machine) ([]order, bool) {
	width := len(m.columns)
	switch {
	case len(r.Cells) == width:
		return r.Cells, true
	case len(r.Tabbed) == width:
		return r.Tabbed, true
	case r.State == 0 && len(r.Cells) == 1 && !m.start.isOnString():
		// The machine could not begin if its first command were for any other symbol.
		cells := make([]order, width)
		cells[strings.IndexByte(m.columns, blank)] = r.Cells[0]
		return cells, true
	}
	return nil, false
}

// machineOf puts the table together. A row that is typed again mends a short one.
func machineOf(columns string, rows []row, from start) (machine, error) {
	m := machine{columns: columns, start: from}
	for _, r := range rows {
		cells, ok := r.placed(m)
		if r.State >= maxStates || len(r.Cells) > len(columns) {
			return m, task.Refuse("exam/12-read.bad-row", task.Args{"State": r.State, "Limit": maxStates})
		}
		for len(m.table) <= r.State {
			m.table = append(m.table, nil)
		}
		if known := m.table[r.State]; ok && known != nil && !slices.Equal(known, cells) {
			return m, task.Refuse("exam/12-read.bad-row", task.Args{"State": r.State, "Limit": maxStates})
		}
		if ok {
			m.table[r.State] = cells
		}
	}
	for _, r := range rows {
		if m.table[r.State] == nil {
			return m, m.askFor(r)
		}
	}
	for state := range m.table {
		if m.table[state] == nil {
			m.table[state] = make([]order, len(columns))
		}
	}
	return m, m.checkRows(rows)
}

// checkRows refuses a table that has lost a whole row.
func (m machine) checkRows(rows []row) error {
	for _, o := range append(slices.Concat(m.table...), order{Move: 'N'}) {
		if o.Move != 0 && o.Move != 'S' && !slices.ContainsFunc(rows, func(r row) bool { return r.State == o.Next }) {
			return &task.Refusal{Reason: task.Say("exam/12-read.no-row", task.Args{"State": o.Next}), Missing: task.MissingEnd}
		}
	}
	return nil
}

// askFor asks where a row's empty cells were, with a button for each way if those are few.
func (m machine) askFor(r row) *task.Refusal {
	const maxOffers = 6
	ways := placements(r.Cells, len(m.columns), maxOffers+1)
	refusal := &task.Refusal{Missing: task.MissingEnd, Reason: task.Say("exam/12-read.short-row", task.Args{
		"State": r.State, "Columns": symbolNames(m.columns), "Found": rowNote(r.State, r.Cells), "Form": rowNote(r.State, ways[0]),
	})}
	for _, way := range ways {
		var empty []byte
		for i, o := range way {
			if o.Move == 0 {
				empty = append(empty, m.columns[i])
			}
		}
		if len(ways) <= maxOffers {
			label := task.Say("exam/12-read.empty-cells", task.Args{"State": r.State, "Columns": symbolNames(string(empty))})
			refusal.Offers = append(refusal.Offers, task.Offer{Label: label, Text: rowNote(r.State, way)})
		}
	}
	return refusal
}

// placements lists at most so many ways to spread cells over a width.
func placements(cells []order, width, most int) [][]order {
	if len(cells) == 0 {
		return [][]order{make([]order, width)}
	}
	var all [][]order
	for gap := 0; gap <= width-len(cells); gap++ {
		for _, rest := range placements(cells[1:], width-gap-1, most) {
			all = append(all, slices.Concat(make([]order, gap), cells[:1], rest))
		}
	}
	return all[:min(len(all), most)]
}
