package sequence

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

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

// Same tells a copy of the sequence.
func (d data) Same(other data) bool { return slices.Equal(d.numbers, other.numbers) }

// readData finds the numbers in an input's file: a text, a sheet or a zip.
func readData(in task.Input) (data, exam.Source, error) {
	const number exam.Number = 17
	d, source, err := exam.FindData(number, in, searchFile)
	d.name = source.File
	return d, source, err
}

func searchFile(file task.File) []exam.Found[data] {
	extension := strings.ToLower(path.Ext(file.Name))
	if attachment.IsTable(file) && extension != ".csv" && extension != ".tsv" {
		return exam.InSheets(file, searchSheet)
	}
	var found exam.Found[data]
	found.Err = found.Data.readText(file)
	found.Size = len(found.Data.numbers)
	return []exam.Found[data]{found}
}

// mayBeCounted tells a first number that looks like the count of the rest.
func (d data) mayBeCounted() bool {
	return len(d.numbers) > shortestCounted && d.numbers[0] == int64(len(d.numbers)-1)
}

func (d *data) readText(file task.File) error {
	text, err := attachment.Plain(file)
	if err != nil {
		return err
	}
	switch {
	case bytes.HasPrefix(file.Data, []byte("\xff\xfe")), bytes.HasPrefix(file.Data, []byte("\xfe\xff")):
		d.encoding = "utf-16"
	case !utf8.Valid(file.Data):
		d.encoding = "latin-1" // reads any title, which is then skipped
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
			worded, d.title = worded+1, cmp.Or(d.title, quoteTitle(row))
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
	if len(d.numbers) == 0 {
		return task.Refuse("exam/17-read.no-numbers", nil)
	}
	return nil
}

// quoteTitle puts dots for the words of an old encoding.
func quoteTitle(row string) string {
	words := strings.Fields(exam.Quote(row))
	for i, word := range words {
		if strings.ContainsRune(word, utf8.RuneError) {
			words[i] = "…"
		}
	}
	return strings.Join(slices.Compact(words), " ")
}

func badLine(line int, text string) error {
	return task.Refuse("exam/17-read.bad-line", task.Args{"Line": line, "Text": exam.Quote(text)})
}

var (
	// spoiltNumber is a spreadsheet's error, or a number with a word before it.
	spoiltNumber = regexp.MustCompile(`(?i)^(#\S+[!?]|#?n/a|#?н/д|nan|-?inf|\pL+ -?\d+)$`)
	// numberedTitle begins a title that has a number of its own: «Задание 17».
	numberedTitle = regexp.MustCompile(`(?i)^(зада|вариант|номер|файл|числа|данные|егэ|демо|task|variant|data)`)
)

// isTitle tells words from a mistyped number, and from a row that has data too.
func isTitle(row string) bool {
	if spoiltNumber.MatchString(row) && !numberedTitle.MatchString(row) {
		return false
	}
	letters, digits := 0, 0
	for _, r := range row {
		if unicode.IsLetter(r) || r == utf8.RuneError {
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
	isSeparator := func(r rune) bool { return r == ' ' || r == '\t' || r == ';' || r == '|' }
	// A whole file may be one line, so its fields are taken one at a time.
	fields := strings.FieldsFuncSeq(row, isSeparator)
	lone := strings.TrimFunc(row, isSeparator)
	if !strings.ContainsFunc(lone, isSeparator) && strings.Count(strings.Trim(lone, ","), ",") > 1 && len(d.numbers) == 0 {
		fields = strings.SplitSeq(lone, ",")
	}
	d.plain = d.plain && !strings.ContainsAny(row, ",;|")
	for field := range fields {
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
