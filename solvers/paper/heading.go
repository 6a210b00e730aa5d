package paper

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/blueprint"
	"egebot/solvers/exam/recognise"
	"egebot/solvers/task"
)

// style is how a task's number is printed. A paper keeps to one.
type style int

const (
	bare style = iota
	dotted
	bracketed
	bold
	inMargin
	named
)

// weight says how unlike a list's item or a table's cell the style is.
func (s style) weight() int { return map[style]int{bold: 2, inMargin: 4, named: 6}[s] }

// heading is a line that may open a task.
type heading struct {
	at int
	// last is above number in «Задания 19–21».
	number, last int
	style        style
	// rest is the line without its heading.
	rest   string
	weight int
}

// The evidence for a heading, and for one heading's following another.
const (
	afterAnswerWeight = 3
	usualTopicWeight  = 5
	nextNumberWeight  = 1
	gapCost           = 1
	otherStyleCost    = 2
	newVariantCost    = 20
)

// maxHeadings is far above the numbered lines of the longest paper, and bounds the search among them.
const maxHeadings = 3000

var (
	// namedHeading allows for a misread letter. Its number may be in doubt.
	namedHeading = regexp.MustCompile(`^\s*(?:[З3]а[дл]ан\pL{2}|ЗАДАНИ[ЕЯ]|Задача|ЗАДАЧА|Номер|№)\s*(?:№|No|N)?\s*` +
		`⟦?(\d{1,2})(?:\?⟧)?(?: ?[-–—] ?(\d\d))?(?:[.):]|\s|$)\s*(.*)`)
	numberHeading = regexp.MustCompile(`^\s*⟦?(\d{1,2})(?:\?⟧)?(?: ?[-–—] ?(21))?(?:([.)])|\s|$)\s*(.*)`)
	// opensStatement is a capital letter, or a note in brackets such as the author's name.
	opensStatement = regexp.MustCompile(`^(\*?[\p{Lu}(«№⟦]|$)`)
	prose          = regexp.MustCompile(`([а-яё]{3,}[^а-яё]+){2}[а-яё]{3}`)
)

// headingsOf lists every line that may open a task, and weighs it.
func headingsOf(lines []line) []heading {
	var all []heading
	for at := range lines {
		if h, ok := readHeading(lines, at); ok && len(all) < maxHeadings {
			all = append(all, h)
		}
	}
	if len(all) < 2 {
		return nil
	}
	for i := range all {
		h := &all[i]
		if h.weight = h.style.weight(); h.at > 0 && answerLine.MatchString(lines[h.at-1].Text) {
			h.weight += afterAnswerWeight
		}
		end := len(lines)
		if next := slices.IndexFunc(all[i:], func(other heading) bool { return other.number > h.number }); next >= 0 {
			end = all[i+next].at
		}
		guesses := recognise.Guesses(task.Input{Text: opening(lines[:end], *h)})
		if len(guesses) > 0 && isUsualTopic(h.number, guesses[0].Topic) {
			h.weight += usualTopicWeight
		}
	}
	return all
}

func readHeading(lines []line, at int) (heading, bool) {
	const proseWithin = 6 // lines
	l, h := lines[at], heading{at: at}
	var number, last string
	if found := namedHeading.FindStringSubmatch(l.Text); found != nil {
		number, last, h.rest, h.style = found[1], found[2], found[3], named
	} else if found := numberHeading.FindStringSubmatch(l.Text); found != nil {
		number, last, h.rest = found[1], found[2], found[4]
		h.style = map[string]style{".": dotted, ")": bracketed}[found[3]]
		if l.Margin {
			h.style = inMargin
		} else if l.Bold {
			h.style = bold
		}
	}
	h.number, _ = strconv.Atoi(number)
	h.last, _ = strconv.Atoi(last)
	h.last = max(h.number, h.last)
	if h.number < 1 || h.last > blueprint.TaskCount || h.style < inMargin && !opensStatement.MatchString(h.rest) {
		return h, false
	}
	next := lines[at+1 : min(len(lines), at+1+proseWithin)]
	if h.style < inMargin && h.rest == "" { // else it is a table's cell
		return h, len(next) > 0 && opensStatement.MatchString(strings.TrimSpace(next[0].Text)) && prose.MatchString(next[0].Text)
	}
	return h, prose.MatchString(h.rest) || slices.ContainsFunc(next, func(l line) bool { return prose.MatchString(l.Text) })
}

// opening is the start of what a heading heads.
func opening(lines []line, h heading) string {
	const enough = 900 // bytes
	text := h.rest
	for _, next := range lines[h.at+1:] {
		if len(text) > enough || answerLine.MatchString(next.Text) {
			break
		}
		text += "\n" + next.Text
	}
	return text
}

// isUsualTopic reports whether either year's list has a topic under a number.
func isUsualTopic(number int, topic string) bool {
	return slices.ContainsFunc(blueprint.Lists, func(list blueprint.List) bool {
		usual, _ := list.Task(number)
		exam, _, _ := strings.Cut(usual.Kind, "-")
		return usual.Kind == topic || exam == topic
	})
}

// restarts reports whether a heading after another must be of a new variant.
// A plain repeat of a number is a further example.
func (h heading) restarts(before heading) bool {
	return h.number <= before.last && (h.number != before.number || h.style < inMargin)
}

func (h heading) weightAfter(before heading) int {
	weight := h.weight
	if h.style != before.style {
		weight -= otherStyleCost
	}
	switch {
	case h.restarts(before):
		return weight - newVariantCost
	case h.number == before.last+1:
		return weight + nextNumberWeight
	}
	return weight - gapCost
}

// numberings picks the heaviest chain of headings, and cuts it into variants.
func numberings(all []heading) [][]heading {
	best, previous := make([]int, len(all)), make([]int, len(all))
	end := -1
	for i, h := range all {
		best[i], previous[i] = h.weight, -1
		for j, before := range all[:i] {
			if weight := best[j] + h.weightAfter(before); weight > best[i] {
				best[i], previous[i] = weight, j
			}
		}
		if end < 0 || best[i] > best[end] {
			end = i
		}
	}
	var chain []heading
	for at := end; at >= 0; at = previous[at] {
		chain = append(chain, all[at])
	}
	slices.Reverse(chain)
	var runs [][]heading
	for i, h := range chain {
		if i == 0 || h.restarts(chain[i-1]) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], h)
	}
	return runs
}
