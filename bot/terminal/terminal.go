// Package terminal holds the bot's conversation on a terminal or a pipe.
package terminal

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"egebot/bot/chat"
	"egebot/lessons"
	"egebot/solvers/attachment"
	"egebot/solvers/task"
	"egebot/storage"
)

// FirstUser is who the person at the terminal is, until they type ":as".
const FirstUser = 1

// Terminal is one run of the conversation.
type Terminal struct {
	Handler chat.Handler
	DB      *storage.DB
	Texts   *lessons.Store
	// Folder receives pictures and documents. It is made when first needed.
	Folder string

	out     io.Writer
	user    int64
	buttons map[int64][]chat.Button // the latest offered to each user
}

// Run greets the user and talks until the input ends.
func (t *Terminal) Run(ctx context.Context, in io.Reader, out io.Writer) error {
	console, err := openConsole(in, out)
	if err != nil {
		return err
	}
	defer console.restore()
	t.out, t.user, t.buttons = console.out, FirstUser, map[int64][]chat.Button{}
	t.say(task.Say("terminal.usage", nil))
	for text, more := "/start", true; more && text != ":quit"; text, more = console.next() {
		if !console.typed {
			fmt.Fprintf(t.out, "> %s\n", strings.ReplaceAll(text, "\n", "\n> "))
		}
		message, ok := t.message(text)
		if !ok {
			continue
		}
		if err := t.deliver(ctx, t.Handler.Handle(ctx, message)); err != nil {
			return err
		}
		due, err := t.Handler.Tick(ctx, time.Now())
		if err != nil {
			return err
		}
		if err := t.deliver(ctx, due); err != nil {
			return err
		}
	}
	return nil
}

// message reports false for a line that the terminal has dealt with itself.
func (t *Terminal) message(text string) (chat.Message, bool) {
	message := chat.Message{
		Kind: chat.Sent, Time: time.Now(), ChatID: t.user, UserID: t.user, Text: text,
		Name: t.plain(task.Say("terminal.user", task.Args{"ID": t.user})),
	}
	directive, isDirective := strings.CutPrefix(text, ":")
	if !isDirective {
		if path := unquote(text); isFile(path) {
			return t.attach(message, path, "")
		}
		if name, argument := message.Command(); isFile(unquote(argument)) {
			return t.attach(message, unquote(argument), "/"+name)
		}
		return message, true
	}

	word, rest, _ := strings.Cut(directive, " ")
	choice, _ := strconv.Atoi(word)
	user, _ := strconv.ParseInt(rest, 10, 64)
	switch buttons := t.buttons[t.user]; {
	case choice >= 1 && choice <= len(buttons):
		message.Kind, message.Text = chat.Pressed, ""
		message.Data, message.Label = buttons[choice-1].Data, buttons[choice-1].Label
		return message, true
	case choice != 0:
		t.say(task.Say("terminal.no-such-button", task.Args{"Count": len(buttons)}))
	case word == "file" && isFile(unquote(rest)):
		return t.attach(message, unquote(rest), "")
	case word == "file":
		path, caption, _ := strings.Cut(rest, " ")
		return t.attach(message, path, caption)
	case word == "as" && user > 0:
		t.user = user
		t.say(task.Say("terminal.switched", task.Args{"ID": user}))
	case word != "": // a lone colon only ends the message before it
		t.say(task.Say("terminal.usage", nil))
	}
	return message, false
}

// unquote undoes what a terminal adds to a path that is dragged into it.
func unquote(path string) string { return strings.Trim(path, `'" `) }

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && strings.ContainsAny(path, "./")
}

func (t *Terminal) attach(message chat.Message, path, caption string) (chat.Message, bool) {
	message.Text = caption
	if info, err := os.Stat(path); err == nil && info.Size() > attachment.MaxSize {
		message.Trouble = chat.FileTooBig
		return message, true
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.say(task.Say("terminal.no-such-file", task.Args{"Path": path}))
	}
	message.Files = []chat.File{{Name: filepath.Base(path), Data: data}}
	return message, err == nil
}

func (t *Terminal) deliver(ctx context.Context, outcome chat.Outcome) error {
	if err := t.DB.Commit(ctx, outcome.Changes...); err != nil {
		return err
	}
	for _, reply := range outcome.Replies {
		if err := t.print(reply); err != nil {
			return err
		}
	}
	return nil
}
