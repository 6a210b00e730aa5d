package network

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

type rule = grammar.Rule[*expr.Expr]

const (
	// aTest is said of an address: «у которых сумма единиц чётна». aByte is a byte's place, from 0 on the left.
	aTest grammar.Category[*expr.Expr] = "Test"
	aByte grammar.Category[int64]      = "NthByte"
	aBit  grammar.Category[int64]      = "Bit"
)

func tree(p grammar.Parts, name string) *expr.Expr { return condition.Quantity.Of(p, name) }

// saidInBits is inBits for a test with its words. Decimal and significant digits leave no trace in a tree, and are not bits.
func saidInBits(p grammar.Parts, test *expr.Expr) (*expr.Expr, error) {
	test, err := inBits(test)
	isOtherDigit := func(t russian.Token) bool { return russian.StartsWithAny(t.Text, "десятичн значащ") }
	isBinary := func(t russian.Token) bool { return russian.StartsWithAny(t.Text, "двоичн") }
	if err == nil && (test.Uses(tally) && slices.ContainsFunc(p.Tokens(""), isOtherDigit) ||
		test.Uses(expr.Digits) && slices.ContainsFunc(p.Tokens(""), isBinary)) {
		return nil, grammar.ErrNoSense
	}
	return test, err
}

// inBits turns what the shared rules say of an address's digits into tests of its 32 bits. Ones and zeros are
// binary even where no base is named; anything else about its digits must name the base.
func inBits(test *expr.Expr) (*expr.Expr, error) {
	digits := expr.Digits.Of(expr.Any, expr.Any)
	test = test.Replace(condition.It, ip).Rewrite(func(e *expr.Expr) *expr.Expr {
		switch e.Op {
		case expr.Count, expr.Sum:
			source, kind := condition.TestOf(e.Args[0])
			of, isDigits := source.Match(digits)
			isBinary := isDigits && of[1].Equals(expr.Num(2))
			for bit := range int64(2) {
				isBit := kind != nil && kind.Equals(expr.Eq.Of(condition.It, expr.Num(bit)))
				if isDigits && isBit && (isBinary || of[1].Equals(expr.Num(10))) || isBinary && kind == nil && e.Op == expr.Sum && bit == 1 {
					return bitsIn(of[0], bit)
				}
			}
		case expr.EndsWith:
			if e.Args[0].Equals(expr.Digits.Of(ip, expr.Num(2))) {
				return cmp.Or(lookingFor(ending, strings.Join(expr.Strings(e.Args[1].Value.Items()), "")), e)
			}
		}
		return e
	})
	// The address is no number to compare or divide, and neither is a part of several bytes.
	isStray := func(e *expr.Expr) bool {
		for _, arg := range e.Args {
			isWide := arg.Equals(ip) || arg.Op == part && !bitsIn(arg, 0).Args[2].Equals(expr.Num(8))
			if isWide && e.Op != tally && e.Op != part && e.Op != octets.Op && e.Op != variety.Op && e.Op != ending && e.Op != holding {
				return true
			}
		}
		return e.Op == expr.Digits && !e.Args[1].Equals(expr.Num(10)) || e.Op == tally && e.Args[0].Op != nil && e.Args[0].Op != part ||
			(e.Op == part || e.Op == octets.Op || e.Op == variety.Op || e.Op == ending || e.Op == holding) && !e.Args[0].Equals(ip)
	}
	if !condition.Bound(test, ip.Name) || !test.Has(ip) || test.Find(isStray) != nil {
		return nil, grammar.ErrNoSense
	}
	return test, nil
}

// lookingFor is nil if the pattern is not made of bits.
func lookingFor(op *expr.Op, pattern string) *expr.Expr {
	value, err := strconv.ParseUint(pattern, 2, addressBits)
	if err != nil || len(pattern) > addressBits {
		return nil
	}
	return apply(op, ip, int64(value), int64(len(pattern)))
}

// fragment builds a test that some bits stand in a row, or that they do not.
func fragment(op *expr.Op) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) {
		if op == holding && p.Has("again") && p.Number("again") != p.Number("n") {
			return nil, grammar.ErrNoSense
		}
		return patternTest(op, p)
	}
}

