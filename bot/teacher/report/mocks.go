package report

import (
	"time"

	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
)

// sitter is a student with a line for each of their mocks, the latest first.
type sitter struct {
	Name  string
	Mocks []string
}

// mocks leaves out the students who have handed none in.
func mocks(t *dialog.Turn, book journal.Book) ([]sitter, error) {
	seen, err := t.DB.SeenMocks(t.Ctx, book.Class.Access, 0, time.Time{})
	lines := map[int64][]string{}
	for _, mock := range seen {
		lines[mock.UserID] = append(lines[mock.UserID], t.Plain(journal.MockLine(t, mock)))
	}
	var all []sitter
	for _, s := range book.Students {
		if len(lines[s.UserID]) > 0 {
			all = append(all, sitter{s.Name, lines[s.UserID]})
		}
	}
	return all, err
}
