package journal

import (
	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

// TeacherNames names all who see a class's work.
func TeacherNames(t *dialog.Turn, class storage.Class) string {
	all := []string{PersonName(t, class.TeacherName)}
	if class.ColleagueID != 0 {
		all = append(all, PersonName(t, class.ColleagueName))
	}
	return t.Plain(task.Say("teacher/words.teachers", task.Args{"Names": all}))
}

// TellTeachers writes to those of a class's teachers who still teach.
func TellTeachers(t *dialog.Turn, of storage.Access, note task.Note, rows ...dialog.Row) error {
	class, found, err := t.DB.Class(t.Ctx, of)
	if !found {
		return err
	}
	for _, id := range []int64{class.OwnerID, class.ColleagueID} {
		allowed, err := Teaches(t, id)
		if err != nil {
			return err
		}
		if allowed {
			t.Announce(id, note, rows...)
		}
	}
	return nil
}
