package queue

import (
	"context"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"egebot/bot/chat"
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

func TestSlowWorkIsBoundedAndDelaysNobodyElse(t *testing.T) {
	for _, heavy := range []string{"file", "search"} {
		withRig(t, func(t *testing.T, r *rig) {
			var running atomic.Int64
			r.handle = func(ctx context.Context, m chat.Message) chat.Outcome {
				if m.Text == heavy {
					running.Add(1)
					defer running.Add(-1)
					_ = sleep(ctx, 5*time.Second)
				}
				return echo(m)
			}
			r.restart()
			places := slowPlaces()
			for user := range int64(places + quickPlaces) {
				r.say(100+user, slices.Repeat([]string{heavy}, 20)...)
			}
			r.after(12*time.Second).say(1, "a")
			r.expect(1, "a")
			r.mu.Lock()
			defer r.mu.Unlock()
			if running.Load() > int64(places) || r.typing == 0 {
				t.Errorf("%s: %d at once, and %d signs of typing", heavy, running.Load(), r.typing)
			}
		})
	}
}
