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
Задание 19. Известно, что после неудачного хода Пети Ваня победил первым же ходом. Найдите наименьшее S, при котором это
возможно.
Задание 20. Найдите два наименьших значения S, при которых Петя не может победить сразу, но побеждает вторым ходом при
любой игре Вани.
Задание 21. Найдите наименьшее S, при котором у Вани есть стратегия, позволяющая победить первым или вторым ходом при
любых ходах Пети,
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

func TestQuestionsJoinTheGame(t *testing.T) {
	const whole = "19: 28; 20: 27 48; 21: 45"
	const second = "\nНайдите два наименьших S, при которых Петя выигрывает вторым ходом."
	for _, c := range []struct{ text, want string }{
		{usualRules + usualQuestions, whole},
		{usualRules + usualQuestions + second, whole},
		{usualRules + usualQuestions + "\nа наибольшее s, где петя выигрывает вторым ходом?", whole + "; 20.2: 52"},
		{usualRules + second, "20: 27 48"},
		{usualRules + "\nЗадание 21" + second, "21: 27 48"},
		{usualRules + second + "\n" + usualRules + "\nНайдите наименьшее S, при котором Ваня выигрывает вторым ходом.",
			"20: 27 48; 21: 45"},
	} {
		if got := answersTo(t, c.text); got != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

// Every button must lead to answers, at once or through a further button.
func TestOffersAreRead(t *testing.T) {
	var follow func(text string) []string
	follow = func(text string) []string {
		if _, err := (Solver{}).Read(task.Input{Text: text}); err == nil {
			return []string{answersTo(t, text)}
		}
		refusal := refusalOf(t, text)
		if len(refusal.Offers) == 0 || strings.Count(text, "\n") > 9 {
			t.Fatalf("%q: %s", text, lessontest.Text(t, refusal.Reason))
		}
		var all []string
		for _, offer := range refusal.Offers {
			lessontest.Text(t, refusal.Reason, offer.Label)
			if next := lessontest.Text(t, offer.Text); offer.Replaces {
				all = append(all, follow(next)...)
			} else {
				all = append(all, follow(text+"\n"+next)...)
			}
		}
		return all
	}
	for _, c := range []struct{ text, want string }{
		{"+1 *2 до 33", "19: 16; 20: 8 15; 21: 14 | 19: 16 | 19: 9 | 20: 8 15 | 20: 8 15 | 21: 14"},
		{"+1 *2 до 33, задание 21", "21: 14"},
		{"Оля и Игорь, начинает Игорь. +1 *2 до 33\n19", "19: 16 | 19: 9"},
		{"+1 *2 до 33, мин s для В1", "19: 16 | 19: 17"},
		{"+1 *2 до 33, петя выигрывает вторым ходом", "20: 8 | 20: 15 | 20: 8 15"},
		{"-1 /2 до 5, макс s где петя выигрывает первым ходом", "19: 11 | 19: 10 | 19: 10"},
	} {
		if got := strings.Join(follow(c.text), " | "); got != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const ask = " Найдите наименьшее S, при котором Петя выигрывает вторым ходом."
	for _, c := range []struct {
		text, says string
		missing    task.Missing
	}{
		{"+1 *2 до 33. Камни, как известно, тяжёлые." + ask, "не понял", task.MissingNothing},
		{"+1 *2 до 33, побеждает получивший 40 или больше." + ask, "не сходятся", task.MissingNothing},
		{"+1 *2 до 33. Например, из 5 получится 7." + ask, "Пример", task.MissingNothing},
		{"+1 *2 до 33." + ask + " +2 *2 до 33." + ask, "другая игра", task.MissingNothing},
		{"Кучи 5 и S. Добавить 1 в первую кучу или удвоить, до 33." + ask, "к какой куче", task.MissingNothing},
		{"Кучи 5 и S. +1 *2, пока в куче не станет 33." + ask, "о какой из них", task.MissingNothing},
		{"Пять куч. +1 *2 до 33." + ask, "не больше трёх", task.MissingNothing},
		{"+1 *2 до 33. Найдите S, чтобы Ваня выиграл первым ходом.", "по-разному", task.MissingNothing},
		{"В куче 5 камней. +1 *2 до 33." + ask, "какое из чисел", task.MissingNothing},
		{strings.Repeat("Игра до 33. ", 2000), "12000", task.MissingNothing},
		{strings.Repeat("+1 ", 300), "500", task.MissingNothing},
		{strings.Repeat("+1 ", 51), "ходов слишком много", task.MissingNothing},
		{"+1 *2 до 33." + strings.Repeat(" Задание 5. Найдите красивое S, где Петя выигрывает.", 13), "12",
			task.MissingNothing},
		{"Задание 20. Для игры, описанной в задании 19," + ask, "без её правил", task.MissingBeginning},
		{"Перед игроками лежит куча камней.", "какие в игре есть ходы", task.MissingEnd},
		{"Можно добавить 1 камень или удвоить кучу.", "когда игра кончается", task.MissingEnd},
		{"Две кучи, +1 *2 до 33." + ask, "в начале игры", task.MissingEnd},
		{"Играют Оля и Игорь. +1 *2 до 33.", "кто ходит первым", task.MissingEnd},
		{"Можно добавить 1 камень или", "оборвалось", task.MissingEnd},
		{"+1 *2 до 33. Найдите S, при котором Петя не может выиграть за один ход, но", "оборвалось", task.MissingEnd},
	} {
		refusal := refusalOf(t, c.text)
		if said := lessontest.Text(t, refusal.Reason); !strings.Contains(said, c.says) || refusal.Missing != c.missing {
			t.Errorf("%q: got %q, missing %d", c.text, said, refusal.Missing)
		}
	}
}

func TestUnreadWordsCanBeDropped(t *testing.T) {
	const clause = "причём камни очень тяжёлые"
	text := strings.Replace(usualRules, "начинает Петя", "начинает Петя, "+clause, 1) + usualQuestions
	refusal := refusalOf(t, text)
	if len(refusal.Unread) != 1 || text[refusal.Unread[0].Start:refusal.Unread[0].End] != clause {
		t.Fatalf("unread: %v", refusal.Unread)
	}
	if said := lessontest.Text(t, refusal.Understood...); !strings.Contains(said, "120") {
		t.Errorf("understood: %s", said)
	}
	if got, want := answersTo(t, strings.Replace(text, clause, "",
		1)), answersTo(t, usualRules+usualQuestions); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnUnreadQuestionSparesTheOthers(t *testing.T) {
	text := usualRules + strings.Replace(usualQuestions, "два наименьших", "два самых красивых", 1)
	if got := answersTo(t, text); got != "19: 28; 20: ; 21: 45" {
		t.Errorf("got %s", got)
	}
}

// However a statement is cut in two, its first part must not give a wrong answer.
func TestAPartIsNeverAnsweredWrongly(t *testing.T) {
	text := usualRules + usualQuestions
	whole := strings.Split(answersTo(t, text), "; ")
	for cut := range text {
		if text[cut] != ' ' {
			continue
		}
		read, err := Solver{}.Read(task.Input{Text: text[:cut]})
		if err != nil {
			continue
		}
		solved, err := read.Solve(t.Context())
		if err != nil {
			continue
		}
		for i, answer := range solved.Answers() {
			// Question 21 is a whole question, and another one, before its «но».
			if answer.Refusal == nil && !strings.HasSuffix(whole[i], " "+answer.Value) && i < 2 {
				t.Errorf("got %s for %q", answer.Value, text[len(usualRules):cut])
			}
		}
	}
}
