package task

// Figure is a picture as data. The lessons store draws it.
type Figure interface{ isFigure() }

// Tone says what a cell is, and so how it is coloured.
type Tone int

// Wins and losses are for the player to move.
const (
	Unmarked Tone = iota
	Finished
	Win
	Loss
)

// Cell is a position in a picture. It has a mark as well as a colour.
type Cell struct {
	// Text is a value, a range such as "17–32", or a position.
	Text string
	// Mark is a short label such as "W1".
	Mark string
	Tone Tone
	// Level is the number of moves to the win or loss; it sets the shade.
	Level int
	// Focus frames the cells that the text is about.
	Focus bool
	// Struck crosses out a candidate that has been rejected.
	Struck bool
}

// LegendEntry explains the cells that look like Sample.
type LegendEntry struct {
	Sample  Cell
	Meaning Note
}

// NumberLine is a run of positions of one pile.
type NumberLine struct {
	Cells  []Cell
	Arrows []Arrow
	Legend []LegendEntry
}

// Arrow is a move between two cells of a NumberLine, given by their indexes.
type Arrow struct {
	From, To int
	Label    string
	// Spoils marks the move for which a candidate is struck out.
	Spoils bool
}

// PositionTable has a cell for each position of two piles.
type PositionTable struct {
	RowTitle, ColumnTitle Note
	Rows, Columns         []string
	Cells                 [][]Cell
	Legend                []LegendEntry
}

// StrategyTree shows one player's chosen moves and every reply to them.
type StrategyTree struct {
	Root Branch
	// Movers says who makes the moves of each level below the root.
	Movers []Note
	Legend []LegendEntry
}

// Branch is a position, the move that led to it, and what follows.
type Branch struct {
	Move string
	Cell Cell
	Next []Branch
}

func (NumberLine) isFigure()    {}
func (PositionTable) isFigure() {}
func (StrategyTree) isFigure()  {}
