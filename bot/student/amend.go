package student

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// revision changes with the statement, so that a button meant for an earlier
// wording, or pressed twice, is recognised.
func (s *study) revision() int64 {
	return checksum(fmt.Sprint(s.session.Topic, s.session.Statement, s.session.Unconfirmed))
}

func (s *study) hasRevision(data dialog.Data) bool {
	return s != nil && s.revision() == data.ID(1) && len(s.unread()) > 0
}

func (s *study) amendment(verb string, numbers ...int64) dialog.Data {
	return dialog.Do(verb, append([]int64{s.session.ID, s.revision()}, numbers...)...)
}

// amend applies a change to the statement and shows the result. Work already
// done on a task stays true of that task, so a change that alters it, and any
// change to a task that was set, goes to a session of its own.
func (s *study) amend(added task.Input, change func(*storage.Session)) error {
	next := *s
	change(&next.session)
	next.justDropped = next.session.Dropped != s.session.Dropped
	if len(added.Files) > 0 {
		next.files = added.Files
	}
	if err := next.work(); err != nil {
		return err
	}
	if next.solved() && s.solved() && next.answerable(len(s.questions)) {
		next.session.Question = len(s.questions)
	}
	if len(s.results) > 0 && (s.generated() || !next.continues(s)) {
		next.session.ID, next.session.OpenedAt, next.session.Origin = storage.NewID(), s.turn.Now, storage.FromStudent
		next.session.OrderedKind, next.session.Level, next.results = "", 0, nil
		return next.present()
	}
	if err := next.store(added); err != nil {
		return err
	}
	if next.onlyAsksMore(s) {
		args := next.questionArgs()
		args["Questions"] = next.questionLines()[len(s.questions):]
		next.focusOn(verbQuestion)
		s.turn.Say(task.Say("student.question-added", args), append(next.studyRows(), next.repairRows()...)...)
		return nil
	}
	return next.show()
}

// onlyAsksMore reports whether all that the student has been shown still stands,
// so that the new questions are all there is to restate.
func (s *study) onlyAsksMore(earlier *study) bool {
	return s.solved() && earlier.solved() && !s.session.AtOnce && len(s.questions) > len(earlier.questions) &&
		reflect.DeepEqual(s.read.Restate(), earlier.read.Restate()) &&
		reflect.DeepEqual(s.questionLines()[:len(earlier.questions)], earlier.questionLines())
}

// continues reports whether the earlier results are still about these questions.
func (s *study) continues(earlier *study) bool {
	if !s.solved() || earlier.solved() && s.read.Fingerprint() != earlier.read.Fingerprint() {
		return false
	}
	return !slices.ContainsFunc(earlier.results, func(r storage.Result) bool {
		return !s.answerable(r.Question) || s.questions[r.Question].Label != r.Label ||
			earlier.answerable(r.Question) && s.answers[r.Question].Value != earlier.answers[r.Question].Value
	})
}

// extend adds a further part of the statement, or its data.
func (s *study) extend(in task.Input, order solveOrder) error {
	return s.amend(in, func(session *storage.Session) {
		session.Statement = joinParts(session.Statement, in.Text)
		session.Scanned = session.Scanned || in.Scanned
		session.Unconfirmed = session.Unconfirmed || in.Scanned
		// An order for the answers waits for a missing part, but not for a later question.
		session.AtOnce = order.atOnce || session.AtOnce && !s.solved()
	})
}

func joinParts(first, second string) string {
	return strings.Trim(first+"\n"+second, "\n")
}

func (s *study) pickTopic(data dialog.Data) error {
	topic, known := s.turn.Texts.Topic(data.Word(2))
	if !known || s.session.Topic != "" {
		return staleOr(nil)
	}
	return s.amend(task.Input{}, func(session *storage.Session) { session.Topic = topic.ID })
}

func (s *study) takeOffer(data dialog.Data) error {
	offers := s.offers()
	if data.Index(2) >= len(offers) {
		return staleOr(nil)
	}
	offer := offers[data.Index(2)]
	in := task.Input{Text: s.turn.Plain(offer.Text)}
	if offer.Replaces {
		return s.amend(in, func(session *storage.Session) { session.Statement, session.Joined = in.Text, false })
	}
	return s.extend(in, solveOrder{})
}

// withoutUnread gives the statement with its unread words cut out, and those words.
func (s *study) withoutUnread() (statement, dropped string) {
	var words []string
	statement = s.session.Statement
	for _, span := range slices.Backward(s.unread()) {
		words = slices.Insert(words, 0, s.quote(span))
		statement = statement[:span.Start] + " " + statement[span.End:]
	}
	return statement, strings.Join(words, "\n")
}

// mayDrop allows one cut, and only one that leaves the rest readable. A second
// would take words that had been understood, and are unread only for the first.
func (s *study) mayDrop() bool {
	if len(s.unread()) == 0 || s.session.Dropped != "" {
		return false
	}
	statement, _ := s.withoutUnread()
	rest, err := s.reread(statement)
	return err == nil && len(rest.unread()) == 0 && (rest.refusal == nil || rest.refusal.Missing != task.MissingNothing)
}

func (s *study) dropUnread() error {
	if !s.mayDrop() {
		return staleOr(nil)
	}
	statement, dropped := s.withoutUnread()
	s.turn.Log(storage.EventDropped, storage.NoQuestion, dropped, "")
	return s.amend(task.Input{}, func(session *storage.Session) { session.Statement, session.Dropped = statement, dropped })
}

func (s *study) askToRetype() error {
	spans := s.unread()
	if len(spans) == 0 {
		return staleOr(nil)
	}
	s.turn.Await(s.amendment(verbRetype))
	s.turn.Say(task.Say("student.retype", task.Args{"Words": s.quote(spans[0])}))
	return nil
}

// reword puts the student's words in place of the first unread ones.
func (s *study) reword(text string) error {
	t, in := s.turn, task.Input{Text: text}
	span := s.unread()[0]
	before, after := s.session.Statement[:span.Start], s.session.Statement[span.End:]
	// New words that tell the reader nothing, only drop the old ones.
	var dropped string
	if reflect.DeepEqual(s.reading(before+in.Text+after), s.reading(before+" "+after)) {
		dropped = s.quote(span)
		t.Log(storage.EventDropped, storage.NoQuestion, dropped, "")
	}
	return s.amend(in, func(session *storage.Session) {
		session.Statement, session.Dropped = before+in.Text+after, joinParts(session.Dropped, dropped)
	})
}

// reread reads another wording of the statement, and does not solve it.
func (s *study) reread(statement string) (*study, error) {
	other := &study{session: s.session, files: s.files}
	other.session.Statement, other.session.Unconfirmed = statement, true
	return other, other.work()
}

// reading is all that the reader would say of another wording of the statement.
func (s *study) reading(statement string) []task.Note {
	other, err := s.reread(statement)
	switch {
	case err != nil:
		return nil
	case other.refusal != nil:
		return append(slices.Clone(other.refusal.Understood), other.refusal.Reason)
	}
	return slices.Concat(other.read.Restate(), other.questionLines())
}

func (s *study) confirmScan() error {
	return s.amend(task.Input{}, func(session *storage.Session) { session.Unconfirmed = false })
}

// rejectScan hands the recognised text over, since mending it is quicker than typing it all.
func (s *study) rejectScan() error {
	const longest = 3000
	s.turn.Say(task.Say("student.scan-rejected", task.Args{"Text": dialog.Clip(s.session.Statement, longest)}))
	return nil
}
