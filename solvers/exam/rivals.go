package exam

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"egebot/solvers/task"
)

// maxRivals bounds the readings of one statement that are solved.
const maxRivals = 8

// Either gives the senses of a reading that has several, for assemble or Load to return.
func Either(problems ...Problem) Problem {
	return rivals{Problem: problems[0], stated: problems, loaded: problems}
}

// rivals are the readings of one statement. They are restated as the first,
// since they are answered only if they all agree.
type rivals struct {
	Problem
	// stated are the readings without their data.
	stated, loaded []Problem
}

func senses(problem Problem) []Problem {
	if several, ok := problem.(rivals); ok {
		return several.stated
	}
	return []Problem{problem}
}

// sameProblem goes by the question too, which a fingerprint may leave out.
func sameProblem(a, b Problem) bool {
	return a.Fingerprint() == b.Fingerprint() && reflect.DeepEqual(a.Asks(), b.Asks())
}

func (r rivals) Solve(ctx context.Context) (Worked, error) {
	var first Worked
	var fault error
	var answers []string
	var distinct []Problem
	for i, problem := range r.loaded {
		worked, err := problem.Solve(ctx)
		if _, refused := errors.AsType[*task.Refusal](err); err != nil && !refused {
			return nil, err
		}
		answer := ""
		if fault = cmp.Or(fault, err); err == nil {
			answer = worked.Answer()
		}
		if i == 0 {
			first = worked
		}
		if !slices.Contains(answers, answer) {
			answers, distinct = append(answers, answer), append(distinct, r.stated[i])
		}
	}
	if len(answers) == 1 {
		return first, fault
	}
	return nil, choice(distinct)
}

// choice shows where some readings differ, and offers each whole.
func choice(readings []Problem) *task.Refusal {
	isCommon := func(line task.Note) bool {
		return !slices.ContainsFunc(readings, func(other Problem) bool {
			return !slices.ContainsFunc(restatement(other), func(each task.Note) bool { return reflect.DeepEqual(each, line) })
		})
	}
	refusal := &task.Refusal{}
	var shown []task.Note
	for i, reading := range readings {
		own := slices.DeleteFunc(restatement(reading), isCommon)
		shown = append(shown, task.Say("exam/read.reading", task.Args{"Number": i + 1, "Lines": own}))
		refusal.Offers = append(refusal.Offers, task.Offer{
			Label:    task.Say("exam/read.reading-label", task.Args{"Number": i + 1}),
			Text:     task.Say("exam/read.lines", task.Args{"Lines": restatement(reading)}),
			Replaces: true,
		})
	}
	refusal.Reason = task.Say("exam/read.readings", task.Args{"Readings": shown})
	return refusal
}
