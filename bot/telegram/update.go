package telegram

import (
	"cmp"
	"slices"
	"strings"
	"time"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"

	"egebot/bot/chat"
	"egebot/bot/queue"
)

// translate turns Telegram's update into ours, unless it is nothing to the bot.
func (c *Client) translate(raw tgbotapi.Update) (update queue.Update, wanted bool) {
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
		update = queue.Update{Message: update.Message}
		update.Message.Kind = chat.Edited
	}
	update.ID = int64(raw.UpdateID)
	m := &update.Message
	m.Time, m.Name, m.Text, m.Data = time.Now(), c.mask(m.Name), c.mask(m.Text), c.mask(m.Data)
	return update, wanted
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

func (c *Client) messageOf(raw *tgbotapi.Message) (update queue.Update, wanted bool) {
	if raw.From == nil || raw.PinnedMessage != nil || raw.MessageAutoDeleteTimerChanged != nil {
		return update, false
	}
	m := envelope(chat.Sent, raw.From, raw.Chat)
	typed := restoreMarks(raw.Text+raw.Caption, slices.Concat(raw.Entities, raw.CaptionEntities))
	if m.Text, wanted = c.withoutBotName(typed); !wanted {
		return update, false
	}
	update = queue.Update{Date: int64(raw.Date), Album: raw.MediaGroupID, Files: c.filesOf(raw)}
	switch {
	case m.Group: // nothing is worked on in public, so nothing is fetched or awaited
		name, _ := m.Command()
		return queue.Update{Message: m}, name != "" || raw.ReplyToMessage != nil && m.Text != ""
	case raw.Text != "":
		update.Length = utf16Length(typed)
	case len(update.Files) == 0:
		m.Kind = chat.Unsupported
	}
	update.Message, update.Wait = m, waitAfter(update)
	return update, true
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
