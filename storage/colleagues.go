package storage

import (
	"context"
	"time"
)

// Offer is a link that shares a class, or hands it over; see the schema.
type Offer struct {
	Access
	Code      string
	Whole     bool
	ExpiresAt time.Time
}

// MakeOffer takes the place of the class's earlier one.
func MakeOffer(o Offer) Change {
	return execOrStale(`INSERT OR REPLACE INTO offers SELECT id, teacher_id, ?3, ?4, ?5 FROM classes WHERE teacher_id = ?1 AND id = ?2`,
		o.with(o.Code, o.Whole, millis(o.ExpiresAt))...)
}

// RevokeOffer ends a class's offer, if it has one.
func RevokeOffer(a Access) Change { return exec(`DELETE FROM offers WHERE`+inOwnClass, a.with()...) }

// Offer finds one that can still be taken.
func (db *DB) Offer(ctx context.Context, code string, now time.Time) (Offer, bool, error) {
	return one(ctx, db, func(o *Offer) []any { return []any{&o.TeacherID, &o.ClassID, &o.Code, &o.Whole} }, `
		SELECT teacher_id, class_id, offers.code, whole FROM offers JOIN classes USING (teacher_id)
		WHERE classes.id = class_id AND offers.code = ? AND expires_at > ?`, code, millis(now))
}

// TakeOffer uses an offer up. Of two who race for it, one gets ErrStale.
func TakeOffer(o Offer, teacherID int64) []Change {
	taking := `UPDATE classes SET colleague_id = ?3 WHERE teacher_id = ?1 AND id = ?2`
	if o.Whole {
		taking = `UPDATE classes SET teacher_id = ?3, colleague_id = nullif(colleague_id, ?3) WHERE teacher_id = ?1 AND id = ?2`
	}
	return []Change{execOrStale(`DELETE FROM offers WHERE code = ?`, o.Code), execOrStale(taking, o.with(teacherID)...)}
}

// EndSharing leaves a class to its first teacher.
func EndSharing(c Class) Change {
	return execOrStale(`UPDATE classes SET colleague_id = NULL WHERE`+isOwnClass+`AND colleague_id = ?3`, c.with(c.ColleagueID)...)
}
