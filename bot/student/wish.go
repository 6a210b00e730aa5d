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
	speech.Forget: "forget", speech.Privacy: "privacy", speech.Variant: "variant", speech.HandIn: "variant",
}

// smallTalk has the replies that change nothing.
var smallTalk = map[speech.Intent]string{
	speech.Thanks: "student.thanks", speech.Greeting: "student.greeting", speech.Upset: "student.upset",
	speech.Identity: "student.identity", speech.Exam: "student.about-exam", speech.OffTopic: "student.off-topic",
	speech.Decline: "student.okay", speech.Okay: "student.okay",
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
		return a.define(said.Value)
	case speech.Reason:
		return a.giveReason()
	case speech.Confused:
		return a.simplify()
	case speech.Stuck:
		return a.helpOn()
	case speech.Debug:
		return a.offerDebugging()
	case speech.Drop:
		if a.draft != nil && a.draft.mayDrop() {
			return a.draft.dropUnread()
		}
		a.lead(task.Say("student.nothing-to-drop", nil))
	case speech.Next:
		return a.goOn()
	case speech.Back:
		return a.goBack()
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
	if said.Intent == speech.ShowAnswer && said.Task == "" && a.phase == mending {
		a.lead(task.Say("student.will-help", nil)) // «ну реши» is about the refused statement, and not the task behind it
		return nil
	}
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
		case speech.Method:
			return s.offerMethods()
		case speech.Skip:
			return a.skip()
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
	case a.phase == warmingUp && a.said.Task == "":
		return a.simplify()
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
