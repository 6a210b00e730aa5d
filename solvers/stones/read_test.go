package stones

import (
	"errors"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/task"
)

const (
	usualRules = `Играют двое, Петя и Ваня. Перед ними две кучи камней. Игроки ходят по очереди, начинает Петя.
За один ход игрок может добавить в одну из куч три камня или увеличить количество камней в куче в два раза.
Например, из позиции (4, 9) можно получить (7, 9), (8, 9), (4, 12) или (4, 18).
Игра заканчивается, когда суммарное количество камней в кучах становится не менее 120.
Побеждает игрок, сделавший последний ход, то есть первым получивший 120 или больше камней.
В начале игры в первой куче было 11 камней, во второй — S камней, 1 ≤ S ≤ 108.`
	usualQuestions = `
Задание 19. Известно, что после неудачного хода Пети Ваня выиграл своим первым ходом. Укажите наименьшее S, при котором это возможно.
Задание 20. Найдите два наименьших значения S, при которых Петя не может выиграть за один ход, но выигрывает вторым ходом при любой игре Вани.
Задание 21. Найдите наименьшее S, при котором у Вани есть стратегия, позволяющая ему выиграть первым или вторым ходом при любой игре Пети,
но нет стратегии, которая позволит ему гарантированно выиграть первым ходом.`
)

// answersTo reads and solves a statement, and lists its labels and answers.
func answersTo(t testing.TB, text string) string {
	t.Helper()
	read, err := Solver{}.Read(task.Input{Text: text})
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	solved, err := read.Solve(t.Context())
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	var lines []string
	for i, answer := range solved.Answers() {
		lines = append(lines, read.Questions()[i].Label+": "+answer.Value)
	}
	return strings.Join(lines, "; ")
}

func refusalOf(t *testing.T, text string) *task.Refusal {
	t.Helper()
	_, err := Solver{}.Read(task.Input{Text: text})
	refusal, ok := errors.AsType[*task.Refusal](err)
	if !ok {
		t.Fatalf("%q is not refused: %v", text, err)
	}
	return refusal
}

func BenchmarkReadAndSolve(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		answersTo(b, usualRules+usualQuestions)
	}
}

var _ = lessontest.Text
