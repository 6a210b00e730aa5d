package teacher

import (
	"egebot/bot/dialog"
	"egebot/bot/teacher/homework"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

const assignmentsOnPage = 5

func assignmentArgs(t *dialog.Turn, a storage.Assignment) task.Args {
	return task.Args{
		"Title": journal.Title(a), "Class": a.ClassName, "Due": journal.When(t, a.DueAt), "Overdue": !a.DueAt.After(t.Now),
		"Kind": journal.ShortTitle(a), "Day": a.DueAt.In(t.Zone).Format(journal.DayLayout),
		"Worth": a.Worth, "Test": a.IsTest(), "Minutes": a.Minutes, "Tries": a.Tries,
	}
}

func assignmentLines(t *dialog.Turn, assignments []storage.Assignment) ([]task.Note, error) {
	var lines []task.Note
	for _, a := range assignments {
		marked, err := journal.MarkClass(t, a)
		if err != nil {
			return nil, err
		}
		args := assignmentArgs(t, a)
		args["Done"], args["Students"] = marked.HandedIn(), len(marked.Marks)
		args["NotStarted"], args["Doubted"] = marked.Count(journal.NotStarted), marked.Count(journal.Doubted)
		lines = append(lines, task.Say("teacher/assign.line", args))
	}
	return lines, nil
}

func showAssignments(t *dialog.Turn, class storage.Class, data dialog.Data) error {
	all, err := t.DB.Assignments(t.Ctx, class.Access)
	if err != nil {
		return err
	}
	shown, turning := journal.Page(t, all, data.Index(1), assignmentsOnPage,
		func(page int64) dialog.Data { return dialog.Do(verbAssignments, class.ClassID, page) })
	lines, err := assignmentLines(t, shown)
	if err != nil {
		return err
	}
	var rows []dialog.Row
	for _, a := range shown {
		label := task.Say("teacher/buttons.assignment", assignmentArgs(t, a))
		rows = append(rows, dialog.Row{t.NoteButton(label, dialog.Do(verbAssignment, class.ClassID, a.ID))})
	}
	last := backToClass(t, class.Access)
	if !class.Archived {
		last = append(last, t.Button("teacher/buttons.assign", dialog.Do(verbAssign, class.ClassID)))
	}
	t.Rewrite(task.Say("teacher/assign.list", task.Args{"Class": class.Name, "Lines": lines}), append(rows, turning, last)...)
	return nil
}

// summary says who has done an assignment, and offers what can be done about it.
func summary(t *dialog.Turn, a storage.Assignment) (task.Note, []dialog.Row, error) {
	members, err := journal.Members(t, a.Access)
	if err != nil {
		return task.Note{}, nil, err
	}
	tasks, err := t.DB.SetTasks(t.Ctx, a)
	if err != nil {
		return task.Note{}, nil, err
	}
	marked, err := journal.MarkClass(t, a)
	names := map[journal.Status][]task.Note{}
	for _, member := range members {
		mark := marked.Marks[member.UserID]
		names[mark.Status] = append(names[mark.Status], task.Say("teacher/assign.name", task.Args{
			"Name": journal.NameOf(t, member, shortName), "Remarks": marked.Remarks(t, member),
		}))
	}
	var groups []task.Note
	for _, status := range journal.Statuses {
		if group := names[status]; len(group) > 0 {
			groups = append(groups, task.Say("teacher/assign.group", task.Args{
				"Title": status.Title(), "Count": len(group), "Names": namesNote(group, maxNamed, false),
			}))
		}
	}
	args := assignmentArgs(t, a)
	args["Groups"], args["Doubted"] = groups, marked.HasDoubts()
	if args["Statement"] = ""; len(tasks) == 1 {
		args["Statement"] = dialog.Clip(tasks[0].Statement, quotedStatement)
	}
	return task.Say("teacher/assign.summary", args), []dialog.Row{
		{
			t.Button("teacher/buttons.remind", dialog.Do(verbRemind, a.ClassID, a.ID)),
			t.Button("teacher/buttons.print", dialog.Do(verbPrint, a.ClassID, a.ID)),
		},
		{t.Button("teacher/buttons.marks", dialog.Do(verbMarks, a.ClassID, a.ID))},
		{
			t.Button("teacher/buttons.extend", dialog.Do(verbExtend, a.ClassID, a.ID)),
			t.Button("teacher/buttons.cancel", dialog.Do(verbCancel, a.ClassID, a.ID)),
		},
		{
			t.Button("teacher/buttons.students", dialog.Do(verbStudents, a.ClassID)),
			t.Button("teacher/buttons.assignments", dialog.Do(verbAssignments, a.ClassID)),
		},
	}, err
}

func showAssignment(t *dialog.Turn, a storage.Assignment, _ dialog.Data) error {
	note, rows, err := summary(t, a)
	if err == nil {
		t.Rewrite(note, rows...)
	}
	return err
}

// tellUnfinished writes to the students who still have something to do.
func tellUnfinished(t *dialog.Turn, a storage.Assignment, key string, rows ...dialog.Row) error {
	members, err := t.DB.Members(t.Ctx, a.Access)
	if err != nil {
		return err
	}
	marked, err := journal.MarkClass(t, a)
	for _, member := range members {
		// One who joined after the deadline has no mark, and gets the homework if that is extended.
		mark, has := marked.Marks[member.UserID]
		if !mark.Status.Finished() && (has || !a.Chosen && a.DueAt.After(t.Now)) {
			t.Announce(member.UserID, task.Say(key, ownArgs(t, a, mark.ExtendedTo)), rows...)
		}
	}
	return err
}

func cancelAssignment(t *dialog.Turn, a storage.Assignment, data dialog.Data) error {
	if data.Index(2) == 0 {
		return confirm(t, task.Say("teacher/assign.ask-cancel", assignmentArgs(t, a)), "teacher/buttons.yes-cancel",
			dialog.Do(verbCancel, a.ClassID, a.ID, 1), dialog.Do(verbAssignment, a.ClassID, a.ID))
	}
	t.Write(storage.CancelAssignment(a))
	t.Rewrite(task.Say("teacher/assign.cancelled", assignmentArgs(t, a)), backToClass(t, a.Access))
	return tellUnfinished(t, a, "teacher/homework.cancelled")
}

// announceDeadlines reminds students once, and gives the teacher a summary at the deadline.
func announceDeadlines(t *dialog.Turn) error {
	due, err := t.DB.AssignmentsToAnnounce(t.Ctx, t.Now)
	if err != nil {
		return err
	}
	for _, a := range due {
		over := !a.DueAt.After(t.Now)
		t.Write(storage.MarkAnnounced(a, t.Now))
		if over {
			err = sumUp(t, a)
		} else {
			err = tellUnfinished(t, a, "teacher/homework.reminder", homework.StartRow(t, a))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func sumUp(t *dialog.Turn, a storage.Assignment) error {
	note, rows, err := summary(t, a)
	if err != nil {
		return err
	}
	return journal.TellTeachers(t, a.Access, note, rows...)
}
