package parameter

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"egebot/lessons"
	"egebot/lessons/picture"
	"egebot/solvers/exam"
	"egebot/solvers/exam/examtest"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/task"
)

func natural(pick, f string) string {
	return "При каком " + pick + " натуральном A выражение " + f + " истинно для каждого натурального x?"
}

func inPlane(pick, f string) string {
	return "Найдите " + pick + " целое A, при котором выражение " + f + " истинно при всех целых неотрицательных x и y."
}

func onLine(pick, f string) string {
	return "Даны отрезки P = [4; 19] и Q = [11; 32]. Формула " + f + " верна при любом x. Какова " + pick + " длина отрезка A?"
}

func ofSets(question string) string {
	return "Элементами множеств A, P, Q являются натуральные числа, причём P = {2, 3, 5, 8} и Q = {3, 5, 7}. Выражение " +
		"((x ∈ P) ∧ (x ∈ Q) → (x ∈ A)) ∧ ((x ∈ A) → (x ∈ P)) истинно при любом x. Определите " + question + " элементов множества A."
}

const (
	corner  = "(x > 7) ∨ (y ≥ x) ∨ (x + 2y < A)"
	overlap = "((x ∈ P) ∧ (x ∈ Q)) → (x ∈ A)"
	shifted = "(ДЕЛ(x, 4) → ¬ДЕЛ(x, 6)) ∨ (x + A ≥ 90)"
	twoBits = "((x & 45 ≠ 0) ∧ (x & 9 = 0)) → (x & A ≠ 0)"
)

