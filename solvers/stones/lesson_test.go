package stones

import (
	"fmt"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/lessontest"
	"egebot/solvers/pythontest"
	"egebot/solvers/stones/explain"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

// The two games of the lesson.
var (
	lessonLine  = race(1, game.AtLeast, 40, game.Plus(2), game.Times(3))
	lessonPiles = race(2, game.AtLeast, 27, game.Plus(1), game.Times(2))
)

func lessonText(t *testing.T) (text string) {
	t.Helper()
	for _, key := range lessons.Builtin().Keys("topics/19", "lesson-") {
		text += lessontest.Text(t, task.Say(key, nil)) + "\n"
	}
	return text
}

func fitting(t *testing.T, rules game.Rules, form game.Form, fixed ...int64) game.Set {
	t.Helper()
	q := posed(form, theLeast, fixed...)
	fit, err := game.NewSearch(t.Context(), rules).Starts(q.Start, q.Conditions...)
	if err != nil {
		t.Fatal(err)
	}
	return fit
}

func TestTheLessonsNumbersAreTheSolvers(t *testing.T) {
	t.Parallel()
	line := func(form game.Form) game.Set { return fitting(t, lessonLine, form) }
	both := func(set game.Set) string { return strings.ReplaceAll(wording.Ranges(set), ", ", " и ") }
	lostAfter := fitting(t, lessonPiles, game.FormV1, 8)
	text := lessonText(t)
	for _, words := range []string{
		"W1: " + wording.Ranges(line(game.FormP1)) + ".",
		"L1: " + wording.Ranges(line(game.FormV1)) + ".",
		"W2: " + wording.Ranges(line(game.FormP2)) + ".",
		"L2: " + wording.Ranges(line(game.FormV2)) + ".",
		fmt.Sprintf("значит, x ≥ %d.", line(game.FormP1)[0].Min),
		"Общая часть: S = " + both(line(game.FormV1)) + ".",
		fmt.Sprintf("Наименьшее такое S равно %d.", line(game.FormUnlucky)[0].Min),
		fmt.Sprintf("наименьшие S — %d и %d.", line(game.FormUnlucky)[0].Min, line(game.FormV1)[0].Min),
		fmt.Sprintf("то есть при S ≥ %d.", fitting(t, lessonPiles, game.FormP1, 4)[0].Min),
		fmt.Sprintf("(4, S + 1) — это L1 при S = %d;", fitting(t, lessonPiles, game.FormV1, 4)[0].Min-1),
		"(8, S) — это L1 при S = " + wording.Ranges(lostAfter) + ";",
		"Получаем S = " + both(fitting(t, lessonPiles, game.FormP2, 4)) + ".",
	} {
		if !strings.Contains(text, words) {
			t.Errorf("the lesson does not say %q", words)
		}
	}
	if other := fitting(t, lessonPiles, game.FormV1, 5); len(other) > 0 {
		t.Errorf("the lesson misses (5, S) at %v", other)
	}
}

func TestTheLessonsProgramPrintsWhatItSays(t *testing.T) {
	t.Parallel()
	text := lessonText(t)
	_, source, _ := strings.Cut(text, "первой игры:\n\n")
	source, _, _ = strings.Cut(source, "\n\nОна печатает")
	list := func(form game.Form) string {
		return "[" + strings.ReplaceAll(wording.Answer(fitting(t, lessonLine, form).Least(40)), " ", ", ") + "]"
	}
	lost, won, lostLater := list(game.FormV1), list(game.FormP2), list(game.FormV2)
	printed := pythontest.Run(t, source, strings.ReplaceAll(source, "all(h)", "any(h)"))
	if printed[0] != lost+"\n"+won+"\n"+lostLater+"\n" || !strings.Contains(text, lost+", "+won+" и "+lostLater) {
		t.Errorf("the program prints\n%s", printed[0])
	}
	if !strings.HasPrefix(printed[1], list(game.FormUnlucky)+"\n") {
		t.Errorf("with any for all it prints\n%s", printed[1])
	}
}

func TestTheSimplerTextsNumbersAreTheSolvers(t *testing.T) {
	t.Parallel()
	small := func(form game.Form) string { return wording.Ranges(fitting(t, explain.SmallGame, form)) }
	both := func(form game.Form) string { return strings.ReplaceAll(small(form), ", ", " и ") }
	row := func(form game.Form, first int64) game.Set { return fitting(t, explain.SmallPiles, form, first) }
	wins := func(first int64) string {
		return fmt.Sprintf("от %d до %d", row(game.FormP1, first)[0].Min, row(game.FormP1, first)[0].Max)
	}
	for section, says := range map[string][]string{
		"game":         {fmt.Sprintf("получит %d или больше", explain.SmallGame.End[0].N)},
		"piles":        {fmt.Sprintf("в сумме %d или больше", explain.SmallPiles.End[0].N)},
		"zone":         {"из чисел " + small(game.FormP1)},
		"every":        {"Из " + small(game.FormV1) + " оба хода плохие"},
		"some":         {fmt.Sprintf("Значит, %d годится", fitting(t, explain.SmallGame, game.FormUnlucky)[0].Min)},
		"wins":         {"Здесь " + small(game.FormV1) + " — ловушка", both(game.FormP2) + " — это W2"},
		"later-losses": {"W1 — это " + small(game.FormP1), small(game.FormV2) + " — это L2"},
		"other-row": {
			"(3, " + wording.Ranges(row(game.FormV1, 3)) + ") — это L1",
			fmt.Sprintf("(2, %d) — это W2", row(game.FormP2, 2).Greatest(1)[0]),
		},
		"pairs": {"во второй " + wins(2), "тогда " + wins(3)},
	} {
		names := wording.DefaultCast().Players
		args := task.Args{"Game": "", "Piles": "", "Shrinks": false, "OnePile": true, "First": names[0], "Second": names[1]}
		text := lessontest.Text(t, task.Say("stones/simpler."+section, args))
		for _, words := range says {
			if !strings.Contains(text, words) {
				t.Errorf("%s does not say %q", section, words)
			}
		}
	}
	if lost := row(game.FormV1, 2); len(lost) > 0 {
		t.Errorf("the row (2, S) has losses at %v", lost)
	}
	own := solutionOf(t, explain.SmallGame, posed(game.FormV1, theLeast))
	if simpler := own.Explain(0, "line")[0].Simpler; simpler.Key != "stones/simpler.by-play" {
		t.Errorf("the small game itself is solved by %s", simpler.Key)
	}
}
