package storage

import (
	"context"
	"time"
)

// roll is the class ?2's members, and those former ones who did any of its homework.
const roll = ` (
	SELECT id, user_id, name, joined_at, 0 AS left_at FROM members WHERE class_id = ?2
	UNION ALL SELECT id, user_id, name, joined_at, left_at FROM former_members AS former WHERE class_id = ?2 AND EXISTS (
		SELECT 1 FROM homework CROSS JOIN assignments ON assignments.id = assignment_id
		WHERE user_id = former.user_id AND class_id = ?2 AND (session_id IS NOT NULL OR peeked))) `

func memberColumns(m *Member) []any {
	return []any{&m.ID, &m.UserID, &m.Name, timeColumn{&m.JoinedAt}, timeColumn{&m.LeftAt}}
}

// Roll is Members with those who have left some homework behind.
func (db *DB) Roll(ctx context.Context, a Access) ([]Member, error) {
	return list(ctx, db, memberColumns, `SELECT roll.* FROM classes,`+roll+`AS roll WHERE`+isOwnClass+`ORDER BY roll.id`, a.with()...)
}

// Place is what a class knows a person as.
type Place struct {
	Access
	Member
	ClassName string
	Archived  bool
}

// Places lists the classes that a person is or was in.
func (db *DB) Places(ctx context.Context, userID int64) ([]Place, error) {
	return list(ctx, db, func(p *Place) []any {
		return append(memberColumns(&p.Member), &p.TeacherID, &p.ClassID, &p.ClassName, &p.Archived)
	}, `
		SELECT place.id, user_id, place.name, joined_at, left_at, coalesce(teacher_id, 0), class_id, classes.name, archived_at != 0
		FROM (SELECT *, 0 AS left_at FROM members WHERE user_id = ?1 UNION ALL SELECT * FROM former_members WHERE user_id = ?1) AS place
		JOIN classes ON classes.id = class_id ORDER BY place.id`, userID)
}

// Leave takes a student out of a class at their own wish.
func Leave(classID, userID int64, now time.Time) []Change {
	return []Change{
		exec(`INSERT INTO former_members SELECT *, ?3 FROM members WHERE class_id = ?1 AND user_id = ?2`, classID, userID, millis(now)),
		exec(`DELETE FROM members WHERE class_id = ? AND user_id = ?`, classID, userID),
	}
}

// RemoveMember takes a student out of a class at the teacher's wish.
func RemoveMember(a Access, m Member, now time.Time) []Change {
	return append([]Change{execOrStale(`UPDATE members SET name = name WHERE`+inOwnClass+`AND id = ?3`, a.with(m.ID)...)},
		Leave(a.ClassID, m.UserID, now)...)
}

// NoteErasure marks the assignments that someone about to be erased was given, or
// has had an answer of. One that is overdue may yet be extended.
func NoteErasure(userID int64, now time.Time) Change {
	return exec(`
		UPDATE assignments SET erased_at = ?2 WHERE erased_at = 0 AND id IN (
			SELECT assignment_id FROM homework WHERE user_id = ?1 UNION SELECT assignment_id FROM copies WHERE user_id = ?1)`,
		userID, millis(now))
}
