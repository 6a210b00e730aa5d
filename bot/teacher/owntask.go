package teacher

import (
	"cmp"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// A teacher's own task is opened as any student's is, so that it can come as a
// file or a photo, be mended, and be seen as the bot has understood it.
func receiveOwnTask(tutor *student.Tutor) func(*dialog.Turn, storage.Draft, dialog.Data) error {
	return func(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
		t.User.SessionID, t.User.DraftID = 0, 0 // or the message might pass for an answer
		err := tutor.Receive(t)
		opened := cmp.Or(t.User.DraftID, t.User.SessionID)
		if opened == 0 || err != nil {
			t.Await(data)
			return err
		}
		t.Say(task.Say("teacher/assign.check-reading", task.Args{"Read": t.User.DraftID == 0}),
			dialog.Row{t.Button("teacher/buttons.take-task", dialog.Do(verbOwn, draft.ID, 1))})
		return nil
	}
}

func pickOwnTask(t *dialog.Turn, draft storage.Draft, data dialog.Data) error {
	if data.Index(1) == 0 {
		t.Await(data)
		t.Rewrite(task.Say("teacher/assign.ask-statement", nil))
		return nil
	}
	// The latest, since the teacher may have mended the task by sending it again.
	own, err := readOwnTask(t, cmp.Or(t.User.DraftID, t.User.SessionID))
	if err != nil {
		return err
	}
	draft.Kind, draft.SessionID, draft.Tasks = "", own.ID, 1
	return advance(t, draft)
}

type ownTask struct {
	storage.Session
	files       []storage.File
	fingerprint string
}

// readOwnTask refuses a task unless the bot can mark every question of it.
func readOwnTask(t *dialog.Turn, sessionID int64) (ownTask, error) {
	session, found, err := t.DB.OwnSession(t.Ctx, t.User.ID, sessionID)
	if !found {
		return ownTask{}, staleOr(err)
	}
	own := ownTask{Session: session}
	if own.files, err = t.DB.SessionFiles(t.Ctx, sessionID); err != nil {
		return own, err
	}
	results, err := t.DB.SessionResults(t.Ctx, sessionID)
	if err != nil {
		return own, err
	}
	in := task.Input{Text: session.Statement}
	for _, file := range own.files {
		in.Files = append(in.Files, task.File(file))
	}
	// A session has a result for each question that was answered.
	read, err := solvers.Read(session.Topic, in)
	if err != nil || session.Refusal != "" || len(results) < len(read.Questions()) {
		return own, task.Refuse("teacher/assign.not-read", nil)
	}
	own.fingerprint = read.Fingerprint()
	return own, nil
}
