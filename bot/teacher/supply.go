package teacher

import (
	"slices"
	"strconv"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/attachment"
	"egebot/solvers/paper"
	"egebot/solvers/task"
	"egebot/storage"
)

// supply takes what an unsolved task of a paper lacks: its picture, its data or more words.
func supply(t *dialog.Turn, draft storage.Draft, own *storage.DraftTask, data dialog.Data) error {
	var sent []task.File
	for _, file := range t.Message.Files {
		sent = append(sent, task.File{Name: file.Name, Data: file.Data})
	}
	if slices.ContainsFunc(sent, attachment.IsPicture) {
		return receivePicture(t, draft, own, data)
	}
	t.Await(data)
	stored, err := t.DB.DraftFiles(t.Ctx, draft, own.ID)
	if err != nil {
		return err
	}
	// A file that is sent again, mended, takes the place of the first.
	files := append(slices.DeleteFunc(dialog.TaskFiles(stored), func(old task.File) bool {
		return slices.ContainsFunc(sent, func(file task.File) bool { return file.Name == old.Name })
	}), sent...)
	if _, err := paper.NewData(files); err != nil {
		return err
	}
	statement := own.Statement
	if len(sent) == 0 {
		statement, _ = paper.CutKey(statement + "\n" + t.Message.Text)
	}
	again, err := rework(t, *own, statement, files)
	if err != nil {
		return err
	}
	// Words or a document that do not help may hold the answer, which students must not get.
	isDocument := func(file task.File) bool { return !attachment.IsData(file) && !paper.IsNamedAsData(file.Name) }
	if again.Trouble != "" && (len(sent) == 0 || slices.ContainsFunc(sent, isDocument)) {
		return task.Refuse("teacher/assign.not-mended", task.Args{"Trouble": again.Trouble})
	}
	*own, t.User.Awaiting = again, ""
	t.Write(storage.AddDraftFiles(draft, own.ID, dialog.StoredFiles(sent))...)
	return advance(t, draft)
}

// rework solves a task anew, and keeps its place, its key and its picture.
func rework(t *dialog.Turn, own storage.DraftTask, statement string, files []task.File) (storage.DraftTask, error) {
	if err := solvers.EnterSlowLane(t.Ctx); err != nil {
		return own, err
	}
	item := paper.Item{Topic: own.Topic, Text: statement}
	if item.Topic == "" {
		item.Topic = solvers.Recognise(item.Input(nil)).Topic
	}
	for _, label := range own.Labels {
		number, _ := strconv.Atoi(label)
		item.Tasks = append(item.Tasks, paper.Task{Number: number})
	}
	worked, err := paper.WorkWith(t.Ctx, item, files)
	if err == nil {
		err = mayAnswer(t, item, worked)
	}
	if err != nil {
		return own, err
	}
	again := describeOwn(t, item, worked, func(labels []string) []string {
		if len(labels) == len(own.Printed) {
			return own.Printed
		}
		return make([]string, len(labels))
	})
	again.ID, again.Label, again.Cut, again.Pictured, again.LacksPicture = own.ID, own.Label, own.Cut, own.Pictured, own.LacksPicture
	return again, nil
}
