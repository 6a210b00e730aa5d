package textsearch

import (
	"slices"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// maxHits is above the count of words with any one letter in a long novel.
const maxHits = 500_000

// hit is a word of the book that holds a sought string, in any letter case.
type hit struct {
	word string
	address
	inFootnote bool
}

// book is what one question needs of a document.
type book struct {
	// hits come from the whole document, so that slips can be computed.
	hits []hit
	// text is the part that is searched.
	text string
}

func (b book) Same(other book) bool { return b.text == other.text }

// asSeen drops the characters of no width, and spells every hyphen alike.
var asSeen = strings.NewReplacer("\u00ad", "", "\u200b", "", "\u2060", "", "\ufeff", "", "\u2010", "-", "\u2011", "-")

const stressMark = '\u0301'

func isLetter(r rune) bool {
	return 'А' <= r && r <= 'я' || r == 'ё' || r == 'Ё' || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || r == stressMark
}

func (p problem) search(file task.File) []exam.Found[book] {
	if attachment.IsTable(file) {
		return []exam.Found[book]{{Err: exam.BadTable("files.not-book", nil)}}
	}
	paragraphs, err := attachment.Book(file)
	if err != nil {
		return []exam.Found[book]{{Err: err}}
	}
	b, err := p.scan(paragraphs)
	return []exam.Found[book]{{Data: b, Err: err, Size: len(paragraphs)}}
}

func (p problem) scan(paragraphs []attachment.Paragraph) (book, error) {
	q, divisions := p.stated, divide(paragraphs)
	if err := q.scope.check(divisions); err != nil {
		return book{}, err
	}
	if p.startsLate(paragraphs) {
		return book{}, exam.BadTable("exam/10-read.collection", nil)
	}
	var b book
	var text strings.Builder
	sought := lowered(q.sought)
	for _, d := range divisions {
		before := len(b.hits)
		for _, paragraph := range d.paragraphs {
			for i, line := range append([]string{paragraph.Text}, paragraph.Footnotes...) {
				line = asSeen.Replace(line)
				where := hit{address: d.address, inFootnote: i > 0}
				if b.hits = appendHits(b.hits, where, line, sought); len(b.hits) > maxHits {
					return book{}, exam.BadTable("exam/10-read.too-many", task.Args{"Limit": maxHits})
				}
				if q.covers(where) {
					text.WriteString(line + "\n")
				}
			}
		}
		if !q.footnotes && d.isNotes() && p.readings[0].count(b.hits[before:]) > 0 {
			return book{}, exam.BadTable("exam/10-read.typed-notes", nil)
		}
	}
	if len(b.hits) == 0 {
		return book{}, exam.BadTable("exam/10-read.absent", task.Args{"Sought": q.sought})
	}
	b.text = text.String()
	return b, nil
}

// isNotes tells footnotes that have become ordinary text at the end of a book.
func (d division) isNotes() bool {
	return len(d.paragraphs) > 0 && russian.Among(strings.ToLower(strings.TrimSpace(d.paragraphs[0].Text)), "примечания комментарии")
}

// startsLate reports that the named work is one of several in the file: its title first stands well inside.
func (p problem) startsLate(paragraphs []attachment.Paragraph) bool {
	const longestFrontMatter = 10_000
	if p.title == "" {
		return false
	}
	before := 0
	for _, paragraph := range paragraphs {
		if len(paragraph.Text) < 2*len(p.title) && plainTitle(paragraph.Text) == p.title {
			return before > longestFrontMatter
		}
		before += len(paragraph.Text)
	}
	return false
}

func appendHits(hits []hit, where hit, line string, sought []string) []hit {
	holds := func(text string) bool {
		text = strings.ToLower(text)
		return slices.ContainsFunc(sought, func(s string) bool { return strings.Contains(text, s) })
	}
	if !holds(line) {
		return hits
	}
	// Two hyphens are a dash.
	line = strings.ReplaceAll(line, "--", " ")
	for word := range strings.FieldsFuncSeq(line, func(r rune) bool { return !isLetter(r) && r != '-' }) {
		if where.word = strings.Trim(word, "-"); holds(where.word) {
			hits = append(hits, where)
		}
	}
	return hits
}
