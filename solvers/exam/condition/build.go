package condition

import (
	"slices"

	"egebot/solvers/expr"
	"egebot/solvers/grammar"
)

// Operators that hold a phrase's place until the phrase round it is known.
var (
	// some is «хотя бы одно из чисел»: a list and an Amount.
	some = &expr.Op{Name: "some"}
	// sized is «трёх чисел»: a list and its stated length.
	sized = &expr.Op{Name: "sized", Out: expr.ListType}
	// written is «троичная запись числа»: a number and a base.
	written = &expr.Op{Name: "written"}
)

// The Amounts that are no test of a count.
var (
	every = expr.Var("every")
	// notOne is «ни один», whose predicate has a «не» that adds nothing.
	notOne   = expr.Var("not-one")
	notEvery = expr.Var("not-every")
)

// Apply says a Predicate of a Quantity.
func Apply(predicate, subject *expr.Expr) (*expr.Expr, error) {
	return Settle(predicate.Replace(It, subject))
}

// Settle finishes a condition that is made of Quantities: it takes a quantifier
// out of «остаток хотя бы одного числа равен 1», and gives a base to its digits.
func Settle(e *expr.Expr) (*expr.Expr, error) {
	e = settleBases(e)
	quantified := e.Find(func(node *expr.Expr) bool { return node.Op == some })
	if quantified == nil {
		return e, nil
	}
	item := expr.Var("item")
	body := e.Replace(quantified, item)
	list, amount := quantified.Args[0], quantified.Args[1]
	switch {
	case body.Uses(some), list.Uses(some), amount.Equals(notOne) && !isNegative(body):
		return nil, grammar.ErrNoSense
	case amount.Equals(every), amount.Equals(notOne):
		return expr.All.Bind(list, item, body), nil
	case amount.Equals(notEvery):
		return expr.Not.Of(expr.All.Bind(list, item, body)), nil
	}
	return amount.Replace(Counted, expr.Count.Of(filter(list, item, body))), nil
}

func isNegative(e *expr.Expr) bool {
	return !slices.ContainsFunc(expr.And.Split(e), func(part *expr.Expr) bool {
		return !slices.Contains([]*expr.Op{expr.Not, expr.Ne, expr.Le, expr.Ge, expr.Eq}, part.Op)
	})
}

func settleBases(e *expr.Expr) *expr.Expr {
	withBases := e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == expr.Digits && node.Args[0].Op == written {
			return node.With(node.Args[0].Args...)
		}
		return node
	})
	return withBases.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op == written {
			return node.Args[0]
		}
		return node
	})
}

// Where keeps the items of a list that pass a test of It.
func Where(list, test *expr.Expr) *expr.Expr { return filter(list, It, test) }

// filter makes one Filter of several, with the adjectives first, so that a
// condition is the same tree however it was worded.
func filter(list, item, test *expr.Expr) *expr.Expr {
	if list.Op == expr.Filter {
		return filter(list.Args[0], item, expr.And.Join(list.Body(item), test))
	}
	var first, last []*expr.Expr
	for _, part := range expr.And.Split(test) {
		if _, ok := adjectiveOf(part, item); ok {
			first = append(first, part)
		} else {
			last = append(last, part)
		}
	}
	return expr.Filter.Bind(list, item, expr.And.Join(slices.Concat(first, last)...))
}

// TestOf parts a list into its source and the test of It that picks its items, which may be nil.
func TestOf(list *expr.Expr) (source, test *expr.Expr) {
	if list.Op != expr.Filter {
		return list, nil
	}
	return list.Args[0], list.Body(It)
}

// Each applies a Measure to every item of a list.
func Each(list, measure *expr.Expr) *expr.Expr {
	switch {
	case measure.Equals(It):
		return list
	case list.Op == expr.ListOf:
		measured := make([]*expr.Expr, len(list.Args))
		for i, item := range list.Args {
			measured[i] = measure.Replace(It, item)
		}
		return expr.ListOf.Of(measured...)
	}
	return expr.Map.Bind(list, It, measure)
}

// Total applies an Aggregate. The sum of two named things is a plain addition.
func Total(aggregate *expr.Op, list *expr.Expr) *expr.Expr {
	binary := map[*expr.Op]*expr.Op{expr.Sum: expr.Add, expr.Product: expr.Mul}[aggregate]
	if binary != nil && list.Op == expr.ListOf && len(list.Args) == 2 {
		return binary.Of(list.Args...)
	}
	return aggregate.Of(list)
}

// from puts a source under a list that had none.
func from(list, source *expr.Expr) (*expr.Expr, error) {
	switch {
	case source == nil, list.Equals(source):
		return list, nil
	case source.Equals(Group) && !list.Has(Unsaid, Own, Data, which):
		return list, nil // a task's own part of the group, such as «остальных чисел строки»
	case list.Equals(Unsaid):
		return source, nil
	case list.Op == expr.Filter:
		inner, err := from(list.Args[0], source)
		if err != nil {
			return nil, err
		}
		return Where(inner, list.Body(It)), nil
	case list.Op == sized:
		inner, err := from(list.Args[0], source)
		return sized.Of(inner, list.Args[1]), err
	}
	return nil, grammar.ErrNoSense
}

// Sized states a list's length, for [CheckSizes].
func Sized(list *expr.Expr, length int64) *expr.Expr { return sized.Of(list, expr.Num(length)) }

// Unsized gives a list without its stated length.
func Unsized(list *expr.Expr) *expr.Expr {
	if list.Op == sized {
		return list.Args[0]
	}
	return list
}

// StatedSize gives the length that a tree states for a list, or 0.
func StatedSize(e, list *expr.Expr) int64 {
	var length int64
	if node := e.Find(func(node *expr.Expr) bool { return node.Op == sized && node.Args[0].Equals(list) }); node != nil {
		length, _ = node.Args[1].Int64()
	}
	return length
}

// CheckSizes drops the stated lengths of lists, as in «из трёх чисел». It fails
// if one is not what length gives, which is 0 for a list of no fixed length.
func CheckSizes(e *expr.Expr, length func(list *expr.Expr) int64) (*expr.Expr, error) {
	var err error
	checked := e.Rewrite(func(node *expr.Expr) *expr.Expr {
		if node.Op != sized {
			return node
		}
		if stated, _ := node.Args[1].Int64(); stated != length(node.Args[0]) {
			err = grammar.ErrNoSense
		}
		return node.Args[0]
	})
	return checked, err
}
