package attachment

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

const (
	// maxRecord bounds a row's bytes, since the reader holds all its values at once.
	maxRecord = 256 << 10
	// sampleSize is how much of a file tells its separator.
	sampleSize = 64 << 10
)

// readCSV reads a table saved or typed as text. What is not Unicode is taken
// for Windows-1251, in which a Russian Excel saves it.
func readCSV(b *book, data []byte) error {
	if len(data) > maxTableText {
		return tooMuchText(maxTableText)
	}
	text := decode(data)
	if !utf8.ValidString(text) {
		text, _ = charmap.Windows1251.NewDecoder().String(text) // every byte has a letter
	}
	if strings.Contains(text, "\x00") {
		return notTable()
	}
	return eachRow(text, separatorOf(text[:min(len(text), sampleSize)]), func(row int, fields []string) error {
		for column, field := range fields {
			if err := b.put(row, column, Cell{Text: field}); err != nil {
				return err
			}
		}
		return nil
	})
}

// separatorOf picks the sign that gives the most rows of numbers. Counting the
// signs would not do, since one cell may list numbers with «;».
func separatorOf(sample string) rune {
	best, most := '\t', 0
	for _, separator := range "\t,;| " {
		rows := 0
		// A sample is shorter than the longest row, so this cannot fail.
		_ = eachRow(sample, separator, func(_ int, fields []string) error {
			if hasTwoNumbers(fields) {
				rows++
			}
			return nil
		})
		if rows > most {
			best, most = separator, rows
		}
	}
	// Spaces part the numbers of an address too.
	if other, ok := separatorOfWords(sample); ok && (most == 0 || best == ' ') {
		return other
	}
	return best
}

// separatorOfWords is for a table with no rows of numbers. It picks the first sign that most lines have.
func separatorOfWords(sample string) (rune, bool) {
	lines := strings.FieldsFunc(sample, func(r rune) bool { return r == '\n' || r == '\r' })
	for _, separator := range "\t;,|" {
		parted := 0
		for _, line := range lines {
			if strings.ContainsRune(line, separator) && strings.ContainsFunc(line, unicode.IsLetter) {
				parted++
			}
		}
		if parted > 1 && 2*parted > len(lines) {
			return separator, true
		}
	}
	return 0, false
}

func hasTwoNumbers(fields []string) bool {
	numbers := 0
	for _, field := range fields {
		if _, ok := (Cell{Text: strings.TrimSpace(field)}).Int(); ok {
			if numbers++; numbers == 2 {
				return true
			}
		}
	}
	return false
}

// eachRow visits each row with its line, counted from 0.
func eachRow(text string, separator rune, visit func(row int, fields []string) error) error {
	source := &io.LimitedReader{R: strings.NewReader(text)}
	reader := csv.NewReader(source)
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	// A title may have bare quotes. The reader then fails only at the end of the text.
	reader.LazyQuotes = true
	for {
		source.N = maxRecord
		fields, err := reader.Read()
		switch {
		case source.N == 0:
			return tableTooBig()
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return damaged()
		}
		line, _ := reader.FieldPos(0)
		if err := visit(line-1, fields); err != nil {
			return err
		}
	}
}
