// Package keyed puts a task that is marked by a teacher's answer behind the
// solvers' contract. It knows nothing of the statement.
package keyed

import (
	"context"
	"strings"
	"unicode"

	"egebot/solvers/blueprint"
	"egebot/solvers/paper"
	"egebot/solvers/task"
)

// Task is its own solution.
type Task struct {
	kind, fingerprint string
	labels, values    []string
}

// Key writes the questions' labels and answers as New reads them.
func Key(labels, values []string) string {
	lines := make([]string, len(labels))
	for i, label := range labels {
		lines[i] = label + "\t" + strings.Join(strings.Fields(values[i]), " ")
	}
	return strings.Join(lines, "\n")
}

// New makes a task whose questions are all of one kind.
func New(key, kind, fingerprint string) *Task {
	t := &Task{kind: kind, fingerprint: fingerprint}
	for line := range strings.SplitSeq(key, "\n") {
		label, value, _ := strings.Cut(line, "\t")
		t.labels, t.values = append(t.labels, label), append(t.values, value)
	}
	return t
}

// Restate says only whose the answer is.
func (t *Task) Restate() []task.Note { return []task.Note{task.Say("teacher/keyed.rules", nil)} }

// Questions has one for each line of the key.
func (t *Task) Questions() (questions []task.Question) {
	for _, label := range t.labels {
		questions = append(questions, task.Question{Label: label, Kind: t.kind, Asks: task.Say("teacher/keyed.asks", nil)})
	}
	return questions
}

// Fingerprint is the one that was given.
func (t *Task) Fingerprint() string { return t.fingerprint }

// Solve has nothing to do.
func (t *Task) Solve(context.Context) (task.Solution, error) { return t, nil }

// Answers are the teacher's.
func (t *Task) Answers() (answers []task.Answer) {
	for _, value := range t.values {
		answers = append(answers, task.Answer{Value: value})
	}
	return answers
}

// Check takes words for no attempt where the answer has none.
func (t *Task) Check(question int, given string) task.Verdict {
	key := t.values[question]
	verdict := paper.Compare(given, key)
	isTalk := strings.ContainsFunc(given, unicode.IsLetter) && !strings.ContainsFunc(key, unicode.IsLetter)
	if verdict.Grade != task.Right && (isTalk || strings.TrimSpace(given) == "") {
		return task.Verdict{Why: []task.Note{task.Say("teacher/keyed.form", nil)}}
	}
	verdict.Partial = verdict.Partial && blueprint.Worth(t.kind) > 1
	return verdict
}

// Hints has only the answer.
func (t *Task) Hints(question int) []task.Hint { return []task.Hint{{Note: t.answer(question)}} }

// Methods has one, which states the answer.
func (t *Task) Methods(int) []task.Method {
	return []task.Method{{ID: "key", Title: task.Say("teacher/keyed.method", nil)}}
}

// Explain states the answer.
func (t *Task) Explain(question int, _ string) []task.Step {
	return []task.Step{{Note: t.answer(question)}}
}

func (t *Task) answer(question int) task.Note {
	return task.Say("teacher/keyed.answer", task.Args{"Value": t.values[question]})
}
