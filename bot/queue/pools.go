package queue

import (
	"context"
	"maps"
	"runtime"
	"sync"
	"time"

	"egebot/bot/chat"
)

const (
	quickPlaces = 8
	filePlaces  = 4
	// Work that takes slowAfter is slow, and its chat's next message, if it comes
	// within slowPeriod, is expected to be.
	slowAfter  = 300 * time.Millisecond
	slowPeriod = time.Minute
	// Telegram shows "typing…" for five seconds.
	typingAfter = 500 * time.Millisecond
	typingEvery = 4 * time.Second
)

// pool is a number of places, given out in the order of asking.
type pool chan struct{}

func (p pool) take(ctx context.Context) error {
	select {
	case p <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p pool) give() { <-p }

// pools bound the work in progress. Slow work has places of its own, so that
// quick work always finds one.
type pools struct {
	quick, slow, files pool
	// The bot runs on lasting goroutines, one for each quick or slow place. A
	// chat's own would have to grow a deep stack for every message.
	work chan func()

	mu        sync.Mutex
	slowUntil map[int64]time.Time
}

func slowPlaces() int { return max(2, runtime.GOMAXPROCS(0)/2) }

func startPools() *pools {
	p := &pools{
		quick:     make(pool, quickPlaces),
		slow:      make(pool, slowPlaces()),
		files:     make(pool, filePlaces),
		work:      make(chan func()),
		slowUntil: map[int64]time.Time{},
	}
	for range cap(p.quick) + cap(p.slow) {
		go func() {
			for work := range p.work {
				work()
			}
		}()
	}
	return p
}

// stop is for when nobody will call run again.
func (p *pools) stop() { close(p.work) }

// run is for whoever holds a quick or a slow place.
func (p *pools) run(work func() error) error {
	result := make(chan error, 1)
	p.work <- func() { result <- guard(work) }
	return <-result
}

func (p *pools) markSlow(chatID int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.slowUntil[chatID] = time.Now().Add(slowPeriod)
}

// wasSlow reports whether a chat's last message was slow, and forgets it.
func (p *pools) wasSlow(chatID int64) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, slow := p.slowUntil[chatID]
	delete(p.slowUntil, chatID)
	return slow
}

func (p *pools) prune(now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	maps.DeleteFunc(p.slowUntil, func(_ int64, until time.Time) bool { return now.After(until) })
}

// enter waits for a place in a pool, and returns how to leave it. Nobody knows
// beforehand which text is slow, so work that proves slow moves over as it runs.
func (p *pools) enter(ctx context.Context, place pool) (leave func() (slow bool), err error) {
	if err := place.take(ctx); err != nil {
		return nil, err
	}
	running, finish := context.WithCancel(context.Background())
	overrun := time.AfterFunc(slowAfter, func() {
		if place == p.quick && p.slow.take(running) == nil {
			p.quick.give()
			place = p.slow
		}
		<-running.Done()
		place.give()
	})
	return func() bool {
		finish()
		if overrun.Stop() {
			place.give()
			return false
		}
		return true
	}, nil
}

// think asks the bot, in the pool that fits.
func (q *queue) think(ctx context.Context, message chat.Message) (chat.Outcome, error) {
	chatID, hasFiles := message.ChatID, len(message.Files) > 0
	place := q.pools.quick
	if hasFiles { // "typing…" has been showing since the download
		place = q.pools.slow
	} else if q.pools.wasSlow(chatID) {
		place = q.pools.slow
		defer q.showTyping(ctx, chatID)()
	}
	leave, err := q.pools.enter(ctx, place)
	if err != nil {
		return chat.Outcome{}, err
	}
	defer func() {
		if leave() && !hasFiles {
			q.pools.markSlow(chatID)
		}
	}()
	if place == q.pools.quick {
		defer q.showTyping(ctx, chatID)()
	}
	limited, cancel := context.WithTimeout(ctx, handleTimeout)
	defer cancel()
	var outcome chat.Outcome
	err = q.pools.run(func() error {
		outcome = q.Handler.Handle(limited, message)
		return ctx.Err() // an outcome cut short by a stop is an apology; the next run does better
	})
	return outcome, err
}

// showTyping shows "typing…" if the work lasts, until stop is called.
func (q *queue) showTyping(ctx context.Context, chatID int64) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	timer := time.AfterFunc(typingAfter, func() {
		for ctx.Err() == nil {
			q.Transport.Typing(ctx, chatID)
			_ = sleep(ctx, typingEvery)
		}
	})
	return func() {
		timer.Stop()
		cancel()
	}
}
