package bot

import (
	"strings"

	"github.com/hbollon/go-edlib"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher"
	"egebot/lessons"
	"egebot/solvers/task"
)

func (b *Bot) generalRoutes() dialog.Routes {
	return dialog.Routes{Jobs: []func(*dialog.Turn) error{tellUnread}, Commands: []dialog.Command{
		{Name: "start", Run: b.start},
		{Name: "help", Run: b.help},
		{Name: "id", Run: tellID},
	}}
}

func (b *Bot) start(t *dialog.Turn, code string) error {
	if code != "" {
		for _, link := range b.routes.Links {
			if followed, err := link(t, code); followed || err != nil {
				return err
			}
		}
		t.Say(task.Say("general.dead-link", nil))
	}
	rows, err := teacher.Welcome(t)
	if err != nil {
		return err
	}
	if rows != nil {
		_, staff, err := b.commandLines(t)
		t.Say(task.Say("general.teacher-start", task.Args{"Staff": staff}), append(rows, student.Welcome(t)...)...)
		return err
	}
	rows, isNew, err := student.Greet(t)
	t.Say(task.Say("general.start", task.Args{"New": isNew}), rows...)
	return err
}

func (b *Bot) help(t *dialog.Turn, _ string) error {
	common, staff, err := b.commandLines(t)
	if err != nil {
		return err
	}
	rows, err := teacher.Welcome(t)
	if rows != nil {
		t.Say(task.Say("general.teacher-help", task.Args{"Common": common, "Staff": staff}), rows...)
	} else {
		t.Say(task.Say("general.help", task.Args{"Common": common}), student.Welcome(t)...)
	}
	return err
}

// commandLines lists only what the sender may use.
func (b *Bot) commandLines(t *dialog.Turn) (common, staff []task.Note, err error) {
	for _, command := range b.routes.Commands {
		allowed, err := mayUse(t, command)
		if err != nil {
			return nil, nil, err
		}
		line := task.Say("general.help-line", task.Args{"Name": command.Name, "Description": description(command)})
		if command.Allowed == nil {
			common = append(common, line)
		} else if allowed {
			staff = append(staff, line)
		}
	}
	return common, staff, nil
}

// suggestCommand names the nearest of the commands that the sender may use, if any is near.
func (b *Bot) suggestCommand(t *dialog.Turn, typed string) error {
	nearest, least := "", min(len(typed)/2, 2)+1
	for _, command := range b.routes.Commands {
		distance := edlib.OSADamerauLevenshteinDistance(typed, command.Name)
		if len(typed) > 2 && strings.HasPrefix(command.Name, typed) || strings.HasPrefix(typed, command.Name) {
			distance = 1
		}
		if distance >= least {
			continue
		}
		allowed, err := mayUse(t, command)
		if err != nil {
			return err
		}
		if allowed {
			nearest, least = command.Name, distance
		}
	}
	return task.Refuse("general.unknown-command", task.Args{"Name": typed, "Nearest": nearest})
}

func tellID(t *dialog.Turn, _ string) error {
	t.Say(task.Say("general.id", task.Args{"ID": t.User.ID}))
	return nil
}

// Menu lists the commands that everyone may use.
func (b *Bot) Menu() ([]chat.MenuEntry, error) {
	var menu []chat.MenuEntry
	for _, command := range b.routes.Commands {
		if command.Allowed != nil {
			continue
		}
		text, err := b.setting.Texts.Plain(description(command))
		if err != nil {
			return nil, err
		}
		menu = append(menu, chat.MenuEntry{Command: command.Name, Description: text})
	}
	return menu, nil
}

func description(command dialog.Command) task.Note { return task.Say("commands."+command.Name, nil) }

// Undelivered is what takes the place of a reply that cannot be sent.
func (b *Bot) Undelivered(reply chat.Reply) (lessons.Markup, error) {
	if reply.File != nil {
		return b.setting.Texts.Render(task.Say("trouble.file-not-sent", task.Args{"Name": reply.File.Name}))
	}
	return b.setting.Texts.Render(task.Say("trouble.text-not-sent", nil))
}
