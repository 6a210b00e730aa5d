package student

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/attachment"
	"egebot/solvers/attachment/layout"
	"egebot/solvers/paper"
	"egebot/solvers/task"
)

// Words in a file are data, such as a book to search, past these sizes in bytes:
// the first if they are surely no task or data is awaited, the second in any case.
const (
	longDocument = 16 << 10
	hugeDocument = 400 << 10
)

// incoming is a message with its files read.
type incoming struct {
	task.Input
	// bare is set if Text is no statement but data, such as a column of
	// numbers. It is the same data as a file.
	bare *task.File
	// attached is set if the message had files, and hasProgram if it had the student's own code.
	attached, hasProgram bool
	// paper is set if the message is a whole paper. Files are then its data.
	paper *paper.Paper
}

func (in incoming) madeOf() form {
	switch {
	case in.hasProgram:
		return program
	case in.attached && (in.bare != nil || in.Text == ""):
		return dataFiles
	case in.attached:
		return document
	case in.bare == nil:
		return words
	case len(strings.Fields(in.Text)) <= 2:
		return shortSigns
	}
	return signs
}

// data is the message as a task's data, if it can be that.
func (in incoming) data() []task.File {
	if in.bare != nil {
		return []task.File{*in.bare}
	}
	return in.Files
}

// attached is a file with its words. It has none if it is a table or cannot be read.
type attached struct {
	file  task.File
	read  task.Input
	pages []layout.Page
}

// gather sorts a message's text and files into a statement and its data.
func gather(t *dialog.Turn, text string, awaitsData bool) (incoming, error) {
	in := incoming{Input: task.Input{Joined: t.Message.Joined}, attached: len(t.Message.Files) > 0}
	if !in.attached {
		if in.Text, in.hasProgram = text, isProgram(text); !isProse(text) {
			in.bare = &task.File{Data: []byte(text)}
		}
		in.paper = splitText(text)
		return in, nil
	}
	all, unread := readAll(t, awaitsData)
	if all == nil || !in.findPaper(all) && unread != nil {
		return in, unread
	}
	if in.paper != nil {
		return in, nil
	}
	var documents []attached
	var lastData task.Input
	for _, each := range all {
		switch {
		case isProgramFile(each.file.Name) || roleOf(each.file.Name) == "" && isProgram(each.read.Text):
			in.hasProgram = true
		case each.read.Scanned || each.isDocument(awaitsData):
			documents = append(documents, each)
		default:
			in.Files, lastData = append(in.Files, each.file), each.read
		}
	}
	in.addDocuments(documents, text, awaitsData)
	in.hasProgram = in.hasProgram && in.Text == ""
	if in.Text == "" && len(in.Files) == 1 && lastData.Text != "" && !isProse(lastData.Text) {
		in.bare, in.Input = &in.Files[0], lastData
	}
	return in, nil
}

// readAll goes on past a file that cannot be read, which may be a paper's data, but not past a page.
func readAll(t *dialog.Turn, awaitsData bool) (all []attached, unread error) {
	for done, sent := range t.Message.Files {
		file := task.File{Name: sent.Name, Data: sent.Data}
		if attachment.IsPicture(file) {
			showReading(t, done, len(t.Message.Files))
		}
		each, err := readAttached(t, file, awaitsData)
		if _, refused := errors.AsType[*task.Refusal](err); err != nil && (!refused || isScan(file)) {
			return nil, err
		}
		all, unread = append(all, each), cmp.Or(unread, err)
	}
	return all, unread
}

func showReading(t *dialog.Turn, done, total int) {
	t.Progress(task.Say("paper.reading", task.Args{"Done": done, "Total": total}))
}

func readAttached(t *dialog.Turn, file task.File, awaitsData bool) (attached, error) {
	if attachment.IsData(file) || isProgramFile(file.Name) {
		return attached{file: file}, nil
	}
	ctx := attachment.WithProgress(t.Ctx, func(done, total int) { showReading(t, done, total) })
	read, pages, err := attachment.TextAndPages(ctx, file)
	if _, refused := errors.AsType[*task.Refusal](err); refused && (awaitsData || len(file.Data) > hugeDocument && !isScan(file)) {
		return attached{file: file}, nil // the solver may know how to read it, or else says why not
	}
	return attached{file, read, pages}, err
}

// isScan is true of a photograph or a PDF, which is never a task's data.
func isScan(file task.File) bool {
	kind := http.DetectContentType(file.Data)
	return strings.HasPrefix(kind, "image/") || kind == "application/pdf"
}

// isDocument reports whether a file's words may be a statement. Shorthand may be mostly signs.
func (a attached) isDocument(awaitsData bool) bool {
	const longestShorthand = 2000
	switch text := a.read.Text; {
	case text == "" || len(text) > hugeDocument:
		return false
	case len(text) > longDocument:
		return !awaitsData && isProse(text) && solvers.Recognise(a.read).Topic != ""
	default:
		return isProse(text) || len(text) < longestShorthand && isRecognised(text)
	}
}

// addDocuments makes the statement of the documents and the caption. One that is
// no task by itself is data if the statement asks for a file, and else its part.
func (in *incoming) addDocuments(documents []attached, caption string, awaitsData bool) {
	isTask := func(d attached) bool { return d.read.Scanned || solvers.Recognise(d.read).Topic != "" }
	tasks := slices.DeleteFunc(slices.Clone(documents), func(d attached) bool { return !isTask(d) })
	if len(tasks) < len(documents) {
		if rest := in.withStatement(tasks, caption); rest.Text == "" && awaitsData || asksForFile(rest) {
			for _, each := range slices.DeleteFunc(documents, isTask) {
				in.Files = append(in.Files, each.file)
			}
			documents = tasks
		}
	}
	in.Input = in.withStatement(documents, caption)
}

func (in incoming) withStatement(documents []attached, caption string) task.Input {
	var parts []string
	for _, each := range documents {
		parts = append(parts, each.read.Text)
		in.Name, in.Scanned = each.read.Name, in.Scanned || each.read.Scanned
	}
	// A caption with no number in it, such as "помоги", is not part of the task.
	if len(parts) > 0 && strings.ContainsFunc(caption, unicode.IsDigit) || isRecognised(caption) && !isProgram(caption) {
		parts = append(parts, caption)
	}
	in.Text = strings.Join(parts, "\n")
	return in.Input
}

func asksForFile(in task.Input) bool {
	_, err := solvers.Read(solvers.Recognise(in).Topic, in)
	refusal, refused := errors.AsType[*task.Refusal](err)
	return refused && refusal.Missing == task.MissingFile
}

// isProse tells words from data: at least a third of it is Russian letters.
func isProse(text string) bool {
	var russian, all int
	for _, r := range text {
		if 'Ѐ' <= r && r <= 'ӿ' { // the Cyrillic block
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
