package bot

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"egebot/bot/chat"
	"egebot/storage"
)

// Ids and words that nothing else in the file can spell by chance.
const (
	leaverID   = 0x5a17c3e9b2d4
	leaverWord = "Забудьменя"
)

// onDisk reports where the file or its log still has the leaver's id or word.
func (s *school) onDisk() (found []string) {
	s.t.Helper()
	for _, path := range []string{s.path, s.path + "-wal"} {
		data, err := os.ReadFile(path)
		s.must(err)
		for _, trace := range [][]byte{[]byte(leaverWord), fmt.Append(nil, leaverID), binary.BigEndian.AppendUint64(nil, leaverID)[2:]} {
			if count := bytes.Count(data, trace); count > 0 {
				found = append(found, fmt.Sprintf("%q %d times in %s", trace, count, path))
			}
		}
	}
	return found
}

// forget confirms /forget, and does what the queue does with an outcome that erases.
func (s *school) forget(user int64) []chat.Reply {
	s.t.Helper()
	if len(s.onDisk()) == 0 {
		s.t.Fatal("there is nothing to forget")
	}
	confirm := buttonsOf(s.send(user, "/forget"))[0]
	outcome := s.bot.Handle(s.t.Context(), chat.Message{Kind: chat.Pressed, Time: s.now, UserID: user, ChatID: user, Name: s.names[user], Data: confirm.Data})
	if !outcome.Erases {
		s.t.Fatal("the log is not asked to be emptied")
	}
	replies := s.commit(outcome)
	s.must(s.db.Checkpoint(s.t.Context()))
	if found := s.onDisk(); len(found) > 0 {
		s.t.Errorf("the disk still has %s", strings.Join(found, "\n"))
	}
	return replies
}

func TestAForgottenStudentLeavesNoTrace(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.names[leaverID], s.names[studentID] = leaverWord, "Другой"
	students := []int64{studentID, leaverID, leaverID + 1<<20, 43}
	s.newClass(adminID, "11А", students...)
	s.assign(adminID, "20", 2)
	// Rows of many sizes among other people's, so that pages split and merge.
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		user, word := students[random.IntN(len(students))], "Прочее "
		if user == leaverID {
			word = leaverWord + " "
		}
		s.send(user, strings.Repeat(word, 1+random.IntN(60)))
	}
	s.send(leaverID, "", chat.File{Name: leaverWord + ".csv", Data: []byte("1;2\n" + leaverWord + ";3\n")})
	s.press(leaverID, "Решать")
	s.send(leaverID, "/answer 1 2")
	for _, command := range []string{"/class", "/report", "/export", "/log"} {
		s.send(adminID, command)
	}
	s.press(adminID, leaverWord)
	s.press(adminID, "Переименовать")
	s.send(adminID, "Он же "+leaverWord)
	s.wait(48 * time.Hour)
	var waiting int64
	s.must(s.db.Commit(t.Context(), storage.AddToOutbox(&waiting, fmt.Sprintf(`{"ChatID":%d,"Text":%q}`, leaverID, leaverWord), nil)))

	s.forget(leaverID)
	s.expect(s.send(adminID, "/class"), "3 ученика")
	var next int64
	if s.must(s.db.Commit(t.Context(), storage.AddToOutbox(&next, "{}", nil))); next == waiting {
		t.Error("a new message has the id of one that the queue may still hold")
	}
}

func TestAForgottenTeacherLeavesNoTrace(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.names[leaverID] = leaverWord
	s.appoint(leaverID)
	s.newClass(leaverID, "Класс "+leaverWord, studentID)
	s.assignOwn(leaverID, testFile(t, "homework.txt"))
	s.send(leaverID, "/assign")
	s.send(adminID, "/teacher")
	s.press(adminID, "Снять")
	s.send(studentID, "/homework")
	s.press(studentID, "Мои классы")
	s.press(studentID, "Решать")
	s.wait(48 * time.Hour)

	s.expect(s.send(leaverID, "/forget"), "ваши классы (1)")
	s.expect(s.forget(leaverID), "удалён вместе с заданиями")
	s.expect(s.send(studentID, "/solve"), "11 21")
}

func TestWhatIsOldIsErased(t *testing.T) {
	t.Parallel()
	const day = 24 * time.Hour
	s := newSchool(t)
	s.bot.setting.Retention = 30 * day
	s.newClass(adminID, "11А", studentID, leaverID)
	s.send(leaverID, leaverWord)
	s.send(leaverID, "", chat.File{Name: "data.csv", Data: []byte(leaverWord + ";3\n")})
	s.assign(adminID, "20", 1)
	s.press(leaverID, "Решать")

	start := s.now
	for _, step := range []struct {
		after time.Duration
		want  string
	}{
		{30*day - time.Hour, "3 2 1 1 1 2"},
		{30*day + time.Hour, "3 1 0 1 0 2"}, // homework stays as long as its assignment
		{32 * day, "3 0 0 0 0 2"},
		{364 * day, "3 0 0 0 0 2"},
		{366 * day, "0 0 0 0 0 0"},
	} {
		s.now = start.Add(step.after)
		s.wait(2 * time.Minute)
		s.wait(time.Minute)
		got := s.rows(fmt.Sprintf(`SELECT (SELECT count(*) FROM users), (SELECT count(*) FROM sessions), (SELECT count(*) FROM files),
			(SELECT count(*) FROM assignments), EXISTS (SELECT 1 FROM events WHERE text = '%s'), (SELECT count(*) FROM members)`, leaverWord))[0]
		if got != step.want {
			t.Errorf("after %v: users, sessions, files, assignments, messages and members are %s, want %s", step.after, got, step.want)
		}
	}
	s.must(s.db.Checkpoint(t.Context()))
	if found := s.onDisk(); len(found) > 0 {
		t.Errorf("the disk still has %v", found)
	}
}
