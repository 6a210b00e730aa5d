package queue

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"egebot/bot/chat"
	"egebot/lessons"
	"egebot/storage"
)

// rig is a queue on a real database, between a transport and a bot that a test
// controls. It runs on synctest's clock.
type rig struct {
	t    *testing.T
	path string
	db   *storage.DB
	stop func()

	// handle is the bot, which by default echoes. pace and tick may be nil.
	handle    func(context.Context, chat.Message) chat.Outcome
	pace      func(context.Context, chat.Reply) error
	tick      func(time.Time) chat.Outcome
	unlimited bool
	// offline keeps polls from coming back empty.
	offline atomic.Bool

	batches chan []Update
	nextID  int64

	mu        sync.Mutex
	confirmed int
	sent      map[int64][]string
	typing    int
}

func withRig(t *testing.T, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t, filepath.Join(t.TempDir(), "bot.db"))
		defer r.db.Close()
		defer func() { r.stop() }()
		test(t, r)
	})
}

func newRig(t *testing.T, path string) *rig {
	db, err := storage.Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return &rig{t: t, path: path, db: db, stop: func() {}, batches: make(chan []Update, 100), sent: map[int64][]string{},
		handle: func(_ context.Context, m chat.Message) chat.Outcome { return echo(m) }}
}

func echo(m chat.Message, changes ...storage.Change) chat.Outcome {
	text := lessons.Markup(m.Text + string(m.Trouble))
	return chat.Outcome{Replies: []chat.Reply{{ChatID: m.ChatID, Text: text}}, Changes: changes}
}

func (r *rig) run(ctx context.Context) {
	options := Options{DB: r.db, Handler: r, Transport: r, Log: slog.New(slog.DiscardHandler), Unlimited: r.unlimited}
	if err := Run(ctx, options); err != nil {
		r.t.Error(err)
	}
}

// restart stops the queue if it runs, starts it, and waits until it is idle.
func (r *rig) restart() {
	r.stop()
	ctx, cancel := context.WithCancel(r.t.Context())
	var running sync.WaitGroup
	running.Go(func() { r.run(ctx) })
	r.stop = func() {
		cancel()
		running.Wait()
	}
	synctest.Wait()
}

// rigFiles come with the texts that name them.
var rigFiles = map[string]RemoteFile{
	"file": {}, "photo": {Size: 1000, Picture: true}, "table": {Size: smallFiles}, "large table": {Size: smallFiles + 1},
}

// updates makes a batch. A text that ends in "+" is continued by the next.
func (r *rig) updates(user int64, texts ...string) (batch []Update) {
	for _, text := range texts {
		r.nextID++
		update := Update{ID: r.nextID, Message: chat.Message{ChatID: user, UserID: user, Text: text}}
		if strings.HasSuffix(text, "+") {
			update.Wait = time.Second
		}
		if file, attached := rigFiles[text]; attached {
			update.Files = []RemoteFile{file}
		}
		batch = append(batch, update)
	}
	return batch
}

func (r *rig) say(user int64, texts ...string) {
	r.batches <- r.updates(user, texts...)
	synctest.Wait()
}

func (r *rig) after(period time.Duration) *rig {
	time.Sleep(period)
	synctest.Wait()
	return r
}

// expect checks what a chat has got since the last check.
func (r *rig) expect(user int64, want ...string) {
	r.t.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	if got := r.sent[user]; !slices.Equal(got, want) {
		r.t.Errorf("chat %d got %q, want %q", user, got, want)
	}
	delete(r.sent, user)
}

func (r *rig) onDisk(text string) bool {
	main, _ := os.ReadFile(r.path)
	log, _ := os.ReadFile(r.path + "-wal")
	return strings.Contains(string(main)+string(log), text)
}

func (r *rig) Handle(ctx context.Context, m chat.Message) chat.Outcome { return r.handle(ctx, m) }

func (r *rig) Tick(_ context.Context, now time.Time) (chat.Outcome, error) {
	if r.tick == nil {
		return chat.Outcome{}, nil
	}
	return r.tick(now), nil
}

func (r *rig) Poll(ctx context.Context, accept func(context.Context, Batch) error) error {
	for {
		if !r.offline.Load() && len(r.batches) == 0 {
			if err := accept(ctx, Batch{UpTo: time.Now()}); err != nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(25 * time.Second):
		case batch := <-r.batches:
			if err := accept(ctx, Batch{Updates: batch}); err != nil {
				return err
			}
			r.mu.Lock()
			r.confirmed += len(batch)
			r.mu.Unlock()
		}
	}
}

func (r *rig) Continues(last, _ Update) bool { return last.Wait > 0 }

func (r *rig) Assemble(_ context.Context, parts []Update) chat.Message {
	message := parts[0].Message
	for _, file := range parts[0].Files {
		message.Files = append(message.Files, chat.File{Data: make([]byte, file.Size), Picture: file.Picture})
	}
	for _, part := range parts[1:] {
		message.Text += part.Message.Text
	}
	return message
}

func (r *rig) Typing(context.Context, int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.typing++
}

func (r *rig) Split(reply chat.Reply) []chat.Reply { return []chat.Reply{reply} }

func (r *rig) Pace(ctx context.Context, reply chat.Reply) error {
	if r.pace == nil {
		return nil
	}
	return r.pace(ctx, reply)
}

func (r *rig) Send(ctx context.Context, reply chat.Reply) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	text := string(reply.Text)
	if reply.File != nil {
		text += reply.File.Name + string(reply.File.Data)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sent[reply.ChatID] = append(r.sent[reply.ChatID], text)
	return nil
}
