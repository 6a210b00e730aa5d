package sequence

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// one and other are the numbers of a pair in either order: «одно число делится на другое».
var one, other = expr.Var("one"), expr.Var("other")

func at(list *expr.Expr, place int64) *expr.Expr { return expr.At.Of(list, expr.Num(place-1)) }

var pair, triple = condition.Sized(condition.Group, 2), condition.Sized(condition.Group, 3)

// placeRules name a window's numbers by where they stand.
var placeRules = grammar.Join(condition.Quantity.Rules([]grammar.Rule[*expr.Expr]{{
	// No feminine form, for «первая цифра больше второй» is about digits.
	Pattern: `&(первое | первого | первому | второе | второго | второму | третье | третьего | третьему) place:Ordinal
		[из них] (End | &(, | ; | и | а | или | Unbroken Predicate))`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return at(condition.Group, p.Number("place")), nil },
	Examples: []string{"второго"}, NearMisses: []string{"второй"},
}, {
	Pattern:  `центральн~ Element [Window] | Element [стоящ~] (посередине | в середине) [Window]`,
	Build:    grammar.Is(at(triple, 2)),
	Examples: []string{"центральный элемент тройки"}, NearMisses: []string{"средний элемент"},
}, {
	Pattern:  `[хотя бы] (один | одно | одного | одному) (из них | [из [2]] Element [[в | из] Window])`,
	Build:    grammar.Is(one),
	Examples: []string{"одного из элементов пары"}, NearMisses: []string{"ровно одно число"},
}, {
	Pattern:  `(другой | другое | другого | другому) [Element [Window]]`,
	Build:    grammar.Is(other),
	Examples: []string{"другого элемента"},
}}), grammar.Category[*expr.Expr]("Operands").Rules([]grammar.Rule[*expr.Expr]{{
	Pattern:  `[2] крайн~ [Element [Window]]`,
	Build:    grammar.Is(expr.ListOf.Of(at(triple, 1), at(triple, 3))),
	Examples: []string{"двух крайних элементов"},
}, {
	Pattern: `(first:%1 | последн~) 2 [Element [Window]] | 2 (first:%1 | последн~) Element [Window]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		if p.Has("first") {
			return expr.ListOf.Of(at(triple, 1), at(triple, 2)), nil
		}
		return expr.ListOf.Of(at(triple, 2), at(triple, 3)), nil
	},
	Examples: []string{"первых двух", "двух последних чисел тройки"},
}, {
	Pattern: `их {test:Adjective} цифр`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		digits := expr.Flatten.Of(condition.Each(condition.Their, condition.DigitsOf(condition.It)))
		for _, test := range condition.Adjective.All(p, "test") {
			digits = condition.Where(digits, test)
		}
		return digits, nil
	},
	Examples: []string{"их чётных цифр"},
}}), condition.Clause.Rules([]grammar.Rule[*expr.Expr]{{
	Pattern: `(средн~ | центральн~ | %2) Element [Window] !не relation:Relation [обоих | 2 | каждого из] [своих]
		(соседей | (соседних | крайних) [Element])`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		relation := condition.Relation.Of(p, "relation")
		return expr.And.Of(relation.Of(at(triple, 2), at(triple, 1)), relation.Of(at(triple, 2), at(triple, 3))), nil
	},
	Examples: []string{"средний элемент больше обоих соседних"}, NearMisses: []string{"средний элемент не больше обоих соседних"},
}}))

// placeWords names a window's numbers from the third on, which the shared words do not.
func placeWords(d condition.Describer, e *expr.Expr, c condition.Case) (condition.Words, bool) {
	if e.Op != expr.At || !e.Args[0].Equals(condition.Group) {
		return condition.Words{}, false
	}
	index, _ := e.Args[1].Int64()
	note := task.Say("exam/17-read.place", task.Args{"Place": index + 1, "Case": int(c), "Window": d.Group})
	return condition.Words{Note: note, Gender: condition.Neuter}, index > 1
}

// inEitherOrder tries both numbers of a pair as the one and the other. It leaves them, which then
// makes no sense, unless just one condition speaks of them.
func inEitherOrder(test *expr.Expr) *expr.Expr {
	parts := expr.And.Split(test)
	names := func(part *expr.Expr) bool { return part.Has(one, other) }
	i := slices.IndexFunc(parts, names)
	if i < 0 || !parts[i].Has(one) || !parts[i].Has(other) || slices.ContainsFunc(parts[i+1:], names) {
		return test
	}
	first, second := at(pair, 1), at(pair, 2)
	parts[i] = expr.Or.Of(parts[i].Replace(one, first).Replace(other, second), parts[i].Replace(one, second).Replace(other, first))
	return expr.And.Join(parts...)
}
