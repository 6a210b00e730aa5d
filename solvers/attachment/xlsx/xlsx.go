// Package xlsx writes .xlsx files with excelize: the gradebook, and the data of
// practice tasks.
package xlsx

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Sheet is one sheet, from A1.
type Sheet struct {
	// Name has at most 31 characters, and none of : \ / ? * [ ].
	Name string
	// Widths are those of the first columns, in characters.
	Widths []int
	// Frozen keeps the first row and the first column in view.
	Frozen bool
	Paper  Paper
	// TopHeight is that of the first row, in points, or 0 for the usual one.
	TopHeight float64
	Rows      [][]Cell
}

// Write makes a workbook.
func Write(sheets ...Sheet) (data []byte, err error) {
	w := writer{excelize.NewFile(), map[style]int{{}: 0}}
	defer func() { err = errors.Join(err, w.Close()) }()
	w.SetZipWriter(quickZip)
	for i, sheet := range sheets {
		if i == 0 {
			err = w.SetSheetName(w.GetSheetName(0), sheet.Name)
		} else {
			_, err = w.NewSheet(sheet.Name)
		}
		if err != nil {
			return nil, err
		}
	}
	for _, sheet := range sheets {
		if err := w.write(sheet); err != nil {
			return nil, err
		}
	}
	out, err := w.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return inOrder(out.Bytes())
}

// quickZip gives up a little of the size for most of the time.
func quickZip(out io.Writer) excelize.ZipWriter {
	archive := zip.NewWriter(out)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	return archive
}

// inOrder makes the same sheets the same bytes: the library packs them in any order.
func inOrder(packed []byte) ([]byte, error) {
	parts, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		return nil, err
	}
	slices.SortFunc(parts.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, part := range parts.File {
		if err := archive.Copy(part); err != nil {
			return nil, err
		}
	}
	err = archive.Close()
	return out.Bytes(), err
}

type writer struct {
	*excelize.File
	styles map[style]int
}

func (w writer) write(sheet Sheet) error {
	if err := w.layOut(sheet); err != nil {
		return err
	}
	stream, err := w.NewStreamWriter(sheet.Name)
	if err != nil {
		return err
	}
	for i, width := range sheet.Widths {
		if err := stream.SetColWidth(i+1, i+1, float64(width)); err != nil {
			return err
		}
	}
	if sheet.Frozen {
		panes := excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}
		if err := stream.SetPanes(&panes); err != nil {
			return err
		}
	}
	for top, row := range sheet.Rows {
		cells := make([]any, len(row))
		for i, cell := range row {
			id, err := w.styleID(cell.style)
			if err != nil {
				return err
			}
			cells[i] = excelize.Cell{StyleID: id, Value: cell.value}
		}
		var options excelize.RowOpts
		if top == 0 {
			options.Height = sheet.TopHeight
		}
		if err := stream.SetRow(Address(top, 0), cells, options); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func (w writer) styleID(of style) (id int, err error) {
	id, known := w.styles[of]
	if !known {
		id, err = w.NewStyle(of.excel())
		w.styles[of] = id
	}
	return id, err
}

// ColumnName gives "A" for 0 and "AA" for 26.
func ColumnName(column int) string {
	name, _ := excelize.ColumnNumberToName(column + 1) // empty past a sheet's last column
	return name
}

// Address gives "B2" for row 1, column 1.
func Address(row, column int) string {
	address, _ := excelize.CoordinatesToCellName(column+1, row+1) // empty outside a sheet
	return address
}
