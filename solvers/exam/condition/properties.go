package condition

import (
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

var (
	zero = expr.Num(0)
	even = expr.Divisible.Of(It, expr.Num(2))
	odd  = expr.Not.Of(even)
)

var adjectives = grammar.Join(Length.Rules(Lengths("значн")), Adjective.Rules([]rule{
	{Pattern: `четн~ | четен`, Build: grammar.Is(even), Examples: []string{"чётных"}, NearMisses: []string{"нечётных"}},
	{Pattern: `нечетн~ | нечетен`, Build: grammar.Is(odd), Examples: []string{"нечётен"}},
	{Pattern: `положительн~ | положителен | натуральн~`, Build: grammar.Is(expr.Gt.Of(It, zero)), Examples: []string{"положительны"}},
	{Pattern: `отрицательн~ | отрицателен`, Build: grammar.Is(expr.Lt.Of(It, zero)), Examples: []string{"отрицательно"}},
	{Pattern: `неотрицательн~ | неотрицателен`, Build: grammar.Is(expr.Ge.Of(It, zero)), Examples: []string{"неотрицательное"}},
	{Pattern: `неположительн~`, Build: grammar.Is(expr.Le.Of(It, zero)), Examples: []string{"неположительное"}},
	{Pattern: `ненулев~`, Build: grammar.Is(expr.Ne.Of(It, zero)), Examples: []string{"ненулевых"}},
	{Pattern: `!просто прост~`, Build: grammar.Is(expr.Prime.Of(It)), Examples: []string{"простое"}, NearMisses: []string{"просто"}},
	{
		Pattern:  `составн~`,
		Build:    grammar.Is(expr.And.Of(expr.Gt.Of(It, expr.Num(1)), expr.Not.Of(expr.Prime.Of(It)))),
		Examples: []string{"составное"},
	},
	{
		Pattern:  `n:Length`,
		Build:    func(p grammar.Parts) (*expr.Expr, error) { return hasLength(p.Number("n")), nil },
		Examples: []string{"трёхзначного"},
	},
}))

var properties = Property.Rules([]rule{{
	Pattern:  `test:Adjective`,
	Build:    Adjective.From("test"),
	Examples: []string{"чётна"},
}, {
	Pattern:    `не !Has test:Property`,
	Build:      func(p grammar.Parts) (*expr.Expr, error) { return deny(tree(p, "test")) },
	Examples:   []string{"не кратно 3", "не является простым числом"},
	NearMisses: []string{"не делится на 3 и на 5"},
}, {
	Pattern:  `Is test:Property`,
	Build:    Property.From("test"),
	Examples: []string{"являются кратными 7"},
}, {
	Pattern:    `[при этом] (должен | должна | должно | должны) [при этом] [быть] test:Property`,
	Build:      Property.From("test"),
	Examples:   []string{"должна быть чётной", "должно делиться на 3"},
	NearMisses: []string{"может быть чётной"},
}, {
	Pattern: `(Is | &Adjective) test:Adjective {test:Adjective} [цел~] (числ~ | элемент~ | значени~) [more:Attribute]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.And.Join(append(Adjective.All(p, "test"), Attribute.Of(p, "more").Test)...), nil
	},
	Examples: []string{"является трёхзначным числом", "чётное положительное число", "являются простыми числами, большими 5"},
}, {
	Pattern: `relation:Relation !(BareCount Things) other:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return Relation.Of(p, "relation").Of(It, tree(p, "other")), nil
	},
	Examples:   []string{"не больше 17", "равен минимальному элементу последовательности", "меньше любого двузначного числа"},
	NearMisses: []string{"больше 58 включительно"},
}, {
	Pattern: `ByModule test:Property`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return tree(p, "test").Replace(It, expr.Abs.Of(It)), nil
	},
	Examples: []string{"по модулю меньше 50"},
}, {
	Pattern: `relation:Relation ByModule other:Quantity | relation:Relation n:Number ByModule`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		other := tree(p, "other")
		if other == nil {
			other = expr.Num(p.Number("n"))
		}
		return Relation.Of(p, "relation").Of(expr.Abs.Of(It), other), nil
	},
	Examples: []string{"не превышающих по модулю 1000", "меньше 50 по модулю"},
}, {
	Pattern: `не relation:PlainRelation ни other:Quantity ни other:Quantity {ни other:Quantity}`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return forEach(expr.And, Quantity.All(p, "other"), func(other *expr.Expr) *expr.Expr {
			return expr.Opposite(plainRelation.Of(p, "relation")).Of(It, other)
		}), nil
	},
	Examples: []string{"не равный ни самому числу, ни числу 9"},
}, {
	Pattern: `[least:AtLeast | more:MoreThan | ровно] в n:Number раз~ relation:PlainRelation [чем] other:Quantity
		| relation:PlainRelation [чем] other:Quantity [least:AtLeast | more:MoreThan | ровно] в n:Number раз~`,
	Build:    ratio,
	Examples: []string{"втрое больше суммы цифр", "как минимум вдвое превосходит 10", "больше 5 более чем в три раза"},
}, {
	Pattern: `[ровно] на n:Number relation:PlainRelation [чем] other:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		shift := map[*expr.Op]*expr.Op{expr.Gt: expr.Add, expr.Lt: expr.Sub}[plainRelation.Of(p, "relation")]
		if shift == nil {
			return nil, grammar.ErrNoSense
		}
		return expr.Eq.Of(It, shift.Of(tree(p, "other"), expr.Num(p.Number("n")))), nil
	},
	Examples: []string{"на 3 больше суммы цифр"},
}, {
	Pattern: `(принадлеж* | (леж* | наход* | вход* | попада*) (в | на)) [числов~]
		(отрезк~ | отрезок | диапазон~ | промежутк~ | интервал~)
		('[' low:Quantity (; | ,) high:Quantity ']' | от low:Quantity до high:Quantity [включительно])`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.And.Of(expr.Ge.Of(It, tree(p, "low")), expr.Le.Of(It, tree(p, "high"))), nil
	},
	Examples:   []string{"принадлежит отрезку [-5; 40]", "лежит в диапазоне от 20 до 400 включительно"},
	NearMisses: []string{"принадлежит интервалу (5; 40)"},
}, {
	Pattern: `[Is] ((полн~ | точн~) квадрат~ [SomeWhole] | квадрат~ SomeWhole) [more:Attribute]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		more := Attribute.Of(p, "more")
		if p.Has("more") && more.Forms&russian.Masculine&^russian.Genitive == 0 {
			return nil, grammar.ErrNoSense // it is about the root
		}
		return expr.And.Join(expr.PerfectSquare.Of(It), more.Test), nil
	},
	Examples: []string{"является полным квадратом"},
}, {
	Pattern: `(Has | с | со) own:Quantity (test:Property | n:Integer)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Has("n") {
			return ofOwn(expr.Eq.Of(It, expr.Num(p.Number("n"))), tree(p, "own"))
		}
		if headForms(p.Tokens("test")) == 0 {
			return nil, grammar.ErrNoSense
		}
		return ofOwn(tree(p, "test"), tree(p, "own"))
	},
	Examples: []string{"имеет последнюю цифру 4", "с суммой цифр, равной 12", "имеют остаток при делении на 40, равный 15"},
}, {
	Pattern: `Has (ту | тот | такую | такой | такое) же own:Quantity (что | как) и other:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return ofOwn(expr.Eq.Of(It, tree(p, "own").Replace(Own, tree(p, "other"))), tree(p, "own"))
	},
	Examples: []string{"имеет такую же сумму цифр, как и наибольший элемент"},
}, {
	Pattern: `(Has | с | со) !Amount test:Property own:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if headForms(p.Tokens("test")) == 0 {
			return nil, grammar.ErrNoSense
		}
		return ofOwn(tree(p, "test"), tree(p, "own"))
	},
	Examples: []string{"имеет отличное от 3 количество разрядов", "с чётной суммой цифр"},
}})

// deny refuses to deny a list: «не делится на 3 и на 5» has rules of its own.
func deny(test *expr.Expr) (*expr.Expr, error) {
	isList := (test.Op == expr.And || test.Op == expr.Or) && test.Args[0].Op == test.Args[1].Op
	if isList {
		return nil, grammar.ErrNoSense
	}
	return negation(test), nil
}

// negation takes a denial down to the simple tests, where words can say it.
func negation(e *expr.Expr) *expr.Expr {
	if dual := map[*expr.Op]*expr.Op{expr.And: expr.Or, expr.Or: expr.And}[e.Op]; dual != nil {
		return dual.Join(negation(e.Args[0]), negation(e.Args[1]))
	}
	return expr.Negation(e)
}

// ofOwn makes a test of a number from a test of something that it has.
func ofOwn(test, quantity *expr.Expr) (*expr.Expr, error) {
	if !quantity.Has(Own) || quantity.Uses(some) {
		return nil, grammar.ErrNoSense
	}
	return test.Replace(It, quantity.Replace(Own, It)), nil
}

func ratio(p grammar.Parts) (*expr.Expr, error) {
	relation, times := expr.Eq, expr.Num(p.Number("n"))
	if p.Has("least") {
		relation = expr.Ge
	}
	if p.Has("more") {
		relation = expr.Gt
	}
	switch other := tree(p, "other"); plainRelation.Of(p, "relation") {
	case expr.Gt:
		return relation.Of(It, expr.Mul.Of(times, other)), nil
	case expr.Lt:
		return expr.Mirrored(relation).Of(expr.Mul.Of(times, It), other), nil
	}
	return nil, grammar.ErrNoSense
}

func forEach(joint *expr.Op, others []*expr.Expr, test func(other *expr.Expr) *expr.Expr) *expr.Expr {
	var whole *expr.Expr
	for _, other := range others {
		whole = joint.Join(whole, test(other))
	}
	return whole
}

func isMultiple(of *expr.Expr) *expr.Expr { return expr.Divisible.Of(It, of) }

func isNoMultiple(of *expr.Expr) *expr.Expr { return expr.Not.Of(isMultiple(of)) }

// listed builds a test against each of the numbers that are captured as n.
func listed(joint *expr.Op, test func(*expr.Expr) *expr.Expr) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) {
		var others []*expr.Expr
		for _, n := range p.Numbers("n") {
			others = append(others, expr.Num(n))
		}
		return forEach(joint, others, test), nil
	}
}

var divisibility = grammar.Join(grammar.Synonyms(map[string]string{
	"AtLeast":  `[как] минимум | хотя бы | не (менее | меньше) чем | по (крайней | меньшей) мере`,
	"MoreThan": `(более | больше) чем`,
	"Evenly":   `нацело | без остатка`,
	"Multiple": `кратен | кратн~ | [Evenly] !(делит | делят) дел* [Evenly]`,
	"Leaves":   `да* | дают | Has`,
	"InRest":   `(остаток | в остатке) [равн~]`,
}), Property.Rules([]rule{{
	Pattern:    `Multiple [на] other:Quantity [Evenly]`,
	Build:      func(p grammar.Parts) (*expr.Expr, error) { return isMultiple(tree(p, "other")), nil },
	Examples:   []string{"кратно трём", "делится без остатка на 7", "делящихся на сумму своих цифр"},
	NearMisses: []string{"делится на 7 с остатком", "делит 12"},
}, {
	Pattern:  `(некратн~ | некратен) other:Quantity`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return isNoMultiple(tree(p, "other")), nil },
	Examples: []string{"некратен 3"},
}, {
	Pattern:  `Multiple [одновременно] [и] [на] n:Number {, [и] [на] n:Number} и [на] n:Number [одновременно] [Evenly]`,
	Build:    listed(expr.And, isMultiple),
	Examples: []string{"делится на 3 и на 5", "кратно 2, 3 и 7 одновременно"},
}, {
	Pattern:  `Multiple [или] [на] n:Number {, [на] n:Number} или [на] n:Number [Evenly]`,
	Build:    listed(expr.Or, isMultiple),
	Examples: []string{"делится на 5 или на 7"},
}, {
	Pattern: `не Multiple ни [на] n:Number ни [на] n:Number {ни [на] n:Number} | не Multiple [на] n:Number {, [на] n:Number} (и
		| или) [на] n:Number`,
	Build:    listed(expr.And, isNoMultiple),
	Examples: []string{"не делится ни на 3, ни на 4", "не кратно 3 и 5"},
}, {
	// The other sense of «не делится на 3 и 5»: not by both at once.
	Pattern:  `не Multiple [одновременно] [на] n:Number и [на] n:Number [одновременно]`,
	Build:    listed(expr.Or, isNoMultiple),
	Examples: []string{"не делится на 3 и 5 одновременно"},
}, {
	Pattern: `Is делител~ other:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Divisible.Of(tree(p, "other"), It), nil
	},
	Examples: []string{"является делителем суммы чисел"},
}, {
	Pattern: `Leaves (тот | такой) же остаток (при делении | от деления) на by:Quantity (что | как) и other:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(expr.Mod.Of(It, tree(p, "by")), expr.Mod.Of(tree(p, "other"), tree(p, "by"))), nil
	},
	Examples: []string{"даёт тот же остаток при делении на 7, что и наименьший элемент"},
}, {
	Pattern: `при делении на by:Quantity Leaves InRest rest:Quantity
		| Leaves InRest rest:Quantity (при делении | от деления) на by:Quantity
		| Leaves при делении на by:Quantity InRest rest:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(expr.Mod.Of(It, tree(p, "by")), tree(p, "rest")), nil
	},
	Examples: []string{"при делении на 213 даёт в остатке 171", "имеет остаток 2 при делении на 5", "дают при делении на 4 остаток 1"},
}}))
