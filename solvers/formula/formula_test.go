package formula

import (
	"math/rand/v2"
	"strings"
	"testing"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// Each formula as Math prints it, and other ways to write it.
var writings = map[Dialect]map[string][]string{
	OfNumbers: {
		"3·7^41 − 7^12 + x": {
			"3∙7⁴¹ – 7¹² + х", "3*7**41-7**12+x", `$3 \cdot 7^{41} - {7}^{12} + x$`, "3 × 7^41 —\n— 7^12\n+ 𝑥", "3 x 7^(41) − 7^12 + x",
			"3 умно\u00adжить на 7 в сте\u00adпе\u00adни левая круглая скобка 41 правая круглая скобка минус 7 в степени 12 плюс x",
		},
		"3^2 + 2^(n + 1)":             {"З² + 2ⁿ⁺¹", "3 в квадрате плюс 2^{n+1}"},
		"2·x·y − 3·(n − 1)":           {"2xy - 3(n-1)", "2ху − 3 (n − 1)"},
		"5·n^2 + 4·F(n / 2)":          {"5n² + 4F(n / 2)", `5n^2 + 4 \cdot F\left(\frac{n}{2}\right)`, "5n^2+4*F (n/2)"},
		"(x + 1) / 2":                 {`\dfrac{x+1}{2}`, "дробь: числитель: x плюс 1, знаменатель: 2 конец дроби"},
		"n // 10 % 10":                {"n div 10 mod 10", "mod(div(n,10),10)"},
		"1000000 + 3/2":               {"1 000 000 + 1,5", `1\,000` + "\n000 + 1.5"},
		"−2^2 + n!":                   {"-2^2+n!"},
		"1024·768":                    {"1024x768", "1024 х 768", "1024×768"},
		"1 ≤ n ∧ n < 50":              {"1 <= n < 50", "1 меньше или равно n меньше 50", `1 \leqslant n \lt 50`},
		"F(1) = G(1) ∧ G(1) = 10":     {"F(1) = G(1) = 010"},
		"F(3, 5) = |x − 5|":           {"F(3,5) == | x-5 |", "F(3; 5) = abs(x - 5)"},
		"x & 29 ≠ 0 → ¬(x & A = 0)":   {"(x&29 != 0) -> ¬(x & А = 0)", `x \& 29 \ne 0 \to \neg x \& A = 0`},
		"¬ДЕЛ(x, 3) ∨ x ∈ A ∧ y > 1":  {`¬ ДЕЛ (х,3) \/ (x ∈ A) /\ (y>1)`, `\neg \text{ДЕЛ}(x, 3) \lor (x \in A) \land y > 1`},
		"¬(x ∈ [4, 8]) ⊕ x ∈ [1; 20]": {"(x ∉ {4,8}) ≠ (x ∈ [1,20])"},
		"P = [10; 200]":               {"P=[10,200]"},
		"x2 + 1110_2 + 1F0_16":        {"x2 + 1110₂ + 1F0_{16}"},
		"":                            {"(x + 1", "x + 1)", "x +", "1/2n", "5^2x", "[x]", "1 + … + n", "(x > 1) + 2", "2 ∧ 3", "ДЕЛ(x)", "2x3", "1\t+ 2", "x ∈ 5"},
	},
	OfTruths: {
		"F = (¬x ∧ y → z ≡ w)": {"F = ⌐x ˄ y → z ≡ w", "F(x, y, z, w) = !x & y => z == w", `F=\overline{x} \wedge y \to z \equiv w`},
		"F1 = (x ∨ y)":         {"F₁ = x ˅ y", "F_1 = x v y", "F1 = x or y", "F1 = x ИЛИ у"},
		"a ∧ b ⊕ c ∨ d":        {"a ∧ b ≠ c ∨ d"},
		"(x → y) → z":          {"x → y → z"},
		"":                     {"xy", "x <= y", "x + y", "x ∧ 2", "x ¬y"},
	},
	OfNumerals: {
		"2x9A_19 + x_7":   {"2х9А₁₉ + x₇", "2x9A_{19} + x_(7)", "2x9A(19) + x_7", "2x9A 19 + x_7", `\overline{2x9A}_{19} + x_7`},
		"ABy_p = 77_2x":   {"АВу_р = 77_(2x)", "AByₚ = 77_{2x}"},
		"zx8 + 12·5^x":    {"zx8 + 12*5^x"},
		"3^100 − x":       {"З^100 – х"},
		"10_(n + 1) + 10": {"10_{n+1} + 10"},
	},
}

func TestWritings(t *testing.T) {
	for dialect, formulas := range writings {
		for want, others := range formulas {
			for _, text := range others {
				got := ""
				if tree, err := dialect.Parse(text); err == nil {
					got = tree.Math()
				}
				if got != want {
					t.Errorf("%q is read as %q, want %q", text, got, want)
				}
			}
		}
	}
}

func TestFormulasInProse(t *testing.T) {
	const phrase grammar.Category[string] = "Phrase"
	g := grammar.New(Rules, phrase.Rules([]grammar.Rule[string]{{
		Pattern:  `f:Formula`,
		Build:    func(p grammar.Parts) (string, error) { return Any.Of(p, "f").Math(), nil },
		Examples: []string{"x + 1"},
	}, {
		Pattern:  `где | целое | если | это | цены | '%' | Number - ричная | у вани`,
		Examples: []string{"где"},
	}}))
	if err := g.Check(); err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"7^5 – x, где x – целое.":    "7^5 − x | x",
		"F(n) = n (n > 1)":           "F(n) = n | n > 1",
		"– F(1) = 1\n– F(n) = 2":     "F(1) = 1 | F(n) = 2",
		"7^5 + 7^3\n– 7 это":         "7^5 + 7^3 − 7",
		"F(1) = 1\nF(2) = 3":         "F(1) = 1 | F(2) = 3",
		"**2^5** это 20% цены":       "2^5 | 20",
		`это $\frac{1}{x}$, {7}^{2}`: "1 / x | 7^2",
		"((x > 1) ∧ (y > 2)":         "unread",
		"(x > 1) ∧ (y > 2))":         "unread",
		"7^5 + 7^3 –":                "unread",
		"7^5 – (3 + ) – x":           "unread",
	} {
		covered, err := grammar.Cover(g, phrase, text)
		if err != nil {
			t.Fatal(err)
		}
		var readings []string
		for _, reading := range covered.Readings {
			var formulas []string
			for _, each := range reading {
				formulas = append(formulas, each.Value)
			}
			readings = append(readings, strings.Join(formulas, " | "))
		}
		if len(covered.Unread) > 0 {
			readings = []string{"unread"}
		}
		if got := strings.Join(readings, " OR "); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}

func TestLimits(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("(", maxDepth) + "1" + strings.Repeat(")", maxDepth),
		strings.Repeat("1 + ", maxLexemes) + "1",
		strings.Repeat("2^", maxDepth) + "2",
		strings.Repeat("2 (", 18) + "1 + 1" + strings.Repeat(")", 18),
		strings.Repeat("7", maxDigits+1),
	} {
		if _, err := OfNumbers.Parse(text); err == nil {
			t.Errorf("%.20s… is read", text)
		}
	}
}

