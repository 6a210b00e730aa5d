package student

import (
	"strings"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/keyed"
	"egebot/solvers/task"
	"egebot/storage"
)

// maxLoggedStatement keeps a huge olympiad input from being stored twice.
const maxLoggedStatement = 20_000

// begin makes a session for an input. Nothing is stored until it is settled.
func (tu *Tutor) begin(t *dialog.Turn, origin storage.Origin, topic string, in task.Input) *study {
	return &study{tutor: tu, turn: t, files: in.Files, unstored: true, session: storage.Session{
		ID: storage.NewID(), UserID: t.User.ID, OpenedAt: t.Now, Origin: origin, Topic: topic,
		Statement: in.Text, FileName: in.Name, Scanned: in.Scanned, Unconfirmed: in.Scanned, Joined: in.Joined,
	}}
}

// Open makes a generated or assigned task the sender's open one, shows it, and
// returns its session's id.
func (tu *Tutor) Open(t *dialog.Turn, origin storage.Origin, made solvers.Generated) (int64, error) {
	return tu.OpenAt(t, origin, made, 0)
}

// OpenAt is Open that starts from a given question.
func (tu *Tutor) OpenAt(t *dialog.Turn, origin storage.Origin, made solvers.Generated, question int) (int64, error) {
	s := tu.begin(t, origin, made.Topic, made.Input)
	s.session.OrderedKind, s.session.Level, s.session.Question = made.Order.Kind, made.Order.Level, question
	s.keyed, _ = made.Task.(*keyed.Task)
	if err := s.settle(); err != nil {
		return 0, err
	}
	if !s.solved() {
		return s.session.ID, s.show()
	}
	image, err := pictureOf(t, made)
	if err != nil {
		return 0, err
	}
	if image != nil {
		t.Write(storage.SetSessionPicture(s.session.ID, image))
	}
	s.showExercise(image)
	return s.session.ID, nil
}

// settle works and stores a new session.
func (s *study) settle() error {
	if err := s.work(); err != nil {
		return err
	}
	return s.store(s.input())
}

// present stores and shows a new session that has been worked.
func (s *study) present() error {
	if err := s.store(s.input()); err != nil {
		return err
	}
	return s.show()
}

// store writes the session as it now reads, and logs what was added to it.
func (s *study) store(added task.Input) error {
	if err := s.mayHelp(); err != nil {
		return err
	}
	t := s.turn
	s.session.Refusal = ""
	refused := s.refusal != nil && !s.awaitsOtherHalf()
	if refused {
		s.session.Refusal = s.refusal.Reason.Key
	}
	s.save()
	if added.Text != "" {
		t.Log(storage.EventStatement, storage.NoQuestion, dialog.Clip(added.Text, maxLoggedStatement), added.Name)
	}
	if len(added.Files) > 0 {
		var files []storage.File
		for _, file := range added.Files {
			files = append(files, storage.File(file))
			t.Log(storage.EventFile, storage.NoQuestion, file.Name, "")
		}
		t.Write(storage.SetSessionFiles(s.session, files)...)
	}
	if refused {
		t.Log(storage.EventRefused, storage.NoQuestion, t.Plain(s.refusal.Reason), s.refusal.Reason.Key)
	}
	for question, answer := range s.answers {
		if answer.Refusal != nil {
			t.Log(storage.EventRefused, question, t.Plain(answer.Refusal.Reason), answer.Refusal.Reason.Key)
		} else if s.findResult(question) < 0 {
			s.record(question, func(*storage.Result) {})
		}
	}
	return s.takePlace()
}

// awaitsOtherHalf is true of a data file with no statement yet, and of a
// statement with no file yet. Nothing has been refused there.
func (s *study) awaitsOtherHalf() bool {
	return s.isLoneFile() ||
		s.lacks(task.MissingFile) && len(s.files) == 0 && isProse(s.session.Statement)
}

// takePlace makes the session the open task. Bad input does not push a solved
// task out, though: it waits as a draft until it is mended.
func (s *study) takePlace() error {
	user := &s.turn.User
	user.Awaiting, user.Focus, user.DraftID = "", "", 0
	if !s.solved() {
		user.DraftID = s.session.ID
	}
	if s.isBadInput() && user.SessionID != s.session.ID {
		results, err := s.turn.DB.SessionResults(s.turn.Ctx, user.SessionID)
		if err != nil || len(results) > 0 {
			return err
		}
	}
	user.SessionID = s.session.ID
	return nil
}

