package queue

import (
	"context"
	"errors"
	"time"

	"egebot/bot/chat"
)

// Update is a message as it arrived: perhaps one part of several, and with its
// files still to be fetched. The inbox stores it as JSON, so a field keeps its name.
type Update struct {
	// ID tells an update that is delivered twice.
	ID      int64
	Message chat.Message
	Files   []RemoteFile `json:",omitempty"`

	// Wait is how long a further part may take to come, or 0 if none can.
	Wait time.Duration `json:",omitempty"`
	// Date (the messenger's, in seconds), Length and Album tell which
	// parts belong together.
	Date   int64
	Length int
	Album  string `json:",omitempty"`

	// Digest is equal for a message and an edit of it that changes nothing.
	Digest uint32 `json:"-"`
}

// Batch is the answer to one poll.
type Batch struct {
	Updates []Update
	// UpTo is a time before which nothing was sent that is yet to come, or zero.
	UpTo time.Time
}

// RemoteFile is an attachment that has not been downloaded.
type RemoteFile struct {
	ID      string
	Name    string
	Size    int
	Picture bool
}

// Transport is the messenger as the queue sees it.
type Transport interface {
	// Poll hands over updates until ctx ends, or accept or the link fails for
	// good. It confirms a batch only once accept has returned nil.
	Poll(ctx context.Context, accept func(context.Context, Batch) error) error
	// Continues reports whether next is a further part of the message that last belongs to.
	Continues(last, next Update) bool
	// Assemble makes one message of its parts, and downloads its files.
	Assemble(ctx context.Context, parts []Update) chat.Message
	// Typing shows for a few seconds that the bot is at work.
	Typing(ctx context.Context, chatID int64)

	// Split cuts a reply into parts that each take one Send.
	Split(chat.Reply) []chat.Reply
	// Pace waits until a part may be sent. It fails only if ctx ends.
	Pace(context.Context, chat.Reply) error
	// Send tries until a part is delivered, is given up, or ctx ends.
	Send(context.Context, chat.Reply) error
}

// ErrUndeliverable marks a part that was given up although its chat can be reached.
var ErrUndeliverable = errors.New("given up")
