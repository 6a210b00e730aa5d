package storage

import (
	"context"
	"time"
)

// User is a person and the state of their conversation.
type User struct {
	ID   int64
	Name string
	// SessionID is the open task, and DraftID a refused one that the student
	// may yet complete. Either may be 0, or name a session since erased.
	SessionID int64
	DraftID   int64
	// Awaiting is what the bot last asked for, in the form of a button's data.
	Awaiting string
	// Focus is what the bot last showed, in the same form.
	Focus string
	// Level is the difficulty last chosen by hand, at which a new kind of practice starts.
	Level      int
	Reminders  bool
	RemindedAt time.Time
	// SeenAt is the time of their last message.
	SeenAt time.Time
	// Appointed is set if an admin has made them a teacher. Saving does not change it.
	Appointed bool
}

const selectUsers = `
	SELECT id, name, session_id, draft_id, awaiting, focus, level, reminders, reminded_at, seen_at,
		EXISTS (SELECT 1 FROM teachers WHERE user_id = users.id) FROM users `

func userColumns(u *User) []any {
	return []any{&u.ID, &u.Name, &u.SessionID, &u.DraftID, &u.Awaiting, &u.Focus, &u.Level, &u.Reminders,
		timeColumn{&u.RemindedAt}, timeColumn{&u.SeenAt}, &u.Appointed}
}

// User returns a newcomer's state for an id that is not stored.
func (db *DB) User(ctx context.Context, id int64) (User, error) {
	user, found, err := one(ctx, db, userColumns, selectUsers+`WHERE id = ?`, id)
	if !found {
		user = User{ID: id, Level: 1}
	}
	return user, err
}

// SaveUser leaves RemindedAt alone, which belongs to the clock's work.
func SaveUser(u User, seen time.Time) Change {
	return exec(`
		INSERT INTO users (id, name, created_at, seen_at, session_id, draft_id, awaiting, level, reminders, focus)
		VALUES (?1, ?2, ?3, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
		ON CONFLICT (id) DO UPDATE SET
			name = ?2, seen_at = ?3, session_id = ?4, draft_id = ?5, awaiting = ?6, level = ?7, reminders = ?8, focus = ?9`,
		u.ID, u.Name, millis(seen), u.SessionID, u.DraftID, u.Awaiting, u.Level, u.Reminders, u.Focus)
}

// UsersToRemind lists those with reminders on who were last looked at before a time.
func (db *DB) UsersToRemind(ctx context.Context, before time.Time) ([]User, error) {
	return list(ctx, db, userColumns, selectUsers+`WHERE reminders AND reminded_at < ?`, millis(before))
}

// MarkReminded records that a user's reviews due by a time have been seen to.
func MarkReminded(userID int64, at time.Time) Change {
	return exec(`UPDATE users SET reminded_at = ? WHERE id = ?`, millis(at), userID)
}
