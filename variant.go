package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"egebot/bot/printout"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
)

type variantCommand struct {
	Seed   *uint64 `help:"The same number gives the same variant (default: a random one, printed on both pages)." placeholder:"N"`
	List   string  `help:"The list of tasks: 2026, or the draft of 2027." enum:"2026,2027" default:"2026"`
	Folder string  `arg:"" help:"Where to write. It is made if need be."`
}

func (c *variantCommand) Run(ctx context.Context, line *commandLine) error {
	_, texts, err := loadWithTexts(line.Config)
	if err != nil {
		return err
	}
	seed := printout.Code(rand.Uint64())
	if c.Seed != nil {
		seed = *c.Seed
	}
	tasks, err := printout.Variant(ctx, texts, blueprint.List(c.List), seed)
	if err != nil {
		return err
	}
	work := printout.Exam(seed, [][]printout.Task{tasks})
	page, key, err := work.Pages(texts)
	if err != nil {
		return err
	}
	return writeAll(c.Folder, append([]task.File{page, key}, work.Files()...))
}

// writeAll writes nothing if that would change a file: it may be the key to what is already printed.
func writeAll(folder string, files []task.File) error {
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		if _, err := os.Stat(path); err == nil {
			return fmt.Errorf("%s already exists; name a new folder", path)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for _, file := range files {
		path := filepath.Join(folder, file.Name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, file.Data, 0o644); err != nil {
			return err
		}
		fmt.Println(path)
	}
	return nil
}
