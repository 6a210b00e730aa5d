package teacher

import (
	"slices"
	"strconv"
	"time"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher/deadline"
	"egebot/bot/teacher/homework"
	"egebot/solvers/task"
	"egebot/storage"
)

// dueBase shortens a deadline, so that it fits a button beside three ids.
const dueBase = 36

func (w work) extendTo(due time.Time) dialog.Data {
	return w.on(verbExtendFor).With(strconv.FormatInt(due.Unix(), dueBase))
}

func extendPress(t *dialog.Turn, a storage.Assignment, data dialog.Data) error {
	if data.ID(2) == 0 {
		after := t.Now
		if a.DueAt.After(after) {
			after = a.DueAt
		}
		askDeadline(t, after, dialog.Do(verbExtend, a.ClassID, a.ID),
			dialog.Row{t.Button("teacher/buttons.same-due", dialog.Do(verbAssignment, a.ClassID, a.ID))})
		return nil
	}
	due, err := pressedDeadline(t, data.ID(2))
	if err != nil {
		return err
	}
	return extend(t, a, due)
}

func extendTyped(t *dialog.Turn, a storage.Assignment, data dialog.Data) error {
	due, err := typedDeadline(t, data)
	if err != nil {
		return err
	}
	return extend(t, a, due)
}

// extend also takes an earlier deadline, which mends one that was mistyped.
func extend(t *dialog.Turn, a storage.Assignment, due time.Time) error {
	if err := requireOpen(t, a); err != nil {
		return err
	}
	if !due.Equal(a.DueAt) {
		a.DueAt, a.RemindAt = due, deadline.Reminder(due, t.Now)
		t.Write(storage.Reschedule(a, t.Now)...)
		if err := tellUnfinished(t, a, "teacher/homework.extended", homework.StartRow(t, a)); err != nil {
			return err
		}
	}
	t.Rewrite(task.Say("teacher/assign.extended", assignmentArgs(t, a)), backToAssignment(t, a))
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
