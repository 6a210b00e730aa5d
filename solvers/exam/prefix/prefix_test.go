package prefix

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/picture"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

const (
	fano    = "Код удовлетворяет условию Фано. "
	five    = "Сообщения содержат только пять букв: К, О, Т, И, Л. " + fano
	russian = "Сообщения содержат все буквы русского алфавита. " + fano
	two     = five + "Известны коды: К – 0, Л – 100. "
	table   = five + "\nБуква\tКод\nК\t1\nО\nТ\t011\nИ\t000\nЛ\t001\n"
)

var cases = []examtest.Case{
	{Answer: "010", Texts: []string{
		table + "Найдите самый короткий код для буквы О.",
		"Сообщения содержат буквы К, О, А, И, Л. " + fano + "\nК\t1\nА\t011\nИ\t000\nЛ\t001\nНайдите кратчайший код буквы О.",
		five + "Буквы К, Т, И и Л имеют коды 1, 011, 000 и 001. Укажите кодовое слово наименьшей длины для оставшейся буквы.",
	}},
	{Answer: "111", Texts: []string{
		"Текст состоит из букв A, B, D, F. " + fano + "A=0; B=10. Найдите кратчайший код буквы D. " +
			"Если таких кодов несколько, укажите наибольший.",
	}},
	{Answer: "16", Texts: []string{
		two + "Какое наименьшее число бит нужно, чтобы закодировать слово ТОТОЛК?",
		two + "Остальные буквы закодировали так, чтобы слово ТОТОЛК имело код наименьшей длины. Сколько бит содержит код этого слова?",
	}},
	{Answer: "9", Texts: []string{
		two + "Найдите наименьшую сумму длин кодов трёх оставшихся букв.",
		two + "Какова минимальная суммарная длина кодовых слов для букв О, Т и И?",
	}},
	{Answer: "13", Texts: []string{two + "Найдите наименьшую общую длину всех кодовых слов."}},
	{Answer: "01", Texts: []string{
		"Сообщения содержат буквы А, Б, В. Код удовлетворяет обратному условию Фано. А – 0, Б – 11. Найдите кратчайший код буквы В.",
	}},
	{Answer: "7", Texts: []string{"Сообщения содержат все буквы русского алфавита. " + fano + "Найдите наименьшую длину кода слова ААББА."}},
	{Answer: "17", Texts: []string{
		"В сообщении встречаются 7 букв А, 3 буквы Б и 2 буквы В. " + fano + "Найдите наименьшую длину этого сообщения.",
	}},
	{Answer: "13", Texts: []string{
		five + "К – 0, Л – 100. Найдите наименьшую сумму длин всех кодов, если коды остальных букв имеют одинаковую длину.",
	}},
	{Answer: "100001", Texts: []string{
		russian + "Каждый код содержит не менее двух знаков. Слову ТОК соответствует код 010010. Какой код соответствует слову КОТ?",
	}},
	{Answer: "7", Texts: []string{russian + "Слово МАМА кодируется как 010010. Какую наименьшую длину может иметь код слова МАГМ?"}},
	{Answer: "9", Texts: []string{
		"Все буквы слова КОКОС закодированы двоичным кодом, удовлетворяющим условию Фано; других букв нет. Буква С имеет код 0. " +
			"Какова наименьшая длина кода этого слова?",
	}},
	{Refusal: "many-cuts", Texts: []string{russian + "Слову ТОК соответствует код 01001110. Какой код соответствует слову КОТ?"}},
	{Refusal: "no-cut", Texts: []string{russian + "Слову МАМА соответствует код 01001. Какой код соответствует слову АМ?"}},
	{Refusal: "clash", Texts: []string{five + "К – 0, Л – 01. Найдите кратчайший код буквы О."}},
	{Refusal: "full", Texts: []string{five + "К – 0, Л – 1. Найдите кратчайший код буквы О."}},
	{Refusal: "counts", Texts: []string{two + "Найдите наименьшую сумму длин кодов двух оставшихся букв."}},
	{Refusal: "stranger", Texts: []string{two + "Найдите наименьшую длину кода слова КИТЫ."}},
	{Refusal: "no-alphabet", Texts: []string{fano + "К – 0, Л – 10. Найдите кратчайший код буквы О."}},
	{Refusal: "too-large", Texts: []string{five + "К – " + strings.Repeat("10", 13) + ". Найдите кратчайший код буквы О."}},
	{Refusal: "unread", Texts: []string{two + "Найдите наибольшую длину кода слова КИТ."}},
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }

func TestPrograms(t *testing.T) { examtest.Programs(t, New(), cases) }

func TestPractice(t *testing.T) { examtest.Generator(t, New(), 10) }

func TestTieIsOffered(t *testing.T) {
	examtest.Offers(t, New(), five+"К – 0, Л – 10. Найдите кратчайший код буквы О.", "110", "111")
}

func TestMistakes(t *testing.T) {
	examtest.Mistakes(t, New(), task.Input{Text: cases[1].Texts[0]}, map[string]string{"11": slipSpare, "110": slipTie, "01": slipPrefix})
	examtest.Mistakes(t, New(), task.Input{Text: cases[4].Texts[0]}, map[string]string{"9": slipSet})
}

func TestTreeIsDrawn(t *testing.T) {
	steps := examtest.Solve(t, New(), task.Input{Text: cases[2].Texts[0]}).Explain(0, "")
	if _, err := picture.Draw(lessons.Builtin(), steps[len(steps)-2].Figure); err != nil {
		t.Error(err)
	}
}

func TestCheapestAgainstBruteForce(t *testing.T) {
	var all []string
	for level := []string{"0", "1"}; len(level[0]) <= 5; level = children(level) {
		all = append(all, level...)
	}
	var brute func(taken []string, weights []int) int
	brute = func(taken []string, weights []int) int {
		if len(weights) == 0 {
			return 0
		}
		best := 1 << 20
		for _, code := range all {
			if !clashes(code, taken) {
				best = min(best, weights[0]*len(code)+brute(append(slices.Clip(taken), code), weights[1:]))
			}
		}
		return best
	}
	dice := rand.New(rand.NewPCG(4, 4))
	for range 60 {
		var given []string
		for range 4 {
			if code := all[dice.IntN(14)]; !clashes(code, given) {
				given = append(given, code)
			}
		}
		free, weights := freeBranches(given), []int{3 + dice.IntN(6), 1 + dice.IntN(3), dice.IntN(2)}
		if len(free) == 0 {
			continue
		}
		got, taken := 0, slices.Clone(given)
		for i, path := range cheapest(free, weights) {
			if clashes(path, taken) {
				t.Fatalf("%s clashes with %v", path, taken)
			}
			got, taken = got+weights[i]*len(path), append(taken, path)
		}
		if want := brute(given, weights); got != want {
			t.Errorf("%v with the weights %v gave %d, want %d", given, weights, got, want)
		}
	}
}
