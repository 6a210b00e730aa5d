package teacher

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/deadline"
	"egebot/bot/teacher/homework"
	"egebot/bot/teacher/journal"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	defaultLevel = task.ExamLevel
	// quotedStatement is enough of a teacher's own task to know it by.
	quotedStatement = 400
)

// beginDraft starts the steps of /assign: what, how many, by when, and to whom.
func beginDraft(t *dialog.Turn, data dialog.Data) error {
	classes, err := activeClasses(t)
	if err != nil {
		return err
	}
	if len(classes) == 0 {
		return task.Refuse("teacher/class.none", nil)
	}
	draft := storage.Draft{TeacherID: t.User.ID, ID: storage.NewID(), Level: defaultLevel}
	for _, class := range classes {
		if len(classes) == 1 || class.ClassID == data.ID(0) {
			draft.Classes = []int64{class.ClassID}
		}
	}
	t.Write(storage.DropDraft(t.User.ID))
	return advance(t, draft)
}

// advance stores a draft, and asks for the first thing that it lacks.
func advance(t *dialog.Turn, draft storage.Draft) error {
	if err := addChosen(t, &draft); err != nil {
		return err
	}
	t.Write(storage.SaveDraft(draft))
	waiting := slices.IndexFunc(draft.Added, isWaiting)
	var buttons []chat.Button
	switch args := (task.Args{"Kind": journal.KindTitle(draft.Kind), "Limit": maxTasks}); {
	case draft.Kind == "" && len(draft.Added) == 0:
		return askKind(t, draft, dialog.Data{})
	case draft.Kind != "":
		for _, count := range []int64{1, 2, 3, 5, maxTasks} {
			buttons = append(buttons, chat.Button{Label: strconv.FormatInt(count, 10), Data: dialog.Do(verbTasks, draft.ID, count).String()})
		}
		t.Await(dialog.Do(verbTasks, draft.ID))
		t.Rewrite(task.Say("teacher/assign.ask-tasks", args), buttons)
	case waiting >= 0 && draft.Added[waiting].Unsettled:
		askSettlement(t, draft, draft.Added[waiting])
	case waiting >= 0:
		askPicture(t, draft, draft.Added[waiting])
	case !draft.DueAt.After(t.Now):
		askDeadline(t, t.Now, dialog.Do(verbDue, draft.ID))
	default:
		return showDraft(t, draft)
	}
	return nil
}

// isWaiting is true of a task that must not go out until the teacher has seen to it.
func isWaiting(d storage.DraftTask) bool { return d.Unsettled || d.LacksPicture }

func isReady(draft storage.Draft) bool {
	return len(draft.Added) > 0 && !slices.ContainsFunc(draft.Added, isWaiting)
}

func isGenerated(d storage.DraftTask) bool { return d.Kind != "" }

func askKind(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	menu := student.KindMenu{Pick: dialog.Do(verbKind, draft.ID), Open: dialog.Do(verbKinds, draft.ID)}
	lines, rows := menu.Page(t, data.Word(1))
	whole := dialog.Row{
		t.Button("teacher/buttons.variant", dialog.Do(verbVariant, draft.ID)), t.Button("teacher/buttons.own-paper", dialog.Do(verbPaper, draft.ID)),
	}
	printing := dialog.Row{t.Button("teacher/buttons.print-variant", dialog.Do(verbPrintVariant))}
	if len(draft.Added) > 0 {
		whole, printing = backToDraft(t, draft), nil
	}
	t.Rewrite(task.Say("teacher/assign.ask-kind", task.Args{"Lines": lines}),
		append(rows, dialog.Row{t.Button("teacher/buttons.own-task", dialog.Do(verbOwn, draft.ID))}, whole, printing)...)
	return nil
}

// askDeadline offers the usual days after a time. A button adds its deadline to the data.
func askDeadline(t *dialog.Turn, after time.Time, data dialog.Data, more ...dialog.Row) {
	askDeadlineWith(t, after, data, func(due time.Time) dialog.Data { return data.With(strconv.FormatInt(due.Unix(), 10)) }, more...)
}

