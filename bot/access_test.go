package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"egebot/bot/chat"
	"egebot/bot/dialog"
)

// secret is in the names of the class, its teacher and its students, and in a statement.
const secret = "тайна"

// tour presses every kind of button that a teacher and an admin have, and
// returns the data of all those that they were shown.
func tour(s *school, statement, paper string) (shown []string) {
	for _, step := range []string{
		"/assign", ":Своя задача", statement, ":Задать эту задачу", ":Завтра", ":Контрольная", ":Время", "40",
		":Название", "работа " + secret, ":Образцы", ":Указать ответ", "19) 1, 20) 2", ":Образцы", ":Убрать задачу",
		":Свой вариант", paper, ":Задать этот вариант", ":По ответу бота", ":Указать ответ", "5", ":Не выдавать",
		"/class", ":Ссылка и настройки", ":Заменить ссылку", ":Нет", ":В архив", ":Да, в архив", ":Вернуть из архива",
		":К классу", ":Ученики", ":Первая", ":1. ", ":К ученику", ":Исключить", ":Нет",
		"/class", ":Задания", ":20: ", ":Продлить", ":Не менять срок", ":Отменить", ":Нет",
		":Печать", ":Баллы и сроки", ":Первая", ":Продлить ученику", ":+1 день", ":Баллы и сроки", ":Первая", ":Исправить балл", "1",
		":Баллы и сроки", ":Новая",
		"/log", ":Первая", ":1. ", ":Комментарий", "замечание " + secret, "/class", ":Написать классу", "весть " + secret,
		"/class", ":Список класса", "Первая " + secret + "\nТретья " + secret, ":Сохранить", ":Сверить", ":Кто есть кто",
		":Список класса", ":Убрать имена", ":Удалить список", ":Нет",
		"/class", ":Ссылка и настройки", ":Учителя класса", ":Убрать второго", ":Нет", ":Передать коллеге",
		"/newclass вторая " + secret, "/assign", ":19–21", ":19–21: вся игра", ":2", ":Завтра", ":☐ вторая",
		":Не всем", ":К выдаче", ":Печать", "/newclass ВТОРАЯ-" + secret,
	} {
		if label, pressed := strings.CutPrefix(step, ":"); pressed {
			s.press(teacherID, label)
		} else {
			s.send(teacherID, step)
		}
		for _, button := range buttonsOf(s.screens[teacherID]) {
			shown = append(shown, button.Data)
		}
	}
	slices.Sort(shown)
	return slices.DeleteFunc(slices.Compact(shown), func(data string) bool { return !strings.HasPrefix(data, "t-") })
}

func (s *school) openTeachers(teacher int64) {
	s.t.Helper()
	s.send(teacher, "/class")
	s.press(teacher, "Ссылка и настройки")
	s.press(teacher, "Учителя класса")
}

func (s *school) share(teacher, colleague int64) {
	s.t.Helper()
	s.openTeachers(teacher)
	s.expect(s.send(colleague, "/start "+s.codeIn(s.press(teacher, "Вести вдвоём"))), "вы второй учитель")
}

