package robot

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/attachment"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

// draw reads a field in which "5|" has a wall on its right, "5_" one below, and "." is blank.
func draw(field string) attachment.Table {
	var table attachment.Table
	for line := range strings.Lines(field) {
		var row []attachment.Cell
		for _, word := range strings.Fields(line) {
			cell := attachment.Cell{Text: strings.Trim(word, "|_.")}
			if strings.Contains(word, "|") {
				cell.Right = attachment.Thick
			}
			if strings.Contains(word, "_") {
				cell.Bottom = attachment.Medium
			}
			row = append(row, cell)
		}
		table = append(table, row)
	}
	return table
}

func input(t testing.TB, text string, table attachment.Table) task.Input {
	t.Helper()
	data, err := table.XLSX(5)
	if err != nil {
		t.Fatal(err)
	}
	return task.Input{Text: text, Files: []task.File{{Name: "field.xlsx", Data: data}}}
}

const (
	// B2 is a dead end. To the far corner lead 1+2+7+3+4 and 1+5+6+8+4.
	walled = "1 2 7\n5 30|_ 3\n6 8 4"
	open   = "1 2 7\n5 30 3\n6 8 4"

	moves   = "Поле разбито на N×N клеток. Робот может двигаться вправо или вниз. "
	walls   = "Между клетками могут стоять стены. "
	stuck   = "Клетка, из которой Робот не может сделать ни одного хода, называется конечной. "
	toEdge  = "Найдите наибольшую и наименьшую суммы, которые Робот соберёт, двигаясь из левого верхнего угла в правый нижний. "
	toDead  = "Найдите наибольшую и наименьшую суммы на пути из верхней левой клетки в конечную клетку. "
	stock   = "В начальный момент запас энергии равен числу, стоящему в первой клетке. Если число в очередной клетке больше "
	spent   = "Робот стоит в левом верхнем углу. Числа показывают расход энергии на прохождение клетки. "
	reserve = "минимальный начальный запас энергии, который позволит Роботу "
	change  = "предыдущего, то запас увеличивается на это число, иначе уменьшается на это же число. "
)

