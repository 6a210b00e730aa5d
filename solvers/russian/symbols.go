package russian

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// spellings are the signs of several characters. An empty sign is markup.
var spellings = []struct{ written, sign string }{
	{">=", "≥"}, {"<=", "≤"}, {"=<", "≤"}, {"!=", "≠"}, {"<>", "≠"}, {"->", "→"}, {"=>", "→"}, {"==", "="},
	{"//", "//"}, {"...", "…"},
	{"&lt;", "<"}, {"&gt;", ">"}, {"&le;", "≤"}, {"&ge;", "≥"}, {"&nbsp;", ""}, {"&shy;", ""},
	{"&ndash;", "-"}, {"&mdash;", "-"}, {"&minus;", "-"},
	{"<b>", ""}, {"</b>", ""}, {"<i>", ""}, {"</i>", ""}, {"<p>", ""}, {"</p>", ""}, {"<br>", ""},
}

// symbol reads anything that is not a letter, a digit or white space.
func (s *scanner) symbol(r rune, size int) {
	if r > unicode.MaxASCII && (s.script(Super, "⁰¹²³⁴⁵⁶⁷⁸⁹") || s.script(Sub, "₀₁₂₃₄₅₆₇₈₉")) {
		return
	}
	sign, end := s.sign(r, s.at+size)
	if sign == "" {
		s.at = end
		return
	}
	s.emit(Token{Kind: Sign, Text: sign, minus: sign == "-" && isDigit(s.runeAt(end))}, end)
}

// sign returns the normal spelling of the sign that starts with r, and its end.
func (s *scanner) sign(r rune, end int) (string, int) {
	if rest := strings.TrimLeft(s.text[s.at:], "="); len(s.text)-len(rest) >= s.at+len("===") {
		return "", len(s.text) - len(rest) // a line under a heading
	}
	for _, spelling := range spellings {
		if rune(spelling.written[0]) == r && strings.HasPrefix(s.text[s.at:], spelling.written) {
			return spelling.sign, s.at + len(spelling.written)
		}
	}
	switch r {
	case '.':
		if s.runeAt(end) == '.' && isDigit(s.runeAt(end+1)) {
			return "…", end + 1
		}
	case '\\':
		return s.command(end)
	case '*':
		return s.star(end)
	case '_':
		if before, after := s.runeBefore(s.at), s.runeAt(end); (isDigit(before) || isLetter(before) || before == '}') &&
			(isDigit(after) || after == '{') {
			return "_", end
		}
		return "", end
	case '>':
		if s.line && quotes(s.text[end:], s.afterOperand()) {
			return "", end // a quotation in Markdown
		}
	case '`', '$', '{', '}', '#', '~', '"', '\'', '«', '»', '„', '“', '”', '‘', '’':
		return "", end
	case '–', '—', '−', '‒', '―', '‐', '‑', '➖', '•', '●', '▪', '◦', '\uf02d', '\uf0b7', '\uf0be':
		return "-", end
	case '·', '∙', '⋅':
		if s.line {
			return "-", end
		}
		return "*", end
	case '×', '✕', '✖', '∗', '\uf0b4', '\uf0d7':
		return "*", end
	case '÷', '➗':
		return "/", end
	case '\u20e3': // the frame of a digit drawn as a key
		return ")", end
	case '➕':
		return "+", end
	case '⩽', '≦', '\uf0a3':
		return "≤", end
	case '⩾', '≧', '\uf0b3':
		return "≥", end
	}
	return s.text[s.at:end], end
}

// afterOperand reports that the last token is a lone letter, a number or a bracket, which a comparison may follow.
func (s *scanner) afterOperand() bool {
	if len(s.tokens) == 0 {
		return false
	}
	last := s.tokens[len(s.tokens)-1].Text
	r, size := utf8.DecodeLastRuneInString(last)
	return isDigit(r) || r == ')' || isLetter(r) && size == len(last)
}

// quotes tells by what follows a line's first ">" that it is not a comparison.
func quotes(rest string, afterOperand bool) bool {
	line, _, _ := strings.Cut(rest[:min(len(rest), len(" 10. слово"))], "\n")
	if strings.TrimSpace(line) == "" {
		return true
	}
	text := strings.TrimLeft(line, " *_->")
	if after := strings.TrimLeft(text, "0123456789"); after != text {
		return !afterOperand && line[0] == ' ' && len(text)-len(after) == 1 && (strings.HasPrefix(after, ". ") || strings.HasPrefix(after, ") "))
	}
	return line[0] == ' ' && isCyrillicWord(text)
}

// command reads what follows a backslash. One that is not known stays a sign.
func (s *scanner) command(from int) (string, int) {
	end, _ := s.latinRun(from)
	switch s.text[from:end] {
	case "":
		if strings.ContainsRune(`()[],;:! \`, s.runeAt(from)) {
			s.spaced = true
			return "", from + 1
		}
		return "", from
	case "le", "leq", "leqslant":
		return "≤", end
	case "ge", "geq", "geqslant":
		return "≥", end
	case "lt":
		return "<", end
	case "gt":
		return ">", end
	case "ne", "neq":
		return "≠", end
	case "cdot", "times":
		return "*", end
	case "div":
		return "/", end
	case "min":
		return "min", end
	case "max":
		return "мах", end // as Scan spells the word
	case "to", "rightarrow":
		return "→", end
	case "in":
		return "∈", end
	case "lfloor":
		return "⌊", end
	case "rfloor":
		return "⌋", end
	case "lceil":
		return "⌈", end
	case "rceil":
		return "⌉", end
	case "dots", "ldots":
		return "…", end
	case "text", "textbf", "textit", "mathrm", "mathit", "mathbf", "emph", "left", "right", "quad", "displaystyle", "item":
		return "", end
	}
	return s.text[s.at:end], end
}

// star tells multiplication and powers from Markdown's emphasis and bullets.
func (s *scanner) star(end int) (string, int) {
	for s.runeAt(end) == '*' {
		end++
	}
	before, after := s.runeBefore(s.at), s.runeAt(end)
	operand := isDigit(before) || before == ')'
	if end-s.at > 1 {
		if end-s.at == 2 && (operand && isDigit(after) || before == ' ' && after == ' ' && isDigit(s.runeAt(end+1))) {
			return "^", end
		}
		return "", end
	}
	closing := s.digitsEnd(end)
	switch {
	case isDigit(after):
		if s.spaced && s.runeAt(closing) == '*' && !isDigit(s.runeAt(closing+1)) {
			return "", end
		}
		return "*", end
	case after == '=', operand && (isLatin(after) || after == '('), before == ' ' && after == ' ' && !s.line:
		return "*", end
	case s.line && after == ' ':
		return "-", end
	}
	return "", end
}
