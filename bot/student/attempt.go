package student

import (
	"slices"
	"strings"
	"unicode"

	"egebot/bot/dialog"
	"egebot/bot/mastery"
	"egebot/solvers"
	"egebot/solvers/attachment"
	"egebot/solvers/task"
	"egebot/storage"
)

// answer judges what follows /answer, or the file that it is the caption of.
func (s *study) answer(given string) (err error) {
	if t := s.turn; len(t.Message.Files) > 0 {
		file := t.Message.Files[0]
		if given, err = attachment.Plain(task.File{Name: file.Name, Data: file.Data}); err != nil {
			return err
		}
	}
	if given == "" {
		return s.askForAnswer()
	}
	s.moveTo(s.addressee(given))
	return s.judge(given, s.solution.Check(s.session.Question, given))
}

// addressee is the question that an answer such as "20) 29 32" is headed with,
// or else the current one.
func (s *study) addressee(given string) int {
	if end := strings.IndexAny(given, ":)"); end >= 0 {
		label := strings.TrimLeftFunc(given[:end], func(r rune) bool { return !unicode.IsDigit(r) })
		if at := s.labelled(strings.TrimSpace(label)); at >= 0 {
			return at
		}
	}
	return s.session.Question
}

func (s *study) askForAnswer() error {
	s.turn.Await(dialog.Do(verbAttempt))
	s.turn.Say(task.Say("student.ask-answer", s.questionArgs()))
	return nil
}

// awaitedAnswer takes the message for an answer, unless it is plainly a new task.
func (tu *Tutor) awaitedAnswer(t *dialog.Turn, _ dialog.Data) (bool, error) {
	found := solvers.Recognise(task.Input{Text: t.Message.Text})
	if found.Topic != "" && !found.ByShape {
		return false, nil
	}
	for _, file := range t.Message.Files {
		text, err := attachment.Plain(task.File{Name: file.Name, Data: file.Data})
		if readable := err == nil; !readable || isProse(text) || roleOf(file.Name) == input {
			return false, nil
		}
	}
	return true, tu.onOpenTask((*study).answer)(t, t.Message.Text)
}

func (s *study) judge(given string, verdict task.Verdict) error {
	if err := s.mayHelp(); err != nil {
		return err
	}
	t, question := s.turn, s.session.Question
	args := s.questionArgs()
	args["Why"], args["Dropped"] = verdict.Why, s.dropped()
	given = dialog.Clip(given, maxLoggedAnswer)
	switch verdict.Grade {
	case task.Unreadable:
		t.Say(task.Say("student.unreadable", args), s.tryingRows()...)
	case task.Wrong:
		t.Log(storage.EventWrong, question, given, verdict.Mistake)
		s.record(question, func(r *storage.Result) { r.Wrong++ })
		t.Say(task.Say("student.wrong", args), s.tryingRows()...)
	case task.Right:
		t.Log(storage.EventRight, question, given, "")
		s.record(question, func(r *storage.Result) {
			r.Ending = mastery.Ending(r.Helped || s.hadLaterHelp(question), r.Wrong)
		})
		s.congratulate(args)
	}
	return nil
}

// hadLaterHelp reports whether a later question has been hinted at or shown. Its
// working passes through the answers before it, so those are no longer found alone.
func (s *study) hadLaterHelp(question int) bool {
	return slices.ContainsFunc(s.results, func(r storage.Result) bool {
		return r.Question > question && (r.Helped || r.Ending == storage.Shown)
	})
}

// congratulate moves on to the next question, if one is left.
func (s *study) congratulate(args task.Args) {
	t := s.turn
	solution := t.NoteButton(task.Say("buttons.explain-question", args), s.on(s.session.Question, verbExplain))
	next := s.nextUnfinished()
	if args["Finished"], args["Next"] = next < 0, (task.Note{}); next < 0 {
		t.Say(task.Say("student.right", args),
			dialog.Row{s.onwardRow()[0], solution}, dialog.Row{t.Button("buttons.progress", dialog.Do(verbProgress))})
		return
	}
	s.moveTo(next)
	args["Next"] = task.Say("student.question", s.questionArgs())
	rows := s.tryingRows()[:1]
	if !s.withheld() {
		rows = append(rows, dialog.Row{solution})
	}
	t.Say(task.Say("student.right", args), rows...)
}
