package queue

import (
	"context"
	"slices"
	"sync"
)

// line is what waits for one chat.
type line[T any] struct {
	items []T
	// grew is signalled when an item is added.
	grew chan struct{}
}

// server works on a chat's waiting items, and returns the range that it has
// finished, which may be empty. It must not keep or change the slice.
type server[T any] func(ctx context.Context, waiting []T, grew <-chan struct{}) (from, to int)

// lines has one goroutine for each chat with something waiting.
type lines[T any] struct {
	ctx     context.Context
	workers *sync.WaitGroup
	serve   server[T]

	mu    sync.Mutex
	chats map[int64]*line[T]
	total int
}

func newLines[T any](ctx context.Context, workers *sync.WaitGroup, serve server[T]) *lines[T] {
	return &lines[T]{ctx: ctx, workers: workers, serve: serve, chats: map[int64]*line[T]{}}
}

func (l *lines[T]) add(chatID int64, item T) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.total++
	if own := l.chats[chatID]; own != nil {
		own.items = append(own.items, item)
		select {
		case own.grew <- struct{}{}:
		default:
		}
		return
	}
	own := &line[T]{items: []T{item}, grew: make(chan struct{}, 1)}
	l.chats[chatID] = own
	l.workers.Go(func() {
		for waiting := l.remove(chatID, 0, 0); len(waiting) > 0 && l.ctx.Err() == nil; {
			from, to := l.serve(l.ctx, waiting, own.grew)
			waiting = l.remove(chatID, from, to)
		}
	})
}

// remove returns what is left of a line, and closes the line if that is nothing.
func (l *lines[T]) remove(chatID int64, from, to int) []T {
	l.mu.Lock()
	defer l.mu.Unlock()
	own := l.chats[chatID]
	own.items = slices.Delete(own.items, from, to)
	l.total -= to - from
	if len(own.items) == 0 {
		delete(l.chats, chatID)
	}
	return own.items
}

func (l *lines[T]) length(chatID int64) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	if own := l.chats[chatID]; own != nil {
		return len(own.items)
	}
	return 0
}

func (l *lines[T]) size() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.total
}

// firsts lists the first item of each line.
func (l *lines[T]) firsts() []T {
	l.mu.Lock()
	defer l.mu.Unlock()
	firsts := make([]T, 0, len(l.chats))
	for _, own := range l.chats {
		firsts = append(firsts, own.items[0])
	}
	return firsts
}
