package stones

import (
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
)

func TestAnalysingAValue(t *testing.T) {
	t.Parallel()
	pairs := posed(game.FormP1, theLeast, 0)
	pairs.Start.Piles = []game.Linear{game.Free(0), game.Free(1)}
	pairs.Start.Unknowns = append([]game.Unknown{{Name: "K", Range: game.Range{Min: 1, Max: 99}}}, pairs.Start.Unknowns...)
	ever := posed(game.OtherForm, theLeast)
	ever.Conditions = []game.Condition{game.V(game.AnyDepth)}
	v1 := posed(game.FormV1, theLeast)
	for _, c := range []struct {
		rules       game.Rules
		asked       game.Question
		value, says string
	}{
		{doubling, v1, "18", "Петя делает ход +1: 18 → 19"},
		{doubling, v1, "S = 19", "побеждает Петя: своим вторым ходом"},
		{doubling, v1, "20", "условие вопроса выполняется. Но нужно найти наименьшее"},
		{doubling, v1, "50", "окончена ещё до первого хода"},
		{doubling, posed(game.FormP2, theTwoLeast), "9 и 11", "S = 11 не подходит"},
		{doubling, posed(game.FormP2, game.Report{Fold: game.Count}), "2", "только начало игры"},
		{twoPiles, posed(game.FormP1, theLeast, 8), "(8, 30)", "S = 30 не подходит"},
		{twoPiles, pairs, "5 12", "K = 5, S = 12 не подходит"},
		{twoPiles, pairs, "60", "всего 60 камней, подходящая есть"},
		{quartering, ever, "900000000", "слишком длинная"},
	} {
		if text := lessontest.Text(t, solutionOf(t, c.rules, c.asked).Analyse(0, c.value)...); !strings.Contains(text, c.says) {
			t.Errorf("%q: no %q in:\n%s", c.value, c.says, text)
		}
	}
	if notes := solutionOf(t, doubling, v1).Analyse(0, "не знаю"); notes != nil {
		t.Errorf("words are analysed: %v", notes)
	}
}

func TestAnalysisDoesNotTellTheAnswerFromAnotherValueThatFits(t *testing.T) {
	t.Parallel()
	s := solutionOf(t, doubling, posed(game.FormP1, theLeast))
	ending := func(value string) string {
		notes := s.Analyse(0, value)
		return strings.ReplaceAll(lessontest.Text(t, notes[len(notes)-1]), value, "")
	}
	if ending("21") != ending("25") {
		t.Errorf("%s\n%s", ending("21"), ending("25"))
	}
}

func TestAnalysisAgreesWithTheSearch(t *testing.T) {
	t.Parallel()
	forRandomQuestions(t, 80, func(seed uint64, s *solution, index int) {
		q := s.questions[index].Question
		fit, err := s.coach().search.Starts(q.Start, q.Conditions...)
		if err != nil || len(q.Start.Unknowns) == 2 {
			return
		}
		for _, value := range append(fit.Least(1), int64(seed%40)) {
			text := lessontest.Text(t, s.Analyse(index, wording.Answer([]int64{value}))...)
			if strings.Contains(text, "условие вопроса выполняется") != fit.Contains(value) || strings.Contains(text, "Ответ") {
				t.Fatalf("seed %d, %d among %v:\n%s", seed, value, fit, text)
			}
		}
	})
}
