package records

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strconv"
	"testing"

	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

const (
	tight = "Каждый символ занимает одинаковое наименьшее число бит, а каждый код — наименьшее целое число байт. "
	code  = "Код состоит из 9 символов и содержит цифры и 23 специальных символа. " + tight
)

var cases = []examtest.Case{
	{Answer: "280", Texts: []string{
		code + "Сколько байт нужно для хранения 40 кодов?",
		"Каждое изделие описывается как последовательность из 9 элементов, всего используется 33 различных элемента. " +
			"Код каждого элемента занимает минимально возможное число бит, а на описание в целом отведено минимально возможное " +
			"целое число байт. Сколько байт нужно для хранения 40 описаний, составленных по этой схеме?",
		"Длина кода равна 9. Мощность алфавита 33. " + tight + "Найдите объём памяти в байтах, необходимый для записи 40 кодов.",
	}},
	{Answer: "13", Texts: []string{code + "На хранение сведений о 40 клиентах ушло 800 байт. Сколько байт занимают дополнительные сведения?"}},
	{Answer: "50", Texts: []string{
		"Код содержит только цифры. " + tight + "На 40 кодов отведено не более 1 Кбайт. Найдите наибольшую длину кода.",
	}},
	{Answer: "17", Texts: []string{
		"Длина кода 50 символов. " + tight + "40 кодов занимают более 1 Кбайт. Найдите наименьшую мощность алфавита.",
		"Длина кода 50 символов. Используется алфавит из N символов. " + tight + "40 кодов занимают более 1 Кбайт. Найдите наименьшее N.",
	}},
	{Answer: "146", Texts: []string{code + "Объём памяти 1 Кбайт. Сколько кодов можно сохранить?"}},
	{Answer: "240", Texts: []string{
		"Длина кода 9. Алфавит из 30 символов содержит цифры и 20 букв. " + tight + "Сколько байт нужно для хранения 40 кодов?",
		"Длина кода 9. Код содержит символы из 26-символьного набора заглавных латинских букв. " + tight + "Сколько байт занимают 40 кодов?",
	}},
	{Refusal: "readings", Texts: []string{
		"Код состоит из 9 символов и содержит латинские буквы. " + tight + "Сколько байт нужно для хранения 40 кодов?",
	}},
	{Refusal: "lacks", Texts: []string{"Код состоит из 9 символов. " + tight + "Сколько байт нужно для хранения 40 кодов?"}},
	{Refusal: "unread", Texts: []string{code + "Каждый код хранится дважды. Сколько байт нужно для хранения 40 кодов?"}},
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }

func TestPrograms(t *testing.T) { examtest.Programs(t, New(), cases) }

func TestPractice(t *testing.T) { examtest.Generator(t, New(), 8) }

func TestMistakes(t *testing.T) {
	examtest.Mistakes(t, New(), task.Input{Text: cases[0].Texts[0]}, map[string]string{"270": slipBytes, "240": slipDigits})
	examtest.Mistakes(t, New(), task.Input{Text: cases[3].Texts[0]}, map[string]string{"5": "size-bits", "32": "size-power"})
}

func TestLengthAgainstTrial(t *testing.T) {
	dice, solver := rand.New(rand.NewPCG(11, 11)), New()
	for range 15 {
		options, records := 3+dice.IntN(600), 2+dice.IntN(50)
		room := records*(5+dice.IntN(40)) + dice.IntN(2)
		taken := func(long int) int { return (long*bits.Len(uint(options-1)) + 7) / 8 * records }
		first := func(enough int) int {
			long := 1
			for taken(long) < enough {
				long++
			}
			return long
		}
		for question, want := range map[string]int{
			"не более %d байт. Найдите наибольшую": first(room+1) - 1,
			"менее %d байт. Найдите наибольшую":    first(room) - 1,
			"более %d байт. Найдите наименьшую":    first(room + 1),
			"не менее %d байт. Найдите наименьшую": first(room),
		} {
			text := fmt.Sprintf("Мощность алфавита %d. "+tight+"На %d кодов отведено "+question+" длину кода.", options, records, room)
			if got := examtest.Solve(t, solver, task.Input{Text: text}).Answers()[0].Value; got != strconv.Itoa(want) {
				t.Errorf("%s\ngave %s, want %d", text, got, want)
			}
		}
	}
}
