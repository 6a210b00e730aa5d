package task

// Place is a point of the plane, with y going up.
type Place struct{ X, Y float64 }

// Stroke is a straight line.
type Stroke struct{ From, To Place }

// Plane shows figures against the axes.
type Plane struct {
	// Low and High are the corners of the view. What is outside it is cut off.
	Low, High Place
	Figures   [][]Stroke
	// Region is the edge of the shaded area, which lies to the left of each stroke.
	Region []Stroke
	// Lattice asks for a dot at every whole point. Counted ones are heavy, and skipped ones hollow.
	Lattice          bool
	Counted, Skipped []Place
	Legend           []LegendEntry
}

// Tapes shows strings of symbols, one under another.
type Tapes struct {
	Rows   []Tape
	Legend []LegendEntry
}

// Tape is a string at one moment. A cell's mark stands under it: a state, or the length of a run.
type Tape struct {
	Title Note
	Cells []Cell
}

func (Plane) isFigure() {}
func (Tapes) isFigure() {}
