package stones

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// playOut plays a match to its end, and gives the last board and its text.
func playOut(t *testing.T, s *solution, played task.Match, choose func(labels []string) int) (task.Board, string) {
	t.Helper()
	for {
		board, err := s.Play(played)
		if err != nil {
			t.Fatalf("%+v: %v", played, err)
		}
		text := lessontest.Text(t, board.Note)
		if len(board.Choices) > mostChoices || utf8.RuneCountInString(text) > phoneScreen {
			t.Fatalf("%+v: %d choices under\n%s", played, len(board.Choices), text)
		}
		if len(board.Choices) == 0 {
			return board, text
		}
		played.Choices = append(played.Choices, choose(strings.Split(lessontest.Text(t, board.Choices...), "\n")))
	}
}

func TestTheBotNeverLosesAWonGame(t *testing.T) {
	t.Parallel()
	forRandomQuestions(t, 70, func(seed uint64, s *solution, index int) {
		opening, err := s.Open(index, "", seed)
		if len(s.coach().someStarts(s.questions[index].Start, nil)) == 0 {
			return
		}
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		lessontest.Text(t, opening.Note, opening.Sides[0], opening.Sides[1])
		m, _ := s.newMatch(index, opening.Start)
		outcome, _ := s.coach().search.Outcome(m.at, game.AnyDepth)
		random := rand.New(rand.NewPCG(seed, 2))
		for _, first := range []bool{true, false} {
			if outcome.Result == game.Open {
				continue
			}
			played := task.Match{Question: index, Start: opening.Start, StudentFirst: first}
			board, text := playOut(t, s, played, func(labels []string) int { return random.IntN(len(labels)) })
			favoured := (outcome.Result == game.Win) == first
			if (board.StudentWon && !favoured) || board.CanRetry != (favoured && !board.StudentWon) {
				t.Fatalf("seed %d: the start is %v, and yet:\n%s", seed, outcome, text)
			}
		}
	})
}

// pressing chooses the buttons with these labels in turn, and then the first.
func pressing(labels ...string) func([]string) int {
	return func(offered []string) int {
		if len(labels) == 0 {
			return 0
		}
		i := slices.Index(offered, labels[0])
		labels = labels[1:]
		return i
	}
}

func TestMatches(t *testing.T) {
	t.Parallel()
	doubled := solutionOf(t, doubling, posed(game.FormV1, theLeast))
	wide := solutionOf(t, race(1, game.AtLeast, 500, game.Move{Op: game.Add, N: 1, UpTo: 150}), posed(game.FormP1, theLeast))
	seesaw := solutionOf(t, race(1, game.AtLeast, 30, game.Plus(1), game.Minus(1)), posed(game.FormP1, theLeast))
	drained := solutionOf(t, game.Rules{Piles: 1, Moves: []game.Move{game.Minus(2)}, StuckLoses: true}, posed(game.FormP1, theLeast))
	cases := []struct {
		name   string
		solved *solution
		start  string
		press  []string
		won    bool
		retry  int
		says   string
	}{
		{"a win", doubled, "10", []string{"×2 → 20", "×2 → 42"}, true, -1, "Выигрыш твой"},
		{"a win thrown away", doubled, "9", []string{"×2 → 18", "×2 → 38"}, false, 1, "твоём 2-м ходе: ×2, 19 → 38"},
		{"a lost start", doubled, "S = 20", nil, false, -1, "у Пети нет выигрышной стратегии"},
		{"the best of too many moves", wide, "272", []string{"+77 → 349", "+150 → 500"}, true, -1, "Выигрыш твой"},
		{"no move", drained, "7", nil, true, -1, "У Вани нет ходов"},
		{"no end", seesaw, "5", nil, false, -1, "Остановимся"},
	}
	for _, c := range cases {
		choose := pressing(c.press...)
		if c.solved == seesaw {
			choose = func(labels []string) int { return len(labels) - 1 }
		}
		board, text := playOut(t, c.solved, task.Match{Start: c.start, StudentFirst: true}, choose)
		if board.StudentWon != c.won || board.CanRetry != (c.retry >= 0) || board.RetryFrom != max(c.retry, 0) ||
			!strings.Contains(text, c.says) {
			t.Errorf("%s: %+v\n%s", c.name, board, text)
		}
	}
}

func TestAPickedStartIsNoAnswer(t *testing.T) {
	t.Parallel()
	s := solutionOf(t, doubling, posed(game.FormV1, theLeast), posed(game.FormP2, theTwoLeast), posed(game.FormV2, theLeast))
	for seed := range uint64(20) {
		if values := s.coach().goodStart(s.questions[0].Start, seed, trickyStarts); s.secret().Contains(values[0]) {
			t.Errorf("seed %d picks %v", seed, values)
		}
	}
}

func TestRefusedMatches(t *testing.T) {
	t.Parallel()
	s := solutionOf(t, quartering, posed(game.FormV1, theLeast))
	for says, played := range map[string]task.Match{
		"значение S (S ≥ 1)": {Start: "много"},
		"окончена ещё":       {Start: "22"},
		"слишком длинная":    {Start: "900000000"},
		"Такого хода":        {Start: "95", StudentFirst: true, Choices: []int{3}},
		"в этой партии нет":  {Start: "30", StudentFirst: true, Choices: []int{2, 0}},
	} {
		_, err := s.Play(played)
		if refusal, ok := errors.AsType[*task.Refusal](err); !ok || !strings.Contains(lessontest.Text(t, refusal.Reason), says) {
			t.Errorf("%+v: %v", played, err)
		}
	}
}
