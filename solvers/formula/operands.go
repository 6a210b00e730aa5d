package formula

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isAlnum(c byte) bool { return isDigit(c) || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' }

func allDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

func kindOfRun(text string) kind {
	switch {
	case allDigits(text):
		return number
	case len(text) == 1:
		return name
	}
	return run
}

var (
	// product is 2xy, 4F, x1 or Ax: a number and at most three letters, the last perhaps with an index.
	product = regexp.MustCompile(`^(\d*)([a-dkmnp-z]{0,2}[A-Za-z]|[A-Z][xyn])$|^()([A-Za-z]\d\d?)$`)
	// sides is 1024x768.
	sides = regexp.MustCompile(`^(\d\d+)x(\d\d+)$`)
	// group is a further three digits of a long number. After a line's end only one that begins with zero is sure.
	group = regexp.MustCompile(`^(?:(?:[ \x{a0}\x{202f}\x{2009}~]|\\[, ])(\d{3})|\s*\n\s*(0\d\d))(?:[^\dA-Za-z_]|$)`)
	// decimals does not match the start of a list such as 1,2,3.
	decimals = regexp.MustCompile(`^(?:[.,]|\{,\})(\d+)(?:[^\d.,]|[.,]\D|[.,]?$)`)
	// suffix makes a word of a number: 7-ричный, 2-й.
	suffix = regexp.MustCompile(`^[-‑–](?:[а-яё\x{ad}]{2}|[ймяюе])`)
	// aloneInProse is what follows the Russian words «а», «с», «у», «о».
	aloneInProse = regexp.MustCompile(`^\s+[а-яёА-Я]{2}`)
)

// operand reads a run of digits and letters, unless it is a word.
func (l *lexer) operand() bool {
	raw, text, end := l.alphanumerics()
	opens := strings.HasPrefix(strings.TrimLeft(l.source[end:], " \n}"), "(") || strings.HasPrefix(l.source[end:], `\left(`)
	_, known := functions[strings.ToLower(raw)]
	subscripted := l.peek(end) == '_' || translate(l.peek(end), lowered, loweredPlain) != 0
	switch {
	case raw == "" || len(text) > maxDigits:
		return false
	case opens && known, l.peek(end) == '(' && utf8.RuneCountInString(raw) > 2 && !strings.ContainsFunc(raw, isNotCapital):
		l.emit(name, raw, end)
	case text == "", l.isWord(raw, end) && !subscripted:
		return false
	case allDigits(text):
		if suffix.MatchString(l.source[end:]) {
			return false
		}
		l.number(text, end, subscripted)
	case len(text) == 1:
		l.emit(name, text, end)
	case l.dialect == OfNumerals, subscripted && strings.ToUpper(text) == text && !product.MatchString(text):
		l.emit(run, text, end)
	default:
		return l.factors(text, end)
	}
	return true
}

func isNotCapital(r rune) bool { return !unicode.IsUpper(r) }

// alphanumerics gives a run as written and in Latin, or "" if some letter has no Latin twin.
func (l *lexer) alphanumerics() (raw, text string, end int) {
	var plain []byte
	for end = l.at; ; end += utf8.RuneLen(l.peek(end)) {
		r := l.peek(end)
		twin := translate(r, cyrillic, latin)
		switch {
		case r < utf8.RuneSelf && isAlnum(byte(r)):
			twin = byte(r)
		case '𝐀' <= r && r <= '𝚣': // the alphabets of web formulas
			twin = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"[(r-'𝐀')%52]
		case r == 'З' && end == l.at && (l.peek(end+2) == '^' || translate(l.peek(end+2), raised, raisedPlain) != 0):
			twin = '3'
		case !unicode.Is(unicode.Cyrillic, r) && r != '\u00ad':
			if slices.Contains(plain, 0) {
				plain = nil
			}
			return l.source[l.at:end], string(plain), end
		}
		plain = append(plain, twin)
	}
}

// isWord reports Russian letters that look Latin, but are a word: «со», «2е», «– у Вани».
func (l *lexer) isWord(raw string, end int) bool {
	letters := strings.TrimLeft(raw, "0123456789")
	switch {
	case strings.ContainsFunc(letters, func(r rune) bool { return !unicode.Is(unicode.Cyrillic, r) }), letters == "", raw == "З":
		return false
	case utf8.RuneCountInString(raw) > 1:
		return strings.Trim(letters, "хуАВСЕ") != "" || raw == "ВСЕ" || raw == "СС"
	}
	return slices.Contains([]string{"а", "с", "у", "о"}, raw) && l.last().is("-") && aloneInProse.MatchString(l.source[end:])
}

// number takes in the thousands and the decimals.
func (l *lexer) number(digits string, end int, subscripted bool) {
	if last := l.last(); subscripted || last.is("^") || last.is("_") {
		l.emit(number, digits, end)
		return
	}
	for grouped := len(digits) <= len("999") && digits[0] != '0'; grouped && len(digits) < maxDigits; {
		found := group.FindStringSubmatchIndex(l.source[end:])
		if grouped = found != nil; grouped {
			end += max(found[3], found[5])
			digits += l.source[end-len("000") : end]
		}
	}
	inList := len(l.lists) > 0 && l.lists[len(l.lists)-1] && l.peek(end) == ',' || l.last().is(",") && !l.spaced
	if found := decimals.FindStringSubmatchIndex(l.source[end:]); found != nil && !inList && found[3] < maxDigits {
		digits, end = digits+"."+l.source[end+found[2]:end+found[3]], end+found[3]
	}
	l.emit(number, digits, end)
}

// factors splits a run into a number and letters.
func (l *lexer) factors(text string, end int) bool {
	if found := sides.FindStringSubmatch(text); found != nil {
		l.emit(number, found[1], end)
		l.emit(sign, "*", end)
		l.emit(number, found[2], end)
		return true
	}
	found := product.FindStringSubmatch(text)
	if found == nil {
		return false
	}
	if found[1] != "" {
		l.emit(number, found[1], end)
	}
	for _, letter := range found[2] {
		l.emit(name, string(letter), end)
	}
	if found[4] != "" {
		l.emit(name, found[4], end)
	}
	return true
}
