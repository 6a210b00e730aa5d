package telegram

import (
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"egebot/bot/chat"
	"egebot/bot/queue"
	api "egebot/bot/telegram/telegramtest"
)

func (l *link) hears(want chat.Message) {
	l.t.Helper()
	if diff := cmp.Diff(want, l.next(), cmpopts.IgnoreFields(want, "Time", "Date", "ChatID", "UserID", "Name")); diff != "" {
		l.t.Error(diff)
	}
}

func TestKindsOfUpdate(t *testing.T) {
	l := newLink(t).start()
	l.Say(1, "/help@other_bot", "/Solve@School_Test_Bot\u00a0+1", "пиши на a@b", "токен "+api.Token)
	l.hears(chat.Message{Kind: chat.Sent, Text: "/Solve\u00a0+1"})
	l.hears(chat.Message{Kind: chat.Sent, Text: "пиши на a@b"})
	l.hears(chat.Message{Kind: chat.Sent, Text: "токен 1234567:[token]"})

	l.Push("my_chat_member", api.Object{})
	l.Push("message", api.Object{"text": "от канала"}, api.Message(1, api.Object{"pinned_message": api.Object{}}),
		api.Message(1, api.Object{"sticker": api.Object{"width": "a new type"}}),
		api.Message(1, api.Object{"animation": api.Object{}, "document": api.Object{"file_id": "gif"}}))
	l.Push("edited_message", api.Message(1, api.Object{"location": api.Object{}}), api.Message(1, api.Object{"text": "18"}))
	l.hears(chat.Message{Kind: chat.Unsupported})
	l.hears(chat.Message{Kind: chat.Unsupported})
	l.hears(chat.Message{Kind: chat.Edited, Text: "18"})

	group := api.Object{"id": -5, "type": "supergroup"}
	l.Push("message", api.Message(1, api.Object{"chat": group, "text": "болтовня"}),
		api.Message(1, api.Object{"chat": group, "caption": "/solve", "document": l.Document("a.txt", nil)}))
	l.hears(chat.Message{Kind: chat.Sent, Text: "/solve", Group: true})
}

func TestPressIsAnsweredAndCarriedOutEvenIfTooOld(t *testing.T) {
	l := newLink(t).start()
	keyboard := api.Object{"inline_keyboard": [][]api.Object{{{"text": "Сайт"}, {"text": "Дальше", "callback_data": "next"}}}}
	press := func(under api.Object) {
		l.Push("callback_query", api.Object{"id": "p", "from": api.Object{"id": 1}, "data": "next", "message": under})
	}
	l.Fail("answerCallbackQuery", api.Refusal(400, "Bad Request: query is too old"))
	press(api.Message(1, api.Object{"message_id": 9, "text": "шаг", "reply_markup": keyboard}))
	l.hears(chat.Message{Kind: chat.Pressed, Data: "next", Label: "Дальше", MessageID: 9})
	press(api.Message(1, api.Object{"caption": "рисунок", "reply_markup": keyboard}))
	l.hears(chat.Message{Kind: chat.Pressed, Data: "next", Label: "Дальше"})
	press(nil)
	l.hears(chat.Message{Kind: chat.Pressed, Data: "next"})
	l.Await("answerCallbackQuery", 2)
}

func TestAlbumIsOneMessage(t *testing.T) {
	l := newLink(t).start()
	large := l.Document("", []byte("large"))
	large["width"] = 1280
	l.Push("message",
		api.Message(1, api.Object{"media_group_id": "g", "document": l.Document("17.txt", []byte("1 2"))}),
		api.Message(1, api.Object{"media_group_id": "g", "caption": "/solve", "photo": []api.Object{large, {"width": 90}}}),
		api.Message(1, api.Object{"text": "17"}))
	l.hears(chat.Message{Kind: chat.Sent, Text: "/solve", Files: []chat.File{
		{Name: "17.txt", Data: []byte("1 2")}, {Name: "photo.jpg", Data: []byte("large"), Picture: true},
	}})
	l.hears(chat.Message{Kind: chat.Sent, Text: "17"})
}

