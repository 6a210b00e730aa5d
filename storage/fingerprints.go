package storage

import "context"

// Fingerprinter reads a stored task again. It gives "" for one that is no longer read.
type Fingerprinter func(topic, statement string, files []File) string

// RenewFingerprints works out homework's fingerprints afresh, in one transaction,
// unless they are of this version already. It is for the start of the process.
//
// A task that is no longer read keeps its old fingerprint and all its results.
// If it is still running, nobody could hand it in: so a teacher's own task is
// marked for its teacher to be told, and a generated one will be drawn again.
func (db *DB) RenewFingerprints(ctx context.Context, version int, of Fingerprinter) (unread int, err error) {
	stored, _, err := one(ctx, db, single[int], `SELECT version FROM fingerprints`)
	if err != nil || stored == version {
		return 0, err
	}
	changes := []Change{exec(`UPDATE fingerprints SET version = ?`, version)}
	for _, source := range fingerprintSources {
		tasks, err := list(ctx, db, func(t *storedTask) []any { return []any{&t.id, &t.topic, &t.statement} }, source.tasks)
		if err != nil {
			return 0, err
		}
		for _, each := range tasks {
			files, err := source.files(ctx, db, each.id)
			if err != nil {
				return 0, err
			}
			if fingerprint := of(each.topic, each.statement, files); fingerprint != "" {
				for _, query := range source.renew {
					changes = append(changes, exec(query, each.id, fingerprint))
				}
			} else {
				unread++
				changes = append(changes, exec(source.unread, each.id))
			}
		}
	}
	return unread, db.Commit(ctx, changes...)
}

type storedTask struct {
	id               int64
	topic, statement string
}

// fingerprintSources are where homework's statements are: a teacher's own task
// in its assignment, and a generated one in its session, as a running mock's are.
var fingerprintSources = []struct {
	tasks  string
	files  func(ctx context.Context, db *DB, id int64) ([]File, error)
	renew  []string
	unread string
}{
	{
		tasks: `SELECT id, topic, statement FROM assignments WHERE kind = ''`,
		files: func(ctx context.Context, db *DB, id int64) ([]File, error) {
			return db.AssignmentFiles(ctx, Assignment{ID: id})
		},
		renew: []string{
			`UPDATE assignments SET fingerprint = ?2, unread = 0 WHERE id = ?1`,
			`UPDATE homework SET fingerprint = ?2 WHERE assignment_id = ?1`,
		},
		unread: `UPDATE assignments SET unread = 1 WHERE id = ? AND NOT summed_up`,
	},
	{
		tasks: `SELECT sessions.id, sessions.topic, sessions.statement FROM homework
			JOIN assignments ON assignments.id = assignment_id JOIN sessions ON sessions.id = session_id WHERE kind != ''`,
		files: func(ctx context.Context, db *DB, id int64) ([]File, error) { return db.SessionFiles(ctx, id) },
		renew: []string{`UPDATE homework SET fingerprint = ?2 WHERE session_id = ?1`},
		unread: `UPDATE homework SET fingerprint = '', session_id = NULL
			WHERE session_id = ?1 AND NOT peeked AND assignment_id IN (SELECT id FROM assignments WHERE NOT summed_up)
				AND (SELECT max(result = 'left') AND NOT max(result = 'shown') FROM results WHERE session_id = ?1)`,
	},
	{
		tasks: `SELECT DISTINCT sessions.id, topic, statement FROM mocks
			JOIN mock_tasks ON mock_id = mocks.id JOIN sessions ON sessions.id = session_id WHERE handed_at = 0`,
		files:  func(ctx context.Context, db *DB, id int64) ([]File, error) { return db.SessionFiles(ctx, id) },
		renew:  []string{`UPDATE mock_tasks SET fingerprint = ?2 WHERE session_id = ?1`},
		unread: `DELETE FROM sessions WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM mock_tasks WHERE session_id = ?1 AND given != '')`,
	},
}

// UnreadAssignments lists the running assignments whose teachers must be told that they are not read.
func (db *DB) UnreadAssignments(ctx context.Context) ([]Assignment, error) {
	return list(ctx, db, assignmentColumns, selectAssignments+`WHERE NOT summed_up AND unread AND archived_at = 0`)
}

// MarkToldUnread records that the teacher has been told.
func MarkToldUnread(a Assignment) Change {
	return exec(`UPDATE assignments SET unread = 0 WHERE id = ?`, a.ID)
}
