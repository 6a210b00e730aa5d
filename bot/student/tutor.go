// Package student is the student's side of the conversation: opening a task,
// hints, answers, explanations, play, practice and lessons. It holds every task
// by the solvers' contract, and never asks which kind it is.
package student

import (
	"egebot/bot/dialog"
	"egebot/storage"
)

// VerbHomework is the button that leads back to the list of homework, which
// the teacher's side handles.
const VerbHomework = "homework"

// The buttons that lead to mock exams, and back from them.
const (
	VerbVariant    = "variant"
	VerbDiagnostic = "diagnostic"
	VerbMockResult = "m-result" // session
	VerbProgress   = "progress" // a page of the details, or nothing for the picture
)

// The verbs of buttons, with their arguments.
const (
	verbSend     = "send"
	verbExample  = "example"
	verbLessons  = "lessons"
	verbLesson   = "lesson"   // step, topic
	verbGuide    = "guide"    // rung, topic
	verbKinds    = "kinds"    // group
	verbPractice = "practice" // level or 0, kind
	verbReview   = "review"
	verbRemind   = "remind" // 1 or 0
	verbDetails  = "details"
	verbTarget   = "target" // score
	verbResume   = "resume" // session
	verbTerm     = "term"   // term
	verbData     = "data"   // session

	// These start with a session and a question.
	verbQuestion    = "question"
	verbHint        = "hint" // rung
	verbLastHint    = "last"
	verbSmall       = "small" // rung
	verbAttempt     = "attempt"
	verbAnswers     = "answers"
	verbExplain     = "explain" // step, method
	verbWhole       = "whole"   // step, method
	verbCode        = "code"
	verbPlay        = "play"
	verbSide        = "side"  // turn, 1 for the first player
	verbMove        = "move"  // turn, choice
	verbRetry       = "retry" // turn
	verbGrade       = "grade" // the held answer's checksum
	verbCheckpoints = "checkpoints"
	verbSample      = "sample"
	verbDoubt       = "doubt"
	verbReport      = "report"

	// These start with a session and its revision.
	verbTopic   = "topic" // topic
	verbOffer   = "offer" // index
	verbDraft   = "draft"
	verbDrop    = "drop"
	verbRetype  = "retype"
	verbConfirm = "confirm"
	verbReject  = "reject"
)

// Guard is asked before anything gives a task's answer away, and outside a
// session of homework also before the task is opened, hinted at or marked. It
// returns a *task.Refusal if the task is withheld from this user.
type Guard func(t *dialog.Turn, session storage.Session, fingerprint string) error

// Tutor handles a student's messages.
type Tutor struct {
	// Guard may be nil.
	Guard Guard
	// Copies may be nil.
	Copies CopyWatch
	// Run runs a command, for a wish that says the same.
	Run func(t *dialog.Turn, name, argument string) error
}

