package programs

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

const (
	rising  = "У исполнителя две команды:\n1. Прибавь 1\n2. Умножь на 2\n"
	asked   = rising + "Сколько программ переводят 1 в 12"
	halving = "Команды исполнителя: A) вычти 1; B) раздели на 2. "
	down    = "Сколько программ переводят 9 в 2?"
)

var cases = []examtest.Case{
	// From 2 to 5: three steps of one, or 2 → 3 by either command and then on by either.
	{Answer: "4", Texts: []string{
		"Команды: 1. Прибавь 1 2. Умножь на 2 и вычти 1. Сколько программ переводят 2 в 5?",
		"Задача 23 #4107\nКоманды: 1. Прибавь 1 2. Умножь на 2 и отними 1. Вторая превращает число x в 2x − 1. " +
			"Сколько программ переводят 2 в 5, не получая в ходе работы число 7?\nПоказать ответ и решение",
	}},
	{Refusal: "command-differs", Texts: []string{rising + "Вторая переводит x в 2x + 1. Сколько программ переводят 1 в 12?"}},
	{Refusal: "unread", Texts: []string{
		asked + ", при этом траектория не содержит числа 5-8?", asked + ", при этом траектория содержит 5 – 8?",
		asked + ", при этом траектория содержит три числа 4, 5 и 8?",
		asked + ", при этом траектория содержит 3, и если содержит 5, не содержит 8?",
		asked + ", если траектория содержит 5, траектория не содержит 8?",
		asked + " через 5? Сколько программ переводят 1 в 12, минуя 8?", asked + "? Сколько программ переводят 1 в 12, минуя 8?",
		"Исполнитель работает только с натуральными числами. Команды: +1, +2. Сколько программ переводят -3 в 4?",
		asked + ", при этом траектория не обязательно содержит 5?",
		asked + ", минуя 7 и 8? Траектория должна содержать оба эти числа.",
	}},
	{Answer: "20", Texts: []string{
		asked + "?", asked + "? Исполнитель работает только с натуральными числами.",
		"У Удвоителя две команды: прибавить 1 и умножить на 2. Найдите число программ, преобразующих число 1 в число 12.",
		"команды +1, *2. сколько программ из 1 в 12",
		"Исполнитель Шаг7 преобразует число на экране. Он имеет команды: А. увеличь число на 1 Б. удвой число. " +
			"Сколько есть разных программ, с помощью которых из числа 1 можно получить число 12?",
		rising + "Первая из них увеличивает число на 1, а вторая увеличивает его вдвое. " +
			"Каково количество программ, для которых при исходном числе 1 получается 12? " +
			"Например, для программы 212 при исходном числе 3 траектория состоит из чисел 6, 7, 14.",
		"Исполнитель преобразует число с помощью двух команд: 1) прибавить единицу; 2) умножить на 2. Сколькими способами можно получить из 1 число 12?",
		rising + "Первая увеличивает число на единицу, вторая — в два раза. Например, программа 21 переводит число 3 в число 7. " +
			"Сколько есть программ, у которых при исходном числе 1 результат равен 12? В ответе укажите количество программ.",
		"У исполнителя одна команда:\n1. Прибавь 1\n2. Умножь на 2\nСколько программ переводят 1 в 12?",
	}},
	{Answer: "12", Texts: []string{
		asked + ", если траектория проходит через 5?",
		asked + ", причём известно, что траектория содержит 5? В ответе укажите одно число — количество программ.",
		asked + "? Траектория должна содержать число пять.", asked + ", если траектория содержит значение 5?",
	}},
	{Answer: "8", Texts: []string{
		asked + " так, что в траектории есть число 5 и траектория не содержит ни 7, ни 8?",
		asked + " через 5, минуя 7 и 8",
		asked + " так, чтобы в ходе работы на экране появилось число 5, но ни разу не появлялись 7 и 8?",
		asked + ", если в траектории присутствует 5 и отсутствуют 7 и 8?",
		asked + ", если число 5 входит в траекторию, а числа 7 и 8 не входят?",
		asked + ", если траектория содержит 5, а чисел 7 и 8 не содержит?",
		asked + ", если траектория проходит через 5 и обходит 7, а также 8?",
		asked + " через 5 и не содержат в траектории ни 7, ни 8?",
		asked + ", причём траектория не содержит чисел 8 и 7, но содержит 5?",
	}},
	{Answer: "4", Texts: []string{
		asked + ", если траектория содержит как 5, так и 8?",
		asked + ", если траектория содержит и число 5, и число 8?",
		asked + ", если траектория содержит каждое из чисел 5 и 8?",
	}},
	{Answer: "14", Texts: []string{asked + ", если траектория содержит либо 5, либо 8, но не оба сразу?"}},
	{Answer: "18", Texts: []string{asked + ", если траектория содержит хотя бы одно из чисел 5 и 8?"}},
	{Answer: "16", Texts: []string{asked + ", если траектория не содержит одновременно 5 и 8?"}},
	{Answer: "9", Texts: []string{
		halving + "Вторая команда делит число на 2 нацело. " + down,
		halving + "Вторая делит его на 2, отбрасывая остаток от деления. " + down,
		"Команды: 1) вычесть единицу, 2) целочисленно разделить пополам. " + down,
		"Команды: 1) вычесть 1, 2) найти частное от целочисленного деления на 2. " + down,
		halving + "Команда B делит число на 2 с округлением в меньшую сторону. " + down,
		"Команды: 1) вычесть 1, 2) взять целую часть от деления на 2. " + down,
	}},
	{Answer: "5", Texts: []string{"Команды: 1. Вычти 1. 2. Если число чётное, раздели на 2. " + down}},
	{Answer: "2", Texts: []string{"Команды: 1. Прибавь 2 2. Умножь на 2 и прибавь 1. Сколько программ переводят 3 в 7?"}},
	{Answer: "3", Texts: []string{"Команды: 1. Прибавь 1 2. Возведи в квадрат 3. Возведи в куб. Сколько программ переводят 2 в 8?"}},
	{Answer: "1", Texts: []string{"Команды: прибавь 1. Сколько программ переводят 5 в 100005?"}},

	{Refusal: "unread", Texts: []string{
		asked + " и содержат 5 команд?",
		asked + " ровно за 6 шагов?",
		asked + ", если траектория не содержит как 5, так и 8?",
		asked + ", если в траектории отсутствует 5 или 8?",
		asked + ", если число 5 входит в траекторию дважды?",
		asked + ", если число 5 входит?",
		asked + "? Если траектория содержит 5, она не содержит 8.",
		asked + ", причём траектория содержит 5, если в траектории есть 8?",
		halving + "Команда B делит число на 2 с округлением в большую сторону. " + down,
		asked + ", если траектория содержит 5 или 8?",
		asked + ", если траектория содержит 5 или не содержит 8?",
		asked + ", если траектория не содержит чисел, кратных 5?",
		asked + "? Вторую команду нельзя выполнять дважды подряд.",
		asked + "? В ответе запишите сумму цифр этого числа.",
		"Команды: 1. Прибавь 1 и умножь на 2 2. Прибавь 3. Сколько программ переводят 1 в 12?",
		"Команды: 1. Вычти 1. 2. Если число кратно 3, раздели на 2. " + down,
	}},
	{Refusal: "conflict", Texts: []string{asked + "? Сколько программ переводят 1 в 13?"}},
	{Refusal: "lost-command", Texts: []string{
		"У исполнителя три команды: 1. Прибавь 1 2. Умножь на 2. Сколько программ переводят 1 в 12?",
		"Команды: A. Прибавь 1 C. Умножь на 2. Сколько программ переводят 1 в 12?",
		"Команды: прибавь 2, умножь на 2 и прибавь 1. Сколько программ переводят 3 в 7?",
	}},
	{Refusal: "command-differs", Texts: []string{
		rising + "Вторая умножает число на 3. Сколько программ переводят 1 в 12?",
		rising + "Первая увеличивает число на 1, вторая — на 2. Сколько программ переводят 1 в 12?",
	}},
	{Refusal: "no-commands", Texts: []string{down}},
	{Refusal: "no-question", Texts: []string{rising}},
	{Refusal: "start-marked", Texts: []string{asked + ", минуя 1?"}},
	{Refusal: "no-progress", Texts: []string{
		rising + "Сколько программ переводят 0 в 12?",
		"Команды: +1, -2. Сколько программ переводят 1 в 12?",
		"Команды: -1, //2. Сколько программ переводят 9 в 0?",
	}},
	{Refusal: "too-far", Texts: []string{"Команды: прибавь 1. Сколько программ переводят 5 в 100006?"}},
	{Refusal: "too-many", Texts: []string{"Команды: " + strings.Repeat("+1, ", maxCommands+1) + "сколько программ из 1 в 3"}},
	{Answer: "100", Texts: []string{"Команды: " + strings.Repeat("+1, ", maxCommands) + "сколько программ из 1 в 3"}},
	{Answer: "1" + strings.Repeat("0", maxDigits-1), Texts: []string{"Команды: " + strings.Repeat("+1, ", 10) + "сколько программ из 1 в 100"}},
	{Refusal: "too-large", Texts: []string{"Команды: " + strings.Repeat("+1, ", 10) + "сколько программ из 1 в 101"}},
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }
func TestPractice(t *testing.T) { examtest.Generator(t, New(), 40) }
func TestOffers(t *testing.T)   { examtest.Offers(t, New(), halving+down, "9", "5") }

