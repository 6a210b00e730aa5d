package statement

import (
	"fmt"
	"strings"
	"testing"

	"egebot/solvers/task"
)

func TestWholePaper(t *testing.T) {
	other := func(number int) string {
		return fmt.Sprintf("%d\n\nПетя записал %d чисел. %s\nОтвет: ______.\n\n",
			number, number, strings.Repeat("Определите их сумму. ", 30))
	}
	game := "19\n\nДва игрока играют с кучей камней. " + plainRules + firstQuestion + "\nОтвет: ______.\n\n" +
		"Информатика. 11 класс. Вариант 3   14\n\f20\n\nНайдите два значения S, при которых Петя выигрывает вторым ходом.\nОтвет:\n\n"
	check(t, "…", describe, []wordings{
		{"+1 *2; total>=50; S; V1 least, P2 !P1 sole2", []string{
			other(17) + other(18) + game + other(22) + strings.Repeat(other(23), 40),
			strings.Replace(game, "Информатика. 11 класс. Вариант 3   14", "22\n\nhttp://example.org", 1),
			game + "Задание выполняется с использованием прилагаемых файлов.\n" + other(22),
		}},
		{refused, []string{"Удваивать можно не всегда.\n" + game, game + "22\nКаждый игрок ходит дважды."}},
	})
}

func TestLimits(t *testing.T) {
	padded := func(length int) string {
		text := plainRules + firstQuestion
		return text + strings.Repeat(" ", length-len([]rune(text)))
	}
	asking := func(count int) string {
		text := plainRules
		for i := range count {
			text += fmt.Sprintf(" Найдите наименьшее S, при котором Петя выигрывает %d-м ходом.", i+1)
		}
		return text
	}
	runOn := func(length int) string { return plainRules + strings.Repeat(",", length-1) + "." + firstQuestion }
	check(t, "…", movesOf, []wordings{
		{"+1 *2", []string{padded(MaxLength), asking(MaxQuestions), runOn(MaxSentence)}},
		{refused, []string{padded(MaxLength + 1), asking(MaxQuestions + 1), runOn(MaxSentence + 1),
			"+1 *2 до 1000000000000000000000." + firstQuestion}},
	})
}

func TestLikelihood(t *testing.T) {
	for _, text := range []string{
		plainRules + firstQuestion, plainRules, firstQuestion, "+1 +3 *2, до 91", "-2 //3 петя 2 ходом", "мин s для П2",
		"а при каком s ваня выиграет вторым ходом?", "Маша и Оля по очереди добавляют в кучу 2 монеты или утраивают её.",
	} {
		if score := Likelihood(text); score < task.Sure {
			t.Errorf("%q scores %v", text, score)
		}
	}
	for _, text := range []string{
		"", "привет", "17", "29 32", "-1 -2", "3 +4 -5", "у меня куча дел", "кто выиграл матч?",
		"Петя составляет слова из пяти букв. Сколько их?",
		"У исполнителя две команды: +1 и *2. Сколько программ переводят число 1 в число 20?",
		"почему Петя выигрывает вторым ходом?",
	} {
		if score := Likelihood(text); score > 0 {
			t.Errorf("%q scores %v", text, score)
		}
	}
}
