package algorithm

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

type rule = grammar.Rule[*expr.Expr]

const (
	// written is «двоичной записи числа N», «полученного числа».
	written grammar.Category[record] = "Written"
	// figure is «сумма цифр записи», «остаток от деления на 3».
	figure grammar.Category[*expr.Expr] = "Figure"
	// tally is «единиц» or «цифр», as a measure of the current record.
	tally grammar.Category[*expr.Expr] = "Tally"
	// operation is «умножается на 3», done to condition.It.
	operation grammar.Category[*expr.Expr] = "Operation"
	test      grammar.Category[*expr.Expr] = "Test"
	// literal is digits as they are to be written: «01», «два нуля».
	literal  grammar.Category[string] = "Literal"
	numeral  grammar.Category[string] = "Numeral"
	oneDigit grammar.Category[int64]  = "OneDigit"
	// inBase is «в троичную систему», «в двоичном виде».
	inBase grammar.Category[int64] = "InBase"
)

// These stand for what an earlier phrase has named: the subject and the divisor
// of the last test, the other count that it compared, and the sum of the digits
// that were last added up.
var (
	tested  = expr.Var("tested")
	divisor = expr.Var("divisor")
	rival   = expr.Var("rival")
	thatSum = expr.Var("sum")
	// pronoun is the record of «оно», which is the number unless the last test was of a count.
	pronoun = expr.Var("pronoun")
)

// unedited is a record that must have no leading zeros, and so is bound only in the first step.
var unedited = expr.Var("unedited")

// afterStep is the record that a numbered item has left. It is bound only in the next item.
func afterStep(item int64) *expr.Expr { return expr.Var("after" + strconv.FormatInt(item, 10)) }

var parityBit = expr.Mod.Of(record{Of: current}.measure(digitSum), expr.Num(2))

var numeralPattern = regexp.MustCompile(`^[0-9A-J]{1,40}`)

func readNumeral(text *grammar.Text, at int) []grammar.Match[string] {
	start := text.Tokens[at].Start
	found := numeralPattern.FindString(text.Source[start:])
	if found == "" {
		return nil
	}
	return []grammar.Match[string]{{Value: found, End: start + len(found)}}
}

// recordIn gives the record captured as of, or else the implied one.
func recordIn(p grammar.Parts) record {
	if p.Has("of") {
		return written.Of(p, "of")
	}
	return record{Of: implied}
}

// tallyOf moves the captured tally to the captured record.
func tallyOf(p grammar.Parts) *expr.Expr {
	counted := tally.Of(p, "tally")
	return recordIn(p).counting(counted.Name, digitOf(counted))
}

func measuring(name string) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) {
		of := recordIn(p)
		of.Base = cmp.Or(p.Number("base"), of.Base)
		return of.measure(name), nil
	}
}

func operating(op *expr.Op) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) { return op.Of(condition.It, expr.Num(p.Number("n"))), nil }
}

func naming(of *expr.Expr) func(grammar.Parts) (record, error) {
	return func(p grammar.Parts) (record, error) { return record{of, p.Number("base")}, nil }
}

var valueWords = grammar.Synonyms(map[string]string{
	"Form":     `запис~ | представлени~ | код~`,
	"Obtained": `эт~ | [вновь] полученн~ | получивш~ | данн~ | нов~ | текущ~ | построенн~ | преобразованн~`,
	"Place":    `цифр~ | разряд~ | бит~ | символ~`,
	"Input":    `[исходн~ | введенн~ | заданн~ | входн~] [числ~] n | (исходн~ | введенн~ | заданн~ | входн~) числ~`,
	"AtStep":   `(после | на | в) ((шага | шаге | пункта | пункте | этапе) Number | Ordinal (шага | шаге | пункта | пункте | этапе))`,
	"JustMade": `(полученн~ | получивш~) (на предыдущем (шаге | этапе) | в предыдущем пункте
		| (после | в результате) предыдущего (шага | пункта))`,
})

var values = grammar.Join(numeral.Custom(readNumeral), inBase.Rules([]grammar.Rule[int64]{{
	Pattern: `в base:Base (систем~ [счисления] | Form | вид~ | форм~) ['(' систем~ [счисления] с основанием same:Number ')']
		| в систем~ [счисления] (с основанием | по основанию) base:Number`,
	Build: func(p grammar.Parts) (int64, error) {
		if p.Has("same") && p.Number("same") != p.Number("base") {
			return 0, grammar.ErrNoSense
		}
		return p.Number("base"), nil
	},
	Examples: []string{"в троичную систему счисления", "в двоичном виде", "в систему с основанием 15"},
}}), written.Rules([]grammar.Rule[record]{{
	Pattern:  `[base:Base] Form Input [base:InBase] [без (ведущих | незначащих) нулей] | исходн~ [base:Base] Form [числа] [n]`,
	Build:    naming(input),
	Examples: []string{"двоичной записи числа N"},
}, {
	Pattern: `[Obtained | ее] [base:Base] Form [base:InBase] | Obtained [base:Base] (числ~ | чисел | результат~ | строк~)
		| ([base:Base] Form [числа] | числ~) JustMade | JustMade ([base:Base] Form | числ~)
		| [base:Base] Form Obtained (числа | результата) | Obtained [base:Base] Form числа [n] | ней | нее`,
	Build:    naming(current),
	Examples: []string{"полученной троичной записи", "этому числу"},
}, {
	Pattern: `([base:Base] Form | числ~) полученн~ item:AtStep | полученн~ item:AtStep ([base:Base] Form | числ~)`,
	Build: func(p grammar.Parts) (record, error) {
		return record{afterStep(p.Number("item")), p.Number("base")}, nil
	},
	Examples: []string{"двоичном коде, полученном после шага 2"},
}, {
	Pattern:  `[base:Base] Form числа [base:InBase] | его [base:Base] Form | base:Base числ~`,
	Build:    naming(unsaid),
	Examples: []string{"его двоичной записи"},
}, {
	Pattern:  `Input`,
	Build:    grammar.Is(record{Of: input}),
	Examples: []string{"числа N"},
}, {
	Pattern:  `числ~ | нему | нем | него`,
	Build:    grammar.Is(record{Of: unsaid}),
	Examples: []string{"числа"},
}, {
	// The digits of a number, with no word of its record, may be the decimal ones.
	Pattern:  `Input | числ~`,
	Build:    grammar.Is(record{input, 10}),
	Examples: []string{"числа N"},
}}), oneDigit.Rules([]grammar.Rule[int64]{
	{Pattern: `нул~ | ноль | нолик~`, Build: grammar.Is[int64](0), Examples: []string{"нулей"}},
	{Pattern: `единиц~ | единичк~`, Build: grammar.Is[int64](1), Examples: []string{"единицы"}},
	{Pattern: `двойк~ | двоек`, Build: grammar.Is[int64](2), Examples: []string{"двоек"}},
	{Pattern: `тройк~ | троек`, Build: grammar.Is[int64](3), Examples: []string{"тройки"}},
	{Pattern: `четверк~ | четверок`, Build: grammar.Is[int64](4), Examples: []string{"четвёрки"}},
	{Pattern: `пятерк~ | пятерок`, Build: grammar.Is[int64](5), Examples: []string{"пятёрки"}},
	{Pattern: `шестерк~ | шестерок`, Build: grammar.Is[int64](6), Examples: []string{"шестёрки"}},
	{Pattern: `семерк~ | семерок`, Build: grammar.Is[int64](7), Examples: []string{"семёрки"}},
	{Pattern: `восьмерк~ | восьмерок`, Build: grammar.Is[int64](8), Examples: []string{"восьмёрки"}},
	{Pattern: `девятк~ | девяток`, Build: grammar.Is[int64](9), Examples: []string{"девятки"}},
}), literal.Rules([]grammar.Rule[string]{{
	Pattern: `[цифр~ | символ~ | разряд~ | бит~ | комбинаци~ [цифр] | последовательность [цифр] | строк~] digits:Numeral [own:Sub]`,
	Build: func(p grammar.Parts) (string, error) {
		// Any other index may mark a number that has yet to be converted.
		if p.Has("own") && p.Raw("own") != "₂" {
			return "", grammar.ErrNoSense
		}
		return numeral.Of(p, "digits"), nil
	},
	Examples: []string{"цифры 01", "1A", "10₂"}, NearMisses: []string{"12₁₀"},
}, {
	Pattern: `[n:Number] digit:OneDigit | n:Number цифр~ digit:Digits`,
	Build: func(p grammar.Parts) (string, error) {
		if p.Number("n") > mostDigits || p.Has("n") && p.Number("n") == 0 || p.Number("digit") > 9 {
			return "", grammar.ErrNoSense
		}
		return strings.Repeat(string(alphabet[p.Number("digit")]), int(max(p.Number("n"), 1))), nil
	},
	Examples: []string{"два нуля", "единица"},
}}), tally.Rules([]rule{{
	Pattern: `digit:OneDigit | цифр digit:Number`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Number("digit") > 9 {
			return nil, grammar.ErrNoSense
		}
		return record{Of: current}.counting(digitCount, p.Number("digit")), nil
	},
	Examples: []string{"единиц", "цифр 2"},
}, {
	Pattern: `Place`, Build: grammar.Is(record{Of: current}.measure(length)), Examples: []string{"разрядов"},
}}), figure.Rules([]rule{{
	Pattern:  `Input`,
	Build:    grammar.Is(record{Of: input}.measure(whole)),
	Examples: []string{"число N"},
}, {
	Pattern:  `[эт~ | данн~ | сам~] числ~ | его | него | нему`,
	Build:    grammar.Is(record{Of: unsaid}.measure(whole)),
	Examples: []string{"число"},
}, {
	Pattern: `оно`, Build: grammar.Is(record{Of: pronoun}.measure(whole)), Examples: []string{"оно"},
}, {
	Pattern:  `(полученн~ | получивш~ | нов~ | JustMade) [Base] (числ~ | результат~) | (числ~ | результат~) JustMade`,
	Build:    grammar.Is(record{Of: current}.measure(whole)),
	Examples: []string{"полученное двоичное число"},
}, {
	Pattern: `числ~ полученн~ item:AtStep | полученн~ item:AtStep числ~`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return record{Of: afterStep(p.Number("item"))}.measure(whole), nil
	},
	Examples: []string{"число, полученное на шаге 3"},
}, {
	Pattern:  `сумм~ [числов~ значени~] [всех] [ее | его] [base:Base] Place [[в] of:Written] | (его | ее) сумм~ Place`,
	Build:    measuring(digitSum),
	Examples: []string{"сумма цифр в двоичной записи числа", "суммы её цифр"},
}, {
	Pattern: `[эт~ | полученн~ | найденн~] сумм~ | она`, Build: grammar.Is(thatSum), Examples: []string{"эта сумма"},
}, {
	Pattern:  `[общ~] (количеств~ | числ~) tally:Tally [[в] of:Written]`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return tallyOf(p), nil },
	Examples: []string{"количество единиц в полученной записи"},
}, {
	Pattern: `(количеств~ | числ~) значащих Place [[в] &([Obtained] [Base] Form) of:Written]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return record{unedited, recordIn(p).Base}.measure(length), nil
	},
	Examples: []string{"количество значащих цифр в двоичной записи числа N"},
}, {
	Pattern: `длин~ [base:Base] of:Written`, Build: measuring(length), Examples: []string{"длина записи"},
}, {
	Pattern:  `[ее] бит~ четности`,
	Build:    grammar.Is(parityBit),
	Examples: []string{"бит чётности"},
}, {
	Pattern: `[полученн~ | эт~ | этот] (остаток | остатк~) [(от | при) [его | этого | такого] делени~ [of:Figure]
		[[на] by:Number [of:Figure]]]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		by := divisor
		if p.Has("by") {
			by = expr.Num(p.Number("by"))
		}
		return expr.Mod.Of(cmp.Or(figure.Of(p, "of"), tested), by), nil
	},
	Examples: []string{"остаток от деления числа N на 3", "остаток от деления"},
}, {
	Pattern: `(удвоенн~ | triple:утроенн~) of:Figure`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Has("triple") {
			return expr.Mul.Of(figure.Of(p, "of"), expr.Num(3)), nil
		}
		return expr.Mul.Of(figure.Of(p, "of"), expr.Num(2)), nil
	},
	Examples: []string{"утроенный остаток"},
}, {
	Pattern: `(результат~ умножения | произведени~) ([числа] n:Number (на | и) of:Figure | of:Figure (на | и) [числа] n:Number)
		| &(остаток | остатк~) of:Figure умноженн~ на n:Number`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Mul.Of(figure.Of(p, "of"), expr.Num(p.Number("n"))), nil
	},
	Examples: []string{"результат умножения 5 на остаток", "остаток от деления на 3, умноженный на 4"},
}}), operation.Rules([]rule{
	{Pattern: `(умнож* | домнож*) на n:Number | увелич* в n:Number раз~`, Build: operating(expr.Mul), Examples: []string{"умножается на 3"}},
	{Pattern: `удваива*`, Build: grammar.Is(expr.Mul.Of(condition.It, expr.Num(2))), Examples: []string{"удваивается"}},
	{Pattern: `утраива*`, Build: grammar.Is(expr.Mul.Of(condition.It, expr.Num(3))), Examples: []string{"утраивается"}},
	{Pattern: `увелич* на (n:Number | n:OneDigit)`, Build: operating(expr.Add), Examples: []string{"увеличивается на 2"}},
	{Pattern: `уменьш* на (n:Number | n:OneDigit)`, Build: operating(expr.Sub), Examples: []string{"уменьшается на единицу"}},
	{Pattern: `дел* (нацело на n:Number | на n:Number (нацело | с округлением вниз)) [остаток отбрасыва*]`, Build: operating(expr.Quot),
		Examples: []string{"делится нацело на 2"}},
	{Pattern: `возвод* в квадрат`, Build: grammar.Is(expr.Pow.Of(condition.It, expr.Num(2))), Examples: []string{"возводится в квадрат"}},
}))
