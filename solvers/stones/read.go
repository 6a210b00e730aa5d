package stones

import (
	"context"
	"errors"
	"slices"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/statement"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// topic stands for all of tasks 19–21.
const topic = "19"

// Solver reads the stone games of tasks 19–21.
type Solver struct{}

// ID implements task.Solver.
func (Solver) ID() string { return "stones" }

// Topic implements task.Solver.
func (Solver) Topic() string { return topic }

// Read implements task.Solver.
func (Solver) Read(in task.Input) (task.Task, error) {
	read, err := statement.Read(in)
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		refusal.Understood = understood(read)
	}
	if err != nil {
		return nil, err
	}
	questions := make([]question, len(read.Questions))
	for i, q := range read.Questions {
		questions[i] = question{Question: q.Question, label: q.Label, refusal: q.Refusal}
		if q.Refusal == nil && inDoubt(read, i) {
			questions[i].refusal = task.Refuse("stones/reading.blurred", nil)
		}
	}
	return newTask(read.Rules, read.Cast, questions)
}

// inDoubt reports a question that another reading of the picture answers differently.
func inDoubt(read statement.Statement, i int) bool {
	if len(read.Doubts) == 0 {
		return false
	}
	// The search bounds its own work.
	solve := func(s statement.Statement) ([]int64, error) {
		return game.NewSearch(context.Background(), s.Rules).Answer(s.Questions[i].Question)
	}
	answer, err := solve(read)
	return err == nil && slices.ContainsFunc(read.Doubts, func(other statement.Statement) bool {
		if len(other.Questions) != len(read.Questions) || other.Questions[i].Refusal != nil {
			return true
		}
		values, _ := solve(other) // no answer differs from any
		return !slices.Equal(values, answer)
	})
}

// understood restates the rules of a refused statement, as far as they were read.
func understood(read statement.Statement) []task.Note {
	g := wording.Game{Rules: read.Rules, Cast: read.Cast}
	if g.Validate() == nil {
		return g.Restate()
	}
	if g.StuckLoses = true; g.Validate() != nil {
		return nil
	}
	moves := make([]task.Note, len(g.Moves))
	for i, move := range g.Moves {
		moves[i] = g.Move(move)
	}
	return []task.Note{task.Say("stones/rules.moves", task.Args{"Moves": moves})}
}

// Recognise is the task.Recogniser of stone games.
func Recognise(in task.Input) []task.Guess {
	if score := statement.Likelihood(in.Text); score > 0 {
		return []task.Guess{{Topic: topic, Score: score}}
	}
	return nil
}
