package attachment

import (
	"bytes"
	"math/big"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"egebot/solvers/task"
)

// Table is a sheet from A1 to its last value: Table[row][column], counted from
// 0. Its rows are equally long.
type Table [][]Cell

// Sheet is a table under its name. A text file's has none.
type Sheet struct {
	Name  string
	Table Table
}

// Cell is a value and its look.
type Cell struct {
	// Text is the value, with no space round it. A number has all its digits,
	// whatever its format, and a date is written as in ISO 8601.
	Text string
	// Date marks a value that is shown as a date or a time.
	Date bool
	// Formula marks a value that the spreadsheet computed.
	Formula bool
	// Filled marks any background but white.
	Filled bool
	// A line between two cells may be stored on either of them.
	Left, Right, Top, Bottom Line
}

// Line is the weight of a cell's border.
type Line uint8

// The weights, from the lightest.
const (
	NoLine Line = iota
	Thin
	Medium
	Thick
)

const thousandsSpaces = " \u00a0\u202f"

var spacedThousands = regexp.MustCompile(`^-?\d{1,3}([` + thousandsSpaces + `]\d{3})+$`)

// Numeric tells a cell that was meant for a number, even a mistyped one: «7O», "1,5", a date.
func (c Cell) Numeric() bool {
	digits := strings.TrimLeft(c.Text, "'(-−–")
	const mostLetters = 1
	letters := 0
	for _, r := range digits {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return c.Date || letters <= mostLetters && strings.IndexFunc(digits, unicode.IsDigit) == 0
}

// Int reads a whole number, also one stored as text, with spaces between its
// thousands, or with zeros after the point.
func (c Cell) Int() (int64, bool) {
	if c.Text == "" {
		return 0, false
	}
	if strings.ContainsAny(c.Text, "Ee") {
		number, ok := c.Decimal()
		if !ok || !number.IsInt() || !number.Num().IsInt64() {
			return 0, false
		}
		return number.Num().Int64(), true
	}
	digits := strings.TrimPrefix(c.Text, "'")
	for _, minus := range []string{"−", "–"} {
		digits = strings.Replace(digits, minus, "-", 1)
	}
	if strings.ContainsAny(digits, thousandsSpaces) && spacedThousands.MatchString(digits) {
		digits = strings.Join(strings.Fields(digits), "")
	}
	// Three zeros may as well be a group of thousands.
	if at := strings.IndexAny(digits, ".,"); at >= 0 && strings.Trim(digits[at+1:], "0") == "" && digits[at+1:] != "000" {
		digits = digits[:at]
	}
	number, err := strconv.ParseInt(digits, 10, 64)
	return number, err == nil && !c.Date
}

// scientific leaves out the long numbers that a spreadsheet writes so, since it drops their last digits.
var scientific = regexp.MustCompile(`^-?\d(\.\d+)?[Ee](-\d\d?|\+0?[0-5])$`)

// Decimal reads a number exactly, with a point or a comma before its fraction.
func (c Cell) Decimal() (*big.Rat, bool) {
	digits := strings.Replace(strings.Replace(c.Text, ",", ".", 1), "−", "-", 1)
	const longest = 40
	if c.Date || len(digits) > longest || strings.Trim(digits, "-.0123456789") != "" && !scientific.MatchString(digits) {
		return nil, false
	}
	return new(big.Rat).SetString(digits)
}

// Day reads a date, also one typed as text, and drops its time. The zone is UTC.
func (c Cell) Day() (time.Time, bool) {
	date := c.Text
	if at := strings.IndexAny(date, "T "); at >= 0 {
		date = date[:at]
	}
	for _, layout := range []string{time.DateOnly, "2.1.2006", "2.1.06"} {
		if day, err := time.Parse(layout, date); err == nil {
			return day, true
		}
	}
	return time.Time{}, false
}

// ReadSheets reads the sheets that are shown and have values, at least one, from
// .ods, .xlsx, .xls, or text whose values are parted by tabs, «;», commas or spaces.
func ReadSheets(file task.File) (sheets []Sheet, err error) {
	defer refuseOnPanic(&err)
	if err := checkSize(file); err != nil {
		return nil, err
	}
	var s book
	switch formatOf(file.Data) {
	case formatPlain:
		if isMarkup(file.Data) {
			return nil, task.Refuse("files.page-as-table", nil)
		}
		err = readCSV(&s, file.Data)
	case formatCompound:
		err = readXLS(&s, file.Data)
	case formatZip:
		err = readZipped(&s, file.Data)
	default:
		err = notTable()
	}
	if err != nil {
		return nil, err
	}
	return s.finish()
}

func readZipped(s *book, data []byte) error {
	file, err := openArchive(data)
	switch {
	case err != nil:
		return err
	case file.has("xl/workbook.xml"):
		return readXLSX(s, file)
	case file.isOpenDocument("spreadsheet"):
		return readODS(s, file)
	}
	return notTable()
}

// isMarkup tells a web page, or Excel's XML of 2003, which sites offer under the name of a workbook.
func isMarkup(data []byte) bool {
	const longestStart = 2000
	start := strings.ToLower(strings.TrimSpace(decode(data[:min(len(data), longestStart)])))
	marks := []string{"<table", "<?xml", "<meta", "<style", "<div", "mime-version:"}
	return isWebPage(data) || slices.ContainsFunc(marks, func(mark string) bool { return strings.HasPrefix(start, mark) })
}

func notTable() error { return task.Refuse("files.not-table", nil) }

// IsData tells a spreadsheet or a zip of files, which are never a statement.
func IsData(file task.File) bool { return IsTable(file) || IsBundle(file) }

// IsTable tells a spreadsheet by its name or its content. Such a file is a
// task's data, and never its statement.
func IsTable(file task.File) bool {
	switch strings.ToLower(path.Ext(file.Name)) {
	case ".ods", ".xlsx", ".xlsm", ".xls", ".csv", ".tsv":
		return true
	}
	switch formatOf(file.Data) {
	case formatZip:
		zipped, err := openArchive(file.Data)
		return err == nil && zipped.isWorkbook()
	case formatCompound:
		// The container's directory names its streams in UTF-16.
		return bytes.Contains(file.Data, []byte("W\x00o\x00r\x00k\x00b\x00o\x00o\x00k\x00"))
	}
	return false
}
