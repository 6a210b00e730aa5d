package storage

import (
	"context"
	"time"
)

// ownDue is the deadline of a row of homework, joined with its assignment.
const ownDue = ` max(due_at, extended_to) `

// For gives an assignment as it is for the student whose tasks these are.
func (a Assignment) For(tasks []Homework) Assignment {
	if len(tasks) > 0 && tasks[0].ExtendedTo.After(a.DueAt) {
		a.DueAt = tasks[0].ExtendedTo
	}
	return a
}

// ExtendFor gives one student a deadline of their own; the zero time takes it back.
func ExtendFor(a Assignment, userID int64, due time.Time) []Change {
	return []Change{
		execOrStale(`UPDATE homework SET extended_to = ?3 WHERE assignment_id = ?1 AND user_id = ?2`, a.ID, userID, millis(due)),
		execOrStale(`
			UPDATE assignments SET last_due_at = (SELECT max(extended_to) FROM homework WHERE assignment_id = ?3),
				summed_up_to = iif(summed_up, due_at, summed_up_to), summed_up = 0
			WHERE`+inOwnClass+`AND id = ?3`, a.with(a.ID)...),
	}
}

// Correction is a teacher's mark in the place of the bot's. It is zero if there is none.
type Correction struct {
	CorrectedTo int
	CorrectedAt time.Time
}

// Correct writes a student's mark; the zero Correction brings the bot's back.
func Correct(a Assignment, userID int64, c Correction) Change {
	const own = ` FROM assignments WHERE` + inOwnClass + `AND id = ?3`
	if c.CorrectedAt.IsZero() {
		return exec(`DELETE FROM corrections WHERE user_id = ?4 AND assignment_id = (SELECT id`+own+`)`, a.with(a.ID, userID)...)
	}
	return execOrStale(`INSERT OR REPLACE INTO corrections SELECT id, ?4, ?5, ?6`+own,
		a.with(a.ID, userID, c.CorrectedTo, millis(c.CorrectedAt))...)
}

// MarkClassReminded is stale if someone else has just reminded the class.
func MarkClassReminded(a Assignment, now time.Time) Change {
	return execOrStale(`UPDATE assignments SET reminded_at = ?5 WHERE`+inOwnClass+`AND id = ?3 AND reminded_at = ?4`,
		a.with(a.ID, millis(a.RemindedAt), millis(now))...)
}

// Comment is what a teacher has written about a session.
type Comment struct {
	At   time.Time
	Text string
}

// AddComment keeps a comment for the class's teachers.
func AddComment(a Access, sessionID int64, c Comment) Change {
	return execOrStale(`
		INSERT INTO comments SELECT NULL, classes.id, sessions.id, ?4, ?5 FROM classes, sessions WHERE`+isOwnClass+`AND sessions.id = ?3`,
		a.with(sessionID, millis(c.At), c.Text)...)
}

// Comments lists those written in one class, the oldest first.
func (db *DB) Comments(ctx context.Context, a Access, sessionID int64) ([]Comment, error) {
	return list(ctx, db, func(c *Comment) []any { return []any{timeColumn{&c.At}, &c.Text} },
		`SELECT at, text FROM comments WHERE`+inOwnClass+`AND session_id = ?3 ORDER BY id`, a.with(sessionID)...)
}

// Trust lifts the doubt from a student's mark.
func Trust(a Assignment, userID int64) Change {
	return execOrStale(`
		UPDATE homework SET doubted = 0 WHERE user_id = ?4 AND assignment_id = (SELECT id FROM assignments WHERE`+inOwnClass+`AND id = ?3)`,
		a.with(a.ID, userID)...)
}
