package student

import (
	"errors"
	"slices"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/blueprint"
	"egebot/solvers/keyed"
	"egebot/solvers/task"
	"egebot/storage"
)

// study is a session with its task read again from the statement.
type study struct {
	tutor   *Tutor
	turn    *dialog.Turn
	session storage.Session
	files   []task.File
	results []storage.Result

	// Either refusal is set, or read and questions are. So are solution and
	// answers then, unless the student has yet to confirm a scanned statement.
	refusal   *task.Refusal
	read      task.Task
	questions []task.Question
	solution  task.Solution
	answers   []task.Answer
	// refusedRules is the fingerprint of a task that was read, but not solved.
	refusedRules string
	// cleared is set once the guard has let this reading through.
	cleared bool
	// justDropped is set if words were left out of the statement in this turn.
	justDropped bool
	// openHasFiles is set on loose data that may be meant for the open task.
	openHasFiles bool
	// unstored is set if the session began in this turn.
	unstored bool
	// keyed is set for homework that is marked by its teacher's answer.
	keyed *keyed.Task
}

// load returns nil for a session that is not there, or not the sender's.
func (tu *Tutor) load(t *dialog.Turn, id int64) (*study, error) {
	s, err := tu.fetch(t, id)
	if s == nil || err != nil {
		return nil, err
	}
	return s, s.load()
}

// fetch is the cheap half of load: the session and its results, with no task.
func (tu *Tutor) fetch(t *dialog.Turn, id int64) (*study, error) {
	if id == 0 {
		return nil, nil
	}
	session, found, err := t.DB.OwnSession(t.Ctx, t.User.ID, id)
	if !found || session.Origin == storage.FromPaper {
		return nil, err
	}
	s := &study{tutor: tu, turn: t, session: session}
	if open, err := s.applySetting(); !open {
		return nil, err
	}
	s.results, err = t.DB.SessionResults(t.Ctx, id)
	return s, err
}

func (s *study) isWorked() bool { return s.refusal != nil || s.read != nil }

// load works a fetched session, unless that has been done.
func (s *study) load() error {
	if s.isWorked() {
		return nil
	}
	var err error
	if s.files, err = s.turn.SessionFiles(s.session.ID); err != nil {
		return err
	}
	return s.work()
}

func (s *study) input() task.Input {
	return task.Input{
		Text: s.session.Statement, Name: s.session.FileName, Files: s.files,
		Scanned: s.session.Scanned, Joined: s.session.Joined,
	}
}

// work reads and solves the statement. A refusal is an outcome, not an error.
func (s *study) work() error {
	s.refusal, s.read, s.questions, s.solution, s.answers = nil, nil, nil, nil, nil
	s.cleared, s.refusedRules = false, ""
	err := s.readAndSolve()
	refusal, refused := errors.AsType[*task.Refusal](err)
	if !refused {
		return err
	}
	copied := *refusal
	if s.refusal = &copied; s.read != nil && len(copied.Understood) == 0 {
		copied.Understood = slices.Clone(s.read.Restate())
		for _, asked := range s.read.Questions() {
			if asked.Refusal == nil {
				copied.Understood = append(copied.Understood, asked.Asks)
			}
		}
	}
	if s.read != nil {
		s.refusedRules = s.read.Fingerprint()
	}
	s.read, s.questions, s.solution, s.answers = nil, nil, nil, nil
	return nil
}

func (s *study) readAndSolve() (err error) {
	switch {
	case s.keyed != nil:
		s.read, s.solution, s.questions, s.answers = s.keyed, s.keyed, s.keyed.Questions(), s.keyed.Answers()
		return nil
	case s.session.Topic == "" && s.session.Statement == "":
		return &task.Refusal{Reason: task.Say("student.needs-statement", nil), Missing: task.MissingBeginning}
	case s.session.Topic == "":
		return solvers.Recognise(s.input()).Refusal()
	}
	if s.session.Unconfirmed {
		s.read, err = solvers.Read(s.session.Topic, s.input())
	} else {
		s.read, s.solution, err = s.turn.Recent.Work(s.turn.Ctx, solvers.Job{
			User: s.session.UserID, Session: s.session.ID, Topic: s.session.Topic, Input: s.input(),
			SolvedBefore: len(s.results) > 0,
		})
	}
	if err != nil {
		return err
	}
	s.questions = s.read.Questions()
	if s.session.Unconfirmed {
		return nil
	}
	s.answers = s.solution.Answers()
	if !s.answerable(s.session.Question) {
		first := slices.IndexFunc(s.answers, func(a task.Answer) bool { return a.Refusal == nil })
		if first < 0 {
			return s.answers[0].Refusal
		}
		s.session.Question = first
	}
	return nil
}

