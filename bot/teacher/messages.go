package teacher

import (
	"strings"
	"time"
	"unicode/utf8"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/homework"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	// maxMessage leaves room for a heading within one of Telegram's messages.
	maxMessage = 3000
	// reminderGap keeps a second tap from reminding twice.
	reminderGap = time.Hour
)

// readMessage takes a text for students, or refuses it and asks again.
func readMessage(t *dialog.Turn, again dialog.Data) (string, error) {
	text := strings.TrimSpace(t.Message.Text)
	if text == "" || len(t.Message.Files) > 0 || utf8.RuneCountInString(text) > maxMessage {
		t.Await(again)
		return "", task.Refuse("teacher/messages.bad-text", task.Args{"Limit": maxMessage})
	}
	return text, nil
}

func refuseArchived(class storage.Class) error {
	if class.Archived {
		return task.Refuse("teacher/assign.archived", nil)
	}
	return nil
}

func messageArgs(t *dialog.Turn, class storage.Class, text string) task.Args {
	return task.Args{"Class": class.Name, "Students": class.Students, "Teacher": journal.PersonName(t, t.User.Name), "Text": text}
}

// tellClass asks for a message, or sends the one that was shown.
func tellClass(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	if err := refuseArchived(class); err != nil {
		return err
	}
	if len(data.Args) < 2 {
		t.Await(data)
		t.Say(task.Say("teacher/messages.ask", messageArgs(t, class, "")))
		return nil
	}
	text, err := held(t, data)
	if err != nil {
		return err
	}
	args := messageArgs(t, class, text)
	t.Rewrite(task.Say("teacher/messages.sent", args))
	return announce(t, class.Access, task.Say("teacher/messages.to-class", args))
}

func typeMessage(t *dialog.Turn, class storage.Class, _ dialog.Data) error {
	again := dialog.Do(verbTell, class.ClassID)
	text, err := readMessage(t, again)
	if err != nil {
		return err
	}
	return confirm(t, task.Say("teacher/messages.preview", messageArgs(t, class, text)), "teacher/buttons.send",
		hold(t, again, text), dialog.Do(verbClass, class.ClassID))
}

// commented finds the session that a button names, if its student can be written to.
func commented(t *dialog.Turn, class storage.Class, data dialog.Data) (storage.SessionHead, storage.Member, error) {
	head, found, err := t.DB.SeenSession(t.Ctx, class.Access, data.ID(1))
	if !found {
		return head, storage.Member{}, staleOr(err)
	}
	members, err := t.DB.Members(t.Ctx, class.Access)
	member, err := pick(members, err, func(m storage.Member) bool { return m.ID == head.MemberID })
	if err == nil {
		err = refuseArchived(class)
	}
	return head, member, err
}

func askComment(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	_, member, err := commented(t, class, data)
	if err == nil {
		t.Await(data)
		t.Say(task.Say("teacher/messages.ask-comment", task.Args{"Name": member.Name}))
	}
	return err
}

func typeComment(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	head, member, err := commented(t, class, data)
	if err != nil {
		return err
	}
	text, err := readMessage(t, data)
	if err != nil {
		return err
	}
	t.Write(storage.AddComment(class.Access, head.ID, storage.Comment{At: t.Now, Text: text}))
	args := messageArgs(t, class, text)
	args["Name"], args["Title"] = member.Name, journal.Session{SessionHead: head}.Title()
	args["Time"] = head.OpenedAt.In(t.Zone).Format(journal.MinuteLayout)
	// A test's or a mock's task is opened from its own sheet.
	var open dialog.Row
	if head.Origin != storage.FromTest && head.Origin != storage.FromMock && head.Origin != storage.FromPaper && !head.Refused {
		open = dialog.Row{t.Button("teacher/buttons.open-task", student.ResumeData(head.ID))}
	}
	t.Announce(member.UserID, task.Say("teacher/messages.comment", args), open)
	t.Say(task.Say("teacher/messages.commented", args),
		dialog.Row{t.Button("teacher/buttons.to-student", dialog.Do(verbStudent, class.ClassID, member.ID))})
	return nil
}

// addComments ends a replay with them.
func addComments(t *dialog.Turn, class storage.Access, session *journal.Session) error {
	comments, err := t.DB.Comments(t.Ctx, class, session.ID)
	for _, each := range comments {
		session.Steps = append(session.Steps, journal.Step{
			Clock: each.At.In(t.Zone).Format(journal.MinuteLayout), What: task.Say("teacher/messages.step", nil), Text: each.Text,
		})
	}
	return err
}

// requireOpen refuses an assignment of an archived class.
func requireOpen(t *dialog.Turn, a storage.Assignment) error {
	class, found, err := t.DB.Class(t.Ctx, a.Access)
	if !found {
		return staleOr(err)
	}
	return refuseArchived(class)
}

func remindNow(t *dialog.Turn, a storage.Assignment, _ dialog.Data) error {
	if err := requireOpen(t, a); err != nil {
		return err
	}
	if t.Now.Sub(a.RemindedAt) < reminderGap {
		return task.Refuse("teacher/messages.just-reminded", task.Args{"Time": a.RemindedAt.In(t.Zone).Format(journal.MinuteLayout)})
	}
	members, err := presentMembers(t, a.Access)
	if err != nil {
		return err
	}
	marked, err := journal.MarkClass(t, a)
	if err != nil {
		return err
	}
	var told []string
	for _, member := range members {
		// Homework can be handed in late, but a test cannot.
		if mark, has := marked.Marks[member.UserID]; has && !mark.Status.Finished() && (!a.IsTest() || mark.DueAt.After(t.Now)) {
			t.Announce(member.UserID, task.Say("teacher/messages.reminder", ownArgs(t, a, mark.DueAt)), homework.StartRow(t, a))
			told = append(told, dialog.Clip(member.Name, shortName))
		}
	}
	if len(told) > 0 {
		t.Write(storage.MarkClassReminded(a, t.Now))
	}
	t.Say(task.Say("teacher/messages.reminded", task.Args{"Count": len(told), "Names": namesNote(told, maxNamed, false)}))
	return nil
}