var wordings = []examtest.Case{
	{Answer: "20", Texts: []string{
		inPlane("наименьшее", corner), inPlane("минимальное", `(х > 7) \/ (у >= х) \/ (х + 2*у < А)`),
		"Дано выражение: " + corner + ". Для какого наименьшего A оно тождественно истинно, если x и y — целые неотрицательные числа?",
		"Для какого наименьшего целого A выражение " + corner + " обращается в истину при всех целых x ≥ 0 и y ≥ 0?",
		"Укажите наименьшее целое A, такое что при любых целых неотрицательных x, y ложна формула ¬(" + corner + ").",
		"Для какого наименьшего целого A приведённая ниже формула всегда истинна (т.е. равна 1) при целых неотрицательных x и y?\n" + corner,
	}},
	{Answer: "13", Texts: []string{
		"Обозначим через ТРЕУГ(n, m, k) утверждение «существует треугольник со сторонами n, m и k». " +
			"Для какого наименьшего натурального A формула ТРЕУГ(x, 5, 9) → (МАКС(x, 4) ≤ A) истинна при любом натуральном x? " +
			"МАКС(a, b) = a, если a > b, и МАКС(a, b) = b, если a ≤ b.",
		"Обозначим через БОЛ(y, x) утверждение «разность чисел y и x положительна». " +
			"Для какого наименьшего натурального A формула БОЛ(x, A) → БОЛ(x, 13) истинна при любом натуральном x?",
	}},
	{Answer: "16", Texts: []string{
		"Обозначим через ТРЕУГ(n, m, k) утверждение «существует треугольник со сторонами n, m и k». " +
			"Для какого наибольшего натурального A формула ТРЕУГ(A, 5, x) → (x ≤ 20) истинна при любом натуральном x?",
	}},
	{Answer: "19", Texts: []string{
		"Найдите наибольшее целое A, при котором существуют целые неотрицательные x и y, для которых выражение " + corner + " ложно.",
		"Для какого наибольшего A формула " + corner + " ложна хотя бы при одном целом неотрицательном значении x и y? В ответе укажите число A.",
	}},
	{Answer: "10", Texts: []string{
		"На числовой прямой дан отрезок A. Формула ((x ∈ A) → (x² ≤ 49)) ∧ ((y² ≤ 25) → (y ∈ A)) верна при всех вещественных x и y. " +
			"Какую наименьшую длину может иметь отрезок A?",
	}},
	// The dangerous points are an endless wedge.
	{Answer: "37", Texts: []string{inPlane("наименьшее", "(3x - 4y < A) ∨ (x - y > 12)")}},
	{Answer: "80", Texts: []string{inPlane("наибольшее", "(x·y > A) ∨ (x > y) ∨ (x < 9)")}},
	{Answer: "-6", Texts: []string{inPlane("наибольшее", "(x - y > A) ∨ (y > 5)")}},
	{Answer: "99999", Texts: []string{inPlane("наибольшее", "(y + 4x ≠ 500000) ∨ (A < x) ∨ (A < y)")}},
	{Answer: "4", Texts: []string{"Сколько существует целых A, " +
		"для которых ((x < 4) → (x < A)) ∧ ((x < A) → (x^2 < 40)) верно при любом натуральном x?"}},
	{Answer: "78", Texts: []string{natural("наименьшем", shifted), "Найти наименьшее A: " + shifted + " истинно при любом x"}},
	{Answer: "60", Texts: []string{
		natural("наибольшем", "¬ДЕЛ(x, A) → (ДЕЛ(x, 12) → ¬ДЕЛ(x, 10))"), natural("наименьшем", "ДЕЛ(x, A) → ДЕЛ(x, 12) ∧ x % 10 = 0"),
	}},
	{Answer: "6", Texts: []string{natural("наибольшем", "ДЕЛ(90, A) ∧ (ДЕЛ(x, 24) → ДЕЛ(x, A))")}},
	{Answer: "36", Texts: []string{natural("наименьшем", twoBits)}},
	{Answer: "45", Texts: []string{natural("наибольшем", "(x & A ≠ 0) → ((x & 12 = 0) → (x & 33 ≠ 0))")}},
	{Answer: "8", Texts: []string{onLine("наименьшая", overlap),
		strings.Replace(onLine("минимальная", overlap), "любом", "любом натуральном", 1)}},
	{Answer: "28", Texts: []string{onLine("наименьшая", "¬((x ∈ P) ≡ (x ∈ Q)) → (x ∈ A)")}},
	{Answer: "13", Texts: []string{onLine("наибольшая", "(x ∈ A) → ¬((x ∈ P) ≡ (x ∈ Q))")}},
	{Answer: "12", Texts: []string{onLine("наименьшая", "(x ∈ P) ∧ ДЕЛ(x, 3) → (x ∈ A)"), onLine("наибольшая", "(x ∈ A) → (x^2 ≤ 36)")}},
	{Answer: "2", Texts: []string{ofSets("наименьшее количество")}},
	{Answer: "18", Texts: []string{ofSets("наибольшую сумму")}},
	{Answer: "15", Texts: []string{ofSets("наименьшее произведение")}},

	{Refusal: "readings", Texts: []string{
		strings.Replace(onLine("наименьшая", "(x ∈ P) ∧ (x ∉ Q) → (x ∈ A)"), "любом", "любом натуральном", 1),
		"Найдите наименьшее натуральное A, при котором (x > 5) ∨ (9 - x < A) истинно при любом x.",
	}},
	{Refusal: "unbounded", Texts: []string{inPlane("наибольшее", corner), natural("наибольшем", "ДЕЛ(x, A) → ДЕЛ(x, 6)")}},
	{Refusal: "endless", Texts: []string{natural("наибольшем", twoBits), onLine("наибольшая", overlap)}},
	{Refusal: "nothing-fits", Texts: []string{
		inPlane("наименьшее", "(x < y) ∨ (x < A)"), onLine("наименьшая", "(x ∈ P) ∨ (x ∈ A)"),
		onLine("наименьшая", "(x ∈ A) ≡ ¬((x ∈ P) ≡ (x ∈ Q))"),
	}},
	{Refusal: "nothing-needed", Texts: []string{onLine("наименьшая", "(x ∈ A) → (x ∈ P)")}},
	{Refusal: "mixed", Texts: []string{
		onLine("наибольшая", "(x ∈ A) → (x^2 ≤ 37)"),
		strings.Replace(natural("наименьшем", shifted), "натурального x", "вещественного x", 1),
	}},
	{Refusal: "other-letter", Texts: []string{natural("наименьшем", "(x2 > 50) ∨ (x < A)"), onLine("наименьшая", "(x ∈ R) → (x ∈ A)")}},
	{Refusal: "foreign", Texts: []string{natural("наименьшем", "(x > 2000000000) ∨ (x < A)"), natural("наименьшем", "(x / 3 > 2) ∨ (x < A)")}},
	{Refusal: "too-long", Texts: []string{natural("наименьшем", strings.Repeat("(x > 1) ≡ ", 30)+"(x < A)")}},
	{Refusal: "conflict", Texts: []string{onLine("наименьшая", overlap) + " Формула ложна при любом x."}},
	{Refusal: "no-truth", Texts: []string{"Найдите наименьшее натуральное A, при котором " + shifted + " истинно."}},
}

