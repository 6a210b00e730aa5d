package queue

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"egebot/bot/chat"
	"egebot/solvers"
	"egebot/solvers/task"
)

func many(count int) []string { return slices.Repeat([]string{"a"}, count) }

func TestUserRateLimit(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.restart()
		r.say(1, many(userBurst)...)
		r.expect(1, many(userBurst)...)
		r.say(1, many(50)...)
		r.say(2, "b")
		r.after(mutePeriod-time.Second).say(1, "unheard")
		r.after(time.Second).say(1, "heard")
		r.expect(1, "too-fast", "heard")
		r.expect(2, "b")

		r.stop()
		r.unlimited = true
		r.restart()
		r.say(1, many(userBurst+1)...)
		r.expect(1, many(userBurst+1)...)
	})
}

func TestBacklogLimit(t *testing.T) {
	type verdict struct{ allowed, warn bool }
	for backlog, want := range map[int]verdict{maxBacklog - 1: {allowed: true}, maxBacklog: {warn: true}, 2 * maxBacklog: {}} {
		if allowed, warn := newLimits().spend(1, time.Now(), backlog); (verdict{allowed, warn}) != want {
			t.Errorf("with %d waiting: allowed %v, warned %v", backlog, allowed, warn)
		}
	}
}

func TestFullInboxStopsConfirming(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.unlimited = true
		r.handle = func(ctx context.Context, _ chat.Message) chat.Outcome {
			<-ctx.Done()
			return chat.Outcome{}
		}
		r.restart()
		r.say(1, many(maxInbox-1)...)
		r.say(1, "the last")
		r.say(1, "one too many")
		if r.confirmed != maxInbox {
			t.Errorf("confirmed %d", r.confirmed)
		}
	})
}

// slowWork counts what takes five seconds: a "photo", a "hint", and a "search", which can be broken off.
type slowWork struct {
	task.Task
	running atomic.Int64
}

func (w *slowWork) Solve(ctx context.Context) (task.Solution, error) {
	w.running.Add(1)
	defer w.running.Add(-1)
	return nil, sleep(ctx, 5*time.Second)
}

func (w *slowWork) handle(ctx context.Context, m chat.Message) chat.Outcome {
	var err error
	switch m.Text {
	case "photo", "hint":
		_, err = w.Solve(ctx)
	case "search":
		_, err = solvers.Solve(ctx, w)
	}
	if err != nil {
		m.Text = err.Error()
	}
	return echo(m)
}

func TestSlowWorkIsBoundedAndHoldsNoQuickPlace(t *testing.T) {
	const users = 12
	for _, heavy := range []string{"photo", "search", "hint"} {
		withRig(t, func(t *testing.T, r *rig) {
			var work slowWork
			r.handle = work.handle
			r.restart()
			for user := range int64(users) {
				r.say(100+user, heavy, heavy)
			}
			for second := range 8 {
				r.say(1, "a", "table")
				r.after(slowAfter).expect(1, "a", "table")
				r.after(time.Second - slowAfter)
				// A chat's first slow hint is neither foreseen nor broken off.
				if running := work.running.Load(); running > int64(slowPlaces()) && (heavy != "hint" || second > 5) {
					t.Errorf("%s: %d at once", heavy, running)
				}
			}
			r.after(2 * time.Minute)
			for user := range int64(users) {
				r.expect(100+user, heavy, heavy)
			}
			if r.mu.Lock(); r.typing == 0 {
				t.Errorf("%s: no sign of typing", heavy)
			}
			r.mu.Unlock()
		})
	}
}

func TestLightWorkAndLightUsersGoFirstInTheSlowPool(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.handle = new(slowWork).handle
		r.restart()
		crowd := int64(15 * slowPlaces())
		for user := range crowd {
			r.say(100+user, "photo", "photo", "photo")
		}
		r.after(time.Second).say(1, "large table")
		r.after(10*time.Second).expect(1, "large table") // one photo for room to download, and one for a place

		// By now the crowd has had a photo each, and waits with its second.
		r.after(75*time.Second).say(2, "photo")
		r.after(20*time.Second).expect(2, "photo")
		r.after(3 * time.Minute)
		for user := range crowd {
			r.expect(100+user, "photo", "photo", "photo")
		}
	})
}

func TestAWaitForTheSlowPoolIsNotHandlingTime(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.handle = new(slowWork).handle
		r.restart()
		crowd := int64(slowPlaces()) * int64(handleTimeout/(4*time.Second))
		for user := range crowd {
			r.say(100+user, "search")
		}
		r.after(2 * handleTimeout)
		for user := range crowd {
			r.expect(100+user, "search")
		}
	})
}

func TestHandlingTimeLimit(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.handle = func(ctx context.Context, m chat.Message) chat.Outcome {
			if period, _ := time.ParseDuration(m.Text); sleep(ctx, period) != nil {
				m.Text = "cut short"
			}
			return echo(m)
		}
		r.restart()
		r.say(1, "2m59s", "3m1s")
		r.after(2*handleTimeout).expect(1, "2m59s", "cut short")
	})
}

func TestFullOutboxStopsConfirming(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.unlimited = true
		r.pace = func(ctx context.Context, _ chat.Reply) error { return sleep(ctx, time.Hour) }
		r.handle = func(_ context.Context, m chat.Message) chat.Outcome {
			if m.Text == "many" {
				return chat.Outcome{Replies: slices.Repeat(echo(m).Replies, maxOutbox-1)}
			}
			return echo(m)
		}
		r.restart()
		r.say(1, "many")
		r.say(1, "the last")
		r.say(1, "one too many")
		if r.confirmed != 2 {
			t.Errorf("confirmed %d", r.confirmed)
		}
	})
}

func TestAScanSentAsADocumentIsSlowWork(t *testing.T) {
	for start, want := range map[string]time.Duration{"%PDF-1.7": pictureCost, "\x89PNG\r\n\x1a\n": pictureCost, "1 2 3": 0} {
		if got := fileCost([]chat.File{{Data: []byte(start)}}); got != want {
			t.Errorf("%q costs %v", start, got)
		}
	}
}
