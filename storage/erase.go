package storage

import (
	"context"
	"time"
)

// EraseUser deletes a person. Their sessions, files, log, homework, mocks, places in
// classes and the classes that they teach all follow by the foreign keys.
func EraseUser(userID int64) []Change {
	return []Change{
		exec(`DELETE FROM users WHERE id = ?`, userID),
		exec(`DELETE FROM outbox WHERE payload ->> 'ChatID' = ?`, userID),
	}
}

// Expiry gives the times before which things are no longer kept.
type Expiry struct {
	// Work is for a session's last activity, a message and a deadline.
	Work time.Time
	// People is for a person's last message.
	People time.Time
	Now    time.Time
}

// Expired returns the changes that delete what is past its time, or none. Each
// takes a bounded batch, so that no reply waits long behind it.
func (db *DB) Expired(ctx context.Context, e Expiry) ([]Change, error) {
	var changes []Change
	for _, old := range []struct {
		table, rest string
		before      time.Time
	}{
		{"assignments", `max(due_at, last_due_at) < ? LIMIT 20`, e.Work},
		{"mocks", `active_at < ? LIMIT 20`, e.Work},
		// Homework is kept as long as its assignment, and a mock's task as long as the mock.
		{"sessions", `active_at < ? AND NOT EXISTS (SELECT 1 FROM homework WHERE session_id = sessions.id)
			AND NOT EXISTS (SELECT 1 FROM mock_tasks WHERE session_id = sessions.id) LIMIT 500`, e.Work},
		{"former_members", `left_at < ? AND NOT EXISTS (
			SELECT 1 FROM homework JOIN assignments ON assignments.id = assignment_id
			WHERE user_id = former_members.user_id AND class_id = former_members.class_id) LIMIT 500`, e.Work},
		{"events", `session_id IS NULL AND at < ? LIMIT 5000`, e.Work},
		{"users", `seen_at < ? LIMIT 50`, e.People},
		{"invitations", `expires_at < ?`, e.Now},
		{"offers", `expires_at < ?`, e.Now},
	} {
		rows := `SELECT rowid FROM ` + old.table + ` WHERE ` + old.rest
		found, _, err := one(ctx, db, single[bool], `SELECT EXISTS (`+rows+`)`, millis(old.before))
		if err != nil {
			return nil, err
		}
		if found {
			changes = append(changes, exec(`DELETE FROM `+old.table+` WHERE rowid IN (`+rows+`)`, millis(old.before)))
		}
	}
	return changes, nil
}
