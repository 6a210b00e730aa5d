package student

import (
	"egebot/bot/dialog"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// Welcome is the choice offered to someone with no task in hand.
func Welcome(t *dialog.Turn) []dialog.Row {
	return []dialog.Row{
		{t.Button("buttons.example", dialog.Do(verbExample)), t.Button("buttons.send", dialog.Do(verbSend))},
		{t.Button("buttons.practice", dialog.Do(verbKinds)), t.Button("buttons.lessons", dialog.Do(verbLessons))},
	}
}

// Greet is Welcome for /start. Someone with no results yet is offered the diagnostic too.
func Greet(t *dialog.Turn) (rows []dialog.Row, isNew bool, err error) {
	history, err := t.DB.OwnResults(t.Ctx, t.User.ID)
	if len(history) == 0 {
		return append(Welcome(t), dialog.Row{t.Button("buttons.diagnostic", dialog.Do(VerbDiagnostic))}), true, err
	}
	variant := t.Button("buttons.variant", dialog.Do(VerbVariant))
	return append(Welcome(t), dialog.Row{variant, t.Button("buttons.progress", dialog.Do(VerbProgress))}), false, err
}

func askForTask(t *dialog.Turn, _ dialog.Data) error {
	t.Say(task.Say("student.send-task", nil))
	return nil
}

func (tu *Tutor) cancel(t *dialog.Turn, _ string) error {
	t.SessionID = 0
	// A teacher who was asked for a name or a date means that, and not a task.
	if verb := t.Interrupted.Verb; verb != "" && tu.Routes().Awaited[verb] == nil {
		t.Say(task.Say("general.cancelled", nil))
		return nil
	}
	hadTask := t.User.SessionID != 0 || t.User.DraftID != 0
	t.User.SessionID, t.User.DraftID, t.User.Focus = 0, 0, ""
	t.Say(task.Say("student.cancelled", task.Args{"HadTask": hadTask}), Welcome(t)...)
	return nil
}

// showExample opens a task and works its first question through.
func (tu *Tutor) showExample(t *dialog.Turn, _ dialog.Data) error {
	in := task.Input{Text: t.Plain(task.Say("student.example-statement", nil))}
	s := tu.begin(t, storage.FromExample, solvers.Recognise(in).Topic, in)
	if err := s.settle(); err != nil {
		return err
	}
	if s.refusal != nil {
		return s.refusal
	}
	t.Say(task.Say("student.example", task.Args{"Statement": in.Text}))
	return s.explain("", 0, true)
}
