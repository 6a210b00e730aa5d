package bot

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"egebot/bot/chat"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// paste asks for a task's answers, as someone who has copied it would.
func (s *school) paste(user int64, in task.Input, topic string) []chat.Reply {
	s.t.Helper()
	solver, err := solvers.ByTopic(topic)
	s.must(err)
	replies := s.send(user, "/solve "+solver.ID()+"\n"+in.Text)
	for _, file := range in.Files {
		replies = s.send(user, "", chat.File{Name: file.Name, Data: file.Data})
	}
	return replies
}

func TestEveryKindOfHomeworkDiffersAndIsWithheldUntilDone(t *testing.T) {
	const classmate, stranger = 43, 99
	for _, kind := range solvers.Kinds() {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			s := newSchool(t)
			s.newClass(adminID, "11А", studentID, classmate)
			s.assign(adminID, kind.ID, 1)
			s.press(classmate, "Решать")
			_, theirs, _ := s.openTask(classmate)
			s.press(studentID, "Решать")
			in, own, _ := s.openTask(studentID)
			if own.Fingerprint() == theirs.Fingerprint() {
				t.Fatalf("both have\n%s", in.Text)
			}

			topic := s.rows(`SELECT topic FROM sessions`)[0]
			s.expect(s.send(studentID, "/explain"), "Это домашнее задание")
			s.expect(s.paste(studentID, in, topic), "я открыл его")
			s.expect(s.paste(classmate, in, topic), "я с ней не помогаю")
			s.expect(s.paste(stranger, in, topic), "я с ней не помогаю")
			s.expect(s.paste(adminID, in, topic), "Здесь ошибка")

			s.solveOpenTask(studentID)
			s.expect(s.send(studentID, "/homework"), "Сдано в срок")
			s.expect(s.paste(stranger, in, topic), "Здесь ошибка")
		})
	}
}

func TestNoButtonGivesHomeworkAway(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID)
	s.assign(adminID, "19-21", 1)
	pressed := map[string]bool{}
	for waiting := buttonsOf(s.press(studentID, "Решать")); len(waiting) > 0; waiting = waiting[1:] {
		// General lessons and hints know no task, and lead on to other tasks.
		if data := waiting[0].Data; !pressed[data] && !strings.HasPrefix(data, "lesson:") && !strings.HasPrefix(data, "guide:") {
			pressed[data] = true
			waiting = append(waiting, buttonsOf(s.handle(studentID, chat.Message{Kind: chat.Pressed, Data: data}))...)
		}
	}
	session := s.rows(`SELECT session_id FROM homework`)[0]
	for _, verb := range []string{"last", "whole", "report", "side"} {
		s.expect(s.handle(studentID, chat.Message{Kind: chat.Pressed, Data: verb + ":" + session + ":0:1:1"}), "Это домашнее задание")
	}
	if given := s.rows(`SELECT * FROM events WHERE type IN ('reveal', 'explain', 'move')`); len(given) > 0 || len(pressed) < 20 {
		t.Errorf("%d buttons gave away %v", len(pressed), given)
	}

	s.wait(48 * time.Hour)
	s.expect(s.send(studentID, "/explain"), "шаг 1")
}

func TestAnOwnTaskReachesStudentsWithItsDataFile(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	made, err := solvers.Generate(t.Context(), task.Order{Kind: "17", Level: 1, Seed: 5}, s.bot.setting.Texts.Plain)
	s.must(err)
	data := made.Input.Files[0]
	s.newClass(adminID, "11А", studentID)
	s.assignOwn(adminID, made.Input.Text, chat.File{Name: data.Name, Data: data.Data})
	s.expect(s.press(studentID, "Решать"), string(data.Data))
	s.solveOpenTask(studentID)
}

// race handles two messages against one state, and commits both.
func (s *school) race(first, second chat.Message) error {
	s.t.Helper()
	first.Time, second.Time = s.now, s.now
	one, other := s.bot.Handle(s.t.Context(), first), s.bot.Handle(s.t.Context(), second)
	s.commit(one)
	return s.db.Commit(s.t.Context(), other.Changes...)
}

func TestOfTwoWhoRaceForAnInvitationOneIsStale(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.send(adminID, "/teacher")
	text := "/start " + s.codeIn(s.press(adminID, "Пригласить учителя"))
	err := s.race(chat.Message{Kind: chat.Sent, UserID: 7, ChatID: 7, Text: text}, chat.Message{Kind: chat.Sent, UserID: 8, ChatID: 8, Text: text})
	if teachers := s.rows(`SELECT user_id FROM teachers`); !errors.Is(err, storage.ErrStale) || len(teachers) != 1 {
		t.Errorf("got %v, and the teachers %v", err, teachers)
	}
}

