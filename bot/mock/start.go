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

// diagnosticKinds are quick, need no file, and come from different parts of the course.
var diagnosticKinds = []string{"1", "2", "4", "5", "7", "8", "11", "13"}

func offer(t *dialog.Turn) error {
	goal, err := student.GoalOf(t)
	if err != nil {
		return err
	}
	return showOffer(t, goal, t.Say)
}

func chooseList(t *dialog.Turn, data dialog.Data) error {
	goal, err := student.GoalOf(t)
	if err != nil || !slices.Contains(blueprint.Lists, blueprint.List(data.Word(0))) {
		return staleOr(err)
	}
	goal.List = data.Word(0)
	t.Write(storage.SaveGoal(t.User.ID, goal))
	return showOffer(t, goal, t.Rewrite)
}

func showOffer(t *dialog.Turn, goal storage.Goal, say func(task.Note, ...dialog.Row)) error {
	var lists, earlier dialog.Row
	for _, list := range blueprint.Lists {
		if string(list) != goal.List {
			lists = append(lists, t.Button("mock.button-list-"+string(list), dialog.Do(verbList).With(string(list))))
		}
	}
	last, found, err := t.DB.LastMock(t.Ctx, t.User.ID)
	if found {
		earlier = dialog.Row{t.Button("mock.button-last", dialog.Do(verbSheet, last.ID))}
	}
	minutes := int(blueprint.Duration / time.Minute)
	say(task.Say("mock.offer", task.Args{"Minutes": minutes, "List": task.Say("mock.list-"+goal.List, nil), "Short": len(diagnosticKinds)}),
		dialog.Row{
			t.NoteButton(task.Say("mock.button-timed", task.Args{"Minutes": minutes}), dialog.Do(verbStart, 1)),
			t.Button("mock.button-untimed", dialog.Do(verbStart, 0)),
		},
		lists, dialog.Row{t.Button("buttons.diagnostic", dialog.Do(student.VerbDiagnostic))}, earlier)
	return err
}

func startVariant(t *dialog.Turn, timed bool) error {
	var mock storage.Mock
	if timed {
		mock.DueAt = t.Now.Add(blueprint.Duration)
	}
	return start(t, mock)
}

func startDiagnostic(t *dialog.Turn) error { return start(t, storage.Mock{Diagnostic: true}) }

// start stores only the orders, so that a mock begins at once.
func start(t *dialog.Turn, mock storage.Mock) error {
	goal, err := student.GoalOf(t)
	if err != nil {
		return err
	}
	mock.ID, mock.UserID, mock.List, mock.OpenedAt = storage.NewID(), t.User.ID, goal.List, t.Now
	for _, item := range blueprint.List(goal.List).Variant(t.Seed()) {
		if mock.Diagnostic && !slices.Contains(diagnosticKinds, item.Order.Kind) {
			continue
		}
		for _, each := range item.Tasks {
			mock.Tasks = append(mock.Tasks, storage.MockTask{
				Number: each.Number, OrderedKind: each.Kind, Seed: int64(item.Order.Seed), Question: each.Question, Worth: each.Points,
			})
		}
	}
	t.Write(storage.AddMock(mock)...)
	s := &sitting{mock, t}
	t.Say(task.Say("mock.started", task.Args{"Diagnostic": mock.Diagnostic, "Tasks": len(mock.Tasks), "Timed": !mock.DueAt.IsZero()}))
	return s.open(mock.Tasks[0].Number)
}
