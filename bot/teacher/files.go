package teacher

import (
	"strings"
	"time"
	"unicode"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher/gradebook"
	"egebot/bot/teacher/journal"
	"egebot/bot/teacher/report"
	"egebot/solvers/task"
	"egebot/storage"
)

// Report makes a class's HTML report.
func Report(t *dialog.Turn, class storage.Class) (chat.File, error) {
	return makeFile(t, class, "report-", ".html", report.Make)
}

// Gradebook makes a class's spreadsheet.
func Gradebook(t *dialog.Turn, class storage.Class) (chat.File, error) {
	return makeFile(t, class, "gradebook-", ".xlsx", gradebook.Make)
}

func makeFile(
	t *dialog.Turn, class storage.Class, prefix, suffix string, write func(*dialog.Turn, journal.Book,
	) ([]byte, error)) (chat.File, error) {
	book, err := journal.Open(t, class)
	if err != nil {
		return chat.File{}, err
	}
	words := strings.FieldsFunc(class.Name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	file := chat.File{Name: prefix + strings.Join(append(words, t.Now.Format(time.DateOnly)), "-") + suffix}
	file.Data, err = write(t, book)
	return file, err
}

func sendReport(t *dialog.Turn, class storage.Class, _ dialog.Data) error {
	file, err := Report(t, class)
	if err == nil {
		t.SendFile(file, task.Say("teacher/class.report-caption", task.Args{"Class": class.Name}))
	}
	return err
}

func sendGradebook(t *dialog.Turn, class storage.Class, _ dialog.Data) error {
	file, err := Gradebook(t, class)
	if err == nil {
		t.SendFile(file, task.Say("teacher/class.gradebook-caption", task.Args{"Class": class.Name}))
	}
	return err
}
