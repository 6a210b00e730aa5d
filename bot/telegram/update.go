package telegram

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"egebot/bot/chat"
	"egebot/bot/queue"
)

// rawUpdate is the library's update, with messages that may be rich.
type rawUpdate struct {
	UpdateID      int                     `json:"update_id"`
	Message       *rawMessage             `json:"message"`
	EditedMessage *rawMessage             `json:"edited_message"`
	CallbackQuery *tgbotapi.CallbackQuery `json:"callback_query"`
}

type rawMessage struct {
	tgbotapi.Message
	// Rich is decoded apart, so that a fault in it spoils no other update.
	Rich json.RawMessage `json:"rich_message"`
}

// translate turns Telegram's update into ours, unless it is nothing to the bot.
func (c *Client) translate(raw rawUpdate) (update queue.Update, wanted bool) {
	defer func() {
		if recover() != nil {
			c.options.Log.Error("an update cannot be read, and is skipped", "update", raw.UpdateID)
			wanted = false
		}
	}()
	switch {
	case raw.CallbackQuery != nil && raw.CallbackQuery.From != nil:
		update, wanted = queue.Update{Message: pressOf(raw.CallbackQuery)}, true
	case raw.Message != nil:
		update, wanted = c.messageOf(raw.Message)
	case raw.EditedMessage != nil:
		update, wanted = c.messageOf(raw.EditedMessage)
		// A live location is edited all the time.
		wanted = wanted && update.Message.Kind == chat.Sent && !update.Message.Group
		update = queue.Update{Message: update.Message, Date: update.Date, Digest: update.Digest}
		update.Message.Kind, update.Message.Date = chat.Edited, endOfSecond(raw.EditedMessage.EditDate)
	}
	update.ID = int64(raw.UpdateID)
	m := &update.Message
	m.Time, m.Name, m.Text, m.Data = time.Now(), c.mask(m.Name), c.mask(m.Text), c.mask(m.Data)
	return update, wanted
}

// endOfSecond is the latest time that a date in whole seconds may stand for.
func endOfSecond(date int) time.Time {
	if date == 0 {
		return time.Time{}
	}
	return time.Unix(int64(date), int64(time.Second-time.Millisecond))
}

func envelope(kind chat.Kind, from *tgbotapi.User, in *tgbotapi.Chat) chat.Message {
	m := chat.Message{Kind: kind, ChatID: from.ID, UserID: from.ID, Name: strings.TrimSpace(from.FirstName + " " + from.LastName)}
	if in != nil {
		m.ChatID, m.Group = in.ID, !in.IsPrivate()
	}
	return m
}

func pressOf(press *tgbotapi.CallbackQuery) chat.Message {
	under := cmp.Or(press.Message, &tgbotapi.Message{})
	m := envelope(chat.Pressed, press.From, under.Chat)
	m.Data = press.Data
	// Only a text can be edited into another text.
	if under.Text != "" {
		m.MessageID = under.MessageID
	}
	if under.ReplyMarkup != nil {
		for _, button := range slices.Concat(under.ReplyMarkup.InlineKeyboard...) {
			if button.CallbackData != nil && *button.CallbackData == press.Data {
				m.Label = button.Text
				break
			}
		}
	}
	return m
}

func (c *Client) messageOf(raw *rawMessage) (update queue.Update, wanted bool) {
	if raw.From == nil || raw.PinnedMessage != nil || raw.MessageAutoDeleteTimerChanged != nil {
		return update, false
	}
	m := envelope(chat.Sent, raw.From, raw.Chat)
	m.Date = endOfSecond(raw.Date)
	typed, files := c.contentOf(raw)
	if m.Text, wanted = c.withoutBotName(typed); !wanted {
		return update, false
	}
	update = queue.Update{Date: int64(raw.Date), Album: raw.MediaGroupID, Files: files}
	update.Digest = digestOf(m.ChatID, raw.MessageID, typed, files)
	switch {
	case m.Group: // nothing is worked on in public, so nothing is fetched or awaited
		name, _ := m.Command()
		return queue.Update{Message: m}, name != "" || raw.ReplyToMessage != nil && m.Text != ""
	case raw.Text != "":
		update.Length = utf16Length(typed)
	case len(files) == 0 && (raw.Rich == nil || typed == ""):
		m.Kind = chat.Unsupported
	}
	update.Message, update.Wait = m, waitAfter(update)
	return update, true
}

func (c *Client) contentOf(raw *rawMessage) (typed string, files []queue.RemoteFile) {
	var content rich
	if raw.Rich == nil || json.Unmarshal(raw.Rich, &content) != nil {
		return restoreMarks(raw.Text+raw.Caption, slices.Concat(raw.Entities, raw.CaptionEntities)), c.filesOf(&raw.Message)
	}
	var flat flattener
	typed = flat.text(&content)
	for _, each := range flat.attached {
		files = append(files, c.filesOf(&each)...)
	}
	return typed, files
}

// digestOf is short, so that what was said cannot be worked out from it. A file
// counts by its name and size, as its id may differ from one update to the next.
func digestOf(chatID int64, messageID int, text string, files []queue.RemoteFile) uint32 {
	content := fmt.Append(nil, chatID, messageID, " ", text)
	for _, file := range files {
		content = fmt.Append(content, "\n", file.Name, file.Size)
	}
	return crc32.ChecksumIEEE(content)
}

func (c *Client) filesOf(raw *tgbotapi.Message) []queue.RemoteFile {
	switch {
	case len(raw.Photo) > 0:
		best := slices.MaxFunc(raw.Photo, func(a, b tgbotapi.PhotoSize) int { return cmp.Compare(a.Width, b.Width) })
		return []queue.RemoteFile{{ID: best.FileID, Name: "photo.jpg", Size: best.FileSize, Picture: true}}
	case raw.Document != nil && raw.Animation == nil: // an animation poses as a document too
		return []queue.RemoteFile{{ID: raw.Document.FileID, Name: c.mask(raw.Document.FileName), Size: raw.Document.FileSize}}
	}
	return nil
}

// withoutBotName drops our own name from "/help@name", and tells a command that
// is for another bot.
func (c *Client) withoutBotName(text string) (stripped string, ours bool) {
	command, _ := chat.Message{Text: text}.Command()
	if command == "" {
		return text, true
	}
	end := strings.Index(text, "/") + 1 + len(command)
	addressed, found := strings.CutPrefix(text[end:], "@")
	rest := strings.TrimLeftFunc(addressed, func(r rune) bool { return r == '_' || isLatinOrDigit(r) })
	name := addressed[:len(addressed)-len(rest)]
	if !found || name == "" {
		return text, true
	}
	return text[:end] + rest, strings.EqualFold(name, c.username)
}
