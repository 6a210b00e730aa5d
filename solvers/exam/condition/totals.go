package condition

import (
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

const (
	// Having follows the name of a group of numbers: «с чётной суммой», «содержащих хотя бы одно простое число».
	Having grammar.Category[*expr.Expr] = "Having"
	// Demands is a Condition, with any sentences after it that plainly add to it.
	Demands grammar.Category[*expr.Expr] = "Demanded"
)

// Every says that all of a list pass a test of It.
func Every(list, test *expr.Expr) (*expr.Expr, error) { return Apply(test, some.Of(list, every)) }

// OfGroup has the rules for a task that picks groups of numbers: rows, or pairs.
var OfGroup = grammar.Join(Having.Rules([]rule{{
	Pattern: `(с | со | [которые] (имеют | дают) | имеет | имеющих) (total:Quantity (test:Property | n:Integer)
		| test:Adjective total:Quantity)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		total := tree(p, "total")
		if !slices.Contains([]*expr.Op{expr.Sum, expr.Product, expr.Mean, expr.Max, expr.Min, expr.Gap}, total.Op) {
			return nil, grammar.ErrNoSense
		}
		// In «с суммой чисел, кратных 3» the adjective is about the numbers.
		if forms := headForms(p.Tokens("test")); forms != 0 && forms&^russian.Plural == 0 {
			return nil, grammar.ErrNoSense
		}
		return Apply(firstOf(tree(p, "test"), expr.Eq.Of(It, expr.Num(p.Number("n")))), total)
	},
	Examples:   []string{"с суммой, кратной 10", "с чётным произведением", "со средним арифметическим больше 8"},
	NearMisses: []string{"с суммой чисел, кратных 3"},
}, {
	Pattern:  `([которые] содерж* | с | со) &(Amount | Number) test:Condition`,
	Build:    Condition.From("test"),
	Examples: []string{"содержащих хотя бы одно простое число"},
}}), Clause.Rules([]rule{{
	Pattern: `все n:Number Unbroken test:Predicate`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return Every(Sized(Unsaid, p.Number("n")), tree(p, "test"))
	},
	Examples: []string{"все три положительные"},
}, {
	Pattern: `(test:Adjective Is | на by:Number Multiple | (кратн~ | кратен | дел* на) by:Number) &Quantifier subject:Quantity`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return Apply(firstOf(tree(p, "test"), isMultiple(expr.Num(p.Number("by")))), tree(p, "subject"))
	},
	Examples:   []string{"двузначными являются ровно два элемента", "на 3 делится хотя бы одно число"},
	NearMisses: []string{"на 3 делится сумма", "на 3 делится ни одно число"},
}, {
	Pattern: `1 [Element | из них] test:Predicate [а] (друг~ | %2) нет`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return Apply(tree(p, "test"), some.Of(Unsaid, exactly(1)))
	},
	Examples: []string{"одно трёхзначное, другое нет"},
}, {
	Pattern: `%1 [Element [Source]] first:Predicate (а | и | ,) %2 Unbroken second:Predicate`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Tokens("")[0].Is("первая") { // it is a digit
			return nil, grammar.ErrNoSense
		}
		first, second := tree(p, "first"), tree(p, "second")
		return Settle(expr.And.Join(first.Replace(It, expr.At.Of(Unsaid, zero)), second.Replace(It, expr.At.Of(Unsaid, expr.Num(1)))))
	},
	Examples: []string{"первое число делится на 3, а второе нечётно"},
}}), Demands.Rules([]rule{{
	// Any other sentence may only describe the data.
	Pattern: `part:Condition {. (при этом | причем | кроме того | также | &(Word {Word} (должен | должна | должно | должны))) part:Condition}`,
	Build:   joined(expr.And),
	Examples: []string{
		"все числа чётные. Их сумма должна быть больше 5", "есть простое число. Кроме того, сумма чётна",
	},
	NearMisses: []string{"сумма чётна. Числа не превышают 100"},
}}))
