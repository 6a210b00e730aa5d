package telegram

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/bot/chat"
	"egebot/lessons"
)

// Lengths are in characters as the reader sees them. At these, and with
// maxEntities, the markup also stays under Telegram's cap of 32,768 bytes.
const (
	maxText     = 4096
	maxCaption  = 1024
	maxEntities = 100
	maxInRow    = 8
	maxButtons  = 100
)

// Split cuts a reply into messages that Telegram takes. The first has the file
// or the edit, and the last has the buttons. A blank reply gives none.
func (c *Client) Split(reply chat.Reply) []chat.Reply {
	var parts []chat.Reply
	for _, text := range splitMarkup(reply.Text, maxText) {
		parts = append(parts, chat.Reply{ChatID: reply.ChatID, Text: text, Announcement: reply.Announcement})
	}
	switch {
	case reply.File == nil && len(parts) == 0:
		return nil
	case reply.File == nil:
		parts[0].Edit = reply.Edit
	case len(parts) == 1 && utf8.RuneCountInString(reply.Text.Plain()) <= maxCaption:
		parts[0].File = reply.File
	default:
		parts = slices.Insert(parts, 0, chat.Reply{ChatID: reply.ChatID, File: reply.File, Announcement: reply.Announcement})
	}
	last, room := &parts[len(parts)-1], maxButtons
	for _, row := range reply.Buttons {
		row = row[:min(len(row), room)]
		last.Buttons, room = slices.AppendSeq(last.Buttons, slices.Chunk(row, maxInRow)), room-len(row)
	}
	return parts
}

// splitMarkup cuts between characters, closing the open tags at each cut and
// opening them again after it. Blank parts are left out.
func splitMarkup(text lessons.Markup, limit int) []lessons.Markup {
	var parts []lessons.Markup
	var open []string
	for rest := string(text); rest != ""; {
		end := findCut(rest, open, limit)
		if end.visible {
			var part strings.Builder
			for _, tag := range open {
				part.WriteString("<" + tag + ">")
			}
			part.WriteString(rest[:end.at])
			for _, tag := range slices.Backward(end.open) {
				part.WriteString("</" + tag + ">")
			}
			parts = append(parts, lessons.Markup(part.String()))
		}
		rest, open = rest[end.at:], end.open
	}
	return parts
}

// How good a place is to cut at, worst first.
const (
	anywhere = iota
	afterSpace
	afterLine
	afterParagraph
	beforeProgram // a program is copied whole
)

// cut is a place in markup, with the tags that are open there.
type cut struct {
	at      int
	open    []string
	quality int
	// visible tells whether anything but white space comes before it.
	visible bool
}

// findCut finds the end of the first part: the end of the text if all of it fits,
// and otherwise the best place in the second half of what does.
func findCut(text string, open []string, limit int) cut {
	here, best := cut{open: open}, cut{}
	for length, entities := 0, len(open); here.at < len(text); {
		piece := nextPiece(text[here.at:])
		switch {
		case strings.HasPrefix(piece, "</"):
			here.open = here.open[:max(0, len(here.open)-1)]
			if piece == "</pre>" && best.quality == beforeProgram {
				best = cut{}
			}
		case length >= limit, piece[0] == '<' && entities >= maxEntities && here.at > 0:
			if best.quality > anywhere {
				return best
			}
			return here
		case piece[0] == '<':
			if piece == "<pre>" && here.visible {
				best, best.quality = here, beforeProgram
			}
			here.open = append(slices.Clip(here.open), strings.Trim(piece, "<>"))
			entities++
		default:
			length++
			here.visible = here.visible || !isBlank(piece)
		}
		here.at += len(piece)
		if length > limit/2 {
			if here.quality = qualityAfter(text[:here.at]); here.quality >= best.quality {
				best = here
			}
		}
	}
	return here
}

// nextPiece is the tag, the escaped character or the character that markup starts with.
func nextPiece(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	switch text[0] {
	case '<':
		size = max(size, strings.IndexByte(text, '>')+1)
	case '&':
		size = max(size, strings.IndexByte(text[:min(len(text), len("&#1114111;"))], ';')+1)
	}
	return text[:size]
}

// isBlank counts control characters, which Telegram turns into spaces.
func isBlank(piece string) bool {
	r, _ := utf8.DecodeRuneInString(piece)
	return r <= ' ' || unicode.IsSpace(r)
}

func qualityAfter(text string) int {
	switch {
	case strings.HasSuffix(text, "\n\n"):
		return afterParagraph
	case strings.HasSuffix(text, "\n"):
		return afterLine
	case strings.HasSuffix(text, " "):
		return afterSpace
	}
	return anywhere
}
