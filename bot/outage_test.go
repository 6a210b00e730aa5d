package bot

import (
	"testing"
	"time"

	"egebot/bot/chat"
)

func TestHomeworkIsJudgedByWhenItWasSent(t *testing.T) {
	t.Parallel()
	const tardy = 43
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID, tardy)
	s.assign(adminID, "20", 1)
	assignments, err := s.db.OwnAssignments(t.Context(), studentID)
	s.must(err)
	due := assignments[0].DueAt
	s.press(studentID, "Решать")
	s.press(tardy, "Решать")

	s.now = due.Add(5 * time.Hour) // the bot has been down
	sent := func(user int64, text string, at time.Time) []chat.Reply {
		return s.handle(user, chat.Message{Kind: chat.Sent, Text: text, Date: at})
	}
	s.expect(sent(studentID, "/explain", due.Add(-time.Minute)), "Это домашнее задание")
	for user, at := range map[int64]time.Time{studentID: due.Add(-time.Second), tardy: due.Add(time.Second)} {
		_, _, answers := s.openTask(user)
		s.expect(sent(user, "/answer "+answers[0].Value, at), "✅")
	}
	s.expect(s.send(studentID, "/homework"), "Сдано в срок")
	s.expect(s.send(tardy, "/homework"), "Сдано после срока")
}

func TestAUsersLogKeepsItsOrderWhateverTheDates(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	for _, skew := range []time.Duration{0, -time.Hour, time.Hour, 0} {
		s.handle(studentID, chat.Message{Kind: chat.Sent, Text: "/id", Date: s.now.Add(skew)})
	}
	if odd := s.rows(`SELECT a.id FROM events a, events b WHERE a.id < b.id AND a.at > b.at`); len(odd) > 0 {
		t.Errorf("out of order: %v", odd)
	}
}

func TestATappedCommandCarriesItsArgument(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	for tapped, typed := range map[string]string{"/hint_5": "/hint 5", "/Lesson_19": "/lesson 19", "/lesson_olymp_a": "/lesson olymp-a"} {
		if got, want := said(s.send(3, tapped)), said(s.send(2, typed)); got != want {
			t.Errorf("%s gave %s, want %s", tapped, got, want)
		}
	}
}