func TestPrograms(t *testing.T) {
	examtest.Programs(t, New(), cases)
	for _, in := range examtest.Practice(t, New(), 3) {
		examtest.RunProgram(t, New(), in)
	}
}

func TestMistakes(t *testing.T) {
	examtest.Mistakes(t, New(), task.Input{Text: asked + " через 5, минуя 8"}, map[string]string{"12": "23-avoid", "6": "23-sum", "4": "23-merged", "77": ""})
	examtest.Mistakes(t, New(), task.Input{Text: asked + " через 5"}, map[string]string{"20": "23-through", "1": "23-command"})
	examtest.Mistakes(t, New(), task.Input{Text: "Команды: -1, //2. " + down}, map[string]string{"5": "23-division"})
}

// walk tries every program.
func (p problem) walk(x int64, track []int64) (count int) {
	if p.distance(x, p.target) < 0 {
		return 0
	}
	if x != p.target {
		for _, next := range p.successors(x) {
			count += p.walk(next, append(track, next))
		}
		return count
	}
	has := func(n int64) bool { return slices.Contains(track, n) }
	a, b := has(p.pair.a), has(p.pair.b)
	if len(missing(p.through, track)) == 0 && !slices.ContainsFunc(p.avoid, has) && [...]bool{true, a != b, a || b, !a || !b}[p.pair.pairing] {
		return 1
	}
	return 0
}

func TestAgainstEveryProgram(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 3))
	roll := func(low, high int) int64 { return int64(exam.Between(dice, low, high)) }
	for checked := 0; checked < 500; {
		p := problem{start: roll(1, 16), target: roll(1, 16), pair: pairRule{pairing(dice.IntN(4)), roll(1, 8), roll(9, 18)}}
		for range roll(1, 3) {
			p.commands = append(p.commands, command{action: action(roll(1, 6)), by: roll(1, 3)})
		}
		for range dice.IntN(3) {
			p.through, p.avoid = append(p.through, roll(1, 18)), append(p.avoid, roll(1, 18))
		}
		if p.check() != nil {
			continue
		}
		checked++
		solution, err := New().Task(p).Solve(t.Context())
		if want := fmt.Sprint(p.walk(p.start, nil)); err != nil || solution.Answers()[0].Value != want {
			t.Fatalf("%+v: want %s, %v", p, want, err)
		}
		examtest.Study(t, solution)
	}
}

func FuzzRead(f *testing.F) {
	examtest.Seed(f, cases)
	f.Fuzz(func(t *testing.T, text string) { examtest.Survive(t, New(), task.Input{Text: text}) })
}
