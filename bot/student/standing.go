package student

import (
	"cmp"
	"slices"
	"time"

	"egebot/storage"
)

// masteryRun is how many in a row must be solved alone.
const masteryRun = 3

// reviewDays are the waits before a missed kind comes back, each after the
// review before it was solved alone.
var reviewDays = [...]int{1, 3, 7}

// standing is how a student is doing on one kind of question. It is derived
// from the results, so nothing about it is stored.
type standing struct {
	kind                       string
	alone, hinted, shown, left int
	// run counts the latest results in a row that were alone.
	run int
	// due is the day from which the kind is to be reviewed, or zero.
	due     time.Time
	reviews int
}

// standings takes results in order of time. The open task is not yet "left".
func standings(results []storage.Result, openSession int64, zone *time.Location) []standing {
	var all []standing
	for _, result := range results {
		if result.Ending == storage.Left && result.SessionID == openSession && result.Wrong == 0 {
			continue
		}
		at := slices.IndexFunc(all, func(s standing) bool { return s.kind == result.Kind })
		if at < 0 {
			at, all = len(all), append(all, standing{kind: result.Kind})
		}
		all[at].add(result, zone)
	}
	slices.SortFunc(all, func(a, b standing) int { return cmp.Compare(a.kind, b.kind) })
	return all
}

func (s *standing) add(result storage.Result, zone *time.Location) {
	at := result.ChangedAt.In(zone)
	switch result.Ending {
	case storage.Alone:
		s.alone++
		s.run++
		if s.isDue(at) {
			s.reviews++
			s.schedule(at)
		}
		return
	case storage.Hinted:
		s.hinted++
	case storage.Shown:
		s.shown++
	case storage.Left:
		s.left++
		if !result.Helped && result.Wrong == 0 {
			return // never tried, so not missed
		}
	}
	s.run, s.reviews = 0, 0
	s.schedule(at)
}

func (s *standing) schedule(from time.Time) {
	s.due = time.Time{}
	if s.reviews < len(reviewDays) {
		year, month, day := from.Date()
		s.due = time.Date(year, month, day+reviewDays[s.reviews], 0, 0, 0, 0, from.Location())
	}
}

func (s *standing) isDue(now time.Time) bool { return !s.due.IsZero() && !now.Before(s.due) }
