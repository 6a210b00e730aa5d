package homework

import (
	"slices"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// Watch is the student.CopyWatch. It keeps back the near copies of homework, or notes them.
type Watch struct{}

// Withhold refuses a near copy that has the answer of a task not yet due.
func (Watch) Withhold(t *dialog.Turn, sent student.Sent) error {
	own, err := t.DB.OwnOriginals(t.Ctx, t.User.ID, sent.Topic, t.Now)
	if err != nil {
		return err
	}
	others, err := t.DB.OthersOriginals(t.Ctx, t.User.ID, sent.Topic, sent.Answers, t.Now)
	for _, original := range slices.Concat(own, others) {
		l := compare(original.Traits, sent.Traits())
		if original.DueAt.After(t.Now) && (original.Own && l.givesAway() || l.isSurelyCopy()) {
			return task.Refuse("teacher/homework.near-copy", task.Args{"Due": journal.When(t, original.DueAt)})
		}
	}
	return err
}

// Solved notes for the teacher what Withhold has let through: a close copy with
// another answer, a copy that is overdue, and one sent from outside the class.
func (Watch) Solved(t *dialog.Turn, sent student.Sent) error {
	own, err := t.DB.OwnOriginals(t.Ctx, t.User.ID, sent.Topic, t.Now)
	if err != nil {
		return err
	}
	outside, err := t.DB.OutsideOriginals(t.Ctx, t.User.ID, sent.Topic, t.Now)
	for _, original := range slices.Concat(own, outside) {
		l := compare(original.Traits, sent.Traits())
		if original.Fingerprint == sent.Traits().Fingerprint || l.isSurelyCopy() ||
			original.Own && (l.givesAway() || l.isClose() && original.DueAt.After(t.Now)) {
			t.Write(storage.MarkCopied(original, t.User.ID))
		}
	}
	return err
}
