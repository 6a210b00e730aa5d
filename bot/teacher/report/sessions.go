package report

import (
	"fmt"
	"html"
	"html/template"
	"strings"

	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// These keep the page light enough for a phone, and far below Telegram's limit
// on a file. /log has the rest.
const (
	maxSessions    = 100
	maxReplayBytes = 8 << 20
	maxStepText    = 4000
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
	Steps                template.HTML
}

// describePupil replays a student's latest sessions, as many as fit in a number of bytes.
func describePupil(t *dialog.Turn, book journal.Book, s journal.Student, heads []storage.SessionHead) (pupil, error) {
	p := pupil{ID: s.ID, Name: s.Name, Summary: t.Plain(task.Say("teacher/report.student", task.Args{
		"Sessions": s.Sessions, "Last": s.ActiveAt.Format(journal.DayLayout), "Counts": s.Note(),
		"Mastered": journal.KindTitles(s.Mastered),
	}))}
	room := maxReplayBytes / len(book.Students)
	replays, err := journal.Replays(t, book.Class.Access, heads[:min(len(heads), maxSessions)])
	for _, replay := range replays {
		one := session{
			Time: replay.OpenedAt.Format(journal.FullLayout), Title: book.Plain(replay.Title()), Outcome: book.Plain(replay.Outcome()),
			Answers: book.Plain(replay.Answers()), Steps: listSteps(book, replay.Steps),
		}
		if room -= len(one.Steps); room < 0 {
			break
		}
		p.Sessions = append(p.Sessions, one)
	}
	if omitted := len(heads) - len(p.Sessions); omitted > 0 {
		p.Omitted = t.Plain(task.Say("teacher/report.omitted", task.Args{"Count": omitted}))
	}
	return p, err
}

// listSteps does by hand what would be most of the template's work.
func listSteps(book journal.Book, steps []journal.Step) template.HTML {
	var out strings.Builder
	for _, step := range steps {
		fmt.Fprintf(&out, `<li class="%s"><time>%s</time> %s`,
			html.EscapeString(string(step.Type)), step.Clock, html.EscapeString(book.Plain(step.What)))
		if step.Text != "" {
			fmt.Fprintf(&out, "<blockquote>%s</blockquote>", html.EscapeString(dialog.Clip(step.Text, maxStepText)))
		}
		out.WriteString("</li>\n")
	}
	return template.HTML(out.String())
}
