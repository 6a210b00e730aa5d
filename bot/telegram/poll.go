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

// pressLife is about how long a press can be answered.
const pressLife = 15 * time.Second

// Poll hands over updates, and confirms them by its next call. The offset is never
// stored: after a quiet week Telegram may start its ids afresh, from a lower one.
func (c *Client) Poll(ctx context.Context, accept func(context.Context, []queue.Update) error) error {
	var presses sync.WaitGroup
	defer presses.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	offset, delays, failing := 0, c.backoff(), false
	for {
		batch, err := c.getUpdates(ctx, offset)
		if err != nil {
			if err := c.recoverPolling(ctx, err, delays); err != nil {
				return err
			}
			failing = true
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
		if len(updates) > 0 {
			if err := accept(ctx, updates); err != nil {
				return err
			}
		}
		if c.options.Polled != nil {
			c.options.Polled()
		}
		if len(batch) == 0 { // in case a relay will not hold a poll open
			_ = c.backoff().wait(ctx, nil)
		}
	}
}

func (c *Client) getUpdates(ctx context.Context, offset int) (batch []tgbotapi.Update, err error) {
	err = c.call(ctx, c.timing.longPoll+c.timing.call, func(api *tgbotapi.BotAPI) (err error) {
		batch, err = api.GetUpdates(tgbotapi.UpdateConfig{
			Offset: offset, Timeout: int(c.timing.longPoll.Seconds()),
			AllowedUpdates: []string{"message", "edited_message", "callback_query"},
		})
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
