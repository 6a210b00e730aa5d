package paper

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"egebot/solvers/attachment/layout"
	"egebot/solvers/task"
)

const (
	algorithm = "Алгоритм получает натуральное число N и строит новое число R так:\n" +
		"1. Строится двоичная запись числа N.\n2. Справа дописывается остаток от деления суммы цифр на 2.\n" +
		"3. Результат переводится в десятичную систему.\n" +
		"Укажите наименьшее число R, большее 70, которое может быть результатом работы алгоритма."
	radix    = "Значение арифметического выражения 4^10 + 2^7 - 1 записали в системе счисления с основанием 2. Сколько единиц в этой записи?"
	radixToo = "Значение арифметического выражения 9^6 + 3^4 - 1 записали в системе счисления с основанием 3. Сколько цифр 2 в этой записи?"
	sequence = "В файле содержится последовательность целых чисел. Определите количество пар последовательности, в которых оба числа " +
		"делятся на 3, затем максимальную из сумм элементов таких пар. Под парой подразумевается два идущих подряд элемента последовательности."
	game = "Два игрока, Петя и Ваня, играют в игру с кучей камней. Первым ходит Петя. За ход можно добавить в кучу " +
		"один камень или увеличить количество камней в два раза. Игра завершается, когда камней в куче становится не менее 41. " +
		"Побеждает тот, кто сделал последний ход. Вначале в куче было S камней, 1 ≤ S ≤ 40.\n" +
		"Найдите S, при котором Петя не выигрывает сразу, " +
		"а Ваня выигрывает первым ходом при любой игре Пети."
	secondQuestion = "Для игры, описанной в задании 19, найдите два значения S, при которых Петя не выигрывает первым ходом, " +
		"но выигрывает вторым при любой игре Вани."
	instructions = "Инструкция по выполнению работы\n1. Пишите ответы разборчиво и без исправлений.\n2. Черновики после работы никто не проверяет.\n"
	blank        = "\nОтвет: ________.\n"
)

// numbered prints four tasks, each under a heading of one format.
func numbered(format, end string) string {
	text := ""
	for i, statement := range []string{algorithm, radix, game, secondQuestion} {
		text += fmt.Sprintf(format, []int{5, 14, 19, 20}[i]) + statement + end
	}
	return text
}

func split(pages ...string) Paper {
	var all []layout.Page
	for _, page := range pages {
		all = append(all, TextPage(page))
	}
	return Split(all)
}

// outline gives each task as its number, its answer or a dash, and any key in brackets.
func outline(t *testing.T, whole Paper, files ...task.File) string {
	t.Helper()
	data, err := NewData(files)
	if err != nil {
		t.Fatal(err)
	}
	var variants []string
	for _, variant := range whole.Variants {
		var tasks []string
		for _, item := range variant.Items {
			worked, err := Work(t.Context(), item, variant.Name, data)
			if err != nil {
				t.Fatal(err)
			}
			for at, each := range item.Tasks {
				answer, _ := worked.Answer(item, at)
				if answer.Refusal != nil {
					answer.Value = "-"
				}
				tasks = append(tasks, strings.TrimSuffix(fmt.Sprintf("%d=%s[%s]", each.Number, answer.Value, each.Key), "[]"))
			}
		}
		variants = append(variants, strings.Join(tasks, ", "))
	}
	return strings.Join(variants, " / ")
}

