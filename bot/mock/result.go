package mock

import (
	"time"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers/task"
	"egebot/storage"
)

// collect hands in the mocks whose time is up.
func collect(t *dialog.Turn) error {
	overdue, err := t.DB.OverdueMocks(t.Ctx, t.Now)
	for _, mock := range overdue {
		s := &sitting{mock, t}
		s.handIn()
		note, rows := s.result()
		t.Announce(mock.UserID, note, rows...)
	}
	return err
}

func (s *sitting) finish() error {
	s.handIn()
	return s.showResult()
}

// handIn gives each opened task its result, from which point it counts as any other.
func (s *sitting) handIn() {
	t := s.turn
	if s.HandedAt = t.Now; s.isOverdue() {
		s.HandedAt = s.DueAt
	}
	s.save()
	for _, each := range s.Tasks {
		if each.SessionID == 0 {
			continue
		}
		result := storage.Result{
			SessionID: each.SessionID, Question: each.Question, Label: each.Label, Kind: each.Kind,
			Ending: storage.Left, ChangedAt: s.HandedAt,
		}
		event := storage.Event{
			UserID: s.UserID, SessionID: each.SessionID, At: each.GivenAt, Question: each.Question, Text: each.Given, Detail: each.Mistake,
		}
		switch {
		case each.Points == each.Worth:
			result.Ending, event.Type = storage.Alone, storage.EventRight
		case each.Given != "":
			result.Wrong, event.Type = 1, storage.EventWrong
		}
		if t.Write(storage.SaveResult(result)); each.Given != "" {
			t.Write(storage.LogEvent(event))
		}
	}
}

func (s *sitting) showResult() error {
	note, rows := s.result()
	s.turn.Say(note, rows...)
	return nil
}

// result keeps the right answers back, so that a miss can still be worked through.
func (s *sitting) result() (task.Note, []dialog.Row) {
	t := s.turn
	var right, blank []int
	var wrong []task.Note
	var misses []chat.Button
	for _, each := range s.Tasks {
		args := task.Args{"Number": each.Number, "Given": brief(each.Given), "Points": each.Points, "Worth": each.Worth}
		switch {
		case each.Points == each.Worth:
			right = append(right, each.Number)
			continue
		case each.Given == "":
			blank = append(blank, each.Number)
		default:
			wrong = append(wrong, task.Say("mock.wrong-line", args))
		}
		misses = append(misses, t.NoteButton(task.Say("mock.button-miss", args), s.on(verbRevisit, each.Number)))
	}
	note := task.Say("mock.result", task.Args{
		"Diagnostic": s.Diagnostic, "Late": s.HandedAt.Equal(s.DueAt), "Summary": Summary(s.Mock),
		"Timed": !s.DueAt.IsZero(), "Minutes": max(int(s.HandedAt.Sub(s.OpenedAt)/time.Minute), 1),
		"Right": right, "Wrong": wrong, "Blank": blank,
	})
	return note, append(dialog.Grid(misses, numbersInRow), dialog.Row{
		t.Button("buttons.progress", dialog.Do(student.VerbProgress)), t.Button("mock.button-new", dialog.Do(student.VerbVariant)),
	})
}

func showResultOfSession(t *dialog.Turn, data dialog.Data) error {
	mock, found, err := t.DB.MockOfSession(t.Ctx, t.User.ID, data.ID(0))
	if !found || mock.Running() {
		return staleOr(err)
	}
	return (&sitting{mock, t}).showResult()
}

// revisit hands a missed task to the tutor. One that was never opened is made now.
func (h Hall) revisit(t *dialog.Turn, data dialog.Data) error {
	mock, found, err := t.DB.OwnMock(t.Ctx, t.User.ID, data.ID(0))
	s := &sitting{mock, t}
	missed := s.task(data.Index(1))
	if !found || s.Running() || missed == nil {
		return staleOr(err)
	}
	if missed.SessionID != 0 {
		return h.Tutor.Revisit(t, missed.SessionID, missed.Question, missed.Given)
	}
	made, err := generate(t, missed)
	if err != nil {
		return err
	}
	sessionID, err := h.Tutor.OpenAt(t, storage.FromMock, made, missed.Question)
	if err != nil {
		return err
	}
	for _, each := range s.sharing(missed) {
		each.SessionID = sessionID
		t.Write(storage.SaveMockTask(s.ID, *each))
	}
	return nil
}
