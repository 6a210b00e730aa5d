package dialog

import (
	"slices"

	"egebot/bot/chat"
	"egebot/lessons"
	"egebot/solvers/task"
	"egebot/storage"
)

// Row is a row of buttons. An empty one is left out.
type Row = []chat.Button

// Say replies with a note.
func (t *Turn) Say(note task.Note, rows ...Row) {
	t.send(chat.Reply{ChatID: t.Message.ChatID}, note, rows)
}

// Rewrite replaces the message whose button was pressed; after anything but a press it is Say.
func (t *Turn) Rewrite(note task.Note, rows ...Row) {
	reply := chat.Reply{ChatID: t.Message.ChatID}
	if t.Message.Kind == chat.Pressed {
		reply.Edit = t.Message.MessageID
	}
	t.send(reply, note, rows)
}

// SendFile replies with a document or a picture, and a caption.
func (t *Turn) SendFile(file chat.File, caption task.Note, rows ...Row) {
	t.send(chat.Reply{ChatID: t.Message.ChatID, File: &file}, caption, rows)
}

// Progress says how far long work has got, in a message that the turn's first reply replaces.
func (t *Turn) Progress(note task.Note) { chat.ShowProgress(t.Ctx, t.render(t.Texts, note)) }

// Announce writes to someone who has not asked, in their private chat.
func (t *Turn) Announce(userID int64, note task.Note, rows ...Row) {
	t.send(chat.Reply{ChatID: userID, Announcement: true}, note, rows)
}

func (t *Turn) send(reply chat.Reply, note task.Note, rows []Row) {
	texts := t.Texts
	if !reply.Announcement {
		texts = t.sendersTexts()
	}
	reply.Text = t.render(texts, note)
	reply.Buttons = slices.DeleteFunc(slices.Clone(rows), func(row Row) bool { return len(row) == 0 })
	t.replies = append(t.replies, reply)
	t.events = append(t.events, storage.Event{
		UserID: reply.ChatID, Type: storage.EventReply, Question: storage.NoQuestion,
		Text: reply.Text.Plain(), Detail: note.Key,
	})
}

// Plain puts a note into words, for a label, a file or the log.
func (t *Turn) Plain(note task.Note) string { return t.render(t.Texts, note).Plain() }

// Addressed is Plain for words that speak to the sender.
func (t *Turn) Addressed(note task.Note) string { return t.render(t.sendersTexts(), note).Plain() }

// sendersTexts say «вы» to a teacher.
func (t *Turn) sendersTexts() *lessons.Store {
	if t.IsTeacher() {
		return t.Texts.Formal()
	}
	return t.Texts
}

func (t *Turn) render(texts *lessons.Store, note task.Note) lessons.Markup {
	markup, err := texts.Render(note)
	if err != nil {
		t.Fail(err)
	}
	return markup
}

// Button makes a button whose label is a text with no arguments.
func (t *Turn) Button(key string, data Data) chat.Button {
	return t.NoteButton(task.Say(key, nil), data)
}

// NoteButton makes a button with any label.
func (t *Turn) NoteButton(label task.Note, data Data) chat.Button {
	return chat.Button{Label: t.Plain(label), Data: data.String()}
}

// Grid lays buttons out in rows of a width.
func Grid(buttons []chat.Button, width int) []Row {
	return slices.Collect(slices.Chunk(buttons, width))
}

// Clip shortens text to a number of characters, marking the cut.
func Clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	count := 0
	for offset := range text {
		if count++; count > limit {
			return text[:offset] + "…"
		}
	}
	return text
}
