package storage

import (
	"context"
	"encoding/json"
)

// Match is a session's latest game against the bot.
type Match struct {
	SessionID int64
	// Turn rises with every change, so that a stale button can be told.
	Turn         int
	Question     int
	Start        string
	StudentFirst bool
	Choices      []int
}

// Match returns an empty match for a session that has had none.
func (db *DB) Match(ctx context.Context, sessionID int64) (Match, error) {
	var choices []byte
	match, found, err := one(ctx, db, func(m *Match) []any {
		return []any{&m.Turn, &m.Question, &m.Start, &m.StudentFirst, &choices}
	}, `SELECT turn, question, start, student_first, choices FROM matches WHERE session_id = ?`, sessionID)
	match.SessionID = sessionID
	if found {
		err = json.Unmarshal(choices, &match.Choices)
	}
	return match, err
}

// SaveMatch replaces the session's match.
func SaveMatch(m Match) Change {
	return func(tx *Tx) error {
		choices, err := json.Marshal(append([]int{}, m.Choices...))
		if err != nil {
			return err
		}
		return exec(`INSERT OR REPLACE INTO matches VALUES (?, ?, ?, ?, ?, ?)`,
			m.SessionID, m.Turn, m.Question, m.Start, m.StudentFirst, string(choices))(tx)
	}
}
