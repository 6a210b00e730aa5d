package russian

import (
	"bytes"
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Cleaned is a statement without what is not the task.
type Cleaned struct {
	// Text has the offsets of the input, with all that was cut blanked by spaces.
	Text string
	// Number is the task's printed number in the exam, or 0.
	Number int
	// Keys are the printed answers, in order: «28» of «Ответ: 28».
	Keys []string
	// Solution and Attempt are the offsets at which a printed solution and the
	// student's own attempt or guess begin, or -1.
	Solution, Attempt int
}

// Clean cuts off what is not the task: the furniture of pages and sites,
// credits, a printed number, a key, a solution, the student's own words, and
// the extra copies of a web page's formulas.
// The labels of a game's questions stay. So does whatever it is not sure of,
// for the reader to refuse.
func Clean(text string) Cleaned {
	p := newPage(text)
	if len(p.lines) > 1 {
		p.blankBreaks()
	}
	inMargin := p.blankMarginNumber()
	text = blankCopies(strings.ReplaceAll(p.String(), "\f", "\n"))

	c := cleaner{folded: fold(text), out: []byte(text), heading: true, labels: map[string]bool{}}
	c.Solution, c.Attempt = -1, -1
	for at, where := 0, opensSentence; ; {
		if at = c.skipSpace(at); at == len(c.text) {
			break
		}
		if end := c.cutAt(at, where); end > at {
			at = end
			continue
		}
		c.heading, c.begun = false, true
		at, where = c.nextClause(at)
	}
	c.dropCommaBeforeCut(text)
	c.Text, c.Number = string(c.out), cmp.Or(c.Number, inMargin)
	return c.Cleaned
}

// cleaner walks over the folded text, from clause to clause.
type cleaner struct {
	Cleaned
	folded
	out []byte
	// heading holds at the top of the text and after a label, and begun once some of the task has been passed.
	heading, begun bool
	// example holds after the heading of a sample of data.
	example bool
	// last is the clause that was passed last.
	last   string
	labels map[string]bool
}

// dropCommaBeforeCut keeps «…, пожалуйста» from looking like a statement that breaks off.
func (c *cleaner) dropCommaBeforeCut(text string) {
	kept := bytes.TrimRight(c.out, " \n")
	if bytes.HasSuffix(kept, []byte(",")) && strings.TrimSpace(text[len(kept):]) != "" {
		kept[len(kept)-1] = ' '
	}
}

// position is where in its sentence a clause stands.
type position uint8

const (
	afterComma position = iota
	// opensLine is a line in small letters under an unfinished one.
	opensLine
	opensSentence
)

// cutAt cuts whatever begins here and is not the task, and returns its end, or 0.
func (c *cleaner) cutAt(at int, where position) int {
	rest := c.text[at:]
	if where == opensSentence {
		if label := questionLabel.find(rest); label != "" {
			c.labels[digitsOf(label)], c.heading = true, true
			if !c.begun {
				c.noteNumber(label)
			}
			return at + len(label)
		}
		if found := c.sourceAt(at); found != "" {
			return c.blank(at, at+len(found))
		}
	}
	if where >= opensLine {
		if end := c.cutKey(at, where); end > 0 {
			return end
		}
		if mark := solutionMark.find(rest); c.begun && mark != "" && (where == opensSentence || strings.HasSuffix(mark, ":")) {
			return c.cutSolution(at)
		}
	}
	isResult := resultMark.opens(rest) || c.begun && lastGuess.opens(rest)
	if isResult || where >= opensLine && attemptMark.opens(rest) {
		if end := c.cutAttempt(at); end > 0 {
			return end
		}
	}
	if found := cmp.Or(plea.find(rest), courtesy.find(rest)); found != "" {
		c.noteNumber(found)
		return c.blank(at, at+len(found))
	}
	return 0
}

// sourceAt finds what a site, a book or a messenger has added at the start of a sentence.
func (c *cleaner) sourceAt(at int) string {
	rest := c.text[at:]
	if found := cmp.Or(button.find(rest), banner.find(rest), stamp.find(rest), credit(rest, c.heading), field(rest)); found != "" {
		return found
	}
	if !c.heading {
		return ""
	}
	if found := cmp.Or(siteCode.find(rest), origin.find(rest)); found != "" || c.begun {
		return found
	}
	typed := typedHeading.find(rest)
	if typed != "" && banner.find(strings.TrimLeft(rest, "0123456789 ")) != "" {
		typed = "" // in «18 Задание выполняется…» the word opens the banner
	}
	found := cmp.Or(taskHeading.find(rest), typed, printedNumber.find(rest))
	if digitsOf(found) == "1" && secondItem.MatchString(rest) {
		return "" // the first item of a list
	}
	c.noteNumber(found)
	return found
}

// noteNumber keeps the first number of a task that a heading or a plea names.
func (c *cleaner) noteNumber(heading string) {
	if n, err := strconv.Atoi(digitsOf(heading)); err == nil && n <= lastTask && c.Number == 0 &&
		!strings.Contains(strings.ToLower(heading), "вариант") {
		c.Number = n
	}
}

// digitsOf gives the first run of digits.
func digitsOf(text string) string {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return !isDigit(r) })
	return text[:len(text)-len(strings.TrimLeftFunc(text, isDigit))]
}

