package queue

import (
	"context"
	"errors"
	"time"

	"egebot/storage"
)

const (
	// seenLife is twice as long as Telegram keeps an unconfirmed update.
	seenLife = 48 * time.Hour
	// maxLag is how far behind the bot may be and still do its timed work. Further
	// behind, it would remind students of deadlines that have passed.
	maxLag = 5 * time.Minute
)

// keepTime gives the bot a tick every minute, at the time up to which it has
// handled every message. So a deadline waits for what was sent before it.
func (q *queue) keepTime(ctx context.Context) {
	for {
		pause := time.Second
		if upTo := q.handledUpTo(); time.Since(upTo) < maxLag {
			pause = time.Minute
			if err := guard(func() error { return q.tick(ctx, upTo) }); err != nil && ctx.Err() == nil {
				q.Log.Error("timed work failed, and will be tried again", "error", err)
			}
		}
		if sleep(ctx, pause) != nil {
			return
		}
	}
}

func (q *queue) handledUpTo() time.Time {
	upTo := time.UnixMilli(q.heardUpTo.Load()) // first, as it moves only after the inbox has grown
	for _, first := range q.inbox.firsts() {
		// A date is the end of the second in which the message was sent.
		for _, at := range []time.Time{first.Message.Time, first.Message.Date.Truncate(time.Second)} {
			if !at.IsZero() && at.Before(upTo) {
				upTo = at
			}
		}
	}
	return upTo
}

// keepHouse tidies up, at once and then every minute.
func (q *queue) keepHouse(ctx context.Context) {
	for minute := 0; ; minute++ {
		now := time.Now()
		var err error
		q.limits.prune(now)
		q.pools.shares.prune(now)
		if minute%60 == 0 {
			err = errors.Join(
				q.commit(ctx, storage.PruneSeenUpdates(now.Add(-seenLife))),
				q.DB.RemoveCopies(now.Add(-q.KeepCopies)))
			q.report()
		}
		if q.unerased.Load() {
			q.erase(ctx)
		}
		if err != nil && ctx.Err() == nil {
			q.Log.Error("tidying up failed, and will be tried again", "error", err)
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
