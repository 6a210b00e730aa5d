package program

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"egebot/solvers/task"
)

// standIn makes a script the only program on PATH.
func standIn(t *testing.T, script string) {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "pdftotext"), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
}

func refuses(err error, key string) bool {
	refusal, ok := errors.AsType[*task.Refusal](err)
	return ok && refusal.Reason.Key == key
}

func TestProgramsAreBounded(t *testing.T) {
	t.Setenv("TELEGRAM_BOT_TOKEN", "made-up")
	standIn(t, `echo "$OMP_THREAD_LIMIT$TELEGRAM_BOT_TOKEN"`)
	if got, err := Output(t.Context(), nil, "pdftotext"); got != "1\n" {
		t.Errorf("the environment gave %q, %v", got, err)
	}
	standIn(t, "while :; do echo "+strings.Repeat("a", 10_000)+"; done")
	if _, err := Output(t.Context(), nil, "pdftotext"); !refuses(err, "files.too-much-text") {
		t.Errorf("endless output: %v", err)
	}
	standIn(t, "while :; do :; done")
	drain := func(output io.Reader) error {
		_, err := io.Copy(io.Discard, output)
		return err
	}
	if err := runFor(t.Context(), 10*time.Millisecond, nil, drain, "pdftotext"); !refuses(err, "files.too-slow") {
		t.Errorf("an endless run: %v", err)
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Output(stopped, nil, "pdftotext"); !errors.Is(err, context.Canceled) {
		t.Errorf("a shutdown is not the file's fault: %v", err)
	}
}