func askDeadlineWith(t *dialog.Turn, after time.Time, data dialog.Data, dataOf func(time.Time) dialog.Data, more ...dialog.Row) {
	var buttons []chat.Button
	for _, days := range []int{1, 2, 3, 7} {
		due := deadline.InDays(after.In(t.Zone), days)
		label := task.Say("teacher/buttons.due", task.Args{"Days": days, "Later": after.After(t.Now), "Day": due.Format(journal.DayLayout)})
		buttons = append(buttons, t.NoteButton(label, dataOf(due)))
	}
	t.Await(data)
	t.Rewrite(task.Say("teacher/assign.ask-deadline", task.Args{"Now": journal.When(t, t.Now)}), append(dialog.Grid(buttons, 2), more...)...)
}

// pressedDeadline reads the deadline that askDeadline has put into a button.
func pressedDeadline(t *dialog.Turn, seconds int64) (time.Time, error) {
	due := time.Unix(min(seconds, 1<<40), 0).In(t.Zone)
	return due, deadline.Check(due, t.Now)
}

// typedDeadline asks again if it cannot take the message.
func typedDeadline(t *dialog.Turn, again dialog.Data) (time.Time, error) {
	due, err := deadline.Parse(t.Message.Text, t.Now)
	if err != nil {
		t.Await(again)
	}
	return due, err
}

func pickKind(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	kind, err := pick(solvers.Kinds(), nil, func(k task.Kind) bool { return k.ID == data.Word(1) })
	if err != nil {
		return err
	}
	draft.Kind, draft.SessionID, draft.Tasks = kind.ID, 0, 0
	return advance(t, draft)
}

func pickTasks(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	return setTasks(t, draft, data.Index(1))
}

func typeTasks(t *dialog.Turn, draft storage.Draft, _ dialog.Data) error {
	count, _ := strconv.Atoi(strings.TrimSpace(t.Message.Text)) // anything else is out of range
	return setTasks(t, draft, count)
}

func setTasks(t *dialog.Turn, draft storage.Draft, count int) error {
	if draft.Kind == "" {
		return staleOr(nil)
	}
	if count < 1 || count > maxTasks {
		t.Await(dialog.Do(verbTasks, draft.ID))
		return task.Refuse("teacher/assign.bad-tasks", task.Args{"Limit": maxTasks})
	}
	draft.Tasks = count
	return advance(t, draft)
}

func pickDue(t *dialog.Turn, draft storage.Draft, data dialog.Data) (err error) {
	if draft.DueAt = (time.Time{}); data.ID(1) != 0 {
		if draft.DueAt, err = pressedDeadline(t, data.ID(1)); err != nil {
			return err
		}
	}
	return advance(t, draft)
}

func typeDue(t *dialog.Turn, draft storage.Draft, data dialog.Data) (err error) {
	if draft.DueAt, err = typedDeadline(t, data); err != nil {
		return err
	}
	return advance(t, draft)
}

func pickLevel(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	draft.Level = min(max(data.Index(1), 1), task.MaxLevel)
	return advance(t, draft)
}

func tickClass(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	class, found, err := t.DB.Class(t.Ctx, storage.Access{TeacherID: t.User.ID, ClassID: data.ID(1)})
	if !found {
		return staleOr(err)
	}
	draft.Chosen = nil
	draft.Classes = slices.DeleteFunc(draft.Classes, func(id int64) bool { return id == class.ClassID })
	if data.Index(2) == 1 {
		draft.Classes = append(draft.Classes, class.ClassID)
	}
	return advance(t, draft)
}

