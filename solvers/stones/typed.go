package stones

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/russian"
	"egebot/solvers/stones/game"
)

const (
	// longestTyped is the most bytes of an answer that are looked at.
	longestTyped = 4000
	// separators may stand between the numbers of an answer.
	separators = ",;:.=()[]{}!?«»\"'`&"
)

// typed is what is expected of the numbers that a student types.
type typed struct {
	// label is the question's, which may head the answer.
	label string
	// count is how many numbers are wanted, or 0 for a list of any length.
	count int
}

// numbers reads an answer: "29 32", "29,32", "S=29 и 32", "20) 29; 32". It does
// not guess: a word that may change the meaning, such as "не", makes it fail.
func (t typed) numbers(text string) ([]int64, bool) {
	if len(text) > longestTyped {
		return nil, false
	}
	pieces := t.withoutLabel(splitTyped(strings.ToLower(text)))
	if !slices.ContainsFunc(pieces, isDigits) {
		return spelt(text)
	}
	if t.count == 1 {
		pieces = joinThousands(pieces)
	}
	var numbers []int64
	through := false
	for i, piece := range pieces {
		n, err := strconv.ParseInt(piece, 10, 63) // with a bit to spare for sums
		switch {
		case err == nil && through && t.count == 0:
			last := numbers[len(numbers)-1]
			if n <= last || n-last+int64(len(numbers)) > 2*game.MaxListed {
				return nil, false
			}
			for step := range n - last {
				numbers = append(numbers, last+step+1)
			}
		case err == nil:
			numbers = append(numbers, n)
		case piece == "-" || piece == "до" || piece == "…":
			if through = i > 0 && isDigits(pieces[i-1]); through {
				continue
			}
			// With no number before it, a dash is a minus unless it follows a word.
			if piece != "-" || i == 0 || utf8.RuneCountInString(pieces[i-1]) == 1 {
				return nil, false
			}
		case !isFiller(piece):
			return nil, false
		}
		through = false
	}
	return numbers, !through
}

// splitTyped cuts text into numbers, words and single signs. It drops the index
// of "S1 = 5".
func splitTyped(text string) []string {
	text = strings.NewReplacer("...", "…", "..", "…", "–", "-", "—", "-", "−", "-", "ё", "е").Replace(text)
	var pieces []string
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		first, size := utf8.DecodeRuneInString(text)
		rest := text[size:]
		switch {
		case isDigit(first):
			rest = strings.TrimLeftFunc(rest, isDigit)
		case unicode.IsLetter(first):
			rest = strings.TrimLeftFunc(rest, unicode.IsLetter)
		}
		pieces, text = append(pieces, text[:len(text)-len(rest)]), rest
		if index := strings.TrimLeft(rest, "0123456789₁₂"); unicode.IsLetter(first) && strings.HasPrefix(strings.TrimSpace(index), "=") {
			text = index
		}
	}
	return pieces
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isDigits(piece string) bool { return isDigit(rune(piece[0])) }

// withoutLabel drops a heading such as "задание 20", "№20", "20:" or "20)".
func (t typed) withoutLabel(pieces []string) []string {
	i := slices.Index(pieces, strings.ToLower(t.label))
	if i < 0 || slices.ContainsFunc(pieces[:i], isDigits) || !slices.ContainsFunc(pieces[i+1:], isDigits) {
		return pieces
	}
	named := i > 0 && hasStem(pieces[i-1], "задани", "задач", "вопрос", "номер", "№", "#")
	// "20.33" may be two values.
	stop := pieces[i+1] == "." && len(slices.DeleteFunc(slices.Clone(pieces), func(p string) bool { return !isDigits(p) })) > t.count
	if named || (i == 0 && (pieces[1] == ":" || pieces[1] == ")" || stop)) {
		return pieces[i+1:]
	}
	return pieces
}

// joinThousands reads "12 649" as one number.
func joinThousands(pieces []string) []string {
	var joined []string
	for i, piece := range pieces {
		if i > 0 && len(piece) == 3 && isDigits(piece) && isDigits(pieces[i-1]) && len(pieces[i-1]) <= 3 {
			joined[len(joined)-1] += piece
		} else {
			joined = append(joined, piece)
		}
	}
	return joined
}

func isFiller(piece string) bool {
	if first, size := utf8.DecodeRuneInString(piece); size == len(piece) {
		return unicode.IsLetter(first) || strings.ContainsRune(separators, first)
	}
	words := []string{"при", "это", "от", "мой", "меня", "что", "будет", "вроде", "может", "быть", "вышло", "сумма", "всего", "мин", "min", "max"}
	return slices.Contains(words, piece) ||
		hasStem(piece, "ответ", "равн", "получ", "дума", "наверн", "кажет", "значени", "камн", "камен", "миним", "макс", "наим", "наиб")
}

func hasStem(word string, stems ...string) bool {
	return slices.ContainsFunc(stems, func(stem string) bool { return strings.HasPrefix(word, stem) })
}

// spelt reads numbers that are written in words.
func spelt(text string) ([]int64, bool) {
	var numbers []int64
	for _, token := range russian.Scan(text) {
		if token.Kind == russian.Number {
			numbers = append(numbers, token.Value)
		} else if !isFiller(token.Text) {
			return nil, false
		}
	}
	return numbers, len(numbers) > 0
}
