package roads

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

// А is 3, Б is 5 and В is 1. Г and Д are 2 and 4, either way round.
const (
	graph   = "\nграф: АБ БВ ВГ ВД ГД"
	table   = "\n1: 2=9 4=20 5=12\n2: 4=6\n3: 5=7"
	typed   = graph + table
	stars   = graph + "\n1: 2 4 5\n2: 1 4\n3: 5"
	oneRoad = "Определите длину дороги из пункта Б в пункт В."
	numbers = "Определите, какие номера в таблице могут соответствовать пунктам Б и В на схеме. "
)

var cases = []examtest.Case{
	{Answer: "12", Texts: []string{
		oneRoad + typed, typed + "\nКакова протяжённость дороги между пунктами B и Б?",
		"На рисунке схема дорог N-ского района изображена в виде графа, в таблице указаны длины дорог (в км).\n" +
			"П1 П2 П3 П4 П5\nП1 9 20 12\nП2 9 6\n" + oneRoad + " В ответе запишите целое число." + typed,
		"найди длину бв\nаб, бв, в-г, вд, гд\nП1: П2 = 9, П4 = 20, П5 = 12\n2: 1-9 4-6\n3: 5(7)\n4:",
		oneRoad + " Граф: АБ БВ ВГ ВД ГД. Таблица: 1: 2=9 4=20 5=12; 2: 4=6; 3: 5=7",
		"Найдите длину дороги B-C.\nграф: ab bc cd ce de" + table,
		oneRoad + "\nДороги на схеме: АБ, БВ, ВГ, ВД, ГД.\nДороги в таблице: 1–2 (9), 1–4 (20), 1–5 (1), 2–4 (6), 3–5 (7).\n1: 2=9 4=20 5=12",
		// A later line mends an earlier one.
		oneRoad + "\nграф: АБ БГ\n1: 2=9 5=21" + typed,
	}},
	{Answer: "18", Texts: []string{"Определите сумму протяжённостей дорог из пункта Б в пункт В и из пункта Д в пункт Г." + typed}},
	{Answer: "19", Texts: []string{"Найдите длину маршрута А–Б–В." + typed, "Найдите длину пути АБВ." + typed}},
	{Answer: "7", Texts: []string{"Найдите длину более короткой из дорог АБ и БВ." + typed}},
	{Answer: "20", Texts: []string{
		"Найдите длину дороги ВГ, если известно, что длина дороги ВГ больше, чем длина дороги ВД." + typed,
		"Известно, что дорога ВД короче дороги ВГ. Какую длину имеет дорога ВГ?" + typed,
		"Известно, что длина кратчайшего пути из А в Д не превышает 30. Найдите длину дороги ВГ." + typed,
	}},
	{Answer: "34", Texts: []string{"Найдите длину кратчайшего пути из А в Г, если дорога ВД меньше ВГ." + typed}},
	{Answer: "15", Texts: []string{numbers + "В ответе запишите эти два номера в возрастающем порядке без пробелов." + stars}},
	{Answer: "51", Texts: []string{
		numbers + "Запишите их по убыванию." + stars, numbers + "Запишите номера в том порядке, в каком названы пункты." + stars,
	}},
	{Answer: "24", Texts: []string{"Найдите номера пунктов Д и Г. Запишите их в порядке возрастания." + stars}},
	{Answer: "3", Texts: []string{"Какой номер у пункта А?" + stars}},
	{Answer: "ВДАГБ", Texts: []string{"Известно, что длина ВД равна 9. Запишите буквы в порядке их номеров." + typed}},

	{Refusal: "undecided", Texts: []string{"Найдите длину дороги ВГ." + typed, "Найдите длину дороги ВГ, если длина АБ равна 8." + typed}},
	{Refusal: "no-graph", Texts: []string{oneRoad, oneRoad + table}},
	{Refusal: "no-table", Texts: []string{oneRoad + graph}},
	{Refusal: "short-table", Texts: []string{oneRoad + graph + "\n1: 2=9 4=20 5=12"}},
	{Refusal: "extra-row", Texts: []string{oneRoad + typed + " 6=1"}},
	{Refusal: "no-matching", Texts: []string{oneRoad + typed + "\n3: 1=7", oneRoad + typed + " 4=1"}},
	{Refusal: "two-lengths", Texts: []string{oneRoad + typed + "\n4: 2=8"}},
	{Refusal: "mixed-cells", Texts: []string{oneRoad + typed + "\n4: 2"}},
	{Refusal: "bad-cell", Texts: []string{oneRoad + typed + "\n4: 4=1", oneRoad + typed + "\n4: 20=1"}},
	{Refusal: "no-lengths", Texts: []string{oneRoad + stars}},
	{Refusal: "no-town", Texts: []string{"Найдите длину дороги БК." + typed}},
	{Refusal: "no-road", Texts: []string{"Найдите длину дороги АГ." + typed}},
	{Refusal: "loop", Texts: []string{oneRoad + graph + " ДД"}},
	{Refusal: "two-alphabets", Texts: []string{oneRoad + graph + " ДF"}},
	{Refusal: "too-many", Texts: []string{oneRoad + graph + " ЕЖ ЗИ КЛ МН"}},
	{Refusal: "too-symmetric", Texts: []string{"Найдите номер пункта А.\nграф: АБ АВ АГ АД АЕ АЖ АЗ АИ АК АЛ АМ\n1: 2 3 4 5 6 7 8 9 10 11 12"}},
	{Refusal: "no-order", Texts: []string{numbers + stars}},
	{Refusal: "two-questions", Texts: []string{oneRoad + " Найдите длину дороги АБ." + typed}},
	{Refusal: "unread", Texts: []string{
		"Одна дорога в таблице отмечена неверно. " + oneRoad + typed,
		"Найдите длину кратчайшего пути из А в Д, не проходящего через Г." + typed,
		oneRoad + typed + "\n4: 215", oneRoad + typed + ",5x",
	}},
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Error(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }
func TestPractice(t *testing.T) { examtest.Generator(t, New(), 8) }
func TestOffers(t *testing.T)   { examtest.Offers(t, New(), numbers+stars, "15") }

func TestPrograms(t *testing.T) {
	t.Parallel()
	examtest.Programs(t, New(), cases)
	for _, in := range examtest.Practice(t, New(), 2) {
		examtest.RunProgram(t, New(), in)
	}
}

func TestMistakes(t *testing.T) {
	for text, named := range map[string]map[string]string{
		"Найдите длину дороги АБ." + typed:                     {"9": "1-alphabet", "99": ""},
		"Найдите длину ВГ, если длина ВД равна 9." + typed:     {"9": "1-clue", "15": "1-direct", "12": "1-degree"},
		numbers + "Запишите их в порядке возрастания." + stars: {"5 1": "exam-order"},
	} {
		examtest.Mistakes(t, New(), task.Input{Text: text}, named)
	}
}

func TestEveryStepIsDrawn(t *testing.T) {
	for _, step := range examtest.Solve(t, New(), task.Input{Text: oneRoad + typed}).Explain(0, "")[1:3] {
		if _, err := picture.Draw(lessons.Builtin(), step.Figure); err != nil {
			t.Error(err)
		}
	}
}

// permutations lists every way to number some towns.
func permutations(towns int) (all []matching) {
	if towns == 0 {
		return []matching{nil}
	}
	for _, shorter := range permutations(towns - 1) {
		for i := range towns {
			all = append(all, slices.Insert(slices.Clone(shorter), i, towns-1))
		}
	}
	return all
}

func TestAgainstEveryPermutation(t *testing.T) {
	dice, all := rand.New(rand.NewPCG(1, 1)), permutations(6)
	for range 60 {
		a := draftAtlas(dice, 6, false)
		roads := a.graph.roads()
		want := slices.DeleteFunc(slices.Clone(all), func(m matching) bool {
			return slices.ContainsFunc(roads, func(r [2]int) bool { return a.table[m[r[0]]][m[r[1]]] == 0 })
		})
		slices.SortFunc(want, slices.Compare)
		if got, _ := a.matchings(); !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%s: got %v, want %v", strings.Join(a.roadNames(), " "), got, want)
		}
		for _, f := range a.deduce() {
			if slices.ContainsFunc(want, func(m matching) bool { return m[f.town] != f.row }) {
				t.Fatalf("%s: %+v does not follow", strings.Join(a.roadNames(), " "), f)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	examtest.Seed(f, cases)
	f.Fuzz(func(t *testing.T, text string) { examtest.Survive(t, New(), task.Input{Text: text}) })
}
