package parameter

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
)

// definition gives a name to a claim about some letters: ТРЕУГ(n, m, k).
type definition struct{ Head, Body *expr.Expr }

const (
	// meant is the claim in a definition, and amount is «сумма чисел s и d».
	meant  grammar.Category[*expr.Expr] = "Meant"
	amount grammar.Category[*expr.Expr] = "Measured"
	// oneCase is «МАКС(a, b) = a, если a > b», as an implication.
	oneCase grammar.Category[*expr.Expr] = "OneCase"
)

type treeRule = grammar.Rule[*expr.Expr]

// ofLetters builds a tree of the letters captured as name.
func ofLetters(build func(v []*expr.Expr) *expr.Expr) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) {
		var letters []*expr.Expr
		for _, name := range letter.All(p, "name") {
			letters = append(letters, expr.Var(name))
		}
		return build(letters), nil
	}
}

func joining(op *expr.Op) func(grammar.Parts) (*expr.Expr, error) {
	return ofLetters(func(v []*expr.Expr) *expr.Expr { return op.Of(v...) })
}

func makeTriangle(v []*expr.Expr) *expr.Expr {
	isShorter := func(side, a, b *expr.Expr) *expr.Expr { return expr.Gt.Of(expr.Add.Of(a, b), side) }
	return expr.And.Join(isShorter(v[2], v[0], v[1]), isShorter(v[1], v[0], v[2]), isShorter(v[0], v[1], v[2]))
}

func areAngles(v []*expr.Expr) *expr.Expr {
	return expr.And.Of(expr.Eq.Of(expr.Add.Join(v...), expr.Num(180)), expr.Gt.Of(expr.Min.Of(expr.ListOf.Of(v...)), expr.Num(0)))
}

func endAlike(v []*expr.Expr) *expr.Expr {
	return expr.Eq.Of(expr.Mod.Of(v[0], expr.Num(10)), expr.Mod.Of(v[1], expr.Num(10)))
}

var definitions = grammar.Join(amount.Rules([]treeRule{
	{Pattern: `сумма Operand name:Name и name:Name`, Build: joining(expr.Add), Examples: []string{"сумма целых чисел s и d"}},
	{Pattern: `разность Operand name:Name и name:Name`, Build: joining(expr.Sub), Examples: []string{"разность чисел n и m"}},
	{
		Pattern:  `(произведение Operand | площадь прямоугольника (со сторонами | с длинами сторон)) name:Name и name:Name`,
		Build:    joining(expr.Mul),
		Examples: []string{"площадь прямоугольника со сторонами a и b"},
	},
	{
		Pattern:  `(Operand | [результат] (разности | суммы | выражения) | разность | сумма) f:Arithmetic`,
		Build:    func(p grammar.Parts) (*expr.Expr, error) { return inUsualCase(formula.Arithmetic.Of(p, "f")), nil },
		Examples: []string{"числа c", "результат разности n - m"},
	},
}), meant.Rules([]treeRule{{
	Pattern: `существует [невырожденный] треугольник (с длинами сторон | со сторонами) name:Name name:Name [и] name:Name
		| из отрезков [длиной | с длинами | длин] name:Name name:Name [и] name:Name можно (составить | построить) [невырожденный] треугольник`,
	Build:      ofLetters(makeTriangle),
	Examples:   []string{"существует треугольник со сторонами n, m и k"},
	NearMisses: []string{"существует вырожденный треугольник со сторонами n, m и k"},
}, {
	Pattern:  `[значения] Operand name:Name name:Name [и] name:Name (являются | могут быть) углами [невырожденного] треугольника`,
	Build:    ofLetters(areAngles),
	Examples: []string{"числа a, b, c являются углами треугольника"},
}, {
	Pattern: `Operand name:Name (оканчивается | заканчивается) (на ту же цифру | той же цифрой) что и Operand name:Name
		| Operand name:Name и name:Name (оканчиваются | заканчиваются) (на 1 и ту же цифру | 1 и той же цифрой)`,
	Build:    ofLetters(endAlike),
	Examples: []string{"число x оканчивается на ту же цифру, что и число y"},
}, {
	Pattern:  `Operand name:Name [без остатка | нацело] (делится [без остатка | нацело] на | кратно) Operand name:Name [без остатка | нацело]`,
	Build:    joining(expr.Divisible),
	Examples: []string{"n делится на m"},
}, {
	Pattern: `of:Measured (relation:Relation [чем] other:Measured | [Dash] (положительн~ | положителен) [число])`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if !p.Has("relation") {
			return expr.Gt.Of(amount.Of(p, "of"), expr.Num(0)), nil
		}
		return condition.Relation.Of(p, "relation").Of(amount.Of(p, "of"), amount.Of(p, "other")), nil
	},
	Examples: []string{"сумма чисел s и d больше 0", "разность чисел n и m положительна"},
}, {
	Pattern:  `Operand f:ClaimFormula`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return inUsualCase(formula.Claim.Of(p, "f")), nil },
	Examples: []string{"n + m > 7"},
}}), oneCase.Rules([]treeRule{{
	Pattern: `value:ClaimFormula (если | при) test:ClaimFormula`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return inUsualCase(expr.Implies.Of(formula.Claim.Of(p, "test"), formula.Claim.Of(p, "value"))), nil
	},
	Examples: []string{"МАКС(a, b) = a, если a > b"},
}}), sentence.Rules([]fact{{
	Pattern: `[и | а] [пусть] ([Denote] через head:Arithmetic [Denote] | [запись | выражение | функция] head:Arithmetic Denotes)
		([утверждение | высказывание | предикат] [что] | функцию которая возвращает истину если) body:Meant
		[и ложь (в противном случае | иначе)]`,
	Build:      defining,
	Examples:   []string{"Обозначим через БОЛ(s, d) утверждение «сумма чисел s и d больше 9»"},
	NearMisses: []string{"Обозначим через БОЛ(s, d) утверждение «сумма чисел s и k больше 9»"},
}, {
	Pattern:    `[здесь | где] case:OneCase [и | а] case:OneCase`,
	Build:      explainingExtreme,
	Examples:   []string{"МИН(a, b) = a, если a < b, и МИН(a, b) = b, если a ≥ b"},
	NearMisses: []string{"МИН(a, b) = a, если a > b, и МИН(a, b) = b, если a ≤ b"},
}, {
	Pattern: `[и | а] [здесь | где] ([Denote] через f:Arithmetic [Denote] | f:Arithmetic [Denotes]) pick:Extreme из [2] [чисел] [Name и Name]`,
	Build: func(p grammar.Parts) (facts, error) {
		if formula.Arithmetic.Of(p, "f").Op != condition.Extreme.Of(p, "pick") {
			return facts{}, grammar.ErrNoSense
		}
		return facts{}, nil
	},
	Examples: []string{"МАКС(a, b) — наибольшее из чисел a и b"}, NearMisses: []string{"МАКС(a, b) — наименьшее из чисел a и b"},
}}))

