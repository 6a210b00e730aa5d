package divisors

import (
	"cmp"
	"strconv"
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
	Pattern: `среди [его | их] делителей [числа] ThereIs [хотя бы 1] (число | делитель) test:Attribute
		[(при этом | причем) (этот делитель | он | оно) more:Predicate]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		test := expr.And.Join(condition.Attribute.Of(p, "test").Test, tree(p, "more"))
		return expr.Ge.Of(expr.Count.Of(condition.Where(expr.Divisors.Of(number), test)), expr.Num(1)), nil
	},
	Examples: []string{"среди их делителей есть число, оканчивающееся на 3, причём этот делитель не равен 3"},
}, {
	Pattern:  `[ThereIs] test:AllOf`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return tree(p, "test").Replace(condition.It, number), nil },
	Examples: []string{"ровно три простых делителя, каждый из которых больше 5"},
}, {
	Pattern:  `ThereIs test:Piece !Things`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return tree(p, "test").Replace(condition.It, number), nil },
	Examples: []string{"есть цифра 1 или 7"},
}}), piece.Rules([]rule{{
	Pattern:  `[хотя бы 1 [из]] цифр~ n:Number {n:Number} или [цифр~] n:Number`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return holdsDigits(expr.Or, p.Numbers("n")) },
	Examples: []string{"хотя бы одну цифру 2 или 3"}, NearMisses: []string{"ровно одну цифру 2 или 3"},
}, {
	Pattern:  `[одновременно] [и] цифр~ n:Number {[и] [цифр~] n:Number} и [цифр~] n:Number [одновременно]`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return holdsDigits(expr.And, p.Numbers("n")) },
	Examples: []string{"одновременно и цифру 3, и цифру 5", "цифры 1 и 7"},
}, {
	Pattern: `run:Run`, Build: func(p grammar.Parts) (*expr.Expr, error) { return holdsRun(p, nil) },
	Examples: []string{"сочетание цифр 07"},
}}), allOf.Rules([]rule{{
	Pattern: `(amount:Amount | n:Number) list:Things [repeats:Repeating]
		((кажд~ | все) из которых | (причем | и) (все они | каждый из них)) test:Predicate`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list := condition.Things.Of(p, "list").Expr
		if !isDivisorList(list) || !list.Uses(expr.Prime, expr.PrimeFactors) || p.Has("repeats") && !list.Equals(factors) {
			return nil, grammar.ErrNoSense // of other divisors, the clause may pick some
		}
		amount := cmp.Or(tree(p, "amount"), expr.Eq.Of(condition.Counted, expr.Num(p.Number("n"))))
		each := expr.All.Bind(list, condition.It, tree(p, "test"))
		return expr.And.Of(amount.Replace(condition.Counted, expr.Count.Of(list)), each).Replace(number, condition.It), nil
	},
	Examples:   []string{"два простых множителя, причём все они нечётные"},
	NearMisses: []string{"два делителя, каждый из которых нечётный"},
}}), digitRun.Rules([]grammar.Rule[string]{{
	Pattern: `[(последовательност~ | сочетани~ | комбинаци~) [цифр] | подстрок~ | число] run:Digits
		['(' [same:Digits] [это] идущие подряд [друг за другом] [в указанном порядке] цифры digit:Digits {[и] digit:Digits} ')']`,
	Build: func(p grammar.Parts) (string, error) {
		run := p.Raw("run")
		isExplained := !p.Has("digit") || strings.Join(p.Raws("digit"), "") == run && (!p.Has("same") || p.Raw("same") == run)
		if len(run) < 2 || len(run) > longestMask-2 || strings.Trim(run, numerals[:10]) != "" || !isExplained {
			return "", grammar.ErrNoSense
		}
		return run, nil
	},
	Examples: []string{"47 (идущие подряд цифры 4 и 7)"}, NearMisses: []string{"47 (идущие подряд цифры 7 и 4)"},
}}), condition.Property.Rules([]rule{{
	Pattern: `Has ([InRecord] test:Piece [InRecord] !Things | test:AllOf)`, Build: piece.From("test"),
	Examples: []string{"содержит цифру 4 или 7"},
}, {
	Pattern:  `times:HowOften Has [InRecord] run:Run | Has [InRecord] (times:HowOften run:Run | run:Run times:HowOften)`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return holdsRun(p, tree(p, "times")) },
	Examples: []string{"ровно один раз содержит в своей записи 47"}, NearMisses: []string{"содержит 11 ровно один раз"},
}, {
	Pattern:  `[Is] палиндром~ (то есть | т е | '(') Mirrored | &(одинаково | чита*) Mirrored`,
	Build:    grammar.Is(expr.Palindrome.Of(condition.DigitsOf(condition.It))),
	Examples: []string{"является палиндромом, то есть читается одинаково в обе стороны"},
}, {
	Pattern: `[Is] палиндром~ more:Attribute`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		more := condition.Attribute.Of(p, "more")
		if more.Forms&russian.Masculine == 0 {
			return nil, grammar.ErrNoSense
		}
		return expr.And.Of(expr.Palindrome.Of(condition.DigitsOf(condition.It)), more.Test), nil
	},
	Examples: []string{"является палиндромом, большим 100"}, NearMisses: []string{"является палиндромом, большие 100"},
}, {
	Pattern: `(не (равн~ | равен) | (отличн~ | отличен) от) other:Quantity (и | или) [от] other:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		others := condition.Quantity.All(p, "other")
		return expr.And.Of(expr.Ne.Of(condition.It, others[0]), expr.Ne.Of(condition.It, others[1])), nil
	},
	Examples: []string{"не равный 11 и самому числу"},
}}), condition.Attribute.Rules([]grammar.Rule[condition.Qualifier]{{
	Pattern: `в разложении которых на простые множители test:Chain`,
	Build: func(p grammar.Parts) (condition.Qualifier, error) {
		if !tree(p, "test").Has(factors) || tree(p, "test").Uses(expr.Divisors) {
			return condition.Qualifier{}, grammar.ErrNoSense
		}
		return condition.Qualifier{Test: tree(p, "test").Replace(number, condition.It), Forms: russian.Plural}, nil
	},
	Examples: []string{"в разложении которых на простые множители ровно 6 множителей"},
}, {
	Pattern: `(в [десятичной] записи | у) каждого из которых test:Chain`,
	Build: func(p grammar.Parts) (condition.Qualifier, error) {
		if !tree(p, "test").Has(number) {
			return condition.Qualifier{}, grammar.ErrNoSense
		}
		return condition.Qualifier{Test: tree(p, "test").Replace(number, condition.It), Forms: russian.Plural & russian.Genitive}, nil
	},
	Examples: []string{"в записи каждого из которых ровно одна цифра 5"},
}}))