var solved = []struct{ text, field, want string }{
	{moves + toEdge, open, "48 17"},
	{moves + walls + toEdge, walled, "24 17"},
	{moves + walls + stuck + toDead, walled, "36 17"},
	{moves + walls + toEdge + "Запишите сперва минимум, а потом максимум.", walled, "17 24"},
	{moves + walls + "В угловых клетках, ограниченных стенами снизу и справа, Робот не может двигаться дальше. " + toDead, walled, "36 17"},
	{moves + toEdge + "Пример входных данных:\n3 4\n1 9\nДля этого примера ответом будут числа 16 и 13.", open, "48 17"},
	{"Робот стартует из правой верхней ячейки. У Робота две команды: вниз и налево. По команде вниз он смещается на одну клетку вниз. " +
		"Какую наименьшую сумму может набрать Робот, дойдя до левого нижнего угла?", open, "21"},
	{"За ход Робот ходит вверх, влево или по диагонали вверх-влево. Найди минимальную сумму на пути из правого нижнего угла в левый " +
		"верхний.", "1 9 9\n9 2 9\n9 9 3", "6"},
	{moves + "В некоторых клетках стоит число -1, в такие клетки нельзя заходить. " + toEdge, "1 2 7\n5 -1 3\n6 8 4", "24 17"},
	{moves + walls + "Сколькими способами Робот может добраться из левой верхней клетки до правой нижней?", walled, "2"},
	{moves + stock + change + toEdge, "5 5\n1 9", "13 9"},
	{moves + stock + "или равно " + change + toEdge, "5 5\n1 9", "19 13"},
	{moves + "Расход энергии на запуск Робота равен числу, указанному в начальной клетке. Расход энергии на переход из одной клетки в другую " +
		"равен модулю разности чисел, записанных в этих клетках. Найдите наименьший расход энергии при движении из левого верхнего угла в " +
		"правый нижний.", "5 7\n1 9", "9"},
	{moves + "Робот ломается при выходе за край поля или при столкновении со стеной. " + toEdge, walled, "24 17"},
	{moves + "В левой верхней клетке находится Робот. Нужно провести его в правую нижнюю так, чтобы собранная сумма была наименьшей.", open, "17"},
	{moves + toEdge + "В ответ запишите два числа без разделителей: сначала минимум, затем максимум.", open, "1748"},
	{moves + toEdge + "В ответе запишите их разность.", open, "31"},
	{moves + "Робот стоит в левом верхнем углу. Найдите наибольшую сумму, которую он соберёт, дойдя до противоположного угла.", open, "48"},
	{moves + "Посетив клетку, Робот забирает монету, если она чётная. " + toEdge, open, "44 6"},
	{moves + "Посетив клетку, Робот берёт все монеты, если в клетке нечётное количество монет, иначе половину. " + toEdge, open, "27 14"},
	{moves + "Роботу нельзя заходить в клетки с числами, кратными 6. " + toEdge, open, "17 17"},
	{moves + "Ход возможен, только если перепад высот не больше 4. " + toEdge, open, "24 24"},
	{moves + "Шаг вниз разрешён только в клетку с числом той же чётности. " + toEdge, "1 2 7\n5 30 3\n6 8 5", "49 18"},
	{moves + "Найдите наибольшую сумму на пути из левого верхнего угла в правый нижний и число пройденных клеток с чётными числами.", open, "48 3"},
	{moves + walls + "Найдите число путей из левого верхнего угла в правый нижний и число клеток, недоступных Роботу.", "1 2_ 7\n5| 30 3\n6 8 4", "2 1"},
	{"Робот может ходить вниз, вправо-вниз или влево-вниз. Найдите наибольшую и наименьшую суммы на пути " +
		"из любой клетки первой строки в любую клетку последней строки.", open, "45 9"},
	{"Робот ходит вправо, вверх или по диагонали вправо-вниз. Найдите наибольшую сумму на пути из левого нижнего угла в правый верхний.", open, "63"},
	{moves + walls + stuck + "Робот может стартовать из любой клетки, ограниченной стенами слева и сверху. Найдите максимум и минимум.",
		"1 2_ 7\n5| 30 3\n6 8 4", "42 17"},
	{moves + walls + stuck + spent + "Определите: 1) " + reserve + "дойти до какой-нибудь конечной клетки; 2) " + reserve +
		"пройти любым маршрутом.", walled, "17 36"},
	{moves + walls + stuck + spent + "Определите " + reserve + "дойти до любой заданной конечной клетки.", walled, "33"},
	{moves + walls + stuck + spent + "Определите " + reserve + "гарантированно дойти до какой-нибудь конечной клетки.", walled, "24"},
	{moves + walls + stuck + "Стартовыми считаются клетки, у которых слева и сверху стены. Перед каждым запуском в каждой клетке лежит монета. " +
		"Найдите наибольшую и наименьшую суммы, которые Робот соберёт за два запуска из разных стартовых клеток.", "1 2_ 7\n5| 30 3\n6 8 4", "66 54"},
	// The same field as people save it.
	{moves + walls + toEdge, "Поле . . .\n. . . .\n. 1 2 7\n. 5 30|_ 3\n. 6 8 4", "24 17"},
	{moves + walls + toEdge, "1 2 7\n. . .\n5 30|_ 3\n. . .\n6,0 '8 4", "24 17"},
}

