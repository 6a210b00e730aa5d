package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"egebot/bot/chat"
)

const (
	benchStudents    = 1000
	benchClassSize   = 30
	sessionsAStudent = 50
	eventsASession   = 20
)

// fillSchool stores a year's work in bulk: a thousand events for each student of
// the admin's class, and so many times that for everyone else. Rows go in the
// order of time, so one class's lie scattered among the others', as they would.
func fillSchool(s *school, others int) {
	statement := strings.Repeat("Условие задачи об игре с камнями. ", 20)
	script := fmt.Sprintf(`
		PRAGMA cache_size = -400000;
		CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY);
		WITH RECURSIVE up (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up WHERE n < 999) INSERT INTO numbers SELECT n FROM up;
		INSERT INTO users (id, name, created_at, seen_at) SELECT n + 100, 'Ученик', 1, {now} FROM numbers WHERE n < {students};
		INSERT INTO users (id, name, created_at, seen_at) VALUES (1, 'Учитель', 1, {now}), (2, 'Другой', 1, {now});
		INSERT INTO classes (id, teacher_id, name, code) SELECT n + 1, 1 + (n > 0), n, n FROM numbers WHERE n <= {students} / {size};
		INSERT INTO members SELECT n + 1, n / {size} + 1, n + 100, 'Ученик ' || n, 1 FROM numbers WHERE n < {students};
		INSERT INTO sessions (id, user_id, opened_at, active_at, origin, topic, statement,
			file_name, scanned, unconfirmed, joined, dropped, refusal, at_once, question)
		SELECT 10000 + n * {students} + user_id, user_id, at, at, 'practice', '19', iif(class_id = 1, '%[1]s', ''), '', 0, 0, 0, '', '', 0, 0
		FROM (SELECT n, {now} - ({sessions} * {others} - n) * {span} / ({sessions} * {others}) AS at FROM numbers WHERE n < {sessions} * {others})
		CROSS JOIN members WHERE class_id > 1 OR n %% {others} = 0;
		INSERT INTO results
		SELECT id, n, 19 + n, coalesce(nullif((id / {students} / {others} * 3 + n) %% 27 + 1, 19), '19-every'),
			CASE (id / 7 + n) %% 4 WHEN 0 THEN 'alone' WHEN 1 THEN 'hinted' WHEN 2 THEN 'shown' ELSE 'left' END, 1, 1, 2, active_at, (id / 7 + n) %% 4 < 2, '17'
		FROM sessions CROSS JOIN numbers WHERE n < 3;
		INSERT INTO events (user_id, session_id, at, type, question, text, detail)
		SELECT user_id, id, opened_at + n,
			CASE WHEN n = 0 THEN 'statement' WHEN n < 3 THEN 'hint' WHEN n < 5 THEN 'wrong' WHEN n < 7 THEN 'right' WHEN n < 14 THEN 'reply' ELSE 'message' END,
			n %% 3, CASE WHEN n = 0 THEN statement WHEN n BETWEEN 3 AND 6 THEN '17' ELSE substr(statement, 1, 200) END,
			CASE n WHEN 3 THEN 'game-boundary' WHEN 7 THEN 'student.wrong' WHEN 8 THEN 'student.wrong' ELSE '' END
		FROM sessions CROSS JOIN numbers WHERE n < {events};
		INSERT INTO assignments (class_id, due_at, remind_at, summed_up, kind, tasks, level)
		SELECT id, {now} - n * {span} / 20, 0, 1, '', iif(n %% 4 = 0, 27, 1), 2 FROM classes CROSS JOIN numbers WHERE n < 20;
		INSERT INTO assignment_tasks (assignment_id, number, label, worth, kind)
		SELECT id, n + 1, n + 1, 3, '19-21' FROM assignments CROSS JOIN numbers WHERE n < tasks;
		INSERT INTO homework (assignment_id, user_id, number, fingerprint, session_id)
		SELECT assignments.id, user_id, n + 1, assignments.id || ' ' || user_id,
			(SELECT id FROM sessions WHERE user_id = members.user_id AND opened_at < due_at ORDER BY opened_at DESC LIMIT 1)
		FROM assignments JOIN members USING (class_id) CROSS JOIN numbers WHERE n < tasks;
		PRAGMA wal_checkpoint(TRUNCATE);`, statement)
	var values []string
	for name, value := range map[string]int64{
		"now": s.now.UnixMilli(), "span": (150 * 24 * time.Hour).Milliseconds(), "others": int64(others),
		"students": benchStudents, "size": benchClassSize, "sessions": sessionsAStudent, "events": eventsASession,
	} {
		values = append(values, "{"+name+"}", fmt.Sprint(value))
	}
	db := s.raw()
	defer db.Close()
	_, err := db.Exec(strings.NewReplacer(values...).Replace(script))
	s.must(err)
}

// BenchmarkTeacher times the handling of a message, up to its commit.
func BenchmarkTeacher(b *testing.B) {
	for _, others := range []int{1, 10} {
		b.Run(fmt.Sprintf("others=x%d", others), func(b *testing.B) {
			s := newSchool(b)
			fillSchool(s, others)
			b.Logf("%s events", s.rows(`SELECT max(id) FROM events`)[0])
			session := s.rows(`SELECT max(id) FROM sessions WHERE user_id = 100`)[0]
			for _, each := range []struct{ name, text, data, want string }{
				{name: "class", text: "/class", want: "30 учеников"},
				{name: "log", text: "/log", want: "Ученик 1"},
				{name: "log-student", data: "t-pupil:1:1", want: "Открыто задач: 50"},
				{name: "log-session", data: "t-replay:1:" + session, want: "Неверный ответ"},
				{name: "report", text: "/report", want: "Открыто задач: 50"},
				{name: "export", text: "/export", want: ".xlsx"},
			} {
				b.Run(each.name, func(b *testing.B) {
					message := chat.Message{Kind: chat.Sent, Time: s.now, UserID: adminID, ChatID: adminID, Text: each.text, Data: each.data}
					if each.data != "" {
						message.Kind = chat.Pressed
					}
					var outcome chat.Outcome
					for b.Loop() {
						outcome = s.bot.Handle(b.Context(), message)
					}
					s.expect(outcome.Replies, each.want)
				})
			}
		})
	}
}