func patternTest(op *expr.Op, p grammar.Parts) (test *expr.Expr, err error) {
	patterns := p.Raws("bits")
	for _, bit := range p.Numbers("bit") {
		patterns = append(patterns, strings.Repeat(strconv.FormatInt(bit, 10), int(min(p.Number("n"), addressBits+1))))
	}
	for _, pattern := range patterns {
		found := lookingFor(op, pattern)
		if found == nil || len(patterns) > 1 && !p.Has("not") {
			return nil, grammar.ErrNoSense
		}
		if p.Has("not") {
			found = expr.Not.Of(found)
		}
		test = expr.And.Join(test, found)
	}
	return test, nil
}

func half(from, to int64) func(grammar.Parts) (*expr.Expr, error) {
	return grammar.Is(apply(part, ip, from, to))
}

var bitWords = grammar.Synonyms(map[string]string{
	"Address":  `[ip | айпи] адрес~ | ip | айпи`,
	"Bytes":    `байт~ | октет~`,
	"Binary":   `[32 (битн~ | разрядн~)] двоичн~ (запис~ | представлени~ | вид~ | код~ | форм~)`,
	"InBinary": `в [его | их | своей] Binary [[эт~ | их] Address] [[во | по] всех (32 (бит~ | разряд~) | 4 Bytes)]`,
	"OfIt":     `[Binary] [[эт~] Address]`,
	"InARow":   `подряд [идущ~ | стоящ~] | (идущ~ | стоящ~) (подряд | рядом)`,
	"BothBits": `единиц и [HowMany] нулей | нулей и [HowMany] единиц`,
	"EndsIn":   `(оканчива* | заканчива* | конча*) [на]`,
	"Alike":    `одинаков~ | равн~ | совпада* | поровну`,
})

