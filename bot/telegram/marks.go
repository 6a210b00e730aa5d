package telegram

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	tgbotapi "github.com/go-telegram-bot-api/telegram-bot-api/v5"
)

// markOf is what a client takes out of a text to make an entity of this type.
func markOf(entityType string) string {
	switch entityType {
	case "bold":
		return "**"
	case "italic":
		return "__"
	case "strikethrough":
		return "~~"
	case "spoiler":
		return "||"
	case "code":
		return "`"
	}
	return ""
}

// restoreMarks puts back the marks that a client took for formatting where they
// cannot have been: "2**10 + 3**5" arrives as "210 + 35" with "10 + 3" in bold.
// Bold that somebody meant looks the same, and is told by its surroundings.
func restoreMarks(text string, entities []tgbotapi.MessageEntity) string {
	type insertion struct {
		at   int
		mark string
	}
	var insertions []insertion
	for _, entity := range wholeSpans(entities) {
		mark := markOf(entity.Type)
		if mark == "" || entity.Length <= 0 {
			continue
		}
		from, startFits := byteOffset(text, entity.Offset)
		length, endFits := byteOffset(text[from:], entity.Length)
		if to := from + length; startFits && endFits && wasTyped(text, from, to, mark) {
			insertions = append(insertions, insertion{from, mark}, insertion{to, mark})
		}
	}
	if len(insertions) == 0 {
		return text
	}
	slices.SortStableFunc(insertions, func(a, b insertion) int { return cmp.Compare(a.at, b.at) })
	var restored strings.Builder
	copied := 0
	for _, each := range insertions {
		restored.WriteString(text[copied:each.at] + each.mark)
		copied = each.at
	}
	return restored.String() + text[copied:]
}

// wholeSpans joins the pieces into which Telegram cuts a span at a link or a command.
func wholeSpans(entities []tgbotapi.MessageEntity) []tgbotapi.MessageEntity {
	var whole []tgbotapi.MessageEntity
	lastOf := map[string]int{}
	byOffset := func(a, b tgbotapi.MessageEntity) int { return cmp.Compare(a.Offset, b.Offset) }
	for _, piece := range slices.SortedStableFunc(slices.Values(entities), byOffset) {
		if at, known := lastOf[piece.Type]; known && piece.Offset == whole[at].Offset+whole[at].Length {
			whole[at].Length += piece.Length
		} else {
			lastOf[piece.Type], whole = len(whole), append(whole, piece)
		}
	}
	return whole
}

// wasTyped reports whether the marks around text[from:to] were part of the content.
func wasTyped(text string, from, to int, mark string) bool {
	opens, closes := inFormula(text[:from], text[from:], mark), inFormula(text[:to], text[to:], mark)
	if mark == "__" { // it is no operator, and variables are often italic
		opens, closes = opens && closes, false
	}
	if (opens || closes) && !isStyled(text[from:to], mark) {
		return true
	}
	// Backticks around whole rows are how a careful user protects a map.
	wholeRows := (from == 0 || text[from-1] == '\n') && (to == len(text) || text[to] == '\n')
	return inSymbolRow(text, from) && inSymbolRow(text, to) && (mark != "`" || !wholeRows)
}

// isStyled tells a bold or italic x, as a web page sets an unknown digit in "12x34".
// A bold number may still be the middle of "2**3**4".
func isStyled(span, mark string) bool {
	span = strings.TrimSpace(span)
	isWord := !strings.ContainsFunc(span, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
	return isWord && (mark == "__" || mark == "**" && strings.ContainsFunc(span, unicode.IsLetter))
}

// inFormula reports whether a mark fits between two texts as an operator, with a
// space on both sides or on neither, or as part of a longer run of its character.
func inFormula(before, after, mark string) bool {
	if mark != "`" && (strings.HasSuffix(before, mark[:1]) || strings.HasPrefix(after, mark[:1])) {
		return true
	}
	left, right := strings.TrimRight(before, " "), strings.TrimLeft(after, " ")
	if spaces := len(before) - len(left) + len(after) - len(right); spaces == 1 {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(left)
	if unsigned, _ := strings.CutPrefix(right, "-"); strings.IndexFunc(unsigned, unicode.IsDigit) == 0 {
		right = unsigned
	}
	first, _ := utf8.DecodeRuneInString(right)
	return (isLatinOrDigit(last) || last == ')') && (isLatinOrDigit(first) || first == '(')
}

// inSymbolRow reports whether a place is on a line like "|X*|.O|": signs and
// perhaps Latin capitals, and nothing else.
func inSymbolRow(text string, at int) bool {
	row, _, _ := strings.Cut(text[strings.LastIndexByte(text[:at], '\n')+1:], "\n")
	row = strings.TrimSpace(row)
	isSign := func(r rune) bool { return '!' <= r && r <= '~' && !isLatinOrDigit(r) }
	isOther := func(r rune) bool { return !isSign(r) && (r < 'A' || r > 'Z') }
	return strings.ContainsFunc(row, isSign) && !strings.ContainsFunc(row, isOther)
}

func isLatinOrDigit(r rune) bool {
	return r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

// byteOffset finds a place that is given, as entities' are, in UTF-16 units.
func byteOffset(text string, units int) (offset int, fits bool) {
	for at, r := range text {
		if units <= 0 {
			return at, units == 0
		}
		units -= utf16.RuneLen(r)
	}
	return len(text), units == 0
}

func utf16Length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}
