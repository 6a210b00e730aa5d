package storage

import "context"

// Goal is what a student is preparing for.
type Goal struct {
	// List names the year's list of tasks. It is empty until one is chosen.
	List string
	// Target is a test score, or 0.
	Target int
}

// Goal is empty for a student who has set none.
func (db *DB) Goal(ctx context.Context, userID int64) (Goal, error) {
	goal, _, err := one(ctx, db, func(g *Goal) []any { return []any{&g.List, &g.Target} },
		`SELECT list, target FROM goals WHERE user_id = ?`, userID)
	return goal, err
}

// SaveGoal replaces a student's goal.
func SaveGoal(userID int64, g Goal) Change {
	return exec(`INSERT OR REPLACE INTO goals VALUES (?, ?, ?)`, userID, g.List, g.Target)
}
