package recursion

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/formula"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

const (
	// quantity is something computed from the functions, and finding a test of one.
	quantity grammar.Category[*expr.Expr] = "Computed"
	finding  grammar.Category[*expr.Expr] = "Finding"
	// scope is the values of n that a search goes over, and limit a test of n that bounds them.
	scope grammar.Category[search]     = "Scope"
	limit grammar.Category[*expr.Expr] = "Limit"
)

// report is what a search tells. It ends the keys of lesson texts.
type report string

const (
	howMany  report = "count"
	distinct report = "distinct"
	least    report = "least"
	greatest report = "greatest"
)

// search is a question about many arguments, as it was written.
type search struct {
	Report report
	// Test has the functions in it. For distinct it is the quantity itself.
	Test, Limits *expr.Expr
	Domain       domain
}

// sweep is a search with its bounds worked out. Only one for the least may have no end.
type sweep struct {
	report    report
	low, high int64
}

const endless = 1<<62 - 1

// argument is what a sweep calls its variable.
var argument = expr.Var("n")

func (s *sweep) variables() []string {
	if s == nil {
		return nil
	}
	return []string{argument.Name}
}

func (s search) settled(ofFunctions domain) (*sweep, *expr.Expr, error) {
	letters := s.Test.Free()
	if len(letters) != 1 {
		return nil, nil, grammar.ErrNoSense
	}
	found := &sweep{report: s.Report, low: -endless, high: endless}
	if kind := max(s.Domain, ofFunctions); kind >= nonNegative {
		found.low = int64(kind - nonNegative)
	}
	for _, part := range expr.And.Split(s.Limits) {
		if !found.narrow(part.Replace(expr.Var(letters[0]), condition.It)) {
			return nil, nil, grammar.ErrNoSense
		}
	}
	if found.low == -endless || found.high == endless && s.Report != least {
		return nil, nil, task.Refuse("exam/16-read.no-range", nil)
	}
	return found, s.Test.Replace(expr.Var(letters[0]), argument), nil
}

// narrow takes in an inequality between condition.It and a number.
func (s *sweep) narrow(e *expr.Expr) bool {
	if expr.Blurred(e.Op) == nil {
		return false
	}
	if e.Args[1].Equals(condition.It) {
		e = expr.Mirrored(e.Op).Of(e.Args[1], e.Args[0])
	}
	bound, ok := e.Args[1].Eval(nil).Int64()
	switch e.Op {
	case expr.Gt:
		s.low = max(s.low, bound+1)
	case expr.Ge:
		s.low = max(s.low, bound)
	case expr.Lt:
		s.high = min(s.high, bound-1)
	case expr.Le:
		s.high = min(s.high, bound)
	}
	return ok && e.Args[0].Equals(condition.It) && -endless < bound && bound < endless
}

func digitsOf(e *expr.Expr) *expr.Expr { return expr.Digits.Of(e, expr.Num(10)) }

// isOfDigits reports a tree that only the shared conditions can read and say.
func isOfDigits(e *expr.Expr) bool {
	return e.Uses(expr.Digits, expr.Prime) && condition.Bound(e, argument.Name)
}

// measured builds a function of the captured quantity.
func measured(measure func(*expr.Expr) *expr.Expr) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) {
		if of := tree(p, "of"); !of.Uses(expr.Digits) {
			return measure(of), nil
		}
		return nil, grammar.ErrNoSense
	}
}

// combined builds «сумма F(1) и F(2)». A written formula must be what it is called.
func combined(p grammar.Parts) (*expr.Expr, error) {
	op := expr.Div
	switch {
	case p.Has("sum"):
		op = expr.Add
	case p.Has("difference"):
		op = expr.Sub
	case p.Has("product"):
		op = expr.Mul
	}
	f := tree(p, "f")
	if p.Has("other") {
		f = op.Of(f, tree(p, "other"))
	}
	if f.Op != op || !f.Uses(formula.Call) {
		return nil, grammar.ErrNoSense
	}
	return f, nil
}

