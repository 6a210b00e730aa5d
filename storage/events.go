package storage

import (
	"context"
	"time"
)

// EventType says what an event records, and so what its Text and Detail hold.
type EventType string

// The values are stored.
const (
	EventMessage EventType = "message" // the text; the names of any files
	EventPress   EventType = "press"   // the button's label; its data
	EventReply   EventType = "reply"   // the text, unless it is about other people; its lesson key

	EventStatement EventType = "statement" // a statement, or a part added to it, as sent; its file's name
	EventFile      EventType = "file"      // a data file's name
	EventRefused   EventType = "refused"   // the reason in words; its lesson key
	EventDropped   EventType = "dropped"   // words left out at the student's wish

	EventHint      EventType = "hint"       // the hint; its rung, from 1
	EventGuide     EventType = "guide"      // a topic's general hint; the topic and the rung, as "5:2"
	EventHintReply EventType = "hint-reply" // the reply to a hint's small question; "right" or "wrong"
	EventAnalysis  EventType = "analysis"   // a value that the student asked about
	EventDebug     EventType = "debug"      // nothing: checkpoints or a sample were shown
	EventHeld      EventType = "held"       // a message that is graded only if the student says that it is an answer
	EventAnswer    EventType = "answer"     // an answer in a test, which gets no verdict yet
	EventRight     EventType = "right"      // the answer as typed
	EventWrong     EventType = "wrong"      // the answer as typed; the mistake, if one was named
	EventReveal    EventType = "reveal"     // the answers given away; how: "answer", "explanation" or "code"
	EventExplain   EventType = "explain"    // the method's title, when an explanation starts; its id
	EventMove      EventType = "move"       // the student's move against the bot
	EventMatchOver EventType = "match-over" // the final board; "won" or "lost"
	EventReported  EventType = "reported"   // nothing; the solution that the student passed to the admins as wrong
)

// NoQuestion is the Question of an event that is about the whole task.
const NoQuestion = -1

// Event is a line of the log.
type Event struct {
	UserID int64
	// SessionID is 0 outside a task.
	SessionID int64
	At        time.Time
	Type      EventType
	Question  int
	Text      string
	Detail    string
}

// LogEvent appends to the log. An event for someone who has been erased is dropped.
func LogEvent(e Event) Change {
	return exec(`
		INSERT INTO events (user_id, session_id, at, type, question, text, detail)
		SELECT id, nullif(?2, 0), ?3, ?4, ?5, ?6, ?7 FROM users WHERE id = ?1`,
		e.UserID, e.SessionID, millis(e.At), e.Type, e.Question, e.Text, e.Detail)
}

// HasEvent reports whether a session's log has an event of a type.
func (db *DB) HasEvent(ctx context.Context, sessionID int64, of EventType) (bool, error) {
	_, found, err := one(ctx, db, func(id *int64) []any { return []any{id} },
		`SELECT id FROM events WHERE session_id = ? AND type = ? LIMIT 1`, sessionID, of)
	return found, err
}

// LastEvent returns a user's latest event of either of two types, or an empty one.
func (db *DB) LastEvent(ctx context.Context, userID int64, this, that EventType) (Event, error) {
	event, _, err := one(ctx, db, func(e *Event) []any { return []any{&e.Type, &e.Text, &e.Detail} }, `
		SELECT type, text, detail FROM events WHERE user_id = ? AND type IN (?, ?)
		ORDER BY at DESC, id DESC LIMIT 1`, userID, this, that)
	return event, err
}
