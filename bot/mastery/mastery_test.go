package mastery

import (
	"strings"
	"testing"
	"time"

	"egebot/storage"
)

func TestStanding(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2027, time.March, n, 15, 0, 0, 0, time.UTC) }
	on := func(n int, ending storage.Ending) storage.PastResult {
		return storage.PastResult{Result: storage.Result{SessionID: int64(n), Kind: "20", Ending: ending, ChangedAt: day(n)}, Level: 2}
	}
	type results = []storage.PastResult
	gaveUp := on(1, storage.Left)
	gaveUp.Wrong = 2
	tests := []struct {
		name        string
		results     []storage.PastResult
		run, dueDay int
	}{
		{"solved alone", results{on(1, storage.Alone)}, 1, 0},
		{"a miss returns the next day", results{on(1, storage.Hinted)}, 0, 2},
		{"then after three", results{on(1, storage.Shown), on(2, storage.Alone)}, 1, 5},
		{"then after seven", results{on(1, storage.Shown), on(2, storage.Alone), on(5, storage.Alone)}, 2, 12},
		{"and then no more", results{on(1, storage.Shown), on(2, storage.Alone), on(5, storage.Alone), on(13, storage.Alone)}, 3, 0},
		{"early practice does not move a review", results{on(1, storage.Shown), on(1, storage.Alone)}, 1, 2},
		{"a new miss starts over", results{on(1, storage.Shown), on(2, storage.Alone), on(5, storage.Hinted)}, 0, 6},
		{"giving up is a miss", results{gaveUp}, 0, 2},
		{"a question never tried is not", results{on(1, storage.Alone), on(2, storage.Left)}, 1, 0},
	}
	for _, test := range tests {
		got := Standings(test.results, 0, time.UTC)[0]
		dueDay := got.Due.Day()
		if got.Due.IsZero() {
			dueDay = 0
		}
		if got.Run != test.run || dueDay != test.dueDay {
			t.Errorf("%s: run %d, due on day %d; want %d and %d", test.name, got.Run, dueDay, test.run, test.dueDay)
		}
	}
}

// history makes one task a letter: alone, retried, hinted or untouched, each followed by its level.
func history(tasks string) []storage.PastResult {
	endings := map[byte]storage.Ending{'a': storage.Alone, 'r': storage.Retried, 'h': storage.Hinted, 'u': storage.Left}
	var results []storage.PastResult
	for i, each := range strings.Fields(tasks) {
		results = append(results, storage.PastResult{
			Result: storage.Result{SessionID: int64(i + 1), Kind: "14", Ending: endings[each[0]]},
			Origin: storage.FromPractice, OrderedKind: "14", Level: int(each[1] - '0'),
		})
	}
	return results
}

func TestMasteryAndLevel(t *testing.T) {
	for _, test := range []struct {
		tasks    string
		mastered bool
		level    int
	}{
		{"", false, 0},
		{"a1", false, 1},
		{"a1 a1", false, 2},
		{"a1 a1 a1 a1 a1", false, 2},
		{"a0 a0 a0", false, 0},
		{"a1 a1 a2 a2", false, 2},
		{"a2 a2 a2", true, 3},
		{"a2 u2 a1 a2 a3", true, 3},
		{"a3 a3 a3", true, 3},
		{"a2 a2 r2 a2", false, 2},
		{"a2 a2 a2 h3", false, 3},
		{"h3 r3", false, 2},
		{"h1 h1", false, 1},
	} {
		results := history(test.tasks)
		if mastered, level := len(Mastered(results)) > 0, Level(results, "14"); mastered != test.mastered || level != test.level {
			t.Errorf("%q: mastered %t, level %d; want %t and %d", test.tasks, mastered, level, test.mastered, test.level)
		}
	}
}
