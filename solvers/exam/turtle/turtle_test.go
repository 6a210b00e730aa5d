package turtle

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/picture"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

const (
	// The boxes are x 0–8, y 0–6 and x 3–12, y 2–9.
	pair = "Повтори 2 [Вперёд 6 Направо 90 Вперёд 8 Вправо 90]\nПоднять хвост\nВперёд 2 Вправо 90 Вперёд 3 Налево 90\n" +
		"Опустить хвост\nПовтори 2 [Вперёд 7 Направо 90 Вперёд 9 Направо 90]\n"
	triangle = "Повтори 5 [Вперёд 4 Направо 120]\n"
	square   = "Повтори 4 [Вперёд x Направо 90]\n"
	points   = "Сколько точек с целыми координатами "
)

var cases = []examtest.Case{
	{Answer: "30", Texts: []string{
		pair + points + "лежит внутри пересечения фигур, включая точки на линиях?",
		pair + "Найдите количество целых точек внутри или на границе общей части двух фигур.",
		"Черепаха знает две команды: Вперёд n (n — число) и Направо m (m — число). Она находится в начале координат. Дан алгоритм: " +
			pair + points + "окажется в области пересечения нарисованных фигур? Точки на границе тоже считаются.",
	}},
	{Answer: "12", Texts: []string{pair + points + "строго внутри пересечения фигур?"}},
	{Answer: "113", Texts: []string{pair + points + "внутри объединения фигур, считая границу?"}},
	{Answer: "91", Texts: []string{pair + "Чему равна площадь объединения фигур?"}},
	{Answer: "42", Texts: []string{pair + "Определите периметр объединения фигур.", pair + points + "на контуре объединения фигур?"}},
	{Answer: "43", Texts: []string{
		pair + "Найдите площадь второй фигуры, но вне первой.",
		pair + "Линии образуют несколько областей. Найдите площадь области с наибольшей площадью.",
	}},
	{Answer: "58", Texts: []string{pair + points + "будет на нарисованных линиях?"}},
	{Answer: "5", Texts: []string{triangle + points + "внутри фигуры? Точки на линии не учитывать."}},
	{Answer: "6", Texts: []string{
		triangle + "Найдите площадь фигуры. В ответе укажите целую часть.",
		"Повтори 1000000000 [Вперёд 3 Налево 60] Сколько углов у фигуры?",
	}},
	{Answer: "7", Texts: []string{triangle + "Найдите площадь фигуры. Ответ округлите до целых."}},
	{Answer: "4", Texts: []string{
		"Черепаха стоит в точке (−1; −1) и смотрит вправо. Повтори 4 [Вперёд 3 Налево 90] " +
			"Сколько точек с целыми положительными координатами внутри фигуры, включая границу?",
		"Повтори 9 [Вперёд 2 Вперёд 3 Вправо 90] Из скольких отрезков состоит линия?",
	}},
	{Answer: "12", Texts: []string{
		"Чертёжнику дан алгоритм: Повтори 3 раза Сместиться на (3,0) Сместиться на (-3,4) Сместиться на (0,-4) конец. " +
			"Найдите периметр фигуры.",
	}},
	{Answer: "9", Texts: []string{
		"Повтори 4 [Вперёд 3 Направо 90] Повтори 4 [Вперёд 5 Направо 90] Найдите площадь пересечения фигур.",
	}},
	{Refusal: "readings", Texts: []string{
		triangle + points + "внутри фигуры?",
		pair + points + "внутри объединения фигур? Точки на линиях не учитывать.",
	}},
	{Refusal: "unread", Texts: []string{
		"Направо m — поворот на m градусов против часовой стрелки. " + triangle + "Найдите периметр фигуры.",
		triangle + "Сколько точек с чётными координатами внутри фигуры?",
	}},
	{Refusal: "unknown", Texts: []string{square + "Найдите периметр фигуры.", "Вперёд x " + triangle + "Найдите периметр фигуры."}},
	{Answer: "12", Texts: []string{
		square + "При каком наименьшем x внутри фигуры окажется более 100 целых точек? Точки на линии не учитывать.",
		"Повтори 2 [Вперёд 2*N - 1 Направо 90 Вперёд 3 Направо 90] Найдите такое N, при котором площадь фигуры равна 69.",
		"Повтори 3 [Вперёд x Направо 120] Найдите наименьшее x, при котором периметр фигуры не меньше 35.",
	}},
	{Answer: "250000", Texts: []string{square + "Найдите наибольшее натуральное x, при котором периметр фигуры не будет превышать 10^6."}},
	{Refusal: "many-x", Texts: []string{square + "Найдите наибольшее x, при котором площадь фигуры больше 50."}},
	{Refusal: "no-x", Texts: []string{square + "При каком x площадь фигуры равна 50?"}},
	{Refusal: "no-formula", Texts: []string{"Повтори 3 [Вперёд x Направо 120] При каком наибольшем x периметр фигуры меньше 35?"}},
	{Refusal: "conflict", Texts: []string{triangle + "Найдите периметр фигуры. Повтори 4 [Вперёд 2 Направо 90]"}},
	{Refusal: "not-whole", Texts: []string{triangle + "Найдите площадь фигуры."}},
	{Refusal: "open", Texts: []string{"Повтори 3 [Вперёд 4 Направо 90] Найдите площадь фигуры."}},
	{Refusal: "crossing", Texts: []string{"Повтори 5 [Вперёд 9 Направо 144] Найдите периметр фигуры.", pair + "Найдите площадь фигуры."}},
	{Refusal: "crossing", Texts: []string{triangle + "Поднять хвост Вперёд 20 Опустить хвост Повтори 4 [Вперёд 2 Налево 90] " +
		"Найдите периметр квадрата."}},
	{Refusal: "senseless", Texts: []string{pair + "Найдите площадь пересечения фигур. В ответе запишите значение периметра."}},
	{Refusal: "figure-count", Texts: []string{triangle + "Найдите периметр пересечения фигур."}},
	{Refusal: "too-far", Texts: []string{"Повтори 999999999 [Вперёд 100000] Найдите периметр фигуры."}},
	{Refusal: "too-intricate", Texts: []string{"Повтори 999999999 [Вперёд 1 Направо 90 Вперёд 1 Налево 90] Найдите периметр фигуры."}},
	{Refusal: "too-long", Texts: []string{
		"Повтори 999 [Повтори 999 [Повтори 999 [Направо 1] Направо 2] Направо 5] Вперёд 1 Найдите периметр фигуры.",
	}},
	{Refusal: "no-question", Texts: []string{triangle}},
}

