package network

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

const (
	// The network's address has four ones, and four bits are free.
	small       = "Сеть имеет адрес 10.0.1.16 и маску 255.255.255.240. "
	count       = small + "Сколько в ней адресов"
	wide        = "Узел с адресом 77.9.201.5 входит в сеть с маской 255.255.248.0. "
	largest     = wide + "Какой наибольший адрес можно назначить компьютеру? "
	ofHost      = "У узла с адресом 60.7.212.9 адрес сети 60.7.192.0. "
	letterAsked = "Найдите наименьшее значение A, при котором у всех адресов сети "
	pair        = "Узлы с адресами 60.7.212.9 и 60.7.200.9 "
)

var cases = []examtest.Case{
	{Answer: "779207254", Texts: []string{
		"Известно, что один из узлов имеет адрес 77.9.201.5, а маска равна 255.255.248.0. Учтите, что адрес сети и " +
			"широковещательный адрес зарезервированы. Какой наибольший адрес можно назначить компьютеру? Запишите его без точек.",
	}},
	{Answer: "779207254", Texts: []string{
		"Даны маска 255.255.248.0 и адрес одного из узлов сети 77.9.201.5. Какой наибольший адрес можно назначить компьютеру? " +
			"Например, для адреса 1.2.3.40 ответом будет 12340.",
	}},
	{Answer: "248", Texts: []string{
		"В сеть 77.9.200.0 входит узел 77.9.205.5. Найдите наибольшее значение предпоследнего байта маски и запишите его в десятичной системе.",
		"Адрес сети — 77.9.200.0, а один из узлов имеет адрес 77.9.205.5. Найдите наибольшее значение третьего байта маски для этой сети.",
		"Адреса двух узлов одной сети — 77.9.201.1 и 77.9.205.5. Найдите наибольшее значение третьего байта маски.",
	}},
	{Refusal: "unread", Texts: []string{
		count + ", которые оканчиваются на 10?", count + ", которые оканчиваются на единицу?",
		"В сеть 77.9.200.0 не входит узел 77.9.205.5. Найдите наибольшее значение третьего байта маски.",
		"В сеть 77.9.200.0 входит узел 77.9.205.5. Найдите наибольшее значение 0-го байта маски.",
	}},
	{Answer: "6", Texts: []string{
		count + ", в двоичной записи которых количество единиц делится на 3?",
		count + ", количество единиц в двоичной записи которых больше 5, но меньше 7?",
		count + ", в двоичной записи которых (во всех 32 битах) кратное трём число единиц?",
		count + " (включая адрес сети и широковещательный), сумма цифр двоичной записи которых равна 6?",
		small + "Сколько адресов этой сети содержат в двоичной записи ровно 6 единиц?",
		small + "Сколько в ней таких адресов, что количество единиц является числом, кратным 3? В ответе укажите найденное количество.",
		small + "У скольких адресов этой сети число нулей равно 26?",
		"сеть 10.0.1.16/28, сколько адресов, у которых ровно шесть единиц",
		"IP-адрес 10.0.1.21, маска 255.255. 255.240. Найдите число IP-адресов этой сети, в которых 26 нулей.",
	}},
	{Answer: "10", Texts: []string{count + ", у которых сумма единиц не кратна трём?"}},
	{Answer: "6", Texts: []string{
		count + " с чётным числом единиц? Адрес сети и широковещательный не учитываются.",
		small + "Сколько в сети адресов узлов, для которых число нулей чётно?",
	}},
	{Answer: "14", Texts: []string{small + "Сколько адресов этой сети можно назначить компьютерам?"}},
	{Answer: "16", Texts: []string{count + ", в которых нулей больше, чем единиц?"}},
	{Answer: "2", Texts: []string{count + ", двоичная запись которых оканчивается на 01, а количество единиц чётно?"}},
	{Answer: "5", Texts: []string{count + ", в которых есть три единицы подряд?"}},
	{Answer: "1", Texts: []string{count + ", у которых число единиц в двух левых байтах равно числу единиц в двух правых байтах?"}},
	{Answer: "15", Texts: []string{count + ", у которых единиц в первых двух байтах меньше, чем в последних двух байтах?"}},
	{Answer: "601080390", Texts: []string{
		"Сеть 0.0.0.0/0. Сколько адресов, в которых единиц и нулей поровну?",
		"Сеть 0.0.0.0/0. Сколько адресов, в которых нулей столько же, сколько единиц?",
	}},
	{Answer: "779207254", Texts: []string{
		largest + "В ответе запишите адрес без точек.",
		wide + "Найдите наибольший из адресов, которые можно назначить узлам. Например, для адреса 5.60.7.8 в ответе нужно записать 56078.",
		"Один из узлов сети имеет адрес 77.9.201.5, маска 255.255.248.0. Найдите последний адрес, доступный для узла. Адрес запишите слитно.",
		largest + "Например, если адрес равен 5.60.7.8, то в ответе нужно записать 56078.",
	}},
	{Answer: "287", Texts: []string{
		wide + "Найдите наименьший адрес узла в этой сети. В ответе укажите сумму его октетов.",
		wide + "Найдите сумму байтов первого адреса, который можно использовать для адресации узла.",
		wide + "Найдите наименьший адрес узла. Например, если адрес равен 5.6.7.8, то в ответе нужно записать 26 (5 + 6 + 7 + 8).",
	}},
	{Answer: "779207255", Texts: []string{wide + "Найдите широковещательный адрес и запишите его без точек."}},
	{Answer: "7792003", Texts: []string{wide + "Найдите наименьший адрес, в котором 11 единиц. Запишите его без точек."}},
	{Answer: "224", Texts: []string{
		ofHost + "Найдите наибольшее значение третьего байта маски.",
		ofHost + "Какое наибольшее значение может принимать третий байт маски?",
		"В некоторой сети есть два узла с адресами 60.7.212.9 и 60.7.200.9. Найдите наибольшее значение третьего байта маски.",
		pair + "подключены к одной и той же сети. Найдите наибольшее значение третьего байта маски.",
		"Два узла одной сети имеют адреса 60.7.212.9 и 60.7.200.9. Найдите наибольшее значение третьего байта маски.",
		"Адреса 60.7.212.9 и 60.7.200.9 принадлежат одной сети. Найдите наибольшее значение третьего байта маски.",
		ofHost + "Чему равен максимально возможный второй справа байт маски?",
		pair + "принадлежат одной сети. Каково наибольшее значение третьего слева октета маски?",
	}},
	{Answer: "14", Texts: []string{
		ofHost + "Какое наибольшее количество нулей может быть в маске?",
		ofHost + "Определите, какое наибольшее число нулей может содержать двоичная запись маски.",
	}},
	{Answer: "19", Texts: []string{ofHost + "Найдите наибольшую длину префикса."}},
	{Answer: "2", Texts: []string{
		ofHost + "Сколько существует различных значений маски?", ofHost + "Сколько значений может принимать маска?",
		ofHost + "Сколько существует масок, при которых это возможно?", ofHost + "Для скольких значений третьего байта маски это возможно?",
	}},
	{Answer: "8192", Texts: []string{ofHost + "Найдите наименьшее число адресов в сети. Примечание. Адрес сети и широковещательный нужно учитывать."}},
	{Answer: "8190", Texts: []string{ofHost + "Найдите наименьшее число адресов в сети. Адрес сети и широковещательный не учитываются."}},
	{Answer: "18", Texts: []string{ofHost + "Известно, что в сети более 8190 узлов. Сколько единиц в маске?"}},
	{Answer: "8190", Texts: []string{ofHost + "Найдите наименьшее количество узлов в этой сети."}},
	{Answer: "240", Texts: []string{pair + "находятся в разных сетях с одинаковой маской. Найдите наименьшее значение третьего байта маски."}},
	{Answer: "4096", Texts: []string{pair + "входят в одну сеть. Найдите наименьшее количество адресов этой сети, в которых число единиц чётно."}},
	{Answer: "248", Texts: []string{"Сеть имеет адрес 9.0.0.77 и маску 255.255.A.0. " + letterAsked + "не более 13 единиц."}},
	{Answer: "7", Texts: []string{"Сеть имеет адрес 9.0.А.77 и маску 255.255.255.192. " + letterAsked + "хотя бы 6 единиц."}},
	{Refusal: "no-value", Texts: []string{"Сеть имеет адрес 9.0.0.77 и маску 255.255.A.0. " + letterAsked + "ровно 9 единиц."}},
	{Refusal: "no-value", Texts: []string{"Сеть имеет адрес 9.A.0.77 и маску 255.254.0.0. " + letterAsked + "ровно 9 единиц."}},
	{Answer: "8", Texts: []string{count + ", у которых количество единиц в последнем байте чётно?"}},
	{Answer: "10", Texts: []string{count + ", у которых количество единиц кратно 3 или 5?"}},

	{Refusal: "unread", Texts: []string{
		count + ", двоичная запись которых оканчивается на 12?",
		largest + "В ответе запишите произведение байтов.",
		wide + "Найдите предпоследний адрес узла.",
		wide + "Найдите наибольший адрес, который можно назначить другому узлу.",
		wide + "Найдите второй адрес, доступный для узла.",
		wide + "Найдите первый адрес этой сети.",
		count + ", сумма цифр которых равна 6?",
		count + ", в двоичной записи которых (во всех 16 битах) чётное число единиц?",
		small + "Сколько адресов этой сети нельзя назначить компьютерам?",
		ofHost + "Найдите наибольшее значение пятого байта маски.",
	}},
	{Refusal: "conflict", Texts: []string{largest + "Запишите адрес без точек. Например, если адрес равен 5.6.7.8, то в ответе нужно записать 26."}},
	{Refusal: "unread", Texts: []string{largest + "Например, если адрес равен 5.6.7.8, то в ответе нужно записать 1680."}},
	{Refusal: "bad-address", Texts: []string{"Сеть 10.0.256.0/24. Сколько в ней адресов?"}},
	{Refusal: "bad-mask", Texts: []string{"Сеть 10.0.0.0 с маской 255.255.250.0. Сколько в ней адресов?"}},
	{Refusal: "no-question", Texts: []string{small, ofHost}},
	{Refusal: "no-network", Texts: []string{ofHost + "Найдите широковещательный адрес."}},
	{Refusal: "no-clue", Texts: []string{pair + "находятся в разных сетях. Найдите наименьшее значение третьего байта маски."}},
	{Refusal: "no-value", Texts: []string{
		ofHost + "Сколько в сети адресов?",
		ofHost + "Чему равен третий байт маски?",
		"У узла с адресом 60.7.212.9 адрес сети 60.7.200.0. Сколько единиц в маске?",
	}},
	{Refusal: "no-address", Texts: []string{wide + "Найдите наименьший адрес, в котором 3 единицы. Запишите его без точек."}},
	{Refusal: "senseless", Texts: []string{count + "? В ответе укажите сумму байтов."}},
	{Refusal: "too-wide", Texts: []string{"Сеть 10.0.0.0/2. Сколько адресов, двоичная запись которых оканчивается на 11?"}},
	{Answer: "10003", Texts: []string{"Сеть 10.0.0.0/8. Найдите наименьший адрес, двоичная запись которого оканчивается на 11. Запишите его без точек."}},
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }
func TestPractice(t *testing.T) { examtest.Generator(t, New(), 12) }

