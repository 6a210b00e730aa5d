package radix

import (
	"slices"
	"strings"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

var questions = grammar.Join(demand.Rules([]fact{{
	Pattern: `[AnyValue every:Sought] test:Condition [AnyValue every:Sought]`,
	Build: func(p grammar.Parts) (facts, error) {
		if slices.ContainsFunc(p.Tokens("test"), func(t russian.Token) bool { return t.Is("его") }) {
			return facts{}, grammar.ErrNoSense // «в его записи» may be of x
		}
		test, f, err := lift(p, "test", tree(p, "test"))
		if every := sought.All(p, "every"); len(every) > 1 {
			err = grammar.ErrNoSense
		} else if len(every) == 1 {
			f.Every = every[0]
		}
		f.Tests = slices.DeleteFunc(expr.And.Split(test), holds.Equals)
		return f, err
	},
	Examples: []string{"в троичной записи ровно пять нулей", "выражение кратно 13 при любом значении y"},
}}), asked.Rules([]fact{{
	Pattern: `[так~ | все] [pick:Extreme] [Possible] {Whole | kind:Adjective} [так~ | подходящ~] [[из] значени~] [может принимать]
		{Whole | kind:Adjective} x:Sought [kind:Bounds]`,
	Build: func(p grammar.Parts) (facts, error) {
		x := tree(p, "x")
		return facts{Target: x, Pick: condition.Extreme.Of(p, "pick"), Ranges: about(x, kindOf(p))}, nil
	},
	Examples: []string{"наибольшее натуральное значение x, не превышающее 90", "такие значения x и y"},
}, {
	Pattern: `[в (TheRecord | where:Record)] [pick:Extreme [Possible] [значение]] what:Quantity
		[[котор~] Contains [в] where:Quantity | в where:Record]`,
	Build: askFigure,
	Examples: []string{
		"сумму цифр этой записи", "наибольшее количество нулей, которое может содержать запись", "минимальную сумму p + q",
	},
}}), sentence.Rules([]fact{{
	Pattern: `(Ask f:Asked ForWhich | [Find] (при как~ | для как~) f:Asked) f:Demand [где f:Definition]
		[[.] если [таких | подходящих] (значений [Sought] | чисел | цифр | Sought) несколько [то] (Ask | выберите) pick:Extreme [из них]]`,
	Build:    with(func(p grammar.Parts) facts { return facts{Pick: condition.Extreme.Of(p, "pick")} }),
	Examples: []string{"Определите наибольшее значение x, при котором выражение кратно 18", "При каком наименьшем x в записи нет нулей"},
}, {
	Pattern:  `[и | затем] (Ask | какое | какая) f:Asked ['(' InDecimal ')'] End | Ask f:Asked &(и Ask)`,
	Build:    sentence.Merged("f"),
	Examples: []string{"Определите количество цифр 4 в этой записи", "Какое наибольшее количество нулей может быть в записи"},
}, {
	Pattern: `[[и] Find] сколько [всего] [раз] [Contains] [в where:Record] [Contains] [distinct:(различных | разных)] list:Things
		[она | при этом] [Contains] [[в] where:Record | where:Quantity [Noted в base:Radix]] [Contains]
		[after:Bounds | Unbroken after:Predicate] End
		| [Find] сколько list:Things в base:Radix End | [и] (посчита* | подсчита* | сосчита*) list:Things End`,
	Build: askCount,
	Examples: []string{
		"Сколько значащих нулей содержится в этой записи", "Сколько раз встречается цифра 4 в 5-ричной записи числа 5^9 − 3",
		"Сколько цифр этой записи не превышают 3", "сколько двоек в троичной", "и сосчитать нули",
	},
}, {
	Pattern: `[Find] сколько [всего] [раз] [Contains] [в where:Record] [Contains] цифр~ n:NamedDigit (и | или) n:NamedDigit
		[вместе | суммарно]
		[Contains] [в where:Record] End`,
	Build: func(p grammar.Parts) (facts, error) {
		first, second := expr.Num(p.Numbers("n")[0]), expr.Num(p.Numbers("n")[1])
		if words := p.Text(""); !strings.Contains(words, "или") && !strings.Contains(words, "всего") &&
			!strings.Contains(words, "вместе") && !strings.Contains(words, "суммарно") {
			return facts{}, grammar.ErrNoSense // each may want its own count
		}
		either := expr.Or.Of(expr.Eq.Of(condition.It, first), expr.Eq.Of(condition.It, second))
		return owned(p, expr.Count.Of(condition.Where(ownDigits, either)))
	},
	Examples: []string{"Сколько всего цифр 3 и 5 в этой записи"}, NearMisses: []string{"Сколько цифр 3 и 5 в этой записи"},
}, {
	Pattern:  `(Ask | какова) длин~ (TheRecord | where:Record) End`,
	Build:    func(p grammar.Parts) (facts, error) { return owned(p, expr.Count.Of(ownDigits)) },
	Examples: []string{"Какова длина этой записи"},
}, {
	Pattern: `[Find] сколько list:Things [Contains] в n:Base записи e:Expression End`,
	Build: func(p grammar.Parts) (facts, error) {
		list, err := things(p)
		if err != nil || !list.Has(ownDigits) || tree(p, "e").IsConst() {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Target: expr.Count.Of(list), Base: p.Number("n"), Expression: tree(p, "e")}, nil
	},
	Examples: []string{"сколько нулей в семеричной записи 7^12 − 3"},
}, {
	Pattern:  `Ask f:Asked (&: | Line) f:Given End`,
	Build:    ofFigure(sentence.Merged("f")),
	Examples: []string{"Найдите в 9-ричной записи числа количество нечётных цифр: 3^40 − 7"},
}, {
	Pattern: `(Ask | Start) f:Asked f:Given [записанного] в base:Radix End
		| Start f:Given (в base:Radix | основание &Number base:Quantity) , f:Asked End`,
	Build: ofFigure(with(inBase)),
	Examples: []string{
		"сумма цифр 7^12 − 3 в 7 сс", "7^12 − 3 в семеричной, количество нулей", "7^12 − 3, основание 7, сумма цифр",
	},
	NearMisses: []string{"7^12 − x в семеричной, наибольшее x"},
}, {
	Pattern: `[Find] сколько [существует | есть] [различных | всего] значений
		(x:Sought ForWhich f:Demand | [может] принима* x:Quantity [при всех Possible Sought])
		| Find HowMany [различных | таких] [значений] x:Sought ForWhich f:Demand
		| [Find] (для | при) скольких [различных] [значени~] x:Sought f:Demand`,
	Build: with(func(p grammar.Parts) facts {
		return facts{Target: tree(p, "x"), Report: tree(p, "x"), Gather: expr.Count}
	}),
	Examples: []string{"Сколько существует значений x, при которых выражение кратно 3"},
}, {
	Pattern: `Find total:Aggregate [всех] [таких] [значений] x:Sought ForWhich f:Demand`,
	Build: with(func(p grammar.Parts) facts {
		return facts{Target: tree(p, "x"), Report: tree(p, "x"), Gather: condition.Aggregate.Of(p, "total")}
	}),
	Examples: []string{"Найдите сумму всех значений x, при которых выражение кратно 3"},
}, {
	Pattern:  `решите уравнение e:Expression`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Expression: tree(p, "e"), Target: theBase}, nil },
	Examples: []string{"Решите уравнение 121_x + 1 = 101_7"},
}}))

