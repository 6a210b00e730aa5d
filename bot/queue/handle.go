package queue

import (
	"context"
	"errors"
	"time"

	"egebot/bot/chat"
	"egebot/storage"
)

const (
	// An update that has outlived suspectAfter runs may be what ended them, and is
	// handled alone. Only such attempts count, so that no bystander is blamed.
	suspectAfter = 2
	maxAttempts  = 2

	maxStaleTries = 10
	handleTimeout = 3 * time.Minute
)

// handleNext handles the first message of a chat's line, once all its parts are there.
func (q *queue) handleNext(ctx context.Context, waiting []*arrival, grew <-chan struct{}) (from, to int) {
	count := 1
	for count < len(waiting) && q.Transport.Continues(waiting[count-1].Update, waiting[count].Update) {
		count++
	}
	if last := waiting[count-1]; count == len(waiting) && last.Wait > 0 {
		select {
		case <-ctx.Done():
			return 0, 0
		case <-grew:
			return 0, 0
		case <-time.After(time.Until(last.at.Add(last.Wait))):
		}
	}
	q.handle(ctx, waiting[:count])
	return 0, count
}

// handle takes a message out of the inbox one way or another, unless ctx ends:
// with its outcome, or failing that an apology, or failing that nothing.
func (q *queue) handle(ctx context.Context, parts []*arrival) {
	head := parts[0]
	finish := make([]storage.Change, len(parts))
	for i, part := range parts {
		finish[i] = storage.RemoveFromInbox(part.id)
	}
	err := errors.New("the process died each time that it was handled")
	if head.attempts < maxAttempts {
		err = guard(func() error { return q.answer(ctx, parts, finish) })
	}
	if err != nil && ctx.Err() == nil {
		q.Log.Error("a message is set aside", "chat", head.Message.ChatID, "update", head.ID, "error", err)
		if head.attempts <= maxAttempts {
			err = guard(func() error { return q.attempt(ctx, head, troubled(head.Message, chat.SetAside), finish) })
		}
	}
	if err != nil && ctx.Err() == nil {
		err = errors.Join(err, q.commit(ctx, finish...))
		q.Log.Error("a message is dropped with no apology", "chat", head.Message.ChatID, "update", head.ID, "error", err)
	}
	q.handled.Add(1)
}

func (q *queue) answer(ctx context.Context, parts []*arrival, finish []storage.Change) error {
	head := parts[0]
	updates := make([]Update, len(parts))
	var files []RemoteFile
	for i, part := range parts {
		updates[i] = part.Update
		files = append(files, part.Files...)
	}
	if len(files) > 0 {
		defer q.showTyping(ctx, head.Message.ChatID)()
		free, err := q.pools.holdFiles(ctx, head.Message.ChatID, files)
		if err != nil {
			return err
		}
		defer free()
	}
	return q.attempt(ctx, head, q.Transport.Assemble(ctx, updates), finish)
}

// attempt gets the bot's outcome and commits it.
func (q *queue) attempt(ctx context.Context, head *arrival, message chat.Message, finish []storage.Change) error {
	if head.restarts < suspectAfter {
		q.alone.RLock()
		defer q.alone.RUnlock()
	} else {
		q.alone.Lock()
		defer q.alone.Unlock()
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := q.commit(ctx, storage.SetAttempts(head.id, head.attempts+1)); err != nil {
			return err
		}
	}
	err := storage.ErrStale
	for try := 0; try < maxStaleTries && errors.Is(err, storage.ErrStale); try++ {
		var outcome chat.Outcome
		if outcome, err = q.think(ctx, message); err == nil {
			err = q.settle(ctx, outcome, finish...)
		}
	}
	if err != nil && ctx.Err() != nil && head.restarts >= suspectAfter {
		return errors.Join(err, q.commit(ctx, storage.SetAttempts(head.id, head.attempts))) // a stop is not a death
	}
	return err
}
