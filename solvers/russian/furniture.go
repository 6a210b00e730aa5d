package russian

import (
	"slices"
	"strings"
)

// maxFurniture is the length in bytes of the longest header or footer.
const maxFurniture = 260

// lineKind is what a line may be to a page.
type lineKind uint8

const (
	bodyLine lineKind = iota
	emptyLine
	// numberLine may be the page's number, a task's, or a part of a sentence.
	numberLine
	// headerLine is a header or a footer, and numberedHeader one with the page's number.
	headerLine
	numberedHeader
)

// BlankFurniture overwrites the headers, footers and numbers of pages with
// spaces, so that all else keeps its offsets.
func BlankFurniture(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	var lines []string
	for line := range strings.Lines(text) {
		if turn := strings.IndexByte(line, '\f'); turn > 0 {
			lines, line = append(lines, line[:turn]), line[turn:]
		}
		lines = append(lines, line)
	}
	kinds := make([]lineKind, len(lines))
	for i, line := range lines {
		kinds[i] = kindOfLine(strings.TrimSpace(line))
	}
	changed := false
	// A page break is a run of lines that are not the body's, with one number.
	for to := 0; to < len(lines); to++ {
		from := to
		for to < len(lines) && kinds[to] != bodyLine {
			to++
		}
		number := pageNumberIn(lines[from:min(to+1, len(lines))], kinds[from:to])
		for i := from; i < to; i++ {
			if kinds[i] >= headerLine || i-from == number {
				lines[i], changed = strings.Repeat(" ", len(lines[i])-1)+"\n", true
			}
		}
	}
	if !changed {
		return text
	}
	return strings.Join(lines, "")
}

// pageNumberIn finds the page's number in a run, or returns -1. The lines have
// one more than the kinds, as the page may turn at the start of the next.
func pageNumberIn(lines []string, kinds []lineKind) int {
	first, last := -1, -1
	for i, line := range lines {
		if strings.Contains(line, "\f") || i < len(kinds) && kinds[i] == headerLine {
			if last = i; first < 0 {
				first = i
			}
		}
	}
	if first < 0 || slices.Contains(kinds, numberedHeader) {
		return -1
	}
	before, after := -1, -1
	for i, kind := range kinds {
		switch {
		case kind != numberLine:
		case i < first:
			before = i
		case i < last:
			return i
		case after < 0:
			after = i
		}
	}
	switch {
	case after < 0, before >= 0 && headsQuestion(lines[after], lines[len(lines)-1]):
		return before
	case before >= 0:
		return -1 // either may be the statement's own
	}
	// Under a running head stands the page's number, set apart. With no head it may be a task's.
	if rest := kinds[after+1:]; slices.Contains(rest, numberLine) || (len(rest) > 0 || len(lines) == len(kinds)) && slices.Contains(kinds, headerLine) {
		return after
	}
	return -1
}

// headsQuestion reports the number of a game's question, above a sentence.
func headsQuestion(number, next string) bool {
	next = strings.TrimSpace(next)
	return Among(strings.TrimSpace(number), "19 20 21") && next >= "А" && next < "а"
}

func kindOfLine(line string) lineKind {
	const digits = "0123456789"
	if len(line) > maxFurniture {
		return bodyLine
	}
	bare := strings.Trim(line, digits+" \t/")
	kind := headerLine
	if page, pages, ok := strings.Cut(line, " / "); bare == "" && ok && page != "" && len(pages) == len("26") {
		return numberedHeader
	}
	// A longer number at the end is a year or a variant's code.
	if lead, tail := strings.Index(line, bare), len(line)-len(strings.TrimRight(line, digits)); lead > 0 || 0 < tail && tail <= len("999") {
		kind = numberedHeader
	}
	switch {
	case line == "":
		return emptyLine
	case len(line) <= len("999") && strings.Trim(line, digits) == "":
		return numberLine
	case strings.HasPrefix(bare, "©"), strings.HasPrefix(line, "Копирование не допускается"):
		return headerLine
	case isAddress(bare) && !strings.Contains(bare, " "), isHeader(bare):
		return kind
	}
	return bodyLine
}

// isHeader knows the running heads of exam papers. One that goes on into a sentence is not a head.
func isHeader(line string) bool {
	opens := func(heads ...string) bool {
		return slices.ContainsFunc(heads, func(head string) bool { return strings.HasPrefix(line, head) })
	}
	if !opens("Демонстрационный вариант", "Единый государственный экзамен", "Открытый вариант", "Тренировочный вариант",
		"Тренировочная работа", "Диагностическая работа") && (!opens("Информатика", "ИНФОРМАТИКА") || !strings.Contains(line, " класс")) {
		return false
	}
	for word := range strings.FieldsSeq(line) {
		if word >= "а" && word < "ѐ" && !StartsWithAny(word, "вариант работ государственн экзамен информатик класс контрольн измерительн материал уч год") &&
			!Among(word, "г г. по и для") {
			return false
		}
	}
	return true
}
