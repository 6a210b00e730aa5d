package student

import (
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// revision changes with the statement, so that a button meant for an earlier
// wording, or pressed twice, is recognised.
func (s *study) revision() int64 {
	return int64(crc32.ChecksumIEEE(fmt.Append(nil, s.session.Topic, s.session.Statement, s.session.Unconfirmed)))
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
		args["Questions"], args["Dropped"] = next.questionLines()[len(s.questions):], next.dropped()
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
func (s *study) extend(in task.Input, asked wish) error {
	return s.amend(in, func(session *storage.Session) {
		session.Statement = joinParts(session.Statement, in.Text)
		session.Scanned = session.Scanned || in.Scanned
		session.Unconfirmed = session.Unconfirmed || in.Scanned
		// A wish for the answers waits for a missing part, but not for a later question.
		session.AtOnce = asked.atOnce || session.AtOnce && !s.solved()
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
	return s.extend(task.Input{Text: s.turn.Plain(offers[data.Index(2)].Text)}, wish{})
}

func (s *study) dropUnread() error {
	spans := s.unread()
	if len(spans) == 0 {
		return staleOr(nil)
	}
	var words []string
	statement := s.session.Statement
	for _, span := range slices.Backward(spans) {
		words = slices.Insert(words, 0, s.quote(span))
		statement = statement[:span.Start] + " " + statement[span.End:]
	}
	dropped := strings.Join(words, "\n")
	s.turn.Log(storage.EventDropped, storage.NoQuestion, dropped, "")
	return s.amend(task.Input{}, func(session *storage.Session) {
		session.Statement, session.Dropped = statement, joinParts(session.Dropped, dropped)
	})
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

// retyped puts the student's words in place of the first unread ones.
func (tu *Tutor) retyped(t *dialog.Turn, data dialog.Data) (bool, error) {
	s, err := tu.load(t, data.ID(0))
	if err != nil || s == nil || s.revision() != data.ID(1) || len(s.unread()) == 0 || len(t.Message.Files) > 0 {
		return false, err
	}
	in := task.Input{Text: t.Message.Text}
	if _, err := solvers.Read(s.session.Topic, in); err == nil {
		return false, nil // the whole statement was sent again
	}
	t.SessionID = s.session.ID
	span := s.unread()[0]
	before, after := s.session.Statement[:span.Start], s.session.Statement[span.End:]
	// New words that tell the reader nothing, such as "спасибо", only drop the old ones.
	var dropped string
	if reflect.DeepEqual(s.reading(before+in.Text+after), s.reading(before+" "+after)) {
		dropped = s.quote(span)
		t.Log(storage.EventDropped, storage.NoQuestion, dropped, "")
	}
	return true, s.amend(in, func(session *storage.Session) {
		session.Statement, session.Dropped = before+in.Text+after, joinParts(session.Dropped, dropped)
	})
}

// reading is all that the reader would say of another wording of the statement.
func (s *study) reading(statement string) []task.Note {
	other := study{session: s.session, files: s.files}
	other.session.Statement, other.session.Unconfirmed = statement, true // read, but not solved
	switch err := other.work(); {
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
