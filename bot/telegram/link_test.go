package telegram

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"egebot/bot/chat"
	"egebot/bot/queue"
	api "egebot/bot/telegram/telegramtest"
	"egebot/lessons"
	"egebot/storage"
)

const testFileSize = 1000

// link is the real client, queue and database, with a bot that echoes, and adds a file to "отчёт".
type link struct {
	*api.Server
	t      *testing.T
	client *Client
	heard  chan chat.Message
	// stop ends the queue, and wait returns what it ended with.
	stop func()
	wait func() error
}

func (l *link) Handle(_ context.Context, m chat.Message) chat.Outcome {
	l.heard <- m
	reply := chat.Reply{ChatID: m.ChatID, Text: lessons.Escape(m.Text)}
	if m.Text == "отчёт" {
		reply.File, reply.Buttons = &chat.File{Name: "report.html"}, [][]chat.Button{{{Label: "Назад", Data: "back"}}}
	}
	return chat.Outcome{Replies: []chat.Reply{reply}}
}

func (l *link) Tick(context.Context, time.Time) (chat.Outcome, error) { return chat.Outcome{}, nil }

func (l *link) next() chat.Message {
	l.t.Helper()
	select {
	case m := <-l.heard:
		return m
	case <-time.After(time.Minute):
		l.t.Fatal("the bot heard nothing")
		return chat.Message{}
	}
}

// newLink also checks, at the test's end, that no file or log holds the token.
func newLink(t *testing.T) *link {
	t.Parallel()
	folder := t.TempDir()
	log, err := os.Create(filepath.Join(folder, "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = log.Close()
		if data, _ := os.ReadFile(log.Name()); strings.Contains(string(data), api.Secret) || strings.Contains(string(data), "тайна") {
			t.Errorf("the log holds the token or a message:\n%s", data)
		}
	})
	l := &link{Server: api.New(t), t: t, heard: make(chan chat.Message, 100)}
	l.client = New(Options{Token: api.Token, APIURL: l.URL, MaxFileSize: testFileSize, Log: slog.New(slog.NewTextHandler(log, nil))})
	l.client.timing.firstRetry, l.client.timing.lastRetry = time.Millisecond, 4*time.Millisecond
	return l
}

func (l *link) start() *link {
	db, err := storage.Open(l.t.Context(), filepath.Join(l.t.TempDir(), "bot.db"))
	if err != nil {
		l.t.Fatal(err)
	}
	if _, err := l.client.Connect(l.t.Context()); err != nil {
		l.t.Fatal(err)
	}
	ctx, stop := context.WithCancel(l.t.Context())
	ended := make(chan error, 1)
	go func() {
		ended <- queue.Run(ctx, queue.Options{DB: db, Handler: l, Transport: l.client, Log: l.client.options.Log,
			Undelivered: func(chat.Reply) (lessons.Markup, error) { return "не вышло", nil }})
	}()
	l.stop, l.wait = stop, sync.OnceValue(func() error { return <-ended })
	l.t.Cleanup(func() { _, _ = l.wait(), db.Close() })
	return l
}

func (l *link) expect(chat int64, want ...string) {
	l.t.Helper()
	if got := l.Texts(chat, len(want)); !slices.Equal(got, want) {
		l.t.Errorf("chat %d got %q, want %q", chat, got, want)
	}
}

