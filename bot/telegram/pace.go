package telegram

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"egebot/bot/chat"
)

// Telegram allows a message a second in a private chat, with short bursts, and
// twenty a minute in a group.
const (
	privateEvery, privateBurst = time.Second, 5
	groupEvery, groupBurst     = 3 * time.Second, 1
)

// pacer spaces out sends. A nil one lets everything through.
type pacer struct {
	all *rate.Limiter
	// Announcements queue for this first, so that at most one of them is ever
	// ahead of a reply in the queue for all.
	announcing chan struct{}

	mu     sync.Mutex
	chats  map[int64]*rate.Limiter
	pruned time.Time
}

func newPacer(perSecond float64) *pacer {
	if perSecond == 0 {
		return nil
	}
	return &pacer{
		all:        rate.NewLimiter(rate.Limit(perSecond), 1),
		announcing: make(chan struct{}, 1),
		chats:      map[int64]*rate.Limiter{},
	}
}

// Pace waits until a message may be sent.
func (c *Client) Pace(ctx context.Context, reply chat.Reply) error {
	p := c.pacer
	if p == nil {
		return nil
	}
	if err := p.ofChat(reply.ChatID).Wait(ctx); err != nil {
		return err
	}
	if reply.Announcement {
		select {
		case p.announcing <- struct{}{}:
			defer func() { <-p.announcing }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return p.all.Wait(ctx)
}

func (p *pacer) ofChat(id int64) *rate.Limiter {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now := time.Now(); now.Sub(p.pruned) > time.Minute {
		p.pruned = now
		maps.DeleteFunc(p.chats, func(_ int64, own *rate.Limiter) bool { return own.TokensAt(now) >= float64(own.Burst()) })
	}
	switch {
	case p.chats[id] != nil:
	case id < 0: // a group's id
		p.chats[id] = rate.NewLimiter(rate.Every(groupEvery), groupBurst)
	default:
		p.chats[id] = rate.NewLimiter(rate.Every(privateEvery), privateBurst)
	}
	return p.chats[id]
}
