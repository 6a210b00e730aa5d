package student

import (
	"egebot/bot/dialog"
	"egebot/solvers/task"
)

// Revisit opens a question of a mock that has been handed in, and says what was
// wrong with the answer given, if one was. That attempt has been counted already.
func (tu *Tutor) Revisit(t *dialog.Turn, sessionID int64, question int, given string) error {
	s, err := tu.load(t, sessionID)
	if err != nil || s == nil {
		return staleOr(err)
	}
	if !s.answerable(question) {
		return s.resume()
	}
	if err := s.mayHelp(); err != nil {
		return err
	}
	s.session.Question = question
	if err := s.resume(); err != nil || given == "" {
		return err
	}
	if verdict := s.solution.Check(question, given); verdict.Grade == task.Wrong {
		t.Say(task.Say("mock.your-answer", task.Args{"Given": given}))
		args := s.questionArgs()
		args["Why"] = verdict.Why
		s.refute(verdict, args)
	}
	return nil
}
