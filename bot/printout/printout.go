// Package printout lays tasks out for A4: one page for the students, another
// with the keys, and the data files. The pages need no network and run no script.
package printout

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/lessons"
	"egebot/lessons/picture"
	"egebot/solvers"
	"egebot/solvers/blueprint"
	"egebot/solvers/task"
)

// The names of the two pages.
const (
	TasksName = "variant.html"
	KeyName   = "key.html"
)

// mostDraws keeps one unlucky seed from costing a variant its task.
const mostDraws = 3

// Work is what is printed.
type Work struct {
	Title task.Note
	// Code is on both pages, so that a key is not taken for another printout's.
	Code uint64
	// Minutes is the time allowed, or 0.
	Minutes  int
	Versions [][]Task
}

// Task is one statement of one version.
type Task struct {
	Label     string
	Statement lessons.Markup
	// Picture is a PNG or a JPEG, or nil. Described is the text that it stands for.
	Picture   []byte
	Described string
	Files     []task.File
	// Shared marks a task that is the same in every version.
	Shared    bool
	Questions []Question
}

// Question is a line of the key.
type Question struct {
	Label, Answer string
	Points        int
}

// Questions pairs a task's questions with their answers.
func Questions(read task.Task, answers []task.Answer) (questions []Question) {
	for i, asked := range read.Questions() {
		questions = append(questions, Question{Label: asked.Label, Answer: answers[i].Value, Points: blueprint.Worth(asked.Kind)})
	}
	return questions
}

// Generate makes a new task. The same order gives the same one.
func Generate(ctx context.Context, texts *lessons.Store, label string, order task.Order) (printed Task, err error) {
	var made solvers.Generated
	for range mostDraws {
		if made, err = solvers.Generate(ctx, order, texts.Plain); err == nil || ctx.Err() != nil {
			break
		}
		order.Seed++
	}
	if err != nil {
		return printed, err
	}
	printed = Task{Label: label, Files: made.Input.Files, Questions: Questions(made.Task, made.Answers)}
	if made.Figure == nil {
		printed.Statement, err = texts.Render(made.Statement)
		return printed, err
	}
	shown, described := task.BesidePicture(made.Input.Text)
	printed.Statement, printed.Described = lessons.Escape(shown), described
	printed.Picture, err = picture.Draw(texts, made.Figure)
	return printed, err
}

// Variant makes a whole new variant. The same seed gives the same one.
func Variant(ctx context.Context, texts *lessons.Store, list blueprint.List, seed uint64) ([]Task, error) {
	var tasks []Task
	for _, item := range list.Variant(seed) {
		made, err := Generate(ctx, texts, strconv.Itoa(item.Tasks[0].Number), item.Order)
		if err != nil {
			return nil, err
		}
		parts, err := made.apart(texts)
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, parts...)
	}
	return tasks, nil
}

// apart makes a task of each question, as the exam prints 19–21: the first has the
// rules, and the others refer to it. A statement that does not number them stays whole.
func (t Task) apart(texts *lessons.Store) (parts []Task, err error) {
	if len(t.Questions) == 1 {
		return []Task{t}, nil
	}
	var pieces []string
	rest := t.Statement.Plain()
	for _, question := range t.Questions {
		start, err := texts.Plain(task.Say("printout.task", task.Args{"Label": question.Label}))
		before, after, found := strings.Cut(rest, start+". ")
		if !found {
			return []Task{t}, err
		}
		pieces, rest = append(pieces, strings.TrimSpace(before)), after
	}
	pieces = append(pieces, rest)
	for i, question := range t.Questions {
		part := Task{Label: question.Label, Questions: []Question{question}, Statement: lessons.Escape(pieces[0] + "\n" + pieces[1])}
		if i > 0 {
			first, size := utf8.DecodeRuneInString(pieces[i+1])
			asked := string(unicode.ToLower(first)) + pieces[i+1][size:]
			if part.Statement, err = texts.Render(task.Say("printout.same-game", task.Args{"First": t.Label, "Question": asked})); err != nil {
				return nil, err
			}
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// Exam is a work of whole variants.
func Exam(code uint64, versions [][]Task) Work {
	return Work{Title: task.Say("printout.exam", nil), Code: code, Minutes: int(blueprint.Duration.Minutes()), Versions: versions}
}

// paths says where each task of a version keeps its files. A version has a
// folder if there are several, and a task has one if a name of its is taken.
func (w Work) paths(version int) [][]string {
	all, taken := make([][]string, len(w.Versions[version])), map[string]bool{}
	for i, each := range w.Versions[version] {
		folder := ""
		if len(w.Versions) > 1 && !each.Shared {
			folder = fmt.Sprint("variant-", version+1)
		}
		for _, file := range each.Files {
			name := path.Join(folder, plainName(file.Name))
			if taken[strings.ToLower(name)] {
				name = path.Join(folder, fmt.Sprint("task-", i+1), plainName(file.Name))
			}
			all[i], taken[strings.ToLower(name)] = append(all[i], name), true
		}
	}
	return all
}

// plainName keeps a teacher's name for a file from being a path.
func plainName(name string) string {
	name = strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, name)
	if strings.Trim(name, ". ") == "" {
		return "data"
	}
	return name
}

// Files lists the data files, named by the paths that the statements give.
func (w Work) Files() (files []task.File) {
	for version, tasks := range w.Versions {
		for i, paths := range w.paths(version) {
			for j, name := range paths {
				if version == 0 || !tasks[i].Shared {
					files = append(files, task.File{Name: name, Data: tasks[i].Files[j].Data})
				}
			}
		}
	}
	return files
}

// Zip packs files.
func Zip(files []task.File) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		entry, err := archive.Create(file.Name)
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return nil, errors.Join(err, archive.Close())
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// Code shortens a random number to six digits.
func Code(random uint64) uint64 { return 100_000 + random%900_000 }
