package storage

import (
	"context"
	"time"
)

// Traits are what a copy of a task is known by. The fingerprint tells an exact
// one, and the rest a near one.
type Traits struct {
	Topic       string
	Fingerprint string
	// Outline is the rules and the questions as restated.
	Outline string
	Answers []string
}

// Original is a task of homework that something may be a copy of.
type Original struct {
	Traits
	AssignmentID int64
	Number       int
	DueAt        time.Time
	// Own is set if it was given to the asker.
	Own bool
}

func originalColumns(o *Original) []any {
	return []any{&o.AssignmentID, &o.Number, timeColumn{&o.DueAt}, &o.Own, &o.Fingerprint, &o.Outline, asJSON(&o.Answers)}
}

const originalFields = `
	SELECT assignment_id, homework.number,` + ownDue + `AS due, user_id = ?1, homework.fingerprint, homework.outline, homework.answers `

// OwnOriginals lists a user's unfinished tasks of a topic, overdue ones too.
func (db *DB) OwnOriginals(ctx context.Context, userID int64, topic string, now time.Time) ([]Original, error) {
	return few(ctx, db, originalColumns, originalFields+`FROM homework`+withAssignment+`
		WHERE user_id = ?1 AND homework.topic = ?2 AND (due > ?3 OR NOT EXISTS (
			SELECT 1 FROM sittings WHERE assignment_id = homework.assignment_id AND user_id = ?1)) AND`+isUnfinished, userID, topic, millis(now))
}

// OthersOriginals lists the unfinished tasks that were generated for others, are
// not yet due, and share a topic and an answer with a task.
func (db *DB) OthersOriginals(ctx context.Context, userID int64, topic string, answers []string, now time.Time) ([]Original, error) {
	return few(ctx, db, originalColumns, originalFields+`
		FROM assignments CROSS JOIN classes ON classes.id = class_id
		CROSS JOIN homework ON assignment_id = assignments.id CROSS JOIN assignment_tasks USING (assignment_id, number)
		WHERE NOT summed_up AND due > ?3 AND user_id != ?1 AND homework.topic = ?2 AND assignment_tasks.kind != ''
			AND EXISTS (SELECT 1 FROM json_each(homework.answers) WHERE value IN (SELECT value FROM json_each(?4)))
			AND`+isUnfinished, userID, topic, millis(now), asJSON(&answers))
}

// OutsideOriginals lists the teachers' own tasks of a topic that are not yet due,
// and that a user would get by joining a class.
func (db *DB) OutsideOriginals(ctx context.Context, userID int64, topic string, now time.Time) ([]Original, error) {
	return few(ctx, db, originalColumns, `
		SELECT assignment_id, number, due_at, 0, fingerprint, outline, answers
		FROM assignment_tasks AS given CROSS JOIN assignments ON assignments.id = assignment_id CROSS JOIN classes ON classes.id = class_id
		WHERE topic = ?2 AND topic != '' AND due_at > ?3 AND teacher_id IS NOT ?1 AND colleague_id IS NOT ?1
			AND NOT EXISTS (SELECT 1 FROM homework WHERE assignment_id = given.assignment_id AND user_id = ?1)`, userID, topic, millis(now))
}

// MarkCopied records that a user has had a copy solved. If they are not yet in
// the class, the task will count as shown once they are.
func MarkCopied(o Original, userID int64) Change {
	return exec(`INSERT OR IGNORE INTO copies SELECT id, ?2, ?3 FROM assignments WHERE id = ?1`, o.AssignmentID, userID, o.Number)
}
