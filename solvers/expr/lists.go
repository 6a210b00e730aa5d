package expr

import "slices"

// Operators that make a number of a list.
var (
	Count   = &Op{Name: "count", Compile: OfList(func(items []Value) Value { return Int(int64(len(items))) }), Math: Call("len({0})")}
	Sum     = &Op{Name: "sum", Compile: OfList(sum), Math: Call("sum({0})")}
	Product = &Op{Name: "product", Compile: OfList(product), Math: Call("prod({0})"), Preamble: "from math import prod"}
	Mean    = &Op{Name: "mean", Compile: OfList(mean), Math: Call("mean({0})"), Preamble: "from statistics import mean"}
	Min     = &Op{Name: "min", Compile: OfList(extreme(slices.MinFunc)), Math: Call("min({0})")}
	Max     = &Op{Name: "max", Compile: OfList(extreme(slices.MaxFunc)), Math: Call("max({0})")}
	// Gap is the distance between the items of a list of two.
	Gap = &Op{Name: "gap", Compile: OfList(gap), Math: Notation{"max({0}) - min({0})", SumRank}}
	// Only is the one value that all the items have.
	Only = &Op{Name: "only", Compile: OfList(only), Math: Call("{0.}[0]")}
	// At takes an index, which counts from the end if it is negative.
	At = &Op{Name: "at", Compile: OfListAnd(at), Math: Call("{0.}[{1}]")}
	// Occurs counts a value in a list.
	Occurs = &Op{Name: "occurs", Compile: OfListAnd(occurs), Math: Call("{0.}.count({1})")}
)

// Operators that make a list.
var (
	ListOf   = &Op{Name: "list", Out: ListType, Compile: listOf, Math: Call("[{*}]")}
	Distinct = &Op{Name: "distinct", Out: ListType, Compile: OfList(distinct), Math: Call("sorted(set({0}))")}
	Sorted   = &Op{
		Name: "sorted", Out: ListType, Math: Call("sorted({0})"),
		Compile: OfList(func(items []Value) Value { return List(sorted(items)) }),
	}
	// Head and Tail take so many items from the start and from the end. With a
	// negative count they leave out so many from the other end.
	Head = &Op{Name: "head", Out: ListType, Compile: OfListAnd(head), Math: Call("{0.}[:{1}]")}
	Tail = &Op{Name: "tail", Out: ListType, Compile: OfListAnd(tail), Math: Call("{0.}[-{1.}:]")}
	// Windows gives each run of so many neighbours.
	Windows = &Op{
		Name: "windows", Out: ListType, Compile: OfListAnd(windows),
		Math: Call("[{0.}[i:i + {1}] for i in range(len({0}) - {1} + 1)]"),
	}
	Flatten = &Op{Name: "flatten", Out: ListType, Compile: OfList(flatten), Math: Call("[v for part in {0} for v in part]")}
)

// Tests of a list.
var (
	Different = &Op{
		Name: "different", Out: BoolType, Math: Notation{"len(set({0})) == len({0})", CompareRank},
		Compile: OfList(func(items []Value) Value { return Bool(len(distinct(items).Items()) == len(items)) }),
	}
	Same = &Op{
		Name: "same", Out: BoolType, Math: Notation{"len(set({0})) == 1", CompareRank},
		Compile: OfList(func(items []Value) Value { return Bool(only(items).IsDefined()) }),
	}
	Palindrome = &Op{
		Name: "palindrome", Out: BoolType, Compile: OfList(palindrome),
		Math: Notation{"{0>} == {0.}[::-1]", CompareRank},
	}
	Increasing    = ordered("increasing", Lt, "<")
	Decreasing    = ordered("decreasing", Gt, ">")
	NonDecreasing = ordered("nondecreasing", Le, "<=")
	NonIncreasing = ordered("nonincreasing", Ge, ">=")
	// StartsWith, EndsWith and Holds look for a second list as a run of the first's items.
	StartsWith = &Op{
		Name: "starts", Out: BoolType, Math: Notation{"{0.}[:len({1})] == {1}", CompareRank},
		Compile: OfListAnd(func(items []Value, run Value) Value { return Bool(hasRunAt(items, run, 0)) }),
	}
	EndsWith = &Op{
		Name: "ends", Out: BoolType, Math: Notation{"{0.}[-len({1}):] == {1}", CompareRank},
		Compile: OfListAnd(func(items []Value, run Value) Value {
			return Bool(hasRunAt(items, run, len(items)-len(run.Items())))
		}),
	}
	Holds = &Op{
		Name: "holds", Out: BoolType, Compile: OfListAnd(holds),
		Math: Call("any({0.}[i:i + len({1})] == {1} for i in range(len({0})))"),
	}
)

