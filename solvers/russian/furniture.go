package russian

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// maxFurniture is the length in bytes of the longest header or footer.
	maxFurniture = 300
	// minFullLine is the length in characters from which a line may have been broken by the page's edge.
	minFullLine = 35
	// lastTask is the number of tasks in the exam.
	lastTask = 27
)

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

var (
	// pageNumber is «Страница 3 из 24», «- 3 -», «[3]» or «3 / 26».
	pageNumber = newShape(`(страница|стр\.?|лист|page) ?\d{1,3}( ?(из|of|/) ?\d{1,3})?|- ?\d{1,3} ?-|\d{1,2} / \d\d`, `\z`)
	// copyright opens a footer, or goes on with one.
	copyright = newShape(`(?-i:©|\([cс]\) ?20\d\d|Copyright|Копирование не допускается|Все права защищены|`+
		`Публикация в [Ии]нтернете|(или печатных |изданиях )*без письменного согласия|Федеральная служба по надзору|`+
		`(в сфере )?образования и науки( Российской Федерации)?\z)`, ``)
	// copyrightTail is a further line of a footer.
	copyrightTail = regexp.MustCompile(`^\D*(?i:без (\pL+ )?(разрешения|согласия)|правообладател|авторск\pL+ прав|перепечат)\D*$`)
	// runningHead opens the running head of an exam paper.
	runningHead = newShape(`(демонстрационный|открытый|тренировочный|пробный|досрочный) вариант|`+
		`единый государственный экзамен|(тренировочная|диагностическая|контрольная) работа|`+
		`информатика.*(класс|вариант|егэ)|(к?егэ|егкр|статград).*(информатик|класс|вариант)|вариант.*(информатик|класс)`, ``)
	// headWithPage has the page's number at one end. The number of a variant or a work is not the page's.
	headWithPage = regexp.MustCompile(`^\d{1,3}\s|\d ?/ ?\d+$|(класс|КЛАСС|\d{4}|г\.)[.,]?\s+\(?\d{1,3}\)?$|\d\s+\d{1,3}$`)
)

// BlankFurniture overwrites the headers, footers and numbers of pages with
// spaces, so that all else keeps its offsets.
func BlankFurniture(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	p := newPage(text)
	p.blankBreaks()
	return p.String()
}

// page is a text by lines.
type page struct {
	lines []string
	kinds []lineKind
}

func newPage(text string) page {
	var p page
	for line := range strings.Lines(text) {
		if turn := strings.IndexByte(line, '\f'); turn > 0 {
			p.lines, line = append(p.lines, line[:turn]), line[turn:]
		}
		p.lines = append(p.lines, line)
	}
	for i, line := range p.lines {
		kind := kindOfLine(line)
		if kind == bodyLine && i > 0 && p.kinds[i-1] >= headerLine && len(line) <= maxFurniture && copyrightTail.MatchString(line) {
			kind = headerLine
		}
		p.kinds = append(p.kinds, kind)
	}
	return p
}

func (p page) String() string { return strings.Join(p.lines, "") }

func (p page) blank(i int) {
	p.lines[i], p.kinds[i] = strings.Repeat(" ", len(p.lines[i])-1)+"\n", emptyLine
}

// blankBreaks blanks each page break: a run of lines that are not the body's, with one number.
func (p page) blankBreaks() {
	for to := 0; to < len(p.lines); to++ {
		from := to
		for to < len(p.lines) && p.kinds[to] != bodyLine {
			to++
		}
		number := p.pageNumberIn(from, to)
		for i := from; i < to; i++ {
			if p.kinds[i] >= headerLine || i == number {
				p.blank(i)
			}
		}
	}
}

