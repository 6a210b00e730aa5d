package exam

import (
	"math/big"
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/task"
)

// maxAnswerBytes is far above any answer, and keeps the check of one quick.
const maxAnswerBytes = 2000

// Slip is a mistake that students make.
type Slip struct {
	// Mistake is its section in the "mistakes" lesson file.
	Mistake string
	// Answer solves the task with that mistake. It is empty if that fails.
	Answer func() string
	// Why explains the mistake without giving the right answer away.
	Why task.Note
}

// Refuter is a Worked that can show, from a student's own wrong numbers, why
// they fail. It returns no note where they show nothing.
type Refuter interface {
	Refute(given []*big.Int) []task.Note
}

func (s solution) Check(_ int, typed string) task.Verdict {
	want := strings.Fields(s.worked.Answer())
	numbers := parseAnswer(typed, len(want))
	if len(numbers) != len(want) {
		return task.Verdict{Grade: task.Unreadable, Why: []task.Note{s.worked.Form()}}
	}
	given := make([]string, len(numbers))
	for i, number := range numbers {
		// An address without its dots may start with a zero.
		if given[i] = number.String(); given[i] == strings.TrimLeft(want[i], "0") {
			given[i] = want[i]
		}
	}
	switch {
	case slices.Equal(given, want):
		return task.Verdict{Grade: task.Right}
	case len(want) == 2 && given[0] == want[1] && given[1] == want[0]:
		return task.Verdict{Grade: task.Wrong, Mistake: "exam-order", Why: []task.Note{task.Say("exam/check.order", nil)}}
	}

	verdict := task.Verdict{Grade: task.Wrong}
	if len(want) == 2 && (given[0] == want[0] || given[1] == want[1]) {
		verdict.Why = append(verdict.Why, task.Say("exam/check.half", task.Args{"First": given[0] == want[0]}))
	}
	if refuter, ok := s.worked.(Refuter); ok {
		verdict.Why = append(verdict.Why, refuter.Refute(numbers)...)
	}
	for _, slip := range s.worked.Slips() {
		if slip.Answer() == strings.Join(given, " ") {
			verdict.Mistake = slip.Mistake
			verdict.Why = append(verdict.Why, slip.Why)
			break
		}
	}
	return verdict
}

// parseAnswer reads integers as people type them: "Ответ: 12; −7", "x = 5",
// "1 000 000". It returns none if there is anything else in the text.
func parseAnswer(typed string, wanted int) []*big.Int {
	if len(typed) > maxAnswerBytes {
		return nil
	}
	typed = strings.NewReplacer("−", "-", "–", "-", "—", "-").Replace(strings.ToLower(typed))
	var words []string
	for _, word := range strings.FieldsFunc(typed, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",;:=()«»\"!?", r)
	}) {
		switch word = strings.TrimRight(word, "."); word {
		case "", "ответ", "мой", "это", "получилось", "и", "x", "х":
		case "-":
			// A dash after "ответ" is punctuation; elsewhere it may be a sign.
			if len(words) > 0 || !strings.Contains(typed, "ответ") {
				return nil
			}
		default:
			words = append(words, word)
		}
	}
	if wanted == 1 && !strings.ContainsAny(typed, ",;") && inThousands(words) {
		words = []string{strings.Join(words, "")}
	}
	numbers := make([]*big.Int, len(words))
	for i, word := range words {
		number, ok := new(big.Int).SetString(word, 10)
		if !ok {
			return nil
		}
		numbers[i] = number
	}
	return numbers
}

func inThousands(groups []string) bool {
	return len(groups) > 1 && len(strings.TrimPrefix(groups[0], "-")) <= 3 &&
		!slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
}
