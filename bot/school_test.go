package bot

import (
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/lessons"
	"egebot/storage"
)

const (
	adminID   = 1
	studentID = 42
)

var checkedTexts = sync.OnceValues(func() (*lessons.Store, error) { return lessons.Load("") })

// school is the real bot on a real database, with a clock that the test moves.
type school struct {
	t    testing.TB
	path string
	db   *storage.DB
	bot  *Bot
	now  time.Time
	// screens holds what each chat has been sent; a reply's index + 1 is its id.
	screens   map[int64][]chat.Reply
	names     map[int64]string
	lastPress chat.Message
}

func newSchool(t testing.TB) *school {
	t.Helper()
	s := &school{
		t: t, path: filepath.Join(t.TempDir(), "bot.db"),
		now:     time.Date(2027, time.February, 1, 10, 0, 0, 0, time.FixedZone("MSK", 3*60*60)),
		screens: map[int64][]chat.Reply{}, names: map[int64]string{},
	}
	s.restart()
	t.Cleanup(func() { s.must(s.db.Close()) })
	return s
}

func (s *school) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// restart leaves nothing but the database.
func (s *school) restart() {
	if s.db != nil {
		s.must(s.db.Close())
	}
	texts, err := checkedTexts()
	s.must(err)
	s.db, err = storage.Open(s.t.Context(), s.path)
	s.must(err)
	s.bot = New(dialog.Setting{
		DB: s.db, Texts: texts, Admins: []int64{adminID}, Username: "test_bot", Zone: s.now.Location(),
		Retention: 365 * 24 * time.Hour, BackupRetention: 14 * 24 * time.Hour,
	}, slog.New(slog.NewTextHandler(failOnLog{s.t}, nil)))
	s.must(s.bot.Prepare(s.t.Context()))
}

// failOnLog fails the test on any fault that the bot apologises for.
type failOnLog struct{ t testing.TB }

func (f failOnLog) Write(line []byte) (int, error) {
	f.t.Errorf("the bot logged: %s", line)
	return len(line), nil
}

func (s *school) handle(user int64, message chat.Message) []chat.Reply {
	s.t.Helper()
	s.now = s.now.Add(time.Second)
	message.Time, message.UserID, message.Name = s.now, user, s.names[user]
	if message.ChatID == 0 {
		message.ChatID = user
	}
	return s.commit(s.bot.Handle(s.t.Context(), message))
}

func (s *school) send(user int64, text string, files ...chat.File) []chat.Reply {
	s.t.Helper()
	return s.handle(user, chat.Message{Kind: chat.Sent, Text: text, Files: files})
}

// press presses the latest button with a label, or else one whose label holds it.
func (s *school) press(user int64, label string) []chat.Reply {
	s.t.Helper()
	screen := s.screens[user]
	for _, matches := range []func(have, want string) bool{strings.EqualFold, strings.Contains} {
		for at := len(screen) - 1; at >= 0; at-- {
			for _, row := range screen[at].Buttons {
				for _, button := range row {
					if matches(button.Label, label) {
						s.lastPress = chat.Message{Kind: chat.Pressed, Data: button.Data, Label: button.Label, MessageID: at + 1}
						return s.handle(user, s.lastPress)
					}
				}
			}
		}
	}
	s.t.Fatalf("user %d has no button %q", user, label)
	return nil
}

// wait lets time pass, with the clock's work done every half hour.
func (s *school) wait(duration time.Duration) []chat.Reply {
	s.t.Helper()
	var replies []chat.Reply
	for end := s.now.Add(duration); s.now.Before(end); {
		s.now = s.now.Add(min(30*time.Minute, end.Sub(s.now)))
		outcome, err := s.bot.Tick(s.t.Context(), s.now)
		s.must(err)
		replies = append(replies, s.commit(outcome)...)
	}
	return replies
}

func (s *school) commit(outcome chat.Outcome) []chat.Reply {
	s.t.Helper()
	if len(outcome.Changes) > 0 {
		s.must(s.db.Commit(s.t.Context(), outcome.Changes...))
	}
	for _, reply := range outcome.Replies {
		s.checkSendable(reply)
		if reply.Edit != 0 {
			s.screens[reply.ChatID][reply.Edit-1] = reply
		} else {
			s.screens[reply.ChatID] = append(s.screens[reply.ChatID], reply)
		}
	}
	return outcome.Replies
}

func (s *school) checkSendable(reply chat.Reply) {
	s.t.Helper()
	s.must(reply.Text.CheckNesting())
	if strings.TrimSpace(reply.Text.Plain()) == "" {
		s.t.Errorf("a blank reply: %+v", reply)
	}
	for _, row := range reply.Buttons {
		for _, button := range row {
			if button.Label == "" || button.Data == "" || len(button.Data) > 64 || len(row) > 8 {
				s.t.Errorf("Telegram would refuse the button %+v in a row of %d", button, len(row))
			}
		}
	}
}
