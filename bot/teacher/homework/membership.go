package homework

import (
	"slices"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	// maxStudents bounds the harm of a link that has leaked.
	maxStudents = 200
	// MaxName is the longest that a student's name is in a class.
	MaxName       = 64
	classesOnPage = 8
)

// invited finds the class of a link, and refuses a sender who cannot join it.
func invited(t *dialog.Turn, code string) (storage.Class, bool, error) {
	class, found, err := t.DB.ClassByCode(t.Ctx, code)
	if !found {
		return class, false, err
	}
	t.Confidential = true
	_, joined, err := joinedClass(t, class.ClassID)
	switch args := (task.Args{"Class": class.Name, "Limit": maxStudents}); {
	case err != nil:
	case joined:
		err = task.Refuse("teacher/join.already", args)
	case class.OwnerID == t.User.ID || class.ColleagueID == t.User.ID:
		err = task.Refuse("teacher/join.own-class", args)
	case class.Students >= maxStudents:
		err = task.Refuse("teacher/join.full", args)
	}
	return class, true, err
}

func joinedClass(t *dialog.Turn, id int64) (storage.Class, bool, error) {
	classes, err := t.DB.ClassesJoined(t.Ctx, t.User.ID)
	at := slices.IndexFunc(classes, func(c storage.Class) bool { return c.ClassID == id })
	if at < 0 {
		return storage.Class{}, false, err
	}
	return classes[at], true, err
}

func askConsent(t *dialog.Turn, code string) (bool, error) {
	class, found, err := invited(t, code)
	if found && err == nil {
		t.Say(task.Say("teacher/join.consent", task.Args{"Class": class.Name, "Teacher": journal.TeacherNames(t, class)}),
			dialog.Row{t.Button("teacher/buttons.join", dialog.Do(verbJoin).With(code)),
				t.Button("teacher/buttons.decline", dialog.Do(verbDecline))})
	}
	return found, err
}

func decline(t *dialog.Turn, _ dialog.Data) error {
	t.Rewrite(task.Say("teacher/join.declined", nil), student.Welcome(t)...)
	return nil
}

func join(t *dialog.Turn, data dialog.Data) error {
	class, found, err := invited(t, data.Word(0))
	if err != nil {
		return err
	}
	if !found {
		return task.Refuse("general.dead-link", nil)
	}
	assignments, err := t.DB.Assignments(t.Ctx, class.Access)
	if err != nil {
		return err
	}
	place, returning, err := findPlace(t, class.ClassID)
	if err != nil {
		return err
	}
	if !returning {
		place.Access, place.ClassName, place.Name = class.Access, class.Name, dialog.Clip(journal.PersonName(t, t.User.Name), MaxName)
	}
	t.Write(storage.Join(class, storage.Member{ID: storage.NewID(), UserID: t.User.ID, Name: place.Name, JoinedAt: t.Now}, maxStudents)...)
	// Someone who has erased their data cannot be told from a newcomer.
	if returning {
		err = tellTeacher(t, place, "teacher/class.returned")
	} else if slices.ContainsFunc(assignments, func(a storage.Assignment) bool { return !a.ErasedAt.IsZero() && a.DueAt.After(t.Now) }) {
		err = tellTeacher(t, place, "teacher/class.joined-after-erasure")
	}
	if err != nil {
		return err
	}

	rows := student.Welcome(t)
	waiting := slices.ContainsFunc(assignments, func(a storage.Assignment) bool { return !a.Chosen && a.DueAt.After(t.Now) })
	if waiting {
		rows = []dialog.Row{{t.Button("buttons.homework", dialog.Do(student.VerbHomework))}}
	}
	t.Say(task.Say("teacher/join.joined", task.Args{"Class": class.Name, "Homework": waiting}), rows...)
	return nil
}

func showClasses(t *dialog.Turn, data dialog.Data) error {
	t.Confidential = true
	classes, err := t.DB.ClassesJoined(t.Ctx, t.User.ID)
	if err != nil {
		return err
	}
	shown, turning := journal.Page(t, classes, data.Index(0), classesOnPage,
		func(page int64) dialog.Data { return dialog.Do(VerbClasses, page) })
	var lines []task.Note
	var rows []dialog.Row
	for _, class := range shown {
		args := task.Args{
			"Class": class.Name, "Archived": class.Archived,
			"HasTeacher": class.TeacherID != 0, "Teacher": journal.TeacherNames(t, class),
		}
		lines = append(lines, task.Say("teacher/join.class-line", args))
		rows = append(rows, dialog.Row{t.NoteButton(task.Say("teacher/buttons.leave-class", args), dialog.Do(verbLeave, class.ClassID))})
	}
	t.Say(task.Say("teacher/join.classes", task.Args{"Classes": lines}), append(rows, turning)...)
	return nil
}

func leave(t *dialog.Turn, data dialog.Data) error {
	t.Confidential = true
	class, joined, err := joinedClass(t, data.ID(0))
	switch args := (task.Args{"Class": class.Name}); {
	case err != nil:
		return err
	case !joined:
		return task.Refuse("general.stale-button", nil)
	case data.Index(1) == 0:
		t.Say(task.Say("teacher/join.ask-leave", args), dialog.Row{
			t.Button("teacher/buttons.leave", dialog.Do(verbLeave, class.ClassID, 1)), t.Button("teacher/buttons.stay", dialog.Do(VerbClasses)),
		})
	default:
		place, _, err := findPlace(t, class.ClassID)
		if err != nil {
			return err
		}
		t.Write(storage.Leave(class.ClassID, t.User.ID, t.Now)...)
		t.Rewrite(task.Say("teacher/join.left", args))
		return tellTeacher(t, place, "teacher/class.left")
	}
	return nil
}
