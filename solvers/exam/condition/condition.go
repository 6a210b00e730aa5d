// Package condition reads Russian quantities and conditions into trees, and
// puts trees back into Russian. A task adds [Rules] to its grammar, names the
// categories below in its own patterns, and may add rules to any of them.
//
// Words that depend on their task are read as placeholders, which the task then
// replaces. A reading in which one is left over makes no sense: see [Bound].
package condition

import (
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// The placeholders.
var (
	// It is what a Property, a Predicate, an Attribute or a Measure is about.
	It = expr.Var("it")
	// Own is the number in question, whose are the «цифры» of «сумма цифр».
	// Its digits are read as decimal unless a base is named.
	Own = expr.Var("own")
	// Group is the list in question: a pair, a row.
	Group = expr.Var("group")
	// Data is all the numbers of the file.
	Data = expr.Var("data")
	// Unsaid is the list of «чисел» or «элементов» with no word of whose they are.
	Unsaid = expr.Var("unsaid")
	// Their is the list of «их сумма», which may be the Group or a part of it that was just named.
	Their = expr.Var("their")
	// Counted is the count in an Amount.
	Counted = expr.Var("counted")

	// which is «которого» until its clause is attached to a noun.
	which = expr.Var("which")
)

// The categories.
const (
	// Condition is «сумма чётна, а хотя бы одно число больше 5», and Clause either half of it.
	Condition grammar.Category[*expr.Expr] = "Condition"
	Clause    grammar.Category[*expr.Expr] = "Clause"
	// Items is a list of Conditions, each on its own line or after a semicolon.
	Items grammar.Category[[]*expr.Expr] = "Items"
	// Quantity is «квадрат суммы цифр», «17» or «хотя бы одно из чисел». Pass a
	// condition that is made of one through [Settle].
	Quantity grammar.Category[*expr.Expr] = "Quantity"
	// Measure is a function of It that takes a genitive: «квадрат», «последняя цифра».
	Measure grammar.Category[*expr.Expr] = "Measure"
	// Aggregate is «сумма», «произведение» or «среднее арифметическое».
	Aggregate grammar.Category[*expr.Op] = "Aggregate"
	// Extreme is expr.Max or expr.Min: «наибольшее», «минимальной».
	Extreme grammar.Category[*expr.Op] = "Extreme"
	// Relation is a comparison: «не больше», «равному», «превышает».
	Relation grammar.Category[*expr.Op] = "Relation"
	// Things is «чётных чисел пары, кратных 3», and Noun its bare head.
	Things grammar.Category[List] = "Things"
	Noun   grammar.Category[List] = "Noun"
	// Source is the list that things come from: «последовательности», «в строке».
	Source grammar.Category[*expr.Expr] = "Source"
	// Amount is a test of Counted: «ровно два», «не более трёх».
	Amount grammar.Category[*expr.Expr] = "Amount"
	// Property is one test of It in any form: «кратен 3», «оканчивающихся на 7».
	// An Adjective is one that may stand before its noun.
	Property  grammar.Category[*expr.Expr] = "Property"
	Adjective grammar.Category[*expr.Expr] = "Adjective"
	// Predicate is what is said of a subject: «кратно 3 и не делится на 5». See [Apply].
	Predicate grammar.Category[*expr.Expr] = "Predicate"
	// Attribute follows a noun: «кратного 3», «у которых сумма цифр чётна».
	Attribute grammar.Category[Qualifier] = "Attribute"
	// Base is «троичной», «7-ричная»; System is «в системе счисления с основанием 7».
	Base   grammar.Category[int64] = "Base"
	System grammar.Category[int64] = "System"
)

// List is the meaning of a noun with its dependants, and the forms that the noun may be in.
type List struct {
	Expr  *expr.Expr
	Forms russian.Forms
}

// Qualifier is a test of It, and the forms of the nouns that it may follow.
type Qualifier struct {
	Test  *expr.Expr
	Forms russian.Forms
}

// Rules has every rule but those of [OfNumber].
var Rules = grammar.Join(items, grammar.WithinItem(
	synonyms, Comparisons, Bases, Amounts, parities, frequencies, adjectives, properties, divisibility, predicates, attributes,
	nouns, sources, things, operands, measures, quantities, changedQuantities, extremeQuantities, quantified,
	digitNouns, owners, digitProperties, digitMeasures, digitPlaces,
	clauses, presence, mutuals, chains, conditions,
))

var synonyms = grammar.Synonyms(map[string]string{
	"Element":   `элемент~ | числ~ | чисел | значени~ | член~`,
	"Is":        `явля* | будет | будут | оказыва* | представля* собой`,
	"ThereIs":   `есть | имеется | имеются | содержится | содержатся | встреча* | найдется | найдутся | присутству*`,
	"Has":       `име* | содерж*`,
	"HowMany":   `[общ~ | суммарн~] (количеств~ | кол - во | число | числа | числу | числом)`,
	"SomeWhole": `((как~ (либо | нибудь | то) | некоторого) [натурального | целого] | натурального | целого) числа`,
	"ByModule":  `по модулю | по абсолютн~ (величине | значению)`,
})

// rule is the commonest kind of rule here.
type rule = grammar.Rule[*expr.Expr]

// tree gives a captured phrase of any category that means a tree.
func tree(p grammar.Parts, name string) *expr.Expr { return Quantity.Of(p, name) }

// Bound reports that a tree can be evaluated from these variables alone.
func Bound(e *expr.Expr, variables ...string) bool {
	isUnknown := func(name string) bool { return !slices.Contains(variables, name) }
	return !slices.ContainsFunc(e.Free(), isUnknown) && !e.Uses(some, sized, written)
}
