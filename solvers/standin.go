package solvers

import (
	"slices"

	"egebot/solvers/task"
)

// StandIn puts a solver and its recogniser in place of its topic's own until the
// returned function is called. It lets the bot's tests cover the whole contract
// with a solver of their own, and must not run beside any other use of this package.
func StandIn(solver task.Solver, recognise task.Recogniser) (remove func()) {
	listed, known := all, recognisers
	others := slices.DeleteFunc(slices.Clone(all), func(other task.Solver) bool { return other.Topic() == solver.Topic() })
	all, recognisers = slices.Concat([]task.Solver{solver}, others), slices.Concat([]task.Recogniser{recognise}, recognisers)
	return func() { all, recognisers = listed, known }
}