func TestRules(t *testing.T) {
	if err := solver.CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, solver, cases) }
func TestPractice(t *testing.T) { examtest.Generator(t, solver, 6) }

func TestOpenBorderIsOffered(t *testing.T) {
	examtest.Offers(t, solver, pair+points+"внутри пересечения фигур?", "12", "30")
}

func TestMistakes(t *testing.T) {
	examtest.Mistakes(t, solver, task.Input{Text: pair + points + "внутри объединения фигур, считая границу?"},
		map[string]string{"71": "6-border", "91": "6-measure", "30": "6-region", "143": "6-overlap", "128": "", "108": "6-way"})
}

func TestProgramsAndPictures(t *testing.T) {
	for _, in := range append(examtest.Practice(t, solver, 3), task.Input{Text: cases[4].Texts[0]}) {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			examtest.RunProgram(t, solver, in)
			steps := examtest.Solve(t, solver, in).Explain(0, "")
			if _, err := picture.Draw(lessons.Builtin(), steps[len(steps)-2].Figure); err != nil {
				t.Error(err)
			}
		})
	}
}

// depth is how far a point is inside a regular polygon that is drawn clockwise.
func depth(from point, heading, side, turn int64, p point) float64 {
	least := math.Inf(1)
	for i := range 360 / turn {
		sin, cos := math.Sincos(float64(heading-i*turn) * math.Pi / 180)
		least = min(least, (p.x-from.x)*sin-(p.y-from.y)*cos)
		from = point{from.x + cos*float64(side), from.y + sin*float64(side)}
	}
	return least
}

