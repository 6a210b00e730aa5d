package journal

import (
	"maps"
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// Status is how a student stands on an assignment.
type Status string

// Shown is an assignment with nothing left to do, but with an answer given away.
// Doubted is one that would be Done or Late, but for Mark.Doubted.
const (
	Done       Status = "done"
	Late       Status = "late"
	Doubted    Status = "doubted"
	Corrected  Status = "corrected"
	Shown      Status = "shown"
	Stuck      Status = "stuck"
	Started    Status = "started"
	NotStarted Status = "not-started"
)

// Statuses lists them in the order of a summary.
var Statuses = []Status{Done, Late, Doubted, Corrected, Shown, Stuck, Started, NotStarted}

// Title names the students who have a status, in the same words everywhere.
func (s Status) Title() task.Note { return task.Say("teacher/words.status-"+string(s), nil) }

// Finished reports whether the student has nothing left to do.
func (s Status) Finished() bool {
	return slices.Contains([]Status{Done, Late, Doubted, Corrected, Shown}, s)
}

// Mark is one student's work on one assignment.
type Mark struct {
	Status Status
	// Points are the exam's primary points. They are those Earned, unless the teacher has corrected them.
	Points, Earned int
	// DueAt is the later of the class's deadline and ExtendedTo, the student's own.
	DueAt, ExtendedTo time.Time
	// Solved counts tasks, and Hinted those of them that took hints.
	Solved, Hinted int
	// Wrong counts the wrong attempts, which tell an answer that was guessed.
	Wrong int
	// Shown is set if any answer was given away, and Copied if the bot has solved a near copy of another task.
	Shown, Copied bool
	// SolvedAt is the time of the last points earned. Late is set if that is past the deadline.
	SolvedAt time.Time
	Late     bool
	// Doubted is set if the student joined after someone who knew the assignment
	// had erased their data, until the teacher confirms or corrects the mark.
	Doubted bool
}

// Legend explains the signs.
var Legend = task.Say("teacher/words.legend", nil)

// Sign is written after the points, wherever they stand with no words.
func (m Mark) Sign() string {
	switch {
	case m.Status == Corrected:
		return "**"
	case m.Doubted && m.Late:
		return "*?"
	case m.Doubted:
		return "?"
	case m.Late:
		return "*"
	}
	return ""
}

// MarkOf sums up one student's tasks of an assignment.
func MarkOf(tasks []storage.Homework, a storage.Assignment, now time.Time) Mark {
	a = a.For(tasks)
	mark := Mark{DueAt: a.DueAt}
	for _, each := range tasks {
		mark.Points += each.Points
		mark.ExtendedTo, mark.Doubted = each.ExtendedTo, each.Doubted
		mark.Shown, mark.Copied = mark.Shown || each.Shown, mark.Copied || each.Copied && !each.Shown
	}
	if a.IsTest() && len(tasks) > 0 {
		mark.sumUpTest(tasks[0].Sitting, a, now)
	} else {
		mark.sumUpHomework(tasks, a.DueAt)
	}
	if mark.Earned = mark.Points; len(tasks) > 0 && !tasks[0].CorrectedAt.IsZero() {
		mark.Status, mark.Points, mark.Doubted = Corrected, tasks[0].CorrectedTo, false
	}
	if mark.Doubted && (mark.Status == Done || mark.Status == Late) {
		mark.Status = Doubted
	}
	return mark
}

func (m *Mark) sumUpTest(sitting storage.Sitting, a storage.Assignment, now time.Time) {
	switch {
	case sitting.StartedAt.IsZero():
		m.Status = NotStarted
	case sitting.HandedAt.IsZero() && a.EndOf(sitting).After(now):
		m.Status = Started
	default:
		m.Status, m.SolvedAt = Done, sitting.HandedAt
	}
}

func (m *Mark) sumUpHomework(tasks []storage.Homework, due time.Time) {
	var opened, stuck, unfinished bool
	for _, each := range tasks {
		m.Wrong += each.Wrong
		opened = opened || each.SessionID != 0 || each.Shown
		if each.EarnedAt.After(m.SolvedAt) {
			m.SolvedAt = each.EarnedAt
		}
		if !each.Solved {
			stuck, unfinished = stuck || each.Stuck && !each.Shown, unfinished || !each.Shown
		} else if m.Solved++; each.Hinted {
			m.Hinted++
		}
	}
	switch m.Late = m.SolvedAt.After(due); {
	case !opened:
		m.Status = NotStarted
	case stuck:
		m.Status = Stuck
	case unfinished:
		m.Status = Started
	case m.Solved < len(tasks):
		m.Status = Shown
	case m.Late:
		m.Status = Late
	default:
		m.Status = Done
	}
}

// Marked is an assignment with its marks, by user id. Those who joined after
// the deadline have none.
type Marked struct {
	storage.Assignment
	Marks map[int64]Mark
}

// MarkClass marks an assignment for each member, and for each former one who had started it.
func MarkClass(t *dialog.Turn, a storage.Assignment) (Marked, error) {
	members, err := t.DB.Roll(t.Ctx, a.Access)
	if err != nil {
		return Marked{}, err
	}
	return markMembers(t, a, members)
}

func markMembers(t *dialog.Turn, a storage.Assignment, members []storage.Member) (Marked, error) {
	tasks, err := t.DB.ClassHomework(t.Ctx, a)
	byUser := map[int64][]storage.Homework{}
	for _, each := range tasks {
		byUser[each.UserID] = append(byUser[each.UserID], each)
	}
	marked := Marked{a, map[int64]Mark{}}
	for _, member := range members {
		own := byUser[member.UserID]
		if mark := MarkOf(own, a, t.Now); len(own) > 0 && (member.LeftAt.IsZero() || mark.Status != NotStarted) {
			marked.Marks[member.UserID] = mark
		}
	}
	return marked, err
}

// Remarks says what a member's status alone would hide.
func (m Marked) Remarks(t *dialog.Turn, member storage.Member) []task.Note {
	const manyWrong = 3
	mark := m.Marks[member.UserID]
	args := task.Args{
		"Points": mark.Points, "Worth": m.Worth, "Wrong": mark.Wrong, "Joined": member.JoinedAt.In(t.Zone).Format(MinuteLayout),
		"Earned": mark.Earned, "Due": mark.DueAt.In(t.Zone).Format(MinuteLayout),
	}
	var notes []task.Note
	for _, remark := range []struct {
		name string
		fits bool
	}{
		{"points", mark.Points > 0 && mark.Points < m.Worth || m.IsTest() && mark.Status.Finished() || mark.Status == Corrected},
		{"corrected", mark.Status == Corrected},
		{"extended", mark.DueAt.After(m.DueAt)},
		{"late", mark.Late && mark.Status != Late},
		{"hinted", mark.Hinted > 0},
		{"wrong", mark.Wrong >= manyWrong},
		{"shown", mark.Shown && mark.Status != Shown},
		{"copied", mark.Copied},
		{"doubted", mark.Doubted && mark.Status != Doubted},
		{"newcomer", mark.Doubted},
	} {
		if remark.fits {
			notes = append(notes, task.Say("teacher/words.remark-"+remark.name, args))
		}
	}
	return notes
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

// HandedIn counts the students who have done the work, or have been given points for it.
func (m Marked) HandedIn() (count int) {
	for _, mark := range m.Marks {
		if mark.Status == Done || mark.Status == Late || mark.Status == Corrected && mark.Points > 0 {
			count++
		}
	}
	return count
}

// HasDoubts reports whether any mark awaits the teacher's word.
func (m Marked) HasDoubts() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(m.Marks)), func(mark Mark) bool { return mark.Doubted })
}
