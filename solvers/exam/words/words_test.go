package words

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/picture"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

const (
	list4 = "Все четырёхбуквенные слова из букв Л, У, Н, А записаны в алфавитном порядке и пронумерованы. " +
		"Вот начало списка:\n1. АААА\n2. АААЛ\n3. AAAH\n...\n"
	codes   = "Зоя составляет 4-буквенные коды из букв Р, Е, К, А. "
	growing = "Рассматриваются слова из букв A, B, C. Сначала идут в алфавитном порядке слова из одной буквы (A, B, C), " +
		"затем двухбуквенные слова (AA, …, CC) и так далее. "
	howMuch  = " Сколько различных кодов может составить Зоя?"
	numerals = "Сколько существует четырёхзначных чисел в шестеричной системе счисления, "
)

var cases = []examtest.Case{
	{Answer: "121", Texts: []string{list4 + "Под каким номером стоит слово ЛУНА?", list4 + "Укажите номер слова «луна»."}},
	{Answer: "ЛУНА", Texts: []string{list4 + "Какое слово стоит под номером 121?", list4 + "Запишите слово, которое стоит на 121-м месте."}},
	{Answer: "119", Texts: []string{list4 + "Сколько слов стоит между словами АААА и ЛУНА?"}},
	{Answer: "193", Texts: []string{list4 + "Укажите номер первого слова, которое начинается с буквы У."}},
	{Answer: "182", Texts: []string{
		list4 + "Под каким номером идёт последнее слово с чётным номером, которое не начинается с У и содержит ровно две буквы Л?",
	}},
	{Answer: "64", Texts: []string{list4 + "Сколько в списке слов с нечётными номерами, которые начинаются с гласной?"}},
	{Answer: "108", Texts: []string{
		codes + "Буква К встречается ровно один раз, остальные буквы могут повторяться." + howMuch,
		"Сколько слов длины 4, содержащих ровно одну букву Т, можно составить из букв К, Р, О, Т?",
		"Шифр — это последовательность из четырёх символов, каждый из которых является цифрой от 1 до 4. " +
			"Сколько различных вариантов шифра можно задать, если известно, что цифра 1 встречается ровно один раз?",
		"Сколько существует последовательностей длины 4 в четырёхбуквенном алфавите {A, C, G, T}, которые содержат ровно одну букву A?",
	}},
	{Answer: "10", Texts: []string{numerals + "сумма цифр которых равна 3?"}},
	{Answer: "540", Texts: []string{numerals + "у которых сумма цифр чётна?"}},
	{Answer: "80", Texts: []string{codes + "В коде гласных больше, чем согласных." + howMuch}},
	{Answer: "67", Texts: []string{codes + "Буква К встречается хотя бы дважды." + howMuch}},
	{Answer: "14", Texts: []string{
		codes + "Каждую букву нужно использовать ровно 1 раз, при этом код не может начинаться с Р и не может содержать сочетания ЕА." + howMuch,
	}},
	{Answer: "64", Texts: []string{
		codes + "Код не должен начинаться с гласной и оканчиваться согласной." + howMuch,
		codes + "Первая и последняя буквы — согласные." + howMuch,
	}},
	{Answer: "105", Texts: []string{
		codes + "Буква К может использоваться не более одного раза, при этом она не может стоять на первом месте, " +
			"на последнем месте и рядом с буквой Е." + howMuch,
	}},
	{Answer: "12", Texts: []string{
		"Ян составляет слова перестановкой букв слова ПАПКА. Сколько существует слов, в которых нет двух одинаковых букв подряд?",
	}},
	{Answer: "6", Texts: []string{"Ия составляет трёхбуквенные слова из букв К, И, Т, Я. Сколько таких слов, в которых есть сочетание КИ и нет буквы Я?"}},
	{Answer: "108", Texts: []string{codes + "Буква К может появиться только на последнем месте или не появиться вовсе." + howMuch}},
	{Answer: "25", Texts: []string{"Сколько существует двузначных 15-ричных чисел, в которых две цифры, для записи которых используются буквы?"}},
	{Answer: "425", Texts: []string{numerals + "в записи которых ровно одна цифра 3?"}},
	{Answer: "60", Texts: []string{
		numerals + "где цифры не повторяются и никакие две чётные или две нечётные цифры не стоят рядом?",
		numerals + "в которых цифры не повторяются, а чётные и нечётные цифры чередуются?",
	}},
	{Answer: "15", Texts: []string{numerals + "в которых цифры идут в порядке убывания?"}},
	{Answer: "5", Texts: []string{
		"Все трёхбуквенные слова из букв А, Б записаны в алфавитном порядке. В список входят только слова, в которых нет сочетания ББ. " +
			"Под каким номером стоит слово БАБ?",
	}},
	{Answer: "16", Texts: []string{growing + "Нумерация начинается с единицы: 1 – A, …, 4 – AA. Укажите номер слова ABA."}},
	{Answer: "CC", Texts: []string{growing + "Какое слово стоит под номером 12?"}},
	{Answer: "AAA", Texts: []string{growing + "Какое слово стоит под номером 13?"}},
	{Answer: "540", Texts: []string{numerals + "в которых последняя цифра меньше первой?"}},
	{Answer: "30", Texts: []string{numerals + "которые являются палиндромами?"}},
	{Answer: "455", Texts: []string{numerals + "в которых есть пара одинаковых соседних цифр?"}},
	{Answer: "32", Texts: []string{codes + "Ровно два раза гласные стоят рядом." + howMuch}},
	{Answer: "80", Texts: []string{codes + "Перед каждой гласной стоит согласная." + howMuch}},
	{Refusal: "other-list", Texts: []string{growing + "Нумерация начинается с единицы: 1 – A, …, 5 – AA. Укажите номер слова ABA."}},
	{Refusal: "other-list", Texts: []string{strings.Replace(list4, "2. АААЛ", "2. АААУ", 1) + "Укажите номер слова ЛУНА."}},
	{Refusal: "which-list", Texts: []string{list4 + "Слово не должно начинаться с У. Укажите номер последнего слова."}},
	{Refusal: "none", Texts: []string{list4 + "Какое слово стоит под номером 257?"}},
	{Refusal: "stranger", Texts: []string{codes + "Буква Я встречается ровно один раз." + howMuch, numerals + "в которых нет цифры 7?"}},
	{Refusal: "sound", Texts: []string{"Сколько слов длины 3, начинающихся с согласной, можно составить из букв Е, Л, Ь?"}},
	{Refusal: "repeats", Texts: []string{"Сколько слов длины 4 можно составить из букв слова МАМА?"}},
	{Refusal: "too-large", Texts: []string{"Сколько слов длины 31 можно составить из букв А, Б?"}},
	{Refusal: "too-heavy", Texts: []string{"Сколько существует 15-значных чисел в 36-ричной системе, в которых все цифры различны?"}},
	{Refusal: "senseless", Texts: []string{codes + "Буквы К и Р встречаются ровно два раза." + howMuch}},
	{Refusal: "unread", Texts: []string{
		codes + "Код может начинаться с гласной." + howMuch, codes + "Код начинается с К или содержит букву Р." + howMuch,
	}},
	{Refusal: "senseless", Texts: []string{numerals + "в которых ровно одна цифра 5 и ровно одна цифра 2, причём эти цифры не стоят рядом?"}},
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }

