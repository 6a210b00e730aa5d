package teacher

import (
	"slices"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// chosenOf lists the members of a draft's one class that it is for. A draft for everyone has none.
func chosenOf(t *dialog.Turn, draft storage.Draft) ([]storage.Member, error) {
	if len(draft.Chosen) == 0 {
		return nil, nil
	}
	members, err := presentMembers(t, storage.Access{TeacherID: t.User.ID, ClassID: draft.Classes[0]})
	return slices.DeleteFunc(members, func(m storage.Member) bool { return !slices.Contains(draft.Chosen, m.ID) }), err
}

// chooseMembers ticks a member, if the button names one, and shows a page of them.
func chooseMembers(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	if len(draft.Classes) != 1 {
		return staleOr(nil)
	}
	members, err := presentMembers(t, storage.Access{TeacherID: t.User.ID, ClassID: draft.Classes[0]})
	if err != nil {
		return err
	}
	var chosen []int64
	for _, m := range members {
		on := slices.Contains(draft.Chosen, m.ID)
		if m.ID == data.ID(2) {
			on = data.Index(3) == 1
		}
		if on {
			chosen = append(chosen, m.ID)
		}
	}
	draft.Chosen = chosen
	t.Write(storage.SaveDraft(draft))

	page := data.Index(1)
	shown, turning := journal.Page(t, members, page, studentsOnPage,
		func(page int64) dialog.Data { return dialog.Do(verbChoose, draft.ID, page) })
	var buttons []chat.Button
	for _, m := range shown {
		on, next := slices.Contains(chosen, m.ID), int64(1)
		if on {
			next = 0
		}
		label := task.Say("teacher/buttons.tick-member", task.Args{"Name": m.Name, "On": on})
		buttons = append(buttons, t.NoteButton(label, dialog.Do(verbChoose, draft.ID, int64(page), m.ID, next)))
	}
	t.Rewrite(task.Say("teacher/personal.choose", task.Args{"Count": len(chosen)}),
		append(dialog.Grid(buttons, 2), turning, backToDraft(t, draft))...)
	return nil
}

// recipients lists the members of a class who are to get a draft.
func recipients(t *dialog.Turn, draft storage.Draft, class storage.Class) ([]storage.Member, error) {
	if len(draft.Chosen) == 0 {
		return t.DB.Members(t.Ctx, class.Access)
	}
	chosen, err := chosenOf(t, draft)
	if len(chosen) == 0 && err == nil {
		err = task.Refuse("teacher/personal.nobody", nil)
	}
	return chosen, err
}
