package queue

import (
	"context"
	"encoding/json"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"egebot/bot/chat"
	"egebot/storage"
)

const (
	// Past these sizes polling pauses, and further updates wait at Telegram.
	maxInbox  = 5000
	maxOutbox = 20000

	// A user may send userBurst messages at once, and one a second after that.
	userBurst = 100
	// maxBacklog is how many messages and replies may wait for one chat.
	maxBacklog = 200
	// A user who passes a limit is told so once, and then not heard for mutePeriod.
	mutePeriod = 10 * time.Second
)

// arrival is an update in the inbox.
type arrival struct {
	Update
	id                 int64
	at                 time.Time
	restarts, attempts int
}

// accept stores a batch. Until it returns, the batch is not confirmed.
func (q *queue) accept(ctx context.Context, batch Batch) error {
	if len(batch.Updates) > 0 {
		if err := q.store(ctx, batch.Updates); err != nil {
			return err
		}
	}
	if batch.UpTo.After(time.UnixMilli(q.heardUpTo.Load())) {
		q.heardUpTo.Store(batch.UpTo.UnixMilli())
	}
	return nil
}

func (q *queue) store(ctx context.Context, updates []Update) error {
	for q.inbox.size() >= maxInbox || q.outbox.size() >= maxOutbox {
		if err := sleep(ctx, 20*time.Millisecond); err != nil {
			return err
		}
	}
	now := time.Now()
	var arrivals []*arrival
	var changes []storage.Change
	for _, update := range updates {
		// Whether an edit changes anything cannot be told once the message is forgotten.
		if update.Message.Kind == chat.Edited && now.Sub(time.Unix(update.Date, 0)) > seenLife {
			continue
		}
		if !q.Unlimited && !q.admit(&update, now) {
			continue
		}
		payload, err := json.Marshal(update)
		if err != nil {
			return err
		}
		each := &arrival{Update: update, at: now}
		arrivals = append(arrivals, each)
		seen := storage.Update{ID: update.ID, At: now, Digest: update.Digest, Edit: update.Message.Kind == chat.Edited}
		changes = append(changes, storage.AddToInbox(&each.id, seen, string(payload)))
	}
	if err := q.commit(ctx, changes...); err != nil {
		return err
	}
	for _, each := range arrivals {
		if each.id != 0 {
			q.inbox.add(each.Message.ChatID, each)
		}
	}
	return nil
}

// admit applies the sender's limits. The first update past one is kept, emptied,
// for the bot to say so.
func (q *queue) admit(update *Update, now time.Time) bool {
	from := update.Message
	backlog := q.inbox.length(from.ChatID) + q.outbox.length(from.ChatID)
	allowed, warn := q.limits.spend(from.UserID, now, backlog)
	if warn {
		q.Log.Warn("a user is sending too fast", "user", from.UserID)
		update.Message, update.Files = troubled(from, chat.TooFast), nil
	}
	return allowed || warn
}

// troubled keeps of a message only who sent it, and when.
func troubled(m chat.Message, trouble chat.Trouble) chat.Message {
	return chat.Message{
		Kind: m.Kind, Time: m.Time, Date: m.Date,
		ChatID: m.ChatID, UserID: m.UserID, Name: m.Name, Group: m.Group, Trouble: trouble,
	}
}

type allowance struct {
	*rate.Limiter
	mutedUntil time.Time
}

// limits remembers the users who have lately sent something.
type limits struct {
	mu    sync.Mutex
	users map[int64]*allowance
}

func newLimits() *limits { return &limits{users: map[int64]*allowance{}} }

func (l *limits) spend(userID int64, now time.Time, backlog int) (allowed, warn bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	own := l.users[userID]
	if own == nil {
		own = &allowance{Limiter: rate.NewLimiter(1, userBurst)}
		l.users[userID] = own
	}
	switch {
	case now.Before(own.mutedUntil), backlog >= 2*maxBacklog: // warnings must not pile up either
		return false, false
	case backlog < maxBacklog && own.AllowN(now, 1):
		return true, false
	}
	own.mutedUntil = now.Add(mutePeriod)
	return false, true
}

func (l *limits) prune(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.users, func(_ int64, own *allowance) bool {
		return own.TokensAt(now) >= userBurst && now.After(own.mutedUntil)
	})
}
