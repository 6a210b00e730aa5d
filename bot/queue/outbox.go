package queue

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"egebot/bot/chat"
	"egebot/storage"
)

// letterLife is how long a message is worth trying to send.
const letterLife = 3 * 24 * time.Hour

// letter is a message in the outbox, stored as JSON. Its file's bytes are stored
// apart, and stay on the disk until it is sent.
type letter struct {
	chat.Reply
	Made time.Time
	// Erases marks the farewell to a user whose data is deleted.
	Erases bool `json:",omitempty"`

	id int64
}

// settle commits an outcome together with further changes, and posts its replies.
func (q *queue) settle(ctx context.Context, outcome chat.Outcome, further ...storage.Change) error {
	changes := slices.Concat(outcome.Changes, further)
	var letters []*letter
	for _, reply := range outcome.Replies {
		for _, part := range q.Transport.Split(reply) {
			each := &letter{Reply: part, Made: time.Now(), Erases: outcome.Erases}
			var data []byte
			if part.File != nil {
				data, each.File = part.File.Data, &chat.File{Name: part.File.Name, Picture: part.File.Picture}
			}
			payload, err := json.Marshal(each)
			if err != nil {
				return err
			}
			letters = append(letters, each)
			changes = append(changes, storage.AddToOutbox(&each.id, string(payload), data))
		}
	}
	if err := q.commit(ctx, changes...); err != nil {
		return err
	}
	if outcome.Erases {
		q.erase(ctx)
	}
	for _, each := range letters {
		q.outbox.add(each.ChatID, each)
	}
	return nil
}

// sendNext sends a chat's first reply, or if there is none its first announcement.
// It is recorded as sent before the chat's next, so a crash repeats at most one.
func (q *queue) sendNext(ctx context.Context, waiting []*letter, grew <-chan struct{}) (from, to int) {
	at := max(0, slices.IndexFunc(waiting, func(each *letter) bool { return !each.Announcement }))
	next := waiting[at]
	if q.pace(ctx, next.Reply, grew) != nil {
		return 0, 0
	}
	switch err := guard(func() error { return q.send(ctx, next) }); {
	case err == nil:
		q.sent.Add(1)
	case ctx.Err() != nil:
		return 0, 0
	default:
		q.dropped.Add(1)
		q.Log.Warn("a message cannot be delivered", "chat", next.ChatID, "error", err)
	}
	if err := q.commit(ctx, storage.RemoveFromOutbox(next.id)); err != nil {
		q.Log.Error("a finished message stays in the outbox", "chat", next.ChatID, "error", err)
	}
	if next.Erases {
		q.erase(ctx)
	}
	return at, at + 1
}

// pace waits for a message's turn. An announcement's wait may be long, and is
// broken off when its chat gets another message, which may be a reply.
func (q *queue) pace(ctx context.Context, reply chat.Reply, grew <-chan struct{}) error {
	if !reply.Announcement {
		return q.Transport.Pace(ctx, reply)
	}
	ctx, cancel := context.WithCancel(ctx)
	paced := make(chan error, 1)
	go func() { paced <- q.Transport.Pace(ctx, reply) }()
	defer cancel()
	select {
	case err := <-paced:
		return err
	case <-grew:
		cancel()
		return <-paced
	}
}

func (q *queue) send(ctx context.Context, each *letter) error {
	ctx, cancel := context.WithDeadline(ctx, each.Made.Add(letterLife))
	defer cancel()
	reply := each.Reply
	if reply.File != nil {
		file := *reply.File
		var err error
		if file.Data, err = q.DB.OutboxFile(ctx, each.id); err != nil {
			return err
		}
		reply.File = &file
	}
	err := q.Transport.Send(ctx, reply)
	if errors.Is(err, ErrUndeliverable) && q.Undelivered != nil {
		err = errors.Join(err, q.sendNotice(ctx, reply))
	}
	return err
}

// sendNotice says that a reply was given up. It keeps the buttons, and a file's caption.
func (q *queue) sendNotice(ctx context.Context, failed chat.Reply) error {
	text, err := q.Undelivered(failed)
	if err != nil {
		return err
	}
	if failed.File != nil && failed.Text != "" {
		text += "\n\n" + failed.Text
	}
	notice := chat.Reply{ChatID: failed.ChatID, Text: text, Buttons: failed.Buttons}
	if err := q.Transport.Pace(ctx, notice); err != nil {
		return err
	}
	return q.Transport.Send(ctx, notice)
}
