package clusters

import (
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/picture"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/task"
)

// cross is a cluster whose centre is (x; y), and whose mean point is not. It has five points and so many more.
func cross(x, y float64, more int) []point {
	points := []point{{X: x, Y: y}, {X: x - 0.25, Y: y}, {X: x + 0.5, Y: y}, {X: x, Y: y - 0.25}, {X: x, Y: y + 0.375}}
	for i := range more {
		points = append(points, point{X: x + 0.0625*float64(1-2*(i%2)), Y: y + 0.125*float64(1-2*(i%2))})
	}
	return points
}

var (
	pointsA = slices.Concat(cross(1.75, 2, 0), cross(-9, 5.5, 2))
	pointsB = slices.Concat(cross(3, 4, 0), cross(6, 8, 2), cross(15, 20, 4), []point{{X: 40, Y: -3}, {X: -20, Y: 30}})
	both    = []task.File{{Name: "27_A.txt", Data: textOf(pointsA)}, {Name: "27_B.txt", Data: textOf(pointsB)}}
)

const (
	counts = "В файле А записаны координаты точек двух кластеров. В файле Б — трёх кластеров. "
	noise  = "В файле Б есть ровно две лишние точки, их учитывать не нужно. "
	means  = "Для каждого файла найдите Px — среднее абсцисс центров и Py — среднее ординат центров. " +
		"В ответе запишите в первой строке целые части модулей Px × 100 и Py × 100, во второй — то же для файла Б."
	forA     = "Для файла А найдите P1 — сумму ординат центров и P2 — наибольшее число точек в кластере. Для файла Б найдите "
	twoLines = ". В ответе запишите в первой строке целую часть P1 × 10 и P2, во второй строке целую часть Q1 × 10 и целую часть Q2 × 10."
)

