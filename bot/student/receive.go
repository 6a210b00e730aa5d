package student

import (
	"strings"
	"time"
	"unicode/utf8"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	// longestSmallTalk is the length past which unrecognised words are kept as a
	// refused statement: they may show what to teach the reader next.
	longestSmallTalk = 120
	// fileWait is how long a data file waits for its statement. One that comes
	// later is more likely about another file.
	fileWait = time.Hour
)

// wish is what a command said about the statement that came with it.
type wish struct {
	// atOnce asks for the answers straight away.
	atOnce bool
	// topic is set if a solver was named.
	topic string
}

// arrival is a message whose place in the conversation is yet to be found.
type arrival struct {
	incoming
	tutor *Tutor
	turn  *dialog.Turn
	asked wish
	found solvers.Recognition
	// Either may be nil. Solving the open task again takes time, so it is loaded
	// only where the message may be about it.
	draft, open *study
}

// Receive handles a message that has no command and was not awaited.
func (tu *Tutor) Receive(t *dialog.Turn) error { return tu.receive(t, t.Message.Text, wish{}) }

func (tu *Tutor) receive(t *dialog.Turn, text string, asked wish) (err error) {
	a := arrival{tutor: tu, turn: t, asked: asked, found: solvers.Recognition{Topic: asked.topic}}
	if a.incoming, err = gather(t, text); err != nil {
		return err
	}
	if asked.topic == "" && a.Text != "" {
		a.found = solvers.Recognise(a.Input)
	}
	if a.draft, err = tu.loadDraft(t); err != nil {
		return err
	}
	// A file's name may tell a topic, but its content is still only data.
	if worded := a.found.Topic != "" && !a.found.ByShape && !a.isDataFile(); worded || asked.topic != "" {
		return a.asStatement()
	}
	if a.open, err = tu.load(t, t.User.SessionID); err != nil {
		return err
	}
	for _, place := range []func() (bool, error){a.asRestOfDraft, a.asAnswer, a.asLoosePart, a.asUnclearTask} {
		if placed, err := place(); placed || err != nil {
			return err
		}
	}
	a.answerSmallTalk()
	return nil
}

// loadDraft returns nil for a draft that the student has moved on from, which
// would otherwise swallow a message meant for something else.
func (tu *Tutor) loadDraft(t *dialog.Turn) (*study, error) {
	draft, err := tu.load(t, t.User.DraftID)
	if draft == nil || err != nil {
		return nil, err
	}
	open, _, err := t.DB.OwnSession(t.Ctx, t.User.ID, t.User.SessionID)
	since := draft.session.ActiveAt
	if open.ActiveAt.After(since) || draft.isLoneFile() && t.Now.Sub(since) > fileWait {
		return nil, err
	}
	return draft, err
}

// isLoneFile reports whether a draft is data that came ahead of its statement.
func (s *study) isLoneFile() bool { return s.lacks(task.MissingBeginning) && len(s.files) > 0 }

func (a *arrival) isDataFile() bool { return a.attached && a.bare != nil }

// isShortReply is a number or two: far likelier an answer than anyone's data.
func (a *arrival) isShortReply() bool {
	return !a.attached && a.bare != nil && len(strings.Fields(a.Text)) <= 2
}

// begin works a new session for the message.
func (a *arrival) begin(in task.Input) (*study, error) {
	s := a.tutor.begin(a.turn, storage.FromStudent, a.found.Topic, in)
	s.session.AtOnce = a.asked.atOnce
	return s, s.work()
}

// asStatement opens a task, unless the text is the rest of one in hand.
func (a *arrival) asStatement() error {
	s, err := a.begin(a.Input)
	switch {
	case err != nil:
		return err
	case s.lacks(task.MissingFile) && a.draft.isLoneFile():
		a.draft.session.Topic = a.found.Topic
		return a.draft.extend(a.Input, a.asked)
	case s.lacks(task.MissingBeginning):
		return a.asFurtherQuestion(s)
	case s.refusal != nil && (a.draft.completedBy(a.Input) || a.isMiddlePart(s)):
		return a.draft.extend(a.Input, a.asked)
	}
	return s.present()
}

// asFurtherQuestion adds a question that has no rules to a task that has them.
func (a *arrival) asFurtherQuestion(alone *study) (err error) {
	if a.open, err = a.tutor.load(a.turn, a.turn.User.SessionID); err != nil {
		return err
	}
	for _, s := range []*study{a.draft, a.open} {
		if s != nil && s.session.Topic == a.found.Topic && !s.lacks(task.MissingBeginning) {
			return s.extend(a.Input, a.asked)
		}
	}
	return alone.present()
}

