package student

import (
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/bot/mastery"
	"egebot/solvers/task"
	"egebot/storage"
)

// Reminders go out after school, and never at night.
const (
	firstReminderHour = 16
	lastReminderHour  = 20
)

// kindsOnPage is how many kinds of /progress fit a screen.
const kindsOnPage = 7

func standingsOf(t *dialog.Turn, user storage.User) ([]mastery.Standing, error) {
	history, err := t.DB.OwnResults(t.Ctx, user.ID)
	return mastery.Standings(history, user.SessionID, t.Zone), err
}

// toReview lists the kinds that will come back, the soonest first.
func toReview(all []mastery.Standing) []mastery.Standing {
	waiting := slices.DeleteFunc(slices.Clone(all), func(s mastery.Standing) bool { return s.Due.IsZero() || !isGenerated(s.Kind) })
	slices.SortStableFunc(waiting, func(a, b mastery.Standing) int { return a.Due.Compare(b.Due) })
	return waiting
}

// MistakeTitle names a mistake that a verdict found.
func MistakeTitle(mistake string) task.Note { return task.Say("mistakes."+mistake, nil) }

// showDetails counts the results of each kind that has been met.
func showDetails(t *dialog.Turn, data dialog.Data) error {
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
	pages := slices.Collect(slices.Chunk(all, kindsOnPage))
	page := data.Index(0) % len(pages)
	var lines []task.Note
	for _, s := range pages[page] {
		lines = append(lines, progressLine(s))
	}
	note := task.Say("student.progress", task.Args{
		"Kinds": lines, "HasMistake": mistake != "", "Mistake": MistakeTitle(mistake), "Page": page + 1, "Pages": len(pages),
		"Met": len(all), "Mastered": len(slices.DeleteFunc(slices.Clone(all), func(s mastery.Standing) bool { return !s.Mastered() })),
	})
	rows := []dialog.Row{nil, {t.Button("buttons.review", dialog.Do(verbReview)), t.Button("buttons.practice", dialog.Do(verbKinds))}}
	if len(pages) > 1 {
		rows[0] = dialog.Row{t.Button("buttons.more-kinds", dialog.Do(VerbProgress, int64(page+1)))}
	}
	if len(data.Args) > 0 { // a page was turned
		t.Rewrite(note, rows...)
	} else {
		t.Say(note, rows...)
	}
	return nil
}

func progressLine(s mastery.Standing) task.Note {
	var counts []task.Note
	for _, each := range []struct {
		ending storage.Ending
		count  int
	}{
		{storage.Alone, s.Alone}, {storage.Retried, s.Retried}, {storage.Hinted, s.Hinted}, {storage.Shown, s.Shown}, {storage.Left, s.Left},
	} {
		if each.count > 0 {
			counts = append(counts, task.Say("student.count-"+string(each.ending), task.Args{"Count": each.count}))
		}
	}
	return task.Say("student.progress-line", task.Args{
		"Kind": KindTitle(s.Kind), "Counts": counts, "Mastered": s.Mastered(), "Run": s.Run, "Needed": mastery.Run,
	})
}

// achievements tells what the right answer just recorded has earned.
func (s *study) achievements() ([]task.Note, error) {
	result := s.result(s.session.Question)
	if result.Ending != storage.Alone || s.session.Level == 0 {
		return nil, nil
	}
	before, err := s.turn.DB.OwnResults(s.turn.Ctx, s.turn.User.ID)
	after := append(slices.Clone(before),
		storage.PastResult{Result: result, Origin: s.session.Origin, OrderedKind: s.session.OrderedKind, Level: s.session.Level})
	var news []task.Note
	if slices.Contains(mastery.Mastered(after), result.Kind) && !slices.Contains(mastery.Mastered(before), result.Kind) {
		news = append(news, task.Say("student.mastered", task.Args{"Kind": KindTitle(result.Kind)}))
	}
	level := mastery.Level(after, s.session.OrderedKind)
	isSet := slices.Contains([]storage.Origin{storage.FromHomework, storage.FromTest, storage.FromMock}, s.session.Origin)
	if s.nextUnfinished() < 0 && !isSet && level > s.session.Level {
		news = append(news, task.Say("student.level-up", task.Args{"Level": level}))
	}
	return news, err
}

// review opens a new task of the kind that has been due longest.
func (tu *Tutor) review(t *dialog.Turn) error {
	all, err := standingsOf(t, t.User)
	if err != nil {
		return err
	}
	waiting := toReview(all)
	if len(waiting) > 0 && waiting[0].IsDue(t.Now) {
		return tu.practise(t, storage.FromReview, waiting[0].Kind, 0)
	}
	var lines []task.Note
	for _, s := range waiting {
		lines = append(lines, task.Say("student.review-line", task.Args{"Kind": KindTitle(s.Kind), "Date": s.Due.Format("02.01")}))
	}
	step, err := nextStepRow(t)
	t.Say(task.Say("student.nothing-to-review", task.Args{"Later": lines}), step,
		dialog.Row{t.Button("buttons.practice", dialog.Do(verbKinds))}, reminderRow(t, t.User.Reminders))
	return err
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
			if s.IsDue(t.Now) && s.Due.After(user.RemindedAt) {
				kinds = append(kinds, KindTitle(s.Kind))
			}
		}
		if len(kinds) > 0 {
			t.Announce(user.ID, task.Say("student.reminder", task.Args{"Kinds": kinds}),
				dialog.Row{t.Button("buttons.review", dialog.Do(verbReview))}, reminderRow(t, true))
		}
	}
	return nil
}
