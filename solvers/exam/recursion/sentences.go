package recursion

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
)

const (
	sentence grammar.Category[facts]      = "Sentence"
	kind     grammar.Category[domain]     = "Domain"
	where    grammar.Category[domain]     = "Where"
	test     grammar.Category[*expr.Expr] = "Test"
	clause   grammar.Category[*expr.Expr] = "GuardPart"
	guard    grammar.Category[*expr.Expr] = "Guard"
)

type treeRule = grammar.Rule[*expr.Expr]

func tree(p grammar.Parts, name string) *expr.Expr { return formula.Any.Of(p, name) }

var words = grammar.Synonyms(map[string]string{
	"When": `если | при | когда | для [всех | люб~] | при (всех | люб~ | условии [что]) | в случае (если | когда)`,
	"Otherwise": `иначе | в противном случае | (в | во всех) (остальных | других | прочих) случаях
		| (при | для) [всех] (остальных | прочих | других) [значени~] [Letter]`,
	"Given": `задан~ | зада* | определен~ | определ* | вычисля* | описан~ | описыва* | заданн~ | определенн~ | представлен~`,
	"Relations": `[с помощью | при помощи | по] [следующ~ | так~] [рекуррентн~ | рекурсивн~]
		(соотношени~ | формул~ | правил~ | равенств~ | услови~ | выражени~) | (следующим | таким) образом | так | рекурсивно`,
	"Named":  `числ~ | чисел | значени~ | аргумент~`,
	"WhatIs": `чему [будет] (равн~ | равен | равня*) | каков~ | Find [чему [будет] (равн~ | равен)]`,
})

var domains = grammar.Join(kind.Rules([]grammar.Rule[domain]{
	{Pattern: `натуральн~ | цел~ положительн~ | положительн~ цел~`, Build: grammar.Is(natural), Examples: []string{"натуральное"}},
	{Pattern: `[цел~] неотрицательн~ | неотрицательн~ цел~`, Build: grammar.Is(nonNegative), Examples: []string{"целые неотрицательные"}},
	{Pattern: `цел~`, Build: grammar.Is(integers), Examples: []string{"целое"}},
}), where.Rules([]grammar.Rule[domain]{{
	Pattern: `[где | здесь] [аргумент | число] Letter [[и] Letter] [это | явля*] kind:Domain [числ~]
		| (для | при) [всех | люб~] kind:Domain [Named] Letter | [от] kind:Domain (аргумент~ | переменн~) [Letter]
		| на множестве kind:Domain чисел`,
	Build:    kind.From("kind"),
	Examples: []string{"где a и b – целые неотрицательные числа", "для натуральных n"},
}, {
	Pattern:  `где n ('∈' (n | 'ℕ') | [Dash] цел~ [число] [и] n (≥ 1 | > 0))`,
	Build:    grammar.Is(natural),
	Examples: []string{"где n ∈ N", "где n – целое число, n > 0"},
}}))

// isPlain reports a test that the restatement can say: a comparison with a number, divisibility, or a square.
func isPlain(e *expr.Expr) bool {
	switch e.Op {
	case expr.And:
		return isPlain(e.Args[0]) && isPlain(e.Args[1])
	case expr.Not:
		return e.Args[0].Op == expr.Divisible && isPlain(e.Args[0])
	case expr.PerfectSquare:
		return e.Args[0].Equals(condition.It)
	}
	return (expr.Opposite(e.Op) != nil || e.Op == expr.Divisible) && e.Args[0].Equals(condition.It) && e.Args[1].IsConst()
}

