package teacher

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher/homework"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	studentsOnPage = 16
	sessionsOnPage = 6
	// A page of a replay stays within one message, and within Telegram's 100 entities.
	replayPageSize = 3000
	stepOverhead   = 120
)

func showStudents(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	members, err := journal.Members(t, class.Access)
	if err != nil {
		return err
	}
	shown, turning := journal.Page(t, members, data.Index(1), studentsOnPage,
		func(page int64) dialog.Data { return dialog.Do(verbStudents, class.ClassID, page) })
	var buttons []chat.Button
	for _, member := range shown {
		buttons = append(buttons, chat.Button{Label: journal.NameOf(t, member, homework.MaxName),
			Data: dialog.Do(verbStudent, class.ClassID, member.ID).String()})
	}
	note := task.Say("teacher/log.students", classArgs(t, class))
	if len(members) == 0 {
		note = task.Say("teacher/class.empty", classArgs(t, class))
	}
	t.Rewrite(note, append(dialog.Grid(buttons, 2), turning, backToClass(t, class.Access))...)
	return nil
}

func showStudent(t *dialog.Turn, class storage.Class, member storage.Member, data dialog.Data) error {
	on := func(verb string, numbers ...int64) dialog.Data {
		return dialog.Do(verb, append([]int64{class.ClassID, member.ID}, numbers...)...)
	}
	heads, err := t.DB.MemberSessions(t.Ctx, class.Access, member.ID)
	if err != nil {
		return err
	}
	shown, turning := journal.Page(t, heads, data.Index(2), sessionsOnPage, func(page int64) dialog.Data { return on(verbStudent, page) })
	sessions, err := journal.Outlines(t, class.Access, shown)
	if err != nil {
		return err
	}
	mastered, err := journal.Mastered(t, class.Access, member.ID)
	if err != nil {
		return err
	}
	mocks, err := mockLines(t, class.Access, member.ID)
	if err != nil {
		return err
	}
	var lines []task.Note
	var buttons []chat.Button
	for _, s := range sessions {
		args := task.Args{
			"Number": len(heads) - slices.IndexFunc(heads, func(h storage.SessionHead) bool { return h.ID == s.ID }),
			"Time":   s.OpenedAt.Format(journal.MinuteLayout), "Title": s.Title(), "Outcome": s.Outcome(),
		}
		lines = append(lines, task.Say("teacher/log.session-line", args))
		buttons = append(buttons, t.NoteButton(task.Say("teacher/buttons.session", args), dialog.Do(verbSession, class.ClassID, s.ID)))
	}
	var changes dialog.Row
	if member.LeftAt.IsZero() {
		changes = dialog.Row{t.Button("teacher/buttons.rename", on(verbRename)), t.Button("teacher/buttons.expel", on(verbExpel))}
		if listed, err := t.DB.Roster(t.Ctx, class.Access); err != nil {
			return err
		} else if len(listed) > 0 {
			changes = append(changes, t.Button("teacher/buttons.who", on(verbWho)))
		}
	}
	t.Rewrite(task.Say("teacher/log.student", task.Args{
		"Name": member.Name, "Class": class.Name, "Joined": member.JoinedAt.In(t.Zone).Format(journal.FullLayout),
		"Former": !member.LeftAt.IsZero(), "Left": member.LeftAt.In(t.Zone).Format(journal.FullLayout),
		"Count": len(heads), "Sessions": lines, "Mastered": journal.KindTitles(mastered), "Mocks": mocks,
	}), append(dialog.Grid(buttons, 1), turning, changes, backToStudents(t, class))...)
	return nil
}

func backToStudents(t *dialog.Turn, class storage.Class) dialog.Row {
	return dialog.Row{t.Button("teacher/buttons.to-students", dialog.Do(verbStudents, class.ClassID))}
}