// pageNumberIn finds the line with the page's number in a run, or returns -1.
func (p page) pageNumberIn(from, to int) int {
	first, last := -1, -1
	for i := from; i <= to && i < len(p.lines); i++ { // the page may turn at the start of the next line
		if strings.Contains(p.lines[i], "\f") || p.kinds[i] == headerLine {
			if last = i; first < 0 {
				first = i
			}
		}
	}
	if first < 0 || slices.Contains(p.kinds[from:to], numberedHeader) {
		return -1
	}
	before, after := -1, -1
	for i := from; i < to; i++ {
		switch {
		case p.kinds[i] != numberLine:
		case i < first:
			before = i
		case i < last:
			return i
		case after < 0:
			after = i
		}
	}
	if before > 0 && p.kinds[before+1] == emptyLine && p.kinds[before-1] != emptyLine && !endsSentence(p.lines[before-1]) {
		before = -1 // it stands with the text above, and apart from the footer
	}
	switch {
	case after < 0, before >= 0 && to < len(p.lines) && headsQuestion(p.lines[after], p.lines[to]):
		return before
	case before >= 0:
		return -1 // either may be the statement's own
	case slices.Contains(p.kinds[after+1:to], numberLine):
		second := after + 1 + slices.Index(p.kinds[after+1:to], numberLine)
		if to < len(p.lines) && strings.Contains(p.lines[to], "игр") &&
			headsQuestion(p.lines[after], p.lines[to]) && !headsQuestion(p.lines[second], p.lines[to]) {
			return second
		}
		return after
	case slices.Contains(p.kinds[from:to], headerLine) && (after+1 < to || to == len(p.lines)):
		return after // under a running head, and set apart. With no head it may be a task's
	}
	return -1
}

// headsQuestion reports the number of a game's question, above a sentence.
func headsQuestion(number, next string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(next))
	return Among(strings.TrimSpace(number), "19 20 21") && unicode.IsUpper(first)
}

func endsSentence(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(text))
	return strings.ContainsRune(".?!", last)
}

// Words that a number follows, and words that follow one.
const (
	beforeNumber = `на в до от по за из с и или чем менее более меньше больше ровно равно равен равна равным кратно кратны
		число числа числе числу чисел цифра цифры цифру цифр основанием основании степени хотя бы минус плюс задании`
	afterNumber = `и или раз раза камень камня камней цифр цифры чисел числа бит бита байт байта единиц единицы нулей нуля
		символов символа букв буквы мс секунд минут`
)

// blankMarginNumber blanks a task's number that has fallen from the margin into a sentence, and returns it.
// It stands between empty lines, where a line of the text would have had room for more words.
func (p page) blankMarginNumber() (number int) {
	for i := 2; i+2 < len(p.lines); i++ {
		if p.kinds[i] != numberLine || p.kinds[i-1] != emptyLine || p.kinds[i+1] != emptyLine {
			continue
		}
		n, _ := strconv.Atoi(strings.TrimSpace(p.lines[i])) // a numberLine is digits
		above, below := p.neighbour(i, -1), p.neighbour(i, +1)
		if n < 1 || n > lastTask || utf8.RuneCountInString(above) < minFullLine || below == "" || strings.Contains(above+below, "\t") {
			continue
		}
		last, next := strings.ToLower(above[strings.LastIndexByte(above, ' ')+1:]), strings.Fields(below)[0]
		goesOn := isCyrillicWord(last) && !endsSentence(last) && !strings.HasSuffix(last, ":") && next >= "а" && next < "ѐ"
		if goesOn && !Among(last, beforeNumber) && !Among(strings.TrimRight(next, ".,;?"), afterNumber) {
			p.blank(i)
			if number == 0 {
				number = n
			}
		}
	}
	return number
}

// neighbour gives the nearest line that is not empty, above or below.
func (p page) neighbour(i, step int) string {
	for i += step; 0 <= i && i < len(p.lines); i += step {
		if p.kinds[i] != emptyLine {
			return strings.TrimSpace(p.lines[i])
		}
	}
	return ""
}

func kindOfLine(raw string) lineKind {
	const digits = "0123456789"
	line := strings.TrimSpace(raw)
	switch {
	case line == "":
		return emptyLine
	case len(line) > maxFurniture, strings.HasSuffix(line, ","):
		return bodyLine
	case len(line) <= len("999") && strings.Trim(line, digits) == "":
		if strings.Contains(raw, "\t") {
			return bodyLine // a row of a table with empty cells
		}
		return numberLine
	}
	line = strings.Map(foldRune, strings.ReplaceAll(line, "**", ""))
	bare := strings.Trim(line, digits+" \t/")
	switch {
	case pageNumber.opens(line):
		return numberedHeader
	case copyright.opens(line):
		return headerLine
	case copyright.opens(bare), isAddress(bare) && !strings.Contains(bare, " "):
		if bare != line {
			return numberedHeader
		}
		return headerLine
	case !runningHead.opens(bare) || !namesSource(bare):
		return bodyLine // a head that goes on into a sentence is no head
	case headWithPage.MatchString(line):
		return numberedHeader
	}
	return headerLine
}
