package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"egebot/lessons"
	"egebot/solvers"
	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

type solveCommand struct {
	JSON   bool     `help:"Print one JSON object."`
	Solver string   `help:"Use this solver instead of recognising the task." placeholder:"ID"`
	Files  []string `arg:"" name:"file" help:"The statement, then its data files; - is standard input."`
}

type solveResult struct {
	Solver     string        `json:"solver,omitempty"`
	Task       int           `json:"task,omitempty"`
	Understood string        `json:"understood,omitempty"`
	Answers    []solveAnswer `json:"answers"`
	Error      string        `json:"error,omitempty"`
}

type solveAnswer struct {
	Label string `json:"label"`
	Value string `json:"value,omitempty"`
	Error string `json:"error,omitempty"`
}

func (c *solveCommand) Run(ctx context.Context) error {
	texts := lessons.Builtin()
	result := solveResult{Answers: []solveAnswer{}}
	err := c.solve(ctx, texts, &result)
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		if result.Error, err = texts.Plain(refusal.Reason); err == nil && result.Understood == "" {
			result.Understood, err = plainLines(texts, refusal.Understood)
		}
	}
	if err != nil {
		return err
	}
	if err := c.print(result); err != nil {
		return err
	}
	if result.Error != "" {
		return errRefused
	}
	return nil
}

// solve fills in as much of the result as it gets to.
func (c *solveCommand) solve(ctx context.Context, texts *lessons.Store, result *solveResult) error {
	in, err := c.input(ctx)
	if err != nil {
		return err
	}
	var found solvers.Recognition
	if c.Solver == "" {
		found = solvers.Recognise(in)
	} else {
		solver, err := solvers.ByID(c.Solver)
		if err != nil {
			return err
		}
		found = solvers.Recognition{Topic: solver.Topic(), Candidates: []string{solver.Topic()}}
	}
	if result.Task = found.Exam(); found.Topic == "" {
		return found.Refusal()
	}
	if solver, err := solvers.ByTopic(found.Topic); err == nil {
		result.Solver = solver.ID()
	}
	read, err := solvers.Read(found.Topic, in)
	if err != nil {
		return err
	}
	understood := read.Restate()
	for _, question := range read.Questions() {
		if question.Refusal == nil {
			understood = append(understood, question.Asks)
		}
	}
	if result.Understood, err = plainLines(texts, understood); err != nil {
		return err
	}
	solution, err := solvers.Solve(ctx, read)
	if err != nil {
		return err
	}
	return result.setAnswers(texts, read.Questions(), solution.Answers())
}

func (r *solveResult) setAnswers(texts *lessons.Store, questions []task.Question, answers []task.Answer) error {
	answered := false
	for i, answer := range answers {
		entry := solveAnswer{Label: questions[i].Label, Value: answer.Value}
		if answer.Refusal == nil {
			answered = true
		} else {
			var err error
			if entry.Error, err = texts.Plain(answer.Refusal.Reason); err != nil {
				return err
			}
		}
		r.Answers = append(r.Answers, entry)
	}
	if !answered {
		return answers[0].Refusal
	}
	return nil
}

func (c *solveCommand) input(ctx context.Context) (task.Input, error) {
	files := make([]task.File, len(c.Files))
	for i, path := range c.Files {
		var err error
		if files[i], err = readFile(path); err != nil {
			return task.Input{}, task.Refuse("dispatch.no-file", task.Args{"Error": err.Error()})
		}
	}
	in, err := attachment.Text(ctx, files[0])
	in.Files = files[1:]
	return in, err
}

// readFile stops just past the size limit, which whoever opens the file then names.
func readFile(path string) (task.File, error) {
	source, name := os.Stdin, ""
	if path != "-" {
		opened, err := os.Open(path)
		if err != nil {
			return task.File{}, err
		}
		defer opened.Close()
		source, name = opened, filepath.Base(path)
	}
	data, err := io.ReadAll(io.LimitReader(source, attachment.MaxSize+1))
	return task.File{Name: name, Data: data}, err
}

func (c *solveCommand) print(result solveResult) error {
	if c.JSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(result)
	}
	if result.Error != "" {
		_, err := fmt.Fprintln(os.Stderr, strings.TrimSpace(result.Understood+"\n\n"+result.Error))
		return err
	}
	// A contest problem has no exam number, and its output must stand alone.
	if result.Task == 0 {
		_, err := fmt.Println(result.Answers[0].Value)
		return err
	}
	lines := []string{result.Understood, ""}
	for _, answer := range result.Answers {
		lines = append(lines, answer.Label+": "+answer.Value+answer.Error)
	}
	_, err := fmt.Println(strings.Join(lines, "\n"))
	return err
}

func plainLines(texts *lessons.Store, notes []task.Note) (string, error) {
	lines := make([]string, len(notes))
	for i, note := range notes {
		var err error
		if lines[i], err = texts.Plain(note); err != nil {
			return "", err
		}
	}
	return strings.Join(lines, "\n"), nil
}