var quantities = grammar.Join(condition.Quantity.Rules([]treeRule{{
	Pattern: `[значени~ | числ~] [функци~ | выражени~] f:Arithmetic`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if f := tree(p, "f"); f.Uses(formula.Call) || f.Equals(argument) {
			return f, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"значения F(n)", "числа n"},
}}), quantity.Rules([]treeRule{{
	Pattern: `[значени~ | результат~ [вычисления] | числ~] [следующ~] [арифметическ~] [выражени~ | функци~ | величин~ | вызов~ [функции]]
		f:Arithmetic`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if f := tree(p, "f"); f.Uses(formula.Call) {
			return f, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"значение выражения F(20) − F(17)"}, NearMisses: []string{"значение n"},
}, {
	Pattern: `[значени~] (sum:сумм~ | difference:разност~ | product:произведени~ | частн~ | отношени~ | дроб~) [значений] [функци~]
		(f:Arithmetic | f:Arithmetic (и | к) other:Arithmetic)
		| частн~ от деления f:Arithmetic на other:Arithmetic`,
	Build:      combined,
	Examples:   []string{"разность F(9) − F(7)", "сумма значений F(3) и G(3)"},
	NearMisses: []string{"сумма F(9) − F(7)"},
}, {
	Pattern: `of:Computed (при | для) at:ClaimFormula`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		of, at := tree(p, "of"), tree(p, "at")
		if at.Op != expr.Eq || !at.Args[0].IsVar() || !at.Args[1].IsConst() || !of.Has(at.Args[0]) {
			return nil, grammar.ErrNoSense
		}
		return of.Replace(at.Args[0], at.Args[1]), nil
	},
	Examples:   []string{"значение F(n) при n = 30"},
	NearMisses: []string{"значение F(5) при n = 30"},
}, {
	Pattern:  `(остаток | остатк~) (от | при) делени~ of:Computed на by:Arithmetic`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.Mod.Of(tree(p, "of"), tree(p, "by")), nil },
	Examples: []string{"остаток от деления F(90) на 7"},
}, {
	Pattern:    `(последняя цифра | последнюю цифру) of:Computed`,
	Build:      measured(func(e *expr.Expr) *expr.Expr { return expr.Mod.Of(expr.Abs.Of(e), expr.Num(10)) }),
	Examples:   []string{"последняя цифра числа F(70)"},
	NearMisses: []string{"последние цифры числа F(70)"},
}, {
	Pattern: `(n:Number (последние | последних | младшие | младших) | последние n:Number) (цифры | цифр) of:Computed`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		modulus := expr.Pow.Of(expr.Num(10), expr.Num(min(p.Number("n"), maxAnswerBits)))
		return measured(func(e *expr.Expr) *expr.Expr { return expr.Mod.Of(expr.Abs.Of(e), modulus) })(p)
	},
	Examples: []string{"три последние цифры числа F(70)"},
}, {
	Pattern:  `(модул~ | абсолютн~ (величин~ | значени~)) of:Computed`,
	Build:    measured(func(e *expr.Expr) *expr.Expr { return expr.Abs.Of(e) }),
	Examples: []string{"модуль разности F(9) и F(7)"},
}, {
	Pattern:  `цел~ част~ [от] of:Computed`,
	Build:    measured(func(e *expr.Expr) *expr.Expr { return expr.Trunc.Of(e) }),
	Examples: []string{"целую часть значения F(9) / F(7)"},
}, {
	Pattern: `of:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if of := tree(p, "of"); isOfDigits(of) && of.Uses(formula.Call) && of.Out() == expr.NumberType {
			return of, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"сумма цифр значения F(30)", "количество цифр в записи числа F(30)", "количество единиц в двоичной записи F(9)"},
}}), finding.Rules([]treeRule{{
	Pattern: `of:Computed test:Test | [значени~] [функци~] claim:ClaimFormula`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Has("of") {
			return tree(p, "test").Replace(condition.It, tree(p, "of")), nil
		}
		if claim := tree(p, "claim"); claim.Uses(formula.Call) {
			return claim, nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"значение F(n) кратно 5", "F(n) = 7"},
}, {
	Pattern: `said:Condition [в любых разрядах] | subject:Quantity (будет | окажется | является) test:Adjective [числом]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		said := tree(p, "said")
		if said == nil {
			said = tree(p, "test").Replace(condition.It, tree(p, "subject"))
		}
		if !said.Uses(formula.Call) || !isOfDigits(said) {
			return nil, grammar.ErrNoSense
		}
		return said, nil
	},
	Examples: []string{"все цифры значения F(n) нечётные", "F(n) будет двузначным"},
}, {
	Pattern: `first:Finding и second:Finding`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.And.Join(tree(p, "first"), tree(p, "second")), nil
	},
	Examples: []string{"F(n) > 5 и F(n) чётно"},
}}))

func between(low, high *expr.Expr) *expr.Expr {
	return expr.And.Of(expr.Ge.Of(condition.It, low), expr.Le.Of(condition.It, high))
}

var scopes = grammar.Join(grammar.Synonyms(map[string]string{
	"Stretch":  `[на | в | из | принадлежащ~ | (лежащ~ | находящ*) (на | в)] [отрезк~ | диапазон~ | промежутк~ | интервал~]`,
	"ForWhich": `(для | при | у) котор~ | [так~] (что | чтобы)`,
}), limit.Rules([]treeRule{{
	Pattern: `Stretch (segment:Formula | от low:Arithmetic до high:Arithmetic [включительно])`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Has("low") {
			return between(tree(p, "low"), tree(p, "high")), nil
		}
		switch e := tree(p, "segment"); {
		case e.Op == formula.Segment:
			return between(e.Args[0], e.Args[1]), nil
		case e.Op == formula.In && e.Args[0].IsVar() && e.Args[1].Op == formula.Segment:
			return between(e.Args[1].Args[0], e.Args[1].Args[1]), nil
		case e.Out() == expr.BoolType:
			return withoutCalls(e)
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"на отрезке [1; 500]", "в диапазоне от 10 до 10^4", "1 ≤ n ≤ 500"},
}, {
	Pattern:  `[которые] test:Test`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return withoutCalls(tree(p, "test")) },
	Examples: []string{"не превышающих 10^4"},
}}), scope.Rules([]grammar.Rule[search]{{
	Pattern: `[так~ | различных | всех] [kind:Domain] (Named [аргумента] [Letter] | Letter | &ClaimFormula)
		{[и | [так~] что | для которых] limit:Limit}`,
	Build: func(p grammar.Parts) (search, error) {
		return search{Domain: kind.Of(p, "kind"), Limits: expr.And.Join(limit.All(p, "limit")...)}, nil
	},
	Examples: []string{"натуральных значений n из отрезка [1; 90]", "таких чисел, меньших 500"},
}}))

