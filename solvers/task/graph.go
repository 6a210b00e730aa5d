package task

// Graph shows vertices and the edges between them. The drawing chooses where they stand.
type Graph struct {
	// Vertices have their names as Text. A Mark stands beside its vertex.
	Vertices []Cell
	Edges    []Edge
	Directed bool
	// Table is drawn under the graph, if it has rows. Its first row and column are headings.
	Table  [][]Cell
	Legend []LegendEntry
}

// Edge joins two vertices of a Graph, given by their indexes.
type Edge struct {
	From, To int
	Label    string
	Focus    bool
}

func (Graph) isFigure() {}
