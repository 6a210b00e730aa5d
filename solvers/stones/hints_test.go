package stones

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
)

// phoneScreen is the most characters in a rung.
const phoneScreen = 1200

func TestOnlyTheLastRungStatesTheAnswer(t *testing.T) {
	t.Parallel()
	forRandomQuestions(t, 200, func(seed uint64, s *solution, index int) {
		rungs, start := s.Hints(index), s.questions[index].Start
		if len(rungs) < leastRungs {
			t.Fatalf("seed %d: %d rungs", seed, len(rungs))
		}
		for i, rung := range rungs {
			text := lessontest.Text(t, rung.Note)
			if rung.Expect != nil {
				text += lessontest.Text(t, rung.Because)
			}
			last := i == len(rungs)-1
			if states := strings.Contains(text, "Ответ: "+wording.Answer(s.answers[index].values)); states != last ||
				utf8.RuneCountInString(text) > phoneScreen {
				t.Fatalf("seed %d, rung %d:\n%s", seed, i, text)
			}
			for _, value := range s.secret().Least(game.MaxListed) {
				if !last && (slices.Contains(rung.Expect, value) || (len(start.Unknowns) == 1 && names(text, start, value))) {
					t.Fatalf("seed %d: rung %d gives %d away:\n%s", seed, i, value, text)
				}
			}
		}
	})
}

func TestSmallQuestionsLeadUpToTheAnswer(t *testing.T) {
	t.Parallel()
	cases := []struct {
		name  string
		asked *solution
		want  [][]int64
	}{
		{"moves, then the wins in one", solutionOf(t, doubling, posed(game.FormV1, theLeast)), [][]int64{{18, 34}, {21}}},
		{"the zone's other edge", solutionOf(t, quartering, posed(game.FormP2, theTwoLeast)), [][]int64{{91}, {92, 93}}},
		{"level by level", solutionOf(t, doubling, posed(game.FormV2, theLeast)), [][]int64{{21}, {20}, {10, 19}}},
		{
			"a count for another question's answer",
			solutionOf(t, doubling, posed(game.FormP2, theTwoLeast), posed(game.FormV1, theLeast)),
			[][]int64{{21}, {1}},
		},
	}
	for _, c := range cases {
		var got [][]int64
		for _, rung := range c.asked.Hints(0) {
			if lessontest.Text(t, rung.Note); rung.Expect != nil {
				lessontest.Text(t, rung.Because)
				got = append(got, rung.Expect)
			}
		}
		if !slices.EqualFunc(got, c.want, slices.Equal) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}
