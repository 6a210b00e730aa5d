package stones

import (
	"errors"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/task"
)

// forOrders calls try with orders of every kind and level, usual and not.
func forOrders(seeds uint64, try func(task.Order)) {
	for _, kind := range (Solver{}).Kinds() {
		for level := 1; level <= task.MaxLevel; level++ {
			for seed := range seeds {
				try(task.Order{Kind: kind.ID, Level: level, Seed: seed, Unusual: seed%2 == 1})
			}
		}
	}
}

func composed(t *testing.T, order task.Order) (exercise, *solution) {
	t.Helper()
	made, err := compose(t.Context(), order)
	if err != nil {
		t.Fatalf("%+v: %v", order, err)
	}
	var asked []game.Question
	for _, q := range made.questions {
		asked = append(asked, q.Question)
	}
	return made, solutionOf(t, made.rules, asked...)
}

func TestExercisesAreWellPosedAndRepeatable(t *testing.T) {
	t.Parallel()
	forOrders(12, func(order task.Order) {
		made, solved := composed(t, order)
		text := lessontest.Text(t, made.statement())
		for i, q := range solved.Questions() {
			if solved.answers[i].refusal != nil || (order.Kind != kindWhole && q.Kind != order.Kind) {
				t.Fatalf("%+v: question %d is %+v, with %+v:\n%s", order, i, q, solved.answers[i], text)
			}
		}
		if again, _ := composed(t, order); !reflect.DeepEqual(made, again) {
			t.Fatalf("%+v gives another task the second time", order)
		}
	})
}

func TestTheReaderReadsAnExerciseAsItWasMeant(t *testing.T) {
	t.Parallel()
	forOrders(12, func(order task.Order) {
		_, meant := composed(t, order)
		made, err := Solver{}.Generate(t.Context(), order)
		if err != nil {
			t.Fatal(err)
		}
		text := lessontest.Text(t, made.Statement)
		read, err := Solver{}.Read(task.Input{Text: text})
		if refusal, ok := errors.AsType[*task.Refusal](err); ok {
			t.Fatalf("%s\n%s", text, lessontest.Text(t, refusal.Reason))
		}
		for _, q := range read.Questions() {
			if q.Refusal != nil {
				t.Fatalf("%s\n%s", text, lessontest.Text(t, q.Refusal.Reason))
			}
		}
		if diff := cmp.Diff(restated(t, meant.gameTask), restated(t, read.(*gameTask))); diff != "" ||
			read.Fingerprint() != meant.Fingerprint() {
			t.Fatalf("%s\n(-meant +read)\n%s", text, diff)
		}
		if guesses := Recognise(task.Input{Text: text}); len(guesses) == 0 || guesses[0].Score < task.Sure {
			t.Fatalf("%s\nis not recognised: %v", text, guesses)
		}
	})
}

func TestUnusualExercisesHardlyEverRepeat(t *testing.T) {
	t.Parallel()
	// Among 20,000 games, 300 draws would give two repeats on average.
	const draws, mostRepeats = 300, 2
	for level := 1; level <= task.MaxLevel; level++ {
		seen := map[string]bool{}
		for seed := range uint64(draws) {
			_, solved := composed(t, task.Order{Kind: kindEvery, Level: level, Seed: seed, Unusual: true})
			seen[solved.Fingerprint()] = true
		}
		if len(seen) < draws-mostRepeats {
			t.Errorf("level %d has %d games in %d draws", level, len(seen), draws)
		}
	}
}

func TestAnOrderThatCannotBeMet(t *testing.T) {
	t.Parallel()
	for _, order := range []task.Order{{Kind: kindOther, Level: 1}, {Kind: kind20}, {Kind: kind20, Level: task.MaxLevel + 1}} {
		if _, err := compose(t.Context(), order); err == nil {
			t.Errorf("%+v is taken", order)
		}
	}
}
