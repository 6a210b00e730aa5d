// Package bot is the router: it decides which handler gets a message.
package bot

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"runtime/debug"
	"time"

	"egebot/bot/chat"
	"egebot/bot/dialog"
	"egebot/bot/mock"
	"egebot/bot/student"
	"egebot/bot/teacher"
	"egebot/bot/teacher/homework"
	"egebot/bot/teacher/privacy"
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// Bot is the whole conversation, as a chat.Handler.
type Bot struct {
	setting *dialog.Setting
	log     *slog.Logger
	tutor   *student.Tutor
	routes  dialog.Routes
}

// New wires the parts of the bot together.
func New(setting dialog.Setting, log *slog.Logger) *Bot {
	setting.Recent = solvers.NewRecent()
	b := &Bot{
		setting: &setting,
		log:     log,
		tutor:   &student.Tutor{},
		routes: dialog.Routes{
			Presses: map[string]func(*dialog.Turn, dialog.Data) error{},
			Awaited: map[string]func(*dialog.Turn, dialog.Data) (bool, error){},
		},
	}
	desk, hall := homework.Desk{Tutor: b.tutor}, mock.Hall{Tutor: b.tutor}
	b.tutor.Guard, b.tutor.Run = guards(mock.Guard, desk.Guard), b.runCommand
	b.tutor.Copies = homework.Watch{}
	for _, part := range []dialog.Routes{
		b.tutor.Routes(), hall.Routes(), desk.Routes(), b.generalRoutes(), privacy.Routes(), teacher.Routes(b.tutor),
	} {
		b.routes.Commands = append(b.routes.Commands, part.Commands...)
		b.routes.Links = append(b.routes.Links, part.Links...)
		b.routes.Jobs = append(b.routes.Jobs, part.Jobs...)
		maps.Copy(b.routes.Presses, part.Presses)
		maps.Copy(b.routes.Awaited, part.Awaited)
	}
	return b
}

// guards withholds a task that any of them does.
func guards(all ...student.Guard) student.Guard {
	return func(t *dialog.Turn, session storage.Session, fingerprint string) error {
		for _, guard := range all {
			if err := guard(t, session, fingerprint); err != nil {
				return err
			}
		}
		return nil
	}
}

// Handle never fails: a fault is logged and the sender gets an apology.
func (b *Bot) Handle(ctx context.Context, message chat.Message) chat.Outcome {
	user, err := b.setting.DB.User(ctx, message.UserID)
	user.Name = message.Name
	known := err == nil
	if known {
		var outcome chat.Outcome
		if outcome, err = run(dialog.Begin(ctx, b.setting, message, user), b.route); err == nil {
			return outcome
		}
	}
	b.log.Error("a message could not be handled", "error", err)
	b.setting.Recent.Forget(message.UserID) // a panic may have left a solution half changed

	apology := dialog.Begin(ctx, b.setting, message, user)
	apology.Confidential = true // the failed handler may have meant it to be
	apology.Say(task.Say("trouble.apology", nil))
	outcome, _ := apology.End() // the text was checked at start-up
	if !known {
		outcome.Changes = nil // they would overwrite the state that could not be read
	}
	return outcome
}

// Tick runs the jobs that are due.
func (b *Bot) Tick(ctx context.Context, now time.Time) (chat.Outcome, error) {
	return run(dialog.Begin(ctx, b.setting, chat.Message{Time: now}, storage.User{}), func(t *dialog.Turn) error {
		for _, job := range b.routes.Jobs {
			if err := job(t); err != nil {
				return err
			}
		}
		return nil
	})
}

// run turns a handler's panic into an error, so that it harms no one else.
func run(t *dialog.Turn, handler func(*dialog.Turn) error) (outcome chat.Outcome, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	err = handler(t)
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		t.Say(refusal.Reason)
	} else if err != nil {
		return chat.Outcome{}, err
	}
	return t.End()
}
