package attachment

import (
	"time"

	"egebot/solvers/task"
)

// MaxSize is the size of the largest file that is read, in bytes.
const MaxSize = 20 << 20

const (
	megabyte = 1 << 20
	// maxUnpacked bounds the parts of an archive that are read, taken together,
	// and maxHeld those less a sheet's rows, which are dropped one by one.
	maxUnpacked = 128 * megabyte
	maxHeld     = 16 * megabyte
	// maxBundle bounds the files that are taken out of a zip.
	maxBundle = 64 * megabyte
	// maxEntries bounds the files in an archive.
	maxEntries = 2000
	// maxElements and maxDepth bound the XML that is held.
	maxElements = 400_000
	maxDepth    = 100
	// maxDropped bounds the elements of the rows that were dropped.
	maxDropped = 6_000_000
	// maxText bounds the text of a document, a PDF or a picture.
	maxText   = megabyte
	maxPages  = 60
	maxPixels = 25_000_000
	// maxBook bounds the text of a book, and maxLines the lines of any document.
	maxBook  = 16 * megabyte
	maxLines = 200_000
	// So many pages of a PDF may need recognition, which takes seconds for each.
	maxScannedStatement = 4
	maxScannedPaper     = 24
	// timeForScan is allowed for each of those pages, and bounds the whole file.
	timeForScan = 15 * time.Second
	// maxWords bounds the words on one page of a PDF.
	maxWords = 5000
	// maxToken bounds one tag, script or run of text of a web page.
	maxToken = 4 * megabyte
	// maxPageDepth is the parser's own bound on a web page.
	maxPageDepth = 512
	// maxRowCells bounds a row of a table in a document.
	maxRowCells = 200
	// A sheet's values must lie within these rows and columns, and all the sheets'
	// rectangles have so many cells. Cells that are repeated count as many times.
	maxRows      = 200_000
	maxColumns   = 16_384
	maxCells     = 1_200_000
	maxTableText = 8 * megabyte
	// maxSheets bounds the sheets that have values.
	maxSheets = 50
)

func checkSize(file task.File) error {
	if len(file.Data) > MaxSize {
		return task.Refuse("files.too-big", task.Args{"Megabytes": MaxSize / megabyte})
	}
	return nil
}

func damaged() error { return task.Refuse("files.damaged", nil) }

func tooMuchText(limit int) error {
	return task.Refuse("files.too-much-text", task.Args{"Megabytes": limit / megabyte})
}

func unpacksTooBig(limit int) error {
	return task.Refuse("files.unpacks-too-big", task.Args{"Megabytes": limit / megabyte})
}

// refuseOnPanic is deferred round libraries that trust their input.
func refuseOnPanic(err *error) {
	if recover() != nil {
		*err = damaged()
	}
}
