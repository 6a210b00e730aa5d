package stones

import (
	"context"
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/game/gametest"
	"egebot/solvers/task"
)

func restated(t *testing.T, read *gameTask) string {
	notes := read.Restate()
	for _, q := range read.Questions() {
		notes = append(notes, q.Asks)
	}
	return lessontest.Text(t, notes...)
}

func TestRestating(t *testing.T) {
	t.Parallel()
	want := `Две кучи камней. Начинает Петя, затем ходит Ваня.
Ходы:
• добавить 3 камня в одну из куч
• увеличить одну из куч в 2 раза
Игра кончается, когда общее число камней не меньше 87.
Побеждает тот, кто сделал последний ход.
Начальная позиция — (9, S), S ≥ 1. Найти наименьшее значение S, при котором Ваня может выиграть своим первым ходом после неудачного хода Пети.
Начальная позиция — (4, S), S ≥ 1. Найти два наименьших значения S, при которых Петя не может выиграть первым ходом, но выигрывает вторым при любой игре Вани.`
	read := taskOf(t, twoPiles, posed(game.FormUnlucky, theLeast, 9), posed(game.FormP2, theTwoLeast, 4))
	if diff := cmp.Diff(want, restated(t, read)); diff != "" {
		t.Error(diff)
	}
}

func TestRulesThatDifferAreRestatedDifferently(t *testing.T) {
	t.Parallel()
	fingerprints := map[string]string{}
	for seed := range uint64(1000) {
		rules, questions := gametest.Random(seed)
		read := taskOf(t, rules, questions...)
		restated(t, read)
		text := lessontest.Text(t, read.Game.Restate()...)
		if other, seen := fingerprints[text]; seen && other != read.Fingerprint() {
			t.Fatalf("seed %d has the words of another game:\n%s", seed, text)
		}
		fingerprints[text] = read.Fingerprint()
	}
}

func TestOneRefusedQuestionSparesTheOthers(t *testing.T) {
	t.Parallel()
	sole := posed(game.FormP2, game.Report{Pick: game.Sole})
	answers := solutionOf(t, doubling, sole, posed(game.FormV1, theLeast, 5), posed(game.FormV2, theLeast)).Answers()
	if answers[0].Refusal == nil || answers[1].Refusal == nil || answers[2].Value != "18" {
		t.Errorf("got %+v", answers)
	}
	_, err := taskOf(t, doubling, sole).Solve(t.Context())
	if refusal, ok := errors.AsType[*task.Refusal](err); !ok || refusal.Reason.Key != "stones/limits.mismatch" {
		t.Errorf("with no answer at all: %v", err)
	}
}

func TestTutoringOutlivesTheContext(t *testing.T) {
	t.Parallel()
	read := taskOf(t, doubling, posed(game.FormV1, theLeast))
	ctx, cancel := context.WithCancel(t.Context())
	solved, err := read.Solve(ctx)
	if cancel(); err != nil || solved.Check(0, "11").Why[0].Key != "stones/proof.parts" {
		t.Errorf("no refutation after the context is done: %v", err)
	}
	if _, err := read.Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("solving with a context that is done: %v", err)
	}
}

func BenchmarkTutoring(b *testing.B) {
	s := solutionOf(b, twoPiles, posed(game.FormV2, theLeast, 9))
	b.Run("hints", func(b *testing.B) {
		for b.Loop() {
			s.coach().hints(0)
		}
	})
	b.Run("a wrong answer", func(b *testing.B) {
		for b.Loop() {
			s.Check(0, "7")
		}
	})
	b.Run("a move", func(b *testing.B) {
		for b.Loop() {
			if _, err := s.Play(task.Match{Start: "3", StudentFirst: true, Choices: []int{0, 1}}); err != nil {
				b.Fatal(err)
			}
		}
	})
}
