package attachment

import (
	"strconv"
	"strings"
	"unicode"

	"egebot/solvers/task"
)

// sheet collects cells as a file lists them. Files pad a sheet with millions of
// formatted empty cells, so repeats are expanded only once the last value is known.
type sheet struct {
	blocks        []block
	rows, columns int
	numbers       int
	// text counts bytes, since one long string may be shared by every cell.
	text int
}

// block is a rectangle of equal cells.
type block struct {
	row, column   int
	height, width int
	cell          Cell
}

// hasData tells a sheet of numbers from an empty one or a title page.
func (s *sheet) hasData() bool { return s.numbers > 1 }

// clear makes way for the next sheet.
func (s *sheet) clear() { *s = sheet{text: s.text} }

func (s *sheet) put(row, column int, cell Cell) error { return s.fill(block{row, column, 1, 1, cell}) }

// fill takes places and sizes that are not negative, and whose sums do not overflow.
func (s *sheet) fill(b block) error {
	if s.text += len(b.cell.Text); s.text > maxTableText {
		return tooMuchText(maxTableText)
	}
	b.cell.Text = strings.TrimFunc(b.cell.Text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	if b.cell.Text != "" {
		s.rows, s.columns = max(s.rows, b.row+b.height), max(s.columns, b.column+b.width)
		if s.rows > maxRows || s.columns > maxColumns || s.rows*s.columns > maxCells {
			return tableTooBig()
		}
		if _, ok := b.cell.Int(); ok {
			s.numbers += b.height * b.width
		}
		if s.text += len(b.cell.Text) * (b.height*b.width - 1); s.text > maxTableText {
			return tooMuchText(maxTableText)
		}
	} else {
		b.cell.Date = false
	}
	if b.cell != (Cell{}) && b.row < maxRows && b.column < maxColumns {
		if len(s.blocks) == maxElements {
			return tableTooBig()
		}
		s.blocks = append(s.blocks, b)
	}
	return nil
}

func tableTooBig() error {
	return task.Refuse("files.table-too-big", task.Args{"Rows": maxRows, "Columns": maxColumns, "Cells": maxCells})
}

func (s *sheet) table() (Table, error) {
	if s.text == 0 {
		return nil, task.Refuse("files.empty", nil)
	}
	if !s.hasData() {
		return nil, task.Refuse("files.no-numbers", nil)
	}
	table := make(Table, s.rows)
	for row := range table {
		table[row] = make([]Cell, s.columns)
	}
	for _, b := range s.blocks {
		for row := b.row; row < min(b.row+b.height, s.rows) && b.column < s.columns; row++ {
			for column := b.column; column < min(b.column+b.width, s.columns); column++ {
				table[row][column] = b.cell
			}
		}
	}
	return table, nil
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
