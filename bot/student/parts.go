package student

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"egebot/solvers"
	"egebot/solvers/task"
)

// Words that cannot be read are likelier a rule than a remark if there are at
// least shortestClause of them, and they come within partWait of the last part.
const (
	shortestClause = 4
	partWait       = time.Hour
)

func isClause(text string) bool { return isProse(text) && len(strings.Fields(text)) >= shortestClause }

// readWith reads the statement with a text added. Both results are nil on a fault.
func (s *study) readWith(text string) (task.Task, *task.Refusal) {
	joined := s.input()
	joined.Text = joinParts(joined.Text, text)
	read, err := solvers.Read(s.session.Topic, joined)
	if err == nil {
		return read, nil
	}
	refusal, _ := errors.AsType[*task.Refusal](err)
	return nil, refusal
}

// completedBy reports whether a text carries on from where a draft stopped.
func (s *study) completedBy(in task.Input) bool {
	if s == nil || s.refusal == nil || s.session.Topic == "" || in.Text == "" {
		return false
	}
	read, refusal := s.readWith(in.Text)
	if refusal == nil {
		_, alone := s.readWith("")
		return read != nil && alone != nil
	}
	// Still short, but further on than before.
	return s.readsOn(in.Text, refusal) &&
		(refusal.Reason.Key != s.refusal.Reason.Key || len(refusal.Understood) > len(s.refusal.Understood))
}

// readsOn reports whether an unfinished statement, with a text added, is refused
// only for still being unfinished. A stray word is no such text, though a reader
// may take it for the start of a sentence that was cut off.
func (s *study) readsOn(text string, joined *task.Refusal) bool {
	if !s.lacks(task.MissingEnd) || joined == nil || len(joined.Unread) > 0 || joined.Missing == task.MissingNothing {
		return false
	}
	stray := isProse(text) && !isClause(text) &&
		joined.Reason.Key != s.refusal.Reason.Key && reflect.DeepEqual(joined.Understood, s.refusal.Understood)
	return !stray
}

// mayBePartOf reports whether the message is words that belong to no other task.
func (a *arrival) mayBePartOf(s *study) bool {
	if s == nil || s.generated() || a.isDataFile() || !strings.ContainsFunc(a.Text, unicode.IsLetter) {
		return false
	}
	topic, known := a.turn.Texts.Topic(s.session.Topic)
	if a.found.Topic != "" {
		return topic.Exam != 0 && a.found.Topic == s.session.Topic
	}
	return known && topic.Exam != 0 && (len(a.found.Candidates) == 0 || slices.Contains(a.found.Candidates, s.session.Topic))
}

// fitsDraft reports whether an unfinished draft reads on through the message.
func (a *arrival) fitsDraft() bool {
	if !a.draft.lacks(task.MissingEnd) || !a.mayBePartOf(a.draft) {
		return false
	}
	_, refusal := a.draft.readWith(a.Text)
	return a.draft.readsOn(a.Text, refusal)
}

// isMiddlePart is true of words of the draft's topic that begin no task of their
// own. alone is their refused reading.
func (a *arrival) isMiddlePart(alone *study) bool {
	if len(alone.refusal.Understood) > 0 || !a.mayBePartOf(a.draft) {
		return false
	}
	return a.fitsDraft() || alone.lacks(task.MissingEnd) && a.draft.awaitsPart()
}

func (s *study) awaitsPart() bool {
	return s.lacks(task.MissingEnd) && s.turn.Now.Sub(s.session.ActiveAt) <= partWait
}

// asLoosePart keeps a sentence that is no task by itself with the statement in
// hand, which would otherwise be answered from a part. An unfinished statement
// takes even a sentence that cannot be read, and then quotes it.
func (a *arrival) asLoosePart() (bool, error) {
	s := a.draft
	if s == nil {
		s = a.open
	}
	if !a.mayBePartOf(s) {
		return false, nil
	}
	if s.awaitsPart() && isClause(a.Text) || a.fitsDraft() || s.alteredBy(a.Text) {
		return true, s.extend(a.Input, a.asked)
	}
	// A short sentence with no number in it is about the open task, and no new one.
	if s.solved() && !a.attached && !strings.ContainsFunc(a.Text, unicode.IsDigit) && utf8.RuneCountInString(a.Text) <= longestSmallTalk {
		a.answerSmallTalk()
		return true, nil
	}
	return false, nil
}

// alteredBy reports whether a text is read in full, and changes the rules or a question.
func (s *study) alteredBy(text string) bool {
	read, refusal := s.readWith(text)
	whole := refusal != nil && refusal.Missing == task.MissingFile ||
		read != nil && !slices.ContainsFunc(read.Questions(), func(q task.Question) bool { return q.Refusal != nil })
	return whole && !reflect.DeepEqual(s.reading(joinParts(s.session.Statement, text)), s.reading(s.session.Statement))
}