var bitRules = grammar.Join(aBit.Rules([]grammar.Rule[int64]{
	{Pattern: `единиц~ | единичн~ (бит~ | разряд~)`, Build: grammar.Is[int64](1), Examples: []string{"единичных битов"}},
	{Pattern: `нул~ | нулев~ (бит~ | разряд~)`, Build: grammar.Is[int64](0), Examples: []string{"нулей"}},
}), aByte.Rules([]grammar.Rule[int64]{{
	Pattern: `n:Ordinal [по счету] ([слева] Bytes [слева] | right:(справа Bytes | Bytes справа))`,
	Build: func(p grammar.Parts) (int64, error) {
		if p.Number("n") < 1 || p.Number("n") > 4 {
			return 0, grammar.ErrNoSense
		}
		return map[bool]int64{false: p.Number("n") - 1, true: 4 - p.Number("n")}[p.Has("right")], nil
	},
	Examples: []string{"третьего слева байта", "второй справа октет"}, NearMisses: []string{"пятого байта"},
}, {
	Pattern: `(последн~ [слева | [сам~] прав~] | сам~ прав~ | младш~) Bytes`,
	Build:   grammar.Is[int64](3), Examples: []string{"последнего байта"},
}, {
	Pattern: `предпоследн~ Bytes`, Build: grammar.Is[int64](2), Examples: []string{"предпоследний байт"},
}}), condition.Quantity.Rules([]rule{
	{Pattern: `[эт~] Address`, Build: grammar.Is(ip), Examples: []string{"IP-адреса"}},
	{Pattern: `((лев~ | %1 | старш~) 2 | 2 (лев~ | %1 | старш~)) Bytes OfIt`, Build: half(0, 2), Examples: []string{"левых двух байтах"}},
	{Pattern: `((прав~ | последн~ | младш~) 2 | 2 (прав~ | последн~ | младш~)) Bytes OfIt`,
		Build: half(2, 4), Examples: []string{"двух правых байтах"}},
	{Pattern: `([2] (правых | последних) [2] | правой) (End | &,)`, Build: half(2, 4), Examples: []string{"правых"}},
	{Pattern: `([2] (левых | первых) [2] | левой) (End | &,)`, Build: half(0, 2), Examples: []string{"первых двух"}},
	{Pattern: `(лев~ | %1 | старш~) половин~ OfIt`, Build: half(0, 2), Examples: []string{"левой половине адреса"}},
	{Pattern: `(прав~ | %2 | младш~) половин~ OfIt`, Build: half(2, 4), Examples: []string{"второй половине"}},
	{Pattern: `HowMany (различных | разных) Bytes`, Build: grammar.Is(variety), Examples: []string{"количество различных байтов"}},
	{
		Pattern:  `n:NthByte OfIt`,
		Build:    func(p grammar.Parts) (*expr.Expr, error) { return half(p.Number("n"), p.Number("n")+1)(p) },
		Examples: []string{"третий байт адреса"},
	},
}), condition.Noun.Rules([]grammar.Rule[condition.List]{{
	Pattern: `noun:Bytes [Address | котор~]`,
	Build: func(p grammar.Parts) (condition.List, error) {
		return condition.NounOf(p, octets, russian.Masculine), nil
	},
	Examples: []string{"байтов"},
}}), grammar.Category[*expr.Expr]("Operands").Rules([]rule{{
	Pattern: `a:Ordinal и b:Ordinal [слева] Bytes OfIt`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		a, b := p.Number("a"), p.Number("b")
		if min(a, b) < 1 || max(a, b) > 4 {
			return nil, grammar.ErrNoSense
		}
		return expr.ListOf.Of(apply(part, ip, a-1, a), apply(part, ip, b-1, b)), nil
	},
	Examples: []string{"третьего и четвёртого байтов"}, NearMisses: []string{"первого и пятого байтов"},
}}), condition.Owner.Rules([]rule{{
	Pattern: `в of:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if of := tree(p, "of"); of.Equals(ip) || of.Op == part || of.Has(octets) {
			return of, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"в третьем байте", "в каждом байте"}, NearMisses: []string{"в 5"},
}}), condition.Property.Rules([]rule{{
	Pattern:  `Is числом , test:Attribute`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return condition.Attribute.Of(p, "test").Test, nil },
	Examples: []string{"является числом, кратным 3"},
}}), condition.Clause.Rules([]rule{{
	Pattern: `&(кратн~ | некратн~ | не кратн~) test:Property HowMany bit:Bit`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return condition.Apply(tree(p, "test"), bitsIn(ip, p.Number("bit")))
	},
	Examples: []string{"кратное трём число единиц"},
}, {
	Pattern: `&(единиц | нулей) bit:Bit &([не] (кратно | четно | нечетно)) test:Predicate`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return condition.Apply(tree(p, "test"), bitsIn(ip, p.Number("bit")))
	},
	Examples: []string{"нулей не кратно 5"},
}, {
	Pattern: `[ThereIs] (HowMany BothBits [InBinary] [not:не] Alike | [not:не] (Alike HowMany | поровну) BothBits | BothBits [not:не] поровну
		| (нулей столько же | столько же нулей) сколько [и] единиц | (единиц столько же | столько же единиц) сколько [и] нулей) [InBinary]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return map[bool]*expr.Op{false: expr.Eq, true: expr.Ne}[p.Has("not")].Of(allOnes, allZeros), nil
	},
	Examples: []string{"количество единиц и нулей одинаково", "нулей и единиц поровну"},
}, {
	Pattern: `[HowMany] bit:Bit left:Owner relation:Relation right:Owner | left:Owner [HowMany] bit:Bit relation:Relation right:Owner`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if tree(p, "left").Op != part || tree(p, "right").Op != part {
			return nil, grammar.ErrNoSense
		}
		return condition.Relation.Of(p, "relation").Of(bitsIn(tree(p, "left"), p.Number("bit")), bitsIn(tree(p, "right"), p.Number("bit"))), nil
	},
	Examples: []string{"единиц в первом байте меньше, чем в последнем байте"},
}, {
	Pattern: `(left:Owner (столько же bit:Bit | bit:Bit столько же) | bit:Bit left:Owner столько же) сколько [и] right:Owner`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if tree(p, "left").Op != part || tree(p, "right").Op != part {
			return nil, grammar.ErrNoSense
		}
		return expr.Eq.Of(bitsIn(tree(p, "left"), p.Number("bit")), bitsIn(tree(p, "right"), p.Number("bit"))), nil
	},
	Examples: []string{"в первом байте столько же нулей, сколько в последнем байте"},
}, {
	Pattern: `HowMany bit:Bit (в каждом | во всех) Bytes OfIt Alike End`,
	Build: func(p grammar.Parts) (test *expr.Expr, _ error) {
		for i := range int64(3) {
			test = expr.And.Join(test, expr.Eq.Of(bitsIn(apply(part, ip, i, i+1), p.Number("bit")), bitsIn(apply(part, ip, i+1, i+2), p.Number("bit"))))
		}
		return test, nil
	},
	Examples: []string{"количество единиц в каждом байте одинаково"},
}, {
	Pattern:  `[ThereIs | Has] ровно 2 одинаков~ [по значению] Bytes`,
	Build:    grammar.Is(expr.Eq.Of(variety, expr.Num(3))),
	Examples: []string{"имеют ровно два одинаковых байта"},
}, {
	// A bare «оканчивается на 10» may be about the last byte, so the phrase must speak of bits.
	Pattern: `[[сам~] Address | он | они] (InBinary [not:не] EndsIn bits:Digits | [not:не] EndsIn bits:Digits InBinary)
		| [[сам~] Address | он | они | Binary [Address]] [InBinary] [not:не] EndsIn !Digits n:Number bit:Bit`,
	Build:    fragment(ending),
	Examples: []string{"сами адреса в двоичном виде заканчиваются на 011", "не оканчивается двумя нулями"}, NearMisses: []string{"адрес оканчивается на 10"},
}, {
	Pattern: `(последн~ | младш~) бит [OfIt] (равен | Dash) bits:Digits`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if test := lookingFor(ending, p.Raw("bits")); test != nil && len(p.Raw("bits")) == 1 {
			return test, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"последний бит равен 1"}, NearMisses: []string{"последний бит равен 10"},
}, {
	Pattern:  `test:Adjective сумм~ (бит~ | единиц) | сумм~ [всех] бит~ [OfIt] Unbroken test:Predicate`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return condition.Apply(tree(p, "test"), allOnes) },
	Examples: []string{"сумма битов чётна", "нечётная сумма битов"},
}, {
	Pattern: `[[сам~] Binary [Address]] ([not:не] (ThereIs | Has) | not:нет) [InBinary]
		((сочетани~ | фрагмент~ | подстрок~ | последовательност~) bits:Digits
			| [сочетани~] n:Number (InARow bit:Bit | bit:Bit InARow) [(и | или) again:Number (InARow bit:Bit | bit:Bit InARow)])
		| not:никакие n:Number bit:Bit [(и | или) [никакие] again:Number bit:Bit] не (стоят | идут) (рядом | подряд)`,
	Build:    fragment(holding),
	Examples: []string{"есть три единицы подряд", "нет фрагмента 101"}, NearMisses: []string{"есть сочетание 12"},
}}), aTest.Rules([]rule{{
	Pattern: `((у | для | в) котор~ | [в] Binary котор~ [[во] всех 32 бит~] | [таких] что | где | котор~ | &содерж*) [InBinary]
		test:Condition [InBinary]
		| [котор~] Has [InBinary] test:Condition [InBinary] | (с | со) &(Amount | Adjective сумм~) test:Condition [InBinary]
		| , &(сумма Bytes котор~) test:Condition
		| attribute:Attribute [InBinary] [(а | но | причем) test:Condition]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return saidInBits(p, expr.And.Join(condition.Attribute.Of(p, "attribute").Test, tree(p, "test")))
	},
	Examples: []string{"для которых сумма единиц не кратна 2", "у которых двоичная запись оканчивается на 01", "с чётным числом нулей"},
	NearMisses: []string{
		"которые оканчиваются на 10", "у которых сумма цифр равна 6", "у которых в десятичной записи три единицы",
		"у которых 12 значащих нулей", "у которых в двоичной записи сумма цифр последнего байта равна 3",
	},
}}))
