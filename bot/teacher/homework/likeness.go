package homework

import (
	"regexp"
	"slices"
	"strings"

	"egebot/bot/student"
	"egebot/storage"
)

// Tasks are compared by their restatements, so other wording hides nothing, and
// by how much of the original is in the copy, so nor does anything added.

// A near copy keeps these shares of the original's words and numbers. A close
// one keeps more numbers, and its words and signs stand in the same order.
const (
	nearWords    = 0.7
	nearNumbers  = 0.5
	closeNumbers = 0.65
	closeOrder   = 0.85
)

// These are the lengths from which an answer is not shared by chance: with one
// of a student's own tasks, and with any of a whole school's.
const (
	unusualAnswer = 3
	rareAnswer    = 5
)

var (
	// namePattern is the letters of towns, codes and variables. They are easily changed, and count as no words.
	namePattern   = regexp.MustCompile(`^([a-z]|\p{Lu}+)$`)
	wordPattern   = regexp.MustCompile(`[а-яё]{2,}`)
	numberPattern = regexp.MustCompile(`\d+`)
	tokenPattern  = regexp.MustCompile(`\pL+|\d+|\S`)
)

// likeness is how a task compares with one of homework.
type likeness struct {
	// words, numbers and order are the shares that it has of the original's words,
	// numbers, and pairs of neighbouring words and signs.
	words, numbers, order float64
	// answer is the longest that the two have in common, and part the longest piece of one. Either may be "".
	answer, part string
	// lettered is set if the original's answer is all letters, and so changes with the names.
	lettered bool
}

// compare takes the original with whichever of its questions is most like the copy's.
func compare(original, sent storage.Traits) (best likeness) {
	rules, questions := student.SplitOutline(original.Outline)
	lettered := len(original.Answers) > 0 && !slices.ContainsFunc(original.Answers, numberPattern.MatchString)
	for _, question := range questions {
		text := rules + question
		l := likeness{
			words:   kept(wordPattern.FindAllString(text, -1), wordPattern.FindAllString(sent.Outline, -1)),
			numbers: kept(numberPattern.FindAllString(text, -1), numberPattern.FindAllString(sent.Outline, -1)),
			order:   kept(neighbours(text, lettered), neighbours(sent.Outline, lettered)),
		}
		if l.order >= best.order {
			best = l
		}
	}
	best.answer = longestShared(original.Answers, sent.Answers)
	best.part = longestShared(parts(original.Answers), parts(sent.Answers))
	best.lettered = lettered
	return best
}

func neighbours(text string, anyNames bool) (pairs []string) {
	tokens := tokenPattern.FindAllString(text, -1)
	for i, token := range tokens {
		if anyNames && namePattern.MatchString(token) {
			tokens[i] = "X"
		}
	}
	for i := 1; i < len(tokens); i++ {
		pairs = append(pairs, tokens[i-1]+" "+tokens[i])
	}
	return pairs
}

func parts(answers []string) []string { return strings.Fields(strings.Join(answers, " ")) }

func longestShared(a, b []string) (longest string) {
	for _, each := range a {
		if len(each) > len(longest) && slices.Contains(b, each) {
			longest = each
		}
	}
	return longest
}

// kept is the share of one list that another has too.
func kept(original, sent []string) float64 {
	if len(original) == 0 {
		return 1
	}
	has, found := map[string]int{}, 0
	for _, each := range sent {
		has[each]++
	}
	for _, each := range original {
		if has[each]--; has[each] >= 0 {
			found++
		}
	}
	return float64(found) / float64(len(original))
}

func (l likeness) isNear() bool { return l.words >= nearWords && l.numbers >= nearNumbers }

func (l likeness) isClose() bool { return l.numbers >= closeNumbers && l.order >= closeOrder }

// givesAway is true of a task that tells the answer to the sender's own, or a part of it.
func (l likeness) givesAway() bool {
	switch {
	case l.lettered: // a few letters have few orders
		return l.isClose() || l.isNear() && l.answer != ""
	case len(l.answer) >= unusualAnswer:
		return true
	case l.answer != "":
		return l.isNear() || l.numbers >= closeNumbers
	}
	return l.isNear() && len(l.part) >= unusualAnswer
}

// isSurelyCopy is givesAway for someone else's task. Among a whole school's
// tasks some have a near wording and the same small answer by chance.
func (l likeness) isSurelyCopy() bool {
	return l.answer != "" && l.isClose() || len(l.answer) >= rareAnswer && l.isNear()
}
