package solvers

import (
	"egebot/solvers/exam/algorithm"
	"egebot/solvers/exam/clusters"
	"egebot/solvers/exam/database"
	"egebot/solvers/exam/divisors"
	"egebot/solvers/exam/media"
	"egebot/solvers/exam/network"
	"egebot/solvers/exam/parameter"
	"egebot/solvers/exam/paths"
	"egebot/solvers/exam/prefix"
	"egebot/solvers/exam/processes"
	"egebot/solvers/exam/programs"
	"egebot/solvers/exam/radix"
	"egebot/solvers/exam/recognise"
	"egebot/solvers/exam/records"
	"egebot/solvers/exam/recursion"
	"egebot/solvers/exam/rewriting"
	"egebot/solvers/exam/roads"
	"egebot/solvers/exam/robot"
	"egebot/solvers/exam/rows"
	"egebot/solvers/exam/sequence"
	"egebot/solvers/exam/sorting"
	"egebot/solvers/exam/substring"
	"egebot/solvers/exam/textsearch"
	"egebot/solvers/exam/truthtable"
	"egebot/solvers/exam/turtle"
	"egebot/solvers/exam/words"
	"egebot/solvers/olympiad"
	"egebot/solvers/stones"
	"egebot/solvers/task"
)

// all is every solver. The first one's first kind is what /practice offers by default.
var all = []task.Solver{
	stones.Solver{},
	roads.New(),
	truthtable.New(),
	database.New(),
	prefix.New(),
	algorithm.New(),
	turtle.New(),
	media.New(),
	words.New(),
	rows.New(),
	textsearch.New(),
	records.New(),
	rewriting.New(),
	network.New(),
	radix.New(),
	parameter.New(),
	recursion.New(),
	sequence.New(),
	robot.New(),
	processes.New(),
	programs.New(),
	paths.New(),
	substring.New(),
	divisors.New(),
	sorting.New(),
	clusters.New(),
	olympiad.A, olympiad.B, olympiad.C, olympiad.D, olympiad.E, olympiad.F,
}

// recognisers are tried in this order, until one is certain.
var recognisers = []task.Recogniser{
	stones.Recognise,
	olympiad.Recognise,
	recognise.Guesses,
}
