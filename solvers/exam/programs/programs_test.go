package programs

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

const (
	rising  = "У исполнителя две команды:\n1. Прибавь 1\n2. Умножь на 2\n"
	asked   = rising + "Сколько программ переводят 1 в 12"
	toSix   = rising + "Сколько программ переводят 1 в 6"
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
		asked + " через 5, минуя 7 и 8", asked + ", причём траектория содержит 5, но не 7 и 8?",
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
	{Answer: "4", Texts: []string{asked + ", если последние две команды — 12?"}},
	{Answer: "14", Texts: []string{asked + ", если программа не заканчивается умножением?"}},
	{Answer: "10", Texts: []string{asked + ", если программа не содержит последовательности команд 121?"}},
	{Answer: "7", Texts: []string{asked + ", если программа содержит последовательность команд 22?"}},
	{Answer: "5", Texts: []string{asked + ", если каждая команда используется не более трёх раз?"}},
	{Answer: "4", Texts: []string{asked + ", если траектория содержит ровно одно нечётное число? Исходное число в траекторию не входит."}},
	{Answer: "10", Texts: []string{asked + ", если траектория не содержит чисел от 7 до 9?"}},
	{Answer: "20", Texts: []string{rising + "Исходное число равно 1. Сколько программ переводят его в 12?"}},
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
	{Answer: "5", Texts: []string{
		"Команды: 1. Вычти 1. 2. Если число чётное, раздели на 2. " + down,
		halving + "Команда B применяется только к чётным числам. " + down,
		"Исполнитель ТриДва преобразует число. " + halving + "Вторую команду можно выполнить, только если число чётно. " + down,
	}},
	{Answer: "2", Texts: []string{"Команды: 1. Прибавь 2 2. Умножь на 2 и прибавь 1. Сколько программ переводят 3 в 7?"}},
	{Answer: "3", Texts: []string{"Команды: 1. Прибавь 1 2. Возведи в квадрат 3. Возведи в куб. Сколько программ переводят 2 в 8?"}},
	{Answer: "1", Texts: []string{"Команды: прибавь 1. Сколько программ переводят 5 в 100005?"}},
	{Answer: "2", Texts: []string{"Команды: 1. Прибавь 1 2. Сделай нечётное. Вторая переводит x в 2x+1. Сколько программ переводят 2 в 6?"}},
	{Answer: "4", Texts: []string{"Команды: 1. Вычти 1 2. Вычти 3. Сколько программ переводят 3 в число −2?"}},

	// From 1 to 6 the programs are 11111, 21111, 1211, 2211, 112 and 212.
	{Answer: "2", Texts: []string{toSix + ", состоящих ровно из 4 команд?", toSix + " ровно за 3 шага?", toSix + " и содержат 5 команд?"}},
	{Answer: "4", Texts: []string{
		toSix + " и содержат не более одной команды умножения?", toSix + "? Команда 2 применяется не более одного раза.",
	}},
	{Answer: "1", Texts: []string{
		toSix + "? Первую команду нельзя выполнять дважды подряд.", toSix + " и не содержат двух одинаковых команд подряд?",
		toSix + ", причём никакая команда не повторяется два раза подряд?",
	}},
	{Answer: "4", Texts: []string{toSix + ", если команда сложения не применяется более двух раз подряд?"}},
	{Answer: "3", Texts: []string{toSix + ", если запрещена команда 2 сразу после команды 1?"}},
	{Answer: "2", Texts: []string{toSix + ", где последняя команда 2?", toSix + " и заканчиваются умножением?",
		toSix + ", в которых вторая команда — умножение?"}},
	{Answer: "4", Texts: []string{toSix + ", если длина программы не превышает 4 команд?"}},
	{Answer: "6", Texts: []string{toSix + ", где предпоследняя команда 1?"}},
	{Answer: "2", Texts: []string{toSix + ", если траектория не содержит чисел, кратных 4?"}},
	{Answer: "4", Texts: []string{toSix + ", если траектория содержит ровно три чётных числа?"}},
	{Answer: "4", Texts: []string{rising + "Запас энергии равен 12. На каждую команду тратится энергия, равная сумме цифр числа. " +
		"Сколько программ переводят 1 в 6, для выполнения которых хватит энергии?"}},
	{Answer: "2", Texts: []string{asked + "? В ответе запишите сумму цифр этого числа."}},
	{Answer: "8", Texts: []string{asked + ", если траектория содержит хотя бы одно из чисел 5 и 8? Запишите одну последнюю цифру этого числа."}},
	{Answer: "3", Texts: []string{
		"Команды: A. Вычти 1. B. Если число чётное, раздели на 2, иначе вычти 3. Сколько программ переводят 5 в 2?",
	}},
	{Answer: "3", Texts: []string{"Команды: A. Прибавь 1. B. Прибавь сумму цифр числа. Сколько программ переводят 2 в 6?"}},
	{Answer: "4", Texts: []string{"Команды: +1, -1. Сколько программ из 4 команд переводят 5 в 7?"}},
	{Answer: "3", Texts: []string{"Команды: A. Вычти 1 B. Прибавь 2. Сколько программ переводят 1 в 5, причём программа " +
		"не содержит двух команд вычитания подряд и не проходит дважды через конечное число, а траектория не содержит 0?"}},

	{Refusal: "unread", Texts: []string{
		asked + ", при этом траектория не содержит числа 5-8?", asked + ", при этом траектория содержит 5 – 8?",
		asked + ", при этом траектория содержит три числа 4, 5 и 8?",
		asked + ", при этом траектория содержит 3, и если содержит 5, не содержит 8?",
		asked + ", если траектория содержит 5, траектория не содержит 8?",
		asked + ", при этом траектория не обязательно содержит 5?",
		asked + ", если траектория не содержит как 5, так и 8?",
		asked + ", если в траектории отсутствует 5 или 8?",
		asked + ", если число 5 входит в траекторию дважды?",
		asked + ", если число 5 входит?",
		asked + "? Если траектория содержит 5, она не содержит 8.",
		asked + ", причём траектория содержит 5, если в траектории есть 8?",
		asked + ", если траектория содержит 5 или не содержит 8?",
		asked + " и состоят из двух команд умножения?",
		halving + "Команда B делит число на 2 с округлением в большую сторону. " + down,
		"Команды: 1. Прибавь 1 и умножь на 2 2. Прибавь 3. Сколько программ переводят 1 в 12?",
	}},
	{Refusal: "senseless", Texts: []string{
		"Исполнитель работает только с натуральными числами. Команды: +1, +2. Сколько программ переводят -3 в 4?",
		asked + ", минуя 7 и 8? Траектория должна содержать оба эти числа.", asked + "? Запас энергии равен 30.",
	}},
	{Refusal: "readings", Texts: []string{
		"Команды: 1. Вычти 1. 2. Если число кратно 3, раздели на 2. " + down,
		"Команды: +1, +3. Сколько программ, для которых при исходном числе – 5 получается 12?",
	}},
	{Refusal: "two-questions", Texts: []string{asked + "? Сколько программ переводят 1 в 13?", asked + "? " + asked[len(rising):] + ", минуя 8?"}},
	{Refusal: "lost-command", Texts: []string{
		"У исполнителя три команды: 1. Прибавь 1 2. Умножь на 2. Сколько программ переводят 1 в 12?",
		"Команды: A. Прибавь 1 C. Умножь на 2. Сколько программ переводят 1 в 12?",
		"Команды: прибавь 2, умножь на 2 и прибавь 1. Сколько программ переводят 3 в 7?",
		asked + ", где последняя команда 3?",
	}},
	{Refusal: "command-differs", Texts: []string{
		rising + "Вторая умножает число на 3. " + asked[len(rising):], rising + "Вторая переводит x в 2x + 1. " + asked[len(rising):],
		rising + "Первая увеличивает число на 1, вторая — на 2. " + asked[len(rising):],
	}},
	{Refusal: "example-differs", Texts: []string{asked + "? Например, программа 21 переводит число 3 в число 8."}},
	{Refusal: "no-commands", Texts: []string{down, "Команды: " + strings.Repeat("+1, ", maxCommands+1) + "сколько программ из 1 в 3"}},
	{Refusal: "no-question", Texts: []string{rising}},
	{Refusal: "no-programs", Texts: []string{asked + ", минуя 2?"}},
	{Refusal: "start-marked", Texts: []string{asked + ", минуя 1?", asked + ", если траектория не содержит нечётных чисел?"}},
	{Refusal: "endless", Texts: []string{rising + "Сколько программ переводят 0 в 12?"}},
	// The last command starts from 10⁴, which 9990 reaches by five or four steps in 1 + 6 ways.
	{Answer: "7", Texts: []string{
		"Команды: A) прибавь 2, B) прибавь 3, C) возведи в квадрат. Сколько программ переводят 9990 в 100000000, если последняя команда C?",
	}},
	{Refusal: "too-far", Texts: []string{"Команды: +1, +1, +2. Сколько программ переводят 5 в 5000?"}},
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }
func TestPractice(t *testing.T) { examtest.Generator(t, New(), 10) }

