package student

import (
	"errors"
	"slices"
	"strings"

	"egebot/bot/dialog"
	"egebot/solvers/task"
)

// onOpenTask handles a command that needs a solved task, or says why there is none.
func (tu *Tutor) onOpenTask(action func(s *study, argument string) error) func(*dialog.Turn, string) error {
	return func(t *dialog.Turn, argument string) error {
		c, err := tu.locateOpen(t)
		if err != nil {
			return err
		}
		return c.withOpen(func(s *study) error { return action(s, argument) })
	}
}

// locateOpen is locate for a command that is about the open task.
func (tu *Tutor) locateOpen(t *dialog.Turn) (conversation, error) {
	c, err := tu.locate(t, dialog.Data{})
	if err != nil {
		return c, err
	}
	return c, c.loadOpen()
}

func (c *conversation) withOpen(action func(*study) error) error {
	if !c.open.solved() {
		explainNoTask(c.turn, c.open)
		return nil
	}
	c.nameOpenTask()
	c.open.save()
	return c.open.orWayOn(action(c.open))
}

// nameOpenTask says which task is meant, where a later statement was not solved.
func (c *conversation) nameOpenTask() {
	if c.hasTwoTasks() && c.phase != awaitingStatement {
		c.turn.Say(task.Say("student.about-earlier-task", task.Args{"Task": c.open.title()}))
	}
}

// title lets the student know a task again.
func (s *study) title() task.Note {
	const longest = 300
	var lines []string
	for _, note := range s.read.Restate() {
		lines = append(lines, s.turn.Plain(note))
	}
	topic, _ := s.turn.Texts.Topic(s.session.Topic)
	return task.Say("student.task-title", task.Args{"Topic": topicLabel(topic), "Rules": dialog.Clip(strings.Join(lines, "\n"), longest)})
}

// explainNoTask replies when the open task is missing or not solved.
func explainNoTask(t *dialog.Turn, open *study) {
	if open == nil {
		t.Say(task.Say("student.no-task", nil), Welcome(t)...)
		return
	}
	open.save()
	open.showUnsolved()
}

// orWayOn puts what a student can still do with their homework under a refusal.
func (s *study) orWayOn(err error) error {
	refusal, refused := errors.AsType[*task.Refusal](err)
	if !refused || !s.withheld() {
		return err
	}
	s.turn.Say(refusal.Reason, s.tryingRows()...)
	return nil
}

// onQuestion handles a button that names a session and a question. A button of
// a task that is no longer open does nothing but offer to go back to it.
func (tu *Tutor) onQuestion(action func(*study, dialog.Data) error) func(*dialog.Turn, dialog.Data) error {
	return func(t *dialog.Turn, data dialog.Data) error {
		id, question := data.ID(0), data.Index(1)
		if id != t.User.SessionID {
			_, own, err := t.DB.OwnSession(t.Ctx, t.User.ID, id)
			if !own {
				return staleOr(err)
			}
			t.Say(task.Say("student.earlier-task", nil), dialog.Row{t.Button("buttons.resume", dialog.Do(verbResume, id))})
			return nil
		}
		s, err := tu.load(t, id)
		if err != nil || !s.solved() || !s.answerable(question) {
			return staleOr(err)
		}
		s.moveTo(question)
		return s.orWayOn(action(s, data))
	}
}

// onRevision handles a button that amends a statement, unless that has changed since.
func (tu *Tutor) onRevision(action func(*study, dialog.Data) error) func(*dialog.Turn, dialog.Data) error {
	return func(t *dialog.Turn, data dialog.Data) error {
		s, err := tu.load(t, data.ID(0))
		if err != nil || s == nil || s.keyed != nil || s.revision() != data.ID(1) {
			return staleOr(err)
		}
		t.SessionID = s.session.ID
		return action(s, data)
	}
}

func staleOr(err error) error {
	if err != nil {
		return err
	}
	return task.Refuse("general.stale-button", nil)
}

// Resume makes one of the sender's sessions the open task again, and shows it.
func (tu *Tutor) Resume(t *dialog.Turn, sessionID int64) error {
	s, err := tu.load(t, sessionID)
	if err != nil || s == nil {
		return staleOr(err)
	}
	return s.resume()
}

func (s *study) resume() error {
	t, sessionID := s.turn, s.session.ID
	t.User.SessionID, t.User.DraftID, t.User.Focus = sessionID, 0, ""
	t.User.Awaiting, s.session.AtOnce = "", false
	if !s.solved() {
		t.User.DraftID = sessionID
	}
	s.save()
	if s.solved() && s.generated() {
		image, err := t.DB.SessionPicture(t.Ctx, sessionID)
		s.showExercise(image)
		return err
	}
	return s.show()
}

// labelled finds an answerable question by its label, or gives -1.
func (s *study) labelled(label string) int {
	at := slices.IndexFunc(s.questions, func(q task.Question) bool { return strings.EqualFold(q.Label, label) })
	if !s.answerable(at) {
		return -1
	}
	return at
}

// named is labelled that also takes the exam task, or the problem, that a
// question is an instance of: a statement may head its questions 1, 2 and 3.
func (s *study) named(name string) int {
	if at := s.labelled(name); at >= 0 || name == "" {
		return at
	}
	kinds := kindsNamed(name)
	for at, asked := range s.questions {
		if s.answerable(at) && slices.ContainsFunc(kinds, func(k task.Kind) bool { return k.ID == asked.Kind }) {
			return at
		}
	}
	return -1
}

// ResumeData is the button that calls Resume.
func ResumeData(sessionID int64) dialog.Data { return dialog.Do(verbResume, sessionID) }
