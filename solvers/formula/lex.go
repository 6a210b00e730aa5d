package formula

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/russian"
)

type kind uint8

const (
	// The last lexeme is prose if words follow the formula, overflow if it is too long, and otherwise stop.
	stop kind = iota
	prose
	overflow
	sign
	number
	// name is a variable's or a function's.
	name
	// run is digits and letters that make a numeral.
	run
)

type lexeme struct {
	kind kind
	// text is the normal spelling.
	text string
	end  int
	// spaced is set after white space, newLine after a line's end, and spelt for a sign in words.
	spaced, newLine, spelt bool
}

func (l lexeme) is(text string) bool { return l.kind == sign && l.text == text }

type lexer struct {
	source          string
	at              int
	dialect         Dialect
	out             []lexeme
	spaced, newLine bool
	// lists has, for each open bracket, whether a comma in it parts items rather than marks a fraction.
	lists []bool
	// fonts counts the open braces of wrappers.
	fonts int
}

// lex reads from an offset up to the first thing that no formula has.
func lex(source string, from int, dialect Dialect) []lexeme {
	l := lexer{source: source, at: from, dialect: dialect}
	last := stop
	for l.skipSpace(); l.at < len(source); l.skipSpace() {
		if len(l.out) > maxLexemes {
			last = overflow
			break
		}
		if !l.sign() && !l.script() && !l.operand() {
			if r := l.peek(l.at); unicode.IsLetter(r) || unicode.IsDigit(r) || r == '«' || r == '"' {
				last = prose
			}
			break
		}
	}
	return append(l.out, lexeme{kind: last})
}

func (l *lexer) peek(at int) rune {
	r, _ := utf8.DecodeRuneInString(l.source[at:])
	return r
}

func invisible(r rune) bool { return unicode.Is(unicode.Cf, r) }

// skipSpace stops at a tab, which parts the cells of a table.
func (l *lexer) skipSpace() {
	for l.at < len(l.source) {
		r := l.peek(l.at)
		if r == '\t' || !unicode.IsSpace(r) && !invisible(r) {
			return
		}
		l.spaced, l.newLine = l.spaced || !invisible(r), l.newLine || r == '\n'
		l.at += utf8.RuneLen(r)
	}
}

func (l *lexer) last() lexeme {
	if len(l.out) == 0 {
		return lexeme{}
	}
	return l.out[len(l.out)-1]
}

func (l *lexer) emit(k kind, text string, end int) {
	last := l.last()
	switch {
	case k != sign:
	case l.newLine && last.is(text) && infixes[text].op != nil:
		l.at = end // print repeats the sign at which a line breaks
		return
	case text == "(":
		l.lists = append(l.lists, last.kind == name || last.is("mod") || last.is("div"))
	case text == "[", text == "{":
		l.lists = append(l.lists, true)
	case slices.Contains([]string{")", "]", "}"}, text) && len(l.lists) > 0:
		l.lists = l.lists[:len(l.lists)-1]
	}
	l.out = append(l.out, lexeme{kind: k, text: text, end: end, spaced: l.spaced, newLine: l.newLine})
	l.at, l.spaced, l.newLine = end, false, false
}

func (l *lexer) sign() bool {
	if l.font() {
		return true
	}
	for _, s := range spellings[l.peek(l.at)] {
		end, ok := l.spells(s)
		if !ok {
			continue
		}
		for _, text := range s.signs {
			k := sign
			if isDigit(text[0]) {
				k = number
			}
			l.emit(k, text, end)
			l.out[len(l.out)-1].spelt = s.isWords
		}
		// Markup after a formula is a part of it.
		if l.at = end; s.signs == nil && len(l.out) > 0 && !l.spaced {
			l.out[len(l.out)-1].end = end
		}
		return true
	}
	return false
}

// font steps over the marks round \text{ДЕЛ}, and TeX's explicit space.
func (l *lexer) font() bool {
	rest := l.source[l.at:]
	if strings.HasPrefix(rest, `\ `) {
		l.at++
		return true
	}
	if l.fonts > 0 && rest[0] == '}' {
		l.fonts, l.at = l.fonts-1, l.at+1
		return true
	}
	if rest[0] != '\\' {
		return false
	}
	command, _, ok := strings.Cut(rest[:min(len(rest), len(`\operatorname{`))], "{")
	if ok = ok && russian.Among(command, wrappers); ok {
		l.fonts, l.at = l.fonts+1, l.at+len(command)+1
	}
	return ok
}

// spells matches a spelling. Words may have soft hyphens, and any white space between them.
func (l *lexer) spells(s spelling) (end int, ok bool) {
	end = l.at
	for _, want := range s.written {
		for s.isWords && (invisible(l.peek(end)) || want == ' ' && unicode.IsSpace(l.peek(end))) {
			end += utf8.RuneLen(l.peek(end))
		}
		if want == ' ' {
			continue
		}
		if l.peek(end) != want {
			return 0, false
		}
		end += utf8.RuneLen(want)
	}
	last, _ := utf8.DecodeLastRuneInString(s.written)
	next := l.peek(end)
	switch s.written {
	case "**": // and not Markdown's bold
		operand := next == '(' || next < utf8.RuneSelf && isAlnum(byte(next))
		return end, l.spaced && next == ' ' || !l.spaced && operand
	case "*":
		return end, next != '*'
	case `/\`: // and not a slash before a command
		return end, !strings.HasPrefix(l.source[end:], "left") && !strings.HasPrefix(l.source[end:], "frac")
	}
	return end, !unicode.IsLetter(last) || last == 'Λ' || !unicode.IsLetter(next) && next != '\u00ad'
}

// script reads raised characters as a power, and lowered ones as a subscript.
func (l *lexer) script() bool {
	if text, end := l.translated(raised, raisedPlain); text != "" {
		l.emit(sign, "^", end)
		l.emit(sign, "(", end)
		inner := lex(text, 0, OfNumbers)
		for _, each := range inner[:len(inner)-1] {
			l.emit(each.kind, each.text, end)
		}
		l.emit(sign, ")", end)
		return true
	}
	text, end := l.translated(lowered, loweredPlain)
	if text != "" {
		l.emit(sign, "_", end)
		l.emit(kindOfRun(text), text, end)
	}
	return text != ""
}

func (l *lexer) translated(alphabet, plain string) (text string, end int) {
	var out []byte
	for end = l.at; translate(l.peek(end), alphabet, plain) != 0; end += utf8.RuneLen(l.peek(end)) {
		out = append(out, translate(l.peek(end), alphabet, plain))
	}
	return string(out), end
}
