package student

import (
	"slices"
	"strings"
	"unicode"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

// incoming is a message with its files read.
type incoming struct {
	task.Input
	// bare is set if Text is no statement but data, such as a column of
	// numbers. It is the same data as a file.
	bare *task.File
	// attached is set if the message had files.
	attached bool
}

// gather sorts a message's text and files into a statement and its data.
func gather(t *dialog.Turn, text string) (incoming, error) {
	in := incoming{Input: task.Input{Joined: t.Message.Joined}, attached: len(t.Message.Files) > 0}
	var parts []string
	var lastData task.Input
	for _, attached := range t.Message.Files {
		file := task.File{Name: attached.Name, Data: attached.Data}
		if attachment.IsData(file) {
			in.Files = append(in.Files, file)
			continue
		}
		read, err := attachment.Text(t.Ctx, file)
		if err != nil {
			return in, err
		}
		if read.Scanned || isStatement(read.Text) {
			parts = append(parts, read.Text)
			in.Name, in.Scanned = read.Name, in.Scanned || read.Scanned
		} else {
			in.Files, lastData = append(in.Files, file), read
		}
	}

	switch {
	case !in.attached:
		in.Text = text
		if !isProse(text) {
			in.bare = &task.File{Data: []byte(text)}
		}
	case len(parts) > 0:
		// A caption with no number in it, such as "помоги", is not part of the task.
		if strings.ContainsFunc(text, unicode.IsDigit) || isRecognised(text) {
			parts = append(parts, text)
		}
		in.Text = strings.Join(parts, "\n")
	case isRecognised(text):
		in.Text = text
	case len(in.Files) == 1 && lastData.Text != "":
		in.bare = &in.Files[0]
		in.Input = lastData
	}
	return in, nil
}

// isProse tells words from data: at least a third of it is Russian letters.
func isProse(text string) bool {
	var russian, all int
	for _, r := range text {
		if unicode.Is(unicode.Cyrillic, r) {
			russian++
		}
		if !unicode.IsSpace(r) {
			all++
		}
	}
	return 3*russian >= all
}

// isRecognised reports whether text has the words of some task.
func isRecognised(text string) bool {
	found := solvers.Recognise(task.Input{Text: text})
	return len(found.Candidates) > 0 && !found.ByShape
}

// isStatement also takes shorthand, which may be mostly signs.
func isStatement(text string) bool {
	const longestShorthand = 2000
	return isProse(text) || len(text) < longestShorthand && isRecognised(text)
}

// role is what a file is to a student's program.
type role string

const (
	input  role = "input"
	output role = "output"
)

// roleOf reads names such as "d.in", "input (2).txt" and "d.out", and gives "" for others.
func roleOf(name string) role {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range slices.Backward(words) {
		switch word {
		case "in", "input":
			return input
		case "out", "output", "ans", "answer", "ответ":
			return output
		}
	}
	return ""
}
