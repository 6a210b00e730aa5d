package algorithm

import (
	"cmp"
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const (
	// nth is «вторая», «третья справа», as an index that counts from the end if it is negative.
	nth grammar.Category[int64] = "Nth"
	// placeList is «первая, третья и пятая цифры».
	placeList grammar.Category[[]int64] = "Places"
	// digitAt is «вторая цифра записи».
	digitAt grammar.Category[*expr.Expr] = "Digit"
	// someDigits is a list: «чётных цифр», «единиц, стоящих на нечётных местах».
	someDigits grammar.Category[*expr.Expr] = "SomeDigits"
	// term is a figure or a number.
	term grammar.Category[*expr.Expr] = "Term"
)

// furthestPlace is the last place that the restatement has a word for.
const furthestPlace = 9

// digitKinds are the tests for even, odd and non-zero digits.
var digitKinds = []*expr.Expr{
	expr.Divisible.Of(condition.It, expr.Num(2)),
	expr.Negation(expr.Divisible.Of(condition.It, expr.Num(2))),
	expr.Ne.Of(condition.It, expr.Num(0)),
}

func sideOf(index int64) (at side, skip int) {
	if index < 0 {
		return right, int(-index - 1)
	}
	return left, int(index)
}

// counted gives the captured places, which a word after their noun may count from the end.
func counted(p grammar.Parts) ([]int64, error) {
	indexes := p.Numbers("at")
	if p.Has("back") {
		if slices.Min(indexes) < 0 {
			return nil, grammar.ErrNoSense
		}
		for i := range indexes {
			indexes[i] = -indexes[i] - 1
		}
	}
	return indexes, nil
}

func digitsAt(of record, indexes []int64) *expr.Expr {
	var digits []*expr.Expr
	for _, index := range indexes {
		digits = append(digits, of.counting(oneOf, index))
	}
	return expr.ListOf.Of(digits...)
}

func sumOrProduct(p grammar.Parts) *expr.Op {
	if p.Has("product") {
		return expr.Product
	}
	return expr.Sum
}

func selecting(p grammar.Parts) (*expr.Expr, error) {
	of := recordIn(p)
	of.Base = cmp.Or(p.Number("base"), of.Base)
	list := of.measure(allDigits)
	switch {
	case len(p.Raws("of")) > 1, p.Number("digit") > 9:
		return nil, grammar.ErrNoSense
	case p.Has("evenPlaces"):
		list = everyOther.Of(list, expr.Num(1))
	case p.Has("oddPlaces"):
		list = everyOther.Of(list, expr.Num(0))
	}
	if p.Has("digit") {
		return expr.Filter.Bind(list, condition.It, expr.Eq.Of(condition.It, expr.Num(p.Number("digit")))), nil
	}
	if kind := slices.IndexFunc([]string{"even", "odd", "nonzero"}, p.Has); kind >= 0 {
		return expr.Filter.Bind(list, condition.It, digitKinds[kind]), nil
	}
	return list, nil
}

// ofTwo builds a figure of two terms.
func ofTwo(op *expr.Op) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) {
		terms := term.All(p, "term")
		if len(terms) == 0 {
			terms = digitsAt(recordIn(p), placeList.Of(p, "places")).Args
		}
		switch {
		case len(terms) != 2 || terms[0].IsConst():
			return nil, grammar.ErrNoSense
		case op == expr.Gap:
			return op.Of(expr.ListOf.Of(terms...)), nil
		}
		return op.Of(terms...), nil
	}
}

