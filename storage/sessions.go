package storage

import (
	"context"
	"time"
)

// Origin says where a session's task came from.
type Origin string

// The values are stored.
const (
	FromStudent  Origin = "sent"
	FromExample  Origin = "example"
	FromPractice Origin = "practice"
	FromReview   Origin = "review"
	FromHomework Origin = "homework"
	FromTest     Origin = "test"
	FromMock     Origin = "mock"
)

// Session is one task opened by one student; see the schema for each column.
type Session struct {
	ID       int64
	UserID   int64
	OpenedAt time.Time
	ActiveAt time.Time
	Origin   Origin
	// OrderedKind and Level are set for a generated task.
	OrderedKind string
	Level       int

	Topic       string
	Statement   string
	FileName    string
	Scanned     bool
	Unconfirmed bool
	Joined      bool
	Dropped     string
	Refusal     string

	AtOnce   bool
	Question int
}

const sessionFields = `sessions.id, sessions.user_id, opened_at, active_at, origin, topic, statement,
	file_name, scanned, unconfirmed, joined, dropped, refusal, at_once, sessions.question, ordered_kind, sessions.level`

func sessionColumns(s *Session) []any {
	return []any{&s.ID, &s.UserID, timeColumn{&s.OpenedAt}, timeColumn{&s.ActiveAt}, &s.Origin, &s.Topic, &s.Statement,
		&s.FileName, &s.Scanned, &s.Unconfirmed, &s.Joined, &s.Dropped, &s.Refusal, &s.AtOnce, &s.Question, &s.OrderedKind, &s.Level}
}

// OwnSession finds a session only for the student whose it is.
func (db *DB) OwnSession(ctx context.Context, userID, id int64) (Session, bool, error) {
	return one(ctx, db, sessionColumns, `SELECT `+sessionFields+` FROM sessions WHERE id = ? AND user_id = ?`, id, userID)
}

// SaveSession writes a new session or updates one.
func SaveSession(s Session) Change {
	return exec(`
		INSERT INTO sessions (id, user_id, opened_at, active_at, origin, topic, statement,
			file_name, scanned, unconfirmed, joined, dropped, refusal, at_once, question, ordered_kind, level)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17)
		ON CONFLICT (id) DO UPDATE SET active_at = ?4, topic = ?6, statement = ?7, file_name = ?8,
			scanned = ?9, unconfirmed = ?10, joined = ?11, dropped = ?12, refusal = ?13, at_once = ?14, question = ?15`,
		s.ID, s.UserID, millis(s.OpenedAt), millis(s.ActiveAt), s.Origin, s.Topic, s.Statement,
		s.FileName, s.Scanned, s.Unconfirmed, s.Joined, s.Dropped, s.Refusal, s.AtOnce, s.Question, s.OrderedKind, s.Level)
}

// DropUntouchedPractice deletes a session of practice, unless the student has
// tried any of its questions or had help with one.
func DropUntouchedPractice(userID, id int64) Change {
	return exec(`
		DELETE FROM sessions WHERE user_id = ?1 AND id = ?2 AND origin = ?3 AND NOT EXISTS (
			SELECT 1 FROM results WHERE session_id = ?2 AND (result != ?4 OR helped OR wrong > 0))`, userID, id, FromPractice, Left)
}
