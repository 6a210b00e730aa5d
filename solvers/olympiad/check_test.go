package olympiad

import (
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

const (
	meadow = "4 4/+==+/|OO|/|OO|/+==+"
	// lopsided has equal sides round a middle that differs by turn.
	lopsided = "6/+====+/|OOOO|/|OXOO|/|OOOO|/|OOOO|/+====+/6 6/+====+/|OOOO|/|OOOO|/|OOOO|/|OOOO|/+====+"
	holed    = "3/+=+/|X|/+=+/7 7/+=+=+=+/|X|X|X|/+=+=+=+/|X|.|X|/+=+=+=+/|X|X|X|/+=+=+=+"
	// branched has C two edges from A and four from B, which are four apart.
	branched = "6 5/1 2/2 3/2 4/4 5/5 6/3 6 1"
)

func TestVerdicts(t *testing.T) {
	// The product of these is a multiple of 2⁶⁴, and their sum is 0.
	const wrapping = "65536 -65536 131072 -131072"
	for _, c := range []struct {
		problem       Problem
		input, given  string
		grade         task.Grade
		says, mistake string
	}{
		{A, "4/+==+/|OO|/|OO|/+==+/" + meadow, " 4\r\n", task.Right, "", ""},
		{A, "4/+==+/|OO|/|OO|/+==+/" + meadow, "16", task.Wrong, "все четыре поворота", "olymp-equal-turns"},
		{A, "4/+==+/|OO|/|OO|/+==+/" + meadow, "0", task.Wrong, "стол бесконечен", "olymp-no-ring"},
		{A, "4/+==+/|OO|/|XX|/+==+/" + meadow, "1", task.Wrong, "не поворачивать", "olymp-no-turns"},
		{A, lopsided, "16", task.Right, "", ""},
		{A, lopsided, "4", task.Wrong, "середина", "olymp-sides-only"},
		{A, holed, "13", task.Right, "", ""},
		{A, holed, "12", task.Wrong, "дыру", "olymp-no-holes"},
		{A, holed, "14", task.Wrong, "больше", ""},
		{A, holed, "99999999999999999999999", task.Wrong, "больше", ""},
		{A, holed, "5", task.Wrong, "меньше", ""},
		{A, holed, "13 13", task.Unreadable, "одно целое", ""},
		{A, holed, "", task.Unreadable, "одно целое", ""},

		{B, branched, "34", task.Right, "", ""},
		{B, branched, "44", task.Wrong, "ровно один раз", "olymp-defusing"},
		{B, branched, "42", task.Wrong, "дальнюю", "olymp-far-first"},
		{B, branched, "26", task.Wrong, "обеих", "olymp-one-site"},
		{B, "4 3/1 2/2 3/3 4/1 4 2", "22", task.Wrong, "потом старт", "olymp-start"},
		{B, "4 3/1 2/2 3/3 4/3 4 1", "38", task.Wrong, "возвращаться", "olymp-via-start"},
		{B, branched, "50", task.Wrong, "быстрее", ""},
		{B, branched, "14", task.Wrong, "не хватить", ""},
		{B, branched, "35", task.Wrong, "быть не может", ""},
		{B, branched, "34.0", task.Unreadable, "одно целое", ""},

		{C, "4 4/2 2 2 2", "12.56637", task.Right, "", ""},
		{C, "4 4/2 2 2 2", "12.566383", task.Right, "", ""},
		{C, "4 4/2 2 2 2", "12.566384", task.Wrong, "Близко", ""},
		{C, "4 4/2 2 2 2", "12,566371", task.Right, "точку", ""},
		{C, "4 4/2 2 2 2", "12.56", task.Wrong, "3,14", "olymp-precision"},
		{C, "4 4/2 2 2 2", "3.433629", task.Wrong, "не та часть", "olymp-corner"},
		{C, "4 4/2 2 2 2", "16", task.Wrong, "больше", ""},
		{C, "4 4/2 2 2 2", "NaN", task.Unreadable, "одно число", ""},
		{C, "1 1/0 0 0 0", "0.999999", task.Right, "", ""},
		{C, "1 1/0 0 0 0", "0.9999989", task.Wrong, "Близко", ""},
		{C, "1000 1000/0 0 0 0", "1000001", task.Right, "", ""},
		{C, "1000 1000/0 0 0 0", "1e+06", task.Wrong, "с порядком", "olymp-precision"},

		{D, "2 2 3/27/00/0", "\uFEFF123678 \r\n\r\n000000", task.Right, "", ""},
		{D, "2 2 3/00/27/0", "000000/123588", task.Wrong, "ряд 2 можно сделать красивее: его красота 485, это на 2 меньше", ""},
		{D, "2 2 3/27/27/0", "222777/222777", task.Wrong, "Других рядов с потерями: 1", "olymp-repeats"},
		{D, "2 2 3/27/00/0", "123679/000000", task.Wrong, "Ряд 1, отрезок 2", "olymp-mean"},
		{D, "2 2 3/27/00/0", "123678/0", task.Wrong, "Длина ряда 2", ""},
		{D, "2 2 3/27/00/0", "123678", task.Wrong, "у тебя 1", ""},
		{D, "2 2 3/27/00/0", "123678/000000/000000", task.Wrong, "у тебя 3", ""},
		{D, "2 2 3/27/00/0", "123678/00o000", task.Unreadable, "«o»", ""},
		{D, "2 2 3/27/00/0", " ", task.Unreadable, "2 строки", ""},

		{E, "3", "3/1/2", task.Right, "", ""},
		{E, "3", "−1000000 0 1000000", task.Right, "", ""},
		{E, "3", "-1000001 0 1000001", task.Wrong, "позиция 1", ""},
		{E, "3", "1 0 -99999999999999999999", task.Wrong, "позиция 3", ""},
		{E, "3", "0", task.Wrong, "оно есть", ""},
		{E, "3", "1 2 3 4", task.Wrong, "у тебя 4", ""},
		{E, "3", "1 2 4", task.Wrong, "равна 7, а произведение равно 8", ""},
		{E, "4", "1 1 2 4", task.Wrong, "позициях 1 и 2", "olymp-repeated-term"},
		{E, "4", wrapping, task.Wrong, "20 цифр", "olymp-overflow"},
		{E, "2", "0", task.Right, "", ""},
		{E, "2", "2 2", task.Wrong, "различны", "olymp-repeated-term"},
		{E, "3", "1, 2, 3", task.Unreadable, "«1,»", ""},
		{E, "3", "", task.Unreadable, "через пробел", ""},

		{F, "2 5/1 4", "YES\n", task.Right, "", ""},
		{F, "2 5/1 4", "да", task.Right, "ровно YES", ""},
		{F, "2 5/1 4", "NO", task.Wrong, "оба случая", ""},
		{F, "6 9/1 2", "no", task.Wrong, "дробные", ""},
		{F, "999999999 1000000000/1 999999999", "NO", task.Wrong, "больше миллиона", ""},
		{F, "7 7/1 6", "YES", task.Wrong, "диагонал", ""},
		{F, "7 7/1 6", "1", task.Unreadable, "YES или NO", ""},
	} {
		got := solve(t, c.problem, c.input).Check(0, lines(c.given))
		said := lessontest.Text(t, got.Why...)
		if got.Grade != c.grade || got.Mistake != c.mistake || !strings.Contains(said, c.says) {
			t.Errorf("%s on %q judged %q as %v, %q: %s", c.problem.ID(), c.input, c.given, got.Grade, got.Mistake, said)
		}
		if got.Mistake != "" {
			lessontest.Text(t, task.Say("mistakes."+got.Mistake, nil))
		}
	}
}
