// Package privacy says what is kept about a person, and erases it: at their
// wish, or when its time is up.
package privacy

import (
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/bot/teacher/homework"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	verbForget = "forget" // when it was offered, in Unix seconds
	verbKeep   = "keep"

	// offerLife keeps a slip of the finger on an old button from erasing a year's work.
	offerLife = time.Hour
	day       = 24 * time.Hour
	// leastAbsence lets a class outlast the holidays, however briefly sessions are kept.
	leastAbsence = 365 * day
)

// Routes lists the commands, and the job that erases what is old.
func Routes() dialog.Routes {
	return dialog.Routes{
		Commands: []dialog.Command{
			{Name: "privacy", Run: explain},
			{Name: "forget", Run: func(t *dialog.Turn, _ string) error { return ask(t) }},
		},
		Presses: map[string]func(*dialog.Turn, dialog.Data) error{
			verbForget: forget,
			verbKeep: func(t *dialog.Turn, _ dialog.Data) error {
				t.Rewrite(task.Say("teacher/privacy.kept", nil))
				return nil
			},
		},
		Jobs: []func(*dialog.Turn) error{expire},
	}
}

func absence(t *dialog.Turn) time.Duration { return max(t.Retention, leastAbsence) }

func explain(t *dialog.Turn, _ string) error {
	t.Say(task.Say("teacher/privacy.about", task.Args{
		"Days": int(t.Retention / day), "AbsenceDays": int(absence(t) / day), "CopyDays": int(t.BackupRetention / day),
	}), dialog.Row{t.Button("teacher/buttons.my-classes", dialog.Do(homework.VerbClasses))})
	return nil
}

func ask(t *dialog.Turn) error {
	taught, err := t.DB.ClassesTaught(t.Ctx, t.User.ID)
	if err != nil {
		return err
	}
	alone := slices.DeleteFunc(taught, func(c storage.Class) bool { return c.ColleagueID != 0 })
	t.Say(task.Say("teacher/privacy.ask", task.Args{"Classes": len(alone)}), dialog.Row{
		t.Button("teacher/buttons.forget", dialog.Do(verbForget, t.Now.Unix())), t.Button("teacher/buttons.keep", dialog.Do(verbKeep)),
	})
	return nil
}

func forget(t *dialog.Turn, data dialog.Data) error {
	if data.ID(0) < t.Now.Add(-offerLife).Unix() {
		return ask(t)
	}
	taught, err := t.DB.ClassesTaught(t.Ctx, t.User.ID)
	if err != nil {
		return err
	}
	for _, class := range taught {
		members, err := t.DB.Members(t.Ctx, class.Access)
		if err != nil {
			return err
		}
		news := task.Say("teacher/join.class-deleted", task.Args{"Class": class.Name})
		if class.ColleagueID != 0 {
			news = task.Say("teacher/colleagues.one-left", task.Args{"Class": class.Name})
			other := class.ColleagueID
			if other == t.User.ID {
				other = class.OwnerID
			}
			t.Announce(other, news)
		}
		for _, member := range members {
			t.Announce(member.UserID, news)
		}
	}
	if err := homework.BeforeErasing(t); err != nil {
		return err
	}
	t.EraseSender(storage.EraseUser(t.User.ID)...)
	t.Say(task.Say("teacher/privacy.forgotten", task.Args{"CopyDays": int(t.BackupRetention / day)}))
	return nil
}

func expire(t *dialog.Turn) error {
	// The limits move by the hour, since each erasure empties the write-ahead log.
	hour := t.Now.Truncate(time.Hour)
	changes, err := t.DB.Expired(t.Ctx, storage.Expiry{Work: hour.Add(-t.Retention), People: hour.Add(-absence(t)), Now: hour})
	if len(changes) > 0 {
		t.Erase(changes...)
	}
	return err
}
