package storage

import (
	"context"
	"time"
)

// Ending says how a question ended. It is Left until it ends another way, and
// then never changes.
type Ending string

// The values are stored. Retried is a right answer with no help, but after several wrong ones.
const (
	Left    Ending = "left"
	Alone   Ending = "alone"
	Retried Ending = "retried"
	Hinted  Ending = "hinted"
	Shown   Ending = "shown"
)

// UnknownKind is that of a question that only its teacher has the answer to.
const UnknownKind = "teacher"

// Result is where a student stands on one question of a session.
type Result struct {
	SessionID int64
	Question  int
	Label     string
	Kind      string
	Ending    Ending
	// Hints counts the rungs seen, and Wrong the wrong attempts.
	Hints     int
	Helped    bool
	Wrong     int
	ChangedAt time.Time
	// Points are the primary points earned, and Answer is the right one.
	Points int
	Answer string
}

const resultFields = `results.session_id, results.question, label, results.kind, result, hints, helped, wrong, changed_at,
	results.points, results.answer`

func resultColumns(r *Result) []any {
	return []any{&r.SessionID, &r.Question, &r.Label, &r.Kind, &r.Ending, &r.Hints, &r.Helped, &r.Wrong, timeColumn{&r.ChangedAt},
		&r.Points, &r.Answer}
}

// SessionResults lists a session's results by question.
func (db *DB) SessionResults(ctx context.Context, sessionID int64) ([]Result, error) {
	return few(ctx, db, resultColumns, `SELECT `+resultFields+` FROM results WHERE session_id = ? ORDER BY question`, sessionID)
}

// PastResult is a result with what its session says of the task.
type PastResult struct {
	Result
	Origin      Origin
	OrderedKind string
	Level       int
}

const (
	pastFields = `SELECT ` + resultFields + `, origin, ordered_kind, sessions.level `
	pastOrder  = ` ORDER BY changed_at, results.session_id, results.question`
)

func pastColumns(r *PastResult) []any {
	return append(resultColumns(&r.Result), &r.Origin, &r.OrderedKind, &r.Level)
}

// OwnResults lists a student's results, the oldest first. The worked example is no
// result, and nor is a question of no known kind.
func (db *DB) OwnResults(ctx context.Context, userID int64) ([]PastResult, error) {
	return list(ctx, db, pastColumns, pastFields+`FROM sessions JOIN results ON session_id = sessions.id
		WHERE user_id = ? AND origin != ? AND results.kind != ?`+pastOrder, userID, FromExample, UnknownKind)
}

// CountPractised counts the generated tasks of a kind that a student has been given.
func (db *DB) CountPractised(ctx context.Context, userID int64, kind string) (int, error) {
	count, _, err := one(ctx, db, func(n *int) []any { return []any{n} }, `
		SELECT count(*) FROM sessions WHERE user_id = ? AND ordered_kind = ? AND origin IN (?, ?)`, userID, kind, FromPractice, FromReview)
	return count, err
}

// SaveResult writes a result, new or changed.
func SaveResult(r Result) Change {
	return exec(`INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.SessionID, r.Question, r.Label, r.Kind, r.Ending, r.Hints, r.Helped, r.Wrong, millis(r.ChangedAt), r.Points, r.Answer)
}

// CommonestMistake returns the mistake named most often to a student, or "".
func (db *DB) CommonestMistake(ctx context.Context, userID int64) (string, error) {
	mistake, _, err := one(ctx, db, func(name *string) []any { return []any{name} }, `
		SELECT detail FROM events WHERE user_id = ? AND type = ? AND detail != ''
		GROUP BY detail ORDER BY count(*) DESC, max(at) DESC LIMIT 1`, userID, EventWrong)
	return mistake, err
}
