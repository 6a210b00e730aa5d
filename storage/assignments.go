package storage

import (
	"context"
	"time"
)

// Assignment is homework or a test given to one class; see the schema.
type Assignment struct {
	Access
	ID        int64
	ClassName string
	Name      string
	DueAt     time.Time
	RemindAt  time.Time
	ErasedAt  time.Time
	Kind      string
	Tasks     int
	Level     int
	TestRules
	// Worth is the sum of its tasks' points.
	Worth int
	// Chosen is set if it was given to some students only.
	Chosen     bool
	RemindedAt time.Time
}

// SetTask is a task of an assignment; see the schema.
type SetTask struct {
	ID     int64
	Number int
	Label  string
	Worth  int
	Kind   string

	Statement string
	Key       string
	Traits
}

const (
	assignmentFields = ` coalesce(teacher_id, 0), class_id, assignments.id, classes.name, assignments.name, due_at, remind_at, erased_at,
		kind, tasks, level, minutes, tries, (SELECT coalesce(sum(worth), 0) FROM assignment_tasks WHERE assignment_id = assignments.id),
		chosen, reminded_at `
	selectAssignments = `SELECT` + assignmentFields + `FROM assignments JOIN classes ON classes.id = class_id `
)

func assignmentColumns(a *Assignment) []any {
	return []any{&a.TeacherID, &a.ClassID, &a.ID, &a.ClassName, &a.Name, timeColumn{&a.DueAt}, timeColumn{&a.RemindAt},
		timeColumn{&a.ErasedAt}, &a.Kind, &a.Tasks, &a.Level, &a.Minutes, &a.Tries, &a.Worth, &a.Chosen, timeColumn{&a.RemindedAt}}
}

const selectSetTasks = `
	SELECT id, number, label, worth, kind, statement, answer_key, topic, fingerprint, outline, answers FROM assignment_tasks `

func setTaskColumns(s *SetTask) []any {
	return []any{&s.ID, &s.Number, &s.Label, &s.Worth, &s.Kind, &s.Statement, &s.Key, &s.Topic, &s.Fingerprint, &s.Outline,
		asJSON(&s.Answers)}
}

// SetTasks lists an assignment's tasks in order.
func (db *DB) SetTasks(ctx context.Context, a Assignment) ([]SetTask, error) {
	return list(ctx, db, setTaskColumns, selectSetTasks+`WHERE assignment_id = ? ORDER BY number`, a.ID)
}

// KeyedTask finds the task of a session, if it is marked by a teacher's answer.
func (db *DB) KeyedTask(ctx context.Context, sessionID int64) (SetTask, bool, error) {
	return one(ctx, db, setTaskColumns, selectSetTasks+`
		WHERE (assignment_id, number) IN (SELECT assignment_id, number FROM homework WHERE session_id = ?) AND answer_key != ''`, sessionID)
}

// Assignments lists a class's assignments, the one due last first.
func (db *DB) Assignments(ctx context.Context, a Access) ([]Assignment, error) {
	all, err := list(ctx, db, assignmentColumns, selectAssignments+`WHERE`+isOwnClass+`ORDER BY due_at DESC, assignments.id DESC`,
		a.with()...)
	for i := range all {
		all[i].Access = a
	}
	return all, err
}

// OwnAssignments lists what a student's present classes have given them, the one due last first.
func (db *DB) OwnAssignments(ctx context.Context, userID int64) ([]Assignment, error) {
	return list(ctx, db, assignmentColumns, selectAssignments+`
		WHERE archived_at = 0 AND class_id IN (SELECT class_id FROM members WHERE user_id = ?1)
			AND assignments.id IN (SELECT assignment_id FROM homework WHERE user_id = ?1)
		ORDER BY due_at DESC, assignments.id DESC`, userID)
}

// AssignmentsToAnnounce lists those whose reminder or summary is due. There is a
// summary at the class's deadline, and another at the last of the students' own.
func (db *DB) AssignmentsToAnnounce(ctx context.Context, now time.Time) ([]Assignment, error) {
	return list(ctx, db, assignmentColumns, selectAssignments+`
		WHERE NOT summed_up AND archived_at = 0
			AND (due_at <= ?1 AND (summed_up_to != due_at OR last_due_at <= ?1) OR remind_at BETWEEN 1 AND ?1) ORDER BY due_at`, millis(now))
}

// Material is what goes with the statement of a teacher's own task.
type Material struct {
	Files []File
	// Picture may be nil.
	Picture []byte
}

