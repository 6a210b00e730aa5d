package sorting

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// With these limits any sum fits in 64 bits.
const maxRecords, maxValue = 1_000_000, 1_000_000_000_000

// data is a file's numbers, in its own order.
type data struct {
	header  []int64
	records []record
	// headerLines counts the numbers on each line of the header.
	headerLines []int
	// uncounted is set if the file lacks its first line, which held only the count.
	uncounted bool
	// file is the name of a file that Python can read as it is, or empty.
	file string
}

// Same tells a copy.
func (d data) Same(other data) bool {
	return slices.Equal(d.header, other.header) && slices.EqualFunc(d.records, other.records, slices.Equal)
}

func (d data) checksum() (sum uint32) {
	var buffer []byte
	for _, numbers := range append([]record{d.header}, d.records...) {
		buffer = buffer[:0]
		for _, n := range numbers {
			buffer = binary.AppendVarint(buffer, n)
		}
		sum = crc32.Update(sum, crc32.IEEETable, buffer)
	}
	return sum
}

func spaced(numbers []int64) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.FormatInt(n, 10)
	}
	return strings.Join(words, " ")
}

func (d data) text() string {
	var lines []string
	rest := d.header
	for _, count := range d.headerLines {
		lines, rest = append(lines, spaced(rest[:count])), rest[count:]
	}
	for _, r := range d.records {
		lines = append(lines, spaced(r))
	}
	return strings.Join(lines, "\n")
}

// lineUp puts the header on one line, and a list of costs on the next.
func (p problem) lineUp() []int {
	if at := slices.Index(p.header, cost); at > 0 {
		return []int{at, len(p.header) - at}
	}
	return []int{len(p.header)}
}

// split parts the numbers that a statement holds, whose line breaks a paste may have lost.
func (p problem) split(numbers []int64) (data, error) {
	size := len(p.header)
	if len(numbers) <= size || int64(len(numbers)-size) != numbers[slices.Index(p.header, total)]*int64(len(p.columns)) {
		return data{}, task.Refuse("exam/26-read.bad-example", nil)
	}
	return data{header: numbers[:size], records: slices.Collect(slices.Chunk(numbers[size:], len(p.columns))), headerLines: p.lineUp()}, nil
}

func (p problem) Load(in task.Input) (exam.Problem, error) {
	if p.own {
		return p, nil
	}
	if len(in.Files) == 0 {
		return nil, exam.BadTable("exam/26-read.no-file", nil)
	}
	var source exam.Source
	var err error
	if p.data, source, err = exam.FindData(number, in, p.search); err != nil {
		return nil, err
	}
	summary := task.Say("exam/26-read.data", task.Args{
		"Count": len(p.data.records), "First": spaced(p.data.records[0]), "Uncounted": p.data.uncounted,
	})
	return exam.Remarked(p, append(source.Remarks(in), summary)), nil
}

func (p problem) search(file task.File) []exam.Found[data] {
	text, err := textOf(file)
	if err != nil {
		return []exam.Found[data]{{Err: err}}
	}
	d, err := p.parse(text)
	if err != nil {
		if bare, ok := p.parseUncounted(text); ok {
			return []exam.Found[data]{{Data: bare, Size: len(bare.records)}}
		}
	}
	if isPlain(file.Data, len(d.headerLines)) {
		d.file = exam.ProgramName(file.Name, "26.txt")
	}
	return []exam.Found[data]{{Data: d, Err: err, Size: len(d.records)}}
}

// isPlain tells a file of bare numbers whose header has no blank line.
func isPlain(content []byte, headerLines int) bool {
	for _, row := range bytes.SplitN(content, []byte("\n"), headerLines+1) {
		if len(bytes.TrimSpace(row)) == 0 {
			return false
		}
	}
	return len(bytes.TrimLeft(content, "0123456789- \t\r\n")) == 0
}

// textOf also takes a spreadsheet into which the file was loaded.
func textOf(file task.File) (string, error) {
	if !attachment.IsTable(file) {
		return attachment.Plain(file)
	}
	sheets, err := attachment.ReadSheets(file)
	if err != nil {
		return "", err
	}
	if len(sheets) > 1 {
		return "", task.Refuse("exam/26-read.many-sheets", nil)
	}
	var text strings.Builder
	for _, row := range sheets[0].Table {
		for _, cell := range row {
			text.WriteString(cell.Text + " ")
		}
		text.WriteByte('\n')
	}
	return text.String(), nil
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ';' || r == ',' || r == '"' }

func (p problem) parse(text string) (data, error) {
	var d data
	var numbers []int64
	lineNumber := 0
	for row := range strings.Lines(text) {
		lineNumber++
		refuse := func(key string, wanted int) (data, error) {
			return d, task.Refuse("exam/26-read."+key, task.Args{"Line": lineNumber, "Text": exam.Quote(row), "Wanted": wanted})
		}
		start := len(numbers)
		if first := strings.TrimLeftFunc(row, isSeparator); len(d.records) == 0 && strings.IndexFunc(first, unicode.IsLetter) == 0 {
			continue // a title, or the names of the columns
		}
		for word := range strings.FieldsFuncSeq(row, isSeparator) {
			n, err := strconv.ParseInt(strings.Replace(word, "−", "-", 1), 10, 64)
			if err != nil || n > maxValue || n < -maxValue {
				return refuse("bad-number", maxValue)
			}
			numbers = append(numbers, n)
		}
		switch found, lacking := numbers[start:], len(p.header)-len(d.header); {
		case len(found) == 0:
		case lacking > 0 && len(found) > lacking:
			return refuse("bad-header", len(p.header))
		case lacking > 0:
			d.header, d.headerLines = append(d.header, found...), append(d.headerLines, len(found))
		case len(found) != len(p.columns):
			return refuse("bad-width", len(p.columns))
		case len(d.records) == maxRecords:
			return refuse("too-many", maxRecords)
		default:
			d.records = append(d.records, found)
		}
	}
	if len(d.records) == 0 {
		return d, task.Refuse("exam/26-read.empty", nil)
	}
	if at := slices.Index(p.header, total); at >= 0 && d.header[at] != int64(len(d.records)) {
		return d, task.Refuse("exam/26-read.bad-count", task.Args{"Stated": d.header[at], "Count": len(d.records)})
	}
	return d, nil
}

// parseUncounted reads a file from which the line with the count was removed, as is done for a spreadsheet.
// A first line that counts the others is the header of some other task, and no record.
func (p problem) parseUncounted(text string) (data, bool) {
	if len(p.header) > 1 || len(p.columns) == 1 {
		return data{}, false
	}
	p.header = nil
	d, err := p.parse(text)
	count := int64(len(d.records))
	d.header, d.headerLines, d.uncounted = []int64{count}, []int{1}, true
	return d, err == nil && !slices.Contains(d.records[0], count-1)
}
