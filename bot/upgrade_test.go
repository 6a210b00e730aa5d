package bot

import (
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"egebot/bot/chat"
	"egebot/bot/queue"
	"egebot/storage"
)

// Databases written by released versions. They are never changed or removed.
const releasedDatabases = "../testdata/databases/*.sqlite"

var writeDatabase = flag.String("write-database", "", "write this version's database fixture to this new file")

const (
	fixtureTeacher = 2
	fixtureOther   = 43
)

// TestWriteDatabase makes the fixture for a release that changes the schema.
func TestWriteDatabase(t *testing.T) {
	if *writeDatabase == "" {
		t.Skip("only with -write-database")
	}
	s := playTranscript(t, txtar.Parse([]byte(testFile(t, "../every-table.txt"))))

	var inboxID, outboxID int64
	update, err := json.Marshal(queue.Update{ID: 7, Message: chat.Message{Kind: chat.Sent, Time: s.now, ChatID: 44, UserID: 44, Text: "/id"}})
	s.must(err)
	letter, err := json.Marshal(struct {
		chat.Reply
		Made time.Time
	}{chat.Reply{ChatID: 45, Text: "Не отправлено", File: &chat.File{Name: "output.txt"}}, s.now})
	s.must(err)
	s.must(s.db.Commit(t.Context(),
		storage.AddToInbox(&inboxID, storage.Update{ID: 7, At: s.now}, string(update)),
		storage.AddToOutbox(&outboxID, string(letter), []byte("1\n"))))
	_, err = openRaw(t, s.path).Exec(`VACUUM INTO ?`, *writeDatabase)
	s.must(err)
}

func openRaw(t *testing.T, path string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite3", path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// dumpQueries gives, for each table, a query for all of its present columns as one text.
// Fingerprints are left out, as they are worked out anew.
func dumpQueries(t *testing.T, db *sql.DB) []string {
	t.Helper()
	var queries string
	err := db.QueryRow(`
		SELECT group_concat(format('SELECT group_concat(line, char(10) ORDER BY line) FROM (SELECT %s AS line FROM %s)', columns, name), ';')
		FROM (SELECT tables.name, group_concat(format('quote("%s")', info.name), ' || ') AS columns
			FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS info
			WHERE tables.type = 'table' AND info.name != 'fingerprint' AND tables.name != 'fingerprints' GROUP BY tables.name)`).Scan(&queries)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(queries, ";")
}

// movedColumns shows under their old names the columns that have gone to other tables.
const movedColumns = `
	CREATE TEMP VIEW assignments AS SELECT old.*, topic, statement
	FROM main.assignments AS old JOIN assignment_tasks ON assignment_id = old.id AND number = 1`

func TestReleasedDatabasesOpenWhole(t *testing.T) {
	paths, err := filepath.Glob(releasedDatabases)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			s := newSchool(t)
			data, err := os.ReadFile(path)
			s.must(err)
			s.path = filepath.Join(t.TempDir(), "old.db")
			s.must(os.WriteFile(s.path, data, 0o600))
			s.restart()

			before, after := openRaw(t, fmt.Sprintf("file:%s?immutable=1", path)), openRaw(t, s.path)
			after.SetMaxOpenConns(1)
			_, err = after.Exec(movedColumns)
			s.must(err)
			for _, query := range dumpQueries(t, before) {
				var was, is sql.NullString
				s.must(before.QueryRow(query).Scan(&was))
				s.must(after.QueryRow(query).Scan(&is))
				if !was.Valid || was != is {
					t.Errorf("the table is empty or has changed: %s", query)
				}
			}

			s.now = s.now.Add(time.Hour)
			for _, each := range []struct {
				user       int64
				sent, want string
			}{
				{studentID, "/answer 10 19", "✅"},
				{studentID, "/progress", "Следующий шаг"},
				{studentID, "/homework", "Задача от учителя"},
				{fixtureOther, "/solve", "Ответ: 3 25"},
				{fixtureTeacher, "/class", "Ученик"},
			} {
				if reply := s.send(each.user, each.sent)[0].Text.Plain(); !strings.Contains(reply, each.want) {
					t.Errorf("%s gave %s", each.sent, reply)
				}
			}
			if details := s.press(studentID, "Подробно")[0].Text.Plain(); !strings.Contains(details, "с подсказками: 1") {
				t.Errorf("the results are %s", details)
			}
		})
	}
}

func TestAnUpgradeTellsGuessesAndLevels(t *testing.T) {
	released, err := filepath.Glob(releasedDatabases)
	if err != nil || len(released) == 0 {
		t.Fatalf("no fixtures: %v", err)
	}
	s := newSchool(t)
	data, err := os.ReadFile(released[0])
	s.must(err)
	s.path = filepath.Join(t.TempDir(), "old.db")
	s.must(os.WriteFile(s.path, data, 0o600))
	old := openRaw(t, s.path)
	_, err = old.Exec(`
		INSERT INTO sessions VALUES (7, 42, 1, 1, 'practice', '14', '', '', 0, 0, 0, '', '', 0, 0);
		INSERT INTO results VALUES (7, 0, '14', '14', 'alone', 0, 0, 12, 1);
		INSERT INTO events VALUES (NULL, 42, 7, 1, 'reply', -1, 'Тренировка, уровень 3 из 3', 'student.exercise')`)
	s.must(err)
	s.must(old.Close())
	s.restart()
	got := s.rows(`SELECT format('%s %s %d', result, ordered_kind, level) FROM sessions JOIN results ON session_id = id WHERE id = 7`)
	if len(got) != 1 || got[0] != "retried 14 3" {
		t.Errorf("got %q", got)
	}
}
