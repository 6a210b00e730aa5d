package expr

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"egebot/solvers/pythontest"
)

var n, item, row = Var("n"), Var("item"), Var("row")

func TestEvaluation(t *testing.T) {
	even := Divisible.Of(item, Num(2))
	none := Filter.Bind(row, item, Gt.Of(item, Num(100)))
	given := Given{"n": Int(-120), "row": Ints(4, 7, 4, -1)}
	for want, e := range map[string]*Expr{
		"9223372036854775808": Add.Of(Num(math.MaxInt64), Num(1)),
		"7/2":                 Mean.Of(row),
		"6":                   Mod.Of(n, Num(7)),
		"-18":                 Quot.Of(n, Num(7)),
		"-17":                 Trunc.Of(Div.Of(n, Num(7))),
		"1/8":                 Pow.Of(Num(2), Num(-3)),
		"[1, 7, 0]":           Digits.Of(n, Num(8)),
		"[1, 2, 3, 4, 6, 12]": Divisors.Of(Num(12)),
		"[2, 2, 2, 3, 5]":     PrimeFactors.Of(Abs.Of(n)),
		"2":                   Count.Of(Filter.Bind(row, item, even)),
		"[7, -1]":             Filter.Bind(row, item, Eq.Of(Occurs.Of(row, item), Num(1))),
		"[4, 4]":              Head.Of(Tail.Of(Sorted.Of(row), Num(-1)), Num(-1)),
		"-1":                  MinBy.Bind(row, item, Abs.Of(item)),
		"undefined":           Or.Of(Gt.Of(Mean.Of(none), n), Lt.Of(Num(2), Num(1))),
		"0":                   And.Of(Gt.Of(Mean.Of(none), n), Lt.Of(Num(2), Num(1))),
	} {
		if got := e.Eval(given).String(); got != want {
			t.Errorf("%s gave %s, want %s", e, got, want)
		}
	}
}

func TestNestedLoopsKeepTheirOwnVariables(t *testing.T) {
	other := Var("other")
	below := Count.Of(Filter.Bind(row, other, Lt.Of(other, item)))
	ranks := Map.Bind(row, item, Add.Of(below, Max.Of(Map.Bind(row, other, Abs.Of(other)))))
	if got := ranks.Eval(Given{"row": Ints(5, -9, 7)}).String(); got != "[10, 9, 11]" {
		t.Errorf("%s gave %s", ranks, got)
	}
}

func TestLimits(t *testing.T) {
	many := Given{"row": List(make([]Value, 100_000))}
	square := Map.Bind(row, item, Occurs.Of(row, item))
	f, err := Compile(square, many)
	if err != nil {
		t.Fatal(err)
	}
	f.env.work = MaxWork - 1_000_000
	if f.At().IsDefined() || !f.Exhausted() {
		t.Error("a quadratic loop ran past the limit")
	}
	if Pow.Of(Num(7), Num(1e9)).Eval(nil).IsDefined() {
		t.Error("a huge power was computed")
	}
	if _, err := Compile(n, nil); err == nil {
		t.Error("a variable with no value was compiled")
	}
}

func TestLongDigitsAgreeWithTheLibrary(t *testing.T) {
	number := new(big.Int).Exp(big.NewInt(6), big.NewInt(300), nil)
	for base := 2; base <= 10; base++ {
		digits := Digits.Apply(Big(number), Int(int64(base)))
		if got := strings.Join(Strings(digits.Items()), ""); got != number.Text(base) {
			t.Errorf("base %d gave %s", base, got)
		}
	}
}

