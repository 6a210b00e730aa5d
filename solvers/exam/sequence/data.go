package sequence

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

const (
	maxNumbers = 2_000_000
	maxElement = 1_000_000_000_000_000_000
	// maxTitles is how many lines of words may stand above the numbers.
	maxTitles = 5
	// In a longer file, a first number that equals the count of the rest is no accident.
	shortestCounted = 20
)

// data is the sequence, and what a Python program must know to read its file.
type data struct {
	numbers []int64
	name    string
	// titles is the number of lines before the first number.
	titles int
	// title is the first of them that has words.
	title    string
	encoding string
	// plain is set if int() can read every word after those lines.
	plain bool
}

func readData(file task.File) (data, error) {
	d := data{name: file.Name}
	extension := strings.ToLower(path.Ext(file.Name))
	read := d.readText
	if attachment.IsTable(file) && extension != ".csv" && extension != ".tsv" {
		read = d.readSheet
	}
	switch err := read(file); {
	case err != nil:
		return data{}, err
	case len(d.numbers) == 0:
		return data{}, task.Refuse("exam/17-read.no-numbers", nil)
	}
	return d, nil
}

// mayBeCounted tells a first number that looks like the count of the rest.
func (d *data) mayBeCounted() bool {
	return len(d.numbers) > shortestCounted && d.numbers[0] == int64(len(d.numbers)-1)
}

func (d *data) readSheet(file task.File) error {
	table, err := attachment.ReadTable(file)
	if err != nil {
		return err
	}
	lines := make([]string, len(table))
	for i, row := range table {
		for _, cell := range row {
			if cell.Date {
				return badLine(i+1, cell.Text)
			}
			lines[i] += cell.Text + "\t"
		}
	}
	err = d.readLines(strings.Join(lines, "\n"))
	d.plain = false
	return err
}

func (d *data) readText(file task.File) error {
	text, err := attachment.Plain(file)
	if err != nil {
		return err
	}
	switch {
	case bytes.HasPrefix(file.Data, []byte("\xff\xfe")), bytes.HasPrefix(file.Data, []byte("\xfe\xff")):
		d.encoding = "utf-16"
	case slices.ContainsFunc(file.Data, func(b byte) bool { return b > unicode.MaxASCII }):
		d.encoding = "utf-8-sig"
	}
	return d.readLines(text)
}

// readLines takes one number a line, or all of them on one line.
func (d *data) readLines(text string) error {
	d.numbers, d.plain = make([]int64, 0, min(strings.Count(text, "\n")+1, maxNumbers)), true
	line, worded, crowded := 0, 0, 0
	var crowdedText string
	for row := range strings.Lines(text) {
		line++
		row = strings.TrimSpace(row)
		before := len(d.numbers)
		if n, err := strconv.ParseInt(row, 10, 64); err == nil && -maxElement <= n && n <= maxElement {
			d.numbers = append(d.numbers, n)
		} else if before == 0 && worded < maxTitles && isTitle(row) {
			worded, d.title = worded+1, cmp.Or(d.title, exam.Quote(row))
		} else if !d.readRow(row) {
			return badLine(line, row)
		}
		switch added := len(d.numbers) - before; {
		case len(d.numbers) > maxNumbers:
			return task.Refuse("exam/17-read.too-many-numbers", task.Args{"Limit": maxNumbers})
		case len(d.numbers) == 0:
			d.titles = line
		case added > 1 && crowded == 0:
			crowded, crowdedText = line, row
		}
		if crowded > 0 && before > 0 && len(d.numbers) > before {
			return task.Refuse("exam/17-read.crowded", task.Args{"Line": crowded, "Text": exam.Quote(crowdedText)})
		}
	}
	return nil
}

func badLine(line int, text string) error {
	return task.Refuse("exam/17-read.bad-line", task.Args{"Line": line, "Text": exam.Quote(text)})
}

// isTitle tells words from a mistyped number, and from a row that has data too.
func isTitle(row string) bool {
	letters, digits := 0, 0
	for _, r := range row {
		if unicode.IsLetter(r) {
			letters++
		} else if unicode.IsDigit(r) {
			digits++
		}
	}
	return letters > 0 && (digits == 0 || letters >= 3)
}

// readRow reads what is not one bare number: a blank row, a number in quotes or
// with empty cells beside it, or a whole list.
func (d *data) readRow(row string) bool {
	fields := strings.FieldsFunc(row, func(r rune) bool { return r == ' ' || r == '\t' || r == ';' || r == '|' })
	if len(fields) == 1 && strings.Count(strings.Trim(fields[0], ","), ",") > 1 && len(d.numbers) == 0 {
		fields = strings.Split(fields[0], ",")
	}
	d.plain = d.plain && !strings.ContainsAny(row, ",;|")
	for _, field := range fields {
		if len(d.numbers) > maxNumbers {
			break
		}
		// A no-break space only ever parts thousands.
		text := strings.ReplaceAll(strings.ReplaceAll(strings.Trim(field, `,"`), "\u00a0", ""), "\u202f", "")
		n, ok := attachment.Cell{Text: text}.Int()
		if text == "" {
			d.plain = false
			continue
		}
		if !ok || n > maxElement || n < -maxElement {
			return false
		}
		d.numbers, d.plain = append(d.numbers, n), d.plain && field == strconv.FormatInt(n, 10)
	}
	return true
}
