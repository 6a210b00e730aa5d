package russian

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// number reads digits with their thousands, decimal part or ordinal's ending.
func (s *scanner) number() {
	end := s.digitsEnd(s.at)
	digits := s.text[s.at:end]
	before := s.runeBefore(s.at)
	// A number inside a list, an address or a longer numeral stands alone.
	inside := (before == '.' || before == ',') && isDigit(s.runeBefore(s.at-1))
	if len(digits) <= 3 && digits[0] != '0' && !inside && before != '^' && before != '_' {
		for next := s.thousands(end); next > 0 && len(digits) <= MaxDigits; next = s.thousands(end) {
			digits, end = digits+s.text[next-3:next], next
		}
	}
	if len(digits) > MaxDigits {
		s.emit(Token{Kind: Huge, Text: digits}, end)
		return
	}
	t := Token{Kind: Number, Text: digits, Scale: 1}
	t.Value, _ = strconv.ParseInt(digits, 10, 64) // at most MaxDigits digits
	if part, next := s.decimals(end); part != "" && !inside && len(digits+part) <= MaxDigits &&
		(before != '(' || s.runeAt(next) != ')') {
		s.emit(fraction(digits, part), next)
		return
	}
	t.Kind, end = s.ending(end)
	s.emit(t, end)
}

func (s *scanner) digitsEnd(at int) int {
	for at < len(s.text) && isDigit(rune(s.text[at])) {
		at++
	}
	return at
}

// thousands returns the end of a further group of three digits, or 0.
func (s *scanner) thousands(at int) int {
	for _, gap := range [...]string{" ", "\u00a0", "\u202f", "\u2009", `\,`, `\ `, "~"} {
		if from := at + len(gap); strings.HasPrefix(s.text[at:], gap) && s.digitsEnd(from) == from+3 {
			if after := s.runeAt(from + 3); !isLatin(after) && (after != '.' || !isDigit(s.runeAt(from+4))) {
				return from + 3
			}
		}
	}
	if end := len(wrappedGroup.FindString(s.text[at:])); end > 0 && endsLineOfProse(s.text[:at]) {
		return at + strings.LastIndexFunc(s.text[at:at+end], isDigit) + 1
	}
	return 0
}

// wrappedGroup is the rest of a number on the next line. Only its leading zero tells it from another number.
var wrappedGroup = regexp.MustCompile(`^ *\r?\n\s*0\d\d( [а-я]|[.,;?]( |\n|$))`)

// endsLineOfProse reports a number that stands after a word, and not in a column.
func endsLineOfProse(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, "0123456789 "))
	return unicode.IsLower(last) && isCyrillic(last)
}

// decimals returns the digits after a decimal mark, unless a list goes on.
func (s *scanner) decimals(at int) (string, int) {
	for _, mark := range [...]string{",", ".", "{,}"} {
		if from := at + len(mark); strings.HasPrefix(s.text[at:], mark) {
			end := s.digitsEnd(from)
			if !strings.HasPrefix(s.text[end:], mark) || !isDigit(s.runeAt(end+len(mark))) {
				return s.text[from:end], end
			}
		}
	}
	return "", at
}

func fraction(whole, part string) Token {
	t := Token{Kind: Fraction, Text: whole + "," + part, Scale: 1}
	t.Value, _ = strconv.ParseInt(whole+part, 10, 64) // at most MaxDigits digits
	for range len(part) {
		t.Scale *= 10
	}
	for _, prime := range [...]int64{2, 5} {
		for t.Scale%prime == 0 && t.Value%prime == 0 {
			t.Value, t.Scale = t.Value/prime, t.Scale/prime
		}
	}
	return t
}

// ending takes in the letters of «2-м», «1ым» and «3-х».
func (s *scanner) ending(at int) (Kind, int) {
	from := at
	if strings.HasPrefix(s.text[at:], "$-") {
		from++
	}
	if s.runeAt(from) == '-' {
		from++
	}
	end := from
	for isCyrillic(s.runeAt(end)) {
		end += 2
	}
	switch s.text[from:end] {
	case "м", "ым", "им", "ом", "й", "ый", "ий", "ой", "го", "ого", "его", "ая", "ую", "ое", "ей", "ем", "му", "ому", "ему":
		return Ordinal, end
	case "я", "ю", "е":
		if from > at {
			return Ordinal, end
		}
	case "х", "ух", "ех", "ёх", "ти", "ми", "мя":
		if from > at {
			return Number, end
		}
	}
	return Number, at
}

// script reads a run of raised or lowered digits, and reports if there was one.
func (s *scanner) script(kind Kind, alphabet string) bool {
	var digits []byte
	end := s.at
	for {
		r, size := s.peek(end)
		i := strings.IndexRune(alphabet, r)
		if i < 0 {
			break
		}
		digits = append(digits, byte('0'+len([]rune(alphabet[:i]))))
		end += size
	}
	if len(digits) == 0 {
		return false
	}
	t := Token{Kind: Huge, Text: string(digits)}
	if len(digits) <= MaxDigits {
		t.Kind, t.Scale = kind, 1
		t.Value, _ = strconv.ParseInt(t.Text, 10, 64) // at most MaxDigits digits
	}
	s.emit(t, end)
	return true
}