// isBadInput is false for a sound statement that only awaits its file.
func (s *study) isBadInput() bool { return s.refusal != nil && !s.lacks(task.MissingFile) }

// show replies with the task as it stands.
func (s *study) show() error {
	switch {
	case s.refusal != nil:
		s.showRefusal()
	case s.session.Unconfirmed:
		if err := s.illustrate(); err != nil {
			return err
		}
		s.askToConfirm()
	case s.session.AtOnce:
		return s.showAnswers()
	default:
		if err := s.illustrate(); err != nil {
			return err
		}
		args := s.questionArgs()
		args["Rules"], args["Questions"], args["Dropped"] = s.read.Restate(), s.questionLines(), s.warning()
		s.turn.Say(task.Say("student.opened", args), append(s.studyRows(), s.repairRows()...)...)
	}
	return nil
}

func (s *study) generated() bool {
	return s.session.Origin != storage.FromStudent
}

// showExercise gives the statement itself: the student has not seen it yet.
// image is the statement's own picture, or nil.
func (s *study) showExercise(image []byte) {
	t := s.turn
	if image != nil {
		t.SendFile(pictureFile(image), task.Say("student.statement-picture", nil))
	}
	sendFiles(t, s.files, task.Say("student.data-file", nil))
	args := s.questionArgs()
	args["Statement"] = Handout{Session: s.session, Image: image}.Statement()
	args["Origin"], args["Level"] = string(s.session.Origin), s.session.Level
	// A bare test input says nothing of its problem, so that is restated below it.
	args["Bare"], args["Rules"] = !isProse(s.session.Statement) && s.keyed == nil, s.read.Restate()
	rows := s.studyRows()
	if topic, known := t.Texts.Topic(s.session.Topic); known && topic.Exam == 0 {
		// A contest's test means nothing without the problem, with which its lesson starts.
		rows = append(rows, dialog.Row{t.Button("buttons.problem", dialog.Do(verbLesson, 0).With(topic.ID))})
	}
	if s.session.Origin == storage.FromPractice {
		rows = append(rows, s.levelRow())
	}
	t.Say(task.Say("student.exercise", args), rows...)
}

// illustrate sends the picture that goes with the restatement, if the task has one.
func (s *study) illustrate() error {
	illustrated, ok := s.read.(task.Illustrated)
	if !ok {
		return nil
	}
	image, err := draw(s.turn, illustrated.Figure())
	if image != nil {
		s.turn.SendFile(pictureFile(image), task.Say("student.understood-picture", nil))
	}
	return err
}

func (s *study) showQuestion() error {
	s.focusOn(verbQuestion)
	s.turn.Say(task.Say("student.question", s.questionArgs()), s.studyRows()...)
	return nil
}

// questionArgs describes the current question.
func (s *study) questionArgs() task.Args {
	asked := s.questions[s.session.Question]
	return task.Args{"Label": asked.Label, "Asks": asked.Asks, "Several": len(s.questions) > 1}
}

// questionLines restates each question, or says why it has no answer.
func (s *study) questionLines() []task.Note {
	lines := make([]task.Note, len(s.questions))
	for i, asked := range s.questions {
		if refusal := s.questionRefusal(i); refusal != nil {
			lines[i] = task.Say("student.refused-line", task.Args{"Label": asked.Label, "Reason": refusal.Reason})
		} else {
			lines[i] = task.Say("student.question-line", task.Args{"Label": asked.Label, "Asks": asked.Asks})
		}
	}
	return lines
}

func (s *study) questionRefusal(question int) *task.Refusal {
	if s.solved() {
		return s.answers[question].Refusal
	}
	return s.questions[question].Refusal
}

// warning is said once, when words have just been left out.
func (s *study) warning() []task.Note {
	if !s.justDropped {
		return nil
	}
	return s.dropped()
}

func (s *study) isAbridged() bool { return s.session.Dropped != "" }

// dropped names the words that were left out, if any were.
func (s *study) dropped() []task.Note {
	if s.session.Dropped == "" {
		return nil
	}
	return []task.Note{task.Say("student.dropped", task.Args{"Words": strings.Split(s.session.Dropped, "\n")})}
}
