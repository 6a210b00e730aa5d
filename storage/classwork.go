package storage

import (
	"context"
	"time"
)

// seenSessions is all that a teacher may see: the sessions that a present member
// opened after agreeing, and anyone's of the class's own homework, up to when the
// class was archived. Ids rise, and so part two messages that arrived in one
// millisecond. CROSS JOIN fixes the order of the search, which keeps other
// classes' rows out of it.
const seenSessions = `
	FROM classes
	CROSS JOIN` + roll + `AS members ON` + isOwnClass + `
	CROSS JOIN sessions ON sessions.user_id = members.user_id AND (archived_at = 0 OR opened_at < archived_at) AND (
		left_at = 0 AND opened_at >= joined_at AND sessions.id > members.id AND origin != 'example' OR EXISTS (
			SELECT 1 FROM homework CROSS JOIN assignments ON assignments.id = assignment_id WHERE session_id = sessions.id AND class_id = ?2)) `

// isTouched passes over the sessions that have had nothing new since the time ?3.
// A test or a mock gets its results when it is handed in, which may be long after.
const isTouched = ` (active_at >= ?3 OR origin IN ('test', 'mock')) `

// isStuck is a question that is unfinished after real effort.
const isStuck = ` (result = 'left' AND (wrong >= 2 OR wrong + hints >= 3)) `

// Presence is how much a member has worked.
type Presence struct {
	MemberID int64
	Sessions int
	ActiveAt time.Time
}

// Presences leaves out the members who have opened nothing.
func (db *DB) Presences(ctx context.Context, a Access) ([]Presence, error) {
	return list(ctx, db, func(p *Presence) []any { return []any{&p.MemberID, &p.Sessions, timeColumn{&p.ActiveAt}} },
		`SELECT members.id, count(*), max(active_at)`+seenSessions+`GROUP BY members.user_id`, a.with()...)
}

// Tally counts how one member's questions of one kind have ended.
type Tally struct {
	MemberID                            int64
	Kind                                string
	Alone, Retried, Hinted, Shown, Left int
	// StuckAt is the latest time of being stuck on one, and SolvedAt of solving one.
	StuckAt, SolvedAt time.Time
}

// Tallies counts the results that have changed since a time. A question of
// homework that has only been opened is no result until it is due.
func (db *DB) Tallies(ctx context.Context, a Access, since, now time.Time) ([]Tally, error) {
	return list(ctx, db, func(t *Tally) []any {
		return []any{&t.MemberID, &t.Kind, &t.Alone, &t.Retried, &t.Hinted, &t.Shown, &t.Left,
			timeColumn{&t.StuckAt}, timeColumn{&t.SolvedAt}}
	}, `
		SELECT members.id, kind, sum(result = 'alone'), sum(result = 'retried'),
			sum(result = 'hinted'), sum(result = 'shown'), sum(result = 'left'),
			max(changed_at) FILTER (WHERE`+isStuck+`), max(changed_at) FILTER (WHERE result NOT IN ('left', 'shown'))`+
		seenSessions+`AND`+isTouched+`CROSS JOIN results ON results.session_id = sessions.id
		WHERE changed_at >= ?3 AND (result != 'left' OR wrong > 0 OR helped OR origin != 'homework' OR NOT EXISTS (
			SELECT 1 FROM homework CROSS JOIN assignments ON assignments.id = assignment_id WHERE session_id = sessions.id AND`+ownDue+`> ?4))
		GROUP BY members.id, kind`, a.with(millis(since), millis(now))...)
}

// MemberResults lists the results of one member, the oldest first.
func (db *DB) MemberResults(ctx context.Context, a Access, memberID int64) ([]PastResult, error) {
	return list(ctx, db, pastColumns, pastFields+seenSessions+`
		CROSS JOIN results ON results.session_id = sessions.id WHERE members.id = ?3`+pastOrder, a.with(memberID)...)
}

// MistakeCount says how often a named mistake was made, and by how many.
type MistakeCount struct {
	Mistake         string
	Times, Students int
}

