package radix

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// fours asks about a formula; 2·5^12 + 5^7 − 26 is 2000004444344 in base 5.
func fours(formula string) string {
	return "Значение выражения " + formula + " перевели в пятеричную систему. Сколько четвёрок в этой записи?"
}

// multiple asks about a formula; 4x7₁₃ + 2Ax₁₃ is 1151 + 14·x.
func multiple(formula string) string {
	return "Числа в выражении " + formula + " записаны в системе с основанием 13, где x — неизвестная цифра. " +
		"При каком наибольшем x выражение делится на 5? "
}

const (
	fifths   = "Число 2*5^12 + 5^7 - 26 записали в системе с основанием 5. "
	lessX    = "Число 3^20 + 3^9 - x, где x — натуральное число, не большее 100, записали в троичной системе. "
	quotient = "В ответе укажите частное от деления выражения на 5."
)

var cases = []examtest.Case{
	// A base that is named with the record is never passed over.
	{Refusal: "conflict", Texts: []string{
		fifths + "Найдите в троичной записи количество двоек.",
		lessX + "Найдите наименьшее x, при котором пятеричная запись содержит наибольшее количество нулей.",
		lessX + "Найдите наименьшее x, при котором цифра 0 встречается в пятеричной записи ровно 2 раза.",
		lessX + "Найдите наименьшее x, при котором пятеричная запись содержит одинаковое количество цифр 1 и 2.",
	}},
	{Answer: "6", Texts: []string{
		fifths + "Найдите в пятеричной записи количество четвёрок.",
		"Найдите в 5-ричной записи числа количество цифр с числовым значением, превышающим 3:\n2*5^12 + 5^7 - 26",
		"сколько цифр 4 в пятеричной записи 2*5^12 + 5^7 - 26",
		"2*5^12 + 5^7 - 26 сколько четвёрок в пятеричной", "количество четвёрок 2*5^12 + 5^7 - 26 в 5 сс",
		"2*5^12 + 5^7 - 26, основание 5, число четвёрок?", "перевести 2*5^12 + 5^7 - 26 в пятеричную и сосчитать четвёрки",
	}},
	// 3^9 − 81 ends in four zeros, and eleven stand before it.
	{Answer: "81", Texts: []string{
		lessX + "Найдите наименьшее x, при котором цифра 0 встречается в записи ровно 15 раз. В ответе укажите это значение.",
		"Число 3^20 + 3^9 - x, где x — натуральное двузначное число, записали в троичной системе. " +
			"Найдите наибольшее x, при котором в записи ровно 15 нулей.",
	}},
	{Answer: "81", Texts: []string{
		"Число 3^20 + 3^9 - x (x — натуральное число, меньшее 100) записали в троичной системе. " +
			"Найдите наибольшее x, при котором в полученном числе ровно 15 нулей.",
	}},
	// 5^4 − 1 is 4444, and the last term makes it 4442.
	{Answer: "3", Texts: []string{
		"В 5-ной системе записали число 5^4 - 3. Сколько всего раз в записи встречается цифра 4? В ответе укажите только количество цифр.",
		"Сколько четвёрок содержит число 5^4 - 3, записанное в пятеричной системе?",
		"Число 5^4 - 3 записали в пятеричной системе. Сколько в записи цифр с числовым значением 4?",
		"Число 5^4 - 3 записали в пятеричной системе. Сколько в записи цифр, значение которых лежит в пределах от 3 до 4 включительно?",
	}},
	{Answer: "3", Texts: []string{"Число 5^4 - x, где x — натуральное число от 1 до 3, записали в пятеричной системе. " +
		"Найдите наибольшее из значений x, при которых в записи меньше всего четвёрок."}},
	{Refusal: "senseless", Texts: []string{fifths + "Найдите сумму цифр этой записи. В ответе укажите только количество цифр."}},
	{Refusal: "unread", Texts: []string{
		fifths + "Сколько в записи цифр, значение которых лежит в пределах от 3 до 4?",
		fifths + "Найдите сумму цифр этой записи. Эта сумма записана в пятеричной системе.",
		"В числах 1x_50 и 2x_50 буква x обозначает некоторую цифру. Найдите наибольшее x, при котором сумма этих чисел кратна 7. " +
			"В ответе запишите найденное значение и укажите его в десятичной системе.",
	}},
	{Refusal: "senseless", Texts: []string{lessX + "Найдите наименьшее x, при котором количество нулей максимально. В ответе укажите это количество."}},
	{Refusal: "unread", Texts: []string{
		lessX + "Найдите наименьшее x, при котором в его троичной записи ровно 2 нуля.", fifths + "Найдите сумму чётных разрядов этой записи.",
	}},
	{Answer: "6", Texts: []string{
		fours("2*5^12 + 5^7 - 26"), fours("2·25**6+5 ** 7−26"), fours("2 ∙ 5¹² + 5⁷ – 26"), fours("(2×5^5 + 1)(5^7) - (25 + 1)"),
		fours(`$2 \cdot 5^{12} + 5^{7} - 26$`), fours("2*5^12 +\n+ 5^(3+4) - 26"), fours("2*5^12 + 78 125 - 11010₂"),
		fours("2 умножить на 5 в степени 12 плюс 5 в степени 7 минус 26"),
		fours(`2⋅512+57−262 \cdot 5^{12} + 5^{7} - 262⋅512+57−26`),
		"Переведите значение выражения 2*5^12 + 5^7 - 26 в пятеричную систему. Сколько четвёрок получилось?",
		"Вычислите значение выражения 2*5^12 + 5^7 - 26 и запишите результат в системе с основанием 5. В ответе укажите количество цифр 4.",
		"Число, являющееся результатом выражения 2*5^12 + 5^7 - 26, записано в пятеричной системе. Какое количество четвёрок в этой записи?",
		fifths + "Сколько цифр в этой записи имеют значение больше 3?",
		"Сколько раз встречается цифра 4 в 5-ричной записи числа 2*5^12 + 5^7 - 26?",
	}},
	{Answer: "5", Texts: []string{fifths + "Сколько значащих нулей она содержит?", fifths + "Найдите количество нулей в записи."}},
	{Answer: "29", Texts: []string{
		fifths + "Чему равна сумма цифр этой записи?", fifths + "Чему равна сумма цифр этой записи (в десятичной системе)?",
		fifths + "Найдите сумму цифр. В ответе укажите эту сумму в десятичной системе.",
	}},
	{Answer: "8", Texts: []string{fifths + "Сколько в записи цифр, кроме нулей?", fifths + "Найдите количество цифр, не считая нулей."}},
	{Answer: "4", Texts: []string{fifths + "Сколько различных цифр в этой записи?"}},
	{Answer: "7", Texts: []string{fifths + "Найдите количество цифр с чётным значением, большим 1."}},
	{Answer: "18", Texts: []string{"Сколько цифр F в шестнадцатеричной записи числа 4^40 - 256?"}},
	{Answer: "3", Texts: []string{"Найдите сумму цифр в 40-ричной записи числа 40^3 + 101_40."}},
	{Answer: "81", Texts: []string{
		lessX + "При каком наибольшем x в этой записи ровно 15 нулей?",
		lessX + "Для какого наибольшего x в этой записи ровно 15 нулей? В ответе укажите найденное число.",
		lessX + "Найдите такое наибольшее x, что в этой записи 15 нулей.",
		lessX + "Найдите x, при котором в записи 15 нулей. Если таких значений несколько, укажите наибольшее из них.",
		"Число 3^20 + 3^9 - x записали в троичной системе без ведущих нулей, где x — целое от 1 до 100. Определите, при каком наибольшем x в записи 15 нулей.",
		lessX + "Найдите наименьшее x, при котором количество нулей в записи максимально.",
	}},
	{Answer: "15", Texts: []string{
		lessX + "Какое наибольшее количество нулей может быть в этой записи?",
		lessX + "Найдите наибольшее количество нулей, которое может содержать число.",
	}},
	{Answer: "14", Texts: []string{"Число 3^3 - x, где x — целое от 1 до 16, записали в троичной системе. При каком наибольшем x запись не содержит нулей?"}},
	{Answer: "243", Texts: []string{"Число 3^20 - x, где x — целое, большее 90, записали в троичной системе. " +
		"При каком наименьшем x в записи не менее пяти нулей?"}},
	{Answer: "2401", Texts: []string{"Число 7^3000 + x, где x — целое число от 2 до 2500, записали в семеричной системе. " +
		"При каком наибольшем x сумма цифр записи равна 2?"}},
	{Answer: "261", Texts: []string{
		multiple("4x7_13 + 2Ax_13") + quotient, multiple("4х7₁₃ + 2Ах₁₃") + quotient, multiple("4x713 + 2Ax13") + quotient,
		"В выражении 4x7_13 + 2Ax_13 числа записаны в системе с основанием 13, а x — некоторая цифра. " +
			"Найдите наибольшее x, при котором результат кратен 5. В ответе запишите частное от деления выражения на 5 при найденном x.",
		"Числа 4x7_13 и 2Ax_13 записаны в 13-ричной системе. Найдите наибольшее x, при котором сумма этих чисел кратна 5. " + quotient,
		"Известно, что значение выражения 4x7_13 + 2Ax_13 кратно 5. Найдите наибольшее x, когда это возможно. " + quotient,
		multiple("4x7 + 2Ax") + quotient, multiple("4x7(13) + 2Ax 13") + quotient, multiple(`\(\overline{4x7}_{13} + 2Ax_{13}\)`) + quotient,
	}},
	{Answer: "1305", Texts: []string{multiple("4x7_13 + 2Ax_13") + "Для этого x найдите значение выражения."}},
	{Answer: "11", Texts: []string{multiple("4x7_13 + 2Ax_13") + "В ответе запишите найденное x."}},
	{Answer: "148", Texts: []string{"В числах 1x_50 и 2x_50 буква x обозначает некоторую цифру. Найдите наибольшее x, " +
		"при котором произведение этих чисел кратно 49. В ответе запишите значение числа 2x_50."}},

	{Refusal: "flattened", Texts: []string{fours("2*512 + 57 - 26"), "Число 320 + 39 - x записали в троичной системе."}},
	{Refusal: "half-flattened", Texts: []string{
		fours("2*5^12 + 57 - 26"), fours("5^12 + 2*257"), fours("5^12 + 5100"), fours("5^12 + 289202"), fours("(5^12 + 57) * 5^3"),
		strings.Replace(lessX, "3^9", "39", 1) + "При каком наибольшем x в записи 2 нуля?",
	}},
	{Answer: "1", Texts: []string{fours("5^12 + 525"), fours("5^12 + 5004"), fours("5^12 + 15625 + 4"), fours("54*5^12"), fours("5^12 + 34 + 5^9")}},
	{Refusal: "unread", Texts: []string{
		lessX + "Найдите наименьшее x, при котором в записи 15 нулей. Если таких значений несколько, укажите наибольшее из них.",
		lessX + "Найдите x, при котором в записи 15 нулей. Если таких значений несколько, укажите их сумму.",
		fours("5^12 : 5^7"), fours("5^12 + 5 7"), fours("2 5^12"), fours("2 · 5 12 + 5 7 – 26"), fours("(5^12 + 5^7 - 1"),
		fifths + "Сколько цифр 4 стоит на чётных местах?",
		fifths + "Сколько цифр 4 и 3 в этой записи?",
		fifths + "Найдите сумму различных цифр.",
		fifths + "Найдите сумму цифр и запишите её в ответе в пятеричной системе.",
	}},
	{Refusal: "conflict", Texts: []string{fifths + "Сколько нулей в троичной записи?", fifths + "Найдите сумму цифр в десятичной системе."}},
	{Refusal: "no-formula", Texts: []string{"Сколько четвёрок в пятеричной записи числа 5^12 + 4!"}},
	{Refusal: "readings", Texts: []string{fours("– 5^7 + 5^12")}},
	{Refusal: "negative", Texts: []string{
		fours("5^2 - 5^3"), fours("5^12 + 2,5"), fours("5^-3"),
		strings.Replace(lessX, "3^20 + 3^9", "3^4", 1) + "При каком наибольшем x в записи 2 нуля?",
	}},
	{Refusal: "mixed", Texts: []string{lessX + "Сколько нулей в записи?"}},
	{Refusal: "other-unknown", Texts: []string{fours("5^12 - Z")}},
	{Refusal: "no-range", Texts: []string{"Число 3^20 - x записали в троичной системе. При каком наименьшем x в записи 2 нуля?"}},
	{Refusal: "no-solution", Texts: []string{
		lessX + "При каком наибольшем x в записи 2 нуля?", lessX + "При каком x в записи 12 нулей?",
		lessX + "При каком наибольшем чётном x в этой записи ровно 15 нулей?",
	}},
	{Refusal: "no-such-digit", Texts: []string{fifths + "Сколько цифр 7 в этой записи?"}},
	{Refusal: "no-question", Texts: []string{fifths}},
	{Refusal: "no-formula", Texts: []string{"Сколько нулей в троичной записи?"}},
	{Refusal: "no-base", Texts: []string{"Сколько нулей в записи числа 3^5?"}},
	{Refusal: "no-report", Texts: []string{multiple("4x7_13 + 2Ax_13"), multiple("4x7_13 + 2Ax_13") + "В ответе укажите найденное число."}},
	{Refusal: "glued-base", Texts: []string{multiple("4x713 + 2Ax") + quotient}},
	{Refusal: "base-differs", Texts: []string{multiple("4x7_13 + 2Ax_14") + quotient, multiple("4x7_13 + 2Ax") + quotient}},
	{Refusal: "bad-digit", Texts: []string{multiple("4x7_13 + 2Fx_13") + quotient}},
	{Refusal: "no-solution", Texts: []string{multiple("4x8_13 - 4x7_13") + quotient}},
	{Refusal: "inexact", Texts: []string{multiple("4x7_13 + 2Ax_13") + strings.Replace(quotient, "5", "7", 1)}},

	{Answer: "99999", Texts: []string{"Сколько нулей в двоичной записи числа 2^99999?"}},
	{Refusal: "too-large", Texts: []string{fours("2^100000"), fours("5^98765432109876543210"), fours("(5^40000)^40000"), fours("5^40000 * 5^40000")}},
	{Answer: "3", Texts: []string{"Сколько нулей в 1000-ричной записи числа 10^9?"}},
	{Refusal: "bad-base", Texts: []string{"Сколько нулей в 1001-ричной записи числа 10^9?"}},
	{Refusal: "too-many", Texts: []string{
		strings.Replace(lessX, "100", "5000001", 1) + "При каком наибольшем x в записи 2 нуля?",
		strings.Replace(lessX, "100", "3^400", 1) + "При каком наибольшем x в записи 2 нуля?",
	}},
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }
func TestPractice(t *testing.T) { examtest.Generator(t, New(), 30) }

