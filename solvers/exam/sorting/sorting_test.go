package sorting

import (
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"path"
	"slices"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/lessontest"
	"egebot/lessons/picture"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

func input(text, data string) task.Input {
	return task.Input{Text: text, Files: []task.File{{Name: "26.txt", Data: []byte(data)}}}
}

// CheckRules lends each family a story and two quantities, which the examples of the shared sentences use.
func (Solver) CheckRules() error {
	lent := grammar.Join(
		story.Rules([]wording{states(`дан список`, "Дан список")}),
		quantity.Rules([]wording{names(count, `минимум | максимум`, "минимум")}),
	)
	var all []error
	for _, f := range families {
		all = append(all, exam.NewSolver(number, sentence, f.assemble, frame, f.wording, lent).CheckRules())
	}
	return errors.Join(all...)
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

const (
	crates = "Ящик можно вложить в другой, если его сторона меньше хотя бы на 3 см. Ящики вкладывают друг в друга. " +
		"В первой строке записано число ящиков N. В следующих N строках записаны стороны ящиков. "
	cratesAsk = "Найдите наибольшее число ящиков в одной цепочке и наибольшую сторону самого маленького ящика. "
	crateFile = "6\n12\n5\n9\n4\n11\n20\n"

	priceList = "В первой строке — число товаров. Далее идут N строк, в каждой из которых цена товара. "
	offer     = "Идёт акция: каждый третий товар бесплатно. Касса сортирует цены так, чтобы стоимость покупки была наибольшей. " + priceList
	offerAsk  = "Найдите сумму, которую рассчитывал заплатить покупатель, и "

	talks = "Есть заявки на проведение лекций в одной аудитории. Первая строка содержит число заявок. " +
		"Каждая из следующих строк содержит время начала и время окончания лекции. "
	talksAsk = "Найдите наибольшее число лекций и самое позднее время окончания последней лекции. "
	touching = "Следующая лекция может начаться в минуту окончания предыдущей. "
	load     = "Момент окончания не входит в звонок. Первая строка содержит число звонков. " +
		"В следующих строках — время начала и время окончания. "
	screen   = "В первой строке — число N. В каждой из следующих строк два числа. Первое число — номер ряда, второе — номер места. "
	entrants = "При равенстве сумм выше стоит абитуриент с большим баллом за собеседование, а если и они равны — с меньшим ID. " +
		"В первой строке — число абитуриентов и число мест. В следующих строках — ID, две оценки за экзамены и балл за собеседование. " +
		"Найдите ID абитуриента, стоящего последним среди набравших проходной балл, и число абитуриентов с полупроходным баллом. "
	entrantFile = "5 3\n1 50 50 0\n2 45 45 10\n3 45 45 5\n4 45 45 5\n5 10 10 9\n"
	talkFile    = "5\n10 20\n20 30\n5 50\n35 40\n38 70\n"
)

func gives(answer string, texts ...string) examtest.Case {
	return examtest.Case{Answer: answer, Texts: texts}
}

func TestWordings(t *testing.T) {
	for data, cases := range map[string][]examtest.Case{
		crateFile: {
			gives("4 5", crates+cratesAsk, crates+cratesAsk+"Пример: 3 10 8 7 Ответ: 2 7."),
			gives("5 4", crates+cratesAsk+"В ответе запишите сначала наибольшую сторону самого маленького ящика, затем наибольшее число ящиков."),
			gives("4 5", crates+cratesAsk+"В ответе запишите число ящиков и сторону самого маленького из них.",
				crates+cratesAsk+"Пример:\n3\n10\n8\n7\nОтвет: 2 7", crates+cratesAsk+"Пример:\n3\n10\n8\n7\nОтвет: 4 5"),
			gives("29 46", offer+"Покупатель делит товары на чеки наиболее выгодным для себя способом. "+offerAsk+"сумму, которую он заплатил."),
			gives("29 52", offer+"Покупатель платит одним чеком. "+offerAsk+"сумму, которую он заплатил."),
			gives("56 11", "На каждый второй товар дороже 5 рублей даётся скидка 27%. Общая стоимость покупки округляется вверх до целого. "+
				"Порядок товаров определяет магазин так, чтобы скидка была наименьшей. "+priceList+
				"Найдите итоговую стоимость покупки со скидкой и цену самого дорогого товара со скидкой."),
			gives("2 4", crates+"Найдите наименьшее число блоков и наибольшее число ящиков в одном блоке."),
		},
		talkFile: {
			gives("3 70", talks+touching+talksAsk, talks+talksAsk+"Пример:\n2\n1 2\n2 3\nОтвет для примера: 2 3."),
			gives("3 8", talks+touching+"Найдите наибольшее число лекций и наибольший перерыв между двумя последними лекциями."),
			gives("2 70", talks+"Между лекциями нужен перерыв не менее 16 минут. Определите, какое наибольшее число лекций можно провести "+
				"и каким при этом может быть самое позднее время окончания последней из них."),
			gives("3 40", talks+touching+"Найдите наибольшее число лекций и самое раннее время окончания последней лекции."),
			gives("3 65", load+"Найдите наибольшее число одновременных звонков и общее время, когда был активен хотя бы один звонок."),
			gives("0 1375", load+"Для каждого звонка известны время начала и окончания в минутах. "+
				"Нагрузка рассматривается в течение суток начиная с момента 3. Найдите наименьшее число одновременных звонков "+
				"и суммарное время такой нагрузки."),
			gives("2 70", talks+"После каждой лекции нужна уборка. Новая лекция может начаться не раньше чем через 16 минут после предыдущей. "+
				talksAsk),
			gives("1 3", strings.Replace(load, "Момент окончания не входит в звонок", "В минуту выхода посетителя уже нет в музее", 1)+
				"Определите, сколько было пиков и сколько посетителей находилось в музее во время пика."),
			gives("2 108", strings.Replace(talks, "время окончания лекции", "длительность", 1)+touching+talksAsk),
			gives("2 70", talks+"Следующая лекция должна начаться позже окончания предыдущей. "+talksAsk,
				talks+"Новая лекция не может начаться в момент окончания предыдущей. "+talksAsk),
		},
		"9\n1 2\n1 4\n1 4\n1 6\n2 1\n2 2\n2 7\n2 8\n2 9\n": {
			gives("1 3", screen+"Найдите ряд, в котором наибольшее число мест с чётными номерами. В ответе запишите номер ряда и это количество."),
			gives("2 2", screen+"Линия должна содержать не менее 2 элементов. Найдите наибольшее число линий в одном ряду и номер этого ряда."),
			gives("5 1", screen+"В серии между соседними элементами пропущено не более 1 номера. "+
				"Найдите наибольшую длину серии и номер этого ряда."),
			gives("2 4", screen+"Найдите ряд с наименьшим номером, в котором наибольшее число свободных мест подряд между занятыми местами. "+
				"В ответе запишите номер ряда и число свободных мест подряд."),
		},
		entrantFile: {
			gives("1 3", "Рейтинг строится по убыванию суммы баллов за экзамены. "+entrants),
			gives("1 2", "Рейтинг строится по убыванию суммы баллов за экзамены и собеседование. "+entrants),
		},
		"5\n1 90 1\n2 80 1\n2 80 0\n1 90 0\n3 5 1\n": {
			gives("90 1", "Товар считается дорогим, если его цена выше средней цены всех товаров. "+
				"Лидером продаж назовём дорогой товар с наибольшим числом продаж. Если таких товаров несколько, выбирают самый дорогой, "+
				"а при равных ценах — товар с меньшим остатком. В первой строке — число товаров в базе. В следующих строках — артикул, цена "+
				"и статус (1 — продан, 0 — не продан). Найдите выручку от продажи лидера и число оставшихся единиц лидера."),
		},
		"3 6 5\n2 1\n5 3\n6 5\n": {
			gives("5 4", "Нужно выбрать два соседних места в одном ряду так, чтобы перед ними все места с теми же номерами были свободны, "+
				"а ряд был как можно дальше от сцены. В первой строке — число занятых мест, число рядов и число мест в ряду. "+
				"В следующих строках — номер ряда и номер места. Найдите номер ряда и наименьший номер места в паре."),
		},
		"5\n7 2\n8 2\n8 2\n9 2\n3 1\n": {
			gives("3 2", "Спортсмен может посетить одну и ту же точку несколько раз. В первой строке — число посещений. В следующих строках — "+
				"номер спортсмена и номер точки. Найдите наибольшее число спортсменов с идущими подряд номерами и номер этой точки."),
		},
	} {
		file := input("", data).Files[0]
		examtest.Wordings(t, New(), cases, file)
		examtest.Programs(t, New(), cases, file)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ text, data, says string }{
		{crates + cratesAsk + "Пример: 3 10 8 7 Ответ: 3 7.", crateFile, "не сошёлся"},
		{crates + cratesAsk + "Пример:\n3\n10\n8\n7\nОтвет: 3 7", crateFile, "не сошёлся"},
		{crates + "Найдите число ящиков и сторону самого маленького ящика.", crateFile, "Коробки-матрёшки"},
		{crates + cratesAsk + "Пример: 4 10 8 7 Ответ: 2 7.", crateFile, "не потерялись ли строки"},
		{crates + "Цвета соседних ящиков должны чередоваться. " + cratesAsk, crateFile, "Коробки-матрёшки"},
		{talks + talksAsk, talkFile, "по-разному"},
		{entrants, entrantFile, "по-разному"},
		{"Пчёлы опыляют цветы. Сколько мёда они соберут?", crateFile, "Такого сюжета"},
		{crates + cratesAsk, "7\n12\n5\n", "должно быть 7"},
		{crates + cratesAsk, "2\n12 3\n5\n", "в строке 2"},
		{crates + cratesAsk, "2\n12\n99999999999999\n", "не больше"},
		{talks + touching + talksAsk, "2 60\n1 4\n5 9\n", "их больше"},
		{talks + touching + talksAsk, "1\n9 4\n", "«9 4»"},
	} {
		if said := lessontest.Text(t, examtest.Refused(t, New(), input(c.text, c.data)).Reason); !strings.Contains(said, c.says) {
			t.Errorf("%s\nwas refused with: %s", c.text, said)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, data := range []string{
		"\ufeff" + strings.ReplaceAll(talkFile, "\n", "\r\n"), strings.ReplaceAll(talkFile, " ", ";"), "Заявки\n\n" + talkFile + "\n\n",
		strings.TrimPrefix(talkFile, "5\n"),
	} {
		in := input(talks+touching+talksAsk, data)
		if got := examtest.Solve(t, New(), in).Answers()[0].Value; got != "3 70" {
			t.Errorf("%q gave %s", data, got)
		}
		examtest.RunProgram(t, New(), in)
	}
}

// Each family's offer is a task by itself, whose program agrees with the solver on a larger file too.
func TestEveryFamily(t *testing.T) {
	for _, f := range families {
		t.Run(path.Base(f.texts), func(t *testing.T) {
			t.Parallel()
			offered := task.Input{Text: lessontest.Text(t, f.suggest(task.Refusal{}).Offers[0].Text)}
			solution := examtest.Solve(t, New(), offered)
			examtest.Study(t, solution)
			examtest.ReadsBack(t, New(), offered)
			if figure := solution.Explain(0, "")[2].Figure; f.timed {
				if _, err := picture.Draw(lessons.Builtin(), figure); err != nil {
					t.Error(err)
				}
			}
			dice := rand.New(rand.NewPCG(1, 2))
			w, _ := f.practice(dice).redraft(dice, 200, nil)
			in := input(lessontest.Text(t, append(w.Restate(), w.Asks())...), w.data.text())
			examtest.RunProgram(t, New(), in)
			for _, s := range f.slips {
				small, _ := w.small([]slip{s})
				if small.answerWith(s) == small.Answer() {
					t.Errorf("the slip %s does not show on\n%s", s.name, small.data.text())
				}
				lessontest.Text(t, task.Say("mistakes.26-"+s.name, nil), task.Say("exam/26-teach.slip-"+s.name, nil))
			}
		})
	}
}

// The greedy families are compared with a search of every subset.
func TestAgainstEverySubset(t *testing.T) {
	// judge gives a sorted subset's second number, if the subset is allowed.
	judges := map[*family]func(r rules, set []record) (int64, bool){
		&boxes: func(r rules, set []record) (int64, bool) {
			return set[0][0], neighbours(set, func(a, b record) bool { return b[0]-a[0] >= r[gap] })
		},
		&meetings: func(r rules, set []record) (int64, bool) {
			return set[len(set)-1][1], neighbours(set, func(a, b record) bool { return b[0] >= a[1]+r[pause] })
		},
		&archive: func(r rules, set []record) (int64, bool) {
			return set[len(set)-1][0], sum(slices.Concat(set...)) <= r[budget]
		},
		&discount: func(r rules, set []record) (int64, bool) {
			prices := slices.Concat(set...)
			left := r[budget] - sum(prices) + sum(prices[len(set)-len(set)/int(r[every]):])/2
			return left, left >= 0
		},
	}
	for f, judge := range judges {
		dice := rand.New(rand.NewPCG(3, 4))
		for range 40 {
			w, _ := f.practice(dice).redraft(dice, handSize, nil)
			r, want := w.given(), record{0, 0}
			all := r.sorted(w.data.records)
			for mask := uint(1); mask < 1<<handSize; mask++ {
				var set []record
				for rest := mask; rest > 0; rest &= rest - 1 {
					set = append(set, all[bits.TrailingZeros(rest)])
				}
				if second, ok := judge(r, set); ok && slices.Compare(record{int64(len(set)), second}, want) > 0 {
					want = record{int64(len(set)), second}
				}
			}
			if w.Answer() != spaced(want) {
				t.Errorf("%s %v on %v: got %s, want %v", f.texts, r, all, w.Answer(), want)
			}
		}
	}
}

func neighbours(set []record, fit func(a, b record) bool) bool {
	for i := 1; i < len(set); i++ {
		if !fit(set[i-1], set[i]) {
			return false
		}
	}
	return true
}

func TestPractice(t *testing.T) { examtest.Generator(t, New(), 2) }

func TestWrongAnswers(t *testing.T) {
	in := input(talks+touching+talksAsk, talkFile)
	examtest.Mistakes(t, New(), in, map[string]string{"3 40": "26-second", "2 70": "26-boundary", "70 3": "exam-order", "9 9": ""})
	solution := examtest.Solve(t, New(), in)
	for given, want := range map[string]bool{"3 40": true, "2 70": true, "70 3": true, "70 1": false} {
		if solution.Check(0, given).Partial != want {
			t.Errorf("%s: want a part mark to be %t", given, want)
		}
	}
	sample := solution.Check(0, "2 70").Sample
	strict := task.Input{Text: talks + "Следующая лекция должна начаться позже окончания предыдущей. " + talksAsk, Files: sample.Files}
	in.Files = sample.Files
	right := examtest.Solve(t, New(), in).Answers()[0].Value
	if examtest.Solve(t, New(), strict).Answers()[0].Value == right || !strings.Contains(lessontest.Text(t, sample.Note), right) {
		t.Errorf("the sample does not show the bug, or lacks its output %s:\n%s", right, sample.Files[0].Data)
	}
}

func TestSampleKeepsTheHeadersLines(t *testing.T) {
	dice := exam.Dice(task.Order{})
	p := slots.practice(dice)
	in := input(lessontest.Text(t, append(p.Restate(), p.Asks())...), "2\n3\n1 5\n2 6\n3 4\n")
	sample := string(examtest.Solve(t, New(), in).Check(0, "90 90").Sample.Files[0].Data)
	if !strings.HasPrefix(sample, "2\n8\n") {
		t.Errorf("the sample begins otherwise:\n%s", sample)
	}
}

// BenchmarkSolve reads and solves a file of the exam's size, and one ten times as long.
func BenchmarkSolve(b *testing.B) {
	for _, f := range []*family{&runs, &slots, &peak} {
		for _, n := range []int{10_000, 100_000} {
			b.Run(fmt.Sprint(path.Base(f.texts), "/", n), func(b *testing.B) {
				dice := exam.Dice(task.Order{})
				w, _ := f.practice(dice).redraft(dice, n, nil)
				in := input(lessontest.Text(b, append(w.Restate(), w.Asks())...), w.data.text())
				b.ReportAllocs()
				for b.Loop() {
					examtest.Solve(b, New(), in)
				}
			})
		}
	}
}
