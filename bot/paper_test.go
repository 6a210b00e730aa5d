package bot

import (
	"fmt"
	"strings"
	"testing"

	"egebot/bot/chat"
)

func TestAWholePaperGetsATestScore(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	tasks, _, _ := strings.Cut(testFile(t, "paper.txt"), "Ответы\n")
	paper, key, sheet := "", "Ответы\n", "5) 71 14) 8 19) 20 20) 10 19 26) 7 0"
	for number := 1; number <= 27; number++ {
		heading := fmt.Sprintf("Задание %d\n", number)
		_, rest, known := strings.Cut(tasks, heading)
		if rest, _, _ = strings.Cut(rest, "Задание "); !known {
			rest = "Подумайте над этой загадкой хорошенько.\n"
		}
		if paper += heading + rest; !known && number < 27 {
			key += fmt.Sprintf("%d. 7 %d\n", number, number)
		}
	}
	s.send(studentID, paper+key)
	for sent, want := range map[string]string{
		sheet:              "5 из 29 в первичных баллах, тестовый балл 34",
		sheet + " 27) 1 2": "тестовый балл от 34 до 43",
	} {
		if reply := s.send(studentID, sent)[0].Text.Plain(); !strings.Contains(reply, want) {
			t.Errorf("%s gave %s", sent, reply)
		}
	}
}

func TestAPaperIsItsSendersAloneAndIsForgotten(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	paper := strings.Replace(testFile(t, "paper.txt"), "живописная", leaverWord, 1)
	list := s.handle(leaverID, chat.Message{Kind: chat.Sent, Files: []chat.File{
		{Name: "paper.txt", Data: []byte(paper)}, {Name: "17.txt", Data: []byte(leaverWord + "\n3\n6\n")},
	}})
	if len(s.rows(`SELECT hash FROM files`)) != 1 {
		t.Fatal("the data file is not stored")
	}
	for _, button := range buttonsOf(list) {
		replies := s.handle(studentID, chat.Message{Kind: chat.Pressed, Data: button.Data})
		if len(replies) != 1 || len(replies[0].Buttons) > 0 {
			t.Errorf("another user pressed %s and got %v", button.Label, replies)
		}
	}
	s.forget(leaverID)
}
