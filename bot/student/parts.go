package student

import (
	"errors"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"time"
	"unicode"

	"egebot/bot/speech"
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

func isQuestion(text string) bool { return strings.HasSuffix(strings.TrimSpace(text), "?") }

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
	if s == nil || s.generated() || a.form == dataFiles || !strings.ContainsFunc(a.Text, unicode.IsLetter) {
		return false
	}
	topic := s.session.Topic
	if topic == "" || isContest(topic) {
		return false
	}
	if a.found.Topic != "" {
		return a.found.Topic == topic
	}
	return len(a.found.Candidates) == 0 || slices.Contains(a.found.Candidates, topic)
}

// isChat is true of words to the bot, which join a statement only if they read as its part.
func (a *arrival) isChat() bool {
	return a.form == words && a.said.Intent != speech.None && a.said.Intent != speech.Answer
}

// fitsDraft reports whether an unfinished draft reads on through the message.
func (a *arrival) fitsDraft() bool {
	if !a.draft.lacks(task.MissingEnd) || !a.mayBePartOf(a.draft) {
		return false
	}
	_, refusal := a.draft.readWith(a.Text)
	return a.draft.readsOn(a.Text, refusal)
}

// isMiddlePart is true of words of the draft's topic that begin no task of their own.
func (a *arrival) isMiddlePart() bool {
	if len(a.alone.refusal.Understood) > 0 || !a.mayBePartOf(a.draft) {
		return false
	}
	return a.fitsDraft() || a.alone.lacks(task.MissingEnd) && a.draft.awaitsPart() && !a.isChat()
}

func (s *study) awaitsPart() bool {
	return s.lacks(task.MissingEnd) && s.turn.Now.Sub(s.session.ActiveAt) <= partWait
}

// hostOfStatement finds the task that words which are surely of some task carry on.
func (a *arrival) hostOfStatement() *study {
	switch {
	case a.alone.refusal == nil || a.phase == retyping:
		return nil
	case a.alone.lacks(task.MissingBeginning):
		return a.hostOfQuestion()
	case a.draft.completedBy(a.Input) || a.isMiddlePart():
		return a.draft
	case a.isFragment() && a.mayBePartOf(a.inHand()) && a.inHand().alteredBy(a.Text):
		return a.inHand()
	}
	return nil
}

// isFragment is true of words that have neither rules nor a question, such as a statement's last sentence.
func (a *arrival) isFragment() bool {
	return a.alone.lacks(task.MissingEnd) && len(a.alone.refusal.Understood) == 0
}

// hostOfQuestion finds the rules for a question that came with none. The
// student's own question about the task is added to it only if it reads as one.
func (a *arrival) hostOfQuestion() *study {
	for _, s := range []*study{a.draft, a.open} {
		hasRules := s != nil && s.session.Topic == a.found.Topic && !s.lacks(task.MissingBeginning)
		if hasRules && (!a.isChat() || s.alteredBy(a.Text)) {
			return s
		}
	}
	return nil
}

// hostOfLoosePart keeps what is no task by itself with the statement in hand,
// which would otherwise be answered from a part. An unfinished statement takes
// even a sentence that cannot be read, and then quotes it.
func (a *arrival) hostOfLoosePart() *study {
	s := a.inHand()
	switch {
	case a.wanted || a.form == dataFiles || a.phase == retyping:
		return nil
	case a.draft.completedBy(a.Input):
		return a.draft
	case a.phase == awaitingEnd && a.form != words && a.form != document:
		if a.form != program && a.draft.takesRows(a.Text) {
			return a.draft
		}
		return nil
	case a.answer >= plainAnswer && a.phase != awaitingEnd, a.form == program, !a.mayBePartOf(s):
		return nil
	case s.awaitsPart() && isClause(a.Text) && !a.isChat(), a.fitsDraft(), s.alteredBy(a.Text):
		return s
	}
	return nil
}

// takesRows reports whether an unfinished statement reads on through lines of
// digits or letters, such as some rows of its table. A lone number is no row.
func (s *study) takesRows(text string) bool {
	_, joined := s.readWith(text)
	_, isNumber := new(big.Int).SetString(strings.TrimSpace(text), 10)
	return s.readsOn(text, joined) && (!isNumber || !reflect.DeepEqual(joined, s.refusal))
}

// rejectPart says why a text was not added to an unfinished statement, so that
// a faulty row can simply be sent again.
func (s *study) rejectPart(rows string) {
	reason := s.refusal.Reason
	if _, joined := s.readWith(rows); rows != "" && joined != nil {
		reason = joined.Reason
	}
	s.turn.Say(task.Say("student.small-talk-in-draft", task.Args{"Reason": reason}), s.repairRows()...)
}

// alteredBy reports whether a text is read in full, and changes the rules or a question.
func (s *study) alteredBy(text string) bool {
	read, refusal := s.readWith(text)
	whole := refusal != nil && refusal.Missing == task.MissingFile ||
		read != nil && !slices.ContainsFunc(read.Questions(), func(q task.Question) bool { return q.Refusal != nil })
	return whole && !reflect.DeepEqual(s.reading(joinParts(s.session.Statement, text)), s.reading(s.session.Statement))
}