// ofFigure keeps a rule to questions about the digits of the value.
func ofFigure(build func(grammar.Parts) (facts, error)) func(grammar.Parts) (facts, error) {
	return func(p grammar.Parts) (facts, error) {
		f, err := build(p)
		if err == nil && !f.Target.Has(ownDigits) {
			err = grammar.ErrNoSense
		}
		return f, err
	}
}

// owned says whose the digits of a figure are.
func owned(p grammar.Parts, figure *expr.Expr) (facts, error) {
	figure, err := inRecord(p, figure)
	if err != nil {
		return facts{}, err
	}
	figure, f, err := lift(p, "", figure)
	f.Target = figure
	return f, err
}

func askFigure(p grammar.Parts) (facts, error) {
	f, err := owned(p, tree(p, "what"))
	if f.Pick = condition.Extreme.Of(p, "pick"); err == nil && (f.Target.IsVar() || f.Pick == nil && !f.Target.Has(ownDigits)) {
		err = grammar.ErrNoSense // that is Sought, or Reported
	}
	return f, err
}

func askCount(p grammar.Parts) (facts, error) {
	list, err := things(p)
	if err != nil {
		return facts{}, err
	}
	if p.Has("after") {
		list = condition.Where(list, bounds.Of(p, "after"))
	}
	if p.Has("distinct") {
		list = expr.Distinct.Of(list)
	}
	f, err := owned(p, expr.Count.Of(list))
	if err != nil || !p.Has("base") {
		return f, err
	}
	return grammar.Merge(f, inBase(p))
}

