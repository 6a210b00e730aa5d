package condition

import (
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

const plainRelation grammar.Category[*expr.Op] = "PlainRelation"

// Comparisons has Relation and Extreme alone, for a task that needs no more.
var Comparisons = grammar.Join(plainRelations, relations, extremes)

var plainRelations = plainRelation.Rules([]grammar.Rule[*expr.Op]{{
	Pattern:    `[строго] (больш~ | более | превыша* | превысит | превосход* | превзойдет | выше) | >`,
	Build:      grammar.Is(expr.Gt),
	Examples:   []string{"больше", "строго большее", "превосходящих"},
	NearMisses: []string{"не больше"},
}, {
	Pattern:  `[строго] (меньш~ | менее | ниже) | <`,
	Build:    grammar.Is(expr.Lt),
	Examples: []string{"меньше", "меньших"},
}, {
	Pattern:  `(больш~ | более) (или | либо) (равен | равн~) | ≥`,
	Build:    grammar.Is(expr.Ge),
	Examples: []string{"больше или равно", ">="},
}, {
	Pattern:  `(меньш~ | менее) (или | либо) (равен | равн~) | ≤`,
	Build:    grammar.Is(expr.Le),
	Examples: []string{"меньше либо равен"},
}, {
	Pattern:  `[в точности] (равен | равн~ | равня*) | совпада* (с | со) | составля* | =`,
	Build:    grammar.Is(expr.Eq),
	Examples: []string{"равна", "совпадает с"},
}, {
	Pattern:  `(отличен | отличн~ | отлича*) от | неравн~ | ≠`,
	Build:    grammar.Is(expr.Ne),
	Examples: []string{"отлично от"},
}})

var relations = Relation.Rules([]grammar.Rule[*expr.Op]{{
	Pattern:  `relation:PlainRelation [чем]`,
	Build:    plainRelation.From("relation"),
	Examples: []string{"больше, чем"},
}, {
	Pattern:  `не relation:PlainRelation [чем]`,
	Build:    func(p grammar.Parts) (*expr.Op, error) { return expr.Opposite(plainRelation.Of(p, "relation")), nil },
	Examples: []string{"не превышает", "не менее чем"},
}})

var extremes = Extreme.Rules([]grammar.Rule[*expr.Op]{{
	Pattern:  `наибольш~ | максимальн~ | максимум~ | макс | max | наиб | сам~ больш~`,
	Build:    grammar.Is(expr.Max),
	Examples: []string{"наибольшего", "самое большое", "макс"},
}, {
	Pattern:  `наименьш~ | минимальн~ | минимум~ | мин | min | наим | сам~ (маленьк~ | мал~ | меньш~)`,
	Build:    grammar.Is(expr.Min),
	Examples: []string{"минимальную", "самый маленький", "мин"},
}})

// atLeast is the one way to say that a count is not small: «больше одного» is «хотя бы два».
func atLeast(n int64) *expr.Expr { return expr.Ge.Of(Counted, expr.Num(n)) }

func atMost(n int64) *expr.Expr { return expr.Le.Of(Counted, expr.Num(n)) }

func exactly(n int64) *expr.Expr { return expr.Eq.Of(Counted, expr.Num(n)) }

func amountOf(test func(int64) *expr.Expr, offset int64) func(grammar.Parts) (*expr.Expr, error) {
	return func(p grammar.Parts) (*expr.Expr, error) { return test(p.Number("n") + offset), nil }
}

// Amounts has the Amounts that name a number, for a task that needs no more.
// The «у» of «ровно у одного элемента» stands inside the Amount.
var Amounts = Amount.Rules([]rule{{
	Pattern:  `(ровно | только | лишь | всего | точно | строго | в точности | 1 и только) [у | для] n:Number`,
	Build:    amountOf(exactly, 0),
	Examples: []string{"ровно два", "одно и только одно", "ровно у одного"},
}, {
	Pattern:  `единственн~`,
	Build:    grammar.Is(exactly(1)),
	Examples: []string{"единственный"},
}, {
	Pattern:  `(хотя бы | хоть | [как] минимум | по (крайней | меньшей) мере | не (менее | меньше) [чем]) [у | для] n:Number`,
	Build:    amountOf(atLeast, 0),
	Examples: []string{"хотя бы одно", "не менее чем 3"},
}, {
	Pattern:  `как~ (то | нибудь | либо) | некотор~`,
	Build:    grammar.Is(atLeast(1)),
	Examples: []string{"какое-то"},
}, {
	Pattern:  `n:Number (и | или) (более | больше)`,
	Build:    amountOf(atLeast, 0),
	Examples: []string{"два или более"},
}, {
	Pattern:    `(более | больше) [чем] [у | для] n:Number`,
	Build:      amountOf(atLeast, 1),
	Examples:   []string{"более одного"},
	NearMisses: []string{"не более одного"},
}, {
	Pattern:  `(не (более | больше) [чем] | максимум | самое большее) [у | для] n:Number`,
	Build:    amountOf(atMost, 0),
	Examples: []string{"не более двух"},
}, {
	Pattern:  `(менее | меньше) [чем] [у | для] n:Number`,
	Build:    amountOf(atMost, -1),
	Examples: []string{"меньше трёх"},
}, {
	Pattern: `от low:Number до high:Number [включительно]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.And.Of(atLeast(p.Number("low")), atMost(p.Number("high"))), nil
	},
	Examples: []string{"от двух до четырёх"},
}})

// howOften is a test of Counted: «ровно один раз», «не более двух раз».
const howOften grammar.Category[*expr.Expr] = "HowOften"

var frequencies = howOften.Rules([]rule{
	{Pattern: `amount:Amount раз~`, Build: Amount.From("amount"), Examples: []string{"ровно один раз"}},
	{Pattern: `n:Number раз~`, Build: amountOf(exactly, 0), Examples: []string{"три раза"}},
})

var parities = Amount.Rules([]rule{{
	Pattern:  `test:Adjective HowMany`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return parityOfCount(tree(p, "test")) },
	Examples: []string{"чётное количество"}, NearMisses: []string{"двузначное число"},
}})

func parityOfCount(test *expr.Expr) (*expr.Expr, error) {
	if !test.Equals(even) && !test.Equals(odd) {
		return nil, grammar.ErrNoSense
	}
	return test.Replace(It, Counted), nil
}
