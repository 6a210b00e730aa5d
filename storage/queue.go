package storage

import (
	"context"
	"errors"
	"time"
)

// InboxRow is an update that waits to be handled.
type InboxRow struct {
	ID      int64
	Payload string
	// Restarts counts the starts of the process that found the row waiting, and
	// Attempts the times that it was begun with nothing else running.
	Restarts, Attempts int
}

// OutboxRow is a message that waits to be sent. Its file is read apart.
type OutboxRow struct {
	ID      int64
	Payload string
}

// insert is exec that also gives the new row's id.
func insert(id *int64, query string, args ...any) Change {
	return func(tx *Tx) error {
		result, err := tx.tx.Exec(query, args...)
		if err == nil {
			*id, err = result.LastInsertId()
		}
		return err
	}
}

// Update is what tells an update from those before it.
type Update struct {
	ID int64
	At time.Time
	// Digest is of a message's id and content. An edit whose digest has been seen changes nothing.
	Digest uint32
	Edit   bool
}

// AddToInbox stores an update and sets id, to 0 if the update has been seen before.
func AddToInbox(id *int64, u Update, payload string) Change {
	return func(tx *Tx) error {
		*id = 0
		if u.Edit { // edits are rare, so they search the table, and no message pays for an index
			var seen bool
			err := tx.tx.QueryRow("SELECT EXISTS (SELECT 1 FROM seen_updates WHERE digest = ?)", u.Digest).Scan(&seen)
			if seen || err != nil {
				return err
			}
		}
		err := execOrStale("INSERT OR IGNORE INTO seen_updates (id, at, digest) VALUES (?, ?, ?)", u.ID, millis(u.At), u.Digest)(tx)
		if errors.Is(err, ErrStale) {
			return nil
		}
		if err != nil {
			return err
		}
		return insert(id, "INSERT INTO inbox (payload) VALUES (?)", payload)(tx)
	}
}

// RemoveFromInbox finishes an update.
func RemoveFromInbox(id int64) Change { return exec("DELETE FROM inbox WHERE id = ?", id) }

// CountRestart is for the start of the process.
func CountRestart() Change { return exec("UPDATE inbox SET restarts = restarts + 1") }

// SetAttempts records how often an update has been begun alone.
func SetAttempts(id int64, attempts int) Change {
	return exec("UPDATE inbox SET attempts = ? WHERE id = ?", attempts, id)
}

// PruneSeenUpdates forgets the ids of updates that can no longer come again.
func PruneSeenUpdates(before time.Time) Change {
	return exec("DELETE FROM seen_updates WHERE at < ?", millis(before))
}

// Inbox lists the waiting updates, oldest first.
func (db *DB) Inbox(ctx context.Context) ([]InboxRow, error) {
	return list(ctx, db, func(r *InboxRow) []any { return []any{&r.ID, &r.Payload, &r.Restarts, &r.Attempts} },
		"SELECT id, payload, restarts, attempts FROM inbox ORDER BY id")
}

// AddToOutbox stores a message and sets id.
func AddToOutbox(id *int64, payload string, file []byte) Change {
	return insert(id, "INSERT INTO outbox (payload, file) VALUES (?, ?)", payload, file)
}

// RemoveFromOutbox finishes a message.
func RemoveFromOutbox(id int64) Change { return exec("DELETE FROM outbox WHERE id = ?", id) }

// Outbox lists the waiting messages, oldest first.
func (db *DB) Outbox(ctx context.Context) ([]OutboxRow, error) {
	return list(ctx, db, func(r *OutboxRow) []any { return []any{&r.ID, &r.Payload} },
		"SELECT id, payload FROM outbox ORDER BY id")
}

// OutboxFile reads the bytes of a waiting message's file.
func (db *DB) OutboxFile(ctx context.Context, id int64) ([]byte, error) {
	data, _, err := one(ctx, db, func(data *[]byte) []any { return []any{data} }, "SELECT file FROM outbox WHERE id = ?", id)
	return data, err
}
