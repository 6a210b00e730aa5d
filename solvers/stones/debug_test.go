package stones

import (
	"regexp"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

func TestCheckpointsLeadThroughAProgram(t *testing.T) {
	t.Parallel()
	s := solutionOf(t, doubling, posed(game.FormV2, theLeast), posed(game.FormV1, theLeast))
	text := lessontest.Text(t, s.Checkpoints(0)...)
	for _, words := range []string{
		"можно получить только", "в позиции 40 игра ещё идёт, а в позиции 41 уже окончена",
		"при S = 21–40", "ровно для 1 значения", "при S = 10, 19", "должна отбросить",
	} {
		if !strings.Contains(text, words) {
			t.Errorf("no %q in:\n%s", words, text)
		}
	}
}

func TestHelpWithAProgramNamesNoAnswer(t *testing.T) {
	t.Parallel()
	questions, samples := 0, 0
	forRandomQuestions(t, 80, func(seed uint64, s *solution, index int) {
		start, text := s.questions[index].Start, lessontest.Text(t, s.Checkpoints(index)...)
		questions++
		if sample := s.Sample(index); sample != nil {
			if samples++; strings.HasSuffix(lessontest.Text(t, sample.Note), " "+s.Answers()[index].Value+".") {
				t.Fatalf("seed %d: the tiny game has the same answer", seed)
			}
		}
		for _, value := range s.secret().Least(game.MaxListed) {
			if len(start.Unknowns) == 1 && names(text, start, value) {
				t.Fatalf("seed %d: a checkpoint gives %d away:\n%s", seed, value, text)
			}
		}
	})
	if t.Logf("%d of %d questions have a tiny game", samples, questions); samples < questions*3/4 {
		t.Fail()
	}
}

func TestATinyGameReadsBackToItsOutput(t *testing.T) {
	t.Parallel()
	capped := race(1, game.AtLeast, 141, game.Plus(1), game.Times(2), game.Times(3))
	capped.WinIf = []game.Test{{Is: game.AtMost, N: 170}}
	shrinkingPair := race(2, game.AtMost, 60, game.Minus(1), game.Divide(2, game.Down))
	for _, s := range []*solution{
		solutionOf(t, doubling, posed(game.FormV1, theLeast)),
		solutionOf(t, race(1, game.AtLeast, 300, game.Move{Op: game.Add, N: 1, UpTo: 40}), posed(game.FormV1, theLeast)),
		solutionOf(t, quartering, posed(game.FormP2, theTwoLeast)),
		solutionOf(t, twoPiles, posed(game.FormV2, theLeast, 8)),
		solutionOf(t, capped, posed(game.FormP2, game.Report{Fold: game.Count})),
		solutionOf(t, shrinkingPair, posed(game.FormUnlucky, theGreatest, 31)),
	} {
		parts := strings.Split(lessontest.Text(t, s.Sample(0).Note), "\n\n")
		read, err := Solver{}.Read(task.Input{Text: parts[1]})
		if err != nil {
			t.Fatalf("%v:\n%s", err, parts[1])
		}
		solved, err := read.Solve(t.Context())
		output := regexp.MustCompile(`напечатать ([\d ]+)`).FindStringSubmatch(parts[2])[1]
		if err != nil || solved.Answers()[0].Value != output || output == s.Answers()[0].Value {
			t.Errorf("%v:\n%s", err, strings.Join(parts, "\n"))
		}
	}
}