func showDraft(t *dialog.Turn, draft storage.Draft) error {
	classes, err := activeClasses(t)
	if err != nil {
		return err
	}
	first, answers, err := sample(t, draft, 0)
	if err != nil {
		return err
	}
	var ticked []string
	var ticks, levels []chat.Button
	for _, class := range classes {
		on, next := slices.Contains(draft.Classes, class.ClassID), int64(1)
		if on {
			ticked, next = append(ticked, class.Name), 0
		}
		label := task.Say("teacher/buttons.tick", task.Args{"Class": class.Name, "On": on})
		if len(classes) > 1 || !on {
			ticks = append(ticks, t.NoteButton(label, dialog.Do(verbTick, draft.ID, class.ClassID, next)))
		}
	}
	for level := 1; level <= task.MaxLevel && slices.ContainsFunc(draft.Added, isGenerated); level++ {
		label := task.Say("teacher/buttons.level", task.Args{"Level": level, "On": level == draft.Level})
		levels = append(levels, t.NoteButton(label, dialog.Do(verbLevel, draft.ID, int64(level))))
	}
	args := assignmentArgs(t, assignmentOf(draft))
	args["Level"], args["HasLevel"], args["Classes"], args["Contents"] = draft.Level, len(levels) > 0, ticked, contents(draft)
	args["Statement"], args["Answers"] = dialog.Clip(first.Input.Text, sampleStatement), answers
	args["Generated"], args["Several"] = isGenerated(draft.Added[0]), len(draft.Added) > 1
	chosen, err := chosenOf(t, draft)
	if err != nil {
		return err
	}
	var named []string
	for _, member := range chosen {
		named = append(named, dialog.Clip(member.Name, shortName))
	}
	args["Chosen"], args["ChosenNames"] = len(draft.Chosen) > 0, namesNote(named, maxNamed, false)
	others := dialog.Row{t.Button("teacher/buttons.print", dialog.Do(verbPrintDraft, draft.ID))}
	if len(draft.Classes) == 1 {
		others = append(others, t.Button("teacher/buttons.choose", dialog.Do(verbChoose, draft.ID)))
	}
	rows := slices.Concat(dialog.Grid(ticks, 2), []dialog.Row{levels}, composingRows(t, draft), []dialog.Row{others})
	t.Rewrite(task.Say("teacher/assign.draft", args), append(rows,
		dialog.Row{t.Button("teacher/buttons.other-due", dialog.Do(verbDue, draft.ID)), t.Button("teacher/buttons.discard", dialog.Do(verbDiscard, draft.ID))},
		dialog.Row{t.Button("teacher/buttons.issue", dialog.Do(verbIssue, draft.ID))})...)
	return nil
}

// contents counts a draft's tasks by kind, unless its title says it all.
func contents(draft storage.Draft) (lines []task.Note) {
	var kinds []string
	counts := map[string]int{}
	for _, each := range draft.Added {
		if counts[each.Kind]++; counts[each.Kind] == 1 {
			kinds = append(kinds, each.Kind)
		}
	}
	if len(kinds) == 1 && draft.Name == "" || len(kinds) > maxTasks {
		return nil
	}
	for _, kind := range kinds {
		lines = append(lines, task.Say("teacher/assign.content", task.Args{"Kind": journal.KindTitle(kind), "Tasks": counts[kind]}))
	}
	return lines
}

func discard(t *dialog.Turn, _ storage.Draft, _ dialog.Data) error {
	t.Write(storage.DropDraft(t.User.ID))
	t.Rewrite(task.Say("teacher/assign.discarded", nil))
	return nil
}

// issue gives each class an assignment of its own, to extend or cancel apart.
func issue(t *dialog.Turn, draft storage.Draft, _ dialog.Data) error {
	classes, err := activeClasses(t)
	classes = slices.DeleteFunc(classes, func(c storage.Class) bool { return !slices.Contains(draft.Classes, c.ClassID) })
	switch {
	case err != nil:
		return err
	case !isReady(draft) || !draft.DueAt.After(t.Now):
		return advance(t, draft)
	case len(classes) == 0:
		return task.Refuse("teacher/assign.no-classes", nil)
	}
	a, tasks := assignmentOf(draft), slices.Clone(draft.Added)
	a.RemindAt = deadline.Reminder(draft.DueAt.In(t.Zone), t.Now)
	for i := range tasks {
		tasks[i].Number, tasks[i].Label = i+1, labelOf(draft, i)
	}

	var buttons []chat.Button
	students := 0
	for _, class := range classes {
		a.Access, a.ID, a.ClassName = class.Access, storage.NewID(), class.Name
		args := assignmentArgs(t, a)
		args["Generated"] = !slices.ContainsFunc(tasks, func(d storage.DraftTask) bool { return !isGenerated(d) })
		members, err := recipients(t, draft, class)
		if err != nil {
			return err
		}
		for _, member := range members {
			t.Announce(member.UserID, task.Say("teacher/homework.given", args), homework.StartRow(t, a))
		}
		t.Write(storage.Assign(a, tasks, draft.Chosen, t.Now)...)
		students += len(members)
		buttons = append(buttons, t.NoteButton(task.Say("teacher/buttons.progress", classArgs(t, class)), dialog.Do(verbAssignment, class.ClassID, a.ID)))
	}
	t.Write(storage.DropDraft(t.User.ID))
	args := assignmentArgs(t, a)
	args["Students"], args["Chosen"] = students, len(draft.Chosen) > 0
	t.Rewrite(task.Say("teacher/assign.issued", args), dialog.Grid(buttons, 1)...)
	return nil
}
