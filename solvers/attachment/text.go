// Package attachment turns a file's bytes into text or a table. A file's kind
// is told by its content, and whatever cannot be read gives a *task.Refusal.
package attachment

import (
	"bytes"
	"context"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"egebot/solvers/task"
)

// Text reads a file as a statement. The result has its Text, Name and Scanned set.
func Text(ctx context.Context, file task.File) (in task.Input, err error) {
	defer refuseOnPanic(&err)
	if err := checkSize(file); err != nil {
		return task.Input{}, err
	}
	var text string
	kind := formatOf(file.Data)
	switch kind {
	case formatPlain:
		text, err = Plain(file)
	case formatZip:
		text, err = documentText(file.Data)
	case formatPDF:
		text, err = pdfText(ctx, file.Data)
	case formatPicture:
		text, err = pictureText(ctx, file.Data)
	case formatCompound, formatRTF:
		err = task.Refuse("files.old-format", nil)
	}
	if err != nil {
		return task.Input{}, err
	}
	return task.Input{Text: text, Name: file.Name, Scanned: kind == formatPicture}, nil
}

// Plain reads a text file, such as a list of numbers: UTF-8, or UTF-16 with its
// mark. Every kind of line end becomes "\n".
func Plain(file task.File) (string, error) {
	if err := checkSize(file); err != nil {
		return "", err
	}
	text := decode(file.Data)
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
	}
	return formatPlain
}

// symbolSign gives the sign that Word's Symbol font keeps in the private use
// area, where older exam papers have their ≤ and ≥.
func symbolSign(r rune) rune {
	switch r {
	case 0xF0A3:
		return '≤'
	case 0xF0B3:
		return '≥'
	case 0xF0B9:
		return '≠'
	case 0xF0B4:
		return '×'
	case 0xF0D7:
		return '·'
	case 0xF0B7:
		return '•'
	case 0xF02D, 0xF0BE:
		return '–'
	}
	if ascii := r - 0xF000; r > 0xF000 && strings.ContainsRune(" ()+,./0123456789:;<=>", ascii) {
		return ascii
	}
	return r
}