func TestOffers(t *testing.T) {
	examtest.Offers(t, New(), halving+down, "9", "5")
	examtest.Offers(t, New(), asked+", если траектория содержит 5 или 8?", "14", "18")
}

func TestPrograms(t *testing.T) {
	t.Parallel()
	examtest.Programs(t, New(), cases)
	for _, in := range examtest.Practice(t, New(), 3) {
		examtest.RunProgram(t, New(), in)
	}
}

func TestMistakes(t *testing.T) {
	for text, named := range map[string]map[string]string{
		asked + " через 5, минуя 8":                           {"12": "23-avoid", "6": "23-sum", "77": ""},
		asked + " через 5":                                    {"20": "23-through", "1": "23-command"},
		"Команды: -1, деление нацело на 2. " + down:           {"5": "23-division"},
		toSix + " ровно за 3 шага":                            {"6": "exam-condition"},
		asked + ", если содержит хотя бы одно из чисел 5 и 8": {"22": "23-both", "14": "23-both"},
	} {
		examtest.Mistakes(t, New(), task.Input{Text: text}, named)
	}
}

// everyProgram tries all the programs of at most seven commands, with no memory and no horizon.
func (p problem) everyProgram(labels string, track []int64) (count int64) {
	x := track[len(track)-1]
	if x == p.target && p.allows(labels, track[1:]) {
		count++
	}
	for i, c := range p.commands {
		if next, fits := c[0].tree().Eval(expr.Given{onScreen.Name: expr.Int(x)}).Int64(); fits && len(labels) < 7 {
			count += p.everyProgram(labels+p.labels[i:i+1], append(track, next))
		}
	}
	return count
}

