package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"egebot/bot"
	"egebot/bot/terminal"
	"egebot/lessons"
	"egebot/storage"
)

type chatCommand struct {
	Teacher bool   `help:"Be an admin and a teacher too."`
	DB      string `help:"The chat's own SQLite file (default: the bot's, with -chat added to its name)." placeholder:"PATH"`
}

func (c *chatCommand) Run(ctx context.Context, line *commandLine) (err error) {
	settings, err := loadSettings(line.Config)
	if err != nil {
		return err
	}
	texts, err := lessons.Load(settings.Lessons)
	if err != nil {
		return err
	}
	// Never the bot's own file by default: the chat would use up its pupils' reminders.
	if c.DB == "" {
		c.DB = withoutExtension(settings.Database) + "-chat.db"
	}
	db, err := storage.Open(ctx, c.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if err := db.RemoveCopies(time.Now().Add(-settings.backupRetention())); err != nil {
		return err
	}

	setting := settings.forBot(db, texts)
	setting.Username = "egebot"
	if c.Teacher {
		setting.Admins = []int64{terminal.FirstUser}
	}
	tutor := bot.New(setting, slog.Default())
	if err := tutor.Prepare(ctx); err != nil {
		return err
	}
	conversation := terminal.Terminal{Handler: tutor, DB: db, Texts: texts, Folder: withoutExtension(c.DB) + "-files"}
	return conversation.Run(ctx, os.Stdin, os.Stdout)
}

func withoutExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }
