package radix

import (
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// facts is what the sentences of a statement say.
type facts struct {
	// Expression may be an Aggregate of the Operands.
	Expression *expr.Expr
	Operands   []*expr.Expr
	// Base is that in which the value is written out.
	Base int64
	// Written is the base of all the numerals, Bases that of each, and Alphabet that of the unknown digits.
	Written, Alphabet *expr.Expr
	Bases             []*expr.Expr
	// Digits are the letters that are called digits, and Ranges the tests that come with a letter's definition.
	Digits, Ranges []*expr.Expr
	Tests          []*expr.Expr
	Every          *expr.Expr
	// Target is what the question seeks, and Pick its extreme. Report is what to write, if that is said apart.
	Target, Report, At *expr.Expr
	Pick, Gather       *expr.Op
	// Kind is the Count or the Sum that «это количество» or «эту сумму» takes the Target to be.
	Kind  *expr.Op
	Plain []int64
	// Quotient asks for a bare «частное»: that of the value and the number that must divide it.
	Quotient bool
}

const (
	sentence grammar.Category[facts] = "Sentence"
	// given is a formula with its «где x — …», and definition that clause.
	given      grammar.Category[facts] = "Given"
	definition grammar.Category[facts] = "Definition"
	// demand is the condition of a question, and asked its «наибольшее натуральное x».
	demand   grammar.Category[facts] = "Demand"
	asked    grammar.Category[facts] = "Asked"
	reported grammar.Category[facts] = "Reported"
	// bounds is a test of It: «не превышающее 2030», «от 2 до 9».
	bounds grammar.Category[*expr.Expr] = "Bounds"
)

type fact = grammar.Rule[facts]

// with builds a rule's own facts, and adds those of its parts named f.
func with(own func(p grammar.Parts) facts) func(grammar.Parts) (facts, error) {
	return sentence.WithMade("f", own)
}

// lift moves a formula and a base out of a captured tree, into facts.
func lift(p grammar.Parts, name string, e *expr.Expr) (*expr.Expr, facts, error) {
	var all []facts
	for _, token := range p.Tokens(name) {
		switch {
		case strings.HasPrefix(token.Text, "десятичн") && e.Has(ownDigits):
			all = append(all, facts{Base: 10}) // which leaves no trace in a tree
		case token.Is("разрядов") && e.Uses(expr.Filter):
			return nil, facts{}, grammar.ErrNoSense // «чётных разрядов» may be places
		}
	}
	e = e.Rewrite(func(node *expr.Expr) *expr.Expr {
		switch {
		case node.Op == stated:
			all = append(all, facts{Expression: node.Args[1]})
			return condition.Own
		case node.Op == expr.Digits && node.Args[0].Equals(condition.Own) && !node.Equals(ownDigits):
			base, _ := node.Args[1].Int64()
			all = append(all, facts{Base: base})
			return ownDigits
		}
		return node
	})
	f, err := grammar.Merge(all...)
	return e, f, err
}

// about says a test of It of one unknown, or of each of a list.
func about(unknowns, test *expr.Expr) []*expr.Expr {
	var tests []*expr.Expr
	for _, each := range listed(unknowns) {
		if test != nil {
			tests = append(tests, test.Replace(condition.It, each))
		}
	}
	return tests
}

func listed(e *expr.Expr) []*expr.Expr {
	if e.Op == expr.ListOf {
		return e.Args
	}
	return []*expr.Expr{e}
}

func kindOf(p grammar.Parts) *expr.Expr { return expr.And.Join(bounds.All(p, "kind")...) }

func inBase(p grammar.Parts) facts {
	base, _ := tree(p, "base").Int64()
	return facts{Base: max(base, 1)} // an unknown base is refused with the base 1
}

var sentences = grammar.Join(grammar.Synonyms(map[string]string{
	"Whole":    `некотор~ | цел~ | неизвестн~`,
	"Denotes":  `обознач* | обозначен~ | это`,
	"Summands": `[все] (операнды | числа | слагаемые)`,
	"ForWhich": `(при | для | у) котор~ | [так~] (что | чтобы) | когда | если`,
	"AtFound":  `(для | при) [This] [значени~] Sought | (для | при) This (значени~ | цифр~)`,
	"Ask":      `Find | Write | каков~ | чему (равн~ | равен)`,
}), definitions, givens, statements, questions, reports, remarks)

var definitions = grammar.Join(bounds.Rules([]rule{{
	Pattern:  `test:Attribute`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return condition.Attribute.Of(p, "test").Test, nil },
	Examples: []string{"не превышающее 2030"},
}, {
	Pattern:  `&(не | больше | меньше | ≤ | < | ≥ | >) test:Predicate`,
	Build:    bounds.From("test"),
	Examples: []string{"не больше 2030"},
}, {
	Pattern: `[в диапазоне | из диапазона | в пределах] от low:Number до high:Number [включительно]
		| (из отрезка | на отрезке) '[' low:Number high:Number ']'`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return between(condition.It, p), nil },
	Examples: []string{"в диапазоне от 2 до 90", "из отрезка [1; 50]"},
}}), definition.Rules([]fact{{
	Pattern: `x:Sought [Dash] [это] {Whole | kind:Adjective} (число | цел~ | основание) {Whole | kind:Adjective} [kind:Bounds]
		| x:Sought [Dash] {Whole} kind:Adjective [kind:Bounds]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Ranges: about(tree(p, "x"), kindOf(p))}, nil },
	Examples: []string{"x – целое положительное число, не превышающее 2030", "x — целое от 1 до 100"},
}, {
	Pattern: `[через] x:Sought ['(' range:Clause ')'] [Denotes] [1 и (та | ту) же] [допустим~ в This NumberSystem]
		{Whole | kind:Adjective | different:(различн~ | разн~)} цифр~ [kind:Bounds]
		[[из] [алфавита] (alphabet:Radix | [This | соответствующ~ | своей] NumberSystem)]`,
	Build: func(p grammar.Parts) (facts, error) {
		x := tree(p, "x")
		f := facts{Digits: listed(x), Alphabet: tree(p, "alphabet"), Ranges: append(about(x, kindOf(p)), bounds.All(p, "range")...)}
		if p.Has("different") {
			f.Tests = []*expr.Expr{expr.Different.Of(expr.ListOf.Of(f.Digits...))}
		}
		return f, nil
	},
	Examples: []string{"переменной x обозначена неизвестная цифра из алфавита 19-ричной системы счисления", "x и y (x > 0) — цифры"},
}, {
	Pattern: `range:Clause`,
	Build: func(p grammar.Parts) (facts, error) {
		if test := tree(p, "range"); len(test.Free()) > 0 && !slices.ContainsFunc(test.Free(), func(name string) bool { return len(name) > 1 }) {
			return facts{Ranges: []*expr.Expr{test}}, nil
		}
		return facts{}, grammar.ErrNoSense
	},
	Examples: []string{"1 ≤ x ≤ 90", "цифра x не равна нулю"}, NearMisses: []string{"выражение кратно 3"},
}}))

var givens = given.Rules([]fact{{
	Pattern:  `[Value [Dash] | числ~] e:Expression [(где | '(') f:Definition [f:Definition]]`,
	Build:    with(func(p grammar.Parts) facts { return facts{Expression: tree(p, "e")} }),
	Examples: []string{"значение выражения 3^20 − x, где x — натуральное число"},
}})

var statements = sentence.Rules([]fact{{
	Pattern: `(f:Given | Value) Noted (в base:Radix) [без (незначащих | ведущих) нулей] | Start в base:Radix Noted f:Given
		| (запишите | записать | переведите | переведи | перевести | представьте | Start) f:Given в base:Radix
		| Find f:Given [.] [и] (запишите | переведите | представьте) (его | Value) в base:Radix
		| (вычислили | нашли) f:Given [.] [и] [его | Value] Noted [его | Value] в base:Radix`,
	Build: with(inBase),
	Examples: []string{
		"Значение выражения 5^9 − 3 записали в пятеричной системе", "Переведите число 2^9 в систему с основанием 3",
		"5^9 − 3 в пятеричной системе",
	},
}, {
	Pattern: `из (числа | Value) e:Expression вычли {Whole | kind:Adjective} [число] x:UnknownLetter [kind:Bounds] [.]
		[и] (Value | [That] разность) Noted в base:Radix`,
	Build: func(p grammar.Parts) (facts, error) {
		f := inBase(p)
		f.Expression, f.Ranges = expr.Sub.Of(tree(p, "e"), tree(p, "x")), about(tree(p, "x"), kindOf(p))
		return f, nil
	},
	Examples: []string{"Из числа 5^20 вычли натуральное число x, не большее 90, и результат перевели в пятеричную систему"},
}, {
	Pattern:  `(дан~ | рассмотрим | имеется) &Expr f:Given | Start &Expr f:Given End | Start f:Given &сколько`,
	Build:    sentence.From("f"),
	Examples: []string{"Дано арифметическое выражение: 1x_9 + 2x_9"},
}, {
	Pattern: `(Summands [в] (Expr | равенства | уравнения) [e:Expression] | в Expr e:Expression Summands | Start [Dash] Summands)
		Noted в (base:Radix | NumberSystem с (разн~ | различн~) основаниями
		| NumberSystem с основаниями n:Number {[и] n:Number} [соответственно])
		[[.] e:Expression]`,
	Build: func(p grammar.Parts) (facts, error) {
		f := facts{Written: tree(p, "base")}
		for _, n := range p.Numbers("n") {
			f.Bases = append(f.Bases, expr.Num(n))
		}
		all := []facts{f}
		for _, e := range expression.All(p, "e") {
			all = append(all, facts{Expression: e})
		}
		return grammar.Merge(all...)
	},
	Examples: []string{"Операнды арифметического выражения записаны в системе счисления с основанием 19: 9x7_19 + 3x_19"},
}, {
	Pattern:  `Expr e:Expression содержит числа записанные в NumberSystem с основаниями Sought`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Expression: tree(p, "e")}, nil },
	Examples: []string{"Выражение AB_p + CD_q содержит числа, записанные в системах счисления с основаниями p и q"},
}, {
	Pattern: `[даны] числа e:Expression и e:Expression [Noted в base:Radix]
		| в (числах | записи чисел) e:Expression и e:Expression f:Definition`,
	Build: with(func(p grammar.Parts) facts {
		return facts{Operands: expression.All(p, "e"), Written: tree(p, "base")}
	}),
	Examples: []string{"В числах 1x_50 и 2x_50 буква x обозначает некоторую цифру"},
}, {
	Pattern: `[в base:Radix] (выполняется | верно | справедливо | дано) (равенство | уравнение) e:Expression`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Expression: tree(p, "e"), Written: tree(p, "base")}, nil
	},
	Examples: []string{"В системе счисления с основанием p выполняется равенство x8 + y7 = 1z2"},
}, {
	Pattern: `[а | где | здесь | при этом | причем] [в (записи [This] (чисел | числа | операндов | выражения) | числ~ | Expr)
		[e:Expression]] f:Definition`,
	Build:    with(func(p grammar.Parts) facts { return facts{Expression: tree(p, "e")} }),
	Examples: []string{"В записи числа 1x4y_39 символы x и y обозначают некоторые цифры", "x — целое число от 1 до 9"},
}, {
	Pattern:  `все [эти] (цифры | буквы) [попарно] (различн~ | разные) | разными буквами обозначены разные цифры`,
	Build:    grammar.Is(facts{Tests: []*expr.Expr{expr.Different.Of(operands)}}),
	Examples: []string{"все эти цифры различные"},
}, {
	Pattern:  `(известно что | при этом | причем | оказалось что | Start) f:Demand End`,
	Build:    sentence.From("f"),
	Examples: []string{"Известно, что значение выражения 1x_9 + 2x_9 кратно 5"},
}, {
	Pattern: `известно что &Value f:Given test:Predicate End`,
	Build: with(func(p grammar.Parts) facts {
		return facts{Tests: about(condition.Own, tree(p, "test"))}
	}),
	Examples: []string{"Известно, что выражение 1x_9 + 2x_9, где x — цифра, кратно 5"},
}})

var remarks = sentence.Rules([]fact{{
	Pattern: `основание [NumberSystem] [в ответе] ((указывать | писать | записывать) [в ответе] не (нужно | надо | следует | требуется)
		| не (указывайте | пишите | указывается))`,
	Examples: []string{"Основание системы счисления указывать не нужно"},
}, {
	Pattern:  `[заглавные] [латинские] буквы от а до z обозначают цифры [со значениями] от 10 до 35 [соответственно]`,
	Examples: []string{"Заглавные латинские буквы от A до Z обозначают цифры со значениями от 10 до 35"},
}, {
	Pattern:  `основания NumberSystem записаны InDecimal`,
	Examples: []string{"Основания систем счисления записаны в десятичной системе счисления"},
}, {
	Pattern:  `[значени~] Sought (может | могут) быть больше [чем] 36`,
	Examples: []string{"значения p и q могут быть больше, чем 36"},
}, {
	Pattern: `в (TheRecord | [That] Base записи) помимо цифр от 0 до 9 могут встречаться цифры [из списка] {Capital}
		которые имеют числовые значения от 10 до Number соответственно`,
	Examples: []string{"В записи помимо цифр от 0 до 9 могут встречаться цифры A, B, которые имеют числовые значения от 10 до 11 соответственно"},
}, {
	Pattern:  `число n:Digits в выражении не степень`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Plain: []int64{p.Tokens("n")[0].Value}}, nil },
	Examples: []string{"Число 525 в выражении — не степень"},
}})