// asRestOfDraft gives a draft the part or the data that it was waiting for.
func (a *arrival) asRestOfDraft() (bool, error) {
	files := a.Files
	if a.bare != nil {
		files = []task.File{*a.bare}
	}
	switch {
	case a.draft == nil || a.draft.session.Topic == "":
	case len(files) > 0 && a.isDraftsData() && a.Joined:
		return true, task.Refuse("student.data-as-file", nil)
	case len(files) > 0 && a.isDraftsData():
		return true, a.draft.extend(task.Input{Files: files}, a.asked)
	case a.draft.completedBy(a.Input):
		return true, a.draft.extend(a.Input, a.asked)
	}
	return false, nil
}

func (a *arrival) isDraftsData() bool {
	if roleOf(a.Name) == output {
		return false
	}
	if !a.draft.lacks(task.MissingFile) {
		// A draft that has a file was perhaps refused for it: this one replaces it.
		return a.attached && a.draft.refusal != nil && len(a.draft.files) > 0
	}
	// A contest's input may be one number, but an exam's file never is.
	topic, _ := a.turn.Texts.Topic(a.draft.session.Topic)
	return topic.Exam == 0 || !a.isShortReply()
}

// asAnswer judges the message, unless it is new data that can be read as an answer.
func (a *arrival) asAnswer() (bool, error) {
	s := a.open
	if !s.solved() || a.asked.atOnce || a.Text == "" {
		return false, nil
	}
	question := s.addressee(a.Text)
	verdict := s.solution.Check(question, a.Text)
	if !a.isAttempt(verdict, s.answers[question].Value) {
		return false, nil
	}
	s.moveTo(question)
	return true, s.judge(a.Text, verdict)
}

// isAttempt goes by a file's name, and then by size: an attempt is about as long as the right answer.
func (a *arrival) isAttempt(verdict task.Verdict, right string) bool {
	given, wanted := len(strings.Fields(a.Text)), len(strings.Fields(right))
	switch role := roleOf(a.Name); {
	case a.isDataFile() && role != "":
		return role == output
	case verdict.Grade == task.Right:
		return true
	case verdict.Grade == task.Unreadable:
		// Too many numbers are still an attempt, and the verdict says how many are wanted.
		return a.isShortReply() || !a.attached && a.bare != nil && len(a.found.Candidates) == 0 && given <= 2*wanted+2
	case a.bare == nil:
		return !a.attached && len(a.found.Candidates) == 0
	case len(a.found.Candidates) > 0 && strings.Contains(strings.TrimSpace(a.Text), "\n"):
		return given == wanted
	}
	return !a.attached || given <= 2*wanted+10
}

// asUnclearTask keeps what may be a task, or its data, and says what it lacks.
func (a *arrival) asUnclearTask() (bool, error) {
	in, guessed := a.Input, len(a.found.Candidates) > 0
	switch {
	case a.isShortReply() && !a.asked.atOnce:
		return false, nil
	case a.Joined && a.bare != nil && a.found.Topic == "":
		return true, task.Refuse("student.data-as-file", nil)
	case a.isDataFile() && !guessed:
		in = task.Input{Files: []task.File{*a.bare}}
	case !guessed && !a.attached && utf8.RuneCountInString(a.Text) <= longestSmallTalk:
		return false, nil
	}
	s, err := a.begin(in)
	if err != nil {
		return true, err
	}
	return true, s.present()
}

// answerSmallTalk leads back to the work in hand. Loose words never replace
// unread ones unasked: "спасибо" in their place would drop a rule with no warning.
func (a *arrival) answerSmallTalk() {
	t, open, draft := a.turn, a.open, a.draft
	if open != nil {
		t.SessionID = open.session.ID
	}
	switch {
	case a.isShortReply() && !a.asked.atOnce && !open.solved():
		explainNoTask(t, open)
	case draft != nil && len(draft.unread()) > 0:
		t.Say(task.Say("student.small-talk-in-repair", task.Args{"Words": draft.quote(draft.unread()[0])}), draft.repairRows()...)
	case draft != nil && draft.refusal == nil && draft.session.Unconfirmed:
		draft.askToConfirm()
	case draft.lacks(task.MissingEnd):
		t.Say(task.Say("student.small-talk-in-draft", task.Args{"Reason": draft.refusal.Reason}), draft.repairRows()...)
	case open.solved():
		args := open.questionArgs()
		args["MayBeRule"] = isClause(a.Text) && !open.generated()
		t.Say(task.Say("student.small-talk-in-task", args), open.studyRows()...)
	default:
		t.Say(task.Say("student.small-talk", nil), Welcome(t)...)
	}
}
