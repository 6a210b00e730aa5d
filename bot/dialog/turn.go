// Package dialog is what every handler works with: the Turn that gathers one
// message's replies, log lines and writes, and the tables that route to it.
package dialog

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"egebot/bot/chat"
	"egebot/lessons"
	"egebot/solvers"
	"egebot/storage"
)

// Setting is what stays the same from one message to the next.
type Setting struct {
	DB    *storage.DB
	Texts *lessons.Store
	// Recent is set by the router.
	Recent *solvers.Recent
	Admins []int64
	// Username is the bot's, for links.
	Username string
	Zone     *time.Location
	// Retention is how long sessions are kept, and BackupRetention the copy
	// made before a migration.
	Retention       time.Duration
	BackupRetention time.Duration
}

// Turn is the handling of one message. Nothing is sent or written until it ends.
type Turn struct {
	*Setting
	Ctx     context.Context
	Message chat.Message
	// Now is when the message was sent, in the school's zone. Deadlines are judged
	// by it, and all that the message causes is logged at it.
	Now time.Time
	// User is saved as the turn leaves it.
	User storage.User
	// SessionID is the session that the turn is logged under, or 0.
	SessionID int64
	// Interrupted is what was awaited when a command or a press came instead.
	Interrupted Data
	// Confidential keeps the words of the message and its replies out of the
	// log. Set it where they are about other people, who could not erase them.
	Confidential bool

	replies []chat.Reply
	changes []storage.Change
	events  []storage.Event
	erases  bool
	gone    bool
	// fault is the first text that failed to render. It fails the whole turn,
	// which spares handlers a check at every sentence.
	fault error
}

// Begin starts a turn. For the clock's work the message has only a time.
func Begin(ctx context.Context, setting *Setting, message chat.Message, user storage.User) *Turn {
	return &Turn{Setting: setting, Ctx: ctx, Message: message, Now: sentAt(message, user).In(setting.Zone), User: user}
}

// sentAt keeps a user's messages in order even if our clock and Telegram's differ.
func sentAt(message chat.Message, user storage.User) time.Time {
	sent := message.Date
	if sent.Before(user.SeenAt) {
		sent = user.SeenAt
	}
	if message.Date.IsZero() || sent.After(message.Time) {
		return message.Time
	}
	return sent
}

// IsAdmin reports whether the settings name the sender.
func (t *Turn) IsAdmin() bool { return slices.Contains(t.Admins, t.User.ID) }

// IsTeacher reports whether the sender teaches, as every admin does.
func (t *Turn) IsTeacher() bool { return t.User.Appointed || t.IsAdmin() }

// Seed differs from message to message, and is the same when one is handled again.
func (t *Turn) Seed() uint64 { return uint64(t.Message.Time.UnixNano()) ^ uint64(t.User.ID)<<32 }

// Write adds to the turn's transaction.
func (t *Turn) Write(changes ...storage.Change) { t.changes = append(t.changes, changes...) }

// Erase is Write for deletions that must leave no trace on the disk.
func (t *Turn) Erase(changes ...storage.Change) {
	t.Write(changes...)
	t.erases = true
}

// EraseSender is Erase for the sender's own data: nothing of this turn is kept either.
func (t *Turn) EraseSender(changes ...storage.Change) {
	t.Erase(changes...)
	t.gone = true
	t.Recent.Forget(t.User.ID)
}

// Await makes the next plain message go to the verb's Awaited handler. Any
// command or press cancels it.
func (t *Turn) Await(data Data) { t.User.Awaiting = data.String() }

// Log records an event of the sender's, under the turn's session.
func (t *Turn) Log(of storage.EventType, question int, text, detail string) {
	t.events = append(t.events, storage.Event{UserID: t.User.ID, Type: of, Question: question, Text: text, Detail: detail})
}

// Fail makes the turn end in an apology.
func (t *Turn) Fail(err error) { t.fault = errors.Join(t.fault, err) }

// End returns what the turn has gathered, with the message and the replies logged.
func (t *Turn) End() (chat.Outcome, error) {
	outcome := chat.Outcome{Replies: t.replies, Changes: t.changes, Erases: t.erases}
	if t.gone || t.Message.Group {
		return outcome, t.fault
	}
	events := t.events
	if t.User.ID != 0 {
		outcome.Changes = slices.Insert(outcome.Changes, 0, storage.SaveUser(t.User, t.Now))
		events = slices.Insert(events, 0, t.messageEvent())
	}
	for _, event := range events {
		event.At = t.Now
		if event.UserID == t.User.ID {
			event.SessionID = t.SessionID
		}
		if isTalk(event.Type) && (t.Confidential || event.UserID != t.User.ID) {
			event.Text = ""
		}
		outcome.Changes = append(outcome.Changes, storage.LogEvent(event))
	}
	return outcome, t.fault
}

func isTalk(of storage.EventType) bool {
	return of == storage.EventMessage || of == storage.EventPress || of == storage.EventReply
}

func (t *Turn) messageEvent() storage.Event {
	event := storage.Event{UserID: t.User.ID, Type: storage.EventMessage, Question: storage.NoQuestion, Text: t.Message.Text}
	switch t.Message.Kind {
	case chat.Pressed:
		event.Type, event.Text, event.Detail = storage.EventPress, t.Message.Label, t.Message.Data
	case chat.Sent:
		var names []string
		for _, file := range t.Message.Files {
			names = append(names, file.Name)
		}
		event.Detail = strings.Join(names, "\n")
	default:
		event.Detail = string(t.Message.Kind)
	}
	return event
}
