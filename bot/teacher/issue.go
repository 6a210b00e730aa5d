package teacher

import (
	"slices"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher/deadline"
	"egebot/bot/teacher/homework"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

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
		dialog.Row{
			t.Button("teacher/buttons.other-due", dialog.Do(verbDue, draft.ID)),
			t.Button("teacher/buttons.discard", dialog.Do(verbDiscard, draft.ID)),
		},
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
		buttons = append(buttons, t.NoteButton(task.Say("teacher/buttons.progress", classArgs(t, class)),
			dialog.Do(verbAssignment, class.ClassID, a.ID)))
	}
	t.Write(storage.DropDraft(t.User.ID))
	args := assignmentArgs(t, a)
	args["Students"], args["Chosen"] = students, len(draft.Chosen) > 0
	t.Rewrite(task.Say("teacher/assign.issued", args), dialog.Grid(buttons, 1)...)
	return nil
}
