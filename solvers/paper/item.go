package paper

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"egebot/solvers"
	"egebot/solvers/blueprint"
	"egebot/solvers/russian"
	"egebot/solvers/task"
)

// The game's topic, and the numbers of its questions.
const (
	gameTopic           = "19"
	firstGame, lastGame = 19, 21
)

var (
	answerLine = regexp.MustCompile(`^\s*(Ответ|ОТВЕТ)\s*([:;._]|$)`)
	// blankAnswer has room for an answer, and none in it.
	blankAnswer = regexp.MustCompile(`^\s*(Ответ|ОТВЕТ)[^\pL\d]*$`)
	orLine      = regexp.MustCompile(`^\s*ИЛИ\s*$`)
	// lostHeading is a heading whose number is misread.
	lostHeading = regexp.MustCompile(`^\s*Задание \S{1,7}\s*$`)
	lostBanner  = regexp.MustCompile(`^⟦\?⟧\n(\p{Lu})`)
	// strayNumber is what recognition makes of a number in a box.
	strayNumber = regexp.MustCompile(`^\s*(⟦[^⟧]*⟧|\d{1,2})\s+(\p{Lu})`)
)

// piece is a stretch of lines that may be a statement of its own.
type piece struct {
	lines []line
	// alternative is set after «ИЛИ», and headed after a heading with no number.
	alternative, headed bool
}

// itemsOf reads the statements under a variant's headings.
func itemsOf(lines []line, run []heading) []Item {
	var items []Item
	for i, h := range run {
		end, next := len(lines), blueprint.TaskCount+1
		if i+1 < len(run) {
			end, next = run[i+1].at, run[i+1].number
		}
		body := slices.Clone(lines[h.at:end])
		body[0].Text = h.rest
		items = append(items, itemsUnder(h, next, piecesOf(body))...)
	}
	for i := range items {
		if i > 0 && items[i].Number() == items[i-1].Number() {
			items[i].Example = items[i-1].Example + 1
		}
		// Above a task that has a file, an illegible line is the banner that says so.
		if TakesFile(items[i].Number()) {
			items[i].Text = lostBanner.ReplaceAllString(items[i].Text, "$1")
		}
		items[i].cutKey()
	}
	return joinGame(items)
}

func piecesOf(lines []line) []piece {
	pieces := []piece{{}}
	for i, each := range lines {
		last := &pieces[len(pieces)-1]
		// In a program, or a formula, «ИЛИ» may be left on a line of its own too.
		isOr := orLine.MatchString(each.Text) && (i+1 == len(lines) || prose.MatchString(lines[i+1].Text) || len(last.lines) == 0)
		switch {
		case isOr:
			pieces = append(pieces, piece{alternative: true})
		case lostHeading.MatchString(each.Text) && each.scanned:
			pieces = append(pieces, piece{headed: true})
		case blankAnswer.MatchString(each.Text):
			pieces = append(pieces, piece{})
		case each.Text != "":
			last.lines = append(last.lines, each)
		}
	}
	return pieces
}

// itemsUnder tells a heading's own statement from further examples, from tasks
// whose numbers were not seen, and from what belongs to no task.
func itemsUnder(h heading, next int, pieces []piece) []Item {
	items := []Item{newItem(h.number, h.last, pieces[0].lines)}
	for _, p := range pieces[1:] {
		last := &items[len(items)-1]
		if !prose.MatchString(textOf(p.lines)) {
			continue
		}
		item := newItem(last.Number(), last.lastNumber(), p.lines)
		switch lost := lostNumber(last.lastNumber(), next, item.Topic, p.headed); {
		case p.alternative:
			items = append(items, item)
		case lost > 0:
			item.Tasks, item.Text = []Task{{Number: lost}}, strayNumber.ReplaceAllString(item.Text, "$2")
			items = append(items, item)
		case !p.lines[0].opensPage || item.Topic == last.Topic:
			// It may hold a condition, so the reader must see it.
			last.Text += "\n" + item.Text
		}
	}
	return items
}

// lostNumber finds the number, between two that were seen, of a task that has none. It is 0 if in doubt.
func lostNumber(before, after int, topic string, headed bool) int {
	for number := before + 1; number < after; number++ {
		if isUsualTopic(number, topic) {
			return number
		}
	}
	if after == before+2 && (headed || topic != "") {
		return before + 1
	}
	return 0
}

func newItem(number, last int, lines []line) Item {
	item := Item{Text: textOf(lines), Scanned: slices.ContainsFunc(lines, func(l line) bool { return l.scanned })}
	for ; number <= last; number++ {
		item.Tasks = append(item.Tasks, Task{Number: number})
	}
	item.setTopic()
	return item
}

// setTopic goes by the wording. The printed number only settles a doubt.
func (i *Item) setTopic() {
	found := solvers.Recognise(task.Input{Text: i.Text})
	if found.ByShape {
		return
	}
	usual := slices.IndexFunc(found.Candidates, func(topic string) bool { return isUsualTopic(i.Number(), topic) })
	if i.Topic = found.Topic; i.Topic == "" && usual >= 0 {
		i.Topic = found.Candidates[usual]
	}
}

func (i Item) lastNumber() int { return i.Tasks[len(i.Tasks)-1].Number }

// cutKey takes a printed answer and solution out of the statement.
func (i *Item) cutKey() {
	cleaned := russian.Clean(i.Text)
	if len(cleaned.Keys) == 0 && cleaned.Solution < 0 {
		return
	}
	i.Text = strings.TrimSpace(cleaned.Text)
	if len(cleaned.Keys) == len(i.Tasks) {
		for at, key := range cleaned.Keys {
			i.Tasks[at].Key = tidyKey(key)
		}
	}
}

// joinGame puts 20 and 21 with the rules in 19, unless they have rules of their own.
func joinGame(items []Item) []Item {
	examples := map[int]int{}
	for _, item := range items {
		examples[item.Number()]++
	}
	var joined []Item
	for _, item := range items {
		number := item.Number()
		at := slices.IndexFunc(joined, func(game Item) bool { return game.Number() == firstGame && game.Example == item.Example })
		if at < 0 || number > lastGame || joined[at].Topic != gameTopic || item.Topic != gameTopic && item.Topic != "" ||
			examples[firstGame] > examples[number] || item.questions() > 0 {
			joined = append(joined, item)
			continue
		}
		game := &joined[at]
		if len(game.Tasks) == 1 {
			game.Text = fmt.Sprintf("%d. %s", firstGame, game.Text)
		}
		game.Text += fmt.Sprintf("\n%d. %s", number, item.Text)
		game.Tasks, game.Scanned = append(game.Tasks, item.Tasks...), game.Scanned || item.Scanned
	}
	// All three questions may stand under the first number.
	for i, item := range joined {
		if item.lastNumber() == firstGame && examples[firstGame+1]+examples[lastGame] == 0 && item.questions() == lastGame-firstGame+1 {
			joined[i].Tasks = []Task{{Number: firstGame}, {Number: firstGame + 1}, {Number: lastGame}}
		}
	}
	return joined
}

// questions counts those of a statement that can be read by itself, with no file.
func (i Item) questions() int {
	read, err := solvers.Read(i.Topic, i.Input(nil))
	if err != nil {
		return 0
	}
	return len(read.Questions())
}

// Input is the item as a solver takes it.
func (i Item) Input(files []task.File) task.Input {
	return task.Input{Text: i.Text, Scanned: i.Scanned, Files: files}
}