func TestPassingFaultsLoseNothing(t *testing.T) {
	for name, faults := range map[string][]http.HandlerFunc{
		"500":            {api.Refusal(500, "Internal Server Error")},
		"502 page":       {api.Page(502)},
		"a proxy's 403":  {api.Page(403)},
		"a login page":   {api.Page(200)},
		"409":            {api.Refusal(409, "Conflict: terminated by other getUpdates request "+api.Token)},
		"dropped":        {api.Drop},
		"hanging":        {api.Hang},
		"a long outage":  slices.Repeat([]http.HandlerFunc{api.Drop, api.Page(503)}, 60),
		"a redirect":     {http.RedirectHandler("/elsewhere", http.StatusFound).ServeHTTP},
		"an empty reply": {func(http.ResponseWriter, *http.Request) {}},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLink(t)
			if name == "hanging" {
				l.client.timing.call, l.client.timing.transfer, l.client.timing.longPoll = time.Second, time.Second, 0
			}
			for _, method := range []string{"getMe", "getUpdates", "getFile", "download", "sendMessage"} {
				l.Fail(method, faults...)
			}
			l.Push("message", api.Message(1, api.Object{"caption": "тайна", "document": l.Document("a.txt", []byte("data"))}))
			l.Say(1, "два")
			l.start().expect(1, "тайна", "два")
			if files := l.next().Files; len(files) != 1 || string(files[0].Data) != "data" {
				t.Errorf("files: %v", files)
			}
			l.AwaitConfirmed()
		})
	}
}

func TestTooFastHoldsBackOnlyThatChat(t *testing.T) {
	l := newLink(t).start()
	l.Fail("sendMessage", api.TooFast(1))
	began := time.Now()
	l.Say(1, "раз", "два")
	l.AwaitFaults("sendMessage")
	l.Say(2, "другой")
	l.expect(1, "раз", "два")
	l.expect(2, "другой")
	for _, call := range l.Await("sendMessage", 3) {
		if call.Args.Get("chat_id") == "1" && call.At.Sub(began) < time.Second {
			t.Error("sent again before retry_after had passed")
		}
	}
}

func TestFinalRefusalDoesNotBlockTheChat(t *testing.T) {
	l := newLink(t).start()
	l.Fail("sendMessage", api.Refusal(403, "Forbidden: bot was blocked by the user"),
		api.Refusal(400, "Bad Request: something new: тайна"), nil, api.Page(413))
	l.Say(1, "раз", "два", "три", "четыре")
	l.expect(1, "не вышло", "не вышло", "четыре")
}

func TestFailedUploadIsReportedAndBlocksNothing(t *testing.T) {
	for name, fault := range map[string]http.HandlerFunc{
		"413": api.Page(413), "400": api.Refusal(400, "Bad Request: file must be non-empty"),
		"500": api.Refusal(500, "Internal Server Error"), "502 page": api.Page(502), "dropped": api.Drop,
	} {
		t.Run(name, func(t *testing.T) {
			l := newLink(t)
			l.client.timing.upload = 0
			l.Fail("sendDocument", slices.Repeat([]http.HandlerFunc{fault}, 100)...)
			l.Say(1, "отчёт", "дальше")
			l.start().expect(1, "не вышло\n\nотчёт", "дальше")
			if buttons := l.Await("sendMessage", 1)[0].Args.Get("reply_markup"); !strings.Contains(buttons, "Назад") {
				t.Errorf("the buttons are %q", buttons)
			}
		})
	}
}

func TestUploadWaitsOutAnOutage(t *testing.T) {
	l := newLink(t)
	l.client.timing.upload = 0
	outage := slices.Repeat([]http.HandlerFunc{api.Page(502)}, 3*leastTries)
	l.Fail("getMe", outage...)
	l.Fail("sendDocument", append(outage, outage[:leastTries-1]...)...)
	if err := l.client.Send(t.Context(), chat.Reply{ChatID: 1, File: &chat.File{}}); err != nil {
		t.Error(err)
	}
}

func TestTextIsGivenUpOnlyWhileOthersGetThrough(t *testing.T) {
	l := newLink(t)
	l.client.timing.text = 0
	l.Fail("sendMessage", slices.Repeat([]http.HandlerFunc{api.Page(500)}, 3*leastTries)...)
	if err := l.client.Send(t.Context(), chat.Reply{ChatID: 1, Text: "раз"}); err != nil {
		t.Error(err)
	}
	l.Fail("sendMessage", slices.Repeat([]http.HandlerFunc{func(w http.ResponseWriter, r *http.Request) {
		l.client.delivered.Add(1)
		api.Page(500)(w, r)
	}}, leastTries)...)
	if err := l.client.Send(t.Context(), chat.Reply{ChatID: 1, Text: "два"}); !errors.Is(err, queue.ErrUndeliverable) {
		t.Errorf("got %v", err)
	}
}

