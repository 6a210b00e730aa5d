package solvers

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"egebot/solvers/task"
)

// counted is a solver, its task and its solution.
type counted struct {
	task.Task
	task.Solution
	in    task.Input
	reads *int
}

func (counted) ID() string    { return "counted" }
func (counted) Topic() string { return "counted" }

func (c counted) Read(in task.Input) (task.Task, error) {
	*c.reads++
	return counted{in: in}, nil
}

// Solve takes as long as the text says.
func (c counted) Solve(ctx context.Context) (task.Solution, error) {
	period, _ := time.ParseDuration(c.in.Text)
	select {
	case <-time.After(period):
		return &c, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func withCounted(t *testing.T, test func(t *testing.T, r *Recent, reads *int)) {
	usual, reads := all, new(int)
	all = []task.Solver{counted{reads: reads}}
	defer func() { all = usual }()
	r := NewRecent()
	r.heap = func() (uint64, uint64) { return 0, 0 }
	synctest.Test(t, func(t *testing.T) { test(t, r, reads) })
}

func countedJob(user int64, text, data string) Job {
	return Job{User: user, Topic: "counted", Input: task.Input{Text: text, Files: []task.File{{Data: []byte(data)}}}}
}

func TestAnOpenTaskIsWorkedOnce(t *testing.T) {
	withCounted(t, func(t *testing.T, r *Recent, reads *int) {
		sentAnew, solvedBefore := countedJob(1, "9s", "a"), countedJob(3, "9s", "a")
		sentAnew.Session, solvedBefore.SolvedBefore = 1, true
		for i, step := range []struct {
			job            Job
			worked, solved bool
		}{
			{countedJob(1, "7s", "a"), true, true},
			{countedJob(1, "7s", "a"), false, true},
			{countedJob(2, "7s", "a"), true, true}, // users share no solution
			{countedJob(2, "7s", "b"), true, true},
			{countedJob(1, "9s", "a"), true, false},
			{countedJob(1, "9s", "a"), false, false},
			{countedJob(1, "7s", "a"), false, true}, // the refused one has not pushed it out
			{sentAnew, true, false},
			{solvedBefore, true, true},
		} {
			before := *reads
			read, solution, err := r.Work(t.Context(), step.job)
			if worked := *reads > before; worked != step.worked || read == nil || (err == nil && solution != nil) != step.solved {
				t.Errorf("step %d: worked %t, error %v", i, worked, err)
			}
		}
		if r.Forget(1); r.slots.Len() != 2 {
			t.Errorf("%d tasks are kept for the two other users", r.slots.Len())
		}
	})
}

func TestWorkThatWasStoppedIsNotKept(t *testing.T) {
	withCounted(t, func(t *testing.T, r *Recent, _ *int) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if _, _, err := r.Work(ctx, countedJob(1, "2s", "")); !errors.Is(err, context.DeadlineExceeded) || r.slots.Len() > 0 {
			t.Errorf("got %v, and kept %d", err, r.slots.Len())
		}
	})
}

func TestRecentIsBoundedByCountAndByMemory(t *testing.T) {
	withCounted(t, func(t *testing.T, r *Recent, reads *int) {
		for user := range int64(maxRecent + 1) {
			_, _, _ = r.Work(t.Context(), countedJob(user, "0s", ""))
		}
		for _, step := range []struct {
			live, collection uint64
			kept             int
		}{
			{maxLiveHeap, 1, maxRecent},
			{maxLiveHeap + 1, 2, maxRecent / 2},
			{maxLiveHeap + 1, 2, maxRecent / 2},
			{maxLiveHeap + 1, 3, maxRecent / 4},
		} {
			r.heap = func() (uint64, uint64) { return step.live, step.collection }
			if _, _, _ = r.Work(t.Context(), countedJob(maxRecent, "0s", "")); r.slots.Len() != step.kept || *reads != maxRecent+1 {
				t.Errorf("%+v: kept %d, after %d readings", step, r.slots.Len(), *reads)
			}
		}
	})
}
