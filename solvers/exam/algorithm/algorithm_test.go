package algorithm

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

const (
	binary    = "На вход алгоритма подаётся натуральное число N.\n1. Строится двоичная запись числа N.\n"
	twoWays   = binary + "2. Если N чётное, то справа дописывается 11, иначе слева дописывается 1, а справа 0.\n"
	ternary   = "Автомат получает натуральное число N. Число N переводится в троичную систему. "
	automaton = "Автомат получает на вход четырёхзначное число.\n"
	leastN    = "Найдите наименьшее N, для которого R больше 100."
	leastR    = "Найдите наименьшее число R, большее 100, которое может получиться."
	greatest  = "Найдите наибольшее N, для которого R меньше 100."
)

// scan runs an edit of strings on small N, and picks from the N or R that fit.
func scan(base int, edit func(n int64, s string) string, fits func(n, r int64) (int64, bool), pick func([]int64) int64) string {
	var found []int64
	for n := int64(1); n < 3000; n++ {
		r, _ := strconv.ParseInt(edit(n, strconv.FormatInt(n, base)), base, 64)
		if kept, ok := fits(n, r); ok {
			found = append(found, kept)
		}
	}
	return strconv.FormatInt(pick(found), 10)
}

func byParityOfN(n int64, s string) string {
	if n%2 == 0 {
		return s + "11"
	}
	return "1" + s + "0"
}

func withParityBit(s string) string { return s + strconv.Itoa(strings.Count(s, "1")%2) }

func flipBits(s string) string { return strings.NewReplacer("0", "1", "1", "0").Replace(s) }

func evenedOut(s string) string {
	if strings.Count(s, "1") > strings.Count(s, "0") {
		return s + "0"
	}
	return s + "1"
}

func inputAbove(n, r int64) (int64, bool)  { return n, r > 100 }
func inputBelow(n, r int64) (int64, bool)  { return n, r < 100 }
func resultAbove(_, r int64) (int64, bool) { return r, r > 100 }

var (
	least = slices.Min[[]int64]
	most  = slices.Max[[]int64]
)

