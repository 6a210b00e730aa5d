package robot

import (
	"testing"

	"egebot/solvers/exam/examtest"
)

func TestRetellings(t *testing.T) {
	for text, want := range map[string]string{
		"робот ходит вправо и вниз, собирает монеты, найти макс и мин":                 "48 17",
		"робот вниз вправо, складывает числа по пути. минимальная сумма?":              "17",
		"фишка стартует справа снизу, ходы влево/вверх, нужны min и max":               "17 48",
		"Робот ходит вправо и вниз. Найдите макс и мин. Запишите их по возрастанию.":   "17 48",
		"Робот ходит вправо и вниз. Найдите мин и макс. Первой запишите максимальную.": "48 17",
	} {
		if got := examtest.Solve(t, New(), input(t, text, draw(open))).Answers()[0].Value; got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestUnsaidFinishAmongWallsIsOffered(t *testing.T) {
	examtest.OffersFor(t, New(), input(t, "робот со стенами, ходит вправо и вниз, найти макс и мин", draw(walled)), "24 17", "36 17")
}