// blank overwrites a stretch of the folded text in the output, and returns its end.
func (c *cleaner) blank(from, to int) int {
	start := c.offsets[from]
	if from == 0 {
		start = 0 // with the marks that folding has dropped
	}
	for i := start; i < c.offsets[to]; i++ {
		if c.out[i] != '\n' {
			c.out[i] = ' '
		}
	}
	return to
}

func (c *cleaner) skipSpace(at int) int {
	return len(c.text) - len(strings.TrimLeft(c.text[at:], " \t\n"))
}

// nextClause passes over a clause of the task.
func (c *cleaner) nextClause(from int) (int, position) {
	at, where := len(c.text), opensSentence
	for i := from; i < len(c.text); i++ {
		if b := c.text[i]; b == '\n' {
			if at = i + 1; !endsSentence(c.text[from:i]) && !c.capitalAt(at) && c.smallAt(at) {
				where = opensLine
			}
			break
		} else if b == ',' {
			at, where = i+1, afterComma
			break
		} else if c.stopAt(i) {
			at = i + 1
			break
		}
	}
	c.last = c.text[from:at]
	words := strings.TrimRight(c.last, ".!?)( \n")
	if last := strings.LastIndexByte(words, ' '); last >= 0 && closingPlea.opens(words[last:]) {
		c.blank(from+last, at)
	}
	c.example = c.example || dataExample.opens(c.last)
	return at, where
}

// stopAt reports the mark that ends a sentence. Pages glue the next one to it.
func (c *cleaner) stopAt(i int) bool {
	if b := c.text[i]; b != '.' && b != '?' && b != '!' {
		return false
	}
	return c.skipSpace(i+1) > i+1 || i+1 == len(c.text) || c.capitalAt(i+1)
}

func (c *cleaner) capitalAt(at int) bool { return unicode.IsUpper(c.letterAt(at)) }
func (c *cleaner) smallAt(at int) bool   { return unicode.IsLower(c.letterAt(at)) }

func (c *cleaner) letterAt(at int) rune {
	r, _ := utf8.DecodeRuneInString(c.text[c.skipSpace(at):])
	return r
}

// folded is a text in the spelling that the patterns of cleaning expect: with
// plain spaces and dashes, е for ё, and no soft hyphens, emoji or bold marks.
type folded struct {
	text string
	// offsets has the place in the original of each byte, and of the end.
	offsets []int
}

// foldRune gives -1 for a character that is dropped.
func foldRune(r rune) rune {
	switch {
	case r == 'ё':
		return 'е'
	case isCyrillic(r), r == '\n', r == '\t':
		return r
	case invisible(r):
		return -1
	case r == '\u2028':
		return '\n'
	case unicode.IsSpace(r), emoji(r):
		return ' '
	case strings.ContainsRune("–—−‒―‐‑", r):
		return '-'
	}
	return r
}

func fold(text string) folded {
	out, offsets := make([]byte, 0, len(text)), make([]int, 0, len(text)+1)
	for i, r := range text {
		if r == '\r' && !strings.HasPrefix(text[i+1:], "\n") {
			r = '\n'
		}
		isBoldMark := r == '*' && (strings.HasPrefix(text[i+1:], "*") || strings.HasSuffix(text[:i], "*"))
		if r = foldRune(r); r < 0 || isBoldMark {
			continue
		}
		for out = utf8.AppendRune(out, r); len(offsets) < len(out); {
			offsets = append(offsets, i)
		}
	}
	return folded{string(out), append(offsets, len(text))}
}
