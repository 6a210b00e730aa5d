package teacher

import (
	"strconv"
	"time"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher/deadline"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
)

// askDeadline offers the usual days after a time. A button adds its deadline to the data.
func askDeadline(t *dialog.Turn, after time.Time, data dialog.Data, more ...dialog.Row) {
	askDeadlineWith(t, after, data, func(due time.Time) dialog.Data { return data.With(strconv.FormatInt(due.Unix(), 10)) }, more...)
}

func askDeadlineWith(t *dialog.Turn, after time.Time, data dialog.Data, dataOf func(time.Time) dialog.Data, more ...dialog.Row) {
	var buttons []chat.Button
	for _, days := range []int{1, 2, 3, 7} {
		due := deadline.InDays(after.In(t.Zone), days)
		label := task.Say("teacher/buttons.due", task.Args{"Days": days, "Later": after.After(t.Now), "Day": due.Format(journal.DayLayout)})
		buttons = append(buttons, t.NoteButton(label, dataOf(due)))
	}
	t.Await(data)
	t.Rewrite(task.Say("teacher/assign.ask-deadline", task.Args{"Now": journal.When(t, t.Now)}), append(dialog.Grid(buttons, 2), more...)...)
}

// pressedDeadline reads the deadline that askDeadline has put into a button.
func pressedDeadline(t *dialog.Turn, seconds int64) (time.Time, error) {
	due := time.Unix(min(seconds, 1<<40), 0).In(t.Zone)
	return due, deadline.Check(due, t.Now)
}

// typedDeadline asks again if it cannot take the message.
func typedDeadline(t *dialog.Turn, again dialog.Data) (time.Time, error) {
	due, err := deadline.Parse(t.Message.Text, t.Now)
	if err != nil {
		t.Await(again)
	}
	return due, err
}
