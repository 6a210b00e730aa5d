package bot

import (
	"context"

	"egebot/bot/dialog"
	"egebot/bot/teacher/journal"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// Prepare keeps homework guarded after an upgrade that has changed the solvers'
// fingerprints. Call it before the first message.
func (b *Bot) Prepare(ctx context.Context) error {
	unread, err := b.setting.DB.RenewFingerprints(ctx, solvers.FingerprintVersion, fingerprint)
	if unread > 0 {
		b.log.Warn("this version does not read some stored homework; see Upgrading in docs/operations.md", "tasks", unread)
	}
	return err
}

func fingerprint(topic, statement string, files []storage.File) string {
	defer func() { _ = recover() }() // one task must not keep the bot from starting; it counts as unread
	in := task.Input{Text: statement}
	for _, file := range files {
		in.Files = append(in.Files, task.File(file))
	}
	read, err := solvers.Read(topic, in)
	if err != nil {
		return ""
	}
	return read.Fingerprint()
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
