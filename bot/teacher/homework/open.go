package homework

import (
	"math/rand/v2"
	"slices"

	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// mostDraws is far more than it takes to find numbers that nobody else has,
// unless a kind has so few tasks that they have run out. Then one is shared.
const mostDraws = 30

func (d Desk) openPress(t *dialog.Turn, data dialog.Data) error {
	return d.open(t, data.ID(0), data.Index(1))
}

// open shows one of the sender's tasks; number 0 is the first that is unfinished.
func (d Desk) open(t *dialog.Turn, assignmentID int64, number int) error {
	all, err := ownAssignments(t)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(all, func(g given) bool { return g.ID == assignmentID })
	if at < 0 || number > len(all[at].tasks) {
		return task.Refuse("teacher/homework.gone", nil)
	}
	g := all[at]
	if number == 0 {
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
	if g.Kind == "" {
		files, err := t.DB.AssignmentFiles(t.Ctx, g.Assignment)
		in := task.Input{Text: g.Statement}
		for _, file := range files {
			in.Files = append(in.Files, task.File(file))
		}
		return solvers.Generated{Topic: g.Topic, Input: in}, err
	}
	seeds := rand.NewPCG(t.Seed(), uint64(homework.Number))
	for draw := 1; ; draw++ {
		order := task.Order{Kind: g.Kind, Level: g.Level, Seed: seeds.Uint64(), Round: homework.Number - 1, Unusual: true}
		made, err := solvers.Generate(t.Ctx, order, t.Texts.Plain)
		if err != nil {
			return made, err
		}
		fingerprint := made.Task.Fingerprint()
		taken, err := t.DB.IsTaken(t.Ctx, homework, fingerprint)
		if !taken || draw == mostDraws || err != nil {
			t.Write(storage.TakeFingerprint(homework, fingerprint, taken))
			return made, err
		}
	}
}