// Routes lists the student's commands in the order of the menu.
func (tu *Tutor) Routes() dialog.Routes {
	return dialog.Routes{
		Commands: []dialog.Command{
			{Name: "solve", Run: tu.solveCommand},
			{Name: "hint", Run: tu.hintCommand},
			{Name: "answer", Run: tu.answerCommand},
			{Name: "explain", Run: tu.onOpenTask((*study).explainNamed)},
			{Name: "code", Run: tu.onOpenTask(func(s *study, _ string) error { return s.showProgram() })},
			{Name: "play", Run: tu.onOpenTask((*study).offerMatch)},
			{Name: "practice", Run: tu.practiceCommand},
			{Name: "review", Run: func(t *dialog.Turn, _ string) error { return tu.review(t) }},
			{Name: "paper", Run: tu.paperCommand},
			{Name: "lesson", Run: lessonCommand},
			{Name: "progress", Run: progressCommand},
			{Name: "cancel", Run: tu.cancel},
		},
		Presses: map[string]func(*dialog.Turn, dialog.Data) error{
			verbSend:     askForTask,
			verbExample:  tu.showExample,
			verbLessons:  func(t *dialog.Turn, _ dialog.Data) error { return lessonCommand(t, "") },
			verbLesson:   func(t *dialog.Turn, d dialog.Data) error { return showLesson(t, d.Word(1), d.Index(0)) },
			verbGuide:    func(t *dialog.Turn, d dialog.Data) error { return showGuide(t, d.Word(1), d.Index(0)) },
			verbKinds:    listKinds,
			verbPractice: tu.practicePress,
			verbReview:   func(t *dialog.Turn, _ dialog.Data) error { return tu.review(t) },
			verbRemind:   setReminders,
			VerbProgress: progressPress,
			verbDetails:  showDetails,
			verbTarget:   setTarget,
			verbResume:   func(t *dialog.Turn, d dialog.Data) error { return tu.Resume(t, d.ID(0)) },
			verbTerm:     showTerm,
			verbData:     tu.swapData,

			verbQuestion:    tu.onQuestion(plainly((*study).showQuestion)),
			verbHint:        tu.onQuestion(func(s *study, d dialog.Data) error { return s.showHint(d.Index(2)) }),
			verbLastHint:    tu.onQuestion(plainly((*study).showLastHint)),
			verbAttempt:     tu.onQuestion(plainly((*study).askForAnswer)),
			verbAnswers:     tu.onQuestion(plainly((*study).showAnswers)),
			verbExplain:     tu.onQuestion(func(s *study, d dialog.Data) error { return s.explain(d.Word(3), d.Index(2), false) }),
			verbWhole:       tu.onQuestion(func(s *study, d dialog.Data) error { return s.explain(d.Word(3), d.Index(2), true) }),
			verbCode:        tu.onQuestion(plainly((*study).showProgram)),
			verbPlay:        tu.onQuestion(func(s *study, _ dialog.Data) error { return s.offerMatch("") }),
			verbSide:        tu.onQuestion(onMatch((*match).pickSide)),
			verbMove:        tu.onQuestion(onMatch((*match).move)),
			verbRetry:       tu.onQuestion(onMatch((*match).retry)),
			verbGrade:       tu.onQuestion((*study).gradeHeld),
			verbCheckpoints: tu.onQuestion(plainly((*study).showCheckpoints)),
			verbSample:      tu.onQuestion(plainly((*study).showSample)),
			verbDoubt:       tu.onQuestion(plainly((*study).askToReport)),
			verbReport:      tu.onQuestion(plainly((*study).report)),

			verbPaper:        tu.onPaper(func(b *booklet, d dialog.Data) error { return b.list(d.Index(2) == 1) }),
			verbPaperItem:    tu.pressPaperItem,
			verbPaperSheet:   tu.onPaper((*booklet).askForSheet),
			verbPaperAnswers: tu.onPaper((*booklet).offerAnswers),

			verbTopic:   tu.onRevision((*study).pickTopic),
			verbOffer:   tu.onRevision((*study).takeOffer),
			verbDraft:   tu.onRevision(plainly((*study).returnToDraft)),
			verbDrop:    tu.onRevision(plainly((*study).dropUnread)),
			verbRetype:  tu.onRevision(plainly((*study).askToRetype)),
			verbConfirm: tu.onRevision(plainly((*study).confirmScan)),
			verbReject:  tu.onRevision(plainly((*study).rejectScan)),
		},
		Awaited: map[string]func(*dialog.Turn, dialog.Data) (bool, error){
			verbSmall:   tu.receiveAwaited,
			verbAttempt: tu.receiveAwaited,
			verbRetype:  tu.receiveAwaited,
			verbMove:    tu.receiveAwaited,
			verbAnswers: tu.receiveAwaited,
		},
		Jobs: []func(*dialog.Turn) error{remind},
	}
}

// plainly adapts an action that needs nothing more from its button.
func plainly(action func(*study) error) func(*study, dialog.Data) error {
	return func(s *study, _ dialog.Data) error { return action(s) }
}
