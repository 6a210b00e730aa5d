package gradebook

import (
	"math"
	"slices"

	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/attachment/xlsx"
	"egebot/solvers/task"
)

const (
	// markWidth has room for three upright lines, of headingHeight points.
	markWidth     = 7
	headingHeight = 150
	nameWidth     = 28
	headingName   = 45
)

// marks has a row for each student, a column for each assignment, and the totals of both.
func (w writer) marks() xlsx.Sheet {
	s := w.sheet("marks", column{task.Say("teacher/gradebook.class", task.Args{"Class": w.book.Class.Name}), nameWidth})
	s.TopHeight, s.Paper = headingHeight, xlsx.Printed
	var titles []task.Note
	for _, marked := range w.book.Homework {
		titles = append(titles, task.Say("teacher/gradebook.work", task.Args{
			"Day": marked.DueAt.In(w.Zone).Format(journal.DayLayout), "Test": marked.IsTest(), "Worth": marked.Worth,
			"Title": dialog.Clip(w.Plain(journal.ShortTitle(marked.Assignment)), headingName),
		}))
	}
	for _, name := range []string{"total", "possible", "percent"} {
		titles = append(titles, task.Say("teacher/gradebook."+name, nil))
	}
	for _, title := range titles {
		s.Widths, s.Rows[0] = append(s.Widths, markWidth), append(s.Rows[0], xlsx.Upright(w.Plain(title)))
	}

	// columns gathers the numbers under each title.
	columns := make([][]int, len(titles))
	for _, each := range w.book.Students {
		cells := make(row, len(titles))
		put := func(column, number int, sign string) {
			cells[column], columns[column] = xlsx.Signed(number, sign), append(columns[column], number)
		}
		total, possible := 0, 0
		for i, marked := range w.book.Homework {
			mark, has := marked.Marks[each.UserID]
			// Work that may still be done in time is no zero.
			if !has || mark.DueAt.After(w.Now) && mark.Points == 0 && !mark.Status.Finished() {
				continue
			}
			total, possible = total+mark.Points, possible+marked.Worth
			put(i, mark.Points, mark.Sign())
		}
		if last := len(w.book.Homework); possible > 0 {
			put(last, total, "")
			put(last+1, possible, "")
			put(last+2, int(math.Round(100*float64(total)/float64(possible))), "")
		}
		s.Rows = append(s.Rows, slices.Insert(cells, 0, xlsx.Text(each.Name)))
	}
	means := row{xlsx.Heading(w.Plain(task.Say("teacher/gradebook.mean", nil)))}
	for _, column := range columns {
		means = append(means, mean(column))
	}
	s.Rows = append(s.Rows, means)
	for _, cells := range s.Rows {
		for i, cell := range cells {
			if cells[i] = cell.Ruled(); i > 0 {
				cells[i] = cells[i].Centred()
			}
		}
	}
	s.Rows = append(s.Rows, row{w.words(journal.Legend)})
	return s
}

// mean is rounded to a tenth.
func mean(numbers []int) xlsx.Cell {
	if len(numbers) == 0 {
		return xlsx.Cell{}
	}
	sum := 0
	for _, number := range numbers {
		sum += number
	}
	return xlsx.Decimal(math.Round(10*float64(sum)/float64(len(numbers))) / 10)
}
