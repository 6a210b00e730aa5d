package attachment

import (
	"time"

	"egebot/solvers/task"
)

// MaxSize is the size of the largest file that is read, in bytes.
const MaxSize = 20 << 20

const (
	megabyte = 1 << 20
	// maxUnpacked bounds the parts of an archive that are read, taken together.
	maxUnpacked = 16 * megabyte
	// maxEntries bounds the files in an archive.
	maxEntries = 2000
	// maxElements and maxDepth bound the XML of one archive.
	maxElements = 400_000
	maxDepth    = 100
	// maxText bounds the text of a document, a PDF or a picture.
	maxText   = megabyte
	maxPages  = 60
	maxPixels = 25_000_000
	// A table's values must lie within these rows and columns, in a rectangle
	// of so many cells. Cells that are repeated count as many times.
	maxRows    = 5000
	maxColumns = 200
	maxCells   = 50_000
	// programTimeout bounds one run of pdftotext or Tesseract.
	programTimeout = 40 * time.Second
)

func checkSize(file task.File) error {
	if len(file.Data) > MaxSize {
		return task.Refuse("files.too-big", task.Args{"Megabytes": MaxSize / megabyte})
	}
	return nil
}

func damaged() error { return task.Refuse("files.damaged", nil) }

func tooMuchText() error {
	return task.Refuse("files.too-much-text", task.Args{"Megabytes": maxText / megabyte})
}

// refuseOnPanic is deferred round libraries that trust their input.
func refuseOnPanic(err *error) {
	if recover() != nil {
		*err = damaged()
	}
}
