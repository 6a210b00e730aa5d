package textsearch

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// These are read from the source, since tokens keep neither quotes nor letter case.
const (
	quotedWord grammar.Category[string] = "Quoted"
	bareWord   grammar.Category[string] = "Bare"
	title      grammar.Category[string] = "Title"
	name       grammar.Category[string] = "Name"
	roman      grammar.Category[int64]  = "Roman"
)

var literals = grammar.Join(
	quotedWord.Custom(readQuotedWord), bareWord.Custom(readBareWord), title.Custom(readTitle), name.Custom(readName), roman.Custom(readRoman),
)

const quotes = `«»"“”„'‘’`

var (
	oneWord     = regexp.MustCompile(`^[А-Яа-яЁёA-Za-z]+(-[А-Яа-яЁёA-Za-z]+)*$`)
	brokenWord  = regexp.MustCompile(`-\s*\n\s*|[\x{ad}\x{200b}-\x{200f}\x{2060}\x{feff}]`)
	russianWord = regexp.MustCompile(`^[А-ЯЁа-яё][а-яё]*(-[а-яё]+)*`)
	romanDigits = regexp.MustCompile(`^[IVXLХІ]+`)
	properName  = regexp.MustCompile(`^[А-ЯЁ][а-яё]+$`)
	lookAlikes  = strings.NewReplacer(strings.Fields("a а c с e е o о p р x х y у A А B В C С E Е H Н K К M М O О P Р T Т X Х")...)
)

// inQuotes gives the text from a token that follows a quotation mark up to the next one.
func inQuotes(text *grammar.Text, at int) (string, bool) {
	const longest = 200
	start := text.Tokens[at].Start
	before, _ := utf8.DecodeLastRuneInString(text.Source[:start])
	length := strings.IndexAny(text.Source[start:], quotes)
	if !strings.ContainsRune(quotes, before) || text.Tokens[at].Kind == russian.Sign || length <= 0 || length > longest {
		return "", false
	}
	return text.Source[start : start+length], true
}

func readQuotedWord(text *grammar.Text, at int) []grammar.Match[string] {
	raw, ok := inQuotes(text, at)
	word := strings.TrimSpace(brokenWord.ReplaceAllString(raw, ""))
	if !ok || !oneWord.MatchString(word) {
		return nil
	}
	if hasRussian := utf8.RuneCountInString(word) < len(word); hasRussian {
		word = lookAlikes.Replace(word)
	}
	return []grammar.Match[string]{{Value: word, End: text.Tokens[at].Start + len(raw)}}
}

// readBareWord takes no short word in lower case: it may be a preposition of the sentence.
func readBareWord(text *grammar.Text, at int) []grammar.Match[string] {
	const shortest = 3
	start := text.Tokens[at].Start
	word := russianWord.FindString(text.Source[start:])
	_, quoted := inQuotes(text, at)
	if quoted || word == "" || !text.Tokens[at].Capital && utf8.RuneCountInString(word) < shortest {
		return nil
	}
	return []grammar.Match[string]{{Value: word, End: start + len(word)}}
}

func readTitle(text *grammar.Text, at int) []grammar.Match[string] {
	raw, ok := inQuotes(text, at)
	if !ok {
		return nil
	}
	return []grammar.Match[string]{{Value: plainTitle(raw), End: text.Tokens[at].Start + len(raw)}}
}

// plainTitle keeps a title's words, in their normal spelling.
func plainTitle(raw string) string {
	var all []string
	for _, token := range russian.Scan(raw) {
		if token.Kind != russian.Sign {
			all = append(all, token.Text)
		}
	}
	return strings.Join(all, " ")
}

// readName reads a word of an author's name.
func readName(text *grammar.Text, at int) []grammar.Match[string] {
	token := text.Tokens[at]
	_, quoted := inQuotes(text, at)
	spelling := lookAlikes.Replace(brokenWord.ReplaceAllString(token.Raw(text.Source), ""))
	isName := token.Kind == russian.Word && properName.MatchString(spelling)
	if quoted || !isName || russian.StartsWithAny(token.Text, "глав част эпилог пролог предислов") ||
		russian.Among(token.Text, "не без кроме") {
		return nil
	}
	return []grammar.Match[string]{{End: token.End}}
}

func readRoman(text *grammar.Text, at int) []grammar.Match[int64] {
	start := text.Tokens[at].Start
	digits := romanDigits.FindString(text.Source[start:])
	if value := romanValue(digits); value > 0 {
		return []grammar.Match[int64]{{Value: int64(value), End: start + len(digits)}}
	}
	return nil
}

// romanValue is 0 for a numeral that is not well formed. It takes the Russian look-alikes.
func romanValue(digits string) int {
	digits = strings.NewReplacer("Х", "X", "І", "I").Replace(digits)
	for n := 1; n < 90; n++ {
		if romanNumeral(n) == digits {
			return n
		}
	}
	return 0
}

// romanNumeral spells a number under 90.
func romanNumeral(n int) string {
	tens := [...]string{"", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX"}
	ones := [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}
	return tens[n/10] + ones[n%10]
}
