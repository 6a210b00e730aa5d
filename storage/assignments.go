package storage

import (
	"context"
	"encoding/json"
	"time"
)

// Draft is an assignment that a teacher has not yet given; see the schema.
type Draft struct {
	TeacherID int64
	ID        int64
	Kind      string
	SessionID int64
	Tasks     int
	Level     int
	DueAt     time.Time
	Classes   []int64
}

// Draft finds a teacher's draft, unless a later one has replaced it.
func (db *DB) Draft(ctx context.Context, teacherID, id int64) (Draft, bool, error) {
	var classes []byte
	draft, found, err := one(ctx, db, func(d *Draft) []any {
		return []any{&d.TeacherID, &d.ID, &d.Kind, &d.SessionID, &d.Tasks, &d.Level, timeColumn{&d.DueAt}, &classes}
	}, `SELECT teacher_id, id, kind, session_id, tasks, level, due_at, classes FROM drafts WHERE teacher_id = ? AND id = ?`, teacherID, id)
	if found {
		err = json.Unmarshal(classes, &draft.Classes)
	}
	return draft, found, err
}

// SaveDraft replaces the teacher's draft.
func SaveDraft(d Draft) Change {
	return func(tx *Tx) error {
		classes, err := json.Marshal(d.Classes)
		if err != nil {
			return err
		}
		return exec(`INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			d.TeacherID, d.ID, d.Kind, d.SessionID, d.Tasks, d.Level, millis(d.DueAt), string(classes))(tx)
	}
}

// DropDraft deletes the teacher's draft.
func DropDraft(teacherID int64) Change {
	return exec(`DELETE FROM drafts WHERE teacher_id = ?`, teacherID)
}

// Assignment is homework given to one class; see the schema.
type Assignment struct {
	Access
	ID        int64
	ClassName string
	DueAt     time.Time
	RemindAt  time.Time
	Kind      string
	Tasks     int
	Level     int

	Topic       string
	Fingerprint string
	Statement   string
}

const selectAssignments = `
	SELECT coalesce(teacher_id, 0), class_id, assignments.id, classes.name, due_at, remind_at,
		kind, tasks, level, topic, fingerprint, statement
	FROM assignments JOIN classes ON classes.id = class_id `

func assignmentColumns(a *Assignment) []any {
	return []any{&a.TeacherID, &a.ClassID, &a.ID, &a.ClassName, timeColumn{&a.DueAt}, timeColumn{&a.RemindAt},
		&a.Kind, &a.Tasks, &a.Level, &a.Topic, &a.Fingerprint, &a.Statement}
}

// Assignments lists a class's assignments, the one due last first.
func (db *DB) Assignments(ctx context.Context, a Access) ([]Assignment, error) {
	return list(ctx, db, assignmentColumns, selectAssignments+`WHERE`+isOwnClass+`ORDER BY due_at DESC, assignments.id DESC`, a.with()...)
}

// OwnAssignments lists what a student's present classes have given them, the one due last first.
func (db *DB) OwnAssignments(ctx context.Context, userID int64) ([]Assignment, error) {
	return list(ctx, db, assignmentColumns, selectAssignments+`
		WHERE archived_at = 0 AND class_id IN (SELECT class_id FROM members WHERE user_id = ?1)
			AND assignments.id IN (SELECT assignment_id FROM homework WHERE user_id = ?1)
		ORDER BY due_at DESC, assignments.id DESC`, userID)
}

// AssignmentsToAnnounce lists those whose reminder or summary is due.
func (db *DB) AssignmentsToAnnounce(ctx context.Context, now time.Time) ([]Assignment, error) {
	return list(ctx, db, assignmentColumns, selectAssignments+`
		WHERE NOT summed_up AND archived_at = 0 AND (due_at <= ?1 OR remind_at BETWEEN 1 AND ?1) ORDER BY due_at`, millis(now))
}

// AssignmentFiles lists the data files of a teacher's own task.
func (db *DB) AssignmentFiles(ctx context.Context, a Assignment) ([]File, error) {
	return list(ctx, db, func(f *File) []any { return []any{&f.Name, &f.Data} },
		`SELECT name, data FROM assignment_files WHERE assignment_id = ? ORDER BY position`, a.ID)
}

// Assign gives an assignment to everyone in its class.
func Assign(a Assignment, files []File, now time.Time) []Change {
	changes := []Change{execOrStale(`
		INSERT INTO assignments (id, class_id, due_at, remind_at, kind, tasks, level, topic, fingerprint, statement)
		SELECT ?3, id, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11 FROM classes WHERE`+isOwnClass,
		a.with(a.ID, millis(a.DueAt), millis(a.RemindAt), a.Kind, a.Tasks, a.Level, a.Topic, a.Fingerprint, a.Statement)...)}
	for position, file := range files {
		changes = append(changes, exec(`INSERT INTO assignment_files VALUES (?, ?, ?, coalesce(?, x''))`, a.ID, position, file.Name, file.Data))
	}
	return append(changes, handOut(a.Access, now))
}

// handOut gives each member the tasks that they lack of each assignment that is not yet due.
func handOut(a Access, now time.Time) Change {
	return exec(`
		WITH RECURSIVE numbers (assignment_id, number, tasks, fingerprint) AS (
			SELECT id, 1, tasks, fingerprint FROM assignments WHERE`+inOwnClass+`AND due_at > ?3
			UNION ALL SELECT assignment_id, number + 1, tasks, fingerprint FROM numbers WHERE number < tasks)
		INSERT OR IGNORE INTO homework (assignment_id, user_id, number, fingerprint)
		SELECT assignment_id, user_id, number, fingerprint FROM numbers, members WHERE class_id = ?2`, a.with(millis(now))...)
}

// Reschedule writes an assignment's new deadline and reminder.
func Reschedule(a Assignment, now time.Time) []Change {
	return []Change{
		execOrStale(`UPDATE assignments SET due_at = ?4, remind_at = ?5, summed_up = 0 WHERE`+inOwnClass+`AND id = ?3`,
			a.with(a.ID, millis(a.DueAt), millis(a.RemindAt))...),
		handOut(a.Access, now),
	}
}

// CancelAssignment deletes an assignment. The students keep their sessions.
func CancelAssignment(a Assignment) Change {
	return execOrStale(`DELETE FROM assignments WHERE`+inOwnClass+`AND id = ?3`, a.with(a.ID)...)
}

// MarkAnnounced records the reminder as sent, and perhaps the summary too. It is
// stale if the deadline or the teacher has changed since the assignment was read.
func MarkAnnounced(a Assignment, summedUp bool) Change {
	return execOrStale(`UPDATE assignments SET remind_at = 0, summed_up = ?5 WHERE`+inOwnClass+`AND id = ?3 AND due_at = ?4`,
		a.with(a.ID, millis(a.DueAt), summedUp)...)
}