func searching(what report) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		s := scope.Of(p, "scope")
		s.Report, s.Test = what, tree(p, "test")
		return facts{Search: &s}, nil
	}
}

var questions = sentence.Rules([]grammar.Rule[facts]{{
	Pattern: `(WhatIs | Write) value:Computed | какое (значение | число) (примет | имеет | принимает | вернет | будет иметь) value:Computed
		| что вернет value:Computed | (что | какое (число | значение)) получится (в результате вычисления | при вычислении) value:Computed`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Value: tree(p, "value")}, nil },
	Examples: []string{"Чему равно значение функции F(12)", "Определите сумму цифр числа F(40)"},
}, {
	Pattern: `[Find] сколько [всего] цифр [содержится] (в [[десятичной] записи] | содержит | имеет) of:Computed`,
	Build: func(p grammar.Parts) (facts, error) {
		count, err := measured(func(e *expr.Expr) *expr.Expr { return expr.Count.Of(digitsOf(e)) })(p)
		return facts{Value: count}, err
	},
	Examples: []string{"Сколько цифр в записи числа F(90)"},
}, {
	Pattern:  `(WhatIs значение функции | какое значение (примет | принимает | вернет) функция) [f] (при | для) n = place:Number`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Place: p.Number("place")}, nil },
	Examples: []string{"Найдите значение функции при n = 40"},
}, {
	Pattern: `[Find] на сколько first:Computed (больше | less:меньше) [чем] second:Computed`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("less") {
			return facts{Value: expr.Sub.Of(tree(p, "second"), tree(p, "first"))}, nil
		}
		return facts{Value: expr.Sub.Of(tree(p, "first"), tree(p, "second"))}, nil
	},
	Examples: []string{"На сколько F(9) больше F(7)"},
}, {
	Pattern: `[Find] во сколько раз first:Computed больше [чем] second:Computed`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Value: expr.Div.Of(tree(p, "first"), tree(p, "second"))}, nil
	},
	Examples: []string{"Во сколько раз F(9) больше, чем F(7)"},
}, {
	Pattern: `Write [только] [1] [целое | натуральное] число Dash [This] (значение [This] [выражения | функции] | результат [вычислени~]) End
		| и Put [This] (результат | значение | его) в (ответ | ответе) End
		| Write [только] [This] (значение [This] [выражения | функции] | результат [вычислени~]) End`,
	Examples: []string{"В ответ запишите одно число — результат вычислений"},
}, {
	Pattern:  `WhatIs place:Ordinal (число | член | элемент) [в] [этой] последовательности [фибоначчи | трибоначчи | люка | падована]`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Place: p.Number("place")}, nil },
	Examples: []string{"Чему равно девятое число в последовательности Люка"},
}, {
	Pattern: `Write [только] [его] целую часть [This] [числа | результата | значения [выражения] | частного | ответа] End
		| (дробную часть [результата] (отбросьте | отбросить))`,
	Build:    grammar.Is(facts{Whole: true}),
	Examples: []string{"В ответе укажите только целую часть результата"},
}, {
	Pattern:  `(Find количество | сколько [всего] [существует | есть | имеется]) scope:Scope (ForWhich | и [при этом]) test:Finding`,
	Build:    searching(howMany),
	Examples: []string{"Сколько существует чисел n от 1 до 300, для которых F(n) = 4"},
}, {
	Pattern: `сколько различных значений (может принимать | принимает) test:Computed (для | при) scope:Scope
		| Find количество различных test:Computed (для | при) scope:Scope`,
	Build:    searching(distinct),
	Examples: []string{"Сколько различных значений принимает функция F(n) при n от 1 до 50"},
}, {
	Pattern: `Find [так~] extreme:Extreme [Possible] scope:Scope ForWhich test:Finding
		| при каком extreme:Extreme scope:Scope test:Finding`,
	Build: func(p grammar.Parts) (facts, error) {
		if condition.Extreme.Of(p, "extreme") == expr.Max {
			return searching(greatest)(p)
		}
		return searching(least)(p)
	},
	Examples: []string{"Найдите наименьшее значение n, при котором F(n) равно 12"},
}})
