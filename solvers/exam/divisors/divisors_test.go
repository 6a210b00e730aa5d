package divisors

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"egebot/solvers/exam/examtest"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

func TestMasksListWhatAScanFinds(t *testing.T) {
	dice := rand.New(rand.NewPCG(25, 1))
	for range 60 {
		var m mask
		for range 1 + dice.IntN(5) {
			m += mask("012?*"[dice.IntN(5)])
		}
		pattern := regexp.MustCompile("^" + strings.NewReplacer("?", ".", "*", ".*").Replace(string(m)) + "$")
		s := span{low: 1 + dice.Int64N(200), high: 3000 + dice.Int64N(9000), descending: dice.IntN(2) == 0}
		want := slices.DeleteFunc(expr.Strings(slices.Collect(s.multiples(1).domain)), func(n string) bool { return !pattern.MatchString(n) })
		if got := expr.Strings(slices.Collect(s.fitting(m).domain)); !slices.Equal(got, want) {
			t.Errorf("%s in %v gave %d numbers, want %d", m, s, len(got), len(want))
		}
	}
}

// table lists the first numbers above a bound for which beside gives a value.
func table(above, count int, beside func(proper []int) (int, bool)) string {
	var cells []string
	for n := above + 1; len(cells) < count; n++ {
		var proper []int
		for d := 2; d < n; d++ {
			if n%d == 0 {
				proper = append(proper, d)
			}
		}
		if value, ok := beside(proper); ok {
			cells = append(cells, fmt.Sprint(n, value))
		}
	}
	return strings.Join(cells, " ")
}

const (
	byMask = "Найдите все числа, меньшие 10^5, соответствующие маске 1*2? и делящиеся на 341. " +
		"Запишите найденные числа по возрастанию, справа от каждого — частное от деления на 341."
	withSum = "Пусть M — сумма наименьшего и наибольшего делителей числа, кроме единицы и самого числа. " +
		"Если таких делителей нет, M равно 0. "
	endsIn7    = "Найдите первые два числа, большие 100, у которых есть делитель, оканчивающийся на 7 и не равный 7 и самому числу. "
	firstThree = "Найдите первые 3 числа, большие 3000, для которых M оканчивается на 8. Запишите эти числа, справа от каждого — значение M."
)

var wordings = []examtest.Case{
	{Answer: maskedMultiples(), Texts: []string{byMask}},
	{Answer: table(3000, 3, func(d []int) (int, bool) {
		if len(d) == 0 {
			return 0, false
		}
		return d[0] + d[len(d)-1], (d[0]+d[len(d)-1])%10 == 8
	}), Texts: []string{withSum + firstThree, withSum + "Например, для числа 15 M = 3 + 5 = 8. " + firstThree}},
	{Answer: table(5000, 4, func(d []int) (int, bool) {
		at := slices.IndexFunc(d, func(x int) bool { return x%10 == 7 && x != 7 })
		return append(d, 0)[max(at, 0)], at >= 0
	}), Texts: []string{
		"Найдите 4 наименьших числа, больших 5000, у которых есть делитель, оканчивающийся на 7 и не равный ни 7, ни самому числу. " +
			"Запишите найденные числа, справа от каждого — наименьший делитель, оканчивающийся на 7 и не равный ни 7, ни самому числу.",
	}},
	{Answer: "999 37 994 71", Texts: []string{
		"Найдите 2 наибольших числа, меньших 1000, у которых ровно 8 делителей. " +
			"Запишите эти числа в порядке убывания, справа от каждого — наибольший простой делитель.",
	}},
	{Answer: "121 11 169 13 289 17", Texts: []string{
		"Найдите все числа, принадлежащие отрезку [100; 300], у которых ровно три делителя. " +
			"Запишите эти числа, справа от каждого — второй по величине делитель.",
	}},
	{Answer: "121 169 289", Texts: []string{
		"Найдите все числа, принадлежащие отрезку [100; 300], у которых ровно три делителя. Запишите найденные числа по возрастанию.",
	}},
	{Answer: "11 13 17", Texts: []string{
		"Пусть D — второй по величине делитель числа. Найдите все числа от 100 до 300, у которых ровно три делителя. " +
			"В ответе запишите найденные значения D в порядке возрастания соответствующих им чисел.",
	}},
	{Answer: "3 11 2 17 5 7", Texts: []string{
		"Найдите все числа из отрезка [30; 36], имеющие ровно два делителя, не считая единицы и самого числа. " +
			"Для каждого найденного числа запишите эти два делителя в порядке возрастания.",
	}},
	{Answer: "102 17 108 27", Texts: []string{
		endsIn7 + "Запишите эти числа, а во втором столбце — соответствующий наименьший делитель.",
		endsIn7 + "Для каждого числа выведите само число и наименьший из таких делителей.",
	}},
	{Answer: "10 7 14 9", Texts: []string{
		// 9 has one such divisor, which is too few.
		strings.Replace(withSum, "таких делителей нет", "у числа меньше двух таких делителей", 1) +
			"Найдите первые два числа, большие 8, для которых 0 < M < 10 и M ≠ 8. Запишите эти числа и значения M.",
	}},
	{Refusal: "senseless", Texts: []string{
		endsIn7 + "Запишите эти числа, справа от каждого — наименьший делитель.",
		endsIn7 + "Запишите эти числа, а затем их сумму.",
		"Найдите 3 числа, меньших 500, кратных 7. Запишите эти числа.",
	}},
	{Refusal: "example", Texts: []string{withSum + "Например, для числа 15 M = 1 + 15 = 16. " + firstThree}},
	{Refusal: "flattened", Texts: []string{strings.Replace(byMask, "10^5", "108", 1)}},
	{Refusal: "unbounded", Texts: []string{strings.Replace(byMask, "меньшие 10^5, ", "", 1)}},
	{Refusal: "undefined", Texts: []string{strings.Replace(withSum, "Если таких делителей нет, M равно 0. ", "", 1) + firstThree}},
	{Refusal: "senseless", Texts: []string{firstThree}},
}

func maskedMultiples() string {
	var cells []string
	for n := 341; n < 100_000; n += 341 {
		if regexp.MustCompile(`^1.*2.$`).MatchString(fmt.Sprint(n)) {
			cells = append(cells, fmt.Sprint(n, n/341))
		}
	}
	return strings.Join(cells, " ")
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), wordings) }
func TestPractice(t *testing.T) { examtest.Generator(t, New(), 4) }

func TestPrograms(t *testing.T) {
	examtest.Programs(t, New(), wordings)
	long := strings.NewReplacer("10^5", "10^11", "1*2?", "123*4567?", "341", "97").Replace(byMask)
	examtest.RunProgram(t, New(), task.Input{Text: long})
}

func TestMistakes(t *testing.T) {
	examtest.Mistakes(t, New(), task.Input{Text: withSum + firstThree}, map[string]string{
		"3007 3008 3017 3018 3027 3028": "25-trivial", "3001 5": "",
	})
}
