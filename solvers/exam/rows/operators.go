package rows

import (
	"slices"

	"egebot/solvers/exam/condition"
	"egebot/solvers/expr"
)

var (
	row = condition.Group
	// rest is «остальных чисел» until it is known what they are the rest of.
	rest = expr.Var("rest")
	// restOfSingles is «других неповторяющихся».
	restOfSingles = expr.Var("rest_of_singles")

	occurrences = expr.Occurs.Of(row, condition.It)
	repeated    = expr.Gt.Of(occurrences, expr.Num(1))
	single      = expr.Eq.Of(occurrences, expr.Num(1))
	singles     = condition.Where(row, single)
	// splitsEvenly says that four numbers make two pairs of one sum: the outer two, and the inner two.
	splitsEvenly = expr.Eq.Of(expr.Mul.Of(expr.Num(2), expr.Add.Of(expr.Max.Of(row), expr.Min.Of(row))), expr.Sum.Of(row))
)

// repeats says that a list's repeated values occur just so many times, in
// ascending order: [2, 2] is two pairs, and the rest all different.
var repeats = &expr.Op{
	Name: "repeats", Out: expr.BoolType,
	Math:     expr.Notation{Template: "repeats({0}) == {1}", Rank: expr.CompareRank},
	Preamble: "def repeats(row):\n    return sorted(row.count(x) for x in set(row) if row.count(x) > 1)",
	Compile: expr.OfListAnd(func(items []expr.Value, want expr.Value) expr.Value {
		var counts []int64
		sorted := slices.SortedFunc(slices.Values(items), expr.Compare)
		for from, to := 0, 1; from < len(sorted); to++ {
			if to == len(sorted) || expr.Compare(sorted[from], sorted[to]) != 0 {
				if to-from > 1 {
					counts = append(counts, int64(to-from))
				}
				from = to
			}
		}
		slices.Sort(counts)
		return expr.Bool(expr.Compare(expr.Ints(counts...), want) == 0)
	}),
}

// middle is a list in ascending order, less so many of its least items and so many of its greatest.
var middle = &expr.Op{
	Name: "middle", Out: expr.ListType, Math: expr.Call("sorted({0})[{1}:len({0}) - {2}]"),
	Compile: func(args []expr.Func) expr.Func {
		return func(env *expr.Env) expr.Value {
			sorted := slices.SortedFunc(slices.Values(args[0](env).Items()), expr.Compare)
			low, _ := args[1](env).Int64()
			high, _ := args[2](env).Int64()
			if low+high > int64(len(sorted)) {
				return expr.Undefined
			}
			return expr.List(sorted[low : int64(len(sorted))-high])
		}
	},
}

// progression says that a list's items go up or down by one step.
var progression = &expr.Op{
	Name: "progression", Out: expr.BoolType,
	Math: expr.Notation{Template: "len({b - a for a, b in zip({0}, {0.}[1:])}) == 1", Rank: expr.CompareRank},
	Compile: expr.OfList(func(items []expr.Value) expr.Value {
		for i := 2; i < len(items); i++ {
			if expr.Compare(expr.Sub.Apply(items[i], items[i-1]), expr.Sub.Apply(items[1], items[0])) != 0 {
				return expr.Bool(false)
			}
		}
		return expr.Bool(true)
	}),
}
