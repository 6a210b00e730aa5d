package bot

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"egebot/bot/chat"
	"egebot/solvers"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
)

// openMockTask opens a task of the student's running mock, and gives what they were sent.
func (s *school) openMockTask(number int) (statement string, files []chat.File) {
	s.t.Helper()
	s.send(studentID, "/variant")
	for _, reply := range s.press(studentID, strconv.Itoa(number)) {
		if reply.File != nil && !reply.File.Picture {
			files = append(files, *reply.File)
		}
	}
	mock, _, err := s.db.RunningMock(s.t.Context(), studentID)
	s.must(err)
	session, _, err := s.db.OwnSession(s.t.Context(), studentID, mock.Tasks[number-1].SessionID)
	s.must(err)
	return session.Statement, files
}

func (s *school) rightAnswer(of blueprint.Task) string {
	s.t.Helper()
	statement, files := s.openMockTask(of.Number)
	in := task.Input{Text: statement}
	for _, file := range files {
		in.Files = append(in.Files, task.File{Name: file.Name, Data: file.Data})
	}
	read, err := solvers.Read(solvers.Recognise(in).Topic, in)
	s.must(err)
	solution, err := read.Solve(s.t.Context())
	s.must(err)
	return solution.Answers()[of.Question].Value
}

func (s *school) shows(replies []chat.Reply, wanted ...string) {
	s.t.Helper()
	shown := (&reader{school: s, user: studentID}).show(replies)
	if fault := mismatch(shown, wanted); fault != "" {
		s.t.Errorf("%s:\n%s", fault, shown)
	}
}

func TestAWholeMockIsMarked(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.send(studentID, "/variant")
	s.press(studentID, "по проекту 2027 года")
	s.press(studentID, "На 235 минут")
	for _, each := range blueprint.Draft2027.Tasks() {
		answer := strings.Fields(s.rightAnswer(each))
		if each.Points == 2 {
			answer[len(answer)-1] = "0"
		}
		s.shows(s.send(studentID, strings.Join(answer, " ")), fmt.Sprintf("Записал ответ на задание %d", each.Number))
	}
	s.press(studentID, "Сдать работу")
	s.shows(s.press(studentID, "Да, сдать"), "27 из 29 первичных баллов, тестовый балл — 95", "🟡 26", "1 балл из 2", "🟡 27", "[26] [27]")
	s.shows(s.send(studentID, "/progress"), "Прогноз: 88–98", "Следующий шаг: задание 26")
}

func TestEveryTaskHasPractice(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	for number := 1; number <= blueprint.TaskCount; number++ {
		s.shows(s.send(studentID, fmt.Sprint("/practice ", number)), "Тренировка")
	}
}

func TestACopyOfAMocksTaskIsWithheld(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.send(studentID, "/variant")
	s.press(studentID, "Без таймера")
	for _, number := range []int{14, 17, 19} {
		statement, files := s.openMockTask(number)
		s.shows(s.send(studentID, "/solve "+statement, files...), "подсказок, решений и проверки нет")
		s.send(studentID, "/cancel")
		s.restart()
		for _, text := range []string{statement, "/solve " + statement} {
			s.shows(s.send(studentID, text, files...), fmt.Sprintf("Это задание %d из твоего несданного варианта", number), "! Ответ:")
		}
		s.shows(s.send(studentID, "/solve"), "! Ответ:")
		s.shows(s.send(studentID+1, "/solve "+statement, files...), "Ответ:")
	}
}

func TestAnAnswerAfterTheBellDoesNotCount(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.send(studentID, "/variant")
	s.press(studentID, "На 235 минут")
	answer := s.rightAnswer(blueprint.Of2026.Tasks()[12])
	s.now = s.now.Add(blueprint.Duration)
	s.shows(s.send(studentID, answer), "время вышло", "0 из 29")
	s.shows(s.wait(time.Hour), "(silence)")
}

func TestATeacherSeesOnlyMocksBegunInTheClass(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	link := startLink.FindStringSubmatch(s.send(adminID, "/newclass 11А")[0].Text.Plain())[1]
	sit := func(start string) {
		s.send(studentID, "/variant")
		s.press(studentID, start)
		s.send(studentID, "/variant")
		s.press(studentID, "Сдать работу")
		s.press(studentID, "Да, сдать")
	}
	sit("Без таймера")
	s.send(studentID, "/start "+link)
	s.press(studentID, "Вступить")
	sit("На 235 минут")
	page := string(s.send(adminID, "/report")[0].File.Data)
	if !strings.Contains(page, "вариант на время: 0 из 29") || strings.Contains(page, "без таймера") {
		t.Errorf("the report is %s", page)
	}
}

func TestMocksAreErased(t *testing.T) {
	t.Parallel()
	for name, erase := range map[string]func(*school){
		"by /forget": func(s *school) {
			s.send(studentID, "/forget")
			s.handle(studentID, chat.Message{Kind: chat.Pressed, Data: fmt.Sprint("forget:", s.now.Unix())})
		},
		"by age": func(s *school) {
			s.now = s.now.AddDate(0, 0, 300)
			s.send(studentID, "/progress 0")
			s.now = s.now.AddDate(0, 0, 70)
			s.wait(time.Hour)
		},
	} {
		s := newSchool(t)
		s.send(studentID, "/progress 80")
		s.send(studentID, "/variant")
		s.press(studentID, "Без таймера")
		s.openMockTask(17)
		erase(s)
		for _, table := range []string{"mocks", "mock_tasks", "sessions", "files", "goals WHERE target > 0"} {
			if left := s.rows(`SELECT 'a row' FROM ` + table); len(left) > 0 {
				t.Errorf("%s: %d rows are left in %s", name, len(left), table)
			}
		}
	}
}
