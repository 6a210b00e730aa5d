package journal

import (
	"egebot/bot/dialog"
)

// Page cuts one page out of a list, and gives the buttons that turn it. A page
// past the end is the last one.
func Page[T any](t *dialog.Turn, all []T, page, size int, turnTo func(page int64) dialog.Data) ([]T, dialog.Row) {
	last := max(len(all)-1, 0) / size
	page = min(page, last)
	var row dialog.Row
	if page > 0 {
		row = append(row, t.Button("teacher/buttons.previous", turnTo(int64(page-1))))
	}
	if page < last {
		row = append(row, t.Button("teacher/buttons.next", turnTo(int64(page+1))))
	}
	return all[page*size : min((page+1)*size, len(all))], row
}