func equal(a, b Value) bool { return Compare(a, b) == 0 }

func sum(items []Value) Value {
	total := Int(0)
	for _, item := range items {
		total = add(total, item)
	}
	return total
}

func product(items []Value) Value {
	// Halves keep a long product from taking quadratic time.
	if half := len(items) / 2; half > 8 {
		return multiply(product(items[:half]), product(items[half:]))
	}
	total := Int(1)
	for _, item := range items {
		total = multiply(total, item)
	}
	return total
}

func mean(items []Value) Value { return divide(sum(items), Int(int64(len(items)))) }

func extreme(pick func([]Value, func(a, b Value) int) Value) func([]Value) Value {
	return func(items []Value) Value {
		if len(items) == 0 {
			return Undefined
		}
		return pick(items, Compare)
	}
}

func gap(items []Value) Value {
	if len(items) != 2 {
		return Undefined
	}
	return absolute(subtract(items[0], items[1]))
}

func only(items []Value) Value {
	if len(items) == 0 || occurs(items, items[0]).small != int64(len(items)) {
		return Undefined
	}
	return items[0]
}

func at(items []Value, index Value) Value {
	i, ok := index.Int64()
	if i < 0 {
		i += int64(len(items))
	}
	if !ok || i < 0 || i >= int64(len(items)) {
		return Undefined
	}
	return items[i]
}

func occurs(items []Value, value Value) Value {
	var count int64
	for _, item := range items {
		if equal(item, value) {
			count++
		}
	}
	return Int(count)
}

func listOf(args []Func) Func {
	return func(env *Env) Value {
		items := make([]Value, len(args))
		for i, arg := range args {
			if items[i] = arg(env); !items[i].IsDefined() {
				return Undefined
			}
		}
		return List(items)
	}
}

func sorted(items []Value) []Value {
	items = slices.Clone(items)
	slices.SortFunc(items, Compare)
	return items
}

func distinct(items []Value) Value { return List(slices.CompactFunc(sorted(items), equal)) }

// taken says how many items Head or Tail takes.
func taken(items []Value, count Value) (int, bool) {
	n, ok := count.Int64()
	if n < 0 {
		n += int64(len(items))
	}
	return int(n), ok && 0 <= n && n <= int64(len(items))
}

func head(items []Value, count Value) Value {
	if n, ok := taken(items, count); ok {
		return List(items[:n])
	}
	return Undefined
}

func tail(items []Value, count Value) Value {
	if n, ok := taken(items, count); ok {
		return List(items[len(items)-n:])
	}
	return Undefined
}

func windows(items []Value, width Value) Value {
	n, ok := width.Int64()
	if !ok || n < 1 {
		return Undefined
	}
	var runs []Value
	for end := n; end <= int64(len(items)); end++ {
		runs = append(runs, List(items[end-n:end]))
	}
	return List(runs)
}

func flatten(lists []Value) Value {
	var items []Value
	for _, list := range lists {
		items = append(items, list.Items()...)
	}
	return List(items)
}

func palindrome(items []Value) Value {
	for i := range len(items) / 2 {
		if !equal(items[i], items[len(items)-1-i]) {
			return Bool(false)
		}
	}
	return Bool(true)
}

func ordered(name string, neighbours *Op, python string) *Op {
	// The comparison is asked once about each of the three orders.
	var allowed [3]bool
	for i := range allowed {
		allowed[i] = neighbours.Apply(Int(int64(i)), Int(1)).IsTrue()
	}
	return &Op{
		Name: name, Out: BoolType, Math: Call("all(u " + python + " v for u, v in zip({0}, {0.}[1:]))"),
		Compile: OfList(func(items []Value) Value {
			for i := 1; i < len(items); i++ {
				if !allowed[Compare(items[i-1], items[i])+1] {
					return Bool(false)
				}
			}
			return Bool(true)
		}),
	}
}

func hasRunAt(items []Value, run Value, from int) bool {
	to := from + len(run.Items())
	return from >= 0 && to <= len(items) && slices.EqualFunc(items[from:to], run.Items(), equal)
}

func holds(items []Value, run Value) Value {
	for from := range items {
		if hasRunAt(items, run, from) {
			return Bool(true)
		}
	}
	return Bool(false)
}
