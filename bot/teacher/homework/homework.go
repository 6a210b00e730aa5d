// Package homework is the student's side of a class: joining and leaving it,
// doing its homework, and the guard that keeps the answers back.
package homework

import (
	"slices"
	"time"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// The verbs of buttons, with their arguments. student.VerbHomework takes a page.
const (
	// VerbClasses lists the sender's classes.
	VerbClasses = "classes"

	verbOpen    = "open"         // assignment, task or 0 for the next
	verbTasks   = "tasks"        // assignment
	verbBegin   = "test-begin"   // assignment
	verbSit     = "test"         // assignment, task or 0 for the sheet, perhaps a question
	verbHandIn  = "test-hand-in" // assignment, 1 once confirmed
	verbJoin    = "join"         // code
	verbDecline = "decline"      //
	verbLeave   = "leave"        // class, 1 once confirmed
)

const (
	assignmentsOnPage = 4
	tasksInRow        = 5
	// lastWord is how long after a test a message may still be an answer that came too late.
	lastWord = 10 * time.Minute
)

// Desk hands homework to a tutor.
type Desk struct{ Tutor *student.Tutor }

// Routes lists what students can do with their classes.
func (d Desk) Routes() dialog.Routes {
	return dialog.Routes{
		Commands: []dialog.Command{
			{Name: "homework", Run: func(t *dialog.Turn, _ string) error { return showList(t, dialog.Data{}) }},
		},
		Presses: map[string]func(*dialog.Turn, dialog.Data) error{
			student.VerbHomework: showList,
			verbOpen:             d.openPress,
			verbTasks:            showTasks,
			verbBegin:            onSitting((*sitting).goOn),
			verbSit:              onSitting((*sitting).showPlace),
			verbHandIn:           onSitting((*sitting).handInPress),
			VerbClasses:          showClasses,
			verbJoin:             join,
			verbDecline:          decline,
			verbLeave:            leave,
		},
		Awaited: map[string]func(*dialog.Turn, dialog.Data) (bool, error){verbSit: receiveAnswer},
		Jobs:    []func(*dialog.Turn) error{collectTests},
		Links:   []func(*dialog.Turn, string) (bool, error){askConsent},
	}
}

// StartRow is the button that opens an assignment's next task.
func StartRow(t *dialog.Turn, a storage.Assignment) dialog.Row {
	return dialog.Row{t.Button("teacher/buttons.start", dialog.Do(verbOpen, a.ID))}
}

// given is an assignment as one student has it.
type given struct {
	storage.Assignment
	tasks []storage.Homework
	mark  journal.Mark
	// set is filled in only where the tasks themselves are wanted.
	set []storage.SetTask
}

// ownAssignments lists first what can still be done in time, the most urgent
// first, then what is overdue, and then what is finished.
func ownAssignments(t *dialog.Turn) ([]given, error) {
	assignments, err := t.DB.OwnAssignments(t.Ctx, t.User.ID)
	if err != nil {
		return nil, err
	}
	tasks, err := t.DB.OwnHomework(t.Ctx, t.User.ID)
	byAssignment := map[int64][]storage.Homework{}
	for _, each := range tasks {
		byAssignment[each.AssignmentID] = append(byAssignment[each.AssignmentID], each)
	}
	var running, overdue, finished []given
	for _, a := range assignments {
		a = a.For(byAssignment[a.ID])
		g := given{Assignment: a, tasks: byAssignment[a.ID], mark: journal.MarkOf(byAssignment[a.ID], a, t.Now)}
		switch {
		case len(g.tasks) == 0: // cancelled between the queries
		case g.mark.Status.Finished():
			finished = append(finished, g)
		case a.DueAt.After(t.Now):
			running = append(running, g)
		default:
			overdue = append(overdue, g)
		}
	}
	slices.Reverse(running)
	return slices.Concat(running, overdue, finished), err
}

func showList(t *dialog.Turn, data dialog.Data) error {
	t.Confidential = true // a class's name is its teacher's to erase
	classes, err := t.DB.ClassesJoined(t.Ctx, t.User.ID)
	if err != nil {
		return err
	}
	if len(classes) == 0 {
		t.Say(task.Say("teacher/homework.no-class", nil), student.Welcome(t)...)
		return nil
	}
	all, err := ownAssignments(t)
	if err != nil {
		return err
	}
	shown, turning := journal.Page(t, all, data.Index(0), assignmentsOnPage,
		func(page int64) dialog.Data { return dialog.Do(student.VerbHomework, page) })
	var lines []task.Note
	var rows []dialog.Row
	for i, g := range shown {
		// Two of a teacher's own tasks are told apart only by their places.
		place := 0
		if len(shown) > 1 {
			place = i + 1
		}
		if g.set, err = t.DB.SetTasks(t.Ctx, g.Assignment); err != nil {
			return err
		}
		lines = append(lines, task.Say("teacher/homework.line", task.Args{
			"Test": g.IsTest(), "Minutes": g.Minutes, "Points": g.mark.Points, "Worth": g.Worth,
			"Place": place, "Title": journal.Title(g.Assignment), "Class": g.ClassName, "Due": journal.When(t, g.DueAt),
			"Status": string(g.mark.Status), "Overdue": !g.DueAt.After(t.Now), "Solved": g.mark.Solved, "Tasks": len(g.tasks),
		}))
		rows = append(rows, g.rows(t, place)...)
	}
	rows = append(rows, turning, dialog.Row{t.Button("teacher/buttons.my-classes", dialog.Do(VerbClasses))})
	t.Say(task.Say("teacher/homework.list", task.Args{"Lines": lines}), rows...)
	return nil
}

// rows opens the next task, or any by its number: one hard task must not bar the rest.
func (g given) rows(t *dialog.Turn, place int) []dialog.Row {
	label := task.Say("teacher/buttons.homework", task.Args{
		"Place": place, "Kind": journal.ShortTitle(g.Assignment), "Day": g.DueAt.In(t.Zone).Format(journal.DayLayout),
		"Finished": g.mark.Status.Finished(),
	})
	rows := []dialog.Row{{t.NoteButton(label, dialog.Do(verbOpen, g.ID))}}
	switch {
	case len(g.set) <= 1 || g.IsTest():
		return rows
	case len(g.set) > 2*tasksInRow:
		return append(rows, dialog.Row{t.Button("teacher/buttons.all-tasks", dialog.Do(verbTasks, g.ID))})
	}
	return append(rows, g.taskRows(t)...)
}

func (g given) taskRows(t *dialog.Turn) []dialog.Row {
	var numbers []chat.Button
	for _, each := range g.tasks {
		numbers = append(numbers, g.taskButton(t, each.Number, each.Solved && !g.IsTest()))
	}
	return dialog.Grid(numbers, tasksInRow)
}

func (g given) taskButton(t *dialog.Turn, number int, done bool) chat.Button {
	label := task.Say("teacher/buttons.task", task.Args{"Number": g.set[number-1].Label, "Solved": done})
	return t.NoteButton(label, dialog.Do(verbOpen, g.ID, int64(number)))
}

func showTasks(t *dialog.Turn, data dialog.Data) error {
	t.Confidential = true
	g, err := find(t, data.ID(0))
	if err == nil {
		t.Say(task.Say("teacher/homework.tasks", task.Args{"Title": journal.Title(g.Assignment)}), g.taskRows(t)...)
	}
	return err
}
