package exam

import (
	"math/big"
	"slices"
	"strings"
	"unicode"

	"egebot/solvers/task"
)

// maxAnswerBytes is far above any answer, and keeps the check of one quick.
const maxAnswerBytes = 8000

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

// AnswerReader is a Worked whose answer is not a fixed count of integers:
// letters, a string of bits, a table.
type AnswerReader interface {
	// ReadAnswer spells what a student typed as Answer would, if it can be an answer.
	ReadAnswer(typed string) (string, bool)
}

// Marker is a Worked that adds to the verdict on a wrong answer: a part mark, a
// sample, or a refutation of an answer that is not a number.
type Marker interface {
	Mark(given string, verdict *task.Verdict)
}

func (s solution) Check(_ int, typed string) task.Verdict {
	given, ok := s.readAnswer(typed)
	switch {
	case !ok:
		return task.Verdict{Grade: task.Unreadable, Why: []task.Note{s.worked.Form()}}
	case given == s.worked.Answer():
		return task.Verdict{Grade: task.Right}
	}
	verdict := s.diagnose(given)
	if marker, ok := s.worked.(Marker); ok {
		marker.Mark(given, &verdict)
	}
	if verdict.Mistake == "" {
		if checkpoints := s.Checkpoints(0); len(checkpoints) > 0 {
			verdict.Why = append(verdict.Why, task.Say("exam/check.checkpoint", task.Args{"Checkpoint": checkpoints[0]}))
		}
	}
	return verdict
}

func (s solution) readAnswer(typed string) (string, bool) {
	if len(typed) > maxAnswerBytes {
		return "", false
	}
	if reader, ok := s.worked.(AnswerReader); ok {
		return reader.ReadAnswer(typed)
	}
	want := strings.Fields(s.worked.Answer())
	numbers := Integers(typed, len(want))
	if len(numbers) != len(want) {
		return "", false
	}
	given := make([]string, len(numbers))
	for i, number := range numbers {
		// An address without its dots may start with a zero.
		if given[i] = number.String(); given[i] == strings.TrimLeft(want[i], "0") {
			given[i] = want[i]
		}
	}
	return strings.Join(given, " "), true
}

func (s solution) diagnose(answer string) task.Verdict {
	verdict := task.Verdict{Grade: task.Wrong}
	if given, want := strings.Fields(answer), strings.Fields(s.worked.Answer()); len(given) == 2 && len(want) == 2 {
		if given[0] == want[1] && given[1] == want[0] {
			verdict.Mistake, verdict.Why = "exam-order", []task.Note{task.Say("exam/check.order", nil)}
			return verdict
		}
		if given[0] == want[0] || given[1] == want[1] {
			verdict.Why = append(verdict.Why, task.Say("exam/check.half", task.Args{"First": given[0] == want[0]}))
		}
	}
	if refuter, ok := s.worked.(Refuter); ok {
		if numbers := Integers(answer, 0); len(numbers) > 0 {
			verdict.Why = append(verdict.Why, refuter.Refute(numbers)...)
		}
	}
	for _, slip := range s.worked.Slips() {
		if slip.Answer() == answer {
			verdict.Mistake = slip.Mistake
			verdict.Why = append(verdict.Why, slip.Why)
			break
		}
	}
	return verdict
}

// Integers reads integers as people type them: "Ответ: 12; −7", "x = 5", and
// "1 000 000" if one is wanted. It returns none if there is anything else in the text.
func Integers(typed string, wanted int) []*big.Int {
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
