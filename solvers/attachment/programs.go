package attachment

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"egebot/solvers/task"
)

// Requirement is an optional program, or its data.
type Requirement struct {
	// Name is what is looked for, Package is where Debian has it, and Reads is
	// what cannot be read without it. All are for the operator.
	Name, Package, Reads string
}

// Missing lists what this machine lacks to read every kind of file.
func Missing(ctx context.Context) []Requirement {
	var missing []Requirement
	if _, err := exec.LookPath("pdftotext"); err != nil {
		missing = append(missing, Requirement{"pdftotext", "poppler-utils", "PDF files"})
	}
	if _, err := exec.LookPath("tesseract"); err != nil {
		missing = append(missing, Requirement{"tesseract", "tesseract-ocr-rus", "photos and screenshots"})
	} else if lacksRussian(ctx) {
		missing = append(missing, Requirement{"Tesseract's Russian data", "tesseract-ocr-rus", "photos and screenshots"})
	}
	return missing
}

func lacksRussian(ctx context.Context) bool {
	list, err := run(ctx, nil, "tesseract", "--list-langs")
	return err == nil && !slices.Contains(strings.Fields(list), "rus")
}

// run feeds a program and returns what it prints, within the limits.
func run(ctx context.Context, input []byte, program string, args ...string) (string, error) {
	return runFor(ctx, programTimeout, input, program, args...)
}

func runFor(ctx context.Context, timeout time.Duration, input []byte, program string, args ...string) (string, error) {
	if _, err := exec.LookPath(program); err != nil {
		return "", task.Refuse("files.no-"+program, nil)
	}
	limited, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	output := boundedOutput{stop: cancel}
	command := exec.CommandContext(limited, program, args...)
	command.Stdin, command.Stdout = bytes.NewReader(input), &output
	// Tesseract's threads spin while they wait, and starve a small server. The
	// rest of the environment is withheld, since it holds the bot's token.
	command.Env = []string{"OMP_THREAD_LIMIT=1"}
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH", "TESSDATA_PREFIX"} {
		if value, ok := os.LookupEnv(name); ok {
			command.Env = append(command.Env, name+"="+value)
		}
	}
	command.WaitDelay = time.Second

	err := command.Run()
	_, failed := errors.AsType[*exec.ExitError](err)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case len(output.text) > maxText:
		return "", tooMuchText(maxText)
	case limited.Err() != nil:
		return "", task.Refuse("files.too-slow", task.Args{"Seconds": int(timeout.Seconds())})
	case failed:
		return "", damaged()
	}
	return strings.ToValidUTF8(string(output.text), "\uFFFD"), err
}

// boundedOutput stops the program once it has printed too much.
type boundedOutput struct {
	text []byte
	stop func()
}

func (b *boundedOutput) Write(p []byte) (int, error) {
	if b.text = append(b.text, p...); len(b.text) > maxText {
		b.stop()
		return 0, errors.New("too much output")
	}
	return len(p), nil
}
