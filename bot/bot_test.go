package bot

import (
	"database/sql"
	"log/slog"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/storage"
)

func testFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/files/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAPanicGetsAnApologyAndChangesNothing(t *testing.T) {
	s := newSchool(t)
	var logged strings.Builder
	s.bot.log = slog.New(slog.NewTextHandler(&logged, nil))
	s.bot.routes.Commands = append(s.bot.routes.Commands, dialog.Command{Name: "boom", Run: func(t *dialog.Turn, _ string) error {
		t.User.SessionID = 0
		panic("boom")
	}})
	s.send(studentID, testFile(t, "game.txt"))
	if replies := s.send(studentID, "/boom"); len(replies) != 1 || !strings.HasPrefix(replies[0].Text.Plain(), "Извини") {
		t.Errorf("got %+v", replies)
	}
	if !strings.Contains(logged.String(), "panic") {
		t.Errorf("the log has %q", logged.String())
	}
	if reply := s.send(studentID, "20")[0].Text.Plain(); !strings.HasPrefix(reply, "✅") {
		t.Errorf("the task is no longer open: %s", reply)
	}
}

func TestTheLogHoldsTheWholeExchange(t *testing.T) {
	s := newSchool(t)
	s.send(studentID, testFile(t, "game.txt"))
	s.press(studentID, "Подсказка")
	s.send(studentID, "/answer 7")
	s.send(studentID, "/answer семь с половиной")
	s.send(studentID, "/answer 20")
	s.send(studentID, "/solve")
	s.send(studentID, testFile(t, "rules.txt")+"По четвергам ходить нельзя.")

	db, err := sql.Open("sqlite3", s.path)
	s.must(err)
	defer db.Close()
	var log, endings, refused string
	s.must(db.QueryRow(`SELECT group_concat(type, ' ' ORDER BY id) FROM events WHERE session_id IS NOT NULL AND at > 0 AND text != ''`).Scan(&log))
	s.must(db.QueryRow(`SELECT group_concat(label || ' ' || result || ' ' || wrong, ', ' ORDER BY question) FROM results`).Scan(&endings))
	s.must(db.QueryRow(`SELECT statement FROM sessions WHERE refusal != ''`).Scan(&refused))
	const want = "message statement reply press hint reply message wrong reply message reply message right reply " +
		"message reveal reveal reply message statement refused reply"
	if log != want {
		t.Errorf("the log is\n%s, want\n%s", log, want)
	}
	if endings != "19 hinted 1, 20 shown 0, 21 shown 0" {
		t.Errorf("the results are %s", endings)
	}
	if !strings.Contains(refused, "По четвергам") {
		t.Errorf("the refused statement is %q", refused)
	}
}

func TestNobodyElseCanUseAStudentsButtons(t *testing.T) {
	s := newSchool(t)
	s.send(studentID, testFile(t, "rules.txt"))
	s.send(studentID, testFile(t, "game.txt"))
	s.send(studentID, testFile(t, "rules.txt")+"По четвергам ходить нельзя.")
	s.send(studentID, "/play 19")
	for _, button := range buttonsOf(s.screens[studentID]) {
		if dialog.ParseData(button.Data).ID(0) < 1000 {
			continue // it names no session
		}
		replies := s.handle(studentID+1, chat.Message{Kind: chat.Pressed, Data: button.Data})
		if len(replies) != 1 || !strings.HasPrefix(replies[0].Text.Plain(), "Эта кнопка уже не действует") {
			t.Errorf("%s (%s) gave %+v", button.Label, button.Data, replies)
		}
	}
}

func buttonsOf(replies []chat.Reply) []chat.Button {
	var buttons []chat.Button
	for _, reply := range replies {
		buttons = append(buttons, slices.Concat(reply.Buttons...)...)
	}
	return buttons
}

// The school fails the test on any fault that the bot has to apologise for.
func TestRandomPressesAndMessagesAlwaysGetAReply(t *testing.T) {
	texts := []string{
		testFile(t, "game.txt"), testFile(t, "rules.txt"), testFile(t, "game.txt") + "По четвергам ходить нельзя.",
		"Найдите наибольшее S, при котором Петя выигрывает вторым ходом.", "20", "10 19", "привет", "3 3\n1 1 1 1", "1 2\n3 4",
		"/hint", "/hint 21", "/explain", "/code", "/play", "/solve", "/answer", "/cancel", "/practice", "/review", "/solve olymp-e",
	}
	for seed := range uint64(3) {
		s, dice := newSchool(t), rand.New(rand.NewPCG(seed, 0))
		for range 120 {
			message := chat.Message{Kind: chat.Sent, Text: texts[dice.IntN(len(texts))]}
			if buttons := buttonsOf(s.screens[studentID]); len(buttons) > 0 && dice.IntN(3) > 0 {
				recent := buttons[max(0, len(buttons)-12):]
				data := dialog.ParseData(recent[dice.IntN(len(recent))].Data)
				if len(data.Args) > 1 && dice.IntN(8) == 0 {
					data.Args[1+dice.IntN(len(data.Args)-1)] = []string{"-1", "2", "99", "x"}[dice.IntN(4)]
				}
				message = chat.Message{Kind: chat.Pressed, Data: data.String()}
			}
			if len(s.handle(studentID, message)) == 0 {
				t.Fatalf("seed %d: no reply to %+v", seed, message)
			}
		}
	}
}

func TestScannedRulesWaitForTheButton(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	scan := storage.Session{
		ID: 1, UserID: studentID, Origin: storage.FromStudent, Topic: "19", Statement: testFile(t, "game.txt"),
		OpenedAt: s.now, ActiveAt: s.now, Scanned: true, Unconfirmed: true, AtOnce: true,
	}
	user := storage.User{ID: studentID, SessionID: scan.ID, DraftID: scan.ID, Level: 1}
	s.must(s.db.Commit(t.Context(), storage.SaveUser(user, s.now), storage.SaveSession(scan)))
	for _, sent := range []string{"спасибо", "20", "/explain"} {
		s.expect(s.send(studentID, sent), "Всё верно?")
	}
	s.expect(s.send(studentID, "да"), "10 19")
}
