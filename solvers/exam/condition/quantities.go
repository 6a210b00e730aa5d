package condition

import (
	"strings"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

func power(n int64) *expr.Expr { return expr.Pow.Of(It, expr.Num(n)) }

func times(n int64) *expr.Expr { return expr.Mul.Of(expr.Num(n), It) }

var measures = grammar.Join(Measure.Rules([]rule{
	{Pattern: `квадрат~`, Build: grammar.Is(power(2)), Examples: []string{"квадрату"}},
	{Pattern: `куб~`, Build: grammar.Is(power(3)), Examples: []string{"кубов"}},
	{Pattern: `модул~ | абсолютн~ (значени~ | величин~)`, Build: grammar.Is(expr.Abs.Of(It)), Examples: []string{"абсолютное значение"}},
	{Pattern: `удвоенн~`, Build: grammar.Is(times(2)), Examples: []string{"удвоенная"}},
	{Pattern: `утроенн~`, Build: grammar.Is(times(3)), Examples: []string{"утроенного"}},
	{Pattern: `учетверенн~`, Build: grammar.Is(times(4)), Examples: []string{"учетверённое"}},
	{Pattern: `половин~`, Build: grammar.Is(expr.Div.Of(It, expr.Num(2))), Examples: []string{"половины"}},
	{Pattern: `цел~ част~ [от]`, Build: grammar.Is(expr.Floor.Of(It)), Examples: []string{"целую часть от"}},
	{Pattern: `[числов~] значени~ | величин~`, Build: grammar.Is(It), Examples: []string{"числовое значение"}},
}), Aggregate.Rules([]grammar.Rule[*expr.Op]{
	{Pattern: `[общ~] сумм~`, Build: grammar.Is(expr.Sum), Examples: []string{"сумме"}},
	{Pattern: `произведени~`, Build: grammar.Is(expr.Product), Examples: []string{"произведения"}},
	{
		Pattern:  `средн~ (арифметическ~ [значени~] | значени~)`,
		Build:    grammar.Is(expr.Mean),
		Examples: []string{"среднего арифметического"}, NearMisses: []string{"среднее геометрическое"},
	},
	{Pattern: `наибольш~ общ~ делител~ | нод`, Build: grammar.Is(expr.GCD), Examples: []string{"наибольшему общему делителю"}},
}))

// measured applies a Measure. The modulus of a difference in any order is one tree.
func measured(measure, of *expr.Expr) *expr.Expr {
	if measure.Op == expr.Abs {
		if lists, ok := of.Match(inOrder(expr.Any)); ok {
			return expr.Gap.Of(lists[0])
		}
		if of.Op == expr.Gap {
			return of
		}
	}
	return settleBases(measure.Replace(It, of))
}

// inOrder is the first of a pair less the second.
func inOrder(pair *expr.Expr) *expr.Expr {
	return expr.Sub.Of(expr.At.Of(pair, zero), expr.At.Of(pair, expr.Num(1)))
}

var quantities = Quantity.Rules([]rule{{
	Pattern:  `[число | числа | числу | значени~] n:Integer`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return expr.Num(p.Number("n")), nil },
	Examples: []string{"−17", "числу девять"},
}, {
	Pattern: `[числ~] [factor:Number '*'] base:Number (^ power:Number | power:Super)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		power := expr.Pow.Of(expr.Num(p.Number("base")), expr.Num(p.Number("power")))
		if value := expr.Mul.Of(expr.Num(max(p.Number("factor"), 1)), power).Eval(nil); value.IsDefined() {
			return expr.Const(value), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"10⁸", "2·10^9"},
}, {
	Pattern:  `сам~ (числ~ | элемент~)`,
	Build:    grammar.Is(Own),
	Examples: []string{"самому числу"},
}, {
	Pattern: `measure:Measure (of:Quantity | of:Pronoun)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return measured(tree(p, "measure"), tree(p, "of")), nil
	},
	Examples: []string{"квадрат суммы чисел", "модуль которого", "утроенного наибольшего элемента"},
}, {
	Pattern: `[его | ее] measure:Measure`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if measure := tree(p, "measure"); measure.Op != nil && measure.Op != expr.Mul && !isInPlural(p.Tokens("measure")) {
			return measure.Replace(It, Own), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"его последняя цифра"}, NearMisses: []string{"удвоенное"},
}, {
	Pattern: `[their:их | ее] aggregate:Aggregate (list:Operands | [source:Source])`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list := firstOf(tree(p, "list"), tree(p, "source"), Unsaid)
		if p.Has("their") && list.Equals(Unsaid) {
			list = Their
		}
		return Total(Aggregate.Of(p, "aggregate"), list), nil
	},
	Examples: []string{"сумма квадратов чисел", "их произведение", "среднее арифметическое всех чётных элементов"},
}, {
	Pattern: `HowMany list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list := Things.Of(p, "list")
		if list.Forms&russian.Plural&russian.Genitive == 0 {
			return nil, grammar.ErrNoSense
		}
		return expr.Count.Of(list.Expr), nil
	},
	Examples: []string{"количество чисел, кратных 32", "число единиц"},
}, {
	Pattern: `[их] (разност~ | distance:разниц~) [между] (list:Operands | [source:Source])`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list := firstOf(tree(p, "list"), tree(p, "source"), Unsaid)
		if list.Op == expr.ListOf && (!p.Has("distance") || list.Args[0].Op == expr.Max) {
			return expr.Sub.Of(list.Args...), nil
		}
		return expr.Gap.Of(list), nil
	},
	Examples: []string{"разность наибольшего и наименьшего чисел", "разница между элементами"},
}, {
	// «Разность чисел пары» may also keep its sign.
	Pattern: `[их] разност~ (list:Operands | [source:Source])`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if list := firstOf(tree(p, "list"), tree(p, "source"), Unsaid); list.Op != expr.ListOf {
			return inOrder(list), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"разность элементов"},
}, {
	Pattern: `(остаток | остатка | остатку) (от деления of:Owner на by:Quantity | (от деления | при делении) на by:Quantity [of:Owner])`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Mod.Of(firstOf(tree(p, "of"), Own), tree(p, "by")), nil
	},
	Examples: []string{"остаток от деления хотя бы одного из чисел на 7", "остатку при делении на 5 наибольшего элемента"},
}, {
	Pattern: `of:Quantity ByModule`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		// It goes with the whole subject, not with its last noun.
		if of := tree(p, "of"); of.Op == expr.Sum || of.Op == expr.Product || of.Op == expr.Sub || of.Op == expr.Gap {
			return measured(expr.Abs.Of(It), of), nil
		}
		return nil, grammar.ErrNoSense
	},
	Examples: []string{"сумма чисел по модулю"},
}, {
	Pattern: `(place:Ordinal | last:последн~) [из] list:PlainThings`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list := plainThings.Of(p, "list").Expr
		if source, _ := TestOf(list); source.Op == expr.Digits || source.Op == expr.Flatten {
			return nil, grammar.ErrNoSense // a Measure reads a digit's place
		}
		return expr.At.Of(list, expr.Num(p.Number("place")-1)), nil
	},
	Examples: []string{"второй элемент набора", "последнее число"},
}})

// changed applies «умноженная на 2» or the like to a total that the participle agrees with.
func changed(change func(of, n *expr.Expr) *expr.Expr) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) {
		noun := p.Tokens("of")[0].Text
		forms := russian.NounForms(noun, russian.Neuter)
		if strings.HasPrefix(noun, "сумм") || strings.HasPrefix(noun, "разност") {
			forms = russian.NounForms(noun, russian.Feminine)
		}
		if forms&headForms(p.Tokens("verb"))&^russian.Plural == 0 {
			return nil, grammar.ErrNoSense
		}
		return change(tree(p, "of"), expr.Num(p.Number("n"))), nil
	}
}

var changedQuantities = grammar.Join(grammar.Synonyms(map[string]string{
	"SomeTotal": `сумм~ | разност~ | произведени~`,
}), Quantity.Rules([]rule{{
	Pattern:    `&SomeTotal of:Quantity (verb:умноженн~ на n:Number | verb:увеличенн~ в n:Number раз~)`,
	Build:      changed(func(of, n *expr.Expr) *expr.Expr { return expr.Mul.Of(n, of) }),
	Examples:   []string{"сумма чисел, умноженная на 2"},
	NearMisses: []string{"сумма чисел, умноженных на 2"},
}, {
	Pattern:  `&SomeTotal of:Quantity verb:увеличенн~ на n:Number`,
	Build:    changed(func(of, n *expr.Expr) *expr.Expr { return expr.Add.Of(of, n) }),
	Examples: []string{"произведения чисел, увеличенного на 5"},
}, {
	Pattern:  `&SomeTotal of:Quantity verb:уменьшенн~ на n:Number`,
	Build:    changed(func(of, n *expr.Expr) *expr.Expr { return expr.Sub.Of(of, n) }),
	Examples: []string{"суммы чисел, уменьшенной на 20"},
}, {
	Pattern:  `&SomeTotal of:Quantity verb:(деленн~ | разделенн~) на &2 n:Number`,
	Build:    changed(func(of, n *expr.Expr) *expr.Expr { return expr.Div.Of(of, n) }),
	Examples: []string{"сумма чисел, делённая на 2"},
}}))

var extremeQuantities = Quantity.Rules([]rule{{
	Pattern: `extreme:Extreme [module:ByModule] ([Element] (из | среди) list:Things [after:Attribute] | list:Things)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		// After «наибольшего из чисел» an attribute may agree with either word.
		list, err := qualified(List{Things.Of(p, "list").Expr, headForms(p.Tokens("extreme"))}, p)
		if err != nil {
			return nil, err
		}
		if p.Has("module") {
			by := map[*expr.Op]*expr.Op{expr.Max: expr.MaxBy, expr.Min: expr.MinBy}[Extreme.Of(p, "extreme")]
			return by.Bind(list.Expr, It, expr.Abs.Of(It)), nil
		}
		return Extreme.Of(p, "extreme").Of(list.Expr), nil
	},
	Examples: []string{
		"минимального двузначного элемента", "наибольшему из всех чисел, кратному 3", "максимальный по модулю элемент",
	},
}, {
	// An element that is picked by its modulus is taken without its sign by some authors.
	Pattern: `extreme:Extreme (ByModule | абсолютн~ (значени~ | величин~) | модул~) list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return Extreme.Of(p, "extreme").Of(Each(Things.Of(p, "list").Expr, expr.Abs.Of(It))), nil
	},
	Examples: []string{"максимального абсолютного значения элемента, кратного 7"},
}, {
	Pattern: `extreme:Extreme из list:Operands`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return Extreme.Of(p, "extreme").Of(tree(p, "list")), nil
	},
	Examples: []string{"наибольший из квадратов чисел"},
}, {
	Pattern: `(greater:больш~ | меньш~) (из list:PlainThings | list:PlainThings | из них)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		list, err := from(firstOf(plainThings.Of(p, "list").Expr, Unsaid), Group)
		if err != nil || list.Op == expr.Filter || headForms(p.Tokens(""))&^russian.Plural == 0 {
			return nil, grammar.ErrNoSense
		}
		if p.Has("greater") {
			return expr.Max.Of(list), nil
		}
		return expr.Min.Of(list), nil
	},
	Examples: []string{"большего из двух элементов", "меньшее число"}, NearMisses: []string{"больше чисел"},
}})