func (p problem) allows(labels string, track []int64) bool {
	for _, l := range p.allLimits() {
		var times int64
		for i, n := range track {
			run := strings.Join(l.Run, "")
			isPlaced := l.Place == 0 || l.Place == int64(i+1) || l.Place == int64(i-len(track))
			if slices.Contains(l.Listed, n) || l.Run != nil && isPlaced && strings.HasSuffix(labels[:i+1], run) {
				times++
			}
		}
		if times < l.Low || times > l.High {
			return false
		}
	}
	return !slices.ContainsFunc(track, func(n int64) bool { return slices.Contains(p.avoid, n) })
}

func TestAgainstEveryProgram(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 3))
	roll := func(low, high int) int64 { return int64(exam.Between(dice, low, high)) }
	for checked := 0; checked < 150; {
		p := problem{labels: "ABC", start: roll(2, 9), target: roll(2, 9), avoid: []int64{roll(10, 14)}}
		for range p.labels {
			p.commands = append(p.commands, command{{operation: operation{
				Op: exam.Pick(dice, expr.Add, expr.Add, expr.Sub, expr.Sub, expr.Mul, expr.Quot), By: expr.Num(roll(2, 3)),
			}}})
		}
		p.limits = []limit{exam.Pick(dice,
			limit{Listed: []int64{roll(2, 5), roll(6, 9)}, Low: 1, High: exam.Pick[int64](dice, 1, unbounded)},
			limit{Run: []string{"A", exam.Pick(dice, "A", "B")}}, limit{Run: []string{"B"}, Low: roll(0, 1), High: 2},
			limit{Run: []string{"C"}, Place: exam.Pick[int64](dice, 1, 2, -1, -2), Low: 1, High: unbounded})}
		if direction, edge := p.horizon(); direction == 0 || edge != p.target {
			p.limits = append(p.limits, limit{Run: []string{""}, High: 7})
		}
		solved, err := p.Solve(t.Context())
		if err != nil || p.check(facts{}) != nil {
			continue
		}
		checked++
		if want := fmt.Sprint(p.everyProgram("", []int64{p.start})); solved.Answer() != want {
			t.Fatalf("%s: got %s, want %s", lessontest.Text(t, append(p.Restate(), p.Asks())...), solved.Answer(), want)
		}
		w, _ := solved.(worked)
		var sum int64
		for _, r := range w.routes {
			product := r.weight
			for _, l := range r.legs {
				product *= w.leg(l).total.Int64()
			}
			sum += product
		}
		if w.routes != nil && sum != w.total.Int64() {
			t.Fatalf("%s: the legs give %d", lessontest.Text(t, append(p.Restate(), p.Asks())...), sum)
		}
	}
}

func FuzzRead(f *testing.F) {
	examtest.Seed(f, cases)
	f.Fuzz(func(t *testing.T, text string) { examtest.Survive(t, New(), task.Input{Text: text}) })
}
