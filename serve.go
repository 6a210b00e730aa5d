package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	"egebot/bot"
	"egebot/bot/queue"
	"egebot/bot/telegram"
	"egebot/lessons"
	"egebot/solvers/attachment"
	"egebot/storage"
)

var errNoToken = errors.New(`there is no token. To get one, write /newbot to @BotFather in Telegram and answer its
two questions. Then put the token into the variable TELEGRAM_BOT_TOKEN.
To try the bot with no token, run: egebot chat`)

type serveCommand struct {
	JSONLogs bool `help:"Log JSON objects instead of key=value lines." name:"json-logs"`
}

func (c *serveCommand) Run(ctx context.Context, line *commandLine) error {
	s, err := loadSettings(line.Config)
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	if c.JSONLogs {
		log = slog.New(slog.NewJSONHandler(os.Stderr, nil))
	}
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGTERM, os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal kills at once
	if err := serve(ctx, s, log); err != nil && ctx.Err() == nil {
		return err
	}
	log.Info("stopped")
	return nil
}

// serve runs the bot until ctx ends.
func serve(ctx context.Context, s settings, log *slog.Logger) error {
	if s.Token == "" {
		return errNoToken
	}
	texts, err := lessons.Load(s.Lessons)
	if err != nil {
		return err
	}
	lock, err := storage.Lock(ctx, s.Database)
	if err != nil {
		return err
	}
	defer lock.Close()
	db, err := storage.Open(ctx, s.Database)
	if err != nil {
		return err
	}
	defer db.Close()
	if err := db.Watch(ctx); err != nil {
		return err
	}
	pulse := heartbeat(storage.RealPath(s.Database))
	pulse.stop() // a killed run has left its own
	defer pulse.stop()
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	background.Go(func() { watchDatabase(ctx, db, pulse, log) })

	client := newClient(s, log, pulse.beat)
	username, err := client.Connect(ctx)
	if err != nil {
		return err
	}
	setting := s.forBot(db, texts)
	setting.Admins, setting.Username = s.Admins, username
	tutor := bot.New(setting, log)
	menu, err := tutor.Menu()
	if err != nil {
		return err
	}
	if err := tutor.Prepare(ctx); err != nil {
		return err
	}
	background.Go(func() {
		if err := client.SetMenu(ctx, menu); err != nil && ctx.Err() == nil {
			log.Warn("the command menu is not registered", "error", err)
		}
	})
	log.Info("serving", "bot", username, "version", version(), "database", s.Database)
	return queue.Run(ctx, queue.Options{
		DB: db, Handler: tutor, Transport: client, Log: log, Undelivered: tutor.Undelivered,
		Unlimited: s.SendRate == 0, KeepCopies: s.backupRetention(),
	})
}

// watchDatabase reports a lost database. The process stays, and confirms nothing:
// if it ended, its supervisor would start it again on a new, empty file.
func watchDatabase(ctx context.Context, db *storage.DB, pulse heartbeat, log *slog.Logger) {
	for {
		if err := db.Intact(); err != nil {
			log.Error("no more messages are taken", "error", err)
			pulse.fail(err)
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
	}
}

func newClient(s settings, log *slog.Logger, polled func()) *telegram.Client {
	return telegram.New(telegram.Options{
		Token: s.Token, APIURL: s.APIURL, SendRate: s.SendRate,
		MaxFileSize: attachment.MaxSize, Log: log, Polled: polled,
	})
}
