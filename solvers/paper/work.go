package paper

import (
	"context"
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"egebot/solvers"
	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

// TimeLimit is for solving all the tasks of a variant. Those that it leaves are refused.
const TimeLimit = 2 * time.Minute

// maxRivals bounds the files that are tried for one task.
const maxRivals = 12

// Worked is an item, solved or refused.
type Worked struct {
	// Files are those of the paper's that the task takes.
	Files []task.File
	// Read is set if the statement was understood. Either Solution or Refusal is set.
	Read     task.Task
	Solution task.Solution
	Refusal  *task.Refusal
}

// Work solves an item of the variant that is printed as name. A deadline of ctx gives a refusal.
func Work(ctx context.Context, item Item, name string, data Data) (Worked, error) {
	alone, err := WorkWith(ctx, item, nil)
	if err != nil || !alone.NeedsFile() {
		return alone, err
	}
	entries := data.entriesFor(item, name)
	if len(entries) == 0 {
		return alone, nil
	}
	unclear := Worked{Refusal: &task.Refusal{Reason: task.Say("paper.several-files", nil), Missing: task.MissingFile}}
	if len(entries) > maxRivals {
		return unclear, nil
	}
	files, err := attachment.Extract(entries)
	if err != nil {
		return refused(err)
	}

	// One file may come in several formats, and any of them will do.
	var solved []Worked
	var distinct []task.File
	stems := map[string]bool{}
	for i, file := range files {
		stem := strings.TrimSuffix(entries[i].Path, path.Ext(file.Name))
		if _, seen := stems[stem]; !seen {
			distinct = append(distinct, file)
		}
		if stems[stem] {
			continue
		}
		if alone, err = WorkWith(ctx, item, []task.File{file}); err != nil {
			return alone, err
		}
		if stems[stem] = alone.Solution != nil && !alone.NeedsFile(); stems[stem] {
			solved = append(solved, alone)
		}
	}
	switch {
	case slices.ContainsFunc(solved, func(w Worked) bool { return !w.agreesWith(solved[0]) }):
		return unclear, nil
	case len(solved) > 0:
		return solved[0], nil
	case len(distinct) == 1:
		return alone, nil
	case hasNamesakes(distinct):
		return unclear, nil
	}
	return WorkWith(ctx, item, distinct) // files A and B
}

func hasNamesakes(files []task.File) bool {
	names := map[string]bool{}
	for _, file := range files {
		names[file.Name] = true
	}
	return len(names) < len(files)
}

// WorkWith solves an item whose files are known.
func WorkWith(ctx context.Context, item Item, files []task.File) (Worked, error) {
	if err := ctx.Err(); err != nil {
		return refused(err)
	}
	if item.Topic == "" {
		return Worked{Refusal: task.Refuse("dispatch.unknown", nil)}, nil
	}
	var solution task.Solution
	read, err := solvers.Read(item.Topic, item.Input(files))
	if err == nil {
		solution, err = solvers.Solve(ctx, read)
	} else {
		read = nil
	}
	worked, failure := refused(err)
	if worked.Files, worked.Read = files, read; err == nil {
		worked.Solution = solution
	}
	return worked, failure
}

// refused tells a refusal from a failure.
func refused(err error) (Worked, error) {
	if errors.Is(err, context.DeadlineExceeded) {
		err = task.Refuse("dispatch.too-slow", nil)
	}
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		return Worked{Refusal: refusal}, nil
	}
	return Worked{}, err
}

// NeedsFile reports whether the task, or one of its questions, waits for data.
func (w Worked) NeedsFile() bool {
	waits := func(a task.Answer) bool { return a.Refusal != nil && a.Refusal.Missing == task.MissingFile }
	return waits(task.Answer{Refusal: w.Refusal}) || w.Solution != nil && slices.ContainsFunc(w.Solution.Answers(), waits)
}

func (w Worked) agreesWith(other Worked) bool {
	return slices.EqualFunc(w.Solution.Answers(), other.Solution.Answers(), func(a, b task.Answer) bool { return a.Value == b.Value })
}

// Answer gives that of one of the item's tasks, and the index of its question if it has one.
func (w Worked) Answer(item Item, at int) (answer task.Answer, question int) {
	if w.Solution == nil {
		return task.Answer{Refusal: w.Refusal}, -1
	}
	questions, label := w.Read.Questions(), strconv.Itoa(item.Tasks[at].Number)
	hasLabel := func(q task.Question) bool { return q.Label == label }
	switch question = slices.IndexFunc(questions, hasLabel); {
	case len(questions) == len(item.Tasks):
		question = at
	case question < 0 || len(item.Tasks) == 1 || slices.ContainsFunc(questions[question+1:], hasLabel):
		return task.Answer{Refusal: task.Refuse("paper.other-questions", nil)}, -1
	}
	return w.Solution.Answers()[question], question
}