func TestOffers(t *testing.T) {
	examtest.Offers(t, New(), largest, "779207254", "547")
	examtest.Offers(t, New(), "Адрес сети и широковещательный адрес узлам не назначаются. "+count+"?", "16", "14")
	examtest.Offers(t, New(), "У узла с адресом 9.9.9.135 адрес сети 9.9.9.128. Найдите наименьшее количество нулей в маске.", "4", "3")
}

func TestPrograms(t *testing.T) {
	t.Parallel()
	examtest.Programs(t, New(), cases)
	for _, in := range examtest.Practice(t, New(), 4) {
		examtest.RunProgram(t, New(), in)
	}
}

func TestNoSlowProgram(t *testing.T) {
	solution := examtest.Solve(t, New(), task.Input{Text: "Сеть 10.0.0.0/11. Сколько адресов, двоичная запись которых оканчивается на 11?"})
	var refusal *task.Refusal
	if _, err := solution.(task.Coder).Program(); !errors.As(err, &refusal) {
		t.Fatalf("a program for 2^21 addresses: %v", err)
	}
	lessontest.Text(t, refusal.Reason)
}

func TestMistakes(t *testing.T) {
	for text, named := range map[string]map[string]string{
		count + ", у которых число единиц кратно 3?":                                            {"10": "exam-negation", "5": "13-fixed-bits", "99": ""},
		count + ", у которых число единиц больше 5?":                                            {"10": "13-ends", "16": "13-other-bit", "15": "exam-strict"},
		largest + "Запишите адрес без точек.":                                                   {"779207255": "13-ends", "7792001": "exam-extreme", "547": "exam-form", "779255254": "13-whole-bytes"},
		ofHost + "Найдите наибольший третий байт маски":                                         {"192": "exam-extreme", "240": "", "100": ""},
		ofHost + "Найдите наименьшее число единиц в маске":                                      {"13": "13-other-bit"},
		"Сеть имеет адрес 9.0.0.77 и маску 255.255.A.0. " + letterAsked + "не более 13 единиц.": {"255": "exam-extreme", "252": "exam-strict", "240": "", "7": ""},
	} {
		examtest.Mistakes(t, New(), task.Input{Text: text}, named)
	}
}

