package exam

import (
	"errors"

	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

// MaxCells bounds a field or a list of processes, which take more work a cell than a column of numbers.
const MaxCells = 50_000

// FindTable is FindData for a task whose data is a table. It searches each sheet.
func FindTable[T Data[T]](number Number, in task.Input, search func(attachment.Table) []Found[T]) (T, Source, error) {
	// A text that came after the table is not its correction.
	in.Files = prefer(in.Files, attachment.IsData)
	return FindData(number, in, func(file task.File) []Found[T] { return InSheets(file, search) })
}

// InSheets gathers what a search finds on each sheet of a file.
func InSheets[T any](file task.File, search func(attachment.Table) []Found[T]) []Found[T] {
	sheets, err := attachment.ReadSheets(file)
	if err != nil {
		return []Found[T]{{Err: err}}
	}
	var all []Found[T]
	for _, sheet := range sheets {
		for _, found := range search(sheet.Table) {
			found.source.Sheet = label(sheet.Name)
			all = append(all, found)
		}
	}
	return all
}

// BadTable refuses a task's data, and waits for another file.
func BadTable(key string, args task.Args) error {
	return &task.Refusal{Reason: task.Say(key, args), Missing: task.MissingFile}
}

// awaitingFile makes any refusal wait for another file.
func awaitingFile(err error) error {
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		refusal.Missing = task.MissingFile
	}
	return err
}

// BadCell refuses a cell that should have held a whole number.
func BadCell(table attachment.Table, row, column int) error {
	cell, address := table.At(row, column), attachment.Address(row, column)
	if cell.Date {
		return BadTable("exam/table.date", task.Args{"Cell": address})
	}
	return BadTable("exam/table.not-number", task.Args{"Cell": address, "Text": Quote(cell.Text)})
}

// UnclearCell refuses a number that may be the task's data or the student's working.
func UnclearCell(row, column int) error {
	return BadTable("exam/table.unclear", task.Args{"Cell": attachment.Address(row, column)})
}

// TooBig refuses data of over MaxCells cells.
func TooBig() error { return BadTable("exam/table.too-big", task.Args{"Cells": MaxCells}) }

// Counts tells numbers that go up or down by one, as those that number rows do.
func Counts(numbers []int64) bool {
	if len(numbers) < 2 {
		return false
	}
	step := numbers[1] - numbers[0]
	for i, number := range numbers[1:] {
		if number-numbers[i] != step {
			return false
		}
	}
	return step == 1 || step == -1
}

// Numbers lists the whole numbers of an area, row by row.
func Numbers(table attachment.Table, area attachment.Area) []int64 {
	var numbers []int64
	for row, column := range area.Cells() {
		if number, ok := table.At(row, column).Int(); ok {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// reasonOf gives the words of a search's fault, which is always a refusal.
func reasonOf(err error) task.Note {
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		return refusal.Reason
	}
	return task.Say("files.damaged", nil)
}
