package queue

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"egebot/bot/chat"
)

const victimDatabase = "QUEUE_TEST_VICTIM"

// liveOnce is a process that one message kills while the others are being
// handled. If it lives, it ends when nothing is left.
func liveOnce(t *testing.T, path string) {
	r := newRig(t, path)
	r.handle = func(_ context.Context, m chat.Message) chat.Outcome {
		if m.Text == "poison" {
			time.Sleep(10 * time.Millisecond)
			os.Exit(3)
		}
		time.Sleep(50 * time.Millisecond)
		return echo(m)
	}
	r.pace = func(_ context.Context, reply chat.Reply) error {
		fmt.Printf("sent:%d:%s\n", reply.ChatID, reply.Text)
		return nil
	}
	r.batches <- slices.Concat(r.updates(1, "a"), r.updates(2, "poison", "b"), r.updates(3, "c"))
	go r.run(t.Context())
	for idle := false; !idle; time.Sleep(10 * time.Millisecond) {
		r.mu.Lock()
		confirmed := r.confirmed
		r.mu.Unlock()
		inbox, _ := r.db.Inbox(t.Context())
		outbox, _ := r.db.Outbox(t.Context())
		idle = confirmed > 0 && len(inbox)+len(outbox) == 0
	}
}

func TestMessageThatKillsTheProcessIsSetAsideAlone(t *testing.T) {
	if path := os.Getenv(victimDatabase); path != "" {
		liveOnce(t, path)
		return
	}
	path := filepath.Join(t.TempDir(), "bot.db")
	var sent []string
	for deaths := 0; ; deaths++ {
		process := exec.CommandContext(t.Context(), os.Args[0], "-test.run="+t.Name(), "-test.timeout=1m")
		process.Env = append(os.Environ(), victimDatabase+"="+path)
		output, err := process.CombinedOutput()
		for _, line := range strings.Fields(string(output)) {
			if text, ok := strings.CutPrefix(line, "sent:"); ok {
				sent = append(sent, text)
			}
		}
		if err == nil {
			break
		}
		if deaths == suspectAfter+maxAttempts {
			t.Fatalf("it keeps dying: %v\n%s", err, output)
		}
	}
	slices.Sort(sent)
	if want := []string{"1:a", "2:b", "2:set-aside", "3:c"}; !slices.Equal(slices.Compact(sent), want) {
		t.Errorf("sent %q, want %q", sent, want)
	}
}
