package student

import (
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// Reminders go out after school, and never at night.
const (
	firstReminderHour = 16
	lastReminderHour  = 20
)

func standingsOf(t *dialog.Turn, user storage.User) ([]standing, error) {
	results, err := t.DB.OwnResults(t.Ctx, user.ID)
	return standings(results, user.SessionID, t.Zone), err
}

// toReview lists the kinds that will come back, the soonest first.
func toReview(all []standing) []standing {
	waiting := slices.DeleteFunc(slices.Clone(all), func(s standing) bool { return s.due.IsZero() || !isGenerated(s.kind) })
	slices.SortStableFunc(waiting, func(a, b standing) int { return a.due.Compare(b.due) })
	return waiting
}

// MistakeTitle names a mistake that a verdict found.
func MistakeTitle(mistake string) task.Note { return task.Say("mistakes."+mistake, nil) }

func showProgress(t *dialog.Turn) error {
	all, err := standingsOf(t, t.User)
	if err != nil {
		return err
	}
	if len(all) == 0 {
		t.Say(task.Say("student.no-progress", nil), Welcome(t)...)
		return nil
	}
	mistake, err := t.DB.CommonestMistake(t.Ctx, t.User.ID)
	if err != nil {
		return err
	}
	var lines []task.Note
	for _, s := range all {
		lines = append(lines, task.Say("student.progress-line", task.Args{
			"Kind": KindTitle(s.kind), "Alone": s.alone, "Hinted": s.hinted, "Shown": s.shown, "Left": s.left,
			"Mastered": s.run >= masteryRun, "Run": s.run, "Needed": masteryRun,
		}))
	}
	args := task.Args{"Kinds": lines, "HasMistake": mistake != "", "Mistake": MistakeTitle(mistake)}
	t.Say(task.Say("student.progress", args),
		dialog.Row{t.Button("buttons.review", dialog.Do(verbReview)), t.Button("buttons.practice", dialog.Do(verbKinds))})
	return nil
}

// review opens a new task of the kind that has been due longest.
func (tu *Tutor) review(t *dialog.Turn) error {
	all, err := standingsOf(t, t.User)
	if err != nil {
		return err
	}
	waiting := toReview(all)
	if len(waiting) > 0 && waiting[0].isDue(t.Now) {
		return tu.practise(t, storage.FromReview, waiting[0].kind)
	}
	var lines []task.Note
	for _, s := range waiting {
		lines = append(lines, task.Say("student.review-line", task.Args{"Kind": KindTitle(s.kind), "Date": s.due.Format("02.01")}))
	}
	t.Say(task.Say("student.nothing-to-review", task.Args{"Later": lines}),
		dialog.Row{t.Button("buttons.practice", dialog.Do(verbKinds))}, reminderRow(t, t.User.Reminders))
	return nil
}

func reminderRow(t *dialog.Turn, on bool) dialog.Row {
	if on {
		return dialog.Row{t.Button("buttons.reminders-off", dialog.Do(verbRemind, 0))}
	}
	return dialog.Row{t.Button("buttons.reminders-on", dialog.Do(verbRemind, 1))}
}

func setReminders(t *dialog.Turn, data dialog.Data) error {
	t.User.Reminders = data.Index(0) == 1
	t.Say(task.Say("student.reminders", task.Args{"On": t.User.Reminders}), reminderRow(t, t.User.Reminders))
	return nil
}

// remind writes, once, about each review that has fallen due, to those who asked for it.
func remind(t *dialog.Turn) error {
	if t.Now.Hour() < firstReminderHour || t.Now.Hour() > lastReminderHour {
		return nil
	}
	year, month, day := t.Now.Date()
	users, err := t.DB.UsersToRemind(t.Ctx, time.Date(year, month, day, 0, 0, 0, 0, t.Zone))
	if err != nil {
		return err
	}
	for _, user := range users {
		all, err := standingsOf(t, user)
		if err != nil {
			return err
		}
		t.Write(storage.MarkReminded(user.ID, t.Now))
		var kinds []task.Note
		for _, s := range toReview(all) {
			if s.isDue(t.Now) && s.due.After(user.RemindedAt) {
				kinds = append(kinds, KindTitle(s.kind))
			}
		}
		if len(kinds) > 0 {
			t.Announce(user.ID, task.Say("student.reminder", task.Args{"Kinds": kinds}),
				dialog.Row{t.Button("buttons.review", dialog.Do(verbReview))}, reminderRow(t, true))
		}
	}
	return nil
}
