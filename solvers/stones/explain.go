package stones

import (
	"egebot/solvers/stones/explain"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/python"
	"egebot/solvers/task"
)

// answered is a question with its answer, which is nil if it was refused.
func (s *solution) answered(question int) python.Question {
	q := s.questions[question]
	return python.Question{Question: q.Question, Label: q.label, Answer: s.answers[question].values}
}

func (s *solution) problem(question int) explain.Problem {
	prove := func(start game.Position, claim game.Condition, where string) (task.Note, error) {
		shown, err := s.prove(start, claim)
		if err != nil {
			return task.Note{}, err
		}
		return s.narrate(shown, where), nil
	}
	problem := explain.Problem{Game: &s.Game, Asked: s.answered(question), Prove: prove}
	for before := range question {
		if s.answers[before].refusal == nil {
			problem.Earlier = append(problem.Earlier, s.answered(before))
		}
	}
	return problem
}

func (s *solution) Methods(question int) []task.Method { return s.problem(question).Methods() }

func (s *solution) Explain(question int, method string) []task.Step {
	return s.problem(question).Steps(method)
}

// Program makes the solution a task.Coder.
func (s *solution) Program() (task.Note, error) {
	questions := make([]python.Question, len(s.questions))
	for i := range questions {
		questions[i] = s.answered(i)
	}
	program, err := python.Write(&s.Game, questions)
	if err != nil {
		return task.Note{}, err
	}
	return program.Message(), nil
}
