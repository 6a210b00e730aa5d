package divisors

import (
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// clauses are the conditions that only this task words so.
var clauses = grammar.Join(condition.Clause.Rules([]rule{{
	Pattern: `low:Quantity from:(≤ | <) of:Quantity to:(≤ | <) high:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		from := map[string]*expr.Op{"≤": expr.Ge, "<": expr.Gt}[p.Text("from")].Of(tree(p, "of"), tree(p, "low"))
		to := map[string]*expr.Op{"≤": expr.Le, "<": expr.Lt}[p.Text("to")].Of(tree(p, "of"), tree(p, "high"))
		return expr.And.Of(from, to), nil
	},
	Examples: []string{"0 < M(N) < 500"},
}, {
	Pattern: `среди (его | их) делителей ThereIs (число | делитель) test:Attribute [(при этом | причем) (этот делитель | он | оно) more:Predicate]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		test := expr.And.Join(condition.Attribute.Of(p, "test").Test, tree(p, "more"))
		return expr.Ge.Of(expr.Count.Of(condition.Where(expr.Divisors.Of(number), test)), expr.Num(1)), nil
	},
	Examples: []string{"среди их делителей есть число, оканчивающееся на 3, причём этот делитель не равен 3"},
}, {
	Pattern:  `ThereIs test:Piece`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return tree(p, "test").Replace(condition.It, number), nil },
	Examples: []string{"есть цифра 1 или 7"},
}}), piece.Rules([]rule{{
	Pattern: `[хотя бы 1 [из]] цифр~ n:Number {n:Number} или [цифр~] n:Number`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		var either *expr.Expr
		for _, digit := range p.Numbers("n") {
			if digit > 9 {
				return nil, grammar.ErrNoSense
			}
			same := condition.Where(condition.DigitsOf(number), expr.Eq.Of(condition.It, expr.Num(digit)))
			either = expr.Or.Join(either, expr.Ge.Of(expr.Count.Of(same), expr.Num(1)))
		}
		return either.Replace(number, condition.It), nil
	},
	Examples: []string{"хотя бы одну цифру 2 или 3"}, NearMisses: []string{"ровно одну цифру 2 или 3"},
}, {
	Pattern: `((последовательност~ | сочетани~ | комбинаци~) [цифр] | подстрок~) run:Digits`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if run := p.Raw("run"); len(run) <= longestMask-2 && strings.Trim(run, "0123456789") == "" {
			return mask("*" + run + "*").test(condition.It), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"сочетание цифр 07"},
}}), condition.Property.Rules([]rule{{
	Pattern: `Has [InRecord] test:Piece [InRecord]`, Build: piece.From("test"), Examples: []string{"содержит цифру 4 или 7"},
}, {
	Pattern:  `[Is] палиндром~ (то есть | т е | '(') Mirrored | &(одинаково | чита*) Mirrored`,
	Build:    grammar.Is(expr.Palindrome.Of(condition.DigitsOf(condition.It))),
	Examples: []string{"является палиндромом, то есть читается одинаково в обе стороны"},
}, {
	Pattern: `(не (равн~ | равен) | (отличн~ | отличен) от) other:Quantity (и | или) [от] other:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		others := condition.Quantity.All(p, "other")
		return expr.And.Of(expr.Ne.Of(condition.It, others[0]), expr.Ne.Of(condition.It, others[1])), nil
	},
	Examples: []string{"не равный 11 и самому числу"},
}, {
	Pattern: `не (соответств* | удовлетворя* | подход*) ни [под] 1 из [n:Number] масок mask:Mask {[и] mask:Mask}`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Has("n") && p.Number("n") != int64(len(writtenMask.All(p, "mask"))) {
			return nil, grammar.ErrNoSense
		}
		var none *expr.Expr
		for _, each := range writtenMask.All(p, "mask") {
			none = expr.And.Join(none, expr.Not.Of(each.test(condition.It)))
		}
		return none, nil
	},
	Examples: []string{"не подходят ни под одну из масок 1*2 и 3?4"},
}, {
	Pattern: `(соответств* | удовлетворя*) (заданн~ | эт~ | указанн~ | данн~) маске !Mask`,
	Build:   grammar.Is(thatMask.test(condition.It)), Examples: []string{"соответствующий заданной маске"},
}}), condition.Predicate.Rules([]rule{{
	Pattern: `part:Saying , part:Saying {, part:Saying} (и [при этом] | а также) part:Saying`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		// After a part with a clause of its own, the next could belong to that clause.
		parts := p.Raws("part")
		if slices.ContainsFunc(parts[:len(parts)-1], func(part string) bool { return strings.Contains(part, ",") }) {
			return nil, grammar.ErrNoSense
		}
		return expr.And.Join(condition.Predicate.All(p, "part")...), nil
	},
	Examples: []string{"больше 5, кратны 7 и имеют нечётную сумму цифр"},
}}), condition.Attribute.Rules([]grammar.Rule[condition.Qualifier]{{
	Pattern: `(в [десятичной] записи | у) каждого из которых test:Chain`,
	Build: func(p grammar.Parts) (condition.Qualifier, error) {
		if !tree(p, "test").Has(number) {
			return condition.Qualifier{}, grammar.ErrNoSense
		}
		return condition.Qualifier{Test: tree(p, "test").Replace(number, condition.It), Forms: russian.Plural & russian.Genitive}, nil
	},
	Examples: []string{"в записи каждого из которых ровно одна цифра 5"},
}}))

// piece is a test that the digits of It have something among them.
const piece grammar.Category[*expr.Expr] = "Piece"
