package telegram

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"egebot/bot/queue"
)

// maxRetryAfter, in seconds, keeps a wild value from overflowing.
const maxRetryAfter = 24 * 60 * 60

// ErrToken is a token that Telegram does not accept.
var ErrToken = errors.New("the token in TELEGRAM_BOT_TOKEN is wrong or revoked: ask @BotFather for it with /token")

// failure is a failed call, safe to log: it holds no token and no message's text.
type failure struct {
	// code is the Bot API's, or 0 if the answer, if any, did not come from it.
	code       int
	text       string
	retryAfter time.Duration
}

func (f *failure) Error() string { return f.text }

func codeOf(err error) int {
	if f, ok := errors.AsType[*failure](err); ok {
		return f.code
	}
	return 0
}

// isFinal reports that the same request would fail again. A 401 is not final:
// the poller stops the process, and the message waits for a better token.
func isFinal(err error) bool {
	code := codeOf(err)
	return errors.Is(err, queue.ErrUndeliverable) ||
		code == http.StatusBadRequest || code == http.StatusForbidden || code == http.StatusRequestEntityTooLarge
}

func says(err error, words string) bool {
	return err != nil && strings.Contains(strings.ToLower(err.Error()), words)
}

// backoff is the growing wait between tries.
type backoff struct{ next, last time.Duration }

func (c *Client) backoff() *backoff { return &backoff{c.timing.firstRetry, c.timing.lastRetry} }

// wait takes as long as Telegram has asked, or else a little at random, so that
// the chats do not all come back at once.
func (b *backoff) wait(ctx context.Context, cause error) error {
	delay := b.next/2 + rand.N(b.next/2)
	b.next = min(2*b.next, b.last)
	if f, ok := errors.AsType[*failure](cause); ok && f.retryAfter > 0 {
		delay = f.retryAfter
	}
	select {
	case <-ctx.Done():
		return errors.Join(ctx.Err(), cause)
	case <-time.After(delay):
		return nil
	}
}

// retry tries until success, a final failure or the end of ctx.
func (c *Client) retry(ctx context.Context, what string, try func() error) error {
	for delays, first := c.backoff(), true; ; first = false {
		err := try()
		if err == nil || isFinal(err) {
			return err
		}
		if first && ctx.Err() == nil {
			c.options.Log.Warn("a call failed, and will be tried again", "call", what, "error", err)
		}
		if err := delays.wait(ctx, err); err != nil {
			return err
		}
	}
}
