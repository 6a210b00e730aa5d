package storage

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
)

// maxStoredBytes bounds one user's data files. Past it the oldest go; their
// sessions stay, and ask for the file again if they are reopened. Homework and
// a running mock keep their files, without which they could not be handed in.
const maxStoredBytes = 50 << 20

// File is a task's data file.
type File struct {
	Name string
	Data []byte
}

// SessionFiles lists a session's data files in the order sent.
func (db *DB) SessionFiles(ctx context.Context, sessionID int64) ([]File, error) {
	return list(ctx, db, func(f *File) []any { return []any{&f.Name, &f.Data} }, `
		SELECT name, data FROM session_files JOIN files USING (hash)
		WHERE session_id = ? ORDER BY position`, sessionID)
}

// FileEntry is a session's data file without its bytes.
type FileEntry struct {
	Name string
	// Hash is SHA-256, in hex.
	Hash string
	Size int
}

// SessionFileEntries is SessionFiles that reads no file.
func (db *DB) SessionFileEntries(ctx context.Context, sessionID int64) ([]FileEntry, error) {
	return list(ctx, db, func(f *FileEntry) []any { return []any{&f.Name, &f.Hash, &f.Size} }, `
		SELECT name, hash, length(data) FROM session_files JOIN files USING (hash)
		WHERE session_id = ? ORDER BY position`, sessionID)
}

// SetSessionFiles replaces a session's data files. Equal files are stored once.
func SetSessionFiles(s Session, files []File) []Change {
	changes := []Change{exec(`DELETE FROM session_files WHERE session_id = ?`, s.ID)}
	for position, file := range files {
		sum := sha256.Sum256(file.Data)
		hash := hex.EncodeToString(sum[:])
		changes = append(changes,
			exec(`INSERT INTO files VALUES (?, coalesce(?, x'')) ON CONFLICT DO NOTHING`, hash, file.Data),
			exec(`INSERT INTO session_files VALUES (?, ?, ?, ?)`, s.ID, position, file.Name, hash))
	}
	return append(changes, exec(`
		DELETE FROM session_files WHERE session_id != ?1 AND session_id IN (
			SELECT id FROM (
				SELECT sessions.id, sum(length(data)) OVER (ORDER BY active_at DESC, sessions.id DESC) AS newer
				FROM sessions JOIN session_files ON session_id = sessions.id JOIN files USING (hash)
				WHERE user_id = ?2 AND origin NOT IN (?4, ?5) AND NOT EXISTS (
					SELECT 1 FROM mock_tasks JOIN mocks ON mocks.id = mock_id WHERE mock_tasks.session_id = sessions.id AND handed_at = 0))
			WHERE newer > ?3)`, s.ID, s.UserID, maxStoredBytes, FromHomework, FromTest))
}

// SessionPicture returns the picture of a statement, or nil.
func (db *DB) SessionPicture(ctx context.Context, sessionID int64) ([]byte, error) {
	picture, _, err := one(ctx, db, single[[]byte], `SELECT data FROM session_pictures WHERE session_id = ?`, sessionID)
	return picture, err
}

// SetSessionPicture stores the picture of a new session's statement.
func SetSessionPicture(sessionID int64, picture []byte) Change {
	return exec(`INSERT INTO session_pictures VALUES (?, ?)`, sessionID, picture)
}
