// Package stones is exam tasks 19–21 behind the solvers' contract: answers,
// hints, verdicts, explanations, play and new tasks, all from one model of a game.
package stones

import (
	"context"
	"reflect"

	"egebot/solvers/stones/explain"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// The kinds of question. They are stored, so they never change.
const (
	kindWhole = "19-21"
	kindSome  = "19-some"
	kindEvery = "19-every"
	kind20    = "20"
	kind21    = "21"
	kindOther = "game-other"
)

// question is one of a statement's questions, or the reason why it was not read.
type question struct {
	game.Question
	label   string
	refusal *task.Refusal
}

// gameTask is a game that has been read.
type gameTask struct {
	wording.Game
	questions []question
}

// newTask takes at least one question. Its error is a refusal of the rules; a
// question that does not fit them becomes a refused one.
func newTask(rules game.Rules, cast wording.Cast, questions []question) (*gameTask, error) {
	if err := rules.Validate(); err != nil {
		return nil, wording.Refusal(err)
	}
	t := &gameTask{Game: wording.Game{Rules: rules, Cast: cast}}
	for _, q := range questions {
		if q.refusal == nil {
			q.refusal = wording.Refusal(rules.ValidateQuestion(q.Question))
		}
		if q.refusal == nil && q.Start.Bound {
			t.Bound = q.Start.Unknowns[0].Name
		}
		t.questions = append(t.questions, q)
	}
	return t, nil
}

// sharedStart is the start of all the questions that were read, if they have one.
func (t *gameTask) sharedStart() (start game.Start, shared bool) {
	for _, q := range t.questions {
		if q.refusal != nil {
			continue
		}
		if shared && !reflect.DeepEqual(start, q.Start) {
			return game.Start{}, false
		}
		start, shared = q.Start, true
	}
	return start, shared
}

func (t *gameTask) Restate() []task.Note {
	notes := t.Game.Restate()
	if start, shared := t.sharedStart(); shared {
		notes = append(notes, t.Start(start))
	}
	return notes
}

func (t *gameTask) Questions() []task.Question {
	_, shared := t.sharedStart()
	questions := make([]task.Question, len(t.questions))
	for i, q := range t.questions {
		if questions[i] = (task.Question{Label: q.label, Refusal: q.refusal}); q.refusal != nil {
			continue
		}
		asks := t.Question(q.Question)
		if !shared {
			asks = task.Say("stones/rules.with-start", task.Args{"Start": t.Start(q.Start), "Question": asks})
		}
		questions[i].Kind, questions[i].Asks = kindOf(q.Form()), asks
	}
	return questions
}

func kindOf(form game.Form) string {
	switch form {
	case game.FormUnlucky:
		return kindSome
	case game.FormV1:
		return kindEvery
	case game.FormP2:
		return kind20
	case game.FormV2:
		return kind21
	}
	return kindOther
}

func (t *gameTask) Solve(ctx context.Context) (task.Solution, error) {
	solved := &solution{gameTask: t}
	search, answered := game.NewSearch(ctx, t.Rules), false
	for _, q := range t.questions {
		found := answer{refusal: q.refusal}
		if q.refusal == nil {
			var err error
			found.values, err = search.Answer(q.Question)
			if found.refusal = wording.Refusal(err); err != nil && found.refusal == nil {
				return nil, err
			}
		}
		answered = answered || found.refusal == nil
		solved.answers = append(solved.answers, found)
	}
	if !answered {
		return nil, solved.answers[0].refusal
	}
	return solved, nil
}

// solution is a solved game. All but its answers is worked out when asked for,
// by a coach. It keeps no search, and of each kind of help only the last.
type solution struct {
	*gameTask
	answers      []answer
	ladder       lastResult[[]task.Hint]
	explanations lastResult[[]explain.Explanation]
	checkpoints  lastResult[[]task.Note]
	sample       lastResult[*task.Sample]
}

// lastResult keeps what was worked out for the question last asked about.
type lastResult[T any] struct {
	known    bool
	question int
	value    T
}

func (r *lastResult[T]) get(question int, work func() T) T {
	if !r.known || r.question != question {
		*r = lastResult[T]{known: true, question: question, value: work()}
	}
	return r.value
}

// coach works out one piece of help within one allowance of work. Each starts
// afresh, so the same request always gets the same reply.
type coach struct {
	*solution
	allowance *game.Allowance
	search    *game.Search
}

func (s *solution) coach() *coach {
	allowance := game.NewAllowance(game.HelpWork)
	return &coach{solution: s, allowance: allowance, search: allowance.Search(s.Rules, game.HelpWork/2)}
}

// Steps counts the work of listing the moves.
func (c *coach) Steps(p game.Position) []game.Step { return c.allowance.Steps(&c.Rules, p) }

// answer is a question's numbers, in the order asked for, or the reason for none.
type answer struct {
	values  []int64
	refusal *task.Refusal
}

func (s *solution) Answers() []task.Answer {
	answers := make([]task.Answer, len(s.answers))
	for i, each := range s.answers {
		answers[i] = task.Answer{Value: wording.Written(s.questions[i].Report, each.values), Refusal: each.refusal}
	}
	return answers
}
