package queue

import (
	"context"
	"slices"
	"sync"
	"time"
)

// pool is a number of places. A free one goes to the waiter who is due first.
type pool struct {
	size int

	mu      sync.Mutex
	taken   int
	waiting []*waiter
}

type waiter struct {
	due   time.Time
	given chan struct{}
}

// take waits for a place, behind all who ask for one within the handicap.
func (p *pool) take(ctx context.Context, handicap time.Duration) error {
	p.mu.Lock()
	if p.taken < p.size {
		p.taken++
		p.mu.Unlock()
		return nil
	}
	own := &waiter{due: time.Now().Add(handicap), given: make(chan struct{})}
	at := len(p.waiting)
	for at > 0 && p.waiting[at-1].due.After(own.due) {
		at--
	}
	p.waiting = slices.Insert(p.waiting, at, own)
	p.mu.Unlock()

	select {
	case <-own.given:
		return nil
	case <-ctx.Done():
		if !p.withdraw(own) {
			p.give()
		}
		return ctx.Err()
	}
}

// withdraw reports false for a waiter who has just been given a place.
func (p *pool) withdraw(own *waiter) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	at := slices.Index(p.waiting, own)
	if at >= 0 {
		p.waiting = slices.Delete(p.waiting, at, at+1)
	}
	return at >= 0
}

// squeeze takes a place at once, for work that is running and cannot wait, and
// reports whether one was free. Nobody else gets one until the excess is given back.
func (p *pool) squeeze() (fits bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.taken++
	return p.taken <= p.size
}

func (p *pool) give() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.taken > p.size || len(p.waiting) == 0 {
		p.taken--
		return
	}
	close(p.waiting[0].given)
	p.waiting = slices.Delete(p.waiting, 0, 1)
}
