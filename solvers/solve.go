package solvers

import (
	"context"
	"errors"
	"slices"
	"time"

	"egebot/solvers/task"
)

const (
	// solveTimeout is a last resort: each solver bounds its own work.
	solveTimeout = 8 * time.Second
	// againTimeout is for a task that has been solved before, and so can be:
	// a busy minute must not take it away halfway through a lesson.
	againTimeout = time.Minute
	// quickTry is how long a search may run outside the slow lane.
	quickTry = 200 * time.Millisecond
)

// SlowLane is how a server keeps long searches from crowding out other work.
type SlowLane interface {
	// Entered reports whether the caller may already take its time.
	Entered() bool
	// Enter waits until it may.
	Enter(context.Context) error
}

type slowLaneKey struct{}

// WithSlowLane makes Solve break off a search that proves long, wait for the lane, and begin again.
func WithSlowLane(ctx context.Context, lane SlowLane) context.Context {
	return context.WithValue(ctx, slowLaneKey{}, lane)
}

// EnterSlowLane is for work that is known beforehand to be slow.
func EnterSlowLane(ctx context.Context) error {
	if lane, ok := ctx.Value(slowLaneKey{}).(SlowLane); ok {
		return lane.Enter(ctx)
	}
	return nil
}

// Solve solves a task under the time limit.
func Solve(ctx context.Context, read task.Task) (task.Solution, error) {
	return solveWithin(ctx, read, solveTimeout)
}

func solveWithin(ctx context.Context, read task.Task, limit time.Duration) (task.Solution, error) {
	if lane, ok := ctx.Value(slowLaneKey{}).(SlowLane); ok && !lane.Entered() {
		trial, cancel := context.WithTimeout(ctx, quickTry)
		defer cancel()
		// A refusal that comes after the trial's end may be due to it.
		if solution, err := read.Solve(trial); trial.Err() == nil || err == nil && isWhole(solution) {
			return solution, err
		}
		if err := lane.Enter(ctx); err != nil {
			return nil, err
		}
	}
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	solution, err := read.Solve(limited)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return nil, task.Refuse("dispatch.too-slow", nil)
	}
	return solution, err
}

func isWhole(solution task.Solution) bool {
	return !slices.ContainsFunc(solution.Answers(), func(answer task.Answer) bool { return answer.Refusal != nil })
}