const (
	// piece is a test that the digits of It have something among them.
	piece grammar.Category[*expr.Expr] = "Piece"
	// allOf counts the prime divisors of It, and tests each.
	allOf grammar.Category[*expr.Expr] = "AllOf"
	// digitRun is two or more digits in a row.
	digitRun grammar.Category[string] = "Run"
)

func holdsDigits(joint *expr.Op, digits []int64) (*expr.Expr, error) {
	var whole *expr.Expr
	for _, digit := range digits {
		if digit > 9 {
			return nil, grammar.ErrNoSense
		}
		same := condition.Where(condition.DigitsOf(number), expr.Eq.Of(condition.It, expr.Num(digit)))
		whole = joint.Join(whole, expr.Ge.Of(expr.Count.Of(same), expr.Num(1)))
	}
	return whole.Replace(number, condition.It), nil
}

// runCount counts a run in a number's decimal digits. Its node's name is the run.
var runCount = &expr.Op{
	Name: "runs", Math: expr.Call("str({0}).count('{x}')"),
	Compile: expr.OfNumbers(func(n, marked expr.Value) expr.Value {
		return expr.Int(int64(strings.Count(n.String(), marked.String()[1:])))
	}),
}

func holdsRun(p grammar.Parts, times *expr.Expr) (*expr.Expr, error) {
	run := digitRun.Of(p, "run")
	if times == nil {
		return writtenTest("*" + run + "*"), nil
	}
	for cut := 1; cut < len(run); cut++ {
		if strings.HasPrefix(run, run[cut:]) {
			return nil, grammar.ErrNoSense // copies of it may overlap, and authors count those differently
		}
	}
	marked, err := strconv.ParseInt("1"+run, 10, 64) // the 1 keeps leading zeros
	return times.Replace(condition.Counted, &expr.Expr{Op: runCount, Name: run, Args: []*expr.Expr{condition.It, expr.Num(marked)}}), err
}
