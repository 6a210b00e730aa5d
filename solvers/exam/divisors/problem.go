package divisors

import (
	"context"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/task"
)

type problem struct {
	span
	// statedHigh is the upper bound as it was written, or 0.
	statedHigh  int64
	definitions []defined
	conditions  []*expr.Expr
	// first is how many numbers are wanted, or 0 for all.
	first int
	// column goes beside each number. It is nil if the numbers alone are wanted.
	column   *expr.Expr
	order    direction
	byColumn bool
}

// defined is a letter's meaning. It may be 0 for a number with too few divisors.
type defined struct {
	expr.Naming
	orZero bool
}

// divisorsIn gives the list of divisors that a tree draws on, or nil.
func divisorsIn(e *expr.Expr) *expr.Expr {
	return e.Find(func(node *expr.Expr) bool {
		source, _ := condition.TestOf(node)
		return source.Op == expr.Divisors || source.Op == expr.PrimeFactors
	})
}

func (d defined) value() *expr.Expr {
	list := divisorsIn(d.Expr)
	if !d.orZero || list == nil {
		return d.Expr
	}
	needed := expr.Num(1)
	if some := d.Expr.Find(func(node *expr.Expr) bool { return node.Op == expr.Head || node.Op == expr.Tail }); some != nil {
		needed = some.Args[1]
	}
	return expr.If.Of(expr.Ge.Of(expr.Count.Of(list), needed), d.Expr, expr.Num(0))
}

// expand puts the definitions in place of their letters.
func (p problem) expand(e *expr.Expr) *expr.Expr {
	return e.Rewrite(func(node *expr.Expr) *expr.Expr {
		for _, definition := range p.definitions {
			if node.Op == named && node.Name == definition.Name && node.Args[0].Equals(number) {
				return definition.value()
			}
		}
		return node
	})
}

// row gives the cells of a row of the answer.
func (p problem) row() []*expr.Expr {
	if p.column == nil {
		return []*expr.Expr{number}
	}
	return []*expr.Expr{number, p.column}
}

func (p problem) Fingerprint() string {
	var conditions []string
	for _, part := range p.conditions {
		conditions = append(conditions, p.expand(part).String())
	}
	slices.Sort(conditions)
	return exam.Digest(p.span, conditions)
}

// query tries the numbers of a source, with the tests that need no divisors first.
func (p problem) query(from source) search.Query {
	var cheap, dear []*expr.Expr
	for _, part := range p.conditions {
		if part = p.expand(part); divisorsIn(part) == nil {
			cheap = append(cheap, part)
		} else {
			dear = append(dear, part)
		}
	}
	first := p.first
	if first == 0 {
		first = mostRows + 1
	}
	return search.Query{
		Vars:  []search.Var{{Name: number.Name, Domain: from.domain}},
		Where: expr.And.Join(slices.Concat(cheap, dear)...), Keep: p.expand(expr.ListOf.Of(p.row()...)),
		First: first, Report: []*expr.Expr{p.sorter().Of(search.Found)},
	}
}

// sorter orders the table's rows. Rows with equal columns go by their numbers.
func (p problem) sorter() *expr.Op {
	key := 0
	if p.byColumn {
		key = 1
	}
	sign := map[direction]int{ascending: 1, descending: -1}[p.order]
	return &expr.Op{Name: "rows", Out: expr.ListType, Math: expr.Call("{0}"), Compile: expr.OfList(func(rows []expr.Value) expr.Value {
		rows = slices.SortedFunc(slices.Values(rows), expr.Compare)
		slices.SortStableFunc(rows, func(a, b expr.Value) int { return sign * expr.Compare(a.Items()[key], b.Items()[key]) })
		return expr.List(rows)
	})}
}

func (p problem) Solve(ctx context.Context) (exam.Worked, error) {
	w := worked{problem: p, source: p.cheapest(p.conditions)}
	if p.first == 0 && w.source.size > search.MaxTried {
		return nil, task.Refuse("exam/search.too-heavy", nil)
	}
	w.lesson = &search.Lesson{Query: p.query(w.source), Describer: p.describer(), Lets: p.lets(), Python: expr.Python{
		Names: []expr.Naming{{Expr: number, Name: "n"}}, Unsigned: true,
	}}
	var err error
	isFraction := func(row expr.Value) bool { return !row.Items()[len(p.row())-1].IsWhole() }
	switch w.result, err = w.lesson.Run(ctx); {
	case err != nil:
		return nil, err
	case len(w.result.Found) > mostRows:
		return nil, task.Refuse("exam/25-read.too-many", task.Args{"Limit": mostRows})
	case len(w.result.Found) < p.first:
		return nil, task.Refuse("exam/25-read.too-few", task.Args{"Count": len(w.result.Found)})
	case slices.ContainsFunc(w.result.Found, isFraction):
		return nil, task.Refuse("exam/search.fraction", nil)
	}
	return w, nil
}
