package homework

import (
	"slices"

	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// findPlace gives what a class knows, or knew, the sender as.
func findPlace(t *dialog.Turn, classID int64) (storage.Place, bool, error) {
	places, err := t.DB.Places(t.Ctx, t.User.ID)
	at := slices.IndexFunc(places, func(p storage.Place) bool { return p.ClassID == classID })
	if at < 0 {
		return storage.Place{}, false, err
	}
	return places[at], true, err
}

// tellTeacher sends news of a student to the teacher of a class that is in use.
func tellTeacher(t *dialog.Turn, place storage.Place, key string) error {
	if place.Archived {
		return nil
	}
	return journal.TellTeachers(t, place.Access, task.Say(key, task.Args{"Name": place.Name, "Class": place.ClassName}))
}

// BeforeErasing tells the sender's teachers that the sender's marks are going.
func BeforeErasing(t *dialog.Turn) error {
	places, err := t.DB.Places(t.Ctx, t.User.ID)
	if err != nil {
		return err
	}
	t.Write(storage.NoteErasure(t.User.ID, t.Now))
	for _, place := range places {
		if err := tellTeacher(t, place, "teacher/class.erased"); err != nil {
			return err
		}
	}
	return nil
}
