package textsearch

import (
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// address places a paragraph in a book. A number is 0 outside any such division.
type address struct{ volume, part, chapter int }

// scope is where to search. What it leaves at zero is not narrowed.
type scope struct {
	volume, part int
	chapters     []int
}

func (s scope) has(a address) bool {
	return (s.volume == 0 || a.volume == 0 || s.volume == a.volume) && (s.part == 0 || s.part == a.part) &&
		(s.chapters == nil || slices.Contains(s.chapters, a.chapter))
}

// division is a heading and the paragraphs up to the next one.
type division struct {
	address
	paragraphs []attachment.Paragraph
}

// isEntry tells a line of a table of contents, under which there is next to no text.
func (d division) isEntry() bool {
	const shortestChapter = 300
	size := 0
	for _, paragraph := range d.paragraphs {
		size += len(paragraph.Text)
	}
	return size < shortestChapter
}

// rank is a kind of heading. Those of chapters come first, from the surest.
type rank int

const (
	notHeading rank = iota
	namedChapter
	romanChapter
	arabicChapter
	partHeading
	volumeHeading
	closingHeading
)

var (
	namedRanks = map[string]rank{"глава": namedChapter, "часть": partHeading, "история": partHeading, "том": volumeHeading}
	// A digit after a Roman numeral is what is left of a footnote's mark.
	romanHeading  = regexp.MustCompile(`^([IVXLХІ]+)(\d?\.?$|\.\s)`)
	arabicHeading = regexp.MustCompile(`^\d{1,2}\.?$`)
)

const closingWords = "эпилог послесловие приложение примечания комментарии оглавление содержание"

// headingOf goes by a paragraph's text, since styles vary or are lost.
func headingOf(text string) (rank, int) {
	const longest = 200
	fields := strings.Fields(text[:min(len(text), longest)])
	if len(text) >= longest || len(fields) == 0 {
		return notHeading, 0
	}
	text = strings.Join(fields, " ")
	first := strings.ToLower(strings.TrimRight(fields[0], ".:"))
	if named, ok := namedRanks[first]; ok && len(fields) > 1 {
		if n := leadingNumber(strings.Join(fields[1:], " ")); n > 0 {
			return named, n
		}
	}
	if match := romanHeading.FindStringSubmatch(text); match != nil && romanValue(match[1]) > 0 {
		return romanChapter, romanValue(match[1])
	}
	switch {
	case arabicHeading.MatchString(text):
		return arabicChapter, leadingNumber(strings.TrimSuffix(text, "."))
	case russian.Among(first, closingWords) && (len(fields) <= 2 || strings.EqualFold(fields[1], "и")):
		return closingHeading, 0
	}
	return notHeading, 0
}

func leadingNumber(text string) int {
	if n := romanValue(romanDigits.FindString(text)); n > 0 {
		return n
	}
	// «История одна» and «Часть два раза…» are no headings.
	if tokens := russian.Scan("глава " + text); len(tokens) > 1 && (tokens[1].Kind == russian.Ordinal || '0' <= text[0] && text[0] <= '9') {
		return int(tokens[1].Value)
	}
	return 0
}

// divide cuts a book at its headings. Only the surest kind of chapter heading
// counts: under «Глава первая», Roman numerals are stanzas.
func divide(book []attachment.Paragraph) []division {
	ranks, numbers := make([]rank, len(book)), make([]int, len(book))
	chapterRank := arabicChapter
	for i, paragraph := range book {
		if ranks[i], numbers[i] = headingOf(paragraph.Text); ranks[i] != notHeading && numbers[i] == 2 {
			chapterRank = min(chapterRank, ranks[i])
		}
	}
	var divisions []division
	var at address
	from := 0
	for i, rank := range ranks {
		next := at
		switch rank {
		case chapterRank:
			next.chapter = numbers[i]
		case partHeading:
			next.part, next.chapter = numbers[i], 0
		case volumeHeading:
			next = address{volume: numbers[i]}
		case closingHeading:
			next = address{volume: at.volume}
		default:
			continue
		}
		divisions = append(divisions, division{at, book[from:i]})
		at, from = next, i
	}
	divisions = append(divisions, division{at, book[from:]})
	for i, d := range divisions {
		if d.chapter != 0 && d.isEntry() {
			divisions[i].address = address{volume: d.volume}
		}
	}
	return divisions
}

// check refuses a scope that the book lacks, has twice, or whose end is in doubt.
func (s scope) check(divisions []division) error {
	volumes := map[int]bool{}
	var chapters []address
	for _, d := range divisions {
		if volumes[d.volume] = true; d.chapter != 0 {
			chapters = append(chapters, d.address)
		}
	}
	delete(volumes, 0)
	if s.volume != 0 && len(volumes) > 0 && !volumes[s.volume] {
		return exam.BadTable("exam/10-read.no-volume", task.Args{"Number": s.volume})
	}
	if s.part != 0 {
		if err := s.checkPart(divisions); err != nil {
			return err
		}
	}
	for _, number := range s.chapters {
		isIt := func(a address) bool { return s.has(a) && a.chapter == number }
		i := slices.IndexFunc(chapters, isIt)
		switch args := (task.Args{"Number": number}); {
		case i < 0:
			return exam.BadTable("exam/10-read.no-chapter", args)
		case slices.ContainsFunc(chapters[i+1:], isIt):
			return task.Refuse("exam/10-read.many-chapters", args)
		case i+1 < len(chapters) && chapters[i+1].chapter != number+1 && chapters[i+1].chapter != 1:
			return exam.BadTable("exam/10-read.no-end", args)
		}
	}
	return nil
}

func (s scope) checkPart(divisions []division) error {
	s.chapters = nil
	runs, wasIn := 0, false
	for _, d := range divisions {
		if d.isEntry() {
			continue
		}
		if s.has(d.address) && !wasIn {
			runs++
		}
		wasIn = s.has(d.address)
	}
	if runs != 1 {
		return exam.BadTable("exam/10-read.no-part", task.Args{"Number": s.part, "Many": runs > 1})
	}
	return nil
}