var wordings = []examtest.Case{
	{Answer: scan(2, byParityOfN, inputAbove, least), Texts: []string{
		twoWays + leastN,
		strings.Replace(twoWays, "число N.\n", "число N\n> 2. Алгоритм строит по нему число R так: ", 1) + leastN,
		twoWays + "Например, для числа 6 = 110₂ результатом будет 11011₂ = 27. " + leastN,
		twoWays + "Например, для числа 610 = 1102 результатом будет 110112 = 2710. " + leastN,
		binary + "2. Эта запись изменяется так:\nа) если число делится на 2, в конец дописываются две единицы;\n" +
			"б) если не делится, в начало дописывается единица, а в конец — ноль.\nПри каком наименьшем N получится число, большее 100?",
	}},
	{Answer: scan(2, byParityOfN, resultAbove, least), Texts: []string{
		twoWays + leastR,
		twoWays + "Среди чисел R > 100, которые могут получиться, найдите наименьшее.",
		binary + "2. Для чётного N справа дописывается двоичный код числа 3, для нечётного N слева дописывается 1, а справа 0.\n" + leastR,
	}},
	{Answer: scan(2, func(_ int64, s string) string { return evenedOut(evenedOut(s)) }, resultAbove, least), Texts: []string{
		binary + "2. Считается число нулей и единиц в этой записи. Если их поровну, справа дописывается 1, " +
			"иначе справа дописывается цифра, которая встречается реже.\n3. Шаг 2 повторяется.\n" + leastR,
		binary + "2. Если единиц больше, чем нулей, справа дописывается 0. Если нулей больше или их поровну, справа дописывается 1.\n" +
			"3. Шаг 2 повторяется.\n" + leastR,
	}},
	{Answer: scan(2, func(_ int64, s string) string {
		if len(s)%2 == 0 {
			return "10" + s + "10"
		}
		return s + "01"
	}, inputBelow, most), Texts: []string{
		binary + "2. Если количество значащих цифр чётно, слева и справа дописывается 10, " +
			"иначе справа дописывается сначала ноль, а затем единица.\nНайдите наибольшее N, для которого получается R < 100.",
	}},
	{Refusal: "senseless", Texts: []string{
		binary + "2. Запись переворачивается.\n3. Если количество значащих цифр чётно, справа дописывается 1.\n" + leastN,
		binary + "2. Если нулей больше, справа дописывается 1.\n" + leastN,
	}},
	{Answer: scan(2, byParityOfN, inputBelow, most), Texts: []string{twoWays + greatest}},
	{
		Answer: scan(2, byParityOfN, inputBelow, func(all []int64) int64 { return int64(len(all)) }),
		Texts:  []string{twoWays + "Сколько существует чисел N, для которых R меньше 100?"},
	},
	{Answer: scan(2, func(_ int64, s string) string { return withParityBit(withParityBit(s)) }, resultAbove, least), Texts: []string{
		binary + "2. Складываются все цифры записи, и остаток от деления суммы на 2 дописывается справа.\n3. Шаг 2 повторяется.\n" + leastR,
		binary + "2. Справа дописывается бит чётности.\n3. Справа дописывается ещё один бит чётности.\n" + leastR,
	}},
	{Answer: scan(3, func(n int64, s string) string {
		if n%3 == 0 {
			return s + s[len(s)-2:]
		}
		return strconv.FormatInt(n%3*7, 3) + s
	}, inputBelow, most), Texts: []string{
		ternary + "Если N кратно 3, справа дописываются две последние цифры, иначе остаток умножается на 7, " +
			"переводится в троичную систему и дописывается слева. " + greatest,
	}},
	{Answer: scan(2, func(_ int64, s string) string {
		// The second test looks at the record as it was before the first one's edit.
		if strings.Count(s, "1")%2 == 0 {
			return s + "1"
		}
		return s + "00"
	}, resultAbove, least), Texts: []string{
		binary + "2. Если сумма цифр записи чётная, справа дописывается 1; если сумма цифр записи нечётная, справа дописывается 00.\n" + leastR,
		binary + "2. Если количество единиц чётно, справа дописывается 1. Если же оно нечётно, справа дописывается 00.\n" + leastR,
	}},
	{Answer: scan(3, func(_ int64, s string) string { return "1" + strings.NewReplacer("0", "2", "2", "0").Replace(s) }, resultAbove, least),
		Texts: []string{ternary + "Все нули заменяются на 2, а все двойки — на 0. Слева дописывается 1. " + leastR}},
	{Answer: scan(2, byParityOfN, func(_, r int64) (int64, bool) { return r, r > 500 && r < 506 }, least), Texts: []string{
		twoWays + "Укажите число R, ближайшее к 503.",
	}},
	{Answer: scan(2, func(n int64, s string) string {
		if n%4 == 0 {
			return s + "1"
		}
		return s + []string{"10", "111"}[n%2]
	}, func(n, r int64) (int64, bool) { return r, r > 100 && n%3 != 0 }, least), Texts: []string{
		binary + "2. Если N кратно 4, справа дописывается 1, иначе если N чётное — 10, иначе 111.\n" +
			"Найдите наименьшее R, большее 100, при условии, что N не может быть кратно 3.",
	}},
	{Answer: "2849", Texts: []string{
		automaton + "1. Складываются первая и вторая, а также третья и четвёртая цифры.\n2. Полученные числа записываются подряд по убыванию.\n" +
			"Пример. Исходное число: 4 275. Суммы: 4 + 2 = 6; 7 + 5 = 12. Результат: 126.\nУкажите наименьшее число, большее 2000, для которого " +
			"автомат выдаст число 1310.",
	}},
	{Answer: "9923", Texts: []string{
		automaton + "1. Перемножаются первая и вторая, вторая и третья, третья и четвёртая цифры.\n2. " +
			"Наибольшее из этих произведений удаляется.\n" +
			"3. Оставшиеся числа записываются рядом в порядке возрастания.\nНайдите наибольшее число, при обработке которого получится 618.",
	}},
	{Answer: "79", Texts: []string{
		"Дано натуральное число N.\n1. Вычисляется сумма нечётных цифр числа N.\n2. Вычисляется сумма цифр, стоящих на нечётных местах.\n" +
			"3. Результатом становится сумма этих чисел.\nПри каком наименьшем N получится 23?",
	}},
	{Answer: "143", Texts: []string{
		"Автомат обрабатывает целое число N (0 ≤ N ≤ 255).\n1. Строится восьмибитная двоичная запись числа N.\n2. Все биты инвертируются.\n" +
			"3. Из полученного числа вычитается исходное.\nКакое число нужно ввести, чтобы получилось -31?",
	}},
	{Answer: scan(2, func(_ int64, s string) string { return "1" + flipBits(s[1:]) + flipBits(s[len(s)-1:]) }, resultAbove, least),
		Texts: []string{
			binary + "2. Инвертируются все разряды, кроме первого.\n3. Последняя цифра дублируется.\n" + leastR,
		}},
	{Answer: scan(3, func(_ int64, s string) string { return "2" + (s + "11")[1:len(s)] + "01" }, inputBelow, most), Texts: []string{
		ternary + "Справа дописывается 11, а затем первая и предпоследняя цифры заменяются на 2 и 0 соответственно. " + greatest,
	}},
	{Answer: "13", Texts: []string{
		binary + "2. Последний ноль заменяется на 11. Если нуля нет, алгоритм аварийно завершается.\nНайдите наименьшее N, большее 11, " +
			"для которого R равно 31.",
	}},
	{Refusal: "senseless", Texts: []string{
		twoWays + "3. Результат переводится в десятичную систему.\n4. Справа дописывается 1.\n" + leastR,
		binary + "2. Цифры десятичной записи сортируются по убыванию.\n" + leastN,
		automaton + "1. Складываются первая и вторая цифры.\n2. Полученные числа записываются подряд.\n" + leastN,
	}},
	{Refusal: "example", Texts: []string{twoWays + "Например, для числа 6 результатом будет 26. " + leastN}},
	{Refusal: "gain", Texts: []string{twoWays + "Полученная запись (в ней на три разряда больше, " +
		"чем в записи числа N) — это запись числа R. " + leastN}},
	{Refusal: "nothing", Texts: []string{twoWays + "Найдите наименьшее N, для которого R равно 64."}},
	{Refusal: "no-steps", Texts: []string{binary + leastN}},
	{Refusal: "senseless", Texts: []string{binary + "2. Справа дописывается 2.\n" + leastN}},
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), wordings) }
func TestPrograms(t *testing.T) { examtest.Programs(t, New(), wordings) }
func TestPractice(t *testing.T) { examtest.Generator(t, New(), 6) }

