package storage

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
)

// FromPaper is a whole paper. Its tasks open as sessions of their own.
const FromPaper Origin = "paper"

// The events of a paper's session.
const (
	EventPaper EventType = "paper" // the numbers of the tasks that came; the file's name
	EventSheet EventType = "sheet" // the answers as typed; the points, in words
	EventKey   EventType = "key"   // nothing: the paper's answers were shown
)

// ItemState says how far the bot gets with a paper's statement.
type ItemState string

// The values are stored.
const (
	Untried   ItemState = ""
	Ready     ItemState = "ready"
	NeedsFile ItemState = "needs-file"
	Unread    ItemState = "unread"
)

// PaperTask is a printed number, with its printed answer if there is one.
type PaperTask struct {
	Number int
	Key    string
}

// PaperItem is one statement of a paper; see the schema for each column.
type PaperItem struct {
	Position, Variant int
	VariantName       string
	Tasks             []PaperTask
	Example           int
	Topic, Statement  string
	Scanned           bool
	State             ItemState
	SessionID         int64
}

type tasksColumn struct{ into *[]PaperTask }

func (c tasksColumn) Scan(value any) error { return json.Unmarshal(fmt.Append(nil, value), c.into) }

// PaperItems lists a paper's statements in order. One that was solved after it was opened is ready.
func (db *DB) PaperItems(ctx context.Context, paperID int64) ([]PaperItem, error) {
	return list(ctx, db, func(i *PaperItem) []any {
		return []any{&i.Position, &i.Variant, &i.VariantName, tasksColumn{&i.Tasks}, &i.Example,
			&i.Topic, &i.Statement, &i.Scanned, &i.State, &i.SessionID}
	}, `
		SELECT position, variant, variant_name, tasks, example, topic, statement, scanned,
			iif(EXISTS (SELECT 1 FROM results WHERE results.session_id = paper_items.session_id), ?2, state), coalesce(session_id, 0)
		FROM paper_items WHERE paper_id = ?1 ORDER BY position`, paperID, Ready)
}

// SavePaperItem writes a statement, new or changed.
func SavePaperItem(paperID int64, i PaperItem) Change {
	return func(tx *Tx) error {
		tasks, err := json.Marshal(i.Tasks)
		if err != nil {
			return err
		}
		return exec(`INSERT OR REPLACE INTO paper_items VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT id FROM sessions WHERE id = ?))`,
			paperID, i.Position, i.Variant, i.VariantName, string(tasks), i.Example, i.Topic, i.Statement, i.Scanned, i.State, i.SessionID)(tx)
	}
}

// LatestPaper gives the id of the paper that a user has last worked with, or 0.
func (db *DB) LatestPaper(ctx context.Context, userID int64) (int64, error) {
	id, _, err := one(ctx, db, single[int64], `
		SELECT id FROM sessions WHERE user_id = ? AND origin = ? ORDER BY active_at DESC, id DESC LIMIT 1`, userID, FromPaper)
	return id, err
}

// PaperOf gives the id of the paper that a session was opened from, or 0.
func (db *DB) PaperOf(ctx context.Context, sessionID int64) (int64, error) {
	id, _, err := one(ctx, db, single[int64], `SELECT paper_id FROM paper_items WHERE session_id = ?`, sessionID)
	return id, err
}

// SheetsOf lists the sheets of answers that were checked against a paper, as typed.
func (db *DB) SheetsOf(ctx context.Context, paperID int64) ([]string, error) {
	return list(ctx, db, single[string], `SELECT text FROM events WHERE session_id = ? AND type = ? ORDER BY id`, paperID, EventSheet)
}

// SeenSheet is how a member's sheet of answers fared.
type SeenSheet struct {
	MemberID int64
	At       time.Time
	Summary  string
}

// LatestSheets gives each member's latest sheet since a time, the latest first.
func (db *DB) LatestSheets(ctx context.Context, a Access, since time.Time) ([]SeenSheet, error) {
	return list(ctx, db, func(s *SeenSheet) []any { return []any{&s.MemberID, new(int64), timeColumn{&s.At}, &s.Summary} }, `
		SELECT members.id, max(events.id), at, detail`+seenSessions+`AND origin = 'paper'
		CROSS JOIN events ON events.session_id = sessions.id AND type = 'sheet' AND at >= ?3
		GROUP BY members.id ORDER BY 2 DESC`, a.with(millis(since))...)
}
