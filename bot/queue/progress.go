package queue

import (
	"context"
	"slices"
	"time"

	"egebot/bot/chat"
	"egebot/lessons"
)

// progressEvery is how long work lasts before its progress is shown, and between edits.
const progressEvery = 3 * time.Second

// Poster is a Transport that can show progress.
type Poster interface {
	// Post tries once to send or edit a text, and gives the message's id, or 0.
	Post(context.Context, chat.Reply) int
}

// progress is the one message that tells how far a chat's work has got.
type progress struct {
	transport Transport
	chatID    int64
	messageID int
	shownAt   time.Time
}

func (p *progress) show(ctx context.Context, text lessons.Markup) {
	poster, canPost := p.transport.(Poster)
	if !canPost || time.Since(p.shownAt) < progressEvery {
		return
	}
	// The work waits meanwhile, so a slow link only costs it a report.
	ctx, cancel := context.WithTimeout(ctx, progressEvery)
	defer cancel()
	if id := poster.Post(ctx, chat.Reply{ChatID: p.chatID, Text: text, Edit: p.messageID}); id != 0 {
		p.messageID = id
	}
	p.shownAt = time.Now()
}

// giveWay makes the first text of the outcome take the message's place.
func (p *progress) giveWay(replies []chat.Reply) {
	at := slices.IndexFunc(replies, func(r chat.Reply) bool { return r.ChatID == p.chatID && r.File == nil })
	if at >= 0 && p.messageID != 0 {
		replies[at].Edit = p.messageID
	}
}
