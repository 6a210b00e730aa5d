package homework

import (
	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// Guard is the student.Guard that keeps homework from being copied. A pasted
// copy of the sender's own homework leads to the homework itself, so that every
// hint and attempt is counted where the teacher looks. Whoever is writing a
// test gets no task solved.
func (d Desk) Guard(t *dialog.Turn, session storage.Session, fingerprint string) error {
	if _, sitting, err := t.DB.RunningSitting(t.Ctx, t.User.ID, t.Now); err != nil {
		return err
	} else if sitting {
		return task.Refuse("teacher/test.no-other-tasks", nil)
	}
	claim, claimed, err := t.DB.Claim(t.Ctx, t.User.ID, fingerprint, t.Now)
	if !claimed {
		return err
	}
	running, copied := claim.DueAt.After(t.Now), session.Origin != storage.FromHomework
	args := task.Args{"Due": journal.When(t, claim.DueAt), "Running": running}
	switch {
	case running && claim.IsTest:
		return task.Refuse("teacher/test.withheld", args)
	case running && !claim.Own:
		return task.Refuse("teacher/homework.withheld-from-others", args)
	case running && !copied:
		return task.Refuse("teacher/homework.withheld", args)
	case !copied || !claim.Own || claim.IsTest:
		return nil
	case !running && session.AtOnce:
		t.Write(storage.MarkPeeked(claim, t.User.ID, t.Now))
		return nil
	}
	if err := d.open(t, claim.AssignmentID, claim.Number); err != nil {
		return err
	}
	return task.Refuse("teacher/homework.copy", args)
}
