package solvers

import (
	"context"
	"fmt"
	"slices"

	"egebot/solvers/task"
)

// Kinds lists the kinds of task that can be generated.
func Kinds() []task.Kind {
	var kinds []task.Kind
	for _, solver := range all {
		if generator, ok := solver.(task.Generator); ok {
			kinds = append(kinds, generator.Kinds()...)
		}
	}
	return kinds
}

// KindsOf lists the kinds that a topic's solver generates.
func KindsOf(topic string) []task.Kind {
	solver, _ := ByTopic(topic)
	if generator, ok := solver.(task.Generator); ok {
		return generator.Kinds()
	}
	return nil
}

// Generated is a new task that the ordinary reader has read back and solved.
type Generated struct {
	Order   task.Order
	Topic   string
	Input   task.Input
	Task    task.Task
	Answers []task.Answer
	// Figure belongs to the statement, and may be nil.
	Figure task.Figure
	// Picture stands in its place in a task that a teacher has set.
	Picture []byte
	// Statement is what the text was made from.
	Statement task.Note
}

// Generate makes a task. It puts the statement into words with plain.
func Generate(ctx context.Context, order task.Order, plain func(task.Note) (string, error)) (Generated, error) {
	for _, solver := range all {
		generator, ok := solver.(task.Generator)
		if !ok || !slices.ContainsFunc(generator.Kinds(), func(k task.Kind) bool { return k.ID == order.Kind }) {
			continue
		}
		order.Level = min(max(order.Level, 1), task.MaxLevel)
		exercise, err := generator.Generate(ctx, order)
		if err != nil {
			return Generated{}, fmt.Errorf("generate %+v: %w", order, err)
		}
		text, err := plain(exercise.Statement)
		if err != nil {
			return Generated{}, err
		}
		made := Generated{Order: order, Topic: solver.Topic(), Input: task.Input{Text: text, Files: exercise.Files}, Figure: exercise.Figure}
		made.Statement = exercise.Statement
		if made.Task, made.Answers, err = readBack(ctx, solver, made.Input); err != nil {
			// Not wrapped: a refusal here is our fault, not one for the student to read.
			return Generated{}, fmt.Errorf("read back %+v: %s", order, err.Error())
		}
		return made, nil
	}
	return Generated{}, fmt.Errorf("no generator makes the kind %q", order.Kind)
}

func readBack(ctx context.Context, solver task.Solver, in task.Input) (task.Task, []task.Answer, error) {
	read, err := solver.Read(in)
	if err != nil {
		return nil, nil, err
	}
	solution, err := Solve(ctx, read)
	if err != nil {
		return nil, nil, err
	}
	for _, answer := range solution.Answers() {
		if answer.Refusal != nil {
			return nil, nil, answer.Refusal
		}
	}
	return read, solution.Answers(), nil
}
