package teacher

import (
	"slices"

	"egebot/bot/dialog"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

// listIn gives the list of tasks that a button names at a place, or else asks for it.
func listIn(t *dialog.Turn, data dialog.Data, place int) (list blueprint.List, named bool) {
	if list = blueprint.List(data.Word(place)); slices.Contains(blueprint.Lists, list) {
		return list, true
	}
	var lines []task.Note
	var row dialog.Row
	for _, each := range blueprint.Lists {
		lines = append(lines, task.Say("mock.list-"+string(each), nil))
		row = append(row, t.Button("teacher/buttons.list-"+string(each), data.First(place).With(string(each))))
	}
	t.Say(task.Say("teacher/assign.ask-list", task.Args{"Lists": lines}), row)
	return "", false
}

// takeVariant makes the draft a whole new variant.
func takeVariant(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	list, named := listIn(t, data, 1)
	if !named {
		return nil
	}
	startAnew(t, &draft, task.Say("teacher/words.variant", task.Args{"Draft": list == blueprint.Draft2027}))
	for _, item := range list.Variant(0) {
		each := generatedTask(item.Order.Kind)
		each.Label = spanLabel(item.Tasks[0].Number, item.Tasks[len(item.Tasks)-1].Number)
		draft.Added = append(draft.Added, each)
	}
	return advance(t, draft)
}
