package teacher

import (
	"slices"
	"strconv"
	"strings"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

const (
	// maxAdded is the most tasks of an assignment, and maxTasks of one kind at a time.
	maxAdded = 30
	maxTasks = 10
	// maxTitle keeps a name legible on a button.
	maxTitle = 60

	lessonMinutes = 45
	maxMinutes    = 600
	defaultTries  = 3
	maxTries      = 5
)

var examMinutes = int(blueprint.Duration.Minutes())

func generatedTask(kind string) storage.DraftTask {
	return storage.DraftTask{SetTask: storage.SetTask{ID: storage.NewID(), Kind: kind, Worth: blueprint.Worth(kind)}}
}

func addTasks(draft *storage.Draft, tasks ...storage.DraftTask) error {
	if len(draft.Added)+len(tasks) > maxAdded {
		return task.Refuse("teacher/assign.too-many", task.Args{"Limit": maxAdded})
	}
	draft.Added = append(draft.Added, tasks...)
	return nil
}

// addChosen adds whatever the teacher has finished choosing.
func addChosen(t *dialog.Turn, draft *storage.Draft) error {
	if draft.SessionID != 0 {
		return addOwnTask(t, draft)
	}
	if draft.Kind == "" || draft.Tasks == 0 {
		return nil
	}
	tasks := make([]storage.DraftTask, draft.Tasks)
	for i := range tasks {
		tasks[i] = generatedTask(draft.Kind)
	}
	draft.Kind, draft.Tasks = "", 0
	return addTasks(draft, tasks...)
}

func removeTasks(t *dialog.Turn, draft *storage.Draft, unwanted func(storage.DraftTask) bool) {
	for _, each := range draft.Added {
		if unwanted(each) {
			t.Write(storage.DropDraftFiles(*draft, each.ID), storage.DropDraftPicture(*draft, each.ID))
		}
	}
	draft.Added = slices.DeleteFunc(draft.Added, unwanted)
}

func dropRow(t *dialog.Turn, draft storage.Draft, each storage.DraftTask) dialog.Row {
	return dialog.Row{t.Button("teacher/buttons.drop-task", dialog.Do(verbDrop, draft.ID, each.ID))}
}

func dropTask(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	removeTasks(t, &draft, func(d storage.DraftTask) bool { return d.ID == data.ID(1) })
	return returnToDraft(t, draft, data)
}

func backToDraft(t *dialog.Turn, draft storage.Draft) dialog.Row {
	return dialog.Row{t.Button("teacher/buttons.to-draft", dialog.Do(verbDraft, draft.ID))}
}

func returnToDraft(t *dialog.Turn, draft storage.Draft, _ dialog.Data) error {
	draft.Kind = ""
	return advance(t, draft)
}

// assignmentOf is what a draft would give.
func assignmentOf(draft storage.Draft) storage.Assignment {
	a := storage.Assignment{
		Name: draft.Name, Kind: draft.Added[0].Kind, Tasks: len(draft.Added), Level: draft.Level, TestRules: draft.TestRules,
		DueAt: draft.DueAt,
	}
	for _, each := range draft.Added {
		if a.Worth += each.Worth; each.Kind != a.Kind {
			a.Kind = ""
		}
	}
	return a
}

func askTitle(t *dialog.Turn, _ storage.Draft, data dialog.Data) error {
	t.Await(data)
	t.Say(task.Say("teacher/assign.ask-title", nil))
	return nil
}

func typeTitle(t *dialog.Turn, draft storage.Draft, data dialog.Data) (err error) {
	if draft.Name, err = readName(t, t.Message.Text, maxTitle, data); err != nil {
		return err
	}
	return advance(t, draft)
}

// pickMode turns test mode on or off.
func pickMode(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	switch draft.TestRules = (storage.TestRules{}); {
	case data.Index(1) == 0:
	case len(draft.Added) > 2*maxTasks:
		draft.TestRules = storage.TestRules{Minutes: examMinutes, Tries: defaultTries}
	default:
		draft.TestRules = storage.TestRules{Minutes: lessonMinutes, Tries: defaultTries}
	}
	return advance(t, draft)
}

func askMinutes(t *dialog.Turn, _ storage.Draft, data dialog.Data) error {
	t.Await(data)
	t.Say(task.Say("teacher/assign.ask-minutes", task.Args{"Limit": maxMinutes, "Exam": examMinutes}))
	return nil
}

func typeMinutes(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	// «40 минут» is read, and «2 часа» is not taken for 2 minutes.
	number, unit, _ := strings.Cut(strings.TrimSpace(t.Message.Text), " ")
	minutes, _ := strconv.Atoi(number)
	if minutes < 1 || minutes > maxMinutes || unit != "" && !strings.HasPrefix(strings.ToLower(unit), "мин") {
		return askMinutes(t, draft, data)
	}
	draft.Minutes, draft.Tries = minutes, max(draft.Tries, 1)
	return advance(t, draft)
}

func pickTries(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	if draft.IsTest() {
		draft.Tries = min(max(data.Index(1), 1), maxTries)
	}
	return advance(t, draft)
}

// composingRows change what a draft holds, and how it is to be done.
func composingRows(t *dialog.Turn, draft storage.Draft) []dialog.Row {
	var tries []chat.Button
	mode, other := task.Say("teacher/buttons.test", task.Args{"On": draft.IsTest()}), int64(1)
	if draft.IsTest() {
		other = 0
	}
	modes := dialog.Row{t.NoteButton(mode, dialog.Do(verbMode, draft.ID, other))}
	if draft.IsTest() {
		modes = append(modes, t.Button("teacher/buttons.minutes", dialog.Do(verbMinutes, draft.ID)))
		for _, count := range []int{1, defaultTries, maxTries} {
			label := task.Say("teacher/buttons.tries", task.Args{"Tries": count, "On": count == draft.Tries})
			tries = append(tries, t.NoteButton(label, dialog.Do(verbTries, draft.ID, int64(count))))
		}
	}
	return []dialog.Row{{
		t.Button("teacher/buttons.add", dialog.Do(verbKinds, draft.ID)),
		t.Button("teacher/buttons.samples", dialog.Do(verbSample, draft.ID, 0)),
		t.Button("teacher/buttons.title", dialog.Do(verbTitle, draft.ID)),
	}, modes, tries}
}
