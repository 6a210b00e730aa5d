package storage

import "context"

// Listed is a name on a class's roster.
type Listed struct {
	ID   int64
	Name string
	// UserID is 0 until the teacher says who it is.
	UserID int64
}

// Roster lists the names in the order of their adding.
func (db *DB) Roster(ctx context.Context, a Access) ([]Listed, error) {
	return list(ctx, db, func(l *Listed) []any { return []any{&l.ID, &l.Name, &l.UserID} },
		`SELECT id, name, coalesce(user_id, 0) FROM roster WHERE`+inOwnClass+`ORDER BY id`, a.with()...)
}

// AddToRoster lists a name.
func AddToRoster(a Access, name string) Change {
	return execOrStale(`INSERT INTO roster SELECT ?3, id, ?4, NULL FROM classes WHERE`+isOwnClass, a.with(NewID(), name)...)
}

// DropFromRoster deletes a name, or with id 0 all of them. Members keep what they are called.
func DropFromRoster(a Access, id int64) Change {
	return exec(`DELETE FROM roster WHERE`+inOwnClass+`AND ?3 IN (0, id)`, a.with(id)...)
}

// Identify says that a member is the one listed, and frees any name that they had.
func Identify(a Access, m Member, as Listed) []Change {
	return []Change{
		exec(`UPDATE roster SET user_id = NULL WHERE`+inOwnClass+`AND user_id = ?3`, a.with(m.UserID)...),
		RenameMember(a, m.ID, as.Name),
		execOrStale(`UPDATE roster SET user_id = ?4 WHERE`+inOwnClass+`AND id = ?3`, a.with(as.ID, m.UserID)...),
	}
}
