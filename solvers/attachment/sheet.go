package attachment

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/unicode/norm"

	"egebot/solvers/task"
)

// book collects cells as a file lists them, sheet after sheet. The limits hold
// for all the sheets together.
type book struct {
	sheets []Sheet
	// cells counts those of the finished sheets.
	cells int
	// text counts bytes, since one long string may be shared by every cell.
	text int

	// The rest is the sheet that is being read. Its rows may be shorter than columns.
	name    string
	rows    Table
	columns int
	// blanks have a look and no value. Files pad a sheet with millions of them,
	// so they are laid out only once the last value is known.
	blanks []block
}

// block is a rectangle of equal cells.
type block struct {
	row, column   int
	height, width int
	cell          Cell
}

// begin ends the sheet that was being read, and starts another.
func (b *book) begin(name string) {
	for i, row := range b.rows {
		b.rows[i] = widened(row, b.columns)
	}
	for _, blank := range b.blanks {
		for row := blank.row; row < min(blank.row+blank.height, len(b.rows)); row++ {
			for column := blank.column; column < min(blank.column+blank.width, b.columns); column++ {
				if b.rows[row][column].Text == "" {
					b.rows[row][column] = blank.cell
				}
			}
		}
	}
	if len(b.rows) > 0 {
		b.sheets = append(b.sheets, Sheet{Name: b.name, Table: b.rows})
		b.cells += len(b.rows) * b.columns
	}
	b.name, b.rows, b.columns, b.blanks = name, nil, 0, nil
}

func widened(row []Cell, width int) []Cell {
	return append(row, make([]Cell, max(width-len(row), 0))...)
}

// finish returns the sheets that have values.
func (b *book) finish() ([]Sheet, error) {
	if b.begin(""); len(b.sheets) == 0 {
		return nil, task.Refuse("files.empty", nil)
	}
	return b.sheets, nil
}

func (b *book) put(row, column int, cell Cell) error { return b.fill(block{row, column, 1, 1, cell}) }

// fill takes places and sizes that are not negative, and whose sums do not overflow.
func (b *book) fill(area block) error {
	if b.text += len(area.cell.Text); b.text > maxTableText {
		return tooMuchText(maxTableText)
	}
	area.cell.Text = norm.NFC.String(trimmed(area.cell.Text)) // «й» may be stored as two characters
	if area.cell.Text == "" {
		return b.fillBlank(area)
	}
	if len(b.sheets) == maxSheets {
		return task.Refuse("files.too-many-sheets", task.Args{"Limit": maxSheets})
	}
	bottom, right := area.row+area.height, area.column+area.width
	height := max(len(b.rows), bottom)
	if b.columns = max(b.columns, right); height > maxRows || b.columns > maxColumns || b.cells+height*b.columns > maxCells {
		return tableTooBig()
	}
	if b.text += len(area.cell.Text) * (area.height*area.width - 1); b.text > maxTableText {
		return tooMuchText(maxTableText)
	}
	b.rows = append(b.rows, make(Table, height-len(b.rows))...)
	for row := area.row; row < bottom; row++ {
		b.rows[row] = widened(b.rows[row], b.columns)
		for column := area.column; column < right; column++ {
			b.rows[row][column] = area.cell
		}
	}
	return nil
}

func trimmed(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}

func (b *book) fillBlank(area block) error {
	area.cell.Date, area.cell.Formula = false, false
	if area.cell == (Cell{}) || area.row >= maxRows || area.column >= maxColumns {
		return nil
	}
	if len(b.blanks) == maxElements {
		return tableTooBig()
	}
	b.blanks = append(b.blanks, area)
	return nil
}

func tableTooBig() error {
	return task.Refuse("files.table-too-big", task.Args{"Rows": maxRows, "Columns": maxColumns, "Cells": maxCells})
}

// dateText spells out the day that Excel stores as a number.
func dateText(serial string, from1904 bool) string {
	days, err := strconv.ParseFloat(serial, 64)
	if err != nil {
		return serial
	}
	moment, err := excelize.ExcelDateToTime(days, from1904)
	if err != nil {
		return serial
	}
	return strings.TrimSuffix(moment.Format("2006-01-02T15:04:05"), "T00:00:00")
}

func numberText(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// storedNumber spells out a number as XML stores it, such as "1E2".
func storedNumber(text string) string {
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return numberText(number)
	}
	return text
}

// showsDate tells whether one of Excel's number formats, built in or given by
// its code, shows a date or a time.
func showsDate(id int, code string) bool {
	if code == "" {
		return id >= 14 && id <= 22 || id >= 27 && id <= 36 || id >= 45 && id <= 47 || id >= 50 && id <= 58
	}
	for rest := strings.ToLower(code); rest != ""; {
		sign := rest[0]
		switch rest = rest[1:]; sign {
		case '"':
			_, rest, _ = strings.Cut(rest, `"`)
		case '[':
			_, rest, _ = strings.Cut(rest, "]")
		case '\\', '_', '*':
			rest = rest[min(len(rest), 1):]
		case 'd', 'm', 'y', 'h', 's':
			return true
		}
	}
	return false
}