func showSession(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	head, found, err := t.DB.SeenSession(t.Ctx, class.Access, data.ID(1))
	if !found {
		return staleOr(err)
	}
	member, err := findMember(t, class, head.MemberID)
	if err != nil {
		return err
	}
	sessions, err := journal.Replays(t, class.Access, []storage.SessionHead{head})
	if err != nil {
		return err
	}
	if err := addComments(t, class.Access, &sessions[0]); err != nil {
		return err
	}
	last := dialog.Row{t.Button("teacher/buttons.to-student", dialog.Do(verbStudent, class.ClassID, member.ID))}
	if member.LeftAt.IsZero() && !class.Archived {
		last = append(last, t.Button("teacher/buttons.comment", dialog.Do(verbComment, class.ClassID, head.ID)))
	}
	session, pages := sessions[0], replayPages(sessions[0])
	shown, turning := journal.Page(t, pages, data.Index(2), 1,
		func(page int64) dialog.Data { return dialog.Do(verbSession, class.ClassID, head.ID, page) })
	t.Rewrite(task.Say("teacher/log.replay", task.Args{
		"Name": member.Name, "Time": session.OpenedAt.Format(journal.FullLayout), "Title": session.Title(), "Outcome": session.Outcome(),
		"Answers": dialog.Clip(t.Plain(session.Answers()), quotedStatement),
		"Steps":   shown[0], "Page": min(data.Index(2)+1, len(pages)), "Pages": len(pages),
	}), turning, last)
	return nil
}

// replayPages has at least one page. A long text runs on over several.
func replayPages(session journal.Session) [][]task.Note {
	pages, room := [][]task.Note{nil}, replayPageSize
	for _, step := range session.Steps {
		for part, text := range cut(step.Text, replayPageSize-stepOverhead) {
			size := stepOverhead + utf8.RuneCountInString(text)
			if size > room {
				pages, room = append(pages, nil), replayPageSize
			}
			room -= size
			pages[len(pages)-1] = append(pages[len(pages)-1], task.Say("teacher/log.step", task.Args{
				"Time": step.Clock, "What": step.What, "Text": text, "Continued": part > 0, "Short": step.Short(),
			}))
		}
	}
	return pages
}

// cut gives at least one part, and ends each between words if it can.
func cut(text string, size int) []string {
	var parts []string
	rest := []rune(text)
	for len(rest) > size {
		end := size
		for end > size/2 && !unicode.IsSpace(rest[end-1]) {
			end--
		}
		parts, rest = append(parts, string(rest[:end])), rest[end:]
	}
	return append(parts, string(rest))
}

func askStudentName(t *dialog.Turn, _ storage.Class, member storage.Member, data dialog.Data) error {
	t.Await(data)
	t.Say(task.Say("teacher/log.ask-name", task.Args{"Name": member.Name}))
	return nil
}

func renameStudent(t *dialog.Turn, class storage.Class, member storage.Member, data dialog.Data) (err error) {
	if member.Name, err = readName(t, t.Message.Text, homework.MaxName, data); err != nil {
		return err
	}
	t.Write(storage.RenameMember(class.Access, member.ID, member.Name))
	return showStudent(t, class, member, dialog.Data{})
}

func expel(t *dialog.Turn, class storage.Class, member storage.Member, data dialog.Data) error {
	args := task.Args{"Name": member.Name, "Class": class.Name}
	if data.Index(2) == 0 {
		return confirm(t, task.Say("teacher/log.ask-expel", args), "teacher/buttons.yes-expel",
			dialog.Do(verbExpel, class.ClassID, member.ID, 1), dialog.Do(verbStudent, class.ClassID, member.ID))
	}
	t.Write(storage.RemoveMember(class.Access, member, t.Now)...)
	t.Rewrite(task.Say("teacher/log.expelled", args),
		dialog.Row{t.Button("teacher/buttons.relink", dialog.Do(verbRelink, class.ClassID))}, backToStudents(t, class))
	t.Announce(member.UserID, task.Say("teacher/join.expelled", args))
	return nil
}
