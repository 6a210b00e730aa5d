package queue

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"egebot/bot/chat"
	"egebot/lessons"
)

type noticeboard struct {
	Transport
	posted []chat.Reply
}

func (n *noticeboard) Post(_ context.Context, reply chat.Reply) int {
	n.posted = append(n.posted, reply)
	return 77
}

func TestProgressIsOneMessageThatTheResultReplaces(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		board := &noticeboard{}
		status := &progress{transport: board, chatID: 5, shownAt: time.Now()}
		for _, text := range []lessons.Markup{"0", "1", "2", "3", "4"} {
			status.show(t.Context(), text)
			time.Sleep(progressEvery / 2)
		}
		if diff := cmp.Diff([]chat.Reply{{ChatID: 5, Text: "2"}, {ChatID: 5, Text: "4", Edit: 77}}, board.posted); diff != "" {
			t.Error(diff)
		}
		replies := []chat.Reply{{ChatID: 6}, {ChatID: 5, File: &chat.File{}}, {ChatID: 5}, {ChatID: 5}}
		status.giveWay(replies)
		if got := []int{replies[0].Edit, replies[1].Edit, replies[2].Edit, replies[3].Edit}; !cmp.Equal(got, []int{0, 0, 77, 0}) {
			t.Errorf("the replies edit %v", got)
		}
	})
}
