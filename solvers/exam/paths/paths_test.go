package paths

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/picture"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

// From 8 to 3 the paths are 8-5-3 (10.9), 8-5-1-3 (13.6), 8-6-5-3 (12.5), 8-6-5-1-3 (15.2) and 8-6-3 (7.7).
const (
	rows     = "8 5 2.5\n8 6 3.5\n6 5 0.6\n5 3 8.4\n5 1 1.2\n1 3 9.9\n6 3 4.2\n"
	preamble = "В текстовом файле описан ациклический ориентированный взвешенный граф. В каждой строке записаны два натуральных числа " +
		"(L, M) и положительное вещественное число (W). L и M – номера вершин, W – вес ребра, ведущего из вершины L в вершину M. "
	asked   = "Найдите целую часть длины кратчайшего пути из вершины с номером 8 в вершину с номером 3"
	example = ". L ≤ 900, M ≤ 900; W ≤ 5 000. Пример входного файла:\n8 100 1.5\n100 3 2.75\n8 3 9.0\nДля этого примера верным ответом будет "
)

func file(text string) task.File { return task.File{Name: "roads.txt", Data: []byte(text)} }

var cases = []examtest.Case{
	{Answer: "7", Texts: []string{
		preamble + asked + ". Гарантируется, что такой путь существует.", asked + example + "4.",
		strings.ReplaceAll(asked+example, "\n", " ") + "4.",
		"Найдите кратчайший путь, который начинается в вершине 8 и заканчивается в вершине 3. В ответе укажите целую часть его длины.",
		"Чему равна минимальная длина пути от 8 до 3? В ответе запишите целую часть этого числа.",
	}},
	{Answer: "15", Texts: []string{"Найдите и запишите в ответе целую часть длины самого длинного пути из вершины 8 в вершину 3."}},
	{Answer: "2", Texts: []string{"Определите наименьшее количество рёбер в пути из вершины 8 в вершину 3."}},
	{Answer: "4", Texts: []string{"Определите наибольшее число рёбер в пути из 8 в 3."}},
	{Answer: "5", Texts: []string{"Сколько существует различных путей из вершины 8 в вершину 3?"}},
	{Answer: "1", Texts: []string{"Сколько путей ведёт из 8 в 3 через вершины 5 и 6, минуя вершину 1?"}},
	{Answer: "13", Texts: []string{asked + ", проходящего через вершину 1.", asked + ". Путь должен содержать вершину с номером 1."}},
	{Answer: "10", Texts: []string{asked + ", не проходящего через вершину 6.", asked + ". Через вершину 6 проходить нельзя."}},
	{Answer: "12", Texts: []string{
		"Найдите целую часть наибольшей длины пути из 8 в 3, если можно использовать только рёбра с весом не более 8,4.",
		"Найдите целую часть наибольшей длины пути из 8 в 3, не содержащего рёбер весом больше 9.",
	}},
	{Refusal: "example-differs", Texts: []string{asked + example + "5.", asked + ". Для этого примера ответ 4."}},
	{Refusal: "no-path", Texts: []string{"Сколько путей из 3 в 8?", "Сколько путей из 5 в 3 через вершину 6?"}},
	{Refusal: "no-vertex", Texts: []string{"Сколько путей из 8 в 30?"}},
	{Refusal: "fraction", Texts: []string{"Найдите длину кратчайшего пути из 8 в 3."}},
	{Refusal: "no-question", Texts: []string{preamble}},
	{Refusal: "two-questions", Texts: []string{"Сколько путей из 8 в 3? Сколько путей из 8 в 5?"}},
	{Refusal: "senseless", Texts: []string{asked + ", минуя вершину 3.", "Найдите кратчайший путь из 8 в 3."}},
	{Refusal: "unread", Texts: []string{
		"В файле описан неориентированный граф. " + asked, asked + ", проходящего через вершину 1 или 5.",
		asked + ". Ответ округлите.", "Найдите количество кратчайших путей из 8 в 3.", asked + ". Вес каждого ребра не больше 5.",
	}},
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases, file(rows)) }
func TestPractice(t *testing.T) { examtest.Generator(t, New(), 6) }

func TestOffers(t *testing.T) {
	examtest.OffersFor(t, New(), task.Input{Text: "Найдите длину кратчайшего пути из 8 в 3.", Files: []task.File{file(rows)}}, "7")
}

func TestPrograms(t *testing.T) {
	t.Parallel()
	examtest.Programs(t, New(), cases, file(rows))
	examtest.Programs(t, New(), cases[:1], file("L;M;W\n"+strings.NewReplacer(" ", ";", ".", ",").Replace(rows)))
	for _, in := range examtest.Practice(t, New(), 2) {
		examtest.RunProgram(t, New(), in)
	}
}

