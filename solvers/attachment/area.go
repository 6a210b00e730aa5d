package attachment

import (
	"iter"

	"egebot/solvers/attachment/xlsx"
)

// Address names a cell as a spreadsheet does: "B2" for row 1, column 1.
func Address(row, column int) string { return xlsx.Address(row, column) }

// Area is a rectangle of cells. Bottom and Right lie just outside it.
type Area struct{ Top, Left, Bottom, Right int }

// Height counts the rows.
func (a Area) Height() int { return a.Bottom - a.Top }

// Width counts the columns.
func (a Area) Width() int { return a.Right - a.Left }

// Size counts the cells.
func (a Area) Size() int { return a.Height() * a.Width() }

// Has reports whether a cell is inside.
func (a Area) Has(row, column int) bool {
	return a.Top <= row && row < a.Bottom && a.Left <= column && column < a.Right
}

// Cells yields each cell's row and column, row by row.
func (a Area) Cells() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for row := a.Top; row < a.Bottom; row++ {
			for column := a.Left; column < a.Right; column++ {
				if !yield(row, column) {
					return
				}
			}
		}
	}
}

// String is "A1:C5", or empty for an area with no cells.
func (a Area) String() string {
	if a.Size() == 0 {
		return ""
	}
	return Address(a.Top, a.Left) + ":" + Address(a.Bottom-1, a.Right-1)
}

// Area is the whole table.
func (t Table) Area() Area {
	if len(t) == 0 {
		return Area{}
	}
	return Area{Bottom: len(t), Right: len(t[0])}
}

// At is an empty cell outside the table.
func (t Table) At(row, column int) Cell {
	if !t.Area().Has(row, column) {
		return Cell{}
	}
	return t[row][column]
}