func TestTwoStudentsWithOneSeedGetDifferentTasks(t *testing.T) {
	t.Parallel()
	const twin = studentID + 1<<32 // a turn's seed has only the low half of the id
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID, twin)
	s.assign(adminID, "20", 1)
	data := "open:" + s.rows(`SELECT id FROM assignments`)[0]
	second := chat.Message{Kind: chat.Pressed, UserID: twin, ChatID: twin, Data: data, Time: s.now}
	if err := s.race(chat.Message{Kind: chat.Pressed, UserID: studentID, ChatID: studentID, Data: data}, second); !errors.Is(err, storage.ErrStale) {
		t.Fatalf("the second got %v", err)
	}
	s.commit(s.bot.Handle(t.Context(), second))
	if got := s.rows(`SELECT DISTINCT fingerprint FROM homework WHERE session_id IS NOT NULL`); len(got) != 2 {
		t.Errorf("the tasks are %v", got)
	}
}

func TestLimitsOfClassesFromBothSides(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.expect(s.send(adminID, "/newclass "+strings.Repeat("я", 61)), "не длиннее 60")
	code := s.codeIn(s.send(adminID, strings.Repeat("я", 60)))

	for student := int64(100); student < 300; student++ {
		s.names[student] = strings.Repeat("ю", 129)
		s.expect(s.handle(student, chat.Message{Kind: chat.Pressed, Data: "join:" + code}), "Теперь ты в классе")
	}
	s.expect(s.send(300, "/start "+code), "уже 200 учеников")
	s.assign(adminID, "20", 10)
	for _, replies := range [][]chat.Reply{s.press(adminID, "Кто сдал"), s.send(adminID, "/class")} {
		s.expect(replies, "и ещё 170")
	}
	s.send(adminID, "/log")
	for range 200 / 16 {
		s.press(adminID, "Ещё ›")
	}
	if last := s.screens[adminID][len(s.screens[adminID])-1]; len(buttonsOf([]chat.Reply{last})) != 200%16+2 {
		t.Errorf("the last page has %v", last.Buttons)
	}

	for class := 2; class <= 30; class++ {
		s.newClass(adminID, fmt.Sprint(class))
	}
	s.expect(s.send(adminID, "/newclass 31"), "не больше 30 классов")
}

func TestASummaryTellsHowManyOfTheTasksAreSolved(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.names[studentID] = "Первый"
	s.newClass(adminID, "11А", studentID)
	s.assign(adminID, "21", 2)
	for _, want := range []string{"Решают (1): Первый (1 из 2)", "Сдали в срок (1): Первый"} {
		s.press(studentID, "Решать")
		s.solveOpenTask(studentID)
		s.send(adminID, "/class")
		s.press(adminID, "Задания")
		s.expect(s.press(adminID, "21: "), want)
	}
}

func TestArchivingAClassClosesItsHomework(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.newClass(adminID, "11А", studentID)
	s.assign(adminID, "21", 1)
	s.press(studentID, "Решать")
	s.send(adminID, "/class")
	for _, label := range []string{"Ссылка и настройки", "В архив", "Да, в архив", "Кто сдал", "Продлить"} {
		s.press(adminID, label)
	}
	s.expect(s.send(adminID, "пт"), "Класс в архиве")
	s.expect(s.send(studentID, "/homework"), "пока нет")
	s.expect(s.send(studentID, "/explain"), "шаг 1")
	if replies := s.wait(48 * time.Hour); len(replies) > 0 {
		t.Errorf("the clock sent:\n%s", said(replies))
	}
}

func TestAKindThatRunsOutOfTasksStillGivesEveryoneOne(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.newClass(adminID, "11А")
	s.assign(adminID, "olymp-e", 10)
	code, assignment := s.onlyClass(adminID).Code, s.rows(`SELECT id FROM assignments`)[0]
	for student := int64(100); student < 115; student++ {
		s.handle(student, chat.Message{Kind: chat.Pressed, Data: "join:" + code})
		for number := 1; number <= 10; number++ {
			s.expect(s.handle(student, chat.Message{Kind: chat.Pressed, Data: fmt.Sprintf("open:%s:%d", assignment, number)}), "Домашнее задание")
		}
	}
	if different := len(s.rows(`SELECT DISTINCT fingerprint FROM homework WHERE user_id < 105`)); different != 50 {
		t.Errorf("the first 50 tasks have %d different ones", different)
	}
}
