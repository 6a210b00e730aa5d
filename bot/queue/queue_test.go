package queue

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mattn/go-sqlite3"

	"egebot/bot/chat"
	"egebot/storage"
)

const forever = 1000 * time.Hour

func failWith(err error) storage.Change { return func(*storage.Tx) error { return err } }

func TestPartsWaitAndOrdinaryMessagesDoNot(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.restart()
		r.say(1, "a", "b+")
		r.expect(1, "a")
		r.after(900*time.Millisecond).say(1, "c+")
		r.after(900*time.Millisecond).say(1, "d", "e+")
		r.expect(1, "b+c+d")
		r.restart()
		r.say(1, "f+")
		r.after(time.Second).expect(1, "e+f+")
	})
}

func TestUnfinishedWorkSurvivesAnyNumberOfStops(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		var stuck atomic.Bool
		stuck.Store(true)
		r.pace = func(ctx context.Context, _ chat.Reply) error {
			if stuck.Load() {
				return sleep(ctx, forever)
			}
			return nil
		}
		r.handle = func(ctx context.Context, m chat.Message) chat.Outcome {
			if m.Text == "b" && stuck.Load() {
				_ = sleep(ctx, forever)
				m.Text = "an apology"
			}
			outcome := echo(m)
			outcome.Replies[0].File = &chat.File{Name: ".txt", Data: []byte("=1")}
			return outcome
		}
		r.restart()
		r.say(1, "a", "b", "c")
		for range 2 * (suspectAfter + maxAttempts) {
			r.restart()
		}
		stuck.Store(false)
		r.restart()
		r.expect(1, "a.txt=1", "b.txt=1", "c.txt=1")
		r.restart()
		r.expect(1)
	})
}

func TestFailingOutcomes(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		tries := map[string]int{}
		r.handle = func(_ context.Context, m chat.Message) chat.Outcome {
			tries[m.Text]++
			switch {
			case m.Text == "stale" && tries[m.Text] < maxStaleTries, m.Text == "always stale":
				return echo(m, failWith(storage.ErrStale))
			case m.Text == "broken", m.ChatID == 2 && m.Text != "fine":
				return echo(m, failWith(errors.New("no such column")))
			case m.Text == "panic":
				panic("in the bot")
			case m.Text == "late panic":
				return echo(m, func(*storage.Tx) error { panic("in a change") })
			}
			return echo(m)
		}
		r.restart()
		r.say(1, "stale", "always stale", "broken", "panic", "late panic", "fine")
		r.say(2, "even the apology fails", "fine")
		r.restart()
		r.expect(1, "stale", "set-aside", "set-aside", "set-aside", "set-aside", "fine")
		r.expect(2, "fine")
	})
}

func TestOneFailingJobDoesNotSinkItsBatch(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		var batch []job
		faults := []error{storage.ErrStale, nil, nil, errors.New("broken"), storage.ErrStale, nil}
		for i, fault := range faults {
			changes := []storage.Change{storage.AddToOutbox(new(int64), string(rune('0'+i)), nil), failWith(fault)}
			batch = append(batch, job{changes, make(chan error, 1)})
		}
		(&committer{db: r.db}).write(batch)
		for i, each := range batch {
			if got := <-each.result; !errors.Is(got, faults[i]) {
				t.Errorf("job %d: %v", i, got)
			}
		}
		want := []storage.OutboxRow{{ID: 1, Payload: "1"}, {ID: 2, Payload: "2"}, {ID: 3, Payload: "5"}}
		if rows, err := r.db.Outbox(t.Context()); !slices.Equal(rows, want) {
			t.Errorf("stored %v, %v", rows, err)
		}
	})
}

func TestOutcomeWaitsOutAFullDisk(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		freed := time.Now().Add(time.Hour)
		r.handle = func(_ context.Context, m chat.Message) chat.Outcome {
			return echo(m, func(*storage.Tx) error {
				if time.Now().Before(freed) {
					return sqlite3.Error{Code: sqlite3.ErrFull}
				}
				return nil
			})
		}
		r.restart()
		r.say(1, "a")
		r.after(59 * time.Minute).expect(1)
		r.after(2*time.Minute).expect(1, "a")
	})
}

func TestErasedDataLeavesTheDisk(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.pace = func(ctx context.Context, _ chat.Reply) error { return sleep(ctx, time.Second) }
		r.handle = func(_ context.Context, m chat.Message) chat.Outcome {
			return chat.Outcome{Replies: []chat.Reply{{ChatID: 987654321, Text: "прощай"}}, Erases: m.Text == "забудь"}
		}
		r.restart()
		r.say(987654321, "личное")
		if !r.after(time.Second).onDisk("личное") {
			t.Fatal("the test cannot see the log")
		}
		r.say(987654321, "забудь")
		if r.onDisk("личное") {
			t.Error("the text outlived the commit")
		}
		if r.after(time.Second).onDisk("987654321") {
			t.Error("the chat's id outlived the farewell")
		}
	})
}

func TestTickAndAnnouncements(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.pace = func(ctx context.Context, reply chat.Reply) error {
			if reply.Announcement {
				return sleep(ctx, 20*time.Second)
			}
			return nil
		}
		r.tick = func(time.Time) chat.Outcome {
			return chat.Outcome{Replies: []chat.Reply{{ChatID: 1, Text: "news", Announcement: true}}}
		}
		r.restart()
		r.say(1, "a", "b")
		r.expect(1, "a", "b")
		r.after(90*time.Second).expect(1, "news", "news")
	})
}

func TestTheClockWaitsForTheBacklog(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		deadline := time.Now().Add(-time.Minute)
		r.handle = func(ctx context.Context, m chat.Message) chat.Outcome {
			_ = sleep(ctx, 2*time.Minute)
			return echo(m)
		}
		r.tick = func(now time.Time) chat.Outcome {
			if now.Before(deadline) {
				return chat.Outcome{}
			}
			return echo(chat.Message{ChatID: 1, Text: "summary"})
		}
		r.offline.Store(true)
		r.restart()
		r.after(2 * time.Minute).expect(1)

		inTime := r.updates(1, "answer")
		inTime[0].Message.Date = deadline.Add(-time.Second)
		r.batches <- inTime
		r.offline.Store(false)
		r.after(119 * time.Second).expect(1)
		r.after(5*time.Second).expect(1, "answer", "summary")
	})
}

func TestOldLettersAndSeenUpdatesArePruned(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.pace = func(ctx context.Context, _ chat.Reply) error { return sleep(ctx, forever) }
		r.restart()
		r.say(1, "old")
		r.after(2*time.Minute).say(1, "recent")
		r.stop()
		r.pace = nil
		r.after(letterLife - time.Minute).restart()
		r.expect(1, "recent")

		r.nextID = 0
		r.say(1, "same id, days later")
		r.nextID = 0
		r.after(25*time.Hour).say(1, "a repeat")
		r.expect(1, "same id, days later")
	})
}
