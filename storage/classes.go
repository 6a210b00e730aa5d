package storage

import (
	"context"
	"time"
)

// Access names a class and who asks about it. A query that takes one finds
// nothing, and a change is stale, unless the class is that teacher's, or shared with them.
type Access struct{ TeacherID, ClassID int64 }

// These conditions take an Access as their first two parameters.
const (
	isOwnClass = ` ?1 IN (coalesce(classes.teacher_id, 0), classes.colleague_id) AND classes.id = ?2 `
	inOwnClass = ` class_id = (SELECT id FROM classes WHERE` + isOwnClass + `) `
)

func (a Access) with(args ...any) []any { return append([]any{a.TeacherID, a.ClassID}, args...) }

// Class is a teacher's group of students. Its Access is that of the teacher who asked for it, or else its owner's.
type Class struct {
	Access
	Name string
	// OwnerID is 0 if it has no teacher, and ColleagueID if it has no second one.
	OwnerID, ColleagueID       int64
	TeacherName, ColleagueName string
	// Code is the secret part of the link to join by.
	Code     string
	Archived bool
	Students int
}

const selectClasses = `
	SELECT coalesce(teacher_id, 0), classes.id, classes.name, coalesce(users.name, ''), code, archived_at != 0,
		(SELECT count(*) FROM members WHERE class_id = classes.id),
		coalesce(teacher_id, 0), coalesce(colleague_id, 0), coalesce((SELECT name FROM users WHERE id = colleague_id), '')
	FROM classes LEFT JOIN users ON users.id = teacher_id `

const byClassName = ` ORDER BY archived_at != 0, classes.name, classes.id`

func classColumns(c *Class) []any {
	return []any{&c.TeacherID, &c.ClassID, &c.Name, &c.TeacherName, &c.Code, &c.Archived, &c.Students,
		&c.OwnerID, &c.ColleagueID, &c.ColleagueName}
}

// Class finds a class only for its teacher.
func (db *DB) Class(ctx context.Context, a Access) (Class, bool, error) {
	class, found, err := one(ctx, db, classColumns, selectClasses+`WHERE`+isOwnClass, a.with()...)
	class.Access = a
	return class, found, err
}

// ClassesTaught lists a teacher's classes, the archived ones last.
func (db *DB) ClassesTaught(ctx context.Context, teacherID int64) ([]Class, error) {
	classes, err := list(ctx, db, classColumns, selectClasses+`WHERE teacher_id = ?1 OR colleague_id = ?1`+byClassName, teacherID)
	for i := range classes {
		classes[i].TeacherID = teacherID
	}
	return classes, err
}

// ClassesJoined lists the classes that a student is in.
func (db *DB) ClassesJoined(ctx context.Context, userID int64) ([]Class, error) {
	return list(ctx, db, classColumns,
		selectClasses+`WHERE classes.id IN (SELECT class_id FROM members WHERE user_id = ?)`+byClassName, userID)
}

// AllClasses is for the command line, and for finding those that have no teacher.
func (db *DB) AllClasses(ctx context.Context) ([]Class, error) {
	return list(ctx, db, classColumns, selectClasses+byClassName)
}

// ClassByCode finds the class that a link leads to, if it takes students.
func (db *DB) ClassByCode(ctx context.Context, code string) (Class, bool, error) {
	return one(ctx, db, classColumns, selectClasses+`WHERE code = ? AND archived_at = 0 AND teacher_id IS NOT NULL`, code)
}

// CreateClass stores a new class.
func CreateClass(c Class) Change {
	return exec(`INSERT INTO classes (teacher_id, id, name, code) VALUES (?, ?, ?, ?)`, c.with(c.Name, c.Code)...)
}

// RenameClass changes a class's name.
func RenameClass(a Access, name string) Change {
	return execOrStale(`UPDATE classes SET name = ?3 WHERE`+isOwnClass, a.with(name)...)
}

// ReplaceCode ends a class's link and gives it another.
func ReplaceCode(a Access, code string) Change {
	return execOrStale(`UPDATE classes SET code = ?3 WHERE`+isOwnClass, a.with(code)...)
}

// ArchiveClass closes a class at a time; the zero time opens it again.
func ArchiveClass(a Access, at time.Time) Change {
	return execOrStale(`UPDATE classes SET archived_at = ?3 WHERE`+isOwnClass, a.with(millis(at))...)
}

// Member is a student as one class knows them.
type Member struct {
	ID       int64
	UserID   int64
	Name     string
	JoinedAt time.Time
	// LeftAt is set for a former member.
	LeftAt time.Time
}

// Members lists a class's students in the order of joining.
func (db *DB) Members(ctx context.Context, a Access) ([]Member, error) {
	return list(ctx, db, memberColumns, `SELECT id, user_id, name, joined_at, 0 FROM members WHERE`+inOwnClass+`ORDER BY id`, a.with()...)
}

// Join adds a student, with the homework that is not yet due. It is stale if the
// class is no longer as it was read, or has reached a size.
func Join(c Class, m Member, size int) []Change {
	return []Change{
		execOrStale(`
			INSERT INTO members SELECT ?3, id, ?4, ?5, ?6 FROM classes
			WHERE`+isOwnClass+`AND code = ?7 AND archived_at = 0 AND (SELECT count(*) FROM members WHERE class_id = ?2) < ?8`,
			c.with(m.ID, m.UserID, m.Name, millis(m.JoinedAt), c.Code, size)...),
		exec(`DELETE FROM former_members WHERE class_id = ? AND user_id = ?`, c.ClassID, m.UserID),
		handOut(c.Access, m.JoinedAt, choice{}),
	}
}

// RenameMember changes what a class calls a student.
func RenameMember(a Access, memberID int64, name string) Change {
	return execOrStale(`UPDATE members SET name = ?4 WHERE`+inOwnClass+`AND id = ?3`, a.with(memberID, name)...)
}
