package examtest

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

// Sheet is a table that a test fills as a student would.
type Sheet struct {
	Name string
	attachment.Table
}

// Cell returns a cell to change, and grows the sheet to hold it.
func (s *Sheet) Cell(row, column int) *attachment.Cell {
	for len(s.Table) <= row {
		s.Table = append(s.Table, nil)
	}
	for len(s.Table[row]) <= column {
		s.Table[row] = append(s.Table[row], attachment.Cell{})
	}
	return &s.Table[row][column]
}

// Type writes values along a row. One that starts with "=" is a formula's result.
func (s *Sheet) Type(row, column int, values ...any) {
	for i, value := range values {
		cell := s.Cell(row, column+i)
		cell.Text, cell.Formula = strings.CutPrefix(fmt.Sprint(value), "=")
	}
}

// Paste copies a table, with its looks.
func (s *Sheet) Paste(top, left int, table attachment.Table) {
	for row, cells := range table {
		for column, cell := range cells {
			*s.Cell(top+row, left+column) = cell
		}
	}
}

// Typed makes a sheet of lines, whose cells are parted by spaces. "." is blank.
func Typed(name, lines string) *Sheet {
	s := &Sheet{Name: name}
	for row, line := range strings.Split(lines, "\n") {
		for column, word := range strings.Fields(line) {
			if word != "." {
				s.Type(row, column, strings.ReplaceAll(word, "_", " "))
			}
		}
	}
	return s
}

// Workbook saves sheets with their borders and formulas.
func Workbook(t testing.TB, sheets ...*Sheet) task.File {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	book := excelize.NewFile()
	styles := map[attachment.Cell]int{{}: 0}
	for i, sheet := range sheets {
		name := sheet.Name
		if name == "" {
			name = fmt.Sprint("Лист", i+1)
		}
		_, err := book.NewSheet(name)
		must(err)
		stream, err := book.NewStreamWriter(name)
		must(err)
		for row, cells := range sheet.Table {
			values := make([]any, len(cells))
			for column, cell := range cells {
				look := cell
				look.Text, look.Formula = "", false
				if _, known := styles[look]; !known {
					styles[look], err = book.NewStyle(styleOf(look))
					must(err)
				}
				values[column] = storedAs(cell, styles[look])
			}
			must(stream.SetRow(attachment.Address(row, 0), values))
		}
		must(stream.Flush())
	}
	out, err := book.WriteToBuffer()
	must(errors.Join(err, book.Close()))
	return task.File{Name: "work.xlsx", Data: out.Bytes()}
}

func storedAs(cell attachment.Cell, style int) excelize.Cell {
	stored := excelize.Cell{StyleID: style}
	if number, err := strconv.Atoi(cell.Text); err == nil {
		stored.Value = number
	} else if cell.Text != "" {
		stored.Value = cell.Text
	}
	if cell.Formula {
		stored.Formula = "A1"
	}
	return stored
}

func styleOf(look attachment.Cell) *excelize.Style {
	var style excelize.Style
	weights := [...]int{attachment.Thin: 1, attachment.Medium: 2, attachment.Thick: 5}
	for side, line := range map[string]attachment.Line{"left": look.Left, "right": look.Right, "top": look.Top, "bottom": look.Bottom} {
		if line != attachment.NoLine {
			style.Border = append(style.Border, excelize.Border{Type: side, Style: weights[line], Color: "000000"})
		}
	}
	if look.Filled {
		style.Fill = excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"FFCC00"}}
	}
	return &style
}

// Zip packs files.
func Zip(t testing.TB, files ...task.File) task.File {
	t.Helper()
	var out bytes.Buffer
	writer := zip.NewWriter(&out)
	for _, file := range files {
		part, err := writer.Create(file.Name)
		if err == nil {
			_, err = part.Write(file.Data)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return task.File{Name: "variant.zip", Data: out.Bytes()}
}

// RefusalOf fails the test unless an error is a refusal.
func RefusalOf(t testing.TB, err error) *task.Refusal {
	t.Helper()
	refusal, ok := errors.AsType[*task.Refusal](err)
	if !ok {
		t.Fatalf("want a refusal, got %v", err)
	}
	return refusal
}
