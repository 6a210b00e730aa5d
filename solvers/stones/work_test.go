package stones

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// anyAmount has nearly as many moves in a position as a game may have.
var anyAmount = race(1, game.AtLeast, 9000, game.Move{Op: game.Add, N: 1, UpTo: 1999})

// spent is a coach with no work left.
func spent(s *solution) *coach {
	c := s.coach()
	c.allowance.Renew(0)
	return c
}

func TestAGameWithManyMovesIsTaughtWithinTheLimit(t *testing.T) {
	t.Parallel()
	s := solutionOf(t, anyAmount, posed(game.FormV1, theLeast))
	c := s.coach()
	rungs := c.hints(0)
	if last := lessontest.Text(t, rungs[len(rungs)-1].Note); !strings.Contains(last, "Ответ: 7000") ||
		!strings.Contains(last, "+1999 → 8999") {
		t.Errorf("the last rung:\n%s", last)
	}
	if left := c.allowance.Left(); left < game.HelpWork/2 {
		t.Errorf("the ladder leaves only %d of its work", left)
	}
	if why := lessontest.Text(t, s.Check(0, "77").Why...); !strings.Contains(why, "Петя делает ход") {
		t.Errorf("no refutation:\n%s", why)
	}
	opening, err := s.Open(0, "", 1)
	if err == nil {
		_, err = s.Play(task.Match{Start: opening.Start})
	}
	if err != nil {
		t.Errorf("no match: %v", err)
	}
}

func TestHelpPastTheLimitIsShorterAndStillTrue(t *testing.T) {
	t.Parallel()
	s := solutionOf(t, doubling, posed(game.FormV2, theLeast), posed(game.FormP1, game.Report{Pick: game.Some}))
	rungs := spent(s).hints(0)
	if last := lessontest.Text(t, rungs[len(rungs)-1].Note); len(rungs) < leastRungs || last != "Ответ: 18" {
		t.Errorf("%d rungs end in %q", len(rungs), last)
	}
	if verdict := spent(s).checkList(0, []int64{7}); verdict.Grade != task.Wrong || verdict.Why[0].Key != "stones/verdicts.unchecked" {
		t.Errorf("a value that is not the answer: %+v", verdict)
	}
	if verdict := spent(s).checkList(1, []int64{25}); verdict.Grade != task.Unreadable {
		t.Errorf("a value that may be right is graded unseen: %+v", verdict)
	}
	problem := s.coach().problem(0)
	problem.Prove = func(game.Position, game.Condition, string) (task.Note, error) {
		return task.Note{}, &game.Error{Reason: game.TooMuchWork}
	}
	all := problem.Explanations()
	if len(all) != 1 || !strings.Contains(lessontest.Text(t, all[0].Steps[0].Note, all[0].Steps[1].Note), "Ответ: 18") {
		t.Errorf("no outline: %+v", all)
	}
	_, err := spent(s).program()
	if refusal, ok := errors.AsType[*task.Refusal](err); !ok || refusal.Reason.Key != "stones/code.untried" {
		t.Errorf("a program that was not tried: %v", err)
	}
}

func TestAKeptSolutionRepliesAsANewOne(t *testing.T) {
	t.Parallel()
	asked := []game.Question{posed(game.FormP2, theTwoLeast, 8), posed(game.FormV2, theLeast, 8)}
	kept := solutionOf(t, twoPiles, asked...)
	for round := range 4 {
		index, fresh := round%2, solutionOf(t, twoPiles, asked...)
		help := func(s *solution) []any { return []any{s.Hints(index), s.Check(index, "9"), s.Explain(index, "cases")} }
		if !reflect.DeepEqual(help(kept), help(fresh)) {
			t.Fatalf("round %d differs", round)
		}
	}
}

func BenchmarkHeaviestHint(b *testing.B) {
	s := solutionOf(b, anyAmount, posed(game.FormV2, theLeast))
	for b.Loop() {
		s.coach().hints(0)
	}
}
