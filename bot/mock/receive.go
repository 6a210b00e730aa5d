package mock

import (
	"slices"
	"strconv"

	"egebot/bot/dialog"
	"egebot/bot/speech"
	"egebot/solvers/task"
)

// helpCommands would help with the task in hand.
var helpCommands = []string{"solve", "hint", "explain", "code", "play"}

// otherWishes are not about the task in hand, and so are left to the tutor.
var otherWishes = []speech.Intent{speech.Progress, speech.Homework, speech.Help, speech.Privacy, speech.Forget}

// inHand finds the mock that the sender's words are meant for: one that is
// running, and has not been put aside or left for another task.
func inHand(t *dialog.Turn) (*sitting, error) {
	if t.User.SessionID != 0 || t.User.DraftID != 0 {
		return nil, nil
	}
	mock, running, err := t.DB.RunningMock(t.Ctx, t.User.ID)
	if !running || mock.Place == 0 {
		return nil, err
	}
	return &sitting{mock, t}, nil
}

// Command takes the commands about the open task while a mock is in hand.
func Command(t *dialog.Turn, name, argument string) (handled bool, err error) {
	if name == "cancel" {
		return putAside(t)
	}
	if name != "answer" && !slices.Contains(helpCommands, name) {
		return false, nil
	}
	s, err := inHand(t)
	switch {
	case s == nil:
		return false, err
	case s.isOverdue():
		return true, s.finish()
	case name == "answer":
		return true, s.answer(argument)
	}
	return true, s.remind("mock.no-help")
}

// putAside also leaves the mock aside when it is a later task that is being closed.
func putAside(t *dialog.Turn) (handled bool, err error) {
	mock, running, err := t.DB.RunningMock(t.Ctx, t.User.ID)
	if !running || mock.Place == 0 || t.Interrupted.Verb != "" && t.User.SessionID == 0 {
		return false, err
	}
	s := &sitting{mock, t}
	if s.isOverdue() {
		return true, s.finish()
	}
	number := s.Place
	s.Place = 0
	s.save()
	if t.User.SessionID != 0 || t.User.DraftID != 0 {
		return false, nil
	}
	t.Say(task.Say("mock.aside", task.Args{"Clock": s.clock()}), dialog.Row{t.Button("mock.button-go-on", s.on(verbTask, number))})
	return true, nil
}

// Receive takes a message with no command while a mock is in hand.
func Receive(t *dialog.Turn) (handled bool, err error) {
	s, err := inHand(t)
	if s == nil {
		return false, err
	}
	said := speech.Read(t.Message.Text)
	switch {
	case s.isOverdue():
		return true, s.finish()
	case len(t.Message.Files) > 0:
		return true, s.remind("mock.only-answers")
	case said.Intent == speech.None || said.Intent == speech.Answer || said.Guessed:
		return true, s.answer(t.Message.Text)
	case slices.Contains(otherWishes, said.Intent):
		return false, nil
	case said.Intent == speech.Cancel:
		return putAside(t)
	}
	return true, s.grant(said)
}

// grant does what is asked in the student's own words, unless that is help.
func (s *sitting) grant(said speech.Said) error {
	switch said.Intent {
	case speech.Next, speech.Skip, speech.Similar:
		return s.step(1)
	case speech.Back:
		return s.step(-1)
	case speech.Restate:
		return s.open(s.Place)
	case speech.Question, speech.Practice:
		if number, _ := strconv.Atoi(said.Task); s.task(number) != nil {
			return s.open(number)
		}
		return s.showSheet()
	case speech.Variant:
		return s.showSheet()
	case speech.HandIn:
		return s.askToHandIn()
	case speech.AnswerForm:
		return s.showAnswerForm()
	case speech.WillAnswer, speech.WillSend, speech.Thanks, speech.Greeting, speech.Bye, speech.Okay, speech.Yes, speech.No:
		return s.remind("mock.only-answers")
	}
	return s.remind("mock.no-help")
}