func TestNobodyElseFindsAnythingWithATeachersCommandsAndButtons(t *testing.T) {
	t.Parallel()
	const otherTeacher, removedTeacher, colleague, classmate, stranger = 8, 9, 10, 43, 99
	s := newSchool(t)
	s.names[teacherID], s.names[studentID], s.names[classmate] = "Учитель", "Первая "+secret, "Вторая"
	for _, teacher := range []int64{teacherID, otherTeacher, removedTeacher} {
		s.appoint(teacher)
	}
	// The class was once the removed teacher's own.
	s.names[removedTeacher] = "Бывший"
	s.newClass(removedTeacher, "класс "+secret, studentID, classmate)
	s.send(adminID, "/teacher")
	s.press(adminID, "Снять: Бывший")
	s.press(adminID, "Да, снять")
	s.press(adminID, "К учителям")
	s.press(adminID, "Передать")
	s.press(adminID, "Учитель")
	s.newClass(otherTeacher, "чужой", 50)
	// The other teacher once shared it, and a colleague does now.
	s.share(teacherID, otherTeacher)
	s.openTeachers(teacherID)
	s.press(teacherID, "Убрать второго")
	s.press(teacherID, "Да, закрыть")
	s.appoint(colleague)
	s.share(teacherID, colleague)
	s.newClass(adminID, "свой", 51)
	s.send(studentID, strings.Repeat("Здесь записана "+secret+". ", 10))
	s.assign(teacherID, "20", 1)
	// A former member stays in the teacher's lists.
	const leaver = 44
	s.names[leaver] = "Ушедший " + secret
	s.handle(leaver, chat.Message{Kind: chat.Pressed, Data: "join:" + s.onlyClass(teacherID).Code})
	s.send(leaver, "/homework")
	for _, label := range []string{"Решать", "Мои классы", "Выйти из", "Да, выйти"} {
		s.press(leaver, label)
	}
	// A mark is in doubt after an erasure.
	const newcomer = 45
	s.names[newcomer] = "Новая"
	joining := chat.Message{Kind: chat.Pressed, Data: "join:" + s.onlyClass(teacherID).Code}
	s.handle(newcomer, joining)
	s.send(newcomer, "/forget")
	s.press(newcomer, "Да, удалить")
	s.handle(newcomer, joining)

	buttons := tour(s, testFile(t, "homework.txt"), testFile(t, "own-paper.txt"))
	for verb := range s.bot.routes.Presses {
		if strings.HasPrefix(verb, "t-") && !slices.ContainsFunc(buttons, func(data string) bool { return dialog.ParseData(data).Verb == verb }) {
			t.Errorf("the tour misses the button %q", verb)
		}
	}
	if logged := s.rows(`SELECT * FROM events WHERE user_id != 42 AND instr(text || detail, '` + secret + `')`); len(logged) > 0 {
		t.Errorf("someone else's log has the secret: %v", logged)
	}
	code := s.onlyClass(teacherID).Code
	state := func() string {
		return s.dump("users", "events", "drafts", "sessions", "results") + fmt.Sprint(s.rows(`SELECT * FROM drafts WHERE teacher_id = 7`))
	}
	before := state()

	for _, intruder := range []int64{otherTeacher, removedTeacher, adminID, classmate, leaver, stranger} {
		try := func(message chat.Message) {
			replies := s.handle(intruder, message)
			text := said(replies)
			toOthers := slices.ContainsFunc(replies, func(r chat.Reply) bool { return r.ChatID != intruder })
			if toOthers || strings.Contains(text, secret) || strings.Contains(text, code) {
				t.Errorf("user %d, with %q, gets:\n%s", intruder, message.Text+message.Data, text)
			}
		}
		for _, command := range []string{"class", "log", "report", "export", "assign", "teacher", "stats"} {
			try(chat.Message{Kind: chat.Sent, Text: "/" + command})
			try(chat.Message{Kind: chat.Sent, Text: "/" + command + " класс " + secret})
		}
		for _, data := range buttons {
			try(chat.Message{Kind: chat.Pressed, Data: data})
			if _, awaits := s.bot.routes.Awaited[dialog.ParseData(data).Verb]; awaits {
				try(chat.Message{Kind: chat.Sent, Text: "послезавтра"})
			}
			// A class of one's own, with the other's student, session or assignment after it.
			if forged := dialog.ParseData(data); len(forged.Args) > 1 && (intruder == otherTeacher || intruder == adminID) &&
				forged.ID(1) > 1<<40 {
				forged.Args[0] = fmt.Sprint(s.onlyClass(intruder).ClassID)
				try(chat.Message{Kind: chat.Pressed, Data: forged.String()})
			}
		}
		if after := state(); after != before {
			t.Fatalf("user %d has changed\n%s\ninto\n%s", intruder, before, after)
		}
	}
	for _, data := range buttons {
		if replies := s.handle(teacherID, chat.Message{Kind: chat.Pressed, Data: data, Group: true, ChatID: -100}); len(replies) > 0 {
			t.Errorf("%s in a group gets:\n%s", data, said(replies))
		}
	}
}

func TestOnlyAnAdminsButtonsAppointRemoveAndHandOn(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.names[teacherID], s.names[8] = "Первый", "Второй"
	s.appoint(teacherID)
	s.appoint(8)
	s.newClass(teacherID, "11А", studentID)
	s.newClass(8, "11Б", studentID)
	s.send(adminID, "/teacher")
	s.press(adminID, "Снять: Второй")
	s.press(adminID, "Да, снять")
	teacher, orphan := s.rows(`SELECT id FROM teachers`)[0], s.rows(`SELECT id FROM classes WHERE teacher_id IS NULL`)[0]
	before := s.dump("users", "events")

	for _, intruder := range []int64{teacherID, 8, studentID, 99} {
		for _, data := range []string{"a-staff", "a-invite", "a-revoke", "a-dismiss:" + teacher + ":1", "a-heirs:" + orphan, "a-hand-on:" + orphan + ":0"} {
			s.expect(s.handle(intruder, chat.Message{Kind: chat.Pressed, Data: data}), "уже не действует")
		}
	}
	// Nor can an admin take a class that has a teacher, or read one that has none.
	for _, data := range []string{fmt.Sprintf("a-hand-on:%d:0", s.onlyClass(teacherID).ClassID), "t-class:" + orphan} {
		s.expect(s.handle(adminID, chat.Message{Kind: chat.Pressed, Data: data}), "уже не действует")
	}
	if after := s.dump("users", "events"); after != before {
		t.Errorf("\n%s\nhas become\n%s", before, after)
	}
}

func TestAnAdminTakenOutOfTheSettingsLosesTheirClasses(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID)
	s.assign(adminID, "20", 1)
	s.send(adminID, "/teacher")
	invitation := s.codeIn(s.press(adminID, "Пригласить учителя"))
	s.bot.setting.Admins = []int64{2}

	s.expect(s.press(adminID, "Кто сдал"), "уже не действует")
	s.expect(s.send(99, "/start "+invitation), "не действует")
	if got := said(s.wait(48 * time.Hour)); strings.Contains(got, "Срок вышел") {
		t.Errorf("the summary was sent: %s", got)
	}
	s.expect(s.send(2, "/teacher"), "Передать «11А»")
}
