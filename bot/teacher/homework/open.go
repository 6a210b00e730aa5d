package homework

import (
	"math/rand/v2"
	"slices"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// mostDraws is far more than it takes to find numbers that nobody else has,
// unless a kind has so few tasks that they have run out. Then one is shared.
const mostDraws = 30

// find gives one of the sender's assignments, with its tasks as they were set.
func find(t *dialog.Turn, assignmentID int64) (given, error) {
	all, err := ownAssignments(t)
	if err != nil {
		return given{}, err
	}
	at := slices.IndexFunc(all, func(g given) bool { return g.ID == assignmentID })
	if at < 0 {
		return given{}, task.Refuse("teacher/homework.gone", nil)
	}
	g := all[at]
	if g.set, err = t.DB.SetTasks(t.Ctx, g.Assignment); err == nil && len(g.set) != len(g.tasks) {
		err = task.Refuse("teacher/homework.gone", nil) // cancelled between the queries
	}
	return g, err
}

func (d Desk) openPress(t *dialog.Turn, data dialog.Data) error {
	t.Message.Label = "" // it may hold the assignment's name, which is its teacher's to erase
	return d.open(t, data.ID(0), data.Index(1))
}

// open shows one of the sender's tasks; number 0 is the first that is unfinished.
func (d Desk) open(t *dialog.Turn, assignmentID int64, number int) error {
	g, err := find(t, assignmentID)
	switch {
	case err != nil:
		return err
	case number > len(g.tasks):
		return task.Refuse("teacher/homework.gone", nil)
	case g.IsTest():
		return d.openTest(t, g, number)
	case number == 0:
		number = 1 + max(0, slices.IndexFunc(g.tasks, func(h storage.Homework) bool { return !h.Solved && !h.Shown }))
	}
	homework := g.tasks[number-1]
	if homework.SessionID != 0 {
		return d.Tutor.Resume(t, homework.SessionID)
	}

	made, err := g.statement(t, homework)
	if err != nil {
		return err
	}
	if homework.SessionID, err = d.Tutor.Open(t, storage.FromHomework, made); err == nil {
		t.Write(storage.StartHomework(homework))
	}
	return err
}

// statement gives the teacher's own task, or makes one up. That waits until it
// is opened, so setting homework is quick, and no task exists before it is guarded.
func (g given) statement(t *dialog.Turn, homework storage.Homework) (solvers.Generated, error) {
	set := g.set[homework.Number-1]
	if set.Kind == "" {
		with, err := t.DB.TaskMaterial(t.Ctx, set.ID)
		input := task.Input{Text: set.Statement, Files: dialog.TaskFiles(with.Files)}
		made := solvers.Generated{Topic: set.Topic, Input: input, Picture: with.Picture}
		if set.Key != "" {
			made.Task = student.Keyed(set)
		}
		return made, err
	}
	seeds := rand.NewPCG(t.Seed(), uint64(homework.Number))
	for draw := 1; ; draw++ {
		order := task.Order{Kind: set.Kind, Level: g.Level, Seed: seeds.Uint64(), Round: homework.Number - 1, Unusual: true}
		made, err := solvers.Generate(t.Ctx, order, t.Texts.Plain)
		if err != nil {
			return made, err
		}
		taken, err := t.DB.IsTaken(t.Ctx, homework, made.Task.Fingerprint())
		if !taken || draw == mostDraws || err != nil {
			t.Write(storage.TakeTraits(homework, student.TraitsOf(t, made.Topic, made.Task, made.Answers), taken))
			return made, err
		}
	}
}
