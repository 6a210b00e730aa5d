package task

// Chain is a run of quantities, each found from those before it.
type Chain struct{ Links []Link }

// Link is a quantity and its value.
type Link struct{ Name, Value Note }

// CodeTree is a tree of code words, with 0 to the left. The nodes on the way to
// each word are drawn too.
type CodeTree struct {
	// Words have the code as their Text, and what it stands for as their Mark.
	Words  []Cell
	Legend []LegendEntry
}

func (Chain) isFigure()    {}
func (CodeTree) isFigure() {}