func TestSplitPasteIsOneMessage(t *testing.T) {
	l := newLink(t).start()
	full, cut, whole := strings.Repeat("я", maxText), strings.Repeat("ю", maxText-10), strings.Repeat("э", 2500)
	l.Say(1, full, cut, "конец", whole, "17", cut, "/hint", whole)
	l.hears(chat.Message{Kind: chat.Sent, Text: full + cut + "\nконец", Joined: true})
	for _, text := range []string{whole, "17", cut, "/hint", whole} {
		l.hears(chat.Message{Kind: chat.Sent, Text: text})
	}
}

func TestWhichTextsAreParts(t *testing.T) {
	if waitAfter(queue.Update{Length: shortestPart - 1}) != 0 || waitAfter(queue.Update{Length: shortestPart}) == 0 {
		t.Error("only a text as long as a part may wait")
	}
	var c Client
	first := queue.Update{Length: maxText, Wait: time.Second}
	if !c.Continues(first, queue.Update{Length: 1, Date: maxGap}) || c.Continues(first, queue.Update{Length: 1, Date: maxGap + 1}) {
		t.Error("parts come within seconds")
	}
	cutShort := c.Assemble(t.Context(), []queue.Update{{Message: chat.Message{Text: "начало"}}, {Message: chat.Message{Trouble: chat.TooFast}}})
	if cutShort.Text != "" || cutShort.Trouble != chat.TooFast {
		t.Errorf("a paste that ran into the rate limit gave %v", cutShort)
	}
}