// quantifier is an Amount, or a word such as «все».
const quantifier grammar.Category[*expr.Expr] = "Quantifier"

var quantified = grammar.Join(quantifier.Rules([]rule{
	{Pattern: `amount:Amount`, Build: Amount.From("amount"), Examples: []string{"хотя бы один"}},
	{Pattern: `все | всех | кажд~ | люб~ | оба | обе | обоих | обеих`, Build: grammar.Is(every), Examples: []string{"каждое"}},
	{Pattern: `не [у] (все | всех | кажд~ | оба)`, Build: grammar.Is(notEvery), Examples: []string{"не все"}},
	{Pattern: `ни [у | для] 1 | никак~`, Build: grammar.Is(notOne), Examples: []string{"ни одно"}},
}), bareCount.Rules([]rule{
	// A bare number has two senses, and both are solved.
	{Pattern: `!Digits n:Number`, Build: amountOf(exactly, 0), Examples: []string{"один"}},
	{Pattern: `!Digits n:Number`, Build: amountOf(atLeast, 0), Examples: []string{"два"}},
}), Quantity.Rules([]rule{{
	Pattern: `(amount:Quantifier | amount:BareCount) [из] list:Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return some.Of(Things.Of(p, "list").Expr, tree(p, "amount")), nil
	},
	Examples: []string{"хотя бы одного из элементов", "ровно два из трёх чисел", "одно из них"},
}}))

const bareCount grammar.Category[*expr.Expr] = "BareCount"
