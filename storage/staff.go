package storage

import (
	"context"
	"time"
)

// Teacher is someone appointed by an admin's link.
type Teacher struct {
	ID     int64
	UserID int64
	Name   string
}

// single is the columns function of a query that has one column.
func single[T any](value *T) []any { return []any{value} }

// IsAppointed reports whether an admin has made a user a teacher.
func (db *DB) IsAppointed(ctx context.Context, userID int64) (bool, error) {
	_, found, err := one(ctx, db, single[int64], `SELECT id FROM teachers WHERE user_id = ?`, userID)
	return found, err
}

// Teachers lists the appointed teachers by name.
func (db *DB) Teachers(ctx context.Context) ([]Teacher, error) {
	return list(ctx, db, func(t *Teacher) []any { return []any{&t.ID, &t.UserID, &t.Name} },
		`SELECT teachers.id, user_id, name FROM teachers JOIN users ON users.id = user_id ORDER BY name, teachers.id`)
}

// Invite stores the code of a link that appoints a teacher.
func Invite(code string, adminID int64, expires time.Time) Change {
	return exec(`INSERT INTO invitations VALUES (?, ?, ?)`, code, adminID, millis(expires))
}

// Inviter finds who made an invitation that can still be used.
func (db *DB) Inviter(ctx context.Context, code string, now time.Time) (adminID int64, found bool, err error) {
	return one(ctx, db, single[int64], `SELECT admin_id FROM invitations WHERE code = ? AND expires_at > ?`, code, millis(now))
}

// AcceptInvitation uses a code up. Of two who race for it, one gets ErrStale.
func AcceptInvitation(code string, userID int64) []Change {
	return []Change{
		execOrStale(`DELETE FROM invitations WHERE code = ?`, code),
		exec(`INSERT INTO teachers VALUES (?, ?) ON CONFLICT DO NOTHING`, NewID(), userID),
	}
}

// RevokeInvitations ends every link that has not been used.
func RevokeInvitations() Change { return exec(`DELETE FROM invitations`) }

// RemoveTeacher also takes the classes away, so that no query of theirs finds any.
// A shared one stays with the other teacher, and the rest that have students wait to be handed on.
func RemoveTeacher(userID int64) []Change {
	return []Change{
		execOrStale(`DELETE FROM teachers WHERE user_id = ?`, userID),
		exec(`UPDATE classes SET teacher_id = iif(teacher_id = ?1, colleague_id, teacher_id), colleague_id = NULL
			WHERE colleague_id = ?1 OR teacher_id = ?1 AND colleague_id IS NOT NULL`, userID),
		exec(`DELETE FROM offers WHERE teacher_id = ?`, userID),
		exec(`DELETE FROM classes WHERE teacher_id = ? AND id NOT IN (SELECT class_id FROM members)`, userID),
		exec(`UPDATE classes SET teacher_id = NULL WHERE teacher_id = ?`, userID),
		exec(`DELETE FROM drafts WHERE teacher_id = ?`, userID),
	}
}

// HandOn gives a class to another teacher, with a new link.
func HandOn(from Access, teacherID int64, code string) Change {
	return execOrStale(`UPDATE classes SET teacher_id = ?3, colleague_id = nullif(colleague_id, ?3), code = ?4 WHERE `+isOwnClass,
		from.with(teacherID, code)...)
}