func TestFileLimit(t *testing.T) {
	l := newLink(t)
	remote := func(size int) queue.RemoteFile {
		return queue.RemoteFile{ID: l.Document("", make([]byte, size))["file_id"].(string)}
	}
	gives := func(want chat.Trouble, files ...queue.RemoteFile) {
		t.Helper()
		if got, trouble := l.client.downloadAll(t.Context(), files); trouble != want || (got == nil) != (want != "") {
			t.Errorf("got %d files and %q, want %q", len(got), trouble, want)
		}
	}
	gives("", remote(testFileSize))
	gives("", remote(testFileSize-1), remote(1), remote(0))
	gives(chat.FileTooBig, remote(testFileSize+1))
	gives(chat.FileTooBig, remote(testFileSize), remote(1))
	gives(chat.FileTooBig, queue.RemoteFile{Size: testFileSize + 1})
	l.Fail("getFile", api.Refusal(400, "Bad Request: file is too big"))
	gives(chat.FileTooBig, remote(1))
	unavailable := []http.HandlerFunc{api.Refusal(400, "Bad Request: wrong file_id or the file is temporarily unavailable")}
	l.Fail("getFile", slices.Repeat(unavailable, unavailableTries-1)...)
	gives("", remote(1))
	l.Fail("getFile", slices.Repeat(unavailable, unavailableTries)...)
	gives(chat.FileLost, remote(1))
	l.Fail("download", api.Page(404))
	gives(chat.FileLost, remote(1))

	// A self-hosted server's files are read only from its folder for this bot.
	folder := filepath.Join(t.TempDir(), api.Token)
	inside, outside := filepath.Join(folder, "in.txt"), folder+"/../out.txt"
	respelt := filepath.Join(t.TempDir(), strings.Replace(api.Token, ":", "~", 1), "in.txt")
	for _, err := range []error{
		os.Mkdir(folder, 0o700), os.WriteFile(inside, nil, 0o600), os.WriteFile(outside, nil, 0o600),
		os.Mkdir(filepath.Dir(respelt), 0o700), os.WriteFile(respelt, nil, 0o600),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	for path, want := range map[string]chat.Trouble{inside: "", respelt: "", outside: chat.FileLost, inside + ".gone": chat.FileLost} {
		l.Fail("getFile", api.Result(api.Object{"file_path": path}))
		gives(want, remote(1))
	}

	l.client.timing.download = 50 * time.Millisecond
	l.Fail("download", api.Hang)
	gives(chat.FileLost, remote(1))
}

func TestOnlyAnEditThatChangesSomethingIsHeard(t *testing.T) {
	l := newLink(t).start()
	numbered := func(id int, text string) api.Object {
		return api.Message(1, api.Object{"message_id": id, "text": text})
	}
	forgotten := numbered(3, "давнее")
	forgotten["date"] = time.Now().AddDate(0, 0, -3).Unix()
	l.Push("message", numbered(1, "17"), numbered(2, "18"))
	l.Push("edited_message", numbered(1, "17"), forgotten, numbered(1, "18"), numbered(1, "18"))
	l.Say(1, "конец")
	l.hears(chat.Message{Kind: chat.Sent, Text: "17"})
	l.hears(chat.Message{Kind: chat.Sent, Text: "18"})
	l.hears(chat.Message{Kind: chat.Edited, Text: "18"})
	l.hears(chat.Message{Kind: chat.Sent, Text: "конец"})
}

func TestRichMessageIsReadAsTyped(t *testing.T) {
	l := newLink(t).start()
	file := l.Document("22.txt", []byte("1 2"))["file_id"].(string)
	l.Push("message", api.Message(1, api.Object{"rich_message": json.RawMessage(`{"blocks": [
		{"type": "heading", "size": 2, "text": "/solve"},
		{"type": "paragraph", "text": ["4", {"type": "superscript", "text": "n+1"}, " + 1", {"type": "italic", "text": "x"},
			"2", {"type": "subscript", "text": [{"type": "bold", "text": "15"}]}, {"type": "strikethrough", "text": " + 9"}]},
		{"type": "divider"},
		{"type": "list", "items": [{"label": "1.", "type": "1", "blocks": [{"type": "paragraph", "text": "Прибавь 1"}]}]},
		{"type": "mathematical_expression", "expression": "S < 5"},
		{"type": "table", "cells": [[{"text": "ID", "colspan": 2}, {"text": "A"}], [{"text": "1"}, {}, {"text": "0"}]]},
		{"type": "document", "document": {"file_id": "` + file + `", "file_name": "22.txt"}, "caption": {"text": "данные"}}]}`)}),
		api.Message(1, api.Object{"rich_message": json.RawMessage(`{"blocks": [{"type": "video", "video": {}}]}`)}),
		api.Message(1, api.Object{"rich_message": json.RawMessage(`{"blocks": [{"text": "часть"}, {"text": 5}]}`)}))
	l.hears(chat.Message{
		Kind: chat.Sent, Text: "/solve\n4^(n+1) + 1x2_15\n1. Прибавь 1\nS < 5\nID\t\tA\n1\t\t0\nданные",
		Files: []chat.File{{Name: "22.txt", Data: []byte("1 2")}},
	})
	l.hears(chat.Message{Kind: chat.Unsupported})
	l.hears(chat.Message{Kind: chat.Unsupported})
}

func TestBacklogKeepsItsDates(t *testing.T) {
	l := newLink(t)
	sent := time.Now().Add(-time.Hour).Truncate(time.Second)
	l.Push("callback_query", api.Object{"id": "p", "from": api.Object{"id": 1}, "data": "next"})
	l.Push("message", api.Message(1, api.Object{"text": "17", "date": sent.Unix()}))
	l.start()
	for range 2 {
		if m := l.next(); !m.Date.Truncate(time.Second).Equal(sent) || m.Time.Sub(sent) < time.Hour {
			t.Errorf("a %s message is dated %v, and arrived at %v", m.Kind, m.Date, m.Time)
		}
	}

	polled := sent.Add(time.Hour)
	dated := func(at time.Time) rawUpdate {
		return rawUpdate{Message: &rawMessage{Message: tgbotapi.Message{Date: int(at.Unix())}}}
	}
	for _, each := range []struct {
		batch []rawUpdate
		want  time.Time
	}{
		{nil, polled},
		{[]rawUpdate{dated(sent.Add(-time.Minute)), dated(sent)}, sent},
		{[]rawUpdate{dated(polled.Add(time.Hour))}, polled},
		{[]rawUpdate{{CallbackQuery: &tgbotapi.CallbackQuery{}}}, polled.Add(-pressKept)},
		{[]rawUpdate{{}}, time.Time{}},
	} {
		if got := heardUpTo(each.batch, polled); !got.Equal(each.want) {
			t.Errorf("heard up to %v, want %v", got, each.want)
		}
	}
}