func TestWordings(t *testing.T) { examtest.Wordings(t, New(), wordings) }
func TestPractice(t *testing.T) { examtest.Generator(t, New(), 20) }

func TestRulesReadTheirExamples(t *testing.T) {
	if err := New().CheckRules(); err != nil {
		t.Fatal(err)
	}
}

func TestPrograms(t *testing.T) {
	examtest.Programs(t, New(), slices.DeleteFunc(slices.Clone(wordings), func(c examtest.Case) bool { return c.Answer == "99999" }))
}

func TestMistakes(t *testing.T) {
	for text, named := range map[string]map[string]string{
		inPlane("наименьшее", corner):                          {"19": "exam-strict", "500": ""},
		natural("наименьшем", shifted):                         {"90": "15-zero", "79": "exam-strict"},
		onLine("наименьшая", overlap):                          {"9": "15-points"},
		onLine("наименьшая", "¬((x ∈ P) ≡ (x ∈ Q)) → (x ∈ A)"): {"20": "15-pieces", "8": ""},
		onLine("наименьшая", "(x ∈ P) ∧ (x ∉ Q) → (x ∈ A)"):    {"6": "15-whole", "8": "15-points"},
	} {
		examtest.Mistakes(t, New(), task.Input{Text: text}, named)
	}
}

func TestExplanationShowsTheDecidingStep(t *testing.T) {
	for text, want := range map[string]string{
		inPlane("наименьшее", corner):  "нужно 7 + 2·6 < A, то есть 19 < A",
		natural("наименьшем", twoBits): "A = 32 + 4 = 36",
		onLine("наименьшая", overlap):  "19 − 11 = 8",
	} {
		solution := examtest.Solve(t, New(), task.Input{Text: text})
		if got := examtest.Study(t, solution); !strings.Contains(got, want) {
			t.Errorf("%q is not in:\n%s", want, got)
		}
		steps := slices.DeleteFunc(solution.Explain(0, ""), func(s task.Step) bool { return s.Figure == nil })
		if len(steps) != 1 {
			t.Fatalf("%s\nhas %d pictures", text, len(steps))
		}
		if _, err := picture.Draw(lessons.Builtin(), steps[0].Figure); err != nil {
			t.Error(err)
		}
	}
}