func defining(p grammar.Parts) (facts, error) {
	d := definition{inUsualCase(formula.Arithmetic.Of(p, "head")), meant.Of(p, "body")}
	letters := d.Head.Free()
	isLetters := len(letters) == len(d.Head.Args) && !slices.ContainsFunc(d.Head.Args, func(arg *expr.Expr) bool { return !arg.IsVar() })
	if d.Head.Op != formula.Call || !isLetters || len(d.Body.Free()) != len(letters) || !condition.Bound(d.Body, letters...) ||
		d.Body.Uses(formula.Call) {
		return facts{}, grammar.ErrNoSense
	}
	return facts{Definitions: []definition{d}}, nil
}

// explainingExtreme makes sure that the cases say what МАКС or МИН is known to be.
func explainingExtreme(p grammar.Parts) (facts, error) {
	told := expr.And.Join(oneCase.All(p, "case")...)
	letters := told.Free()
	if len(letters) != 2 || !told.Uses(expr.Min, expr.Max) {
		return facts{}, grammar.ErrNoSense
	}
	for _, other := range []int64{4, 5, 6} {
		if !told.Eval(expr.Given{letters[0]: expr.Int(5), letters[1]: expr.Int(other)}).IsTrue() {
			return facts{}, grammar.ErrNoSense
		}
	}
	return facts{}, nil
}

// defined puts what the definitions mean in the place of their names.
func (f facts) defined() (*expr.Expr, error) {
	byName := map[string]definition{}
	for _, d := range f.Definitions {
		if _, isTwice := byName[d.Head.Name]; isTwice {
			return nil, grammar.ErrNoSense
		}
		byName[d.Head.Name] = d
	}
	return f.Formula.Rewrite(func(call *expr.Expr) *expr.Expr {
		d, isDefined := byName[call.Name]
		if call.Op != formula.Call || !isDefined || len(call.Args) != len(d.Head.Args) || slices.ContainsFunc(call.Args, isClaim) {
			return call
		}
		return d.Body.Rewrite(func(node *expr.Expr) *expr.Expr {
			if at := slices.IndexFunc(d.Head.Args, node.Equals); at >= 0 {
				return call.Args[at]
			}
			return node
		})
	}), nil
}

func isClaim(e *expr.Expr) bool { return e.Out() == expr.BoolType }
