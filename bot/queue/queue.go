// Package queue carries messages between a transport and the bot so that none
// is lost: each waits in SQLite until its next step is committed. One chat's
// messages go in order, and different chats side by side.
package queue

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"egebot/bot/chat"
	"egebot/lessons"
	"egebot/storage"
)

// Options are what a queue works with.
type Options struct {
	DB        *storage.DB
	Handler   chat.Handler
	Transport Transport
	Log       *slog.Logger
	// Undelivered, if set, words the notice that takes the place of a reply that was given up.
	Undelivered func(chat.Reply) (lessons.Markup, error)
	// Unlimited turns off every user's rate limits.
	Unlimited bool
	// KeepCopies is how long the database's automatic copies are kept.
	KeepCopies time.Duration
}

type queue struct {
	Options
	workers   sync.WaitGroup
	inbox     *lines[*arrival]
	outbox    *lines[*letter]
	committer *committer
	limits    *limits
	pools     *pools
	// alone is held for reading while a message is handled, and for writing by
	// one that is suspected of killing the process.
	alone sync.RWMutex
	// unerased is set while the write-ahead log may hold data that a user has deleted.
	unerased atomic.Bool
	// heardUpTo is the latest Batch.UpTo, in Unix milliseconds.
	heardUpTo atomic.Int64

	handled, sent, dropped atomic.Int64
}

// Run serves until ctx ends, or the transport fails for good. Whatever is
// unfinished then stays in the database for the next run.
func Run(ctx context.Context, options Options) error {
	q := &queue{Options: options, committer: startCommitter(options.DB), limits: newLimits(), pools: startPools()}
	defer q.pools.stop()
	defer q.committer.stop()
	defer q.workers.Wait()
	working, stop := context.WithCancel(ctx)
	defer stop()
	q.inbox = newLines(working, &q.workers, q.handleNext)
	q.outbox = newLines(working, &q.workers, q.sendNext)

	err := q.resume(working)
	if err == nil {
		q.workers.Go(func() { q.keepHouse(working) })
		q.workers.Go(func() { q.keepTime(working) })
		err = q.Transport.Poll(working, q.accept)
	}
	if ctx.Err() != nil {
		return nil //nolint:nilerr // being stopped is not a failure
	}
	return err
}

// resume takes up what the last run left.
func (q *queue) resume(ctx context.Context) error {
	q.unerased.Store(true) // that run may have died just before a checkpoint
	if err := q.commit(ctx, storage.CountRestart()); err != nil {
		return err
	}
	unsent, err := q.DB.Outbox(ctx)
	if err != nil {
		return err
	}
	unhandled, err := q.DB.Inbox(ctx)
	if err != nil {
		return err
	}
	if len(unsent)+len(unhandled) > 0 {
		q.Log.Info("resuming", "inbox", len(unhandled), "outbox", len(unsent))
	}
	for _, row := range unsent {
		each := &letter{id: row.ID}
		if err := json.Unmarshal([]byte(row.Payload), each); err != nil {
			return fmt.Errorf("outbox row %d: %w", row.ID, err)
		}
		q.outbox.add(each.ChatID, each)
	}
	for _, row := range unhandled {
		each := &arrival{id: row.ID, at: time.Now(), restarts: row.Restarts, attempts: row.Attempts}
		if err := json.Unmarshal([]byte(row.Payload), &each.Update); err != nil {
			return fmt.Errorf("inbox row %d: %w", row.ID, err)
		}
		q.inbox.add(each.Message.ChatID, each)
	}
	return nil
}

// commit waits out a full or failing disk. Any other error is the changes' own.
func (q *queue) commit(ctx context.Context, changes ...storage.Change) error {
	for delay := time.Second; ; delay = min(2*delay, 30*time.Second) {
		err := q.committer.commit(changes)
		if !storage.IsUnavailable(err) {
			return err
		}
		if errors.Is(err, storage.ErrLost) { // that is logged once, by whoever watches the file
			<-ctx.Done()
			return ctx.Err()
		}
		q.Log.Error("cannot write to the database; is the disk full?", "error", err, "retry_in", delay)
		if err := sleep(ctx, delay); err != nil {
			return err
		}
	}
}

func sleep(ctx context.Context, period time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(period):
		return nil
	}
}

// guard turns a panic into an error. Only the runtime's own messages are
// repeated, since any other value may hold a pupil's text.
func guard(work func() error) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case runtime.Error:
			err = fmt.Errorf("panic: %w\n%s", cause, debug.Stack())
		default:
			err = fmt.Errorf("panic with a %T\n%s", cause, debug.Stack())
		}
	}()
	return work()
}
