package storage

import (
	"context"
	"time"
)

// Usage counts what the bot has done since a time. It names no one.
type Usage struct {
	Users, Sessions, Refused int
}

// Usage counts the users seen and the sessions worked on since a time.
func (db *DB) Usage(ctx context.Context, since time.Time) (Usage, error) {
	usage, _, err := one(ctx, db, func(u *Usage) []any { return []any{&u.Users, &u.Sessions, &u.Refused} }, `
		SELECT (SELECT count(*) FROM users WHERE seen_at >= ?1), count(*), count(*) FILTER (WHERE refusal != '')
		FROM sessions WHERE active_at >= ?1`, millis(since))
	return usage, err
}

// TopicCount is a number of sessions on a topic, or of refusals for one reason on it.
type TopicCount struct {
	Topic string
	// Reason is a lesson key, and so holds no one's words.
	Reason string
	Count  int
}

func topicCountColumns(c *TopicCount) []any { return []any{&c.Topic, &c.Reason, &c.Count} }

// TopicCounts lists the busiest topics since a time.
func (db *DB) TopicCounts(ctx context.Context, since time.Time, limit int) ([]TopicCount, error) {
	return list(ctx, db, topicCountColumns, `
		SELECT topic, '', count(*) FROM sessions WHERE active_at >= ? GROUP BY topic ORDER BY 3 DESC, 1 LIMIT ?`, millis(since), limit)
}

// RefusalCounts lists the commonest refusals since a time, of whole tasks and of
// single questions, even those that were mended later.
func (db *DB) RefusalCounts(ctx context.Context, since time.Time, limit int) ([]TopicCount, error) {
	return list(ctx, db, topicCountColumns, `
		SELECT topic, detail, count(DISTINCT sessions.id) FROM events CROSS JOIN sessions ON sessions.id = events.session_id
		WHERE type = 'refused' AND at >= ? GROUP BY topic, detail ORDER BY 3 DESC, 1, 2 LIMIT ?`, millis(since), limit)
}

// Reports lists the solutions that students have reported as wrong, the latest first.
func (db *DB) Reports(ctx context.Context, limit int) ([]string, error) {
	return list(ctx, db, single[string], `SELECT detail FROM events WHERE type = 'reported' ORDER BY at DESC, id DESC LIMIT ?`, limit)
}