func TestRulesReadTheirExamples(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

func TestStatements(t *testing.T) {
	for _, c := range solved {
		examtest.Wordings(t, New(), []examtest.Case{{Answer: c.want, Texts: []string{c.text}}}, input(t, "", draw(c.field)).Files...)
	}
}

func refused(t *testing.T, in task.Input, says string) {
	t.Helper()
	if said := lessontest.Text(t, examtest.Refused(t, New(), in).Reason); !strings.Contains(said, says) {
		t.Errorf("%s: want %q in: %s", in.Text, says, said)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct{ text, field, says string }{
		{moves + "Посетив клетку, Робот забирает монету, если сумма станет чётной. " + toEdge, open, "станет"},
		{moves + toEdge + "Пример входных данных:\n3 4\n1 9\nДля этого примера ответом будут числа 16 и 12.", open, "решил пример"},
		{moves + "Найдите наибольшую сумму на пути из левого верхнего угла в правый нижний и число пройденных клеток с чётными числами.",
			"1 1 3\n2 0 1\n2 1 1", "несколько"},
		{moves + stuck + spent + "Определите " + reserve + "пройти любым маршрутом.", "1 -2\n3 4", "отрицательным"},
		{moves + "Это не относится к начальной и конечной клеткам. " + toEdge, open, "не относится"},
		{moves + "Сквозь стену Робот пройти может. " + toEdge, walled, "пройти может"},
		{moves + "По команде вниз Робот смещается на две клетки вниз. " + toEdge, open, "две клетки"},
		{moves + "По команде вниз Робот идёт в соседнюю верхнюю клетку. " + toEdge, open, "соседнюю верхнюю"},
		{moves + "По команде влево Робот идёт в соседнюю левую клетку. " + toEdge, open, "не сходятся"},
		{"Робот может ходить вправо или влево. " + toEdge, open, "вернуться"},
		{"Робот может ходить вправо, вниз или по диагонали вправо-вниз. " + walls + toEdge, walled, "Ход по диагонали"},
		{"Робот может ходить влево или вниз. " + toEdge, open, "не сходятся"},
		{moves + walls + stuck + "Стартовыми считаются клетки, у которых слева и сверху стены. Робота запускают два раза из разных стартовых клеток. " +
			"Найдите наибольшую сумму.", walled, "Несколько запусков"},
		{toEdge, open, "как ходит"},
		{moves, open, "вопрос"},
		{moves + "Найдите наибольшую сумму на пути в правую нижнюю клетку.", open, "из какой клетки"},
		{moves + walls + stuck + toEdge, walled, "где кончается"},
		{moves + walls + toDead, walled, "где кончается"},
		{moves + strings.Replace(toEdge, "суммы", "запас энергии", 1), open, "энергия"},
		{moves + toEdge + "Запишите сначала наибольшую, затем наибольшую.", open, "о порядке"},
		{moves + walls + toEdge, open, "не вижу"},
		{moves + toEdge, walled, "молчит"},
		{moves + walls + toEdge, "1|_ 2 7\n5 30 3\n6 8 4", "не может дойти"},
		{moves + toEdge, "1 2 7\n5 . 3\n6 8 4", "B2 пуста"},
		{moves + toEdge, "1 2 7\n5 3,5 3\n6 8 4", "B2 записано «3,5»"},
		{moves + toEdge, "1 2\n3 4\n. .\n1 3\n9 5", "ячейки A4:B5"},
		{moves + toEdge, "1 2\n3 4\n4 6", "3×2"},
		{moves + toEdge, "1 2 3", "поле с числами"},
		{strings.Replace(moves, "N×N", "4 на 4", 1) + toEdge, open, "другого размера"},
		{moves + toEdge, "1 2\n3 1000000001", "до 1000000000"},
		{moves + "Найдите число путей из левого верхнего угла в правый нижний.", strings.Repeat(strings.Repeat("1 ", 33)+"\n", 33), "10^18"},
	} {
		refused(t, input(t, c.text, draw(c.field)), c.says)
	}
}

func TestJustWithinLimits(t *testing.T) {
	for field, want := range map[string]string{
		"1 2\n3 1000000000": "2",
		strings.Repeat(strings.Repeat("1 ", 32)+"\n", 32): "465428353255261088", // 62 choose 31
	} {
		in := input(t, moves+"Найдите число путей из левого верхнего угла в правый нижний.", draw(field))
		if got := examtest.Solve(t, New(), in).Answers()[0].Value; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestLargestField(t *testing.T) {
	field := func(rows int) task.Input {
		data := strings.Repeat(strings.Repeat("1;", 199)+"1\n", rows)
		return task.Input{Text: "Робот ходит вправо или вниз. " + toEdge, Files: []task.File{{Name: "field.csv", Data: []byte(data)}}}
	}
	if got := examtest.Solve(t, New(), field(250)).Answers()[0].Value; got != "449 449" {
		t.Errorf("got %s", got)
	}
	refused(t, field(251), "до 50000 ячеек")
}

func TestFileIsAskedFor(t *testing.T) {
	refusal := examtest.Refused(t, New(), task.Input{Text: moves + toEdge})
	if refusal.Missing != task.MissingFile || !strings.Contains(lessontest.Text(t, refusal.Understood...), "вправо или вниз") {
		t.Errorf("%+v", refusal)
	}
}

func TestWeightsOfLines(t *testing.T) {
	restyle := func(wall, ruling attachment.Line) attachment.Table {
		table := draw(open)
		for _, row := range table {
			for i := range row {
				row[i].Right, row[i].Bottom = ruling, ruling
			}
		}
		// Stored on the far side of each wall.
		table[1][2].Left, table[2][1].Top = wall, wall
		return table
	}
	text := moves + walls + toEdge
	for _, lines := range [][2]attachment.Line{{attachment.Thin, attachment.NoLine}, {attachment.Medium, attachment.Thin}, {attachment.Thick, attachment.Medium}} {
		if got := examtest.Solve(t, New(), input(t, text, restyle(lines[0], lines[1]))).Answers()[0].Value; got != "24 17" {
			t.Errorf("%v: got %s", lines, got)
		}
	}
	refused(t, input(t, text, restyle(attachment.Thin, attachment.Thin)), "не вижу")

	framed := draw(open)
	framed[0][0].Left, framed[0][0].Top = attachment.Thick, attachment.Thick
	if got := examtest.Solve(t, New(), input(t, text, framed)).Answers()[0].Value; got != "48 17" {
		t.Errorf("a frame with no walls: got %s", got)
	}
}

func TestShadedCells(t *testing.T) {
	const shaded = "В закрашенные клетки заходить нельзя. "
	for text, want := range map[string]string{shaded: "24 17", "Из закрашенных клеток нельзя ходить вниз.\n": "43 17"} {
		field := examtest.Typed("Поле", open)
		field.Cell(1, 1).Filled = true
		in := task.Input{Text: moves + text + toEdge, Files: []task.File{examtest.Workbook(t, field)}}
		examtest.Wordings(t, New(), []examtest.Case{{Answer: want, Texts: []string{in.Text}}}, in.Files...)
		examtest.RunProgram(t, New(), in)
	}
	refused(t, input(t, moves+shaded+toEdge, draw(open)), "закрашенные")
	refused(t, input(t, moves+shaded+"В некоторых клетках стоит число 2, в такие клетки нельзя заходить. "+toEdge, draw(open)), "и цветом")
}

func TestMistakesAreNamed(t *testing.T) {
	solution := examtest.Solve(t, New(), input(t, moves+walls+toEdge, draw(walled)))
	for typed, want := range map[string]string{
		"48 17": "18-walls", "36 17": "18-finish", "23 16": "18-start", "17 24": "exam-order", "25 18": "",
	} {
		verdict := solution.Check(0, typed)
		if said := lessontest.Text(t, verdict.Why...); verdict.Grade != task.Wrong || verdict.Mistake != want || strings.Contains(said, "24") {
			t.Errorf("%s: %+v: %s", typed, verdict, said)
		}
	}
	verdict := examtest.Solve(t, New(), input(t, moves+toEdge, draw("1 2 90\n5 3 3\n1 8 4"))).Check(0, "21 13")
	if lessontest.Text(t, verdict.Why...); verdict.Mistake != "18-greedy" {
		t.Errorf("%+v", verdict)
	}
	examtest.Mistakes(t, New(), input(t, moves+walls+toEdge, draw("1 2_ 7\n5| 30 3\n6 8 4")), map[string]string{"24 7": "18-cut-off"})
}

func TestFingerprint(t *testing.T) {
	of := func(text, field string) string {
		read, err := New().Read(input(t, text, draw(field)))
		if err != nil {
			t.Fatal(err)
		}
		return read.Fingerprint()
	}
	base := of(moves+walls+toEdge, walled)
	if base != of(walls+moves+toEdge+"Запишите сначала минимум, затем максимум.", ". . .\n"+walled) {
		t.Error("the wording, the order or the field's place changed the fingerprint")
	}
	if base == of(moves+walls+toEdge, strings.Replace(walled, "|_", "|", 1)) || base == of(moves+walls+stuck+toDead, walled) {
		t.Error("another wall or another finish kept the fingerprint")
	}
}

// everyTotal walks every route.
func everyTotal(p problem, cell task.Spot, total int64) []int64 {
	var totals []int64
	moved := false
	for _, m := range p.moves {
		if to := plus(cell, m.by); p.inside(to) && !p.parted(cell, to) {
			totals, moved = append(totals, everyTotal(p, to, total+p.at(to))...), true
		}
	}
	if p.finish.walled && !moved || !p.finish.walled && cell == p.corner(p.finish.side) {
		totals = append(totals, total)
	}
	return totals
}

func TestAgainstEveryRoute(t *testing.T) {
	dice := rand.New(rand.NewPCG(18, 1))
	for range 300 {
		heading := task.Spot{Row: exam.Pick(dice, 1, -1), Column: exam.Pick(dice, 1, -1)}
		r := rules{
			moves: []move{{by: task.Spot{Row: heading.Row}}, {by: task.Spot{Column: heading.Column}}}, walls: true, gain: here,
			start: place{side: opposite(heading)}, finish: exam.Pick(dice, place{side: heading}, place{walled: true}),
			asked: []figure{best(expr.Min), best(expr.Max), {kind: routes}},
		}
		if dice.IntN(2) == 0 {
			r.moves = append(r.moves, move{by: task.Spot{Row: exam.Pick(dice, 1, -1), Column: heading.Column}})
		}
		g, err := readField(randomField(dice, 5, r), r)
		if err != nil {
			t.Fatal(err)
		}
		p := problem{rules: r, grid: g}
		start := p.corner(p.start.side)
		totals := everyTotal(p, start, p.at(start))
		w, err := p.work()
		if (err != nil) != (len(totals) == 0) ||
			err == nil && !slices.Equal(w.numbers, []int64{slices.Min(totals), slices.Max(totals), int64(len(totals))}) {
			t.Fatalf("%+v: %v", p, err)
		}
	}
}

func TestPractice(t *testing.T) { examtest.FileGenerator(t, New(), 4) }

func TestPrograms(t *testing.T) {
	t.Parallel()
	for _, c := range solved {
		examtest.RunProgram(t, New(), input(t, c.text, draw(c.field)))
	}
	for _, in := range examtest.Practice(t, New(), 2) {
		examtest.RunProgram(t, New(), in)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range solved {
		f.Add(c.text, c.field)
	}
	f.Fuzz(func(t *testing.T, text, field string) {
		examtest.Survive(t, New(), input(t, text, draw(field)))
	})
}

func BenchmarkSolve(b *testing.B) {
	for _, side := range []int{20, 200} {
		in := input(b, moves+toEdge, draw(strings.Repeat(strings.Repeat("17 40 ", side/2)+"\n", side)))
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			for b.Loop() {
				examtest.Solve(b, New(), in)
			}
		})
	}
}
