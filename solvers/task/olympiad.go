package task

// RoundedRectangle is a rectangle whose corners are quarter circles.
type RoundedRectangle struct {
	Width, Height int
	// Radii go clockwise from the top left corner.
	Radii [4]int
}

// Heading is the way that a car passes the centre of a Track.
type Heading int

// UpLeft and DownRight lie on one diagonal, the other two on the other.
const (
	UpLeft Heading = iota
	UpRight
	DownRight
	DownLeft
)

// Track is a figure of eight with two cars at its centre.
type Track struct {
	// Loops holds the lengths of the left and the right loop.
	Loops    [2]int64
	Speeds   [2]int64
	Headings [2]Heading
}

func (RoundedRectangle) isFigure() {}
func (Track) isFigure()            {}
