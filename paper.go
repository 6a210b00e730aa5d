package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"egebot/lessons"
	"egebot/solvers/attachment"
	"egebot/solvers/paper"
	"egebot/solvers/task"
)

type paperCommand struct {
	JSON    bool     `help:"Print one JSON object."`
	Variant int      `help:"Which of the file's variants to solve, counted from 1." default:"1" placeholder:"N"`
	Paper   string   `arg:"" help:"The paper; - is standard input."`
	Data    []string `arg:"" optional:"" help:"Its data files, loose or zipped, and any further pictures of its pages."`
}

type paperResult struct {
	Variants int         `json:"variants"`
	Tasks    []paperTask `json:"tasks"`
	Error    string      `json:"error,omitempty"`
}

type paperTask struct {
	Number int    `json:"number"`
	Task   int    `json:"task,omitempty"`
	Value  string `json:"value,omitempty"`
	Error  string `json:"error,omitempty"`
	// Key is the answer that the paper prints.
	Key string `json:"key,omitempty"`
}

func (c *paperCommand) Run(ctx context.Context) error {
	texts := lessons.Builtin()
	result := paperResult{Tasks: []paperTask{}}
	err := c.solve(ctx, texts, &result)
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		result.Error, err = texts.Plain(refusal.Reason)
	}
	if err != nil {
		return err
	}
	if err := c.print(texts, result); err != nil {
		return err
	}
	if result.Error != "" {
		return errRefused
	}
	return nil
}

func (c *paperCommand) solve(ctx context.Context, texts *lessons.Store, result *paperResult) error {
	whole, data, err := c.input(ctx)
	if err != nil {
		return err
	}
	if result.Variants = len(whole.Variants); result.Variants == 0 {
		return task.Refuse("paper.no-tasks", nil)
	}
	if c.Variant < 1 || c.Variant > result.Variants {
		return task.Refuse("paper.no-such-variant", task.Args{"Count": result.Variants})
	}
	ctx, cancel := context.WithTimeout(ctx, paper.TimeLimit)
	defer cancel()
	variant := whole.Variants[c.Variant-1]
	for _, item := range variant.Items {
		worked, err := paper.Work(ctx, item, variant.Name, data)
		if err != nil {
			return err
		}
		exam, _, _ := strings.Cut(item.Topic, "-")
		for at, each := range item.Tasks {
			answer, _ := worked.Answer(item, at)
			entry := paperTask{Number: each.Number, Value: answer.Value, Key: each.Key}
			entry.Task, _ = strconv.Atoi(exam) // an unknown task has none
			if answer.Refusal != nil {
				if entry.Error, err = texts.Plain(answer.Refusal.Reason); err != nil {
					return err
				}
			}
			result.Tasks = append(result.Tasks, entry)
		}
	}
	slices.SortStableFunc(result.Tasks, func(a, b paperTask) int { return a.Number - b.Number })
	if !slices.ContainsFunc(result.Tasks, func(t paperTask) bool { return t.Error == "" }) {
		return task.Refuse("paper.none-solved", nil)
	}
	return nil
}

func (c *paperCommand) input(ctx context.Context) (paper.Paper, paper.Data, error) {
	var sheets, files []task.File
	for i, path := range append([]string{c.Paper}, c.Data...) {
		file, err := readFile(path)
		switch {
		case err != nil:
			return paper.Paper{}, paper.Data{}, task.Refuse("dispatch.no-file", task.Args{"Error": err.Error()})
		case i == 0 || attachment.IsPicture(sheets[0]) && attachment.IsPicture(file):
			sheets = append(sheets, file)
		default:
			files = append(files, file)
		}
	}
	data, err := paper.NewData(files)
	if err != nil {
		return paper.Paper{}, data, err
	}
	pages, err := attachment.Album(ctx, sheets)
	return paper.Split(pages), data, err
}

func (c *paperCommand) print(texts *lessons.Store, result paperResult) error {
	if c.JSON {
		encoder := json.NewEncoder(os.Stdout)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(result)
	}
	var lines []task.Note
	for _, each := range result.Tasks {
		reason, _, _ := strings.Cut(each.Error, "\n")
		differs := each.Key != "" && paper.Compare(each.Value, each.Key).Grade != task.Right
		lines = append(lines, task.Say("paper.terminal-line", task.Args{
			"Number": each.Number, "Value": each.Value, "Reason": reason, "Key": each.Key, "Differs": differs,
		}))
	}
	if result.Variants > 1 && len(lines) > 0 {
		lines = append(lines, task.Say("paper.terminal-variants", task.Args{"Count": result.Variants}))
	}
	text, err := plainLines(texts, lines)
	if err == nil && text != "" {
		_, err = fmt.Println(text)
	}
	if err == nil && result.Error != "" {
		_, err = fmt.Fprintln(os.Stderr, result.Error)
	}
	return err
}
