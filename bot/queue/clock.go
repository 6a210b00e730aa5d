package queue

import (
	"context"
	"errors"
	"time"

	"egebot/storage"
)

// seenLife is twice as long as Telegram keeps an unconfirmed update.
const seenLife = 48 * time.Hour

// keepHouse does the work that is due by the clock, at once and then every minute.
func (q *queue) keepHouse(ctx context.Context) {
	for minute := 0; ; minute++ {
		now := time.Now()
		err := guard(func() error { return q.tick(ctx, now) })
		q.limits.prune(now)
		q.pools.prune(now)
		if minute%60 == 0 {
			err = errors.Join(err,
				q.commit(ctx, storage.PruneSeenUpdates(now.Add(-seenLife))),
				q.DB.RemoveCopies(now.Add(-q.KeepCopies)))
			q.report()
		}
		if q.unerased.Load() {
			q.erase(ctx)
		}
		if err != nil && ctx.Err() == nil {
			q.Log.Error("timed work failed, and will be tried again", "error", err)
		}
		if sleep(ctx, time.Minute) != nil {
			return
		}
	}
}

func (q *queue) tick(ctx context.Context, now time.Time) error {
	outcome, err := q.Handler.Tick(ctx, now)
	if err != nil || len(outcome.Changes)+len(outcome.Replies) == 0 {
		return err
	}
	return q.settle(ctx, outcome)
}

func (q *queue) report() {
	if handled, sent, dropped := q.handled.Swap(0), q.sent.Swap(0), q.dropped.Swap(0); handled+sent+dropped > 0 {
		q.Log.Info("the past hour", "handled", handled, "sent", sent, "undelivered", dropped,
			"inbox", q.inbox.size(), "outbox", q.outbox.size())
	}
}

// erase empties the write-ahead log, or leaves that to the next minute.
func (q *queue) erase(ctx context.Context) {
	q.unerased.Store(false)
	if err := q.DB.Checkpoint(context.WithoutCancel(ctx)); err != nil {
		q.unerased.Store(true)
		q.Log.Warn("deleted data is still in the write-ahead log", "error", err)
	}
}
