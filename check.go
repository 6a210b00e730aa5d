package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"egebot/bot/telegram"
	"egebot/lessons"
	"egebot/solvers/attachment/program"
	"egebot/storage"
)

type checkCommand struct{}

// caution is a finding that the bot can run with.
type caution string

func (c caution) Error() string { return string(c) }

// Run tries everything that serve needs. It changes nothing, and is safe while serving.
func (checkCommand) Run(ctx context.Context, line *commandLine) error {
	s, err := loadSettings(line.Config)
	if !printFinding("settings", "read", err) {
		return errors.New("mend the settings, and check again")
	}
	var failed []string
	for _, each := range []struct {
		name string
		try  func(context.Context, settings) (found string, err error)
	}{
		{"admins", checkAdmins},
		{"telegram", checkTelegram},
		{"database", checkDatabase},
		{"lessons", checkLessons},
		{"programs", checkPrograms},
	} {
		if found, err := each.try(ctx, s); !printFinding(each.name, found, err) {
			failed = append(failed, each.name)
		}
	}
	if len(failed) > 0 {
		return fmt.Errorf("to be mended: %s", strings.Join(failed, ", "))
	}
	return nil
}

func printFinding(name, found string, err error) (passed bool) {
	verdict := "ok"
	if _, mild := errors.AsType[caution](err); mild {
		verdict, found = "note", err.Error()
	} else if err != nil {
		verdict, found = "FAIL", err.Error()
	}
	fmt.Printf("%-4s  %-8s  %s\n", verdict, name, strings.ReplaceAll(found, "\n", "\n"+strings.Repeat(" ", 16)))
	return verdict != "FAIL"
}

func checkAdmins(_ context.Context, s settings) (string, error) {
	if len(s.Admins) == 0 {
		return "", caution("none, so nobody can be a teacher\nSend /id to the bot, and put the number into admins (EGEBOT_ADMINS).")
	}
	return strings.Trim(fmt.Sprint(s.Admins), "[]"), nil
}

// checkTelegram does not poll, which would disturb a running server.
func checkTelegram(ctx context.Context, s settings) (string, error) {
	if s.Token == "" {
		return "", errNoToken
	}
	client := newClient(s, slog.New(slog.DiscardHandler), nil)
	username, err := client.Identify(ctx)
	if errors.Is(err, telegram.ErrToken) {
		return "", err
	} else if err != nil {
		return "", fmt.Errorf("no link: %w\nIf Telegram is blocked here, set HTTPS_PROXY to a proxy or EGEBOT_API_URL to a relay."+
			"\nIf one of them is set, check its address and that it is running", err)
	}
	if hooked, _ := client.HasWebhook(ctx); hooked {
		return "", caution("@" + username + " has a webhook, which serve will remove\nIf another program uses it, make a new bot for egebot.")
	}
	return "the link works, and the token is @" + username + "'s", nil
}

func checkDatabase(ctx context.Context, s settings) (string, error) {
	if err := tryWriting(filepath.Dir(storage.RealPath(s.Database))); err != nil {
		return "", fmt.Errorf("%w\nMake the folder, give it to this user and free some space, or change database (EGEBOT_DB)", err)
	}
	info, err := os.Stat(s.Database)
	if errors.Is(err, fs.ErrNotExist) {
		return s.Database + " will be created", nil
	}
	if err := storage.TryWriting(s.Database); err != nil {
		return "", fmt.Errorf("it cannot be written: %w\nGive the file to this user with chown, and run chmod 600 on it", err)
	}
	if err := errors.Join(err, storage.Verify(ctx, s.Database)); err != nil {
		return "", fmt.Errorf("%w\nRun as the file's owner. If it is damaged, run egebot restore with your last backup", err)
	}
	if info.Mode().Perm()&0o077 != 0 {
		return "", caution("others can read it\nRun: chmod 600 " + s.Database)
	}
	return fmt.Sprintf("%s is sound, %.1f MB", s.Database, float64(info.Size())/(1<<20)), nil
}

// tryWriting finds a folder that is missing, closed or all but full.
func tryWriting(folder string) error {
	file, err := os.CreateTemp(folder, "egebot-check-")
	if err != nil {
		return err
	}
	_, err = file.Write(make([]byte, 1<<20))
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}

func checkLessons(_ context.Context, s settings) (string, error) {
	if _, err := lessons.Load(s.Lessons); err != nil {
		return "", fmt.Errorf("%w\nMend the file, or remove it to use the built-in one", err)
	}
	if s.Lessons != "" {
		return "built in, with " + s.Lessons + " over them", nil
	}
	return "built in", nil
}

func checkPrograms(ctx context.Context, _ settings) (string, error) {
	var advice []string
	for _, each := range program.Missing(ctx) {
		advice = append(advice, fmt.Sprintf("without %s, %s are not read: apt install %s", each.Name, each.Reads, each.Package))
	}
	if len(advice) > 0 {
		return "", caution(strings.Join(advice, "\n"))
	}
	return "photos and PDF files can be read", nil
}
