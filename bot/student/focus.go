package student

import (
	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// focus is what the bot last showed, unless that was of a task or a question since left.
func (c *conversation) focus() dialog.Data {
	focus := dialog.ParseData(c.turn.User.Focus)
	if focus.Verb == verbLesson || focus.Verb == verbGuide {
		return focus
	}
	s := c.open
	if !s.solved() || focus.ID(0) != s.session.ID || !s.answerable(focus.Index(1)) {
		return dialog.Data{}
	}
	if focus.Index(1) != s.session.Question && focus.Verb != verbGrade {
		return dialog.Data{}
	}
	return focus
}

// stepsOf gives the explanation that a focus is on.
func (s *study) stepsOf(focus dialog.Data) []task.Step {
	for _, method := range s.solution.Methods(s.session.Question) {
		if method.ID == focus.Word(3) {
			return s.solution.Explain(s.session.Question, method.ID)
		}
	}
	return nil
}

// goOn answers «дальше» with whatever follows what was last shown.
func (a *arrival) goOn() error {
	t, s, focus := a.turn, a.open, a.focus()
	topic, _ := t.Texts.Topic(focus.Word(1))
	switch {
	case focus.Verb == verbLesson && focus.Index(0)+1 < len(topic.Lesson):
		return showLesson(t, topic.ID, focus.Index(0)+1)
	case focus.Verb == verbGuide && focus.Index(0)+1 < len(topic.Hints):
		return showGuide(t, topic.ID, focus.Index(0)+1)
	case focus.Verb == verbLesson || focus.Verb == verbGuide:
		t.Say(task.Say("student.lesson-over", nil), append(practiceRow(t, topic), t.Button("buttons.all-lessons", dialog.Do(verbLessons))))
		return nil
	case !s.solved() || a.phase.hasDraft():
		a.lead(task.Say("student.okay", nil))
		return nil
	}
	t.User.Awaiting = ""
	s.save()
	switch {
	case focus.Verb == verbExplain && focus.Index(2)+1 < len(s.stepsOf(focus)):
		return s.orWayOn(s.explain(focus.Word(3), focus.Index(2)+1, false))
	case s.nextUnfinished() < 0 && s.session.Origin == storage.FromHomework:
		return a.tutor.Run(t, "homework", "")
	case s.nextUnfinished() < 0:
		return a.givePractice()
	case s.nextUnfinished() != s.session.Question:
		s.moveTo(s.nextUnfinished())
		return s.showQuestion()
	case focus.Verb == verbHint || focus.Verb == verbLastHint:
		return s.orWayOn(s.showHint(s.result(s.session.Question).Hints))
	}
	t.Say(task.Say("student.where-next", s.questionArgs()), append(s.tryingRows(), s.onwardRow()[:1])...)
	return nil
}

// goBack shows again the step before the last one shown.
func (a *arrival) goBack() error {
	switch focus := a.focus(); focus.Verb {
	case verbLesson:
		return showLesson(a.turn, focus.Word(1), max(focus.Index(0)-1, 0))
	case verbGuide:
		return showGuide(a.turn, focus.Word(1), max(focus.Index(0)-1, 0))
	case verbExplain:
		return a.withOpen(func(s *study) error { return s.explain(focus.Word(3), max(focus.Index(2)-1, 0), false) })
	case verbHint:
		return a.withOpen(func(s *study) error { return s.showHint(max(focus.Index(2)-1, 0)) })
	}
	return a.withOpen((*study).showQuestion)
}

// skip leaves the current question for the next that is unfinished, or for another task.
func (a *arrival) skip() error {
	s := a.open
	for question := s.session.Question + 1; question < len(s.questions); question++ {
		if s.answerable(question) && s.result(question).Ending == storage.Left {
			s.moveTo(question)
			return s.showQuestion()
		}
	}
	if s.session.Origin == storage.FromHomework {
		return a.tutor.Run(a.turn, "homework", "")
	}
	return a.givePractice()
}

// lead adds to a short reply what the student can do now.
func (c *conversation) lead(reply task.Note) {
	t, s := c.turn, c.inHand()
	next, rows := task.Say("student.next-idle", nil), Welcome(t)
	switch {
	case c.phase == retyping:
		next, rows = task.Say("student.retype", task.Args{"Words": s.quote(s.unread()[0])}), nil
	case c.phase == confirming:
		next, rows = task.Say("student.next-confirm", nil), s.confirmRows()
	case c.phase.hasDraft():
		next = task.Say("student.next-draft", task.Args{"Reason": s.refusal.Reason, "Unread": len(s.unread()) > 0})
		rows = append(s.repairRows(), topicRow(t, s.session.Topic))
	case !s.solved():
	case c.phase == playing:
		next, rows = task.Say("student.next-move", nil), nil
	case c.focus().Verb == verbExplain && c.focus().Index(2)+1 < len(s.stepsOf(c.focus())):
		next, rows = task.Say("student.next-step", nil), []dialog.Row{s.nextStepRow(c.focus())}
	case s.nextUnfinished() < 0:
		next, rows = task.Say("student.next-finished", nil), []dialog.Row{{s.onwardRow()[0], s.button("buttons.explain", verbExplain)}}
	default:
		next, rows = task.Say("student.next-answer", s.questionArgs()), s.tryingRows()
	}
	t.Say(task.Say("student.lead", task.Args{"Reply": reply, "Next": next}), rows...)
}

func (s *study) nextStepRow(focus dialog.Data) dialog.Row {
	next := s.on(s.session.Question, verbExplain, int64(focus.Index(2)+1)).With(focus.Word(3))
	return dialog.Row{s.turn.Button("buttons.next", next)}
}
