package teacher

import (
	"slices"
	"strconv"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// sampleStatement leaves room in one message for the rest of a draft.
const sampleStatement = 2000

// labelOf is a task's number as students see it: its own, if every task has one.
func labelOf(draft storage.Draft, at int) string {
	if slices.ContainsFunc(draft.Added, func(d storage.DraftTask) bool { return d.Label == "" }) {
		return strconv.Itoa(at + 1)
	}
	return draft.Added[at].Label
}

// sample gives one of a draft's tasks as a student would get it, and its answers in words.
func sample(t *dialog.Turn, draft storage.Draft, at int) (made solvers.Generated, answers task.Note, err error) {
	each := draft.Added[at]
	labels, values := each.Labels, each.Computed
	switch made.Input.Text = each.Statement; {
	case each.Kind != "":
		order := task.Order{Kind: each.Kind, Level: draft.Level, Seed: uint64(each.ID), Round: at, Unusual: true}
		if made, err = solvers.Generate(t.Ctx, order, t.Texts.Plain); err != nil {
			return made, answers, err
		}
		labels, values = answersOf(made.Task, made.Answers)
	case each.Key != "":
		byKey := student.Keyed(each.SetTask)
		labels, values = answersOf(byKey, byKey.Answers())
	}
	var lines []task.Note
	for i, label := range labels {
		lines = append(lines, task.Say("teacher/words.answer", task.Args{"Label": label, "Several": len(labels) > 1, "Value": values[i]}))
	}
	compared := slices.ContainsFunc(each.Printed, func(key string) bool { return key != "" })
	return made, task.Say("teacher/assign.sample-answer", task.Args{
		"Answers": lines, "Keyed": each.Key != "", "Cut": each.Cut, "Compared": compared, "Overruled": each.Overruled,
		"Pictured": each.Pictured,
	}), nil
}

func answersOf(read task.Task, answers []task.Answer) (labels, values []string) {
	for i, asked := range read.Questions() {
		labels, values = append(labels, asked.Label), append(values, student.KeptAnswer(answers[i].Value))
	}
	return labels, values
}

// showSample sends a task whole, with its files.
func showSample(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	at := data.Index(1)
	if at >= len(draft.Added) {
		return staleOr(nil)
	}
	each := draft.Added[at]
	made, answers, err := sample(t, draft, at)
	if err != nil {
		return err
	}
	with, err := t.DB.DraftMaterial(t.Ctx, draft, each.ID)
	if err != nil {
		return err
	}
	made.Input.Files, made.Picture = append(made.Input.Files, dialog.TaskFiles(with.Files)...), with.Picture
	handout, err := student.NewHandout(t, storage.FromExample, made)
	if err != nil {
		return err
	}
	handout.SendFiles(t)

	var changes dialog.Row
	if each.Kind == "" {
		changes = ownTaskRow(t, draft, each)
	}
	onward := backToDraft(t, draft)
	if at+1 < len(draft.Added) {
		onward = append(onward, t.Button("teacher/buttons.skip", dialog.Do(verbSample, draft.ID, int64(at+1))))
	}
	t.Say(task.Say("teacher/assign.sample", task.Args{
		"Label": labelOf(draft, at), "Generated": each.Kind != "", "Statement": handout.Statement(), "Answers": answers,
	}), changes, dropRow(t, draft, each), onward)
	return nil
}
