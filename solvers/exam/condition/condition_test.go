package condition

import (
	"fmt"
	"slices"
	"testing"

	"egebot/lessons/lessontest"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

var ofLists = grammar.New(Rules)

func TestRulesReadTheirExamples(t *testing.T) {
	for _, g := range []*grammar.Grammar{ofLists, grammar.New(Rules, OfNumber)} {
		if err := g.Check(); err != nil {
			t.Error(err)
		}
	}
}

// read gives the readings of a condition on a group of three numbers.
func read(t *testing.T, text string) []*expr.Expr {
	t.Helper()
	parses, err := grammar.Parse(ofLists, Condition, text)
	if err != nil {
		t.Fatal(err)
	}
	var readings []*expr.Expr
	for _, e := range parses {
		e, err := CheckSizes(e.Replace(Unsaid, Group).Replace(Their, Group), func(*expr.Expr) int64 { return 3 })
		isKnown := func(known *expr.Expr) bool { return known.String() == e.String() }
		if err == nil && Bound(e, Group.Name, Data.Name) && !slices.ContainsFunc(readings, isKnown) {
			readings = append(readings, e)
		}
	}
	return readings
}

var data = expr.Ints(-125, 14, 15, 36, 405, 8, 77)

// Each condition holds for the first group, and not for the second.
var meanings = []struct {
	text         string
	holds, fails [3]int64
}{
	{"ровно два числа трёхзначные", [3]int64{-100, 999, 5}, [3]int64{100, 200, 300}},
	{"все три числа не четырёхзначные", [3]int64{1, 2, 30000}, [3]int64{1, 2, -3000}},
	{"ни одно из чисел не делится ни на 3, ни на 5", [3]int64{1, 2, 4}, [3]int64{1, 2, 10}},
	{"не все числа чётные", [3]int64{2, 4, 5}, [3]int64{2, 4, 6}},
	{"хотя бы одно число оканчивается на 05 и является трёхзначным", [3]int64{1, 2, -205}, [3]int64{5, 1005, 3}},
	{"остаток от деления ровно одного числа на 7 равен 6", [3]int64{-1, 2, 3}, [3]int64{6, 13, 3}},
	{"сумма квадратов больше квадрата наименьшего двузначного элемента последовательности", [3]int64{14, 1, 0}, [3]int64{14, 0, 0}},
	{"сумма чисел меньше наибольшего из чисел последовательности, кратного 7", [3]int64{70, 6, 0}, [3]int64{70, 7, 0}},
	{"каждое число больше любого элемента файла, который кратен 4 и больше 9", [3]int64{37, 40, 50}, [3]int64{36, 40, 50}},
	{"больше чисел, кратных 5, чем кратных 7", [3]int64{5, 35, 1}, [3]int64{5, 7, 1}},
	{"нет чисел, троичная запись которых оканчивается на 2", [3]int64{3, 4, 6}, [3]int64{3, 4, 5}},
	{"ровно у одного элемента сумма цифр равна 9", [3]int64{-18, 2, 3}, [3]int64{18, 27, 3}},
	{"хотя бы одно число кратно сумме своих цифр", [3]int64{18, 11, 13}, [3]int64{19, 11, 13}},
	{"хотя бы два числа содержат ровно одну цифру 5", [3]int64{15, 50, 55}, [3]int64{15, 505, 55}},
	{"последние цифры чисел совпадают", [3]int64{1, -11, 21}, [3]int64{1, 11, 22}},
	{"произведение наибольшего и наименьшего чисел чётно или сумма двух наибольших чисел простая", [3]int64{1, 2, 3}, [3]int64{1, 3, 5}},
	{"удвоенное среднее арифметическое чисел не больше суммы цифр чисел", [3]int64{1, 2, 3}, [3]int64{10, 20, 30}},
	{"числа идут по возрастанию, а их сумма по модулю на 2 больше количества чисел файла", [3]int64{-4, -3, -2}, [3]int64{3, 3, 3}},
	{"есть число, состоящее только из нечётных цифр", [3]int64{20, 135, 4}, [3]int64{20, 136, 4}},
	{"хотя бы одно число записывается в восьмеричной системе как двузначное число", [3]int64{8, 1, 2}, [3]int64{7, 64, 2}},
}

func TestMeanings(t *testing.T) {
	for _, test := range meanings {
		readings := read(t, test.text)
		if len(readings) != 1 {
			t.Errorf("%q has the readings %v", test.text, readings)
			continue
		}
		at := func(group [3]int64) expr.Value {
			return readings[0].Eval(expr.Given{Data.Name: data, Group.Name: expr.Ints(group[:]...)})
		}
		if got := fmt.Sprint(at(test.holds), at(test.fails)); got != "1 0" {
			t.Errorf("%q was read as %s, and gave %s", test.text, readings[0], got)
		}
	}
}

func TestDescriptionsReadBack(t *testing.T) {
	describer := Describer{Group: task.Say("exam/condition.text", task.Args{"Text": "набора"})}
	for _, test := range meanings {
		for _, reading := range read(t, test.text) {
			for _, part := range expr.And.Split(reading) {
				text := lessontest.Text(t, describer.Condition(part).Note)
				if again := read(t, text); len(again) != 1 || again[0].String() != part.String() {
					t.Errorf("%s\nwas described as %q, and read back as %v", part, text, again)
				}
			}
		}
	}
}

func TestTwoSensesAreBothKept(t *testing.T) {
	for _, text := range []string{"одно число кратно 3", "все числа не делятся на 3 и 5", "все числа одного знака"} {
		if readings := read(t, text); len(readings) != 2 {
			t.Errorf("%q has the readings %v", text, readings)
		}
	}
}

func TestNonsenseIsNotRead(t *testing.T) {
	for _, text := range []string{
		"сумма содержится в файле", "ровно одно число содержит цифру 12", "сумма чётна и есть цифра 3",
		"больше элементов кратно 4", "оба из двух чисел чётные", "сумма больше – 5 включительно",
	} {
		if readings := read(t, text); len(readings) > 0 {
			t.Errorf("%q was read as %v", text, readings)
		}
	}
}
