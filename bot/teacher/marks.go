package teacher

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher/homework"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// ownArgs is assignmentArgs with one student's deadline.
func ownArgs(t *dialog.Turn, a storage.Assignment, due time.Time) task.Args {
	if due.After(a.DueAt) {
		a.DueAt = due
	}
	return assignmentArgs(t, a)
}

func backToAssignment(t *dialog.Turn, a storage.Assignment) dialog.Row {
	return dialog.Row{t.Button("teacher/buttons.to-assignment", dialog.Do(verbAssignment, a.ClassID, a.ID))}
}

// work is one student's part in an assignment.
type work struct {
	journal.Marked
	member storage.Member
	mark   journal.Mark
}

func (w work) on(verb string, numbers ...int64) dialog.Data {
	return dialog.Do(verb, append([]int64{w.ClassID, w.ID, w.member.ID}, numbers...)...)
}

func (w work) args(t *dialog.Turn) task.Args {
	args := ownArgs(t, w.Assignment, w.mark.DueAt)
	args["Name"], args["Points"], args["Earned"] = journal.NameOf(t, w.member, homework.MaxName), w.mark.Points, w.mark.Earned
	args["Sign"], args["Doubted"], args["Started"] = w.mark.Sign(), w.mark.Doubted, w.mark.Status != journal.NotStarted
	return args
}

func (w work) canExtend() bool { return w.member.LeftAt.IsZero() && !w.mark.Status.Finished() }

func works(t *dialog.Turn, a storage.Assignment) (all []work, err error) {
	members, err := journal.Members(t, a.Access)
	if err != nil {
		return nil, err
	}
	marked, err := journal.MarkClass(t, a)
	for _, member := range members {
		if mark, has := marked.Marks[member.UserID]; has {
			all = append(all, work{marked, member, mark})
		}
	}
	return all, err
}

// onWork is onAssignment for a button whose third argument is a member who has a mark.
func onWork(handle func(*dialog.Turn, work, dialog.Data) error) press {
	return onAssignment(func(t *dialog.Turn, a storage.Assignment, data dialog.Data) error {
		all, err := works(t, a)
		w, err := pick(all, err, func(w work) bool { return w.member.ID == data.ID(2) })
		if err != nil {
			return err
		}
		return handle(t, w, data)
	})
}

func showWorks(t *dialog.Turn, a storage.Assignment, data dialog.Data) error {
	all, err := works(t, a)
	if err != nil {
		return err
	}
	shown, turning := journal.Page(t, all, data.Index(2), studentsOnPage,
		func(page int64) dialog.Data { return dialog.Do(verbMarks, a.ClassID, a.ID, page) })
	var buttons []chat.Button
	for _, w := range shown {
		buttons = append(buttons, t.NoteButton(task.Say("teacher/buttons.mark", w.args(t)), w.on(verbMark)))
	}
	args := assignmentArgs(t, a)
	args["Legend"], args["Signed"] = journal.Legend, slices.ContainsFunc(shown, func(w work) bool { return w.mark.Sign() != "" })
	t.Rewrite(task.Say("teacher/personal.list", args), append(dialog.Grid(buttons, 2), turning, backToAssignment(t, a))...)
	return nil
}

func showWork(t *dialog.Turn, w work, _ dialog.Data) error {
	args := w.args(t)
	args["Status"], args["Remarks"] = w.mark.Status.Title(), w.Remarks(t, w.member)
	marks, dates := dialog.Row{t.Button("teacher/buttons.correct", w.on(verbCorrect))}, dialog.Row{}
	if w.mark.Status == journal.Corrected {
		marks = append(marks, t.Button("teacher/buttons.uncorrect", w.on(verbCorrect, 1)))
	}
	if w.mark.Doubted {
		marks = append(marks, t.Button("teacher/buttons.trust", w.on(verbTrust)))
	}
	if w.canExtend() {
		dates = append(dates, t.Button("teacher/buttons.extend-for", w.on(verbExtendFor)))
	}
	if w.canExtend() && w.mark.DueAt.After(w.DueAt) {
		dates = append(dates, t.Button("teacher/buttons.unextend", w.on(verbUnextend)))
	}
	t.Rewrite(task.Say("teacher/personal.work", args), marks, dates, backToWorks(t, w))
	return nil
}

func backToWorks(t *dialog.Turn, w work) dialog.Row {
	return append(backToAssignment(t, w.Assignment), t.Button("teacher/buttons.marks", dialog.Do(verbMarks, w.ClassID, w.ID)))
}

func trust(t *dialog.Turn, w work, _ dialog.Data) error {
	t.Write(storage.Trust(w.Assignment, w.member.UserID))
	t.Rewrite(task.Say("teacher/personal.trusted", w.args(t)), backToWorks(t, w))
	return nil
}

func correctPress(t *dialog.Turn, w work, data dialog.Data) error {
	if data.Index(3) == 0 {
		t.Await(w.on(verbCorrect))
		t.Say(task.Say("teacher/personal.ask-points", w.args(t)))
		return nil
	}
	if w.mark.Status != journal.Corrected {
		return showWork(t, w, data)
	}
	w.mark.Points = w.mark.Earned
	return correct(t, w, storage.Correction{})
}

func typePoints(t *dialog.Turn, w work, _ dialog.Data) error {
	points, err := strconv.Atoi(strings.TrimSpace(t.Message.Text))
	if err != nil || points < 0 || points > w.Worth {
		return correctPress(t, w, dialog.Data{})
	}
	w.mark.Points = points
	return correct(t, w, storage.Correction{CorrectedTo: points, CorrectedAt: t.Now})
}

func correct(t *dialog.Turn, w work, to storage.Correction) error {
	t.Write(storage.Correct(w.Assignment, w.member.UserID, to))
	args := w.args(t)
	args["Undone"] = to.CorrectedAt.IsZero()
	t.Rewrite(task.Say("teacher/personal.corrected", args), backToWorks(t, w))
	if w.member.LeftAt.IsZero() {
		t.Announce(w.member.UserID, task.Say("teacher/personal.your-mark", args))
	}
	return nil
}
