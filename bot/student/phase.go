package student

import (
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// fileWait is how long a data file waits for its statement. One that comes
// later is more likely about another file.
const fileWait = time.Hour

// phase is where a conversation stands. It follows from what is stored, and
// only locate works it out.
type phase int

const (
	// idle has no task in hand.
	idle phase = iota

	// In these a task is solved and open.
	solving
	answering // the bot has asked for the answer
	warmingUp // a hint has asked a small question
	playing
	finished // every question has ended

	// In these the latest statement is not solved: it is a draft.
	awaitingStatement // only data has come
	awaitingFile
	awaitingEnd
	mending  // it was refused
	retyping // the bot has asked for other words in place of unread ones
	confirming
)

func (p phase) hasDraft() bool { return p >= awaitingStatement }

// awaitedPhases are those that a question of the bot's sets, by its verb.
var awaitedPhases = map[string]phase{verbAttempt: answering, verbSmall: warmingUp, verbMove: playing, verbRetype: retyping}

// conversation is the state that a message arrives in.
type conversation struct {
	tutor *Tutor
	turn  *dialog.Turn
	phase phase
	// awaited is what the bot last asked for.
	awaited dialog.Data
	// draft and open may be nil, or the same. Solving takes time, so open is
	// worked only by loadOpen, where the message may be about it.
	draft, open *study
}

func (tu *Tutor) locate(t *dialog.Turn, awaited dialog.Data) (c conversation, err error) {
	c = conversation{tutor: tu, turn: t, awaited: awaited}
	if c.open, err = tu.fetch(t, t.User.SessionID); err != nil {
		return c, err
	}
	if err = c.loadDraft(); err != nil {
		return c, err
	}
	asked, isAsked := awaitedPhases[awaited.Verb]
	switch {
	case isAsked && (c.open == nil && c.draft == nil || asked == retyping && !c.draft.hasRevision(awaited)):
		// What was asked about is gone, or has changed.
		t.User.Awaiting = ""
		return tu.locate(t, dialog.Data{})
	case isAsked:
		c.phase = asked
	case c.draft != nil:
		c.phase = c.draft.draftPhase()
	case c.open == nil || len(c.open.results) == 0:
		c.phase = idle
	case c.open.hasUnfinished():
		c.phase = solving
	default:
		c.phase = finished
	}
	return c, nil
}

// loadDraft passes over a draft that the student has moved on from, which would
// otherwise swallow a message meant for something else.
func (c *conversation) loadDraft() error {
	t, id := c.turn, c.turn.User.DraftID
	if c.awaited.Verb == verbRetype {
		id = c.awaited.ID(0) // it may be the open task, with one question unread
	}
	draft, err := c.open, error(nil)
	if id != t.User.SessionID {
		draft, err = c.tutor.fetch(t, id)
	}
	if draft == nil || err != nil {
		return err
	}
	since := draft.session.ActiveAt
	if c.awaited.Verb != verbRetype && c.open != nil && c.open.session.ActiveAt.After(since) {
		return nil
	}
	if err := draft.load(); err != nil || draft.isLoneFile() && t.Now.Sub(since) > fileWait {
		return err
	}
	if !draft.solved() || c.awaited.Verb == verbRetype {
		c.draft = draft
	}
	return nil
}

func (c *conversation) loadOpen() error {
	if c.open == nil {
		return nil
	}
	return c.open.load()
}

// hasTwoTasks reports whether the student may mean either the open task or a later one.
func (c *conversation) hasTwoTasks() bool {
	return c.open.solved() && c.draft != nil && c.draft != c.open
}

// hasUnfinished needs only a fetched session.
func (s *study) hasUnfinished() bool {
	return slices.ContainsFunc(s.results, func(r storage.Result) bool { return r.Ending == storage.Left })
}

func (s *study) draftPhase() phase {
	switch {
	case s.isLoneFile():
		return awaitingStatement
	case s.refusal == nil:
		return confirming
	case s.lacks(task.MissingFile):
		return awaitingFile
	case s.lacks(task.MissingEnd):
		return awaitingEnd
	}
	return mending
}

// isLoneFile reports whether a draft is data that came ahead of its statement.
func (s *study) isLoneFile() bool { return s.session.Statement == "" && len(s.files) > 0 }
