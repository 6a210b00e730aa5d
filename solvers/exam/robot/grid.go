package robot

import (
	"maps"
	"slices"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// maxValue keeps every sum far from overflow.
const maxValue = 1_000_000_000

// shadedValue stands for a shaded cell. No other cell may then hold it.
const shadedValue = -1

// grid is the robot's field.
type grid struct {
	values [][]int64
	// walls has the neighbours that a wall parts, the upper or the left one first.
	walls map[[2]task.Spot]bool
	// marks has the shaded cells, where they have moves of their own.
	marks map[task.Spot]bool
	// rows and columns say where the cells are in the spreadsheet.
	rows, columns []int
}

func (g grid) at(s task.Spot) int64 { return g.values[s.Row][s.Column] }

func (g grid) inside(s task.Spot) bool {
	return s.Row >= 0 && s.Row < len(g.rows) && s.Column >= 0 && s.Column < len(g.columns)
}

func (g grid) address(s task.Spot) string {
	return attachment.Address(g.rows[s.Row], g.columns[s.Column])
}

func (g grid) parted(a, b task.Spot) bool {
	return g.walls[[2]task.Spot{a, b}] || g.walls[[2]task.Spot{b, a}]
}

// corner takes +1 or −1 for each axis.
func (g grid) corner(side task.Spot) task.Spot {
	return task.Spot{Row: max(side.Row, 0) * (len(g.rows) - 1), Column: max(side.Column, 0) * (len(g.columns) - 1)}
}

// neighbours lists each pair of cells with a common side, row by row.
func (g grid) neighbours() [][2]task.Spot {
	var pairs [][2]task.Spot
	for row := range g.rows {
		for column := range g.columns {
			here := task.Spot{Row: row, Column: column}
			for _, next := range []task.Spot{{Row: row, Column: column + 1}, {Row: row + 1, Column: column}} {
				if g.inside(next) {
					pairs = append(pairs, [2]task.Spot{here, next})
				}
			}
		}
	}
	return pairs
}

func (g grid) wallList() [][2]task.Spot {
	return slices.DeleteFunc(g.neighbours(), func(pair [2]task.Spot) bool { return !g.walls[pair] })
}

// Same tells a copy of the field.
func (g grid) Same(other grid) bool {
	return slices.EqualFunc(g.values, other.values, slices.Equal) && maps.Equal(g.walls, other.walls) && maps.Equal(g.marks, other.marks)
}

// readGrid reads the field that lies in some rows and columns of a sheet.
func readGrid(table attachment.Table, rows, columns []int, want wanted) (grid, error) {
	g := grid{rows: rows, columns: columns}
	if len(rows)*len(columns) > exam.MaxCells {
		return g, exam.TooBig()
	}
	if err := g.readValues(table, want); err != nil {
		return g, err
	}
	if !want.allows(len(rows), len(columns)) {
		return g, exam.BadTable("exam/18-read.other-size", task.Args{"Rows": len(rows), "Columns": len(columns), "Square": want.square})
	}
	// A statement only says that there may be walls. A frame round a field with
	// no lines inside shows that they were never there, rather than lost.
	lined := g.readWalls(table)
	corner := table[rows[0]][columns[0]]
	framed := !lined && min(corner.Left, corner.Top) > attachment.Thin
	if want.walls != (len(g.walls) > 0) && !framed {
		return g, exam.BadTable("exam/18-read.walls-differ", task.Args{"Stated": want.walls})
	}
	return g, nil
}

func (g *grid) readValues(table attachment.Table, want wanted) error {
	shades, least := 0, int64(-maxValue)
	if g.marks = map[task.Spot]bool{}; want.shaded {
		least = shadedValue + 1
	}
	for _, row := range g.rows {
		values := make([]int64, len(g.columns))
		for i, column := range g.columns {
			if want.marked && table[row][column].Filled {
				g.marks[task.Spot{Row: len(g.values), Column: i}] = true
			}
			if want.shaded && table[row][column].Filled {
				values[i] = shadedValue
				shades++
				continue
			}
			var ok bool
			if values[i], ok = table[row][column].Int(); !ok {
				return exam.BadCell(table, row, column)
			}
			if values[i] < least || values[i] > maxValue {
				return exam.BadTable("exam/table.range", task.Args{"Cell": attachment.Address(row, column), "Low": least, "High": maxValue})
			}
		}
		g.values = append(g.values, values)
	}
	if (want.shaded || want.marked) && shades+len(g.marks) == 0 {
		return exam.BadTable("exam/18-read.no-shades", nil)
	}
	return nil
}

// readWalls takes the heavy lines inside the field for walls. Where there are
// none it takes the thin ones. Lines round most cells only rule the sheet.
// It reports whether there were any lines.
func (g *grid) readWalls(table attachment.Table) bool {
	pairs := g.neighbours()
	lines := make([]attachment.Line, len(pairs))
	var atLeast [attachment.Thick + 1]int
	for i, pair := range pairs {
		a, b := table[g.rows[pair[0].Row]][g.columns[pair[0].Column]], table[g.rows[pair[1].Row]][g.columns[pair[1].Column]]
		if lines[i] = max(a.Bottom, b.Top); pair[0].Row == pair[1].Row {
			lines[i] = max(a.Right, b.Left)
		}
		for weight := range lines[i] + 1 {
			atLeast[weight]++
		}
	}
	g.walls = map[[2]task.Spot]bool{}
	for _, weight := range []attachment.Line{attachment.Medium, attachment.Thick, attachment.Thin} {
		// Over half of all sides cannot be walls and leave the robot a choice.
		if atLeast[weight] == 0 || atLeast[weight] > len(pairs)/2 {
			continue
		}
		for i, pair := range pairs {
			if lines[i] >= weight {
				g.walls[pair] = true
			}
		}
		break
	}
	return atLeast[attachment.Thin] > 0
}
