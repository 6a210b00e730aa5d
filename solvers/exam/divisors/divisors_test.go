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
		var text string
		for range 1 + dice.IntN(5) {
			text += string("012?*EL"[dice.IntN(7)])
		}
		even := expr.Divisible.Of(number, expr.Num(2))
		m, err := newMask(text, 10, []wildcard{{"E", even, false}, {"L", even, true}})
		if err != nil {
			t.Fatal(err)
		}
		pattern := regexp.MustCompile("^" + strings.NewReplacer("?", ".", "*", ".*", "E", "[02468]", "L", "[02468]*").Replace(text) + "$")
		s := span{low: 1 + dice.Int64N(200), high: 3000 + dice.Int64N(9000), descending: dice.IntN(2) == 0}
		want := slices.DeleteFunc(expr.Strings(slices.Collect(s.multiples(1).domain)), func(n string) bool { return !pattern.MatchString(n) })
		if got := expr.Strings(slices.Collect(s.fitting(m).domain)); !slices.Equal(got, want) {
			t.Errorf("%s in %v gave %d numbers, want %d", text, s, len(got), len(want))
		}
	}
}

func TestSquaresListWhatAScanFinds(t *testing.T) {
	for _, s := range []span{{1, 500, false}, {1, 500, true}, {50, 450, false}, {72, 441, true}, {37, 48, false}} {
		want := slices.DeleteFunc(slices.Collect(s.multiples(1).domain), func(n expr.Value) bool {
			return !expr.PerfectSquare.Apply(n).IsTrue() && !expr.PerfectSquare.Apply(expr.Mul.Apply(n, expr.Int(2))).IsTrue()
		})
		if got := slices.Collect(s.squares(2).domain); !slices.Equal(expr.Strings(got), expr.Strings(want)) {
			t.Errorf("%v gave %v, want %v", s, got, want)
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
	noZero     = "Пусть M — сумма наименьшего и наибольшего делителей числа, кроме единицы и самого числа. "
	withSum    = noZero + "Если таких делителей нет, M равно 0. "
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
	}), Texts: []string{withSum + firstThree, noZero + firstThree, withSum + "Например, для числа 15 M = 3 + 5 = 8. " + firstThree}},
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
	{Answer: "10374 13566 15162 15960 16758 18354", Texts: []string{
		"Символ «Ч» означает одну чётную цифру, а символ «#» означает любую последовательность нечётных цифр, в том числе пустую. " +
			"Найдите все числа, меньшие 20000, соответствующие маске 1#Ч#Ч и кратные 798. Запишите их.",
	}},
	{Answer: "252 228 204", Texts: []string{
		"Найдите все числа, троичная запись которых соответствует маске ?*1?0, кратные 12, от 151 до 259. Запишите их по убыванию.",
	}},
	{Answer: "7 77 147", Texts: []string{
		"Найдите все числа, меньшие 200, кратные 7. Запишите каждое 10-е число, начиная с первого (1-е, 11-е, 21-е и т. д.).",
	}},
	{Answer: "81 162 324", Texts: []string{
		"Назовём число редким, если у него ровно пять нечётных делителей. Найдите все редкие числа от 1 до 600. Выведите их.",
	}},
	{Answer: "94 47 141 47", Texts: []string{
		"Найдите первые два составных числа, наибольший простой делитель которых ровно один раз содержит в записи 47. " +
			"Запишите эти числа и упомянутые делители.",
	}},
	{Answer: "39 69 117", Texts: []string{
		// 78 has two prime divisors that end in 3, and a third.
		"Найдите первые три числа, у которых ровно два простых делителя, каждый из которых оканчивается на 3. Запишите их.",
	}},
	{Refusal: "readings", Texts: []string{"Найдите первые три числа, меньшие 900, кратные 7. Запишите эти числа."}},
	{Refusal: "senseless", Texts: []string{
		strings.Replace(byMask, "1*2?", "1*2Ч", 1),
		"Найдите все числа, меньшие 200, кратные 7. Запишите каждое 10-е число, начиная с первого (1-е, 10-е, 20-е и т. д.).",
		endsIn7 + "Запишите эти числа, справа от каждого — наименьший делитель.",
		endsIn7 + "Запишите эти числа, а затем их сумму.",
		"Найдите 3 числа, меньших 500, кратных 7. Запишите эти числа.",
	}},
	{Refusal: "example", Texts: []string{withSum + "Например, для числа 15 M = 1 + 15 = 16. " + firstThree}},
	{Refusal: "flattened", Texts: []string{strings.Replace(byMask, "10^5", "108", 1)}},
	{Refusal: "unbounded", Texts: []string{strings.Replace(byMask, "меньшие 10^5, ", "", 1)}},
	{Refusal: "undefined", Texts: []string{noZero + strings.Replace(firstThree, "на 8", "на 0", 1)}},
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

func BenchmarkDivisorsOfARange(b *testing.B) {
	in := task.Input{Text: withSum + "Найдите все числа от 300 000 000 до 300 050 000, для которых M оканчивается на 1234. Запишите их."}
	for b.Loop() {
		read, err := New().Read(in)
		if err == nil {
			_, err = read.Solve(b.Context())
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
