package storage

import (
	"context"
	"time"
)

// Draft is an assignment that a teacher has not yet given; see the schema.
type Draft struct {
	TeacherID int64
	ID        int64
	Name      string
	Level     int
	TestRules
	DueAt   time.Time
	Classes []int64
	// Chosen lists the members of its one class that it is for, unless it is for all.
	Chosen []int64
	Added  []DraftTask

	// What is being added: so many tasks of a kind, a session's task, or a paper.
	Kind      string
	Tasks     int
	SessionID int64
	Paper     string
}

// DraftTask is a task of a draft. Its Number is set only when it is given.
type DraftTask struct {
	SetTask
	// Labels, Computed and Printed have an entry for each question of a teacher's
	// own task: its label, the bot's answer or "", and the key's or "".
	Labels, Computed, Printed []string
	// Cut is set if a key or a solution was taken out of the statement.
	Cut bool
	// Unsettled is set until the teacher says what to mark the task by.
	Unsettled bool
	// Overruled is set if the teacher has preferred the bot's answer to the key's.
	Overruled bool
	// Trouble is why the bot has not solved it, in words.
	Trouble string
	// Pictured is set if it has a picture, and LacksPicture while it seems to need one.
	Pictured, LacksPicture bool
}

// Draft finds a teacher's draft, unless a later one has replaced it.
func (db *DB) Draft(ctx context.Context, teacherID, id int64) (Draft, bool, error) {
	return one(ctx, db, func(d *Draft) []any {
		return []any{&d.TeacherID, &d.ID, &d.Kind, &d.SessionID, &d.Tasks, &d.Level, timeColumn{&d.DueAt}, asJSON(&d.Classes),
			&d.Name, &d.Minutes, &d.Tries, asJSON(&d.Added), &d.Paper, asJSON(&d.Chosen)}
	}, `SELECT * FROM drafts WHERE teacher_id = ? AND id = ?`, teacherID, id)
}

// SaveDraft writes the teacher's draft, and keeps its files.
func SaveDraft(d Draft) Change {
	return exec(`
		INSERT INTO drafts VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)
		ON CONFLICT DO UPDATE SET id = ?2, kind = ?3, session_id = ?4, tasks = ?5, level = ?6, due_at = ?7, classes = ?8,
			name = ?9, minutes = ?10, tries = ?11, added = ?12, paper = ?13, chosen = ?14`,
		d.TeacherID, d.ID, d.Kind, d.SessionID, d.Tasks, d.Level, millis(d.DueAt), asJSON(&d.Classes),
		d.Name, d.Minutes, d.Tries, asJSON(&d.Added), d.Paper, asJSON(&d.Chosen))
}

// DropDraft deletes the teacher's draft.
func DropDraft(teacherID int64) Change {
	return exec(`DELETE FROM drafts WHERE teacher_id = ?`, teacherID)
}

// PaperFiles stands for a task, where files are a whole paper's.
const PaperFiles = 0

// DraftFiles lists the data files of a draft's task.
func (db *DB) DraftFiles(ctx context.Context, d Draft, taskID int64) ([]File, error) {
	return list(ctx, db, func(f *File) []any { return []any{&f.Name, &f.Data} },
		`SELECT name, data FROM draft_files WHERE teacher_id = ? AND task_id = ? ORDER BY rowid`, d.TeacherID, taskID)
}

// AddDraftFiles replaces any files of the task that have the same names.
func AddDraftFiles(d Draft, taskID int64, files []File) []Change {
	var changes []Change
	for _, file := range files {
		changes = append(changes,
			exec(`INSERT OR REPLACE INTO draft_files VALUES (?, ?, ?, coalesce(?, x''))`, d.TeacherID, taskID, file.Name, file.Data))
	}
	return changes
}

// DraftMaterial gives what goes with a task of a draft.
func (db *DB) DraftMaterial(ctx context.Context, d Draft, taskID int64) (m Material, err error) {
	if m.Files, err = db.DraftFiles(ctx, d, taskID); err == nil {
		m.Picture, _, err = one(ctx, db, single[[]byte],
			`SELECT data FROM draft_pictures WHERE teacher_id = ? AND task_id = ?`, d.TeacherID, taskID)
	}
	return m, err
}

// SetDraftPicture gives a task its one picture.
func SetDraftPicture(d Draft, taskID int64, picture []byte) Change {
	return exec(`INSERT OR REPLACE INTO draft_pictures VALUES (?, ?, ?)`, d.TeacherID, taskID, picture)
}

// DropDraftPicture deletes a task's picture, if it has one.
func DropDraftPicture(d Draft, taskID int64) Change {
	return exec(`DELETE FROM draft_pictures WHERE teacher_id = ? AND task_id = ?`, d.TeacherID, taskID)
}

// DropDraftFiles deletes a task's files.
func DropDraftFiles(d Draft, taskID int64) Change {
	return exec(`DELETE FROM draft_files WHERE teacher_id = ? AND task_id = ?`, d.TeacherID, taskID)
}
