package storage

import (
	"context"
	"time"
)

// Homework is one task of one student, with its session's results summed up.
type Homework struct {
	AssignmentID int64
	UserID       int64
	Number       int
	// SessionID is 0 until the task is opened.
	SessionID int64
	// Solved is set when every question has had its right answer. Shown is set
	// when the answer to any has been given away.
	Solved, Shown bool
	Hinted, Stuck bool
	// Copied is set if the bot has solved a near copy for the student.
	Copied bool
	// Wrong counts the wrong attempts.
	Wrong  int
	Points int
	// EarnedAt is the time of the last points earned.
	EarnedAt time.Time
	// Sitting is the student's, if the assignment is a test. Only Points, Shown and Copied mean anything then.
	Sitting
	// These are the same for all of a student's tasks of an assignment.
	ExtendedTo time.Time
	Doubted    bool
	Correction
}

const (
	isEarned       = ` (NOT peeked OR changed_at <= peeked_at) `
	homeworkFields = `
		SELECT homework.assignment_id, homework.user_id, number, coalesce(homework.session_id, 0),
			coalesce(min(result NOT IN ('left', 'shown')), 0) AND NOT peeked,
			coalesce(max(result = 'shown'), 0) AND started_at IS NULL OR peeked,
			coalesce(max(result = 'hinted'), 0), coalesce(max(` + isStuck + `), 0),
			EXISTS (SELECT 1 FROM copies
				WHERE assignment_id = homework.assignment_id AND user_id = homework.user_id AND number = homework.number),
			coalesce(sum(wrong), 0),
			coalesce(iif(started_at IS NULL, sum(points) FILTER (WHERE` + isEarned + `),
				(SELECT sum(points) FROM test_answers WHERE session_id = homework.session_id AND NOT peeked)), 0),
			max(changed_at) FILTER (WHERE points > 0 AND result != 'shown' AND` + isEarned + `), started_at, handed_at,
			extended_to, doubted, coalesce(corrected_to, 0), corrected_at `
	withResults = ` LEFT JOIN sittings USING (assignment_id, user_id) LEFT JOIN corrections USING (assignment_id, user_id)
		LEFT JOIN results ON results.session_id = homework.session_id `
	byTask = ` GROUP BY homework.assignment_id, homework.user_id, number ORDER BY homework.assignment_id, homework.user_id, number`
)

func homeworkColumns(h *Homework) []any {
	return []any{&h.AssignmentID, &h.UserID, &h.Number, &h.SessionID, &h.Solved, &h.Shown, &h.Hinted, &h.Stuck, &h.Copied,
		&h.Wrong, &h.Points, timeColumn{&h.EarnedAt}, timeColumn{&h.StartedAt}, timeColumn{&h.HandedAt},
		timeColumn{&h.ExtendedTo}, &h.Doubted, &h.CorrectedTo, timeColumn{&h.CorrectedAt}}
}

// ClassHomework lists the tasks that an assignment gave to its class's members, present or former.
func (db *DB) ClassHomework(ctx context.Context, a Assignment) ([]Homework, error) {
	return list(ctx, db, homeworkColumns, homeworkFields+`
		FROM assignments CROSS JOIN homework ON homework.assignment_id = assignments.id`+withResults+`
		WHERE`+inOwnClass+`AND assignments.id = ?3`+byTask, a.with(a.ID)...)
}

// OwnHomework lists all of a student's tasks.
func (db *DB) OwnHomework(ctx context.Context, userID int64) ([]Homework, error) {
	return list(ctx, db, homeworkColumns, homeworkFields+`FROM homework`+withResults+`WHERE homework.user_id = ?`+byTask, userID)
}

const isTask = ` assignment_id = ?1 AND user_id = ?2 AND number = ?3 `

// StartHomework ties a task to its session.
func StartHomework(h Homework) Change {
	return execOrStale(`UPDATE homework SET session_id = ?4 WHERE`+isTask, h.AssignmentID, h.UserID, h.Number, h.SessionID)
}

// isTaken finds the fingerprint ?4 in the assignment ?1, or in any that is still running.
const isTaken = ` EXISTS (
	SELECT 1 FROM homework JOIN assignments ON assignments.id = assignment_id
	WHERE homework.fingerprint = ?4 AND (assignment_id = ?1 OR NOT summed_up)) `

// IsTaken reports whether someone already has a task with these rules.
func (db *DB) IsTaken(ctx context.Context, h Homework, fingerprint string) (bool, error) {
	taken, _, err := one(ctx, db, single[bool], `SELECT`+isTaken, h.AssignmentID, h.UserID, h.Number, fingerprint)
	return taken, err
}

// TakeTraits records what a generated task is known by. Unless its rules may be
// shared, one of two who race for the same gets ErrStale.
func TakeTraits(h Homework, of Traits, shared bool) Change {
	return execOrStale(`UPDATE homework SET fingerprint = ?4, topic = ?6, outline = ?7, answers = ?8 WHERE`+isTask+`AND (?5 OR NOT`+isTaken+`)`,
		h.AssignmentID, h.UserID, h.Number, of.Fingerprint, shared, of.Topic, of.Outline, asJSON(&of.Answers))
}

const withAssignment = ` CROSS JOIN assignments ON assignments.id = homework.assignment_id CROSS JOIN classes ON classes.id = class_id `

// isUnfinished is a task that is kept from the user ?1 at the time ?3, or would be
// if it were not overdue. A test's is so until the deadline, even once handed in.
const isUnfinished = ` archived_at = 0 AND teacher_id IS NOT ?1 AND colleague_id IS NOT ?1 AND NOT peeked
	AND (session_id IS NULL OR iif(minutes > 0,` + ownDue + `> ?3,
	EXISTS (SELECT 1 FROM results WHERE session_id = homework.session_id AND result = 'left'))) `

// Claim is an unfinished task of homework that has the same rules as one asked about.
type Claim struct {
	AssignmentID int64
	Number       int
	DueAt        time.Time
	// Own is set if the task is the asker's, in a class that they are still in.
	Own    bool
	IsTest bool
}

// Claim finds the homework that most concerns a user who asks about some rules:
// their own, even overdue, or anyone's generated task that is not yet due.
// Nothing is claimed from the teacher who set it.
func (db *DB) Claim(ctx context.Context, userID int64, fingerprint string, now time.Time) (Claim, bool, error) {
	return one(ctx, db, func(c *Claim) []any {
		return []any{&c.AssignmentID, &c.Number, timeColumn{&c.DueAt}, &c.IsTest, &c.Own}
	}, `
		SELECT assignment_id, number,`+ownDue+`AS due, minutes > 0,
			user_id = ?1 AND EXISTS (SELECT 1 FROM members WHERE class_id = classes.id AND user_id = ?1) AS own
		FROM homework`+withAssignment+`CROSS JOIN assignment_tasks USING (assignment_id, number)
		WHERE homework.fingerprint = ?2 AND (+user_id = ?1 OR assignment_tasks.kind != '' AND due > ?3) AND`+isUnfinished+`
		ORDER BY due > ?3 DESC, minutes > 0 DESC, own DESC, due DESC LIMIT 1`, userID, fingerprint, millis(now))
}

// MarkPeeked records that a student was given the answer to overdue homework outside its session.
func MarkPeeked(c Claim, userID int64, now time.Time) Change {
	return exec(`UPDATE homework SET peeked = 1, peeked_at = ?4 WHERE`+isTask, c.AssignmentID, userID, c.Number, millis(now))
}
