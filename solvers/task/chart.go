package task

// Spot is a cell of a grid, counted from 0 at the top left.
type Spot struct{ Row, Column int }

// Route is the robot's field with a way across it.
type Route struct {
	// Rows and Columns are named as in the student's spreadsheet.
	Rows, Columns []string
	Cells         [][]Cell
	// Walls has the two neighbours that each wall parts.
	Walls  [][2]Spot
	Path   []Spot
	Legend []LegendEntry
}

// Schedule shows when each process runs.
type Schedule struct {
	Bars []Bar
	// From and To bound the stretch that the question is about, if To > From.
	From, To int64
	// Axis names the unit of time.
	Axis   Note
	Legend []LegendEntry
}

// Bar is a process. Its cell's text is the process's id.
type Bar struct {
	Cell       Cell
	Start, End int64
}

func (Route) isFigure()    {}
func (Schedule) isFigure() {}
