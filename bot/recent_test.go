package bot

import (
	"context"
	"strings"
	"testing"

	"egebot/bot/chat"
	"egebot/solvers"
)

// countedLane is a slow lane that is always free.
type countedLane struct{ entries int }

func (l *countedLane) Entered() bool { return true }

func (l *countedLane) Enter(context.Context) error {
	l.entries++
	return nil
}

func TestALargeFileIsReadBackOnceAndAsSlowWork(t *testing.T) {
	t.Parallel()
	s := newSchool(t)
	s.send(studentID, "В файле содержится последовательность целых чисел. Определите количество пар соседних элементов, "+
		"в которых хотя бы одно число делится на 5, затем максимальную из сумм элементов таких пар.",
		chat.File{Name: "17.txt", Data: []byte(strings.Repeat("15"+strings.Repeat(" ", 1021)+"\n", 2048))})
	var lane countedLane
	for step, want := range []int{0, 1, 1} {
		if step == 1 {
			s.restart()
		}
		hint := chat.Message{Kind: chat.Sent, Time: s.now, UserID: studentID, ChatID: studentID, Text: "/hint"}
		s.expect(s.commit(s.bot.Handle(solvers.WithSlowLane(t.Context(), &lane), hint)), "Подсказка")
		if lane.entries != want {
			t.Errorf("step %d: the slow lane was entered %d times", step, lane.entries)
		}
	}
}
