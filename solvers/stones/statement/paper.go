package statement

import (
	"strings"

	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// minOtherTasks is the length in bytes from which text beside a game may be other tasks.
const minOtherTasks = 600

// gamePart finds tasks 19–21 in a whole exam paper. It cuts only at the borders
// of tasks, and only text that says nothing of piles or players.
func gamePart(text string) task.Span {
	part := task.Span{End: len(text)}
	first := firstOf(text, "камней", "кучи", "куча", "куче")
	if first < 0 || !mayHoldOtherTasks(text, first) {
		return part
	}
	text = russian.BlankFurniture(text) // page 22 is not task 22
	if opening := strings.LastIndex(text[:first], "Два игрока"); opening >= 0 && first-opening < minOtherTasks {
		first = opening
	}
	from := strings.LastIndexByte(text[:first], '\n') + 1
	if heading := lastHeading(text[:first], "19"); heading >= 0 && first-heading < minOtherTasks {
		from = heading
	}
	if before := text[:from]; !speaksOfGame(before) && (len(before) >= minOtherTasks || lastHeading(before, "18") >= 0) {
		part.Start = from
	}
	answered := -1
	at := first
	for line := range strings.Lines(text[first:]) {
		line = strings.TrimSpace(line)
		switch {
		case speaksOfGame(line):
			answered = -1
		case (isHeading(line, "22") || strings.HasPrefix(line, "Задание выполняется с использованием")) &&
			!speaksOfGame(text[at:min(at+minOtherTasks, len(text))]) && opensTask(text[:at], answered):
			part.End = at
			if answered >= 0 {
				part.End = answered
			}
			return part
		case answered < 0 && strings.HasPrefix(line, "Ответ"):
			answered = at
		}
		at += strings.IndexByte(text[at:], '\n') + 1
	}
	return part
}

// mayHoldOtherTasks spares a usual statement the search for borders.
func mayHoldOtherTasks(text string, game int) bool {
	return game >= minOtherTasks || strings.Contains(text[:game], "18") || firstOf(text[game:], "22",
		"Задание выполняется") >= 0
}

// opensTask reports that the text so far ends with a whole sentence or a place for the answer.
func opensTask(before string, answered int) bool {
	before = strings.TrimSpace(before)
	return answered >= 0 || strings.HasSuffix(before, ".") || strings.HasSuffix(before, "?")
}

func speaksOfGame(text string) bool {
	return firstOf(text, "камн", "камен", " куч", "игрок", "Игрок", "выигр", "стратеги") >= 0
}

// firstOf returns the place of the earliest of the words, or -1.
func firstOf(text string, words ...string) int {
	first := -1
	for _, word := range words {
		if at := strings.Index(text, word); at >= 0 && (first < 0 || at < first) {
			first = at
		}
	}
	return first
}

// lastHeading returns the start of the last line that heads the task with this number, or -1.
func lastHeading(text, number string) int {
	last, at := -1, 0
	for line := range strings.Lines(text) {
		if isHeading(strings.TrimSpace(line), number) {
			last = at
		}
		at += len(line)
	}
	return last
}

func isHeading(line, number string) bool {
	for _, word := range [...]string{"Задание", "Задача", "Тип", "№"} {
		line = strings.TrimLeft(strings.TrimPrefix(line, word), " \u00a0")
	}
	rest, ok := strings.CutPrefix(line, number)
	if !ok || rest == "" {
		return ok
	}
	rest, _ = strings.CutPrefix(strings.TrimLeft(rest, ".) \t\u00a0"), "(")
	return rest == "" || strings.HasPrefix(rest, "№") || rest >= "А" && rest < "а"
}
