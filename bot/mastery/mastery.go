// Package mastery tells from a student's results what they have mastered, what
// is due for review, and at which level to practise. Nothing of it is stored,
// and the student and the teacher see the same.
package mastery

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"egebot/solvers/task"
	"egebot/storage"
)

const (
	// Run is how many in a row must be solved alone, at the exam's level or above.
	Run = 3
	// Tries is the latest try at which a right answer is still found alone.
	Tries = 2
)

// reviewDays are the waits before a missed kind comes back, each after the
// review before it was solved alone.
var reviewDays = [...]int{1, 3, 7}

// Ending is how a question ends when it gets its right answer.
func Ending(helped bool, wrong int) storage.Ending {
	switch {
	case helped:
		return storage.Hinted
	case wrong >= Tries:
		return storage.Retried
	}
	return storage.Alone
}

// Standing is how a student is doing on one kind of question.
type Standing struct {
	Kind                                string
	Alone, Retried, Hinted, Shown, Left int
	// Run counts the results since the latest miss that go towards mastery. A
	// task that the student brought has no level, and so is not among them.
	Run int
	// Due is the day from which the kind is to be reviewed, or zero.
	Due     time.Time
	reviews int
}

// Mastered holds until the next miss.
func (s Standing) Mastered() bool { return s.Run >= Run }

// IsDue reports whether the time has come for a review.
func (s Standing) IsDue(now time.Time) bool { return !s.Due.IsZero() && !now.Before(s.Due) }

// Standings takes results in order of time. The open task is not yet "left".
func Standings(history []storage.PastResult, openSession int64, zone *time.Location) []Standing {
	var all []Standing
	for _, result := range history {
		if result.Ending == storage.Left && result.SessionID == openSession && result.Wrong == 0 {
			continue
		}
		at := slices.IndexFunc(all, func(s Standing) bool { return s.Kind == result.Kind })
		if at < 0 {
			at, all = len(all), append(all, Standing{Kind: result.Kind})
		}
		all[at].add(result, zone)
	}
	slices.SortFunc(all, func(a, b Standing) int { return CompareKinds(a.Kind, b.Kind) })
	return all
}

// Mastered lists the kinds that a student has mastered.
func Mastered(history []storage.PastResult) []string {
	var kinds []string
	for _, standing := range Standings(history, 0, time.UTC) {
		if standing.Mastered() {
			kinds = append(kinds, standing.Kind)
		}
	}
	return kinds
}

// CompareKinds orders kinds by the exam task that their ids start with, and puts the others last.
func CompareKinds(a, b string) int {
	number := func(kind string) int {
		head, _, _ := strings.Cut(kind, "-")
		if exam, err := strconv.Atoi(head); err == nil {
			return exam
		}
		return 1000
	}
	return cmp.Or(cmp.Compare(number(a), number(b)), cmp.Compare(a, b))
}

// isMiss is false for a question that was never tried, unless it was opened in a mock and left blank.
func isMiss(r storage.PastResult) bool {
	return r.Ending != storage.Alone && (r.Ending != storage.Left || r.Helped || r.Wrong > 0 || r.Origin == storage.FromMock)
}

func (s *Standing) add(result storage.PastResult, zone *time.Location) {
	at := result.ChangedAt.In(zone)
	switch result.Ending {
	case storage.Alone:
		s.Alone++
		if result.Level >= task.ExamLevel {
			s.Run++
		}
		if s.IsDue(at) {
			s.reviews++
			s.schedule(at)
		}
	case storage.Retried:
		s.Retried++
	case storage.Hinted:
		s.Hinted++
	case storage.Shown:
		s.Shown++
	case storage.Left:
		s.Left++
	}
	if isMiss(result) {
		s.Run, s.reviews = 0, 0
		s.schedule(at)
	}
}

func (s *Standing) schedule(from time.Time) {
	s.Due = time.Time{}
	if s.reviews < len(reviewDays) {
		year, month, day := from.Date()
		s.Due = time.Date(year, month, day+reviewDays[s.reviews], 0, 0, 0, 0, from.Location())
	}
}
