package homework

import (
	"regexp"
	"slices"
	"strings"

	"egebot/bot/dialog"
	"egebot/bot/student"
	"egebot/bot/teacher/journal"
	"egebot/solvers/task"
	"egebot/storage"
)

// Watch is the student.CopyWatch. It compares restatements, so other wording
// hides nothing, and asks how much of the original is in the copy, so nor does
// anything added.
type Watch struct{}

// A near copy keeps these shares of the original's words and numbers.
const (
	nearWords   = 0.7
	nearNumbers = 0.5
	// rareAnswer is the length from which two tasks do not share an answer by chance.
	rareAnswer = 5
)

var (
	wordPattern   = regexp.MustCompile(`\pL+`)
	numberPattern = regexp.MustCompile(`\d+`)
)

// likeness is how a task compares with one of homework.
type likeness struct {
	// words and numbers are the shares of the original's that it has.
	words, numbers float64
	// answer is the longest that the two have in common, or "".
	answer string
}

func compare(original, sent storage.Traits) (l likeness) {
	if original.Outline == "" {
		return l
	}
	l.words, l.numbers = kept(wordPattern, original.Outline, sent.Outline), kept(numberPattern, original.Outline, sent.Outline)
	for _, answer := range sent.Answers {
		if len(answer) > len(l.answer) && slices.Contains(original.Answers, answer) {
			l.answer = answer
		}
	}
	return l
}

// kept is the share of a pattern's matches in one text that another has too.
func kept(pattern *regexp.Regexp, original, sent string) float64 {
	has := map[string]int{}
	for _, match := range pattern.FindAllString(strings.ToLower(sent), -1) {
		has[match]++
	}
	wanted, found := pattern.FindAllString(strings.ToLower(original), -1), 0
	for _, match := range wanted {
		if has[match]--; has[match] >= 0 {
			found++
		}
	}
	if len(wanted) == 0 {
		return 1
	}
	return float64(found) / float64(len(wanted))
}

func (l likeness) isNear() bool { return l.words >= nearWords && l.numbers >= nearNumbers }

func (l likeness) givesAway() bool { return l.isNear() && l.answer != "" }

// isSurelyCopy is givesAway for someone else's task. Among a whole school's
// tasks some have a near wording and the same small answer by chance.
func (l likeness) isSurelyCopy() bool {
	return l.givesAway() && (l.numbers == 1 || len(l.answer) >= rareAnswer)
}

// Withhold refuses a near copy that has the answer of a task not yet due.
func (Watch) Withhold(t *dialog.Turn, sent student.Sent) error {
	own, err := t.DB.OwnOriginals(t.Ctx, t.User.ID, sent.Topic, t.Now)
	if err != nil {
		return err
	}
	others, err := t.DB.OthersOriginals(t.Ctx, t.User.ID, sent.Topic, sent.Answers, t.Now)
	for _, original := range slices.Concat(own, others) {
		l := compare(original.Traits, sent.Traits())
		if original.DueAt.After(t.Now) && (original.Own && l.givesAway() || l.isSurelyCopy()) {
			return task.Refuse("teacher/homework.near-copy", task.Args{"Due": journal.When(t, original.DueAt)})
		}
	}
	return err
}

// Solved notes for the teacher what Withhold has let through: a near copy with
// another answer, a copy that is overdue, and one sent from outside the class.
func (Watch) Solved(t *dialog.Turn, sent student.Sent) error {
	own, err := t.DB.OwnOriginals(t.Ctx, t.User.ID, sent.Topic, t.Now)
	if err != nil {
		return err
	}
	outside, err := t.DB.OutsideOriginals(t.Ctx, t.User.ID, sent.Topic, t.Now)
	for _, original := range slices.Concat(own, outside) {
		l := compare(original.Traits, sent.Traits())
		if original.Fingerprint == sent.Traits().Fingerprint || l.isSurelyCopy() ||
			original.Own && (l.givesAway() || l.isNear() && original.DueAt.After(t.Now)) {
			t.Write(storage.MarkCopied(original, t.User.ID))
		}
	}
	return err
}