func TestRangesTooWideToTry(t *testing.T) {
	examtest.Wordings(t, New(), []examtest.Case{
		{Answer: "1048591", Texts: []string{
			binary + "2. Считается количество нулей и единиц в записи.\n3. Эти числа записываются друг за другом: сначала количество единиц, " +
				"затем количество нулей.\nНайдите наименьшее N, для которого R равно 176.",
		}},
		{Answer: "62500000", Texts: []string{
			binary + "2. Справа дописываются три цифры, соответствующие двоичной записи остатка от деления N на 7.\n" +
				"Сколько различных чисел, принадлежащих отрезку [800 000 000; 1 299 999 999], может получиться?",
		}},
	})
}

func TestAnEditAfterABranchMayBelongToIt(t *testing.T) {
	text := binary + "2. Если N чётное, справа дописывается 0. Затем слева дописывается 1.\n" + leastN
	onlyEven := func(n int64, s string) string { return []string{"1" + s + "0", s}[n%2] }
	every := func(n int64, s string) string { return "1" + s + []string{"0", ""}[n%2] }
	examtest.Offers(t, New(), strings.Replace(text, leastN, greatest, 1), scan(2, every, inputBelow, most),
		scan(2, onlyEven, inputBelow, most))
}

func TestDigitsNamedAfterAnEditMayBeThoseBeforeIt(t *testing.T) {
	text := binary + "2. Слева дописывается 1, а справа сумма цифр в двоичном виде.\n" + leastR
	adding := func(extra int) string {
		return scan(2, func(_ int64, s string) string {
			return "1" + s + strconv.FormatInt(int64(strings.Count(s, "1")+extra), 2)
		}, resultAbove, least)
	}
	examtest.Offers(t, New(), text, adding(1), adding(0))
}