// The binomials are checked against a search that tries every address, with tests on its digits.
func TestAgainstSearch(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 3))
	// A leading one keeps the address's own leading zeros.
	digits := expr.Tail.Of(expr.Digits.Of(expr.Add.Of(ip, expr.Num(1<<addressBits)), expr.Num(2)), expr.Num(addressBits))
	for range 200 {
		bit, n := int64(dice.IntN(2)), expr.Num(int64(exam.Between(dice, 2, 20)))
		pattern := fmt.Sprintf("%05b", dice.IntN(32))[dice.IntN(5):]
		var run []int64
		for _, digit := range pattern {
			run = append(run, int64(digit-'0'))
		}
		op := exam.Pick(dice, expr.Divisible, expr.Eq, expr.Lt, expr.Ge)
		tests := exam.Pick(dice,
			[2]*expr.Expr{op.Of(bitsIn(ip, bit), n), op.Of(expr.Occurs.Of(digits, expr.Num(bit)), n)},
			[2]*expr.Expr{op.Of(bitsIn(apply(part, ip, 2, 4), bit), n), op.Of(expr.Occurs.Of(expr.Tail.Of(digits, expr.Num(16)), expr.Num(bit)), n)},
			[2]*expr.Expr{lookingFor(ending, pattern), expr.EndsWith.Of(digits, expr.Const(expr.Ints(run...)))},
			[2]*expr.Expr{lookingFor(holding, pattern), expr.Holds.Of(digits, expr.Const(expr.Ints(run...)))})
		net, hosts := subnet{address(dice.Uint32()), exam.Between(dice, 24, 32)}, dice.IntN(2) == 0
		var want int64
		for a := int64(net.first()); a <= int64(net.last()); a++ {
			if tests[1].Eval(expr.Given{ip.Name: expr.Int(a)}).IsTrue() && (!hosts || !net.isEnd(address(a))) {
				want++
			}
		}
		if got := newScanner(t.Context(), tests[0], maxWork).count(net, hosts); got != want {
			t.Fatalf("%v in %v: got %d, want %d", tests[0], net, got, want)
		}
	}
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

func FuzzRead(f *testing.F) {
	examtest.Seed(f, cases)
	f.Fuzz(func(t *testing.T, text string) { examtest.Survive(t, New(), task.Input{Text: text}) })
}
