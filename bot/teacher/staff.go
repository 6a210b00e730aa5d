package teacher

import (
	"slices"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher/homework"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	invitationDays = 7
	staffOnPage    = 10
)

// orphans lists the classes whose teacher was removed, or is an admin no longer.
func orphans(t *dialog.Turn) ([]storage.Class, []storage.Teacher, error) {
	teachers, err := t.DB.Teachers(t.Ctx)
	if err != nil {
		return nil, nil, err
	}
	classes, err := t.DB.AllClasses(t.Ctx)
	return slices.DeleteFunc(classes, func(c storage.Class) bool {
		return slices.Contains(t.Admins, c.TeacherID) ||
			slices.ContainsFunc(teachers, func(each storage.Teacher) bool { return each.UserID == c.TeacherID })
	}), teachers, err
}

func nameArgs(t *dialog.Turn, name string) task.Args {
	return task.Args{"Name": journal.PersonName(t, name)}
}

func showStaff(t *dialog.Turn, data dialog.Data) error {
	classes, teachers, err := orphans(t)
	if err != nil {
		return err
	}
	var buttons []chat.Button
	for _, class := range classes {
		buttons = append(buttons, t.NoteButton(task.Say("teacher/buttons.hand-on", task.Args{"Class": class.Name}),
			dialog.Do(verbHeirs, class.ClassID)))
	}
	var names []string
	for _, each := range teachers {
		names = append(names, journal.PersonName(t, each.Name))
		buttons = append(buttons, t.NoteButton(task.Say("teacher/buttons.dismiss", nameArgs(t, each.Name)), dialog.Do(verbDismiss, each.ID)))
	}
	shown, turning := journal.Page(t, buttons, data.Index(0), staffOnPage, func(page int64) dialog.Data { return dialog.Do(verbStaff, page) })
	rows := append([]dialog.Row{{t.Button("teacher/buttons.invite", dialog.Do(verbInvite))}}, dialog.Grid(shown, 1)...)
	t.Rewrite(task.Say("teacher/staff.list",
		task.Args{"Teachers": len(names), "Names": namesNote(names, maxNamed, false), "Orphans": len(classes)}),
		append(rows, turning)...)
	return nil
}

func backToStaff(t *dialog.Turn) dialog.Row {
	return dialog.Row{t.Button("teacher/buttons.to-staff", dialog.Do(verbStaff))}
}

func invite(t *dialog.Turn, _ dialog.Data) error {
	code := newCode()
	t.Write(storage.Invite(code, t.User.ID, t.Now.AddDate(0, 0, invitationDays)))
	t.Say(task.Say("teacher/staff.invitation", task.Args{"Link": link(t, code), "Days": invitationDays}),
		dialog.Row{t.Button("teacher/buttons.revoke", dialog.Do(verbRevoke))})
	return nil
}

func revokeInvitations(t *dialog.Turn, _ dialog.Data) error {
	t.Write(storage.RevokeInvitations())
	t.Rewrite(task.Say("teacher/staff.revoked", nil), backToStaff(t))
	return nil
}

func acceptInvitation(t *dialog.Turn, code string) (bool, error) {
	admin, found, err := t.DB.Inviter(t.Ctx, code, t.Now)
	if !found || !slices.Contains(t.Admins, admin) {
		return false, err
	}
	t.Confidential = true
	switch already, err := isTeacher(t); {
	case err != nil:
		return true, err
	case already:
		return true, task.Refuse("teacher/staff.already", nil)
	}
	t.Write(storage.AcceptInvitation(code, t.User.ID)...)
	t.Say(task.Say("teacher/staff.welcome", nil))
	t.Announce(admin, task.Say("teacher/staff.accepted", nameArgs(t, t.User.Name)), backToStaff(t))
	return true, nil
}

func dismiss(t *dialog.Turn, data dialog.Data) error {
	teachers, err := t.DB.Teachers(t.Ctx)
	gone, err := pick(teachers, err, func(each storage.Teacher) bool { return each.ID == data.ID(0) })
	if err != nil {
		return err
	}
	args := nameArgs(t, gone.Name)
	if args["ID"] = gone.UserID; data.Index(1) == 0 {
		return confirm(t, task.Say("teacher/staff.ask-dismiss", args), "teacher/buttons.yes-dismiss", dialog.Do(verbDismiss, gone.ID, 1),
			dialog.Do(verbStaff))
	}
	t.Write(storage.RemoveTeacher(gone.UserID)...)
	t.Rewrite(task.Say("teacher/staff.dismissed", args), backToStaff(t))
	t.Announce(gone.UserID, task.Say("teacher/staff.you-are-dismissed", nil))
	return nil
}

// orphanAndHeirs finds the class that a button names, and who may take it. The
// admin comes first, with the id 0.
func orphanAndHeirs(t *dialog.Turn, data dialog.Data) (storage.Class, []storage.Teacher, error) {
	classes, teachers, err := orphans(t)
	class, err := pick(classes, err, func(c storage.Class) bool { return c.ClassID == data.ID(0) })
	return class, slices.Insert(teachers, 0, storage.Teacher{UserID: t.User.ID, Name: t.User.Name}), err
}

func showHeirs(t *dialog.Turn, data dialog.Data) error {
	class, heirs, err := orphanAndHeirs(t, data)
	if err != nil {
		return err
	}
	shown, turning := journal.Page(t, heirs, data.Index(1), staffOnPage,
		func(page int64) dialog.Data { return dialog.Do(verbHeirs, class.ClassID, page) })
	var rows []dialog.Row
	for _, heir := range shown {
		label := task.Say("teacher/buttons.heir", task.Args{"Name": journal.PersonName(t, heir.Name), "Self": heir.ID == 0})
		rows = append(rows, dialog.Row{t.NoteButton(label, dialog.Do(verbHandOn, class.ClassID, heir.ID))})
	}
	t.Rewrite(task.Say("teacher/staff.ask-heir", task.Args{"Class": class.Name}), append(rows, turning, backToStaff(t))...)
	return nil
}

func handOn(t *dialog.Turn, data dialog.Data) error {
	class, heirs, err := orphanAndHeirs(t, data)
	heir, err := pick(heirs, err, func(each storage.Teacher) bool { return each.ID == data.ID(1) })
	if err != nil {
		return err
	}
	// The old link is known to the old teacher, and its consent named them.
	t.Write(storage.HandOn(class.Access, heir.UserID, newCode()))
	args := task.Args{"Class": class.Name, "Name": journal.PersonName(t, heir.Name)}
	t.Rewrite(task.Say("teacher/staff.handed-on", args), backToStaff(t))
	t.Announce(heir.UserID, task.Say("teacher/staff.inherited", args), backToClass(t, class.Access))
	return announce(t, class.Access, task.Say("teacher/join.new-teacher", args),
		dialog.Row{t.Button("teacher/buttons.my-classes", dialog.Do(homework.VerbClasses))})
}
