package report

import (
	"slices"
	"strings"
	"time"

	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// column heads a kind's cells with its task's number, and the key below gives its title.
type column struct{ Short, Title string }

func columns(t *dialog.Turn, kinds []string) []column {
	all, seen := make([]column, len(kinds)), map[string]int{}
	for i, kind := range kinds {
		title := t.Plain(journal.KindTitle(kind))
		head, rest, named := strings.Cut(title, ": ")
		short := head[strings.LastIndex(head, " ")+1:]
		if !named {
			short = "?"
		} else if short == head {
			title = rest
		}
		// Several kinds train one task.
		all[i] = column{short + strings.Repeat("′", seen[short]), title}
		seen[short]++
	}
	return all
}

type heatRow struct {
	// MemberID is 0 in the row of the whole class.
	MemberID int64
	Name     string
	Cells    []heatCell
}

type heatCell struct {
	journal.Counts
	Mastered bool
}

// Percent is the share solved alone. A class's counts would not fit a cell.
func (c heatCell) Percent() int { return 100 * c.Alone / c.Total() }

// Shade runs from 0 to 3 with the share solved alone.
func (c heatCell) Shade() int { return min(4*c.Alone/c.Total(), 3) }

func heatMap(t *dialog.Turn, book journal.Book) []heatRow {
	var rows []heatRow
	whole := heatRow{Name: t.Plain(task.Say("teacher/report.whole-class", nil)), Cells: make([]heatCell, len(book.Kinds))}
	for _, s := range book.Students {
		row := heatRow{MemberID: s.ID, Name: s.Name}
		for i, kind := range book.Kinds {
			row.Cells = append(row.Cells, heatCell{s.ByKind[kind], slices.Contains(s.Mastered, kind)})
			whole.Cells[i].Counts = whole.Cells[i].Plus(s.ByKind[kind])
		}
		rows = append(rows, row)
	}
	return slices.Insert(rows, 0, whole)
}

const (
	// mostBars and mostLabels fit a phone's width.
	mostBars   = 16
	mostLabels = 6
	leastBars  = 7
)

type activity struct {
	Caption string
	Bars    []bar
}

type bar struct {
	Day            string
	Labelled       bool
	Tasks, Percent int
}

// chart counts the tasks opened by day, or by whole weeks once the days are too many.
func chart(t *dialog.Turn, opened []storage.SessionHead) activity {
	if len(opened) == 0 {
		return activity{}
	}
	ages := make([]int, len(opened))
	for i, head := range opened {
		ages[i] = max(dayNumber(t.Now)-dayNumber(head.OpenedAt.In(t.Zone)), 0)
	}
	days, width := slices.Max(ages)+1, 1
	if days > mostBars {
		width = 7 * divideUp(days, 7*mostBars)
	}
	counts := make([]int, max(divideUp(days, width), leastBars))
	for _, age := range ages {
		counts[len(counts)-1-age/width]++
	}
	result := activity{Caption: t.Plain(task.Say("teacher/report.activity-caption", task.Args{"Days": width}))}
	for i, count := range counts {
		later := len(counts) - 1 - i
		result.Bars = append(result.Bars, bar{
			Day:      t.Now.AddDate(0, 0, 1-(later+1)*width).Format(journal.DayLayout),
			Labelled: later%divideUp(len(counts), mostLabels) == 0, Tasks: count, Percent: 100 * count / slices.Max(counts),
		})
	}
	return result
}

// dayNumber counts calendar days, whatever the clocks did between them.
func dayNumber(at time.Time) int {
	return int(time.Date(at.Year(), at.Month(), at.Day(), 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

func divideUp(a, b int) int { return (a + b - 1) / b }