var digitFigures = grammar.Join(nth.Rules([]grammar.Rule[int64]{{
	Pattern: `n:Ordinal [по счету] [слева | back:(справа | с конца)]`,
	Build: func(p grammar.Parts) (int64, error) {
		switch n := p.Number("n"); {
		case n < 1 || n > furthestPlace:
			return 0, grammar.ErrNoSense
		case p.Has("back"):
			return -n, nil
		default:
			return n - 1, nil
		}
	},
	Examples: []string{"третья справа"},
},
	{Pattern: `[сам~] (старш~ | лев~)`, Build: grammar.Is[int64](0), Examples: []string{"старший"}},
	{Pattern: `[сам~] (последн~ | младш~ | прав~)`, Build: grammar.Is[int64](-1), Examples: []string{"последняя"}},
	{Pattern: `предпоследн~`, Build: grammar.Is[int64](-2), Examples: []string{"предпоследней"}},
}), placeList.Rules([]grammar.Rule[[]int64]{{
	Pattern:  `at:Nth {, at:Nth} [Place] и at:Nth [Place [слева | back:(справа | с конца)]]`,
	Build:    counted,
	Examples: []string{"первая, третья и пятая цифры", "второй и третий разряды слева"},
}}), digitAt.Rules([]rule{{
	// In «дописывается первая цифра справа» the side says where it is added.
	Pattern: `[ее | его] at:Nth [base:Base] Place [side:(слева | back:(справа | с конца))] [[в] of:Written]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		indexes, err := counted(p)
		if err != nil || p.Has("side") && !p.Has("of") && p.Number("at") == 0 {
			return nil, grammar.ErrNoSense
		}
		of := recordIn(p)
		of.Base = cmp.Or(p.Number("base"), of.Base)
		return of.counting(oneOf, indexes[0]), nil
	},
	Examples: []string{"последняя цифра числа N", "вторая цифра справа в записи"},
}}), someDigits.Rules([]rule{{
	Pattern: `[всех] [ее | его] ([even:четн~ | odd:нечетн~ | nonzero:ненулев~] [base:Base] Place | digit:OneDigit | цифр digit:Digits)
		[[в] of:Written]
		[[стоящ~ | расположенн~ | находящ~] (на | в) (evenPlaces:четн~ | oddPlaces:нечетн~) (мест~ | позици~) [[в] of:Written]]`,
	Build:    selecting,
	Examples: []string{"чётных цифр числа N", "единиц, стоящих на нечётных местах в двоичной записи"},
}}), term.Rules([]rule{
	{Pattern: `of:Figure`, Build: figure.From("of"), Examples: []string{"суммы цифр"}},
	{Pattern: `исходн~ | введенн~`, Build: grammar.Is(record{Of: input}.measure(whole)), Examples: []string{"исходное"}},
	{Pattern: `полученн~ | нов~`, Build: grammar.Is(record{Of: current}.measure(whole)), Examples: []string{"нового"}},
	{
		Pattern:  `[числ~] n:Number | n:OneDigit`,
		Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.Num(p.Number("n")), nil },
		Examples: []string{"единица"},
	},
}), figure.Rules([]rule{{
	Pattern: `[значени~] digit:Digit`, Build: digitAt.From("digit"), Examples: []string{"значение старшего разряда записи"},
}, {
	Pattern: `(сумм~ | product:произведени~) places:Places [[в] of:Written]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return sumOrProduct(p).Of(digitsAt(recordIn(p), placeList.Of(p, "places"))), nil
	},
	Examples: []string{"сумма первой и третьей цифр"},
}, {
	// The sums and counts that are measures of their own are not read here.
	Pattern: `(сумм~ | count:(количеств~ | числ~)) list:SomeDigits`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list := someDigits.Of(p, "list")
		switch {
		case !list.Uses(everyOther) && (list.Op != expr.Filter || list.Uses(expr.Eq)):
			return nil, grammar.ErrNoSense
		case p.Has("count"):
			return expr.Count.Of(list), nil
		}
		return expr.Sum.Of(list), nil
	},
	Examples: []string{"сумма чётных цифр", "количество нулей, стоящих на чётных местах"},
}, {
	// Authors differ on what these are where there are no such digits.
	Pattern: `(произведени~ | extreme:Extreme [из]) list:SomeDigits`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list := someDigits.Of(p, "list")
		if list.Uses(everyOther, expr.Eq, expr.Divisible) {
			return nil, grammar.ErrNoSense
		}
		return cmp.Or(condition.Extreme.Of(p, "extreme"), expr.Product).Of(list), nil
	},
	Examples: []string{"произведение ненулевых цифр", "максимальная цифра записи"}, NearMisses: []string{"произведение чётных цифр"},
}, {
	Pattern: `extreme:Extreme [Possible] двузначн~ числ~ из цифр of:Written`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return pairOf(recordIn(p), condition.Extreme.Of(p, "extreme")), nil
	},
	Examples: []string{"наибольшее двузначное число из цифр записи"},
}, {
	Pattern: `сумм~ term:Term и term:Term`, Build: ofTwo(expr.Add), Examples: []string{"сумма исходного и полученного числа"},
}, {
	Pattern: `произведени~ term:Figure и term:Figure`, Build: ofTwo(expr.Mul), Examples: []string{"произведение N и суммы цифр"},
}, {
	Pattern: `разност~ ([между] term:Term и term:Term | places:Places [[в] of:Written])`,
	Build:   ofTwo(expr.Sub), Examples: []string{"разность между полученным и исходным числом"},
}, {
	Pattern: `(модул~ | абсолютн~ (величин~ | значени~)) разност~ ([между] term:Term и term:Term | places:Places [[в] of:Written])`,
	Build:   ofTwo(expr.Gap), Examples: []string{"модуль разности второй и четвёртой цифр"},
}}))

func pairOf(of record, extreme *expr.Op) *expr.Expr {
	if extreme == expr.Min {
		return of.measure(leastPair)
	}
	return of.measure(greatestPair)
}
