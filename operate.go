package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"egebot/storage"
)

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Printf("egebot %s (%s, %s/%s)\n", version(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}

// version is what Go has read from the clone: its tag, or its last commit.
func version() string {
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		return build.Main.Version
	}
	return "(devel)"
}

// stalledAfter leaves room for a few polls to fail, each after its full timeout.
const stalledAfter = 3 * time.Minute

// heartbeat is a database's path. An empty file beside it is touched after each
// poll, which a full disk does not prevent and which needs no open port. It holds
// text only after a fault that the bot cannot get over.
type heartbeat string

func (h heartbeat) file() string { return string(h) + "-alive" }

// beat reports no error: one would show as a failing health check.
func (h heartbeat) beat() {
	if now := time.Now(); os.Chtimes(h.file(), now, now) != nil {
		_ = os.WriteFile(h.file(), nil, 0o600)
	}
}

func (h heartbeat) fail(cause error) { _ = os.WriteFile(h.file(), []byte(cause.Error()), 0o600) }

func (h heartbeat) stop() { _ = os.Remove(h.file()) }

type healthCommand struct{}

func (healthCommand) Run(line *commandLine) error {
	s, err := loadSettings(line.Config)
	if err != nil {
		return err
	}
	pulse := heartbeat(storage.RealPath(s.Database)).file()
	if fault, _ := os.ReadFile(pulse); len(fault) > 0 {
		return errors.New(string(fault))
	}
	last, err := os.Stat(pulse)
	if err != nil {
		return fmt.Errorf("the bot is not running, or has not reached Telegram yet (%w)", err)
	}
	if _, err := os.Stat(s.Database); err != nil {
		return fmt.Errorf("the database is gone; see the log (%w)", err)
	}
	age := time.Since(last.ModTime()).Round(time.Second)
	if age > stalledAfter {
		return fmt.Errorf("polling has stalled: the last poll ended %s ago; see the log, and run egebot check", age)
	}
	_, err = fmt.Printf("healthy: the last poll ended %s ago\n", age)
	return err
}

type backupCommand struct {
	File string `arg:"" optional:"" help:"The new file (default: the database's name and the time)."`
}

func (c *backupCommand) Run(ctx context.Context, line *commandLine) error {
	s, err := loadSettings(line.Config)
	if err != nil {
		return err
	}
	if c.File == "" {
		c.File = s.Database + ".backup-" + time.Now().In(s.Zone).Format("20060102-150405")
	}
	if err := storage.Backup(ctx, s.Database, c.File); err != nil {
		return err
	}
	_, err = fmt.Println(c.File)
	return err
}

type restoreCommand struct {
	File string `arg:"" help:"A file made by egebot backup, or before an upgrade."`
}

func (c *restoreCommand) Run(ctx context.Context, line *commandLine) error {
	s, err := loadSettings(line.Config)
	if err != nil {
		return err
	}
	kept, err := storage.Restore(ctx, s.Database, c.File)
	if kept != "" {
		fmt.Printf("The old database is kept for %d days as %s.\n", s.KeepCopiesDays, kept)
	}
	if err == nil {
		_, err = fmt.Printf("%s is restored from %s.\n", s.Database, c.File)
	}
	return err
}
