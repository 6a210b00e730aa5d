package divisors

import (
	"context"
	"slices"

	"egebot/solvers/exam"
	"egebot/solvers/exam/condition"
	"egebot/solvers/exam/search"
	"egebot/solvers/expr"
	"egebot/solvers/grammar"
	"egebot/solvers/task"
)

type problem struct {
	span
	// statedHigh is the upper bound as it was written, or 0.
	statedHigh  int64
	wildcards   []wildcard
	definitions []defined
	conditions  []*expr.Expr
	// first is how many numbers are wanted, or 0 for all.
	first int
	// every is the stride of the rows that are written, or 0 for all of them.
	every int
	// column goes beside each number. It is nil if the numbers alone are wanted.
	column   *expr.Expr
	order    direction
	byColumn bool
	// alone leaves the numbers themselves out of the answer. Then the column may be a list, of width divisors.
	alone bool
	width int64
}

// defined is a letter's meaning.
type defined struct {
	expr.Naming
	// needs is how many divisors a number must have for the letter not to be 0. It is 0 if there is no such rule.
	needs int64
	// assumed is set if the statement has no such rule, though the letter has no value without those divisors.
	assumed bool
}

func define(letter expr.Naming, rules []zeroRule) (defined, error) {
	at := slices.IndexFunc(rules, func(rule zeroRule) bool { return rule.Name == letter.Name })
	rule := zeroRule{Fewer: 1}
	if at >= 0 {
		rule = rules[at]
	} else if !letter.Expr.Uses(expr.Min, expr.Max, expr.Mean, expr.Head, expr.Tail, expr.At) || divisorsIn(letter.Expr) == nil {
		return defined{Naming: letter}, nil
	}
	if list := divisorsIn(letter.Expr); rule.Of != nil && (list == nil || !list.Equals(rule.Of)) {
		return defined{}, grammar.ErrNoSense
	}
	needs := rule.Fewer
	picks := func(node *expr.Expr) bool {
		return node.Op == expr.Head || node.Op == expr.Tail || node.Op == expr.At && isDivisorList(node.Args[0])
	}
	if some := letter.Expr.Find(picks); some != nil {
		place, _ := some.Args[1].Int64()
		needs = max(needs, place, -place)
	}
	return defined{letter, needs, at < 0}, nil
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
	if d.needs == 0 || list == nil {
		return d.Expr
	}
	return expr.If.Of(expr.Ge.Of(expr.Count.Of(list), expr.Num(d.needs)), d.Expr, expr.Num(0))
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

// row gives a number, and the cells that go with it.
func (p problem) row() []*expr.Expr {
	if p.column == nil {
		return []*expr.Expr{number}
	}
	if p.width == 0 {
		return []*expr.Expr{number, p.column}
	}
	cells := []*expr.Expr{number}
	for place := range p.width {
		cells = append(cells, expr.At.Of(p.column, expr.Num(place)))
	}
	return cells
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
		first = mostRows*max(p.every, 1) + 1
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
		var shown []expr.Value
		for stride := range slices.Chunk(rows, max(p.every, 1)) {
			if p.alone {
				stride[0] = expr.List(stride[0].Items()[1:])
			}
			shown = append(shown, stride[0])
		}
		return expr.List(shown)
	})}
}

func (p problem) restsOnAssumedZero(row expr.Value) bool {
	return slices.ContainsFunc(p.definitions, func(d defined) bool {
		return d.assumed && !d.Expr.Eval(expr.Given{number.Name: row.Items()[0]}).IsDefined()
	})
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
	case len(w.rows()) > mostRows:
		return nil, task.Refuse("exam/25-read.too-many", task.Args{"Limit": mostRows})
	case len(w.result.Found) < p.first:
		return nil, task.Refuse("exam/25-read.too-few", task.Args{"Count": len(w.result.Found)})
	case slices.ContainsFunc(w.result.Found, p.restsOnAssumedZero):
		return nil, task.Refuse("exam/search.undefined", nil)
	case slices.ContainsFunc(w.result.Found, isFraction):
		return nil, task.Refuse("exam/search.fraction", nil)
	}
	return w, nil
}
