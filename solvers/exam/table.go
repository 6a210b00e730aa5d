package exam

import (
	"errors"
	"slices"

	"egebot/solvers/attachment"
	"egebot/solvers/task"
)

// maxCells bounds a field or a list of processes, which take more work a cell than a column of numbers.
const maxCells = 50_000

// Table reads a task's spreadsheet, and gives its name. Of several files it
// takes the latest spreadsheet, since that is how a student corrects one.
func Table(files []task.File) (attachment.Table, string, error) {
	if len(files) == 0 {
		return nil, "", BadTable("exam/table.missing", nil)
	}
	chosen := files[len(files)-1]
	for _, file := range slices.Backward(files) {
		if attachment.IsTable(file) {
			chosen = file
			break
		}
	}
	table, err := attachment.ReadTable(chosen)
	if refusal, ok := errors.AsType[*task.Refusal](err); ok {
		refusal.Missing = task.MissingFile
	}
	if err == nil && len(table)*len(table[0]) > maxCells {
		err = BadTable("exam/table.too-big", task.Args{"Cells": maxCells})
	}
	return table, Quote(chosen.Name), err
}

// BadTable refuses a task's data, and waits for another file.
func BadTable(key string, args task.Args) error {
	return &task.Refusal{Reason: task.Say(key, args), Missing: task.MissingFile}
}

// BadCell refuses a cell that should have held a whole number.
func BadCell(table attachment.Table, row, column int) error {
	cell, address := table[row][column], attachment.Address(row, column)
	if cell.Date {
		return BadTable("exam/table.date", task.Args{"Cell": address})
	}
	return BadTable("exam/table.not-number", task.Args{"Cell": address, "Text": Quote(cell.Text)})
}