// TaskMaterial gives what goes with a task of an assignment.
func (db *DB) TaskMaterial(ctx context.Context, taskID int64) (m Material, err error) {
	if m.Files, err = db.AssignmentFiles(ctx, taskID); err == nil {
		m.Picture, _, err = one(ctx, db, single[[]byte], `SELECT data FROM assignment_pictures WHERE task_id = ?`, taskID)
	}
	return m, err
}

// AssignmentFiles lists the data files of a teacher's own task.
func (db *DB) AssignmentFiles(ctx context.Context, taskID int64) ([]File, error) {
	return list(ctx, db, func(f *File) []any { return []any{&f.Name, &f.Data} }, `
		SELECT name, data FROM assignment_tasks JOIN assignment_files USING (assignment_id, number) WHERE id = ? ORDER BY position`, taskID)
}

// Assign gives the tasks of a draft, with their material, to the chosen members of a class, or with none to all.
func Assign(a Assignment, tasks []DraftTask, chosen []int64, now time.Time) []Change {
	changes := []Change{execOrStale(`
		INSERT INTO assignments (id, class_id, due_at, remind_at, kind, tasks, level, name, minutes, tries, chosen)
		SELECT ?3, id, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12 FROM classes WHERE`+isOwnClass,
		a.with(a.ID, millis(a.DueAt), millis(a.RemindAt), a.Kind, a.Tasks, a.Level, a.Name, a.Minutes, a.Tries, len(chosen) > 0)...)}
	for _, s := range tasks {
		changes = append(changes,
			exec(`INSERT INTO assignment_tasks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
				a.ID, s.Number, s.Label, s.Worth, s.Kind, s.Topic, s.Statement, s.Key, s.Fingerprint, s.Outline, asJSON(&s.Answers)),
			exec(`INSERT INTO assignment_files SELECT ?1, rowid, name, data, ?2 FROM draft_files WHERE teacher_id = ?3 AND task_id = ?4`,
				a.ID, s.Number, a.TeacherID, s.ID),
			exec(`INSERT INTO assignment_pictures SELECT id, data FROM assignment_tasks, draft_pictures
				WHERE assignment_id = ?1 AND number = ?2 AND teacher_id = ?3 AND task_id = ?4`, a.ID, s.Number, a.TeacherID, s.ID))
	}
	return append(changes, handOut(a.Access, now, choice{a.ID, chosen}))
}

// choice is the members who get an assignment that is not for all.
type choice struct {
	assignmentID int64
	members      []int64
}

// handOut gives each member the tasks that they lack of each assignment that is
// not yet due. One that the bot has already solved for them counts as shown.
func handOut(a Access, now time.Time, only choice) Change {
	return exec(`
		INSERT OR IGNORE INTO homework (assignment_id, user_id, number, fingerprint, topic, outline, answers, doubted, peeked)
		SELECT assignment_id, user_id, number, fingerprint, topic, outline, answers, erased_at BETWEEN 1 AND joined_at,
			(assignment_id, user_id, number) IN (SELECT assignment_id, user_id, number FROM copies WHERE user_id = members.user_id)
		FROM assignments JOIN assignment_tasks ON assignment_id = assignments.id JOIN members USING (class_id)
		WHERE`+inOwnClass+`AND due_at > ?3 AND (NOT chosen OR assignments.id = ?4 AND members.id IN (SELECT value FROM json_each(?5)))`,
		a.with(millis(now), only.assignmentID, asJSON(&only.members))...)
}

// Reschedule writes an assignment's new deadline and reminder.
func Reschedule(a Assignment, now time.Time) []Change {
	return []Change{
		execOrStale(`UPDATE assignments SET due_at = ?4, remind_at = ?5, summed_up = 0, summed_up_to = 0 WHERE`+inOwnClass+`AND id = ?3`,
			a.with(a.ID, millis(a.DueAt), millis(a.RemindAt))...),
		handOut(a.Access, now, choice{}),
	}
}

// CancelAssignment deletes an assignment. The students keep their sessions.
func CancelAssignment(a Assignment) Change {
	return execOrStale(`DELETE FROM assignments WHERE`+inOwnClass+`AND id = ?3`, a.with(a.ID)...)
}

// MarkAnnounced records the reminder as sent, and the summary too if that is due. It is
// stale if the deadline or the teacher has changed since the assignment was read.
func MarkAnnounced(a Assignment, now time.Time) Change {
	return execOrStale(`
		UPDATE assignments SET remind_at = 0, summed_up = max(due_at, last_due_at) <= ?5, summed_up_to = iif(due_at <= ?5, due_at, 0)
		WHERE`+inOwnClass+`AND id = ?3 AND due_at = ?4`, a.with(a.ID, millis(a.DueAt), millis(now))...)
}
