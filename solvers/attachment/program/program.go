// Package program runs the optional programs that read PDF files and pictures.
package program

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"egebot/solvers/task"
)

const (
	// timeout bounds one run.
	timeout = 40 * time.Second
	// maxOutput bounds what a run may print as text: about a megabyte of words, with their places.
	maxOutput = 12 << 20
)

// Requirement is an optional program, or its data.
type Requirement struct {
	// Name is what is looked for, Package is where Debian has it, and Reads is
	// what cannot be read without it. All are for the operator.
	Name, Package, Reads string
}

// Missing lists what this machine lacks to read every kind of file.
func Missing(ctx context.Context) []Requirement {
	const pictures = "photos, screenshots and scans"
	var missing []Requirement
	for _, name := range []string{"pdftotext", "pdftohtml", "pdftoppm"} {
		if _, err := exec.LookPath(name); err != nil {
			missing = append(missing, Requirement{name, "poppler-utils", "PDF files"})
			break
		}
	}
	if _, err := exec.LookPath("tesseract"); err != nil {
		return append(missing, Requirement{"tesseract", "tesseract-ocr-rus tesseract-ocr-eng", pictures})
	}
	for _, language := range LackedLanguages(ctx) {
		missing = append(missing, Requirement{"Tesseract's data for " + language, "tesseract-ocr-" + language, pictures})
	}
	return missing
}

// LackedLanguages lists those of "rus" and "eng" that Tesseract has no data for.
func LackedLanguages(ctx context.Context) []string {
	list, err := Output(ctx, nil, "tesseract", "--list-langs")
	if err != nil {
		return nil
	}
	return slices.DeleteFunc([]string{"rus", "eng"}, func(language string) bool {
		return slices.Contains(strings.Fields(list), language)
	})
}

// Output feeds a program and returns the text that it prints.
func Output(ctx context.Context, input []byte, name string, args ...string) (string, error) {
	var text []byte
	err := Run(ctx, input, func(output io.Reader) (err error) {
		if text, err = io.ReadAll(io.LimitReader(output, maxOutput+1)); len(text) > maxOutput {
			return task.Refuse("files.too-much-text", task.Args{"Megabytes": 1})
		}
		return err
	}, name, args...)
	return strings.ToValidUTF8(string(text), "\uFFFD"), err
}

// Run feeds a program and hands what it prints to read. An error from read stops it.
func Run(ctx context.Context, input []byte, read func(io.Reader) error, name string, args ...string) error {
	return runFor(ctx, timeout, input, read, name, args...)
}

func runFor(ctx context.Context, timeout time.Duration, input []byte, read func(io.Reader) error, name string, args ...string) error {
	if _, err := exec.LookPath(name); err != nil && name == "tesseract" {
		return task.Refuse("files.no-tesseract", nil)
	} else if err != nil {
		return task.Refuse("files.no-poppler", nil)
	}
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	command := exec.CommandContext(limited, name, args...)
	command.Stdin = bytes.NewReader(input)
	// Tesseract's threads spin while they wait, and starve a small server. The
	// rest of the environment is withheld, since it holds the bot's token.
	command.Env = []string{"OMP_THREAD_LIMIT=1"}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH", "TESSDATA_PREFIX"} {
		if value, ok := os.LookupEnv(name); ok {
			command.Env = append(command.Env, name+"="+value)
		}
	}
	command.WaitDelay = time.Second
	output, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return errors.Join(ctx.Err(), err)
	}
	limitMemory(command.Process.Pid)
	readErr := read(output)
	if readErr != nil {
		cancel()
	}
	err = command.Wait()
	_, failed := errors.AsType[*exec.ExitError](err)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(limited.Err(), context.DeadlineExceeded):
		return task.Refuse("files.too-slow", task.Args{"Seconds": int(timeout.Seconds())})
	case readErr != nil:
		return readErr
	case failed:
		return task.Refuse("files.damaged", nil)
	}
	return err
}