func (s *study) solved() bool { return s != nil && s.solution != nil }

func (s *study) answerable(question int) bool {
	return question >= 0 && question < len(s.answers) && s.answers[question].Refusal == nil
}

// lacks reports whether the statement was refused for want of a part.
func (s *study) lacks(part task.Missing) bool {
	return s != nil && s.refusal != nil && s.refusal.Missing == part
}

// save writes the session, and logs the turn under it.
func (s *study) save() {
	s.session.ActiveAt = s.turn.Now
	s.turn.SessionID = s.session.ID
	s.turn.Write(storage.SaveSession(s.session))
}

// moveTo makes a question the current one.
func (s *study) moveTo(question int) {
	s.session.Question = question
	s.save()
}

// focusOn remembers what is being shown of the current question.
func (s *study) focusOn(verb string, numbers ...int64) {
	s.turn.User.Focus = s.on(s.session.Question, verb, numbers...).String()
}

func (s *study) findResult(question int) int {
	return slices.IndexFunc(s.results, func(r storage.Result) bool { return r.Question == question })
}

func (s *study) result(question int) storage.Result {
	if at := s.findResult(question); at >= 0 {
		return s.results[at]
	}
	asked := s.questions[question]
	return storage.Result{SessionID: s.session.ID, Question: question, Label: asked.Label, Kind: asked.Kind, Ending: storage.Left}
}

// record changes a question's result. Once it has ended, only the place on the
// ladder moves: what a student does after the answer is known counts for nothing.
func (s *study) record(question int, change func(*storage.Result)) {
	before := s.result(question)
	after := before
	change(&after)
	after.ChangedAt, after.Answer = s.turn.Now, KeptAnswer(s.answers[question].Value)
	if after.Ending != storage.Left && after.Ending != storage.Shown {
		after.Points = blueprint.Worth(after.Kind)
	}
	if before.Ending != storage.Left {
		before.Hints = after.Hints
		after = before
	}
	if at := s.findResult(question); at >= 0 {
		s.results[at] = after
	} else {
		s.results = append(s.results, after)
	}
	s.turn.Write(storage.SaveResult(after))
}

// nextUnfinished looks from the current question onwards, and round; -1 if none is left.
func (s *study) nextUnfinished() int {
	for step := range s.answers {
		question := (s.session.Question + step) % len(s.answers)
		if s.answerable(question) && s.result(question).Ending == storage.Left {
			return question
		}
	}
	return -1
}

// mayReveal returns a refusal if the task is homework that is still being done.
func (s *study) mayReveal() error {
	if s.tutor.Guard == nil || s.cleared {
		return nil
	}
	err := s.tutor.Guard(s.turn, s.session, s.read.Fingerprint())
	if err == nil {
		err = s.withholdNearCopy()
	}
	s.cleared = err == nil
	// Asking about a finished question must not turn the next answer to it.
	if next := s.nextUnfinished(); !s.cleared && s.session.Origin == storage.FromHomework && next >= 0 {
		s.moveTo(next)
	}
	return err
}

// withheld reports whether buttons that give the answer away would be refused.
// Homework that is only now being made is not yet known to the guard.
func (s *study) withheld() bool {
	return s.session.Origin == storage.FromHomework && s.nextUnfinished() >= 0 &&
		(s.unstored || s.tutor.isHomework(s.turn, s.read.Fingerprint()))
}

// isHomework reports whether a task is withheld from the sender. It asks as a
// session of homework would, to which the guard only says yes or no.
func (tu *Tutor) isHomework(t *dialog.Turn, fingerprint string) bool {
	return tu.Guard != nil && tu.Guard(t, storage.Session{Origin: storage.FromHomework}, fingerprint) != nil
}

// mayHelp keeps hints and verdicts from a copy of homework, where they would go
// uncounted. It keeps back a search's refusal too, which may say how many values fit.
func (s *study) mayHelp() error {
	switch {
	case s.session.Origin == storage.FromHomework || s.tutor.Guard == nil:
		return nil
	case s.solved():
		return s.mayReveal()
	case s.refusedRules != "":
		return s.tutor.Guard(s.turn, storage.Session{Origin: s.session.Origin}, s.refusedRules)
	}
	return nil
}

// reveal records that a question's answer has been given away.
func (s *study) reveal(question int, how string) {
	if s.result(question).Ending == storage.Left {
		s.noteSolvedCopy()
		s.turn.Log(storage.EventReveal, question, dialog.Clip(s.answers[question].Value, maxLoggedAnswer), how)
		s.record(question, func(r *storage.Result) { r.Ending = storage.Shown })
	}
}

func (s *study) revealAll(how string) {
	for question := range s.answers {
		if s.answerable(question) {
			s.reveal(question, how)
		}
	}
}
