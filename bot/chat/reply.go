package chat

import (
	"context"
	"time"

	"egebot/lessons"
	"egebot/storage"
)

// Button is a choice under a reply. Data is 1 to 64 bytes.
type Button struct {
	Label string
	Data  string
}

// Reply is one message from the bot, of any length: a transport splits it if it must.
type Reply struct {
	ChatID  int64
	Text    lessons.Markup
	Buttons [][]Button
	// File, if set, has Text for its caption.
	File *File
	// Edit is the id of a text message to rewrite, or 0 to send a new one.
	Edit int
	// Announcement marks a message that nobody is waiting for. Replies go first.
	Announcement bool
}

// Outcome is all that a message causes. The changes and the replies are stored
// in one transaction; if a change returns storage.ErrStale, nothing is, and the
// message is handled again.
type Outcome struct {
	Replies []Reply
	Changes []storage.Change
	// Erases asks for the write-ahead log to be emptied after the commit, so
	// that deleted data is gone from the disk.
	Erases bool
}

// MenuEntry is a command as Telegram's menu lists it.
type MenuEntry struct {
	Command     string
	Description string
}

// Handler is the bot as a transport sees it. It sends and writes nothing itself.
type Handler interface {
	// Handle takes one chat's messages in order, each after the outcome of the
	// one before is committed. A failure or a panic becomes an apology.
	Handle(context.Context, Message) Outcome
	// Tick does the work that is due by the clock. Call it about once a minute,
	// with a time up to which every message has been handled.
	Tick(ctx context.Context, now time.Time) (Outcome, error)
}
