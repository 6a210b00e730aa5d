// Package telegram is the bot's link to the Bot API: long polling, downloads and
// paced sending. It alone knows Telegram's types, limits and errors.
package telegram

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"egebot/bot/chat"
)

// maxSends is how many sends may be in progress at once.
const maxSends = 64

// Options say how to reach Telegram.
type Options struct {
	Token string
	// APIURL is the server's base address, with no slash at its end.
	APIURL string
	// SendRate is messages a second over all chats, or 0 for no pacing.
	SendRate float64
	// MaxFileSize bounds the files of one message together.
	MaxFileSize int
	Log         *slog.Logger
	// Polled, if set, is called after every poll that was answered and stored.
	Polled func()
}

// timing is a field so that tests need not wait for it.
type timing struct {
	call, transfer, longPoll time.Duration // of one request: a plain one, one with a file, and a poll's wait
	download                 time.Duration // of all the tries at one message's files
	firstRetry, lastRetry    time.Duration
	upload, text             time.Duration // of the tries at one message, while other calls work
}

// Client is a queue.Transport. Call Connect before anything else.
type Client struct {
	options  Options
	timing   timing
	http     *http.Client
	pacer    *pacer
	sends    chan struct{}
	secret   string
	username string
	// delivered counts the sends that have worked.
	delivered atomic.Int64
}

// New makes a client, and calls nobody yet.
func New(options Options) *Client {
	// This transport speaks HTTP/1 only, where a call that times out takes its
	// dead connection with it.
	transport := &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: 15 * time.Second}).DialContext,
		TLSHandshakeTimeout: 15 * time.Second,
		MaxIdleConnsPerHost: 2 * maxSends,
		IdleConnTimeout:     time.Minute,
	}
	return &Client{
		options: options,
		timing: timing{
			call: 20 * time.Second, transfer: 2 * time.Minute, longPoll: 25 * time.Second, download: 3 * time.Minute,
			firstRetry: 250 * time.Millisecond, lastRetry: 30 * time.Second, upload: 15 * time.Second, text: 10 * time.Minute,
		},
		http: &http.Client{
			Transport: transport,
			// A redirect would hand the token to another host, as the referrer.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		},
		pacer:  newPacer(options.SendRate),
		sends:  make(chan struct{}, maxSends),
		secret: options.Token[strings.Index(options.Token, ":")+1:],
	}
}

// Identify asks once for the bot's username.
func (c *Client) Identify(ctx context.Context) (username string, err error) {
	var me tgbotapi.User
	err = c.call(ctx, c.timing.call, func(api *tgbotapi.BotAPI) (err error) {
		me, err = api.GetMe()
		return err
	})
	// Telegram does not even find a token of the wrong shape.
	if code := codeOf(err); code == http.StatusUnauthorized || code == http.StatusNotFound {
		return "", ErrToken
	}
	return me.UserName, err
}

// Connect is Identify that waits out a broken link.
func (c *Client) Connect(ctx context.Context) (username string, err error) {
	for delays := c.backoff(); ; {
		if c.username, err = c.Identify(ctx); err == nil || errors.Is(err, ErrToken) || ctx.Err() != nil {
			return c.username, err
		}
		c.options.Log.Warn("cannot reach Telegram yet; `egebot check` may say why", "error", err)
		if err := delays.wait(ctx, err); err != nil {
			return "", err
		}
	}
}

// HasWebhook reports whether Telegram sends this bot's updates elsewhere.
func (c *Client) HasWebhook(ctx context.Context) (bool, error) {
	var info tgbotapi.WebhookInfo
	err := c.call(ctx, c.timing.call, func(api *tgbotapi.BotAPI) (err error) {
		info, err = api.GetWebhookInfo()
		return err
	})
	return info.IsSet(), err
}

// SetMenu registers the commands that clients list.
func (c *Client) SetMenu(ctx context.Context, menu []chat.MenuEntry) error {
	commands := make([]tgbotapi.BotCommand, len(menu))
	for i, entry := range menu {
		commands[i] = tgbotapi.BotCommand(entry)
	}
	return c.retry(ctx, "setMyCommands", func() error { return c.request(ctx, tgbotapi.NewSetMyCommands(commands...)) })
}

// request makes one plain call whose result does not matter.
func (c *Client) request(ctx context.Context, what tgbotapi.Chattable) error {
	return c.call(ctx, c.timing.call, requestOf(what))
}

// requestOf reads the code from the response, as an upload's error has none.
func requestOf(what tgbotapi.Chattable) func(*tgbotapi.BotAPI) error {
	return func(api *tgbotapi.BotAPI) error {
		response, err := api.Request(what)
		if refusal, ok := errors.AsType[*tgbotapi.Error](err); ok {
			refusal.Code = response.ErrorCode
		}
		return err
	}
}

// call is the one way to the library, which has neither contexts nor timeouts,
// and puts the token into its errors.
func (c *Client) call(ctx context.Context, timeout time.Duration, use func(*tgbotapi.BotAPI) error) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	link := &exchange{ctx: ctx, http: c.http}
	api := &tgbotapi.BotAPI{Token: c.options.Token, Client: link}
	api.SetAPIEndpoint(strings.ReplaceAll(c.options.APIURL, "%", "%%") + "/bot%s/%s")
	err := use(api)
	if err == nil {
		return nil
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		c.http.CloseIdleConnections() // what killed one connection has likely killed them all
	}
	return c.failureOf(err, link.status)
}

// mask removes the token, from an error or from what a user has sent.
func (c *Client) mask(text string) string {
	if c.secret == "" {
		return text
	}
	return strings.ReplaceAll(text, c.secret, "[token]")
}

func (c *Client) failureOf(err error, status int) *failure {
	if refusal, ok := errors.AsType[*tgbotapi.Error](err); ok && refusal.Code != 0 {
		// After its second colon a description may quote the message.
		pieces := strings.SplitN(c.mask(refusal.Message), ":", 3)
		return &failure{
			code:       refusal.Code,
			text:       fmt.Sprint(refusal.Code, " ", strings.Join(pieces[:min(2, len(pieces))], ":")),
			retryAfter: time.Duration(min(refusal.RetryAfter, maxRetryAfter)) * time.Second,
		}
	}
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	switch status {
	case 0, http.StatusOK:
		return &failure{text: c.mask(err.Error())}
	case http.StatusRequestEntityTooLarge:
		return &failure{code: status, text: "too large for the relay"}
	}
	return &failure{text: fmt.Sprintf("HTTP status %d, and no answer from the Bot API", status)}
}
