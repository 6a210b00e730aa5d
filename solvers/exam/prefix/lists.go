package prefix

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/grammar"
)

// These readers go by the source: the scanner drops the zeros that open a code,
// joins «10 110» into one number, and mends words that are only to be coded.
const (
	letterList grammar.Category[[]string] = "Letters"
	codeList   grammar.Category[[]string] = "Codes"
	codeTable  grammar.Category[[]entry]  = "Pairs"
	spelling   grammar.Category[[]string] = "Spelling"
)

var lists = grammar.Join(
	letterList.Custom(readLetters), codeList.Custom(readCodes), codeTable.Custom(readPairs), spelling.Custom(readSpelling),
)

// space is the name of the space between words.
const space = "пробел"

// Latin and Russian capitals that look alike, in the same order.
const latinTwins, russianTwins = "ABCEHKMOPTXY", "АВСЕНКМОРТХУ"

func swapScript(name, from, to string) string {
	if i := slices.Index(strings.Split(from, ""), name); i >= 0 {
		return strings.Split(to, "")[i]
	}
	return name
}

// normal spells a letter as a capital, and as a Russian one if it looks so.
func normal(letter string) string {
	if letter == "3" {
		return "З"
	}
	return swapScript(strings.ToUpper(letter), latinTwins, russianTwins)
}

var colours = []string{
	"белый", "чёрный", "красный", "синий", "зелёный", "жёлтый", "фиолетовый", "голубой", "оранжевый", "серый", "коричневый", "розовый",
}

var (
	nameAhead    = regexp.MustCompile(`^[«"“]?(№\d+|[\pL\d]+)[»"”]?`)
	colourEnding = regexp.MustCompile(`(ый|ий|ой|ого|его|ому|ему)$`)
	countedNoun  = regexp.MustCompile(`^\s+(?:букв|символ|раз)`)
	codeAhead    = regexp.MustCompile(`^[«"“]?(\d+|\?)[»"”]?`)
	listGap      = regexp.MustCompile(`^(?:,?[\s\pZ]+(?:и|или)[\s\pZ]+|[\s\pZ]*[,;|][\s\pZ]*|[\s\pZ]+)`)
	pairSign     = regexp.MustCompile(`^[\s\pZ|]*(?:[-–—−:=→][\s\pZ]*)?(?:кодовое слово |код |как )?`)
	emptyCell    = regexp.MustCompile(`^[ \t|]*[-–—−]?[ \t]*(?:\?|…|\.\.\.)?`)
	tableGap     = regexp.MustCompile(`^(?:[\s\pZ,;|]|:?--+:?|и |Буква|Символ|Цвет|Кодовое\s+слово|Код)*`)
	wordAhead    = regexp.MustCompile(`^(?:\p{Lu}{2,}(?: \p{Lu}+)*|\pL{2,})`)
)

// readName reads a letter or a colour, and gives its length in the source.
func readName(source string) (string, int) {
	found := nameAhead.FindStringSubmatch(source)
	if found == nil {
		return "", 0
	}
	name := found[1]
	first, size := utf8.DecodeRuneInString(name)
	switch {
	case name == "3" && countedNoun.MatchString(source[len(found[0]):]):
		return "", 0
	case first == '№', name == space:
		return name, len(found[0])
	case size == len(name) && (unicode.IsUpper(first) || name == "3" || 'a' <= first && first <= 'z'):
		return normal(name), len(found[0])
	}
	stem := func(word string) string {
		return colourEnding.ReplaceAllString(strings.ReplaceAll(strings.ToLower(word), "ё", "е"), "-")
	}
	if i := slices.IndexFunc(colours, func(colour string) bool { return stem(colour) == stem(name) }); i >= 0 {
		return colours[i], len(found[0])
	}
	return "", 0
}