func TestLeapingAgreesWithTryingEveryInput(t *testing.T) {
	dice := rand.New(rand.NewPCG(7, 7))
	for range 150 {
		p := problem{algorithm: exam.Pick(dice, byParity, byRemainder)(dice)}
		p.goal = exam.Pick(dice, goal{input, expr.Min}, goal{input, expr.Max}, goal{input, expr.Count}, goal{result, expr.Min},
			goal{result, expr.Max})
		p.conditions = []*expr.Expr{expr.Gt.Of(result, exam.RollNumber(dice, 50, 900)), expr.Le.Of(result, exam.RollNumber(dice, 2000, 5000))}
		want, err := p.search(t.Context(), mostInputs)
		got, leapErr := p.leap(p.modulus(), p.lastInput(5000))
		if err != nil || leapErr != nil || got.answer != want.answer {
			t.Errorf("%+v: got %d (%v), want %d (%v)", p, got.answer, leapErr, want.answer, err)
		}
	}
}

func TestMistakes(t *testing.T) {
	examtest.Mistakes(t, New(), task.Input{Text: twoWays + leastR}, map[string]string{"19": "5-letter", "1000": ""})
}

func TestAnUnprovedGreatestValueIsRefused(t *testing.T) {
	reversing := problem{
		algorithm:  algorithm{base: 2, steps: []step{{{Edits: []edit{{Kind: reverse}}}}}},
		conditions: []*expr.Expr{expr.Lt.Of(result, expr.Num(10))}, goal: goal{input, expr.Max},
	}
	if o, err := reversing.search(t.Context(), 5000); err == nil {
		t.Errorf("got %d, though every power of two fits", o.answer)
	}
}

func TestNoResultIsBelowWhatItsLengthProves(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 5))
	randomEdit := func() edit {
		if dice.IntN(6) == 0 {
			return assigning(exam.Pick(dice, expr.Sub, expr.Quot).Of(record{Of: exam.Pick(dice, input, current)}.measure(whole),
				exam.RollNumber(dice, 1, 9)))
		}
		return edit{
			Kind: exam.Pick(dice, splice, splice, splice, reverse, invert, dropZeros, swapEnds), Side: exam.Pick(dice, left, right),
			Count: dice.IntN(3), Skip: exam.Pick(dice, 0, 0, 0, 1),
			Piece: exam.Pick(dice, piece{}, piece{Digits: "01"}, piece{Digits: "10"}, piece{Copy: 2, Record: record{Of: current}}),
		}
	}
	proved := 0
	for range 400 {
		a := algorithm{base: 2, steps: choice(record{Of: input}.measure(whole), 3, []edit{randomEdit(), randomEdit()}, []edit{randomEdit()})}
		a.steps = append(a.steps, step{{Edits: []edit{randomEdit()}}})
		bound, m := 20+dice.Int64N(100), a.machine()
		last := a.lastInput(bound)
		if last == tooLarge {
			continue
		}
		proved++
		for n := last + 1; n < last+600; n++ {
			if m.run(n) <= bound && !m.aborted {
				t.Fatalf("%+v gives %d for %d, past the last input %d for %d", a, m.run(n), n, last, bound)
			}
		}
	}
	if proved < 20 {
		t.Errorf("only %d algorithms had a proof", proved)
	}
}
