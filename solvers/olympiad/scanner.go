package olympiad

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/task"
)

// longestQuote is how many characters of a faulty word are quoted back.
const longestQuote = 24

// scanner reads words as a contest program would, whatever white space parts
// them. It keeps the first fault, after which every read gives a harmless value.
type scanner struct {
	text   string
	offset int
	// line is that of the last word read.
	line int
	// wantsBreak is set if the format starts a new line with the next word.
	wantsBreak bool
	// strayLine is the first line with more or fewer words than the format's.
	strayLine int
	fault     *task.Refusal
	cutShort  bool
}

func newScanner(text string) *scanner { return &scanner{text: text, line: 1} }

// isSpace counts a byte order mark as white space.
func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' }

// newLine says that the format's next word starts a line.
func (s *scanner) newLine() { s.wantsBreak = true }

// next returns the next word, or "" at the end.
func (s *scanner) next() string {
	rest := strings.TrimLeftFunc(s.text[s.offset:], isSpace)
	if rest == "" {
		return ""
	}
	start := len(s.text) - len(rest)
	gap := s.text[s.offset:start]
	breaks := max(strings.Count(gap, "\n"), strings.Count(gap, "\r")-strings.Count(gap, "\r\n"))
	if s.offset > 0 && s.strayLine == 0 && s.wantsBreak != (breaks > 0) {
		s.strayLine = s.line
	}
	length := strings.IndexFunc(rest, isSpace)
	if length < 0 {
		length = len(rest)
	}
	s.offset, s.line, s.wantsBreak = start+length, s.line+breaks, false
	return rest[:length]
}

// word reads a word that must be there. It returns "" after a fault.
func (s *scanner) word(what task.Note) string {
	if s.fault != nil {
		return ""
	}
	word := s.next()
	if word == "" {
		s.fail("olympiad/input.cut-short", task.Args{"What": what})
		s.cutShort = true
	}
	return word
}

// integer reads a number from least to most. It returns least after a fault.
func (s *scanner) integer(what task.Note, least, most int) int {
	word := s.word(what)
	value, err := strconv.Atoi(word)
	switch {
	case s.fault != nil:
	case errors.Is(err, strconv.ErrSyntax):
		s.fail("olympiad/input.not-integer", task.Args{"What": what, "Word": quote(word)})
	case err != nil || value < least || value > most:
		s.fail("olympiad/input.out-of-range", task.Args{"What": what, "Word": quote(word), "Least": least, "Most": most})
	default:
		return value
	}
	return least
}

// named reads an integer that the statement calls by a letter.
func (s *scanner) named(name string, least, most int) int {
	return s.integer(task.Say("olympiad/input.number", task.Args{"Name": name}), least, most)
}

// fail records a fault on the line of the last word, unless there is one already.
func (s *scanner) fail(key string, args task.Args) { s.failAt(s.line, key, args) }

func (s *scanner) failAt(line int, key string, args task.Args) {
	if s.fault == nil {
		s.fault = task.Refuse("olympiad/input.at-line", task.Args{"Line": line, "Fault": task.Say(key, args)})
	}
}

// end checks that nothing is left over.
func (s *scanner) end() {
	if s.fault != nil {
		return
	}
	s.newLine()
	if word := s.next(); word != "" {
		s.fail("olympiad/input.left-over", task.Args{"Word": quote(word)})
	}
}

// isFirstPart tells a long text that is right as far as it goes.
func (s *scanner) isFirstPart() bool {
	return s.cutShort && s.strayLine == 0 && len(s.text) >= shortestPart
}

// refusal gives the fault, if any. A word too many or too few shifts all that
// follows, so the real slip is likely to be on an earlier stray line.
func (s *scanner) refusal() *task.Refusal {
	if s.fault == nil || s.strayLine == 0 || s.strayLine == s.line {
		return s.fault
	}
	refusal := *s.fault
	refusal.Reason = task.Say("olympiad/input.after-stray", task.Args{"Fault": s.fault.Reason, "Line": s.strayLine})
	return &refusal
}

// firstOutside finds the first character of a word that is not in an ASCII
// alphabet, and its position counted from 1. The position is 0 if there is none.
func firstOutside(word, alphabet string) (symbol string, position int) {
	rest := strings.TrimLeft(word, alphabet)
	if rest == "" {
		return "", 0
	}
	_, size := utf8.DecodeRuneInString(rest)
	return quote(rest[:size]), len(word) - len(rest) + 1
}

// quote shortens a word, and spells out the characters that would not show.
func quote(word string) string {
	var out strings.Builder
	count := 0
	for _, r := range word {
		if count++; count > longestQuote {
			return out.String() + "…"
		}
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}
