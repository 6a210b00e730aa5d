package attachment

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"egebot/solvers/task"
)

// Paragraph is a paragraph of a book, or a line where the paragraph is broken into lines.
type Paragraph struct {
	// Text is as an editor's search sees it, with no mark for a footnote or a power.
	Text string
	// Footnotes are the texts of the footnotes and endnotes that it refers to.
	Footnotes []string
}

// Book reads a long .docx, .odt or text file. Blank paragraphs are left out.
func Book(file task.File) (book []Paragraph, err error) {
	defer refuseOnPanic(&err)
	if err := checkSize(file); err != nil {
		return nil, err
	}
	if kind := formatOf(file.Data); kind == formatPDF || kind == formatPicture {
		return nil, task.Refuse("files.not-book", nil)
	}
	out := writer{limit: maxBook, book: true, notes: map[int][]string{}}
	if err := out.writeFile(file); err != nil {
		return nil, err
	}
	for i, line := range out.lines {
		if strings.TrimSpace(line.Text) != "" || out.notes[i] != nil {
			// «й» and «ё» may be stored as a letter and a mark.
			for at, note := range out.notes[i] {
				out.notes[i][at] = norm.NFC.String(note)
			}
			book = append(book, Paragraph{Text: norm.NFC.String(line.Text), Footnotes: out.notes[i]})
		}
	}
	return book, nil
}
