package stones

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/statement"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// topic stands for all of tasks 19–21.
const topic = "19"

const (
	// mostReadings is how many readings a student is asked to choose from.
	mostReadings = 4
	// readingsBudget bounds the search that compares all the readings of a statement.
	readingsBudget = game.MaxWork / 10
)

// Solver reads the stone games of tasks 19–21.
type Solver struct{}

// ID implements task.Solver.
func (Solver) ID() string { return "stones" }

// Topic implements task.Solver.
func (Solver) Topic() string { return topic }

// Read implements task.Solver.
func (Solver) Read(in task.Input) (task.Task, error) {
	readings, err := statement.Read(in.Text)
	if refusal, ok := errors.AsType[*task.Refusal](err); ok && len(readings) > 0 {
		refusal.Understood = understood(readings[0])
	}
	if err != nil {
		return nil, err
	}
	var tasks []*gameTask
	for _, read := range readings {
		t, err := taskFrom(read)
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, t)
	}
	if len(tasks) == 1 {
		return tasks[0], nil
	}
	return agreed(tasks)
}

func taskFrom(read statement.Statement) (*gameTask, error) {
	questions := make([]question, len(read.Questions))
	for i, q := range read.Questions {
		questions[i] = question{Question: q.Question, label: q.Label, refusal: q.Refusal}
	}
	return newTask(read.Rules, read.Cast, questions)
}

// agreed solves every reading. A question stands if they all answer it alike.
// For any other, the student chooses between the readings.
func agreed(readings []*gameTask) (task.Task, error) {
	var distinct []*gameTask
	var answers [][]string
	for _, t := range readings {
		found := t.tryAnswers(readingsBudget / int64(len(readings)))
		if !slices.ContainsFunc(answers, func(known []string) bool { return slices.Equal(known, found) }) {
			distinct, answers = append(distinct, t), append(answers, found)
		}
	}
	first, choice := distinct[0], chooseAmong(distinct)
	stands := 0
	for i := range first.questions {
		differs := func(other []string) bool { return len(other) != len(first.questions) || other[i] != answers[0][i] }
		if slices.ContainsFunc(answers, differs) {
			first.questions[i].refusal = choice
		} else if first.questions[i].refusal == nil {
			stands++
		}
	}
	if stands == 0 && len(distinct) > 1 {
		return nil, choice
	}
	return first, nil
}

// tryAnswers gives each answer as a text that is equal only for answers known to be the same.
func (t *gameTask) tryAnswers(budget int64) []string {
	// The budget bounds the work, so no context is needed.
	search := game.NewSearch(context.Background(), t.Rules)
	search.Budget = budget / int64(len(t.questions))
	answers := make([]string, len(t.questions))
	for i, q := range t.questions {
		if q.refusal != nil {
			continue
		}
		values, err := search.Answer(q.Question)
		if answers[i] = wording.Written(q.Report, values); err != nil {
			answers[i] = fmt.Sprint(t.Rules, q.Question)
		}
	}
	return answers
}

// chooseAmong shows the lines in which the readings differ, and offers each restated whole.
func chooseAmong(readings []*gameTask) *task.Refusal {
	if len(readings) > mostReadings {
		refusal := task.Refuse("stones/reading.many-ways", nil)
		refusal.Understood = readings[0].lines()
		return refusal
	}
	var shown []task.Note
	var offers []task.Offer
	for i, t := range readings {
		own := slices.DeleteFunc(t.lines(), func(line task.Note) bool {
			return !slices.ContainsFunc(readings, func(other *gameTask) bool {
				return !slices.ContainsFunc(other.lines(),
					func(known task.Note) bool { return reflect.DeepEqual(known, line) })
			})
		})
		shown = append(shown, task.Say("stones/reading.reading", task.Args{"N": i + 1, "Lines": own}))
		offers = append(offers, task.Offer{
			Label:    task.Say("stones/reading.reading-label", task.Args{"N": i + 1}),
			Text:     task.Say("stones/reading.whole-task", task.Args{"Lines": t.lines()}),
			Replaces: true,
		})
	}
	return &task.Refusal{Reason: task.Say("stones/reading.two-ways", task.Args{"Readings": shown}), Offers: offers}
}

// lines restates the rules and the questions that were read, as a statement.
func (t *gameTask) lines() []task.Note {
	lines := t.Restate()
	for _, q := range t.Questions() {
		switch {
		case q.Refusal != nil:
		case strings.Contains(q.Label, "."):
			lines = append(lines, q.Asks)
		default:
			lines = append(lines, task.Say("stones/reading.numbered", task.Args{"Label": q.Label, "Asks": q.Asks}))
		}
	}
	return lines
}

// understood restates a refused statement, as far as it was read.
func understood(read statement.Statement) []task.Note {
	g := wording.Game{Rules: read.Rules, Cast: read.Cast}
	if t, err := taskFrom(read); err == nil {
		if lines := t.lines(); len(lines) > len(g.Restate()) || len(read.Start.Unknowns) == 0 || read.Start.Bound {
			return lines
		}
		return append(g.Restate(), g.Start(read.Start))
	}
	if g.End, g.WinIf, g.StuckLoses = nil, nil, true; g.Validate() != nil {
		return nil
	}
	return g.Restate()[:2] // the players and the moves
}

// Recognise is the task.Recogniser of stone games.
func Recognise(in task.Input) []task.Guess {
	if score := statement.Likelihood(in.Text); score > 0 {
		return []task.Guess{{Topic: topic, Score: score}}
	}
	return nil
}
