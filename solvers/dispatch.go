// Package solvers lists the solvers and hands an input to the right one.
package solvers

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"egebot/solvers/attachment"
	"egebot/solvers/olympiad"
	"egebot/solvers/task"
)

// FingerprintVersion must be raised when any solver's Fingerprint changes, so that
// the fingerprints stored with homework are worked out again at the next start.
const FingerprintVersion = 2

const (
	// clearLead is how far ahead of the next a guess must be to be acted on.
	clearLead = 0.1
	// maxCandidates is how many topics are offered when none is sure.
	maxCandidates = 4
	// maxStatement bounds a statement, in bytes. Only a contest problem's input may be longer.
	maxStatement = 256 << 10
)

// Recognition is what an input was taken for.
type Recognition struct {
	// Topic is empty unless one topic is sure.
	Topic string
	// Candidates are the likeliest topics, the best first.
	Candidates []string
	// ByShape is that of the best guess.
	ByShape bool
	// tooLong is set for a text that can only be data.
	tooLong bool
}

// Exam returns the number of the likeliest exam task, or 0.
func (r Recognition) Exam() int {
	if len(r.Candidates) == 0 {
		return 0
	}
	return task.ExamOf(r.Candidates[0])
}

// Recognise tells an input's topic by its wording or its shape.
func Recognise(in task.Input) Recognition {
	if len(in.Text) > maxStatement {
		found := choose(olympiad.Recognise(in))
		found.tooLong = true
		return found
	}
	var guesses []task.Guess
	for _, recognise := range recognisers {
		guesses = append(guesses, recognise(in)...)
		if slices.ContainsFunc(guesses, func(g task.Guess) bool { return g.Score >= 1 }) {
			break
		}
	}
	return choose(guesses).checkedByReading(in.Text)
}

// checkedByReading settles a doubtful topic: a text goes to the only candidate whose
// reader understands every word of it.
func (r Recognition) checkedByReading(text string) Recognition {
	understands := func(topic string) bool {
		_, err := Read(topic, task.Input{Text: text})
		refusal, isRefused := errors.AsType[*task.Refusal](err)
		return err == nil || isRefused && refusal.Missing == task.MissingFile && len(refusal.Unread) == 0
	}
	if r.ByShape || r.Topic != "" && (len(r.Candidates) == 1 || understands(r.Topic)) {
		return r
	}
	readers := slices.DeleteFunc(slices.Clone(r.Candidates), func(topic string) bool { return topic == r.Topic || !understands(topic) })
	if len(readers) == 1 {
		r.Topic = readers[0]
		r.Candidates = slices.Concat(readers, slices.DeleteFunc(r.Candidates, func(topic string) bool { return topic == r.Topic }))
	}
	return r
}

func choose(guesses []task.Guess) Recognition {
	slices.SortStableFunc(guesses, func(a, b task.Guess) int { return cmp.Compare(b.Score, a.Score) })

	var found Recognition
	var scores []float64
	for _, guess := range guesses {
		if guess.Score > 0 && len(scores) < maxCandidates && !slices.Contains(found.Candidates, guess.Topic) {
			found.Candidates = append(found.Candidates, guess.Topic)
			scores = append(scores, guess.Score)
		}
	}
	if len(scores) == 0 {
		return found
	}
	found.ByShape = guesses[0].ByShape
	if scores[0] >= task.Sure && (len(scores) == 1 || scores[0]-scores[1] >= clearLead) {
		found.Topic = found.Candidates[0]
	}
	return found
}

// Refusal says why an input with no sure topic is not read.
func (r Recognition) Refusal() *task.Refusal {
	if r.tooLong && len(r.Candidates) == 0 {
		return tooLong()
	}
	if len(r.Candidates) == 0 {
		return task.Refuse("dispatch.unknown", nil)
	}
	return task.Refuse("dispatch.unsure", nil)
}

func tooLong() *task.Refusal {
	return task.Refuse("files.long-statement", task.Args{"Kilobytes": maxStatement >> 10})
}

// ByID finds a solver by its id, in either letter case.
func ByID(id string) (task.Solver, error) {
	var known []string
	for _, solver := range all {
		if strings.EqualFold(solver.ID(), id) {
			return solver, nil
		}
		known = append(known, solver.ID())
	}
	return nil, task.Refuse("dispatch.no-such-solver", task.Args{"ID": id, "Known": known})
}

// ByTopic finds a topic's solver.
func ByTopic(topic string) (task.Solver, error) {
	for _, solver := range all {
		if solver.Topic() == topic {
			return solver, nil
		}
	}
	return nil, task.Refuse("dispatch.unknown", nil)
}

// Read hands an input to its topic's solver.
func Read(topic string, in task.Input) (task.Task, error) {
	solver, err := ByTopic(topic)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(in.Text) == "" && len(in.Files) == 0 {
		return nil, task.Refuse("dispatch.empty", nil)
	}
	if _, isContest := solver.(olympiad.Problem); len(in.Text) > maxStatement && !isContest {
		return nil, tooLong()
	}
	if refusal := attachment.Doubts(in.Text); refusal != nil {
		return nil, refusal
	}
	return solver.Read(in)
}
