package statement

import (
	"slices"
	"strings"
	"testing"
)

func TestAMovesLimitInASentenceOfItsOwn(t *testing.T) {
	check(t, "Можно добавить 1 камень или удвоить кучу. "+growing, movesOf, []wordings{
		{"+1 *2:P", []string{
			"Ване удваивать нельзя.", "Ваня не может удваивать кучу.", "Удваивать разрешено только Пете.",
			"Ваня может только добавлять камни.",
			"Второму игроку запрещено умножение.", "Начинает Ваня. Пете удваивать нельзя.",
		}},
		{"+1 *2?pile%2=0", []string{"Нечётную кучу удваивать нельзя.", "Нельзя удваивать нечётную кучу.",
			"Умножать можно только чётную кучу."}},
		{"+1 *2?pile<=15", []string{"Если в куче больше 15 камней, удваивать нельзя.",
			"Удваивать можно, пока в куче меньше 16 камней."}},
		{refused, []string{
			"Ване утраивать нельзя.", "Ване нельзя удваивать дважды.", "Ване удваивать нельзя, если куча чётная.",
			"Удваивать нельзя.",
			"Первым ходом удваивать нельзя.", "Петя первым ходом удваивать не может.", "Ваня может добавить 5 камней.",
			"Ване удваивать нельзя. Удваивать может только Ваня.",
		}},
	})
	check(t, shrinking, movesOf, []wordings{
		{"-2 /2", []string{"Можно убрать 2 камня или разделить кучу на 2. Нечётную кучу делить нельзя."}},
	})
	check(t, growing, movesOf, []wordings{
		{"+1:P *2 +3:V", []string{"Петя может добавить 1 камень или удвоить кучу, а Ваня может удвоить кучу или добавить 3 камня."}},
	})
}

func TestAMoveInTwoSteps(t *testing.T) {
	check(t, growing, movesOf, []wordings{
		{"+2 *3+1", []string{
			"Ходы: S+2, 3S + 1.", "Ходы: 1) +2; 2) *3, +1.",
			"Можно либо добавить 2 камня, либо утроить кучу и добавить 1 камень.",
			"Можно добавить 2 камня или утроить кучу, а затем добавить ещё один камень.",
			"Есть два хода:\nа) добавить 2 камня;\nб) утроить кучу, добавить 1 камень.",
		}},
		{"+1 *2-1", []string{"Ходы s+1, 2s-1.", "Можно добавить камень или удвоить кучу и убрать 1 камень."}},
		{"+1 *2+6", []string{"Можно добавить 1 камень или добавить 3 камня, а затем удвоить кучу."}},
		{refused, []string{"Можно добавить 1 камень, удвоить кучу и добавить 3 камня.", "Возможны три хода: +1, *2."}},
	})
}

func TestWhatPagesDoToAStart(t *testing.T) {
	check(t, "+1, *2, до 50. …"+firstQuestion, startOf, []wordings{
		{"S; 1 ≤ S ≤ 40", []string{
			"В куче S камней, 1 меньше или равно S меньше или равно 40.", "В куче С камней, 1 ≤ С ≤ 40.",
			"в куче с камней, с от 1 до 40.",
			"В началный момент в куче было S камней,\n\nСтраница 3 из 9\n\n1 ≤ S ≤ 40.",
		}},
		{refused, []string{"Куча: s+4."}},
	})
}

func TestAClosingInstructionReachesEveryQuestion(t *testing.T) {
	const questions = "20. Найдите все S, при которых Петя выигрывает вторым ходом.\n21. Найдите все S, при которых " +
		"Ваня выигрывает первым или вторым ходом " +
		"при любой игре Пети, Ваня не может гарантированно выиграть первым.\n"
	check(t, plainRules+questions+"…", describeQuestions, []wordings{
		{"P2 !P1 all descending, V2 !V1 all descending", []string{"Во всех ответах числа запишите по убыванию."}},
		{"P2 !P1 all sum, V2 !V1 all sum", []string{"В каждом задании в ответе укажите сумму найденных значений."}},
		{"P2 !P1 greatest, V2 !V1 greatest", []string{"В обоих ответах укажите только наибольшее значение."}},
		{"P2 !P1 all, V2 !V1 greatest", []string{"Укажите наибольшее значение."}},
		{"P2 !P1 all, V2 !V1 all unspaced", []string{"Запишите их без пробелов."}},
		{"P2 !P1 all, V2 !V1 all", []string{"Ответ: S ≥ 12", "Я думаю, что S > 20"}},
		{refused, []string{"Во всех ответах укажите медиану.", "Числа запишите в пятеричной системе."}},
	})
}

func TestUnreadWordsSpoilWhatTheyMayBelongTo(t *testing.T) {
	const first, second = "Найдите наименьшее S, при котором Ваня выигрывает первым ходом", leastP2
	check(t, plainRules+"\n…", describeQuestions, []wordings{
		{"refused, P2 !P1 least", []string{
			"19. " + first + ", причём красиво.\n20. " + second, "19. " + first + ". Нарисуйте его портрет.\n20. " + second,
			first + ", причём красиво. " + second,
		}},
		{"V1 least, refused", []string{"19. " + first + ".\n20. Сочините стихи об этой партии."}},
		{refused, []string{
			first + ". Нарисуйте его портрет. " + second,
			"19. " + first + ". Дальше удваивать можно лишь изредка.\n20. " + second,
			"Петя всегда ошибается. " + first + ". " + second,
		}},
	})
}

func TestUnclearWordsGiveEachReading(t *testing.T) {
	for text, want := range map[string][]string{
		"Найдите наименьшее S, чтобы Ваня выиграл первым ходом.":                 {"V1 least", "mayV1 least"},
		"Найдите наибольшее и наименьшее S, при которых Петя выигрывает сразу.":  {"P1 extremes", "P1 extremes descending"},
		"Найдите наименьшее S, при котором Ваня не может выиграть первым ходом.": {"!V1 least", "!mayV1 least"},
		"мин s для В1": {"P1 least", "V1 least"},
	} {
		readings, err := Read(plainRules + text)
		var got []string
		for _, s := range readings {
			got = append(got, describeQuestions(s))
		}
		if slices.Sort(got); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q: got %s, %v", text, strings.Join(got, " | "), err)
		}
	}
}

func TestTheTotalOfAStartWithOneUnknown(t *testing.T) {
	readings, err := Read(sevenAndS + "Петя выигрывает первым ходом. Найдите наименьшее суммарное число камней в двух кучах.")
	if err != nil || startOf(readings[0]) != "(7, T − 7); T ≥ 8" {
		t.Errorf("got %v, %v", readings, err)
	}
}