func TestValues(t *testing.T) {
	for text, want := range map[string]string{"5! + 1F_16": "151", "2^3^2": "512", "19_8": "undefined", "max(2, 7) // 2": "3"} {
		if tree, err := OfNumerals.Parse(text); err != nil || tree.Eval(nil).String() != want {
			t.Errorf("%s is %v, %v; want %s", text, tree, err, want)
		}
	}
}

func TestPrintedFormulasReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(ops ...*expr.Op) *expr.Op { return ops[random.IntN(len(ops))] }
	var number, truth func(depth int) *expr.Expr
	number = func(depth int) *expr.Expr {
		switch {
		case depth > 0:
			return pick(expr.Add, expr.Sub, expr.Mul, expr.Div, expr.Quot, expr.Mod, expr.Pow).Of(number(depth-1), number(random.IntN(depth)))
		case random.IntN(3) == 0:
			return expr.Var("x")
		}
		return expr.Num(random.Int64N(7) - 1)
	}
	truth = func(depth int) *expr.Expr {
		if depth == 0 {
			return pick(expr.Lt, expr.Eq, expr.Ne, expr.Divisible).Of(number(2), number(1))
		}
		return pick(expr.And, expr.Or, expr.Implies, expr.Equiv, expr.Xor).Of(expr.Not.Of(truth(depth-1)), truth(random.IntN(depth)))
	}
	for range 300 {
		tree := truth(random.IntN(3))
		read, err := OfNumbers.Parse(tree.Math())
		if err != nil || read.Math() != tree.Math() {
			t.Fatalf("%s is read as %v, %v", tree.Math(), read, err)
		}
	}
}
