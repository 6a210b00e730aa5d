package student

import (
	"slices"
	"testing"
	"time"

	"egebot/storage"
)

func TestStanding(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2027, time.March, n, 15, 0, 0, 0, time.UTC) }
	on := func(n int, ending storage.Ending) storage.Result {
		return storage.Result{SessionID: int64(n), Kind: "20", Ending: ending, ChangedAt: day(n)}
	}
	gaveUp := on(1, storage.Left)
	gaveUp.Wrong = 2
	tests := []struct {
		name        string
		results     []storage.Result
		run, dueDay int
	}{
		{"solved alone", []storage.Result{on(1, storage.Alone)}, 1, 0},
		{"a miss returns the next day", []storage.Result{on(1, storage.Hinted)}, 0, 2},
		{"then after three", []storage.Result{on(1, storage.Shown), on(2, storage.Alone)}, 1, 5},
		{"then after seven", []storage.Result{on(1, storage.Shown), on(2, storage.Alone), on(5, storage.Alone)}, 2, 12},
		{"and then no more", []storage.Result{on(1, storage.Shown), on(2, storage.Alone), on(5, storage.Alone), on(13, storage.Alone)}, 3, 0},
		{"early practice does not move a review", []storage.Result{on(1, storage.Shown), on(1, storage.Alone)}, 1, 2},
		{"a new miss starts over", []storage.Result{on(1, storage.Shown), on(2, storage.Alone), on(5, storage.Hinted)}, 0, 6},
		{"giving up is a miss", []storage.Result{gaveUp}, 0, 2},
		{"a question never tried is not", []storage.Result{on(1, storage.Alone), on(2, storage.Left)}, 1, 0},
	}
	for _, test := range tests {
		got := standings(test.results, 0, time.UTC)[0]
		dueDay := got.due.Day()
		if got.due.IsZero() {
			dueDay = 0
		}
		if got.run != test.run || dueDay != test.dueDay {
			t.Errorf("%s: run %d, due on day %d; want %d and %d", test.name, got.run, dueDay, test.run, test.dueDay)
		}
	}
}

func TestIntegers(t *testing.T) {
	for text, want := range map[string][]int64{
		"S ≥ 17": {17}, "32, 29": {29, 32}, "17–32": {17, 32}, "−5": {-5}, "не знаю": nil, "99999999999999999999": nil,
	} {
		if got := integers(text); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
