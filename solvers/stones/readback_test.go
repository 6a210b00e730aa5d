package stones

import (
	"reflect"
	"slices"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/game/gametest"
	"egebot/solvers/stones/statement"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// isSayable leaves out the random games that the reader never makes: it would
// refuse their wording as unclear, or put them in other terms.
func isSayable(rules game.Rules) bool {
	for i, m := range rules.Moves {
		isRepeated := slices.ContainsFunc(rules.Moves[:i],
			func(o game.Move) bool { return o.Op == m.Op && o.N == m.N && o.Den == m.Den })
		isLimitedPass := m.Op == game.Pass && !reflect.DeepEqual(m, game.Move{Op: game.Pass})
		isOnWhole := m.On == game.OnAll &&
			slices.ContainsFunc(slices.Concat(m.If, m.Result), func(t game.Test) bool { return t.Of == game.Pile })
		if isRepeated || isLimitedPass || isOnWhole || m.UpTo > 0 && rules.Ban != game.NoBan {
			return false
		}
	}
	return true
}

func TestTheRestatementReadsBack(t *testing.T) {
	casts := []wording.Cast{wording.DefaultCast(), wording.DefaultCast(), wording.DefaultCast()}
	casts[1].Players[0], casts[1].Players[1] = casts[1].Players[1], casts[1].Players[0]
	casts[2].Players[0] = task.Noun{Nom: "Баба Яга", Gen: "Бабы Яги", Dat: "Бабе Яге", Acc: "Бабу Ягу",
		Ins: "Бабой Ягой", Feminine: true}
	casts[2].Thing = task.Noun{Nom: "спичка", Gen: "спички", Dat: "спичке", Acc: "спичку", Ins: "спичкой",
		Many: "спичек", Feminine: true}
	for seed := range uint64(300) {
		rules, asked := gametest.Random(seed)
		barsPass := slices.ContainsFunc(asked[0].Conditions, func(c game.Condition) bool { return c.Without != nil }) &&
			rules.Moves[1].Op == game.Pass
		if !isSayable(rules) || barsPass {
			continue
		}
		made := taskOf(t, rules, asked[0])
		made.Cast = casts[seed%3]
		text := lessontest.Text(t, append(made.Restate(), made.Questions()[0].Asks)...)
		readings, err := statement.Read(text)
		if err != nil || len(readings) != 1 {
			t.Errorf("seed %d: %d readings, %v:\n%s", seed, len(readings), err, text)
			continue
		}
		back, err := taskFrom(readings[0])
		if err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(essence(back), essence(made)) {
			t.Errorf("seed %d:\n%s\nreads back as\n%s", seed, text, lessontest.Text(t, back.lines()...))
		}
	}
}

// essence is all that a task of one question means, whatever the order of its moves.
func essence(t *gameTask) []any {
	return []any{
		t.Fingerprint(), t.MustChange, t.StuckLoses, t.LosingMoveCounts, t.Cast,
		t.Start(t.questions[0].Start), t.Questions()[0].Asks,
	}
}
