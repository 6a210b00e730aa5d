package student

import (
	"cmp"

	"egebot/bot/dialog"
	"egebot/bot/speech"
	"egebot/solvers/task"
	"egebot/storage"
)

// commands are the wishes that say just what a command says.
var commands = map[speech.Intent]string{
	speech.Hint: "hint", speech.Code: "code", speech.Play: "play", speech.Lesson: "lesson", speech.Progress: "progress",
	speech.Review: "review", speech.Homework: "homework", speech.Help: "help", speech.Cancel: "cancel",
}

// smallTalk has the replies that change nothing.
var smallTalk = map[speech.Intent]string{
	speech.Thanks: "student.thanks", speech.Greeting: "student.greeting", speech.Upset: "student.upset",
	speech.Identity: "student.identity", speech.Decline: "student.okay", speech.Okay: "student.okay",
	speech.Yes: "student.okay", speech.No: "student.okay",
}

// grant does what the student has asked for in their own words.
func (a *arrival) grant() error {
	t, said := a.turn, a.said
	if handled, err := a.replyToQuestion(); handled {
		return err
	}
	if key, known := smallTalk[said.Intent]; known {
		a.lead(task.Say(key, nil))
		return nil
	}
	if name, known := commands[said.Intent]; known {
		return a.tutor.Run(t, name, a.commandArgument())
	}
	switch said.Intent {
	case speech.Why:
		return a.withOpen(func(s *study) error { return s.analyse(said.Task, said.Value) })
	case speech.Define:
		a.define(said.Value)
	case speech.Confused:
		return a.simplify()
	case speech.Stuck:
		return a.helpOn()
	case speech.Debug:
		return a.offerDebugging()
	case speech.Next:
		return a.goOn()
	case speech.Practice, speech.Similar, speech.Easier, speech.Harder:
		return a.givePractice()
	case speech.Bye:
		t.Say(task.Say("student.bye", nil))
	case speech.WillSend:
		t.Say(task.Say("student.will-send", nil))
	default:
		return a.grantOnTask()
	}
	return nil
}

func (a *arrival) commandArgument() string {
	switch intent := a.said.Intent; {
	case intent == speech.Play:
		return a.said.Value
	case intent == speech.Lesson && a.said.Task == "" && a.inHand() != nil:
		return a.inHand().session.Topic
	}
	return a.said.Task
}

// replyToQuestion takes «да» and «нет» for the buttons of what the bot has just asked.
func (a *arrival) replyToQuestion() (handled bool, err error) {
	focus, isYes := a.focus(), a.said.Intent == speech.Yes
	switch {
	case a.phase == confirming && isYes:
		return true, a.draft.confirmScan()
	case a.phase == confirming && (a.said.Intent == speech.No || a.said.Intent == speech.Doubt):
		return true, a.draft.rejectScan()
	case focus.Verb == verbLastHint && isYes:
		return true, a.withOpen((*study).showLastHint)
	case focus.Verb == verbGrade && isYes && (a.hasTwoTasks() || a.open.result(focus.Index(1)).Ending == storage.Left):
		a.open.moveTo(focus.Index(1))
		return true, a.open.orWayOn(a.open.gradeHeld(focus))
	case (focus.Verb == verbExplain || focus.Verb == verbLesson) && isYes:
		return true, a.goOn()
	}
	return false, nil
}

// grantOnTask handles the wishes that need the open task, or else name a topic.
func (a *arrival) grantOnTask() error {
	said, t := a.said, a.turn
	question := -1
	if a.open.solved() {
		question = a.open.hinted(said.Task)
	}
	if topic, known := t.Texts.Topic(said.Task); known && question < 0 {
		if said.Intent == speech.Solution {
			return showLesson(t, topic.ID, 0)
		}
		t.Say(task.Say("student.topic-menu", task.Args{"Topic": topicLabel(topic)}), topicRow(t, topic.ID), practiceRow(t, topic))
		return nil
	}
	return a.withOpen(func(s *study) error {
		focus := a.focus()
		if t.User.Awaiting = ""; question >= 0 {
			s.moveTo(question)
		}
		switch said.Intent {
		case speech.Solution:
			return s.explain("", 0, false)
		case speech.WholeSolution:
			if focus.Verb == verbExplain && said.Task == "" && focus.Index(2)+1 < len(s.stepsOf(focus)) {
				return s.explain(focus.Word(3), focus.Index(2)+1, true)
			}
			return s.explain("", 0, true)
		case speech.ShowAnswer:
			if len(s.questions) > 1 {
				return s.showLastHint()
			}
			return s.showAnswers()
		case speech.WillAnswer:
			return s.askForAnswer()
		case speech.AnswerForm:
			return s.showAnswerForm()
		case speech.Doubt:
			return s.answerDoubt()
		case speech.Restate:
			return s.tutor.Resume(t, s.session.ID)
		}
		return s.showQuestion()
	})
}

// helpOn answers «не знаю» and «как это решать» with a hint, never with the solution.
func (a *arrival) helpOn() error {
	s := a.inHand()
	switch {
	case a.said.Task != "" && a.open.hinted(a.said.Task) < 0:
		return showLesson(a.turn, a.said.Task, 0)
	case a.phase == finished && a.said.Task == "":
		return a.withOpen(func(s *study) error { return s.explain("", 0, false) })
	case s == nil || s.session.Topic == "":
		a.lead(task.Say("student.will-help", nil))
		return nil
	case a.phase.hasDraft() && !s.solved() && a.said.Task == "":
		return nextGuide(a.turn, s.session.Topic)
	}
	return a.tutor.Run(a.turn, "hint", a.said.Task)
}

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

// givePractice keeps to the open task's kind unless another is named.
func (a *arrival) givePractice() error {
	t, name, level := a.turn, a.said.Task, 0
	if name == "" && a.open.solved() {
		name, level = a.open.practiceKind(), a.open.session.Level
	}
	if focus := a.focus(); a.said.Task == "" && (focus.Verb == verbLesson || focus.Verb == verbGuide) {
		name, level = focus.Word(1), 0
	}
	switch a.said.Intent {
	case speech.Easier:
		level = max(level-1, 1)
	case speech.Harder:
		level = min(cmp.Or(level, task.ExamLevel)+1, task.MaxLevel)
	default:
		level = 0
	}
	return a.tutor.practicePress(t, dialog.Do(verbPractice, int64(level)).With(name))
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
		next = task.Say("student.next-draft", task.Args{"Reason": s.refusal.Reason})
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
