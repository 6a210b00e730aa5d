package teacher

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/student"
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
		t.Button("teacher/buttons.variant", dialog.Do(verbVariant, draft.ID)),
		t.Button("teacher/buttons.own-paper", dialog.Do(verbPaper, draft.ID)),
	}
	printing := dialog.Row{t.Button("teacher/buttons.print-variant", dialog.Do(verbPrintVariant))}
	if len(draft.Added) > 0 {
		whole, printing = backToDraft(t, draft), nil
	}
	t.Rewrite(task.Say("teacher/assign.ask-kind", task.Args{"Lines": lines}),
		append(rows, dialog.Row{t.Button("teacher/buttons.own-task", dialog.Do(verbOwn, draft.ID))}, whole, printing)...)
	return nil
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
