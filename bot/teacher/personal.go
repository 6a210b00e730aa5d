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

// dueBase shortens a deadline, so that it fits a button beside three ids.
const dueBase = 36

func (w work) extendTo(due time.Time) dialog.Data {
	return w.on(verbExtendFor).With(strconv.FormatInt(due.Unix(), dueBase))
}

func (w work) args(t *dialog.Turn) task.Args {
	args := ownArgs(t, w.Assignment, w.mark.DueAt)
	args["Name"], args["Points"], args["Earned"] = journal.NameOf(t, w.member, homework.MaxName), w.mark.Points, w.mark.Earned
	args["Sign"], args["Doubted"] = w.mark.Sign(), w.mark.Doubted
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
	args["Legend"] = journal.Legend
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

func extendForPress(t *dialog.Turn, w work, data dialog.Data) error {
	if data.Word(3) == "" {
		askDeadlineWith(t, slices.MaxFunc([]time.Time{t.Now, w.mark.DueAt}, time.Time.Compare), w.on(verbExtendFor), w.extendTo,
			dialog.Row{t.Button("teacher/buttons.same-due", w.on(verbMark))})
		return nil
	}
	seconds, _ := strconv.ParseInt(data.Word(3), dueBase, 64) // a forged one is 0, which has passed
	due, err := pressedDeadline(t, max(seconds, 0))
	if err != nil {
		return err
	}
	return extendFor(t, w, due)
}

func extendForTyped(t *dialog.Turn, w work, data dialog.Data) error {
	due, err := typedDeadline(t, data)
	if err != nil {
		return err
	}
	return extendFor(t, w, due)
}

// extendFor then offers the same deadline to the others who have not finished.
func extendFor(t *dialog.Turn, w work, due time.Time) error {
	if !due.After(w.DueAt) {
		t.Await(w.on(verbExtendFor))
		return task.Refuse("teacher/personal.not-later", assignmentArgs(t, w.Assignment))
	}
	if err := moveDeadline(t, &w, due); err != nil {
		return err
	}
	others, err := works(t, w.Assignment)
	var buttons []chat.Button
	for _, other := range others {
		if other.member.ID != w.member.ID && other.canExtend() && other.mark.DueAt.Before(due) && len(buttons) < maxNamed {
			buttons = append(buttons, chat.Button{Label: other.member.Name, Data: other.extendTo(due).String()})
		}
	}
	args := w.args(t)
	args["Others"] = len(buttons)
	t.Rewrite(task.Say("teacher/personal.extended", args), append(dialog.Grid(buttons, 2), backToWorks(t, w))...)
	return err
}

func unextend(t *dialog.Turn, w work, data dialog.Data) error {
	if err := moveDeadline(t, &w, w.DueAt); err != nil {
		return err
	}
	return showWork(t, w, data)
}

func moveDeadline(t *dialog.Turn, w *work, due time.Time) error {
	if err := requireOpen(t, w.Assignment); err != nil {
		return err
	}
	if !w.canExtend() {
		return task.Refuse("teacher/personal.finished", w.args(t))
	}
	if due.Equal(w.mark.DueAt) {
		return nil
	}
	if w.mark.DueAt = due; due.Equal(w.DueAt) {
		due = time.Time{}
	}
	t.Write(storage.ExtendFor(w.Assignment, w.member.UserID, due)...)
	t.Announce(w.member.UserID, task.Say("teacher/homework.extended", w.args(t)), homework.StartRow(t, w.Assignment))
	return nil
}

// chosenOf lists the members of a draft's one class that it is for. A draft for everyone has none.
func chosenOf(t *dialog.Turn, draft storage.Draft) ([]storage.Member, error) {
	if len(draft.Chosen) == 0 {
		return nil, nil
	}
	members, err := presentMembers(t, storage.Access{TeacherID: t.User.ID, ClassID: draft.Classes[0]})
	return slices.DeleteFunc(members, func(m storage.Member) bool { return !slices.Contains(draft.Chosen, m.ID) }), err
}

// chooseMembers ticks a member, if the button names one, and shows a page of them.
func chooseMembers(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	if len(draft.Classes) != 1 {
		return staleOr(nil)
	}
	members, err := presentMembers(t, storage.Access{TeacherID: t.User.ID, ClassID: draft.Classes[0]})
	if err != nil {
		return err
	}
	var chosen []int64
	for _, m := range members {
		on := slices.Contains(draft.Chosen, m.ID)
		if m.ID == data.ID(2) {
			on = data.Index(3) == 1
		}
		if on {
			chosen = append(chosen, m.ID)
		}
	}
	draft.Chosen = chosen
	t.Write(storage.SaveDraft(draft))

	page := data.Index(1)
	shown, turning := journal.Page(t, members, page, studentsOnPage, func(page int64) dialog.Data { return dialog.Do(verbChoose, draft.ID, page) })
	var buttons []chat.Button
	for _, m := range shown {
		on, next := slices.Contains(chosen, m.ID), int64(1)
		if on {
			next = 0
		}
		label := task.Say("teacher/buttons.tick-member", task.Args{"Name": m.Name, "On": on})
		buttons = append(buttons, t.NoteButton(label, dialog.Do(verbChoose, draft.ID, int64(page), m.ID, next)))
	}
	t.Rewrite(task.Say("teacher/personal.choose", task.Args{"Count": len(chosen)}),
		append(dialog.Grid(buttons, 2), turning, backToDraft(t, draft))...)
	return nil
}

// recipients lists the members of a class who are to get a draft.
func recipients(t *dialog.Turn, draft storage.Draft, class storage.Class) ([]storage.Member, error) {
	if len(draft.Chosen) == 0 {
		return t.DB.Members(t.Ctx, class.Access)
	}
	chosen, err := chosenOf(t, draft)
	if len(chosen) == 0 && err == nil {
		err = task.Refuse("teacher/personal.nobody", nil)
	}
	return chosen, err
}
