package bot

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"egebot/solvers"
	"egebot/solvers/task"
)

// alter runs SQL on the database from outside.
func (s *school) alter(script string) {
	s.t.Helper()
	_, err := s.raw().Exec(script)
	s.must(err)
}

// otherFingerprints makes the stored ones those of another version.
const otherFingerprints = `
	UPDATE {own} SET fingerprint = 'other' WHERE fingerprint != '';
	UPDATE homework SET fingerprint = 'other' || user_id WHERE fingerprint != '';`

func TestReleasedHomeworkStaysGuarded(t *testing.T) {
	t.Parallel()
	for _, change := range []string{"", strings.Replace(otherFingerprints, "{own}", "assignments", 1)} {
		s := newSchool(t)
		data, err := os.ReadFile("../testdata/databases/format-3.sqlite")
		s.must(err)
		s.path = filepath.Join(t.TempDir(), "old.db")
		s.must(os.WriteFile(s.path, data, 0o600))
		s.alter(change)
		s.restart()

		s.now = s.now.Add(time.Hour)
		assignments, err := s.db.OwnAssignments(t.Context(), studentID)
		s.must(err)
		tasks, err := s.db.SetTasks(t.Context(), assignments[0])
		s.must(err)
		files, err := s.db.AssignmentFiles(t.Context(), tasks[0].ID)
		s.must(err)
		in := task.Input{Text: tasks[0].Statement, Files: []task.File{task.File(files[0])}}
		s.expect(s.paste(studentID, in, tasks[0].Topic), "я открыл его")
		s.expect(s.send(studentID, "/explain"), "Это домашнее задание")
		if got := s.rows(`SELECT fingerprint FROM assignment_tasks UNION SELECT fingerprint FROM homework`); len(got) != 1 {
			t.Errorf("a student who joins would get another fingerprint: %v", got)
		}
	}
}

func TestGeneratedHomeworkStaysGuardedWhenTheVersionChanges(t *testing.T) {
	t.Parallel()
	const idle, stranger = 43, 99
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID, idle)
	s.assign(adminID, "17", 1)
	s.press(studentID, "Решать")
	in, _, _ := s.openTask(studentID)
	const stored = `SELECT fingerprint FROM homework ORDER BY user_id`
	want := s.rows(stored)

	s.alter(strings.Replace(otherFingerprints, "{own}", "assignment_tasks", 1))
	if s.restart(); slices.Equal(s.rows(stored), want) {
		t.Error("fingerprints of this version were worked out again")
	}
	s.alter(`UPDATE fingerprints SET version = version + 1`)
	if s.restart(); !slices.Equal(s.rows(stored), want) {
		t.Errorf("got %v, want %v", s.rows(stored), want)
	}
	s.expect(s.paste(stranger, in, "17"), "я с ней не помогаю")
}

func TestHomeworkThatIsNoLongerRead(t *testing.T) {
	t.Parallel()
	const finisher = 43
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID, finisher)
	made, err := solvers.Generate(t.Context(), task.Order{Kind: "20", Level: 1, Seed: 5}, s.bot.setting.Texts.Plain)
	s.must(err)
	s.assignOwn(adminID, made.Input.Text)
	s.assign(adminID, "23", 1)
	s.press(studentID, "Решать")
	s.press(finisher, "Решать")
	s.solveOpenTask(finisher)
	kept := `SELECT fingerprint FROM homework WHERE user_id = 43 OR session_id IS NULL AND fingerprint != ''
		UNION ALL SELECT result FROM results ORDER BY 1`
	want := s.rows(kept)

	s.alter(`UPDATE sessions SET statement = 'Невнятица'; UPDATE assignment_tasks SET statement = 'Невнятица';
		UPDATE fingerprints SET version = 0`)
	s.must(New(*s.bot.setting, slog.New(slog.DiscardHandler)).Prepare(t.Context()))
	s.restart()
	if got := s.rows(kept); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	s.expect(s.wait(time.Minute), "перестал понимать условие вашей задачи для класса «11А»")
	if again := s.wait(time.Minute); len(again) > 0 {
		t.Errorf("told again: %s", said(again))
	}
	s.press(studentID, "Решать")
	s.solveOpenTask(studentID)
}
