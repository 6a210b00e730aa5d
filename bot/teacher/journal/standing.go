package journal

import (
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/bot/mastery"
	"egebot/bot/teacher/names"
	"egebot/solvers/task"
	"egebot/storage"
)

// RecentDays is how long a student counts as active, or as stuck.
const RecentDays = 7

// Counts says how many questions ended in each way.
type Counts struct{ Alone, Retried, Hinted, Shown, Left int }

// Total is the number of questions.
func (c Counts) Total() int { return c.Alone + c.Retried + c.Hinted + c.Shown + c.Left }

// Plus adds two counts.
func (c Counts) Plus(d Counts) Counts {
	return Counts{c.Alone + d.Alone, c.Retried + d.Retried, c.Hinted + d.Hinted, c.Shown + d.Shown, c.Left + d.Left}
}

// Note puts the counts into words.
func (c Counts) Note() task.Note {
	return task.Say("teacher/words.counts", task.Args{
		"Alone": c.Alone, "Retried": c.Retried, "Hinted": c.Hinted, "Shown": c.Shown, "Left": c.Left,
	})
}

// Student is where a member stands.
type Student struct {
	storage.Member
	Counts
	Sessions int
	ActiveAt time.Time
	Active   bool
	ByKind   map[string]Counts
	// StuckOn lists the kinds lately left unfinished after real effort, and not solved since.
	StuckOn []string
	// Mastered is filled in only in a Book.
	Mastered []string
}

// Members lists a class's students by surname, with those who have left homework behind.
func Members(t *dialog.Turn, class storage.Access) ([]storage.Member, error) {
	members, err := t.DB.Roll(t.Ctx, class)
	names.Sort(members, func(m storage.Member) string { return m.Name })
	return members, err
}

// NameOf says too if a member has left. The name itself is cut to a length.
func NameOf(t *dialog.Turn, m storage.Member, length int) string {
	name := dialog.Clip(m.Name, length)
	if m.LeftAt.IsZero() {
		return name
	}
	return t.Plain(task.Say("teacher/words.former", task.Args{"Name": name}))
}

// Teaches reports whether a user is a teacher now. An admin taken out of the
// settings still has classes, but no right to see them.
func Teaches(t *dialog.Turn, userID int64) (bool, error) {
	if slices.Contains(t.Admins, userID) {
		return true, nil
	}
	return t.DB.IsAppointed(t.Ctx, userID)
}

// Students lists a class by surname, counting the results since a time.
func Students(t *dialog.Turn, class storage.Access, since time.Time) ([]Student, error) {
	members, err := Members(t, class)
	if err != nil {
		return nil, err
	}
	presences, err := t.DB.Presences(t.Ctx, class)
	if err != nil {
		return nil, err
	}
	tallies, err := t.DB.Tallies(t.Ctx, class, since, t.Now)
	if err != nil {
		return nil, err
	}

	students, byID := make([]Student, len(members)), map[int64]*Student{}
	for i, member := range members {
		member.Name = NameOf(t, member, len(member.Name))
		students[i] = Student{Member: member, ByKind: map[string]Counts{}}
		byID[member.ID] = &students[i]
	}
	// Someone may have joined between the queries, and is then left out.
	recent := t.Now.AddDate(0, 0, -RecentDays)
	for _, p := range presences {
		if s := byID[p.MemberID]; s != nil {
			s.Sessions, s.ActiveAt, s.Active = p.Sessions, p.ActiveAt.In(t.Zone), p.ActiveAt.After(recent)
		}
	}
	for _, tally := range tallies {
		if s := byID[tally.MemberID]; s != nil {
			counts := Counts{tally.Alone, tally.Retried, tally.Hinted, tally.Shown, tally.Left}
			s.ByKind[tally.Kind], s.Counts = counts, s.Plus(counts)
			if tally.StuckAt.After(recent) && tally.StuckAt.After(tally.SolvedAt) {
				s.StuckOn = append(s.StuckOn, tally.Kind)
			}
		}
	}
	return students, nil
}

// Mastered lists the kinds that a member has mastered, by the work that their teacher may see.
func Mastered(t *dialog.Turn, class storage.Access, memberID int64) ([]string, error) {
	history, err := t.DB.MemberResults(t.Ctx, class, memberID)
	return mastery.Mastered(history), err
}

// Kinds lists, in order, the kinds of question that any of the students has met.
func Kinds(students []Student) []string {
	var kinds []string
	for _, s := range students {
		for kind := range s.ByKind {
			kinds = append(kinds, kind)
		}
	}
	slices.SortFunc(kinds, mastery.CompareKinds)
	return slices.Compact(kinds)
}

// Sum adds up the students' counts.
func Sum(students []Student) (total Counts) {
	for _, s := range students {
		total = total.Plus(s.Counts)
	}
	return total
}
