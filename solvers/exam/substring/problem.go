package substring

import (
	"context"
	"hash/crc32"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode/utf8"

	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/task"
)

// pause is how many characters are scanned between two looks at the context.
const pause = 1 << 18

// shape is a kind of stretch to look for.
type shape interface {
	// scan offers, in one pass, every stretch that could be the best.
	scan(ctx context.Context, text string, best *record) error
	// name is that of the shape's lesson texts, and describe gives its rules.
	name() string
	describe() []task.Note
	// code gives the arguments of its program.
	code() task.Args
	// fragment rolls a few characters of a text in which such stretches are common.
	fragment(dice *rand.Rand) string
}

// report is what is asked of the best stretch. It names a lesson text.
type report string

const (
	length     report = "length"
	blockCount report = "blocks"
	// The greatest numeral has its length asked, or its index from 0 or from 1.
	greatestLength report = "digits"
	indexFromZero  report = "index"
	indexFromOne   report = "place"
)

func (r report) isIndex() bool { return r == indexFromZero || r == indexFromOne }

type problem struct {
	shape  shape
	report report
	// least prefers the least of the longest numerals, and atEnd asks for the index of its last digit.
	least, atEnd bool
	// yIs is the class that has the letter Y, if the statement speaks of vowels or consonants.
	yIs class
	// line is empty until the file is loaded.
	line line
}

// record is the best stretch so far. It is empty if there is none.
type record struct {
	text       string
	start, end int
	shortest   bool
	// byValue prefers the greater of two equally long stretches, and tied tells that it occurs again.
	byValue, tied bool
	// least turns that preference round.
	least bool
}

func (r *record) length() int     { return r.end - r.start }
func (r *record) stretch() string { return r.text[r.start:r.end] }

func (r *record) offer(start, end int) {
	gain := end - start - r.length()
	switch {
	case r.length() == 0:
	case r.shortest:
		gain = -gain
	case gain == 0 && r.byValue:
		if gain = strings.Compare(r.text[start:end], r.stretch()); r.least {
			gain = -gain
		}
	}
	if gain > 0 {
		r.start, r.end, r.tied = start, end, false
	} else if gain == 0 {
		r.tied = true
	}
}

func (p problem) isShortest() bool {
	w, ok := p.shape.(window)
	return ok && w.shortest
}

func (p problem) search(ctx context.Context, text string) (record, error) {
	best := record{text: text, shortest: p.isShortest(), byValue: p.report == greatestLength || p.report.isIndex(), least: p.least}
	switch err := p.shape.scan(ctx, text, &best); {
	case err != nil:
		return best, err
	case best.length() == 0:
		return best, task.Refuse("exam/24-read.none", nil)
	case best.tied && p.report.isIndex():
		return best, task.Refuse("exam/24-read.tied", nil)
	}
	return best, nil
}

func (p problem) value(best record) int {
	index := best.start
	if p.atEnd {
		index = best.end - 1
	}
	switch p.report {
	case blockCount:
		return best.length() / p.shape.(blocks).pieces.width()
	case indexFromZero:
		return index
	case indexFromOne:
		return index + 1
	default:
		return best.length()
	}
}

// answerFor is empty if a text has no answer.
func (p problem) answerFor(text string) string {
	best, err := p.search(context.Background(), text)
	if err != nil {
		return ""
	}
	return strconv.Itoa(p.value(best))
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	best, err := p.search(ctx, p.line.text)
	return worked{p, best}, err
}

// Fingerprint takes a checksum of the text, which is many times quicker than its hash.
func (p problem) Fingerprint() string {
	return exam.Digest(p.shape.name(), p.shape, p.report, p.least, p.atEnd, len(p.line.text), p.line.checksum)
}

// line is the file's text.
type line struct {
	text, file string
	checksum   uint32
	// plain is set if Python reads the file as this text with no more said.
	plain bool
}

// Same tells a copy.
func (l line) Same(other line) bool { return l.text == other.text }

func (p problem) Load(in task.Input) (exam.Problem, error) {
	if len(in.Files) == 0 {
		return nil, exam.BadTable("exam/24-read.no-file", nil)
	}
	var source exam.Source
	var err error
	p.line, source, err = exam.FindData(number, in, func(file task.File) []exam.Found[line] {
		read, err := readLine(file)
		return []exam.Found[line]{{Data: read, Err: err, Size: len(read.text)}}
	})
	if err != nil {
		return nil, err
	}
	const shown = 20
	text := p.line.text
	summary := task.Say("exam/24-read.data", task.Args{"Count": len(text), "First": text[:min(shown, len(text))], "More": len(text) > shown})
	return exam.Remarked(p, append(source.Remarks(in), summary)), nil
}

func readLine(file task.File) (line, error) {
	whole, err := attachment.Plain(file)
	if err != nil {
		return line{}, err
	}
	text := strings.TrimSpace(whole)
	if strings.Contains(text, "\n") {
		return line{}, task.Refuse("exam/24-read.many-lines", task.Args{"Count": strings.Count(text, "\n") + 1})
	}
	var allowed [256]bool
	for _, symbol := range []byte(alphabet) {
		allowed[symbol] = true
	}
	for at := range len(text) {
		if !allowed[text[at]] {
			symbol, _ := utf8.DecodeRuneInString(text[at:])
			return line{}, task.Refuse("exam/24-read.bad-symbol", task.Args{"Symbol": string(symbol), "Place": at + 1})
		}
	}
	sum := crc32.NewIEEE()
	buffer := make([]byte, 1<<15)
	for rest := text; rest != ""; {
		n := copy(buffer, rest)
		sum.Write(buffer[:n])
		rest = rest[n:]
	}
	return line{text: text, file: file.Name, checksum: sum.Sum32(), plain: file.Data[0] < utf8.RuneSelf}, nil
}
