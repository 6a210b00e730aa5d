// Package mock holds mock exams: a whole new variant or a short diagnostic,
// with no help and no verdict until it is handed in.
package mock

import (
	"slices"
	"time"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
	"egebot/storage"
)

// The verbs of buttons, with their arguments.
const (
	verbList  = "m-list"  // list
	verbStart = "m-start" // 1 with a timer

	// These start with a mock.
	verbSheet   = "m-sheet"
	verbTask    = "m-task"  // number
	verbClear   = "m-clear" // number
	verbFinish  = "m-finish"
	verbHandIn  = "m-hand-in"
	verbDrop    = "m-drop"    // 1 once confirmed
	verbRevisit = "m-revisit" // number
)

// Hall is where mocks are sat.
type Hall struct {
	// Tutor takes over a task that was missed.
	Tutor *student.Tutor
}

// Routes has /variant, its buttons, and the job that hands in on time.
func (h Hall) Routes() dialog.Routes {
	return dialog.Routes{
		Commands: []dialog.Command{{Name: "variant", Run: func(t *dialog.Turn, _ string) error { return unlessRunning(t, offer) }}},
		Presses: map[string]func(*dialog.Turn, dialog.Data) error{
			student.VerbVariant:    func(t *dialog.Turn, _ dialog.Data) error { return unlessRunning(t, offer) },
			student.VerbDiagnostic: func(t *dialog.Turn, _ dialog.Data) error { return unlessRunning(t, startDiagnostic) },
			student.VerbMockResult: showResultOfSession,
			verbList:               chooseList,
			verbStart: func(t *dialog.Turn, d dialog.Data) error {
				return unlessRunning(t, func(t *dialog.Turn) error { return startVariant(t, d.Index(0) == 1) })
			},
			verbSheet:   whileRunning(func(s *sitting, _ int) error { return s.showSheet() }),
			verbTask:    whileRunning((*sitting).open),
			verbClear:   whileRunning((*sitting).clear),
			verbFinish:  whileRunning(func(s *sitting, _ int) error { return s.askToHandIn() }),
			verbHandIn:  whileRunning(func(s *sitting, _ int) error { return s.finish() }),
			verbDrop:    whileRunning(func(s *sitting, confirmed int) error { return s.drop(confirmed == 1) }),
			verbRevisit: h.revisit,
		},
		Jobs: []func(*dialog.Turn) error{collect},
	}
}

// sitting is a mock in one turn.
type sitting struct {
	storage.Mock
	turn *dialog.Turn
}

// task returns nil for a number that the mock lacks.
func (s *sitting) task(number int) *storage.MockTask {
	at := slices.IndexFunc(s.Tasks, func(each storage.MockTask) bool { return each.Number == number })
	if at < 0 {
		return nil
	}
	return &s.Tasks[at]
}

// sharing lists the tasks of one statement: 19–21 together, and any other alone.
func (s *sitting) sharing(with *storage.MockTask) []*storage.MockTask {
	var tasks []*storage.MockTask
	for i := range s.Tasks {
		if s.Tasks[i].OrderedKind == with.OrderedKind {
			tasks = append(tasks, &s.Tasks[i])
		}
	}
	return tasks
}

func (s *sitting) on(verb string, number int) dialog.Data {
	return dialog.Do(verb, s.ID, int64(number))
}

func (s *sitting) save() {
	s.ActiveAt = s.turn.Now
	s.turn.Write(storage.SaveMock(s.Mock))
}

// moveTo takes a task in hand, in place of any other that the student had open.
func (s *sitting) moveTo(number int) {
	user := &s.turn.User
	user.SessionID, user.DraftID, user.Focus = 0, 0, ""
	s.Place = number
	s.save()
}

func (s *sitting) isOverdue() bool { return !s.DueAt.IsZero() && !s.turn.Now.Before(s.DueAt) }

// clock says how much time is left.
func (s *sitting) clock() task.Note {
	if s.DueAt.IsZero() {
		return task.Note{}
	}
	minutes := int((s.DueAt.Sub(s.turn.Now) + time.Minute - 1) / time.Minute)
	return task.Say("mock.clock", task.Args{"Hours": minutes / 60, "Minutes": minutes % 60})
}

// whileRunning handles a button of a mock, which leads to the result once that is over.
func whileRunning(action func(s *sitting, number int) error) func(*dialog.Turn, dialog.Data) error {
	return func(t *dialog.Turn, data dialog.Data) error {
		mock, found, err := t.DB.OwnMock(t.Ctx, t.User.ID, data.ID(0))
		s := &sitting{mock, t}
		switch {
		case !found:
			return staleOr(err)
		case !s.Running():
			return s.showResult()
		case s.isOverdue():
			return s.finish()
		}
		return action(s, data.Index(1))
	}
}

// unlessRunning leads back to the running mock, if there is one.
func unlessRunning(t *dialog.Turn, action func(*dialog.Turn) error) error {
	mock, running, err := t.DB.RunningMock(t.Ctx, t.User.ID)
	s := &sitting{mock, t}
	switch {
	case err != nil:
		return err
	case !running:
		return action(t)
	case s.isOverdue():
		return s.finish()
	}
	return s.showSheet()
}

func staleOr(err error) error {
	if err != nil {
		return err
	}
	return task.Refuse("general.stale-button", nil)
}

// Summary says in a line what a mock was and what it has earned.
func Summary(mock storage.Mock) task.Note {
	earned, most := mock.Points()
	return task.Say("mock.summary", task.Args{
		"Diagnostic": mock.Diagnostic, "Points": earned, "Most": most, "Score": blueprint.Score(earned),
	})
}
