package mastery

import (
	"slices"

	"egebot/solvers/task"
	"egebot/storage"
)

// So many tasks in a row move the level: those solved alone raise it from below
// the exam's, and misses lower it. From the exam's level it rises after Run.
const (
	easyRun = 2
	missRun = 2
)

// Level is the level of the next practice task of a kind: that of the latest
// one, moved by how it and those before it went. It is 0 if there were none.
func Level(history []storage.PastResult, kind string) int {
	var level, solved, missed int
	for _, each := range practised(history, kind) {
		if each.level != level {
			level, solved, missed = each.level, 0, 0
		}
		switch {
		case each.missed:
			solved, missed = 0, missed+1
		case each.solved:
			solved, missed = solved+1, 0
		}
	}
	switch {
	case solved >= Run, solved >= easyRun && level < task.ExamLevel:
		return min(level+1, task.MaxLevel)
	case missed >= missRun:
		return max(level-1, 1)
	}
	return level
}

// exercise sums up the questions of one practice task.
type exercise struct {
	session        int64
	level          int
	solved, missed bool
}

func practised(history []storage.PastResult, kind string) []exercise {
	var all []exercise
	for _, result := range history {
		if result.OrderedKind != kind || result.Level == 0 || result.Origin == storage.FromHomework || result.Origin == storage.FromTest {
			continue
		}
		// A mock only lets a newcomer to a kind start at the exam's level.
		if result.Origin == storage.FromMock && (len(all) > 0 || isMiss(result)) {
			continue
		}
		at := slices.IndexFunc(all, func(e exercise) bool { return e.session == result.SessionID })
		if at < 0 {
			at, all = len(all), append(all, exercise{session: result.SessionID, level: result.Level})
		}
		all[at].solved = all[at].solved || result.Ending == storage.Alone
		all[at].missed = all[at].missed || isMiss(result)
	}
	return all
}
