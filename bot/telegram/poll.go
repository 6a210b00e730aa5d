package telegram

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"egebot/bot/queue"
)

const (
	// pressLife is about how long a press can be answered.
	pressLife = 15 * time.Second
	// pressKept is how long Telegram keeps a press, which has no date.
	pressKept = 150 * time.Second
)

// Poll hands over updates, and confirms them by its next call. The offset is never
// stored: after a quiet week Telegram may start its ids afresh, from a lower one.
func (c *Client) Poll(ctx context.Context, accept func(context.Context, queue.Batch) error) error {
	var presses sync.WaitGroup
	defer presses.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	offset, delays, failing := 0, c.backoff(), false
	var wait time.Duration // none until the backlog is read, so that its end is known at once
	for {
		began := time.Now()
		batch, err := c.getUpdates(ctx, offset, wait)
		if err != nil {
			if err := c.recoverPolling(ctx, err, delays); err != nil {
				return err
			}
			failing, wait = true, 0
			continue
		}
		if failing {
			c.options.Log.Info("polling works again")
			delays, failing = c.backoff(), false
		}
		offset = 0
		var updates []queue.Update
		for _, raw := range batch {
			offset = raw.UpdateID + 1
			if press := raw.CallbackQuery; press != nil {
				presses.Go(func() { c.answerPress(ctx, press.ID) })
			}
			if update, wanted := c.translate(raw); wanted {
				updates = append(updates, update)
			}
		}
		datePresses(updates)
		if err := accept(ctx, queue.Batch{Updates: updates, UpTo: heardUpTo(batch, began)}); err != nil {
			return err
		}
		if c.options.Polled != nil {
			c.options.Polled()
		}
		if len(batch) == 0 {
			if wait == c.timing.longPoll { // in case a relay will not hold a poll open
				_ = c.backoff().wait(ctx, nil)
			}
			wait = c.timing.longPoll
		}
	}
}

// datePresses gives each press the date of the message after it, as updates come in order.
func datePresses(updates []queue.Update) {
	for i := len(updates) - 2; i >= 0; i-- {
		if m := &updates[i].Message; m.Date.IsZero() {
			m.Date = updates[i+1].Message.Date
		}
	}
}

// heardUpTo is a time before which nothing was sent that a later poll will bring.
func heardUpTo(batch []rawUpdate, polled time.Time) (upTo time.Time) {
	if len(batch) == 0 {
		return polled
	}
	for _, raw := range batch {
		var sent time.Time
		switch {
		case raw.Message != nil:
			sent = raw.Message.Time()
		case raw.CallbackQuery != nil:
			sent = polled.Add(-pressKept)
		}
		if sent.After(upTo) {
			upTo = sent
		}
	}
	if upTo.After(polled) {
		return polled
	}
	return upTo
}

func (c *Client) getUpdates(ctx context.Context, offset int, wait time.Duration) (batch []rawUpdate, err error) {
	err = c.call(ctx, wait+c.timing.call, func(api *tgbotapi.BotAPI) error {
		response, err := api.Request(tgbotapi.UpdateConfig{
			Offset: offset, Timeout: int(wait.Seconds()),
			AllowedUpdates: []string{"message", "edited_message", "callback_query"},
		})
		if err != nil {
			return err
		}
		err = json.Unmarshal(response.Result, &batch)
		// All else is still decoded, and a field whose type has changed must not stop every chat.
		if _, odd := errors.AsType[*json.UnmarshalTypeError](err); odd && len(batch) > 0 {
			return nil
		}
		return err
	})
	return batch, err
}

// recoverPolling treats a failed poll, and fails itself if polling must end.
func (c *Client) recoverPolling(ctx context.Context, cause error, delays *backoff) error {
	switch code := codeOf(cause); {
	case ctx.Err() != nil:
		return ctx.Err()
	case code == http.StatusUnauthorized:
		return ErrToken
	case code == http.StatusConflict && says(cause, "webhook"):
		c.options.Log.Warn("removing a webhook that stops polling", "error", c.request(ctx, tgbotapi.DeleteWebhookConfig{}))
	case code == http.StatusConflict:
		c.options.Log.Error("another program is polling with this token; stop it", "error", cause)
	default:
		c.options.Log.Warn("polling failed", "error", cause)
	}
	return delays.wait(ctx, cause)
}

// answerPress stops the button's spinner. The press is carried out in any case.
func (c *Client) answerPress(ctx context.Context, id string) {
	ctx, cancel := context.WithTimeout(ctx, pressLife)
	defer cancel()
	_ = c.retry(ctx, "answerCallbackQuery", func() error { return c.request(ctx, tgbotapi.NewCallback(id, "")) })
}
