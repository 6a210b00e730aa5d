package game_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"egebot/solvers/stones/game"
	"egebot/solvers/stones/game/gametest"
)

// randomWide is a random game whose first move has a long range of amounts.
func randomWide(seed uint64) (game.Rules, []game.Question) {
	rules, questions := gametest.Random(seed)
	rules.Moves[0].UpTo = rules.Moves[0].N + 16 + int64(seed%3*9)
	if end := &rules.End[0]; end.Is == game.AtLeast && !end.Unknown && len(rules.WinIf) == 0 {
		end.N += 30
	}
	return rules, slices.DeleteFunc(questions, anyDepth)
}

func TestBundlesAgreeWithMinimax(t *testing.T) {
	t.Parallel()
	compared := 0
	for seed := range uint64(150) {
		rules, questions := randomWide(seed)
		if rules.Piles > 2 || (rules.Piles == 2 && seed%12 != 0) {
			continue
		}
		for _, q := range questions {
			blocks, err := game.NewSearch(t.Context(), rules).Blocks(q.Start, q.Conditions...)
			if diff := cmp.Diff(naiveStarts(rules, q), expand(blocks)); diff != "" || err != nil {
				t.Fatalf("seed %d: %+v\n%+v\nerror %v, starts (-want +got):\n%s", seed, rules, q, err, diff)
			}
			compared++
		}
	}
	if compared < 150 {
		t.Errorf("only %d questions were compared", compared)
	}
}

func TestTheBestOfManyMovesKeepsTheOutcome(t *testing.T) {
	t.Parallel()
	search := game.NewSearch(t.Context(), growing(1, 200, game.Move{Op: game.Add, N: 1, UpTo: 39}))
	for from, to := range map[int64]int64{170: 200, 135: 160, 101: 120, 160: 161} {
		if step, _, err := search.Best(game.At(from), 3); step.To != game.At(to) || err != nil {
			t.Errorf("from %d: %v, %v; want %d", from, step.To, err, to)
		}
	}
}

func TestSearchesShareAnAllowance(t *testing.T) {
	t.Parallel()
	rules, q := growing(1, 90, game.Plus(1), game.Times(2)), ask(v2, least)
	const work = 20_000
	allowance, answers := game.NewAllowance(work), 0
	for ; answers < work; answers++ {
		if _, err := allowance.Search(rules, work).Answer(q); reason(err) == game.TooMuchWork {
			break
		}
	}
	if answers < 2 || allowance.Left() >= 0 || allowance.Left() < -100 {
		t.Errorf("%d answers, and %d of the work is left", answers, allowance.Left())
	}
}
