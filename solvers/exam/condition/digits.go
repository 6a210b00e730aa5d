package condition

import (
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// DigitsOf gives a number's digits, which are decimal until a base is named.
func DigitsOf(number *expr.Expr) *expr.Expr { return settleBases(expr.Digits.Of(number, expr.Num(10))) }

var (
	ownDigits  = DigitsOf(Own)
	itsDigits  = DigitsOf(It)
	firstDigit = digitAt(0)
	lastDigit  = digitAt(-1)
)

func digitAt(index int64) *expr.Expr { return expr.At.Of(itsDigits, expr.Num(index)) }

func hasLength(n int64) *expr.Expr { return expr.Eq.Of(expr.Count.Of(itsDigits), expr.Num(n)) }

func inBase(number *expr.Expr, base int64) *expr.Expr {
	if base == 0 || base == 10 {
		return number
	}
	return written.Of(number, expr.Num(base))
}

const (
	// Owner is the number whose digits or divisors are meant: «числа N», «в его двоичной записи».
	Owner grammar.Category[*expr.Expr] = "Owner"
	// Record is a number as it is written: «троичная запись которого», «в записи числа».
	Record  grammar.Category[*expr.Expr] = "Record"
	pronoun grammar.Category[*expr.Expr] = "Pronoun"
	// DigitKind is the digits of Own that are meant: «цифр», «цифру 5», «единиц».
	DigitKind grammar.Category[List]       = "DigitKind"
	digitRun  grammar.Category[*expr.Expr] = "DigitRun"
)

var owners = grammar.Join(pronoun.Rules([]rule{
	{Pattern: `которого | которой | которых`, Build: grammar.Is(which), Examples: []string{"которого"}},
}), Record.Rules([]rule{{
	Pattern: `[его | ее | эт~ | так~ | данн~ | сам~ | полученн~ | own:сво~] [base:Base] (запис~ | представлени~) [of:Quantity
		| of:Pronoun] [base:System]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		of := firstOf(tree(p, "of"), Own)
		if p.Has("own") {
			of = It
		}
		if of.IsConst() {
			return nil, grammar.ErrNoSense
		}
		return inBase(of, p.Number("base")), nil
	},
	Examples: []string{"троичная запись которого", "запись большего из двух элементов", "своей записи"},
}}), Quantity.Rules([]rule{
	{Pattern: `record:Record`, Build: Record.From("record"), Examples: []string{"десятичная запись"}},
}), Owner.Rules([]rule{{
	Pattern: `[у] (of:Quantity | of:Pronoun) [base:System] | в of:Record | base:System`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if of := firstOf(tree(p, "of"), Own); !of.IsConst() {
			return inBase(of, p.Number("base")), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"наибольшего элемента", "в двоичной записи", "у каждого числа"}, NearMisses: []string{"15"},
}}))

func digitsEqualTo(p grammar.Parts, n int64, gender russian.Forms) (List, error) {
	return NounOf(p, Where(ownDigits, expr.Eq.Of(It, expr.Num(n))), gender), nil
}

var digitNouns = grammar.Join(DigitKind.Rules([]grammar.Rule[List]{{
	Pattern:  `[значащ~] noun:цифр~ | [значащ~] noun:(разрядов | знаков)`,
	Build:    func(p grammar.Parts) (List, error) { return NounOf(p, ownDigits, russian.Feminine), nil },
	Examples: []string{"цифр"},
}, {
	Pattern: `[значащ~] noun:цифр~ n:Number`,
	Build: func(p grammar.Parts) (List, error) {
		if p.Number("n") > 9 {
			return List{}, grammar.ErrNoSense
		}
		return digitsEqualTo(p, p.Number("n"), russian.Feminine)
	},
	Examples: []string{"цифру 5", "цифр «шесть»"}, NearMisses: []string{"цифру 12"},
}, {
	Pattern:  `[значащ~] noun:(нул~ | нол~)`,
	Build:    func(p grammar.Parts) (List, error) { return digitsEqualTo(p, 0, russian.Masculine) },
	Examples: []string{"нулей", "нуля"},
}, {
	Pattern:  `noun:единиц~`,
	Build:    func(p grammar.Parts) (List, error) { return digitsEqualTo(p, 1, russian.Feminine) },
	Examples: []string{"единицы"},
}}), Noun.Rules([]grammar.Rule[List]{{
	Pattern: `kind:DigitKind [of:Owner]`,
	Build: func(p grammar.Parts) (List, error) {
		kind := DigitKind.Of(p, "kind")
		return List{settleBases(kind.Expr.Replace(Own, firstOf(tree(p, "of"), Own))), kind.Forms}, nil
	},
	Examples: []string{"цифр которого", "единиц в двоичной записи", "цифр хотя бы одного из чисел"},
}, {
	Pattern: `noun:цифр~ list:Things`,
	Build: func(p grammar.Parts) (List, error) {
		list, err := PluralOf(p, "list")
		if err != nil || list.Has(Own) {
			return List{}, grammar.ErrNoSense
		}
		return NounOf(p, expr.Flatten.Of(Each(list, itsDigits)), russian.Feminine), nil
	},
	Examples: []string{"цифр трёх чисел"},
}}), Things.Rules([]grammar.Rule[List]{{
	Pattern: `[всех] сво~ list:Things`,
	Build: func(p grammar.Parts) (List, error) {
		if list := Things.Of(p, "list"); list.Expr.Has(Own) {
			return List{list.Expr.Replace(Own, It), list.Forms}, nil
		}
		return List{}, grammar.ErrNoSense
	},
	Examples: []string{"своих чётных цифр"},
}}))

var digitMeasures = Measure.Rules([]rule{
	{Pattern: `(последн~ | младш~) (цифр~ | разряд~)`, Build: grammar.Is(lastDigit), Examples: []string{"последняя цифра"}},
	{Pattern: `предпоследн~ цифр~`, Build: grammar.Is(digitAt(-2)), Examples: []string{"предпоследней цифрой"}},
	{Pattern: `старш~ (цифр~ | разряд~)`, Build: grammar.Is(firstDigit), Examples: []string{"старшие разряды"}},
	{
		Pattern:  `n:Ordinal [слева] цифр~ [слева]`,
		Build:    func(p grammar.Parts) (*expr.Expr, error) { return digitAt(p.Number("n") - 1), nil },
		Examples: []string{"первая цифра", "третья слева цифра"},
	},
	{
		Pattern:  `n:Ordinal ((справа | с конца) цифр~ | цифр~ (справа | с конца))`,
		Build:    func(p grammar.Parts) (*expr.Expr, error) { return digitAt(-p.Number("n")), nil },
		Examples: []string{"вторая цифра справа"},
	},
	{
		Pattern:  `цифр~ [наход* | стоящ~] [в] [разряд~] place:DigitPlace`,
		Build:    func(p grammar.Parts) (*expr.Expr, error) { return digitAt(-p.Number("place")), nil },
		Examples: []string{"цифра, находящаяся в разряде сотен", "цифра десятков"},
	},
	{Pattern: `суммы цифр | сумм цифр`, Build: grammar.Is(expr.Sum.Of(itsDigits)), Examples: []string{"сумм цифр"}},
})

var digitPlaces = grammar.Join(grammar.Category[int64]("DigitPlace").Rules([]grammar.Rule[int64]{
	{Pattern: `единиц`, Build: grammar.Is[int64](1), Examples: []string{"единиц"}},
	{Pattern: `десятков`, Build: grammar.Is[int64](2), Examples: []string{"десятков"}},
	{Pattern: `сотен`, Build: grammar.Is[int64](3), Examples: []string{"сотен"}},
	{Pattern: `тысяч`, Build: grammar.Is[int64](4), Examples: []string{"тысяч"}},
}), operand.Rules([]rule{{
	Pattern: `(%1 и последн~ | последн~ и %1) цифр~ [of:Owner]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return settleBases(expr.ListOf.Of(firstDigit, lastDigit).Replace(It, firstOf(tree(p, "of"), Own))), nil
	},
	Examples: []string{"первая и последняя цифра"},
}, {
	Pattern: `(n:Number последн~ | последн~ n:Number) цифр~ [of:Owner]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Tail.Of(DigitsOf(firstOf(tree(p, "of"), Own)), expr.Num(p.Number("n"))), nil
	},
	Examples: []string{"две последние цифры в записи которых"},
}}))

// runOf gives a numeral's digits as written, so that «05» keeps its zero.
func runOf(token russian.Token) (*expr.Expr, error) {
	if token.Text[0] > '9' {
		return expr.Const(expr.Digits.Apply(expr.Int(token.Value), expr.Int(10))), nil
	}
	digits := make([]int64, len(token.Text))
	for i := range digits {
		digits[i] = int64(token.Text[i] - '0')
	}
	return expr.Const(expr.Ints(digits...)), nil
}

// edge is «оканчивается на» or «начинается с».
const edge grammar.Category[*expr.Op] = "Edge"

func atEdge(p grammar.Parts, joint *expr.Op, isDenied bool) (*expr.Expr, error) {
	return forEach(joint, digitRun.All(p, "run"), func(run *expr.Expr) *expr.Expr {
		test := edge.Of(p, "edge").Of(itsDigits, run)
		if isDenied {
			return expr.Not.Of(test)
		}
		return test
	}), nil
}

func edgeDigit(p grammar.Parts) *expr.Expr {
	if edge.Of(p, "edge") == expr.StartsWith {
		return firstDigit
	}
	return lastDigit
}

// itsPart gives a captured Things that is a part of the number in question, such as its digits.
func itsPart(p grammar.Parts, name string) (*expr.Expr, error) {
	list := Things.Of(p, name).Expr
	if source, _ := TestOf(list); !source.Has(Own) {
		return nil, grammar.ErrNoSense
	}
	return list.Replace(Own, It), nil
}

const holding grammar.Category[*expr.Expr] = "Holding"

var digitProperties = grammar.Join(grammar.Synonyms(map[string]string{
	"InRecord": `в [своей | его | ее] [десятичной] записи | в себе`,
}), edge.Rules([]grammar.Rule[*expr.Op]{
	{Pattern: `(оканчива* | заканчива* | конча*) [на] | с окончанием`, Build: grammar.Is(expr.EndsWith),
		Examples: []string{"оканчивается на"}},
	{Pattern: `начина* [с | со | на]`, Build: grammar.Is(expr.StartsWith), Examples: []string{"начинающегося с"}},
}), digitRun.Rules([]rule{{
	Pattern:  `[на | с] [цифр~ | числ~] n:Number`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return runOf(p.Tokens("n")[0]) },
	Examples: []string{"05", "цифрой семь"},
}, {
	Pattern:  `[на | с] единиц~`,
	Build:    grammar.Is(expr.Const(expr.Ints(1))),
	Examples: []string{"единицей"},
}}), holding.Rules([]rule{{
	// «Содержит цифру 5» is at least once, and «содержит две цифры 5» is exactly twice.
	Pattern: `[amount:Amount | n:Number] list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list, err := itsPart(p, "list")
		amount := firstOf(tree(p, "amount"), atLeast(1))
		if p.Has("n") {
			amount = exactly(p.Number("n"))
		}
		if err != nil {
			return nil, err
		}
		return amount.Replace(Counted, expr.Count.Of(list)), nil
	},
	Examples: []string{"ровно одну цифру 2", "2000 нулей", "чётную цифру"}, NearMisses: []string{"чётные числа"},
}}), Property.Rules([]rule{{
	Pattern:  `edge:Edge [InRecord] run:DigitRun {(, | или | либо) run:DigitRun}`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return atEdge(p, expr.Or, false) },
	Examples: []string{"оканчивается на 3 или 18", "начинается с цифры 6"}, NearMisses: []string{"оканчивается на 3 и 5"},
}, {
	Pattern:  `не edge:Edge [ни] run:DigitRun (, | и | или | ни) run:DigitRun {(, | и | или | ни) run:DigitRun}`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return atEdge(p, expr.And, true) },
	Examples: []string{"не оканчивается цифрами 2 и 3", "не начинается ни с 1, ни с 7"},
}, {
	Pattern: `edge:Edge list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		source, test := TestOf(Things.Of(p, "list").Expr)
		if !source.Equals(ownDigits) || test == nil || test.Op == expr.Eq {
			return nil, grammar.ErrNoSense // a named digit is a DigitRun
		}
		return test.Replace(It, edgeDigit(p)), nil
	},
	Examples: []string{"начинается с нечётной цифры", "оканчиваются на цифры, не делящиеся на 3"},
}, {
	Pattern: `edge:Edge (ту | той | такую | такой) же цифр~ (что | как) и other:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(edgeDigit(p), edgeDigit(p).Replace(It, tree(p, "other"))), nil
	},
	Examples: []string{"заканчивается на ту же цифру, что и максимальный элемент"},
}, {
	Pattern: `(оканчива* | заканчива*) [на] n:Number одинаков~ цифр~`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		n := expr.Num(p.Number("n"))
		return expr.And.Of(expr.Ge.Of(expr.Count.Of(itsDigits), n), expr.Same.Of(expr.Tail.Of(itsDigits, n))), nil
	},
	Examples: []string{"оканчивается на две одинаковые цифры"},
}, {
	Pattern:  `[Is] палиндром~`,
	Build:    grammar.Is(expr.Palindrome.Of(itsDigits)),
	Examples: []string{"является палиндромом"},
}, {
	Pattern:  `(Has | (состо* | состоят) из) [InRecord] part:Holding {(, | и | а также) part:Holding} [InRecord]`,
	Build:    buildHolding,
	Examples: []string{"содержит в своей записи ровно одну цифру 5", "состоит из трёх цифр", "имеет два нуля и хотя бы одну единицу"},
}, {
	Pattern: `не Has [InRecord] [ни 1] list:Things [InRecord]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list, err := itsPart(p, "list")
		return expr.Eq.Of(expr.Count.Of(list), zero), err
	},
	Examples: []string{"не содержит цифры 0"}, NearMisses: []string{"не содержит хотя бы одну цифру 1"},
}, {
	Pattern: `((состо* | состоят) [только | лишь] из | Has (только | лишь)) list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		source, test := TestOf(Things.Of(p, "list").Expr)
		if !source.Equals(ownDigits) || test == nil {
			return nil, grammar.ErrNoSense
		}
		return expr.All.Bind(itsDigits, It, test), nil
	},
	Examples: []string{"состоит только из чётных цифр"},
}, {
	Pattern: `(base:System | в [своей] base:Base записи) test:Property | test:Property (base:System | в [своей] base:Base записи)
		| (записыва* | записан~) base:System как test:Property`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if test := tree(p, "test"); test.Has(itsDigits) {
			return settleBases(test.Replace(It, inBase(It, p.Number("base")))), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"в восьмеричной записи оканчивается на 3", "записывается в шестеричной системе счисления как трёхзначное число"},
}}))

// buildHolding keeps «состоит из чётных цифр», which means all of them, from meaning some.
func buildHolding(p grammar.Parts) (*expr.Expr, error) {
	whole := expr.And.Join(holding.All(p, "part")...)
	if p.Tokens("")[1].Is("из") && whole.Uses(expr.Filter) && whole.Op != expr.And {
		return nil, grammar.ErrNoSense
	}
	return whole, nil
}