func TestBracketsAreOnlyWhereNeeded(t *testing.T) {
	a, b := Var("a"), Var("b")
	e := Implies.Of(Not.Of(Lt.Of(Sub.Of(a, Sub.Of(b, Num(1))), Pow.Of(Num(-2), a))), And.Of(Or.Of(a, b), b))
	if got, want := e.Math(), "¬(a − (b − 1) < (-2)^a) → (a ∨ b) ∧ b"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

type randomTrees struct{ *rand.Rand }

func (r randomTrees) pick(choices ...func() *Expr) *Expr { return choices[r.IntN(len(choices))]() }

func (r randomTrees) op(ops ...*Op) *Op { return ops[r.IntN(len(ops))] }

func (r randomTrees) number(depth int, leaf *Expr) *Expr {
	if depth == 0 {
		return r.pick(func() *Expr { return leaf }, func() *Expr { return Num(r.Int64N(30) - 5) })
	}
	sub := func() *Expr { return r.number(depth-1, leaf) }
	return r.pick(sub,
		func() *Expr { return r.op(Add, Sub, Mul, Quot, Mod, BitAnd).Of(sub(), sub()) },
		func() *Expr { return r.op(Neg, Abs).Of(sub()) },
		func() *Expr { return Pow.Of(sub(), Num(r.Int64N(4))) },
		func() *Expr { return r.op(Count, Sum, Product, Min, Max, GCD).Of(r.list(depth-1, leaf)) },
		func() *Expr { return At.Of(r.list(depth-1, leaf), Num(r.Int64N(2)-1)) })
}

func (r randomTrees) list(depth int, leaf *Expr) *Expr {
	if depth == 0 {
		return r.pick(func() *Expr { return row }, func() *Expr { return Digits.Of(leaf, Num(3+7*r.Int64N(2))) })
	}
	sub := func() *Expr { return r.list(depth-1, leaf) }
	return r.pick(sub,
		func() *Expr { return Filter.Bind(sub(), item, r.condition(depth-1, item)) },
		func() *Expr { return Map.Bind(sub(), item, r.number(depth-1, item)) },
		func() *Expr { return r.op(Sorted, Distinct).Of(sub()) },
		func() *Expr { return r.op(Divisors, PrimeFactors).Of(leaf) },
		func() *Expr { return r.op(Head, Tail).Of(sub(), Num(2*r.Int64N(2)-1)) })
}

func (r randomTrees) condition(depth int, leaf *Expr) *Expr {
	number, list := func() *Expr { return r.number(depth, leaf) }, func() *Expr { return r.list(depth, leaf) }
	sub := func() *Expr { return r.condition(max(depth-1, 0), leaf) }
	return r.pick(
		func() *Expr { return r.op(Eq, Ne, Lt, Le, Gt, Ge, Divisible).Of(number(), number()) },
		func() *Expr { return r.op(Prime, PerfectSquare).Of(leaf) },
		func() *Expr { return r.op(Different, Same, Palindrome, Increasing, NonIncreasing).Of(list()) },
		func() *Expr { return r.op(StartsWith, EndsWith, Holds).Of(list(), Const(Ints(r.Int64N(3)))) },
		func() *Expr { return Not.Of(sub()) },
		func() *Expr { return r.op(And, Or, Implies, Equiv, Xor).Of(sub(), sub()) })
}

func TestPythonAgreesWithEvaluation(t *testing.T) {
	pythontest.Need(t)
	r := randomTrees{rand.New(rand.NewPCG(1, 2))}
	given := Given{"n": Int(120), "row": Ints(12, -7, 12, 101, 0)}
	var python Python
	// Python stops at an undefined part even where the rest would settle the whole.
	checks := `n, row, agreed = 120, [12, -7, 12, 101, 0], 0
def check(code, want):
    global agreed
    try:
        assert eval(code) == want, code
        agreed += 1
    except (IndexError, ValueError, ZeroDivisionError):
        pass
`
	for range 600 {
		if e := r.condition(2, n); e.Eval(given).IsDefined() {
			checks += fmt.Sprintf("check(%q, %s)\n", python.Code(e), e.Eval(given))
		}
	}
	command := exec.CommandContext(t.Context(), "python3", "-")
	command.Stdin = strings.NewReader(python.Preamble() + checks + "assert agreed > 400, agreed")
	if output, err := command.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}