// readCode reads a binary word. A question mark gives an empty one.
func readCode(source string) (string, int) {
	found := codeAhead.FindStringSubmatch(source)
	if found == nil || strings.Trim(found[1], "01?") != "" {
		return "", 0
	}
	return strings.Trim(found[1], "?"), len(found[0])
}

// match takes in the full stop of a last «Т.», which the scanner holds for an abbreviation.
func match[T any](text *grammar.Text, value T, end int) []grammar.Match[T] {
	for _, token := range text.Tokens {
		if token.Start < end && token.End == end+1 && text.Source[end] == '.' {
			end++
		}
	}
	return []grammar.Match[T]{{Value: value, End: end}}
}

// readRun reads the longest list of items.
func readRun(text *grammar.Text, at int, read func(string) (string, int)) []grammar.Match[[]string] {
	var items []string
	end := 0
	for next := text.Tokens[at].Start; ; {
		item, size := read(text.Source[next:])
		// A capital after a bare space and before a word opens a sentence.
		if size == 0 || len(items) > 0 && opensSentence(text.Source[end:], next+size-end) {
			break
		}
		items, end = append(items, item), next+size
		gap := listGap.FindString(text.Source[end:])
		if next = end + len(gap); gap == "" {
			break
		}
	}
	if items == nil {
		return nil
	}
	return match(text, items, end)
}

var preposition = regexp.MustCompile(`^\s+[ВСКОУА]$`)

func opensSentence(source string, itemEnd int) bool {
	after, _ := utf8.DecodeRuneInString(strings.TrimPrefix(source[itemEnd:], " "))
	return preposition.MatchString(source[:itemEnd]) && strings.Contains(source[:itemEnd], "\n") && unicode.IsLower(after)
}

func readLetters(text *grammar.Text, at int) []grammar.Match[[]string] {
	return readRun(text, at, readName)
}

func readCodes(text *grammar.Text, at int) []grammar.Match[[]string] {
	return readRun(text, at, func(source string) (string, int) {
		// Only a table's row has question marks, and there a cell follows or a line ends.
		if strings.HasPrefix(source, "? ") && !codeAhead.MatchString(source[2:]) {
			return "", 0
		}
		return readCode(source)
	})
}

// readPairs reads «А – 00, Б – 01», or a table in which some cells may be empty.
func readPairs(text *grammar.Text, at int) []grammar.Match[[]entry] {
	var entries []entry
	source, end, coded := text.Source, text.Tokens[at].Start, 0
	for {
		next := end + len(tableGap.FindString(source[end:]))
		name, size := readName(source[next:])
		if size == 0 {
			break
		}
		sign := len(pairSign.FindString(source[next+size:]))
		code, length := readCode(source[next+size+sign:])
		if length == 0 {
			after, _ := utf8.DecodeRuneInString(strings.TrimPrefix(source[next+size:], " "))
			if unicode.IsLower(after) || after == ',' {
				break
			}
			sign = len(emptyCell.FindString(source[next+size:]))
		}
		if code != "" {
			coded++
		}
		entries, end = append(entries, entry{name, code}), next+size+sign+length
	}
	// One code after several letters may be a row under a row, with its empty cells lost.
	if coded == 0 || coded == 1 && entries[0].Code == "" {
		return nil
	}
	rest := strings.TrimLeft(source[end:], " \t|")
	return match(text, entries, len(source)-len(rest))
}

func readSpelling(text *grammar.Text, at int) []grammar.Match[[]string] {
	start := text.Tokens[at].Start
	word := wordAhead.FindString(text.Source[start:])
	before, _ := utf8.DecodeLastRuneInString(text.Source[:start])
	if word == "" || word != strings.ToUpper(word) && !strings.ContainsRune(`«"“`, before) {
		return nil
	}
	var letters []string
	for _, letter := range strings.Split(word, "") {
		if letter == " " {
			letters = append(letters, space)
		} else {
			letters = append(letters, normal(letter))
		}
	}
	return match(text, letters, start+len(word))
}
