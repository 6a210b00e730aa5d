// Package gradebook writes a class's results as a spreadsheet.
package gradebook

import (
	"errors"
	"strconv"

	"github.com/xuri/excelize/v2"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
)

// Make writes the workbook.
func Make(t *dialog.Turn, book journal.Book) (data []byte, err error) {
	file := excelize.NewFile()
	defer func() { err = errors.Join(err, file.Close()) }()
	w := writer{t, book}
	if err := writeSheets(file, t.Zone, w.marks(), w.homework(), w.kinds(), w.attempts()); err != nil {
		return nil, err
	}
	out, err := file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

type writer struct {
	*dialog.Turn
	book journal.Book
}

func (w writer) say(name string) string { return w.Plain(task.Say("teacher/gradebook."+name, nil)) }

// Widths of columns, in characters.
const (
	narrow = 16
	medium = 22
	wide   = 36
)

func (w writer) column(name string, width float64) column { return column{w.say(name), width} }

func (w writer) countColumns() []column {
	return []column{w.column("alone", narrow), w.column("hinted", narrow), w.column("shown", narrow), w.column("left", narrow)}
}

func countCells(c journal.Counts) row { return row{c.Alone, c.Hinted, c.Shown, c.Left} }

// marks has a row for each student, and a column for each assignment.
func (w writer) marks() sheet {
	s := sheet{name: w.say("sheet-marks"), columns: append([]column{
		w.column("student", wide), w.column("joined", medium), w.column("active", medium), w.column("sessions", narrow),
	}, w.countColumns()...)}
	for _, marked := range w.book.Homework {
		s.columns = append(s.columns, column{w.Plain(task.Say("teacher/gradebook.solved-of", task.Args{
			"Day": marked.DueAt.In(w.Zone).Format(journal.DayLayout), "Kind": journal.KindTitle(marked.Kind), "Tasks": marked.Tasks,
		})), medium})
	}
	for _, each := range w.book.Students {
		cells := append(row{each.Name, each.JoinedAt, each.ActiveAt, each.Sessions}, countCells(each.Counts)...)
		for _, marked := range w.book.Homework {
			if mark, has := marked.Marks[each.UserID]; has {
				cells = append(cells, mark.Solved)
			} else {
				cells = append(cells, nil)
			}
		}
		s.rows = append(s.rows, cells)
	}
	return s
}

func (w writer) homework() sheet {
	s := sheet{name: w.say("sheet-homework"), columns: []column{
		w.column("student", wide), w.column("assignment", wide), w.column("due", medium), w.column("status", medium),
		w.column("tasks", narrow), w.column("solved", narrow), w.column("solved-hinted", narrow), w.column("wrong", narrow),
		w.column("solved-at", medium),
	}}
	for _, marked := range w.book.Homework {
		title := w.Plain(journal.KindTitle(marked.Kind))
		for _, each := range w.book.Students {
			if mark, has := marked.Marks[each.UserID]; has {
				s.rows = append(s.rows, row{
					each.Name, title, marked.DueAt, w.Plain(mark.Status.Title()),
					marked.Tasks, mark.Solved, mark.Hinted, mark.Wrong, mark.SolvedAt,
				})
			}
		}
	}
	return s
}

func (w writer) kinds() sheet {
	s := sheet{name: w.say("sheet-kinds"), columns: append([]column{w.column("student", wide), w.column("kind", wide)}, w.countColumns()...)}
	for _, each := range w.book.Students {
		for _, kind := range w.book.Kinds {
			if counts, has := each.ByKind[kind]; has {
				s.rows = append(s.rows, append(row{each.Name, w.Plain(journal.KindTitle(kind))}, countCells(counts)...))
			}
		}
	}
	return s
}

func (w writer) attempts() sheet {
	s := sheet{name: w.say("sheet-attempts"), columns: []column{
		w.column("student", wide), w.column("time", medium), w.column("origin", medium), w.column("kind", wide),
		w.column("answer", narrow), w.column("right", narrow), w.column("mistake", wide), w.column("ending", medium),
	}}
	names := map[int64]string{}
	for _, each := range w.book.Students {
		names[each.ID] = each.Name
	}
	for _, a := range w.book.Attempts {
		right, mistake := 0, ""
		if a.Right {
			right = 1
		} else if a.Mistake != "" {
			mistake = w.Plain(student.MistakeTitle(a.Mistake))
		}
		s.rows = append(s.rows, row{
			names[a.MemberID], a.At, w.Plain(journal.OriginTitle(a.Origin)), w.Plain(journal.KindTitle(a.Kind)),
			answerCell(a.Given), right, mistake, w.Plain(journal.EndingTitle(a.Ending)),
		})
	}
	return s
}

// answerCell is a number only where a spreadsheet would show it just as it was typed.
func answerCell(given string) any {
	if number, err := strconv.ParseInt(given, 10, 32); err == nil && strconv.FormatInt(number, 10) == given {
		return number
	}
	return given
}
