package condition

import (
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// Mutual is what is said of things together, as a test of the list It: «различны», «одного знака».
const Mutual grammar.Category[*expr.Expr] = "Mutual"

func allAre(relation *expr.Op) *expr.Expr {
	item := expr.Var("item")
	return expr.All.Bind(It, item, relation.Of(item, zero))
}

// alikeIn says that a measure is the same for all the items.
func alikeIn(measure *expr.Expr) *expr.Expr { return expr.Same.Of(expr.Map.Bind(It, It, measure)) }

var parity = expr.Mod.Of(It, expr.Num(2))

var mutuals = grammar.Join(grammar.Synonyms(map[string]string{
	"TheSame":  `1 [и (тот | та | то | ту | той | того) же] | одинаков~`,
	"OneSign":  `[Has] TheSame знак~`,
	"Arranged": `расположен~ | идут | стоят | записан~ | следуют | упорядочен~`,
}), Mutual.Rules([]rule{{
	Pattern:  `[попарно] (различн~ | разные) | не повторяются | [попарно] не (равны | совпадают) [между собой | друг другу]`,
	Build:    grammar.Is(expr.Different.Of(It)),
	Examples: []string{"различны", "не равны"},
}, {
	Pattern:  `одинаков~ | равны [между собой | друг другу] | совпадают`,
	Build:    grammar.Is(expr.Same.Of(It)),
	Examples: []string{"совпадают"},
}, {
	// Zero has no sign for some authors, and is positive for others.
	Pattern:  `OneSign`,
	Build:    grammar.Is(expr.Or.Of(allAre(expr.Gt), allAre(expr.Lt))),
	Examples: []string{"одного знака"},
}, {
	Pattern:  `OneSign`,
	Build:    grammar.Is(expr.Or.Of(allAre(expr.Ge), allAre(expr.Lt))),
	Examples: []string{"имеют одинаковые знаки"},
}, {
	Pattern:  `[Has] (разн~ | различн~ | противоположн~) знак~`,
	Build:    grammar.Is(expr.Lt.Of(expr.Product.Of(sized.Of(It, expr.Num(2))), zero)),
	Examples: []string{"разных знаков"},
}, {
	Pattern:  `[Has] TheSame четност~`,
	Build:    grammar.Is(alikeIn(parity)),
	Examples: []string{"одной чётности"},
}, {
	Pattern:  `[Has] (разн~ | различн~) четност~`,
	Build:    grammar.Is(expr.Not.Of(alikeIn(parity))),
	Examples: []string{"имеют различную чётность"},
}, {
	Pattern:  `edge:Edge [на | с] TheSame цифр~`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return alikeIn(edgeDigit(p)), nil },
	Examples: []string{"оканчиваются одной и той же цифрой", "оканчиваются на одну и ту же цифру"},
}, {
	Pattern: `(отлича* | различа*) [друг от друга] (relation:Relation на n:Number | [ровно] на n:Number | на (значени~ | величин~
		| числ~) test:Attribute)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		gap := expr.Gap.Of(It)
		if p.Has("test") {
			return Attribute.Of(p, "test").Test.Replace(It, gap), nil
		}
		if p.Has("relation") {
			return Relation.Of(p, "relation").Of(gap, expr.Num(p.Number("n"))), nil
		}
		return expr.Eq.Of(gap, expr.Num(p.Number("n"))), nil
	},
	Examples: []string{"отличаются не более чем на 40", "отличаются на величину, кратную 7"},
}, {
	Pattern:  `Arranged (в порядке [строгого] возрастания | в [строго] возрастающем порядке | [строго] по возрастанию) | [строго] возрастают`,
	Build:    grammar.Is(expr.Increasing.Of(It)),
	Examples: []string{"расположены в порядке возрастания"},
}, {
	Pattern:  `Arranged (в порядке [строгого] убывания | в [строго] убывающем порядке | [строго] по убыванию) | [строго] убывают`,
	Build:    grammar.Is(expr.Decreasing.Of(It)),
	Examples: []string{"идут по убыванию"},
}, {
	Pattern:  `Arranged (в порядке неубывания | в неубывающем порядке | по неубыванию)`,
	Build:    grammar.Is(expr.NonDecreasing.Of(It)),
	Examples: []string{"расположены в порядке неубывания"},
}, {
	Pattern:  `Arranged (в порядке невозрастания | в невозрастающем порядке | по невозрастанию)`,
	Build:    grammar.Is(expr.NonIncreasing.Of(It)),
	Examples: []string{"записаны по невозрастанию"},
}}), Clause.Rules([]rule{{
	Pattern: `[denied:не &все] [все | оба | обе | запис~] list:Operands test:Mutual`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		test := tree(p, "test").Replace(It, tree(p, "list"))
		if p.Has("denied") {
			test = expr.Negation(test)
		}
		return Settle(test)
	},
	Examples: []string{"все цифры различны", "последние цифры чисел совпадают", "не все числа одного знака"},
}}))
