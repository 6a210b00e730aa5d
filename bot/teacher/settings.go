package teacher

import (
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/solvers/task"
	"egebot/storage"
)

func showSettings(t *dialog.Turn, class storage.Class, _ dialog.Data) error {
	id := class.ClassID
	rows := []dialog.Row{
		{t.Button("teacher/buttons.relink", dialog.Do(verbRelink, id)), t.Button("teacher/buttons.rename", dialog.Do(verbRenameClass, id))},
		{t.Button("teacher/buttons.teachers", dialog.Do(verbTeachers, id)), t.Button("teacher/buttons.archive", dialog.Do(verbArchive, id))},
	}
	if class.Archived {
		rows = []dialog.Row{{
			t.Button("teacher/buttons.teachers", dialog.Do(verbTeachers, id)), t.Button("teacher/buttons.restore", dialog.Do(verbRestore, id)),
		}}
	}
	t.Rewrite(task.Say("teacher/class.settings", classArgs(t, class)), append(rows, backToClass(t, class.Access))...)
	return nil
}

func replaceLink(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	if data.Index(1) == 0 {
		return confirm(t, task.Say("teacher/class.ask-relink", classArgs(t, class)),
			"teacher/buttons.yes-relink", dialog.Do(verbRelink, class.ClassID, 1), dialog.Do(verbSettings, class.ClassID))
	}
	class.Code = newCode()
	t.Write(storage.ReplaceCode(class.Access, class.Code))
	return showSettings(t, class, data)
}

func archive(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	if class.Archived {
		return showSettings(t, class, data)
	}
	if data.Index(1) == 0 {
		return confirm(t, task.Say("teacher/class.ask-archive", classArgs(t, class)),
			"teacher/buttons.yes-archive", dialog.Do(verbArchive, class.ClassID, 1), dialog.Do(verbSettings, class.ClassID))
	}
	class.Archived = true
	t.Write(storage.ArchiveClass(class.Access, t.Now))
	return showSettings(t, class, data)
}

func restore(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	active, err := activeClasses(t)
	switch {
	case err != nil:
		return err
	case class.Archived && len(active) >= maxClasses:
		return task.Refuse("teacher/class.too-many", task.Args{"Limit": maxClasses})
	}
	class.Archived = false
	t.Write(storage.ArchiveClass(class.Access, time.Time{}))
	return showSettings(t, class, data)
}

// renamePress asks for a name, or takes the one that was held.
func renamePress(t *dialog.Turn, class storage.Class, data dialog.Data) (err error) {
	if len(data.Args) < 2 {
		t.Await(data)
		t.Say(task.Say("teacher/class.ask-name", nil))
		return nil
	}
	if class.Name, err = held(t, data); err != nil {
		return err
	}
	t.Write(storage.RenameClass(class.Access, class.Name))
	return showSettings(t, class, data)
}

func renameClass(t *dialog.Turn, class storage.Class, data dialog.Data) (err error) {
	again := dialog.Do(verbRenameClass, class.ClassID)
	if class.Name, err = readName(t, t.Message.Text, maxClassName, again); err != nil {
		return err
	}
	others, err := activeClasses(t)
	others = slices.DeleteFunc(others, func(c storage.Class) bool { return c.ClassID == class.ClassID })
	if err != nil || askAboutTwin(t, others, class.Name, again) {
		return err
	}
	t.Write(storage.RenameClass(class.Access, class.Name))
	return showSettings(t, class, data)
}