var cases = []examtest.Case{
	{Answer: "362 375 800 1066", Texts: []string{
		counts + noise + means,
		counts + "Аномалиями назовём точки, удалённые на расстояние больше 2 от всех кластеров. " + means,
		"Деревья образуют скопления, каждое из которых умещается в круг радиусом 3 метра. Расстояния измеряются по прямой. " +
			counts + noise + "Для каждого файла найдите среднее абсцисс (Px) и среднее ординат (Py) центров. В ответе запишите " +
			"в первой строке целую часть числа |Px| · 100 и целую часть числа |Py| · 100, во второй — то же для файла Б.",
		"Расстояние вычисляется по формуле d(A, B) = √((x₁ − x₂)² + (y₁ − y₂)²). " + counts + "Выбросы нужно отбросить. " + means,
	}},
	{Answer: "75 7 50 250", Texts: []string{
		counts + noise + forA + "Q1 — наименьшее расстояние между центрами, Q2 — наибольшее расстояние от центра до начала координат" + twoLines,
	}},
	{Answer: "75 7 200 5", Texts: []string{
		counts + noise + forA + "Q1 — расстояние между центрами кластеров с наименьшим и наибольшим числом точек, " +
			"Q2 — наибольший радиус кластера" + twoLines,
	}},
	{Answer: "75 7 3 70", Texts: []string{
		counts + noise + forA + "Q1 — среднее расстояние от центра самого малочисленного кластера до остальных его точек, " +
			"Q2 — число точек самого многочисленного кластера на расстоянии не более 0,3 от его центра" + twoLines,
	}},
	{Answer: "75 7 70 90", Texts: []string{
		"Центр кластера — его точка, сумма манхэттенских расстояний от которой до остальных минимальна. " + counts + noise + forA +
			"Q1 — минимальное расстояние между центрами, Q2 — минимальное расстояние от центра до точки (−1; −1)" + twoLines,
		"Расстояние манхэттенское. " + counts + noise + forA + "Q1 — минимальное расстояние между центрами, " +
			"Q2 — минимальное расстояние от центра кластера до точки (−1; −1)" + twoLines,
	}},
	{Answer: "-362 375 800 1066", Texts: []string{counts + noise + strings.Replace(means, "модулей", "", 1) + " Дробную часть отбросьте."}},
	{Answer: "107 113 350 47", Texts: []string{
		counts + noise + "Для файла А найдите P1 — расстояние по оси абсцисс между центрами, P2 — расстояние между " +
			"центрами. Для файла Б найдите " +
			"Q1 — сумму координат центра самого многочисленного кластера, Q2 — наименьшее расстояние от центра одного кластера до точки другого" +
			strings.Replace(twoLines, "P2,", "целую часть P2 × 10,", 1),
	}},
	{Answer: "75 7 45 7", Texts: []string{
		counts + noise + forA + "Q1 — наименьшее расстояние между точками разных кластеров, Q2 — наибольший диаметр кластера" + twoLines,
	}},
	{Answer: "75 7 120 40", Texts: []string{
		counts + noise + forA + "Q1 — модуль разности абсцисс центров кластеров с наименьшим и наибольшим числом точек, " +
			"Q2 — ординату ближайшего к началу координат центра" + twoLines,
	}},
	{Answer: "75 7 50 200", Texts: []string{
		counts + noise + forA + "Q1 — наименьшее расстояние от точки (0; 0) до центра, Q2 — ординату центра, " +
			"наиболее удалённого от начала координат" + twoLines,
	}},
	{Answer: "75 7 40 200", Texts: []string{
		counts + noise + forA + "Q1 — число точек на расстоянии не более 0,3 от центра, не считая центр, в кластере со средним числом точек, " +
			"Q2 — расстояние между центрами кластеров с наименьшим и наибольшим числом точек" + twoLines,
	}},
	{Answer: "75 7 70 30", Texts: []string{
		counts + noise + forA + "Q1 — число точек самого многочисленного кластера на расстоянии не более 0,3 от его центра, " +
			"Q2 — такое же число для самого малочисленного кластера" + twoLines,
	}},
	{Answer: "75 7 0 200", Texts: []string{
		counts + noise + forA + "Q1 — наименьшее расстояние от точки (3; 4) до центра, " +
			"Q2 — наибольшее расстояние от той же точки до центра" + twoLines,
	}},
	{Answer: "312 375 850 1066", Texts: []string{
		"Антицентр кластера — его точка с наибольшей суммой расстояний до остальных. " + counts + noise + strings.ReplaceAll(means,
			"центр", "антицентр"),
	}},
	{Answer: "-362 375 800 1066", Texts: []string{
		counts + noise + "Для каждого файла найдите Px и Py — средние абсцисс и ординат центров. " +
			"Полученные числа умножьте на 10^2 и отбросьте дробную часть. В ответе запишите сначала два числа для файла А, затем для файла Б.",
	}},
	{Answer: "75 7 90 1", Texts: []string{
		"Плотность кластера — среднее число точек в единичной окрестности каждой его точки, включая саму точку. " + counts + noise + forA +
			"Q1 — наибольшую плотность кластера, " +
			"Q2 — наименьшее расстояние от центра самого многочисленного кластера до другой его точки" + twoLines,
	}},
	{Answer: "75 7 4 200", Texts: []string{
		"Среднее расстояние кластера — среднее расстояний между всеми парами его точек. " + counts + noise + forA +
			"Q1 — среднее расстояние в самом малочисленном кластере, Q2 — наибольшее расстояние между центрами" + twoLines,
	}},
	{Refusal: "senseless", Texts: []string{
		counts + noise + strings.Replace(means, "Py × 100", "Px × 100", 1),
		counts + noise + strings.Replace(means, "запишите", "запишите три числа:", 1),
		counts + noise + forA + "Q1 — наибольшую плотность кластера, Q2 — сумму абсцисс центров" + twoLines,
		counts + noise + strings.ReplaceAll(means, "центр", "антицентр"),
		counts + noise + forA + "Q1 — наименьшее расстояние между кластерами, Q2 — сумму абсцисс центров" + twoLines,
		counts + noise + forA + "Q1 — разность абсцисс центров кластеров с наименьшим и наибольшим числом точек, " +
			"Q2 — сумму абсцисс центров" + twoLines,
	}},
	{Refusal: "no-formula", Texts: []string{"Расстояние между точками вычисляется по формуле:\n" + counts + noise + means}},
	{Refusal: "negative", Texts: []string{counts + noise + strings.Replace(means, "модулей", "", 1)}},
	{Refusal: "no-count", Texts: []string{"В файле А два кластера. " + means}},
	{Refusal: "fewer", Texts: []string{strings.Replace(counts, "двух", "трёх", 1) + noise + means}},
	{Refusal: "more", Texts: []string{strings.Replace(counts, "трёх", "двух", 1) + noise + means}},
	{Refusal: "unclear", Texts: []string{counts + strings.Replace(noise, "две", "четыре", 1) + means}},
	{Refusal: "unread", Texts: []string{counts + noise + "Звёзды с отрицательной абсциссой учитывать не нужно. " + means}},
}

func TestRules(t *testing.T) {
	if err := solver.CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, solver, cases, both...) }

func TestPrograms(t *testing.T) { examtest.Programs(t, solver, cases, both...) }

