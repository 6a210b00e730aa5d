package teacher

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/printout"
	"egebot/bot/student"
	"egebot/bot/teacher/journal"
	"egebot/lessons"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// versionCounts are those on offer.
var versionCounts = []int{1, 2, 3, 4, 6}

// printer puts a teacher's work on paper.
type printer struct{ tutor *student.Tutor }

// materials finds what goes with a teacher's own task.
type materials func(taskID int64) (storage.Material, error)

// versionsIn gives the count that a button has at a place, or else asks for it and gives 0.
func versionsIn(t *dialog.Turn, data dialog.Data, place int) int {
	if count := data.Index(place); slices.Contains(versionCounts, count) {
		return count
	}
	var row dialog.Row
	for _, count := range versionCounts {
		row = append(row, chat.Button{Label: strconv.Itoa(count), Data: data.First(place).With(strconv.Itoa(count)).String()})
	}
	t.Say(task.Say("teacher/print.ask-versions", nil), row)
	return 0
}

// makeVersions is slow work, and shows its progress.
func makeVersions(t *dialog.Turn, count int, one func(seed uint64) ([]printout.Task, error)) (versions [][]printout.Task, err error) {
	if err := solvers.EnterSlowLane(t.Ctx); err != nil {
		return nil, err
	}
	seeds := rand.NewPCG(t.Seed(), 0)
	for number := 1; number <= count; number++ {
		t.Progress(task.Say("teacher/print.progress", task.Args{"Number": number, "Count": count}))
		tasks, err := one(seeds.Uint64())
		if err != nil {
			return nil, err
		}
		versions = append(versions, tasks)
	}
	return versions, nil
}

func printVariant(t *dialog.Turn, data dialog.Data) error {
	list, named := listIn(t, data, 0)
	if !named {
		return nil
	}
	count := versionsIn(t, data, 1)
	if count == 0 {
		return nil
	}
	versions, err := makeVersions(t, count, func(seed uint64) ([]printout.Task, error) {
		return printout.Variant(t.Ctx, t.Texts, list, seed)
	})
	if err != nil {
		return err
	}
	return sendPrintout(t, printout.Exam(printCode(t), versions))
}

func printCode(t *dialog.Turn) uint64 { return printout.Code(rand.NewPCG(t.Seed(), 1).Uint64()) }

func (p printer) assignment(t *dialog.Turn, a storage.Assignment, data dialog.Data) error {
	tasks, err := t.DB.SetTasks(t.Ctx, a)
	if len(tasks) == 0 {
		return staleOr(err)
	}
	return p.print(t, a, tasks, data, 2, func(id int64) (storage.Material, error) { return t.DB.TaskMaterial(t.Ctx, id) })
}

func (p printer) draft(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	if !isReady(draft) {
		return advance(t, draft)
	}
	var tasks []storage.SetTask
	for i, each := range draft.Added {
		each.Label = labelOf(draft, i)
		tasks = append(tasks, each.SetTask)
	}
	return p.print(t, assignmentOf(draft), tasks, data, 1,
		func(id int64) (storage.Material, error) { return t.DB.DraftMaterial(t.Ctx, draft, id) })
}

// print gives each version new numbers, which are no student's. The count of versions is at a place in the data.
func (p printer) print(t *dialog.Turn, a storage.Assignment, tasks []storage.SetTask, data dialog.Data, place int, of materials) error {
	count := 1
	if slices.ContainsFunc(tasks, func(s storage.SetTask) bool { return s.Kind != "" }) {
		if count = versionsIn(t, data, place); count == 0 {
			return nil
		}
	}
	own := map[int]printout.Task{}
	versions, err := makeVersions(t, count, func(seed uint64) (version []printout.Task, err error) {
		seeds := rand.NewPCG(seed, 0)
		for i, set := range tasks {
			made, kept := own[i]
			if set.Kind != "" {
				order := task.Order{Kind: set.Kind, Level: a.Level, Seed: seeds.Uint64(), Round: i, Unusual: true}
				made, err = printout.Generate(t.Ctx, t.Texts, set.Label, order)
			} else if !kept {
				made, err = p.ownTask(t, set, of)
				own[i] = made
			}
			if err != nil {
				return nil, err
			}
			version = append(version, made)
		}
		return version, nil
	})
	if err != nil {
		return err
	}
	return sendPrintout(t, printout.Work{Title: journal.ShortTitle(a), Code: printCode(t), Minutes: a.Minutes, Versions: versions})
}

// ownTask leaves the key blank for a task that this version no longer solves.
func (p printer) ownTask(t *dialog.Turn, set storage.SetTask, of materials) (printout.Task, error) {
	with, err := of(set.ID)
	if err != nil {
		return printout.Task{}, err
	}
	made := printout.Task{
		Label: set.Label, Statement: lessons.Escape(set.Statement), Files: dialog.TaskFiles(with.Files), Picture: with.Picture, Shared: true,
		Questions: []printout.Question{{Points: set.Worth}},
	}
	if set.Key != "" {
		byKey := student.Keyed(set)
		made.Questions = printout.Questions(byKey, byKey.Answers())
		return made, nil
	}
	if err := p.tutor.Guard(t, storage.Session{}, set.Fingerprint); err != nil {
		return made, err
	}
	if read, err := solvers.Read(set.Topic, task.Input{Text: set.Statement, Files: made.Files}); err == nil {
		if solution, err := solvers.Solve(t.Ctx, read); err == nil {
			made.Questions = printout.Questions(read, solution.Answers())
		}
	}
	return made, t.Ctx.Err()
}

func sendPrintout(t *dialog.Turn, work printout.Work) error {
	page, key, err := work.Pages(t.Texts)
	if err != nil {
		return err
	}
	// The code keeps one printout's files from replacing another's.
	code := strconv.FormatUint(work.Code, 10)
	args := task.Args{"Code": code, "Versions": len(work.Versions)}
	t.SendFile(chat.File{Name: code + "-" + page.Name, Data: page.Data}, task.Say("teacher/print.tasks", args))
	if files := work.Files(); len(files) > 0 {
		packed, err := printout.Zip(files)
		if err != nil {
			return err
		}
		t.SendFile(chat.File{Name: code + "-files.zip", Data: packed}, task.Say("teacher/print.files", args))
	}
	t.SendFile(chat.File{Name: code + "-" + key.Name, Data: key.Data}, task.Say("teacher/print.key", args))
	return nil
}