var tests = test.Rules([]treeRule{{
	Pattern: `[Is] test:Property`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		// «Натуральное» names a domain here, and is no test.
		isDomain := p.Text("test") == "натуральное" || p.Text("test") == "натуральных"
		if e := tree(p, "test"); isPlain(e) && !isDomain {
			return e, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"чётно", "не делится на 3"}, NearMisses: []string{"больше суммы цифр"},
}, {
	Pattern:  `[Is] (полн~ | точн~) квадрат~ [некоторого] (натурального | целого) числа`,
	Build:    perfectSquare,
	Examples: []string{"будет полным квадратом некоторого натурального числа"},
}, {
	Pattern: `[not:не] (делится [нацело | без остатка] на | кратн~) by:Arithmetic [нацело | без остатка]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		e := expr.Divisible.Of(condition.It, tree(p, "by"))
		if p.Has("not") {
			e = expr.Not.Of(e)
		}
		return e, nil
	},
	Examples: []string{"не делится на m"},
}, {
	Pattern:  `(превысит | превзойдет | (станет | окажется) больше) other:Arithmetic`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.Gt.Of(condition.It, tree(p, "other")), nil },
	Examples: []string{"превысит 500"},
}, {
	Pattern: `relation:Relation other:Arithmetic`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return condition.Relation.Of(p, "relation").Of(condition.It, tree(p, "other")), nil
	},
	Examples: []string{"меньше, чем 10^6"},
}})

func perfectSquare(p grammar.Parts) (*expr.Expr, error) {
	e := expr.PerfectSquare.Of(condition.It)
	if tokens := p.Tokens(""); tokens[len(tokens)-2].Is("натурального") {
		e = expr.And.Of(expr.Gt.Of(condition.It, expr.Num(0)), e)
	}
	return e, nil
}

var guards = grammar.Join(clause.Rules([]treeRule{{
	Pattern:  `claim:ClaimFormula`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return withoutCalls(tree(p, "claim")) },
	Examples: []string{"10 < n ≤ 500", "n % 3 = 1"}, NearMisses: []string{"F(n) = 2"},
}, {
	Pattern: `[Named] subject:Arithmetic test:Test [число]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return withoutCalls(tree(p, "test").Replace(condition.It, tree(p, "subject")))
	},
	Examples: []string{"число n нечётное", "n – чётное число", "n делится на m"},
}, {
	Pattern: `test:Test [Named] (claim:ClaimFormula | subject:Arithmetic)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		claim, subject := tree(p, "claim"), tree(p, "subject")
		if claim != nil {
			subject = claim.Find((*expr.Expr).IsVar)
		}
		if subject == nil || !subject.IsVar() || len(p.Tokens("test")) > 1 {
			return nil, grammar.ErrNoSense
		}
		return withoutCalls(expr.And.Join(claim, tree(p, "test").Replace(condition.It, subject)))
	},
	Examples: []string{"чётных n > 3", "нечётном значении n"},
}, {
	Pattern: `(остаток | остатк~) (от | при) делени~ subject:Arithmetic на by:Arithmetic test:Test`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return withoutCalls(tree(p, "test").Replace(condition.It, expr.Mod.Of(tree(p, "subject"), tree(p, "by"))))
	},
	Examples: []string{"остаток от деления n на 4 равен 3"},
}, {
	Pattern: `said:Clause`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if !isOfDigits(tree(p, "said")) {
			return nil, grammar.ErrNoSense
		}
		return withoutCalls(tree(p, "said"))
	},
	Examples: []string{"сумма цифр числа n чётна"},
}, {
	Pattern:  `[оно] !(> | < | = | ≥ | ≤ | ≠) test:Test`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return withoutCalls(tree(p, "test")) },
	Examples: []string{"кратно 3"},
}}), guard.Rules([]treeRule{{
	Pattern:  `part:GuardPart {(, | и | но | а | причем | When) [при этом | When] part:GuardPart}`,
	Build:    allOf,
	Examples: []string{"n > 1 и при этом n нечётно", "n > 0 для чётных n"}, NearMisses: []string{"n > 1 и n < 5 или n = 9"},
}, {
	Pattern:  `part:GuardPart или [When] part:GuardPart {или [When] part:GuardPart}`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.Or.Join(clause.All(p, "part")...), nil },
	Examples: []string{"n = 1 или n = 2"},
}}))

func withoutCalls(e *expr.Expr) (*expr.Expr, error) {
	if e.Uses(formula.Call) {
		return nil, grammar.ErrNoSense
	}
	return e, nil
}

// allOf joins the parts of a guard. «При n = 1 и n = 2» lists two cases.
func allOf(p grammar.Parts) (*expr.Expr, error) {
	parts := clause.All(p, "part")
	isOther := func(e *expr.Expr) bool {
		return e.Op != expr.Eq || !e.Args[0].IsVar() || !e.Args[0].Equals(parts[0].Args[0])
	}
	if !slices.ContainsFunc(parts, isOther) {
		return expr.Or.Join(parts...), nil
	}
	return expr.And.Join(parts...), nil
}

// equations reads F(n) = … and F(1) = G(1) = 1.
func equations(p grammar.Parts) (facts, error) {
	links := expr.And.Split(tree(p, "rule"))
	var f facts
	for i, link := range links {
		if link.Op != expr.Eq || !isHead(link.Args[0]) || i > 0 && !link.Args[0].Equals(links[i-1].Args[1]) {
			return facts{}, grammar.ErrNoSense
		}
		f.Equations = append(f.Equations, equation{Head: link.Args[0], Guard: tree(p, "guard")})
	}
	for i := range f.Equations {
		f.Equations[i].Body = links[len(links)-1].Args[1]
	}
	return f, nil
}

func isHead(e *expr.Expr) bool {
	return e.Op == formula.Call && !slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return arg.Op != nil })
}

func introduction(p grammar.Parts) (facts, error) {
	heads := formula.Arithmetic.All(p, "head")
	if slices.ContainsFunc(heads, func(e *expr.Expr) bool { return !isHead(e) && !e.IsVar() }) {
		return facts{}, grammar.ErrNoSense
	}
	return facts{Heads: slices.DeleteFunc(heads, (*expr.Expr).IsVar), Domain: where.Of(p, "where")}, nil
}

var rules = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `[[ниже | далее | where:Where] (дан~ | задан~ | приведен~ | записан~ | определен~) | пусть | рассмотрим | значени~]
		[[рекурсивн~] (алгоритм~ [для] (вычисления | нахождения) [значени~] | определение)]
		[2] [рекурсивн~ | рекуррентн~] функци~ [head:Arithmetic {[и] head:Arithmetic}] [[определенн~ | заданн~] where:Where]
		[[котор~] Given [where:Where] [рекурсивно] [Relations] [where:Where]]`,
	Build: introduction,
	Examples: []string{
		"Алгоритм вычисления функций F(n) и G(n), где n – целое число, задан следующими соотношениями",
		"Функция F(n) определена для натуральных n следующим образом", "Дана рекурсивная функция F",
	},
}, {
	Pattern:  `последовательность [чисел [фибоначчи | трибоначчи | люка | падована]] Given Relations`,
	Examples: []string{"Последовательность чисел Люка задаётся рекуррентным соотношением"},
}, {
	Pattern:  `where:Where`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Domain: where.Of(p, "where")}, nil },
	Examples: []string{"где n – натуральное число"},
}, {
	Pattern: `[Start (Digits | а | б | в | г) Tight ')'] rule:ClaimFormula [When guard:Guard | Otherwise]
		| (если | при) guard:Guard то rule:ClaimFormula
		| Start When guard:Guard (: | , | выполняется | верно) rule:ClaimFormula | [а] Otherwise [то] rule:ClaimFormula`,
	Build: equations,
	Examples: []string{
		"F(1) = G(1) = 1", "F(n) = n + F(n − 2), если n > 5", "если n < 3, то F(n) = 1", "F(n) = 2 в остальных случаях",
	},
	NearMisses: []string{"F(n + 1) = F(n) + 2", "F(n) > 2"},
}, {
	Pattern:  `Legend`,
	Examples: []string{"Здесь // означает деление нацело"},
}, {
	Pattern:    `[здесь | где] [знак~ | символ~] '/' Denotes [операци~] [обычн~ | вещественн~] делени~ End`,
	Examples:   []string{"Знак «/» означает обычное деление"},
	NearMisses: []string{"Знак «/» означает деление нацело"},
}, {
	Pattern: `[здесь | где] [под] [знак~ | символ~ | операци~] '/' [Denotes] [Denotes] [операци~] (целочисленн~ делени~ | делени~ нацело)
		| [все] делени~ [везде | здесь] (целочисленн~ | выполня* нацело)`,
	Build:    grammar.Is(facts{Floors: true}),
	Examples: []string{"Здесь «/» обозначает целочисленное деление", "Деление целочисленное"},
}})
