package recursion

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

const (
	factorial = "Функция F(n), где n – натуральное число, задана так:\nF(1) = 1;\nF(n) = n·F(n − 1) при n > 1.\n"
	bitCount  = "Функция F(n), где n – целое неотрицательное число, задана так: F(0) = 0; F(n) = F(n/2), если n > 0 и чётно; " +
		"F(n) = 1 + F(n − 1), если n нечётно. "
)

var cases = []examtest.Case{
	// Three ones among 33 bits.
	{Answer: "5456", Texts: []string{bitCount + "Найдите количество чисел n, меньших 2^33, для которых F(n) = 3."}},
	{Answer: "4", Texts: []string{
		factorial + "Найдите количество чисел n от 1 до 7, для которых значение F(n) не содержит цифру 0.",
		factorial + "Сколько существует таких чисел n, что 1 ≤ n ≤ 8 и значение F(n) оканчивается на 0?",
		factorial + "Сколько цифр в записи числа F(7)?",
	}},
	{Answer: "880", Texts: []string{factorial + "Найдите три последние цифры числа F(9)."}},
	{Answer: "120", Texts: []string{
		factorial + "Найдите F(5).",
		"Если n = 1, то F(n) = 1. Если n > 1, то F(n) = n * F(n-1). Чему равно F(5)?",
		"F(n) = 1 при n = 0 и n = 1, F(n) = nF(n – 1) в остальных случаях. Вычислите значение функции F(5). В ответе запишите только число.",
	}},
	{Answer: "96", Texts: []string{
		factorial + "На сколько F(4) меньше, чем F(5)?",
		factorial + "Найдите разность F(5) и F(4).",
		"При n < 2: F(n) = 1, иначе F(n) = n·F(n − 1). Найдите значение F(n + 1) − F(n) при n = 4.",
	}},
	{Answer: "4", Texts: []string{factorial + "Найдите последнюю цифру числа F(4).", factorial + "Найдите остаток от деления F(5) на 29."}},
	{Answer: "8997000", Texts: []string{factorial + "Чему равно значение выражения F(3000) / F(2998)?"}},
	{Answer: "9", Texts: []string{factorial + "Определите сумму цифр значения F(6).", factorial + "Найдите количество цифр числа F(12)."}},
	{Answer: "17", Texts: []string{factorial + "Найдите F(5) / 7. В ответе укажите только целую часть."}},
	{Answer: "4", Texts: []string{factorial + "Найдите наименьшее значение n, при котором F(n) больше 20."}},
	{Answer: "45", Texts: []string{
		bitCount + "Сколько существует чисел n, таких что 1 ≤ n ≤ 1023 и F(n) = 2?",
		bitCount + "Определите количество натуральных n, меньших 2^10, для которых значение F(n) равно 8.",
	}},
	{Answer: "7", Texts: []string{bitCount + "Сколько различных значений принимает F(n) при n от 0 до 100?"}},
	{Answer: "96", Texts: []string{bitCount + "Найдите наибольшее n на отрезке [1; 100], для которого F(n) = 2."}},
	{Answer: "1", Texts: []string{"F(n) = n при n < 3. F(n) = F(n−1) + F(n−2) при n ≥ 3. Найдите (F(1500) − F(1499)) / F(1498)."}},
	{Answer: "15009", Texts: []string{
		"F(n) = 3·(G(n − 2) + 1). G(n) = n, если n < 6. G(n) = G(n − 4) + 2, если n ≥ 6. Найдите F(10002).",
	}},
	{Answer: "42", Texts: []string{"F(n) = n, если n ≥ 4000. F(n) = F(n + 2) + n, если n < 4000. Найдите F(20) − F(24)."}},
	{Answer: "3", Texts: []string{
		"Здесь / означает деление нацело. F(n) = 0 при n < 1. F(n) = F(n / 10) + 1 при n ≥ 1. Найдите F(345).",
		"Обозначим через a div b целую часть от деления a на b. F(0) = 0. F(n) = F(n div 10) + 1 при n > 0. Найдите F(345).",
	}},
	{Answer: "6", Texts: []string{"F(a, 0) = a. F(a, b) = F(b, a % b), если b > 0. Найдите F(48, 18)."}},
	{Refusal: "fraction", Texts: []string{factorial + "Найдите F(5) / 7."}},
	{Refusal: "long-answer", Texts: []string{factorial + "Найдите F(900) / 2890."}},
	{Refusal: "no-range", Texts: []string{factorial + "Найдите количество чисел n, для которых F(n) меньше 1000."}},
	{Refusal: "unknown-letter", Texts: []string{"F(1) = 1. F(n) = F(n − 1) + n2 при n > 1. Найдите F(4)."}},
	{Refusal: "unknown-function", Texts: []string{factorial + "Найдите G(4)."}},
	{Refusal: "no-rule", Texts: []string{"F(1) = 1. F(n) = n·F(n − 2) при n > 1. Найдите F(3000) / F(2996)."}},
	{Refusal: "undefined", Texts: []string{"F(1) = 0. F(n) = n·F(n − 1) при n > 1. Найдите F(3000) / F(2998)."}},
	{Refusal: "two-rules", Texts: []string{"F(n) = 1 при n < 5. F(n) = n при n > 2. Найдите F(4)."}},
	{Refusal: "endless", Texts: []string{"F(n) = 1 при n < 2. F(n) = F(n + 1) при n ≥ 2. Найдите F(4)."}},
	{Refusal: "bad-argument", Texts: []string{"F(n) = 1 при n < 2. F(n) = F(n / 2) + 1 при n ≥ 2. Найдите F(7)."}},
	{Refusal: "no-question", Texts: []string{factorial}},
	{Refusal: "unread", Texts: []string{
		factorial + "Найдите F(5) в двоичной системе.",
		"Обозначим через a % b остаток от деления b на a. " + factorial + "Найдите F(5) % 7.",
	}},
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }

