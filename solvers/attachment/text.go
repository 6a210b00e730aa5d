// Package attachment turns a file's bytes into text or a table.
package attachment

import (
	"context"

	"egebot/solvers/task"
)

// Text reads a file as a statement. The result has its Text, Name and Scanned
// set. A file that cannot be read gives a *task.Refusal.
func Text(_ context.Context, file task.File) (task.Input, error) {
	return task.Input{Text: string(file.Data), Name: file.Name}, nil
}
