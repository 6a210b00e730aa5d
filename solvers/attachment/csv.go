package attachment

import (
	"encoding/csv"
	"iter"
	"strings"
)

// readCSV reads a table saved or typed as text. Only its numbers matter, so a
// header in an old encoding is let through.
func readCSV(s *book, data []byte) error {
	text := strings.ToValidUTF8(decode(data), "\uFFFD")
	if strings.Contains(text, "\x00") {
		return notTable()
	}
	if len(text) > maxTableText {
		return tooMuchText(maxTableText)
	}
	for row, fields := range records(text, separatorOf(text)) {
		for column, field := range fields {
			if err := s.put(row, column, Cell{Text: field}); err != nil {
				return err
			}
		}
	}
	return nil
}

// separatorOf picks the sign that gives the most rows of numbers. Counting the
// signs would not do, since one cell may list numbers with «;».
func separatorOf(text string) rune {
	best, most := '\t', 0
	for _, separator := range "\t,;| " {
		rows := 0
		for _, fields := range records(text, separator) {
			if hasTwoNumbers(fields) {
				rows++
			}
		}
		if rows > most {
			best, most = separator, rows
		}
	}
	return best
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

// records yields each row with its line, counted from 0.
func records(text string, separator rune) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
		reader.TrimLeadingSpace = separator != '\t'
		// A title may have bare quotes. The reader then fails only at the end of the text.
		reader.LazyQuotes = true
		for {
			fields, err := reader.Read()
			if err != nil {
				return
			}
			if line, _ := reader.FieldPos(0); !yield(line-1, fields) {
				return
			}
		}
	}
}
