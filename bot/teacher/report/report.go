// Package report writes a class's report: one HTML page that needs no network
// and runs no script.
package report

import (
	_ "embed"
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/journal"
	"egebot/bot/webpage"
	"egebot/solvers/task"
	"egebot/storage"
)

//go:embed page.html
var pageSource string

var layout = webpage.New(pageSource)

// page is what the template is filled from. Its strings are all plain text.
type page struct {
	turn *dialog.Turn

	Title, Made string
	Totals      []figure
	Kinds       []column
	Heat        []heatRow
	Activity    activity
	Mistakes    []mistake
	Homework    []assignment
	Sitters     []sitter
	Students    []pupil
}

// Say gives the template a text of the report's lesson file.
func (p page) Say(name string) string { return p.turn.Plain(task.Say("teacher/report."+name, nil)) }

type figure struct {
	Number int
	Label  string
}

type mistake struct {
	Title, Count string
	Percent      int
}

type assignment struct {
	Title, Due string
	Groups     []group
}

type group struct {
	Title string
	Names []string
}

// Make writes the page.
func Make(t *dialog.Turn, book journal.Book) ([]byte, error) {
	p := page{
		turn:   t,
		Title:  t.Plain(task.Say("teacher/report.title", task.Args{"Class": book.Class.Name})),
		Made:   t.Plain(task.Say("teacher/report.made", task.Args{"Time": t.Now.Format(journal.FullLayout), "Zone": t.Zone.String()})),
		Totals: totals(t, book), Kinds: columns(t, book.Kinds), Heat: heatMap(t, book), Homework: homework(t, book),
	}
	var err error
	if p.Mistakes, err = mistakes(t, book.Class.Access); err != nil {
		return nil, err
	}
	if p.Sitters, err = mocks(t, book); err != nil {
		return nil, err
	}
	var opened []storage.SessionHead
	for _, s := range book.Students {
		heads, err := t.DB.MemberSessions(t.Ctx, book.Class.Access, s.ID)
		if err != nil {
			return nil, err
		}
		one, err := describePupil(t, book, s, heads)
		if err != nil {
			return nil, err
		}
		opened, p.Students = append(opened, heads...), append(p.Students, one)
	}
	p.Activity = chart(t, opened)
	return layout.Write("", p)
}

func totals(t *dialog.Turn, book journal.Book) []figure {
	sum := journal.Sum(book.Students)
	return []figure{
		{sum.Alone, t.Plain(journal.EndingTitle(storage.Alone))}, {sum.Retried, t.Plain(journal.EndingTitle(storage.Retried))},
		{sum.Hinted, t.Plain(journal.EndingTitle(storage.Hinted))},
		{sum.Shown, t.Plain(journal.EndingTitle(storage.Shown))}, {sum.Left, t.Plain(journal.EndingTitle(storage.Left))},
	}
}

func mistakes(t *dialog.Turn, class storage.Access) ([]mistake, error) {
	counts, err := t.DB.Mistakes(t.Ctx, class, time.Time{})
	var all []mistake
	for _, m := range counts {
		all = append(all, mistake{
			Title: t.Plain(student.MistakeTitle(m.Mistake)), Count: t.Plain(journal.HowOften(m)), Percent: 100 * m.Times / counts[0].Times,
		})
	}
	return all, err
}

func homework(t *dialog.Turn, book journal.Book) []assignment {
	var all []assignment
	for _, marked := range slices.Backward(book.Homework) {
		one := assignment{Title: t.Plain(journal.Title(marked.Assignment)), Due: t.Plain(journal.When(t, marked.DueAt))}
		for _, status := range journal.Statuses {
			g := group{Title: t.Plain(status.Title())}
			for _, s := range book.Students {
				if marked.Marks[s.UserID].Status == status {
					named := task.Say("teacher/assign.name", task.Args{"Name": s.Name, "Remarks": marked.Remarks(t, s.Member)})
					g.Names = append(g.Names, t.Plain(named))
				}
			}
			if len(g.Names) > 0 {
				one.Groups = append(one.Groups, g)
			}
		}
		all = append(all, one)
	}
	return all
}
