package bot

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"egebot/bot/chat"
	"egebot/bot/student"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

const teacherID = 7

// said gives all that the replies show: their text, buttons and files.
func said(replies []chat.Reply) string {
	var out strings.Builder
	for _, reply := range replies {
		fmt.Fprintln(&out, reply.Text.Plain(), reply.Buttons)
		if reply.File != nil {
			fmt.Fprintln(&out, reply.File.Name, string(reply.File.Data))
		}
	}
	return out.String()
}

func (s *school) expect(replies []chat.Reply, want string) {
	s.t.Helper()
	if got := said(replies); !strings.Contains(got, want) {
		s.t.Fatalf("want %q in:\n%s", want, got)
	}
}

func (s *school) codeIn(replies []chat.Reply) string {
	s.t.Helper()
	s.expect(replies, "?start=")
	return startLink.FindStringSubmatch(said(replies))[1]
}

func (s *school) appoint(user int64) {
	s.t.Helper()
	s.send(adminID, "/teacher")
	s.send(user, "/start "+s.codeIn(s.press(adminID, "Пригласить учителя")))
}

func (s *school) newClass(teacher int64, name string, students ...int64) {
	s.t.Helper()
	code := s.codeIn(s.send(teacher, "/newclass "+name))
	for _, student := range students {
		s.send(student, "/start "+code)
		s.press(student, "Вступить")
	}
}

// assign gives a teacher's only class generated tasks, due tomorrow.
func (s *school) assign(teacher int64, kind string, tasks int) {
	s.t.Helper()
	s.send(teacher, "/assign")
	for _, label := range student.PathTo(s.bot.setting.Texts, kind) {
		title, err := s.bot.setting.Texts.Plain(label)
		s.must(err)
		s.press(teacher, title)
	}
	s.send(teacher, fmt.Sprint(tasks))
	s.send(teacher, "завтра")
	s.expect(s.press(teacher, "Выдать"), "Задание выдано")
}

// assignOwn gives a teacher's only class a statement, due tomorrow.
func (s *school) assignOwn(teacher int64, statement string, files ...chat.File) {
	s.t.Helper()
	s.send(teacher, "/assign")
	s.press(teacher, "Своя задача")
	s.send(teacher, statement)
	if len(files) > 0 {
		s.send(teacher, "", files...)
	}
	s.press(teacher, "Задать эту задачу")
	s.send(teacher, "завтра")
	s.expect(s.press(teacher, "Выдать"), "Задание выдано")
}

// openTask reads a user's open task from the database, and solves it.
func (s *school) openTask(userID int64) (task.Input, task.Task, []task.Answer) {
	s.t.Helper()
	ctx := s.t.Context()
	user, err := s.db.User(ctx, userID)
	s.must(err)
	session, _, err := s.db.OwnSession(ctx, userID, user.SessionID)
	s.must(err)
	files, err := s.db.SessionFiles(ctx, session.ID)
	s.must(err)
	in := task.Input{Text: session.Statement}
	for _, file := range files {
		in.Files = append(in.Files, task.File(file))
	}
	read, err := solvers.Read(session.Topic, in)
	s.must(err)
	solution, err := solvers.Solve(ctx, read)
	s.must(err)
	return in, read, solution.Answers()
}

func (s *school) solveOpenTask(user int64) {
	s.t.Helper()
	_, _, answers := s.openTask(user)
	for _, answer := range answers {
		s.expect(s.send(user, "/answer "+answer.Value), "✅")
	}
}

func (s *school) onlyClass(teacher int64) storage.Class {
	s.t.Helper()
	classes, err := s.db.ClassesTaught(s.t.Context(), teacher)
	s.must(err)
	return classes[0]
}

// raw opens the file apart from the bot. Close it before the bot erases anything.
func (s *school) raw() *sql.DB {
	s.t.Helper()
	db, err := sql.Open("sqlite3", s.path+"?_sync=off")
	s.must(err)
	db.SetMaxOpenConns(1)
	return db
}

// rows gives a query's rows as lines of text.
func (s *school) rows(query string) []string {
	s.t.Helper()
	db := s.raw()
	defer db.Close()
	rows, err := db.Query(query)
	s.must(err)
	defer rows.Close()
	columns, err := rows.Columns()
	s.must(err)
	var lines []string
	for rows.Next() {
		values, into := make([]sql.NullString, len(columns)), make([]any, len(columns))
		for i := range values {
			into[i] = &values[i]
		}
		s.must(rows.Scan(into...))
		var cells []string
		for _, value := range values {
			cells = append(cells, value.String)
		}
		lines = append(lines, strings.Join(cells, " "))
	}
	s.must(rows.Err())
	return lines
}

// dump gives every row of every table but some.
func (s *school) dump(except ...string) string {
	s.t.Helper()
	var out strings.Builder
	for _, table := range s.rows(`SELECT name FROM sqlite_schema WHERE type = 'table'`) {
		if !slices.Contains(except, table) {
			for _, row := range s.rows(`SELECT * FROM ` + table) {
				fmt.Fprintln(&out, table, row)
			}
		}
	}
	return out.String()
}
