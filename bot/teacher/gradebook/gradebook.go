// Package gradebook writes a class's results as a spreadsheet.
package gradebook

import (
	"slices"
	"strconv"
	"time"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/journal"
	"egebot/solvers/attachment/xlsx"
	"egebot/solvers/task"
	"egebot/storage"
)

// Widths of columns, in characters.
const (
	tiny   = 10
	narrow = 17
	medium = 20
	wide   = 34
)

// twoLines is the height of a row of headings, in points.
const twoLines = 32

// Make writes the workbook.
func Make(t *dialog.Turn, book journal.Book) ([]byte, error) {
	attempts, err := t.DB.Attempts(t.Ctx, book.Class.Access)
	if err != nil {
		return nil, err
	}
	w := writer{t, book}
	return xlsx.Write(w.marks(), w.homework(), w.activity(), w.kinds(), w.attempts(attempts))
}

type writer struct {
	*dialog.Turn
	book journal.Book
}

type row = []xlsx.Cell

type column struct {
	title task.Note
	width int
}

func named(name string, width int) column {
	return column{task.Say("teacher/gradebook."+name, nil), width}
}

// sheet starts a sheet with its row of headings. The details would take a hundred pages, and so stay off paper.
func (w writer) sheet(name string, columns ...column) xlsx.Sheet {
	s := xlsx.Sheet{Frozen: true, Paper: xlsx.ScreenOnly, TopHeight: twoLines, Rows: []row{nil}}
	s.Name = w.Plain(task.Say("teacher/gradebook.sheet-"+name, nil))
	for _, each := range columns {
		s.Widths = append(s.Widths, each.width)
		s.Rows[0] = append(s.Rows[0], xlsx.Heading(w.Plain(each.title)))
	}
	return s
}

func (w writer) words(note task.Note) xlsx.Cell { return xlsx.Text(w.book.Plain(note)) }

func (w writer) date(t time.Time) xlsx.Cell { return xlsx.Time(t.In(w.Zone)) }

func countColumns() []column {
	return []column{named("alone", narrow), named("retried", narrow), named("hinted", narrow), named("shown", narrow), named("left", narrow)}
}

func numbers(values ...int) row {
	cells := make(row, len(values))
	for i, value := range values {
		cells[i] = xlsx.Number(value)
	}
	return cells
}

func countCells(c journal.Counts) row { return numbers(c.Alone, c.Retried, c.Hinted, c.Shown, c.Left) }

func (w writer) activity() xlsx.Sheet {
	s := w.sheet("activity", append([]column{
		named("student", wide), named("joined", medium), named("active", medium), named("sessions", narrow),
	}, countColumns()...)...)
	for _, each := range w.book.Students {
		s.Rows = append(s.Rows, append(row{xlsx.Text(each.Name), w.date(each.JoinedAt), w.date(each.ActiveAt), xlsx.Number(each.Sessions)},
			countCells(each.Counts)...))
	}
	return s
}

func (w writer) homework() xlsx.Sheet {
	s := w.sheet("homework", named("student", wide), named("assignment", wide), named("due", narrow), named("status", narrow),
		named("points", tiny), named("worth", tiny), named("wrong", tiny), named("solved-at", narrow), named("remarks", wide))
	for _, marked := range w.book.Homework {
		title := w.words(journal.Title(marked.Assignment))
		for _, each := range w.book.Students {
			if mark, has := marked.Marks[each.UserID]; has {
				remarks := task.Say("teacher/words.results", task.Args{"Results": marked.Remarks(w.Turn, each.Member)})
				s.Rows = append(s.Rows, slices.Concat(
					row{xlsx.Text(each.Name), title, w.date(mark.DueAt), w.words(mark.Status.Title())},
					numbers(mark.Points, marked.Worth, mark.Wrong), row{w.date(mark.SolvedAt), w.words(remarks)}))
			}
		}
	}
	return s
}

func (w writer) kinds() xlsx.Sheet {
	s := w.sheet("kinds", slices.Concat(
		[]column{named("student", wide), named("kind", wide)}, countColumns(), []column{named("mastered", narrow)})...)
	for _, each := range w.book.Students {
		for _, kind := range w.book.Kinds {
			if counts, has := each.ByKind[kind]; has {
				mastered := 0
				if slices.Contains(each.Mastered, kind) {
					mastered = 1
				}
				s.Rows = append(s.Rows, slices.Concat(
					row{xlsx.Text(each.Name), w.words(journal.KindTitle(kind))}, countCells(counts), numbers(mastered)))
			}
		}
	}
	return s
}

func (w writer) attempts(all []storage.Attempt) xlsx.Sheet {
	s := w.sheet("attempts", named("student", wide), named("time", medium), named("origin", medium), named("kind", wide),
		named("answer", narrow), named("right", narrow), named("mistake", wide), named("ending", medium))
	names := map[int64]string{}
	for _, each := range w.book.Students {
		names[each.ID] = each.Name
	}
	for _, a := range all {
		right, mistake := 0, xlsx.Cell{}
		if a.Right {
			right = 1
		} else if a.Mistake != "" {
			mistake = w.words(student.MistakeTitle(a.Mistake))
		}
		s.Rows = append(s.Rows, row{
			xlsx.Text(names[a.MemberID]), w.date(a.At), w.words(journal.OriginTitle(a.Origin)), w.words(journal.KindTitle(a.Kind)),
			answerCell(a.Given), xlsx.Number(right), mistake, w.words(journal.EndingTitle(a.Ending)),
		})
	}
	return s
}

// answerCell is a number only where a spreadsheet would show it just as it was typed.
func answerCell(given string) xlsx.Cell {
	if number, err := strconv.ParseInt(given, 10, 32); err == nil && strconv.FormatInt(number, 10) == given {
		return xlsx.Number(int(number))
	}
	return xlsx.Text(given)
}
