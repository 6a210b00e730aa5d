package bot

import (
	"strings"
	"testing"

	"egebot/bot/chat"
)

// edit is what a student changes in the statement and its file, as pairs of old and new.
type edit []string

var copyCases = []struct {
	name, statement, data string
	// key is set where the teacher's wording is not read.
	key              string
	harmless, others []edit
}{
	{
		name: "game",
		statement: "Петя и Ваня ходят по очереди, начинает Петя. Перед ними куча камней. За ход можно добавить 1 камень или " +
			"увеличить кучу в 2 раза. Игра завершается, когда в куче не менее 45 камней. Побеждает тот, кто сделал последний ход. " +
			"В начале в куче S камней, 1 ≤ S ≤ 44. Найдите наименьшее S, при котором Ваня побеждает первым ходом при любой игре Пети.",
		harmless: []edit{
			{"1 ≤ S ≤ 44", "3 ≤ S ≤ 40"}, {"не менее 45", "не менее 46"}, {"Петя", "Аня", "Пети", "Ани", "Ваня", "Боря", "≤ 44", "≤ 43"},
			{"1 камень или", "1 камень, добавить 2 камня или"},
		},
		others: []edit{{"45", "91", "44", "90", "1 камень", "4 камня", "в 2 раза", "в 3 раза"}},
	},
	{
		name: "truth table",
		statement: "Логическая функция F задаётся выражением (x ∨ y) ∧ ¬z ∧ ¬(x ∧ ¬y). Дан фрагмент таблицы истинности, все строки различны. " +
			"Определите, какому столбцу соответствует каждая из переменных x, y, z.\n? ? ? F\n0 0 1 1\n1 0 1 1",
		harmless: []edit{{"x", "a", "y", "b", "z", "c"}, {"∧ ¬z", "∧ ¬z ∧ ¬z"}},
	},
	{
		name:      "rows of a table",
		statement: "В каждой строке электронной таблицы записано три натуральных числа. Определите количество строк, в которых все числа различны.",
		data:      "11;12;13\n14;14;15\n16;17;18\n",
		harmless:  []edit{{"11;12;13\n", "70;70;70\n81;81;92\n11;12;13\n"}},
	},
	{
		name: "pairs in a file",
		statement: "В файле содержится последовательность целых чисел. Определите количество пар, в которых хотя бы один элемент делится на 5, " +
			"затем максимальную из сумм элементов таких пар. Под парой подразумевается два идущих подряд элемента последовательности.",
		data:     "300\n410\n7\n8\n",
		harmless: []edit{{"8\n", "8\n5\n"}},
	},
	{
		name: "string in a file",
		statement: "Текстовый файл состоит из символов A, B и C. " +
			"Определите максимальное количество идущих подряд символов, среди которых нет символа C.",
		data:     "ABCABBABCAB\n",
		harmless: []edit{{"ABCABB", "CCCBACABB"}},
	},
	{
		name:      "numeral",
		statement: "Значение выражения 4^300 + 2^150 - 8 записали в системе счисления с основанием 2. Сколько цифр 1 содержится в этой записи?",
		harmless:  []edit{{"4^300", "16^200", "2^150", "8^50", "- 8", "- 2^3"}},
		others:    []edit{{"300", "71", "150", "33", "- 8", "- 5"}},
	},
	{
		name: "the teacher's answer",
		statement: "Значение выражения 4^30 + 2^15 - 8 записали в системе счисления с основанием 2. По пятницам счёт ведёт дежурный гном. " +
			"Сколько цифр 1 содержится в этой записи?",
		key:      "13",
		harmless: []edit{{"По пятницам счёт ведёт дежурный гном. ", ""}},
	},
}

func TestAHarmlessEditUnlocksNoKindOfTask(t *testing.T) {
	for _, each := range copyCases {
		t.Run(each.name, func(t *testing.T) {
			t.Parallel()
			s := newSchool(t)
			s.newClass(adminID, "11А", studentID)
			send := func(user int64, changes edit) string {
				change := strings.NewReplacer(changes...).Replace
				replies := s.send(user, change(each.statement))
				if each.data != "" {
					name := map[bool]string{true: "data.csv", false: "data.txt"}[strings.Contains(each.data, ";")]
					replies = s.send(user, "", chat.File{Name: name, Data: []byte(change(each.data))})
				}
				return said(replies)
			}
			s.send(adminID, "/assign")
			s.press(adminID, "Своя задача")
			send(adminID, nil)
			if s.press(adminID, "Задать эту"); each.key != "" {
				s.press(adminID, "Указать ответ")
				s.send(adminID, each.key)
			}
			s.pressAll(adminID, "Завтра", "Выдать")

			for _, changes := range each.harmless {
				s.send(studentID, "/cancel")
				if got := send(studentID, changes); !strings.Contains(got, "слишком похожа") && !strings.Contains(got, "Правила в присланной") {
					t.Errorf("%q gave %s", changes, got)
				}
			}
			for _, changes := range each.others {
				send(studentID, changes)
				s.expect(s.send(studentID, "/solve"), "Ответ:")
			}
			if got := said(s.press(adminID, "Кто сдал")); strings.Contains(got, "похожую") {
				t.Errorf("another task is taken for a copy: %s", got)
			}
		})
	}
}
