package storage

import (
	"context"
	"slices"
	"time"
)

// TestRules make an assignment a test. They are zero for homework.
type TestRules struct {
	Minutes int
	// Tries is how often a question may be answered. The last answer counts.
	Tries int
}

// IsTest tells a test from homework.
func (r TestRules) IsTest() bool { return r.Minutes > 0 }

// Sitting is one student's go at a test. It is zero until they start.
type Sitting struct{ StartedAt, HandedAt time.Time }

// EndOf is when a sitting's time is up.
func (a Assignment) EndOf(s Sitting) time.Time {
	if end := s.StartedAt.Add(time.Duration(a.Minutes) * time.Minute); end.Before(a.DueAt) {
		return end
	}
	return a.DueAt
}

// Sitter is a student who has not handed a test in.
type Sitter struct {
	Assignment
	Sitting
	UserID int64
}

// sitterDue is the student's own deadline, which takes the place of the class's in a Sitter.
const sitterDue = ` max(due_at,
	(SELECT max(extended_to) FROM homework WHERE assignment_id = assignments.id AND user_id = sittings.user_id)) `

const selectSitters = `SELECT user_id, started_at, ` + assignmentFields + `,` + sitterDue + `
	FROM sittings CROSS JOIN assignments ON assignments.id = assignment_id CROSS JOIN classes ON classes.id = class_id
	WHERE handed_at = 0 `

const sittingEnd = ` min(started_at + minutes * 60000,` + sitterDue + `) `

func sitterColumns(s *Sitter) []any {
	return slices.Concat([]any{&s.UserID, timeColumn{&s.StartedAt}}, assignmentColumns(&s.Assignment), []any{timeColumn{&s.DueAt}})
}

// RunningSitting finds the test that a student is writing.
func (db *DB) RunningSitting(ctx context.Context, userID int64, now time.Time) (Sitter, bool, error) {
	return one(ctx, db, sitterColumns, selectSitters+`AND user_id = ? AND archived_at = 0 AND`+sittingEnd+`> ? LIMIT 1`, userID, millis(now))
}

// OverdueSittings lists those whose time is up.
func (db *DB) OverdueSittings(ctx context.Context, now time.Time) ([]Sitter, error) {
	return list(ctx, db, sitterColumns, selectSitters+`AND`+sittingEnd+`<= ?`, millis(now))
}

// StartSitting starts a student's clock.
func StartSitting(s Sitter) Change {
	return execOrStale(`INSERT OR IGNORE INTO sittings SELECT id, ?2, ?3, 0 FROM assignments WHERE id = ?1`, s.ID, s.UserID,
		millis(s.StartedAt))
}

// TestAnswer is a question of a task that was opened in a test; see the schema.
type TestAnswer struct {
	SessionID   int64
	Question    int
	Label, Kind string
	Answer      string
	Given       string
	GivenAt     time.Time
	Tries       int
	Points      int
	Mistake     string
}

const ofSitting = ` session_id IN (SELECT session_id FROM homework WHERE assignment_id = ?1 AND user_id = ?2) `

// TestAnswers lists a student's answers in a test.
func (db *DB) TestAnswers(ctx context.Context, s Sitter) ([]TestAnswer, error) {
	return list(ctx, db, func(a *TestAnswer) []any {
		return []any{&a.SessionID, &a.Question, &a.Label, &a.Kind, &a.Answer, &a.Given, timeColumn{&a.GivenAt}, &a.Tries, &a.Points, &a.Mistake}
	}, `SELECT * FROM test_answers WHERE`+ofSitting+`ORDER BY session_id, question`, s.ID, s.UserID)
}

// SaveTestAnswer is stale once the test has been handed in.
func SaveTestAnswer(s Sitter, a TestAnswer) Change {
	return execOrStale(`
		INSERT OR REPLACE INTO test_answers SELECT ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12
		FROM sittings WHERE assignment_id = ?1 AND user_id = ?2 AND handed_at = 0`,
		s.ID, s.UserID, a.SessionID, a.Question, a.Label, a.Kind, a.Answer, a.Given, millis(a.GivenAt), a.Tries, a.Points, a.Mistake)
}

// HandIn ends a sitting. It is stale if that has been done, or if the answers
// given have come to another number than was read.
func HandIn(s Sitter, tries int) Change {
	return execOrStale(`
		UPDATE sittings SET handed_at = ?3 WHERE assignment_id = ?1 AND user_id = ?2 AND handed_at = 0
			AND ?4 = (SELECT coalesce(sum(tries), 0) FROM test_answers WHERE`+ofSitting+`)`, s.ID, s.UserID, millis(s.HandedAt), tries)
}

// IsSealed reports whether a session is of a test that is not yet due, or not handed in.
func (db *DB) IsSealed(ctx context.Context, sessionID int64, now time.Time) (bool, error) {
	sealed, _, err := one(ctx, db, single[bool], `
		SELECT`+ownDue+`> ?2 AND archived_at = 0 OR handed_at = 0
		FROM homework`+withAssignment+`CROSS JOIN sittings USING (assignment_id, user_id) WHERE session_id = ?1`, sessionID, millis(now))
	return sealed, err
}
