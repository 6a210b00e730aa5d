package russian

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Scan splits text into tokens. It drops Markdown, LaTeX and HTML markup,
// quotation marks, web addresses and the headers and footers of pages, and
// joins a word that a hyphen breaks across lines. «Вдвое» becomes the three
// tokens «в 2 раза», which share one place.
func Scan(text string) []Token {
	s := scanner{text: BlankFurniture(text), spaced: true, line: true}
	s.tokens = make([]Token, 0, len(text)/8+8)
	s.spelling.Grow(len(text))
	for s.at < len(s.text) {
		r, size := s.peek(s.at)
		switch {
		case isLetter(r):
			s.word()
		case isDigit(r):
			s.number()
		case r == '\n' || r == '\r' || r == '\f' || r == '\u2028':
			s.spaced, s.line = true, true
			s.at += size
		case firstMathLetter <= r && r <= lastMathLetter:
			s.emit(mathLetter(r), s.at+size)
		case unicode.IsSpace(r), emoji(r):
			s.spaced = true
			s.at += size
		case invisible(r):
			s.at += size
		default:
			s.symbol(r, size)
		}
	}
	return readNumerals(s.tokens)
}

type scanner struct {
	text         string
	at           int
	tokens       []Token
	spaced, line bool
	// spelling holds all the words, to spare an allocation for each.
	spelling strings.Builder
}

// peek returns 0 at the end of the text.
func (s *scanner) peek(at int) (rune, int) {
	if at >= len(s.text) {
		return 0, 0
	}
	return utf8.DecodeRuneInString(s.text[at:])
}

func (s *scanner) runeAt(at int) rune {
	r, _ := s.peek(at)
	return r
}

func (s *scanner) runeBefore(at int) rune {
	r, _ := utf8.DecodeLastRuneInString(s.text[:at])
	return r
}

// emit adds a token that runs from the scanner's place to end.
func (s *scanner) emit(t Token, end int) {
	t.Start, t.End, t.Spaced, t.Line = s.at, end, s.spaced, s.line
	s.tokens = append(s.tokens, t)
	s.at, s.spaced, s.line = end, false, false
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
func isLatin(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isCyrillic(r rune) bool {
	return 'А' <= r && r <= 'я' || r == 'ё' || r == 'Ё' || r == 'ë' || r == 'ó'
}
func isLetter(r rune) bool { return isCyrillic(r) || isLatin(r) }

// invisible covers soft hyphens, zero-width marks and accents.
func invisible(r rune) bool {
	return r == '\u00ad' || '\u200b' <= r && r <= '\u200f' || '\u2060' <= r && r <= '\u2064' ||
		r == '\ufeff' || r == '\ufe0f' || '\u0300' <= r && r <= '\u036f'
}

// emoji leaves out the signs of arithmetic, of which some are drawn as emoji.
func emoji(r rune) bool {
	return 0x1F300 <= r && r <= 0x1FAFF || 0x2600 <= r && r <= 0x27BF && !strings.ContainsRune("✕✖➕➖➗", r)
}

// Formulas on web pages are set in alphabets of their own: bold, italic and so on.
const firstMathLetter, lastMathLetter = '𝐀', '𝚣'

func mathLetter(r rune) Token {
	i := (r - firstMathLetter) % 52
	letter := 'a' + i%26
	if twin(letter) != 0 {
		letter = twin(letter)
	}
	return Token{Text: string(letter), Latin: true, Capital: i < 26}
}

func lower(r rune) rune {
	switch {
	case r == 'ё' || r == 'Ё' || r == 'ë':
		return 'е'
	case r == 'ó': // the stress of «бóльшим» is typed as a Latin letter
		return 'о'
	case 'А' <= r && r <= 'Я' || 'A' <= r && r <= 'Z':
		return r + 0x20
	}
	return r
}

// twin returns the Russian letter that a lower-case Latin one passes for, or 0.
func twin(r rune) rune {
	const latin, cyrillic = "abcehkmoptxy", "авсенкмортху"
	if i := strings.IndexRune(latin, r); i >= 0 {
		r, _ = utf8.DecodeRuneInString(cyrillic[2*i:])
		return r
	}
	return 0
}

// word reads a run of letters. Latin letters stay Latin if one of their run
// has no Russian twin, and are then a word of their own, as in «былоSкамней».
func (s *scanner) word() {
	if s.address() {
		return
	}
	first := s.runeAt(s.at)
	t := Token{Latin: isLatin(first), Capital: unicode.IsUpper(first)}
	if end, foreign := s.latinRun(s.at); foreign {
		t.Text = strings.ToLower(s.text[s.at:end])
		s.emit(t, end)
		return
	}
	from, end := s.spelling.Len(), s.at
	for at, checked := s.at, s.at; ; {
		r, size := s.peek(at)
		if isLatin(r) && at >= checked {
			var foreign bool
			if checked, foreign = s.latinRun(at); foreign {
				break
			}
		}
		if !isLetter(r) {
			if at = s.bridge(at); at < 0 {
				break
			}
			continue
		}
		r = lower(r)
		if r < utf8.RuneSelf {
			r = twin(r)
		} else if r == 'и' && strings.HasPrefix(s.text[at+size:], "\u0306") {
			r = 'й'
		}
		s.spelling.WriteRune(r)
		at += size
		end = at
	}
	t.Text = s.spelling.String()[from:]
	if s.runeAt(end) == '.' && !t.Latin && abbreviation(t.Text, s.tokens) && !s.isLetterName(t, end) {
		end++
	}
	s.emit(t, end)
}

func (s *scanner) latinRun(at int) (end int, foreign bool) {
	for ; at < len(s.text) && isLatin(rune(s.text[at])); at++ {
		foreign = foreign || twin(lower(rune(s.text[at]))) == 0
	}
	return at, foreign
}

// bridge steps over an invisible mark or a hyphen at the end of a line, and
// returns -1 if the word ends here instead.
func (s *scanner) bridge(at int) int {
	r, size := s.peek(at)
	if r == '-' || r == '\u00ad' || r == '\u2010' || r == '¬' {
		rest := strings.TrimLeft(s.text[at+size:], " \t\r\n\f")
		next := len(s.text) - len(rest)
		if letter := s.runeAt(next); 'а' <= letter && letter <= 'ё' && strings.ContainsAny(s.text[at:next], "\r\n") {
			return next
		}
	}
	if invisible(r) {
		return at + size
	}
	return -1
}

// isLetterName tells the Т of «из букв К, О, Т.» from that of «Т. е.».
func (s *scanner) isLetterName(t Token, end int) bool {
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(s.text[end+1:], " \u00a0"))
	return t.Capital && utf8.RuneCountInString(t.Text) == 1 && !unicode.IsLower(next)
}

// abbreviation reports a word whose full stop does not end a sentence.
func abbreviation(word string, before []Token) bool {
	switch word {
	case "т", "те", "наим", "наиб", "мин", "макс", "знач", "кол", "напр", "вкл", "окр", "округл", "зад", "гарант", "неуд", "выигр":
		return true
	case "е", "к":
		return len(before) > 0 && before[len(before)-1].Is("т")
	}
	return false
}

// address skips a web address.
func (s *scanner) address() bool {
	rest := s.text[s.at:]
	if !isAddress(rest) {
		return false
	}
	if end := strings.IndexFunc(rest, unicode.IsSpace); end >= 0 {
		rest = rest[:end]
	}
	s.at += len(rest)
	return true
}

func isAddress(text string) bool {
	return strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://") || strings.HasPrefix(text, "www.")
}