var reports = grammar.Join(reported.Rules([]fact{{
	Pattern: `[десятичн~ (запись | значение)] what:Quantity [AtFound] [при at:Clause]`,
	Build: func(p grammar.Parts) (facts, error) {
		what := tree(p, "what")
		// «Найденное число» alone does not tell x from the value.
		if last := p.Tokens("what")[len(p.Tokens("what"))-1]; what.Uses(expr.Digits, stated) || last.Is("число") || last.Is("запись") {
			return facts{}, grammar.ErrNoSense
		}
		return facts{Report: what, At: tree(p, "at")}, nil
	},
	Examples: []string{"частное от деления выражения на 13 при y = 3", "значение числа xy_39"}, NearMisses: []string{"это число"},
}, {
	Pattern: `total:Aggregate [всех] (This | подходящих) [значений] x:Sought`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{Report: tree(p, "x"), Gather: condition.Aggregate.Of(p, "total")}, nil
	},
	Examples: []string{"сумму найденных значений x и y"},
}, {
	Pattern:  `HowMany различных значений what:Quantity`,
	Build:    func(p grammar.Parts) (facts, error) { return facts{Report: tree(p, "what"), Gather: expr.Count}, nil },
	Examples: []string{"количество различных значений x"},
}, {
	Pattern: `pick:Extreme из (sum:сумм | произведений) [всех] This x:Sought`,
	Build: func(p grammar.Parts) (facts, error) {
		total := map[bool]*expr.Op{true: expr.Add, false: expr.Mul}[p.Has("sum")].Join(listed(tree(p, "x"))...)
		return facts{Report: total, Tests: []*expr.Expr{extremes[condition.Extreme.Of(p, "pick")].Of(total)}}, nil
	},
	Examples: []string{"максимальное из произведений всех таких пар (x, y)"},
}}), sentence.Rules([]fact{{
	Pattern: `[и | AtFound] (Find [и Write] | Write | в ответ [идет]) f:Reported [[записанное] InDecimal]
		[[и] (Put его в (ответе | ответ) | Write (его | This значение | десятичное значение этого числа)) [InDecimal]] End`,
	Build:    sentence.From("f"),
	Examples: []string{"Для найденного x вычислите частное от деления выражения на 18 и укажите его в ответе в десятичной системе"},
}, {
	Pattern:  `[и] (Write (This (число | значение) | его | ее) | Put (его | ее) в ответе) [InDecimal] End`,
	Examples: []string{"В ответе укажите найденное число"},
}, {
	Pattern:  `Write [только] (This количество | количество [This] цифр) [InDecimal] End`,
	Build:    grammar.Is(facts{Kind: expr.Count}),
	Examples: []string{"В ответе укажите только количество цифр"},
}, {
	Pattern:  `[и] (Write | AtFound Find) [This] частное [от [этого] деления] [InDecimal] End`,
	Build:    grammar.Is(facts{Quotient: true}),
	Examples: []string{"В ответ запишите частное"},
}, {
	Pattern:  `Write [только] This сумму [InDecimal] End`,
	Build:    grammar.Is(facts{Kind: expr.Sum}),
	Examples: []string{"В ответе укажите эту сумму в десятичной системе"},
}}))
