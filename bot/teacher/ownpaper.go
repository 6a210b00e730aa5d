package teacher

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/mock"
	"egebot/bot/student"
	"egebot/bot/teacher/homework"
	"egebot/solvers"
	"egebot/solvers/attachment"
	"egebot/solvers/attachment/layout"
	"egebot/solvers/paper"
	"egebot/solvers/task"
	"egebot/storage"
)

// maxVariants is how many of a paper's variants are offered.
const maxVariants = 30

// spanLabel names a task by its first and last numbers in a variant.
func spanLabel(first, last int) string {
	if first == last {
		return strconv.Itoa(first)
	}
	return fmt.Sprintf("%d–%d", first, last)
}

func startAnew(t *dialog.Turn, draft *storage.Draft, name task.Note) {
	removeTasks(t, draft, func(storage.DraftTask) bool { return true })
	draft.Name, draft.Kind, draft.Tasks = t.Plain(name), "", 0
}

func variantsOf(draft storage.Draft) (variants []paper.Variant, err error) {
	if draft.Paper != "" {
		err = json.Unmarshal([]byte(draft.Paper), &variants)
	}
	return variants, err
}

// pickPaper asks for a paper, or takes one of its variants, counted from 1.
func pickPaper(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	variants, err := variantsOf(draft)
	switch chosen := data.Index(1); {
	case chosen == 0:
		draft.Paper = ""
		t.Write(storage.SaveDraft(draft), storage.DropDraftFiles(draft, storage.PaperFiles))
		t.Await(data)
		t.Rewrite(task.Say("teacher/assign.ask-paper", nil))
		return nil
	case err != nil || chosen > len(variants):
		return staleOr(err)
	default:
		return takePaper(t, draft, variants[chosen-1])
	}
}

// receivePaper takes the paper first, and then any number of messages with its data.
func receivePaper(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	t.Await(data)
	var sheets, sent []task.File
	for _, each := range t.Message.Files {
		file := task.File{Name: each.Name, Data: each.Data}
		isData := attachment.IsData(file) || len(t.Message.Files) > 1 && paper.IsNamedAsData(file.Name) && !attachment.IsPicture(file)
		if draft.Paper == "" && !isData {
			sheets = append(sheets, file)
		} else {
			sent = append(sent, file)
		}
	}
	stored, err := t.DB.DraftFiles(t.Ctx, draft, storage.PaperFiles)
	if err != nil {
		return err
	}
	if _, err := paper.NewData(append(dialog.TaskFiles(stored), sent...)); err != nil {
		return err
	}
	t.Write(storage.AddDraftFiles(draft, storage.PaperFiles, dialog.StoredFiles(sent))...)
	if draft.Paper == "" {
		if draft.Paper, err = splitPaper(t, sheets); err != nil {
			return err
		}
		t.Write(storage.SaveDraft(draft))
	}
	variants, err := variantsOf(draft)
	if err != nil {
		return err
	}
	var buttons []chat.Button
	for i, variant := range variants {
		label := task.Say("teacher/buttons.take-paper", task.Args{"Number": i + 1, "Name": variant.Name, "Several": len(variants) > 1})
		buttons = append(buttons, t.NoteButton(label, dialog.Do(verbPaper, draft.ID, int64(i+1))))
	}
	t.Say(task.Say("teacher/assign.paper-read", task.Args{
		"Variants": len(variants), "Tasks": len(variants[0].Items), "Files": len(stored) + len(sent),
	}), dialog.Grid(buttons, 2)...)
	return nil
}

// splitPaper gives the variants as the draft stores them. Of the examples under one number it keeps the first.
func splitPaper(t *dialog.Turn, sheets []task.File) (string, error) {
	pages, err := attachment.Album(t.Ctx, sheets)
	if err != nil {
		return "", err
	}
	if len(sheets) == 0 {
		pages = []layout.Page{paper.TextPage(t.Message.Text)}
	}
	variants := paper.Split(pages).Variants
	if len(variants) == 0 {
		return "", task.Refuse("teacher/assign.no-paper", nil)
	}
	variants = variants[:min(len(variants), maxVariants)]
	for i := range variants {
		variants[i].Items = slices.DeleteFunc(variants[i].Items, func(item paper.Item) bool { return item.Example > 0 })
	}
	text, err := json.Marshal(variants)
	return string(text), err
}

func takePaper(t *dialog.Turn, draft storage.Draft, variant paper.Variant) error {
	if err := solvers.EnterSlowLane(t.Ctx); err != nil {
		return err
	}
	stored, err := t.DB.DraftFiles(t.Ctx, draft, storage.PaperFiles)
	if err != nil {
		return err
	}
	data, err := paper.NewData(dialog.TaskFiles(stored))
	if err != nil {
		return err
	}
	limited, cancel := context.WithTimeout(t.Ctx, paper.TimeLimit)
	defer cancel()
	var tasks []storage.DraftTask
	var changes []storage.Change
	for _, item := range variant.Items {
		own, files, err := workItem(limited, t, item, variant.Name, data)
		if err != nil {
			return err
		}
		tasks, changes = append(tasks, own), append(changes, storage.AddDraftFiles(draft, own.ID, dialog.StoredFiles(files))...)
	}
	startAnew(t, &draft, task.Say("teacher/words.own-paper", task.Args{"Name": variant.Name}))
	draft.Added = tasks
	t.Write(changes...)
	return advance(t, draft)
}

func workItem(
	ctx context.Context, t *dialog.Turn, item paper.Item, variant string, data paper.Data,
) (storage.DraftTask, []task.File, error) {
	worked, err := paper.Work(ctx, item, variant, data)
	if err == nil {
		err = mayAnswer(t, item, worked)
	}
	if err == nil && worked.Solution == nil && len(worked.Files) == 0 {
		worked.Files, err = data.FilesOf(item, variant)
	}
	if err != nil {
		return storage.DraftTask{}, nil, err
	}
	own := describeOwn(t, item, worked, func(labels []string) []string {
		keys := make([]string, len(labels))
		for i := range item.Tasks {
			if len(labels) == len(item.Tasks) {
				keys[i] = item.Tasks[i].Key
			}
		}
		return keys
	})
	own.Label = spanLabel(item.Number(), item.Tasks[len(item.Tasks)-1].Number)
	own.Cut = slices.ContainsFunc(item.Tasks, func(each paper.Task) bool { return each.Key != "" })
	return own, worked.Files, nil
}

// mayAnswer refuses a task that is withheld from the sender, as a teacher can be someone's student.
func mayAnswer(t *dialog.Turn, item paper.Item, worked paper.Worked) error {
	if worked.Solution == nil {
		return nil
	}
	// To a session of homework a guard only says yes or no.
	for _, guard := range []student.Guard{mock.Guard, homework.Desk{}.Guard} {
		err := guard(t, storage.Session{Origin: storage.FromHomework}, worked.Read.Fingerprint())
		if _, refused := errors.AsType[*task.Refusal](err); refused {
			return task.Refuse("teacher/assign.withheld", nil)
		} else if err != nil {
			return err
		}
	}
	return homework.Watch{}.Withhold(t, student.SentTask(t, item.Topic, worked.Read, worked.Solution.Answers()))
}
