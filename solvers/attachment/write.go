package attachment

import (
	"slices"
	"strconv"

	"egebot/solvers/attachment/xlsx"
)

// XLSX writes a table's values and borders as a workbook, which phones open as
// well as office programs. The columns are so many digits wide.
func (t Table) XLSX(columnWidth int) ([]byte, error) {
	lines := [...]xlsx.Line{Thin: xlsx.Thin, Medium: xlsx.Medium, Thick: xlsx.Thick}
	sheet := xlsx.Sheet{Name: "1"}
	for _, row := range t {
		cells := make([]xlsx.Cell, len(row))
		for i, cell := range row {
			value := xlsx.Text(cell.Text)
			if number, err := strconv.Atoi(cell.Text); err == nil {
				value = xlsx.Number(number)
			}
			cells[i] = value.Framed(xlsx.Frame{
				Left: lines[cell.Left], Right: lines[cell.Right], Top: lines[cell.Top], Bottom: lines[cell.Bottom],
			})
		}
		sheet.Rows = append(sheet.Rows, cells)
	}
	if len(t) > 0 {
		sheet.Widths = slices.Repeat([]int{columnWidth}, len(t[0]))
	}
	return xlsx.Write(sheet)
}