func TestOffers(t *testing.T) {
	examtest.Offers(t, New(), fours("5^12 + 54 + 5^9"), "1")
	text := strings.Replace(multiple("x5_13 + 1x2_13"), "наибольшем", "наименьшем", 1)
	examtest.Offers(t, New(), strings.ReplaceAll(text+quotient, "на 5", "на 4"), "44", "57")
	examtest.Offers(t, New(), multiple("4x7_13 + 2Ax_13"), "11")
}

func TestWidestSearch(t *testing.T) {
	in := task.Input{Text: strings.Replace(lessX, "100", fmt.Sprint(maxTurns), 1) + "При каком наибольшем x в записи 20 нулей?"}
	if got := examtest.Solve(t, New(), in).Answers()[0].Value; got != "19683" {
		t.Error(got)
	}
	read, _ := New().Read(in)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := read.Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestPrograms(t *testing.T) {
	quick := slices.DeleteFunc(slices.Clone(cases), func(c examtest.Case) bool { return c.Answer == "99999" || c.Answer == "2401" })
	examtest.Programs(t, New(), quick)
	for _, in := range examtest.Practice(t, New(), 4) {
		examtest.RunProgram(t, New(), in)
	}
}

func TestMistakes(t *testing.T) {
	for text, named := range map[string]map[string]string{
		fifths + "Найдите количество цифр, больших 3.":                   {"7": "exam-strict", "24": "exam-form", "99": ""},
		fifths + "Найдите сумму цифр.":                                   {"27": "14-top-digit", "53": "14-decimal"},
		"Сколько нулей в 11-ричной записи числа 11^5 - 11?":              {"5": "14-glued"},
		lessX + "При каком наибольшем x в записи ровно 14 нулей?":        {"27": "exam-extreme", "14": "exam-form", "500": "", "5": ""},
		lessX + "При каком наибольшем x в записи не менее десяти нулей?": {"99": "14-range"},
		multiple("4x7_13 + 2Ax_13") + quotient:                           {"233": "exam-extreme", "247": "14-letters", "11": "exam-form", "1305": "exam-form"},
	} {
		examtest.Mistakes(t, New(), task.Input{Text: text}, named)
	}
}

func TestRulesReadTheirExamples(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestOdometerAgainstSearch(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 4))
	for range 200 {
		base := exam.Between(dice, 2, 12)
		figure := exam.Pick(dice, countOf(dice.IntN(base)), countOf(0), expr.Sum.Of(ownDigits))
		p := problem{
			value: exam.Pick(dice, expr.Add, expr.Sub).Of(exam.RollNumber(dice, 201, 1500), x), base: int64(base), report: x,
			unknowns: []unknown{{name: "x", low: int64(dice.IntN(9)), high: 200}},
			test:     expr.Le.Of(countOf(1), exam.RollNumber(dice, 1, 3)), goals: []goal{pick(dice, figure), pick(dice, x)},
		}
		turned, searched := &worked{problem: p}, &worked{problem: p}
		if err := errors.Join(p.odometer().run(t.Context(), turned), searched.search(t.Context())); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(turned, searched) {
			t.Fatalf("%s in base %d: the odometer gives %v, the search %v", p.value.Math(), base, turned.chosen, searched.chosen)
		}
	}
}

func TestExplanationShowsTheDecidingStep(t *testing.T) {
	for text, want := range map[string]string{
		lessX + "При каком наибольшем x в этой записи ровно 15 нулей?": "x = 243 − 162 = 81",
		multiple("4x7_13 + 2Ax_13") + quotient: "на 5 должно делиться 1 + 4·x",
		fours("2*5^12 + 5^7 - 26"):             "− 26 → 2 0×5 4×4 3 4 4",
	} {
		if got := examtest.Study(t, examtest.Solve(t, New(), task.Input{Text: text})); !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
	}
}

func TestShortLastTerm(t *testing.T) {
	read, err := New().Read(task.Input{Text: fours("5^12 + 525")})
	if err != nil || !strings.Contains(lessontest.Text(t, read.Restate()...), "525 в выражении — не степень") {
		t.Errorf("525 got no remark, or %v", err)
	}
}

func FuzzRead(f *testing.F) {
	examtest.Seed(f, cases)
	f.Fuzz(func(t *testing.T, text string) { examtest.Survive(t, New(), task.Input{Text: text}) })
}