// Mistakes lists a class's mistakes since a time, the commonest first.
func (db *DB) Mistakes(ctx context.Context, a Access, since time.Time) ([]MistakeCount, error) {
	return list(ctx, db, func(m *MistakeCount) []any { return []any{&m.Mistake, &m.Times, &m.Students} }, `
		SELECT detail, count(*), count(DISTINCT members.id)`+seenSessions+`AND`+isTouched+`
		CROSS JOIN events ON events.session_id = sessions.id AND type = 'wrong' AND detail != '' AND at >= ?3
		GROUP BY detail ORDER BY 2 DESC, 3 DESC, detail`, a.with(millis(since))...)
}

// SessionHead is a session as a list shows it.
type SessionHead struct {
	ID       int64
	MemberID int64
	OpenedAt time.Time
	Origin   Origin
	Topic    string
	Refused  bool
}

const headFields = `SELECT sessions.id, members.id, opened_at, origin, topic, refusal != ''`

func headColumns(h *SessionHead) []any {
	return []any{&h.ID, &h.MemberID, timeColumn{&h.OpenedAt}, &h.Origin, &h.Topic, &h.Refused}
}

// MemberSessions lists a member's sessions, the latest first.
func (db *DB) MemberSessions(ctx context.Context, a Access, memberID int64) ([]SessionHead, error) {
	return list(ctx, db, headColumns,
		headFields+seenSessions+`WHERE members.id = ?3 ORDER BY opened_at DESC, sessions.id DESC`, a.with(memberID)...)
}

// SeenSession finds a session only if the class's teacher may see it.
func (db *DB) SeenSession(ctx context.Context, a Access, id int64) (SessionHead, bool, error) {
	return one(ctx, db, headColumns, headFields+seenSessions+`WHERE sessions.id = ?3`, a.with(id)...)
}

// Stretch is one member's sessions that were opened from one time to another, inclusive.
type Stretch struct {
	MemberID int64
	From, To time.Time
}

const inStretch = ` members.id = ?3 AND opened_at BETWEEN ?4 AND ?5 `

func (s Stretch) of(a Access) []any { return a.with(s.MemberID, millis(s.From), millis(s.To)) }

// SeenResults lists the results of a stretch of sessions.
func (db *DB) SeenResults(ctx context.Context, a Access, s Stretch) ([]Result, error) {
	return list(ctx, db, resultColumns, `SELECT `+resultFields+seenSessions+`
		CROSS JOIN results ON results.session_id = sessions.id WHERE`+inStretch+`ORDER BY results.question`, s.of(a)...)
}

// SeenEvents lists what was done in a stretch of sessions, in order. Of the
// talk it has only the replies with one lesson key.
func (db *DB) SeenEvents(ctx context.Context, a Access, s Stretch, replyKey string) ([]Event, error) {
	return list(ctx, db, func(e *Event) []any {
		return []any{&e.SessionID, timeColumn{&e.At}, &e.Type, &e.Question, &e.Text, &e.Detail}
	}, `
		SELECT events.session_id, at, type, events.question, text, detail`+seenSessions+`
		CROSS JOIN events ON events.session_id = sessions.id
		WHERE`+inStretch+`AND type NOT IN ('message', 'press') AND (type != 'reply' OR detail = ?6)
		ORDER BY events.id`, append(s.of(a), replyKey)...)
}

// Attempt is one answer that a member gave.
type Attempt struct {
	MemberID int64
	At       time.Time
	Origin   Origin
	Kind     string
	Label    string
	Given    string
	Right    bool
	Mistake  string
	// Ending is how the question ended at last.
	Ending Ending
}

// Attempts lists a class's answers in order of time.
func (db *DB) Attempts(ctx context.Context, a Access) ([]Attempt, error) {
	return list(ctx, db, func(t *Attempt) []any {
		return []any{&t.MemberID, timeColumn{&t.At}, &t.Origin, &t.Kind, &t.Label, &t.Given, &t.Right, &t.Mistake, &t.Ending}
	}, `
		SELECT members.id, at, origin, kind, label, text, type = 'right', detail, result`+seenSessions+`
		CROSS JOIN events ON events.session_id = sessions.id AND type IN ('right', 'wrong')
		CROSS JOIN results ON results.session_id = sessions.id AND results.question = events.question
		ORDER BY at, events.id`, a.with()...)
}
