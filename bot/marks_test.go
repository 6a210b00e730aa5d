package bot

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
	"github.com/xuri/excelize/v2"

	"egebot/bot/chat"
)

// testAnswer is that of the first question with none in the latest task of a user's test.
func (s *school) testAnswer(user int64) string {
	return s.rows(fmt.Sprintf(`SELECT answer FROM test_answers JOIN sessions ON id = session_id
		WHERE user_id = %d AND tries = 0 ORDER BY id DESC, test_answers.question`, user))[0]
}

func (s *school) pressAll(user int64, labels ...string) (last []chat.Reply) {
	s.t.Helper()
	for _, label := range labels {
		last = s.press(user, label)
	}
	return last
}

func (s *school) gradebook() *excelize.File {
	book, err := excelize.OpenReader(bytes.NewReader(s.send(adminID, "/export")[0].File.Data))
	s.must(err)
	s.t.Cleanup(func() { s.must(book.Close()) })
	return book
}

func TestATestReachesTheGradebookWithTotalsAndPrintsWithTheNames(t *testing.T) {
	t.Parallel()
	s := playTranscript(t, txtar.Parse([]byte(testFile(t, "../class-test.txt"))))
	s.assignOwn(adminID, testFile(t, "homework.txt"))
	s.wait(48 * time.Hour)
	s.press(studentID, "Решать")
	s.send(studentID, "22")
	s.assign(adminID, "5", 1)

	book := s.gradebook()
	rows, err := book.GetRows("Журнал", excelize.Options{RawCellValue: true})
	s.must(err)
	if diff := cmp.Diff([][]string{
		{
			"Класс 11А", "02.02 КР Зимняя работа (из 6)", "04.02 Задача от учителя (из 2)", "06.02 5: алгоритм над записью числа (из 1)",
			"Всего баллов", "Из возможных", "Процент",
		},
		{"Второй", "1", "0", "", "1", "8", "13"},
		{"Первый", "3", "1", "", "4", "8", "50"},
		{"Третий", "0", "0", "", "0", "8", "0"},
		{"В среднем", "1.3", "0.3", "", "1.7", "8", "21"},
		{"* часть баллов получена после срока; ** балл исправлен учителем; " +
			"? балл под вопросом: ученик мог видеть задачи до вступления"},
	}, rows); diff != "" {
		t.Error(diff)
	}
	id, err := book.GetCellStyle("Журнал", "C3")
	s.must(err)
	if late, err := book.GetStyle(id); err != nil || late.CustomNumFmt == nil || !strings.Contains(*late.CustomNumFmt, "*") {
		t.Errorf("late points have the style %+v, %v", late, err)
	}
	layout, err := book.GetPageLayout("Журнал")
	s.must(err)
	if titles := book.GetDefinedName()[0]; *layout.FitToWidth != 1 || *layout.Orientation != "landscape" || !strings.Contains(titles.RefersTo, "$A:$A") {
		t.Errorf("it prints %d pages wide, %s, repeating %s", *layout.FitToWidth, *layout.Orientation, titles.RefersTo)
	}
}

func TestAWholeVariantIsMarkedInTheExamsPoints(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID)
	s.send(adminID, "/assign")
	s.expect(s.pressAll(adminID, "Целый вариант", "Список 2026", "Завтра"), "Всего баллов: 29")
	s.press(adminID, "Выдать")
	s.send(studentID, "/homework")
	s.pressAll(studentID, "Все задачи", "№ 19–21")
	s.solveOpenTask(studentID)
	s.press(studentID, "№ 26")
	_, _, answers := s.openTask(studentID)
	first, _, _ := strings.Cut(answers[0].Value, " ")
	s.expect(s.send(studentID, "/answer "+first+" 987654321"), "1 балл из 2")
	s.expect(s.send(studentID, "/homework"), "Баллы: 4 из 29")
	s.solveOpenTask(studentID)
	s.expect(s.press(adminID, "Кто сдал"), "(5 из 29)")
}