func TestPractice(t *testing.T) { examtest.Generator(t, New(), 4) }

func TestPrograms(t *testing.T) {
	t.Parallel()
	examtest.Programs(t, New(), cases)
	for _, in := range examtest.Practice(t, New(), 2) {
		examtest.RunProgram(t, New(), in)
	}
}

func TestAFractionOffersItsWholePart(t *testing.T) {
	examtest.Offers(t, New(), factorial+"Найдите F(5) / 7.", "17")
}

func TestMistakes(t *testing.T) {
	for text, named := range map[string]map[string]string{
		"F(n) = n при n < 5. F(n) = n + F(n − 1) при n ≥ 5. Найдите F(1000) − F(998).": {"2997": "16-term", "1000": "16-term",
			"5": ""},
		"F(1) = 1. F(n) = (n − 1)·F(n − 1) при n > 1. Найдите F(1001) / F(999).":                      {"1001000": "16-factor"},
		"F(n) = 1 при n < 3. F(n) = 2·F(n − 1) при n ≥ 3. Найдите F(6).":                              {"8": "exam-strict"},
		"F(1) = 1. F(n) = F(n−1) + 1 при чётных n. F(n) = 3·F(n−1) при нечётных n > 1. Найдите F(4).": {"12": "16-parity"},
		"F(1) = 1. F(n) = n·F(n − 1) / 2 при n > 1. Найдите F(4).":                                    {"2": "16-floor"},
	} {
		examtest.Mistakes(t, New(), task.Input{Text: text}, named)
	}
}

// Whether or not the terms cancel, the answer is that of a plain table.
func TestAgainstATable(t *testing.T) {
	dice := rand.New(rand.NewPCG(16, 1))
	for range 150 {
		a, b, c, d := int64(dice.IntN(3)), int64(exam.Between(dice, 1, 3)), int64(dice.IntN(2)), int64(dice.IntN(2)*dice.IntN(5))
		step, top, gap := exam.Between(dice, 1, 3), exam.Between(dice, 20, 60), exam.Between(dice, 1, 6)
		table := make([]*big.Int, top+1)
		for n := range table {
			if table[n] = big.NewInt(int64(n + 1)); n > 3 {
				table[n].Mul(big.NewInt(a*int64(n)+b), table[n-step])
				table[n].Add(table[n], new(big.Int).Mul(big.NewInt(c), table[n-4])).Add(table[n], big.NewInt(d))
			}
		}
		sign, want := "−", new(big.Int).Sub(table[top], table[top-gap])
		if dice.IntN(2) == 0 {
			sign = "//"
			want.Div(table[top], table[top-gap])
		}
		text := fmt.Sprintf("F(n) = n + 1 при n ≤ 3. F(n) = (%d·n + %d)·F(n − %d) + %d·F(n − 4) + %d при n > 3. Найдите F(%d) %s F(%d).",
			a, b, step, c, d, top, sign, top-gap)
		if got := examtest.Solve(t, New(), task.Input{Text: text}).Answers()[0].Value; got != want.String() {
			t.Fatalf("%s\ngave %s, want %s", text, got, want)
		}
	}
}

func TestCountingByDigitsAgreesWithTryingEveryArgument(t *testing.T) {
	n, dice := argument, rand.New(rand.NewPCG(16, 2))
	for range 60 {
		base := exam.RollNumber(dice, 2, 6)
		digit, before := expr.Mod.Of(n, base), callOf("F", expr.Quot.Of(n, base))
		least, isRound := exam.RollNumber(dice, 1, 20), expr.Divisible.Of(n, base)
		other := exam.Pick(dice, expr.Mul.Of(before, digit), expr.Add.Of(callOf("F", expr.Sub.Of(n, digit)), digit))
		p := problem{
			functions: []function{{"F", []string{"n"}, []rule{
				{expr.Lt.Of(n, least), n},
				{expr.And.Of(expr.Ge.Of(n, least), isRound), expr.Add.Of(before, expr.Num(1))},
				{nil, other},
			}}},
			question: expr.Divisible.Of(callOf("F", n), expr.Num(3)),
			search:   &sweep{howMany, dice.Int64N(300), 300 + dice.Int64N(900)},
		}
		want, err := p.work(t.Context(), maxSteps)
		got := &worked{problem: p}
		if countErr := got.countByDigits(got.fresh()); err != nil || countErr != nil || got.Answer() != want.Answer() {
			t.Fatalf("%+v: got %v (%v), want %v (%v)", p, got.value, countErr, want.value, err)
		}
	}
}

func TestTheExplanationShowsWhatCancels(t *testing.T) {
	text := examtest.Study(t, examtest.Solve(t, New(), task.Input{Text: factorial + "Найдите F(3000) / F(2998)."}))
	for _, line := range []string{"F(2999) = 2999·F(2998)", "F(3000) = 8997000·F(2998)"} {
		if !strings.Contains(text, line) {
			t.Errorf("no %q in\n%s", line, text)
		}
	}
}

func BenchmarkLongChain(b *testing.B) {
	in := task.Input{Text: "F(n) = n при n < 9. F(n) = (n + 3)·F(n − 5) при n ≥ 9. Найдите F(300005) / F(299995)."}
	for b.Loop() {
		examtest.Solve(b, New(), in)
	}
}
