// Package attachment turns a file's bytes into text or a table. A file's kind
// is told by its content, and whatever cannot be read gives a *task.Refusal.
package attachment

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"egebot/solvers/attachment/layout"
	"egebot/solvers/task"
)

// Text reads a file as a statement. The result has its Text, Name and Scanned set.
func Text(ctx context.Context, file task.File) (task.Input, error) {
	in, _, err := readText(ctx, file, maxScannedStatement)
	return in, err
}

// TextAndPages is Text for a file that may be a whole paper. Plain text has no pages.
func TextAndPages(ctx context.Context, file task.File) (task.Input, []layout.Page, error) {
	return readText(ctx, file, maxScannedPaper)
}

type progressKey struct{}

// WithProgress asks to be told before each page of a PDF is recognised.
func WithProgress(ctx context.Context, report func(done, total int)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

func readText(ctx context.Context, file task.File, maxScanned int) (task.Input, []layout.Page, error) {
	if formatOf(file.Data) == formatPlain && !isWebPage(file.Data) {
		text, err := Plain(file)
		return task.Input{Text: text, Name: file.Name}, nil, err
	}
	pages, err := readPages(ctx, file, maxScanned)
	if err != nil {
		return task.Input{}, nil, err
	}
	scanned := slices.ContainsFunc(pages, func(page layout.Page) bool { return page.Scanned })
	return task.Input{Text: layout.Text(pages), Name: file.Name, Scanned: scanned}, pages, nil
}

// Pages reads a whole paper as lines in reading order. A format that is not
// cut into pages gives one.
func Pages(ctx context.Context, file task.File) ([]layout.Page, error) {
	return readPages(ctx, file, maxScannedPaper)
}

func readPages(ctx context.Context, file task.File, maxScanned int) (pages []layout.Page, err error) {
	defer refuseOnPanic(&err)
	if err := checkSize(file); err != nil {
		return nil, err
	}
	allowed := time.Duration(maxScanned) * timeForScan
	limited, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	switch formatOf(file.Data) {
	case formatPDF:
		pages, err = pdfPages(limited, file.Data, maxScanned)
	case formatPicture:
		pages, err = picturePages(limited, file.Data)
	default:
		out := writer{limit: maxText}
		err = out.writeFile(file)
		pages = []layout.Page{{Lines: out.lines}}
	}
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		err = task.Refuse("files.too-slow", task.Args{"Seconds": int(allowed.Seconds())})
	}
	return pages, err
}

// unreadFormat names a format that is known but not read, or returns nil.
func unreadFormat(data []byte) error {
	const wordStream = "W\x00o\x00r\x00d\x00D\x00o\x00c\x00u\x00m\x00e\x00n\x00t\x00"
	const excelStream = "W\x00o\x00r\x00k\x00b\x00o\x00o\x00k\x00"
	switch kind := formatOf(data); {
	case kind == formatRTF:
		return task.Refuse("files.rtf", nil)
	case kind == formatHEIC:
		return task.Refuse("files.heic", nil)
	case kind == formatOtherPicture:
		return task.Refuse("files.other-picture", nil)
	case kind != formatCompound:
		return nil
	case bytes.Contains(data, []byte(wordStream)):
		return task.Refuse("files.doc", nil)
	case bytes.Contains(data, []byte(excelStream)):
		return task.Refuse("files.table-for-statement", nil)
	}
	return task.Refuse("files.password", nil) // Office keeps an encrypted file in the old container
}

// Plain reads a text file, such as a list of numbers: UTF-8, or UTF-16 with its
// mark. Every kind of line end becomes "\n".
func Plain(file task.File) (string, error) {
	if err := checkSize(file); err != nil {
		return "", err
	}
	text := withOldTitle(decode(file.Data))
	switch {
	case formatOf(file.Data) != formatPlain || strings.Contains(text, "\x00"):
		return "", task.Refuse("files.binary", nil)
	case !utf8.ValidString(text):
		return "", task.Refuse("files.encoding", nil)
	case strings.TrimSpace(text) == "":
		return "", task.Refuse("files.empty", nil)
	}
	return text, nil
}

// decode leaves bytes that are not UTF-8 as they are.
func decode(data []byte) string {
	// Neither decoder fails: a broken UTF-16 pair becomes U+FFFD.
	data, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n")
}

type format int

const (
	formatPlain format = iota
	formatZip
	formatCompound // the container of .xls and .doc
	formatRTF
	formatPDF
	formatPicture
	formatHEIC
	formatOtherPicture
)

func formatOf(data []byte) format {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("PK\x03\x04"):
		return formatZip
	case starts("\xd0\xcf\x11\xe0"):
		return formatCompound
	case starts(`{\rtf`):
		return formatRTF
	case starts("%PDF-"):
		return formatPDF
	case starts("\x89PNG"), starts("\xff\xd8\xff"), starts("RIFF") && len(data) > 12 && string(data[8:12]) == "WEBP":
		return formatPicture
	case len(data) > 12 && slices.Contains([]string{"ftypheic", "ftypheix", "ftypmif1", "ftypmsf1"}, string(data[4:12])):
		return formatHEIC
	case starts("GIF8"), starts("II*\x00"), starts("MM\x00*"), starts("AT&TFORM"), len(data) > 12 && string(data[4:12]) == "ftypavif":
		return formatOtherPicture
	}
	return formatPlain
}