func TestPractice(t *testing.T) { examtest.Generator(t, New(), 8) }

func TestPrograms(t *testing.T) {
	t.Parallel()
	examtest.Programs(t, New(), cases)
	for _, in := range examtest.Practice(t, New(), 1) {
		examtest.RunProgram(t, New(), in)
	}
}

func TestMistakes(t *testing.T) {
	for text, named := range map[string]map[string]string{
		list4 + "Укажите номер слова ЛУНА.":                                   {"120": "8-from-zero", "28": "8-order", "7": ""},
		numerals + "в записи которых ровно одна цифра 3?":                     {"500": "8-zero", "1080": "8-forgotten"},
		codes + "Буква К встречается не более двух раз." + howMuch:            {"54": "8-bounds", "162": "8-bounds"},
		codes + "Буквы не повторяются. Буквы К и Р не стоят рядом." + howMuch: {"18": "8-neighbours"},
	} {
		in := task.Input{Text: text}
		examtest.Mistakes(t, New(), in, named)
		for _, step := range examtest.Solve(t, New(), in).Explain(0, "steps") {
			if step.Figure == nil {
				continue
			}
			if _, err := picture.Draw(lessons.Builtin(), step.Figure); err != nil {
				t.Error(err)
			}
		}
	}
}

// holds checks a rule on a whole word, with no automaton.
func holds(p problem, r rule, w word, number int) bool {
	count := func(s set) int {
		return len(slices.DeleteFunc(slices.Clone(w), func(symbol int) bool { return !s.has(symbol) }))
	}
	follows := func(a, b set) bool {
		for i := range len(w) - 1 {
			if a.has(w[i]) && b.has(w[i+1]) {
				return true
			}
		}
		return false
	}
	switch r.Kind {
	case counted:
		return r.Low <= count(r.Sets[0]) && count(r.Sets[0]) <= r.High
	case eachCounted:
		return len(slices.Compact(slices.Sorted(slices.Values(w)))) == len(w)
	case placed:
		return r.Sets[0].has(w[r.At[0]-1]) != r.Not
	case inRow:
		return follows(r.Sets[0], r.Sets[1]) != r.Not
	case beside:
		return (follows(r.Sets[0], r.Sets[1]) || follows(r.Sets[1], r.Sets[0])) != r.Not
	case ordered:
		return slices.IsSorted(w)
	case valued:
		value, _ := strconv.ParseInt(p.spell(w), len(p.alphabet), 64)
		return value%int64(r.Divisor) == 0 != r.Not
	}
	return number%r.Divisor == 0 != r.Not
}

