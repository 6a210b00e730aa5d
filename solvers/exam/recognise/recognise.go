// Package recognise tells a pasted statement as one of the exam's 27 tasks. It
// goes by the wording alone: the number printed above a task differs from year
// to year. docs/exam.md says how to extend the table of phrases.
package recognise

import (
	"cmp"
	"regexp"
	"slices"
	"sync"
	"unicode"
	"unicode/utf8"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

const (
	// maxBytes is how much of a text is looked at. A statement has shown its
	// topic long before that; what runs on is a task's data.
	maxBytes = 16 << 10
	// minWords keeps a remark that only names a topic from opening a task.
	minWords = 6
	// minNumbers lets in a shorter text that is mostly figures: «+1 *2 из 1 в 20, сколько программ».
	minNumbers = 4

	// A topic's weight is the sum of its clues. It is offered from minWeight,
	// and is sure from task.Sure × fullWeight if no rival is close.
	minWeight  = 3
	fullWeight = 10
	// closeRival is the share of the best weight at which a rival raises doubt.
	closeRival = 0.8

	// maxScore leaves certainty to a solver that has read the whole text.
	maxScore     = 0.99
	doubtedScore = task.Sure - 0.05
)

// Guesses is a task.Recogniser. It lists the likeliest topic first.
func Guesses(in task.Input) []task.Guess {
	text, numbers := words(in.Text[:min(len(in.Text), maxBytes)])
	if len(text) < minWords && numbers < minNumbers {
		return nil
	}
	var guesses []task.Guess
	for i, each := range table {
		if weight := each.weigh(phrases()[i], text); weight >= minWeight {
			guesses = append(guesses, task.Guess{Topic: each.name, Score: float64(weight) / fullWeight})
		}
	}
	if len(guesses) == 0 {
		return nil
	}
	slices.SortStableFunc(guesses, func(a, b task.Guess) int { return cmp.Compare(b.Score, a.Score) })

	best, ceiling := guesses[0].Score, maxScore
	if len(guesses) > 1 && guesses[1].Score >= closeRival*best {
		ceiling = doubtedScore
	}
	// All scores shrink alike, so that the best one keeps its lead.
	for i, guess := range guesses {
		guesses[i].Score = min(best, ceiling) * (guess.Score / best)
	}
	return guesses
}

var (
	dottedAddress = regexp.MustCompile(`\d+\.\d+\.\d+\.\d+`)
	// numeral has an unknown digit and a base: «12x4_19».
	numeral = regexp.MustCompile(`(?i)(\d[xyх][0-9A-Zxyх]*|[xyх]\d[0-9A-Zxyх]*)(_\d|[₁-₉])`)
	power   = regexp.MustCompile(`\d ?(\^|\*\*) ?\d|\d[⁰¹²³⁴-⁹]`)
)

// words drops digits and signs, which say little about the topic. An address, a power and a numeral with an unknown
// digit say more, and become words. Other numbers are only counted.
func words(text string) (kept []string, numbers int) {
	text = dottedAddress.ReplaceAllLiteralString(text, " ip ")
	text = numeral.ReplaceAllLiteralString(text, " numeral ")
	text = power.ReplaceAllLiteralString(text, " power ")
	for _, token := range russian.Scan(text) {
		if first, _ := utf8.DecodeRuneInString(token.Text); unicode.IsLetter(first) {
			kept = append(kept, token.Text)
		} else if unicode.IsDigit(first) {
			numbers++
		}
	}
	return kept, numbers
}

// phrases has the table's clues parsed, in the table's order.
var phrases = sync.OnceValue(func() [][]phrase {
	parsed := make([][]phrase, len(table))
	for i, each := range table {
		for _, clue := range each.clues {
			parsed[i] = append(parsed[i], parsePhrase(clue.phrase))
		}
	}
	return parsed
})

func (t topic) weigh(parsed []phrase, text []string) int {
	total := 0
	for i, each := range t.clues {
		if parsed[i].occursIn(text) {
			total += each.weight
		}
	}
	return total
}
