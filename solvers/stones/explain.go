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

func (c *coach) problem(question int) explain.Problem {
	prove := func(start game.Position, claim game.Condition, where string) (task.Note, error) {
		shown, err := c.prove(start, claim)
		if err != nil {
			return task.Note{}, err
		}
		return c.narrate(shown, where), nil
	}
	problem := explain.Problem{Game: &c.Game, Asked: c.answered(question), Allowance: c.allowance, Prove: prove, Choose: c.choose}
	for before := range question {
		if c.answers[before].refusal == nil {
			problem.Earlier = append(problem.Earlier, c.answered(before))
		}
	}
	return problem
}

func (s *solution) explained(question int) []explain.Explanation {
	return s.explanations.get(question, func() []explain.Explanation { return s.coach().problem(question).Explanations() })
}

func (s *solution) Methods(question int) (methods []task.Method) {
	for _, each := range s.explained(question) {
		methods = append(methods, each.Method)
	}
	return methods
}

func (s *solution) Explain(question int, method string) []task.Step {
	for _, each := range s.explained(question) {
		if each.ID == method {
			return each.Steps
		}
	}
	return nil
}

// Program makes the solution a task.Coder.
func (s *solution) Program() (task.Note, error) { return s.coach().program() }

func (c *coach) program() (task.Note, error) {
	questions := make([]python.Question, len(c.questions))
	for i := range questions {
		questions[i] = c.answered(i)
	}
	program, err := python.Write(&c.Game, questions, c.allowance)
	if err != nil {
		return task.Note{}, err
	}
	return program.Message(), nil
}
