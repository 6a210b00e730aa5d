package storage

import "context"

// StoredTask is a statement of homework.
type StoredTask struct {
	id               int64
	Topic, Statement string
	Files            []File
	// Key is the teacher's answer, if the task is marked by it.
	Key string
	// Running is set if its answers are wanted, for telling near copies.
	Running bool
}

// Fingerprinter reads a stored task again, and gives its worth in points too. A
// task that is no longer read has no fingerprint.
type Fingerprinter func(StoredTask) (traits Traits, worth int)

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
	changes := []Change{exec(`UPDATE fingerprints SET version = ?`, version), exec(`UPDATE assignments SET unread = 0`)}
	for _, source := range fingerprintSources {
		tasks, err := list(ctx, db, func(t *StoredTask) []any { return []any{&t.id, &t.Topic, &t.Statement, &t.Running, &t.Key} }, source.tasks)
		if err != nil {
			return 0, err
		}
		for _, each := range tasks {
			if each.Files, err = source.files(db, ctx, each.id); err != nil {
				return 0, err
			}
			if traits, worth := of(each); traits.Fingerprint != "" {
				for _, query := range source.renew {
					changes = append(changes, exec(renewed+query,
						each.id, traits.Fingerprint, each.Topic, traits.Outline, asJSON(&traits.Answers), worth))
				}
			} else {
				unread++
				changes = append(changes, exec(source.unread, each.id))
			}
		}
	}
	return unread, db.Commit(ctx, changes...)
}

// renewed is the row that a source's queries take their values from.
const renewed = `WITH new (id, fingerprint, topic, outline, answers, worth) AS (VALUES (?, ?, ?, ?, ?, ?)) `

const setTraits = ` SET fingerprint = new.fingerprint, topic = new.topic, outline = new.outline, answers = new.answers `

// fingerprintSources are where homework's statements are: a teacher's own task
// in its assignment, and a generated one in its session, as a running mock's are.
var fingerprintSources = []struct {
	tasks  string
	files  func(db *DB, ctx context.Context, id int64) ([]File, error)
	renew  []string
	unread string
}{
	{
		// A task with the teacher's answer is handed in whether or not it is read.
		tasks: `SELECT given.id, topic, statement, NOT summed_up AND answer_key = '', answer_key
			FROM assignment_tasks AS given JOIN assignments ON assignments.id = assignment_id WHERE given.kind = '' AND topic != ''`,
		files: (*DB).AssignmentFiles,
		renew: []string{
			`UPDATE assignment_tasks` + setTraits + `, worth = iif(answer_key = '', new.worth, assignment_tasks.worth)
				FROM new WHERE assignment_tasks.id = new.id`,
			`UPDATE homework` + setTraits + `FROM new JOIN assignment_tasks AS given USING (id)
				WHERE homework.assignment_id = given.assignment_id AND homework.number = given.number`,
		},
		unread: `UPDATE assignments SET unread = 1
			WHERE NOT summed_up AND id = (SELECT assignment_id FROM assignment_tasks WHERE id = ? AND answer_key = '')`,
	},
	{
		tasks: `SELECT sessions.id, sessions.topic, sessions.statement, NOT summed_up, ''
			FROM homework JOIN assignment_tasks AS given USING (assignment_id, number)
			JOIN assignments ON assignments.id = assignment_id JOIN sessions ON sessions.id = session_id WHERE given.kind != ''`,
		files: (*DB).SessionFiles,
		renew: []string{`UPDATE homework` + setTraits + `FROM new WHERE session_id = new.id`},
		unread: `UPDATE homework SET fingerprint = '', session_id = NULL
			WHERE session_id = ?1 AND NOT peeked AND assignment_id IN (SELECT id FROM assignments WHERE NOT summed_up)
				AND (SELECT max(result = 'left') AND NOT max(result = 'shown') FROM results WHERE session_id = ?1)`,
	},
	{
		tasks: `SELECT DISTINCT sessions.id, topic, statement, 0, '' FROM mocks
			JOIN mock_tasks ON mock_id = mocks.id JOIN sessions ON sessions.id = session_id WHERE handed_at = 0`,
		files:  (*DB).SessionFiles,
		renew:  []string{`UPDATE mock_tasks SET fingerprint = new.fingerprint FROM new WHERE session_id = new.id`},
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
