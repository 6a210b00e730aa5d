package telegram

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"egebot/bot/chat"
	"egebot/bot/queue"
)

const (
	// stopGrace lets a send in progress finish at a stop, so that it is not repeated.
	stopGrace = 3 * time.Second
	// leastTries is how often a message fails before it may be given up.
	leastTries = 4
)

// draft is a part of a reply in the form in which it is next tried.
type draft struct {
	chat.Reply
	plain, asDocument bool
}

// Send tries until a part is delivered, is given up, or ctx ends.
func (c *Client) Send(ctx context.Context, part chat.Reply) error {
	next, paced := draft{Reply: part}, true
	var failing streak
	for {
		err := c.retry(ctx, "send", func() error {
			if !paced {
				if err := c.Pace(ctx, part); err != nil {
					return err
				}
			}
			paced = false
			err := c.sendOnce(ctx, next)
			if err == nil {
				c.delivered.Add(1)
			} else if !isFinal(err) && c.isHopeless(ctx, part, err, &failing) {
				return errors.Join(queue.ErrUndeliverable, err)
			}
			return err
		})
		switch code := codeOf(err); {
		case code == http.StatusRequestEntityTooLarge:
			return errors.Join(queue.ErrUndeliverable, err)
		case code != http.StatusBadRequest, says(err, "chat not found"):
			return err
		case says(err, "not modified"):
			return nil
		case !next.simplify(err):
			return errors.Join(queue.ErrUndeliverable, err)
		}
		c.options.Log.Warn("a message was refused, and is sent in a simpler form", "chat", part.ChatID, "error", err)
	}
}

// streak is a message's failures in a row that the link is not to blame for.
type streak struct {
	tries     int
	began     time.Time
	delivered int64 // the client's count at the last one
}

// isHopeless tells a message that always fails, and so would block its chat,
// from an outage, in which every message must wait.
func (c *Client) isHopeless(ctx context.Context, part chat.Reply, fault error, failing *streak) bool {
	if code := codeOf(fault); code == http.StatusTooManyRequests || code == http.StatusUnauthorized || ctx.Err() != nil {
		return false
	}
	if failing.tries++; failing.tries == 1 {
		failing.began = time.Now()
	}
	before := failing.delivered
	failing.delivered = c.delivered.Load()
	if part.File == nil {
		return failing.tries >= leastTries && time.Since(failing.began) >= c.timing.text && failing.delivered > before
	}
	if _, err := c.Identify(ctx); err != nil {
		*failing = streak{}
	}
	return failing.tries >= leastTries && time.Since(failing.began) >= c.timing.upload
}

// simplify removes what a 400 may be about, and reports whether there was anything.
func (d *draft) simplify(refusal error) bool {
	switch {
	case says(refusal, "entit") && !d.plain:
		d.plain = true
	case (says(refusal, "button") || says(refusal, "markup")) && len(d.Buttons) > 0:
		d.Buttons = nil
	case d.Edit != 0:
		d.Edit = 0
	case d.File != nil && d.File.Picture && !d.asDocument:
		d.asDocument = true
	default:
		return false
	}
	return true
}

func (c *Client) sendOnce(ctx context.Context, d draft) error {
	select {
	case c.sends <- struct{}{}:
		defer func() { <-c.sends }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	graceful, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(stopGrace, cancel) })()
	timeout := c.timing.call
	if d.File != nil {
		timeout = c.timing.transfer
	}
	return c.call(graceful, timeout, requestOf(d.request()))
}

func (d *draft) request() tgbotapi.Chattable {
	text, mode := string(d.Text), tgbotapi.ModeHTML
	if d.plain {
		text, mode = d.Text.Plain(), ""
	}
	to := tgbotapi.BaseChat{ChatID: d.ChatID}
	keyboard := keyboardOf(d.Buttons)
	if keyboard != nil {
		to.ReplyMarkup = keyboard
	}
	switch {
	case d.File != nil:
		upload := tgbotapi.BaseFile{BaseChat: to, File: tgbotapi.FileBytes{Name: cmp.Or(d.File.Name, "file"), Bytes: d.File.Data}}
		if d.File.Picture && !d.asDocument {
			return tgbotapi.PhotoConfig{BaseFile: upload, Caption: text, ParseMode: mode}
		}
		return tgbotapi.DocumentConfig{BaseFile: upload, Caption: text, ParseMode: mode}
	case d.Edit != 0:
		old := tgbotapi.BaseEdit{ChatID: d.ChatID, MessageID: d.Edit, ReplyMarkup: keyboard}
		return tgbotapi.EditMessageTextConfig{BaseEdit: old, Text: text, ParseMode: mode, DisableWebPagePreview: true}
	}
	return tgbotapi.MessageConfig{BaseChat: to, Text: text, ParseMode: mode, DisableWebPagePreview: true}
}

// keyboardOf is nil for no buttons, since Telegram refuses an empty keyboard.
func keyboardOf(rows [][]chat.Button) *tgbotapi.InlineKeyboardMarkup {
	var keyboard tgbotapi.InlineKeyboardMarkup
	for _, row := range rows {
		var keys []tgbotapi.InlineKeyboardButton
		for _, button := range row {
			keys = append(keys, tgbotapi.NewInlineKeyboardButtonData(button.Label, button.Data))
		}
		keyboard.InlineKeyboard = append(keyboard.InlineKeyboard, keys)
	}
	if len(rows) == 0 {
		return nil
	}
	return &keyboard
}

// Typing shows "typing…". It is not worth a second try.
func (c *Client) Typing(ctx context.Context, chatID int64) {
	_ = c.request(ctx, tgbotapi.NewChatAction(chatID, tgbotapi.ChatTyping))
}

// Post sends or edits a report of progress. It is not worth a second try either.
func (c *Client) Post(ctx context.Context, reply chat.Reply) (messageID int) {
	if c.Pace(ctx, reply) != nil {
		return 0
	}
	_ = c.call(ctx, c.timing.call, func(api *tgbotapi.BotAPI) error {
		sent, err := api.Send((&draft{Reply: reply}).request())
		messageID = sent.MessageID
		return err
	})
	return messageID
}
