package bot

import (
	"strings"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/mock"
	"egebot/bot/teacher/homework"
	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

func (b *Bot) route(t *dialog.Turn) error {
	message := t.Message
	name, argument := unjoin(message.Command())
	switch {
	case message.Group:
		// Everyone there would read the answer, so the bot works only in private.
		if message.Kind == chat.Sent && b.command(name) != nil {
			t.Say(task.Say("general.group", task.Args{"Username": t.Username}))
		}
		return nil
	case message.Trouble != "":
		return task.Refuse("trouble."+string(message.Trouble), task.Args{"Megabytes": attachment.MaxSize >> 20})
	case message.Kind == chat.Edited:
		return task.Refuse("general.edited", nil)
	case message.Kind == chat.Unsupported:
		return task.Refuse("general.unsupported", nil)
	case message.Kind == chat.Pressed:
		data := dialog.ParseData(message.Data)
		press, known := b.routes.Presses[data.Verb]
		if !known {
			return task.Refuse("general.stale-button", nil)
		}
		t.Interrupted, t.User.Awaiting = dialog.ParseData(t.User.Awaiting), ""
		return press(t, data)
	case name != "":
		return b.runCommand(t, name, argument)
	}

	awaiting := dialog.ParseData(t.User.Awaiting)
	if awaited, ok := b.routes.Awaited[awaiting.Verb]; ok {
		t.User.Awaiting = ""
		if handled, err := awaited(t, awaiting); handled || err != nil {
			return err
		}
	}
	if handled, err := mock.Receive(t); handled || err != nil {
		return err
	}
	return b.tutor.Receive(t)
}

// unjoin reads "/hint_5" as "/hint 5", and "/lesson_olymp_a" as "/lesson olymp-a".
// Texts use that form, since a tap on a command sends nothing past a space or a hyphen.
func unjoin(command, rest string) (name, argument string) {
	name, joined, _ := strings.Cut(command, "_")
	return name, strings.TrimSpace(strings.ReplaceAll(joined, "_", "-") + " " + rest)
}

func (b *Bot) command(name string) *dialog.Command {
	for i, command := range b.routes.Commands {
		if command.Name == name {
			return &b.routes.Commands[i]
		}
	}
	return nil
}

func (b *Bot) runCommand(t *dialog.Turn, name, argument string) error {
	command := b.command(name)
	if command == nil {
		return b.suggestCommand(t, dialog.Clip(name, 32))
	}
	allowed, err := mayUse(t, *command)
	if err != nil {
		return err
	}
	if !allowed {
		return task.Refuse("general.not-allowed", task.Args{"Name": name})
	}
	t.Interrupted, t.User.Awaiting = dialog.ParseData(t.User.Awaiting), ""
	if handled, err := homework.Command(t, name, argument); handled || err != nil {
		return err
	}
	if handled, err := mock.Command(t, name, argument); handled || err != nil {
		return err
	}
	return command.Run(t, argument)
}

func mayUse(t *dialog.Turn, command dialog.Command) (bool, error) {
	if command.Allowed == nil {
		return true, nil
	}
	return command.Allowed(t)
}
