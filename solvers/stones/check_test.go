package stones

import (
	"slices"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/stones/game"
	"egebot/solvers/stones/wording"
	"egebot/solvers/task"
)

func TestVerdicts(t *testing.T) {
	t.Parallel()
	capped := race(1, game.AtLeast, 41, game.Plus(1), game.Times(2), game.Times(3))
	capped.WinIf = []game.Test{{Is: game.AtMost, N: 50}}
	narrow := race(1, game.AtLeast, 41, game.Plus(5), game.Times(2))
	narrow.WinIf = []game.Test{{Is: game.AtMost, N: 43}}
	supply := race(1, game.AtLeast, 41, game.Plus(1), game.Move{
		Op: game.Scale, N: 2, Den: 1, Result: []game.Test{{Is: game.AtMost, N: 50}},
	})
	guarded := race(1, game.AtLeast, 42, game.Plus(1), game.Move{Op: game.Scale, N: 2, Den: 1, If: []game.Test{{Is: game.Multiple, N: 2}}})
	banned := race(1, game.AtLeast, 41, game.Plus(1), game.Plus(2), game.Times(2))
	banned.Ban = game.BanOpponents
	pairs := posed(game.FormP1, theLeast, 0)
	pairs.Start.Piles = []game.Linear{game.Free(0), game.Free(1)}
	pairs.Start.Unknowns = append([]game.Unknown{{Name: "K", Range: game.Range{Min: 1, Max: 99}}}, pairs.Start.Unknowns...)
	ever, noMoves := posed(game.FormV1, theLeast), posed(game.FormP1, game.Report{Pick: game.Greatest})
	ever.Conditions, noMoves.Conditions[0].Without = []game.Condition{game.V(game.AnyDepth)}, []int{0}
	drained := game.Rules{Piles: 1, Moves: []game.Move{game.Minus(2), game.Minus(5)}, StuckLoses: true}
	elevens := []game.Test{{Is: game.Multiple, N: 11}}
	rarely := race(1, game.AtLeast, 41, game.Plus(1), game.Move{Op: game.Add, N: 15, If: elevens}, game.Move{
		Op: game.Scale, N: 2, Den: 1, If: elevens,
	})
	counted := game.Report{Fold: game.Count}
	v1, p2 := posed(game.FormV1, theLeast), posed(game.FormP2, theTwoLeast)
	cases := []struct {
		rules    game.Rules
		question game.Question
		given    string
		grade    task.Grade
		mistake  string
		says     string
	}{
		{doubling, v1, "S = 20", task.Right, "", ""},
		{doubling, p2, "1019", task.Right, "", "раздельно"},
		{doubling, posed(game.FormP1, game.Report{Pick: game.Some}), "25", task.Right, "", ""},
		{doubling, v1, "не знаю", task.Unreadable, "", "одно целое число"},
		{doubling, v1, "19 20", task.Unreadable, "", "одно целое число"},
		{race(1, game.AtLeast, 241, doubling.Moves...), v1, "119 120", task.Unreadable, "", "одно целое число"},
		{race(1, game.AtLeast, 2401, doubling.Moves...), v1, "1 200", task.Right, "", ""},
		{doubling, p2, "10 10", task.Unreadable, "", "дважды"},
		{doubling, v1, "18", task.Wrong, "", "Петя делает ход +1: 18 → 19. Ваня может получить только 20 или 38, а нужно не меньше 41."},
		{doubling, v1, "10", task.Wrong, "", "Петя делает ход +1: 10 → 11."},
		{doubling, v1, "25", task.Wrong, "", "Он делает ход ×2: 25 → 50 — и побеждает."},
		{narrow, posed(game.FormP1, theLeast), "30", task.Wrong, "", "35 или 60 (это проигрыш)"},
		{doubling, v1, "50", task.Wrong, "", "окончена ещё до первого хода"},
		{doubling, v1, "0", task.Wrong, "", "не может быть S = 0"},
		{quartering, v1, "900000000000000000", task.Wrong, "", "слишком много"},
		{quartering, ever, "900000000", task.Wrong, "", "слишком длинная"},
		{drained, noMoves, "1", task.Wrong, "", "У Пети нет ходов, побеждает Ваня"},
		{drained, noMoves, "3", task.Wrong, "", "ходов у Пети нет"},
		{doubling, p2, "7 8", task.Wrong, "", "Значение 8 тоже не подходит"},
		{doubling, p2, "8 19", task.Wrong, "", "Значение 19 найдено верно"},
		{doubling, posed(game.FormP1, theLeast), "30", task.Wrong, "", "не наименьшее"},
		{doubling, posed(game.FormP1, game.Report{}), "21-30", task.Wrong, "", "не все значения"},
		{doubling, posed(game.FormP1, counted), "7", task.Wrong, "", "Подходящих вариантов больше"},
		{twoPiles, pairs, "30", task.Wrong, "", "всего 30 камней, подходящей нет"},
		{twoPiles, pairs, "60", task.Wrong, "", "не наименьшее"},
		{twoPiles, pairs, "1", task.Wrong, "", "всего 1 камень, подходящей нет"},

		{doubling, v1, "11", task.Wrong, mistakeQuantifier, "поддаётся"},
		{doubling, posed(game.FormUnlucky, theLeast), "20", task.Wrong, mistakeQuantifier, "хватит одного"},
		{quartering, p2, "23 24", task.Wrong, mistakeFaster, "слишком быстрая"},
		{doubling, posed(game.FormP2, counted), "22", task.Wrong, mistakeFaster, "При S = 21"},
		{doubling, p2, "21 22", task.Wrong, mistakePlies, "3-й ход всей партии"},
		{
			race(1, game.AtLeast, 41, game.Plus(2), game.Plus(5)), posed(game.FormV2, theGreatest), "28", task.Wrong,
			mistakeExactly, "ровно вторым",
		},
		{race(1, game.AtLeast, 40, doubling.Moves...), v1, "20", task.Wrong, mistakeBoundary, "на единицу"},
		{quartering, v1, "89", task.Wrong, mistakeRounding, "округлять"},
		{doubling, v1, "39", task.Wrong, mistakeMove, "«увеличить кучу в 2 раза»"},
		{twoPiles, posed(game.FormP1, theLeast, 9), "69", task.Wrong, mistakePile, "только в первой куче"},
		{guarded, posed(game.FormP1, theLeast), "21", task.Wrong, mistakeGuard, "если число камней в куче чётное"},
		{rarely, posed(game.FormUnlucky, theLeast), "6", task.Wrong, mistakeGuard, "все ходы разрешены всегда"},
		{banned, posed(game.FormUnlucky, theLeast), "11", task.Wrong, mistakeGuard, "о запрете"},
		{capped, posed(game.FormP1, counted), "27", task.Wrong, mistakeCap, "забыть о верхней границе"},
		{narrow, posed(game.FormP1, counted), "4", task.Wrong, mistakeCap, "Такой ход разрешён"},
		{supply, posed(game.FormP1, counted), "20", task.Wrong, mistakeCap, "запрещён"},
		{doubling, p2, "19 10", task.Wrong, mistakeForm, "по возрастанию"},
		{doubling, p2, "10", task.Wrong, mistakeForm, "должно быть два числа"},
		{doubling, posed(game.FormP1, theGreatest), "21", task.Wrong, mistakeForm, "перепутаны"},
		{doubling, posed(game.FormP2, game.Report{Fold: game.Sum}), "10 19", task.Wrong, mistakeForm, "сумму всех значений"},
		{
			race(1, game.AtLeast, 601, doubling.Moves...), posed(game.FormP2, game.Report{Fold: game.Sum}), "150 299",
			task.Wrong, mistakeForm, "сумму всех значений",
		},
		{
			race(2, game.AtLeast, 91, doubling.Moves...), posed(game.FormP2, theTwoLeast, 9), "20 39", task.Wrong,
			mistakeBoundary, "другая ошибка: ходы сделаны только в одной куче",
		},
	}
	for i, c := range cases {
		verdict := solutionOf(t, c.rules, c.question).Check(0, c.given)
		text := lessontest.Text(t, verdict.Why...)
		if verdict.Grade != c.grade || verdict.Mistake != c.mistake || !strings.Contains(text, c.says) {
			t.Errorf("case %d, %q: grade %d, mistake %q:\n%s", i, c.given, verdict.Grade, verdict.Mistake, text)
		}
		if c.mistake != "" {
			lessontest.Text(t, task.Say("mistakes."+c.mistake, nil))
		}
	}
}