func TestPointsAgainstBruteForce(t *testing.T) {
	dice := rand.New(rand.NewPCG(6, 6))
	roll := func(low, high int) int64 { return int64(exam.Between(dice, low, high)) }
	for range 200 {
		tilt, ahead, sides := 15*roll(0, 23), roll(1, 6), [2]int64{roll(2, 9), roll(2, 9)}
		turns := [2]int64{exam.Pick[int64](dice, 60, 90, 120), exam.Pick[int64](dice, 45, 72, 90, 120)}
		p := problem{start: pose{heading: 90}, measure: pointsInside, region: union, border: withEdge, program: []command{
			polygon(360/turns[0], sides[0], turns[0]), {Verb: lift}, {Verb: forward, By: ahead}, {Verb: left, By: tilt}, {Verb: lower},
			polygon(roll(8, 30), sides[1], turns[1]),
		}}
		if dice.IntN(3) > 0 {
			p.region, p.border = intersection, exam.Pick(dice, withEdge, withoutLines)
		}
		want := int64(0)
		for i := range 61 * 61 {
			at := point{float64(i/61 - 30), float64(i%61 - 30)}
			first, second := depth(point{}, 90, sides[0], turns[0], at), depth(point{0, float64(ahead)}, 90+tilt, sides[1], turns[1], at)
			within := min(first, second)
			if p.region == union {
				within = max(first, second)
			}
			if within > 1e-8 || p.border == withEdge && within > -1e-8 {
				want++
			}
		}
		if w, err := p.solve(t.Context()); err != nil || w.answer != want {
			t.Fatalf("%+v gave %+v, %v; want %d", p, w, err, want)
		}
	}
}

func TestFormulaAgainstDrawings(t *testing.T) {
	dice := rand.New(rand.NewPCG(7, 7))
	roll := func(low, high int) int64 { return int64(exam.Between(dice, low, high)) }
	for range 40 {
		program := twoFigures(rectangle(2, roll(1, 6), roll(1, 6)), roll(-6, 6), roll(-6, 6), rectangle(2, roll(1, 6), roll(1, 6)))
		program = rewritten(program, func(c command) command {
			if c.Verb == forward {
				c.PerX = roll(0, 2)
			}
			return c
		})
		drawing := problem{start: pose{heading: 90}, program: program, measure: pointsInside, region: union, border: withEdge}
		e := equation{drawing, expr.Min, expr.Gt, 0}
		solved, err := e.Solve(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, x := range []int64{5, 40, 77} {
			got, _ := solved.(*root).value(x)
			if w, err := e.at(x).solve(t.Context()); err != nil || w.answer != got {
				t.Fatalf("%+v at %d: the formula gives %d, the drawing %+v (%v)", e, x, got, w, err)
			}
		}
	}
}

// Pick's theorem ties the area of a lattice polygon to its points.
func TestAreaAgainstPoints(t *testing.T) {
	for _, in := range examtest.Practice(t, solver, 8)[8:16] {
		program := in.Text[strings.Index(in.Text, "Повтори") : strings.LastIndex(in.Text, "]")+1]
		ask := func(question string) int64 {
			return exam.Integers(examtest.Solve(t, solver, task.Input{Text: program + question}).Answers()[0].Value, 1)[0].Int64()
		}
		inner, edge := ask(points+"внутри объединения фигур, не считая границы"), ask("Найдите периметр объединения фигур")
		if got := ask("Найдите площадь объединения фигур"); got != inner+edge/2-1 {
			t.Errorf("%s\nhas the area %d, %d points inside and %d on the edge", program, got, inner, edge)
		}
	}
}
