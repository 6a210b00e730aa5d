package exam

import (
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

// Source says where a task's data is. Its parts may be empty.
type Source struct {
	File, Sheet, Cells string
	// oneOfMany is set if the file was not the only one to choose from.
	oneOfMany bool
}

// sourceLine is the "source" section of the lesson text, which both restates a
// choice and makes one: «Данные: лист «Лист2», ячейки A1:T20.»
var sourceLine = regexp.MustCompile(`Данные:(?: файл «([^»\n]*)»,?)?(?: лист «([^»\n]*)»,?)?(?: ячейки ([A-Z]+\d+:[A-Z]+\d+))?\.`)

// remarkLine is a line of a restatement that tells of the file, and not of the task.
var remarkLine = regexp.MustCompile(`(?m)^[• ]*ℹ.*$`)

// Statement is an input's text for a grammar to read: the bot's own lines about
// the data are blanked out, and all else keeps its place.
func Statement(in task.Input) string {
	blank := func(line string) string { return strings.Repeat(" ", len(line)) }
	return remarkLine.ReplaceAllStringFunc(sourceLine.ReplaceAllStringFunc(in.Text, blank), blank)
}

// chosenIn reads the last choice in a text.
func chosenIn(text string) (Source, bool) {
	lines := sourceLine.FindAllStringSubmatch(text, -1)
	if len(lines) == 0 {
		return Source{}, false
	}
	parts := lines[len(lines)-1]
	return Source{File: parts[1], Sheet: parts[2], Cells: parts[3]}, true
}

func (s Source) matches(choice Source) bool {
	return (choice.File == "" || !s.oneOfMany || choice.File == s.File) &&
		(choice.Sheet == "" || choice.Sheet == s.Sheet) && (choice.Cells == "" || choice.Cells == s.Cells)
}

// label fits a name between the quotes of a source line.
func label(name string) string { return strings.NewReplacer("«", `"`, "»", `"`).Replace(Quote(name)) }

func (s Source) args() task.Args {
	if !s.oneOfMany {
		s.File = ""
	}
	return task.Args{"File": s.File, "Sheet": s.Sheet, "Cells": s.Cells}
}

func (s Source) place() task.Note { return task.Say("exam/table.place", s.args()) }

// Remarks end a restatement: they say which data was used.
func (s Source) Remarks(in task.Input) []task.Note {
	var notes []task.Note
	if s.oneOfMany || s.Sheet != "" || s.Cells != "" {
		notes = append(notes, task.Say("exam/table.source", s.args()))
	}
	return append(notes, OtherFile(Statement(in), s.File)...)
}

// Data is what a task reads from its file.
type Data[T any] interface {
	// Same tells a copy, wherever it stands.
	Same(T) bool
}

// Trust says how much numbers look like a task's data, and not like working.
type Trust int

const (
	// Sure data is taken unless other data is as sure.
	Sure Trust = iota
	// Unsure data is taken if there is nothing surer, or much larger.
	Unsure
	// Doubtful data is taken only if the student says so.
	Doubtful
)

// Found is a place in a file that may hold the task's data.
type Found[T any] struct {
	Data T
	// Err says what is wrong with it.
	Err error
	// Size counts its values. It is 0 where Err only says that nothing was found.
	Size int
	// Area may be empty.
	Area  attachment.Area
	Trust Trust
	// WorkedFrom tells other data, on any sheet, that this was computed from. It may be nil.
	WorkedFrom func(T) bool

	source Source
}

const (
	// exampleSize is the most values that a statement's example has.
	exampleSize = 30
	// maxChoices bounds the buttons under a question, and maxFiles the files of a zip that are searched.
	maxChoices, maxFiles = 6, 12
)

// FindData searches the latest file, since that is how a student corrects one,
// or the task's files in it if it is a zip. Where several places fit, it asks.
// A search returns at least one entry. Every refusal waits for another file.
func FindData[T Data[T]](number Number, in task.Input, search func(task.File) []Found[T]) (T, Source, error) {
	var found []Found[T]
	files, err := number.files(in)
	for _, file := range files {
		for _, each := range search(file) {
			each.source.File, each.source.Cells, each.source.oneOfMany = label(file.Name), each.Area.String(), len(files) > 1
			found = append(found, each)
		}
	}
	chosen := Found[T]{Err: err}
	if err == nil {
		chosen = choose(found, in.Text)
	}
	return chosen.Data, chosen.source, awaitingFile(chosen.Err)
}

func (n Number) files(in task.Input) ([]task.File, error) {
	if len(in.Files) == 0 {
		return nil, BadTable("exam/table.missing", nil)
	}
	files, err := attachment.UnpackFor(int(n), in.Files[len(in.Files)-1:])
	if err != nil {
		return nil, err
	}
	named := fileName().FindAllString(Statement(in), -1)
	files = prefer(files, func(file task.File) bool {
		return slices.ContainsFunc(named, func(name string) bool { return title(name) == title(file.Name) })
	})
	switch {
	case len(files) == 0:
		return nil, BadTable("exam/table.not-in-zip", task.Args{"Task": int(n)})
	case len(files) > maxFiles:
		return nil, BadTable("exam/table.many-in-zip", task.Args{"Task": int(n), "Limit": maxFiles})
	}
	return files, nil
}

func keep[T any](all []T, fits func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(each T) bool { return !fits(each) })
}