func TestSolvingIsCancelled(t *testing.T) {
	p, _ := drafts[1][2].roll(rand.New(rand.NewPCG(1, 5)), false)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := p.Solve(ctx); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

// randomFormula joins some of the simple tests, which have a %d for each number.
func randomFormula(dice *rand.Rand, depth int, tests ...string) string {
	if depth == 0 {
		test := exam.Pick(dice, tests...)
		for strings.Contains(test, "%d") {
			test = strings.Replace(test, "%d", fmt.Sprint(exam.Between(dice, 1, 7)), 1)
		}
		return exam.Pick(dice, "", "", "¬") + "(" + strings.Replace(test, "?", exam.Pick(dice, "<", "≤", ">", "≥", "=", "≠"), 1) + ")"
	}
	return "(" + randomFormula(dice, dice.IntN(depth), tests...) + exam.Pick(dice, "∨", "∨", "→", "∧", "≡") +
		randomFormula(dice, depth-1, tests...) + ")"
}

// Every verdict on one value is checked: a counterexample must be one, and a proof must survive a brute force.
func TestProverAgainstBruteForce(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 5))
	families := [][]string{
		{"%dx - %dy ? A", "x + %dy ? %d·%d", "x ? %dy", "x·y ? A", "|x - %d| ? y", "A ? y"},
		{"ДЕЛ(x, %d)", "ДЕЛ(x, A)", "ДЕЛ(%d·%d, A)", "x + A ? %d·%d", "x ∈ [%d; 20]", "x mod %d ? 2", "x div A ? %d", "ДЕЛ(A, x + 1)"},
		{"x & %d = 0", "x & A = 0", "x & A ≠ 0", "x & 13 ? %d"},
	}
	proofs, answers := 0, 0
	for round := range 300 {
		tree, err := formula.OfNumbers.Parse(randomFormula(dice, 2, families[round%3]...))
		if err != nil {
			t.Fatal(err)
		}
		p := problem{formula: tree, measure: value, greatest: dice.IntN(2) == 0, parameter: domain{name: "A", span: from(1)}, budget: 1000}
		p.variables = []domain{{name: "x", span: from(float64(dice.IntN(2)))}, {name: "y", span: from(0)}}
		if round%3 != 0 {
			p.variables = p.variables[:1]
		}
		plain := tree.Rewrite(func(e *expr.Expr) *expr.Expr {
			if e.Op == formula.In {
				return expr.And.Of(expr.Ge.Of(e.Args[0], e.Args[1].Args[0]), expr.Le.Of(e.Args[0], e.Args[1].Args[1]))
			}
			return e
		})
		compiled, _ := expr.Compile(plain, nil, "A", "x", "y")
		holds := func(a, x, y float64) bool {
			return compiled.At(expr.Int(int64(a)), expr.Int(int64(x)), expr.Int(int64(y))).IsTrue()
		}
		w, err := p.solveNumber(t.Context())
		if err == nil {
			answers++
		}
		for a := 1.0; a <= 20; a++ {
			search := p.prover(t.Context())
			point, fails := search.counterexample(a)
			switch {
			case fails && (holds(a, point.spans[1].low, point.spans[2].low) || err == nil && a == w.answer):
				t.Fatalf("%s: A = %v is not refuted by %s", show(tree), a, point.coordinates())
			case fails || search.err != nil:
				continue
			case err == nil && a != w.answer && a > w.answer == p.greatest:
				t.Fatalf("%s: A = %v is better than %v", show(tree), a, w.answer)
			}
			proofs++
			for i := range 900 {
				x, y := float64(i), 0.0
				if len(p.variables) == 2 {
					x, y = float64(i/30), float64(i%30)
				}
				if x >= p.variables[0].low && !holds(a, x, y) {
					t.Fatalf("%s: A = %v was proved, but fails at %v, %v", show(tree), a, x, y)
				}
			}
		}
	}
	if proofs < 500 || answers < 50 {
		t.Errorf("only %d proofs and %d answers were checked", proofs, answers)
	}
}

func TestSegmentsAgainstBruteForce(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 5))
	answers := 0
	for range 600 {
		tree, _ := formula.OfNumbers.Parse(randomFormula(dice, 2, "x ∈ A", "x ∈ A", "x ∈ [%d; 9]", "x ∈ [0; %d]", "x ∈ [7; 7 + %d]"))
		p := problem{formula: tree, measure: length, greatest: dice.IntN(2) == 0, parameter: domain{name: "A"},
			variables: []domain{{"x", anything, true}}}
		w, err := p.solveLine()
		if err != nil {
			continue
		}
		answers++
		claim, b := tree.Replace(p.inA(), expr.Var("A")), p.whole()
		var lengths []float64
		for left := -2.0; left < 17; left++ {
			for right := left; right < 17; right++ {
				fits := true
				for x := -3.0; x < 18 && fits; x += 0.5 {
					within, without := b.at(0, isTrue).at(1, only(x)).of(claim), b.at(0, isFalse).at(1, only(x)).of(claim)
					fits = left <= x && x <= right && within == isTrue || (x <= left || x >= right) && without == isTrue // an end may be open
				}
				if fits {
					lengths = append(lengths, right-left)
				}
			}
		}
		if len(lengths) == 0 || p.greatest && w.answer != slices.Max(lengths) || !p.greatest && w.answer != slices.Min(lengths) {
			t.Fatalf("%s: got %v of the lengths %v", show(tree), w.answer, lengths)
		}
	}
	if answers < 40 {
		t.Errorf("only %d answers were checked", answers)
	}
}

func FuzzRead(f *testing.F) {
	examtest.Seed(f, wordings)
	f.Fuzz(func(t *testing.T, text string) { examtest.Survive(t, New(), task.Input{Text: text}) })
}