func TestRevokedTokenEndsTheRun(t *testing.T) {
	l := newLink(t)
	l.Fail("getUpdates", api.Refusal(401, "Unauthorized"))
	if err := l.start().wait(); !errors.Is(err, ErrToken) {
		t.Errorf("got %v", err)
	}
	l.Fail("getMe", api.Refusal(404, "Not Found"))
	if _, err := l.client.Connect(t.Context()); !errors.Is(err, ErrToken) {
		t.Errorf("got %v", err)
	}
}

func TestWebhookIsRemovedWithoutDroppingUpdates(t *testing.T) {
	l := newLink(t)
	l.Fail("getUpdates", api.Refusal(409, "Conflict: can't use getUpdates method while webhook is active"))
	if call := l.start().Await("deleteWebhook", 1)[0]; call.Args.Has("drop_pending_updates") {
		t.Error(call.Args)
	}
}

func TestRepeatedUpdateIsHandledOnceAndLowerIdsAreHeard(t *testing.T) {
	l := newLink(t)
	batch := api.Result([]api.Object{{"update_id": 900, "message": api.Message(1, api.Object{"text": "раз"})}})
	l.Fail("getUpdates", batch, batch)
	l.Say(1, "два")
	l.start().AwaitConfirmed()
	l.Renumber(5)
	l.Say(1, "три")
	l.expect(1, "раз", "два", "три")
}

func TestStopLetsASendFinish(t *testing.T) {
	l := newLink(t).start()
	finished := make(chan bool, 1)
	l.Fail("sendMessage", func(w http.ResponseWriter, r *http.Request) {
		l.stop()
		time.Sleep(50 * time.Millisecond)
		finished <- r.Context().Err() == nil
		api.Result(true)(w, r)
	})
	l.Say(1, "раз")
	if err := l.wait(); err != nil || !<-finished {
		t.Errorf("the send was cut off, or the run failed: %v", err)
	}
}

func TestRefusedMessageIsSentInASimplerForm(t *testing.T) {
	buttons := [][]chat.Button{{{Label: "Дальше", Data: "next"}}}
	picture := &chat.File{Name: "tree.png", Data: []byte("pixels"), Picture: true}
	for _, each := range []struct {
		reply                 chat.Reply
		method, refusal, then string
		holds                 func(api.Call) bool
	}{
		{chat.Reply{}, "sendMessage", "can't parse entities: near тайна", "sendMessage",
			func(c api.Call) bool { return c.Args.Get("text") == "S < 5" && !c.Args.Has("parse_mode") }},
		{chat.Reply{Buttons: buttons}, "sendMessage", "BUTTON_DATA_INVALID", "sendMessage",
			func(c api.Call) bool { return !c.Args.Has("reply_markup") && c.Args.Has("parse_mode") }},
		{chat.Reply{Edit: 7, Buttons: buttons}, "editMessageText", "message to edit not found", "sendMessage",
			func(c api.Call) bool { return strings.Contains(c.Args.Get("reply_markup"), "Дальше") }},
		{chat.Reply{File: picture}, "sendPhoto", "PHOTO_INVALID_DIMENSIONS", "sendDocument",
			func(c api.Call) bool { return string(c.Upload) == "pixels" && c.Args.Has("caption") }},
		{chat.Reply{Edit: 7}, "editMessageText", "message is not modified: the same", "", nil},
	} {
		t.Run(each.refusal, func(t *testing.T) {
			l := newLink(t)
			l.Fail(each.method, api.Drop, api.Refusal(400, "Bad Request: "+each.refusal))
			each.reply.ChatID, each.reply.Text = 1, "<b>S &lt; 5</b>"
			if err := l.client.Send(t.Context(), each.reply); err != nil {
				t.Fatal(err)
			}
			if each.then == "" {
				l.expect(1)
			} else if call := l.Await(each.then, 1)[0]; !each.holds(call) {
				t.Errorf("sent %v", call)
			}
		})
	}
}
