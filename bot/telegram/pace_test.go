package telegram

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"egebot/bot/chat"
)

// paced tells how long messages wait in all, on a test's own clock.
func paced(t *testing.T, c *Client, count int, reply func(i int64) chat.Reply) time.Duration {
	began := time.Now()
	for i := range int64(count) {
		if err := c.Pace(t.Context(), reply(i)); err != nil {
			t.Error(err)
		}
	}
	return time.Since(began).Round(100 * time.Millisecond)
}

func TestPacing(t *testing.T) {
	for _, each := range []struct {
		name  string
		rate  float64
		count int
		chat  func(int64) int64
		want  time.Duration
	}{
		{"all chats", 30, 3001, func(i int64) int64 { return i }, 100 * time.Second},
		{"a burst", 1000, privateBurst, func(int64) int64 { return 1 }, 0},
		{"one chat", 30, privateBurst + 100, func(int64) int64 { return 1 }, 100 * time.Second},
		{"a group", 30, 21, func(int64) int64 { return -1 }, time.Minute},
		{"no pacing", 0, 1000, func(int64) int64 { return 1 }, 0},
	} {
		synctest.Test(t, func(t *testing.T) {
			c := &Client{pacer: newPacer(each.rate)}
			if got := paced(t, c, each.count, func(i int64) chat.Reply { return chat.Reply{ChatID: each.chat(i)} }); got != each.want {
				t.Errorf("%s: %v, want %v", each.name, got, each.want)
			}
		})
	}
}

func TestReplyGoesAheadOfAnnouncements(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := &Client{pacer: newPacer(10)}
		var class sync.WaitGroup
		for id := range int64(300) {
			class.Go(func() { paced(t, c, 1, func(int64) chat.Reply { return chat.Reply{ChatID: id, Announcement: true} }) })
		}
		synctest.Wait()
		if got := paced(t, c, 1, func(int64) chat.Reply { return chat.Reply{ChatID: 1000} }); got > 200*time.Millisecond {
			t.Errorf("the reply waited %v", got)
		}
		class.Wait()
	})
}