func randomProblem(dice *rand.Rand) problem {
	p := problem{alphabet: []rune(digits[:exam.Between(dice, 2, 5)]), length: exam.Between(dice, 2, 4), isList: true, first: dice.IntN(3)}
	p.base = exam.Pick(dice, 0, len(p.alphabet))
	for range exam.Between(dice, 1, 3) {
		a, b, not := set(exam.Between(dice, 1, int(p.everything()))), only(dice.IntN(len(p.alphabet))), dice.IntN(2) == 0
		r := exam.Pick(dice, draftCount(dice, a), rule{Kind: eachCounted, Sets: []set{p.everything()}, High: 1},
			rule{Kind: placed, Sets: []set{a}, At: []int{exam.Between(dice, 1, p.length)}, Not: not},
			rule{Kind: exam.Pick(dice, inRow, beside), Sets: []set{a, b}, Not: not}, rule{Kind: ordered, Sign: "<="},
			rule{Kind: exam.Pick(dice, numbered, valued), Divisor: exam.Between(dice, 2, 3), Not: not})
		if r.Kind != valued || p.base > 0 {
			p.rules = append(p.rules, r)
		}
	}
	return p
}

func fittingNumbers(p problem) []int {
	all := []word{nil}
	for range p.length {
		var longer []word
		for _, w := range all {
			for symbol := range p.alphabet {
				longer = append(longer, append(slices.Clone(w), symbol))
			}
		}
		all = longer
	}
	var numbers []int
	for i, w := range slices.DeleteFunc(all, func(w word) bool { return p.base > 0 && w[0] == 0 }) {
		if !slices.ContainsFunc(p.rules, func(r rule) bool { return !holds(p, r, w, p.first+i) }) {
			numbers = append(numbers, p.first+i)
		}
	}
	return numbers
}

func TestAgainstListingTheWords(t *testing.T) {
	dice := rand.New(rand.NewPCG(8, 1))
	for range 1500 {
		p := randomProblem(dice)
		numbers := fittingNumbers(p)
		wanted := map[question]int{howMany: len(numbers)}
		if numbers != nil {
			wanted[firstNumber], wanted[lastNumber] = numbers[0], slices.Max(numbers)
		}
		for asks, want := range wanted {
			p.asks = asks
			if w, err := p.solve(); err != nil || w.answer != strconv.Itoa(want) {
				t.Fatalf("%+v gave %s, %v; want %d", p, w.answer, err, want)
			}
		}
		_, schemes := p.schemes()
		byHand := 0
		for _, s := range schemes {
			byHand += int(s.total().Int64())
		}
		if schemes != nil && byHand != len(numbers) {
			t.Fatalf("%+v gave %d by hand, want %d", p, byHand, len(numbers))
		}
	}
}
