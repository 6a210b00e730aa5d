package rows

import (
	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/russian"
)

// triangle compares the square of the longest of three sides with the squares of the other two.
func triangle(relation *expr.Op) *expr.Expr {
	square := expr.Pow.Of(condition.It, expr.Num(2))
	others := middle.Of(row, expr.Num(0), expr.Num(1))
	return relation.Of(square.Replace(condition.It, expr.Max.Of(row)), expr.Sum.Of(condition.Each(others, square)))
}

var isTriangle = expr.Lt.Of(expr.Max.Of(condition.Sized(condition.It, 3)), expr.Sum.Of(middle.Of(row, expr.Num(0), expr.Num(1))))

// shapeRules read what a row's numbers make together, and their places in it.
var shapeRules = grammar.Join(grammar.Synonyms(map[string]string{
	"AreSides": `(может | могут) (быть | являться | служить) ([длинами] сторон~)`,
}), condition.Clause.Rules([]rule{{
	Pattern: `[InRow] [эти | все] [4] [числа] [строки] (можно | not:(нельзя | невозможно)) (разбить | разделить) на 2 пары [чисел]
		(с (равными | одинаковыми) (суммами | разностями) | с (равной | одинаковой) суммой | суммы (которых | в которых) равны
		| так чтобы (разность | сумма) (значений | чисел) в парах была одинаковой)`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		test := splitsEvenly.Replace(expr.Sum.Of(row), expr.Sum.Of(condition.Sized(row, 4)))
		if p.Has("not") {
			return expr.Negation(test), nil
		}
		return test, nil
	},
	Examples: []string{"четыре числа можно разбить на две пары чисел с равными суммами"},
}, {
	Pattern: `исходн~ (расположение | порядок) list:Operands test:Mutual`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return condition.Mutual.Of(p, "test").Replace(condition.It, condition.Kind.Of(p, "list")), nil
	},
	Examples: []string{"исходный порядок чисел образует арифметическую прогрессию"},
}, {
	Pattern: `[InRow] (поровну | одинаковое количество) first:Kind и second:Kind | first:Kind и second:Kind [InRow] поровну`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(expr.Count.Of(condition.Kind.Of(p, "first")), expr.Count.Of(condition.Kind.Of(p, "second"))), nil
	},
	Examples: []string{"в строке поровну чётных и нечётных чисел"},
}}), condition.Mutual.Rules([]rule{{
	Pattern:  `[в исходном порядке] образу* арифметическую прогрессию`,
	Build:    grammar.Is(progression.Of(condition.It)),
	Examples: []string{"образуют арифметическую прогрессию"},
}, {
	Pattern:  `(после перестановки | в некотором порядке) (могут образовать | образуют) арифметическую прогрессию`,
	Build:    grammar.Is(progression.Of(expr.Sorted.Of(condition.It))),
	Examples: []string{"после перестановки могут образовать арифметическую прогрессию"},
}, {
	Pattern:  `AreSides треугольника [(то есть | т е) удовлетворя* неравенству треугольника]`,
	Build:    grammar.Is(isTriangle),
	Examples: []string{"могут быть сторонами треугольника"},
}, {
	Pattern: `AreSides angle:(прямоугольного | остроугольного | тупоугольного) треугольника`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		relation := map[string]*expr.Op{"прямоугольного": expr.Eq, "остроугольного": expr.Lt, "тупоугольного": expr.Gt}[p.Text("angle")]
		return expr.And.Of(isTriangle, triangle(relation)), nil
	},
	Examples: []string{"могут являться сторонами прямоугольного треугольника"},
}}), condition.Property.Rules([]rule{{
	Pattern: `Is extreme:Extreme [Element] [InRow | строки] !Things`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.Eq.Of(condition.It, condition.Extreme.Of(p, "extreme").Of(row)), nil
	},
	Examples: []string{"является наибольшим в строке"},
}, {
	Pattern: `не Is ни first:Extreme ни second:Extreme [Element] [InRow | строки]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		differs := func(name string) *expr.Expr { return expr.Ne.Of(condition.It, condition.Extreme.Of(p, name).Of(row)) }
		return expr.And.Of(differs("first"), differs("second")), nil
	},
	Examples: []string{"не является ни максимальным, ни минимальным"},
}, {
	Pattern:  `(Is (целым | целой) | целое) [числом | число] &(End | , | ; | и)`,
	Build:    grammar.Is(expr.Eq.Of(condition.It, expr.Floor.Of(condition.It))),
	Examples: []string{"является целым числом"},
}}), condition.Quantity.Rules([]rule{{
	// Only a neuter ordinal can stand for «число».
	Pattern: `&(первого | второго | третьего | четвертого | последнего | первому | последнему) (place:Ordinal
		| последн~) !Things !из !Measure`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return expr.At.Of(unnamed, expr.Num(p.Number("place")-1)), nil
	},
	Examples: []string{"последнего"},
}}), condition.Things.Rules([]grammar.Rule[condition.List]{{
	Pattern: `(n:Number (first:первых | последних) | (first:первых | последних) n:Number) [ее] [Element] [InRow | строки] !Things`,
	Build: func(p grammar.Parts) (condition.List, error) {
		end := map[bool]*expr.Op{true: expr.Head, false: expr.Tail}[p.Has("first")]
		return condition.List{Expr: end.Of(row, expr.Num(p.Number("n"))), Forms: russian.Plural & russian.Genitive}, nil
	},
	Examples: []string{"первых трёх чисел строки"}, NearMisses: []string{"двух последних цифр"},
}}))
