package student

import (
	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// askToReport asks before the student's words go to anyone else.
func (s *study) askToReport() error {
	if len(s.turn.Admins) == 0 {
		return task.Refuse("student.nobody-to-report-to", nil)
	}
	s.turn.Say(task.Say("student.ask-to-report", nil),
		dialog.Row{s.button("buttons.report", verbReport), s.button("buttons.back-to-task", verbQuestion)})
	return nil
}

// report passes the task to the admins, with nothing about who sent it.
func (s *study) report() error {
	t := s.turn
	// An admin who is a pupil's friend, or the pupil, must not get homework answered this way.
	if err := s.mayReveal(); err != nil {
		return err
	}
	reported, err := t.DB.HasEvent(t.Ctx, s.session.ID, storage.EventReported)
	if err != nil {
		return err
	}
	if !reported {
		const longestStatement, longestValue = 3000, 200
		lines := s.questionLines()
		for question := range lines {
			if s.answerable(question) {
				lines[question] = task.Say("student.reported-line", task.Args{
					"Question": lines[question], "Value": dialog.Clip(s.answers[question].Value, longestValue),
				})
			}
		}
		note := task.Say("student.reported-to-admin", task.Args{
			"Statement": dialog.Clip(s.session.Statement, longestStatement),
			"Rules":     s.read.Restate(), "Answers": lines, "Dropped": s.dropped(),
		})
		// An admin may have blocked the bot or never started it, so /stats keeps a copy.
		t.Log(storage.EventReported, s.session.Question, "", t.Plain(note))
		for _, admin := range t.Admins {
			t.Announce(admin, note)
		}
	}
	t.Say(task.Say("student.reported", nil), dialog.Row{s.button("buttons.back-to-task", verbQuestion)})
	return nil
}
