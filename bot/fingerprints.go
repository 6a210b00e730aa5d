package bot

import (
	"context"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/journal"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// Prepare keeps homework guarded after an upgrade that has changed the solvers'
// fingerprints. Call it before the first message.
func (b *Bot) Prepare(ctx context.Context) error {
	unread, err := b.setting.DB.RenewFingerprints(ctx, solvers.FingerprintVersion, func(stored storage.StoredTask) (storage.Traits, int) {
		return b.reread(ctx, stored)
	})
	if unread > 0 {
		b.log.Warn("this version does not read some stored homework; see Upgrading in docs/operations.md", "tasks", unread)
	}
	return err
}

func (b *Bot) reread(ctx context.Context, stored storage.StoredTask) (traits storage.Traits, worth int) {
	defer func() { _ = recover() }() // one task must not keep the bot from starting; it counts as unread
	read, err := solvers.Read(stored.Topic, task.Input{Text: stored.Statement, Files: dialog.TaskFiles(stored.Files)})
	if err != nil {
		return traits, 0
	}
	var answers []task.Answer
	if stored.Running {
		if solution, err := solvers.Solve(ctx, read); err == nil {
			answers = solution.Answers()
		}
	}
	traits = student.TraitsOf(&dialog.Turn{Setting: b.setting}, stored.Topic, read, answers)
	if stored.Key != "" {
		traits.Answers = student.KeyAnswers(stored.Key)
	}
	return traits, student.WorthOf(read)
}

// tellUnread asks teachers to set again the tasks that Prepare could not read.
func tellUnread(t *dialog.Turn) error {
	unread, err := t.DB.UnreadAssignments(t.Ctx)
	for _, a := range unread {
		t.Write(storage.MarkToldUnread(a))
		if a.TeacherID != 0 {
			t.Announce(a.TeacherID, task.Say("trouble.homework-unread", task.Args{"Class": a.ClassName, "Due": journal.When(t, a.DueAt)}))
		}
	}
	return err
}
