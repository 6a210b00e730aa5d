package divisors

import (
	"context"
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

// example says that a test holds for a number.
type example struct {
	Number int64
	Test   *expr.Expr
}

// smallRun says which numbers of a short range pass, and what is written for them.
type smallRun struct {
	Low, High      int64
	Numbers, Cells []int64
}

func examplesOf(test *expr.Expr, numbers ...int64) facts {
	var made facts
	for _, n := range numbers {
		made.Examples = append(made.Examples, example{n, test})
	}
	return made
}

const (
	// instance is «для числа 15 M = 3 + 5 = 8», and worth the value at its end.
	instance grammar.Category[facts]      = "Instance"
	worth    grammar.Category[*expr.Expr] = "Worth"
)

var examples = grammar.Join(grammar.Synonyms(map[string]string{
	"Example": `например | пример [.] | к примеру | так`,
	"AndSoOn": `и (т д | так далее | другие | др)`,
	"Yields":  `имеем | получаем | получим | получается`,
}), worth.Rules([]rule{{
	Pattern: `term:Number {+ term:Number | (- | Dash) less:Number} [= total:Number]`,
	Build: func(p grammar.Parts) (*expr.Expr, error) {
		return workedOut(p, expr.Sub.Of(expr.Sum.Of(listOf(p, "term")), expr.Sum.Of(listOf(p, "less"))))
	},
	Examples: []string{"3 + 5 = 8", "5 – 3"}, NearMisses: []string{"3 + 5 = 9"},
}, {
	Pattern:  `term:Number '*' term:Number {'*' term:Number} [= total:Number]`,
	Build:    func(p grammar.Parts) (*expr.Expr, error) { return workedOut(p, expr.Product.Of(listOf(p, "term"))) },
	Examples: []string{"2 · 5 = 10"},
}}), instance.Rules([]grammar.Rule[facts]{{
	Pattern: `((для | у | при | если) [числа] [n =] n:Number [Yields | то] of:Quantity
		| of:Quantity ('(' n:Number ')' | (для | у) числа n:Number)) (= | равн~ | равен) value:Worth [&остаток more:Clause]`,
	Build: func(p grammar.Parts) (facts, error) {
		test := expr.Eq.Of(tree(p, "of"), tree(p, "value"))
		if p.Has("more") {
			test = expr.And.Of(test, tree(p, "more").Replace(number, tree(p, "value")))
		}
		return examplesOf(test, p.Number("n")), nil
	},
	Examples: []string{"для числа 15 имеем M = 3 + 5 = 8", "M(15) = 8", "для числа 15 M = 8, остаток при делении на 5 равен 3"},
}}), sentence.Rules([]grammar.Rule[facts]{{
	Pattern:  `Example part:Instance {[а | и] part:Instance}`,
	Build:    instance.Merged("part"),
	Examples: []string{"Пример. Для числа 15: F = 5 – 3 = 2, а для числа 7 F = 0"},
}, {
	Pattern: `Example (у числа n:Number [ThereIs] | число n:Number имеет) [ровно | всего] count:Number list:Things
		[это] item:Number {[и] item:Number} End`,
	Build: func(p grammar.Parts) (facts, error) {
		if int(p.Number("count")) != len(p.Numbers("item")) {
			return facts{}, grammar.ErrNoSense
		}
		return examplesOf(sameItems(condition.Things.Of(p, "list").Expr, listOf(p, "item")), p.Number("n")), nil
	},
	Examples: []string{"Например, у числа 10 есть два нетривиальных делителя: 2 и 5"},
}, {
	Pattern: `Example [число] n:Number (Splits (на | в) [произведение] | =) item:Number {'*' item:Number}
		[(где | то есть | т е | здесь) [ThereIs] [ровно] count:Number простых множител~] End`,
	Build: func(p grammar.Parts) (facts, error) {
		if p.Has("count") && int(p.Number("count")) != len(p.Numbers("item")) {
			return facts{}, grammar.ErrNoSense
		}
		return examplesOf(sameItems(factors, listOf(p, "item")), p.Number("n")), nil
	},
	Examples: []string{"Например, число 12 раскладывается на 2 · 2 · 3, то есть три простых множителя"},
}, {
	Pattern: `Example (число | числа) n:Number {[и] n:Number} test:Predicate End`,
	Build: func(p grammar.Parts) (facts, error) {
		return examplesOf(tree(p, "test").Replace(condition.It, number), p.Numbers("n")...), nil
	},
	Examples: []string{"Например, числа 71 и 7001 соответствуют маске 7*1"},
}, {
	Pattern: `Example (в | на) Stretch '[' low:Number (;
		| ,) high:Number ']' ровно count:Number [цел~] list:Things имеют числа n:Number {[и] n:Number}
		поэтому для этого Stretch (вывод | таблица) [на экране] (должен | должна) содержать следующие значения cell:Number {cell:Number}`,
	Build: func(p grammar.Parts) (facts, error) {
		return facts{
			Width: p.Number("count"),
			Run:   &smallRun{p.Number("low"), p.Number("high"), p.Numbers("n"), p.Numbers("cell")},
		}, nil
	},
	Examples: []string{
		"Например, на отрезке [9; 14] ровно два делителя имеют числа 10 и 14, поэтому для этого отрезка вывод должен содержать " +
			"следующие значения: 2 5 2 7",
	},
}}))

func listOf(p grammar.Parts, name string) *expr.Expr {
	return expr.Const(expr.Ints(p.Numbers(name)...))
}

func sameItems(list, items *expr.Expr) *expr.Expr {
	return expr.And.Of(expr.Eq.Of(expr.Count.Of(list), expr.Count.Of(items)), expr.StartsWith.Of(list, expr.Sorted.Of(items)))
}

func workedOut(p grammar.Parts, e *expr.Expr) (*expr.Expr, error) {
	value := e.Eval(nil)
	if p.Has("total") && expr.Compare(value, expr.Int(p.Number("total"))) != 0 {
		return nil, grammar.ErrNoSense
	}
	return expr.Const(value), nil
}

func (p problem) checkExamples(f facts) error {
	for _, example := range f.Examples {
		if !p.expand(withMasks(example.Test, f.Wildcards)).Eval(at(example.Number)).IsTrue() {
			return task.Refuse("exam/25-read.example", task.Args{"Number": example.Number})
		}
	}
	if f.Run != nil && !p.gives(*f.Run) {
		return task.Refuse("exam/25-read.example", task.Args{"Number": f.Run.Numbers[0]})
	}
	return nil
}

func (p problem) gives(run smallRun) bool {
	const longestRun = 1000
	if p.span = (span{low: run.Low, high: run.High}); run.High > longestRun {
		return false
	}
	result, err := p.query(p.multiples(1)).Run(context.Background())
	isOf := func(row expr.Value, n int64) bool { return expr.Compare(row.Items()[0], expr.Int(n)) == 0 }
	return err == nil && slices.EqualFunc(result.Found, run.Numbers, isOf) &&
		expr.Compare(expr.Flatten.Apply(result.Report[0]), expr.Ints(run.Cells...)) == 0
}