func TestFiles(t *testing.T) {
	for _, text := range []string{
		"\ufeffЗадание 23\r\n\r\n" + strings.ReplaceAll(rows, "\n", "\r\n"), strings.ReplaceAll(rows, "\n", "\r"),
		strings.ReplaceAll(rows, " ", " \t"), strings.ReplaceAll(rows, " ", ","), strings.ReplaceAll(rows, ".", ","),
		"# 2026-05-01\n" + strings.ReplaceAll(rows, "6 3 4.2", "6.0 3.0 4.2E+00"),
	} {
		examtest.Wordings(t, New(), []examtest.Case{{Answer: "7", Texts: []string{asked}}}, file(text))
	}
	examtest.Wordings(t, New(), cases[:1], examtest.Workbook(t, examtest.Typed("", rows)))
	for text, refusal := range map[string]string{
		rows + "3 8 1": "cycle", rows + "4 4 1": "cycle", rows + "8 5 1": "repeated", "L M W": "no-edges",
		rows + "8 3": "bad-line", rows + "8 3,5": "bad-line", rows + "8 3 -1": "bad-line", "l 3 0.1\n" + rows: "bad-line",
	} {
		examtest.Wordings(t, New(), []examtest.Case{{Refusal: refusal, Texts: []string{asked}}}, file(text))
	}
}

// In floats these weights sum to 0.9999999999999999.
func TestSumsAreExact(t *testing.T) {
	in := task.Input{Text: asked, Files: []task.File{file("8 1 0.7\n1 2 0.2\n2 3 0.1\n")}}
	if got := examtest.Solve(t, New(), in).Answers()[0].Value; got != "1" {
		t.Errorf("got %s", got)
	}
	examtest.RunProgram(t, New(), in)
}

func TestMistakes(t *testing.T) {
	for text, named := range map[string]map[string]string{
		asked:                        {"8": "23-graph-rounding", "15": "exam-extreme", "13": "23-graph-greedy", "99": ""},
		asked + ", минуя вершину 6.": {"7": "exam-condition"},
	} {
		examtest.Mistakes(t, New(), task.Input{Text: text, Files: []task.File{file(rows)}}, named)
	}
	examtest.Mistakes(t, New(), task.Input{Text: asked, Files: []task.File{file(rows + "3 9 0.1\n8 9 1")}},
		map[string]string{"1": "23-graph-both-ways"})
	examtest.Mistakes(t, New(), task.Input{Text: "Сколько путей из 1 в 4?", Files: []task.File{file("1 3 1\n3 2 1\n2 4 1\n1 4 1")}},
		map[string]string{"1": "23-graph-order"})
}

func TestEveryStepIsDrawn(t *testing.T) {
	for _, step := range examtest.Solve(t, New(), task.Input{Text: asked, Files: []task.File{file(rows)}}).Explain(0, "") {
		if _, err := picture.Draw(lessons.Builtin(), step.Figure); err != nil {
			t.Error(err)
		}
	}
}

// everyPath lists the lengths of the paths that obey the rules, one by one.
func (p problem) everyPath(path []int64, length *big.Rat) (lengths []*big.Rat) {
	at := path[len(path)-1]
	if at == p.to && slices.Contains(path, p.through[0]) && !slices.Contains(path, p.avoid[0]) {
		return []*big.Rat{length}
	}
	for _, e := range p.edges {
		if e.from == at {
			lengths = append(lengths, p.everyPath(append(path, e.to), new(big.Rat).Add(length, p.aim.cost(e)))...)
		}
	}
	return lengths
}

func TestAgainstEveryPath(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 3))
	for range 500 {
		p := draft(dice, 1)
		p.aim, p.through, p.avoid = aim(exam.Between(dice, 1, 5)), []int64{p.edges[0].from}, []int64{p.edges[1].to}
		lengths, want := p.everyPath([]int64{p.from}, new(big.Rat)), ""
		switch slices.SortFunc(lengths, (*big.Rat).Cmp); {
		case len(lengths) == 0:
		case p.aim == howMany:
			want = fmt.Sprint(len(lengths))
		case p.aim.isLeast():
			want = wholePart(lengths[0])
		default:
			want = wholePart(lengths[len(lengths)-1])
		}
		if w, _ := p.solve(t.Context()); w.Answer() != want {
			t.Fatalf("%+v: got %q, want %q", p, w.Answer(), want)
		}
	}
}

func FuzzRead(f *testing.F) {
	examtest.Seed(f, cases)
	f.Fuzz(func(t *testing.T, text string) {
		examtest.Survive(t, New(), task.Input{Text: text, Files: []task.File{file(rows)}})
	})
}
