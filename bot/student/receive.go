package student

import (
	"strings"
	"unicode/utf8"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// longestSmallTalk is the length past which unrecognised words are kept as a
// refused statement: they may show what to teach the reader next.
const longestSmallTalk = 120

// wish is what a command said about the statement that came with it.
type wish struct {
	// atOnce asks for the answers straight away.
	atOnce bool
	// topic is set if a solver was named.
	topic string
}

// Receive handles a message that has no command and was not awaited.
func (tu *Tutor) Receive(t *dialog.Turn) error { return tu.receive(t, t.Message.Text, wish{}) }

func (tu *Tutor) solveCommand(t *dialog.Turn, argument string) error {
	asked := wish{atOnce: true}
	if words := strings.Fields(argument); len(words) > 0 {
		if solver, err := solvers.ByID(words[0]); err == nil {
			asked.topic = solver.Topic()
			argument = strings.TrimSpace(strings.TrimPrefix(argument, words[0]))
		}
	}
	if argument != "" || len(t.Message.Files) > 0 || asked.topic != "" {
		return tu.receive(t, argument, asked)
	}
	s, err := tu.load(t, t.User.SessionID)
	if err != nil {
		return err
	}
	if s.solved() && s.nextUnfinished() >= 0 {
		s.save()
		return s.showAnswers()
	}
	var finished dialog.Row
	if s.solved() {
		finished = dialog.Row{s.button("buttons.open-answers", verbAnswers)}
	}
	t.Await(dialog.Do(verbAnswers))
	t.Say(task.Say("student.send-to-solve", nil), finished)
	return nil
}

func (tu *Tutor) receive(t *dialog.Turn, text string, asked wish) error {
	in, err := gather(t, text)
	if err != nil {
		return err
	}
	found := solvers.Recognition{Topic: asked.topic}
	if asked.topic == "" && in.Text != "" {
		found = solvers.Recognise(in.Input)
	}
	draft, err := tu.load(t, t.User.DraftID)
	if err != nil {
		return err
	}
	// A file's name may tell a topic, but its content is still only data.
	worded := found.Topic != "" && !found.ByShape && (in.bare == nil || len(t.Message.Files) == 0)
	if asked.topic != "" || worded {
		return tu.receiveStatement(t, in.Input, found.Topic, draft, asked)
	}
	if taken, err := draft.take(in, asked); taken || err != nil {
		return err
	}
	return tu.receiveOther(t, in, found, draft, asked)
}

// receiveStatement opens a task, unless the text is the rest of one in hand.
func (tu *Tutor) receiveStatement(t *dialog.Turn, in task.Input, topic string, draft *study, asked wish) error {
	s := tu.begin(t, storage.FromStudent, topic, in)
	s.session.AtOnce = asked.atOnce
	if err := s.work(); err != nil {
		return err
	}
	switch {
	case s.lacks(task.MissingFile) && draft.lacks(task.MissingBeginning) && len(draft.files) > 0:
		draft.session.Topic = topic
		return draft.extend(in, asked)
	case s.lacks(task.MissingBeginning):
		earlier := draft
		if earlier == nil || earlier.session.Topic != topic || earlier.lacks(task.MissingBeginning) {
			var err error
			if earlier, err = tu.load(t, t.User.SessionID); err != nil {
				return err
			}
		}
		if earlier != nil && earlier.session.Topic == topic && !earlier.lacks(task.MissingBeginning) {
			return earlier.extend(in, asked)
		}
	case s.refusal != nil && draft.completedBy(in):
		return draft.extend(in, asked)
	}
	return s.present()
}

// take gives a draft the part or the data that it was waiting for.
func (s *study) take(in incoming, asked wish) (bool, error) {
	if s == nil || s.session.Topic == "" {
		return false, nil
	}
	files := in.Files
	if in.bare != nil {
		files = []task.File{*in.bare}
	}
	// A draft that has a file was perhaps refused for it: this one replaces it.
	wantsData := s.lacks(task.MissingFile) || s.refusal != nil && len(s.files) > 0 && len(s.turn.Message.Files) > 0
	switch {
	case wantsData && len(files) > 0 && in.Joined:
		return true, task.Refuse("student.data-as-file", nil)
	case wantsData && len(files) > 0:
		return true, s.extend(task.Input{Files: files}, asked)
	case s.completedBy(in.Input):
		return true, s.extend(in.Input, asked)
	}
	return false, nil
}

// receiveOther handles what is not plainly a statement: an answer, bare data,
// an unclear statement or small talk.
func (tu *Tutor) receiveOther(t *dialog.Turn, in incoming, found solvers.Recognition, draft *study, asked wish) error {
	open, err := tu.load(t, t.User.SessionID)
	if err != nil {
		return err
	}
	attached := len(t.Message.Files) > 0
	if open.solved() && !asked.atOnce && in.Text != "" {
		verdict := open.solution.Check(open.session.Question, in.Text)
		if open.isAttempt(in, found, verdict) {
			open.save()
			return open.judge(in.Text, verdict)
		}
	}
	// A lone number is far likelier a stray answer than the input of a problem.
	stray := !asked.atOnce && !attached && in.bare != nil && len(strings.Fields(in.Text)) <= 2
	switch {
	case stray && open != nil && !open.solved():
		open.save()
		open.showUnsolved()
		return nil
	case stray && open == nil:
		t.Say(task.Say("student.no-task", nil), Welcome(t)...)
		return nil
	case stray:
	case len(found.Candidates) == 0 && attached && in.bare != nil:
		in.Input = task.Input{Files: []task.File{*in.bare}}
		fallthrough
	case len(found.Candidates) > 0 || attached || utf8.RuneCountInString(in.Text) > longestSmallTalk:
		s := tu.begin(t, storage.FromStudent, found.Topic, in.Input)
		s.session.AtOnce = asked.atOnce
		if err := s.work(); err != nil {
			return err
		}
		return s.present()
	}
	answerSmallTalk(t, open, draft)
	return nil
}

// answerSmallTalk leads back to the work in hand. Loose words never replace
// unread ones unasked: "спасибо" in their place would drop a rule with no warning.
func answerSmallTalk(t *dialog.Turn, open, draft *study) {
	switch {
	case draft != nil && len(draft.unread()) > 0 && (open == nil || !open.session.ActiveAt.After(draft.session.ActiveAt)):
		t.Say(task.Say("student.small-talk-in-repair", task.Args{"Words": draft.quote(draft.unread()[0])}), draft.repairRows()...)
	case open.solved():
		open.save()
		t.Say(task.Say("student.small-talk-in-task", open.questionArgs()), open.studyRows()...)
	default:
		t.Say(task.Say("student.small-talk", nil), Welcome(t)...)
	}
}

// isAttempt tells an answer to the open question from new data that happens to
// be readable as one. An attempt is about the size of the right answer.
func (s *study) isAttempt(in incoming, found solvers.Recognition, verdict task.Verdict) bool {
	given, wanted := len(strings.Fields(in.Text)), len(strings.Fields(s.answers[s.session.Question].Value))
	attached := len(s.turn.Message.Files) > 0
	switch {
	case verdict.Grade != task.Wrong:
		return verdict.Grade == task.Right
	case in.bare == nil:
		return !attached && len(found.Candidates) == 0
	case len(found.Candidates) > 0 && strings.Contains(strings.TrimSpace(in.Text), "\n"):
		return given == wanted
	}
	return !attached || given <= 2*wanted+10
}
