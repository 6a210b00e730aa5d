package storage

import (
	"context"
	"time"
)

// Mock is a mock exam; see the schema for each column.
type Mock struct {
	ID, UserID         int64
	List               string
	Diagnostic         bool
	OpenedAt, ActiveAt time.Time
	DueAt, HandedAt    time.Time
	Place              int
	// Tasks are in order of their numbers.
	Tasks []MockTask
}

// MockTask is a line of a mock's answer sheet.
type MockTask struct {
	Number      int
	OrderedKind string
	Seed        int64
	Question    int
	Worth       int

	// These are set once the task is made.
	SessionID                int64
	Fingerprint, Label, Kind string

	Given   string
	GivenAt time.Time
	Points  int
	Mistake string
}

// Running is true until the mock is handed in.
func (m Mock) Running() bool { return m.HandedAt.IsZero() }

// Points sums what the answers have earned, and what they could have.
func (m Mock) Points() (earned, most int) {
	for _, each := range m.Tasks {
		earned, most = earned+each.Points, most+each.Worth
	}
	return earned, most
}

const mockFields = `SELECT mocks.id, mocks.user_id, list, diagnostic, opened_at, active_at, due_at, handed_at, place `

// mocks takes the rest of a query, from its FROM.
func (db *DB) mocks(ctx context.Context, rest string, args ...any) ([]Mock, error) {
	all, err := list(ctx, db, func(m *Mock) []any {
		return []any{&m.ID, &m.UserID, &m.List, &m.Diagnostic,
			timeColumn{&m.OpenedAt}, timeColumn{&m.ActiveAt}, timeColumn{&m.DueAt}, timeColumn{&m.HandedAt}, &m.Place}
	}, mockFields+rest, args...)
	for i := 0; i < len(all) && err == nil; i++ {
		all[i].Tasks, err = list(ctx, db, func(t *MockTask) []any {
			return []any{&t.Number, &t.OrderedKind, &t.Seed, &t.Question, &t.Worth, &t.SessionID, &t.Fingerprint, &t.Label, &t.Kind,
				&t.Given, timeColumn{&t.GivenAt}, &t.Points, &t.Mistake}
		}, `
			SELECT number, ordered_kind, seed, question, worth, coalesce(session_id, 0), fingerprint, label, kind,
				given, given_at, points, mistake
			FROM mock_tasks WHERE mock_id = ? ORDER BY number`, all[i].ID)
	}
	return all, err
}

func (db *DB) ownMock(ctx context.Context, userID int64, rest string, args ...any) (Mock, bool, error) {
	all, err := db.mocks(context.WithoutCancel(ctx), `FROM mocks WHERE user_id = ? AND `+rest, append([]any{userID}, args...)...)
	if len(all) == 0 || err != nil {
		return Mock{}, false, err
	}
	return all[0], true, nil
}

// OwnMock finds a mock only for the student whose it is.
func (db *DB) OwnMock(ctx context.Context, userID, id int64) (Mock, bool, error) {
	return db.ownMock(ctx, userID, `id = ?`, id)
}

// RunningMock finds the one mock that a student has not handed in.
func (db *DB) RunningMock(ctx context.Context, userID int64) (Mock, bool, error) {
	return db.ownMock(ctx, userID, `handed_at = 0`)
}

// LastMock finds the mock that a student handed in last.
func (db *DB) LastMock(ctx context.Context, userID int64) (Mock, bool, error) {
	return db.ownMock(ctx, userID, `handed_at != 0 ORDER BY opened_at DESC LIMIT 1`)
}

// MockOfSession finds the student's mock that a session belongs to.
func (db *DB) MockOfSession(ctx context.Context, userID, sessionID int64) (Mock, bool, error) {
	return db.ownMock(ctx, userID, `id IN (SELECT mock_id FROM mock_tasks WHERE session_id = ?)`, sessionID)
}

// OverdueMocks lists a batch of the running mocks whose time is up.
func (db *DB) OverdueMocks(ctx context.Context, now time.Time) ([]Mock, error) {
	return db.mocks(ctx, `FROM mocks INDEXED BY mocks_running WHERE handed_at = 0 AND due_at BETWEEN 1 AND ? LIMIT 100`, millis(now))
}

// SeenMocks lists the mocks that a class's teacher may see, the latest first: those
// handed in, within the same bounds as sessions. Member 0 stands for all.
func (db *DB) SeenMocks(ctx context.Context, a Access, memberID int64, since time.Time) ([]Mock, error) {
	return db.mocks(ctx, `
		FROM classes
		CROSS JOIN members ON members.class_id = classes.id AND`+isOwnClass+`AND ?3 IN (0, members.id)
		CROSS JOIN mocks ON mocks.user_id = members.user_id AND opened_at >= joined_at AND mocks.id > members.id
			AND (archived_at = 0 OR handed_at < archived_at) AND handed_at > ?4
		ORDER BY opened_at DESC, mocks.id DESC`, a.with(memberID, millis(since))...)
}

// AddMock writes a new mock with its tasks.
func AddMock(m Mock) []Change {
	changes := []Change{exec(`INSERT INTO mocks VALUES (?, ?, ?, ?, ?, ?, ?, 0, ?)`,
		m.ID, m.UserID, m.List, m.Diagnostic, millis(m.OpenedAt), millis(m.ActiveAt), millis(m.DueAt), m.Place)}
	for _, each := range m.Tasks {
		changes = append(changes, SaveMockTask(m.ID, each))
	}
	return changes
}

// SaveMock updates a mock, and is stale if that has been handed in meanwhile.
func SaveMock(m Mock) Change {
	return execOrStale(`UPDATE mocks SET active_at = ?, handed_at = ?, place = ? WHERE id = ? AND handed_at = 0`,
		millis(m.ActiveAt), millis(m.HandedAt), m.Place, m.ID)
}

// SaveMockTask writes a task, new or changed.
func SaveMockTask(mockID int64, t MockTask) Change {
	return exec(`INSERT OR REPLACE INTO mock_tasks VALUES (?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, ?, ?, ?)`,
		mockID, t.Number, t.OrderedKind, t.Seed, t.Question, t.Worth, t.SessionID, t.Fingerprint, t.Label, t.Kind,
		t.Given, millis(t.GivenAt), t.Points, t.Mistake)
}

// DropMock deletes a running mock with its sessions.
func DropMock(id int64) []Change {
	return []Change{
		exec(`DELETE FROM sessions WHERE id IN (SELECT session_id FROM mock_tasks WHERE mock_id = ?)`, id),
		execOrStale(`DELETE FROM mocks WHERE id = ? AND handed_at = 0`, id),
	}
}