func TestSplit(t *testing.T) {
	const plain, keyed = "5=71, 14=8, 19=20, 20=10 19", "5=71[71], 14=8[9], 19=20[20], 20=10 19[10 19]"
	usual := numbered("Задание %d\n", "\n")
	tests := map[string]struct {
		pages []string
		want  string
	}{
		"named headings":      {[]string{instructions + usual}, plain},
		"numbers as a list's": {[]string{instructions + numbered("%d. ", "\n")}, plain},
		"numbers on a line":   {[]string{numbered("%d\n", blank)}, plain},
		"two variants":        {[]string{numbered("%d ", blank), instructions, numbered("%d ", blank)}, plain + " / " + plain},
		"examples": {
			[]string{"5 " + algorithm + blank + "14 " + radix + blank + "ИЛИ\n" + radixToo + blank +
				"19 " + game + "\nОтветы\n5\t71\n14\t8 ИЛИ 4\n19\t20"},
			"5=71[71], 14=8[8], 14=4[4], 19=20[20]",
		},
		"a number that was not seen": {[]string{strings.Replace(numbered("%d ", blank), "14 Знач", "Знач", 1)}, plain},
		"a condition under the answer's line": {
			[]string{strings.Replace(usual, radix, radix+blank+"Старший разряд при этом считать не нужно.", 1)}, "5=71, 14=-, 19=20, 20=10 19",
		},
		"an illegible line":     {[]string{strings.Replace(usual, radix, "⟦?⟧\n"+radix, 1)}, "5=71, 14=-, 19=20, 20=10 19"},
		"a key in lines":        {[]string{usual, "Ответы\n5. 71\n14. 9\n19. 20\n20. 10\n19"}, keyed},
		"a key in one line":     {[]string{usual, "Ключ\n5) 71, 14) 9, 19) 20, 20) 10 19"}, keyed},
		"a key in two columns":  {[]string{usual, "№\tОтвет\t№\tОтвет\n5\t71\t19\t20\n14\t9\t20\t10; 19"}, keyed},
		"a key under each task": {[]string{strings.Replace(usual, radix, radix+"\nОтвет: 9", 1)}, "5=71, 14=8[9], 19=20, 20=10 19"},
		"one key, two variants": {[]string{usual, usual, "Ответы\n5\t71\n14\t9\n19\t20"}, plain + " / " + plain},
		"a key for each variant": {
			[]string{usual, usual, "Ответы\n№\tВариант 1\tВариант 2\n5\t71\t1\n14\t9\t2\n19\t20\t3\n20\t10 19\t4"},
			keyed + " / 5=71[1], 14=8[2], 19=20[3], 20=10 19[4]",
		},
	}
	for name, test := range tests {
		whole := split(test.pages...)
		if got := outline(t, whole); got != test.want || !whole.HasManyTasks() {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestOneStatementIsNoPaper(t *testing.T) {
	for _, text := range []string{"", algorithm, "Задание 19. " + game + "\nЗадание 20. " + secondQuestion, instructions} {
		if split(text).HasManyTasks() {
			t.Errorf("taken for a paper: %s", text)
		}
	}
}

func TestAPrintedAnswerLeavesTheStatement(t *testing.T) {
	whole := split("Задание 5\n" + algorithm + "\nОтвет: 71\nЗадание 14\n" + radix + "\nРешение.\nВсего единиц будет восемь.")
	for _, item := range whole.Variants[0].Items {
		if strings.Contains(item.Text, "71") || strings.Contains(item.Text, "восемь") {
			t.Errorf("task %d gives its answer away: %s", item.Number(), item.Text)
		}
	}
}

func TestDataFiles(t *testing.T) {
	const ours, other = "3\n6\n9\n1\n", "3\n3\n1\n1\n"
	loose := func(name, data string) task.File { return task.File{Name: name, Data: []byte(data)} }
	zipped := func(name string, files ...task.File) task.File {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for _, file := range files {
			part, _ := archive.Create(file.Name)
			_, _ = part.Write(file.Data)
		}
		_ = archive.Close()
		return task.File{Name: name, Data: packed.Bytes()}
	}
	tests := map[string]struct {
		files []task.File
		want  string
	}{
		"loose":                 {[]task.File{loose("17.txt", ours), loose("26.txt", other)}, "2 15"},
		"sent again":            {[]task.File{loose("17.txt", other), loose("17.txt", ours)}, "2 15"},
		"a year in every name":  {[]task.File{loose("demo_24_17.txt", ours), loose("demo_24_26.txt", other)}, "2 15"},
		"a zip of its own":      {[]task.File{zipped("17.zip", loose("data.txt", ours))}, "2 15"},
		"a folder a variant":    {[]task.File{zipped("a.zip", loose("Вариант 1/17.txt", other), loose("Вариант 2/17.txt", ours))}, "2 15"},
		"another task's zip":    {[]task.File{zipped("a.zip", loose("26.txt", other))}, "-"},
		"no number":             {[]task.File{loose("data.txt", ours)}, "-"},
		"two that give another": {[]task.File{loose("17a.txt", ours), loose("17b.txt", other)}, "-"},
	}
	whole := split("Вариант 2\nЗадание 14\n" + radix + "\nЗадание 17\n⟦?⟧\n" + sequence)
	for name, test := range tests {
		if got := outline(t, whole, test.files...); got != "14=8, 17="+test.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestReadSheet(t *testing.T) {
	usual := []Entry{{1, "35"}, {2, "wzyx"}, {20, "12 15"}, {21, "6"}}
	tests := map[string][]Entry{
		"1) 35, 2) wzyx, 20) 12 15, 21) 6":                 usual,
		"Мои ответы:\n1. 35\n2. wzyx\n20. 12 15\n21. 6":    usual,
		"1. 35 2. wzyx 20. 12 15. 21. 6":                   usual,
		"1-35; 2-wzyx; 20-12 15; 21-6":                     usual,
		"1 35\n2 wzyx\n20 12 15\n21 6":                     usual,
		"Задание 1: 35\n№2: wzyx\n20: 12 15\n21: 6":        usual,
		"1) 2) - 3) не знаю 5) -4":                         {{1, ""}, {2, ""}, {3, ""}, {5, "-4"}},
		"25 100 5\n12 6\n26 3 4":                           {{25, "100 5\n12 6"}, {26, "3 4"}},
		"1. Строится двоичная запись числа\n2. Дальше нет": nil,
	}
	for text, want := range tests {
		if got, err := ReadSheet(text, true); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	if _, err := ReadSheet("1) 3, 1) 4", true); err == nil {
		t.Error("two answers to one task were taken")
	}
}

func TestCompare(t *testing.T) {
	right, half, wrong := task.Verdict{Grade: task.Right}, task.Verdict{Grade: task.Wrong, Partial: true}, task.Verdict{Grade: task.Wrong}
	for _, test := range []struct {
		given, key string
		want       task.Verdict
	}{
		{"W, Z, у, х", "wzyx", right}, {"32 и 15", "32 15", right}, {"3215", "32 15", wrong}, {"3 5", "35", wrong},
		{"32 16", "32 15", half}, {"15 32", "32 15", half}, {"1 2 0 0", "1 2 3 4", half}, {"-5", "5", wrong},
	} {
		if got := Compare(test.given, test.key); !cmp.Equal(got, test.want) {
			t.Errorf("%q against %q: got %+v", test.given, test.key, got)
		}
	}
}
