package solvers

import (
	"egebot/solvers/exam/recognise"
	"egebot/solvers/task"
)

// all is every solver. The first one's first kind is what /practice offers by default.
var all = []task.Solver{}

// recognisers are tried in this order, until one is certain.
var recognisers = []task.Recogniser{
	recognise.Guesses,
}