func TestOnlyARightAnswerPasses(t *testing.T) {
	t.Parallel()
	forRandomQuestions(t, 120, func(seed uint64, s *solution, index int) {
		right := s.answers[index].values
		if verdict := s.Check(index, wording.Answer(right)); verdict.Grade != task.Right {
			t.Fatalf("seed %d: the answer %v is not taken", seed, right)
		}
		q := s.questions[index].Question
		fit, _ := s.coach().search.Starts(q.Start, q.Conditions...)
		for _, shift := range []int64{-1, 3} {
			given := slices.Clone(right)
			given[0] += shift
			verdict := s.Check(index, wording.Answer(given))
			if passes := q.Report.Pick == game.Some && fit.Contains(given[0]); passes != (verdict.Grade == task.Right) {
				t.Fatalf("seed %d: %v for %v gets %+v", seed, given, right, verdict)
			}
			text := lessontest.Text(t, verdict.Why...)
			if verdict.Grade != task.Right && text == "" {
				t.Fatalf("seed %d: %v gets no reason", seed, given)
			}
			if q.Report.Fold == game.List && len(q.Start.Unknowns) == 1 && !slices.Contains(given, right[0]) &&
				names(text, q.Start, right[0]) {
				t.Fatalf("seed %d: the verdict gives %d away:\n%s", seed, right[0], text)
			}
		}
	})
}

// names reports whether a text gives a value to the unknown.
func names(text string, start game.Start, value int64) bool {
	assignment := wording.Assignment(start, game.Values{value})
	return strings.Contains(text, assignment+" ") || strings.Contains(text, assignment+".")
}
