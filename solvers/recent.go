package solvers

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"egebot/solvers/task"
)

// Every message about an open task reads its statement again, and a class often
// sends the same one, so the latest readings of short statements are kept.
const (
	recentReadings = 512
	longestKept    = 8 << 10
)

// statement is a solver's whole input, when that has no files.
type statement struct {
	solver, text, name string
	scanned, joined    bool
}

var recent = sync.OnceValues(func() (*lru.Cache[statement, task.Task], error) {
	return lru.New[statement, task.Task](recentReadings)
})

func readOrRecall(solver task.Solver, in task.Input) (task.Task, error) {
	if len(in.Files) > 0 || len(in.Text) > longestKept {
		return solver.Read(in)
	}
	readings, err := recent()
	if err != nil {
		return nil, err
	}
	key := statement{solver.ID(), in.Text, in.Name, in.Scanned, in.Joined}
	if read, known := readings.Get(key); known {
		return read, nil
	}
	read, err := solver.Read(in)
	if err == nil {
		readings.Add(key, read)
	}
	return read, err
}