// prefer keeps those that fit, or all if none does.
func prefer[T any](all []T, fits func(T) bool) []T {
	if kept := keep(all, fits); len(kept) > 0 {
		return kept
	}
	return all
}

func choose[T Data[T]](found []Found[T], text string) Found[T] {
	found = prefer(found, func(f Found[T]) bool { return f.Size > 0 })
	choice, made := chosenIn(text)
	// A choice that fits nothing was made for another file, so the question is asked again.
	stale := made
	if picked := keep(found, func(f Found[T]) bool { return f.source.matches(choice) }); made && len(picked) > 0 {
		if found, stale = picked, false; len(found) == 1 {
			return found[0]
		}
	}
	found = prefer(found, func(f Found[T]) bool {
		return f.Size > exampleSize || !strings.Contains(strings.ToLower(f.source.Sheet), "пример")
	})
	likeliest := mostTrusted(found)
	var fits []Found[T]
	for _, each := range likeliest {
		isCopy := func(fit Found[T]) bool { return fit.Data.Same(each.Data) }
		if each.Err == nil && len(fits) < maxChoices && !slices.ContainsFunc(fits, isCopy) {
			fits = append(fits, each)
		}
	}
	if len(fits) == 0 {
		// The first of the big ones is the likeliest to be the data.
		largest := slices.MaxFunc(likeliest, func(a, b Found[T]) int { return a.Size - b.Size }).Size
		return prefer(likeliest, func(f Found[T]) bool { return 4*f.Size >= 3*largest })[0]
	}
	dwarfed := slices.ContainsFunc(found, func(f Found[T]) bool { return f.Size > 2*fits[0].Size })
	switch rival := faultyRival(likeliest, fits[0]); {
	case rival != nil:
		return ask(fits, "exam/table.faulty", task.Args{"Place": rival.source.place(), "Fault": reasonOf(rival.Err)})
	case len(fits) > 1:
		return ask(fits, "exam/table.several", nil)
	case stale:
		return ask(fits, "exam/table.stale", nil)
	case fits[0].Trust == Doubtful, fits[0].Trust == Unsure && dwarfed:
		return ask(fits, "exam/table.working", nil)
	}
	return fits[0]
}

func mostTrusted[T any](found []Found[T]) []Found[T] {
	best := Doubtful
	for i, each := range found {
		if each.WorkedFrom != nil && slices.ContainsFunc(found, func(f Found[T]) bool { return f.Err == nil && each.WorkedFrom(f.Data) }) {
			found[i].Trust = Doubtful
		}
		best = min(best, found[i].Trust)
	}
	return keep(found, func(f Found[T]) bool { return f.Trust == best })
}

// faultyRival finds data with a fault that may well be the task's own, so that
// the data which fits is only a copy or an example. Working comes after the data.
func faultyRival[T any](found []Found[T], fit Found[T]) *Found[T] {
	before := true
	for _, each := range found {
		before = before && each.Err != nil
		if each.Err != nil && (before && 3*each.Size > fit.Size || fit.Size <= exampleSize && each.Size > 2*fit.Size) {
			return &each
		}
	}
	return nil
}

func ask[T any](fits []Found[T], key string, more task.Args) Found[T] {
	refusal := &task.Refusal{}
	var places []task.Note
	for _, fit := range fits {
		places = append(places, fit.source.place())
		refusal.Offers = append(refusal.Offers, task.Offer{
			Label: task.Say("exam/table.offer", fit.source.args()), Text: task.Say("exam/table.source", fit.source.args()),
		})
	}
	refusal.Reason = task.Say(key, With(task.Args{"Places": places}, more))
	return Found[T]{Err: refusal}
}
