package attachment

import (
	"bytes"
	"path"
	"strings"

	"egebot/solvers/task"
)

// IsTable tells a spreadsheet by its name or its content. Such a file is a
// task's data, and never its statement.
func IsTable(file task.File) bool {
	switch strings.ToLower(path.Ext(file.Name)) {
	case ".ods", ".xlsx", ".xlsm", ".xls", ".csv", ".tsv":
		return true
	}
	switch formatOf(file.Data) {
	case formatZip:
		zipped, err := openArchive(file.Data)
		return err == nil && zipped.isWorkbook()
	case formatCompound:
		// The container's directory names its streams in UTF-16.
		return bytes.Contains(file.Data, []byte("W\x00o\x00r\x00k\x00b\x00o\x00o\x00k\x00"))
	}
	return false
}
