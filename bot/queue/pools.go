package queue

import (
	"context"
	"runtime"
	"sync"
	"time"

	"egebot/bot/chat"
	"egebot/lessons"
	"egebot/solvers"
)

const (
	quickPlaces     = 8
	filePlaces      = 4
	smallFilePlaces = 16
	// Work that takes slowAfter is slow.
	slowAfter = 300 * time.Millisecond
	// Telegram shows "typing…" for five seconds.
	typingAfter = 500 * time.Millisecond
	typingEvery = 4 * time.Second
)

// pools bound the work in progress. Slow work has places of its own, so that
// quick work always finds one.
type pools struct {
	quick, slow pool
	// These are held for as long as a message's files are in memory.
	files, smallFiles pool
	shares            shares
	// The bot runs on lasting goroutines where one is free. A chat's own would
	// have to grow a deep stack for every message.
	work chan func()
}

func slowPlaces() int { return max(2, runtime.GOMAXPROCS(0)/2) }

func startPools() *pools {
	p := &pools{
		quick: pool{size: quickPlaces}, slow: pool{size: slowPlaces()},
		// With fewer places than the slow pool has, files could not fill it.
		files: pool{size: max(filePlaces, slowPlaces())}, smallFiles: pool{size: smallFilePlaces},
		shares: shares{chats: map[int64]usage{}},
		work:   make(chan func()),
	}
	for range p.quick.size + p.slow.size {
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

func (p *pools) run(work func() error) error {
	result := make(chan error, 1)
	select {
	case p.work <- func() { result <- guard(work) }:
		return <-result
	default:
		return guard(work)
	}
}

// holdFiles waits for room for a message's files, and returns how to free it.
func (p *pools) holdFiles(ctx context.Context, chatID int64, files []RemoteFile) (free func(), err error) {
	place, cost := &p.files, remoteCost(files)
	if cost == 0 {
		place = &p.smallFiles
	}
	return place.give, place.take(ctx, p.shares.handicap(chatID, cost))
}

// ticket is one message's place. Nobody knows beforehand which text is slow, so
// quick work that proves slow changes places. A search is broken off and waits
// for the slow pool (a ticket is a solvers.SlowLane); other work is squeezed in.
type ticket struct {
	pools  *pools
	chatID int64
	// timeout ends the handling. It does not run during a wait for a place.
	timeout *time.Timer

	mu       sync.Mutex
	held     *pool
	squeezed bool
	since    time.Time
	worked   time.Duration
}

// move gives up the place held, and waits for another.
func (t *ticket) move(ctx context.Context, to *pool, expected time.Duration) error {
	t.mu.Lock()
	t.release()
	t.mu.Unlock()
	if err := to.take(ctx, t.pools.shares.handicap(t.chatID, expected)); err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.release() // in case two searches of one message have waited side by side
	t.held, t.since = to, time.Now()
	t.timeout.Reset(handleTimeout)
	return nil
}

func (t *ticket) release() {
	t.timeout.Stop()
	if t.held != nil {
		t.held.give()
		t.held, t.squeezed, t.worked = nil, false, t.worked+time.Since(t.since)
	}
}

// overrun frees a quick place that has been held for too long.
func (t *ticket) overrun() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.held == &t.pools.quick {
		t.held, t.squeezed = &t.pools.slow, !t.pools.slow.squeeze()
		t.pools.quick.give()
	}
}

func (t *ticket) Entered() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.held == &t.pools.slow && !t.squeezed
}

func (t *ticket) Enter(ctx context.Context) error {
	if t.Entered() {
		return nil
	}
	return t.move(ctx, &t.pools.slow, slowAfter)
}

func (t *ticket) leave(hadFiles bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.release()
	t.pools.shares.record(t.chatID, t.worked, hadFiles)
}

// think asks the bot, in the pool that fits.
func (q *queue) think(ctx context.Context, message chat.Message) (chat.Outcome, error) {
	hasFiles := len(message.Files) > 0
	limited, cancel := context.WithCancel(ctx)
	defer cancel()
	own := &ticket{pools: q.pools, chatID: message.ChatID, timeout: time.AfterFunc(handleTimeout, cancel)}
	defer own.leave(hasFiles)

	place, cost := &q.pools.quick, fileCost(message.Files)
	if cost > 0 || q.pools.shares.expectsSlow(message.ChatID) {
		place = &q.pools.slow
	}
	// With files, "typing…" has been showing since the download. Quick work waits for
	// a place only in a backlog, which a further call for each message would lengthen.
	if !hasFiles && place == &q.pools.slow {
		defer q.showTyping(ctx, message.ChatID)()
	}
	if err := own.move(ctx, place, cost); err != nil {
		return chat.Outcome{}, err
	}
	if !hasFiles && place == &q.pools.quick {
		defer q.showTyping(ctx, message.ChatID)()
	}
	defer time.AfterFunc(slowAfter, own.overrun).Stop()
	status := &progress{transport: q.Transport, chatID: message.ChatID, shownAt: time.Now()}
	watched := chat.WithProgress(solvers.WithSlowLane(limited, own), func(text lessons.Markup) {
		own.timeout.Reset(handleTimeout) // such work has limits of its own
		status.show(limited, text)
	})
	var outcome chat.Outcome
	err := q.pools.run(func() error {
		outcome = q.Handler.Handle(watched, message)
		status.giveWay(outcome.Replies)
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
