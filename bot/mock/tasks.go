package mock

import (
	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// mostDraws keeps one unlucky seed from costing a mock its task.
const mostDraws = 3

// open shows a task, and makes it if this is the first time.
func (s *sitting) open(number int) error {
	t, current := s.turn, s.task(number)
	if current == nil {
		return staleOr(nil)
	}
	get := s.load
	if current.SessionID == 0 {
		get = s.make
	}
	given, err := get(current)
	if err != nil {
		return err
	}
	s.moveTo(number)
	t.SessionID = given.Session.ID
	given.SendFiles(t)
	t.Say(task.Say("mock.task", task.Args{
		"Number": number, "Clock": s.clock(), "Statement": given.Statement(), "Given": current.Given,
		"Several": len(s.sharing(current)) > 1, "Worth": current.Worth,
	}), s.taskRows()...)
	return nil
}

func (s *sitting) load(of *storage.MockTask) (student.Handout, error) {
	return student.LoadHandout(s.turn, of.SessionID)
}

func generate(t *dialog.Turn, of *storage.MockTask) (made solvers.Generated, err error) {
	if err := solvers.EnterSlowLane(t.Ctx); err != nil {
		return made, err
	}
	for draw := range uint64(mostDraws) {
		order := task.Order{Kind: of.OrderedKind, Level: task.ExamLevel, Seed: uint64(of.Seed) + draw}
		if made, err = solvers.Generate(t.Ctx, order, t.Texts.Plain); err == nil {
			break
		}
	}
	return made, err
}

// make stores a new task as a session that has no results yet.
func (s *sitting) make(of *storage.MockTask) (student.Handout, error) {
	t := s.turn
	made, err := generate(t, of)
	if err != nil {
		return student.Handout{}, err
	}
	fresh, err := student.NewHandout(t, storage.FromMock, made)
	if err != nil {
		return fresh, err
	}
	fresh.Store(t)
	for _, each := range s.sharing(of) {
		asked := made.Task.Questions()[each.Question]
		each.SessionID, each.Fingerprint, each.Label, each.Kind = fresh.Session.ID, made.Task.Fingerprint(), asked.Label, asked.Kind
		t.Write(storage.SaveMockTask(s.ID, *each))
	}
	return fresh, nil
}

// solve works a task that has been made.
func (s *sitting) solve(of *storage.MockTask) (task.Solution, error) {
	t := s.turn
	given, err := s.load(of)
	if err != nil {
		return nil, err
	}
	given.Session.ActiveAt, t.SessionID = t.Now, given.Session.ID
	t.Write(storage.SaveSession(given.Session))
	_, solution, err := t.Recent.Work(t.Ctx, solvers.Job{
		User: t.User.ID, Session: given.Session.ID, Topic: given.Session.Topic,
		Input: task.Input{Text: given.Session.Statement, Files: given.Files}, SolvedBefore: true,
	})
	if err != nil {
		return nil, err
	}
	for _, answer := range solution.Answers() {
		if answer.Refusal != nil {
			return nil, answer.Refusal
		}
	}
	return solution, nil
}
