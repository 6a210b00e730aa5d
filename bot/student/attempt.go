package student

import (
	"hash/crc32"
	"slices"
	"strings"
	"unicode"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/mastery"
	"egebot/bot/speech"
	"egebot/solvers/attachment"
	"egebot/solvers/task"
	"egebot/storage"
)

// answerCommand judges what follows /answer, or the file that it is the caption of.
func (tu *Tutor) answerCommand(t *dialog.Turn, given string) error {
	if handled, err := tu.receiveSheet(t, given); handled || err != nil {
		return err
	}
	c, err := tu.locateOpen(t)
	if err != nil {
		return err
	}
	if len(t.Message.Files) > 0 {
		file := task.File{Name: t.Message.Files[0].Name, Data: t.Message.Files[0].Data}
		if isProgramFile(file.Name) {
			return c.offerDebugging()
		}
		if given, err = attachment.Plain(file); err != nil {
			return err
		}
	}
	s := c.open
	switch {
	case given == "" || !s.solved():
		return c.withOpen((*study).askForAnswer)
	case isProgram(given):
		return c.offerDebugging()
	}
	question := s.addressee(given)
	verdict := s.solution.Check(question, given)
	if said := speech.Read(given); verdict.Grade == task.Unreadable && said.Intent == speech.Answer && said.Task == "" && !said.Guessed {
		given, verdict = said.Value, s.solution.Check(question, said.Value)
	}
	// An answer that is wrong here may be right for the statement that came later.
	if c.hasTwoTasks() && c.phase != awaitingStatement && (verdict.Grade != task.Right || s.withheld()) {
		return c.holdAnswer(given, question)
	}
	s.moveTo(question)
	if err := s.judge(given, verdict); err != nil {
		return s.orWayOn(err)
	}
	c.nameOpenTask()
	return nil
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

// holdAnswer asks what a message answers, and grades nothing until a button tells.
func (c *conversation) holdAnswer(given string, question int) error {
	t, s := c.turn, c.open
	t.SessionID = s.session.ID
	t.Log(storage.EventHeld, question, given, "")
	grade := func(question int) dialog.Data { return s.on(question, verbGrade, checksum(given)) }
	t.User.Focus = grade(question).String()
	args := task.Args{"Task": s.title(), "Label": s.questions[question].Label, "Several": len(s.questions) > 1}
	args["Value"] = dialog.Clip(given, 40)
	switch next := s.nextUnfinished(); {
	case c.hasTwoTasks():
		args["File"] = c.phase == awaitingStatement
		t.Say(task.Say("student.which-task", args),
			dialog.Row{t.Button("buttons.to-earlier", grade(question)), t.Button("buttons.to-later", c.draft.amendment(verbDraft))})
	case next < 0:
		t.Say(task.Say("student.task-over", nil), dialog.Row{s.onwardRow()[0], t.Button("buttons.grade-anyway", grade(question))})
	case s.result(question).Ending != storage.Left:
		var buttons []chat.Button
		for each, asked := range s.questions {
			if each == question || s.answerable(each) && s.result(each).Ending == storage.Left {
				buttons = append(buttons, t.NoteButton(task.Say("buttons.to-question", task.Args{"Label": asked.Label}), grade(each)))
			}
		}
		t.Say(task.Say("student.which-question", args), dialog.Grid(buttons, 3)...)
	default:
		t.Say(task.Say("student.is-it-an-answer", args),
			append([]dialog.Row{{t.Button("buttons.grade", grade(question)), s.hintButton()}}, s.questionRows()...)...)
	}
	return nil
}

func checksum(text string) int64 { return int64(crc32.ChecksumIEEE([]byte(text))) }

// gradeHeld grades the answer that was held, once.
func (s *study) gradeHeld(data dialog.Data) error {
	t := s.turn
	held, err := t.DB.LastEvent(t.Ctx, t.User.ID, storage.EventHeld, storage.EventHeld)
	if err != nil || held.Text == "" || checksum(held.Text) != data.ID(2) {
		return staleOr(err)
	}
	t.Log(storage.EventHeld, s.session.Question, "", "")
	return s.judge(held.Text, s.solution.Check(s.session.Question, held.Text))
}

// judge gives a verdict. One on a question that has ended goes into no record.
// With words left out of the statement the bot's answer may not be the task's,
// so the student is only told whether the two agree.
func (s *study) judge(given string, verdict task.Verdict) error {
	if err := s.mayHelp(); err != nil {
		return err
	}
	t, question := s.turn, s.session.Question
	args := s.questionArgs()
	isOver := s.result(question).Ending != storage.Left
	args["Why"], args["Abridged"] = verdict.Why, s.isAbridged()
	given = dialog.Clip(given, maxLoggedAnswer)
	s.focusOn(verbQuestion)
	switch {
	case verdict.Grade == task.Unreadable:
		t.Say(task.Say("student.unreadable", args), s.tryingRows()...)
	case verdict.Grade == task.Wrong && s.isAbridged():
		t.Say(task.Say("student.differs", args), s.tryingRows()...)
	case verdict.Grade == task.Wrong:
		if !isOver {
			s.countWrong(given, verdict.Mistake)
			s.countPartial(verdict)
			s.focusOn(verbAttempt)
		}
		s.refute(verdict, args)
	default:
		if !isOver {
			t.Log(storage.EventRight, question, given, "")
		}
		s.record(question, func(r *storage.Result) { r.Ending = mastery.Ending(r.Helped || s.hadLaterHelp(question), r.Wrong) })
		return s.congratulate(args, isOver)
	}
	return nil
}

func (s *study) countWrong(given, mistake string) {
	s.turn.Log(storage.EventWrong, s.session.Question, given, mistake)
	s.record(s.session.Question, func(r *storage.Result) { r.Wrong++ })
}

func (s *study) refute(verdict task.Verdict, args task.Args) {
	t, debug := s.turn, s.debugRow()
	args["Partial"], args["CanDebug"] = verdict.Partial, len(debug) > 0 && len(verdict.Why) == 0
	rows := append([]dialog.Row{debug}, s.tryingRows()...)
	if verdict.Sample == nil {
		t.Say(task.Say("student.wrong", args), rows...)
		return
	}
	t.Say(task.Say("student.wrong", args))
	sendFiles(t, verdict.Sample.Files, task.Say("student.sample-file", nil))
	t.Say(task.Say("student.sample", task.Args{"Text": verdict.Sample.Note}), s.afterDebugging(verbSample)...)
}

// hadLaterHelp reports whether a later question has been hinted at or shown. Its
// working passes through the answers before it, so those are no longer found alone.
func (s *study) hadLaterHelp(question int) bool {
	return slices.ContainsFunc(s.results, func(r storage.Result) bool {
		return r.Question > question && (r.Helped || r.Ending == storage.Shown)
	})
}

// congratulate moves on to the next question, if one is left.
func (s *study) congratulate(args task.Args, wasOver bool) (err error) {
	t := s.turn
	if args["News"] = []task.Note(nil); !wasOver {
		if args["News"], err = s.achievements(); err != nil {
			return err
		}
	}
	solution := t.NoteButton(task.Say("buttons.explain-question", args), s.on(s.session.Question, verbExplain))
	next := s.nextUnfinished()
	if args["Finished"], args["Next"] = next < 0, (task.Note{}); next < 0 {
		t.Say(task.Say("student.right", args),
			dialog.Row{s.onwardRow()[0], solution}, dialog.Row{t.Button("buttons.progress", dialog.Do(VerbProgress))})
		return nil
	}
	s.moveTo(next)
	args["Next"] = task.Say("student.question", s.questionArgs())
	rows := s.tryingRows()[:1]
	if !s.withheld() {
		rows = append(rows, dialog.Row{solution})
	}
	t.Say(task.Say("student.right", args), rows...)
	return nil
}
