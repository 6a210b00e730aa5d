package report

import (
	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// These keep the page light enough for a phone, and far below Telegram's limit
// on a file even if every character must be escaped. /log has the rest.
const (
	maxSessions    = 100
	maxReplayBytes = 8 << 20
	maxStepText    = 4000
	// stepMarkup is about what the template adds to a step.
	stepMarkup = 100
)

type pupil struct {
	ID            int64
	Name, Summary string
	Sessions      []session
	// Omitted says how many earlier sessions are left out, if any are.
	Omitted string
}

type session struct {
	Time, Title, Outcome string
	Answers              string
	Steps                []step
}

type step struct {
	Type              storage.EventType
	Clock, What, Text string
}

// describePupil replays a student's latest sessions, as many as fit in a number of bytes.
func describePupil(t *dialog.Turn, class storage.Access, s journal.Student, heads []storage.SessionHead, room int) (pupil, error) {
	p := pupil{ID: s.ID, Name: s.Name, Summary: t.Plain(task.Say("teacher/report.student", task.Args{
		"Sessions": s.Sessions, "Last": s.ActiveAt.Format(journal.DayLayout), "Counts": s.Note(),
		"Mastered": journal.KindTitles(s.Mastered),
	}))}
	replays, err := journal.Replays(t, class, heads[:min(len(heads), maxSessions)])
	for _, replay := range replays {
		one := session{Time: replay.OpenedAt.Format(journal.FullLayout), Title: t.Plain(replay.Title()), Outcome: t.Plain(replay.Outcome())}
		one.Answers = t.Plain(replay.Answers())
		for _, each := range replay.Steps {
			made := step{each.Type, each.Clock, t.Plain(each.What), dialog.Clip(each.Text, maxStepText)}
			room -= stepMarkup + len(made.What) + len(made.Text)
			one.Steps = append(one.Steps, made)
		}
		if room < 0 {
			break
		}
		p.Sessions = append(p.Sessions, one)
	}
	if omitted := len(heads) - len(p.Sessions); omitted > 0 {
		p.Omitted = t.Plain(task.Say("teacher/report.omitted", task.Args{"Count": omitted}))
	}
	return p, err
}
