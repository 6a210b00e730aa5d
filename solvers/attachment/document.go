package attachment

import (
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/attachment/layout"
	"egebot/solvers/task"
)

// look is how a run of text is set.
type look struct {
	script layout.Script
	font   string

	bold, underlined, overlined, hidden, struck bool
}

// writer collects the lines of a document of any format.
type writer struct {
	// limit bounds the text, in bytes.
	limit int
	// book keeps the text as an editor's search sees it: with no marks of
	// powers, and with what is struck out.
	book bool

	lines []layout.Line
	// notes has the footnotes of a book, by the index of their line.
	notes map[int][]string

	// runs, bold and begun are of the open line.
	runs        []layout.Run
	bold, begun bool
	size, count int
}

func (w *writer) writeFile(file task.File) error {
	err := unreadFormat(file.Data)
	if err != nil {
		return err
	}
	if formatOf(file.Data) == formatZip {
		err = w.writeArchive(file.Data)
	} else {
		err = w.writeText(file)
	}
	w.breakLine()
	switch {
	case err != nil:
		return err
	case w.size > w.limit:
		return tooMuchText(w.limit)
	case w.count > maxLines:
		return task.Refuse("files.too-many-lines", task.Args{"Limit": maxLines})
	case !slices.ContainsFunc(w.lines, func(line layout.Line) bool { return strings.Trim(line.Text, layout.Lost+" \t") != "" }):
		return task.Refuse("files.no-text", nil)
	}
	return nil
}

func (w *writer) writeArchive(data []byte) error {
	file, err := openArchive(data)
	if err != nil {
		return err
	}
	switch main := wordPart(file); {
	case main != "":
		return writeDOCX(w, file, main)
	case file.isOpenDocument("text"):
		return writeODT(w, file)
	case file.isWorkbook():
		return task.Refuse("files.table-for-statement", nil)
	}
	return task.Refuse("files.archive", nil)
}

func (a *archive) isWorkbook() bool {
	return a.has("xl/workbook.xml") || a.isOpenDocument("spreadsheet")
}

func (w *writer) writeText(file task.File) error {
	if isWebPage(file.Data) {
		return writeHTML(w, file.Data)
	}
	text, err := Plain(file)
	for line := range strings.Lines(text) {
		w.size += len(line)
		w.add(layout.Line{Text: strings.TrimSuffix(line, "\n")})
	}
	return err
}

func (w *writer) full() bool { return w.size > w.limit || w.count > maxLines }

func (w *writer) add(line layout.Line) {
	if w.count++; !w.full() {
		w.lines = append(w.lines, line)
	}
}

// barred are the signs that authors make by underlining, for want of a key.
var barred = map[string]string{"<": "≤", ">": "≥", "+": "±"}

func (w *writer) write(text string, l look) {
	if text == "" || l.hidden || l.struck && !w.book {
		return
	}
	if w.size += len(text); w.full() {
		return
	}
	text = inFont(strings.ReplaceAll(text, "\u00ad", ""), l.font)
	switch core := strings.TrimSpace(text); {
	case w.book:
		l.script = layout.Baseline
	case l.underlined && barred[core] != "":
		text = strings.Replace(text, core, barred[core], 1)
	case l.overlined && core != "": // a negation, or the digits of a number
		text = layout.Lost
	}
	if !w.begun && strings.TrimSpace(text) != "" {
		w.bold, w.begun = l.bold, true
	}
	w.runs = append(w.runs, layout.Run{Text: text, Script: l.script})
}

func (w *writer) endLine() {
	w.add(layout.Line{Text: strings.TrimRight(layout.Join(w.runs), " "), Bold: w.bold})
	w.runs, w.bold, w.begun = w.runs[:0], false, false
}

// breakLine ends the open line unless it is blank.
func (w *writer) breakLine() {
	if w.begun {
		w.endLine()
	}
	w.runs = w.runs[:0]
}

// apart returns the lines that fill writes, and leaves the open line as it was.
func (w *writer) apart(fill func()) []layout.Line {
	outer := *w
	w.lines, w.runs, w.bold, w.begun = nil, nil, false, false
	fill()
	w.breakLine()
	lines := slices.DeleteFunc(w.lines, func(line layout.Line) bool { return line.Text == "" })
	w.lines, w.runs, w.bold, w.begun = outer.lines, outer.runs, outer.bold, outer.begun
	return lines
}

// note gives the open line of a book a footnote.
func (w *writer) note(fill func()) {
	if w.book {
		w.notes[len(w.lines)] = append(w.notes[len(w.lines)], layout.Page{Lines: w.apart(fill)}.Text())
	}
}

func (w *writer) row(cells [][]layout.Line) {
	w.breakLine()
	w.size, w.count = w.size+len(cells), w.count+1
	w.lines = append(w.lines, layout.Row(cells)...)
}

// spanned is a cell followed by the empty ones that it covers.
func spanned(cell []layout.Line, span int) [][]layout.Line {
	cells := make([][]layout.Line, min(max(span, 1), maxRowCells))
	cells[0] = cell
	return cells
}

// itemLabel writes a list item's number in the style of its list's first label.
func itemLabel(number int, first string) string {
	alphabet := []rune(map[string]string{"a": "abcdefghij", "A": "ABCDEFGHIJ", "а": "абвгдежзик", "А": "АБВГДЕЖЗИК"}[first])
	switch {
	case number >= 1 && number <= len(alphabet):
		return string(alphabet[number-1])
	case first == "I" && number >= 1 && number < 100:
		tens := []string{"", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"}
		ones := []string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
		return tens[number/10] + ones[number%10]
	}
	return strconv.Itoa(number)
}
