// Package chat holds the plain values of a conversation, which Telegram and
// the terminal both translate to and from.
package chat

import (
	"strings"
	"time"
	"unicode"
)

// Kind says what a person did. The values are stored in the inbox.
type Kind string

// Sent is text, files or both; Unsupported is a sticker, a voice message and the like.
const (
	Sent        Kind = "sent"
	Pressed     Kind = "pressed"
	Edited      Kind = "edited"
	Unsupported Kind = "unsupported"
)

// Trouble is why the transport hands over a message only to be apologised for.
type Trouble string

// Each is also the name of its text in the "trouble" lesson file.
const (
	// SetAside is a message that could not be handled in several tries.
	SetAside Trouble = "set-aside"
	// TooFast is the first message past a user's rate limit.
	TooFast Trouble = "too-fast"
	// FileTooBig and FileLost are a file past the limit, and a failed download.
	FileTooBig Trouble = "file-too-big"
	FileLost   Trouble = "file-lost"
)

// Message is one thing that a person did.
type Message struct {
	Kind Kind
	// Time is when it arrived, and Date the latest that it can have been sent, if
	// that is known. After an outage they are hours apart.
	Time   time.Time
	Date   time.Time `json:",omitzero"`
	ChatID int64
	UserID int64
	// Name is the sender's own choice, and so only ever text.
	Name string
	// Group is set outside a private chat.
	Group bool

	// Text is the text or the caption, with no "@botname" after a command.
	Text string
	// Joined marks a long paste that came as several messages.
	Joined bool
	// Files has several entries for an album.
	Files []File

	// Data is a pressed button's data, which anyone can forge. Label is what
	// the button said, and MessageID the message that it is under.
	Data      string
	Label     string
	MessageID int

	Trouble Trouble
}

// File is an attachment, coming in or going out.
type File struct {
	Name string
	Data []byte
	// Picture is shown inline instead of as a document.
	Picture bool
}

// Command splits "/solve text" into "solve" and "text". The name is in lower
// case, and empty if the message is not a command.
func (m Message) Command() (name, argument string) {
	rest, ok := strings.CutPrefix(strings.TrimLeftFunc(m.Text, unicode.IsSpace), "/")
	argument = strings.TrimLeftFunc(rest, func(r rune) bool {
		return r == '_' || r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
	})
	name = rest[:len(rest)-len(argument)]
	// Shorthand for a game may start with a move such as "/2".
	if !ok || name == "" || !unicode.IsLetter(rune(name[0])) {
		return "", ""
	}
	return strings.ToLower(name), strings.TrimSpace(argument)
}