func TestNothingOfATestOpensByAnotherWay(t *testing.T) {
	t.Parallel()
	const classmate, stranger = 43, 99
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID, classmate)
	s.send(adminID, "/assign")
	s.pressAll(adminID, "19–21", "вся игра", "1", "Завтра", "Контрольная", "Название")
	s.send(adminID, secret)
	s.press(adminID, "Выдать")
	s.pressAll(studentID, "Решать", "Начать")
	s.send(studentID, s.testAnswer(studentID))
	s.pressAll(studentID, "Мои ответы", "Сдать работу")
	session, statement := s.rows(`SELECT id FROM sessions`)[0], s.rows(`SELECT statement FROM sessions`)[0]

	before := s.dump("users", "events", "sittings")
	for _, button := range buttonsOf(s.screens[studentID]) {
		if strings.HasPrefix(button.Data, "test") || strings.HasPrefix(button.Data, "open") {
			s.expect(s.handle(stranger, chat.Message{Kind: chat.Pressed, Data: button.Data}), "Этого задания у тебя нет")
		}
	}
	if after := s.dump("users", "events", "sittings"); after != before || len(s.rows(`SELECT * FROM sittings`)) != 1 {
		t.Errorf("a stranger has changed\n%s\ninto\n%s", before, after)
	}
	for _, handedIn := range []bool{false, true} {
		if handedIn {
			s.expect(s.press(studentID, "Да, сдать"), "1 из 3")
		} else if got := s.rows(`SELECT type FROM events WHERE type IN ('right', 'wrong') UNION ALL SELECT result FROM results`); len(got) > 0 {
			t.Errorf("/progress could tell %v", got)
		}
		for _, verb := range []string{"resume", "hint", "last", "answers", "explain", "code", "play", "draft"} {
			s.handle(studentID, chat.Message{Kind: chat.Pressed, Data: verb + ":" + session + ":1"})
			s.send(studentID, "/solve")
		}
		s.expect(s.send(classmate, "/solve "+statement), "из контрольной")
	}
	if given := s.rows(`SELECT * FROM events WHERE type IN ('reveal', 'explain', 'hint') OR instr(text, '` + secret + `')`); len(given) > 0 {
		t.Errorf("the log has %v", given)
	}
}

func TestATeacherWhoIsAStudentGetsNoAnswerBySettingTheirOwnHomework(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.appoint(teacherID)
	s.newClass(teacherID, "свой")
	s.newClass(adminID, "11А", teacherID)
	s.assignOwn(adminID, "Сколько единиц содержится в двоичной записи значения выражения 4^12 + 2^7 − 1?")
	s.press(teacherID, "Решать")
	s.send(teacherID, "/assign")
	draft := s.rows(`SELECT id FROM drafts`)[0]
	s.expect(s.handle(teacherID, chat.Message{Kind: chat.Pressed, Data: "t-own:" + draft + ":1"}), "сейчас закрыт")
	s.press(teacherID, "Свой вариант")
	s.send(teacherID, testFile(t, "own-paper.txt"))
	s.expect(s.press(teacherID, "Задать этот вариант"), "сейчас закрыт")
}

func TestAPapersDataFileReachesItsTaskInEveryClass(t *testing.T) {
	t.Parallel()
	const other = 43
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID)
	s.newClass(adminID, "11Б", other)
	s.send(adminID, "/assign")
	s.press(adminID, "Свой вариант")
	first, _, _ := strings.Cut(testFile(t, "own-paper.txt"), "Задание 2.")
	s.send(adminID, strings.Replace(first, "Задание 1.", "Задание 16.", 1)+"Задание 17. "+testFile(t, "task17.txt"))
	s.expect(s.send(adminID, "", chat.File{Name: "17.txt", Data: []byte(testFile(t, "numbers.txt"))}), "Файлов с данными: 1")
	s.pressAll(adminID, "Задать этот вариант", "Завтра", "☐ 11А", "☐ 11Б", "Выдать")
	for _, user := range []int64{studentID, other} {
		s.send(user, "/homework")
		s.expect(s.press(user, "№ 17"), "17.txt")
		s.solveOpenTask(user)
	}
}

func TestTheOverviewCountsEveryLiveAssignment(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID)
	for range 8 {
		s.assign(adminID, "20", 1)
	}
	s.press(studentID, "Решать")
	overview := s.send(adminID, "/class")
	s.expect(overview, "И ещё 2")
	s.expect(overview, "не решено — 0")
	s.wait(48 * time.Hour)
	s.expect(s.send(adminID, "/class"), "не решено — 1")
}
