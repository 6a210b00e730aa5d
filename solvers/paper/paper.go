// Package paper splits a whole exam paper into its variants and tasks, gives
// each task its data files, and reads a sheet of answers.
package paper

import (
	"regexp"
	"slices"
	"strings"

	"egebot/solvers/attachment/layout"
)

// Paper is what a file holds. It has no variants if no numbered tasks were found.
type Paper struct {
	Variants []Variant
	// Lead is the text before the first task: instructions, or the end of a task from an earlier page.
	Lead string
	// marked is set if no task's number looks like that of a list's item.
	marked bool
}

// Variant is one run of numbered tasks.
type Variant struct {
	// Name is what is printed after «Вариант», if anything is.
	Name  string
	Items []Item
}

// Item is one statement.
type Item struct {
	// Tasks has one entry, or one for each of a game's questions.
	Tasks []Task
	// Example counts, from 0, the statements that are printed under one number.
	Example int
	// Topic is empty if the wording was not recognised.
	Topic string
	// Text has no printed answer or solution.
	Text    string
	Scanned bool
}

// Task is a numbered place on the answer sheet.
type Task struct {
	Number int
	// Key is the answer that the paper prints, if it does.
	Key string
}

// Number is the item's first printed number.
func (i Item) Number() int { return i.Tasks[0].Number }

// Find gives the index of a number among the item's tasks, or -1.
func (i Item) Find(number int) int {
	return slices.IndexFunc(i.Tasks, func(t Task) bool { return t.Number == number })
}

// IsOneTask is a quick test for a page with no numbered task, or with only the questions of a game.
func IsOneTask(page layout.Page) bool {
	const firstOfGame, lastOfGame = 19, 21
	lines := linesOf([]layout.Page{page})
	for at := range lines {
		if h, ok := readHeading(lines, at); ok && (h.number < firstOfGame || h.number > lastOfGame) {
			return false
		}
	}
	return true
}

// HasManyTasks tells a paper from one statement with a numbered list or numbered questions.
func (p Paper) HasManyTasks() bool {
	return slices.ContainsFunc(p.Variants, func(v Variant) bool { return v.topics() >= 3 || v.topics() == 2 && p.marked })
}

// topics counts the different topics that were recognised.
func (v Variant) topics() int {
	topics := map[string]bool{}
	for _, item := range v.Items {
		topics[item.Topic] = true
	}
	delete(topics, "")
	return len(topics)
}

// line is a line of the paper, with what is known of its page.
type line struct {
	layout.Line
	opensPage, scanned bool
	running            []string
}

// TextPage makes a page of plain text.
func TextPage(text string) layout.Page {
	var page layout.Page
	for each := range strings.SplitSeq(text, "\n") {
		page.Lines = append(page.Lines, layout.Line{Text: each})
	}
	return page
}

// Split finds the variants and their tasks.
func Split(pages []layout.Page) Paper {
	lines := linesOf(pages)
	runs := numberings(headingsOf(lines))
	if len(runs) == 0 {
		return Paper{}
	}
	paper := Paper{marked: true}
	var keys []key
	front := lines[:runs[0][0].at]
	for i, run := range runs {
		end := len(lines)
		if i+1 < len(runs) {
			end = runs[i+1][0].at
		}
		last := run[len(run)-1].at + 1
		if at := slices.IndexFunc(lines[last:end], endsTasks); at >= 0 {
			last += at
		} else {
			last = end
		}
		variant := Variant{Name: variantName(front, lines[run[0].at].running), Items: itemsOf(lines[:last], run)}
		// Numbered instructions are no variant.
		if variant.topics() > 0 {
			if len(paper.Variants) == 0 {
				paper.Lead = textOf(lines[:run[0].at])
			}
			paper.Variants = append(paper.Variants, variant)
			paper.marked = paper.marked && !slices.ContainsFunc(run, func(h heading) bool { return h.style.weight() < inMargin.weight() })
			keys = append(keys, keysIn(lines[last:end], len(paper.Variants)-1)...)
		}
		front = lines[last:end]
	}
	paper.addKeys(keys)
	return paper
}

func linesOf(pages []layout.Page) []line {
	var lines []line
	for _, page := range pages {
		opens := true
		for _, each := range page.Lines {
			if strings.TrimSpace(each.Text) != "" {
				each.Text = strings.ReplaceAll(each.Text, "\u00a0", " ")
				lines, opens = append(lines, line{Line: each, opensPage: opens, scanned: page.Scanned, running: page.Running}), false
			}
		}
	}
	return lines
}

func textOf(lines []line) string {
	texts := make([]string, len(lines))
	for i, each := range lines {
		texts[i] = each.Text
	}
	return strings.Join(texts, "\n")
}

var (
	// afterTasks opens what follows a variant's last task, other than a key.
	afterTasks = regexp.MustCompile(`^\s*(Инструкция по выполнению|(Тренировочная|Диагностическая) работа|Единый государственный экзамен|` +
		`(Тренировочный |Пробный )?(Вариант|ВАРИАНТ) *№? *\p{Lu}*\d+\.?\s*$|Не забудьте перенести|Проверьте, чтобы каждый ответ)`)
	namedVariant = regexp.MustCompile(`(?:Вариант|ВАРИАНТ) *№? *(\p{Lu}{0,4}\d{1,10})`)
)

func endsTasks(l line) bool { return afterTasks.MatchString(l.Text) || keyTitle.MatchString(l.Text) }

// variantName prefers the title page to the header.
func variantName(front []line, running []string) string {
	names := namedVariant.FindAllStringSubmatch(strings.Join(running, "\n")+"\n"+textOf(front), -1)
	if len(names) == 0 {
		return ""
	}
	return names[len(names)-1][1]
}