func TestFilesAsPeopleSendThem(t *testing.T) {
	a := string(both[0].Data)
	named := func(name, text string) []task.File { return []task.File{{Name: name, Data: []byte(text)}, both[1]} }
	for name, files := range map[string][]task.File{
		"the other order": {both[1], both[0]},
		"no letters":      {{Name: "2.txt", Data: both[1].Data}, {Name: "1.txt", Data: both[0].Data}},
		"a zip":           {examtest.Zip(t, both...)},
		"a correction":    append(named("27a.txt", "1 2\n"), both[0]),
		"a header":        named("a.txt", "\ufeffЗвёзды\r\nX Y\r\n\r\n"+strings.ReplaceAll(a, "\n", "\r\n")),
		"y before x":      named("a.csv", "y,x\n"+regexp.MustCompile(`(.*)\t(.*)`).ReplaceAllString(a, "$2;$1")),
		"semicolons":      named("a.csv", strings.ReplaceAll(a, "\t", ";")),
		"commas":          named("a.csv", strings.NewReplacer(",", ".", "\t", ",").Replace(a)),
		"sheets":          {examtest.Workbook(t, examtest.Typed("Б", string(both[1].Data)), examtest.Typed("А", a))},
	} {
		in := task.Input{Text: cases[0].Texts[0], Files: files}
		if got := examtest.Solve(t, solver, in).Answers()[0].Value; got != cases[0].Answer {
			t.Errorf("%s gave %s", name, got)
		}
		if name == "a header" || name == "commas" || name == "sheets" {
			examtest.RunProgram(t, solver, in)
		}
	}
	faulty := [][]task.File{nil, both[:1], named("a.txt", "1,5 2,O\n"+a), named("a.csv", "около 1.5,2.5\n"+a)}
	for _, last := range []string{"1 2 3", "NaN 1", "1,5 2,"} {
		faulty = append(faulty, named("a.txt", a+last))
	}
	for _, files := range faulty {
		if refusal := examtest.Refused(t, solver, task.Input{Text: cases[0].Texts[0], Files: files}); refusal.Missing != task.MissingFile {
			t.Errorf("%s does not wait for a file", refusal.Reason.Key)
		}
	}
}

func TestAPointBetweenClustersMatters(t *testing.T) {
	const text = "В файле 2 кластера. Найдите P — наибольшее число точек в кластере. В ответе запишите P."
	with := func(x float64) task.Input {
		points := slices.Concat(cross(0, 0, 6), cross(4, 0, 2), []point{{X: x}})
		return task.Input{Text: text, Files: []task.File{{Data: textOf(points)}}}
	}
	if got := examtest.Solve(t, solver, with(1)).Answers()[0].Value; got != "12" {
		t.Errorf("a straggler gave %s", got)
	}
	if reason := examtest.Refused(t, solver, with(2.1)).Reason; reason.Key != "exam/27-read.unclear" {
		t.Errorf("a point midway gave %s", reason.Key)
	}
}

func TestOneRightLineIsCredited(t *testing.T) {
	in := task.Input{Text: cases[0].Texts[0], Files: both}
	examtest.Mistakes(t, solver, in, map[string]string{
		"363 375 800 1067": "27-round", "-362 375 800 1066": "27-sign", "362 375 803 1068": "27-mean", "800 1066 362 375": "exam-order",
	})
	solution := examtest.Solve(t, solver, in)
	for given, want := range map[string]bool{"362 375 1 2": true, "1 2\n800 1066": true, "362 375": true, "362 1 800 2": false} {
		if verdict := solution.Check(0, given); verdict.Grade != task.Wrong || verdict.Partial != want {
			t.Errorf("%q got %+v", given, verdict)
		}
	}
}

func TestTheSampleShowsTheMistake(t *testing.T) {
	p := draft(rand.New(rand.NewPCG(1, 1)), 2)
	solved, err := p.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	w, verdict := solved.(worked), task.Verdict{}
	w.Mark(w.outcomes[0].line+" "+w.lineWith(mistakes[0], 1, w.outcomes[1].split), &verdict)
	small := p.parts[1]
	if small.data, err = readCloud("", string(verdict.Sample.Files[0].Data)); err != nil {
		t.Fatal(err)
	}
	o, err := p.settle(t.Context(), small)
	if err != nil || o.line != verdict.Sample.Note.Args["Line"] || w.lineWith(mistakes[0], 1, o.split) == o.line {
		t.Errorf("the sample gives %q (%v), and says %v", o.line, err, verdict.Sample.Note.Args["Line"])
	}
}

