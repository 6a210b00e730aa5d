package truthtable

import (
	"math/rand/v2"
	"slices"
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
	rules = "Логическая функция F задана выражением (x → y) ∧ (y → z) ∧ ¬w. Дан фрагмент её таблицы истинности, все строки различны.\n"
	table = "?\t?\t?\t?\tF\n1\t\t0\t0\t1\n\t\t0\t1\t1\n\t\t1\t\t1\n"
	lost  = "1 0 0 1\n0 1 1\n1 1\n"
	typed = "\n1.00 1\n..01 1\n..1. 1"
	asks  = "Определите, какому столбцу соответствует каждая из переменных x, y, z, w."
	model = "\nПример. Функция задана выражением a ∧ ¬b, а фрагмент таблицы имеет вид:\n\t\ta ∧ ¬b\n0\t1\t1\n" +
		"В этом случае первому столбцу соответствует переменная b, второму столбцу – a. В ответе следует написать "
)

var cases = []examtest.Case{
	{Answer: "zwxy", Texts: []string{
		rules + table + asks,
		rules + table + asks + model + "ba.",
		rules + asks + typed,
		rules + lost + asks + typed,
		rules + asks + "\n" + lost + typed,
		rules + lost + asks + "\n1.0 1" + typed,
		rules + strings.ReplaceAll(lost, " ", "\n") + asks + typed,
		rules + "| ? | ? | ? | ? | F |\n|---|---|---|---|---|\n| 1 | | 0 | 0 | 1 |\n| | | 0 | 1 | 1 |\n| | | 1 | | 1 |\n" + asks,
		rules + "1 - 0 0 1\n- - 0 1 1\n- - 1 - 1\n" + asks,
		"Катя строила таблицу истинности функции F = (x -> y) /\\ (y -> z) /\\ ¬w, но успела записать только фрагмент из трёх разных строк.\n" +
			table + "В ответе запишите буквы в том порядке, в каком идут соответствующие им столбцы.",
	}},
	{Answer: "2", Texts: []string{"F = x ∧ ¬y ∧ z\n1 0 1 1\nСколькими способами можно сопоставить переменные столбцам таблицы истинности?"}},
	{Answer: "yx", Texts: []string{"F1 = x → y\nF2 = x ∨ y\n?\t?\tF1\tF2\n0\t\t0\t\nКакому столбцу соответствует каждая переменная?"}},
	{Refusal: "lost-cells", Texts: []string{
		rules + lost + asks,
		rules + "1\t\t0\t0\t1\n0\t1\t1\n1\t\t1\n" + asks,
		rules + "0 1 1\n1 1\n1 0 0 0 1\n" + asks,
		rules + lost + asks + "\n1.00 1",
		rules + lost + asks + "\n1.00 1\n..01 1\n..0. 1",
	}},
	{Refusal: "no-table", Texts: []string{rules + asks}},
	{Refusal: "several", Texts: []string{rules + "1 . 0 0 1\n" + asks}},
	{Refusal: "none", Texts: []string{rules + "1 1 1 1 1\n" + asks}},
	{Refusal: "unknown-letter", Texts: []string{rules + table + strings.Replace(asks, "w", "t", 1)}},
	{Refusal: "other-table", Texts: []string{rules + "Дан фрагмент, содержащий все наборы, при которых F истинна.\n" + table + asks}},
	{Refusal: "unread", Texts: []string{rules + table + asks + model + "ab.", rules + "F\t?\t?\t?\t?\n1\t1\t\t0\t0\n" + asks}},
}

func TestRules(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), cases) }

func TestPractice(t *testing.T) { examtest.Generator(t, New(), 4) }

func TestPrograms(t *testing.T) {
	t.Parallel()
	examtest.Programs(t, New(), cases)
	for _, in := range examtest.Practice(t, New(), 2) {
		examtest.RunProgram(t, New(), in)
	}
}

func TestLostRowsAreAskedFor(t *testing.T) {
	if refusal := examtest.Refused(t, New(), task.Input{Text: rules + lost + asks}); refusal.Missing != task.MissingEnd ||
		refusal.Unread != nil {
		t.Errorf("got %+v", refusal)
	}
}

func TestAnswers(t *testing.T) {
	in := task.Input{Text: rules + table + asks}
	solution := examtest.Solve(t, New(), in)
	for given, want := range map[string]task.Grade{
		"Ответ: Z, W, X, Y": task.Right, "zwху": task.Right, "zwx": task.Unreadable, "zwxx": task.Unreadable, "xyzw": task.Wrong,
	} {
		if got := solution.Check(0, given).Grade; got != want {
			t.Errorf("%s got the grade %d, want %d", given, got, want)
		}
	}
	examtest.Mistakes(t, New(), in, map[string]string{"xwzy": "2-implication", "wxyz": ""})
	examtest.Mistakes(t, New(), task.Input{Text: "F = x ∨ y ∧ ¬y\n1 . 1\n1 . 1\n. . 0\nКакому столбцу соответствует каждая переменная?"},
		map[string]string{"yx": "2-repeats"})
	examtest.Mistakes(t, New(), task.Input{Text: "F = x ∧ (y → z)\n0 0 1 1\n0 1 1 1\nКакому столбцу соответствует каждая переменная?"},
		map[string]string{"zxy": "2-inverse"})
	steps := solution.Explain(0, "steps")
	if _, err := picture.Draw(lessons.Builtin(), steps[len(steps)-1].Figure); err != nil {
		t.Error(err)
	}
}

// Filling the blanks in every way finds the same orders as matching rows with sets.
func TestAgainstFillingTheBlanks(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 1))
	for range 200 {
		p := problem{letters: "xyz", functions: []function{{"F", draftFormula(dice, []string{"x", "y", "z", "x"})}}}.tabulated()
		for range exam.Between(dice, 1, 3) {
			cell := func() string { return exam.Pick(dice, "0", "1", ".") }
			p.rows = append(p.rows, cell()+cell()+cell()+exam.Pick(dice, "0", "1"))
		}
		want := slices.DeleteFunc(permutations(p.letters), func(order string) bool {
			return !canFill(p.functions[0].formula, order, strings.Join(p.rows, " "))
		})
		if got := p.orders(); !slices.Equal(got, want) {
			t.Fatalf("%s %q gave %q, want %q", p.functions[0].formula.Math(), p.rows, got, want)
		}
	}
}

func canFill(f *expr.Expr, order, rows string) bool {
	if strings.Contains(rows, ".") {
		return canFill(f, order, strings.Replace(rows, ".", "0", 1)) || canFill(f, order, strings.Replace(rows, ".", "1", 1))
	}
	for row := range strings.FieldsSeq(rows) {
		if strings.Count(rows, row) > 1 || f.Eval(problem{letters: order}.given(row)).String() != row[len(order):] {
			return false
		}
	}
	return true
}
