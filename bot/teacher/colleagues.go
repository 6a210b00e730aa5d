package teacher

import (
	"egebot/bot/dialog"
	"egebot/bot/teacher/homework"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// The offers that a button can make.
const (
	toShare = 1 + iota
	toHandOver
	toRevoke
)

func sharingArgs(t *dialog.Turn, class storage.Class) task.Args {
	return task.Args{
		"Class": class.Name, "Owner": journal.PersonName(t, class.TeacherName), "IsOwner": class.OwnerID == t.User.ID,
		"Shared": class.ColleagueID != 0, "Colleague": journal.PersonName(t, class.ColleagueName),
	}
}

func showTeachers(t *dialog.Turn, class storage.Class, _ dialog.Data) error {
	id, args := class.ClassID, sharingArgs(t, class)
	rows := []dialog.Row{{t.Button("teacher/buttons.share", dialog.Do(verbOffer, id, toShare))}}
	if class.ColleagueID != 0 {
		rows[0][0] = t.NoteButton(task.Say("teacher/buttons.unshare", args), dialog.Do(verbUnshare, id))
	}
	if class.OwnerID == t.User.ID {
		rows = append(rows, dialog.Row{t.Button("teacher/buttons.hand-over", dialog.Do(verbOffer, id, toHandOver))})
	}
	t.Rewrite(task.Say("teacher/colleagues.list", args), append(rows, backToClass(t, class.Access))...)
	return nil
}

func offerClass(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	way := data.Index(1)
	switch {
	case class.OwnerID != t.User.ID || way == toShare && class.ColleagueID != 0:
		return staleOr(nil)
	case way != toShare && way != toHandOver:
		t.Write(storage.RevokeOffer(class.Access))
		t.Rewrite(task.Say("teacher/colleagues.revoked", nil), backToClass(t, class.Access))
		return nil
	}
	offer := storage.Offer{Access: class.Access, Code: newCode(), Whole: way == toHandOver, ExpiresAt: t.Now.AddDate(0, 0, invitationDays)}
	t.Write(storage.MakeOffer(offer))
	t.Say(task.Say("teacher/colleagues.offer", task.Args{
		"Class": class.Name, "Whole": offer.Whole, "Link": link(t, offer.Code), "Days": invitationDays,
	}), dialog.Row{t.Button("teacher/buttons.revoke-offer", dialog.Do(verbOffer, class.ClassID, toRevoke))})
	return nil
}

// takeOffer works only for someone whom an admin has made a teacher.
func takeOffer(t *dialog.Turn, code string) (bool, error) {
	offer, found, err := t.DB.Offer(t.Ctx, code, t.Now)
	if !found {
		return false, err
	}
	if stands, err := journal.Teaches(t, offer.TeacherID); !stands {
		return false, err
	}
	t.Confidential = true
	class, found, err := t.DB.Class(t.Ctx, offer.Access)
	if !found {
		return false, err
	}
	if err := mayTake(t, class); err != nil {
		return true, err
	}
	t.Write(storage.TakeOffer(offer, t.User.ID)...)
	args := task.Args{"Class": class.Name, "Name": journal.PersonName(t, t.User.Name), "Whole": offer.Whole}
	t.Say(task.Say("teacher/colleagues.taken", args), backToClass(t, class.Access))
	t.Announce(class.OwnerID, task.Say("teacher/colleagues.given", args))
	news := task.Say("teacher/join.second-teacher", args)
	if offer.Whole {
		news = task.Say("teacher/join.new-teacher", args)
	}
	return true, announce(t, class.Access, news, dialog.Row{t.Button("teacher/buttons.my-classes", dialog.Do(homework.VerbClasses))})
}

func mayTake(t *dialog.Turn, class storage.Class) error {
	teaches, err := isTeacher(t)
	if err != nil {
		return err
	}
	active, err := activeClasses(t)
	switch {
	case err != nil:
		return err
	case !teaches:
		return task.Refuse("teacher/colleagues.not-a-teacher", nil)
	case class.OwnerID == t.User.ID:
		return task.Refuse("teacher/colleagues.own-offer", nil)
	case len(active) >= maxClasses && class.ColleagueID != t.User.ID:
		return task.Refuse("teacher/class.too-many", task.Args{"Limit": maxClasses})
	}
	return nil
}

// endSharing is for either teacher.
func endSharing(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	args := sharingArgs(t, class)
	switch {
	case class.ColleagueID == 0:
		return showTeachers(t, class, data)
	case data.Index(1) == 0:
		return confirm(t, task.Say("teacher/colleagues.ask-unshare", args), "teacher/buttons.yes-unshare",
			dialog.Do(verbUnshare, class.ClassID, 1), dialog.Do(verbTeachers, class.ClassID))
	}
	t.Write(storage.EndSharing(class))
	news, other := task.Say("teacher/colleagues.unshared", args), class.ColleagueID
	if other == t.User.ID {
		other = class.OwnerID
	}
	t.Rewrite(news)
	t.Announce(other, news)
	return announce(t, class.Access, news)
}
