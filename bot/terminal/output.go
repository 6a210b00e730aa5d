package terminal

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"egebot/bot/chat"
	"egebot/solvers/task"
)

func (t *Terminal) print(reply chat.Reply) error {
	var lines []string
	if reply.ChatID != t.user {
		lines = append(lines, t.plain(task.Say("terminal.for-other", task.Args{"ID": reply.ChatID})))
	}
	lines = append(lines, reply.Text.Plain())
	if reply.File != nil {
		path, err := t.save(*reply.File)
		if err != nil {
			return err
		}
		lines = append(lines, t.plain(task.Say("terminal.saved", task.Args{"Picture": reply.File.Picture, "Path": path})))
	}
	if len(reply.Buttons) > 0 {
		var offered []chat.Button
		for _, row := range reply.Buttons {
			var line string
			for _, button := range row {
				offered = append(offered, button)
				line += fmt.Sprintf("  [:%d %s]", len(offered), button.Label)
			}
			lines = append(lines, line)
		}
		t.buttons[reply.ChatID] = offered
	}
	_, err := fmt.Fprintf(t.out, "\n%s\n\n", strings.Map(printable, strings.Join(lines, "\n")))
	return err
}

// printable keeps a quoted file from sending the terminal its own commands.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' {
		return unicode.ReplacementChar
	}
	return r
}

func (t *Terminal) save(file chat.File) (string, error) {
	if err := os.MkdirAll(t.Folder, 0o700); err != nil {
		return "", err
	}
	saved, err := os.CreateTemp(t.Folder, "*-"+strings.ReplaceAll(filepath.Base(file.Name), "*", ""))
	if err != nil {
		return "", err
	}
	_, err = saved.Write(file.Data)
	return saved.Name(), errors.Join(err, saved.Close())
}

func (t *Terminal) say(note task.Note) { fmt.Fprintf(t.out, "%s\n\n", t.plain(note)) }

func (t *Terminal) plain(note task.Note) string {
	text, err := t.Texts.Plain(note)
	if err != nil {
		return err.Error() // the person at the terminal is the operator
	}
	return text
}