func TestPractice(t *testing.T) {
	examtest.Generator(t, solver, 1)
	for level := 1; level <= task.ExamLevel; level++ {
		in := examtest.Generate(t, solver, task.Order{Level: level, Seed: 5})
		examtest.RunProgram(t, solver, in)
		if _, err := picture.Draw(lessons.Builtin(), examtest.Solve(t, solver, in).Explain(0, "steps")[3].Figure); err != nil {
			t.Error(err)
		}
	}
}

func TestCentresAndTreesAgainstAllPairs(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 7))
	for range 100 {
		points := sky(dice, part{clusters: exam.Between(dice, 1, 3), anomalies: 2}, 40)
		m := exam.Pick(dice, euclid, manhattan, chebyshev)
		var totals []float64
		for _, p := range points {
			total, _ := m.total(p, points)
			totals = append(totals, total)
		}
		want := points[slices.Index(totals, slices.Min(totals))]
		slices.Sort(totals)
		if got, err := m.medoidOf(points); (err != nil) != (totals[1]-totals[0] < 1e-9) || err == nil && got != want {
			t.Fatalf("the centre is %v (%v), want %v", got, err, want)
		}
		length := 0.0
		for _, l := range spanningTree(points) {
			length += l.length
		}
		if want := treeLength(points); math.Abs(length-want) > 1e-9 {
			t.Fatalf("the tree is %v long, want %v", length, want)
		}
	}
}

// treeLength is Prim's method.
func treeLength(points []point) (length float64) {
	nearest := map[point]float64{}
	for _, p := range points[1:] {
		nearest[p] = math.Inf(1)
	}
	for last := points[0]; len(nearest) > 0; delete(nearest, last) {
		from, shortest := last, math.Inf(1)
		for p := range nearest {
			if nearest[p] = min(nearest[p], euclid.distance(from, p)); nearest[p] < shortest {
				last, shortest = p, nearest[p]
			}
		}
		length += shortest
	}
	return length
}

func TestTooManyPoints(t *testing.T) {
	files := []task.File{both[0], {Name: "b.txt", Data: []byte(strings.Repeat("1 2\n", maxPoints+1))}}
	examtest.Wordings(t, solver, []examtest.Case{{Refusal: "too-big", Texts: cases[0].Texts[:1]}}, files...)
}

func BenchmarkSolve(b *testing.B) {
	for name, points := range map[string]int{"10000": 10_000, "100000": 100_000} {
		b.Run(name, func(b *testing.B) {
			data := sky(rand.New(rand.NewPCG(1, 2)), part{clusters: 3, anomalies: 2}, points/2)
			// The sky is thinned to the size, and its anomalies may go too.
			data = data[:points]
			in := task.Input{Text: cases[0].Texts[1], Files: []task.File{both[0], {Name: "b.txt", Data: textOf(data)}}}
			for b.Loop() {
				examtest.Solve(b, solver, in)
			}
		})
	}
}

func FuzzFile(f *testing.F) {
	f.Add(both[0].Data)
	f.Add([]byte("1 1\n1 1\n5 5\n"))
	f.Add([]byte("1 1\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		examtest.Survive(t, solver, task.Input{Text: cases[0].Texts[1], Files: []task.File{{Name: "a.txt", Data: data}, both[1]}})
	})
}

func TestPrunedSearchesAgainstAllPairs(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 6))
	cloudAt := func(x float64) []point {
		points := make([]point, 3+dice.IntN(30))
		for i := range points {
			points[i] = point{X: x + dice.NormFloat64(), Y: 2 * dice.NormFloat64()}
		}
		return points
	}
	for i := range 150 {
		m, a, b := metric(1+i%3), cloudAt(0), cloudAt(float64(i%7))
		var distances, sums []float64
		for _, p := range a {
			total, _ := m.total(p, a)
			sums = append(sums, total)
			for _, q := range b {
				distances = append(distances, m.distance(p, q))
			}
		}
		nearest, _ := m.extremePair(a, b, false)
		farthest, _ := m.extremePair(a, b, true)
		if math.Abs(nearest-slices.Min(distances))+math.Abs(farthest-slices.Max(distances)) > 1e-12 {
			t.Errorf("case %d: got distances %v and %v", i, nearest, farthest)
		}
		if got, err := m.anticentreOf(a); err == nil && got != a[slices.Index(sums, slices.Max(sums))] || err != nil && m == euclid {
			t.Errorf("case %d: got the anticentre %v (%v)", i, got, err)
		}
	}
}
