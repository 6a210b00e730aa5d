package mock

import (
	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/lessons/picture"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// mostDraws keeps one unlucky seed from costing a mock its task.
const mostDraws = 3

// material is what a student is given for a task.
type material struct {
	session storage.Session
	files   []task.File
	image   []byte
}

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
	t.SessionID = given.session.ID
	if given.image != nil {
		t.SendFile(chat.File{Name: "picture.png", Data: given.image, Picture: true}, task.Say("student.statement-picture", nil))
	}
	for _, file := range given.files {
		t.SendFile(chat.File{Name: file.Name, Data: file.Data}, task.Say("student.data-file", nil))
	}
	t.Say(task.Say("mock.task", task.Args{
		"Number": number, "Clock": s.clock(), "Statement": given.session.Statement, "Given": current.Given,
		"Several": len(s.sharing(current)) > 1, "Worth": current.Worth,
	}), s.taskRows()...)
	return nil
}

func (s *sitting) load(of *storage.MockTask) (loaded material, err error) {
	t, found := s.turn, false
	if loaded.session, found, err = t.DB.OwnSession(t.Ctx, t.User.ID, of.SessionID); !found {
		return loaded, staleOr(err)
	}
	if loaded.files, err = t.SessionFiles(of.SessionID); err != nil {
		return loaded, err
	}
	loaded.image, err = t.DB.SessionPicture(t.Ctx, of.SessionID)
	return loaded, err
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
func (s *sitting) make(of *storage.MockTask) (material, error) {
	t := s.turn
	made, err := generate(t, of)
	if err != nil {
		return material{}, err
	}
	fresh := material{files: made.Input.Files, session: storage.Session{
		ID: storage.NewID(), UserID: t.User.ID, OpenedAt: t.Now, ActiveAt: t.Now, Origin: storage.FromMock,
		OrderedKind: made.Order.Kind, Level: made.Order.Level, Topic: made.Topic, Statement: made.Input.Text,
	}}
	t.Write(storage.SaveSession(fresh.session))
	t.Log(storage.EventStatement, storage.NoQuestion, made.Input.Text, "")
	if made.Figure != nil {
		if fresh.image, err = picture.Draw(t.Texts, made.Figure); err != nil {
			return material{}, err
		}
		t.Write(storage.SetSessionPicture(fresh.session.ID, fresh.image))
	}
	var files []storage.File
	for _, file := range fresh.files {
		files = append(files, storage.File(file))
		t.Log(storage.EventFile, storage.NoQuestion, file.Name, "")
	}
	t.Write(storage.SetSessionFiles(fresh.session, files)...)
	for _, each := range s.sharing(of) {
		asked := made.Task.Questions()[each.Question]
		each.SessionID, each.Fingerprint, each.Label, each.Kind = fresh.session.ID, made.Task.Fingerprint(), asked.Label, asked.Kind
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
	given.session.ActiveAt, t.SessionID = t.Now, given.session.ID
	t.Write(storage.SaveSession(given.session))
	_, solution, err := t.Recent.Work(t.Ctx, solvers.Job{
		User: t.User.ID, Session: given.session.ID, Topic: given.session.Topic,
		Input: task.Input{Text: given.session.Statement, Files: given.files}, SolvedBefore: true,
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
