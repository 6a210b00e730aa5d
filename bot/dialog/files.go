package dialog

import (
	"egebot/solvers"
	"egebot/solvers/task"
	"egebot/storage"
)

// largeFiles is the size from which reading stored files back is slow work,
// and so is done for only a few users at once.
const largeFiles = 2 << 20

// SessionFiles lists the data files of one of the sender's sessions. Those of
// the open task are usually still in memory.
func (t *Turn) SessionFiles(sessionID int64) ([]task.File, error) {
	entries, err := t.DB.SessionFileEntries(t.Ctx, sessionID)
	var files []task.File
	size := 0
	for _, entry := range entries {
		size += entry.Size
		if data, kept := t.Recent.File(t.User.ID, entry.Hash); kept {
			files = append(files, task.File{Name: entry.Name, Data: data})
		}
	}
	if err != nil || len(files) == len(entries) {
		return files, err
	}
	if size >= largeFiles {
		if err := solvers.EnterSlowLane(t.Ctx); err != nil {
			return nil, err
		}
	}
	stored, err := t.DB.SessionFiles(t.Ctx, sessionID)
	return TaskFiles(stored), err
}

// TaskFiles gives stored files to a solver.
func TaskFiles(stored []storage.File) (files []task.File) {
	for _, file := range stored {
		files = append(files, task.File(file))
	}
	return files
}

// StoredFiles is the inverse of TaskFiles.
func StoredFiles(files []task.File) (stored []storage.File) {
	for _, file := range files {
		stored = append(stored, storage.File(file))
	}
	return stored
}
