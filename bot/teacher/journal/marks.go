package journal

import (
	"time"

	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// Status is how a student stands on an assignment.
type Status string

// Shown is an assignment with nothing left to do, but with an answer given away.
const (
	Done       Status = "done"
	Late       Status = "late"
	Shown      Status = "shown"
	Stuck      Status = "stuck"
	Started    Status = "started"
	NotStarted Status = "not-started"
)

// Statuses lists them in the order of a summary.
var Statuses = []Status{Done, Late, Shown, Stuck, Started, NotStarted}

// Title names the status of one student.
func (s Status) Title() task.Note { return task.Say("teacher/words.status-"+string(s), nil) }

// Finished reports whether the student has nothing left to do.
func (s Status) Finished() bool { return s == Done || s == Late || s == Shown }

// Mark is one student's work on one assignment.
type Mark struct {
	Status Status
	// Solved counts tasks, and Hinted those of them that took hints.
	Solved, Hinted int
	// Wrong counts the wrong attempts, which tell an answer that was guessed.
	Wrong int
	// SolvedAt is the time of the last task solved.
	SolvedAt time.Time
}

// MarkOf sums up one student's tasks of an assignment.
func MarkOf(tasks []storage.Homework, due time.Time) Mark {
	var mark Mark
	var opened, stuck, unfinished bool
	for _, each := range tasks {
		mark.Wrong += each.Wrong
		opened = opened || each.SessionID != 0 || each.Shown
		if !each.Solved {
			stuck, unfinished = stuck || each.Stuck && !each.Shown, unfinished || !each.Shown
			continue
		}
		if mark.Solved++; each.Hinted {
			mark.Hinted++
		}
		if each.ChangedAt.After(mark.SolvedAt) {
			mark.SolvedAt = each.ChangedAt
		}
	}
	switch {
	case !opened:
		mark.Status = NotStarted
	case stuck:
		mark.Status = Stuck
	case unfinished:
		mark.Status = Started
	case mark.Solved < len(tasks):
		mark.Status = Shown
	case mark.SolvedAt.After(due):
		mark.Status = Late
	default:
		mark.Status = Done
	}
	return mark
}

// Marked is an assignment with its marks, by user id. Those who joined after
// the deadline have none.
type Marked struct {
	storage.Assignment
	Marks map[int64]Mark
}

// MarkClass marks an assignment for each present member.
func MarkClass(t *dialog.Turn, a storage.Assignment) (Marked, error) {
	tasks, err := t.DB.ClassHomework(t.Ctx, a)
	byUser := map[int64][]storage.Homework{}
	for _, each := range tasks {
		byUser[each.UserID] = append(byUser[each.UserID], each)
	}
	marked := Marked{a, map[int64]Mark{}}
	for user, own := range byUser {
		marked.Marks[user] = MarkOf(own, a.DueAt)
	}
	return marked, err
}

// Count tells how many students have a status.
func (m Marked) Count(status Status) (count int) {
	for _, mark := range m.Marks {
		if mark.Status == status {
			count++
		}
	}
	return count
}
