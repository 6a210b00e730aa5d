package telegram

import (
	"context"
	"strings"
	"time"

	"egebot/bot/chat"
	"egebot/bot/queue"
)

// A client cuts a paste that is over maxText into parts of at least half that,
// usually near the limit, and trims the white space at each cut.
const (
	shortestPart = maxText/2 - trimmed
	usualPart    = maxText - 600
	trimmed      = 48

	// Many whole statements are as long as a short part, so those wait less.
	shortWait = 700 * time.Millisecond
	longWait  = 2 * time.Second
	// maxGap is the most seconds between the dates of two parts.
	maxGap = 5
)

// waitAfter is how long the next part may take, as nothing marks the last one.
func waitAfter(update queue.Update) time.Duration {
	switch {
	case update.Album != "" || update.Length >= usualPart:
		return longWait
	case update.Length >= shortestPart:
		return shortWait
	}
	return 0
}

// Continues reports whether next is a further item of an album, or more of a paste.
func (c *Client) Continues(last, next queue.Update) bool {
	if last.Wait == 0 || last.Album != next.Album {
		return false
	}
	if last.Album != "" {
		return true
	}
	// Two texts that would have fitted into one message were not cut apart.
	command, _ := next.Message.Command()
	return command == "" && next.Length > 0 && last.Length+next.Length > maxText-trimmed && next.Date-last.Date <= maxGap
}

// Assemble makes one message of its parts, and downloads its files.
func (c *Client) Assemble(ctx context.Context, parts []queue.Update) chat.Message {
	message := parts[0].Message
	var text strings.Builder
	var files []queue.RemoteFile
	for i, part := range parts {
		if part.Message.Trouble != "" { // what came before it is not the whole
			return part.Message
		}
		// A full part was cut wherever the limit fell, perhaps inside a number.
		if text.Len() > 0 && part.Message.Text != "" && parts[i-1].Length < maxText {
			text.WriteByte('\n')
		}
		text.WriteString(part.Message.Text)
		files = append(files, part.Files...)
	}
	message.Text, message.Joined = text.String(), len(parts) > 1 && parts[0].Album == ""
	if len(files) > 0 {
		message.Kind = chat.Sent
		message.Files, message.Trouble = c.downloadAll(ctx, files)
	}
	return message
}
